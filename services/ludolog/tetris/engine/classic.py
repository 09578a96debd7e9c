"""Classic: rows are scored by the values on their cells. Scores and multipliers are in tenths."""

from collections.abc import Sequence
from typing import Final

from ludolog.tetris.contracts.options import Handling
from ludolog.tetris.engine.board import TICKS, Board
from ludolog.tetris.engine.keys import Key
from ludolog.tetris.engine.pieces import values_of

ONE: Final = 10
RAISING_RUN: Final = 5

_QUOTA: Final = (5, 8, 10, 12, 15, 18, 20, 22, 25, 28)
_QUOTA_WITH_GRID: Final = (5, 8, 8, 10, 13, 16, 20, 22, 25, 28)
_FRAMES_PER_ROW: Final = (48, 40, 33, 27, 22, 17, 13, 10, 7, 5, 4)


def quota(level: int, grid: bool) -> int:
    return (_QUOTA_WITH_GRID if grid else _QUOTA)[(level - 1) % 10]


def frames_per_row(level: int, grid: bool) -> int:
    return _FRAMES_PER_ROW[(level - 1) % 10 + grid]


def row_score(values: Sequence[int], multiplier: int, raises: bool = True) -> int:
    total, run, run_colour = 0, 0, 0
    for value in values:
        colour = min(value, 15 - value)
        run = run + 1 if colour == run_colour else 1
        run_colour = colour
        if raises and run >= RAISING_RUN:
            multiplier += 1
        total += value * multiplier
    return total


class ClassicBoard(Board):
    STATE = (*Board.STATE, "multiplier", "progress", "preview", "previewed", "grid")

    def __init__(self, pieces: Sequence[int], handling: Handling, time_limit: int) -> None:
        self.multiplier = ONE
        self.progress = 0
        """Rows towards the next level."""
        self.preview = self.grid = False
        self.previewed = 0
        """The number, from 1, of the last piece that the preview showed."""
        super().__init__(pieces, handling, time_limit)

    def _gravity(self) -> int:
        return frames_per_row(self.level, self.grid) * TICKS

    def _press_special(self, key: int) -> None:
        if key == Key.GRID:
            self.grid = not self.grid
            self._retime()
        elif key == Key.PREVIEW:
            self.preview = not self.preview
            self._show_next()

    def _show_next(self) -> None:
        if self.preview:
            self.multiplier = ONE
            self.previewed = self.drawn + 1

    def _spawn(self, piece: int) -> None:
        Board._spawn(self, piece)
        self._show_next()

    def _reward_drop(self, points: int) -> None:
        """Only rows score here."""

    def _shown_cells(self) -> Sequence[int]:
        return values_of(self.piece)

    def _settle(self, bottom: int) -> int:
        raises = self.drawn > self.previewed
        for number, row in enumerate(self.well.clear(bottom), 1):
            self.score += row_score(row, self.multiplier, raises)
            if raises and number > 1:
                self.multiplier += number
            self._count_row()
        return 0

    def _count_row(self) -> None:
        self.rows += 1
        self.progress += 1
        while self.progress >= (needed := quota(self.level, self.grid)):
            self.progress -= needed
            self.level += 1
            self._retime()
