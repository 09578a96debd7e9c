"""One counting game waits for another, and is credited with its total."""

import asyncio
from dataclasses import replace

import pytest

from ludolog.contracts import games
from ludolog.contracts.ids import game_id_for
from ludolog.host import process_manager
from ludolog.sdk import Refusal
from ludolog.sdk.processes import AwaitedGame
from tests.support.counting import COUNTING, Add, Open, decide
from tests.support.hosting import records
from tests.support.runs import BOB
from tests.support.waiting import eventually

WAITING = 100
OTHER = game_id_for("counting", BOB, "awaited")


def awaited(count):
    if count.total == WAITING:
        yield AwaitedGame(OTHER, Open(), lambda view: Add(view["total"]))


def crediting_once(count, command, context):
    if isinstance(command, Add) and context.actor is None and count.total != WAITING:
        raise Refusal("wrong_state", "It has been credited.")
    return decide(count, command, context)


@pytest.fixture
def managed(worker):
    return lambda: worker(rules=replace(COUNTING, decide=crediting_once), process_manager=awaited)


async def end_the_other(caller):
    await caller.add(OTHER, "x", 7)
    await caller.ask(games.COMMAND, OTHER, "end", type="stop")


async def test_it_opens_and_credits_with_nobody_looking_across_a_restart(
    managed, caller, store, monkeypatch
):
    monkeypatch.setattr(process_manager, "_ROUND_SECONDS", 0.05)
    first, game = await managed(), await caller.open()
    await caller.add(game, "wait", WAITING)
    await eventually(lambda: store.records(OTHER))
    await first.stop()
    await managed()
    await end_the_other(caller)

    async def credits_logged():
        steps = (step for record in await records(store, game) for step in record.steps)
        return [command["amount"] for _, actor, command, _ in steps if actor is None]

    assert await eventually(credits_logged) == [7]


async def test_viewers_do_not_wait_for_its_round_and_credit_once(managed, caller, monkeypatch):
    monkeypatch.setattr(process_manager, "_ROUND_SECONDS", 1000)
    await managed()
    await caller.add(game := await caller.open(), "wait", WAITING)
    assert (await caller.view(game))["total"] == WAITING
    await end_the_other(caller)
    views = await asyncio.gather(*(caller.view(game) for _ in range(5)))
    assert max(view["total"] for view in views) == WAITING + 7
