"""Following results of which one is damaged. NATS counts that message, and never gives it."""

import asyncio

import pytest

from ludolog.log.result import result_of
from ludolog.projections.follower import Follower
from ludolog.runtime.tasks import cancel
from ludolog.store.results import ResultStream, posting
from tests.support.runs import dice_run
from tests.support.waiting import eventually

*RESULTS, LATER = (result_of(dice_run(seed).records[0]) for seed in range(5))


async def store_and_harm(nats, bus, store, harm):
    for number, result in enumerate(RESULTS):
        await store.results.stream.append(number, posting(result), 0)
    nats.process.terminate()
    nats.process.wait()
    [block] = nats.folder.glob(f"**/{store.results.stream.name}/msgs/*.blk")
    block.write_bytes(harm(block.read_bytes()))
    nats.start()
    await eventually(lambda: bus.disconnections and bus.connected)


async def test_a_new_result_is_stored_in_a_file_with_a_damaged_length(nats, bus, store):
    def harm(data):
        (changed := bytearray(data))[len(data) // len(RESULTS) + 1] ^= 4
        return changed

    await store_and_harm(nats, bus, store, harm)
    await store.results.stream.append("later", b"later", 0)
    assert (await store.results.stream.tail("later")).data == b"later"


@pytest.mark.parametrize("harmed", [RESULTS[1], RESULTS[-1]], ids=["inner", "last"])
async def test_a_follower_catches_up_and_hears_all_the_others(nats, bus, store, stack, harmed):
    await store_and_harm(nats, bus, store, lambda data: data.replace(harmed.commitment, bytes(32)))
    follower, heard = Follower(ResultStream(bus, store.kind)), []

    async def hear(page):
        heard.extend(posted.item for posted in page)

    stack.push_async_callback(cancel, asyncio.create_task(follower.run(hear)))
    async with asyncio.timeout(15):
        await follower.catch_up()
        await store.results.stream.append("later", posting(LATER), 0)
        await follower.catch_up()
    assert heard == [result for result in [*RESULTS, LATER] if result != harmed]
