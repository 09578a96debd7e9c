"""State that was worked out from the logs, kept so that a start need not read them all."""

import asyncio
import zlib
from contextlib import aclosing
from typing import Any, Final

import msgpack
import structlog
from nats.js.errors import NotFoundError
from nats.js.object_store import ObjectStore

from ludolog.runtime.bus import BUS_ERRORS, Bus
from ludolog.store.reader import read

log = structlog.get_logger()

SAVE_SECONDS: Final = 300
UNFIT: Final = (*BUS_ERRORS, ValueError, TypeError, LookupError, zlib.error)
"""What reading or using a snapshot may raise. It is only a cache, so the logs are read instead."""

_BUCKET: Final = "ludolog_snapshots"
_STREAM: Final = f"OBJ_{_BUCKET}"


class ProjectionSnapshot:
    def __init__(self, bus: Bus, name: str) -> None:
        """Give it a new name whenever its contents change shape."""
        self._bus = bus
        self.name = name

    async def read(self) -> Any:
        """None if there is none."""
        try:
            found = await (await self._objects()).get_info(self.name)
        except NotFoundError:
            return None
        # zlib's checksum and end mark expose a chunk that is missing.
        return msgpack.unpackb(zlib.decompress(await self._chunks(f"$O.{_BUCKET}.C.{found.nuid}")))

    async def _chunks(self, subject: str) -> bytes:
        """`ObjectStore.get` would wait for ever for a damaged chunk."""
        last = await self._bus.jetstream.get_last_msg(_STREAM, subject)
        async with aclosing(read(self._bus, _STREAM, subject, until=last.seq or 0)) as pages:
            return b"".join([each.data async for page in pages for each in page])

    async def write(self, plain: Any) -> bool:
        """`plain` is packed before anything else can run and change it."""
        if not self._bus.connected:
            return False
        data = await asyncio.to_thread(zlib.compress, msgpack.packb(plain), 1)
        try:
            with self._bus.write_faults.watching(_STREAM):
                await self._put(data)
        except BUS_ERRORS as error:
            log.warning("snapshot not saved", name=self.name, error=repr(error))
            return False
        return True

    async def _put(self, data: bytes) -> None:
        objects = await self._objects()
        await objects.put(self.name, data)
        try:
            await objects.get_info(self.name)
        except NotFoundError:
            # NATS goes on appending to a damaged file, from which it can read nothing.
            await self._bus.jetstream.purge_stream(_STREAM)
            await objects.put(self.name, data)

    async def _objects(self) -> ObjectStore:
        try:
            return await self._bus.jetstream.object_store(_BUCKET)
        except NotFoundError:
            return await self._bus.jetstream.create_object_store(
                _BUCKET, replicas=self._bus.replicas
            )
