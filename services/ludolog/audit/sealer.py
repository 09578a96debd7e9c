"""Follows the games' logs and appends their leaves to the ledger.

The ledger is one subject, and every append to it is fenced. A leaf joins the tree only once its
append is acknowledged, so nothing is ever signed that another sealer could contradict. Each leaf
carries the sequence of its record, so whoever seals next starts exactly where the ledger ends.
"""

import asyncio
import contextlib
from collections.abc import Callable, Sequence
from functools import partial
from typing import Final, NamedTuple

import structlog

from ludolog.audit.ledger import LeafBatch, Ledger, new_origin
from ludolog.audit.ledger_store import LedgerStore
from ludolog.contracts.leaves import Leaf
from ludolog.contracts.refusal import Refusal, unavailable
from ludolog.log.record import decode, digest
from ludolog.projections.follower import CATCH_UP_SECONDS, Follower
from ludolog.projections.snapshot import SAVE_SECONDS
from ludolog.runtime.bus import BUS_ERRORS, Bus
from ludolog.runtime.fatal import Fatal
from ludolog.runtime.tasks import cancel
from ludolog.sdk.errors import BadRecord
from ludolog.store.events import Conflict, EventStore
from ludolog.store.reader import Stored
from ludolog.store.rulings import ruling_in

log = structlog.get_logger()

LONGEST_ENTRY: Final = 1000


class Pending(NamedTuple):
    kind: str
    sequence: int
    leaf: str


def leaves_of(data: bytes) -> list[Leaf]:
    record, leaves = decode(data), []
    if record.opening and not record.number:
        leaves.append(Leaf(record.game, record.time, None, record.opening.commitment))
    if (summary := record.summary) and (summary.ended or summary.ongoing):
        head = digest(data)
        leaves.append(Leaf(record.game, record.time, record.number + 1, head, summary.ongoing))
    return leaves


def leaves_in(stored: Stored) -> list[str]:
    try:
        return (
            [str(ruling)] if (ruling := ruling_in(stored)) else [*map(str, leaves_of(stored.data))]
        )
    except BadRecord as error:
        log.error("cannot seal a damaged record", sequence=stored.sequence, cause=str(error))
        return []


class Sealer:
    def __init__(self, bus: Bus, kinds: Sequence[str]) -> None:
        self._ledger_store = LedgerStore(bus)
        self.ledger: Ledger | None = None
        """None while it is not sealing."""
        self._sequence = 0
        """Of the ledger's last entry."""
        self._sources = {kind: Follower(EventStore(bus, kind)) for kind in kinds}
        self._pending: list[Pending] = []
        self._wanted = asyncio.Event()

    async def open(self, before_first_entry: Callable[[], None]) -> None:
        for store in (
            self._ledger_store.store,
            *(source.store for source in self._sources.values()),
        ):
            await store.open()
        if await self._ledger_store.is_empty():
            before_first_entry()
            with contextlib.suppress(Conflict):
                await self._ledger_store.append(
                    LeafBatch(origin=new_origin(), start=0, leaves=[]), 0
                )

    async def run(self) -> None:
        while True:
            try:
                await self._seal(await self._load())
            except (Conflict, Refusal, *BUS_ERRORS) as error:
                log.info("reading the ledger again", cause=repr(error))
            finally:
                self.ledger = None
            await asyncio.sleep(0.5)

    async def _load(self) -> Ledger:
        ledger, self._sequence = await self._ledger_store.load()
        for kind, source in self._sources.items():
            if ledger.cursors.get(kind, 0) > await source.store.last_sequence():
                raise Fatal(f"The {kind} log has lost records that the ledger has sealed.")
        return ledger

    async def _seal(self, ledger: Ledger) -> None:
        self._pending, self.ledger = [], ledger
        work = [self._write(ledger), self._save_now_and_then()]
        for kind, source in self._sources.items():
            source.cursor = ledger.cursors.get(kind, 0)
            work += [source.run(partial(self._note, kind)), source.measure()]
        tasks = [asyncio.create_task(each) for each in work]
        try:
            await asyncio.gather(*tasks)
        finally:
            await cancel(*tasks)

    async def _write(self, ledger: Ledger) -> None:
        while True:
            await self._wanted.wait()
            self._wanted.clear()
            while self._pending:
                batch = self._next_batch()
                leaves = [(each.sequence, each.leaf) for each in batch]
                entry = LeafBatch(origin=ledger.origin, start=len(ledger.leaves), leaves=leaves)
                self._sequence = await self._ledger_store.append(entry, self._sequence)
                ledger.add(entry)
                del self._pending[: len(batch)]

    def _next_batch(self) -> list[Pending]:
        """Two leaves of one record stay together, since the cursor cannot point between them."""
        end, pending = LONGEST_ENTRY, self._pending
        return pending[: end + (len(pending) > end and pending[end][:2] == pending[end - 1][:2])]

    async def _save_now_and_then(self) -> None:
        while True:
            await asyncio.sleep(SAVE_SECONDS)
            await self.save()

    async def save(self) -> None:
        if self.ledger:
            await self._ledger_store.save(self.ledger, self._sequence)

    def _note(self, kind: str, stored: Stored) -> None:
        self._pending += [Pending(kind, stored.sequence, leaf) for leaf in leaves_in(stored)]
        self._wanted.set()

    async def caught_up(self) -> Ledger:
        """The ledger, once it covers all that is in the logs now."""
        async with asyncio.timeout(CATCH_UP_SECONDS):
            wanted = {kind: await source.catch_up() for kind, source in self._sources.items()}
            while not (self.ledger and self._covers(wanted)):  # noqa: ASYNC110  # Rarely waits.
                await asyncio.sleep(0.01)
        return self.ledger

    def _covers(self, wanted: dict[str, int]) -> bool:
        scanned = all(self._sources[kind].cursor >= last for kind, last in wanted.items())
        return scanned and all(each.sequence > wanted[each.kind] for each in self._pending)

    def reaching(self, size: int) -> Ledger:
        """The ledger, for a question about its first so many leaves."""
        if self.ledger is None:
            raise unavailable()
        if size > len(self.ledger.leaves):
            cause = f"The ledger has only {len(self.ledger.leaves)} leaves."
            raise Refusal("wrong_state", cause, reason="short_ledger")
        return self.ledger
