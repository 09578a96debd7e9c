"""The process that holds the lease keeps the queues. Any process answers for a rematch."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from ludolog.contracts import matchmaking
from ludolog.matchmaker.rematch import rematch
from ludolog.matchmaker.tickets import Tickets
from ludolog.runtime.election import leader_election
from ludolog.runtime.node import Node
from ludolog.runtime.tasks import cancel
from ludolog.sdk.plugin import Plugins


@asynccontextmanager
async def matchmaker_service(plugins: Plugins, node: Node) -> AsyncIterator[None]:
    await node.bus.answer(matchmaking.REMATCH, partial(rematch, node.bus, plugins))
    async with leader_election(node, partial(_keep_queues, plugins, node)):
        yield


@asynccontextmanager
async def _keep_queues(plugins: Plugins, node: Node) -> AsyncIterator[None]:
    tickets = Tickets(node.bus, node.tasks, plugins)
    pairing = node.tasks.spawn(tickets.run())
    listeners = [
        await node.bus.answer_alone(matchmaking.POLL, tickets.poll),
        await node.bus.answer_alone(matchmaking.LEAVE, tickets.leave),
    ]
    yield
    await node.bus.forget_all(listeners)
    await cancel(pairing)
    await tickets.send_away()
