"""A read model that is folded from the results. It can always be rebuilt from nothing."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import aclosing, asynccontextmanager, suppress
from typing import Generic, TypeVar

import structlog
from nats.aio.msg import Msg

from ludolog.projections.cache import CacheLost, claimed_file, when_ready
from ludolog.projections.follower import CATCH_UP_SECONDS
from ludolog.projections.replica import Model, Replica
from ludolog.projections.tables import Database
from ludolog.runtime.node import Node
from ludolog.runtime.tasks import cancel, together

log = structlog.get_logger()

T = TypeVar("T")


def rebuild_subject(service: str) -> str:
    """Each process that hears it answers with its instance's id, once it has rebuilt."""
    return f"ops.rebuild.{service}"


class Projection(Generic[Model]):
    def __init__(self, node: Node, current: Replica[Model], fresh: Replica[Model]) -> None:
        self._node = node
        self._current = current
        self._fresh = fresh
        self._orders: list[str] = []
        """Where to say that a rebuild is done."""
        self._ordered = asyncio.Event()

    async def ready(self) -> None:
        await self._current.ready.wait()

    async def read(self, question: Callable[[Model], T], caught_up: bool = False) -> T:
        """`caught_up` waits until all the results that there are now have been folded."""

        async def attempt() -> T:
            for follower in self._current.followers.values() if caught_up else ():
                await follower.catch_up()
            await self.ready()
            return await self._current.cache.read(lambda contents: question(contents.model))

        return await when_ready(self._current.ready, attempt, CATCH_UP_SECONDS)

    def hear_order(self, message: Msg) -> None:
        self._orders.append(message.reply)
        self._ordered.set()

    async def run(self) -> None:
        measures = (follower.measure() for follower in self._current.followers.values())
        await together(self._follow_and_rebuild(), *measures)

    async def _follow_and_rebuild(self) -> None:
        """The old file goes on following and answering until the new one has caught up."""
        while True:
            await together(self._current.run(), self._rebuild_when_ordered())
            with suppress(CacheLost):
                await self._fresh.cache.move_over(self._current.cache)
                log.info("rebuilt from the logs", file=self._current.cache.path.name)
                orders, self._orders = self._orders, []
                self._ordered.clear()
                for reply in orders:
                    await self._node.bus.publish(reply, self._node.instance.encode())

    async def _rebuild_when_ordered(self) -> None:
        """Or at once, if a restart has interrupted that."""
        if not self._fresh.cache.path.exists():
            await self._ordered.wait()
        await together(self._fresh.run(), self._fresh.ready.wait())


@asynccontextmanager
async def projected(
    node: Node, kinds: Sequence[str], shape: str, build: Callable[[Database], Model]
) -> AsyncIterator[Projection[Model]]:
    """Change `shape` whenever the model's tables or their meaning change, and it is rebuilt."""
    with claimed_file(node.settings.data_dir, node.service) as path:
        current, fresh = (
            Replica(node.bus, kinds, each, shape, build)
            for each in (path, path.with_suffix(".new.sqlite"))
        )
        for follower in current.followers.values():
            await follower.stream.open()
        projection = Projection(node, current, fresh)
        async with aclosing(current.cache), aclosing(fresh.cache):
            await node.bus.listen(rebuild_subject(node.service), projection.hear_order)
            running = node.tasks.spawn(projection.run())
            try:
                yield projection
            finally:
                await cancel(running)
