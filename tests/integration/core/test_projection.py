import asyncio
import random

import msgpack
import pytest

from ludolog.contracts.boards import RankingQuery
from ludolog.leaderboard.service import Results
from ludolog.log.aggregate import Sealed
from ludolog.projections.projection import Projection
from ludolog.store.events import EventStore
from ludolog.tetris.rules import TETRIS_1
from tests.support.games import BOARDS
from tests.support.matches import Room
from tests.support.runs import NOON


@pytest.fixture
async def store(bus):
    opened = EventStore(bus, "tetris")
    await opened.open()
    return opened


@pytest.fixture
def project(bus, stack):
    async def start(name):
        projection = Projection(
            bus, name, ["tetris"], lambda: Results({"tetris": BOARDS["tetris"]})
        )
        await projection.open()
        projection.resumed_with = wins(projection)
        running = asyncio.create_task(projection.run())
        stack.push_async_callback(asyncio.wait, [running])
        stack.callback(running.cancel)
        await projection.catch_up(seconds=30)
        return projection

    return start


async def play(store, seeds):
    """Matches of three with random places. Under the first rules, every one of them has a win."""
    for seed in seeds:
        room = Room.started(players=3, seed=seed, rules=TETRIS_1)
        for seat, frame in enumerate(random.Random(seed).sample(range(9), 3)):
            room.top_out(seat, frame)
        room.seal()
        last = 0
        for data in room.records:
            last = await store.append(room.game.id, Sealed(data, has_summary=True), last)


def wins(projection):
    query = RankingQuery(board="tetris-versus")
    return projection.state.leaderboards.ranking(query, NOON).entries


async def test_live_resumed_and_rebuilt_boards_are_identical(store, project):
    live = await project("live")
    await play(store, range(20))
    await live.catch_up(seconds=30)
    await live.save()
    halfway = wins(live)
    await play(store, range(20, 40))
    await live.catch_up(seconds=30)
    resumed, rebuilt = await project("live"), await project("from nothing")
    assert (resumed.resumed_with, rebuilt.resumed_with) == (halfway, [])
    assert sum(entry.score for entry in wins(live)) == 40
    dumps = {msgpack.packb(each.state.dump()) for each in (live, resumed, rebuilt)}
    assert len(dumps) == 1


async def test_a_spoilt_snapshot_or_record_does_not_stop_the_boards(store, project, bus):
    await store.append("tetris-" + "z" * 16, Sealed(b"junk", has_summary=True), 0)
    await play(store, range(3))
    await (await project("boards")).save()
    await (await bus.jetstream.object_store("ludolog_snapshots")).put("boards", b"junk")
    assert sum(entry.score for entry in wins(await project("boards"))) == 3
