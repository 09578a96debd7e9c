"""Owners that crash and overlap, playing real games on the real store; and what must hold after."""

import asyncio
import random
from collections import defaultdict
from contextlib import suppress
from dataclasses import asdict
from types import SimpleNamespace
from unittest import mock

from ludolog.contracts.ids import game_id_for
from ludolog.contracts.refusal import Refusal
from ludolog.log import snapshot
from ludolog.log.aggregate import Aggregate
from ludolog.log.export import GameLog
from ludolog.log.record import command_hash
from ludolog.log.result import result_of
from ludolog.log.verify import Sound, verify_game
from ludolog.runtime.bus import BUS_ERRORS
from ludolog.runtime.tasks import cancel, together
from ludolog.sdk.capabilities import Snapshots
from ludolog.store import packer
from ludolog.store.events import EventStore
from ludolog.store.repository import Repository, logged
from ludolog.store.results import read_posting
from ludolog.store.stream import Conflict
from ludolog.store.upkeep import keep_up
from tests.simulation.clock import VirtualLoop, now, now_ms
from tests.simulation.network import LATEST_SECONDS, Network
from tests.support.counting import COUNTING, Add, Count, Open, Stop, counting
from tests.support.runs import ADA

RULES = COUNTING.with_capability(Snapshots(asdict, lambda fields: Count(**fields)))
PLUGIN = counting(RULES)
BUS = SimpleNamespace(partitions=4, replicas=1)
PARTITIONS = (0, 3)
"""They share a stream, so each one's floor matters to the other."""
PLAYERS_OF_A_PARTITION = 3


class Broken(AssertionError):
    """The store has not kept its promise."""


def require(condition, promise):
    if not condition:
        raise Broken(promise)


def require_no_crash(tasks):
    for task in tasks:
        if isinstance(error := task.exception(), Broken):
            raise error
        raise Broken("a process has crashed") from error


class Client:
    """Plays one game after another, and repeats each command until it is acknowledged."""

    def __init__(self, world, partition):
        self.world, self.partition, self.game = world, partition, None
        self.next_command()

    def next_command(self):
        chance = self.world.chance
        if self.game is None:
            self.game, self.command = self.world.new_game(self.partition), Open()
        else:
            self.command = Stop() if chance.random() < 0.12 else Add(amount=1)
        self.id = command_hash(self.game, ADA, str(chance.random()))

    def acknowledge(self, game, command_id):
        if command_id == self.id:
            self.world.commands[game.id].append(command_id)
            self.game = None if game.ended else self.game
            self.next_command()


class World:
    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.network = Network(self.chance, fault_rate=0.12)
        self.auditor = EventStore(BUS, "counting", self.network.sound)
        self.games = []
        self.acknowledged = defaultdict(dict)
        self.commands = defaultdict(list)
        self.put_away = set()
        self.clients = [
            Client(self, it) for it in PARTITIONS for _ in range(PLAYERS_OF_A_PARTITION)
        ]

    def new_game(self, partition):
        while True:
            game = game_id_for("counting", ADA, str(self.chance.random()))
            if self.auditor.partition_of(game) == partition:
                self.games.append(game)
                return game

    def results(self, last=0):
        messages = self.network.streams[self.auditor.results.stream.name].messages
        return [read_posting(each.data).item for each in messages[-last:]]

    # One worker.

    async def worker(self, plays=True):
        store, held = EventStore(BUS, "counting", self.network.faulty), {}
        await together(
            keep_up(BUS, store.journal_streams, held.values),
            *(self._own(store, partition, held, plays) for partition in PARTITIONS),
        )

    async def _own(self, store, partition, held, plays):
        clients = [each for each in self.clients if plays and each.partition == partition]
        while True:
            with suppress(Conflict, *BUS_ERRORS):
                journal = held[partition] = await store.take_over(partition)
                repository = Repository(PLUGIN, store, journal)
                serving = (self._serve(repository, client) for client in clients)
                await together(journal.run(), packer.Packer(journal, store.archive).run(), *serving)
            held.pop(partition, None)
            await asyncio.sleep(self.chance.uniform(0.1, 6))

    async def _serve(self, repository, client):
        game = None
        while True:
            await asyncio.sleep(self.chance.choice([0, 0, 0.3, 2]))
            wanted, command, command_id = client.game, client.command, client.id
            if game is None or game.id != wanted:
                try:
                    game = await self._load(repository, wanted, command)
                except (Refusal, *BUS_ERRORS):
                    game = None
                    continue
            if command_id not in game.record_of_command:
                if game.ended:
                    raise Conflict  # A rival has ended it; this owner's next append would fail.
                game.play(now_ms(), ADA, command)
                await self._append(repository, game, game.seal(now_ms(), command_id))
            client.acknowledge(game, command_id)
            if not game.ended and self.chance.random() < 0.1:
                self.put_away.add(game.id)
                repository.put_away(game)
                game = await asyncio.sleep(self.chance.uniform(0, 45))

    async def _load(self, repository, wanted, command):
        if (game := await repository.load(wanted)) is None:
            if not command.opens:
                await repository.journal.check()
                raise Refusal("not_found", "It may be a deposed leader's answer.")
            return Aggregate(wanted, PLUGIN, RULES, self.chance.randbytes(32))
        if not game.ended:
            await self._append(repository, game, game.seal_claim(now_ms()))
        return game

    async def _append(self, repository, game, record):
        number, state = game.records - 1, self.chance.random() < 0.2 and snapshot.take(game)
        await repository.journal.append(logged(game, record, state or None))
        earlier = self.acknowledged[game.id].setdefault(number, record.data)
        require(earlier == record.data, "two records were acknowledged for one place")
        if record.has_summary:
            require(result_of(record.data) in self.results(12), "a result came after its answer")

    # The run.

    async def _read_along(self):
        while True:
            await asyncio.sleep(3)
            due = dict(self.acknowledged[game := self.chance.choice(self.games[-12:])])
            with suppress(*BUS_ERRORS):
                found = dict(enumerate(await self.auditor.records(game)))
                require(due.items() <= found.items(), "a reader missed an acknowledged record")

    async def _storm(self, seconds):
        workers = []
        try:
            while now() < seconds:
                if len(workers) == 2 or (workers and self.chance.random() < 0.5):
                    self.network.faults["crash"] += 1
                    await cancel(workers.pop(self.chance.randrange(len(workers))))
                if not workers or self.chance.random() < 0.6:
                    self.network.faults["two owners"] += len(workers)
                    workers.append(asyncio.create_task(self.worker()))
                pause = self.chance.choice([0.3, 3, 30, 90]) * self.chance.random()
                require_no_crash((await asyncio.wait(workers, timeout=pause))[0])
        finally:
            await cancel(*workers)

    async def run(self, seconds):
        reading = asyncio.create_task(self._read_along())
        await self._storm(seconds)
        self.network.fault_rate = 0
        calm = asyncio.create_task(self.worker(plays=False))
        done, _ = await asyncio.wait([calm, reading], timeout=LATEST_SECONDS + 150)
        await cancel(calm, reading)
        require_no_crash(done)
        await self._check()

    async def _check(self):
        results, roster = self.results(), {}
        for partition in PARTITIONS:
            roster |= await self.auditor.tails(partition)
        for game in self.games:
            records = await self.auditor.records(game)
            kept = dict(enumerate(records)).items()
            require(self.acknowledged[game].items() <= kept, "an acknowledged record is lost")
            due = list(filter(None, map(result_of, records)))
            require([it for it in results if it.game == game] == due, "results are not as logged")
            if not records:
                continue
            archived = await self.auditor.archive.read(game)
            require(archived.records == records, "a game is not packed")
            if archived.ended:
                verdict = verify_game(GameLog(game, records), {"counting": PLUGIN})
                require(isinstance(verdict, Sound), f"a log is unsound: {verdict}")
            else:
                require(game in roster or game in self.put_away, "a running game has no owner")
            missing = [it for it in self.commands[game] if sum(it in each for each in records) != 1]
            require(not missing, "an acknowledged command is not there exactly once")
        state = await self.auditor.journal_stream(0).state("*")
        require(state.messages <= 2 * len(PARTITIONS), "the journals are not trimmed")


def simulate(seed, seconds=400):
    """Raises Broken."""
    with (
        mock.patch("ludolog.store.journal.now_ms", now_ms),
        mock.patch("ludolog.store.packer.now_ms", now_ms),
        mock.patch("ludolog.store.packer.OLDEST_MS", 20_000),
        asyncio.Runner(loop_factory=VirtualLoop) as runner,
    ):
        runner.run((world := World(seed)).run(seconds))
    return world
