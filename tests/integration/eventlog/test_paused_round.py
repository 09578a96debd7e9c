"""A round that was paused before an upgrade, in a real host whose patience is a few moments."""

import json
from dataclasses import replace
from functools import partial

from ludolog.contracts import games
from ludolog.contracts.ids import partition_of
from ludolog.contracts.packing import plain
from ludolog.contracts.towerdefense.round import Arrange
from ludolog.contracts.towerdefense.terms import KIND, round_id
from ludolog.eventlog import partition
from ludolog.eventlog.host import host
from ludolog.eventlog.record import decode
from ludolog.eventlog.store import Store
from ludolog.runtime.node import Node
from ludolog.runtime.settings import Settings
from ludolog.runtime.storage import Bucket
from ludolog.towerdefense.rules import VERSIONS
from tests.support.defense import hold
from tests.support.runs import ADA
from tests.support.waiting import eventually

GAME = round_id(ADA, 1)


async def test_it_is_put_away_unended_and_comes_back(nats, bus, tmp_path, monkeypatch):
    def worker(versions):
        return Node(KIND, Settings(data_dir=tmp_path), nats.url).running(partial(host, versions))

    def ask(call, request):
        return eventually(lambda: bus.ask(call.at(KIND, partition_of(GAME)), request))

    async def is_put_away():
        return not await unfinished.keys(KIND)

    async with worker(VERSIONS[:1]):
        command = json.dumps(plain(Arrange(hold())))
        await ask(games.ARRANGE, games.Arrangement(game=GAME, command=command))
    await (unfinished := Bucket(bus, "ludolog_unfinished")).open()
    assert not await is_put_away()

    monkeypatch.setattr(partition, "_KEEP_SECONDS", 0.3)
    async with worker([replace(rules, idle_minutes=0.001) for rules in VERSIONS]):
        await eventually(is_put_away)
        view = (await ask(games.LOOK, games.Look(game=GAME, player=ADA))).view
    assert (view["pause"], view["result"]) == ("away", None)
    await (store := Store(bus, KIND)).open()
    assert decode((await store.records(GAME))[0].data).opening.rules == 1
