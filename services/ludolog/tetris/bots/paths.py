"""Every place where a piece can lock, and the keys that take it there.

It is a breadth-first search that presses keys on a real board, so it knows no rule of movement.
"""

from collections import deque
from operator import attrgetter
from typing import Final

from ludolog.tetris.engine.keys import Key
from ludolog.tetris.engine.modern import ModernBoard, Spin
from ludolog.tetris.engine.pieces import CELLS

Cells = frozenset[tuple[int, int]]
Keys = tuple[Key, ...]
Pose = tuple[int, int, int]

_ACTIONS: Final[tuple[Keys, ...]] = (
    (Key.CLOCKWISE,),
    (Key.ANTICLOCKWISE,),
    (Key.HALF_TURN,),
    (Key.LEFT, Key.LEFT_UP),
    (Key.RIGHT, Key.RIGHT_UP),
    (Key.SOFT_DROP, Key.SOFT_DROP_UP),
)
_piece_state: Final = attrgetter("turn", "x", "y", "kick", "lowest", "rest", "resets")


def paths(board: ModernBoard) -> dict[tuple[Cells, Spin], Keys]:
    """The keys are for one frame, and end with the hard drop. It moves the piece: pass a copy."""
    found: dict[tuple[Cells, Spin], Keys] = {}
    seen: set[tuple[Pose, Spin]] = set()
    line: deque[tuple[tuple[int, ...], Keys]] = deque()

    def note(keys: Keys) -> None:
        turn, x, y = pose = board.turn, board.x, board.y
        if (pose, spin := _spin(board)) not in seen:
            seen.add((pose, spin))
            line.append((_piece_state(board), keys))
            y -= board.well.room_below(board.shape, *pose)
            cells = frozenset((x + dx, y + dy) for dx, dy in CELLS[board.shape][turn])
            found.setdefault((cells, spin), (*keys, Key.HARD_DROP))

    note(())
    while line:
        state, keys = line.popleft()
        for action in _ACTIONS:
            board.turn, board.x, board.y, board.kick, board.lowest, board.rest, board.resets = state
            for key in action:
                board.press(key)
            note(keys + action)
    return found


def _spin(board: ModernBoard) -> Spin:
    """What a hard drop from here would count as."""
    falls = board.kick and board.well.room_below(board.shape, board.turn, board.x, board.y)
    return "none" if falls else board.spin()
