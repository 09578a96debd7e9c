"""Keeping up with the summaries in one kind's logs."""

import asyncio
import contextlib
import time
from collections.abc import Callable
from typing import Final

import structlog

from ludolog.runtime import metrics, tracing
from ludolog.runtime.bus import BUS_ERRORS
from ludolog.store.events import HAS_SUMMARY, EventStore
from ludolog.store.reader import Stored

log = structlog.get_logger()

CATCH_UP_SECONDS: Final = 5
_MEASURE_SECONDS: Final = 2
_RETRY_SECONDS: Final = 0.2


class Follower:
    def __init__(self, store: EventStore) -> None:
        self.store = store
        self.cursor = 0
        """The stream sequence up to which all has been heard."""
        self._counted = self._readable = 0

    async def run(self, hear: Callable[[Stored], None]) -> None:
        async with contextlib.aclosing(self.store.follow(self.cursor)) as pages:
            async for page in pages:
                for stored in page:
                    if HAS_SUMMARY in stored.headers:
                        tracing.resume(stored.headers)
                        hear(stored)
                        if tracing.current.get():
                            log.debug("followed", stream=self.store.stream, at=stored.sequence)
                            tracing.current.set(None)
                    self.cursor = stored.sequence

    async def measure(self) -> None:
        """From the outside, so that a reader which has stopped altogether shows too."""
        metrics.PROJECTION_CURSOR.labels(self.store.kind).set_function(lambda: self.cursor)
        lag = metrics.PROJECTION_LAG.labels(self.store.kind)
        target, since = 0, 0.0
        try:
            while True:
                lag.set(time.monotonic() - since if self.cursor < target else 0)
                if self.cursor >= target:
                    with contextlib.suppress(*BUS_ERRORS):
                        target, since = await self._last(), time.monotonic()
                await asyncio.sleep(_MEASURE_SECONDS)
        finally:
            lag.set(0)

    async def catch_up(self) -> int:
        """Wait until all that is in the logs now has been heard; return how far that is."""
        last = await self._end()
        while self.cursor < last:  # noqa: ASYNC110  # Cheaper than an event for each page.
            await asyncio.sleep(0.01)
        return last

    async def _end(self) -> int:
        """A stream that is electing its leader does not answer."""
        while True:
            with contextlib.suppress(*BUS_ERRORS):
                return await self._last()
            await asyncio.sleep(_RETRY_SECONDS)

    async def _last(self) -> int:
        """The last record that can be heard."""
        if (counted := await self.store.last_sequence()) <= self.cursor:
            return counted
        if counted != self._counted:
            self._counted, self._readable = counted, await self.store.last_readable(counted)
        return self._readable
