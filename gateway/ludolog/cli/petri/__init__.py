"""`ludolog petri`."""
