"""What a client receives when its gateway hears a worker's news."""

import msgpack
import pytest

from ludolog.contracts.live import NO_SOCKET, News, ToGateway
from ludolog.gateway.connection import LONGEST_BACKLOG_BYTES, Connection
from ludolog.gateway.feed import Feed
from tests.support.pipe import Pipe

GAME = "tetris-" + "a" * 16


class Gateway:
    def __init__(self, sockets=1):
        self.feed, self.pipes = Feed(GAME, 0, 0), [Pipe() for _ in range(sockets)]
        for number, pipe in enumerate(self.pipes, 1):
            self.feed.wait_for_snapshot(Connection(number, pipe, "player", "token"), 0, 0)

    def hear(self, news, claim, seq, socket=None, parts=(), padding=0):
        socket = socket or (1 if news >= News.SNAPSHOT else NO_SOCKET)
        message = msgpack.packb({"type": f"{news.name} {seq}", "padding": bytes(padding)})
        due = set()
        message = b"" if news is News.UPHEAVAL else message
        self.feed.hear(ToGateway(news, GAME, socket, claim, seq, message, parts), "w", 1, due)
        for connection in due:
            connection.flush(1)


def delivered(*news):
    gateway = Gateway()
    for each in news:
        gateway.hear(*each)
    return gateway.pipes[0].received()


async def test_events_before_the_snapshot_are_in_it_and_are_dropped():
    found = delivered((News.EVENTS, 0, 5), (News.SNAPSHOT, 0, 5), (News.EVENTS, 0, 6))
    assert found == ["SNAPSHOT 5", "EVENTS 6"]


@pytest.mark.parametrize("after_gap", [News.EVENTS, News.CONFIRMED])
async def test_a_gap_makes_the_client_stale_until_the_next_snapshot(after_gap):
    found = delivered(
        (News.SNAPSHOT, 0, 1), (after_gap, 0, 3), (News.EVENTS, 0, 4), (News.SNAPSHOT, 0, 4)
    )
    assert found == ["SNAPSHOT 1", "stale", "SNAPSHOT 4"]


async def test_events_wait_for_the_snapshot_of_an_upheaval():
    found = delivered(
        (News.SNAPSHOT, 0, 1), (News.UPHEAVAL, 0, 2), (News.EVENTS, 0, 3), (News.SNAPSHOT, 0, 3)
    )
    assert found == ["SNAPSHOT 1", "SNAPSHOT 3"]


async def test_a_replaced_worker_is_not_heard():
    found = delivered(
        (News.SNAPSHOT, 2, 0), (News.EVENTS, 1, 1), (News.SNAPSHOT, 1, 9), (News.EVENTS, 2, 1)
    )
    assert found == ["SNAPSHOT 0", "EVENTS 1"]


async def test_a_socket_hears_only_the_parts_that_it_follows():
    gateway = Gateway(sockets=2)
    gateway.hear(News.SNAPSHOT, 0, 0, socket=1, parts=[1, 2])
    gateway.hear(News.SNAPSHOT, 0, 0, socket=2, parts=[2, 3])
    for seq, parts in enumerate(([1], [1, 2], [4], []), 1):
        gateway.hear(News.EVENTS, 0, seq, parts=parts)
    gateway.hear(News.FOCUS, 0, 4, socket=1, parts=[3])
    gateway.hear(News.EVENTS, 0, 5, parts=[2])
    assert [pipe.received()[1:] for pipe in gateway.pipes] == [
        ["EVENTS 1", "EVENTS 2", "EVENTS 4", "FOCUS 4"],
        ["EVENTS 2", "EVENTS 4", "EVENTS 5"],
    ]


async def test_an_echo_and_a_confirmation_ride_with_the_next_news():
    gateway = Gateway()
    gateway.hear(News.SNAPSHOT, 0, 0)
    gateway.hear(News.EVENTS, 0, 1, socket=1)
    gateway.hear(News.CONFIRMED, 0, 1)
    gateway.hear(News.EVENTS, 0, 2)
    [pipe] = gateway.pipes
    assert (len(pipe.writes), pipe.received()[1:]) == (2, ["EVENTS 1", "CONFIRMED 1", "EVENTS 2"])


@pytest.mark.limit("Messages queued for a socket")
async def test_a_client_that_does_not_read_costs_bounded_memory():
    gateway = Gateway()
    gateway.hear(News.SNAPSHOT, 0, 0, padding=70_000)
    for seq in range(1, 500):
        gateway.hear(News.EVENTS, 0, seq, padding=10_000)
    [pipe], [connection] = gateway.pipes, gateway.feed.connections.values()
    assert pipe.unread + len(connection.gathered) < LONGEST_BACKLOG_BYTES + 20_000
    assert pipe.received()[-1] == "stale"
