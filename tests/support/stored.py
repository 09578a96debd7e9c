"""Games and rulings put straight into the store, for tests of those who follow the results."""

from ludolog.contracts.leaves import Ruling
from ludolog.runtime.clock import now_ms
from ludolog.store.events import EventStore
from ludolog.store.importer import Importer


async def store_games(bus, kind, played):
    """Each has a `game` and its `records`. Nobody else may write results meanwhile."""
    await (store := EventStore(bus, kind)).open()
    importer = Importer(store)
    importer.results = await store.results.last_sequence()
    for each in played:
        for data in each.records:
            await importer.add_record(each.game.id, data, has_summary=True)
        await importer.finish([])


async def store_junk(bus, kind):
    """Something that claims to be a result."""
    await (store := EventStore(bus, kind)).open()
    await store.results.stream.append("junk", b"junk", 0)


async def void(bus, kind, game):
    await EventStore(bus, kind).results.rule(Ruling("voided", game, now_ms()))
