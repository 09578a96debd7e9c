"""One round: a simulation in integers, stepped by the net's two loops."""
