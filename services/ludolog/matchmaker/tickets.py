"""Who is waiting. All of it is in memory, and the players' polls build it again.

A player has one ticket at most. It waits in a queue for as long as they poll; from the moment a
room is chosen it is kept whatever they do, so that asking again cannot seat them a second time.
"""

import asyncio
import contextlib
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Final

from ludolog.contracts import boards
from ludolog.contracts.ids import GameId, PlayerId, random_id
from ludolog.contracts.matchmaking import InQueue, Poll, Queued, Seating
from ludolog.contracts.message import Empty
from ludolog.contracts.packing import read_json
from ludolog.contracts.refusal import Refusal
from ludolog.matchmaker.games import Game, Json, read_preferences
from ludolog.matchmaker.pairing import Candidate, Group, by_arrival, by_rating
from ludolog.runtime.bus import Bus
from ludolog.runtime.outages import through_outages
from ludolog.runtime.tasks import Tasks
from ludolog.sdk.plugin import GamePlugin, Plugins, Queue

POLL_SECONDS: Final = 2
TICKET_SECONDS: Final = 4
"""From the arrival of a poll."""
SEATED_SECONDS: Final = 60
MOST_WAITING: Final = 1500
"""Each holds a call open, and the bus takes only so many."""
_TICK_SECONDS: Final = 0.2
_ARRANGE_SECONDS: Final = 10


@dataclass
class Ticket:
    queue: str
    candidate: Candidate
    preferences: Json
    expires: float = 0
    room: Game | None = None
    refusal: Refusal | None = None
    settled: asyncio.Event = field(default_factory=asyncio.Event)
    """Set once the room is open, or cannot be."""
    knows_of_company: bool = False
    stirred: asyncio.Event = field(default_factory=asyncio.Event)
    """Set when a poll has something to tell."""

    def settle(self, refusal: Refusal | None) -> None:
        self.refusal = refusal
        self.expires = time.monotonic() + (TICKET_SECONDS if refusal else SEATED_SECONDS)
        self.settled.set()
        self.stirred.set()


class Tickets:
    def __init__(
        self,
        bus: Bus,
        tasks: Tasks,
        plugins: Plugins,
        on_change: Callable[[dict[PlayerId, str]], None],
    ) -> None:
        """`on_change` is told who waits in which queue."""
        self._on_change = on_change
        self._bus = bus
        self._tasks = tasks
        self._queues = {it.name: (game, it) for game in plugins.values() for it in game.queues}
        self._tickets: dict[PlayerId, Ticket] = {}
        self._waiting: Counter[str] = Counter()

    def _named(self, name: str) -> tuple[GamePlugin, Queue]:
        if name not in self._queues:
            cause = f"The queues are {', '.join(self._queues)}."
            raise Refusal("not_found", cause, reason="no_such_queue")
        return self._queues[name]

    async def poll(self, poll: Poll) -> Queued:
        plugin, queue = self._named(poll.queue)
        preferences = read_preferences(plugin, read_json(Seating, poll.seating).model_dump())
        _check_admitted(queue, poll.guest, "bot" in preferences)
        await self._drop_if_played(poll.player)
        ticket = await self._ticket_for(queue, poll, preferences)
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(POLL_SECONDS):
                await ticket.stirred.wait()
        if not ticket.settled.is_set():
            ticket.stirred.clear()
        if ticket.refusal:
            self._drop(ticket)
            raise ticket.refusal
        game = ticket.room.game if ticket.room and ticket.settled.is_set() else None
        return Queued(game_id=game, waiting=self._waiting[poll.queue])

    async def leave(self, leaver: InQueue) -> Empty:
        self._named(leaver.queue)
        ticket = self._tickets.get(leaver.player)
        if ticket and ticket.queue == leaver.queue and not ticket.room:
            self._drop(ticket)
            ticket.settle(None)
        return Empty()

    async def send_away(self) -> None:
        """End the polls that are waiting, so that the next ones reach the successor."""
        for ticket in self._tickets.values():
            if not ticket.room:
                ticket.settle(None)
        await asyncio.sleep(_TICK_SECONDS)  # For the answers to leave before the bus closes.

    def _drop(self, ticket: Ticket) -> None:
        if self._tickets.get(ticket.candidate.player) is ticket:
            del self._tickets[ticket.candidate.player]

    async def _drop_if_played(self, player: PlayerId) -> None:
        ticket = self._tickets.get(player)
        if ticket and ticket.room and ticket.settled.is_set() and not ticket.refusal:
            seen = await ticket.room.seat(player)
            if not seen or not seen.seated or seen.is_out:
                self._drop(ticket)

    async def _ticket_for(self, queue: Queue, poll: Poll, preferences: Json) -> Ticket:
        rating = 0
        if (ticket := self._tickets.get(poll.player)) is None or ticket.queue != poll.queue:
            rating = await self._rating(queue, poll.player)
        # Another poll may have come meanwhile, and nothing is awaited from here on.
        ticket, now = self._tickets.get(poll.player), time.monotonic()
        if ticket and ticket.room:
            return ticket
        if ticket is None or ticket.queue != poll.queue:
            if ticket:
                cause = "You have joined another queue."
                ticket.settle(Refusal("wrong_state", cause, reason="other_queue"))
            elif self._waiting.total() >= MOST_WAITING:
                cause = "The queues are full. Try again in a moment."
                raise Refusal("at_capacity", cause, reason="queues_full")
            ticket = Ticket(poll.queue, Candidate(now, poll.player, rating), preferences)
            self._tickets[poll.player] = ticket
            self._waiting[poll.queue] += 1
        ticket.preferences, ticket.expires = preferences, now + TICKET_SECONDS
        return ticket

    async def _rating(self, queue: Queue, player: PlayerId) -> int:
        if queue.board is None:
            return 0
        query = boards.RankingQuery(board=queue.board, around=player, limit=1)
        entries = (await self._bus.ask(boards.RANKING, query)).entries
        return next((e.score for e in entries if e.player_id == player), boards.FIRST_RATING)

    async def run(self) -> None:
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            now = time.monotonic()
            self._tickets = {p: each for p, each in self._tickets.items() if each.expires > now}
            for name, (plugin, queue) in self._queues.items():
                for group in _groups(queue, self._candidates(name), now):
                    self._seat(plugin.kind, queue, [self._tickets[each.player] for each in group])
                self._waiting[name] = len(self._candidates(name))
            self._spread_news()

    def _spread_news(self) -> None:
        """A poll waits for a match, but not to say whether anyone else is there."""
        waiting = {player: ticket for player, ticket in self._tickets.items() if not ticket.room}
        for ticket in waiting.values():
            if ticket.knows_of_company != (has_company := self._waiting[ticket.queue] > 1):
                ticket.knows_of_company = has_company
                ticket.stirred.set()
        self._on_change({player: ticket.queue for player, ticket in waiting.items()})

    def _candidates(self, queue: str) -> list[Candidate]:
        return [t.candidate for t in self._tickets.values() if t.queue == queue and not t.room]

    def _seat(self, kind: str, queue: Queue, tickets: Sequence[Ticket]) -> None:
        room = Game(self._bus, GameId(f"{kind}-{random_id()}"))
        for ticket in tickets:
            ticket.room, ticket.expires = room, float("inf")

        async def open_room() -> None:
            refusal = await _arrange(room, queue, tickets)
            for ticket in tickets:
                ticket.settle(refusal)

        self._tasks.spawn(open_room())


def _groups(queue: Queue, candidates: list[Candidate], now: float) -> list[Group]:
    if queue.board:
        return by_rating(candidates, now, queue.players[0])
    return by_arrival(candidates, now, queue.players)


def _check_admitted(queue: Queue, is_guest: bool, is_bot: bool) -> None:
    if queue.board and is_bot:
        cause = "Bots cannot play ranked duels. Quick play is open to them."
        raise Refusal("forbidden", cause, reason="ranked_bot")
    if queue.board and is_guest:
        cause = "Guests cannot play ranked duels. Add a password first."
        raise Refusal("forbidden", cause, reason="ranked_guest")


async def _arrange(room: Game, queue: Queue, tickets: Sequence[Ticket]) -> Refusal | None:
    """A try that got no answer may have opened the room, so the next is for the same one."""
    command = {
        "type": "arrange",
        "options": queue.options(len(tickets)),
        "rated": queue.board is not None,
        "entrants": [{"player": each.candidate.player, **each.preferences} for each in tickets],
    }
    try:
        await through_outages(lambda: room.open(command), _ARRANGE_SECONDS)
    except Refusal as refusal:
        return refusal
    return None
