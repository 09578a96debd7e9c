"""Which board each mode is played on."""

from collections.abc import Sequence
from typing import Final

from ludolog.tetris.contracts.options import NO_HANDICAP, STANDARD, Custom, Handicap, Handling, Mode
from ludolog.tetris.engine.board import FPS, LONGEST_GAME, Board
from ludolog.tetris.engine.classic import ClassicBoard
from ludolog.tetris.engine.modern import DIG_OUT, ModernBoard

CLASSIC_MODES: Final = ("classic", "race")


def new_board(
    mode: Mode,
    pieces: Sequence[int],
    handling: Handling,
    custom: Custom = STANDARD,
    handicap: Handicap = NO_HANDICAP,
) -> Board:
    match mode:
        case "classic":
            return ClassicBoard(pieces, handling, LONGEST_GAME)
        case "race":
            return ClassicBoard(pieces, handling, 180 * FPS)
        case "sprint":
            return ModernBoard(pieces, handling, LONGEST_GAME, goal=40)
        case "dig":
            return ModernBoard(pieces, handling, LONGEST_GAME, goal=DIG_OUT)
        case "ultra":
            return ModernBoard(pieces, handling, 120 * FPS)
        case "marathon":
            return ModernBoard(pieces, handling, LONGEST_GAME, goal=150, pace="by_rows")
        case "versus":
            return ModernBoard(pieces, handling, LONGEST_GAME, None, "by_time", custom, handicap)
