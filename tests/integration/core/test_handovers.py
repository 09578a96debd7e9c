"""A game goes on when its worker, or its player's gateway, stops in good order."""

import asyncio

import pytest

from ludolog.contracts.live import Verb
from ludolog.host import actor as actors
from ludolog.host import partition as partitions
from tests.support.counting import LONG_MS
from tests.support.hosting import Viewer, as_rival, records
from tests.support.waiting import eventually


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
