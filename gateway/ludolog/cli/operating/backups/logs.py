"""The logs of one kind as they stood at one result, read while play goes on.

The results up to there are those in the checkpoint's ledger. Each game is taken up to, and not
including, its first record whose result comes later, so that logs, results and ledger agree.
"""

from collections.abc import AsyncIterator, Iterator
from contextlib import aclosing, suppress

from ludolog.cli.operating.backups.file import Packed, Reported
from ludolog.contracts.ids import GameId
from ludolog.contracts.packing import pack
from ludolog.log.result import Result
from ludolog.log.segment import Pack, Segment, read_pack
from ludolog.sdk.errors import BadRecord
from ludolog.store.entries import Tails
from ludolog.store.events import EventStore
from ludolog.store.results import posted


async def logs_up_to(
    store: EventStore, partitions: int, cursor: int
) -> AsyncIterator[Reported | Packed]:
    # In this order: a record leaves a journal only for the archive, and only after its result.
    tails, archive = Tails(), store.archive.stream
    for partition in range(partitions):
        tails |= await store.tails(partition)
    last_pack = await archive.last_readable((await archive.state()).last_seq)
    ends: dict[GameId, int] = {}
    async with aclosing(store.results.stream.read_to_now()) as pages:
        async for page in pages:
            for stored in page:
                if stored.sequence <= cursor:
                    yield Reported(kind=store.kind, data=stored.data)
                elif isinstance(later := posted(stored).item, Result):
                    ends.setdefault(later.game, later.number)
    async with aclosing(archive.read(until=last_pack)) as pages:
        async for page in pages:
            for stored in page:
                if (game := GameId(stored.subject.rpartition(".")[2])) not in ends:
                    yield Packed(game=game, data=stored.data)
                    continue
                with suppress(BadRecord):
                    for each in _packed(game, read_pack(stored.data).unpack().until(ends[game])):
                        yield each
    for game, tail in tails.items():
        for each in _packed(game, tail.segment().until(ends.get(game, tail.count))):
            yield each


def _packed(game: GameId, segment: Segment) -> Iterator[Packed]:
    while segment.records:
        yield Packed(game=game, data=pack(Pack.of(part := segment.as_much_as_fits())))
        segment = segment.since(part.end)
