"""Serving tournaments' bulletins to any number of viewers, and as files."""
