"""Filling the store of one kind before any worker runs, for an upgrade or a restore.

The same input gives the same messages, and each is fenced. So an import that was cut off is simply
begun again, and two at once do no harm.
"""

import asyncio
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from typing import Final

import msgspec

from ludolog.contracts.ids import GameId
from ludolog.contracts.leaves import Ruling
from ludolog.contracts.packing import UNPACK_ERRORS
from ludolog.log.result import Result, result_of
from ludolog.log.segment import LOST, Segment
from ludolog.runtime.clock import now_ms
from ludolog.sdk.errors import BadRecord
from ludolog.store.entries import Entry, Listed
from ludolog.store.events import EventStore
from ludolog.store.results import posting, ruling_key
from ludolog.store.stream import Conflict

_AT_ONCE: Final = 200
_MOST_HELD_BYTES: Final = 64 * 2**20


class _Numbered(msgspec.Struct):
    number: int


_skim: Final = msgspec.msgpack.Decoder(_Numbered).decode


class Importer:
    def __init__(self, store: EventStore) -> None:
        self._store = store
        self.results = 0
        """How many there have been, which is the sequence of the last."""
        self._postings: list[tuple[object, bytes]] = []
        self._segments: dict[GameId, Segment] = {}
        self._running: dict[GameId, Segment] = {}
        """The records of games whose end has not come, as far as they are not packed."""
        self._held_bytes = 0
        self.counts: dict[GameId, int] = {}
        """How many records each game has whose end has not come."""

    async def add_record(self, game: GameId, data: bytes, has_summary: bool) -> None:
        """Records come in the order in which they were written."""
        number, result = self.counts.get(game, 0), None
        with suppress(*UNPACK_ERRORS, BadRecord):
            number = max(number, _skim(data).number)
            result = result_of(data) if has_summary else None
        held = self._running.setdefault(game, Segment(self.counts.get(game, 0), []))
        held.records.extend([*[LOST] * (number - held.end), data])
        self.counts[game] = held.end
        self._held_bytes += len(data)
        if result:
            await self.add_result(result)
        if result and result.summary.ended:
            self._held_bytes -= held.size
            await self.add_segment(game, self._running.pop(game)._replace(ended=True))
        elif self._held_bytes > _MOST_HELD_BYTES:
            await self._let_go()

    async def _let_go(self) -> None:
        running, self._running, self._held_bytes = self._running, {}, 0
        for game, segment in running.items():
            await self.add_segment(game, segment)

    async def add_result(self, item: Result | Ruling) -> None:
        key = ruling_key(item) if isinstance(item, Ruling) else "imported"
        self._postings.append((key, posting(item)))
        self.results += 1
        if len(self._postings) == _AT_ONCE:
            await self._flush_results()

    async def _flush_results(self) -> None:
        postings, self._postings = self._postings, []
        await self._store.results.stream.fill(self.results - len(postings) + 1, postings)

    async def add_segment(self, game: GameId, segment: Segment) -> None:
        if game in self._segments or len(self._segments) == _AT_ONCE:
            await self._flush_segments()
        self._segments[game] = segment
        if segment.ended:
            self.counts.pop(game, None)
        else:
            self.counts[game] = max(segment.end, self.counts.get(game, 0))

    async def _flush_segments(self) -> None:
        segments, self._segments = self._segments, {}
        await asyncio.gather(*(self._store.archive.add(*each) for each in segments.items()))

    async def finish(self, needing_an_owner: Iterable[GameId]) -> None:
        await self._let_go()
        await self._flush_results()
        await self._flush_segments()
        rosters: defaultdict[int, list[Listed]] = defaultdict(list)
        for game in needing_an_owner:
            if count := self.counts.get(game):
                rosters[self._store.partition_of(game)].append(Listed(game, count, count))
        for partition, roster in rosters.items():
            entry = Entry(1, "import", 0, 1, now_ms(), [], roster)
            with suppress(Conflict):
                await self._store.journal_stream(partition).append(partition, entry.encode(), 0)
