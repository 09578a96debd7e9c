"""What a bot is shown, which is what a person sees, and what it may do."""

from dataclasses import dataclass, field
from typing import Final

from ludolog.tetris.bots.paths import Cells, paths
from ludolog.tetris.engine.keys import Key
from ludolog.tetris.engine.modern import ModernBoard, Spin
from ludolog.tetris.engine.pieces import SHAPES, SPAWN, shape_of
from ludolog.tetris.engine.well import HEIGHT, WIDTH

EMPTY: Final = "."
_LETTERS: Final = f"{EMPTY}{SHAPES}G"


@dataclass(frozen=True)
class Move:
    piece: str
    cells: Cells
    spin: Spin
    hold: bool
    keys: tuple[int, ...] = field(compare=False, repr=False)


@dataclass(frozen=True)
class Position:
    board: tuple[str, ...]
    piece: str
    held: str | None
    queue: str
    bag: str
    combo: int
    back_to_back: bool
    garbage: int
    moves: tuple[Move, ...] = field(repr=False)
    at_spawn: bool = True
    """False if the piece has fallen or moved, as it may have after a lag or an outage."""

    def after(self, move: Move) -> tuple[tuple[str, ...], int]:
        """The board once the move is made, before any garbage enters; and the rows cleared."""
        rows = list(self.board)
        for x, y in move.cells:
            rows[y] = rows[y][:x] + move.piece + rows[y][x + 1 :]
        kept = [row for row in rows if EMPTY in row]
        cleared = HEIGHT - len(kept)
        return (*kept, *[EMPTY * WIDTH] * cleared), cleared


def position_of(board: ModernBoard) -> Position:
    cells = "".join(_LETTERS[cell] for cell in board.well.cells)
    shown = board.drawn + board.custom.previews
    out_of_bag = set(map(_letter, board.pieces[shown - shown % len(SHAPES) : shown]))
    return Position(
        board=tuple(cells[y * WIDTH : (y + 1) * WIDTH] for y in range(HEIGHT)),
        piece=_letter(board.piece),
        held=None if board.held is None else _letter(board.held),
        queue="".join(map(_letter, board.pieces[board.drawn : shown])),
        bag="".join(shape for shape in SHAPES if shape not in out_of_bag),
        combo=board.combo,
        back_to_back=board.back_to_back,
        garbage=sum(rows for _, rows, _ in board.garbage),
        moves=moves_of(board),
        at_spawn=_is_at_spawn(board),
    )


def _is_at_spawn(board: ModernBoard) -> bool:
    x, y = SPAWN[board.shape]
    return (board.turn, board.x) == (0, x) and board.y >= y - 1


def copy_of(board: ModernBoard) -> ModernBoard:
    terms = board.time_limit, board.goal, board.pace, board.custom, board.handicap
    copy = ModernBoard(board.pieces, board.handling, *terms)
    copy.load(board.dump())
    return copy


def moves_of(board: ModernBoard) -> tuple[Move, ...]:
    """The first is to drop the piece where it is."""
    moves = []
    for first in ((), (Key.HOLD,)) if board.may_hold else ((),):
        copy = copy_of(board)
        copy.play(first, copy.frame)
        if not copy.outcome:
            moves += [
                Move(_letter(copy.piece), cells, spin, bool(first), tuple(map(int, first + keys)))
                for (cells, spin), keys in paths(copy).items()
            ]
    return tuple(moves)


def _letter(piece: int) -> str:
    return SHAPES[shape_of(piece)]
