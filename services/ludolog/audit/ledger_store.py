"""Where the ledger's entries are kept: one subject, to which every append is fenced."""

import hashlib
from collections.abc import AsyncGenerator, Iterable, Mapping
from contextlib import aclosing
from itertools import islice
from typing import Final, NamedTuple

from ludolog.audit.entries import LONGEST_ENTRY, Entry, read_entry
from ludolog.contracts.ids import random_id
from ludolog.contracts.packing import UNPACK_ERRORS, pack
from ludolog.runtime.bus import Bus
from ludolog.runtime.fatal import Fatal
from ludolog.store.stream import Address, DamagedTail, Stream

_ADDRESS: Final = Address("ludolog_log_ledger", "log.ledger", page=200)
_SUBJECT: Final = "all"


class StoredEntry(NamedTuple):
    sequence: int
    data: bytes

    @property
    def digest(self) -> bytes:
        return hashlib.sha256(self.data).digest()

    def entry(self) -> Entry:
        try:
            return read_entry(self.data)
        except UNPACK_ERRORS as error:
            raise damaged() from error


class LedgerStore:
    def __init__(self, bus: Bus) -> None:
        self._stream = Stream(bus, _ADDRESS)

    async def open(self) -> None:
        await self._stream.open()

    async def append(self, entry: Entry, after: int) -> StoredEntry:
        """Raises Conflict unless the last entry is at the sequence `after`."""
        data = pack(entry)
        return StoredEntry(await self._stream.append(_SUBJECT, data, after), data)

    async def last_sequence(self) -> int:
        """0 if there is no entry."""
        try:
            tail = await self._stream.tail(_SUBJECT)
        except DamagedTail:
            raise damaged() from None
        return tail.sequence if tail else 0

    async def entries(self, after: int, until: int) -> AsyncGenerator[list[StoredEntry], None]:
        """Pages of them. Use with `aclosing`."""
        pages = self._stream.read(_SUBJECT, after, until)
        async with aclosing(pages):
            async for page in pages:
                yield [StoredEntry(each.sequence, each.data) for each in page]


async def write_ledger(bus: Bus, leaves: Iterable[str], cursors: Mapping[str, int]) -> None:
    """Start a ledger under a new origin. Raises Conflict if there is one already.

    `cursors` says for each kind up to which result the leaves go. It is read after the last leaf.
    """
    store, origin, rest = LedgerStore(bus), f"ludolog/{random_id()}", iter(leaves)
    await store.open()
    start = sequence = 0
    while True:
        batch = list(islice(rest, LONGEST_ENTRY))
        is_last = len(batch) < LONGEST_ENTRY
        reached = dict(cursors) if is_last else {}
        entry = Entry(origin=origin, start=start, leaves=batch, cursors=reached)
        start, sequence = start + len(batch), (await store.append(entry, sequence)).sequence
        if is_last:
            return


def damaged() -> Fatal:
    return Fatal("The ledger is damaged. Restore the data folder from a backup.")
