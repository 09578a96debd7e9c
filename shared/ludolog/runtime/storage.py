"""Streams and buckets, made once and never silently made again."""

import asyncio
import hashlib
import time
from collections.abc import Awaitable, Callable
from typing import Final, TypeVar

from nats.js import api
from nats.js.errors import APIError, KeyNotFoundError, KeyWrongLastSequenceError, NotFoundError
from nats.js.kv import KeyValue

from ludolog.runtime.bus import BUS_ERRORS, Bus
from ludolog.runtime.fatal import Fatal

_REGISTER: Final = "ludolog_stores"
_NOT_A_CLUSTER: Final = 10074
_ELECTION_SECONDS: Final = 30
_RETRY_SECONDS: Final = 0.3

T = TypeVar("T")


class Bucket:
    """A key-value bucket that outlives any one connection. Reads go to the leader."""

    def __init__(self, bus: Bus, name: str) -> None:
        self._bus = bus
        self.name = name
        self._stream = f"KV_{name}"
        self._prefix = f"$KV.{name}."

    @property
    def _kv(self) -> KeyValue:
        return KeyValue(self.name, self._stream, self._prefix, self._bus.jetstream, direct=False)

    async def make(self, *, expire_seconds: float | None = None) -> None:
        """Make it if it is missing. A bucket whose keys expire is kept in memory only."""
        if not await _exists(self._bus, self._stream):
            storage = api.StorageType.MEMORY if expire_seconds else api.StorageType.FILE
            await self._bus.jetstream.create_key_value(
                bucket=self.name, ttl=expire_seconds, storage=storage, replicas=self._bus.replicas
            )

    async def open(self) -> None:
        """For a bucket whose loss would be a loss of data."""
        await _open(self._bus, self._stream, self.make)

    async def get(self, key: str) -> tuple[bytes, int] | None:
        """The value and its revision."""
        try:
            entry = await self._kv.get(key)
        except KeyNotFoundError:
            return None
        return entry.value or b"", entry.revision or 0

    async def put(self, key: str, value: bytes) -> None:
        await self._kv.put(key, value)

    async def swap(self, key: str, value: bytes, revision: int | None) -> int | None:
        """Write if the key is at that revision (None: absent); return the new one, or None."""
        try:
            if revision is None:
                return await self._kv.create(key, value)
            return await self._kv.update(key, value, revision)
        except KeyWrongLastSequenceError:
            return None

    async def delete(self, key: str, revision: int) -> None:
        await self._kv.delete(key, revision)

    async def purge(self, key: str) -> None:
        """Remove the key without leaving a marker behind."""
        await self._bus.jetstream.purge_stream(self._stream, subject=self._prefix + key)

    async def keys(self, under: str) -> list[str]:
        """The last tokens of the keys `UNDER.*`. This needs no consumer."""
        found = await self._bus.jetstream.stream_info(self._stream, f"{self._prefix}{under}.*")
        return [subject.rpartition(".")[2] for subject in found.state.subjects or ()]


def hashed_key(text: str) -> str:
    """Users' text never appears in a key or a subject."""
    return hashlib.sha256(text.encode()).hexdigest()


async def open_stream(bus: Bus, name: str, subjects: str, largest_message: int) -> None:
    """Open a stream that keeps everything for ever."""

    async def make() -> None:
        await bus.jetstream.add_stream(
            name=name,
            subjects=[subjects],
            storage=api.StorageType.FILE,
            discard=api.DiscardPolicy.NEW,
            max_msg_size=largest_message,
            num_replicas=bus.replicas,
            deny_delete=True,
            deny_purge=True,
        )

    config = await _open(bus, name, make)
    # A server ignores options that it does not know, and an operator may have set limits since.
    limits = (config.max_age, config.max_msgs, config.max_bytes, config.max_msgs_per_subject)
    if any((limit or 0) > 0 for limit in limits) or config.storage != api.StorageType.FILE:
        raise Fatal(f"The stream {name} has limits or is not on disk, so it would lose games.")


async def _exists(bus: Bus, stream: str) -> bool:
    try:
        await bus.jetstream.stream_info(stream)
    except NotFoundError:
        return False
    return True


async def _open(bus: Bus, stream: str, make: Callable[[], Awaitable[None]]) -> api.StreamConfig:
    async def attempt() -> api.StreamConfig:
        await _make_once(bus, stream, make)
        return (await bus.jetstream.stream_info(stream)).config

    config = await patiently(bus, attempt)
    if (held := config.num_replicas or 1) < bus.replicas:
        raise Fatal(f"--replicas is {bus.replicas}, but the stream {stream} has {held}.")
    return config


async def patiently(bus: Bus, attempt: Callable[[], Awaitable[T]]) -> T:
    """For the start of a service: a cluster answers nothing while it elects its leaders."""
    deadline = time.monotonic() + _ELECTION_SECONDS
    while True:
        try:
            return await attempt()
        except BUS_ERRORS as error:
            if isinstance(error, APIError) and error.err_code == _NOT_A_CLUSTER:
                raise Fatal(f"--replicas is {bus.replicas}, but NATS is not a cluster.") from None
            if bus.replicas == 1 or time.monotonic() > deadline:
                raise
        await asyncio.sleep(_RETRY_SECONDS)


async def _make_once(bus: Bus, stream: str, make: Callable[[], Awaitable[None]]) -> None:
    register = Bucket(bus, _REGISTER)
    await register.make()
    known = await register.get(stream)
    if not await _exists(bus, stream):
        if known:
            raise Fatal(f"The stream {stream} has vanished from NATS. Restore it from a backup.")
        await make()
    if not known:
        await register.put(stream, b"")
