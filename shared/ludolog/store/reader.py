"""Reading a stream in order.

nats-py's ordered consumers go silent after a server restart, and consumers that nobody deletes pile
up. So this reader pulls from a consumer of its own, makes a new one at its cursor whenever
anything is amiss, and always deletes it.
"""

import asyncio
import contextlib
import json
from collections.abc import AsyncGenerator
from typing import Final, NamedTuple

from nats.aio.msg import Msg
from nats.js import api

from ludolog.contracts.ids import random_id
from ludolog.runtime.bus import BUS_ERRORS, Bus

_PAGE: Final = 256
_WAIT_SECONDS: Final = 1
_THE_NEXT: Final = json.dumps({"batch": 1, "expires": _WAIT_SECONDS * 10**9}).encode()
_NO_MORE: Final = ("404", "408")
_GATHER_SECONDS: Final = 0.1
"""A reader that woke for each record would cost a busy server more than writing them does."""
_UNUSED_SECONDS: Final = 30
_MOST_FAILURES: Final = 3
_RETRY_SECONDS: Final = 0.2
_SHORT_ACK_TOKENS: Final = 9
"""$JS.ACK.stream.consumer.deliveries.sequence.delivered.time.pending"""


class Stored(NamedTuple):
    sequence: int
    data: bytes
    headers: dict[str, str]
    subject: str = ""


async def read(
    bus: Bus, stream: str, subject: str, after: int = 0, until: int | None = None, size: int = _PAGE
) -> AsyncGenerator[list[Stored], None]:
    """Pages of the messages past `after`, up to `until` or else for ever. Use with `aclosing`."""
    failures = 0
    while until is None or after < until:
        try:
            async with contextlib.aclosing(_pages(bus, stream, subject, after, size)) as pages:
                async for page in pages:
                    if page:
                        after, failures = page[-1].sequence, 0
                        yield [each for each in page if until is None or each.sequence <= until]
                    elif until is not None:
                        raise TimeoutError(f"message {until} of {stream} does not come")
                    if until is not None and after >= until:
                        return
        except BUS_ERRORS:
            failures += 1
            if until is not None and failures == _MOST_FAILURES:
                raise
            await asyncio.sleep(_RETRY_SECONDS)


def read_bucket(bus: Bus, stream: str) -> AsyncGenerator[list[Stored], None]:
    """Every key. One that is written meanwhile moves to the end, and so may come twice."""
    return read_present(bus, stream, "")


async def read_present(
    bus: Bus, stream: str, subject: str, size: int = _PAGE
) -> AsyncGenerator[list[Stored], None]:
    """Until no more comes."""
    state = (await bus.jetstream.stream_info(stream)).state
    if not state.messages:
        return
    after, last = 0, state.last_seq
    for tries_left in reversed(range(_MOST_FAILURES)):
        try:
            async with contextlib.aclosing(_pages(bus, stream, subject, after, size)) as pages:
                async for page in pages:
                    yield page
                    if not page or (len(page) < size and page[-1].sequence >= last):
                        return
                    after = page[-1].sequence
        except BUS_ERRORS:
            if not tries_left:
                raise
            await asyncio.sleep(_RETRY_SECONDS)


async def _pages(
    bus: Bus, stream: str, subject: str, after: int, size: int
) -> AsyncGenerator[list[Stored], None]:
    """A wait in vain gives an empty page. Raises if a message or the consumer is lost."""
    if not bus.connected:
        raise TimeoutError("the bus is down")
    consumer = _Consumer(bus, stream)
    what_there_is = json.dumps({"batch": size, "no_wait": True}).encode()
    listener = await bus.listen(consumer.inbox, consumer.hear)
    try:
        await consumer.make(subject, after)
        while True:
            page = await consumer.pull(what_there_is, size) or await consumer.pull(_THE_NEXT, 1)
            yield page
            if 0 < len(page) < size:
                await asyncio.sleep(_GATHER_SECONDS)
    finally:
        await bus.forget(listener)
        await consumer.delete()


class _Consumer:
    def __init__(self, bus: Bus, stream: str) -> None:
        self.inbox = bus.client.new_inbox()
        self._bus = bus
        self._stream = stream
        self._name = random_id()
        self._arrived: list[Msg] = []
        self._wanted = self._delivered = self._after = 0
        self._answered = asyncio.Event()

    async def make(self, subject: str, after: int) -> None:
        self._after = after
        await self._bus.jetstream.add_consumer(
            self._stream,
            name=self._name,
            filter_subject=subject,
            deliver_policy=api.DeliverPolicy.BY_START_SEQUENCE,
            opt_start_seq=after + 1,
            ack_policy=api.AckPolicy.NONE,
            inactive_threshold=_UNUSED_SECONDS,
            mem_storage=True,
            num_replicas=1,
        )

    def hear(self, message: Msg) -> None:
        self._arrived.append(message)
        if len(self._arrived) >= self._wanted or not message.reply:
            self._answered.set()

    async def pull(self, request: bytes, most: int) -> list[Stored]:
        self._wanted = most
        await self._ask("MSG.NEXT", request)
        async with asyncio.timeout(_WAIT_SECONDS + 1):
            await self._answered.wait()
        self._answered.clear()
        arrived, self._arrived = self._arrived, []
        return [self._in_order(message) for message in arrived if not _is_end(message)]

    def _in_order(self, message: Msg) -> Stored:
        self._delivered += 1
        sequence, delivered = _place(message) if message.reply else (0, 0)
        # On a replica that lags, 2.10 starts a consumer earlier than it was asked to.
        if delivered != self._delivered or sequence <= self._after:
            raise TimeoutError(f"the consumer of {self._stream} lost its place")
        return Stored(sequence, message.data, message.headers or {}, message.subject)

    async def delete(self) -> None:
        await self._ask("DELETE", b"")

    async def _ask(self, verb: str, request: bytes) -> None:
        subject = f"$JS.API.CONSUMER.{verb}.{self._stream}.{self._name}"
        await self._bus.publish(subject, request, self.inbox)


def _place(message: Msg) -> tuple[int, int]:
    """In the stream and in the consumer. `metadata` costs as much as all the rest of reading."""
    tokens = message.reply.split(".")
    if len(tokens) == _SHORT_ACK_TOKENS:
        return int(tokens[5]), int(tokens[6])
    return message.metadata.sequence.stream, message.metadata.sequence.consumer


def _is_end(message: Msg) -> bool:
    return not message.reply and (message.headers or {}).get(api.Header.STATUS) in _NO_MORE
