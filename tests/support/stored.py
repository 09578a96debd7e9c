"""Games and rulings put straight into the store, for tests of those who follow the results."""

from ludolog.log.aggregate import Sealed
from ludolog.log.record import decode
from ludolog.store import rulings
from ludolog.store.events import EventStore


async def store_games(bus, kind, played):
    """Each has a `game` and its `records`."""
    store = EventStore(bus, kind)
    await store.open()
    for each in played:
        last = 0
        for data in each.records:
            record = Sealed(data, has_summary=decode(data).summary is not None)
            last = await store.append(each.game.id, record, last)


async def store_junk(bus, kind):
    """Something that claims to be a result."""
    store = EventStore(bus, kind)
    await store.open()
    await store.append(f"{kind}-{'z' * 16}", Sealed(b"junk", has_summary=True), 0)


async def void(bus, kind, game):
    await rulings.void(EventStore(bus, kind), game)
