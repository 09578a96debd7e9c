"""Duplicate Scrabble."""
