"""Upgrading a store before its services start, with its progress shown."""

import math
import sys
import time
from typing import Final

from ludolog.cli.loop import run_fast
from ludolog.cli.operating.access import connected
from ludolog.runtime import layout
from ludolog.runtime.logs import configure_logs
from ludolog.runtime.settings import Settings
from ludolog.store.upgrade import upgrade

_REPORT_SECONDS: Final = 2


class _Progress:
    def __init__(self) -> None:
        self._said_at = -math.inf

    def __call__(self, kind: str, done: int, total: int) -> None:
        if done == total or time.monotonic() - self._said_at >= _REPORT_SECONDS:
            self._said_at = time.monotonic()
            _say(f"Upgrading the logs of {kind}: {done:,} of {total:,} records.")


def _say(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


def upgrade_store(settings: Settings) -> bool:
    """False if there was nothing to do."""

    async def run(url: str) -> bool:
        async with connected(url, settings.replicas) as bus:
            return await upgrade(bus, settings.partitions, _Progress())

    assert settings.nats_url
    if has_upgraded := run_fast(run(settings.nats_url)):
        _say("The store is upgraded.")
    return has_upgraded


def upgrade_if_awaited(settings: Settings, nats_url: str) -> None:
    """For the audit service. Asking first needs none of the rights that an upgrade does."""

    async def is_awaited() -> bool:
        async with connected(nats_url, settings.replicas, "audit") as bus:
            return bool(await layout.kinds_to_upgrade(bus))

    if run_fast(is_awaited()):
        upgrade_store(settings.model_copy(update={"nats_url": nats_url}))
    configure_logs(settings, "audit")
