"""The commands for Tetris and its bots."""
