"""The process that holds the lease keeps the queues. Any process answers for a rematch."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from ludolog.contracts import matchmaking
from ludolog.eventlog.office import office
from ludolog.matchmaker.rematch import rematch
from ludolog.matchmaker.tickets import Tickets
from ludolog.runtime.node import Node
from ludolog.runtime.tasks import cancel


@asynccontextmanager
async def matchmaker_service(node: Node) -> AsyncIterator[None]:
    await node.bus.answer(matchmaking.REMATCH, partial(rematch, node.bus))
    async with office(node, partial(_keep_queues, node)):
        yield


@asynccontextmanager
async def _keep_queues(node: Node) -> AsyncIterator[None]:
    tickets = Tickets(node.bus, node.tasks)
    pairing = node.tasks.spawn(tickets.run())
    listeners = [
        await node.bus.answer_alone(matchmaking.POLL, tickets.poll),
        await node.bus.answer_alone(matchmaking.LEAVE, tickets.leave),
    ]
    yield
    await node.bus.forget_all(listeners)
    await cancel(pairing)
    await tickets.send_away()
