"""Seeded randomness that anyone can recompute."""
