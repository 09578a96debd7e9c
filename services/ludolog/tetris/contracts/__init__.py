"""The options, commands and events of Tetris. docs/tetris-protocol.md explains each."""
