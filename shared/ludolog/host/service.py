"""The service that runs any game: its partitions, its clock, and recovery."""

import asyncio
import contextlib
import itertools
import time
from collections.abc import AsyncIterator, Iterator
from typing import Final

import structlog

from ludolog.contracts.ids import GameId
from ludolog.contracts.live import ToGateway, partition_subject, worker_subject
from ludolog.contracts.refusal import unavailable
from ludolog.host.access import invitation_secret
from ludolog.host.actor import STALL_SECONDS, GameActor, Surroundings
from ludolog.host.intake import Intake
from ludolog.host.load import LoadFigures
from ludolog.host.partition import Partition
from ludolog.host.player_keys import PlayerKeys
from ludolog.host.process_manager import ProcessManager
from ludolog.host.quotas import Quotas
from ludolog.host.requests import Requests
from ludolog.runtime import metrics
from ludolog.runtime.batches import Batcher
from ludolog.runtime.bus import Listener
from ludolog.runtime.clock import now_ms
from ludolog.runtime.leases import Ownership
from ludolog.runtime.node import Node
from ludolog.runtime.peers import beat_subject
from ludolog.sdk.capabilities import Simulation
from ludolog.sdk.plugin import GamePlugin
from ludolog.store.events import EventStore
from ludolog.store.journal import Journal
from ludolog.store.upkeep import keep_up

log = structlog.get_logger()

_TICK_SECONDS: Final = 0.1
_SLICE_SECONDS: Final = 0.001
_LEAST_REST_SECONDS: Final = 0.01
_TICKS_PER_ROLL_CALL: Final = 20
_LINGER_SECONDS: Final = 0.1
"""Inputs that were on their way when their game left are sent back to their gateways."""


@contextlib.asynccontextmanager
async def host(plugin: GamePlugin, node: Node) -> AsyncIterator["Host"]:
    """Serve one kind of game."""
    await (store := EventStore(node.bus, plugin.kind)).open()
    service = Host(plugin, store, await invitation_secret(node.bus), node)
    await service.start()
    yield service
    await service.stop()


class Host:
    """Games that the server simulates do most of their work in ticks, which then keep a fixed
    period and run in slices. For other games that would hide the lag that shows overload."""

    def __init__(self, plugin: GamePlugin, store: EventStore, secret: bytes, node: Node) -> None:
        self._node = node
        self._simulates = any(rules.capability(Simulation) for rules in plugin.rules)
        self._store = store
        self._kind = plugin.kind
        self._outbox = Batcher[ToGateway](node.bus, 0, reply=worker_subject(node.instance))
        keys = PlayerKeys(node.bus, node.tasks)
        self._surroundings = Surroundings(plugin, store, self._outbox, node.tasks, secret, keys)
        self._ownership = Ownership(
            node.bus,
            self._kind,
            node.instance,
            self._gain,
            self._lose,
            node.bus.partitions,
            is_unfit=node.admission.froze_lately,
        )
        self._partitions: dict[int, Partition] = {}
        self._intake = Intake(node, self._partitions, self._outbox)
        self._listeners: dict[int, list[Listener]] = {}
        self._quotas = Quotas(node, plugin, lambda: (actor.game for actor in self._actors()))
        self._process_manager = ProcessManager(node.bus, plugin)
        self._requests = Requests(
            self._surroundings, self._partition, self._quotas, self._process_manager
        )
        self._load = LoadFigures()
        self._served = node.partitions = set[int]()

    async def start(self) -> None:
        await self._node.bus.listen(beat_subject("gateway"), self._node.peers.hear)
        await self._node.bus.listen(worker_subject(self._node.instance), self._intake.hear)
        self._owning = self._node.tasks.spawn(self._ownership.run())
        upkeep = keep_up(self._node.bus, self._store.journal_streams, self._journals)
        for work in (self._outbox.run(), self._keep_time(), upkeep):
            self._node.tasks.spawn(work)
        if self._surroundings.plugin.process_manager:
            self._node.tasks.spawn(self._process_manager.run(self._actors))

    async def stop(self) -> None:
        self._ownership.leave()
        await asyncio.wait([self._owning])
        await asyncio.sleep(_LINGER_SECONDS)
        await self._outbox.flush()

    # Partitions.

    async def _gain(self, number: int) -> None:
        bus, at = self._node.bus, (self._kind, number)
        lease = self._ownership.lease(number)
        self._partitions[number] = Partition(self._surroundings, number, lease)
        self._listeners[number] = [
            await bus.answer_alone(call.at(*at), handler)
            for call, handler in self._requests.handlers.items()
        ] + [await bus.listen(partition_subject(*at), self._intake.hear)]
        self._served.add(number)

    async def _lose(self, number: int) -> None:
        self._served.discard(number)
        partition = self._partitions.pop(number)
        await self._node.bus.forget_all(self._listeners.pop(number, ()))
        await partition.close()

    def _partition(self, game: GameId) -> Partition:
        if (partition := self._partitions.get(self._store.partition_of(game))) is None:
            raise unavailable()
        return partition

    def _actors(self) -> Iterator[GameActor]:
        return (actor for each in self._partitions.values() for actor in each.actors.values())

    def _journals(self) -> list[Journal]:
        return [each.held.journal for each in self._partitions.values() if each.held]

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
                for actor in self._actors():
                    actor.keep_only(gateways)
                for partition in self._partitions.values():
                    partition.delays.keep_only(gateways)
                self._load = LoadFigures.of(self._actors())
                self._quotas.seats_in_use = self._load.seats
                metrics.GAMES.set(self._load.games)
                metrics.SEATS.set(self._load.seats)
            await self._tick_partitions(now, match_time, cut_off)

    async def _tick_partitions(self, now: float, match_time: int, cut_off: str | None) -> None:
        in_use = [partition for partition in self._partitions.values() if partition.actors]
        for partition in in_use:
            if cut_off or not partition.lease.holds():
                for actor in partition.actors.values():
                    metrics.OUTAGES.labels(cut_off or "lease").inc()
                    actor.interrupt()
        slice_began = now
        for partition in in_use:
            if partition.lease.holds():  # One that is lost meanwhile has no lease.
                partition.tick(now, match_time, self._load.append_seconds)
            if self._simulates and time.monotonic() - slice_began > _SLICE_SECONDS:
                await asyncio.sleep(0)
                slice_began = time.monotonic()
        self._node.admission.note_tick((time.monotonic() - now) / _TICK_SECONDS)
