"""Appending and reading, against each way in which NATS differs from what one would assume."""

import asyncio
from contextlib import aclosing

import pytest
from nats.js.errors import NotFoundError

from ludolog.runtime.fatal import Fatal
from ludolog.runtime.storage import Bucket
from ludolog.store.reader import read_bucket
from ludolog.store.stream import LARGEST_MESSAGE, Address, Conflict, Stream
from tests.support.waiting import eventually

ADDRESS = Address("logs", "log", trimmed=True)


async def log_of(stream, key):
    tail = await stream.tail(key)
    pages = stream.read(key, until=tail.sequence if tail else 0)
    return [stored.data async for page in pages for stored in page]


async def consumers(bus, stream):
    return (await bus.jetstream.stream_info(stream.name)).state.consumer_count


@pytest.fixture
async def stream(bus):
    await (opened := Stream(bus, ADDRESS)).open()
    return opened


@pytest.fixture
async def distant(stream, line, connect):
    """The same stream, over a line that can fail."""
    return Stream(await connect(line.url), ADDRESS)


async def test_the_server_syncs_before_it_acknowledges(nats):
    assert nats.monitor("varz")["jetstream"]["config"]["sync_always"] is True


async def test_the_expected_sequence_is_the_streams_and_not_a_count(stream):
    last = {"a": 0, "b": 0}
    for game in "abbaba":
        last[game] = await stream.append(game, game.encode() * (last[game] + 1), last[game])
    assert last == {"a": 6, "b": 5}
    with pytest.raises(Conflict):
        await stream.append("a", b"after three records", 3)
    assert await log_of(stream, "a") == [b"a", b"aa", b"aaaaa"]
    assert await log_of(stream, "c") == []


async def test_of_eight_racing_writers_exactly_one_wins(stream, nats, connect):
    writers = [Stream(await connect(nats.url), ADDRESS) for _ in range(8)]
    last = 0
    for _ in range(5):
        await stream.append("other", b"x", last and last - 1)
        tries = [w.append("a", f"{last} {n}".encode(), last) for n, w in enumerate(writers)]
        outcomes = await asyncio.gather(*tries, return_exceptions=True)
        [last] = [outcome for outcome in outcomes if not isinstance(outcome, Conflict)]
    assert len(await log_of(stream, "a")) == 5


@pytest.mark.parametrize("code", [b"10071", b"10164"])
async def test_both_conflict_codes_tell_our_own_retry_from_a_rival(stream, distant, line, code):
    errors = []
    line.downward = lambda data: errors.append(b"10071" in data) or data.replace(b"10071", code)
    await stream.append("b", b"other", 0)
    first = await stream.append("a", b"ours", 0)
    assert await distant.append("a", b"ours", 0) == first
    with pytest.raises(Conflict):
        await distant.append("a", b"theirs", 0)
    assert sum(errors) == 2


async def test_a_lost_acknowledgement_does_not_double_the_record(stream, distant, line):
    def lose_one_ack(data):
        if b'"seq"' not in data:
            return data
        line.downward = lambda later: later
        return b""

    await stream.append("b", b"other", 0)
    line.downward = lose_one_ack
    assert await distant.append("a", b"once", 0) == 2
    assert await log_of(stream, "a") == [b"once"]


async def test_an_append_that_timed_out_may_land_later_and_still_counts_once(stream, distant, line):
    sent = []
    await stream.append("b", b"other", 0)
    await distant.tail("a")
    line.upward = lambda data: sent.append(data) or data
    line.open.clear()
    before = distant._bus.client.stats["out_bytes"]
    appending = asyncio.create_task(distant.append("a", b"late", 0))
    await eventually(lambda: distant._bus.client.stats["out_bytes"] >= before + 2 * len(b"late"))
    line.open.set()
    assert await appending == 2
    assert b"".join(sent).count(b"late") >= 2
    assert await log_of(stream, "a") == [b"late"]


async def test_equal_records_of_two_games_are_no_duplicates(stream):
    assert [await stream.append(game, b"same", 0) for game in "ab"] == [1, 2]


async def test_the_largest_message_fits_and_a_larger_one_never_leaves(stream):
    await stream.append("a", bytes(LARGEST_MESSAGE), 0)
    with pytest.raises(ValueError, match="past the limit"):
        await stream.append("b", bytes(LARGEST_MESSAGE + 1), 0)
    assert await log_of(stream, "a") == [(await stream.tail("a")).data] == [bytes(LARGEST_MESSAGE)]


async def test_filling_goes_on_where_it_was_cut_off_and_can_be_repeated(stream, distant, line):
    messages = [("a", b"message %02d" % number) for number in range(30)]
    await stream.fill(1, messages[:7])

    def spoil_one(data):
        if b"Sequence: 19" in data:
            line.upward = lambda later: later
        return data.replace(b"Sequence: 19", b"Sequence: 99")

    line.upward = spoil_one
    for filler in (distant, stream):
        await filler.fill(1, messages)
    assert await log_of(stream, "a") == [data for _, data in messages]
    assert line.upward is not spoil_one, "the message was refused"


async def test_trimming_keeps_what_is_at_the_floor(stream):
    for key in "abc":
        await stream.append(key, key.encode(), 0)
    for floor, left in ((1, 3), (3, 1), (2, 1)):
        await stream.trim(floor)
        assert (await stream.state()).messages == left


async def test_a_connection_closed_for_good_is_dialled_again_with_its_listeners(stream, bus):
    heard, first_client = [], bus.client
    await bus.listen("news", heard.append)
    await bus.publish("x" * 10_000, b"")
    await eventually(lambda: bus.client is not first_client and bus.connected)
    assert first_client.is_closed
    await stream.append("a", b"again", 0)
    await bus.publish("news", b"hello")
    await eventually(lambda: heard)


async def test_an_append_outlasts_more_reconnects_than_the_client_would_try(stream, bus, nats):
    bus.client.options["reconnect_time_wait"] = 0.001
    failures = []

    async def count(error):
        failures.append(error)

    bus.client._error_cb = count
    first = await stream.append("a", b"before", 0)
    nats.kill()
    appending = asyncio.create_task(stream.append("a", b"after", first))
    await eventually(lambda: len(failures) > 70)
    nats.start()
    await appending
    assert await log_of(stream, "a") == [b"before", b"after"]


async def test_a_follower_goes_on_after_restarts_with_no_gap_and_no_repeat(stream, bus, nats):
    last, seen = 0, []
    async with aclosing(stream.read(after=0)) as pages:
        for number in range(3):
            for game in "ab":
                last = await stream.append(f"{game}{number}", b"x", 0)
            while last not in seen:
                seen += [stored.sequence for stored in await anext(pages)]
            if number < 2:
                nats.restart()
    assert seen == list(range(1, last + 1))


async def test_a_follower_that_is_ahead_of_its_server_hears_nothing_twice(stream, bus):
    """As on a replica that lags, where 2.10 starts a consumer earlier than it was asked to."""
    async with aclosing(stream.read(after=3)) as pages:
        reading = asyncio.ensure_future(anext(pages))
        await eventually(lambda: consumers(bus, stream))
        for number in range(5):
            await stream.append(f"a{number}", b"x", 0)
        assert (await reading)[0].sequence == 4


def lose_message(line, payload):
    def lose_one(data):
        before, found, after = data.partition(b"\r\n%s\r\n" % payload)
        if not found or b"MSG " not in before:
            return data
        line.downward = lambda later: later
        return before[: before.rindex(b"HMSG " if b"HMSG " in before else b"MSG ")] + after

    return lose_one


async def test_a_long_log_is_read_whole_though_a_message_is_lost(stream, distant, line):
    last = 0
    for number in range(300):
        last = await stream.append("a", b"record %03d" % number, last)
    line.downward = lose_one = lose_message(line, b"record 150")
    assert await log_of(distant, "a") == [b"record %03d" % number for number in range(300)]
    assert line.downward is not lose_one, "the message was lost"


async def test_a_bucket_is_read_whole_though_a_message_is_lost(bus, distant, line):
    await (bucket := Bucket(bus, "things")).open()
    for value in (values := [b"value %03d" % number for number in range(300)]):
        await bucket.put(value[-3:].decode(), value)
    line.downward = lose_one = lose_message(line, b"value 280")
    pages = read_bucket(distant._bus, "KV_things")
    assert [stored.data async for page in pages for stored in page] == values
    assert line.downward is not lose_one, "the message was lost"


async def test_a_bucket_that_is_denied_does_not_read_as_empty(bus):
    await (bucket := Bucket(bus, "accounts")).open()
    assert await bucket.get("ada") is None
    await bucket.put("ada", b"")
    await bus.jetstream.delete_stream("KV_accounts")
    with pytest.raises(NotFoundError):
        await bucket.get("ada")


async def test_readers_leave_no_consumers_behind(stream, bus):
    for game in "ab":
        await stream.append(game, b"x", 0)
    logs = await asyncio.gather(*(log_of(stream, game) for game in "ab" * 50))
    assert logs == [[b"x"]] * 100

    async def none_left():
        return await consumers(bus, stream) == 0

    await eventually(none_left, seconds=10)


async def test_limits_that_would_shrink_a_log_are_noticed(stream, bus):
    config = (await bus.jetstream.stream_info(stream.name)).config
    await bus.jetstream.update_stream(config.evolve(max_age=3600))
    with pytest.raises(Fatal, match="would lose games"):
        await stream.open()


async def test_a_stream_that_has_vanished_is_not_made_again(stream, bus):
    await bus.jetstream.delete_stream(stream.name)
    with pytest.raises(Fatal, match="has vanished"):
        await stream.open()
