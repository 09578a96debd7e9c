"""Many small messages as one: a NATS message costs far more than its bytes."""

import asyncio
import time
from collections.abc import Callable
from typing import Final, Generic, TypeVar

import msgspec

from ludolog.runtime.bus import Bus

Item = TypeVar("Item")

_LARGEST_BATCH: Final = 512 * 1024
_BUSY_ITEMS: Final = 12


class Batcher(Generic[Item]):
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
        items, flushed_at = 0, 0.0
        while True:
            await self._wanted.wait()
            if items < _BUSY_ITEMS or not self._gather_seconds:
                await asyncio.sleep(self._gather_seconds)
            else:
                await _doze(flushed_at + self._gather_seconds)
            self._wanted.clear()
            items, flushed_at = sum(map(len, self._batches.values())), time.monotonic()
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
