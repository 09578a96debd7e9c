"""Seats players together: by queue, or again after a game. It stores nothing."""
