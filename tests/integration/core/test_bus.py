"""What is too large for one message, or too long for one page, still arrives whole."""

import asyncio
import random

import pytest
from structlog.testing import capture_logs

from ludolog.contracts.games import GameAnswer
from ludolog.contracts.message import Call, Message
from ludolog.contracts.refusal import Refusal
from ludolog.runtime import acks
from ludolog.runtime.batches import Batcher, unbatcher
from ludolog.runtime.fatal import Fatal
from ludolog.runtime.payloads import CHUNK, LARGEST_PAYLOAD
from ludolog.runtime.storage import Bucket, all_streams
from ludolog.store.stream import Address, Stream
from tests.support.waiting import eventually

MIB = 2**20


class Blob(Message):
    data: bytes = b""
    wanted: int = 0


ECHO = Call("echo", Blob, Blob)


def noise(size):
    return random.Random(size).randbytes(size)


def warnings(logged):
    return [each["event"] for each in logged if each["log_level"] != "debug"]


@pytest.fixture
async def echoing(nats, connect):
    """Two processes share the calls, as a service's do."""

    async def respond(request):
        return Blob(data=request.data + noise(request.wanted))

    for bus in (await connect(nats.url), await connect(nats.url)):
        await bus.answer(ECHO, respond)
        await bus.client.flush()


async def test_large_answers_and_requests_arrive_whole_also_together(bus, echoing):
    sizes = [0, MIB - 1100, MIB - 1024, MIB - 20, MIB, 2 * MIB, 3 * MIB + 1]
    answers = await asyncio.gather(*(bus.ask(ECHO, Blob(wanted=size)) for size in sizes))
    assert [answer.data for answer in answers] == list(map(noise, sizes))
    for size in sizes:
        assert (await bus.ask(ECHO, Blob(data=bytes(size)))).data == bytes(size)


async def test_a_view_may_be_keyed_by_numbers(bus):
    async def respond(_):
        view = {"bids": {0: 7}}
        return GameAnswer(game_id="dice-" + "a" * 16, version=1, view=view, commitment="", seed="")

    await bus.answer(look := Call("look", Blob, GameAnswer), respond)
    assert '"view":{"bids":{"0":7}}' in (await bus.ask(look, Blob())).model_dump_json()


async def test_what_cannot_be_sent_is_refused_at_once_and_logged(bus, echoing):
    with capture_logs() as logged:
        for request in (Blob(data=noise(2 * MIB)), Blob(wanted=LARGEST_PAYLOAD)):
            with pytest.raises(Refusal, match="its log says why"):
                await bus.ask(ECHO, request)
        await bus.publish("news", bytes(LARGEST_PAYLOAD + 1))
    assert warnings(logged) == [
        "a request is too large for NATS",
        "an answer is too large",
        "a message was not sent",
    ]


async def test_an_answer_that_lost_a_chunk_is_not_used(bus, echoing, monkeypatch):
    monkeypatch.setattr("ludolog.runtime.bus.CALL_SECONDS", 2)

    def divert(message):
        """To another payload, so that this one lacks it."""
        if message.headers and message.headers[CHUNK].endswith(" 2 3"):
            message.headers[CHUNK] = "other 2 3"
        return message

    build = bus.client._build_message
    bus.client._build_message = lambda *parts: divert(build(*parts))
    with capture_logs() as logged, pytest.raises(Refusal, match="cannot answer"):
        await bus.ask(ECHO, Blob(wanted=2 * MIB))
    assert "a request was not answered in time" in warnings(logged)


async def test_a_live_batch_keeps_its_order_around_an_item_that_is_too_large(bus):
    heard, items = [], [b"before", noise(2 * MIB), b"after"]
    await bus.listen("live", heard.append)
    batcher = Batcher(bus, 0, reply="sender")
    for item in items:
        batcher.add("live", item)
    await batcher.flush()
    await eventually(lambda: heard and heard[-1].data.endswith(b"after"), seconds=20)
    assert [item for message in heard for item in unbatcher(bytes)(message.data)] == items
    assert {message.reply for message in heard} == {"sender"}


async def test_a_bucket_lists_all_its_keys_though_some_go_between_two_pages(bus, monkeypatch):
    monkeypatch.setattr("ludolog.runtime.storage.STORE_SECONDS", 60)
    await (bucket := Bucket(bus, "many")).make(expire_seconds=600)
    keys = [f"{number:06}" for number in range(100_010)]
    for start in range(0, len(keys), 2000):
        for key in keys[start : start + 1999]:
            await bus.client.publish(f"$KV.many.key.{key}", b"")
        await bucket.put(f"key.{keys[start : start + 2000][-1]}", b"")
    first_page = bucket._subjects

    async def remove_some_afterwards(*query):
        del bucket._subjects
        page = await first_page(*query)
        for key in keys[:5]:
            await bucket.purge(f"key.{key}")
        return page

    bucket._subjects = remove_some_afterwards
    assert await bucket.keys("key") == keys


async def test_all_streams_are_listed(bus):
    for number in range(260):
        await bus.jetstream.add_stream(name=f"s{number}", storage="memory")
    assert len({each.config.name for each in await all_streams(bus)}) == 260


async def test_a_deleted_key_can_be_made_again_but_only_once(bus):
    await (bucket := Bucket(bus, "things")).open()
    await bucket.swap("key", b"first", None)
    await (await bus.jetstream.key_value("things")).delete("key")
    assert await bucket.get("key") is None
    tries = await asyncio.gather(*(bucket.swap("key", b"%d" % n, None) for n in range(4)))
    [winner] = [number for number, revision in enumerate(tries) if revision]
    assert await bucket.get("key") == (b"%d" % winner, tries[winner])


async def test_a_slow_write_is_not_taken_for_a_dropped_one(line, connect, monkeypatch):
    bus = await connect(line.url)
    await (stream := Stream(bus, Address("slow", "slow"))).open()
    sent = bus.client.stats["out_msgs"]
    line.open.clear()
    monkeypatch.setattr(acks, "STORE_SECONDS", 1)
    writing = asyncio.create_task(acks.write(bus, "slow", "slow.a", b"slow"))
    await eventually(lambda: bus.client.stats["out_msgs"] == sent + 2)
    line.open.set()
    await asyncio.wait([writing])
    await bus.client.flush()
    assert [each.data async for page in stream.read_to_now() for each in page] == [b"slow"]
    assert bus.write_faults.current() == []


async def test_a_server_older_than_2_10_is_refused(line, connect, each_nats):
    version = b'"version":"%d.%d.%d"' % each_nats.version
    line.downward = lambda data: data.replace(version, b'"version":"2.9.10"')
    with pytest.raises(Fatal, match=r"is version 2\.9\.10, and Ludolog needs 2\.10 or later"):
        await connect(line.url)
