"""Journals, results and the archive on a real NATS. tests/simulation has them under faults."""

import asyncio
import random
from dataclasses import asdict

import pytest

from ludolog.contracts import games
from ludolog.contracts.ids import game_id_for
from ludolog.contracts.refusal import Refusal
from ludolog.log import snapshot
from ludolog.log.aggregate import Aggregate
from ludolog.log.record import LARGEST_RECORD, command_hash
from ludolog.log.segment import LOST, Segment
from ludolog.runtime.fatal import Fatal
from ludolog.runtime.layout import settle
from ludolog.sdk.capabilities import Snapshots
from ludolog.store import packer, upkeep
from ludolog.store.entries import Logged
from ludolog.store.repository import Repository, logged
from ludolog.store.stream import Conflict
from tests.support.counting import COUNTING, Add, Count, Open, counting
from tests.support.hosting import as_rival
from tests.support.runs import ADA
from tests.support.waiting import eventually

GAME = game_id_for("counting", ADA, "new")


def neighbours(store, count):
    ids = (game_id_for("counting", ADA, str(number)) for number in range(100 * count))
    return [it for it in ids if store.partition_of(it) == store.partition_of(GAME)][:count]


async def test_records_that_are_ready_together_share_one_append(store):
    async with as_rival(store, GAME) as journal:
        claim, ids = journal.sequence, neighbours(store, 24)
        await asyncio.gather(*(journal.append(Logged(game, 0, game.encode())) for game in ids))
    assert journal.sequence == claim + 1
    assert [await store.records(game) for game in ids] == [[game.encode()] for game in ids]


async def test_a_new_owner_has_all_that_was_acknowledged_and_fences_the_old_one_out(store):
    old = await store.take_over(store.partition_of(GAME))
    writing = asyncio.create_task(old.run())
    await old.append(Logged(GAME, 0, b"kept"))
    async with as_rival(store, GAME) as new:
        assert new.tails[GAME].segment().records == [b"kept"]
        for refused in (old.append(Logged(GAME, 1, b"late")), writing, old.check()):
            with pytest.raises(Conflict):
                await refused
        await new.check()
    assert await store.records(GAME) == [b"kept"]


@pytest.mark.limit("Record, and frame of an export")
async def test_the_largest_records_and_snapshots_fit_and_a_larger_record_never_leaves(store):
    noise = random.Random(0).randbytes
    records = [noise(LARGEST_RECORD) for _ in range(5)]
    async with as_rival(store, GAME) as journal:
        state = noise(snapshot.LARGEST_SNAPSHOT)
        items = (
            Logged(GAME, n, data, snapshot=(n % 2 and state) or None)
            for n, data in enumerate(records)
        )
        await asyncio.gather(*map(journal.append, items))
        with pytest.raises(ValueError, match="past the limit"):
            await journal.append(Logged(GAME, 5, bytes(LARGEST_RECORD + 1)))
        await store.archive.add(GAME, journal.tails[GAME].segment())
    assert (await store.archive.read(GAME)).records == await store.records(GAME) == records


async def test_an_ended_game_is_one_message_and_the_journals_shrink(
    worker, caller, store, monkeypatch
):
    for module in (packer, upkeep):
        monkeypatch.setattr(module, "ROUND_SECONDS", 0.2)
    await worker()
    game, stream = await caller.open(), store.journal_stream(store.partition_of(GAME))
    for number in range(40):
        await caller.add(game, str(number))
    before = await store.records(game)
    await caller.ask(games.COMMAND, game, "end", type="stop")
    assert [(await store.results.at(n)).item.summary.status for n in (1, 2)] == [
        "playing",
        "finished",
    ]

    async def is_trimmed():
        state = await stream.state("*")
        return state.messages <= 2 * len(state.subjects)

    await eventually(is_trimmed)
    assert (await store.archive.stream.state(game)).messages == 1
    assert (await store.archive.read(game)).records[:-1] == before
    assert await store.results.last_sequence() == 2


async def test_a_game_of_many_visits_takes_few_reads_and_one_once_it_has_ended(store, bus):
    async def reads():
        before = bus.client.stats["out_msgs"]
        assert (await store.archive.read(GAME)).records == records
        return bus.client.stats["out_msgs"] - before

    records = []
    for number in range(63):
        records.append(b"visit %02d" % number)
        await store.archive.add(GAME, Segment(number, records[-1:]))
    assert await reads() == 6
    records.append(b"end")
    for _ in range(2):
        await store.archive.add(GAME, Segment(60, records[60:], ended=True))
    assert await reads() == 1


async def test_a_log_of_thousands_of_commands_keeps_its_snapshot_and_every_id(store):
    marked = Snapshots(asdict, lambda fields: Count(**fields | {"outages": 99}))
    plugin = counting(COUNTING.with_capability(marked))
    game = Aggregate(GAME, plugin, plugin.rules[0], bytes(32))
    async with as_rival(store, GAME) as journal:
        appends = []
        for number in range(3000):
            game.play(1, ADA, Add(amount=1) if number else Open())
            record = game.seal(1, command_hash(GAME, ADA, str(number)))
            appends.append(journal.append(logged(game, record)))
        await asyncio.gather(*appends)
        Repository(plugin, store, journal).put_away(game)
        await store.archive.add(GAME, journal.tails.pop(GAME).segment())
        loaded = await Repository(plugin, store, journal).load(GAME)
    assert (loaded.state.total, loaded.state.outages) == (2999, 99)
    assert loaded.record_of_command == game.record_of_command


async def test_a_game_whose_last_record_is_on_its_way_has_ended(store):
    """Or a tournament could give up on an attempt that its log shows to have ended in time."""
    async with as_rival(store, GAME) as journal:
        await journal.append(Logged(GAME, 0, b"first", False, False))
        ending = asyncio.create_task(journal.append(Logged(GAME, 1, b"last", False, True)))
        await asyncio.sleep(0)
        assert not ending.done()
        assert await Repository(counting(), store, journal).has_ended(GAME)
        await ending


async def harm(nats, bus, stream, sequence):
    data = (await stream.at(sequence)).data
    nats.process.terminate()
    nats.process.wait()
    [block] = nats.folder.glob(f"**/{stream.name}/msgs/*.blk")
    block.write_bytes(block.read_bytes().replace(data, data[:-1] + bytes([data[-1] ^ 4])))
    disconnections = bus.disconnections
    nats.start()
    await eventually(lambda: bus.connected and (disconnections or bus.disconnections))


@pytest.mark.parametrize("harmed", [0, 1, 2], ids=["first", "last record", "checkpoint"])
async def test_a_damaged_entry_takes_only_its_own_records(nats, bus, store, harmed):
    other, sequences = neighbours(store, 1)[0], []
    async with as_rival(store, GAME) as journal:
        await journal.append(Logged(other, 0, b"other"))
        for number in range(2):
            await journal.append(Logged(GAME, number, b"record %d" % number))
            sequences.append(journal.sequence)
        await journal.checkpoint()
    await harm(nats, bus, journal.stream, [*sequences, journal.sequence][harmed])
    for number in (1, 2):
        async with as_rival(store, GAME) as journal:
            expected = [LOST if n == harmed else b"record %d" % n for n in range(2)]
            assert journal.tails[GAME].segment().records == expected
            await journal.append(Logged(other, number, b"other"))
    assert await store.records(other) == [b"other"] * 3


@pytest.mark.parametrize("harmed", [1, 2])
async def test_a_damaged_pack_is_a_gap_and_never_a_game_that_does_not_exist(
    nats, bus, store, harmed
):
    records = [b"a long first record", b"second"]
    for number, record in enumerate(records):
        await store.archive.add(GAME, Segment(number, [record]))
    await harm(nats, bus, store.archive.stream, harmed)
    records[harmed - 1] = LOST
    assert (await store.archive.read(GAME)).records == records
    async with as_rival(store, GAME) as journal:
        with pytest.raises(Refusal, match=f"The log of {GAME} is damaged"):
            await Repository(counting(), store, journal).load(GAME)


async def test_the_number_of_partitions_is_the_stores(nats, connect):
    first, second, third = [await connect(nats.url) for _ in range(3)]
    await settle(first, 1024)
    await settle(second, None)
    assert second.partitions == 1024
    with pytest.raises(Fatal, match="--partitions is 32, but the games are stored in 1024"):
        await settle(third, 32)
