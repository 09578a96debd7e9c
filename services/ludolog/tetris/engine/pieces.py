"""The seven shapes, how they turn, and how a dealt piece is packed into one integer."""

from typing import Final

Offset = tuple[int, int]

SHAPES: Final = "IJLOSTZ"
O_SHAPE: Final = SHAPES.index("O")
T_SHAPE: Final = SHAPES.index("T")
COLOURS: Final = 7

# A shape's cells at its spawn, inside a square box whose corner is the piece's (x, y).
_SPAWN_CELLS: Final[dict[str, tuple[int, tuple[Offset, ...]]]] = {
    "I": (4, ((0, 2), (1, 2), (2, 2), (3, 2))),
    "J": (3, ((0, 1), (1, 1), (2, 1), (0, 2))),
    "L": (3, ((0, 1), (1, 1), (2, 1), (2, 2))),
    "O": (2, ((0, 0), (1, 0), (0, 1), (1, 1))),
    "S": (3, ((0, 1), (1, 1), (1, 2), (2, 2))),
    "T": (3, ((0, 1), (1, 1), (2, 1), (1, 2))),
    "Z": (3, ((1, 1), (2, 1), (0, 2), (1, 2))),
}

# SRS offsets of the clockwise turns out of orientations 0, R, 2 and L.
_CLOCKWISE: Final[tuple[tuple[Offset, ...], ...]] = (
    ((0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)),
    ((0, 0), (1, 0), (1, -1), (0, 2), (1, 2)),
    ((0, 0), (1, 0), (1, 1), (0, -2), (1, -2)),
    ((0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)),
)
_CLOCKWISE_I: Final[tuple[tuple[Offset, ...], ...]] = (
    ((0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)),
    ((0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)),
    ((0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)),
    ((0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)),
)
_HALF_TURN: Final[tuple[tuple[Offset, ...], ...]] = (
    ((0, 0), (0, 1), (1, 0), (-1, 0)),
    ((0, 0), (1, 0), (-1, 0), (0, 1)),
    ((0, 0), (0, -1), (-1, 0), (1, 0)),
    ((0, 0), (-1, 0), (1, 0), (0, 1)),
)


def _orientations(shape: str) -> tuple[tuple[Offset, ...], ...]:
    size, cells = _SPAWN_CELLS[shape]
    orientations = []
    for _ in range(4):
        orientations.append(tuple(sorted(cells, key=lambda cell: (cell[1], cell[0]))))
        cells = tuple((y, size - 1 - x) for x, y in cells)
    return tuple(orientations)


def _kicks(shape: str, turn: int) -> tuple[tuple[Offset, ...], ...]:
    clockwise = _CLOCKWISE_I if shape == "I" else _CLOCKWISE
    back = tuple((-dx, -dy) for dx, dy in clockwise[(turn - 1) % 4])
    return (), clockwise[turn], _HALF_TURN[turn], back


CELLS: Final = tuple(_orientations(shape) for shape in SHAPES)
"""`CELLS[shape][turn]`: the four cells, bottom row first, then from left to right."""

KICKS: Final = tuple(tuple(_kicks(shape, turn) for turn in range(4)) for shape in SHAPES)
"""`KICKS[shape][turn][quarters]`: the offsets to try for that many clockwise quarter turns."""

SPAWN: Final = tuple(
    (4 if shape == "O" else 3, 20 - cells[0][0][1])
    for shape, cells in zip(SHAPES, CELLS, strict=True)
)


def pack(shape: int, colour: int = 0, high_cells: int = 0) -> int:
    """Bit n of `high_cells` gives the piece's nth cell the higher of its colour's two values."""
    return shape | colour << 3 | high_cells << 6


def shape_of(piece: int) -> int:
    return piece & 7


def values_of(piece: int) -> list[int]:
    """The Classic values of the four cells. A colour's two values always add up to 15."""
    low = (piece >> 3 & 7) + 1
    return [15 - low if piece >> (6 + cell) & 1 else low for cell in range(4)]
