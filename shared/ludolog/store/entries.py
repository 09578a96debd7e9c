"""The entries of a partition's journal, and what they add up to. No I/O.

A journal holds the records that are not packed yet. Now and then an entry is a checkpoint: its
roster lists every game that the partition still answers for, and how much of it is packed. Every
entry carries the floor of the latest checkpoint, below which no entry is needed any more.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Final, Literal, NamedTuple

import msgspec
import zstandard

from ludolog.contracts.ids import GameId, PlayerId
from ludolog.contracts.packing import pack
from ludolog.log.segment import LOST, Segment, Snapshot

_compress: Final = zstandard.ZstdCompressor(level=1).compress
_decompress: Final = zstandard.ZstdDecompressor().decompress


class Logged(msgspec.Struct, array_like=True, gc=False):
    game: GameId
    number: int
    data: bytes
    has_summary: bool = False
    ends: bool = False
    snapshot: bytes | None = None


class Listed(msgspec.Struct, array_like=True):
    game: GameId
    packed: int
    """How many of its records are in the archive."""
    count: int
    ended: bool = False
    put_away: bool = False


class Handover(msgspec.Struct, array_like=True):
    """An owner's last word: all that it told anyone of these games is in the journal."""

    time: int
    """Until when it served them."""
    watching: dict[GameId, list[PlayerId]]
    """The seated players who were there."""


class Entry(msgspec.Struct, array_like=True):
    format: Literal[1]
    owner: str
    """No two owners' entries are alike, so each knows its own when an acknowledgement is lost."""
    previous: int
    floor: int
    time: int
    records: list[Logged]
    roster: list[Listed] | None = None
    handover: Handover | None = None

    def encode(self) -> bytes:
        return _compress(pack(self))


_read_entry: Final = msgspec.msgpack.Decoder(Entry).decode


def read_entry(data: bytes) -> Entry:
    return _read_entry(_decompress(data))


class Place(NamedTuple):
    sequence: int
    time: int


@dataclass(slots=True)
class Tail:
    """The end of one game's log."""

    packed: int
    count: int
    unpacked: list[tuple[Place, Logged]] = field(default_factory=list)
    ended: bool = False
    put_away: bool = False
    """Whether the game can do without an owner until someone asks for it."""
    snapshot: Snapshot | None = None
    packed_at: int | None = None

    @property
    def needs_an_owner(self) -> bool:
        return not (self.ended or self.put_away)

    def segment(self) -> Segment:
        records = [LOST] * (self.count - self.packed)
        for _, logged in self.unpacked:
            records[logged.number - self.packed] = logged.data
        return Segment(self.packed, records, self.ended, self.snapshot)

    def note_packed(self, count: int) -> None:
        self.packed = count
        self.unpacked = [each for each in self.unpacked if each[1].number >= count]


class Tails(dict[GameId, Tail]):
    def add(self, place: Place, records: Iterable[Logged]) -> None:
        for logged in records:
            if (tail := self.get(logged.game)) is None:
                tail = self[logged.game] = Tail(logged.number, logged.number)
            tail.unpacked.append((place, logged))
            tail.count, tail.ended, tail.put_away = logged.number + 1, logged.ends, False
            if logged.snapshot:
                tail.snapshot = Snapshot(logged.number, logged.snapshot)

    def follow(self, sequence: int, entry: Entry) -> None:
        self.add(Place(sequence, entry.time), entry.records)
        if entry.roster is None:
            return
        known = dict(self)
        self.clear()
        for listed in entry.roster:
            tail = self[listed.game] = known.get(listed.game) or Tail(0, 0)
            tail.count, tail.ended, tail.put_away = listed.count, listed.ended, listed.put_away
            tail.note_packed(listed.packed)

    def roster(self) -> list[Listed]:
        return [
            Listed(game, it.packed, it.count, it.ended, it.put_away) for game, it in self.items()
        ]

    def floor(self, last: int) -> int:
        """For a checkpoint that follows the entry at sequence `last`."""
        return min(
            (it.unpacked[0][0].sequence for it in self.values() if it.unpacked), default=last + 1
        )
