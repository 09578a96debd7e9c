"""Counting placement sequences, to compare the movement rules with other engines'.

All positions of a piece are searched at once: in a set of positions, the bit of cell (x, y) stands
for the piece with its box's corner there.
"""

from collections.abc import Iterator, Sequence

from ludolog.tetris.bitboard import INSIDE, MASKS, ORIGIN, STRIDE, without_full_rows
from ludolog.tetris.engine.pieces import CELLS, KICKS, SPAWN


def perft(shapes: Sequence[int], stack: int = 0) -> int:
    if not shapes:
        return 1
    found = placements(stack, shapes[0])
    if len(shapes) == 1:
        return len(found)
    return sum(perft(shapes[1:], _after(stack, cells)) for cells in found)


def placements(stack: int, shape: int) -> set[int]:
    """The cells of each resting place that shifts, soft drops and quarter turns can reach."""
    empty = INSIDE & ~stack
    free = [_where_it_fits(empty, shape, turn) for turn in range(4)]
    x, y = SPAWN[shape]
    reached = [free[0] & 1 << (ORIGIN + y * STRIDE + x), 0, 0, 0]
    unexplored = {0}
    while unexplored:
        turn = unexplored.pop()
        reached[turn] = _slide(reached[turn], free[turn])
        for quarters in (1, 3):
            other = (turn + quarters) % 4
            turned = _turn(reached[turn], free[other], KICKS[shape][turn][quarters])
            if turned & ~reached[other]:
                reached[other] |= turned
                unexplored.add(other)
    return {
        MASKS[shape][turn] * position
        for turn in range(4)
        for position in _each_bit(reached[turn] & ~(free[turn] << STRIDE))
    }


def _where_it_fits(empty: int, shape: int, turn: int) -> int:
    positions = -1
    for x, y in CELLS[shape][turn]:
        positions &= empty >> (y * STRIDE + x)
    return positions


def _slide(positions: int, free: int) -> int:
    while more := (positions << 1 | positions >> 1 | positions >> STRIDE) & free & ~positions:
        positions |= more
    return positions


def _turn(positions: int, free: int, offsets: Sequence[tuple[int, int]]) -> int:
    turned = 0
    for dx, dy in offsets:
        landed = _moved(positions, dy * STRIDE + dx) & free
        turned |= landed
        positions &= ~_moved(landed, -dy * STRIDE - dx)
    return turned


def _moved(positions: int, bits: int) -> int:
    return positions << bits if bits >= 0 else positions >> -bits


def _each_bit(bits: int) -> Iterator[int]:
    while bits:
        yield (lowest := bits & -bits)
        bits ^= lowest


def _after(stack: int, cells: int) -> int:
    bottom = ((cells & -cells).bit_length() - 1 - ORIGIN) // STRIDE
    return without_full_rows(stack | cells, bottom)
