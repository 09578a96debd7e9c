"""Write a Tetris bot as one function from a position to a move. docs/bots.md shows how."""

from ludolog.tetris.bots.playing import BotError, play
from ludolog.tetris.bots.position import Move, Position

__all__ = ["BotError", "Move", "Position", "play"]
