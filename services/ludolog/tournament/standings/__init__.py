"""The sums of a meeting and of a season, over people who may have no account. No I/O."""
