"""The summaries and rulings of one kind of game, in the one order that all followers see.

Nothing follows a game's last record, so a ruling is found only here. The ledger and every
projection then meet it at the same place among the results.
"""

from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from typing import Final, Literal, NamedTuple

import msgspec
import structlog

from ludolog.contracts.leaves import Ruling
from ludolog.contracts.packing import UNPACK_ERRORS, as_message, pack
from ludolog.log.result import Result
from ludolog.runtime import tracing
from ludolog.runtime.bus import Bus
from ludolog.store.reader import Stored
from ludolog.store.stream import Address, Conflict, Stream

log = structlog.get_logger()

RESULTS: Final = "ludolog_results_"

Origin = tuple[int, int]
"""The sequence of a journal's entry, and a record's place in it."""
NOWHERE: Final = (0, 0)


class Posting(msgspec.Struct, array_like=True):
    format: Literal[1]
    origin: Origin
    item: Result | str
    """A ruling is given as its leaf."""

    @property
    def content(self) -> Result | Ruling:
        return Ruling.parse(self.item) if isinstance(self.item, str) else self.item


read_posting: Final = msgspec.msgpack.Decoder(Posting, dec_hook=as_message).decode


def posting(item: Result | Ruling, origin: Origin = NOWHERE) -> bytes:
    return pack(Posting(1, origin, item if isinstance(item, Result) else str(item)))


def ruling_key(ruling: Ruling) -> str:
    """With a subject of its own, the fence lets a game be voided only once."""
    return f"{ruling.verdict}.{ruling.game}"


class Posted(NamedTuple):
    sequence: int
    item: Result | Ruling | None
    """None if the message is damaged."""
    request: str | None = None
    """The HTTP request that led to it."""

    @property
    def leaves(self) -> list[str]:
        if isinstance(self.item, Result):
            return [*map(str, self.item.leaves)]
        return [str(self.item)] if self.item else []


def posted(stored: Stored) -> Posted:
    try:
        item = read_posting(stored.data).content
    except UNPACK_ERRORS as error:
        log.error("skipped a damaged result", sequence=stored.sequence, cause=str(error))
        return Posted(stored.sequence, None)
    return Posted(stored.sequence, item, stored.headers.get(tracing.HEADER))


class ResultStream:
    def __init__(
        self, bus: Bus, kind: str, stream: Callable[[Bus, Address], Stream] = Stream
    ) -> None:
        self.kind = kind
        self.stream = stream(bus, Address(RESULTS + kind, f"results.{kind}", page=512))

    async def open(self) -> None:
        await self.stream.open()

    async def rule(self, ruling: Ruling) -> bool:
        """False if the game has had such a ruling already."""
        try:
            await self.stream.append(ruling_key(ruling), posting(ruling), after=0)
        except Conflict:
            return False
        return True

    async def follow(self, after: int) -> AsyncGenerator[list[Posted], None]:
        """Pages of all that comes after a sequence, for ever. Use with `aclosing`."""
        async with aclosing(self.stream.read(after=after)) as pages:
            async for page in pages:
                yield [*map(posted, page)]

    async def at(self, sequence: int) -> Posted | None:
        stored = await self.stream.at(sequence)
        return stored and posted(stored)

    async def last_sequence(self) -> int:
        return (await self.stream.state()).last_seq

    async def last_readable(self, up_to: int) -> int:
        return await self.stream.last_readable(up_to)
