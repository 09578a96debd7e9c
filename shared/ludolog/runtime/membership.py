"""The workers of one service and what each holds, in a bucket whose keys expire.

A worker has two keys. `worker.ID` says that it wants a share, and `lease.ID` lists its partitions.
So one write renews them all, however many they are.
"""

import asyncio
import contextlib
import time
from collections.abc import Collection
from typing import Final

from ludolog.contracts.packing import pack, unpack
from ludolog.runtime.bus import BUS_ERRORS, Bus
from ludolog.runtime.storage import Bucket

LEASE_SECONDS: Final = 3
RENEW_SECONDS: Final = 0.45
_CALL_SECONDS: Final = 0.2


class Membership:
    def __init__(self, bus: Bus, service: str, worker: str) -> None:
        self._bus = bus
        self._bucket = Bucket(bus, "ludolog_leases")
        self._service = service
        self._worker = worker
        self._revision: int | None = None
        self._announced_at = 0.0
        self._next: str | None = None
        """The workers form a ring, in which each looks after the next."""

    def _key(self, kind: str, worker: str) -> str:
        return f"{self._service}.{kind}.{worker}"

    def _subject(self, worker: str) -> str:
        return f"ops.lease.{self._service}.{worker}"

    async def open(self) -> None:
        """The bucket is in memory, so a restart of NATS takes it away."""
        await self._bucket.make(expire_seconds=LEASE_SECONDS)

    async def workers(self) -> set[str]:
        workers = set(await self._bucket.keys(self._service, "worker"))
        others = workers - {self._worker}
        self._next = min(others, key=lambda each: (each < self._worker, each), default=None)
        return workers

    async def announce(self) -> None:
        if (now := time.monotonic()) - self._announced_at >= RENEW_SECONDS:
            await self._bucket.put(self._key("worker", self._worker), b"")
            self._announced_at = now

    async def withdraw(self) -> None:
        with contextlib.suppress(*BUS_ERRORS):
            await self._bucket.purge(self._key("worker", self._worker))

    async def release(self) -> None:
        with contextlib.suppress(*BUS_ERRORS):
            await self._bucket.purge(self._key("lease", self._worker))

    async def renew(self, partitions: Collection[int]) -> bool:
        """False if the lease had gone, so that others may have taken its partitions."""
        key, value = self._key("lease", self._worker), pack(sorted(partitions))
        while (revision := await self._bucket.swap(key, value, self._revision)) is None:
            # Nobody else writes this key. If it is there, an acknowledgement was lost.
            if (found := await self._bucket.get(key)) is None:
                self._revision = None
                return False
            self._revision = found[1]
            await asyncio.sleep(0.01)
        self._revision = revision
        return True

    async def held_by_others(self) -> set[int]:
        others = set(await self._bucket.keys(self._service, "lease")) - {self._worker}
        leases = await asyncio.gather(*(self._bucket.get(self._key("lease", it)) for it in others))
        return {partition for found in leases if found for partition in unpack(found[0])}

    async def strike_off_the_dead(self) -> None:
        """A frozen worker keeps its lease until that expires, but a killed one need not."""
        listener = await self._bus.listen(self._subject(self._worker), lambda _: None)
        try:
            while True:
                await asyncio.sleep(_CALL_SECONDS)
                with contextlib.suppress(*BUS_ERRORS):
                    if (worker := self._next) and await self._has_hung_up(worker):
                        await self._strike_off(worker)
        finally:
            await self._bus.forget(listener)

    async def _has_hung_up(self, worker: str) -> bool:
        """No worker answers this call. NATS does, at once, if nobody listens."""
        with self._bus.replies.expect() as reply:
            await self._bus.publish(self._subject(worker), b"", reply.subject)
            return await reply.wait(_CALL_SECONDS) is not None

    async def _strike_off(self, worker: str) -> None:
        """Unless it still renews, as it may where a cluster has lost one of its routes."""
        before = await self._bucket.get(key := self._key("lease", worker))
        await asyncio.sleep(2 * RENEW_SECONDS)
        if await self._bucket.get(key) == before and await self._has_hung_up(worker):
            await self._bucket.purge(self._key("worker", worker))
            if before:
                await self._bucket.purge(key, before[1])
