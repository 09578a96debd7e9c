"""The one door: HTTP routes, sockets and limits. It holds no game rules and no game state."""
