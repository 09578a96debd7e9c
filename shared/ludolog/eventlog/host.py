"""The service that runs any game: routing, idempotency, timers, ownership and recovery."""

import asyncio
import contextlib
import itertools
import json
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Iterator, Sequence
from functools import partial
from typing import Any, Final

import structlog

from ludolog.contracts import games
from ludolog.contracts.games import Arrangement, Film, FilmQuery, GameAnswer, Look, Order
from ludolog.contracts.ids import GameId, PlayerId, partition_of
from ludolog.contracts.live import ToGateway, partition_subject, worker_subject
from ludolog.contracts.moves import Command
from ludolog.contracts.packing import pack
from ludolog.contracts.refusal import malformed, no_such_game, unavailable
from ludolog.eventlog import film
from ludolog.eventlog.admission import Admission
from ludolog.eventlog.archive import Archive, Loaded
from ludolog.eventlog.census import Census
from ludolog.eventlog.intake import Intake
from ludolog.eventlog.ownership import Ownership
from ludolog.eventlog.partition import Partition
from ludolog.eventlog.record import command_hash
from ludolog.eventlog.rules import Rules
from ludolog.eventlog.table import STALL_SECONDS, Table
from ludolog.runtime import metrics
from ludolog.runtime.batches import Batcher
from ludolog.runtime.bus import BUS_ERRORS, Listener
from ludolog.runtime.clock import now_ms
from ludolog.runtime.node import Node
from ludolog.runtime.peers import beat_subject

log = structlog.get_logger()

_TICK_SECONDS: Final = 0.1
_SLICE_SECONDS: Final = 0.001
_LEAST_REST_SECONDS: Final = 0.01
_TICKS_PER_ROLL_CALL: Final = 20
_RESCAN_SECONDS: Final = 5


@contextlib.asynccontextmanager
async def host(
    versions: Sequence[Rules[Any]], node: Node, *, simulates: bool = False
) -> AsyncIterator["Host"]:
    """Serve one kind of game, given every version of its rules.

    Games that the server `simulates` do most of their work in ticks, which then keep a fixed period
    and run in slices. For other games that would only hide the lag by which overload is noticed.
    """
    service = Host(versions, node, simulates)
    await service.start()
    yield service
    await service.stop()


class Host:
    def __init__(self, versions: Sequence[Rules[Any]], node: Node, simulates: bool = False) -> None:
        self._node = node
        self._simulates = simulates
        self._archive = Archive(node.bus, versions)
        self._kind = self._archive.latest.kind
        self._outbox = Batcher[ToGateway](node.bus, 0, reply=worker_subject(node.instance))
        self._ownership = Ownership(
            node.bus,
            self._kind,
            node.instance,
            self._gain,
            self._lose,
            is_unfit=node.strain.froze_lately,
        )
        self._partitions: dict[int, Partition] = {}
        self._intake = Intake(node, self._partitions, self._outbox)
        self._listeners: dict[int, list[Listener]] = {}
        self._admission = Admission(
            node, self._archive.latest, lambda: (table.game for table in self._tables())
        )
        self._census = Census()
        self._rescan = asyncio.Event()
        self._served = node.partitions = set[int]()

    async def start(self) -> None:
        await self._archive.open()
        await self._node.bus.listen(beat_subject("gateway"), self._node.peers.hear)
        await self._node.bus.listen(worker_subject(self._node.instance), self._intake.hear)
        self._owning = self._node.tasks.spawn(self._ownership.run())
        for work in (self._outbox.run(), self._keep_time(), self._adopt_unfinished()):
            self._node.tasks.spawn(work)

    async def stop(self) -> None:
        self._ownership.leave()
        await asyncio.wait([self._owning])
        await self._outbox.flush()

    # Partitions.

    async def _gain(self, number: int) -> None:
        bus, at = self._node.bus, (self._kind, number)
        self._partitions[number] = Partition(
            self._archive, self._outbox, self._node.tasks, self._ownership.lease(number)
        )
        self._listeners[number] = [
            await bus.answer_alone(games.OPEN.at(*at), self._open),
            await bus.answer_alone(games.ARRANGE.at(*at), self._arrange),
            await bus.answer_alone(games.ORDER.at(*at), self._order),
            await bus.answer_alone(games.LOOK.at(*at), self._look),
            await bus.answer_alone(games.PART.at(*at), self._part),
            await bus.answer_alone(games.PEEK.at(*at), self._peek),
            await bus.answer_alone(games.FILM.at(*at), self._film),
            await bus.listen(partition_subject(*at), self._intake.hear),
        ]
        self._served.add(number)
        self._rescan.set()

    async def _lose(self, number: int) -> None:
        self._served.discard(number)
        partition = self._partitions.pop(number)
        await self._node.bus.forget_all(self._listeners.pop(number, ()))
        await partition.close()

    def _partition(self, game: GameId) -> Partition:
        if (partition := self._partitions.get(partition_of(game))) is None:
            raise unavailable()
        return partition

    def _tables(self) -> Iterator[Table]:
        return (table for each in self._partitions.values() for table in each.tables.values())

    async def _adopt_unfinished(self) -> None:
        while True:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_RESCAN_SECONDS):
                    await self._rescan.wait()
            self._rescan.clear()
            with contextlib.suppress(*BUS_ERRORS):
                unfinished = defaultdict(list)
                for game in await self._archive.unfinished():
                    unfinished[partition_of(game)].append(game)
                await asyncio.gather(
                    *(each.adopt(unfinished[number]) for number, each in self._partitions.items())
                )

    async def _keep_time(self) -> None:
        last, gateways = time.monotonic(), set[str]()
        for tick in itertools.count():
            spent = time.monotonic() - last if self._simulates else 0
            await asyncio.sleep(max(_TICK_SECONDS - spent, _LEAST_REST_SECONDS))
            # One time for the whole pass, or a stall within it would look like late players.
            now, match_time = time.monotonic(), now_ms()
            cut_off = None if self._node.bus.connected else "bus"
            if now - last > STALL_SECONDS:
                log.warning("stalled; the clocks stop", seconds=round(now - last, 1))
                cut_off = "stall"
            last, before, gateways = now, gateways, self._node.peers.heard_lately()
            if before - gateways or tick % _TICKS_PER_ROLL_CALL == 0:
                for table in self._tables():
                    table.keep_only(gateways)
                self._census = Census.of(self._tables())
                metrics.GAMES.set(self._census.games)
                metrics.SEATS.set(self._census.seats)
            await self._tick_partitions(now, match_time, cut_off)

    async def _tick_partitions(self, now: float, match_time: int, cut_off: str | None) -> None:
        for partition in self._partitions.values():
            if cut_off or not partition.lease.holds():
                for table in partition.tables.values():
                    metrics.OUTAGES.labels(cut_off or "lease").inc()
                    table.interrupt()
        slice_began = now
        for number in list(self._partitions):
            if (owned := self._partitions.get(number)) and owned.lease.holds():
                owned.tick(now, match_time, self._census.append_seconds)
            if self._simulates and time.monotonic() - slice_began > _SLICE_SECONDS:
                await asyncio.sleep(0)
                slice_began = time.monotonic()
        self._node.strain.note_tick((time.monotonic() - now) / _TICK_SECONDS)

    # Requests.

    async def _open(self, order: Order) -> GameAnswer:
        if (only := self._archive.latest.only_id) and order.id != only:
            raise malformed(f'id: You have one game of this kind; open it as "{only}".')
        command = self._archive.latest.commands.receive(json.loads(order.command))
        command_id = command_hash(order.game, order.player, order.id)
        created: list[GameAnswer] = []

        async def create() -> Loaded:
            game, sequence = await self._create(order.game, order.player, command_id, command)
            created.append(self._archive.gate(game).answer(order.player))
            return game, sequence

        await self._partition(order.game).table(order.game, create)
        if created:
            return created[0]
        return await self._archive.first_answer(order.game, 0, order.player, command)

    async def _arrange(self, arrangement: Arrangement) -> GameAnswer:
        command = self._archive.latest.commands.receive(json.loads(arrangement.command))
        create = partial(self._create, arrangement.game, None, None, command)
        table = await self._partition(arrangement.game).table(arrangement.game, create)
        return await table.look(None)

    async def _create(
        self, game: GameId, player: PlayerId | None, command_id: bytes | None, command: Command
    ) -> Loaded:
        async with self._admission.opening(game, player, command, self._census.seats):
            return await self._archive.create(game, player, command_id, command)

    async def _order(self, order: Order) -> GameAnswer:
        table = await self._partition(order.game).table(order.game)
        command = table.game.rules.commands.receive(json.loads(order.command))
        command_id = command_hash(order.game, order.player, order.id)
        admit = partial(self._admission.check_bots, order.game, table.game.state, command)
        outcome = await table.order(order.player, command_id, command, order.invitation, admit)
        if isinstance(outcome, GameAnswer):
            return outcome
        return await self._archive.first_answer(order.game, outcome, order.player, command)

    async def _part(self, look: Look) -> games.Part:
        """A game whose clock runs is always in memory, so this loads nothing."""
        table = self._partition(look.game).loaded(look.game)
        if table is None or (player := look.player) is None:
            return games.Part(clock_runs=False, is_out=False)
        rules, state = table.game.rules, table.game.state
        is_out = table.game.ended or rules.is_out(state, player)
        return games.Part(clock_runs=not is_out and rules.clock_runs(state, player), is_out=is_out)

    async def _peek(self, look: Look) -> GameAnswer:
        """As a look, but a saved game stays where it is. Taking it over would add to its log."""
        if table := self._partition(look.game).loaded(look.game):
            return await table.look(look.player, look.invitation)
        if (loaded := await self._archive.load(look.game)) is None:
            raise no_such_game()
        gate = self._archive.gate(loaded[0])
        gate.check(look.player, look.invitation)
        return gate.answer(look.player)

    async def _look(self, look: Look) -> GameAnswer:
        table = await self._partition(look.game).table(look.game)
        answer = await table.look(look.player, look.invitation)
        # An errand must not act on what a crash could take back.
        errand = table.game.rules.errand if table.settled else None
        if errand and (command := await errand(table.game.state, self._node.bus)):
            table.propose(command)
            return await table.look(look.player, look.invitation)
        return answer

    async def _film(self, query: FilmQuery) -> Film:
        table = await self._partition(query.game).table(query.game)
        stored = await self._archive.store.records(query.game)
        reel = await film.reel(stored, [table.game.rules], query.start)
        # A film is as public as a log, so its view is one that holds no invitation.
        return Film(packed=pack({"view": table.game.answer(None).view, **reel}))
