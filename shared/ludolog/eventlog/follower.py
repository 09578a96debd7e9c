"""Keeping up with the summaries in one kind's logs."""

import asyncio
import contextlib
from collections.abc import Callable
from typing import Final

from ludolog.eventlog.reader import Stored
from ludolog.eventlog.store import HAS_SUMMARY, Store

CATCH_UP_SECONDS: Final = 5


class Follower:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.cursor = 0
        """The stream sequence up to which all has been heard."""

    async def run(self, hear: Callable[[Stored], None]) -> None:
        async with contextlib.aclosing(self.store.follow(self.cursor)) as pages:
            async for page in pages:
                for stored in page:
                    if HAS_SUMMARY in stored.headers:
                        hear(stored)
                    self.cursor = stored.sequence

    async def catch_up(self) -> int:
        """Wait until all that is in the logs now has been heard; return how far that is."""
        last = await self.store.last_sequence()
        while self.cursor < last:  # noqa: ASYNC110  # Cheaper than an event for each page.
            await asyncio.sleep(0.01)
        return last
