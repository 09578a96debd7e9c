"""A real host in front of games whose code is wrong."""

import asyncio
from dataclasses import replace

import pytest

from ludolog.contracts import games
from ludolog.contracts.ids import game_id_for
from ludolog.host import partition
from ludolog.host.partition import MOST_FAILURES
from ludolog.log.export import GameLog
from ludolog.log.verify import Sound, verify_game
from ludolog.sdk import Refusal
from ludolog.sdk.capabilities import Expiry, Referee, Timers
from tests.support.counting import COUNTING, Add, Changed, counting, decide
from tests.support.hosting import Viewer, records
from tests.support.runs import ADA
from tests.support.waiting import eventually


def refusing_late(count, command, context):
    yield from decide(count, command, context)
    if command == Add(7):
        raise Refusal("wrong_state", "On second thoughts, no.")


async def test_a_refusal_after_an_event_is_named_and_leaves_the_game_sound(worker, caller, store):
    await worker(rules=(rules := replace(COUNTING, decide=refusing_late)))
    game = await caller.open()
    with pytest.raises(Refusal, match="refused only before its first event") as refused:
        await caller.add(game, "x", 7)
    assert refused.value.code == "internal"
    assert (await caller.add(game, "y", 2)).view["total"] == 2
    await caller.ask(games.COMMAND, game, "end", type="stop")
    log = GameLog(game, await store.records(game))
    assert isinstance(verify_game(log, {"counting": counting(rules)}), Sound)


async def test_a_fault_in_the_first_command_leaves_no_record(worker, caller, store):
    await worker(rules=replace(COUNTING, decide=lambda *_: [Changed(), object()]))
    with pytest.raises(Refusal, match="must be among the rules' events"):
        await caller.open()
    assert await store.records(game_id_for("counting", ADA, "new")) == []


@pytest.mark.parametrize("method", ["due", "rest_ms"])
async def test_a_referee_that_keeps_failing_is_dismissed(
    worker, caller, store, monkeypatch, method
):
    monkeypatch.setattr(partition, "_ADOPT_SECONDS", 0.1)
    faulty = type("Faulty", (Referee,), {method: lambda *_: 1 / 0})
    await worker(rules=COUNTING.with_capability(Timers(faulty)))
    game = await caller.open()

    async def claims():
        return (await records(store, game))[-1].claim

    async def is_dismissed():
        return await claims() >= MOST_FAILURES

    await eventually(is_dismissed)
    await asyncio.sleep(1.5)
    assert (await caller.add(game, "x", 2)).view["total"] == 2
    assert await claims() == MOST_FAILURES


async def test_a_view_that_raises_is_named_and_reloads_nothing(worker, caller, store, stack):
    await worker(rules=replace(COUNTING, view=lambda count, _: {"share": 6 // (3 - count.total)}))
    game = await caller.open()
    with pytest.raises(Refusal, match="A view must be"):
        await caller.add(game, "x", 3)
    viewer = await Viewer(caller.bus, game).start(stack)
    assert "A view must be" in str(viewer.heard)
    assert (await caller.add(game, "y", 1)).view["share"] == -6
    assert (await records(store, game))[-1].claim == 0


async def test_a_log_that_no_longer_fits_its_rules_is_not_loaded_again_and_again(
    worker, caller, monkeypatch
):
    monkeypatch.setattr(partition, "_ADOPT_SECONDS", 0.05)
    first, game, tries = await worker(), await caller.open(), []
    await first.stop()
    await worker(rules=replace(COUNTING, evolve=lambda *_: tries.append(1) or 1 / 0))
    await eventually(lambda: tries)
    await asyncio.sleep(1)
    assert len(tries) == 1
    with pytest.raises(Refusal, match="damaged at record 0"):
        await caller.view(game)


async def test_a_capability_that_raises_stops_no_worker(worker, caller, store, monkeypatch):
    monkeypatch.setattr(partition, "_ADOPT_SECONDS", 0.1)
    monkeypatch.setattr(partition, "_KEEP_SECONDS", 0)
    rules = COUNTING.with_capability(Expiry(is_saved=lambda _: True))
    await worker(rules=rules, process_manager=lambda _: 1 / 0)
    game = await caller.open()

    async def is_given_up():
        return (await records(store, game))[-1].claim >= MOST_FAILURES

    await eventually(is_given_up)
    await asyncio.sleep(1.5)
    assert (await records(store, game))[-1].claim == MOST_FAILURES
    assert await caller.open("another")
