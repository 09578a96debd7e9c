"""The process that holds the lease keeps the queues. Any process answers for a rematch."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from ludolog.contracts import matchmaking
from ludolog.contracts.ids import PARTITIONS
from ludolog.eventlog.ownership import Ownership
from ludolog.matchmaker.rematch import rematch
from ludolog.matchmaker.tickets import Tickets
from ludolog.runtime.bus import Listener
from ludolog.runtime.node import Node
from ludolog.runtime.tasks import cancel


@asynccontextmanager
async def matchmaker_service(node: Node) -> AsyncIterator[None]:
    tenure = Tenure(node)
    await node.bus.answer(matchmaking.REMATCH, partial(rematch, node.bus))
    ownership = Ownership(
        node.bus, "matchmaker", node.instance, tenure.begin, tenure.end, partitions=1
    )
    owning = node.tasks.spawn(ownership.run())
    yield
    ownership.leave()
    await asyncio.wait([owning])


class Tenure:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._listeners: list[Listener] = []
        node.partitions = set()

    async def begin(self, _: int) -> None:
        self._tickets = Tickets(self._node.bus, self._node.tasks)
        self._pairing = self._node.tasks.spawn(self._tickets.run())
        self._listeners = [
            await self._node.bus.answer_alone(matchmaking.POLL, self._tickets.poll),
            await self._node.bus.answer_alone(matchmaking.LEAVE, self._tickets.leave),
        ]
        self._node.partitions = set(range(PARTITIONS))

    async def end(self, _: int) -> None:
        self._node.partitions = set()
        for listener in self._listeners:
            await self._node.bus.forget(listener)
        await cancel(self._pairing)
        await self._tickets.send_away()
