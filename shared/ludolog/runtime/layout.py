"""What is fixed about a store when it is made, and whether this release can run on it yet."""

import asyncio
from typing import Final

import structlog
from nats.js.errors import BadRequestError

from ludolog.runtime.bus import Bus
from ludolog.runtime.fatal import Fatal
from ludolog.runtime.settings import DEFAULT_PARTITIONS
from ludolog.runtime.storage import REGISTER, Bucket, ever_opened, open_once

log = structlog.get_logger()

FORMAT: Final = 2
FORMAT_1_LOG: Final = "ludolog_log_"
LAYOUT: Final = "ludolog_layout"
_UPGRADED: Final = "format_2"
_POLL_SECONDS: Final = 0.5
_NAME_IN_USE: Final = 10058


async def settle(bus: Bus, partitions: int | None) -> None:
    """Set `bus.partitions`, from an empty stream's metadata, which services cannot change."""

    async def make() -> None:
        metadata = {"format": str(FORMAT), "partitions": str(partitions or DEFAULT_PARTITIONS)}
        try:
            await bus.jetstream.add_stream(
                name=LAYOUT, subjects=["layout"], metadata=metadata, num_replicas=bus.replicas
            )
        except BadRequestError as error:
            if error.err_code != _NAME_IN_USE:
                raise

    stored = (await open_once(bus, LAYOUT, make)).metadata or {}
    if stored["format"] != str(FORMAT):
        raise Fatal(f"The store has format {stored['format']}, from a newer Ludolog than this one.")
    bus.partitions = int(stored["partitions"])
    if partitions not in (None, bus.partitions):
        raise Fatal(
            f"--partitions is {partitions}, but the games are stored in {bus.partitions}."
            " To change that, take a backup, and restore it with --partitions."
        )


async def kinds_to_upgrade(bus: Bus) -> list[str]:
    """The old streams stay in the register, so that an old release refuses to start."""
    names = await ever_opened(bus, "")
    old = [it.removeprefix(FORMAT_1_LOG) for it in names if it.startswith(FORMAT_1_LOG)]
    return [] if _UPGRADED in names else [kind for kind in old if kind != "ledger"]


async def note_upgraded(bus: Bus) -> None:
    await Bucket(bus, REGISTER).put(_UPGRADED, b"")


async def wait_for_upgrade(bus: Bus) -> None:
    if await kinds_to_upgrade(bus):
        log.warning("waiting until the audit service or `ludolog upgrade` has upgraded the store")
        while await kinds_to_upgrade(bus):  # noqa: ASYNC110  # It is another process's work.
            await asyncio.sleep(_POLL_SECONDS)
