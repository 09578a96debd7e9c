"""The rules that the host runs, for one player or a table."""
