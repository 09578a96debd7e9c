"""A snapshot is only a cache: however it is damaged, reading it ends, and it can be saved anew."""

import asyncio
import random

import pytest

from ludolog.projections.snapshot import UNFIT, ProjectionSnapshot
from tests.support.waiting import eventually

CHUNK = 128 * 1024
STATE = random.Random(0).randbytes(5 * CHUNK // 2)


async def read_or_none(snapshot):
    async with asyncio.timeout(30):
        try:
            return await snapshot.read()
        except UNFIT:
            return None


@pytest.mark.parametrize(
    "place",
    [1, 500, CHUNK + 500, 2 * CHUNK + 500, -30],
    ids=["length", "first chunk", "middle chunk", "last chunk", "description"],
)
async def test_a_flipped_bit_is_no_snapshot(nats, bus, place):
    snapshot = ProjectionSnapshot(bus, "boards")
    assert await snapshot.write(STATE)
    assert await snapshot.read() == STATE
    nats.process.terminate()
    nats.process.wait()
    [path] = nats.folder.glob("**/OBJ_ludolog_snapshots/msgs/*.blk")
    data = bytearray(path.read_bytes())
    data[place] ^= 4
    path.write_bytes(data)
    nats.start()
    await eventually(lambda: bus.disconnections and bus.connected)
    assert await read_or_none(snapshot) is None
    assert await snapshot.write("rebuilt")
    assert await snapshot.read() == "rebuilt"
