"""Streams and buckets, made once and never silently made again."""

import asyncio
import hashlib
import json
import re
import time
from collections.abc import Awaitable, Callable
from typing import Final, TypeVar

from nats.js import api
from nats.js.errors import APIError, InvalidKeyError, NotFoundError
from nats.js.kv import KV_OP

from ludolog.runtime import acks
from ludolog.runtime.bus import BUS_ERRORS, STORE_SECONDS, Bus
from ludolog.runtime.fatal import Fatal
from ludolog.runtime.payloads import HEADER_ROOM, Headers

REGISTER: Final = "ludolog_stores"
_KEY: Final = re.compile(r"[-/=\w]+(\.[-/=\w]+)*", re.ASCII)
NO_MESSAGE: Final = 10037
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

    async def make(self, *, expire_seconds: float | None = None) -> None:
        """Make it if it is missing. A bucket whose keys expire is kept in memory only."""
        if not await _exists(self._bus, self._stream):
            storage = api.StorageType.MEMORY if expire_seconds else api.StorageType.FILE
            await self._bus.jetstream.create_key_value(
                bucket=self.name, ttl=expire_seconds, storage=storage, replicas=self._bus.replicas
            )

    async def open(self) -> None:
        """For a bucket whose loss would be a loss of data."""
        await open_once(self._bus, self._stream, self.make)

    async def get(self, key: str) -> tuple[bytes, int] | None:
        """The value and its revision."""
        last = await self._last(key)
        return None if last is None or _is_marker(last) else (last.data or b"", last.seq or 0)

    async def _last(self, key: str) -> api.RawStreamMsg | None:
        """nats-py's own `get` takes "no such bucket" for "no such key"."""
        try:
            return await self._bus.jetstream.get_last_msg(self._stream, self._subject(key))
        except NotFoundError as error:
            if error.err_code != NO_MESSAGE:
                raise
        return None

    def _subject(self, key: str) -> str:
        if not _KEY.fullmatch(key):
            raise InvalidKeyError(key)
        return self._prefix + key

    async def _write(self, key: str, value: bytes, headers: Headers | None = None) -> int:
        if len(value) > self._bus.client.max_payload - HEADER_ROOM:
            raise ValueError(f"a value of {len(value)} bytes is too large for NATS")
        return await acks.write(self._bus, self._stream, self._subject(key), value, headers)

    async def put(self, key: str, value: bytes) -> None:
        await self._write(key, value)

    async def swap(self, key: str, value: bytes, revision: int | None) -> int | None:
        """Write if the key is at that revision (None: absent); return the new one, or None."""
        try:
            return await self._write(key, value, {acks.FENCE: str(revision or 0)})
        except APIError as error:
            if error.err_code not in (acks.WRONG_SEQUENCE, acks.UNDECIDED):
                raise
        if revision is None and (last := await self._last(key)) and _is_marker(last):
            return await self.swap(key, value, last.seq)
        return None

    async def setdefault(self, key: str, value: bytes) -> bytes:
        """The key's value, which is this one unless another was stored first."""
        while (found := await self.get(key)) is None:
            await self.swap(key, value, None)
        return found[0]

    async def purge(self, key: str, revision: int | None = None) -> None:
        """Remove the key without leaving a marker behind, unless it has a later revision."""
        subject, before = self._prefix + key, revision and revision + 1
        with self._bus.write_faults.watching(self._stream):
            await self._bus.jetstream.purge_stream(self._stream, before, subject)

    async def keys(self, *under: str) -> list[str]:
        """The last tokens of the keys `UNDER.*`. This needs no consumer.

        NATS lists them in order, 100,000 at a time. A key that is removed meanwhile moves the later
        ones forward, so each page must overlap what came before.
        """
        subjects: set[str] = set()
        offset = 0
        while True:
            page, total = await self._subjects(self._prefix + ".".join([*under, "*"]), offset)
            if offset and subjects.isdisjoint(page):
                offset //= 2
                continue
            subjects.update(page)
            if offset + len(page) >= total:
                return [subject.rpartition(".")[2] for subject in sorted(subjects)]
            offset += len(page) - 1

    async def _subjects(self, matching: str, offset: int) -> tuple[list[str], int]:
        """A page and the total. nats-py's `stream_info` gives only the first."""
        query = json.dumps({"subjects_filter": matching, "offset": offset}).encode()
        subject = f"{api.DEFAULT_PREFIX}.STREAM.INFO.{self._stream}"
        found = json.loads((await self._bus.client.request(subject, query, STORE_SECONDS)).data)
        if "error" in found:
            raise APIError.from_error(found["error"])
        return list(found["state"].get("subjects", ())), found.get("total", 0)


def _is_marker(message: api.RawStreamMsg) -> bool:
    """A deleted key leaves one, which has a revision too."""
    return KV_OP in (message.headers or ())


def hashed_key(text: str) -> str:
    """Users' text never appears in a key or a subject."""
    return hashlib.sha256(text.encode()).hexdigest()


async def open_stream(bus: Bus, name: str, subjects: str, trimmed: bool = False) -> None:
    """Open a stream that keeps everything, for ever or until it is trimmed."""

    async def make() -> None:
        await bus.jetstream.add_stream(
            name=name,
            subjects=[subjects],
            storage=api.StorageType.FILE,
            discard=api.DiscardPolicy.NEW,
            num_replicas=bus.replicas,
            deny_delete=True,
            deny_purge=not trimmed,
        )

    config = await open_once(bus, name, make)
    # A server ignores options that it does not know, and an operator may have set limits since.
    limits = (config.max_age, config.max_msgs, config.max_bytes, config.max_msgs_per_subject)
    if any((limit or 0) > 0 for limit in limits) or config.storage != api.StorageType.FILE:
        raise Fatal(f"The stream {name} has limits or is not on disk, so it would lose games.")


async def all_streams(bus: Bus) -> list[api.StreamInfo]:
    """NATS lists them by the page."""
    streams: list[api.StreamInfo] = []
    while page := await bus.jetstream.streams_info(offset=len(streams)):
        streams += page
    return streams


async def ever_opened(bus: Bus, prefix: str) -> list[str]:
    """How these streams' names go on. NATS's own list leaves out one that is electing a leader."""
    register = Bucket(bus, REGISTER)
    await patiently(bus, register.make)
    names = await patiently(bus, register.keys)
    return [name.removeprefix(prefix) for name in names if name.startswith(prefix)]


async def _exists(bus: Bus, stream: str) -> bool:
    try:
        await bus.jetstream.stream_info(stream)
    except NotFoundError:
        return False
    return True


async def open_once(bus: Bus, stream: str, make: Callable[[], Awaitable[None]]) -> api.StreamConfig:
    async def attempt() -> api.StreamConfig:
        await _make_once(bus, stream, make)
        return (await bus.jetstream.stream_info(stream)).config

    # A cluster's leader that has stalled denies the streams that were made meanwhile, so "not
    # found" is believed only when it lasts.
    try:
        config = await patiently(bus, attempt)
    except NotFoundError:
        raise vanished(stream) from None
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


def vanished(stream: str) -> Fatal:
    return Fatal(f"The stream {stream} has vanished from NATS. Restore it from a backup.")


async def _make_once(bus: Bus, stream: str, make: Callable[[], Awaitable[None]]) -> None:
    register = Bucket(bus, REGISTER)
    await register.make()
    if not await register.get(stream):
        if not await _exists(bus, stream):
            await make()
        await register.put(stream, b"")
