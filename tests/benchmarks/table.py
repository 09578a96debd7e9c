"""Duels alone, and then beside a duplicate table of 200 that plays its last moves. Run it alone."""

import argparse
import asyncio
import json
import tempfile
import time
from collections import Counter
from pathlib import Path

import aiohttp

from ludolog.cli.loop import run_fast
from tests.benchmarks.scale.cores import cpu_seconds
from tests.support.server import Server, ludolog
from tests.support.table import Table

PEOPLE = 200
MOVES = 4
MOVE_SECONDS = 2.5
DUELLISTS = 8
"""Each sends five batches a second, so one duel alone could miss a stall."""
COUNTDOWN_SECONDS = 5
PROCESSES = ("duplicate", "nats", "gateway")
STYLES = {"patches": True, "whole": False}


async def duels(server):
    seconds = COUNTDOWN_SECONDS + MOVES * MOVE_SECONDS
    arguments = ("--url", server.url, "--players", DUELLISTS, "--seconds", seconds, "--json")
    return json.loads((await asyncio.to_thread(ludolog, "bots", "tetris", *arguments)).stdout)


def report(name, figures, alone):
    print(
        f"Duels {name}: p50 {figures['p50_ms']} ms, p99 {figures['p99_ms']} ms,"
        f" worst {figures['max_ms']} ms, or {figures['max_ms'] / alone['max_ms']:.1f} times alone;"
        f" their own process was up to {figures['own_max_ms']} ms late"
    )


async def beside_a_table(server, http, style, alone):
    table = await Table(http, server, STYLES[style]).open(PEOPLE)
    await table.hurry_to(len(table.turns) - MOVES)
    following = [asyncio.create_task(table.follow(each)) for each in table.players]
    pids = {name: server.pids(name)[0] for name in PROCESSES}
    playing = asyncio.create_task(duels(server))
    await asyncio.sleep(COUNTDOWN_SECONDS)
    table.received.clear()
    before, took = Counter({name: cpu_seconds(pid) for name, pid in pids.items()}), 0
    for _ in range(MOVES):
        began = time.monotonic()
        await table.play_move()
        took += time.monotonic() - began
        await asyncio.sleep(began + MOVE_SECONDS - time.monotonic())
    cpu = {name: cpu_seconds(pid) - before[name] for name, pid in pids.items()}
    report(f"beside a table ({style})", await playing, alone)
    print(
        f"  A move took {took / MOVES:.2f} s, and sent",
        ", ".join(f"{size / MOVES / 1e6:.1f} MB in {way}" for way, size in table.received.items()),
    )
    print("  Its CPU:", ", ".join(f"{it} {1000 * s / MOVES:.0f} ms" for it, s in cpu.items()))
    for task in following:
        task.cancel()


async def measure(server, styles):
    report("alone", alone := await duels(server), alone)
    async with aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0), cookie_jar=aiohttp.DummyCookieJar()
    ) as http:
        for style in styles:
            await beside_a_table(server, http, style, alone)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=STYLES, help="what the table's players ask for")
    only = parser.parse_args().only
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder)).start()
        try:
            run_fast(measure(server, [only] if only else STYLES))
        finally:
            server.stop()


if __name__ == "__main__":
    main()
