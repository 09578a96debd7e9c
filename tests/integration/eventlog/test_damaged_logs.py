"""Following a log in which a record is damaged. NATS counts that record, and never gives it."""

import asyncio

import pytest

from ludolog.eventlog.follower import Follower
from ludolog.eventlog.game import Sealed
from ludolog.runtime.tasks import cancel
from tests.support.waiting import eventually

RECORDS = [b"record %d" % number for number in range(4)]


@pytest.mark.parametrize("harmed", [RECORDS[1], RECORDS[-1]])
async def test_a_follower_catches_up_and_hears_all_the_others(nats, bus, store, stack, harmed):
    for number, data in enumerate(RECORDS):
        await store.append(f"game{number}", Sealed(data, has_summary=True), 0)
    nats.process.terminate()
    nats.process.wait()
    [block] = nats.folder.glob(f"**/{store.stream}/msgs/*.blk")
    block.write_bytes(block.read_bytes().replace(harmed, harmed.replace(b"r", b"v", 1)))
    nats.start()
    await eventually(lambda: bus.disconnections and bus.connected)
    follower, heard = Follower(store), []
    stack.push_async_callback(cancel, asyncio.create_task(follower.run(heard.append)))
    async with asyncio.timeout(15):
        await follower.catch_up()
        await store.append("later", Sealed(b"later", has_summary=True), 0)
        await follower.catch_up()
    expected = [data for data in [*RECORDS, b"later"] if data != harmed]
    assert [stored.data for stored in heard] == expected
