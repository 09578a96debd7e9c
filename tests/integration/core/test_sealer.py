"""Sealers with no lease between them: the fence alone must keep the ledger whole."""

import asyncio
import random
from collections import Counter

import pytest

from ludolog.audit import sealer as sealing
from ludolog.audit.sealer import Sealer
from ludolog.log.aggregate import Sealed
from ludolog.log.record import decode
from ludolog.runtime.tasks import cancel
from ludolog.store.events import EventStore
from tests.support.runs import dice_run
from tests.support.waiting import eventually


@pytest.fixture
def sealer(nats, connect, stack):
    async def start(url=nats.url):
        started = Sealer(await connect(url), ["dice"])
        await started.open(lambda: None)
        started.task = asyncio.create_task(started.run())
        stack.push_async_callback(cancel, started.task)
        return started

    return start


async def play(bus, seeds):
    store = EventStore(bus, "dice")
    await store.open()
    for run in map(dice_run, seeds):
        last = 0
        for data in run.records:
            record = Sealed(data, has_summary=decode(data).summary is not None)
            last = await store.append(run.game.id, record, last)


def assert_each_sealed_once(ledger, games):
    counts = Counter(tuple(leaf.split()[:2]) for leaf in ledger.leaves)
    assert (len(counts), set(counts.values())) == (2 * games, {1})


async def caught_up(sealer):
    async def attempt():
        try:
            return await sealer.caught_up()
        except TimeoutError:
            return None

    return await eventually(attempt)


async def test_rival_sealers_never_fork_skip_or_repeat(sealer, bus):
    rivals, signed = await asyncio.gather(sealer(), sealer(), sealer()), set()
    for batch in range(5):
        await play(bus, range(6 * batch, 6 * batch + 6))
        for ledger in [await caught_up(rival) for rival in rivals]:
            signed.add((ledger.origin, len(ledger.tree), ledger.tree.root(len(ledger.tree))))
    ledger = await caught_up(await sealer())
    assert_each_sealed_once(ledger, games=30)
    assert signed == {(ledger.origin, size, ledger.tree.root(size)) for size in range(12, 61, 12)}


async def test_a_sealer_that_is_stopped_at_any_moment_is_followed_exactly(sealer, bus, monkeypatch):
    monkeypatch.setattr(sealing, "LONGEST_ENTRY", 3)
    playing, chance = asyncio.create_task(play(bus, range(40))), random.Random(1)
    for _ in range(12):
        doomed = await sealer()
        await asyncio.sleep(chance.uniform(0, 0.03))
        await cancel(doomed.task)
    await playing
    assert_each_sealed_once(await caught_up(await sealer()), games=40)


async def test_nothing_is_in_the_tree_before_its_append_is_acknowledged(sealer, bus, line):
    distant, swallowed = await sealer(line.url), []
    ledger = await caught_up(distant)

    def lose_appends(data):
        if b"log.ledger.all" not in data:
            return data
        swallowed.append(data)
        return b""

    line.upward = lose_appends
    await play(bus, [1])
    await eventually(lambda: swallowed)
    assert ledger.leaves == []
    line.upward = lambda data: data
    assert_each_sealed_once(await caught_up(distant), games=1)
