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

_BATCH: Final = 128
_PULL_SECONDS: Final = 1
_PULL: Final = json.dumps({"batch": _BATCH, "expires": _PULL_SECONDS * 10**9}).encode()
_UNUSED_SECONDS: Final = 30
_PULL_EXPIRED: Final = "408"
_MOST_FAILURES: Final = 3


class Stored(NamedTuple):
    sequence: int
    data: bytes
    headers: dict[str, str]


async def read(
    bus: Bus, stream: str, subject: str, after: int = 0, until: int | None = None
) -> AsyncGenerator[Stored, None]:
    """The messages past sequence `after`, up to `until` or else for ever. Use with `aclosing`."""
    failures = 0
    while until is None or after < until:
        try:
            async with contextlib.aclosing(_pull(bus, stream, subject, after)) as messages:
                async for stored in messages:
                    if stored is None:
                        if until is None:
                            continue
                        raise TimeoutError(f"message {until} of {stream} does not come")
                    after, failures = stored.sequence, 0
                    yield stored
                    if until is not None and after >= until:
                        return
        except BUS_ERRORS:
            failures += 1
            if until is not None and failures == _MOST_FAILURES:
                raise
            await asyncio.sleep(0.2)


async def _pull(
    bus: Bus, stream: str, subject: str, after: int
) -> AsyncGenerator[Stored | None, None]:
    """Yields None whenever a pull runs dry, and raises if a message or the consumer is lost."""
    if not bus.connected:
        raise TimeoutError("the bus is down")
    name, inbox = random_id(), bus.client.new_inbox()
    arrived: asyncio.Queue[Msg] = asyncio.Queue()
    listener = await bus.listen(inbox, arrived.put_nowait)
    try:
        await bus.jetstream.add_consumer(
            stream,
            name=name,
            filter_subject=subject,
            deliver_policy=api.DeliverPolicy.BY_START_SEQUENCE,
            opt_start_seq=after + 1,
            ack_policy=api.AckPolicy.NONE,
            inactive_threshold=_UNUSED_SECONDS,
            mem_storage=True,
            num_replicas=1,
        )
        delivered = 0
        while True:
            await bus.publish(f"$JS.API.CONSUMER.MSG.NEXT.{stream}.{name}", _PULL, inbox)
            for _ in range(_BATCH):
                async with asyncio.timeout(_PULL_SECONDS + 1):
                    message = await arrived.get()
                headers = message.headers or {}
                if headers.get(api.Header.STATUS) == _PULL_EXPIRED:
                    yield None
                    break
                delivered += 1
                if not message.reply or message.metadata.sequence.consumer != delivered:
                    raise TimeoutError(f"the consumer of {stream} lost its place")
                yield Stored(message.metadata.sequence.stream, message.data, headers)
    finally:
        await bus.forget(listener)
        await bus.publish(f"$JS.API.CONSUMER.DELETE.{stream}.{name}", b"", inbox)
