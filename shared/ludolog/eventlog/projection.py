"""State folded from the summaries in the logs. It can always be rebuilt from nothing."""

import asyncio
import zlib
from collections.abc import Callable, Sequence
from typing import Any, Final, Generic, Protocol, TypeVar

import msgpack
import structlog
from nats.js.errors import NotFoundError
from nats.js.object_store import ObjectStore

from ludolog.contracts.ids import GameId
from ludolog.contracts.refusal import unavailable
from ludolog.contracts.summary import Summary
from ludolog.eventlog.follower import CATCH_UP_SECONDS, Follower
from ludolog.eventlog.reader import Stored
from ludolog.eventlog.record import BadRecord, decode
from ludolog.eventlog.store import Store
from ludolog.runtime.bus import BUS_ERRORS, Bus

log = structlog.get_logger()

_SNAPSHOTS: Final = "ludolog_snapshots"
_SNAPSHOT_SECONDS: Final = 300


class Fold(Protocol):
    def fold(self, game: GameId, time: int, summary: Summary) -> None: ...

    def dump(self) -> Any:
        """Plain data for a snapshot."""

    def load(self, dumped: Any) -> None: ...


Folded = TypeVar("Folded", bound=Fold)


class Projection(Generic[Folded]):
    def __init__(
        self, bus: Bus, name: str, kinds: Sequence[str], empty: Callable[[], Folded]
    ) -> None:
        """Give it a new name whenever its dump changes shape, and it rebuilds itself."""
        self._bus = bus
        self._name = name
        self._empty = empty
        self._followers = {kind: Follower(Store(bus, kind)) for kind in kinds}
        self.state = empty()
        self._saved_cursors = self._cursors

    @property
    def _cursors(self) -> dict[str, int]:
        return {kind: follower.cursor for kind, follower in self._followers.items()}

    async def open(self) -> None:
        """Start from the snapshot, if there is one that fits the logs."""
        stores = [follower.store for follower in self._followers.values()]
        for store in stores:
            await store.open()
        try:
            snapshot = await (await self._snapshots()).get(self._name)
            cursors, dumped = msgpack.unpackb(zlib.decompress(snapshot.data or b""))
            for store in stores:
                if cursors.get(store.kind, 0) > await store.last_sequence():
                    raise ValueError("the snapshot is ahead of the log")
            self.state.load(dumped)
        except NotFoundError:
            return
        except (*BUS_ERRORS, ValueError, TypeError, LookupError, zlib.error) as error:
            log.warning("rebuilding from the logs", projection=self._name, cause=repr(error))
            self.state = self._empty()
            return
        for kind, follower in self._followers.items():
            follower.cursor = cursors.get(kind, 0)
        self._saved_cursors = self._cursors

    async def run(self) -> None:
        await asyncio.gather(self._save_now_and_then(), *map(self._follow, self._followers))

    async def _follow(self, kind: str) -> None:
        follower = self._followers[kind]
        await asyncio.gather(follower.run(self._fold), follower.measure())

    def _fold(self, stored: Stored) -> None:
        try:
            record = decode(stored.data)
        except BadRecord as error:
            log.error("skipped a damaged record", sequence=stored.sequence, cause=str(error))
            return
        if record.summary:
            self.state.fold(record.game, record.time, record.summary)

    async def catch_up(self, seconds: float | None = CATCH_UP_SECONDS) -> None:
        """Wait until all that is in the logs now has been folded."""
        try:
            async with asyncio.timeout(seconds):
                for follower in self._followers.values():
                    await follower.catch_up()
        except TimeoutError:
            raise unavailable() from None

    async def _save_now_and_then(self) -> None:
        while True:
            await asyncio.sleep(_SNAPSHOT_SECONDS)
            await self.save()

    async def save(self) -> None:
        cursors = self._cursors
        if cursors == self._saved_cursors or not self._bus.connected:
            return
        data = await asyncio.to_thread(zlib.compress, msgpack.packb((cursors, self.state.dump())))
        try:
            await (await self._snapshots()).put(self._name, data)
        except BUS_ERRORS as error:
            log.warning("snapshot not saved", projection=self._name, error=repr(error))
        else:
            self._saved_cursors = cursors

    async def _snapshots(self) -> ObjectStore:
        try:
            return await self._bus.jetstream.object_store(_SNAPSHOTS)
        except NotFoundError:
            return await self._bus.jetstream.create_object_store(
                _SNAPSHOTS, replicas=self._bus.replicas
            )
