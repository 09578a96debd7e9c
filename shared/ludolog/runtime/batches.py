"""Many small messages as one: a NATS message costs far more than its bytes."""

import asyncio
from collections.abc import Callable
from typing import Final, Generic, TypeVar

import msgspec

from ludolog.runtime.bus import Bus

Item = TypeVar("Item")

_LARGEST_BATCH: Final = 512 * 1024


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
        while True:
            await self._wanted.wait()
            await asyncio.sleep(self._gather_seconds)
            self._wanted.clear()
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


def unbatcher(item: type[Item]) -> Callable[[bytes], list[Item]]:
    decode = msgspec.msgpack.Decoder(list[item]).decode  # type: ignore[valid-type]
    # NATS answers with an empty message when a batch found nobody listening.
    return lambda data: decode(data) if data else []
