"""The fewest presses that take a piece to each place on an empty board.

A press is a tap, a slide to the wall or a quarter turn. Half turns are left out, so that a player
who has no key for them is not faulted.
"""

from collections import deque
from collections.abc import Iterator
from typing import Final

from ludolog.tetris.engine.pieces import CELLS, SHAPES, SPAWN
from ludolog.tetris.engine.well import WIDTH, Well

Pose = tuple[int, int]
"""A turn and a column."""

_WELL: Final = Well()
_ROW: Final = 10


def _after_a_press(shape: int, turn: int, x: int) -> Iterator[Pose]:
    columns = [each for each in range(-2, WIDTH) if _WELL.fits(shape, turn, each, _ROW)]
    yield from ((turn, each) for each in columns if abs(each - x) == 1)
    yield from ((turn, columns[0]), (turn, columns[-1]))
    for quarters in (1, 3):
        if kicked := _WELL.kick(shape, turn, quarters, x, _ROW):
            yield (turn + quarters) % 4, kicked[0]


def _fewest_presses(shape: int) -> dict[Pose, int]:
    presses = {(0, SPAWN[shape][0]): 0}
    line = deque(presses)
    while line:
        for pose in _after_a_press(shape, *(before := line.popleft())):
            if pose not in presses:
                presses[pose] = presses[before] + 1
                line.append(pose)

    def footprint(turn: int, x: int) -> tuple[tuple[int, int], ...]:
        return tuple((x + dx, dy - CELLS[shape][turn][0][1]) for dx, dy in CELLS[shape][turn])

    # Some turns of a piece look the same, and the first to be found is the quickest.
    quickest = {footprint(*pose): count for pose, count in reversed(presses.items())}
    return {pose: quickest[footprint(*pose)] for pose in presses}


FEWEST_PRESSES: Final = tuple(map(_fewest_presses, range(len(SHAPES))))
