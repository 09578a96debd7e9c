"""Logs in NATS: the journals, the results, the archive, and the repository that loads games."""
