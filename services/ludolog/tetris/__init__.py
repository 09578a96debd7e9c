"""Tetris: its engine, its rules as a decider, and its bots."""
