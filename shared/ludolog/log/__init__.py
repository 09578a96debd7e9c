"""A game's log with no I/O: its records, the aggregate that they build, verifying, and exports."""
