"""What must stay out of tournaments' logs, and the lists that are worked out from those logs."""
