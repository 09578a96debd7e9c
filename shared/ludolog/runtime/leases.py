"""Which worker serves which partition.

Workers announce themselves in a bucket whose keys expire, all compute the same share-out, and hold
each of their partitions by a lease in that bucket. Leases only keep workers from wasting effort:
it is the expected sequence of each append that keeps a second writer out.
"""

import asyncio
import contextlib
import hashlib
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass
from typing import Final

import structlog

from ludolog.runtime import metrics
from ludolog.runtime.bus import BUS_ERRORS, Bus
from ludolog.runtime.storage import Bucket

log = structlog.get_logger()

LEASE_SECONDS: Final = 3
_RENEW_SECONDS: Final = 0.9
_POLL_SECONDS: Final = 0.2
_HURRIED_SECONDS: Final = 0.03
_STEPS_OF_A_HANDOVER: Final = 16
"""Partitions move a few at a time, so that each game waits only for its own to be loaded."""
_LEAVING_SECONDS: Final = 4


def share_out(workers: Collection[str], partitions: int) -> dict[int, str]:
    """Rendezvous hashing, with a cap so that the shares differ by one at most."""
    bids = sorted(
        (hashlib.sha256(f"{worker}/{partition}".encode()).digest(), partition, worker)
        for worker in workers
        for partition in range(partitions)
    )
    owners: dict[int, str] = {}
    load: Counter[str] = Counter()
    even_share = partitions // len(workers)
    for cap in (even_share, even_share + 1):
        for _, partition, worker in bids:
            if partition not in owners and load[worker] < cap:
                owners[partition] = worker
                load[worker] += 1
    return owners


@dataclass
class Lease:
    revision: int
    expires_at: float
    """Counted from when the renewal was asked for, which is no later than when it was granted."""

    def holds(self, renewed_since: float = -LEASE_SECONDS) -> bool:
        return self.expires_at > max(renewed_since + LEASE_SECONDS, time.monotonic())


class Ownership:
    def __init__(
        self,
        bus: Bus,
        service: str,
        worker: str,
        on_gain: Callable[[int], Awaitable[None]],
        on_loss: Callable[[int], Awaitable[None]],
        partitions: int,
        is_unfit: Callable[[], bool] = lambda: False,
    ) -> None:
        self._bucket = Bucket(bus, "ludolog_leases")
        self._service = service
        self._worker = worker
        self._partitions = partitions
        self._is_unfit = is_unfit
        self._on_gain = on_gain
        self._on_loss = on_loss
        self._leases: dict[int, Lease] = {}
        self._leaving = asyncio.Event()
        self._announced_at = 0.0
        self._is_healthy = False
        self._share: set[int] = set()
        self._workers: set[str] = set()

    def lease(self, partition: int) -> Lease:
        """It is kept up to date for as long as the partition is not lost."""
        return self._leases[partition]

    def leave(self) -> None:
        """Make `run` hand everything over and return."""
        self._leaving.set()

    async def run(self) -> None:
        while not self._leaving.is_set():
            await self._round()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(self._pause()):
                    await self._leaving.wait()
        with contextlib.suppress(*BUS_ERRORS):
            await self._bucket.purge(f"{self._service}.worker.{self._worker}")
        deadline = time.monotonic() + _LEAVING_SECONDS
        while self._leases and self._is_healthy and time.monotonic() < deadline:
            await self._round()
            await asyncio.sleep(_HURRIED_SECONDS if self._leases else 0)
        await asyncio.gather(*map(self._hand_over, list(self._leases)))

    async def _round(self) -> None:
        try:
            if not self._is_healthy:
                # The bucket is in memory, so a restart of NATS takes it away.
                await self._bucket.make(expire_seconds=LEASE_SECONDS)
            await self._balance()
            self._is_healthy = True
        except BUS_ERRORS as error:
            log.debug("leases not renewed", error=repr(error))
            self._is_healthy = False
        lapsed = [partition for partition, lease in self._leases.items() if not lease.holds()]
        await asyncio.gather(*map(self._lose, lapsed))
        metrics.PARTITIONS.set(len(self._leases))

    def _pause(self) -> float:
        if not self._is_healthy:
            return _POLL_SECONDS
        if self._leases.keys() != self._share:
            return _HURRIED_SECONDS
        # One who holds everything has no partition to wait for, only newcomers to let in.
        return _RENEW_SECONDS if len(self._leases) == self._partitions else _POLL_SECONDS

    async def _balance(self) -> None:
        workers = set(await self._bucket.keys(f"{self._service}.worker"))
        if self._leaving.is_set():
            workers.discard(self._worker)
        # Taking its share straight back would stop the same matches twice, and it may freeze again.
        elif self._worker in workers or not (workers and self._is_unfit()):
            workers.add(self._worker)
            await self._announce()
        if workers != self._workers:
            owners = share_out(workers, self._partitions) if workers else {}
            self._workers = workers
            self._share = {partition for partition, it in owners.items() if it == self._worker}
        going = sorted(self._leases.keys() - self._share)
        if workers:
            del going[-(-self._partitions // _STEPS_OF_A_HANDOVER) :]
        wanted = self._share - self._leases.keys()
        if wanted:
            wanted -= await self._taken()
        outcomes = await asyncio.gather(
            *map(self._keep, (self._leases.keys() - going) | wanted),
            *map(self._hand_over, going),
            return_exceptions=True,
        )
        for outcome in outcomes:
            if outcome is not None:
                raise outcome

    async def _announce(self) -> None:
        if (now := time.monotonic()) - self._announced_at >= _RENEW_SECONDS / 2:
            await self._bucket.put(f"{self._service}.worker.{self._worker}", b"")
            self._announced_at = now

    async def _taken(self) -> set[int]:
        return {*map(int, await self._bucket.keys(f"{self._service}.partition"))}

    def _key(self, partition: int) -> str:
        return f"{self._service}.partition.{partition}"

    async def _keep(self, partition: int) -> None:
        lease, asked_at = self._leases.get(partition), time.monotonic()
        if lease and lease.expires_at - asked_at > LEASE_SECONDS - _RENEW_SECONDS:
            return
        revision = await self._bucket.swap(
            self._key(partition), self._worker.encode(), lease.revision if lease else None
        )
        if revision is not None and lease:
            lease.revision, lease.expires_at = revision, asked_at + LEASE_SECONDS
        elif revision is not None:
            self._leases[partition] = Lease(revision, asked_at + LEASE_SECONDS)
            await self._on_gain(partition)
        elif lease:
            await self._lose(partition)

    async def _lose(self, partition: int) -> Lease:
        lease = self._leases.pop(partition)
        lease.expires_at = 0
        await self._on_loss(partition)
        return lease

    async def _hand_over(self, partition: int) -> None:
        lease = await self._lose(partition)
        with contextlib.suppress(*BUS_ERRORS):
            await self._bucket.purge(self._key(partition), lease.revision)
