"""After the faults, one use of all that the bots leave alone, so that a missing right shows."""

import asyncio
import re

import msgspec

from ludolog.cli.registry import processes
from ludolog.client import Client
from tests.drills.bots import LEXICON, PATIENCE_SECONDS
from tests.drills.cluster import METRICS_TOKEN
from tests.support.nets import net_of
from tests.support.players import fresh_name
from tests.support.waiting import eventually

BACKUP = "cluster.backup"
_PASSWORD = "a long password"


async def tour(cluster):
    async with Client(cluster.url) as ada, Client(cluster.url) as bob:
        for client in (ada, bob):
            await _persist(lambda client=client: client.register(fresh_name(), _PASSWORD))
        await asyncio.gather(_duel(ada, bob), _words(ada), _meeting(ada), _nets(bob), _metrics(ada))
        await _persist(lambda: bob.post("/auth/delete", {"password": _PASSWORD}))
        await asyncio.to_thread(_operate, *cluster.of("operator"), ada.player_id)


async def _persist(request):
    async def answered():
        return [await request()]

    return (await eventually(answered, PATIENCE_SECONDS))[0]


async def _duel(ada, bob):
    [game] = {
        m["game_id"] for m in await asyncio.gather(*(c.queue("tetris-ranked") for c in (ada, bob)))
    }

    async def leave_once_it_starts(client):
        async for message in client.watch(game).messages():
            if client is ada and message.get("view", {}).get("status") == "playing":
                await client.command(game, "leave")
                return

    await asyncio.gather(*map(leave_once_it_starts, (ada, bob)))
    rematch = await bob.rematch(game)
    await bob.command(rematch["game_id"], "leave")


async def _words(client):
    await client.get(f"/duplicate/lexicons/{LEXICON}/check", word="CHAT")
    await client.get("/duplicate/history")


async def _meeting(client):
    table = (await client.open_game("duplicate", table=True, arbitration={}))["game_id"]
    await client.command(table, "quit")
    new = {"name": "Tour", "game_id": table, "id": "tour"}
    card = await _persist(lambda: client.post("/meetings", new))
    report = await client.get(f"/meetings/{card['meeting_id']}")
    assert [game["status"] for game in report["games"]] == ["given_up"]


async def _nets(client):
    lamp = msgspec.to_builtins(net_of("t: off -> on", "u: on -> off", off=1))
    await _persist(lambda: client.post("/nets", lamp))
    job = await _persist(lambda: client.post("/workbench/analyses", {"net": lamp}))
    while job["state"] not in ("done", "failed"):
        job = await client.get(f"/workbench/analyses/{job['job_id']}")
    assert job["result"]["states"] == 2


async def _metrics(client):
    async def cover_every_service():
        headers = {"Authorization": f"Bearer {METRICS_TOKEN}"}
        async with client._http.get(f"{client.url}/metrics", headers=headers) as answer:
            return set(re.findall(r'process="\w+",service="(\w+)"', await answer.text())) == {
                *processes()
            }

    await eventually(cover_every_service, PATIENCE_SECONDS)


def _operate(operator, player):
    assert player in operator.execute("ludolog", "admin", "ban", player)
    for service in ("leaderboard", "duplicate"):
        operator.execute("ludolog", "admin", "rebuild", service)
    operator.execute("ludolog", "backup", "-o", BACKUP)
