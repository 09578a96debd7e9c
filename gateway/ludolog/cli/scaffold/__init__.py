"""`ludolog new-game`, and the game that it copies."""
