"""Rooms, clocks, bots, results and boards for any game whose players take turns."""
