"""The board as 30 lines, the rows and then the columns, so that every move runs left to right.

A set of a line's squares is a bit mask. Every move covers a pivot: the last tile of a run, or an
empty square that only touches tiles of other lines.
"""

from typing import Any, Final, TypeAlias

import numpy as np

from ludolog.compiled.arrays import Int64s, Records
from ludolog.compiled.bits import lowest_one
from ludolog.compiled.jit import inline, inner
from ludolog.duplicate import board
from ludolog.duplicate.board import SIZE
from ludolog.duplicate.solver.kernels.nodes import (
    CAPITAL_A,
    ENDS_WORD,
    LOWER_CASE,
    ROOT,
    TURN,
    below,
    child,
    follow,
)
from ludolog.duplicate.solver.kernels.racks import Rack

LINES: Final = 2 * SIZE
_SQUARES: Final = (1 << SIZE) - 1
_MIDDLE: Final = SIZE // 2
_EMPTY: Final = ord(board.EMPTY)
# The board is the same across and down.
_LETTER_FACTOR: Final = np.array(2 * board.LETTER_FACTOR, np.uint8).reshape(LINES, SIZE)
_WORD_FACTOR: Final = np.array(2 * board.WORD_FACTOR, np.uint8).reshape(LINES, SIZE)

LINE: Final = np.dtype(
    [
        ("number", np.int64),
        # Sets of squares.
        ("filled", np.int64),
        ("crossed", np.int64),  # Empty, and next to a tile of another line.
        ("pivots", np.int64),
        ("starts", np.int64),
        ("ends", np.int64),
        # By square.
        ("allowed", np.int32, SIZE),  # The rack's letters that can be laid there.
        ("points", np.int16, SIZE),  # Of its tile, or else of the tiles that cross it.
        ("letter", np.uint8, SIZE),
        ("most_value", np.uint8, SIZE),  # Of a tile of the rack that is allowed there.
        ("letter_factor", np.uint8, SIZE),
        ("word_factor", np.uint8, SIZE),
        ("cross_factor", np.uint8, SIZE),  # Its word factor if it is crossed, or else 0.
    ],
    align=True,
)
Line: TypeAlias = Any
"""A record of LINE."""


@inline
def between(start: int, end: int) -> int:
    return below(end + 1) & ~below(start)


@inner
def read_board(lines: Records, cells: bytes, graph: Int64s, rack: Rack) -> None:
    tiles = 0
    for row in range(SIZE):
        for column in range(SIZE):
            cell = cells[row * SIZE + column]
            if cell != _EMPTY:
                letter = (cell & ~LOWER_CASE) - CAPITAL_A
                points = 0 if cell & LOWER_CASE else rack.value[letter]
                _place(lines[row], column, letter, points)
                _place(lines[SIZE + column], row, letter, points)
                tiles += 1
    for number in range(LINES):
        _read_line(lines, number, graph, rack)
    if not tiles:
        middle: Line = lines[_MIDDLE]
        middle.pivots = 1 << _MIDDLE


@inline
def _place(line: Line, square: int, letter: int, points: int) -> None:
    line.filled |= 1 << square
    line.letter[square], line.points[square] = letter, points


@inline
def _read_line(lines: Records, number: int, graph: Int64s, rack: Rack) -> None:
    line: Line = lines[number]
    line.number, at, playable = number, number % SIZE, rack.playable[rack.tiles]
    for square in range(SIZE):
        line.allowed[square] = playable
        line.letter_factor[square] = _LETTER_FACTOR[number, square]
        line.word_factor[square] = _WORD_FACTOR[number, square]
        across: Line = lines[square + (SIZE if number < SIZE else 0)]
        if not across.filled >> at & 1 and (across.filled << 1 | across.filled >> 1) >> at & 1:
            line.crossed |= 1 << square
            line.cross_factor[square] = line.word_factor[square]
            line.allowed[square], line.points[square] = _cross(graph, across, at, playable)
    line.starts, line.ends = ~(line.filled << 1) & _SQUARES, ~(line.filled >> 1) & _SQUARES
    line.pivots = (line.filled | line.crossed & line.starts) & line.ends


@inner
def _cross(graph: Int64s, line: Line, gap: int, letters: int) -> tuple[int, int]:
    """Those of the letters that make a word in a gap of this line, and the points beside it."""
    start, end, points = gap, gap, 0
    while start > 0 and line.filled >> (start - 1) & 1:
        start -= 1
        points += line.points[start]
    while line.filled >> (end + 1) & 1:
        end += 1
        points += line.points[end]
    if end == gap:
        node, start = follow(graph, _backwards(graph, graph[ROOT], line, start, gap), TURN), gap
    else:
        node = _backwards(graph, graph[ROOT], line, gap + 1, end + 1)
    fitting, letters = 0, letters & node
    while letters:
        letter = lowest_one(letters)
        if _backwards(graph, child(graph, node, letter), line, start, gap) & ENDS_WORD:
            fitting |= 1 << letter
        letters &= letters - 1
    return fitting, points


@inline
def _backwards(graph: Int64s, node: int, line: Line, start: int, stop: int) -> int:
    while stop > start and node:
        stop -= 1
        node = follow(graph, node, line.letter[stop])
    return node
