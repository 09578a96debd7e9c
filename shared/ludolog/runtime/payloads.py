"""Payloads that are larger than a message of NATS may be.

News and answers travel in chunks. A request is compressed instead, since a queue group would deal
its chunks out to different processes.
"""

import time
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Final

import structlog
from nats.aio.msg import Msg
from nats.errors import MaxPayloadError

from ludolog.contracts.ids import random_id

log = structlog.get_logger()

LARGEST_PAYLOAD: Final = 32 * 2**20
"""NATS hangs up on a client for which 64 MiB are waiting."""
HEADER_ROOM: Final = 1024
CHUNK: Final = "Ludolog-Chunk"
"""Its value is the payload's id, the chunk's number from 1, and the number of chunks."""
COMPRESSED: Final = "Ludolog-Zlib"
_ASSEMBLY_SECONDS: Final = 30

Headers = dict[str, str]


def chunks(data: bytes, size: int) -> Iterator[tuple[bytes, Headers]]:
    if len(data) > LARGEST_PAYLOAD:
        raise MaxPayloadError
    payload, starts = random_id(), range(0, len(data), size)
    for number, start in enumerate(starts, 1):
        yield data[start : start + size], {CHUNK: f"{payload} {number} {len(starts)}"}


def decompressed(message: Msg) -> bytes:
    return zlib.decompress(message.data) if COMPRESSED in (message.headers or ()) else message.data


@dataclass
class _Partial:
    begun_at: float = field(default_factory=time.monotonic)
    chunks: list[bytes] = field(default_factory=list)


class Assembly:
    """One sender's chunks come in order, but a broken connection can lose any of them."""

    def __init__(self) -> None:
        self._partial: dict[str, _Partial] = {}

    def whole(self, message: Msg) -> Msg | None:
        """The message; or for a last chunk, the message that was cut up."""
        if not message.headers or CHUNK not in message.headers:
            return message
        payload, number, count = message.headers[CHUNK].split()
        partial = self._partial.pop(payload, None) or _Partial()
        partial.chunks.append(message.data)
        if number != count:
            self._drop_stale()
            self._partial[payload] = partial
        elif len(partial.chunks) == int(count):
            message.data = b"".join(partial.chunks)
            return message
        else:
            log.warning("a message lost some of its chunks", subject=message.subject)
        return None

    def _drop_stale(self) -> None:
        oldest = time.monotonic() - _ASSEMBLY_SECONDS
        for payload in [key for key, each in self._partial.items() if each.begun_at < oldest]:
            log.warning("a message lost its last chunk")
            del self._partial[payload]
