"""One owner's hold on a partition's journal: group commit, and the fence.

Invariants:
- One entry is in flight at a time. Whatever comes meanwhile shares the next, and nothing waits for
  a timer. The journals of a stream take turns, so that one with little to say cannot crowd it.
- A record counts as durable once its entry is on disk and that entry's results are posted. The next
  entry comes only then, so a new owner need look for unposted results in the last entry alone.
- `tails` holds durable records only, and drops none before the archive has it.
- After a conflict the journal is someone else's, and this object is of no further use.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Final

from ludolog.contracts.ids import GameId, random_id
from ludolog.log.record import LARGEST_RECORD
from ludolog.runtime import metrics
from ludolog.runtime.clock import now_ms
from ludolog.store.entries import Entry, Handover, Logged, Place, Tails
from ludolog.store.outbox import Outbox
from ludolog.store.recovery import recover
from ludolog.store.stream import Conflict, Stream

_FULL_BYTES: Final = 300 * 1024
"""With one more record and its snapshot, an entry still fits a message."""

Then = Callable[[bool], None]
"""Hears whether a record is durable. If not, it may or may not be in the journal."""


@dataclass(slots=True)
class _Group:
    records: list[Logged] = field(default_factory=list)
    waiting: list[Then] = field(default_factory=list)
    requests: dict[int, str] = field(default_factory=dict)
    size: int = 0
    is_open: bool = True
    is_checkpoint: bool = False
    handover: Handover | None = None


class Journal:
    def __init__(
        self, stream: Stream, partition: int, outbox: Outbox, turn: asyncio.Semaphore
    ) -> None:
        self.stream = stream
        self.partition = partition
        self._outbox = outbox
        self._turn = turn
        self._owner = random_id()
        self.tails = Tails()
        self.handover: Handover | None = None
        """What the previous owner left, if that was its last entry."""
        self.sequence = 0
        """Of the last entry."""
        self.some_ended = asyncio.Event()
        self._floor = 1
        self._groups: deque[_Group] = deque()
        self._in_flight = b""
        self._wanted = asyncio.Event()
        self._lost = False

    async def take_over(self) -> None:
        """Read the journal, and claim it. Raises Conflict if its owner has written meanwhile."""
        recovered = await recover(self.stream, self.partition)
        self.tails, self.sequence = recovered.tails(), recovered.fence
        if recovered.entries:
            sequence, last = recovered.entries[-1]
            self._floor, self.handover = last.floor, last.handover
            await self._outbox.post(sequence, last.records, {})
        await self._commit(_Group(is_checkpoint=True))

    def add(self, logged: Logged, then: Then, request: str | None = None) -> None:
        """`request` is the id of the HTTP request that brought it."""
        if len(logged.data) > LARGEST_RECORD:
            raise ValueError(f"a record of {len(logged.data)} bytes is past the limit")
        groups = self._groups
        group = groups[-1] if groups and groups[-1].is_open else self._enqueue(_Group())
        if request:
            group.requests[len(group.records)] = request
        group.records.append(logged)
        group.waiting.append(then)
        group.size += len(logged.data) + len(logged.snapshot or b"")
        group.is_open = group.size < _FULL_BYTES

    async def append(self, logged: Logged, request: str | None = None) -> None:
        """Return once it is durable, or raise Conflict."""
        await _outcome(lambda then: self.add(logged, then, request))

    async def checkpoint(self, handover: Handover | None = None) -> None:
        group = _Group(is_open=False, is_checkpoint=True, handover=handover)
        await _outcome(self._enqueue(group).waiting.append)

    async def flushed(self, game: GameId) -> None:
        """Wait for those of a game's records that are on their way."""
        for group in reversed(self._groups):
            if any(logged.game == game for logged in group.records):
                await _outcome(group.waiting.append)
                return

    async def check(self) -> None:
        """For an answer that appends nothing, and so would not meet the fence. Raises Conflict."""
        tail = None if self._lost else await self.stream.readable_tail(self.partition)
        if tail and tail.sequence > self.sequence and tail.data != self._in_flight:
            self._lost = True
            self._wanted.set()
        if self._lost:
            raise Conflict(self.stream.name)

    def _enqueue(self, group: _Group) -> _Group:
        if self._lost:
            raise Conflict(self.stream.name)
        self._groups.append(group)
        self._wanted.set()
        return group

    async def run(self) -> None:
        """Write until cancelled, or raise Conflict."""
        try:
            while not self._lost:
                if not self._groups:
                    self._wanted.clear()
                    await self._wanted.wait()
                    continue
                with metrics.APPEND_SECONDS.time():
                    async with self._turn:
                        self._groups[0].is_open = False
                        await self._commit(self._groups[0])
                for then in self._groups.popleft().waiting:
                    then(True)
                await asyncio.sleep(0)  # What that has set going shares the next entry.
            raise Conflict(self.stream.name)
        finally:
            self._lost = True
            while self._groups:
                for then in self._groups.popleft().waiting:
                    then(False)

    async def _commit(self, group: _Group) -> None:
        roster = None
        if group.is_checkpoint:
            roster, self._floor = self.tails.roster(), self.tails.floor(self.sequence)
        entry = Entry(
            1,
            self._owner,
            self.sequence,
            self._floor,
            now_ms(),
            group.records,
            roster,
            group.handover,
        )
        self._in_flight = entry.encode()
        self.sequence = await self.stream.append(self.partition, self._in_flight, self.sequence)
        await self._outbox.post(self.sequence, group.records, group.requests)
        self.tails.add(Place(self.sequence, entry.time), group.records)
        if any(logged.ends for logged in group.records):
            self.some_ended.set()


async def _outcome(ask: Callable[[Then], None]) -> None:
    durable: asyncio.Future[bool] = asyncio.get_running_loop().create_future()

    def then(is_durable: bool) -> None:
        if not durable.done():
            durable.set_result(is_durable)

    ask(then)
    if not await durable:
        raise Conflict
