"""The service host, running a toy game. Each worker here has a connection of its own."""

import asyncio
import gc
from dataclasses import asdict, replace
from functools import partial
from unittest.mock import AsyncMock

import pytest
from prometheus_client import REGISTRY

from ludolog.contracts import games
from ludolog.contracts.live import Verb
from ludolog.contracts.refusal import Refusal
from ludolog.contracts.signing import Contribution, Statements
from ludolog.host import actor as actors
from ludolog.host import appending, quotas
from ludolog.host import partition as partitions
from ludolog.host.player_keys import PlayerKeys
from ludolog.log.aggregate import Aggregate
from ludolog.log.export import GameLog
from ludolog.log.record import decode
from ludolog.log.verify import Sound, verify_game
from ludolog.runtime.settings import DEFAULT_PARTITIONS as PARTITIONS
from ludolog.sdk.capabilities import Expiry, MixedSeed, Participation, Snapshots
from ludolog.store import packer
from ludolog.store.entries import Logged
from ludolog.store.repository import logged
from tests.support.counting import COUNTING, Count, counting
from tests.support.hosting import Viewer, as_rival, has_an_owner, records
from tests.support.runs import ADA, BOB
from tests.support.signed import key_of
from tests.support.waiting import eventually

LONG_MS = 10**7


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


async def test_inputs_are_relayed_at_once_and_confirmed_only_when_stored(
    worker, caller, store, stack
):
    await worker()
    game = await caller.open()
    viewer = await Viewer(caller.bus, game).start(stack)
    for _ in range(30):
        await viewer.tell(Verb.INPUT, type="add", amount=1, padding="x" * 10_000)
    await viewer.tell(Verb.INPUT, claim=9, type="add", amount=1)
    await viewer.tell(Verb.INPUT, type="stop")
    await eventually(lambda: any(each["seq"] == 30 for each in viewer.of_type("confirmed")))
    log = await records(store, game)
    assert log[-1].version == 31
    assert 3 <= len(log) < 10, "inputs share records, which split before they grow too large"
    assert [message["seq"] for message in viewer.of_type("events")] == list(range(1, 31))
    assert {each["code"] for each in viewer.of_type("refused")} == {"out_of_step", "invalid"}


async def test_while_the_disk_is_stuck_nothing_is_confirmed_and_the_game_is_told(
    worker, caller, store, stack, bus
):
    await worker()
    game = await caller.open(stop_after_ms=LONG_MS)
    viewer = await Viewer(bus, game).start(stack)
    info = await bus.jetstream.stream_info(store.journal_stream(store.partition_of(game)).name)
    await bus.jetstream.update_stream(info.config.evolve(max_bytes=info.state.bytes + 10))
    await viewer.tell(Verb.INPUT, type="add", amount=1)
    await eventually(lambda: any(each["events"][0]["outages"] for each in viewer.of_type("events")))
    await viewer.tell(Verb.INPUT, type="add", amount=1)
    stopping = asyncio.create_task(caller.ask(games.COMMAND, game, "end", type="stop"))
    await asyncio.wait([stopping], timeout=0.5)
    assert not stopping.done()
    assert {each["seq"] for each in viewer.of_type("confirmed")} == {0}
    assert [each["seed"] for each in viewer.of_type("snapshot")] == [None]
    await bus.jetstream.update_stream(info.config)
    assert (await stopping).view["total"] == 2
    await eventually(lambda: viewer.of_type("snapshot")[-1]["seed"])


async def test_a_contribution_is_shown_to_nobody_until_it_is_on_disk(
    worker, caller, store, bus, monkeypatch
):
    monkeypatch.setattr(PlayerKeys, "is_entered", AsyncMock(return_value=True))
    await worker(rules=COUNTING.with_capability(MixedSeed(lambda count: not count.total)))
    look = games.ViewQuery(game=(game := await caller.open()), player=ADA)
    terms, key = await bus.ask_owner(games.SIGNING, game, look), key_of(ADA)
    line = Statements(game, bytes.fromhex(terms.commitment), ADA).contribution(False)
    value = key.sign(line).signature.hex()
    given = Contribution(key=bytes(key.verify_key).hex(), promise=False, value=value)
    request = games.ContributionRequest(game=game, player=ADA, contribution=given)

    info = await bus.jetstream.stream_info(store.journal_stream(store.partition_of(game)).name)
    await bus.jetstream.update_stream(info.config.evolve(max_bytes=info.state.bytes + 10))
    asking = []
    for call, message in ((games.CONTRIBUTE, request), (games.SIGNING, look)):
        asking.append(asyncio.create_task(eventually(partial(bus.ask_owner, call, game, message))))
        assert (await asyncio.wait(asking, timeout=0.3))[0] == set()
    await bus.jetstream.update_stream(info.config)
    assert [each.contribution for each in await asyncio.gather(*asking)] == [value, value]
    assert (await records(store, game))[-1].notes[-1].value.hex() == value


async def test_waiting_for_a_last_signature_is_no_outage_of_the_disk(
    worker, caller, stack, bus, monkeypatch
):
    def outages():
        return REGISTRY.get_sample_value("ludolog_outages_total", {"cause": "disk"})

    monkeypatch.setattr(appending, "LAST_CALL_SECONDS", 2.1)
    monkeypatch.setattr(actors, "STALL_SECONDS", 2)
    await worker()
    viewer = await Viewer(bus, game := await caller.open()).start(stack)
    signature = {"key": bytes(32), "first": 0, "end": 0, "digest": bytes(32), "sent": 0}
    await viewer.tell(Verb.INPUT, signature=signature | {"value": bytes(64)}, type="add", amount=1)
    await eventually(lambda: viewer.of_type("events"))
    before = outages()
    await caller.ask(games.COMMAND, game, "end", type="stop")
    assert ([each["sent"] for each in viewer.of_type("trail")], outages()) == ([None], before)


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


async def test_a_handover_keeps_the_claim_the_clock_and_inputs_that_were_not_yet_on_disk(
    worker, caller, store, stack, monkeypatch
):
    monkeypatch.setattr(partitions, "HANDOVER_MS", 60_000)
    old, game = await worker(), await caller.open(stop_after_ms=LONG_MS)
    viewer = await Viewer(caller.bus, game).start(stack)
    await viewer.tell(Verb.INPUT, type="add", amount=100)
    await eventually(lambda: viewer.of_type("events"))
    await old.stop()
    await worker()
    assert await caller.view(game) == {"total": 100, "outages": 0, "invitation": None}
    assert {record.claim for record in await records(store, game)} == {0}


async def test_a_handover_is_an_outage_for_a_player_who_does_not_follow(
    worker, caller, stack, monkeypatch
):
    monkeypatch.setattr(partitions, "HANDOVER_MS", 2500)
    old, game = await worker(), await caller.open(stop_after_ms=LONG_MS)
    await Viewer(caller.bus, game).start(stack)
    await old.stop()
    await worker()

    async def outages():
        return (await caller.view(game))["outages"]

    assert await eventually(outages) == 1


@pytest.mark.parametrize(("comes_back", "outages"), [(True, 0), (False, 1)])
async def test_a_player_whose_gateway_stops_is_waited_for(
    worker, caller, stack, monkeypatch, comes_back, outages
):
    monkeypatch.setattr(actors, "HANDOVER_MS", 1500 if comes_back else 0)
    await worker()
    viewer = await Viewer(caller.bus, game := await caller.open(stop_after_ms=LONG_MS)).start(stack)
    await viewer.tell(Verb.MOVE)
    if comes_back:
        await viewer.tell(Verb.WATCH)
    await asyncio.sleep(2)
    assert (await caller.view(game))["outages"] == outages


async def test_a_handover_counts_for_one_successor_only(worker, caller, store, monkeypatch):
    monkeypatch.setattr(partitions, "HANDOVER_MS", 60_000)
    old, game = await worker(), await caller.open(stop_after_ms=LONG_MS)
    await old.stop()
    async with as_rival(store, game) as crashed:
        assert game in crashed.handover.watching
    await worker()
    assert (await caller.view(game))["outages"] == 1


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
