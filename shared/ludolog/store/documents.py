"""Values of a bucket that one elected process writes, and so can keep in memory.

Readers see only what is on disk. Each write is fenced by the revision that it builds on, so a
leader that has been replaced cannot undo its successor's.
"""

from collections.abc import AsyncIterator, Callable
from contextlib import aclosing, asynccontextmanager
from typing import Generic, TypeVar

import msgspec
import structlog

from ludolog.contracts.packing import UNPACK_ERRORS, as_message, pack
from ludolog.contracts.refusal import unavailable
from ludolog.runtime.bus import Bus
from ludolog.runtime.locks import Locks
from ludolog.runtime.storage import Bucket
from ludolog.store.reader import read_bucket

log = structlog.get_logger()
Key = TypeVar("Key", bound=str)
Value = TypeVar("Value")


class Documents(Generic[Key, Value]):
    def __init__(
        self,
        bus: Bus,
        bucket: str,
        shape: type[Value],
        on_change: Callable[[Key, Value | None, Value | None], None],
    ) -> None:
        """`on_change` hears of each value that is loaded or written, before and after."""
        self.all: dict[Key, Value] = {}
        self._bus = bus
        self._bucket = Bucket(bus, bucket)
        self._decode = msgspec.msgpack.Decoder(shape, dec_hook=as_message).decode
        self._on_change = on_change
        self._revisions: dict[Key, int] = {}
        self._locks = Locks()

    async def open(self) -> None:
        await self._bucket.open()

    async def load(self) -> None:
        async with aclosing(read_bucket(self._bus, f"KV_{self._bucket.name}")) as pages:
            async for page in pages:
                for each in page:
                    key: Key = each.subject.rpartition(".")[2]  # type: ignore[assignment]
                    try:
                        self._hold(key, (each.data, each.sequence))
                    except UNPACK_ERRORS as error:
                        log.error("skipped a damaged value", key=each.subject, cause=str(error))
                        self._revisions[key] = each.sequence

    def _hold(self, key: Key, found: tuple[bytes, int] | None) -> None:
        before, after = self.all.get(key), self._decode(found[0]) if found else None
        if found and after is not None:
            self.all[key], self._revisions[key] = after, found[1]
        else:
            self.all.pop(key, None)
            self._revisions.pop(key, None)
        self._on_change(key, before, after)

    @asynccontextmanager
    async def editing(self, key: Key, first: Value | None = None) -> AsyncIterator[Value]:
        """Gives a copy to change, of the value or else of `first`, and then stores it."""
        async with self._locks[key]:
            before = pack(self.all[key] if first is None else self.all.get(key, first))
            yield (copy := self._decode(before))
            if (data := pack(copy)) != before or key not in self.all:
                revision = await self._bucket.swap(key, data, self._revisions.get(key))
                # What is in the way may also be an own write, whose answer was lost.
                self._hold(key, (data, revision) if revision else await self._bucket.get(key))
                if revision is None:
                    raise unavailable()

    async def remove(self, key: Key) -> None:
        async with self._locks[key]:
            if key in self.all:
                await self._bucket.purge(key)
                self._hold(key, None)
