"""Appending and reading, against each way in which NATS differs from what one would assume."""

import asyncio
from contextlib import aclosing

import pytest

from ludolog.contracts.refusal import Refusal
from ludolog.log.aggregate import Sealed
from ludolog.log.record import LARGEST_RECORD
from ludolog.runtime.fatal import Fatal
from ludolog.runtime.storage import Bucket
from ludolog.store.events import Conflict, EventStore
from ludolog.store.reader import read_bucket
from tests.support.waiting import eventually


def append(store, game, data, after):
    return store.append(game, Sealed(data, has_summary=False), after)


async def log_of(store, game):
    return [stored.data for stored in await store.records(game)]


async def consumers(bus, store):
    return (await bus.jetstream.stream_info(store.stream)).state.consumer_count


@pytest.fixture
async def distant(store, line, connect):
    """The same store, over a line that can fail."""
    return EventStore(await connect(line.url), store.kind)


async def test_the_server_syncs_before_it_acknowledges(nats):
    assert nats.monitor("varz")["jetstream"]["config"]["sync_always"] is True


async def test_the_expected_sequence_is_the_streams_and_not_a_count(store):
    last = {"a": 0, "b": 0}
    for game in "abbaba":
        last[game] = await append(store, game, game.encode() * (last[game] + 1), last[game])
    assert last == {"a": 6, "b": 5}
    with pytest.raises(Conflict):
        await append(store, "a", b"after three records", 3)
    assert await log_of(store, "a") == [b"a", b"aa", b"aaaaa"]
    assert await log_of(store, "c") == []


async def test_of_eight_racing_writers_exactly_one_wins(store, nats, connect):
    writers = [EventStore(await connect(nats.url), store.kind) for _ in range(8)]
    last = 0
    for _ in range(5):
        await append(store, "other", b"x", last and last - 1)
        tries = [append(w, "a", f"{last} {n}".encode(), last) for n, w in enumerate(writers)]
        outcomes = await asyncio.gather(*tries, return_exceptions=True)
        [last] = [outcome for outcome in outcomes if not isinstance(outcome, Conflict)]
    assert len(await log_of(store, "a")) == 5


@pytest.mark.parametrize("code", [b"10071", b"10164"])
async def test_both_conflict_codes_tell_our_own_retry_from_a_rival(store, distant, line, code):
    errors = []
    line.downward = lambda data: errors.append(b"10071" in data) or data.replace(b"10071", code)
    await append(store, "b", b"other", 0)
    first = await append(store, "a", b"ours", 0)
    assert await append(distant, "a", b"ours", 0) == first
    with pytest.raises(Conflict):
        await append(distant, "a", b"theirs", 0)
    assert sum(errors) == 2


async def test_a_lost_acknowledgement_does_not_double_the_record(store, distant, line):
    def lose_one_ack(data):
        if b'"seq"' not in data:
            return data
        line.downward = lambda later: later
        return b""

    await append(store, "b", b"other", 0)
    line.downward = lose_one_ack
    assert await append(distant, "a", b"once", 0) == 2
    assert await log_of(store, "a") == [b"once"]


async def test_an_append_that_timed_out_may_land_later_and_still_counts_once(store, distant, line):
    sent = []
    await append(store, "b", b"other", 0)
    await distant.tail("a")
    line.upward = lambda data: sent.append(data) or data
    line.open.clear()
    before = distant._bus.client.stats["out_bytes"]
    appending = asyncio.create_task(append(distant, "a", b"late", 0))
    await eventually(lambda: distant._bus.client.stats["out_bytes"] >= before + 2 * len(b"late"))
    line.open.set()
    assert await appending == 2
    assert b"".join(sent).count(b"late") >= 2
    assert await log_of(store, "a") == [b"late"]


async def test_equal_records_of_two_games_are_no_duplicates(store):
    assert [await append(store, game, b"same", 0) for game in "ab"] == [1, 2]


@pytest.mark.limit("Record, and frame of an export")
async def test_the_largest_record_fits_and_a_larger_one_never_leaves(store):
    await append(store, "a", bytes(LARGEST_RECORD), 0)
    with pytest.raises(ValueError, match="past the limit"):
        await append(store, "b", bytes(LARGEST_RECORD + 1), 0)
    assert await log_of(store, "a") == [bytes(LARGEST_RECORD)]


async def test_a_connection_closed_for_good_is_dialled_again_with_its_listeners(store, bus):
    heard, first_client = [], bus.client
    await bus.listen("news", heard.append)
    await bus.publish("x" * 10_000, b"")
    await eventually(lambda: bus.client is not first_client and bus.connected)
    assert first_client.is_closed
    await append(store, "a", b"again", 0)
    await bus.publish("news", b"hello")
    await eventually(lambda: heard)


async def test_an_append_outlasts_more_reconnects_than_the_client_would_try(store, bus, nats):
    bus.client.options["reconnect_time_wait"] = 0.001
    failures = []

    async def count(error):
        failures.append(error)

    bus.client._error_cb = count
    first = await append(store, "a", b"before", 0)
    nats.kill()
    appending = asyncio.create_task(append(store, "a", b"after", first))
    await eventually(lambda: len(failures) > 70)
    nats.start()
    await appending
    assert await log_of(store, "a") == [b"before", b"after"]


async def test_a_follower_goes_on_after_restarts_with_no_gap_and_no_repeat(store, bus, nats):
    last, seen = 0, []
    async with aclosing(store.follow(after=0)) as pages:
        for number in range(3):
            for game in "ab":
                last = await append(store, f"{game}{number}", b"x", 0)
            while last not in seen:
                seen += [stored.sequence for stored in await anext(pages)]
            if number < 2:
                nats.restart()
    assert seen == list(range(1, last + 1))


async def test_a_follower_that_is_ahead_of_its_server_hears_nothing_twice(store, bus):
    """As on a replica that lags, where 2.10 starts a consumer earlier than it was asked to."""
    async with aclosing(store.follow(after=3)) as pages:
        reading = asyncio.ensure_future(anext(pages))
        await eventually(lambda: consumers(bus, store))
        for number in range(5):
            await append(store, f"a{number}", b"x", 0)
        assert (await reading)[0].sequence == 4


def lose_message(line, payload):
    def lose_one(data):
        before, found, after = data.partition(b"\r\n%s\r\n" % payload)
        if not found or b"MSG " not in before:
            return data
        line.downward = lambda later: later
        return before[: before.rindex(b"HMSG " if b"HMSG " in before else b"MSG ")] + after

    return lose_one


async def test_a_long_log_is_read_whole_though_a_message_is_lost(store, distant, line):
    last = 0
    for number in range(300):
        last = await append(store, "a", b"record %03d" % number, last)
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


async def test_readers_leave_no_consumers_behind(store, bus):
    for game in "ab":
        await append(store, game, b"x", 0)
    logs = await asyncio.gather(*(log_of(store, game) for game in "ab" * 550))
    assert logs == [[b"x"]] * 1100

    async def none_left():
        return await consumers(bus, store) == 0

    await eventually(none_left, seconds=10)


async def test_limits_that_would_shrink_a_log_are_noticed(store, bus):
    config = (await bus.jetstream.stream_info(store.stream)).config
    await bus.jetstream.update_stream(config.evolve(max_age=3600))
    with pytest.raises(Fatal, match="would lose games"):
        await store.open()


async def test_a_stream_that_has_vanished_is_not_made_again(store, bus):
    await bus.jetstream.delete_stream(store.stream)
    with pytest.raises(Fatal, match="has vanished"):
        await store.open()


async def test_a_full_store_refuses_a_new_game_plainly(store, bus):
    await append(store, "a", bytes(900), 0)
    config = (await bus.jetstream.stream_info(store.stream)).config
    await bus.jetstream.update_stream(config.evolve(max_bytes=1500))
    with pytest.raises(Refusal, match="disk is full"):
        await append(store, "b", bytes(900), 0)
