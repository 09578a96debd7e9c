"""Leaderboards, histories and the lobby: one projection of every game's summaries."""
