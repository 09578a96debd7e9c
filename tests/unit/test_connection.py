import asyncio

import msgpack

from ludolog.contracts.live import News
from ludolog.gateway.connection import LONGEST_QUEUE_BYTES, Connection


class Pipe:
    """The far end of a socket."""

    def __init__(self):
        self.received = []

    async def send_bytes(self, data):
        self.received.append(msgpack.unpackb(data))


async def delivered(*news):
    """What a client receives when its gateway hears these, each a kind, a claim and a seq."""
    pipe = Pipe()
    connection = Connection(1, pipe, "player", "token")
    connection.turn_to("game")
    for kind, claim, seq, *padding in news:
        message = msgpack.packb({"type": f"{kind.name} {seq}", "padding": padding})
        connection.hear(kind, claim, seq, message, now=0)
        assert connection.queued_bytes < 2 * LONGEST_QUEUE_BYTES
    connection.close(1000)
    await asyncio.wait_for(connection.write(), 10)
    return [message["type"] for message in pipe.received]


async def test_events_before_the_snapshot_are_in_it_and_are_dropped():
    found = await delivered((News.EVENTS, 0, 5), (News.SNAPSHOT, 0, 5), (News.EVENTS, 0, 6))
    assert found == ["SNAPSHOT 5", "EVENTS 6"]


async def test_a_gap_makes_the_client_stale_until_the_next_snapshot():
    for after_gap in (News.EVENTS, News.CONFIRMED):
        found = await delivered(
            (News.SNAPSHOT, 0, 1), (after_gap, 0, 3), (News.EVENTS, 0, 4), (News.SNAPSHOT, 0, 4)
        )
        assert found == ["SNAPSHOT 1", "stale", "SNAPSHOT 4"]


async def test_a_replaced_worker_is_not_heard():
    found = await delivered(
        (News.SNAPSHOT, 2, 0), (News.EVENTS, 1, 1), (News.SNAPSHOT, 1, 9), (News.EVENTS, 2, 1)
    )
    assert found == ["SNAPSHOT 0", "EVENTS 1"]


async def test_a_client_that_does_not_read_costs_bounded_memory_and_skips_ahead():
    flood = [(News.EVENTS, 0, seq, bytes(10_000)) for seq in range(1, 500)]
    found = await delivered((News.SNAPSHOT, 0, 0), *flood, (News.SNAPSHOT, 0, 499))
    assert found == ["stale", "SNAPSHOT 499"]
