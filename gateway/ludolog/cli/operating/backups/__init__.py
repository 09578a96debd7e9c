"""`ludolog backup` and `ludolog restore`."""
