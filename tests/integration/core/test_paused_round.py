"""A round that was paused before an upgrade, in a real host whose patience is a few moments."""

from dataclasses import replace
from functools import partial

from ludolog.contracts import games
from ludolog.contracts.packing import plain
from ludolog.host import partition
from ludolog.host.service import host
from ludolog.log.record import decode
from ludolog.runtime.node import Node
from ludolog.runtime.settings import Settings
from ludolog.sdk.capabilities import Expiry
from ludolog.store import packer
from ludolog.store.events import EventStore
from ludolog.towerdefense.contracts.round import Arrange
from ludolog.towerdefense.contracts.terms import KIND, round_id
from ludolog.towerdefense.plugin import PLUGIN
from ludolog.towerdefense.round.rules import VERSIONS
from tests.support.defense import hold
from tests.support.hosting import has_an_owner
from tests.support.runs import ADA
from tests.support.waiting import eventually

GAME = round_id(ADA, 1)


def impatient(rules):
    return rules.with_capability(replace(rules.capability(Expiry), idle_minutes=0.001))


async def test_it_is_put_away_unended_and_comes_back(nats, bus, tmp_path, monkeypatch):
    def worker(versions):
        return Node(KIND, Settings(data_dir=tmp_path), nats.url).running(
            partial(host, replace(PLUGIN, rules=versions))
        )

    def ask(call, request):
        return eventually(lambda: bus.ask_owner(call, GAME, request))

    async def is_put_away():
        return not await has_an_owner(store, GAME)

    async with worker(VERSIONS[:1]):
        command = plain(Arrange(hold()))
        await ask(games.ARRANGE, games.Arrangement(game=GAME, command=command))
    store = EventStore(bus, KIND)
    assert not await is_put_away()

    monkeypatch.setattr(partition, "_KEEP_SECONDS", 0.3)
    monkeypatch.setattr(packer, "ROUND_SECONDS", 0.1)
    async with worker(list(map(impatient, VERSIONS))):
        await eventually(is_put_away)
        view = (await ask(games.VIEW, games.ViewQuery(game=GAME, player=ADA))).view
    assert (view["pause"], view["result"]) == ("away", None)
    assert decode((await store.records(GAME))[0]).opening.rules == 1
