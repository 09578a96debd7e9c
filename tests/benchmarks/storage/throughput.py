"""Durable records a second through the store, against one fenced append for each.

Both write the records of real duels to a NATS that syncs every append. A game sends its next record
as soon as the last is acknowledged. The store's time runs until every game is packed, the journals
are trimmed, and real leaderboard and audit processes have taken in every result.
"""

import asyncio
import subprocess
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import msgpack

from ludolog.cli.loop import run_fast
from ludolog.cli.operating.access import connected
from ludolog.contracts import audit, boards
from ludolog.contracts.ids import game_id_for
from ludolog.contracts.message import Empty
from ludolog.log.export import GameLog
from ludolog.log.record import decode, digest
from ludolog.runtime.garbage import collect_garbage
from ludolog.runtime.tasks import cancel
from ludolog.store.entries import Logged
from ludolog.store.events import EventStore
from ludolog.store.packer import Packer
from ludolog.store.stream import Address, Stream
from ludolog.store.upkeep import trim
from tests.support.nats import Nats
from tests.support.network import networked_match
from tests.support.runs import ADA
from tests.support.server import LUDOLOG
from tests.support.waiting import eventually

GAMES_AT_ONCE = 768
"""As on a worker with 1,500 players."""
ROUNDS = 3
DISTINCT = 10


def renamed(records, number):
    """The same match under another id, since making one costs more than storing it."""
    game, copies = game_id_for("tetris", ADA, f"copy {number}"), []
    for data in records:
        previous = digest(copies[-1]) if copies else b""
        copies.append(msgpack.packb(msgpack.unpackb(data) | {"game": game, "previous": previous}))
    return GameLog(game, copies)


def duels_of(count, start):
    matches = [networked_match(seed, seconds=60, pps=2.5)[0].records for seed in range(DISTINCT)]
    summaries = [[decode(data).summary for data in records] for records in matches]
    duels = []
    for number in range(start, start + count):
        (game, records), own = (
            renamed(matches[number % DISTINCT], number),
            summaries[number % DISTINCT],
        )
        duels.append(
            [
                Logged(game, place, data, summary is not None, bool(summary and summary.ended))
                for place, (data, summary) in enumerate(zip(records, own, strict=True))
            ]
        )
    return duels


async def one_append_each(bus, duels):
    await (stream := Stream(bus, Address("each", "each"))).open()
    waiting = iter(duels)

    async def play():
        for duel in waiting:
            last = 0
            for logged in duel:
                last = await stream.append(logged.game, logged.data, last)

    began = time.perf_counter()
    await asyncio.gather(*(play() for _ in range(64)))
    return sum(map(len, duels)) / (time.perf_counter() - began)


def _logged(journal, records):
    """By callbacks, as a game's actor writes."""
    done = asyncio.get_running_loop().create_future()

    def go_on(is_durable=True):
        assert is_durable
        if record := next(records, None):
            journal.add(record, go_on)
        else:
            done.set_result(None)

    go_on()
    return done


async def through_the_store(bus, duels):
    await (store := EventStore(bus, "tetris")).open()
    journals = [await store.take_over(number) for number in range(bus.partitions)]
    work = [*(it.run() for it in journals), *(Packer(it, store.archive).run() for it in journals)]
    tasks, waiting = [*map(asyncio.create_task, [*work, collect_garbage()])], iter(duels)
    leaves = (await eventually(lambda: bus.ask(audit.HEAD, Empty()))).size + 2 * len(duels)
    await eventually(lambda: bus.ask(boards.STANDINGS, Empty()))

    async def play():
        for duel in waiting:
            await _logged(journals[store.partition_of(duel[0].game)], iter(duel))

    began = time.perf_counter()
    await asyncio.gather(*(play() for _ in range(GAMES_AT_ONCE)))
    await eventually(lambda: not any(it.unpacked for j in journals for it in j.tails.values()))
    await asyncio.gather(*(journal.checkpoint() for journal in journals))
    await asyncio.gather(*map(trim, store.journal_streams))
    await bus.ask(boards.STANDINGS, Empty())
    assert (await bus.ask(audit.HEAD, Empty())).size == leaves
    rate = sum(map(len, duels)) / (time.perf_counter() - began)
    await cancel(*tasks)
    assert await store.records(duels[-1][0].game) == [logged.data for logged in duels[-1]]
    return rate


async def compare(url, count):
    async with connected(url) as bus:
        for turn in range(ROUNDS):
            duels = duels_of(count, turn * count)
            each = await one_append_each(bus, duels[: count // 12])
            ours = await through_the_store(bus, duels)
            print(f"{ours:,.0f} records a second, against {each:,.0f}: {ours / each:.1f} times")
    sizes = [len(logged.data) for logged in duels[0]]
    print(f"A duel has about {len(sizes)} records of {sum(sizes) // len(sizes)} bytes.")


def run(duels):
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        stack.callback((nats := Nats(Path(folder)).start()).kill)
        for name in ("leaderboard", "audit"):
            command = [LUDOLOG, "run", name, "--nats-url", nats.url, "--data-dir", folder]
            stack.callback(stack.enter_context(subprocess.Popen(command)).kill)
        run_fast(compare(nats.url, duels))
