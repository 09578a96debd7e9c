"""Which worker serves which partition.

All workers compute the same share-out, and each lists its partitions in a lease. Leases only keep
workers from wasting effort: it is the fence of each append that keeps a second writer out.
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
from ludolog.runtime.membership import LEASE_SECONDS, RENEW_SECONDS, Membership
from ludolog.runtime.tasks import together

log = structlog.get_logger()

_POLL_SECONDS: Final = 0.2
_HURRIED_SECONDS: Final = 0.03
_STEPS_OF_A_HANDOVER: Final = 16
"""Partitions move a few at a time, so that each game waits only for its own to be loaded."""
_LOADING_PER_SAVING: Final = 3
_MOST_TAKEN_AT_ONCE: Final = 64
"""A thousand would hold the worker up for long enough to stop its games' clocks."""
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
        is_measured: bool = True,
    ) -> None:
        self._membership = Membership(bus, service, worker)
        self._worker = worker
        self._partitions = partitions
        self._is_unfit = is_unfit
        self._is_measured = is_measured
        self._on_gain = on_gain
        self._on_loss = on_loss
        self._leases: dict[int, Lease] = {}
        self._leaving = asyncio.Event()
        self._renewed_at = 0.0
        self._listed: set[int] = set()
        """The partitions that the stored lease names."""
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
        await together(self._membership.strike_off_the_dead(), self._serve())

    async def _serve(self) -> None:
        while not self._leaving.is_set():
            await self._round()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(self._pause()):
                    await self._leaving.wait()
        await self._membership.withdraw()
        deadline = time.monotonic() + _LEAVING_SECONDS
        while self._leases and self._is_healthy and time.monotonic() < deadline:
            await self._round()
            await asyncio.sleep(_HURRIED_SECONDS if self._leases else 0)
        await self._lose(self._leases)
        await self._membership.release()

    async def _round(self) -> None:
        try:
            if not self._is_healthy:
                await self._membership.open()
            await self._balance()
            self._is_healthy = True
        except BUS_ERRORS as error:
            log.debug("leases not renewed", error=repr(error))
            self._is_healthy = False
        await self._lose([number for number, lease in self._leases.items() if not lease.holds()])
        if self._is_measured:
            metrics.PARTITIONS.set(len(self._leases))

    def _pause(self) -> float:
        if not self._is_healthy:
            return _POLL_SECONDS
        if self._leases.keys() != self._share:
            return _HURRIED_SECONDS
        # One who holds everything has no partition to wait for, only newcomers to let in.
        return RENEW_SECONDS if len(self._leases) == self._partitions else _POLL_SECONDS

    async def _balance(self) -> None:
        workers = await self._membership.workers()
        if self._leaving.is_set():
            workers.discard(self._worker)
        # Taking its share straight back would stop the same matches twice, and it may freeze again.
        elif self._worker in workers or not (workers and self._is_unfit()):
            workers.add(self._worker)
            await self._membership.announce()
        if workers != self._workers:
            owners = share_out(workers, self._partitions) if workers else {}
            self._workers = workers
            self._share = {partition for partition, it in owners.items() if it == self._worker}
        await self._renew()
        going = sorted(self._leases.keys() - self._share)
        if workers:
            del going[-(-self._partitions // _STEPS_OF_A_HANDOVER) :]
        if going:
            await self._hand_over(going)
        if wanted := self._share - self._leases.keys():
            await self._take(wanted)

    async def _hand_over(self, partitions: Collection[int]) -> None:
        """Loading takes longer than saving, and a game is better off here than in a queue there."""
        began = time.monotonic()
        await self._lose(partitions)
        saving = time.monotonic() - began
        await self._renew()
        if self._leases.keys() - self._share:
            await asyncio.sleep(min(_LOADING_PER_SAVING * saving, _POLL_SECONDS))

    async def _take(self, wanted: set[int]) -> None:
        """Of two workers who list a partition and then look, at least one sees the other."""
        free = set(sorted(wanted - await self._membership.held_by_others())[:_MOST_TAKEN_AT_ONCE])
        if free and await self._renew(free):
            for partition in free - await self._membership.held_by_others():
                self._leases[partition] = Lease(self._renewed_at + LEASE_SECONDS)
                await self._on_gain(partition)

    async def _renew(self, further: Collection[int] = ()) -> bool:
        listed, asked_at = {*self._leases, *further}, time.monotonic()
        if listed == self._listed and asked_at - self._renewed_at < RENEW_SECONDS:
            return True
        self._listed = set()
        if not await self._membership.renew(listed):
            await self._lose(self._leases)
            return False
        self._listed, self._renewed_at = listed, asked_at
        for lease in self._leases.values():
            lease.expires_at = asked_at + LEASE_SECONDS
        return True

    async def _lose(self, partitions: Collection[int]) -> None:
        lost = list(partitions)
        for partition in lost:
            self._leases.pop(partition).expires_at = 0
        await asyncio.gather(*map(self._on_loss, lost))
