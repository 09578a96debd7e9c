"""A real host in front of games whose code is wrong."""

import asyncio
from dataclasses import replace

import pytest

from ludolog.contracts import games
from ludolog.host import service
from ludolog.host.partition import MOST_FAILURES
from ludolog.log.export import GameLog
from ludolog.log.verify import Sound, verify_game
from ludolog.sdk import Refusal
from ludolog.sdk.capabilities import Referee, Timers
from tests.support.counting import COUNTING, Add, Changed, counting, decide
from tests.support.hosting import Viewer, records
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
    log = GameLog(game, [stored.data for stored in await store.records(game)])
    assert isinstance(verify_game(log, {"counting": counting(rules)}), Sound)


async def test_a_fault_in_the_first_command_leaves_no_record(worker, caller, store):
    await worker(rules=replace(COUNTING, decide=lambda *_: [Changed(), object()]))
    with pytest.raises(Refusal, match="must be among the rules' events"):
        await caller.open()
    assert await store.last_sequence() == 0


@pytest.mark.parametrize("method", ["due", "rest_ms"])
async def test_a_referee_that_keeps_failing_is_dismissed(
    worker, caller, store, monkeypatch, method
):
    monkeypatch.setattr(service, "_RESCAN_SECONDS", 0.1)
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
