"""What the search knows of a lexicon: its word graph and its sieve."""

from typing import Final, NamedTuple, Self

import numpy as np

from ludolog.compiled.arrays import Bytes, Int64s
from ludolog.duplicate.board import SIZE
from ludolog.duplicate.solver.kernels.building import FULL, add_paths, open_nodes, spell_paths
from ludolog.duplicate.solver.kernels.nodes import CAPITAL_A, LETTERS, LINE_FEED, NOWHERE
from ludolog.duplicate.solver.kernels.sieve import add_to_sieve

_CAPITALS: Final = bytes(range(CAPITAL_A, CAPITAL_A + LETTERS))
_LEAST_ROOM: Final = 1 << 17
_WORDS_PER_CELL: Final = 4


class Graph(NamedTuple):
    nodes: Int64s
    sieve: Int64s

    @classmethod
    def of(cls, text: bytes) -> Self:
        """`text` has words in capitals, each followed by a line feed."""
        cells = _power_of_two_above(text.count(b"\n") // _WORDS_PER_CELL)
        return cls(np.array([NOWHERE], np.int64), np.zeros(cells, np.int64)).with_words(text)

    def with_words(self, text: bytes) -> Self:
        characters = _checked(text)
        room = max(_LEAST_ROOM, len(text) // 2)
        while (nodes := _grown(self.nodes, characters, room)) is None:
            room *= 4
        sieve = self.sieve.copy()
        add_to_sieve(sieve, characters[1:])
        return type(self)(nodes, sieve)


def _checked(text: bytes) -> Bytes:
    """With a line feed before it. The kernels trust what they are given."""
    characters = np.frombuffer(b"\n" + text, np.uint8)
    lengths = np.diff(np.flatnonzero(characters == LINE_FEED)) - 1
    is_plain = characters[-1] == LINE_FEED and not text.translate(None, _CAPITALS + b"\n")
    if not is_plain or ((lengths < 2) | (lengths > SIZE)).any():
        raise ValueError(f"A word has 2 to {SIZE} capitals, from A to Z.")
    return characters


def _grown(old: Int64s, characters: Bytes, room: int) -> Int64s | None:
    """None if that is too little room. Taking one letter's paths at a time saves memory."""
    nodes, size = np.empty(len(old) + room, np.int64), len(old)
    nodes[:size] = old
    register = np.zeros(_power_of_two_above(room), np.int64)
    for capital in _CAPITALS:
        if len(entries := np.flatnonzero(characters == capital)):
            paths = np.zeros((len(entries), 2), np.int64)
            spell_paths(characters, entries, paths)
            size = add_paths(nodes, size, register, paths[np.lexsort(paths.T[::-1])], open_nodes())
            if size == FULL:
                return None
    nodes.resize(size, refcheck=False)
    return nodes


def _power_of_two_above(number: int) -> int:
    return 1 << number.bit_length()
