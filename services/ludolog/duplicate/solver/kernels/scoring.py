"""From the words of a front to moves: one for each way to use the blanks."""

from typing import Final

from ludolog.compiled.bits import count_ones, lowest_one
from ludolog.compiled.jit import inline, inner
from ludolog.duplicate.board import SIZE
from ludolog.duplicate.solver.kernels.fronts import HAND, NODE, shift_of
from ludolog.duplicate.solver.kernels.lines import Line, between
from ludolog.duplicate.solver.kernels.nodes import (
    CAPITAL_A,
    ENDS_WORD,
    LOWER_CASE,
    SYMBOL_MASK,
    below,
)
from ludolog.duplicate.solver.kernels.racks import MOST_TILES, tile_for
from ludolog.duplicate.solver.kernels.state import (
    BLANKS_SHIFT,
    DOWN_SHIFT,
    LAID,
    RANK,
    ROW_SHIFT,
    SCORE_SHIFT,
    UNLAID_SHIFT,
    Search,
)

_BYTE: Final = 8


@inner
def score_words(search: Search, line: Line, start: int, end: int, first: int, last: int) -> None:
    empty = between(start, end) & ~line.filled
    count = count_ones(empty)
    # One tile that also makes a word across is named across.
    if count == 0 or (count == 1 and line.number >= SIZE and empty & line.crossed):
        return
    fixed = _weigh(search, line, start, end) + search.rack.bonus[count]
    rank = (MOST_TILES - count) << UNLAID_SHIFT | _place(line, start)
    notes = search.notes
    for way in range(first, last):
        if not search.fronts[way, NODE] & ENDS_WORD:
            continue
        hand, score, laid = search.fronts[way, HAND], fixed, 0
        for tile in range(count):
            letter = notes.letter[tile] = hand >> notes.shift[tile] & SYMBOL_MASK
            notes.points[tile] = search.rack.value[letter] * notes.weight[tile]
            score += notes.points[tile]
            laid = laid << _BYTE | (CAPITAL_A + letter)
        if score >= notes.floor:
            _keep_with_blanks(search, count, rank - (score << SCORE_SHIFT), laid)


@inline
def _place(line: Line, start: int) -> int:
    number: int = line.number
    if number < SIZE:
        return number << ROW_SHIFT | start
    return 1 << DOWN_SHIFT | start << ROW_SHIFT | (number - SIZE)


@inline
def _weigh(search: Search, line: Line, start: int, end: int) -> int:
    """Notes each new tile's weight, and returns what the tiles on the board score."""
    factor, main, crossings, tile = 1, 0, 0, 0
    for square in range(start, end + 1):
        if line.filled >> square & 1:
            main += line.points[square]
        else:
            factor *= line.word_factor[square]
            crossings += line.points[square] * line.cross_factor[square]
    empty = between(start, end) & ~line.filled
    while empty:
        square = lowest_one(empty)
        search.notes.weight[tile] = line.letter_factor[square] * (
            factor + line.cross_factor[square]
        )
        search.notes.shift[tile] = shift_of(line, square)
        empty, tile = empty & (empty - 1), tile + 1
    return main * factor + crossings


@inline
def _keep_with_blanks(search: Search, count: int, rank: int, laid: int) -> None:
    """The move is given as if it had no blank."""
    blanks = count_ones(search.rack.blanks)
    needed, firsts, seconds = _blanks_needed(search, count) if blanks else (0, 0, 0)
    if needed == 0:
        _keep(search, rank, laid)
    untried = firsts
    while untried:
        first = lowest_one(untried)
        untried &= untried - 1
        one_rank, one_laid = _blanked(search, count, rank, laid, first)
        if needed <= 1:
            _keep(search, one_rank, one_laid)
        # A pair that could be made either way round is made once.
        tried = firsts ^ untried if seconds >> first & 1 else 0
        partners = seconds & ~tried if blanks == 2 else 0
        while partners:
            two_rank, two_laid = _blanked(search, count, one_rank, one_laid, lowest_one(partners))
            _keep(search, two_rank, two_laid)
            partners &= partners - 1


@inline
def _blanks_needed(search: Search, count: int) -> tuple[int, int, int]:
    """How many, and the sets of the word's new tiles that can be a first and a second blank."""
    letters, left = search.notes.letter, search.rack.tiles
    needed, firsts, seconds = 0, below(count), below(count)
    for tile in range(count):
        taken = tile_for(search.rack, left, letters[tile])
        left ^= taken
        if taken & search.rack.blanks:
            needed, firsts, seconds = needed + 1, 0, firsts
            for other in range(count):
                firsts |= (letters[other] == letters[tile]) << other
    return needed, firsts, seconds


@inline
def _blanked(search: Search, count: int, rank: int, laid: int, tile: int) -> tuple[int, int]:
    rank += (search.notes.points[tile] << SCORE_SHIFT) + (1 << BLANKS_SHIFT)
    return rank, laid | LOWER_CASE << (count - 1 - tile) * _BYTE


@inline
def score_of(rank: int) -> int:
    return -(rank >> SCORE_SHIFT)


@inline
def _keep(search: Search, rank: int, laid: int) -> None:
    notes = search.notes
    if notes.moves == len(search.moves):
        notes.cramped = True
    elif score_of(rank) >= notes.floor:
        search.moves[notes.moves, RANK], search.moves[notes.moves, LAID] = rank, laid
        notes.moves += 1
