"""`ludolog monitor`: following a server from outside, and being its witness."""
