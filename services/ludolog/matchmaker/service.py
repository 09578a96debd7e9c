"""The process that holds the lease does all the work. The others stand by."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from typing import Any, Final

from ludolog.contracts import chat, matchmaking, people, rooms
from ludolog.contracts.ids import PlayerId
from ludolog.contracts.message import Call
from ludolog.contracts.refusal import Refusal
from ludolog.matchmaker.chat import Chats
from ludolog.matchmaker.people import PeopleNews
from ludolog.matchmaker.presence import Presence
from ludolog.matchmaker.relations import Relations
from ludolog.matchmaker.rooms.attendance import Attendance
from ludolog.matchmaker.rooms.commands import Commands
from ludolog.matchmaker.rooms.conductor import Conductor
from ludolog.matchmaker.rooms.lifetime import Lifetime
from ludolog.matchmaker.rooms.registry import Registry
from ludolog.matchmaker.rooms.rematch import Rematches
from ludolog.matchmaker.tickets import Tickets
from ludolog.runtime.bus import BUS_ERRORS, Bus
from ludolog.runtime.election import leader_election
from ludolog.runtime.erasure import keep_erasing
from ludolog.runtime.node import Node
from ludolog.runtime.outages import through_outages
from ludolog.runtime.tasks import Tasks, cancel
from ludolog.sdk.plugin import Plugins

_EXPIRY_SECONDS: Final = 3600


class Matchmaker:
    """All that one term of office holds."""

    def __init__(self, bus: Bus, tasks: Tasks, plugins: Plugins) -> None:
        self._bus, self._tasks = bus, tasks
        self.presence = presence = Presence(bus)
        self.relations = Relations(bus)
        self.registry = registry = Registry(bus, plugins, self.relations)
        self.news = PeopleNews(presence, self.relations, registry)
        self.tickets = Tickets(bus, tasks, plugins, self.news.hear_of_queues)
        self.chats = chats = Chats(bus, presence, registry)
        self.conductor = conductor = Conductor(bus, tasks, registry, presence)
        attendance = Attendance(tasks, presence, registry, conductor, chats)
        self.lifetime = lifetime = Lifetime(bus, registry, conductor, attendance, chats)
        commands = Commands(bus, registry, conductor, attendance, lifetime, self.news)
        rematches = Rematches(bus, registry, conductor, lifetime, chats)
        self.documents = (self.relations.people, registry.stored, chats.stored)
        self.answers: dict[Call[Any, Any], Any] = {
            matchmaking.POLL: self.tickets.poll,
            matchmaking.LEAVE: self.tickets.leave,
            people.ROLL: presence.take_roll,
            people.PEOPLE: self.news.answer,
            people.RELATE: self.relations.relate,
            people.HIDE: self.relations.hide,
            chat.SAY: chats.say,
            chat.EXCERPT: chats.excerpt,
            rooms.OPEN: commands.open,
            rooms.LOOK: commands.look,
            rooms.COMMAND: commands.obey,
            rooms.PUBLIC: conductor.views.public,
            rooms.OWN: conductor.views.own,
            rooms.PREVIEW: conductor.views.preview,
            rooms.OF_GAME: rematches.room_of,
            rooms.REMATCH: rematches.rematch,
        }

    async def run(self, serving: asyncio.Event) -> None:
        bus, tasks = self._bus, self._tasks
        for documents in self.documents:
            await through_outages(documents.load)
        for work in (
            self.conductor.run(),
            self.tickets.run(),
            self.news.run(),
            self.presence.outbox.run(),
            self.presence.forget_silent_gateways(),
            keep_erasing(bus, tasks, self._known, self._erase),
        ):
            tasks.spawn(work)
        async with AsyncExitStack() as listening:
            heard = await bus.listen(rooms.MATCH_CHANGED, self.conductor.hear_of_matches)
            listening.push_async_callback(bus.forget, heard)
            for call, respond in self.answers.items():
                listening.push_async_callback(bus.forget, await bus.answer_alone(call, respond))
            await bus.publish(people.ROLL_CALL, b"")
            serving.set()
            await self._keep_expiring()

    async def _keep_expiring(self) -> None:
        while True:
            with suppress(Refusal, *BUS_ERRORS):
                await self.lifetime.expire()
                await self.chats.expire()
            await asyncio.sleep(_EXPIRY_SECONDS)

    async def _known(self) -> set[PlayerId]:
        return self.relations.known() | self.lifetime.known() | self.chats.known()

    async def _erase(self, player: PlayerId) -> None:
        for holder in (self.chats, self.relations, self.lifetime):
            await holder.erase(player)


@asynccontextmanager
async def matchmaker_service(plugins: Plugins, node: Node) -> AsyncIterator[None]:
    for documents in Matchmaker(node.bus, node.tasks, plugins).documents:
        await documents.open()
    async with leader_election(node, partial(_term, plugins, node)):
        yield


@asynccontextmanager
async def _term(plugins: Plugins, node: Node) -> AsyncIterator[None]:
    """The lease is not renewed until this has begun, so a long loading goes on beside it."""
    tasks, serving = Tasks(parent=node.tasks), asyncio.Event()
    matchmaker = Matchmaker(node.bus, tasks, plugins)
    running = tasks.spawn(matchmaker.run(serving))
    with suppress(TimeoutError):
        async with asyncio.timeout(1):
            await serving.wait()
    yield
    await cancel(running)
    await matchmaker.tickets.send_away()
    await tasks.cancel()
