"""The stretches of a line that a move could cover, and the most that each could score."""

from typing import Any, Final, TypeAlias

import numpy as np

from ludolog.compiled.arrays import Int32s, Int64s, Records
from ludolog.compiled.bits import count_ones, lowest_one
from ludolog.compiled.jit import inline, inner
from ludolog.duplicate.board import SIZE
from ludolog.duplicate.solver.kernels.lines import LINES, Line, between
from ludolog.duplicate.solver.kernels.racks import Rack
from ludolog.duplicate.solver.kernels.sieve import KEYS, sift

NO_SPAN: Final = 0
MOST_SPANS: Final = LINES * SIZE * SIZE // 2

SPAN: Final = np.dtype(
    [
        ("key", np.int64),  # Of its tiles on the board, for the sieve.
        ("next", np.int32),  # Another span with the same ceiling, or NO_SPAN.
        ("line", np.uint8),
        ("start", np.uint8),
        ("end", np.uint8),
        ("factor", np.uint8),
    ]
)
Span: TypeAlias = Any
"""A record of SPAN."""


@inner
def list_spans(lines: Records, rack: Rack, spans: Records, by_ceiling: Int32s) -> int:
    """Chains each span to its ceiling, and returns the highest one."""
    count, highest = NO_SPAN, 0
    for number in range(LINES):
        line: Line = lines[number]
        if not line.pivots:
            continue
        for square in range(SIZE):
            line.most_value[square] = _most_value(rack, line.allowed[square])
        for start in range(SIZE):
            if line.starts >> start & 1 and line.pivots >> start:
                count, ceiling = _list_from(line, start, rack, spans, count, by_ceiling)
                highest = max(highest, ceiling)
    return highest


@inline
def _most_value(rack: Rack, letters: int) -> int:
    letters &= rack.letters[rack.tiles]
    most = 0
    while letters:
        most = max(most, rack.value[lowest_one(letters)])
        letters &= letters - 1
    return most


@inline
def _list_from(
    line: Line, start: int, rack: Rack, spans: Records, count: int, by_ceiling: Int32s
) -> tuple[int, int]:
    """A ceiling lays the dearest tiles, and on a premium or crossed square the dearest to fit."""
    laid, main, factor, crossings, key, ceiling = 0, 0, 1, 0, 0, 0
    first_end = start + max(1, lowest_one(line.pivots >> start))
    for end in range(start, SIZE):
        if line.filled >> end & 1:
            main += line.points[end]
            key += KEYS[line.letter[end]]
        elif laid == rack.most_laid or not line.allowed[end]:
            break
        else:
            points = line.most_value[end] * line.letter_factor[end]
            main += points - line.most_value[end]
            crossings += (points + line.points[end]) * line.cross_factor[end]
            laid, factor = laid + 1, factor * line.word_factor[end]
        if end >= first_end and laid and line.ends >> end & 1:
            ceiling = (main + rack.most_points[laid]) * factor + crossings + rack.bonus[laid]
            count += 1
            span: Span = spans[count]
            span.line, span.start, span.end = line.number, start, end
            span.key, span.factor = key, factor
            span.next, by_ceiling[ceiling] = by_ceiling[ceiling], count
    return count, ceiling


@inner
def promising_letters(sieve: Int64s, rack: Rack, line: Line, span: Span, slack: int) -> int:
    """The letters of all choices of tiles that may spell a word within `slack` of the ceiling."""
    laid = count_ones(between(span.start, span.end) & ~line.filled)
    least_points = rack.most_points[laid] - slack // span.factor
    letters, chosen = 0, rack.first_choice[laid]
    while chosen:
        if rack.points[chosen] >= least_points:
            key, blanks = span.key + rack.key[chosen], count_ones(chosen & rack.blanks)
            letters |= sift(sieve, key, rack.letters[chosen], blanks)
        chosen = rack.next_choice[chosen]
    return letters
