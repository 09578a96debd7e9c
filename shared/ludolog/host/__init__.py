"""The worker that runs the games of one kind: partitions, game actors and their watchers."""
