"""The ledger in memory, and the entries in which it is stored."""

import bisect
from collections import defaultdict
from typing import Annotated, Literal

from pydantic import Strict

from ludolog.audit.merkle import Tree
from ludolog.contracts.audit import Leaf, ProvenLeaf
from ludolog.contracts.ids import GameId, kind_of
from ludolog.contracts.message import Message

Sourced = Annotated[tuple[int, str], Strict(False)]
"""A leaf, after the stream sequence of the record that it came from."""


class Entry(Message):
    format: Literal[1] = 1
    origin: str
    start: int
    """How many leaves came before."""
    leaves: list[Sourced]


class Ledger:
    def __init__(self, origin: str) -> None:
        self.origin = origin
        self.tree = Tree()
        self.leaves: list[str] = []
        self.cursors: dict[str, int] = {}
        """For each kind of game, the sequence of the last record that gave a leaf."""
        self._indices: defaultdict[GameId, list[int]] = defaultdict(list)

    def add(self, entry: Entry) -> None:
        if (entry.origin, entry.start) != (self.origin, len(self.leaves)):
            raise ValueError(f"an entry does not follow leaf {len(self.leaves)}")
        for sequence, text in entry.leaves:
            game = Leaf.parse(text).game
            self.cursors[kind_of(game)] = sequence
            self._indices[game].append(len(self.leaves))
            self.leaves.append(text)
            self.tree.append(text.encode())

    def prove(self, game: GameId, size: int) -> list[ProvenLeaf]:
        """A game's first leaf and its last, in a ledger of this size."""
        return [
            ProvenLeaf(index=index, leaf=self.leaves[index], proof=self.tree.inclusion(index, size))
            for index in self._ends(game, size)
        ]

    def is_last(self, index: int, size: int) -> bool:
        return index == self._ends(GameId(self.leaves[index].split()[1]), size)[-1]

    def _ends(self, game: GameId, size: int) -> list[int]:
        indices = self._indices.get(game, [])
        count = bisect.bisect_left(indices, size)
        return [indices[0], indices[count - 1]] if count > 1 else indices[:count]
