"""The ledger as it is cached: its leaves, its tree, and the leaves of each game and player."""

from collections.abc import Container, Iterable, Mapping
from typing import Final

import msgspec

from ludolog.audit.entries import Entry
from ludolog.audit.merkle import Tree
from ludolog.audit.notes import Checkpoint
from ludolog.contracts.audit import Endings, KeyProofs, Leaves, Proofs, ProvenLeaf
from ludolog.contracts.ids import GameId, PlayerId
from ludolog.contracts.leaves import KEY_WORDS, KeyLeaf
from ludolog.projections.tables import Damaged, Database, Table, sortable

SHAPE: Final = "ledger-3"
"""Change it whenever the tables change."""

_RULINGS: Final = ("voided", "unranked")


class Extent(msgspec.Struct, array_like=True):
    """How much of the stored ledger is here."""

    sequence: int = 0
    last_entry: bytes = b""
    """A hash of the message at that sequence."""
    origin: str = ""
    size: int = 0
    cursors: dict[str, int] = {}
    restorations: list[int] = []


class _Line(msgspec.Struct, array_like=True, gc=False):
    text: str
    is_logged: bool = False
    """Whether a game's own log gave it. Those of one game are linked by their indices."""
    previous: int | None = None
    next: int | None = None


class _Places(msgspec.Struct, array_like=True, gc=False):
    """Of one game's leaves."""

    first: int | None = None
    last: int | None = None
    rulings: list[int] = []


class Ledger:
    def __init__(self, database: Database) -> None:
        self._extents = Table(database, "extent", Extent)
        self._lines = Table(database, "leaves", _Line)
        self._games = Table(database, "games", _Places)
        self._inner = Table(database, "inner_leaves", bool)
        """Those between a game's first and its last, of which an ongoing log has thousands."""
        self._keys = Table(database, "keys", list[int])
        """The indices of each player's."""
        self.extent = self._extents.get("") or Extent()
        self.tree = Tree(Table(database, "tiles", bytes), self.extent.size)

    def add(self, entry: Entry, sequence: int, digest: bytes) -> None:
        """Raises ValueError if it does not follow."""
        extent = self.extent
        if (entry.origin, entry.start) != (extent.origin or entry.origin, extent.size):
            raise ValueError(f"an entry does not follow leaf {extent.size}")
        for index, text in enumerate(entry.leaves, entry.start):
            self._lines[sortable(index)] = self._placed(index, text)
            self.tree.append(text.encode())
        extent.sequence, extent.last_entry = sequence, digest
        extent.origin, extent.size = entry.origin, len(self.tree)
        extent.cursors |= entry.cursors
        self._extents[""] = extent

    def _placed(self, index: int, text: str) -> _Line:
        word, game, _ = text.split(" ", 2)
        if word == "restored":
            self.extent.restorations.append(index)
            return _Line(text)
        if word in KEY_WORDS:
            self._keys[game] = [*(self._keys.get(game) or ()), index]
            return _Line(text)
        places = self._games.get(game) or _Places()
        line = _Line(text) if word in _RULINGS else _Line(text, True, places.last)
        if not line.is_logged:
            places.rulings.append(index)
        elif places.last is None:
            places.first = places.last = index
        else:
            before = self._lines[key := sortable(places.last)]
            before.next = places.last = index
            self._lines[key] = before
            if before.previous is not None:
                self._inner[before.text] = True
        self._games[game] = places
        return line

    def _line(self, index: int) -> _Line:
        return self._lines[sortable(index)]

    def has(self, leaf: str) -> bool:
        """Of a game's leaf, or a ruling."""
        if (places := self._games.get(leaf.split(" ", 2)[1])) is None:
            return False
        indices = (at for at in (places.first, places.last, *places.rulings) if at is not None)
        return any(self._line(each).text == leaf for each in indices) or bool(self._inner.get(leaf))

    def checkpoint(self) -> Checkpoint:
        return Checkpoint(self.extent.origin, self.extent.size, self.tree.root(self.extent.size))

    def page(self, start: int, most: int, size: int) -> Leaves:
        """Of a ledger of this size."""
        stop = min(size, start + most)
        lines = [line for _, line in self._lines.between(sortable(start), sortable(stop))]
        if len(lines) != stop - start:
            raise Damaged("a leaf is missing")
        last = [
            index
            for index, line in enumerate(lines, start)
            if line.is_logged and (line.next is None or line.next >= size)
        ]
        return Leaves(leaves=[line.text for line in lines], last=last)

    def prove(self, game: GameId, size: int) -> Proofs:
        """A game's first leaf and its last, and the rulings on it, in a ledger of this size."""
        places = self._games.get(game) or _Places()
        last = places.last
        while last is not None and last >= size:
            last = self._line(last).previous
        ends = sorted({index for index in (places.first, last) if index is not None})
        return Proofs(leaves=self._proven(ends, size), rulings=self._proven(places.rulings, size))

    def keys_of(self, player: PlayerId) -> dict[int, KeyLeaf]:
        """By their indices."""
        return {at: KeyLeaf.parse(self._line(at).text) for at in self._keys.get(player) or ()}

    def prove_keys(self, keys: Mapping[PlayerId, Container[bytes]], size: int) -> KeyProofs:
        leaves = (each for player in keys for each in self.keys_of(player).items())
        indices = [at for at, leaf in leaves if leaf.key in keys[leaf.player]]
        return KeyProofs(leaves=self._proven(sorted(indices), size))

    def endings(self, games: Iterable[GameId]) -> Endings:
        places = ((game, self._games.get(game)) for game in games)
        return Endings(last={game: it.last for game, it in places if it and it.last is not None})

    def restorations(self) -> list[ProvenLeaf]:
        return self._proven(self.extent.restorations, self.extent.size)

    def _proven(self, indices: Iterable[int], size: int) -> list[ProvenLeaf]:
        return [
            ProvenLeaf(index=at, leaf=self._line(at).text, proof=self.tree.inclusion(at, size))
            for at in indices
            if at < size
        ]
