"""Signing what a player sends. docs/signatures.md defines it."""
