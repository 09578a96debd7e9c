"""Restarting a NATS whose streams are stuck on a disk error, which nothing else cures.

The services find that out as they write, and say so in their beats. A gateway hears all beats, and
signals the supervisor, which has no connection to NATS.
"""

import asyncio
import os
import signal
import time
from pathlib import Path
from typing import TYPE_CHECKING, Final

import structlog

from ludolog.cli.serving.supervisor import Child
from ludolog.runtime.files import free_bytes

if TYPE_CHECKING:
    from ludolog.runtime.peers import Peers

log = structlog.get_logger()

_ALARM: Final = signal.SIGUSR1
_ALARM_SECONDS: Final = 0.5
_ROOM_TO_RESTART: Final = 4 * 2**20
_FIRST_PAUSE_SECONDS: Final = 5
_LONGEST_PAUSE_SECONDS: Final = 300
"""A restart does not mend a broken disk, and meanwhile NATS can at least be read."""


async def raise_alarms(peers: "Peers", supervisor: int) -> None:
    while True:
        if any(fault.is_stuck for fault in peers.write_faults()):
            os.kill(supervisor, _ALARM)
        await asyncio.sleep(_ALARM_SECONDS)


class Recovery:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._alarmed_at = self._restarted_at = float("-inf")
        self._pause: float = _FIRST_PAUSE_SECONDS
        signal.signal(_ALARM, self._hear_alarm)

    def _hear_alarm(self, *_: object) -> None:
        self._alarmed_at = time.monotonic()

    def tend(self, children: list[Child]) -> None:
        now = time.monotonic()
        is_stuck, since = now - self._alarmed_at < 2 * _ALARM_SECONDS, now - self._restarted_at
        if not is_stuck or since < self._pause or free_bytes(self._folder) < _ROOM_TO_RESTART:
            return
        longer = min(2 * self._pause, _LONGEST_PAUSE_SECONDS)
        self._pause = longer if since < 2 * self._pause else _FIRST_PAUSE_SECONDS
        self._restarted_at = now
        log.warning("NATS is stuck on a disk error, and there is room; restarting it")
        for child in children:
            if child.name == "nats":
                child.restart()
