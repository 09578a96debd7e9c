"""Start-up, memory, a leaderboard page, an export and a backup, as finished games pile up.

The games are won dice runs, ten for each player. The largest history is restored at the end.
"""

import statistics
import tempfile
import time
from pathlib import Path

import msgpack

from ludolog.cli.loop import run_fast
from ludolog.cli.operating.access import running_server
from ludolog.cli.registry import processes
from ludolog.client import Client
from ludolog.contracts import audit, boards
from ludolog.contracts.ids import game_id_for
from ludolog.contracts.message import Empty
from ludolog.dice.plugin import PLUGIN
from ludolog.dice.rules import DICE
from ludolog.log.record import decode, digest
from ludolog.store.events import EventStore
from ludolog.store.importer import Importer
from tests.benchmarks.scale.cores import resident_kib
from tests.support.runs import ADA, Played
from tests.support.server import Server, ludolog
from tests.support.waiting import eventually

GAMES_OF_A_PLAYER = 10
STARTS, PAGES = 3, 300
EXPORTED = 100_000
PATIENCE = 3600


def won_run(seed):
    """Only winners are ranked, so a twin of the run finds out each roll beforehand."""
    run, twin = Played(PLUGIN, DICE, seed), Played(PLUGIN, DICE, seed)
    while not run.game.ended:
        twin.send(ADA, "bet", number=7, stake=1)
        total = sum(twin.send(ADA, "roll")[0]["dice"])
        run.send(ADA, "bet", number=total, stake=run.game.state.results.score)
        run.send(ADA, "roll")
        run.seal()
    return run


def copies(numbers):
    """The same runs under other ids and players, since playing them would take hours."""
    runs = [won_run(seed) for seed in range(GAMES_OF_A_PLAYER)]
    summaries = [[decode(data).summary is not None for data in run.records] for run in runs]
    for number in numbers:
        who, seed = divmod(number, GAMES_OF_A_PLAYER)
        player = game_id_for("", ADA, str(who))[1:]
        game, previous = game_id_for("dice", player, str(seed)), b""
        for data, has_summary in zip(runs[seed].records, summaries[seed], strict=True):
            fields = msgpack.unpackb(data.replace(ADA.encode(), player.encode()))
            copy = msgpack.packb(fields | {"game": game, "previous": previous})
            yield game, copy, has_summary
            previous = digest(copy)


async def store_games(server, numbers):
    """Straight into the store, from which the running services rank and seal them."""
    async with running_server(server.data_dir, None) as bus:
        importer = Importer(store := EventStore(bus, "dice"))
        importer.results = await store.results.last_sequence()
        for record in copies(numbers):
            await importer.add_record(*record)
        await importer.finish([])


async def caught_up(server):
    async with running_server(server.data_dir, None) as bus:
        standings = await eventually(lambda: bus.ask(boards.STANDINGS, Empty()), PATIENCE)
        head = await eventually(lambda: bus.ask(audit.HEAD, Empty()), PATIENCE)
    return standings, head.size


def timed(work, *arguments):
    began = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - began


def command(*arguments):
    outcome = ludolog(*arguments, timeout=PATIENCE)
    assert outcome.returncode == 0, outcome.stderr


def seconds_to_start(server):
    server.stop()
    return timed(server.start)


async def ms_for_a_page(server, games):
    players, times = games // GAMES_OF_A_PLAYER, []
    async with Client(server.url) as client:
        for number in range(PAGES):
            began = time.perf_counter()
            page = await client.get("/leaderboards/dice-classic", offset=number * players // PAGES)
            times.append((time.perf_counter() - began) * 1000)
            assert page["total"] == players
    return statistics.median(times)


def measure(server, games):
    figures = {"start, s": statistics.median(seconds_to_start(server) for _ in range(STARTS))}
    figures["page, ms"] = run_fast(ms_for_a_page(server, games))
    run_fast(caught_up(server))
    names = (*processes(), "nats")
    return figures | {f"{it}, MB": resident_kib(server.pids(it)[0]) / 1024 for it in names}


def back_up(server):
    file = server.data_dir.with_name("backup")
    return file, timed(command, "backup", "--data-dir", server.data_dir, "-o", file)


def compare_export(server):
    export = timed(command, "export", "--url", server.url, "-o", server.data_dir.with_name("all"))
    _, backup = back_up(server)
    print(f"export {export:.1f} s, backup {backup:.1f} s: {export / backup:.2f} times", flush=True)


def restore(server, folder):
    (standings, leaves), (file, seconds) = run_fast(caught_up(server)), back_up(server)
    print(f"backup {seconds:.0f} s, {file.stat().st_size / 1e6:,.0f} MB", flush=True)
    server.stop()
    folder.mkdir()
    restored = Server(folder)
    print(f"restore {timed(command, 'restore', file, '--data-dir', restored.data_dir):.0f} s")
    try:
        print(f"first start {timed(restored.start):.0f} s", flush=True)
        began = time.perf_counter()
        assert run_fast(caught_up(restored)) == (standings, leaves + 1)
        print(f"the same boards and leaves after {time.perf_counter() - began:.0f} s more")
        assert "restarting" not in restored.log, restored.log
    finally:
        restored.stop()


def run(sizes):
    with tempfile.TemporaryDirectory() as folder:
        server, stored, figures = Server(Path(folder)).start(), 0, []
        try:
            for games in sizes:
                run_fast(store_games(server, range(stored, stored := games)))
                run_fast(caught_up(server))
                figures.append(measure(server, games))
                shown = (
                    f"{name} {it:.2f} ({it / figures[0][name]:.2f})"
                    for name, it in figures[-1].items()
                )
                print(f"{games:,} games:", "; ".join(shown), flush=True)
                if games == EXPORTED:
                    compare_export(server)
            restore(server, Path(folder, "restored"))
        finally:
            server.stop()
