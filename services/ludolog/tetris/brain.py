"""Where a bot puts a piece: it tries every straight drop and keeps the tidiest stack."""

import random
from typing import Final, NamedTuple

from ludolog.tetris.bitboard import (
    INSIDE,
    MASKS,
    ORIGIN,
    STRIDE,
    WALLS,
    full_rows,
    stack_of,
    without_full_rows,
)
from ludolog.tetris.engine.board import Board
from ludolog.tetris.engine.pieces import CELLS
from ludolog.tetris.engine.well import HEIGHT, WIDTH

_RIGHT_COLUMN: Final = sum(1 << (ORIGIN + y * STRIDE + WIDTH - 1) for y in range(HEIGHT))
_BETWEEN_COLUMNS: Final = INSIDE | INSIDE >> 1
_SAFE_HEIGHT: Final = 11
_DISTINCT_TURNS: Final = (2, 4, 4, 1, 2, 4, 2)


class Placement(NamedTuple):
    turn: int
    x: int
    rows: int


def choose(board: Board, greedy: bool, noise: float, chance: random.Random) -> Placement:
    """A greedy bot keeps the right column open for four-row clears while it safely can."""
    well, shape, before = board.well, board.shape, stack_of(board.well)
    saving = greedy and well.height < _SAFE_HEIGHT and _shadow(before) == before
    best, lowest_cost = Placement(board.turn, board.x, 0), float("inf")
    for turn in range(_DISTINCT_TURNS[shape]):
        mask, cells = MASKS[shape][turn], CELLS[shape][turn]
        for x in range(-2, WIDTH):
            if not well.fits(shape, turn, x, board.y):
                continue
            y = board.y - well.room_below(shape, turn, x, board.y)
            stack = before | mask << (ORIGIN + y * STRIDE + x)
            bottom = y + cells[0][1]
            rows = len(full_rows(stack, bottom))
            if rows:
                stack = without_full_rows(stack, bottom)
            cost = 2.2 * (bottom + y + cells[3][1]) + _untidiness(stack, saving)
            cost -= (100 if rows == 4 else -2 * rows) if saving else 4 * rows
            if noise:
                cost += noise * chance.random()
            if cost < lowest_cost:
                best, lowest_cost = Placement(turn, x, rows), cost
    return best


def _shadow(stack: int) -> int:
    """The stack and every cell beneath it."""
    for rows in (1, 2, 4, 8, 16):
        stack |= stack >> rows * STRIDE
    return stack & INSIDE


def _untidiness(stack: int, saving: bool) -> int:
    solid = stack | WALLS | (_RIGHT_COLUMN if saving else 0)
    covered = _shadow(stack)
    holes = (covered & ~stack).bit_count()
    across = ((solid ^ solid >> 1) & _BETWEEN_COLUMNS).bit_count()
    upward = ((solid ^ solid << STRIDE) & INSIDE).bit_count()
    shafts, depth = ~(solid | covered) & solid << 1 & solid >> 1, 0
    while shafts:
        depth += shafts.bit_count()
        shafts &= shafts >> STRIDE
    blocked = (stack & _RIGHT_COLUMN).bit_count() if saving else 0
    return 20 * holes + 3 * across + 9 * upward + 3 * depth + 12 * blocked
