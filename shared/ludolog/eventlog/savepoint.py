"""State that was worked out from the logs, kept so that a start need not read them all."""

import asyncio
import zlib
from typing import Any, Final

import msgpack
import structlog
from nats.js.errors import NotFoundError
from nats.js.object_store import ObjectStore

from ludolog.runtime.bus import BUS_ERRORS, Bus

log = structlog.get_logger()

SAVE_SECONDS: Final = 300
UNFIT: Final = (*BUS_ERRORS, ValueError, TypeError, LookupError, zlib.error)
"""What reading or using a savepoint may raise. It is only a cache, so the logs are read instead."""

_BUCKET: Final = "ludolog_snapshots"


class Savepoint:
    def __init__(self, bus: Bus, name: str) -> None:
        """Give it a new name whenever its contents change shape."""
        self._bus = bus
        self.name = name

    async def read(self) -> Any:
        """None if there is none."""
        try:
            found = await (await self._objects()).get(self.name)
        except NotFoundError:
            return None
        return msgpack.unpackb(zlib.decompress(found.data or b""))

    async def write(self, plain: Any) -> bool:
        """`plain` is packed before anything else can run and change it."""
        if not self._bus.connected:
            return False
        data = await asyncio.to_thread(zlib.compress, msgpack.packb(plain), 1)
        try:
            await (await self._objects()).put(self.name, data)
        except BUS_ERRORS as error:
            log.warning("snapshot not saved", name=self.name, error=repr(error))
            return False
        return True

    async def _objects(self) -> ObjectStore:
        try:
            return await self._bus.jetstream.object_store(_BUCKET)
        except NotFoundError:
            return await self._bus.jetstream.create_object_store(
                _BUCKET, replicas=self._bus.replicas
            )
