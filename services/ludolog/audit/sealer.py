"""Follows the games' results and appends their leaves to the ledger.

The ledger is one subject, and every append to it is fenced. A leaf joins the tree only once its
append is acknowledged, so nothing is ever signed that another sealer could contradict. Each entry
says how far the results are sealed, and whoever seals next goes on from there. A leaf that the
ledger has is never added again, so it is always safe to read the results from their start.
"""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable, Coroutine, Sequence
from functools import partial
from pathlib import Path
from typing import Any, Final, NamedTuple, TypeVar

import structlog

from ludolog.audit.entries import LONGEST_ENTRY, Entry
from ludolog.audit.ledger import SHAPE, Ledger
from ludolog.audit.ledger_store import LedgerStore, StoredEntry, damaged, write_ledger
from ludolog.audit.notes import Checkpoint
from ludolog.contracts.audit import ProvenLeaf
from ludolog.contracts.ids import TOURNAMENT
from ludolog.contracts.leaves import KeyLeaf
from ludolog.contracts.refusal import Refusal
from ludolog.projections.cache import Cache, claimed_file, when_ready
from ludolog.projections.follower import CATCH_UP_SECONDS, Follower
from ludolog.runtime.bus import BUS_ERRORS, Bus
from ludolog.runtime.fatal import Fatal
from ludolog.runtime.tasks import together
from ludolog.store.results import Posted, ResultStream
from ludolog.store.stream import Conflict

log = structlog.get_logger()

T = TypeVar("T")

_RETRY_SECONDS: Final = 0.5
_STAND_BY_SECONDS: Final = 5
_LONGEST_LOOK_BACK: Final = 200
_MOST_SKIPPED: Final = 100_000
"""After so many leaves that were there already, an empty entry keeps the progress."""


class Head(NamedTuple):
    checkpoint: Checkpoint
    restorations: list[ProvenLeaf]
    cursors: dict[str, int]


@contextlib.asynccontextmanager
async def ledger_cache(data_dir: Path) -> AsyncIterator[Cache[Ledger]]:
    with claimed_file(data_dir, "ledger") as path:
        async with contextlib.aclosing(Cache(path, SHAPE, Ledger)) as cache:
            yield cache


def _head(cursors: dict[str, int], ledger: Ledger) -> Head:
    return Head(ledger.checkpoint(), ledger.restorations(), cursors)


def _add(page: list[StoredEntry], ledger: Ledger) -> None:
    try:
        for stored in page:
            ledger.add(stored.entry(), stored.sequence, stored.digest)
    except ValueError as error:
        raise damaged() from error


def _unentered(leaves: list[KeyLeaf], ledger: Ledger) -> list[str]:
    wanted = {leaf._replace(time=0): str(leaf) for leaf in leaves}
    for player in {leaf.player for leaf in leaves}:
        for entered in ledger.keys_of(player).values():
            wanted.pop(entered._replace(time=0), None)
    return list(wanted.values())


class Sealer:
    def __init__(self, bus: Bus, kinds: Sequence[str], cache: Cache[Ledger]) -> None:
        self._bus = bus
        self._store = LedgerStore(bus)
        self._cache = cache
        self._sources = {kind: Follower(ResultStream(bus, kind)) for kind in kinds}
        self._sealing = asyncio.Event()
        self._turn = asyncio.Lock()
        """Held while the cursors and the ledger may disagree."""
        self._cursors: dict[str, int] = {}
        self._skipped = 0
        """Leaves that the ledger had, since its last entry."""
        self._entering = asyncio.Queue[tuple[KeyLeaf, asyncio.Event]]()

    async def open(self, before_first_entry: Callable[[], None]) -> None:
        await self._store.open()
        for source in self._sources.values():
            await source.stream.open()
        if not await self._store.last_sequence():
            before_first_entry()
            with contextlib.suppress(Conflict):
                await write_ledger(self._bus, [], {})

    async def run(self) -> None:
        await self._persist(self._seal)

    async def stand_by(self) -> None:
        """Keep up with another sealer's entries, so that taking over is quick."""

        async def keep_up() -> None:
            while True:
                await self._load()
                await asyncio.sleep(_STAND_BY_SECONDS)

        await self._persist(keep_up)

    async def _persist(self, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        while True:
            try:
                await self._cache.open()
                await self._check_cache()
                await together(work(), self._cache.maintain())
            except (Conflict, Refusal, *BUS_ERRORS) as error:
                log.info("reading the ledger again", cause=repr(error))
            await asyncio.sleep(_RETRY_SECONDS)

    async def _check_cache(self) -> None:
        """It must end with the very entry that the stream has at its place."""
        at, digest = await self._cache.read(lambda it: (it.extent.sequence, it.extent.last_entry))
        if not at:
            return
        pages = self._store.entries(at - 1, min(at, await self._store.last_sequence()))
        if [each.digest async for page in pages for each in page] != [digest]:
            await self._cache.discard("it is of another ledger")

    async def _load(self) -> None:
        at = await self._cache.read(lambda ledger: ledger.extent.sequence)
        if not (last := await self._store.last_sequence()):
            raise damaged()
        async with contextlib.aclosing(self._store.entries(at, last)) as pages:
            async for page in pages:
                await self._cache.write(partial(_add, page))

    async def _seal(self) -> None:
        await self._load()
        stored = await self._cache.read(lambda ledger: dict(ledger.extent.cursors))
        for kind, source in self._sources.items():
            source.cursor = await self._trusted(source.stream, stored.get(kind, 0))
        self._cursors = {kind: source.cursor for kind, source in self._sources.items()}
        self._skipped = 0
        work = [source.run(partial(self._hear, kind)) for kind, source in self._sources.items()]
        work += [source.measure() for source in self._sources.values()]
        self._sealing.set()
        try:
            await together(*work, self._enter_keys(), self._store_cursors_once_caught_up())
        finally:
            self._sealing.clear()

    async def _trusted(self, stream: ResultStream, cursor: int) -> int:
        """The cursor if the last leaves before it are sealed, and else 0."""
        if cursor > await stream.last_sequence():
            raise Fatal(f"The {stream.kind} log has lost records that the ledger has sealed.")
        for sequence in range(cursor, 0, -1)[:_LONGEST_LOOK_BACK]:
            if (posted := await stream.at(sequence)) and posted.leaves:
                return 0 if await self._unsealed(posted.leaves) else cursor
        return 0

    async def _unsealed(self, leaves: list[str]) -> list[str]:
        distinct = dict.fromkeys(leaves)
        return await self._cache.read(lambda it: [leaf for leaf in distinct if not it.has(leaf)])

    async def _hear(self, kind: str, page: list[Posted]) -> None:
        """The leaves of one result stay together, since a cursor cannot point between them."""
        leafy = [(posted.sequence, leaves) for posted in page if (leaves := posted.leaves)]
        for start in range(0, len(leafy), step := LONGEST_ENTRY // 2):
            batch = leafy[start : start + step]
            leaves = [leaf for _, of_result in batch for leaf in of_result]
            async with self._turn:
                new, cursors = await self._unsealed(leaves), self._cursors | {kind: batch[-1][0]}
                self._skipped += len(leaves) - len(new)
                if new or self._skipped >= _MOST_SKIPPED:
                    await self._append(new, cursors)
                self._cursors = cursors

    async def _append(self, leaves: list[str], cursors: dict[str, int]) -> None:
        extent = await self._cache.read(lambda ledger: ledger.extent)
        entry = Entry(origin=extent.origin, start=extent.size, leaves=leaves, cursors=cursors)
        try:
            stored = await self._store.append(entry, extent.sequence)
            await self._cache.write(partial(_add, [stored]))
        except BaseException:
            self._sealing.clear()  # The entry may be in the ledger, with the cursors behind it.
            raise
        self._skipped = 0

    async def enter(self, leaf: KeyLeaf) -> None:
        """Returns once the ledger has it, or one that differs only in its time."""

        async def attempt() -> None:
            self._entering.put_nowait((leaf, entered := asyncio.Event()))
            await entered.wait()

        await when_ready(self._sealing, attempt, CATCH_UP_SECONDS)

    async def _enter_keys(self) -> None:
        """Those of a whole hall share a few appends."""
        while True:
            batch = [await self._entering.get()]
            async with self._turn:
                more = min(self._entering.qsize(), LONGEST_ENTRY - 1)
                batch += [self._entering.get_nowait() for _ in range(more)]
                if new := await self._cache.read(partial(_unentered, [it for it, _ in batch])):
                    await self._append(new, self._cursors)
            for _, entered in batch:
                entered.set()

    async def _store_cursors_once_caught_up(self) -> None:
        """Or each start would read again through results that are all sealed."""
        for source in self._sources.values():
            await source.catch_up()
        async with self._turn:
            if self._skipped:
                await self._append([], self._cursors)
        await asyncio.Future()

    async def head(self) -> Head:
        """Once the ledger covers all the results that there are now.

        It never covers a tournament without its games, whose results were stored before its own.
        """

        async def attempt() -> Head:
            while True:
                tournaments = await self._catch_up_on_tournaments()
                wanted = {each: await each.catch_up() for each in self._sources.values()}
                async with self._turn:
                    has_all = all(source.cursor >= at for source, at in wanted.items())
                    is_ahead = self._cursors.get(TOURNAMENT, 0) > tournaments
                    if self._sealing.is_set() and has_all and not is_ahead:
                        return await self._cache.read(partial(_head, self._cursors))
                await self._sealing.wait()

        return await when_ready(self._sealing, attempt, CATCH_UP_SECONDS)

    async def _catch_up_on_tournaments(self) -> int:
        source = self._sources.get(TOURNAMENT)
        return await source.catch_up() if source else 0

    async def read(self, size: int, question: Callable[[Ledger], T]) -> T:
        """For a question about the ledger's first so many leaves."""

        def ask(ledger: Ledger) -> T:
            if size > ledger.extent.size:
                cause = f"The ledger has only {ledger.extent.size} leaves."
                raise Refusal("wrong_state", cause, reason="short_ledger")
            return question(ledger)

        return await when_ready(self._sealing, lambda: self._cache.read(ask), CATCH_UP_SECONDS)
