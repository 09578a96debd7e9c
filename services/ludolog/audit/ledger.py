"""The ledger in memory, and the entries in which it is stored."""

import bisect
from collections.abc import Iterable
from typing import Annotated, Any, Literal, Self

from pydantic import Strict

from ludolog.audit.merkle import Tree
from ludolog.audit.notes import Checkpoint
from ludolog.contracts.audit import Proofs, ProvenLeaf
from ludolog.contracts.ids import GameId, kind_of, random_id
from ludolog.contracts.leaves import Restoration, Ruling, parse_leaf
from ludolog.contracts.message import Message

Sourced = Annotated[tuple[int, str], Strict(False)]
"""A leaf, after the stream sequence of the record that it came from; a restoration has 0."""


class LeafBatch(Message):
    format: Literal[1] = 1
    origin: str
    start: int
    """How many leaves came before."""
    leaves: list[Sourced]


def new_origin() -> str:
    return f"ludolog/{random_id()}"


class Ledger:
    def __init__(self, origin: str) -> None:
        self.origin = origin
        self.tree = Tree()
        self.leaves: list[str] = []
        self.cursors: dict[str, int] = {}
        """For each kind of game, the sequence of the last record that gave a leaf."""
        self._indices: dict[GameId, list[int]] = {}
        self._rulings: dict[GameId, list[int]] = {}
        self._restorations: list[int] = []

    def add(self, entry: LeafBatch) -> None:
        if (entry.origin, entry.start) != (self.origin, len(self.leaves)):
            raise ValueError(f"an entry does not follow leaf {len(self.leaves)}")
        for sequence, text in entry.leaves:
            if isinstance(leaf := parse_leaf(text), Restoration):
                self._restorations.append(len(self.leaves))
            else:
                self.cursors[kind_of(leaf.game)] = sequence
                by_game = self._rulings if isinstance(leaf, Ruling) else self._indices
                by_game.setdefault(leaf.game, []).append(len(self.leaves))
            self.leaves.append(text)
            self.tree.append(text.encode())

    def checkpoint(self, size: int) -> Checkpoint:
        return Checkpoint(self.origin, size, self.tree.root(size))

    def prove(self, game: GameId, size: int) -> Proofs:
        """A game's first leaf and its last, and the rulings on it, in a ledger of this size."""
        rulings = self._proven(self._rulings.get(game, ()), size)
        return Proofs(leaves=self._proven(self._ends(game, size), size), rulings=rulings)

    def restorations(self, size: int) -> list[ProvenLeaf]:
        return self._proven(self._restorations, size)

    def _proven(self, indices: Iterable[int], size: int) -> list[ProvenLeaf]:
        return [
            ProvenLeaf(index=index, leaf=self.leaves[index], proof=self.tree.inclusion(index, size))
            for index in indices
            if index < size
        ]

    def is_last(self, index: int, size: int) -> bool:
        """Among the leaves that a game's own log gives."""
        return [index] == self._ends(GameId(self.leaves[index].split()[1]), size)[-1:]

    def _ends(self, game: GameId, size: int) -> list[int]:
        indices = self._indices.get(game, [])
        count = bisect.bisect_left(indices, size)
        return [indices[0], indices[count - 1]] if count > 1 else indices[:count]

    def dump(self) -> Any:
        found = self.cursors, self._indices, self._rulings, self._restorations
        return self.origin, self.leaves, self.tree.levels, found

    @classmethod
    def load(cls, dumped: Any) -> Self:
        origin, leaves, levels, found = dumped
        ledger = cls(origin)
        ledger.leaves, ledger.tree.levels = leaves, list(map(bytearray, levels))
        ledger.cursors, ledger._indices, ledger._rulings, ledger._restorations = found
        return ledger
