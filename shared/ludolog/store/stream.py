"""One stream of NATS, in which each subject is a log with fenced appends."""

import asyncio
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from typing import Any, Final, NamedTuple

import msgspec
import structlog
from nats.js import api
from nats.js.errors import APIError, NoStreamResponseError

from ludolog.runtime import acks
from ludolog.runtime.acks import FENCE, UNDECIDED, WRONG_SEQUENCE
from ludolog.runtime.bus import BUS_ERRORS, STORE_SECONDS, Bus
from ludolog.runtime.payloads import HEADER_ROOM, Headers
from ludolog.runtime.storage import NO_MESSAGE, open_stream
from ludolog.store.reader import Stored, read, read_present

log = structlog.get_logger()

LARGEST_MESSAGE: Final = 2**20 - HEADER_ROOM

_RETRY_SECONDS: Final = 0.2
_STREAM_FENCE: Final = api.Header.EXPECTED_LAST_SEQUENCE.value


class Conflict(Exception):
    """Someone else has written to the subject."""


class DamagedTail(Exception):
    """NATS counts a subject's last message but cannot read it. Its fence is then 0 again."""


class State(msgspec.Struct):
    messages: int
    last_seq: int
    subjects: dict[str, int] = {}
    """How many messages each has, of those that were asked about."""


class Replica(msgspec.Struct):
    name: str
    current: bool = False
    offline: bool = False


class Placement(msgspec.Struct):
    leader: str = ""
    replicas: list[Replica] = []


class _Message(msgspec.Struct):
    seq: int
    subject: str
    data: bytes = b""


class _Answer(msgspec.Struct):
    message: _Message | None = None
    state: State | None = None
    cluster: Placement | None = None
    error: dict[str, Any] | None = None


_read_answer: Final = msgspec.json.Decoder(_Answer).decode


class Address(NamedTuple):
    name: str
    prefix: str
    """Of all its subjects."""
    trimmed: bool = False
    page: int = 48
    """Messages that a reader takes at a time. NATS hangs up on a client that is 64 MiB behind."""


class Stream:
    def __init__(self, bus: Bus, address: Address) -> None:
        self._bus = bus
        self._address = address
        self.name = address.name

    def subject(self, key: object) -> str:
        return f"{self._address.prefix}.{key}"

    async def open(self) -> None:
        await open_stream(self._bus, self.name, self.subject(">"), self._address.trimmed)

    # Writing.

    async def append(
        self, key: object, data: bytes, after: int, headers: Headers | None = None
    ) -> int:
        """Append if the subject's last message is at sequence `after`; return the new one.

        A try whose fate is unknown may land later, so the same bytes are sent until their fate is
        known. The fence lets at most one of the tries in. After a Conflict, the message may still
        have landed before the rival's.
        """
        if len(data) > LARGEST_MESSAGE:
            raise ValueError(f"a message of {len(data)} bytes is past the limit")
        while True:
            try:
                return await self._try_append(key, data, after, headers or {})
            except BUS_ERRORS as error:
                log.debug("append not confirmed", subject=self.subject(key), error=repr(error))
            await asyncio.sleep(_RETRY_SECONDS)

    async def _try_append(self, key: object, data: bytes, after: int, headers: Headers) -> int:
        try:
            return await self._write(key, data, {FENCE: str(after), **headers})
        except APIError as error:
            if error.err_code not in (WRONG_SEQUENCE, UNDECIDED):
                raise
            tail = await self.readable_tail(key)
            if tail and tail.data == data:
                return tail.sequence
            if (tail.sequence if tail else 0) == after:
                raise  # Another write awaits its quorum, or a deposed leader has answered.
            raise Conflict(self.subject(key)) from None

    async def _write(self, key: object, data: bytes, headers: Headers) -> int:
        if not self._bus.connected:
            raise TimeoutError("the bus is down")
        return await acks.write(self._bus, self.name, self.subject(key), data, headers)

    async def fill(self, first: int, messages: Sequence[tuple[object, bytes]]) -> None:
        """Give the sequences from `first` on these keys and bodies, as far as they are still free.

        Each message is fenced by the one before it, so only the last needs an acknowledgement.
        """
        while (stored := (await self.state()).last_seq) < first + len(messages) - 1:
            if stored < first - 1:
                raise Conflict(self.name)
            *others, (key, data) = messages[stored + 1 - first :]
            for after, (other, body) in enumerate(others, stored):
                fence = {_STREAM_FENCE: str(after)}
                await self._bus.client.publish(self.subject(other), body, headers=fence)
            try:
                await self._write(key, data, {_STREAM_FENCE: str(stored + len(others))})
                return
            except BUS_ERRORS:
                if (await self.state()).last_seq == stored:
                    raise

    async def trim(self, before: int) -> None:
        """Of all subjects at once. For one alone, 2.10 takes milliseconds for each message."""
        if before > 1:  # NATS would take 1 to mean everything.
            with self._bus.write_faults.watching(self.name):
                await self._ask("PURGE", seq=before)

    # Reading. All but `read` ask the stream's leader.

    async def tail(self, key: object) -> Stored | None:
        """A subject's last message. Raises DamagedTail."""
        if tail := await self.readable_tail(key):
            return tail
        if not (await self.state(key)).subjects:
            return None
        if tail := await self.readable_tail(key):
            return tail
        log.error("a last message is damaged", subject=self.subject(key))
        raise DamagedTail

    async def readable_tail(self, key: object) -> Stored | None:
        return await self._get(last_by_subj=self.subject(key))

    async def at(self, sequence: int) -> Stored | None:
        return await self._get(seq=sequence)

    async def _get(self, **query: object) -> Stored | None:
        found = (await self._ask("MSG.GET", **query)).message
        return Stored(found.seq, found.data, {}, found.subject) if found else None

    async def state(self, key: object = None) -> State:
        query = {} if key is None else {"subjects_filter": self.subject(key)}
        state = (await self._ask("INFO", **query)).state
        assert state
        return state

    async def last_readable(self, up_to: int) -> int:
        """NATS counts a damaged message but never delivers it, so nobody must wait for one."""
        while up_to and await self.at(up_to) is None:
            up_to -= 1
        return up_to

    def read(
        self, key: object = ">", after: int = 0, until: int | None = None
    ) -> AsyncGenerator[list[Stored], None]:
        """Pages of the messages past `after`, up to `until` or for ever. Use with `aclosing`."""
        return read(self._bus, self.name, self.subject(key), after, until, self._address.page)

    async def read_to_now(self, after: int = 0) -> AsyncGenerator[list[Stored], None]:
        last = await self.last_readable((await self.state()).last_seq)
        async with aclosing(self.read(after=after, until=last)) as pages:
            async for page in pages:
                yield page

    async def survivors(self, key: object) -> list[Stored]:
        """All of a subject that can still be read, for when its end is not known."""
        pages = read_present(self._bus, self.name, self.subject(key), self._address.page)
        async with aclosing(pages):
            return [stored async for page in pages for stored in page]

    # In a cluster.

    async def placement(self) -> Placement:
        return (await self._ask("INFO")).cluster or Placement()

    async def move_leader(self, server: str) -> None:
        await self._ask("LEADER.STEPDOWN", placement={"preferred": server})

    async def _ask(self, verb: str, **query: object) -> _Answer:
        """nats-py's own calls cost several times as much, and a worker makes some for each game."""
        subject = f"{api.DEFAULT_PREFIX}.STREAM.{verb}.{self.name}"
        with self._bus.replies.expect() as reply:
            await self._bus.client.publish(subject, msgspec.json.encode(query), reply.subject)
            if (said := await reply.wait(STORE_SECONDS)) is None:
                raise TimeoutError
        if not said:
            raise NoStreamResponseError
        answer = _read_answer(said)
        if answer.error and answer.error.get("err_code") != NO_MESSAGE:
            raise APIError.from_error(answer.error)
        return answer
