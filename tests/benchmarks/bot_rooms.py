"""A duel alone, and then while 30 players keep asking for rooms of 99 expert bots. Run it alone."""

import asyncio
import json
import tempfile
import time
from collections import Counter
from pathlib import Path

from ludolog.cli.loop import run_fast
from ludolog.client import Client, Refusal
from ludolog.tetris.pilot import STYLES
from tests.support.matches import Room
from tests.support.players import events_in, exported, fresh_name, records_in
from tests.support.server import Server, ludolog

HOSTS = 30
SECONDS = 40
WEIGHED_SECONDS = 8


async def keep_asking(server, outcomes):
    async with Client(server.url) as host:
        await host.guest(fresh_name())
        while True:
            try:
                room = await host.open_game(
                    "tetris", capacity=100, bots=["expert"] * 99, ready=True
                )
            except Refusal as refusal:
                outcomes[refusal.code] += 1
                await asyncio.sleep(1)
            else:
                outcomes["admitted"] += 1
                async for _ in host.watch(room["game_id"]).messages():
                    pass


async def duel(server, hosts):
    outcomes = Counter()
    arguments = ("bots", "tetris", "--url", server.url, "--seconds", SECONDS, "--json")
    playing = asyncio.create_task(asyncio.to_thread(ludolog, *arguments))
    await asyncio.sleep(5)
    asking = [asyncio.create_task(keep_asking(server, outcomes)) for _ in range(hosts)]
    figures = json.loads((await playing).stdout)
    for task in asking:
        task.cancel()
    async with Client(server.url) as client:
        logs = [records_in(await exported(client, game=game))[game] for game in figures["games"]]
    stops = sum(event["type"] == "clock_stopped" for log in logs for event in events_in(log))
    print(
        f"{hosts} hosts {dict(outcomes)}: the duel had {stops} clock stops,"
        f" p50 {figures['p50_ms']} ms and p99 {figures['p99_ms']} ms"
    )


def weigh(strength):
    """The rules and the pilots alone, on a clock that is turned by hand."""
    room, began = Room.started(players=1, bots=[strength] * 99), time.process_time()
    for _ in range(10 * WEIGHED_SECONDS):
        room.now += 100
        for command in room.referee.due(room.match, room.now, set()):
            room.game.play(room.now, None, command)
    print(f"99 {strength} bots: {(time.process_time() - began) / WEIGHED_SECONDS:.1%} of a core")


def main():
    for strength in STYLES:
        weigh(strength)
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder), LUDOLOG_RATE_LIMITS="on").start()
        try:
            for hosts in (0, HOSTS):
                run_fast(duel(server, hosts))
        finally:
            server.stop()


if __name__ == "__main__":
    main()
