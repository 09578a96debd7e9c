"""Logs in NATS: the streams, reading them, and the repository that loads and opens games."""
