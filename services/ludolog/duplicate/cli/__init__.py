"""`ludolog duplicate`."""
