"""The settled cells of a board: one byte for each, bottom row first, and 0 where it is empty."""

from collections.abc import Sequence
from typing import Final

from ludolog.tetris.engine.pieces import CELLS, KICKS

WIDTH: Final = 10
HEIGHT: Final = 40
VISIBLE: Final = 20
GARBAGE_CELL: Final = 8

# Once compiled, these are machine integers and bytes, which other modules cannot import.
_WIDTH: Final = WIDTH
_HEIGHT: Final = HEIGHT
_OFFSETS: Final = bytes(n for shape in CELLS for cells in shape for cell in cells for n in cell)
"""CELLS, flattened."""


class Well:
    def __init__(self, cells: bytes = bytes(WIDTH * HEIGHT)) -> None:
        self.cells = bytearray(cells)
        self._measure()

    def _measure(self) -> None:
        self.height = (len(self.cells.rstrip(b"\0")) + _WIDTH - 1) // _WIDTH
        """The number of rows up to the highest cell."""

    def is_filled(self, x: int, y: int) -> bool:
        """Walls, floor and ceiling count as filled."""
        return not (0 <= x < _WIDTH and 0 <= y < _HEIGHT) or self.cells[y * _WIDTH + x] != 0

    def fits(self, shape: int, turn: int, x: int, y: int) -> bool:
        first = (shape * 4 + turn) * 8
        for at in range(first, first + 8, 2):
            if self.is_filled(x + _OFFSETS[at], y + _OFFSETS[at + 1]):
                return False
        return True

    def room_below(self, shape: int, turn: int, x: int, y: int) -> int:
        """How many rows a piece can fall."""
        rows = max(0, y - self.height)
        while self.fits(shape, turn, x, y - rows - 1):
            rows += 1
        return rows

    def kick(
        self, shape: int, turn: int, quarters: int, x: int, y: int
    ) -> tuple[int, int, int] | None:
        """Where a turn takes a piece, as x, y and the number of the offset used (from 1)."""
        for number, (dx, dy) in enumerate(KICKS[shape][turn][quarters], 1):
            if self.fits(shape, (turn + quarters) % 4, x + dx, y + dy):
                return x + dx, y + dy, number
        return None

    def place(self, shape: int, turn: int, x: int, y: int, shown: Sequence[int]) -> None:
        for number, (dx, dy) in enumerate(CELLS[shape][turn]):
            self.cells[(y + dy) * _WIDTH + x + dx] = shown[number]
            self.height = max(self.height, y + dy + 1)

    def _is_full(self, y: int) -> bool:
        x = 0
        while x < _WIDTH and self.cells[y * _WIDTH + x]:
            x += 1
        return x == _WIDTH

    def clear(self, bottom: int) -> list[bytes]:
        """Remove the full rows among the four from `bottom` up; return them, lowest first."""
        cleared: list[bytes] = []
        for y in range(bottom + 3, bottom - 1, -1):
            if self._is_full(y):
                cleared.insert(0, bytes(self.cells[y * _WIDTH : (y + 1) * _WIDTH]))
                del self.cells[y * _WIDTH : (y + 1) * _WIDTH]
                self.cells += bytes(_WIDTH)
        if cleared:
            self._measure()
        return cleared

    def raise_garbage(self, hole: int) -> bool:
        """Push one row in from below; false if that pushed cells past the top."""
        had_room = self.height < _HEIGHT
        row = bytearray([GARBAGE_CELL]) * _WIDTH
        row[hole] = 0
        self.cells = row + self.cells[:-_WIDTH]
        self._measure()
        return had_room
