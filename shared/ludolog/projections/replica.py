"""One file of a read model, kept up with the results."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Final, Generic, NamedTuple, TypeVar

import structlog

from ludolog.contracts.leaves import Ruling
from ludolog.contracts.packing import pack
from ludolog.projections.cache import Cache, CacheLost
from ludolog.projections.follower import Follower
from ludolog.projections.model import ReadModel
from ludolog.projections.tables import Database, Table
from ludolog.runtime.bus import BUS_ERRORS, Bus
from ludolog.runtime.tasks import together
from ludolog.store.results import Posted, ResultStream

log = structlog.get_logger()

Model = TypeVar("Model", bound=ReadModel)

_RETRY_SECONDS: Final = 0.5


class Cursor(NamedTuple):
    sequence: int
    item: bytes
    """What stood there, since a restore or another NATS gives the same numbers to other results."""


class Contents(Generic[Model]):
    def __init__(self, build: Callable[[Database], Model], database: Database) -> None:
        self.model = build(database)
        self.cursors = Table(database, "cursors", Cursor)

    def fold(self, kind: str, page: list[Posted]) -> None:
        for _, item, _ in page:
            if isinstance(item, Ruling):
                self.model.strike(item)
            elif item:
                self.model.fold(item.game, item.time, item.summary, item.opener)
        self.cursors[kind] = Cursor(page[-1].sequence, pack(page[-1].item))


class Replica(Generic[Model]):
    def __init__(
        self,
        bus: Bus,
        kinds: Sequence[str],
        path: Path,
        shape: str,
        build: Callable[[Database], Model],
    ) -> None:
        self.cache: Cache[Contents[Model]] = Cache(path, shape, partial(Contents, build))
        self.followers = {kind: Follower(ResultStream(bus, kind)) for kind in kinds}
        self.ready = asyncio.Event()
        """Set once it has caught up and can answer."""
        self._folded = asyncio.Event()

    async def run(self) -> None:
        while True:
            try:
                await self._resume()
                follows = (it.run(partial(self._fold, kind)) for kind, it in self.followers.items())
                await together(*follows, self._work(), self.cache.maintain())
            except (CacheLost, *BUS_ERRORS) as error:
                log.debug("opening a cache again", file=self.cache.path.name, cause=repr(error))
            finally:
                self.ready.clear()
            await asyncio.sleep(_RETRY_SECONDS)

    async def _resume(self) -> None:
        await self.cache.open()
        cursors = dict(await self.cache.read(lambda contents: contents.cursors.under("")))
        if not all([await self._stands(*each) for each in cursors.items()]):
            await self.cache.discard("it is of other results")
            cursors = {}
        for kind, follower in self.followers.items():
            follower.cursor = cursors[kind].sequence if kind in cursors else 0

    async def _stands(self, kind: str, cursor: Cursor) -> bool:
        follower = self.followers.get(kind)
        posted = await follower.stream.at(cursor.sequence) if follower else None
        return posted is not None and pack(posted.item) == cursor.item

    async def _fold(self, kind: str, page: list[Posted]) -> None:
        await self.cache.write(lambda contents: contents.fold(kind, page))
        self._folded.set()

    async def _work(self) -> None:
        """Not before all is folded, since a later ruling would undo it."""
        for follower in self.followers.values():
            await follower.catch_up()
        while True:
            self._folded.clear()
            more, can_answer = await self.cache.write(
                lambda contents: (contents.model.work(), contents.model.can_answer)
            )
            if can_answer:
                self.ready.set()
            if not more:
                await self._folded.wait()
