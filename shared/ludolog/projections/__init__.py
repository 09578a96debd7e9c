"""Read models that are folded from the results of games, and cached on disk."""
