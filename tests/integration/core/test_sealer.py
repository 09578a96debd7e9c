"""Sealers with no lease between them: the fence alone must keep the ledger whole."""

import asyncio
import random
import shutil
import time
from collections import Counter
from contextlib import AsyncExitStack
from functools import partial
from types import SimpleNamespace

import pytest

from ludolog.audit import sealer as sealing
from ludolog.audit.entries import LONGEST_ENTRY
from ludolog.audit.keyring import Keyring
from ludolog.audit.ledger import Ledger
from ludolog.audit.ledger_store import LedgerStore, write_ledger
from ludolog.audit.merkle import Frontier
from ludolog.audit.notes import Checkpoint
from ludolog.audit.sealer import Sealer, ledger_cache
from ludolog.audit.service import audit_service
from ludolog.contracts import audit
from ludolog.contracts.message import Empty
from ludolog.log.result import result_of
from ludolog.runtime.leases import Ownership
from ludolog.runtime.membership import LEASE_SECONDS
from ludolog.runtime.node import Node
from ludolog.runtime.outages import through_outages
from ludolog.runtime.settings import Settings
from ludolog.runtime.tasks import cancel
from ludolog.store.results import ResultStream
from tests.support.events import Event
from tests.support.nats import Nats
from tests.support.runs import dice_run
from tests.support.stored import store_games
from tests.support.waiting import eventually


@pytest.fixture
def sealer(nats, connect, stack, tmp_path):
    async def start(url=nats.url, kinds=("dice",)):
        running = await stack.enter_async_context(AsyncExitStack())
        cache = await running.enter_async_context(ledger_cache(tmp_path))
        started = Sealer(await connect(url), kinds, cache)
        await started.open(lambda: None)
        running.push_async_callback(cancel, asyncio.create_task(started.run()))
        started.stop = running.aclose
        return started

    return start


async def play(bus, seeds):
    await store_games(bus, "dice", map(dice_run, seeds))


def leaves_of(seeds):
    records = (data for seed in seeds for data in dice_run(seed).records)
    return [str(leaf) for it in filter(None, map(result_of, records)) for leaf in it.leaves]


def root_of(leaves):
    frontier = Frontier()
    for leaf in leaves:
        frontier.append(leaf.encode())
    return frontier.root


async def head_of(sealer):
    return await through_outages(sealer.head, 30)


async def sealed_by(sealer):
    checkpoint = (await head_of(sealer)).checkpoint
    size = checkpoint.size
    leaves = (await sealer.read(size, lambda ledger: ledger.page(0, size, size))).leaves
    assert checkpoint.root == root_of(leaves)
    return leaves


async def entries_in(bus):
    store = LedgerStore(bus)
    pages = store.entries(0, await store.last_sequence())
    return [each.entry() async for page in pages for each in page]


async def test_rival_sealers_never_fork_skip_or_repeat(sealer, bus):
    rivals, signed = [await sealer() for _ in range(3)], set()
    for batch in range(5):
        await play(bus, range(6 * batch, 6 * batch + 6))
        signed |= {(await head_of(rival)).checkpoint for rival in rivals}
    leaves = leaves_of(range(30))
    assert await sealed_by(await sealer()) == leaves
    origin = (await entries_in(bus))[0].origin
    assert signed == {Checkpoint(origin, n, root_of(leaves[:n])) for n in range(12, 61, 12)}


async def test_no_checkpoint_has_a_tournament_without_the_games_that_ended_before_it(
    sealer, bus, monkeypatch
):
    """Both end while a checkpoint is being made, and the game is slow to be heard of."""
    event, hearing, hear = Event([{"format": "single"}]), asyncio.Event(), Sealer._hear
    event.send("cancel")

    async def hear_dice_late(self, kind, page):
        if kind == "dice":
            await hearing.wait()
        await hear(self, kind, page)

    monkeypatch.setattr(Sealer, "_hear", hear_dice_late)
    started = await sealer(kinds=["dice", "tournament"])
    dice = started._sources["dice"]
    catch_up, overtaken = dice.catch_up, []

    async def catch_up_and_be_overtaken():
        if overtaken:
            hearing.set()
            return await catch_up()
        overtaken.append(await catch_up())
        await play(bus, [1])
        await store_games(bus, "tournament", [SimpleNamespace(game=event, records=event.records)])
        await eventually(lambda: started.read(0, lambda ledger: ledger.extent.size == 2))
        return overtaken[0]

    await head_of(started)
    dice.catch_up = catch_up_and_be_overtaken
    assert (await sealed_by(started))[2:] == leaves_of([1])


async def test_a_sealer_that_is_stopped_at_any_moment_is_followed_exactly(sealer, bus, monkeypatch):
    monkeypatch.setattr(sealing, "LONGEST_ENTRY", 3)
    playing, chance = asyncio.create_task(play(bus, range(40))), random.Random(1)
    for _ in range(12):
        doomed = await sealer()
        await asyncio.sleep(chance.uniform(0, 0.06))
        await doomed.stop()
    await playing
    assert await sealed_by(await sealer()) == leaves_of(range(40))


async def test_nothing_is_in_the_tree_before_its_append_is_acknowledged(sealer, bus, line):
    distant, swallowed = await sealer(line.url), []
    await head_of(distant)

    def lose_appends(data):
        if b"log.ledger.all" not in data:
            return data
        swallowed.append(data)
        return b""

    line.upward = lose_appends
    await play(bus, [1])
    await eventually(lambda: swallowed)
    assert await distant.read(0, lambda ledger: len(ledger.tree)) == 0
    line.upward = lambda data: data
    assert await sealed_by(distant) == leaves_of([1])


async def test_the_cursors_of_a_head_cut_the_results_where_its_leaves_end(sealer, bus):
    running, heads = await sealer(), []
    playing = asyncio.create_task(play(bus, range(30)))
    while not playing.done():
        heads.append(await head_of(running))
    heads.append(await head_of(running))
    stream = ResultStream(bus, "dice")
    posted = [await stream.at(at + 1) for at in range(await stream.last_sequence())]
    for head in heads:
        before = [leaf for each in posted[: head.cursors["dice"]] for leaf in each.leaves]
        assert head.checkpoint.root == root_of(before)
    assert heads[-1].checkpoint.size == 60


@pytest.mark.parametrize("missing", [0, 3])
async def test_a_released_ledger_gets_what_it_lacks_and_then_its_cursors(sealer, bus, missing):
    await play(bus, range(5))
    leaves = leaves_of(range(5))
    released = [*leaves[:2], *leaves[: len(leaves) - missing]]
    await (store := LedgerStore(bus)).open()
    sourced = [[9999, leaf] for leaf in released]
    await store.append({"format": 1, "origin": "old", "start": 0, "leaves": sourced}, 0)
    first = await sealer()
    assert await sealed_by(first) == leaves[:2] + leaves
    cursors = (await head_of(first)).cursors

    async def stored():
        return (await entries_in(bus))[-1].cursors == cursors

    await eventually(stored)
    entries = await entries_in(bus)
    await first.stop()
    assert (await head_of(await sealer())).cursors == cursors
    assert await entries_in(bus) == entries


async def test_a_cursor_is_not_believed_if_what_stands_there_is_not_sealed(sealer, bus):
    await play(bus, range(5))
    last = await ResultStream(bus, "dice").last_sequence()
    await write_ledger(bus, leaves_of([0]), {"dice": last})
    assert await sealed_by(await sealer()) == leaves_of(range(5))


async def test_a_cache_of_another_ledger_is_not_used(sealer, bus, connect, tmp_path, each_nats):
    await write_ledger(bus, leaves_of([1]), {})
    first = await sealer()
    assert await sealed_by(first) == leaves_of([1])
    await first.stop()
    (folder := tmp_path / "other").mkdir()
    other = Nats(folder, each_nats).start()
    try:
        await write_ledger(await connect(other.url), leaves_of([2]), {})
        second = await sealer(other.url)
        assert await sealed_by(second) == leaves_of([2])
        await second.stop()
    finally:
        other.kill()


async def test_a_changed_hash_in_the_cache_is_never_signed(sealer, bus, tmp_path):
    await play(bus, range(4))
    checkpoint = (await head_of(first := await sealer())).checkpoint
    await first.stop()
    [file] = tmp_path.glob("cache/*.sqlite")
    data = bytearray(file.read_bytes())
    data[data.index(checkpoint.root)] ^= 4
    file.write_bytes(data)
    second = await sealer()
    assert (await head_of(second)).checkpoint == checkpoint
    await second.stop()
    shutil.rmtree(file.parent)
    assert (await head_of(await sealer())).checkpoint == checkpoint


async def test_a_rebuild_that_outlasts_the_lease_keeps_it(nats, bus, tmp_path, monkeypatch):
    leaves = [f"opened dice-{number:016} 0 {'0' * 64}" for number in range(2 * LONGEST_ENTRY + 1)]
    await write_ledger(bus, leaves, {})
    Keyring(tmp_path).make_if_missing()
    add, lose, calls = Ledger.add, Ownership._lose, Counter()

    def add_slowly(*arguments):
        calls["add"] += 1
        time.sleep(LEASE_SECONDS * 0.45)
        add(*arguments)

    def count_loss(ownership, partitions):
        calls.update(f"lost {each}" for each in partitions)
        return lose(ownership, partitions)

    monkeypatch.setattr(Ledger, "add", add_slowly)
    monkeypatch.setattr(Ownership, "_lose", count_loss)
    node = Node("audit", Settings(data_dir=tmp_path), nats.url)
    async with node.running(partial(audit_service, ["dice"])):
        head = await through_outages(partial(bus.ask, audit.HEAD, Empty()), 30)
        assert calls == {"add": 3}
    assert Checkpoint.parse(head.checkpoint).root == root_of(leaves)
