"""The solver service: stateless workers that deal games and answer questions about words."""
