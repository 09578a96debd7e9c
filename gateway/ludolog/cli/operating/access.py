"""Reaching a running server's NATS."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import TypeVar

from nats.js.errors import NotFoundError

from ludolog.cli.loop import run_fast
from ludolog.cli.serving.folder import DataFolder
from ludolog.runtime import layout
from ludolog.runtime.bus import BUS_ERRORS, Bus
from ludolog.runtime.fatal import Fatal
from ludolog.runtime.logs import configure_logs
from ludolog.runtime.peers import BEAT_SECONDS, Peers, beat_subject
from ludolog.runtime.settings import Settings
from ludolog.runtime.tasks import Tasks

T = TypeVar("T")


@asynccontextmanager
async def connected(url: str, replicas: int = 1, name: str = "operator") -> AsyncIterator[Bus]:
    configure_logs(Settings.model_construct(log_level="error"), name)
    tasks = Tasks()
    bus = Bus(url, f"ludolog-{name}", tasks, replicas)
    await bus.connect()
    try:
        yield bus
    except BUS_ERRORS as error:
        raise Fatal(f"NATS did not do as it was asked ({str(error) or 'no answer'}).") from error
    finally:
        await tasks.cancel()
        await bus.close()


@asynccontextmanager
async def running_server(data_dir: Path, nats_url: str | None) -> AsyncIterator[Bus]:
    async with connected(nats_url or DataFolder(data_dir).running_nats_url()) as bus:
        try:
            ledger = await bus.jetstream.stream_info("ludolog_log_ledger")
        except NotFoundError:
            raise Fatal("No Ludolog server has run on this NATS server.") from None
        bus.replicas = ledger.config.num_replicas or 1
        if await layout.kinds_to_upgrade(bus):
            raise Fatal(
                "The store is not upgraded yet. Until it is, use the release that wrote it."
            )
        await layout.settle(bus, None)
        yield bus


async def roll_call(bus: Bus) -> Peers:
    peers = Peers()
    listener = await bus.listen(beat_subject("*"), peers.hear)
    await asyncio.sleep(3 * BEAT_SECONDS)
    await bus.forget(listener)
    return peers


def on_server(data_dir: Path, nats_url: str | None, work: Callable[[Bus], Awaitable[T]]) -> T:
    async def run() -> T:
        async with running_server(data_dir, nats_url) as bus:
            return await work(bus)

    return run_fast(run())
