"""Gathers from the cluster what the checks need, once the bots have stopped."""

import contextlib

from aiohttp import ClientResponse

from ludolog.client import Client
from ludolog.contracts import boards
from ludolog.contracts.ids import kind_of
from ludolog.contracts.message import Empty
from ludolog.runtime.bus import Bus
from ludolog.runtime.tasks import Tasks
from ludolog.store.events import EventStore
from tests.drills.cluster import NATS
from tests.support.players import exported
from tests.support.waiting import eventually

_ASKS_PER_PROCESS = 8
_SETTLE_SECONDS = 20


async def gather(cluster, evidence):
    async with Client(cluster.url) as client:
        evidence.export = await eventually(lambda: exported(client))
        evidence.key = (await client._request("GET", "/audit/key", ClientResponse.text, {})).strip()
    bus = Bus(cluster.nats_url(), "ludolog-operator", Tasks())
    await bus.connect()
    for game in {each.game for each in evidence.commands} | {*evidence.inputs, *evidence.ended}:
        evidence.logs[game] = await EventStore(bus, kind_of(game)).records(game)
    await _gather_boards(cluster, bus, evidence)
    await bus.close()
    with contextlib.suppress(TimeoutError):
        await eventually(lambda: _gather_replicas(cluster, evidence), _SETTLE_SECONDS)
    evidence.output = {each.name: each.log_file.read_text() for each in cluster.started}


async def _gather_boards(cluster, bus, evidence):
    async def standings():
        return (await bus.ask(boards.STANDINGS, Empty())).model_dump()["boards"]

    leaderboards = cluster.of("leaderboard")
    for _ in range(_ASKS_PER_PROCESS * len(leaderboards)):
        evidence.live_boards.append(await eventually(standings))
    for each in leaderboards:
        each.kill()
    caches = [*cluster.folder.glob("**/cache/leaderboard-*.sqlite*")]
    assert caches
    for file in caches:
        file.unlink()
    leaderboards[0].start()
    evidence.rebuilt_boards = await eventually(standings)


def _gather_replicas(cluster, evidence):
    """True once no server lags. Leases expire by each server's own clock, so they may differ."""
    evidence.replicas = {}
    for server in cluster.of(*NATS):
        [account] = server.get(8222, "/jsz?streams=true")["account_details"]
        for stream in account["stream_detail"]:
            held = (stream["state"]["messages"], stream["state"]["last_seq"])
            evidence.replicas.setdefault(stream["name"], {})[server.name] = held
    del evidence.replicas["KV_ludolog_leases"]
    return all(len(set(held.values())) == 1 for held in evidence.replicas.values())
