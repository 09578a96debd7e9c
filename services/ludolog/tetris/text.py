"""A match as text, for `ludolog replay`."""

from typing import Final

from ludolog.sdk.capabilities import plain_words
from ludolog.tetris.contracts import events
from ludolog.tetris.contracts.events import TetrisEvent
from ludolog.tetris.engine.board import Board
from ludolog.tetris.engine.classic import ClassicBoard
from ludolog.tetris.engine.keys import KEY_BITS, KEY_MASK, Key
from ludolog.tetris.engine.pieces import CELLS, SHAPES, shape_of
from ludolog.tetris.engine.well import WIDTH
from ludolog.tetris.match import Match

_MODERN_CELLS: Final = f".{SHAPES}#"
_CLASSIC_CELLS: Final = ".123456789abcde"
_DRAWN_ROWS: Final = 23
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
            return plain_words(event)


def picture(match: Match) -> str:
    """The boards side by side. A Classic cell shows its value in hexadecimal, a falling piece @."""
    columns = [_lines(seat, board) for seat, board in enumerate(match.boards)]
    return "\n".join("  ".join(line).rstrip() for line in zip(*columns, strict=True))


def _lines(seat: int, board: Board) -> list[str]:
    signs = _CLASSIC_CELLS if isinstance(board, ClassicBoard) else _MODERN_CELLS
    cells = [signs[cell] for cell in board.well.cells]
    for dx, dy in () if board.outcome else CELLS[board.shape][board.turn]:
        cells[(board.y + dy) * WIDTH + board.x + dx] = "@"
    rows = ["".join(cells[y * WIDTH : (y + 1) * WIDTH]) for y in reversed(range(_DRAWN_ROWS))]
    score = board.score / 10 if isinstance(board, ClassicBoard) else board.score
    captions = (f"frame {board.frame}", f"rows {board.rows}", f"{score} pts")
    return [
        *(f"|{row}|" for row in rows),
        f"seat {seat}".center(WIDTH + 2, "-"),
        *(caption.ljust(WIDTH + 2) for caption in captions),
    ]
