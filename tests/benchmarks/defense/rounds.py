"""Many rounds at once, with all the server's processes on one core and the players on the other."""

import asyncio
import itertools
import statistics
import time
from contextlib import AsyncExitStack

import msgpack

from ludolog.client import Client, Refusal
from ludolog.towerdefense.contracts.round import TICK_MS
from tests.benchmarks.defense.servers import besieged_server
from tests.benchmarks.defense.siege import Besieged
from tests.benchmarks.scale import cores
from tests.support.defense_tab import Tab
from tests.support.players import fresh_name

ENEMIES = 50
_BYTES_OF_AN_ENEMY = 8
_SOCKET_HEADER = 4
_SETTLE_SECONDS = 12
_WINDOW_SECONDS = 15


class Player:
    def __init__(self, client):
        self._client = client
        self.heard = []
        """For each frame: when it came, its tick, its enemies and its bytes."""

    async def start(self):
        await self._client.guest(fresh_name())
        tab = await Tab(self._client).register()
        await tab.fire("t14 t18")
        return self._client.watch(await tab.start("t26"))

    async def play(self, socket):
        hands = Besieged()
        async for message in socket.messages():
            for frame in message.get("events", ()):
                size = len(msgpack.packb(message)) + _SOCKET_HEADER
                enemies = len(frame["enemies"]) // _BYTES_OF_AN_ENEMY
                self.heard.append((time.monotonic(), frame["tick"], enemies, size))
                for command in hands.answer(frame):
                    await socket.send(command)


async def _window(server, players):
    await asyncio.sleep(_SETTLE_SECONDS)
    for each in players:
        each.heard.clear()
    processes = server.processes()
    before = {name: cores.cpu_seconds(pid) for name, pid in processes.items()}
    own = time.process_time()
    await asyncio.sleep(_WINDOW_SECONDS)
    spent = {name: cores.cpu_seconds(pid) - before[name] for name, pid in processes.items()}
    heard = [each.heard for each in players]
    gaps = [b[0] - a[0] for each in heard for a, b in itertools.pairwise(each)]
    return {
        "rounds": len(players),
        "enemies": round(statistics.mean(frame[2] for each in heard for frame in each), 1),
        "slowest_pace": round(min(map(_pace, heard)), 3),
        "p99_ms_between_frames": round(1000 * statistics.quantiles(gaps, n=100)[-1]),
        "most_kb_a_second": round(
            max(sum(f[3] for f in each) for each in heard) / _WINDOW_SECONDS / 1e3, 1
        ),
        "server_core": round(sum(spent.values()) / _WINDOW_SECONDS, 2),
        "of_it_the_worker": round(spent["towerdefense"] / _WINDOW_SECONDS, 2),
        "load_core": round((time.process_time() - own) / _WINDOW_SECONDS, 2),
    }


def _pace(heard):
    """1 is real time. A late server slows its rounds down."""
    if len(heard) < 2:
        return 0
    return (heard[-1][1] - heard[0][1]) * TICK_MS / 1000 / (heard[-1][0] - heard[0][0])


async def _climb(server, steps):
    players, tasks = [], []
    async with AsyncExitStack() as stack:
        try:
            for wanted in steps:
                while len(players) < wanted:
                    player = Player(await stack.enter_async_context(Client(server.url)))
                    tasks.append(asyncio.create_task(player.play(await player.start())))
                    players.append(player)
                print(await _window(server, players), flush=True)
        except Refusal as refusal:
            print(f"Round {len(players) + 1} was refused: {refusal.code}")
            print(await _window(server, players), flush=True)
        finally:
            for task in tasks:
                task.cancel()


def measure(steps):
    with besieged_server(ENEMIES, cores.SERVER) as server, cores.pinned(cores.LOAD):
        asyncio.run(_climb(server, steps))
