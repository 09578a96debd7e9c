"""Many small messages as one: a NATS message costs far more than its bytes."""

import asyncio
import math
import time
from collections.abc import Callable
from typing import Final, Generic, TypeVar

import msgspec

from ludolog.runtime.bus import Bus

Item = TypeVar("Item")

_LARGEST_BATCH: Final = 512 * 1024
_QUIET_RATE: Final = 300
"""Items a second. Up to this, each is sent at once."""
_BUSY_RATE: Final = 2000
"""From this, they gather for as long as they may."""
_MEMORY_SECONDS: Final = 0.5
_DOZING_ITEMS: Final = 12


class Batcher(Generic[Item]):
    """The more items come, the longer they gather, up to `gather_seconds`."""

    def __init__(self, bus: Bus, gather_seconds: float, reply: str = "") -> None:
        self._bus = bus
        self._gather_seconds = gather_seconds
        self._reply = reply
        self._batches: dict[str, list[Item]] = {}
        self._wanted = asyncio.Event()

    def add(self, subject: str, item: Item) -> None:
        if (batch := self._batches.get(subject)) is None:
            self._batches[subject] = [item]
            self._wanted.set()
        else:
            batch.append(item)

    async def run(self) -> None:
        rate, flushed_at = 0.0, time.monotonic()
        while True:
            await self._wanted.wait()
            period = self._gather_seconds * min(rate / _BUSY_RATE, 1) if rate > _QUIET_RATE else 0
            if rate * period >= _DOZING_ITEMS:
                await _doze(flushed_at + period)
            else:
                await asyncio.sleep(max(0, flushed_at + period - time.monotonic()))
            self._wanted.clear()
            now, items = time.monotonic(), sum(map(len, self._batches.values()))
            rate = rate * math.exp((flushed_at - now) / _MEMORY_SECONDS) + items / _MEMORY_SECONDS
            flushed_at = now
            await self.flush()

    async def flush(self) -> None:
        batches, self._batches = self._batches, {}
        for subject, batch in batches.items():
            await self._publish(subject, batch)

    async def _publish(self, subject: str, batch: list[Item]) -> None:
        data, half = msgspec.msgpack.encode(batch), len(batch) // 2
        if len(data) > _LARGEST_BATCH and half:
            await self._publish(subject, batch[:half])
            await self._publish(subject, batch[half:])
        else:
            await self._bus.publish(subject, data, self._reply)


async def _doze(until: float) -> None:
    """Stop the whole loop, then let it read all that has come meanwhile.

    Waking for each packet costs more than handling it, and its item must wait anyway.
    """
    await _let_others_run()
    time.sleep(max(0, until - time.monotonic()))  # noqa: ASYNC251
    await _let_others_run()


async def _let_others_run() -> None:
    """Enough turns of the loop for a packet to be read, handled and answered."""
    for _ in range(4):
        await asyncio.sleep(0)


def unbatcher(item: type[Item]) -> Callable[[bytes], list[Item]]:
    decode = msgspec.msgpack.Decoder(list[item]).decode  # type: ignore[valid-type]
    # NATS answers with an empty message when a batch found nobody listening.
    return lambda data: decode(data) if data else []
