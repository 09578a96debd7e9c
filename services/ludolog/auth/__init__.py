"""Accounts and sign-in tokens. They live in buckets, not logs, so that they can be erased."""
