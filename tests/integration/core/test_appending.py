"""What a game's watchers and players are told before its records are on disk, and after."""

import asyncio
from functools import partial
from unittest.mock import AsyncMock

from prometheus_client import REGISTRY

from ludolog.contracts import games
from ludolog.contracts.live import Verb
from ludolog.contracts.signing import Contribution, Statements
from ludolog.host import actor as actors
from ludolog.host import appending
from ludolog.host.player_keys import PlayerKeys
from ludolog.sdk.capabilities import MixedSeed
from tests.support.counting import COUNTING, LONG_MS
from tests.support.hosting import Viewer, records
from tests.support.runs import ADA
from tests.support.signed import key_of
from tests.support.waiting import eventually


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
