"""One player's board: integers only, no clock, no I/O. The browser has a twin in TypeScript."""
