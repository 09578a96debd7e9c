"""Where the ledger's entries are kept: one subject, to which every append is fenced."""

from typing import Final

import msgpack
import structlog

from ludolog.audit.ledger import LeafBatch, Ledger
from ludolog.contracts.ids import GameId
from ludolog.log.aggregate import Sealed
from ludolog.projections.snapshot import UNFIT, ProjectionSnapshot
from ludolog.runtime.bus import Bus
from ludolog.runtime.fatal import Fatal
from ludolog.store.events import EventStore
from ludolog.store.reader import Stored

log = structlog.get_logger()

_SUBJECT: Final = GameId("all")
_SAVEPOINT: Final = "ledger-1"
_ENTRIES_WORTH_SAVING: Final = 500

Bound = tuple[Ledger, int]
"""A ledger, and the stream sequence of its last entry."""


def _entry(stored: Stored) -> LeafBatch:
    return LeafBatch.model_validate(msgpack.unpackb(stored.data))


class LedgerStore:
    def __init__(self, bus: Bus) -> None:
        self.store = EventStore(bus, "ledger")
        self._snapshot = ProjectionSnapshot(bus, _SAVEPOINT)
        self._saved_at = 0

    async def is_empty(self) -> bool:
        return await self.store.tail(_SUBJECT) is None

    async def append(self, entry: LeafBatch, after: int) -> int:
        record = Sealed(msgpack.packb(entry.model_dump()), has_summary=False)
        return await self.store.append(_SUBJECT, record, after)

    async def up_to(self, size: int) -> Ledger:
        """The ledger as it was at a checkpoint, which never falls inside an entry."""
        try:
            entries = list(map(_entry, await self.store.records(_SUBJECT)))
            ledger = Ledger(entries[0].origin)
            for entry in (each for each in entries if each.start < size):
                ledger.add(entry)
        except (ValueError, TypeError, IndexError) as error:
            raise _damaged() from error
        return ledger

    async def load(self) -> Bound:
        ledger, sequence = await self._saved() or (None, 0)
        self._saved_at = sequence
        stored = await self.store.records(_SUBJECT, after=sequence)
        try:
            ledger = ledger or Ledger(_entry(stored[0]).origin)
            for each in stored:
                ledger.add(_entry(each))
        except (ValueError, TypeError, IndexError) as error:
            raise _damaged() from error
        return ledger, stored[-1].sequence if stored else sequence

    async def _saved(self) -> Bound | None:
        """Only if it ends with the very entry that the stream has at its place."""
        try:
            if (saved := await self._snapshot.read()) is None:
                return None
            sequence, ledger = saved[0], Ledger.load(saved[1])
            [last] = map(_entry, await self.store.records(_SUBJECT, most=1, after=sequence - 1))
            found = ledger.origin, ledger.leaves[last.start :], len(ledger.tree)
            if found != (last.origin, [leaf for _, leaf in last.leaves], len(ledger.leaves)):
                raise ValueError("the snapshot is of another ledger")
        except UNFIT as error:
            log.warning("reading the whole ledger", cause=repr(error))
            return None
        return ledger, sequence

    async def save(self, ledger: Ledger, sequence: int) -> None:
        if sequence - self._saved_at >= _ENTRIES_WORTH_SAVING and await self._snapshot.write(
            (sequence, ledger.dump())
        ):
            self._saved_at = sequence


def _damaged() -> Fatal:
    return Fatal("The ledger is damaged. Restore the data folder from a backup.")
