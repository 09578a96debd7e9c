"""Putting a backup into an empty JetStream, under a ledger that says so."""

from collections.abc import Callable, Iterable, Iterator
from itertools import takewhile

from ludolog.audit.ledger_store import write_ledger
from ludolog.audit.notes import Checkpoint
from ludolog.cli.operating.backups import file
from ludolog.contracts.ids import GameId, kind_of
from ludolog.contracts.leaves import Leaf, Restoration, Ruling, parse_leaf
from ludolog.runtime import layout
from ludolog.runtime.bus import Bus
from ludolog.runtime.clock import now_ms
from ludolog.runtime.fatal import Fatal
from ludolog.runtime.storage import Bucket, all_streams, patiently
from ludolog.store.events import EventStore
from ludolog.store.importer import Importer
from ludolog.store.upgrade import add_format_1

Items = Callable[[], Iterator[file.Item]]
"""From the start of the backup, each time."""


async def refill(
    bus: Bus, partitions: int | None, checkpoint: Checkpoint, kinds: Iterable[str], items: Items
) -> list[GameId]:
    """Return the games that go on unranked. The ledger comes last, as the seal on the rest."""
    if await patiently(bus, lambda: _is_in_use(bus)):
        raise Fatal("This NATS server holds Ludolog's streams already. Restore into an empty one.")
    await layout.settle(bus, partitions)
    importers: dict[str, Importer] = {}
    for kind in kinds:
        await (store := EventStore(bus, kind)).open()
        importers[kind] = Importer(store)
    buckets: dict[str, Bucket] = {}
    for item in items():
        if isinstance(item, file.Reported):
            await importers[item.kind].add_result(item.content)
        elif isinstance(item, file.Packed):
            await importers[kind_of(item.game)].add_segment(item.game, item.segment)
        elif isinstance(item, file.Logged):
            await add_format_1(importers[item.kind], GameId(item.log), item.data, item.has_summary)
        elif isinstance(item, file.Value):
            if item.bucket not in buckets:
                await buckets.setdefault(item.bucket, Bucket(bus, item.bucket)).open()
            await buckets[item.bucket].put(item.key, item.data)

    now, running = now_ms(), _running(_leaves(items))
    cursors = {kind: importer.results for kind, importer in importers.items()}
    for game in running:
        await importers[kind_of(game)].add_result(Ruling("unranked", game, now))
    for importer in importers.values():
        await importer.finish(running)
    cited = Restoration(checkpoint.origin, now, checkpoint.size, checkpoint.root)
    await write_ledger(bus, _leaves(items, str(cited)), cursors)
    return running


async def _is_in_use(bus: Bus) -> bool:
    return any("ludolog_" in str(each.config.name) for each in await all_streams(bus))


def _leaves(items: Items, *more: str) -> Iterator[str]:
    """A leaf whose record was lost before the backup stays, so that `verify` names its game."""
    for item in takewhile(lambda item: isinstance(item, file.Leaves), items()):
        assert isinstance(item, file.Leaves)
        yield from item.leaves
    yield from more


def _running(leaves: Iterable[str]) -> list[GameId]:
    """An ongoing log never ends, and has neither a seed that matters nor a result."""
    games: dict[GameId, None] = {}
    for leaf in map(parse_leaf, leaves):
        if isinstance(leaf, Leaf) and leaf.records is None:
            games[leaf.game] = None
        elif isinstance(leaf, Leaf):
            games.pop(leaf.game, None)
    return list(games)
