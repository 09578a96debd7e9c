"""The words through one square of a line: leftwards to each start, then rightwards to each end."""

from ludolog.compiled.jit import inline, inner
from ludolog.duplicate.solver.kernels.fronts import HAND, NODE, lay_tile, read_symbol, shift_of
from ludolog.duplicate.solver.kernels.lines import Line
from ludolog.duplicate.solver.kernels.nodes import ENDS_WORD, ROOT, TURN, below
from ludolog.duplicate.solver.kernels.scoring import score_words
from ludolog.duplicate.solver.kernels.state import Search


@inner
def walk(search: Search, line: Line, pivot: int, starts: int, ends: int, letters: int) -> None:
    """Keeps the moves that lay only these letters, from one of `starts` to one of `ends`."""
    search.fronts[0, NODE], search.fronts[0, HAND] = search.graph[ROOT], search.rack.tiles
    first, last, start = 0, 1, pivot
    while first < last and starts & below(start + 1):
        first, last = last, _advance(search, line, start, letters, first, last)
        if starts >> start & 1:
            if ends >> pivot & 1 and _has_word(search, first, last):
                score_words(search, line, start, pivot, first, last)
            _walk_right(search, line, start, pivot + 1, ends, letters, first, last)
        start -= 1


@inline
def _walk_right(
    search: Search, line: Line, start: int, end: int, ends: int, letters: int, first: int, last: int
) -> None:
    first, last = last, read_symbol(search, first, last, TURN)
    while first < last and ends >> end:
        first, last = last, _advance(search, line, end, letters, first, last)
        if ends >> end & 1 and _has_word(search, first, last):
            score_words(search, line, start, end, first, last)
        end += 1


@inline
def _advance(search: Search, line: Line, square: int, letters: int, first: int, last: int) -> int:
    if line.filled >> square & 1:
        return read_symbol(search, first, last, line.letter[square])
    return lay_tile(search, first, last, line.allowed[square] & letters, shift_of(line, square))


@inline
def _has_word(search: Search, first: int, last: int) -> bool:
    marks = 0
    for way in range(first, last):
        marks |= search.fronts[way, NODE]
    return marks & ENDS_WORD != 0
