"""What counts as an aid, outside a game's own page."""
