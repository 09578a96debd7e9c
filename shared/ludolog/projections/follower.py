"""Keeping up with the results of one kind of game."""

import asyncio
import contextlib
import time
from collections.abc import Awaitable, Callable
from typing import Final

import structlog

from ludolog.runtime import metrics
from ludolog.runtime.bus import BUS_ERRORS
from ludolog.store.results import Posted, ResultStream

log = structlog.get_logger()

CATCH_UP_SECONDS: Final = 5
_MEASURE_SECONDS: Final = 2
_RETRY_SECONDS: Final = 0.2
_REST_PER_RESULT: Final = 0.1
_LONGEST_REST: Final = 0.6
_BACKLOG: Final = 256
"""A page as long as this says that more is waiting."""


class Follower:
    def __init__(self, stream: ResultStream) -> None:
        self.stream = stream
        self.cursor = 0
        """The stream sequence up to which all has been heard."""
        self._counted = self._readable = self._wanted = 0
        self._hurried = asyncio.Event()

    async def run(self, hear: Callable[[list[Posted]], Awaitable[None]]) -> None:
        """The next page waits until one has been heard."""
        async with contextlib.aclosing(self.stream.follow(self.cursor)) as pages:
            async for page in pages:
                if useful := [posted for posted in page if posted.item]:
                    await hear(useful)
                for posted in useful:
                    if posted.request:
                        where = {"kind": self.stream.kind, "at": posted.sequence}
                        log.debug("followed", request=posted.request, **where)
                if page:
                    self.cursor = page[-1].sequence
                if 2 < len(page) < _BACKLOG and self.cursor >= self._wanted:
                    await self._rest(min(len(page) * _REST_PER_RESULT, _LONGEST_REST))

    async def _rest(self, seconds: float) -> None:
        """A page costs much the same whatever its length, so a busy server has longer ones."""
        self._hurried.clear()
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._hurried.wait()

    async def measure(self) -> None:
        """From the outside, so that a reader which has stopped altogether shows too."""
        metrics.PROJECTION_CURSOR.labels(self.stream.kind).set_function(lambda: self.cursor)
        lag = metrics.PROJECTION_LAG.labels(self.stream.kind)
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
        if last > self.cursor:
            self._wanted = max(self._wanted, last)
            self._hurried.set()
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
        """The last result that can be heard."""
        if (counted := await self.stream.last_sequence()) <= self.cursor:
            return counted
        if counted != self._counted:
            self._counted, self._readable = counted, await self.stream.last_readable(counted)
        return self._readable
