"""The settled cells of a board.

They are kept twice: `cells` holds what each one shows, and `stack` has one bit for each, so that
testing a piece is a single AND. A row takes 16 bits, of which the low 10 are columns and the
rest is wall; six solid rows lie below the floor and above the ceiling.
"""

from collections.abc import Sequence
from typing import Final

from ludolog.tetris.engine.pieces import CELLS, KICKS

WIDTH: Final = 10
HEIGHT: Final = 40
VISIBLE: Final = 20
GARBAGE_CELL: Final = 8

STRIDE: Final = 16
_MARGIN: Final = 6
ORIGIN: Final = _MARGIN * STRIDE
FULL_ROW: Final = (1 << WIDTH) - 1
INSIDE: Final = sum(FULL_ROW << (ORIGIN + y * STRIDE) for y in range(HEIGHT))
WALLS: Final = ((1 << (HEIGHT + 2 * _MARGIN) * STRIDE) - 1) ^ INSIDE
# Adding 1 at the start of each row carries into the wall only where the row is full.
_ROW_STARTS: Final = INSIDE // FULL_ROW
_ROW_CARRIES: Final = _ROW_STARTS << WIDTH

MASKS: Final = tuple(
    tuple(sum(1 << (y * STRIDE + x) for x, y in cells) for cells in shape) for shape in CELLS
)


def without_row(stack: int, y: int) -> int:
    """The stack with row `y` taken out and everything above it lowered."""
    cut = ORIGIN + y * STRIDE
    return stack & ((1 << cut) - 1) | stack >> (cut + STRIDE) << cut


def full_rows(stack: int, bottom: int) -> list[int]:
    """The full rows among the four that start at `bottom`, lowest first."""
    rows = stack >> (ORIGIN + bottom * STRIDE)
    return [bottom + dy for dy in range(4) if rows >> dy * STRIDE & FULL_ROW == FULL_ROW]


def without_full_rows(stack: int, bottom: int) -> int:
    for y in reversed(full_rows(stack, bottom)):
        stack = without_row(stack, y)
    return stack


class Well:
    __slots__ = ("cells", "solid", "stack")

    def __init__(self, cells: bytes = bytes(WIDTH * HEIGHT)) -> None:
        self.cells = bytearray(cells)
        self._set_stack(
            sum(
                1 << (ORIGIN + index // WIDTH * STRIDE + index % WIDTH)
                for index, cell in enumerate(cells)
                if cell
            )
        )

    def _set_stack(self, stack: int) -> None:
        self.stack = stack
        self.solid = stack | WALLS

    @property
    def height(self) -> int:
        """The number of rows up to the highest cell."""
        return max(0, (self.stack.bit_length() - 1 - ORIGIN) // STRIDE + 1)

    def fits(self, mask: int, x: int, y: int) -> bool:
        return not self.solid & mask << (ORIGIN + y * STRIDE + x)

    def is_filled(self, x: int, y: int) -> bool:
        """Walls and floor count as filled."""
        return not self.fits(1, x, y)

    def room_below(self, bits: int) -> int:
        """How many rows a piece can fall."""
        # Above the stack nothing is in the way, so start from there.
        clear = (bits.bit_length() - self.stack.bit_length()) // STRIDE - 4 if self.stack else 0
        rows = clear if clear > 0 else 0
        solid, lowered = self.solid, bits >> (rows + 1) * STRIDE
        while not solid & lowered:
            lowered >>= STRIDE
            rows += 1
        return rows

    def kick(
        self, shape: int, turn: int, quarters: int, x: int, y: int
    ) -> tuple[int, int, int] | None:
        """Where a turn takes a piece, as x, y and the number of the offset used (from 1)."""
        mask = MASKS[shape][(turn + quarters) % 4]
        for number, (dx, dy) in enumerate(KICKS[shape][turn][quarters], 1):
            if self.fits(mask, x + dx, y + dy):
                return x + dx, y + dy, number
        return None

    def place(self, shape: int, turn: int, x: int, y: int, shown: Sequence[int]) -> None:
        for (dx, dy), cell in zip(CELLS[shape][turn], shown, strict=True):
            self.cells[(y + dy) * WIDTH + x + dx] = cell
        self._set_stack(self.stack | MASKS[shape][turn] << (ORIGIN + y * STRIDE + x))

    def clear(self, bottom: int) -> list[bytes]:
        """Remove the full rows among the four from `bottom` up; return them, lowest first."""
        cleared: list[bytes] = []
        if not (self.stack + _ROW_STARTS) & _ROW_CARRIES:
            return cleared
        for y in reversed(full_rows(self.stack, bottom)):
            row = slice(y * WIDTH, (y + 1) * WIDTH)
            cleared.insert(0, bytes(self.cells[row]))
            del self.cells[row]
            self.cells += bytes(WIDTH)
            self._set_stack(without_row(self.stack, y))
        return cleared

    def raise_garbage(self, hole: int) -> bool:
        """Push one row in from below; false if that pushed cells past the top."""
        self.cells[:0] = bytes(0 if x == hole else GARBAGE_CELL for x in range(WIDTH))
        del self.cells[WIDTH * HEIGHT :]
        raised = self.stack << STRIDE | (FULL_ROW ^ 1 << hole) << ORIGIN
        self._set_stack(raised & INSIDE)
        return self.stack == raised
