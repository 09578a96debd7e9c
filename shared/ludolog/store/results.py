"""The summaries and rulings of one kind of game, in the one order that all followers see."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import NamedTuple

import structlog
from nats.js.errors import NotFoundError

from ludolog.contracts.leaves import Ruling
from ludolog.log.result import Result, result_of
from ludolog.runtime import tracing
from ludolog.runtime.bus import Bus
from ludolog.sdk.errors import BadRecord
from ludolog.store.events import HAS_SUMMARY, EventStore
from ludolog.store.reader import Stored
from ludolog.store.rulings import ruling_in

log = structlog.get_logger()


class Posted(NamedTuple):
    sequence: int
    item: Result | Ruling | None
    """None if there is nothing to take in, as when the message is damaged."""
    request: str | None = None
    """The HTTP request that led to it."""

    @property
    def leaves(self) -> list[str]:
        if isinstance(self.item, Result):
            return [*map(str, self.item.leaves)]
        return [str(self.item)] if self.item else []


def _posted(stored: Stored) -> Posted:
    item = None
    try:
        if HAS_SUMMARY in stored.headers:
            item = ruling_in(stored) or result_of(stored.data)
    except BadRecord as error:
        log.error("skipped a damaged result", sequence=stored.sequence, cause=str(error))
    return Posted(stored.sequence, item, stored.headers.get(tracing.HEADER))


class ResultStream:
    def __init__(self, bus: Bus, kind: str) -> None:
        self.kind = kind
        self._bus = bus
        self._store = EventStore(bus, kind)

    async def open(self) -> None:
        await self._store.open()

    async def follow(self, after: int) -> AsyncGenerator[list[Posted], None]:
        """Pages of all that comes after a sequence, for ever. Use with `aclosing`."""
        async with aclosing(self._store.follow(after)) as pages:
            async for page in pages:
                yield [*map(_posted, page)]

    async def at(self, sequence: int) -> Posted | None:
        try:
            found = await self._bus.jetstream.get_msg(self._store.stream, sequence)
        except NotFoundError:
            return None
        return _posted(
            Stored(sequence, found.data or b"", found.headers or {}, found.subject or "")
        )

    async def last_sequence(self) -> int:
        return await self._store.last_sequence()

    async def last_readable(self, up_to: int) -> int:
        """NATS counts a damaged message but never delivers it, so nobody must wait for one."""
        return await self._store.last_readable(up_to)
