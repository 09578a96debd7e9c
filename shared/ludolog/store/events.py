"""The logs of one kind of game: one stream, with one subject for each game."""

import asyncio
from collections.abc import AsyncGenerator, Iterable
from contextlib import aclosing, suppress
from typing import Final

import structlog
from nats.js import api
from nats.js.errors import APIError, NotFoundError

from ludolog.contracts.ids import GameId
from ludolog.contracts.refusal import Refusal, disk_full, no_such_game
from ludolog.log.aggregate import Sealed
from ludolog.log.record import LARGEST_RECORD, decode
from ludolog.runtime import acks, metrics, tracing
from ludolog.runtime.acks import FENCE, UNDECIDED, WRONG_SEQUENCE
from ludolog.runtime.bus import BUS_ERRORS, Bus
from ludolog.runtime.payloads import HEADER_ROOM
from ludolog.runtime.storage import ever_opened, open_stream
from ludolog.runtime.write_faults import NO_SPACE
from ludolog.sdk.errors import BadRecord
from ludolog.store.reader import Stored, read

log = structlog.get_logger()

HAS_SUMMARY: Final = "Ludolog-Summary"
"""A header that spares projections from decoding the records that are only key presses."""

SNAPSHOT: Final = "Ludolog-Snapshot"
_LARGEST_SNAPSHOT: Final = 60 * 1024
"""NATS takes 64 KiB of headers."""
_LONGEST_WALK: Final = 24

_NO_MESSAGE: Final = 10037
_RETRY_SECONDS: Final = 0.2
_STREAM: Final = "ludolog_log_"
_MOST_READERS: Final = 16


class Conflict(Exception):
    """Someone else has written to the game."""


def _stored(message: api.RawStreamMsg) -> Stored:
    return Stored(message.seq or 0, message.data or b"", message.headers or {})


class EventStore:
    def __init__(self, bus: Bus, kind: str) -> None:
        self._bus = bus
        self.kind = kind
        self.stream = _STREAM + kind
        self._readers = asyncio.Semaphore(_MOST_READERS)

    def subject(self, game: str) -> str:
        return f"log.{self.kind}.{game}"

    async def open(self) -> None:
        await open_stream(self._bus, self.stream, self.subject("*"), LARGEST_RECORD + HEADER_ROOM)

    async def append(self, game: GameId, record: Sealed, after: int) -> int:
        """Append if the game's last record is at stream sequence `after`; return the new one.

        A try whose fate is unknown may land later, so the same bytes are sent until their fate is
        known. The expected sequence lets at most one of the tries in.
        """
        if len(record.data) > LARGEST_RECORD:
            raise ValueError(f"a record of {len(record.data)} bytes is past the limit")
        headers = {FENCE: str(after)}
        if record.has_summary:
            headers |= {HAS_SUMMARY: "1", **(tracing.as_headers() or {})}
        room = min(_LARGEST_SNAPSHOT, LARGEST_RECORD - len(record.data))
        if record.snapshot and len(record.snapshot) <= room:
            headers[SNAPSHOT] = record.snapshot
        with metrics.APPEND_SECONDS.time():
            while True:
                try:
                    if self._bus.connected:
                        return await self._try_append(game, record.data, headers, after)
                except BUS_ERRORS as error:
                    log.debug("append not confirmed", game=game, error=repr(error))
                await asyncio.sleep(_RETRY_SECONDS)

    async def _try_append(
        self, game: GameId, data: bytes, headers: dict[str, str], after: int
    ) -> int:
        try:
            return await acks.write(self._bus, self.stream, self.subject(game), data, headers)
        except APIError as error:
            # 2.10 gives the same code when it finds a file damaged, and takes the next try.
            if not after and error.err_code in NO_SPACE and "corrupt" not in str(error):
                raise disk_full() from None
            if error.err_code not in (WRONG_SEQUENCE, UNDECIDED):
                raise
            tail = await self.tail(game)
            if tail and tail.data == data:
                return tail.sequence
            if error.err_code == UNDECIDED and (tail.sequence if tail else 0) == after:
                raise
            metrics.CONFLICTS.inc()
            raise Conflict(game) from None

    async def tail(self, game: GameId) -> Stored | None:
        """The game's last record, from the stream's leader."""
        try:
            last = await self._bus.jetstream.get_last_msg(self.stream, self.subject(game))
        except NotFoundError as error:
            if error.err_code != _NO_MESSAGE:
                raise
            return None
        return _stored(last)

    async def has_ended(self, game: GameId) -> bool:
        if (tail := await self.tail(game)) is None:
            raise no_such_game()
        try:
            summary = decode(tail.data).summary
        except BadRecord:
            raise Refusal("internal", f"The last record of {game} is damaged.") from None
        return summary is not None and summary.ended

    async def latest(self, game: GameId) -> list[Stored]:
        """A game's records from its latest snapshot on, or else all of them.

        Each message keeps its fence, which is the sequence of the one before. Walking back along
        those is far cheaper for NATS than a consumer, which scans all other games' records too.
        """
        async with self._readers:
            if (stored := await self.tail(game) or await self._tail_if_counted(game)) is None:
                return []
            found = [stored]
            # A damaged message is not found. Reading all the others shows which one it is.
            with suppress(NotFoundError):
                while len(found) < _LONGEST_WALK and (before := stored.headers.get(FENCE)):
                    if SNAPSHOT in stored.headers or before == "0":
                        return found[::-1]
                    stored = _stored(await self._bus.jetstream.get_msg(self.stream, int(before)))
                    found.append(stored)
        return await self.records(game)

    async def _tail_if_counted(self, game: GameId) -> Stored | None:
        """NATS denies having a message that fails its checksum, but goes on counting it."""
        found = await self._bus.jetstream.stream_info(self.stream, self.subject(game))
        if not found.state.subjects:
            return None
        if tail := await self.tail(game):
            return tail
        log.error("damaged log", game=game, record="last")
        raise Refusal("internal", f"The log of {game} is damaged at its last record.")

    async def records(self, game: GameId, most: int | None = None, after: int = 0) -> list[Stored]:
        """A game's records as of now, or the first so many; none if there is no such game."""
        found: list[Stored] = []
        async with self._readers:
            if (tail := await self.tail(game)) is None:
                return found
            pages = read(self._bus, self.stream, self.subject(game), after, tail.sequence)
            async with aclosing(pages):
                async for page in pages:
                    found += page
                    if most and len(found) >= most:
                        break
        return found[:most]

    def follow(self, after: int) -> AsyncGenerator[list[Stored], None]:
        """Pages of the records of all games, in stream order, for ever."""
        return read(self._bus, self.stream, self.subject("*"), after)

    async def last_sequence(self) -> int:
        return (await self._bus.jetstream.stream_info(self.stream)).state.last_seq

    async def last_readable(self, up_to: int) -> int:
        """NATS counts a damaged record but never delivers it, so nobody must wait for one."""
        for sequence in range(up_to, 0, -1):
            try:
                await self._bus.jetstream.get_msg(self.stream, sequence)
            except NotFoundError as error:
                if error.err_code != _NO_MESSAGE:
                    raise
            else:
                return sequence
        return 0


async def stored_kinds(bus: Bus, installed: Iterable[str] = ()) -> list[str]:
    """These, and then every other kind of game that has ever been installed here."""
    kinds = dict.fromkeys([*installed, *await ever_opened(bus, _STREAM)])
    return [kind for kind in kinds if kind != "ledger"]
