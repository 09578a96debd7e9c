"""State folded from the summaries in the logs. It can always be rebuilt from nothing."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from functools import partial
from typing import Any, Generic, Protocol, TypeVar

import structlog
from nats.aio.msg import Msg

from ludolog.contracts.ids import GameId, PlayerId
from ludolog.contracts.leaves import Ruling
from ludolog.contracts.refusal import unavailable
from ludolog.contracts.summary import Summary
from ludolog.projections.follower import CATCH_UP_SECONDS, Follower
from ludolog.projections.snapshot import SAVE_SECONDS, UNFIT, ProjectionSnapshot
from ludolog.runtime.bus import Bus
from ludolog.runtime.outages import through_outages
from ludolog.runtime.tasks import cancel
from ludolog.store.results import Posted, ResultStream

log = structlog.get_logger()


def rebuild_subject(service: str) -> str:
    """Each process that hears it answers with its instance's id, once it has rebuilt."""
    return f"ops.rebuild.{service}"


class Fold(Protocol):
    def fold(self, game: GameId, time: int, summary: Summary, opener: PlayerId | None) -> None:
        """`opener` is given with a game's first summary, if a player opened it."""

    def strike(self, ruling: Ruling) -> None: ...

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
        self._snapshot = ProjectionSnapshot(bus, name)
        self._empty = empty
        self._followers = {kind: Follower(ResultStream(bus, kind)) for kind in kinds}
        self.state = empty()
        """A rebuild replaces it, so do not keep it."""
        self._saved_cursors: dict[str, int] | None = self._cursors
        self._orders: asyncio.Queue[Callable[[], Awaitable[None]]] = asyncio.Queue()
        """For each rebuild that was asked for, how to say that it is done."""

    @property
    def _cursors(self) -> dict[str, int]:
        return {kind: follower.cursor for kind, follower in self._followers.items()}

    def _resume(self, state: Folded, cursors: dict[str, int]) -> None:
        self.state = state
        for kind, follower in self._followers.items():
            follower.cursor = cursors.get(kind, 0)

    async def open(self) -> None:
        """Start from the snapshot, if there is one that fits the logs."""
        stores = [follower.stream for follower in self._followers.values()]
        for store in stores:
            await store.open()
        try:
            if (saved := await self._snapshot.read()) is None:
                return
            state, (cursors, dumped) = self._empty(), saved
            for store in stores:
                if cursors.get(store.kind, 0) > await store.last_sequence():
                    raise ValueError("the snapshot is ahead of the log")
            state.load(dumped)
        except UNFIT as error:
            log.warning("rebuilding from the logs", name=self._snapshot.name, cause=repr(error))
            return
        self._resume(state, cursors)
        self._saved_cursors = self._cursors

    async def take_orders(self, service: str, instance: str) -> None:
        """Let `admin rebuild` reach it."""

        def hear(message: Msg) -> None:
            self._orders.put_nowait(partial(self._bus.publish, message.reply, instance.encode()))

        await self._bus.listen(rebuild_subject(service), hear)

    async def run(self) -> None:
        measures = (follower.measure() for follower in self._followers.values())
        await asyncio.gather(self._save_now_and_then(), self._follow_and_rebuild(), *measures)

    async def _follow_and_rebuild(self) -> None:
        """The old state goes on following and answering until the new one has caught up."""
        while True:
            async with self._following_logs():
                report = await self._orders.get()
                fresh = Projection(self._bus, "", list(self._followers), self._empty)
                async with fresh._following_logs():
                    await through_outages(partial(fresh.catch_up, seconds=None))
            self._resume(fresh.state, fresh._cursors)
            self._saved_cursors = None
            await self.save()
            log.info("rebuilt from the logs", name=self._snapshot.name)
            await report()

    @asynccontextmanager
    async def _following_logs(self) -> AsyncIterator[None]:
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(each.run(self._fold)) for each in self._followers.values()]
            try:
                yield
            finally:
                await cancel(*tasks)

    async def _fold(self, page: list[Posted]) -> None:
        for _, item, _ in page:
            if isinstance(item, Ruling):
                self.state.strike(item)
            elif item:
                self.state.fold(item.game, item.time, item.summary, item.opener)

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
            await asyncio.sleep(SAVE_SECONDS)
            await self.save()

    async def save(self) -> None:
        cursors = self._cursors
        if cursors != self._saved_cursors and await self._snapshot.write(
            (cursors, self.state.dump())
        ):
            self._saved_cursors = cursors
