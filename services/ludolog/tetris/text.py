"""A match as text, for `ludolog replay`."""

from typing import Final

from ludolog.contracts.tetris import events
from ludolog.contracts.tetris.events import TetrisEvent
from ludolog.tetris.engine.board import Board
from ludolog.tetris.engine.classic import ClassicBoard
from ludolog.tetris.engine.keys import KEY_BITS, KEY_MASK, Key
from ludolog.tetris.engine.pieces import SHAPES, shape_of
from ludolog.tetris.engine.well import WIDTH
from ludolog.tetris.match import Match

_MODERN_CELLS: Final = f".{SHAPES}#"
_CLASSIC_CELLS: Final = ".123456789abcde"
_KEY_NAMES: Final = {key.value: key.name.lower() for key in Key}
_SHAPE_NAMES: Final = dict(enumerate(SHAPES))


def narrate(event: TetrisEvent) -> str:
    match event:
        case events.KeysPlayed():
            keys = (
                f"{_KEY_NAMES.get(key & KEY_MASK, '?')}@{event.start + (key >> KEY_BITS)}"
                for key in event.keys
            )
            return " ".join([f"seat {event.seat} plays to frame {event.end}", *keys])
        case events.PiecesDealt():
            return "dealt " + "".join(_SHAPE_NAMES.get(shape_of(p), "?") for p in event.pieces)
        case events.GarbageSent():
            return (
                f"seat {event.seat} sends {event.rows} to seat {event.target} at frame"
                f" {event.frame}, arriving at {event.arrival} with the hole in column {event.hole}"
            )
        case events.GameFinished():
            return "game finished: " + "; ".join(
                f"seat {seat} is number {result.place} with {result.stats.get('rows')} rows"
                for seat, result in enumerate(event.results)
            )
        case _:
            fields = (
                f"{name}={value}" for name, value in event.model_dump(exclude={"type"}).items()
            )
            return " ".join([event.type.replace("_", " "), *fields])


def picture(match: Match) -> str:
    """The boards side by side. A Classic cell shows its value in hexadecimal."""
    height = max((board.well.height for board in match.boards), default=0)
    lines = ["  ".join(_row(board, y) for board in match.boards) for y in reversed(range(height))]
    lines.append("  ".join(f"seat {n}".center(WIDTH + 2, "-") for n in range(len(match.boards))))
    return "\n".join(lines)


def _row(board: Board, y: int) -> str:
    signs = _CLASSIC_CELLS if isinstance(board, ClassicBoard) else _MODERN_CELLS
    return f"|{''.join(signs[cell] for cell in board.well.cells[y * WIDTH : (y + 1) * WIDTH])}|"
