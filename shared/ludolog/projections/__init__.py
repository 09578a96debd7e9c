"""Read models that are folded from the summaries in the logs."""
