"""A dice command over HTTP beside a bare fenced append, in turns, on one server. Run it alone."""

import statistics
import tempfile
import time
from pathlib import Path

import nats

from ludolog.cli.loop import run_fast
from ludolog.client import Client
from tests.support.server import Server

ROUNDS = 2000
RECORD = bytes(400)


async def timed(work, times):
    start = time.perf_counter()
    outcome = await work
    times.append((time.perf_counter() - start) * 1000)
    return outcome


async def measure(server):
    bus = await nats.connect((server.data_dir / "nats.url").read_text())
    store, appends, commands, last = bus.jetstream(), [], [], 0
    await store.add_stream(name="bare", subjects=["bare"])
    async with Client(server.url) as player:
        await player.guest("Benchmark")
        game = (await player.open_game("dice"))["game_id"]
        for number in range(ROUNDS):
            if number % 100 == 99:
                await player.command(game, "clear")
            for kind, fields in (("bet", {"number": 6, "stake": 1}), ("roll", {})):
                await timed(player.command(game, kind, **fields), commands)
                fence = {"Nats-Expected-Last-Subject-Sequence": str(last)}
                last = (await timed(store.publish("bare", RECORD, headers=fence), appends)).seq
    await bus.close()
    for name, percent in (("p50", 49), ("p99", 98)):
        ours, bare = (statistics.quantiles(each, n=100)[percent] for each in (commands, appends))
        print(f"{name}: command {ours:.2f} ms, bare append {bare:.2f} ms, {ours / bare:.1f} times")


def main():
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder)).start()
        try:
            run_fast(measure(server))
        finally:
            server.stop()


if __name__ == "__main__":
    main()
