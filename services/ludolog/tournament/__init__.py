"""Tournaments: their log and its rules, and the service that runs them."""
