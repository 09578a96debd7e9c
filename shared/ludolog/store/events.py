"""The logs of one kind of game: its journals, its results and its archive."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Final

from ludolog.contracts.ids import GameId, partition_of
from ludolog.contracts.refusal import Refusal, no_such_game
from ludolog.runtime.bus import Bus
from ludolog.runtime.storage import ever_opened
from ludolog.store.archive import Archive
from ludolog.store.entries import Tail, Tails
from ludolog.store.journal import Journal
from ludolog.store.outbox import Outbox
from ludolog.store.recovery import recover
from ludolog.store.results import RESULTS, ResultStream
from ludolog.store.stream import Address, Stream

JOURNAL_STREAMS: Final = 3
_MOST_READERS: Final = 16
_LONGEST_WAIT: Final = 4
"""How many commits, one after the other, a journal may have to wait for."""


class EventStore:
    """Anyone may read it. Only a partition's owner writes, through the journal that it takes."""

    def __init__(
        self, bus: Bus, kind: str, stream: Callable[[Bus, Address], Stream] = Stream
    ) -> None:
        self.kind = kind
        self._bus = bus
        self.results = ResultStream(bus, kind, stream)
        self.archive = Archive(stream(bus, Address(f"ludolog_archive_{kind}", f"archive.{kind}")))
        self.journal_streams = [
            stream(bus, Address(f"ludolog_journal_{kind}_{n}", f"journal.{kind}.{n}", trimmed=True))
            for n in range(JOURNAL_STREAMS)
        ]
        self._readers = asyncio.Semaphore(_MOST_READERS)
        self._turns: dict[Stream, asyncio.Semaphore] = defaultdict(
            lambda: asyncio.Semaphore(2 + bus.partitions // JOURNAL_STREAMS // _LONGEST_WAIT)
        )

    @property
    def streams(self) -> list[Stream]:
        return [*self.journal_streams, self.archive.stream, self.results.stream]

    async def open(self) -> None:
        await asyncio.gather(*(stream.open() for stream in self.streams))

    def journal_stream(self, partition: int) -> Stream:
        return self.journal_streams[partition % JOURNAL_STREAMS]

    def partition_of(self, game: GameId) -> int:
        return partition_of(game, self._bus.partitions)

    async def take_over(self, partition: int) -> Journal:
        """Raises Conflict."""
        stream, outbox = self.journal_stream(partition), Outbox(self.results.stream, partition)
        journal = Journal(stream, partition, outbox, self._turns[stream])
        async with self._readers:
            await journal.take_over()
        return journal

    async def tails(self, partition: int) -> Tails:
        """The durable part of a journal. Read the archive afterwards, and nothing falls between."""
        async with self._readers:
            recovered = await recover(self.journal_stream(partition), partition)
        for sequence, last in recovered.entries[-1:]:
            if not await Outbox(self.results.stream, partition).has_posted(sequence, last.records):
                recovered.entries.pop()
        return recovered.tails()

    async def records(self, game: GameId, most: int | None = None) -> list[bytes]:
        """A game's records as of now, or the first so many, without any that were lost."""
        log = await self.archive.read(game)
        if not (log.ended or (most and log.end >= most)):
            tail = await self._tail(game)
            log = await self.archive.read(game)
            log = log.then(tail.segment()) if tail else log
        return list(filter(None, log.records[:most]))

    async def has_ended(self, game: GameId) -> bool:
        if await self.archive.has_ended(game):
            return True
        return await self.ended(game, await self._tail(game))

    async def check_has_result(self, game: GameId) -> None:
        if not await self.has_ended(game):
            cause = f"{game} is still running, so it has no result to void."
            raise Refusal("wrong_state", cause, reason="still_running")

    async def ended(self, game: GameId, tail: Tail | None) -> bool:
        """Given what the game's journal has of it."""
        if (ended := tail.ended if tail else await self.archive.has_ended(game)) is None:
            raise no_such_game()
        return ended

    async def _tail(self, game: GameId) -> Tail | None:
        return (await self.tails(self.partition_of(game))).get(game)


async def stored_kinds(bus: Bus, installed: Iterable[str] = ()) -> list[str]:
    """These, and then every other kind of game that has ever been installed here."""
    return list(dict.fromkeys([*installed, *await ever_opened(bus, RESULTS)]))
