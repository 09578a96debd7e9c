"""The life cycle of one process: connect, start its service, beat, and stop cleanly."""

import asyncio
import shutil
import signal
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager

import structlog
from nats.aio.msg import Msg
from prometheus_client import generate_latest

from ludolog.contracts.ids import random_id
from ludolog.contracts.packing import pack
from ludolog.runtime import layout, metrics
from ludolog.runtime.admission import AdmissionControl
from ludolog.runtime.bus import BUS_ERRORS, Bus
from ludolog.runtime.fatal import Fatal
from ludolog.runtime.garbage import collect_garbage
from ludolog.runtime.health import telling_health
from ludolog.runtime.peers import BEAT_SECONDS, METRICS_SUBJECT, Beat, Peers, beat_subject
from ludolog.runtime.settings import Settings
from ludolog.runtime.tasks import Tasks, cancel

log = structlog.get_logger()


class Node:
    """What a service is given to work with."""

    def __init__(self, service: str, settings: Settings, nats_url: str) -> None:
        self.service = service
        self.instance = random_id()
        self.settings = settings
        self.tasks = Tasks()
        self.bus = Bus(nats_url, f"ludolog-{service}", self.tasks, settings.replicas)
        self.peers = Peers()
        self.admission = AdmissionControl(BEAT_SECONDS)
        self.ready = False
        self.partitions: set[int] | None = None
        """Set by a service that shares its work out by partition."""
        self.leads: bool | None = None
        """Set by one that also elects a leader for some of its work."""

    def is_healthy(self) -> bool:
        return self.ready and self.bus.connected

    async def _beat(self) -> None:
        while True:
            beat = Beat(
                service=self.service,
                instance=self.instance,
                ready=self.ready,
                partitions=None if self.partitions is None else sorted(self.partitions),
                write_faults=tuple(self.bus.write_faults.current()),
                leads=self.leads,
            )
            await self.bus.publish(beat_subject(self.service), pack(beat))
            self.peers.forget_silent()
            self.admission.measure()
            await asyncio.sleep(BEAT_SECONDS)

    def _report_metrics(self, message: Msg) -> None:
        if (folder := self.settings.data_dir).is_dir():
            metrics.DISK_FREE.labels(folder).set(shutil.disk_usage(folder).free)
        report = pack((self.service, self.instance, generate_latest().decode()))
        self.tasks.spawn(self.bus.publish(message.reply, report))

    @asynccontextmanager
    async def running(self, service: "Service") -> AsyncIterator[None]:
        await self.bus.connect()
        try:
            await self.bus.listen(METRICS_SUBJECT, self._report_metrics)
            await layout.wait_for_upgrade(self.bus)
            await layout.settle(self.bus, self.settings.partitions)
            self.tasks.spawn(self._beat())
            async with service(self):
                self.ready = True
                yield
        finally:
            await self.tasks.cancel()
            await self.bus.close()


Service = Callable[[Node], AbstractAsyncContextManager[object]]
"""Entering it starts the service, and leaving it stops it."""


async def run_until_signalled(node: Node, service: Service) -> None:
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    node.tasks.crashed.add_done_callback(lambda _: stop.set())
    started = asyncio.Event()

    async def live() -> None:
        async with telling_health(node.settings, node.is_healthy), node.running(service):
            started.set()
            node.tasks.spawn(collect_garbage())
            log.debug("started", instance=node.instance)
            await stop.wait()

    life = asyncio.create_task(live())
    life.add_done_callback(lambda _: stop.set())
    await stop.wait()
    if not started.is_set():
        # A start can take long, or wait for what never comes, and has nothing to hand over.
        await cancel(life)
    try:
        if not life.cancelled():
            await life
    except BUS_ERRORS as error:
        raise Fatal(f"NATS did not answer as a server with JetStream would ({error}).") from error
    if node.tasks.crashed.done():
        raise node.tasks.crashed.result()
