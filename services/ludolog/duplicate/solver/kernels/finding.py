"""The two searches: for every move, and for the best ones."""

from typing import Final

import numpy as np

from ludolog.compiled.arrays import Int32s, Int64s, Records
from ludolog.compiled.bits import lowest_one
from ludolog.compiled.jit import inline, inner, kernel
from ludolog.duplicate.solver.kernels.lines import LINE, LINES, Line, between, read_board
from ludolog.duplicate.solver.kernels.nodes import ANY_LETTER
from ludolog.duplicate.solver.kernels.racks import RACK, read_rack
from ludolog.duplicate.solver.kernels.scoring import score_of
from ludolog.duplicate.solver.kernels.spans import (
    MOST_SPANS,
    NO_SPAN,
    SPAN,
    Span,
    list_spans,
    promising_letters,
)
from ludolog.duplicate.solver.kernels.state import NOTES, RANK, SCORES, Search
from ludolog.duplicate.solver.kernels.walk import walk

EVERY_MOVE: Final = -1
_CRAMPED: Final = -1
_USUAL_ROOM: Final = 1 << 18


def find_moves(
    graph: Int64s,
    sieve: Int64s,
    cells: bytes,
    tiles: bytes,
    values: bytes,
    bonuses: bytes,
    subtops: int,
) -> Int64s:
    """In no order: every move, or some among which are the tops and so many sub-tops."""
    room = _USUAL_ROOM
    while True:
        fronts, moves = np.empty((room, 2), np.int64), np.empty((room, 2), np.int64)
        racks, notes, lines = np.zeros(1, RACK), np.zeros(1, NOTES), np.zeros(LINES, LINE)
        spans, by_score = np.empty(MOST_SPANS, SPAN), np.zeros((2, SCORES), np.int32)
        memory = racks, notes, lines, spans, by_score, fronts, moves
        count = _find(graph, sieve, cells, tiles, values, bonuses, subtops, *memory)
        if count != _CRAMPED:
            return moves[:count].copy()
        room *= 4


@kernel
def _find(
    graph: Int64s,
    sieve: Int64s,
    cells: bytes,
    tiles: bytes,
    values: bytes,
    bonuses: bytes,
    subtops: int,
    racks: Records,
    notes: Records,
    lines: Records,
    spans: Records,
    by_score: Int32s,
    fronts: Int64s,
    moves: Int64s,
) -> int:
    search = Search(graph, racks[0], notes[0], fronts, moves)
    read_rack(search.rack, tiles, values, bonuses)
    read_board(lines, cells, graph, search.rack)
    if subtops == EVERY_MOVE:
        _find_all(search, lines)
    else:
        _find_best(search, lines, sieve, spans, by_score[0], by_score[1], subtops)
    return _CRAMPED if search.notes.cramped else search.notes.moves


@inner
def _find_all(search: Search, lines: Records) -> None:
    """Each move is found from the first pivot that it covers."""
    for number in range(LINES):
        line: Line = lines[number]
        pivots, earliest = line.pivots, 0
        while pivots:
            pivot = lowest_one(pivots)
            walk(search, line, pivot, line.starts & between(earliest, pivot), line.ends, ANY_LETTER)
            pivots, earliest = pivots & (pivots - 1), pivot + 1


@inner
def _find_best(
    search: Search,
    lines: Records,
    sieve: Int64s,
    spans: Records,
    by_ceiling: Int32s,
    moves_scoring: Int32s,
    subtops: int,
) -> None:
    """Tries the spans from the highest ceiling down, until none can reach the floor."""
    notes, top = search.notes, 0
    ceiling = list_spans(lines, search.rack, spans, by_ceiling)
    while ceiling >= notes.floor:
        if by_ceiling[ceiling] == NO_SPAN:
            ceiling -= 1
            continue
        span: Span = spans[by_ceiling[ceiling]]
        by_ceiling[ceiling], known = span.next, notes.moves
        _try_span(search, lines[span.line], span, sieve, ceiling - notes.floor)
        for move in range(known, notes.moves):
            score = score_of(search.moves[move, RANK])
            moves_scoring[score] += 1
            top = max(top, score)
        if notes.moves > known:
            notes.floor = _floor(moves_scoring, top, subtops)


@inline
def _try_span(search: Search, line: Line, span: Span, sieve: Int64s, slack: int) -> None:
    letters = promising_letters(sieve, search.rack, line, span, slack)
    if letters:
        pivots = line.pivots & between(span.start, span.end)
        pivot = lowest_one(pivots & line.filled or pivots)
        walk(search, line, pivot, 1 << span.start, 1 << span.end, letters)


@inline
def _floor(moves_scoring: Int32s, top: int, subtops: int) -> int:
    """The score of the last sub-top that is wanted, or 0 while there are too few."""
    floor = top
    while subtops > 0 and floor > 0:
        floor -= 1
        subtops -= moves_scoring[floor]
    return floor
