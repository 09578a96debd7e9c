"""The tables that a club keeps in a spreadsheet: its members, and the slips of a game."""
