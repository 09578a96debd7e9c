"""Many small messages as one: a NATS message costs far more than its bytes."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, Final

import msgpack

from ludolog.runtime.bus import Bus

_FULL_BYTES: Final = 256 * 1024


class Batcher:
    def __init__(self, bus: Bus, gather_seconds: float) -> None:
        self._bus = bus
        self._gather_seconds = gather_seconds
        self._pack = msgpack.Packer().pack
        self._batches: defaultdict[str, list[bytearray]] = defaultdict(lambda: [bytearray()])
        self._wanted = asyncio.Event()

    def add(self, subject: str, item: tuple[Any, ...]) -> None:
        batches = self._batches[subject]
        if len(batches[-1]) > _FULL_BYTES:
            batches.append(bytearray())
        batches[-1] += self._pack(item)
        self._wanted.set()

    async def run(self) -> None:
        while True:
            await self._wanted.wait()
            await asyncio.sleep(self._gather_seconds)
            self._wanted.clear()
            await self.flush()

    async def flush(self) -> None:
        for subject in list(self._batches):
            for batch in self._batches.pop(subject, ()):
                await self._bus.publish(subject, bytes(batch))


def unbatch(data: bytes) -> Iterator[Any]:
    unpacker = msgpack.Unpacker(max_buffer_size=len(data))
    unpacker.feed(data)
    return iter(unpacker)
