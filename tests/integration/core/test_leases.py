import asyncio
from contextlib import suppress

import pytest

from ludolog.contracts.packing import pack
from ludolog.runtime.leases import Ownership
from ludolog.runtime.membership import RENEW_SECONDS, Membership
from ludolog.runtime.storage import Bucket
from ludolog.runtime.tasks import cancel
from tests.support.waiting import eventually

PARTITIONS = 1024


class Worker:
    def __init__(self, bus, name, everyone):
        self.bus, self.held, self.losses, self._everyone = bus, set(), 0, everyone
        self.ownership = Ownership(bus, "counting", name, self._gain, self._lose, PARTITIONS)
        self.task = asyncio.create_task(self.ownership.run())

    async def _gain(self, partition):
        assert not any(partition in other.held for other in self._everyone)
        self.held.add(partition)

    async def _lose(self, partition):
        await asyncio.sleep(0.01)
        self.held.remove(partition)
        self.losses += 1

    async def die(self):
        await cancel(self.task)
        await self.bus.close()
        self.held.clear()


@pytest.fixture
def start(nats, connect, stack):
    everyone = []

    async def started(name):
        everyone.append(worker := Worker(await connect(nats.url), name, everyone))
        stack.push_async_callback(cancel, worker.task)
        return worker

    yield started
    for worker in everyone:
        with suppress(asyncio.CancelledError, asyncio.InvalidStateError):
            worker.task.result()


@pytest.fixture
async def endless_leases(bus):
    await Bucket(bus, "ludolog_leases").make(expire_seconds=3600)


async def evenly_shared(*workers):
    await eventually(lambda: {len(each.held) for each in workers} == {PARTITIONS // len(workers)})


async def test_no_partition_has_two_owners_as_workers_come_and_go(start):
    workers = await asyncio.gather(*map(start, "abcd"))
    await evenly_shared(*workers)
    for leaver in workers[:2]:
        leaver.ownership.leave()
    await evenly_shared(*workers[2:])
    await asyncio.gather(*(leaver.task for leaver in workers[:2]))


async def test_a_killed_workers_lease_is_not_waited_out(start, endless_leases):
    first, second = await start("a"), await start("b")
    await evenly_shared(first, second)
    await first.die()
    await evenly_shared(second)


@pytest.mark.parametrize("still", ["connected", "renewing"])
async def test_a_worker_that_may_be_alive_keeps_its_lease(start, bus, endless_leases, still):
    other = Membership(bus, "counting", "a")
    await other.announce()
    await other.renew(range(PARTITIONS))
    if still == "connected":
        await bus.listen("ops.lease.counting.a", lambda _: None)
    newcomer = await start("b")
    for _ in range(16):
        await asyncio.sleep(RENEW_SECONDS / 4)
        assert still == "connected" or await other.renew(range(PARTITIONS))
    assert not newcomer.held


async def test_a_lost_acknowledgement_does_not_cost_the_lease(bus, endless_leases):
    lease = Membership(bus, "counting", "a")
    await lease.renew([1])
    await Bucket(bus, "ludolog_leases").put("counting.lease.a", pack([1]))
    assert await lease.renew([1, 2])
    assert await Membership(bus, "counting", "b").held_by_others() == {1, 2}


async def test_a_worker_whose_lease_has_gone_gives_up_its_partitions_first(start, bus):
    await evenly_shared(worker := await start("a"))
    await Bucket(bus, "ludolog_leases").purge("counting.lease.a")
    await eventually(lambda: worker.losses == PARTITIONS)
    await evenly_shared(worker)
