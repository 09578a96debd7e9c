"""The process that holds the directory's lease answers for it. The others stand by."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from typing import Any

from ludolog.contracts import meetings, seasons, tournaments
from ludolog.contracts.ids import PlayerId
from ludolog.contracts.message import Answer, Call, Empty, Request
from ludolog.host.access import invitation_secret
from ludolog.runtime.election import leader_election
from ludolog.runtime.erasure import keep_erasing
from ludolog.runtime.node import Node
from ludolog.runtime.outages import through_outages
from ludolog.runtime.tasks import Tasks, together
from ludolog.sdk.plugin import Plugins
from ludolog.tournament.directory.cards import Cards
from ludolog.tournament.directory.commands import Commands
from ludolog.tournament.directory.editor import Editor
from ludolog.tournament.directory.follower import Follower
from ludolog.tournament.directory.index import Index
from ludolog.tournament.directory.meetings.commands import MeetingCommands
from ludolog.tournament.directory.meetings.reports import Reports
from ludolog.tournament.directory.meetings.sheets import Sheets
from ludolog.tournament.directory.meetings.stored import Meetings
from ludolog.tournament.directory.seasons import Seasons


class Directory:
    """All that one term of office holds."""

    def __init__(self, node: Node, games: Plugins, secret: bytes) -> None:
        self._node = node
        self._cards = cards = Cards(node.bus)
        index = Index(cards)
        self._follower = follower = Follower(node.bus, cards, index)
        self._meetings = held = Meetings(node.bus, secret)
        editor, is_limited = Editor(node.bus, cards, index, held), node.settings.rate_limits == "on"
        commands = Commands(node.bus, cards, index, follower, editor, is_limited)
        sheets = Sheets(node.bus, games, held)
        organising = MeetingCommands(held, sheets, editor, is_limited)
        reports = Reports(held, sheets)
        self._seasons = Seasons(cards, index, held, reports)
        self.documents = (cards.stored, follower.stored, held.stored)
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
            seasons.SEASON: self._season,
            meetings.CREATE: organising.create,
            meetings.EDIT: organising.edit,
            meetings.DELETE: organising.delete,
            meetings.ADD_GAME: organising.add_game,
            meetings.REMOVE_GAME: organising.remove_game,
            meetings.OWN: organising.own,
            meetings.REPORT: reports.show,
        }

    def _when_caught_up(
        self, question: Callable[[Request], Answer]
    ) -> Callable[[Request], Awaitable[Answer]]:
        async def answer(request: Request) -> Answer:
            await self._follower.caught_up.wait()
            return question(request)

        return answer

    async def _season(self, query: seasons.SeasonQuery) -> seasons.Season:
        await self._follower.caught_up.wait()
        return await self._seasons.show(query)

    async def _authors(self) -> set[PlayerId]:
        return await self._cards.authors() | await self._meetings.authors()

    async def _erase(self, player: PlayerId) -> None:
        await self._cards.erase(player)
        await self._meetings.erase(player)

    async def _heading(self, query: tournaments.TournamentQuery) -> tournaments.Heading:
        return self._cards.heading(query.tournament)

    async def _note(self, change: tournaments.Change) -> Empty:
        self._follower.expect(change.tournament)
        await self._follower.listing(change.tournament, change.revision)
        return Empty()

    async def run(self, tasks: Tasks) -> None:
        node, bus = self._node, self._node.bus
        for documents in self.documents:
            await through_outages(documents.load)
        async with AsyncExitStack() as listening:
            for call, respond in self._answers.items():
                listening.push_async_callback(bus.forget, await bus.answer_alone(call, respond))
            listening.callback(setattr, node, "leads", False)
            node.leads = True
            await together(
                self._follower.run(), keep_erasing(bus, tasks, self._authors, self._erase)
            )


@asynccontextmanager
async def directory(node: Node, games: Plugins) -> AsyncIterator[None]:
    node.leads = False
    new_directory = partial(Directory, node, games, await invitation_secret(node.bus))
    for documents in new_directory().documents:
        await documents.open()
    async with leader_election(node, partial(_term, node, new_directory), role="directory"):
        yield


@asynccontextmanager
async def _term(node: Node, new_directory: Callable[[], Directory]) -> AsyncIterator[None]:
    """The lease is not renewed until this has begun, so the loading goes on beside it."""
    tasks = Tasks(parent=node.tasks)
    tasks.spawn(new_directory().run(tasks))
    yield
    await tasks.cancel()
