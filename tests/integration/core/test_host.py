"""The service host, running a toy game. Each worker here has a connection of its own."""

import asyncio
import gc
from dataclasses import asdict, replace

import pytest

from ludolog.contracts import games
from ludolog.contracts.live import Verb
from ludolog.contracts.refusal import Refusal
from ludolog.host import appending, quotas
from ludolog.host import partition as partitions
from ludolog.log.aggregate import Aggregate
from ludolog.log.export import GameLog
from ludolog.log.record import decode
from ludolog.log.verify import Sound, verify_game
from ludolog.runtime.settings import DEFAULT_PARTITIONS as PARTITIONS
from ludolog.sdk.capabilities import Expiry, Participation, Snapshots
from ludolog.store import packer
from ludolog.store.entries import Logged
from ludolog.store.repository import logged
from tests.support.counting import COUNTING, LONG_MS, Count, counting
from tests.support.hosting import Viewer, as_rival, has_an_owner, records
from tests.support.runs import ADA, BOB
from tests.support.waiting import eventually


@pytest.fixture
def slow_successor(monkeypatch):
    """The next worker comes too late for a handover, as after a restart of the whole server."""
    monkeypatch.setattr(partitions, "HANDOVER_MS", 0)


@pytest.fixture
def quick_packing(monkeypatch):
    monkeypatch.setattr(packer, "ROUND_SECONDS", 0.1)


async def until_unowned(store, game):
    async def is_unowned():
        return not await has_an_owner(store, game)

    await eventually(is_unowned)


@pytest.mark.usefixtures("slow_successor")
async def test_a_repeated_id_gets_the_first_answer_also_after_a_restart(worker, caller, store):
    first_worker, game = await worker(), await caller.open()
    first = await caller.add(game, "x", 5)
    await caller.add(game, "y", 2)
    assert await caller.add(game, "x", 5) == first
    await first_worker.stop()
    await worker()
    assert await caller.add(game, "x", 5) == first
    assert await caller.open() == game
    assert (first.version, (await caller.add(game, "x", 1, player=BOB)).version) == (2, 4)
    assert (await caller.view(game))["total"] == 8
    assert [(r.version, r.claim) for r in await records(store, game)] == [
        *((1, 0), (2, 0), (3, 0)),
        *((3, 1), (4, 1)),
    ]


async def test_an_id_cannot_be_reused_for_another_command(worker, caller):
    await worker()
    game = await caller.open()
    await caller.add(game, "x", 5)
    for attempt in (caller.add(game, "x", 6), caller.open(stop_after_ms=5)):
        with pytest.raises(Refusal) as refused:
            await attempt
        assert refused.value.code == "id_reused"


async def test_refusals_are_not_remembered(worker, caller):
    await worker()
    game = await caller.open()
    with pytest.raises(Refusal, match="below 0"):
        await caller.add(game, "take", -1)
    await caller.add(game, "give", 3)
    assert (await caller.add(game, "take", -1)).view["total"] == 2


async def test_commands_at_the_same_instant_are_all_answered_and_applied_once(worker, caller):
    await worker()
    [game] = set(await asyncio.gather(*(caller.open() for _ in range(5))))
    answers = await asyncio.gather(*(caller.add(game, str(n % 40)) for n in range(80)))
    assert sorted({answer.view["total"] for answer in answers}) == list(range(1, 41))
    assert all(answer.version == answer.view["total"] + 1 for answer in answers)


async def test_nothing_follows_the_last_record_which_reveals_the_seed(worker, caller, store):
    first_worker, game = await worker(), await caller.open()
    assert (await caller.add(game, "x")).seed is None
    last = await caller.ask(games.COMMAND, game, "end", type="stop")
    await first_worker.stop()
    await worker()
    with pytest.raises(Refusal, match="over"):
        await caller.add(game, "y")
    log = await records(store, game)
    assert (len(log), last.seed) == (3, log[0].opening.seed.hex())


async def test_workers_share_the_partitions_and_hand_over_when_they_stop(worker, caller):
    nodes = [await worker() for _ in range(3)]
    await eventually(lambda: sorted(len(node.partitions) for node in nodes) == [10, 11, 11])
    assert len(set.union(*(node.partitions for node in nodes))) == PARTITIONS
    opened = [await caller.open(f"game {number}") for number in range(12)]
    for round_number, node in enumerate(nodes, 1):
        answers = [await caller.add(game, str(round_number)) for game in opened]
        assert {answer.view["total"] for answer in answers} == {round_number}
        await node.stop()


async def test_a_cut_off_owner_is_replaced_and_its_late_append_is_fenced_out(
    worker, caller, store, line, stack
):
    old = await worker(line.url)
    game = await caller.open(stop_after_ms=LONG_MS)
    viewer = await Viewer(caller.bus, game).start(stack)
    await viewer.tell(Verb.INPUT, type="add", amount=100)
    await eventually(lambda: viewer.of_type("events"))
    line.open.clear()
    new = await worker()

    async def claimed():
        return (await records(store, game))[-1].claim == 1

    await eventually(claimed)
    answer = await caller.add(game, "x")
    line.open.set()
    await eventually(lambda: len(old.partitions) == len(new.partitions) == PARTITIONS // 2)
    assert (await caller.view(game))["total"] == answer.view["total"]
    assert answer.view["outages"] >= 1
    await caller.ask(games.COMMAND, game, "end", type="stop")
    log = GameLog(game, await store.records(game))
    assert isinstance(verify_game(log, {"counting": counting()}), Sound)


async def test_an_owner_that_missed_a_rivals_write_does_not_answer_from_memory(
    worker, caller, store
):
    await worker()
    game = await caller.open()
    [stored] = await store.records(game)
    rival = Aggregate.opened_by(decode(stored), {"counting": counting()})
    rival.follow(stored)
    rival.play(rival.time, BOB, COUNTING.command_types.parse({"type": "add", "amount": 7}))
    async with as_rival(store, game) as journal:
        await journal.append(logged(rival, rival.seal(rival.time)))
    assert (await caller.view(game))["total"] == 7


async def test_a_new_owner_runs_the_timers_of_games_that_nobody_asks_for(worker, caller, store):
    first_worker = await worker()
    game = await caller.open(stop_after_ms=1500)
    await first_worker.stop()
    await worker()
    await until_unowned(store, game)
    last = (await records(store, game))[-1]
    assert (last.summary.status, last.steps[-1][1:3]) == ("finished", (None, {"type": "stop"}))


@pytest.mark.limit("Idle game")
async def test_an_idle_game_is_abandoned(worker, caller, store):
    await worker(rules=COUNTING.with_capability(Expiry(0.01)))
    game = await caller.open()

    async def last_command():
        return (await records(store, game))[1:]

    [last] = await eventually(last_command)
    assert last.steps[0][1:] == (None, {"type": "abandon"}, [{"type": "game_abandoned"}])
    assert last.summary.ended


async def test_a_fault_in_the_rules_sends_one_game_back_to_its_log(worker, caller, stack):
    await worker()
    game, other = await caller.open(), await caller.open("other")
    await caller.add(game, "x", 2)
    await (await Viewer(caller.bus, game).start(stack)).tell(Verb.INPUT, type="add", amount=13)
    assert (await caller.add(other, "x")).view["total"] == 1
    assert (await caller.view(game))["total"] == 2


async def test_a_damaged_log_is_named_and_other_games_go_on(worker, caller, store):
    first_worker = await worker()
    game, other = await caller.open(), await caller.open("other")
    await first_worker.stop()
    async with as_rival(store, game) as journal:
        await journal.append(Logged(game, 1, b"junk"))
    await worker()
    with pytest.raises(Refusal, match=f"{game} is damaged at record 1"):
        await caller.view(game)
    assert (await caller.add(other, "x")).view["total"] == 1


@pytest.mark.limit("Unfinished games of a player")
async def test_one_player_cannot_keep_games_open_without_end(worker, caller):
    await worker()
    opened = [await caller.open(f"game {number}") for number in range(quotas.MOST_UNFINISHED)]
    with pytest.raises(Refusal, match="unfinished games"):
        await caller.open()
    await caller.ask(games.COMMAND, opened[0], "end", type="stop")
    await caller.open()


@pytest.mark.limit("Free disk")
async def test_a_nearly_full_disk_refuses_new_games_only(worker, caller, monkeypatch):
    await worker()
    game = await caller.open()
    monkeypatch.setattr("ludolog.runtime.files.RESERVED_BYTES", 2**62)
    with pytest.raises(Refusal, match="disk is full"):
        await caller.open("another")
    assert (await caller.add(game, "x")).view["total"] == 1


async def test_a_new_owner_starts_from_the_latest_snapshot(worker, caller, store, monkeypatch):
    monkeypatch.setattr(appending, "SNAPSHOT_SECONDS", 0)
    snapshots = Snapshots(asdict, lambda fields: Count(**fields | {"outages": 99}))
    first_worker = await worker(rules=COUNTING.with_capability(snapshots))
    game = await caller.open()
    first = await caller.add(game, "x", 5)
    monkeypatch.setattr(appending, "SNAPSHOT_SECONDS", 1000)
    await caller.add(game, "y", 2)
    await first_worker.stop()
    second_worker = await worker(rules=COUNTING.with_capability(snapshots))
    assert await caller.view(game) == first.view | {"total": 7, "outages": 99}, "marked as loaded"
    assert await caller.add(game, "x", 5) == first
    await second_worker.stop()
    await worker()
    assert await caller.view(game) == first.view | {"total": 7, "outages": 0}


@pytest.mark.usefixtures("quick_packing")
async def test_a_saved_game_leaves_memory_is_not_abandoned_and_comes_back(
    worker, caller, store, monkeypatch
):
    monkeypatch.setattr(partitions, "_KEEP_SECONDS", 0.2)
    await worker(rules=COUNTING.with_capability(Expiry(0.02, lambda count: count.total == 0)))
    await until_unowned(store, game := await caller.open())
    assert (await store.archive.read(game)).records == await store.records(game)
    monkeypatch.setattr(partitions, "_KEEP_SECONDS", 60)
    assert (await caller.view(game))["total"] == 0
    assert await has_an_owner(store, game)
    assert (await caller.add(game, "more")).view["total"] == 1
    await until_unowned(store, game)
    with pytest.raises(Refusal, match="over"):
        await caller.add(game, "after its abandonment")


@pytest.mark.usefixtures("quick_packing")
async def test_a_peek_at_a_saved_game_adds_nothing_to_its_log(
    worker, caller, bus, store, monkeypatch
):
    monkeypatch.setattr(partitions, "_KEEP_SECONDS", 0.2)
    await worker(rules=COUNTING.with_capability(Expiry(is_saved=lambda count: count.total > 0)))
    await caller.add(game := await caller.open(), "x", 5)
    await until_unowned(store, game)
    look = games.ViewQuery(game=game, player=ADA)
    assert (await bus.ask_owner(games.PEEK, game, look)).view["total"] == 5
    assert not (await bus.ask_owner(games.PROGRESS, game, look)).ended
    assert len(await records(store, game)) == 2


@pytest.mark.usefixtures("quick_packing")
async def test_a_saved_game_goes_on_saying_that_its_clock_runs(
    worker, caller, bus, store, monkeypatch
):
    monkeypatch.setattr(partitions, "_KEEP_SECONDS", 0)
    rules = replace(
        COUNTING,
        capabilities=[
            Expiry(is_saved=lambda _: True),
            Participation(clock_runs=lambda count, _: count.total > 0),
        ],
    )
    await worker(rules=rules)
    await caller.add(timed := await caller.open("timed"), "x")
    await until_unowned(store, await caller.open("untimed"))
    look = games.SeatQuery(game=timed, player=ADA)
    assert (await bus.ask_owner(games.PART, timed, look)).clock_runs


async def test_ended_games_are_freed_without_a_collection(worker, caller, monkeypatch, stack):
    def in_memory():
        return sum(type(each) is Aggregate and each.id in opened for each in gc.get_objects())

    stack.callback(gc.enable)
    gc.disable()
    await worker()
    opened = [await caller.open(name, stop_after_ms=LONG_MS) for name in "abcdefgh"]
    for game in opened:
        await caller.ask(games.COMMAND, game, "end", type="stop")
    assert in_memory() == 8
    monkeypatch.setattr(partitions, "_KEEP_SECONDS", 0)
    # The variable of a waiting loop may still name one.
    await eventually(lambda: in_memory() <= 2)
