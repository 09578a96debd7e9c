"""Start-up and a leaderboard page, with 10,000 and then 100,000 finished games. Run it alone."""

import asyncio
import statistics
import tempfile
import time
from pathlib import Path

import nats

from ludolog.cli.loop import run_fast
from ludolog.client import Client
from ludolog.contracts.ids import game_id_for
from ludolog.dice.plugin import PLUGIN
from ludolog.dice.rules import DICE
from ludolog.log.record import decode
from ludolog.store.events import HAS_SUMMARY
from tests.support.runs import ADA, Played
from tests.support.server import Server
from tests.support.waiting import eventually

SIZES = (10_000, 100_000)
GAMES_OF_A_PLAYER = 10
WRITERS, STARTS, PAGES = 32, 5, 300


def finished_run(number):
    """Only winners are ranked, so a twin of the run finds out each roll beforehand."""
    who, seed = divmod(number, GAMES_OF_A_PLAYER)
    player = game_id_for("", ADA, str(who))[1:]
    run, twin = Played(PLUGIN, DICE, seed, player), Played(PLUGIN, DICE, seed, player)
    while not run.game.ended:
        twin.send(player, "bet", number=7, stake=1)
        total = sum(twin.send(player, "roll")[0]["dice"])
        run.send(player, "bet", number=total, stake=run.game.state.results.score)
        run.send(player, "roll")
        run.seal()
    return run


async def store_games(server, numbers):
    """Straight into the log, from which the running services rank and seal them."""
    bus = await nats.connect((server.data_dir / "nats.url").read_text())
    store, waiting = bus.jetstream(timeout=60), iter(numbers)

    async def write():
        for run in map(finished_run, waiting):
            last = 0
            for record in run.records:
                headers = {"Nats-Expected-Last-Subject-Sequence": str(last)}
                headers |= {HAS_SUMMARY: "1"} if decode(record).summary else {}
                last = (await store.publish(f"log.dice.{run.game.id}", record, headers=headers)).seq

    async def all_are_sealed():
        async with Client(server.url) as client:
            return await client.get(f"/audit/games/{finished_run(numbers[-1]).game.id}")

    await asyncio.gather(*(write() for _ in range(WRITERS)))
    await eventually(all_are_sealed, 600)
    await bus.close()


def seconds_to_start(server):
    server.stop()
    began = time.perf_counter()
    server.start()
    return time.perf_counter() - began


async def ms_for_a_page(server, games):
    players, times = games // GAMES_OF_A_PLAYER, []
    async with Client(server.url) as client:
        for number in range(PAGES):
            began = time.perf_counter()
            page = await client.get("/leaderboards/dice-classic", offset=number * players // PAGES)
            times.append((time.perf_counter() - began) * 1000)
            assert page["total"] == players
    return statistics.median(times)


def main():
    with tempfile.TemporaryDirectory() as folder:
        server, stored, figures = Server(Path(folder)).start(), 0, []
        try:
            for games in SIZES:
                run_fast(store_games(server, range(stored, stored := games)))
                start = statistics.median(seconds_to_start(server) for _ in range(STARTS))
                figures.append((start, page := run_fast(ms_for_a_page(server, games))))
                print(f"{games:,} games: start {start:.2f} s, page {page:.2f} ms", flush=True)
        finally:
            server.stop()
    start, page = (large / small for small, large in zip(*figures, strict=True))
    print(f"start {start:.2f} times, page {page:.2f} times")


if __name__ == "__main__":
    main()
