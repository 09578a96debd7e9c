"""The process that holds the directory's lease answers for it. The others stand by."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from typing import Any

from ludolog.contracts import tournaments
from ludolog.contracts.message import Answer, Call, Empty, Request
from ludolog.runtime.election import leader_election
from ludolog.runtime.erasure import keep_erasing
from ludolog.runtime.node import Node
from ludolog.runtime.outages import through_outages
from ludolog.runtime.tasks import Tasks, together
from ludolog.tournament.directory.cards import Cards
from ludolog.tournament.directory.commands import Commands
from ludolog.tournament.directory.follower import Follower
from ludolog.tournament.directory.index import Index


class Directory:
    """All that one term of office holds."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._cards = cards = Cards(node.bus)
        index = Index(cards)
        self._follower = follower = Follower(node.bus, cards, index)
        commands = Commands(node.bus, cards, index, follower, node.settings.rate_limits == "on")
        self.documents = (cards.stored, follower.stored)
        self._answers: dict[Call[Any, Any], Any] = {
            tournaments.CREATE: commands.create,
            tournaments.REHEARSE: commands.rehearse,
            tournaments.EDIT: commands.edit,
            tournaments.INVITATION: commands.invitation,
            tournaments.ADMIT: commands.admit,
            tournaments.HEADING: self._heading,
            tournaments.NOTE: self._note,
            tournaments.SEARCH: self._when_caught_up(index.search),
            tournaments.OWN: self._when_caught_up(index.own),
            tournaments.SERIES_TABLE: self._when_caught_up(index.series),
        }

    def _when_caught_up(
        self, question: Callable[[Request], Answer]
    ) -> Callable[[Request], Awaitable[Answer]]:
        async def answer(request: Request) -> Answer:
            await self._follower.caught_up.wait()
            return question(request)

        return answer

    async def _heading(self, query: tournaments.TournamentQuery) -> tournaments.Heading:
        return self._cards.heading(query.tournament)

    async def _note(self, change: tournaments.Change) -> Empty:
        self._follower.expect(change.tournament)
        await self._follower.listing(change.tournament, change.revision)
        return Empty()

    async def run(self, tasks: Tasks) -> None:
        node, bus, cards = self._node, self._node.bus, self._cards
        for documents in self.documents:
            await through_outages(documents.load)
        async with AsyncExitStack() as listening:
            for call, respond in self._answers.items():
                listening.push_async_callback(bus.forget, await bus.answer_alone(call, respond))
            listening.callback(setattr, node, "leads", False)
            node.leads = True
            await together(
                self._follower.run(), keep_erasing(bus, tasks, cards.authors, cards.erase)
            )


@asynccontextmanager
async def directory(node: Node) -> AsyncIterator[None]:
    node.leads = False
    for documents in Directory(node).documents:
        await documents.open()
    async with leader_election(node, partial(_term, node), role="directory"):
        yield


@asynccontextmanager
async def _term(node: Node) -> AsyncIterator[None]:
    """The lease is not renewed until this has begun, so the loading goes on beside it."""
    tasks = Tasks(parent=node.tasks)
    tasks.spawn(Directory(node).run(tasks))
    yield
    await tasks.cancel()
