"""A stack as one integer, for searches, where testing a piece is then a single AND.

A row takes 16 bits, of which the low 10 are columns and the rest is wall; six solid rows lie below
the floor and above the ceiling.
"""

from typing import Final

from ludolog.tetris.engine.pieces import CELLS
from ludolog.tetris.engine.well import HEIGHT, WIDTH, Well

STRIDE: Final = 16
_MARGIN: Final = 6
ORIGIN: Final = _MARGIN * STRIDE
FULL_ROW: Final = (1 << WIDTH) - 1
INSIDE: Final = sum(FULL_ROW << (ORIGIN + y * STRIDE) for y in range(HEIGHT))
WALLS: Final = ((1 << (HEIGHT + 2 * _MARGIN) * STRIDE) - 1) ^ INSIDE

MASKS: Final = tuple(
    tuple(sum(1 << (y * STRIDE + x) for x, y in cells) for cells in shape) for shape in CELLS
)

_AS_DIGITS: Final = b"0".ljust(256, b"1")


def bits_of(cells: bytes | bytearray) -> int:
    """Bit n tells whether cell n is filled."""
    return int(b"0" + cells.translate(_AS_DIGITS)[::-1], 2)


def stack_of(well: Well) -> int:
    rows = (well.cells[y * WIDTH : (y + 1) * WIDTH] for y in range(well.height))
    return bits_of(bytes(STRIDE - WIDTH).join(rows)) << ORIGIN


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
