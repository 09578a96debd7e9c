"""Moves as the kernels write them, a row each: see `kernels.state`."""

from typing import Final

import numpy as np

from ludolog.compiled.arrays import Int64s
from ludolog.duplicate.board import EMPTY, SIZE, Board, Start
from ludolog.duplicate.contracts.turns import Move
from ludolog.duplicate.solver.kernels.racks import MOST_TILES
from ludolog.duplicate.solver.kernels.state import DOWN_SHIFT, LAID, RANK, ROW_SHIFT, SCORE_SHIFT


def _place(start: Start) -> tuple[str, slice]:
    """Its name, and the cells from there to the edge of the board."""
    squares = start.squares(start.room)
    return start.coord, slice(squares.start, squares.stop, squares.step)


_PLACES: Final = {
    down << DOWN_SHIFT | row << ROW_SHIFT | column: _place(Start(down, row, column))
    for down in (False, True)
    for row in range(SIZE)
    for column in range(SIZE)
}
_START_MASK: Final = (2 << DOWN_SHIFT) - 1


def scores(packed: Int64s) -> Int64s:
    return -(packed[:, RANK] >> SCORE_SHIFT)


def in_order(packed: Int64s) -> Int64s:
    return packed[np.lexsort((packed[:, LAID], packed[:, RANK]))]


def leading(packed: Int64s, count: int) -> Int64s:
    """The first so many in order, without sorting the others."""
    if count < len(packed):
        packed = packed[packed[:, RANK] <= np.partition(packed[:, RANK], count)[count]]
    return in_order(packed)[:count]


def unpack(packed: Int64s, board: Board) -> list[Move]:
    return [_move(rank, laid, board) for rank, laid in packed.tolist()]


def _move(rank: int, laid: int, board: Board) -> Move:
    coord, squares = _PLACES[rank & _START_MASK]
    ahead = board.cells[squares]
    for letter in laid.to_bytes(MOST_TILES).lstrip(b"\0").decode():
        ahead = ahead.replace(EMPTY, letter, 1)
    return Move(coord, ahead.partition(EMPTY)[0], -(rank >> SCORE_SHIFT))
