"""Putting a backup into an empty JetStream, under a ledger that says so."""

import asyncio
from collections.abc import Iterable
from typing import Final

from ludolog.audit.ledger_store import write_ledger
from ludolog.audit.notes import Checkpoint
from ludolog.cli.operating.backups import file
from ludolog.contracts.ids import GameId, kind_of
from ludolog.contracts.leaves import Leaf, Restoration, Ruling, parse_leaf
from ludolog.log.aggregate import Sealed
from ludolog.runtime.bus import Bus
from ludolog.runtime.clock import now_ms
from ludolog.runtime.fatal import Fatal
from ludolog.runtime.storage import Bucket, all_streams, patiently
from ludolog.store.events import EventStore
from ludolog.store.rulings import RULINGS, as_record
from ludolog.store.unfinished import Unfinished

_APPENDS_AT_ONCE: Final = 200


async def refill(
    bus: Bus, checkpoint: Checkpoint, kinds: Iterable[str], items: Iterable[file.Item]
) -> list[GameId]:
    """Return the games that go on unranked. The ledger comes last, as the seal on the rest."""
    if await patiently(bus, lambda: _is_in_use(bus)):
        raise Fatal("This NATS server holds Ludolog's streams already. Restore into an empty one.")
    stores, unfinished = [EventStore(bus, kind) for kind in kinds], Unfinished(bus)
    buckets: dict[str, Bucket] = {}
    for store in stores:
        await store.open()
    await unfinished.open()
    logs = {store.kind: _Log(store) for store in stores}
    leaves: list[str] = []
    for item in items:
        if isinstance(item, file.Leaves):
            leaves += item.leaves
        elif isinstance(item, file.Logged):
            await logs[item.kind].add(GameId(item.log), Sealed(item.data, item.has_summary))
        elif isinstance(item, file.Value):
            if item.bucket not in buckets:
                await buckets.setdefault(item.bucket, Bucket(bus, item.bucket)).open()
            await buckets[item.bucket].put(item.key, item.data)

    now, running = now_ms(), _running(leaves)
    for game in running:
        await unfinished.add(game)
        await logs[kind_of(game)].add(RULINGS, as_record(Ruling("unranked", game, now)))
    for log in logs.values():
        await log.flush()
    cited = Restoration(checkpoint.origin, now, checkpoint.size, checkpoint.root)
    await write_ledger(bus, [*leaves, str(cited)], cursors={})
    return running


async def _is_in_use(bus: Bus) -> bool:
    return any("ludolog_" in str(each.config.name) for each in await all_streams(bus))


class _Log:
    """Appends in the order given, many at a time, since leaderboards depend on that order."""

    def __init__(self, store: EventStore) -> None:
        self._store = store
        self._length = 0
        self._tails: dict[GameId, int] = {}
        self._batch: dict[GameId, tuple[Sealed, int]] = {}

    async def add(self, game: GameId, record: Sealed) -> None:
        # A cluster refuses a fenced append while another to its subject is under way.
        if game in self._batch or len(self._batch) == _APPENDS_AT_ONCE:
            await self.flush()
        self._length += 1
        self._batch[game] = record, self._tails.get(game, 0)
        self._tails[game] = self._length

    async def flush(self) -> None:
        batch, self._batch = self._batch, {}
        appends = (self._store.append(game, *fenced) for game, fenced in batch.items())
        if await asyncio.gather(*appends) != [self._tails[game] for game in batch]:
            raise Fatal("NATS stored records out of order. Empty it, and restore again.")


def _running(leaves: Iterable[str]) -> list[GameId]:
    """An ongoing log never ends, and has neither a seed that matters nor a result."""
    games: dict[GameId, bool] = {}
    for leaf in map(parse_leaf, leaves):
        if isinstance(leaf, Leaf):
            games[leaf.game] = leaf.records is None
    return [game for game, only_opened in games.items() if only_opened]
