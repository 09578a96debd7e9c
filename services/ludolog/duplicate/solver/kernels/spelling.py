"""The words that some tiles can spell. A pass over the word list takes the same time for any."""

from ludolog.compiled.arrays import Bytes, Int64s
from ludolog.compiled.jit import inline, kernel
from ludolog.duplicate.solver.kernels.nodes import LINE_FEED, LOWER_CASE


@kernel
def spell_words(text: Bytes, held: Int64s, blanks: int, spelt: Bytes) -> int:
    """Copies those words, blanks in lower case, and returns their size. `held` is by ASCII code."""
    size, start, lacking = 0, 0, 0
    for at in range(len(text)):
        character = text[at]
        if character != LINE_FEED:
            held[character] -= 1
            is_blank = held[character] < 0
            spelt[size + at - start] = character + LOWER_CASE * is_blank
            lacking += is_blank
            continue
        _put_back(held, text[start:at])
        if lacking <= blanks:
            size += at - start + 1
            spelt[size - 1] = LINE_FEED
        start, lacking = at + 1, 0
    return size


@inline
def _put_back(held: Int64s, word: Bytes) -> None:
    for at in range(len(word)):
        held[word[at]] += 1
