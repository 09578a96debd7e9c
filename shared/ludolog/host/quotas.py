"""Whether a worker takes on a new game, or more bots. Games that run are never dropped."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator, Callable, Iterable
from typing import Final, NamedTuple

from ludolog.contracts import boards
from ludolog.contracts.ids import GameId, PlayerId
from ludolog.contracts.refusal import Refusal, at_capacity, disk_full
from ludolog.log.aggregate import Aggregate
from ludolog.runtime.files import is_nearly_full
from ludolog.runtime.node import Node
from ludolog.sdk.capabilities import BotLoad
from ludolog.sdk.moves import Command
from ludolog.sdk.plugin import GamePlugin

MOST_UNFINISHED: Final = 30
MOST_SPARE_SEATS: Final = 150
"""Each can hold a bot, which the server must play."""

# Shares of a core. Large rooms get less than all, so that they cannot keep a duel with a bot out.
MOST_BOT_LOAD: Final = 0.6
MOST_BOT_LOAD_FOR_LARGE_ROOMS: Final = 0.25
_LARGE_ROOM_LOAD: Final = 0.01
_PROMISE_SECONDS: Final = 10
"""A room that waits for longer holds nothing back, and is weighed again when it starts."""

_LISTING_SECONDS: Final = 1


class _Promise(NamedTuple):
    load: float
    until: float


class Quotas:
    def __init__(
        self, node: Node, plugin: GamePlugin, games: Callable[[], Iterable[Aggregate]]
    ) -> None:
        self._node = node
        self._kind = plugin.kind
        self._bots = plugin.rules_for("open").capability(BotLoad)
        self._games = games
        self.seats_in_use = 0
        self._opening: dict[GameId, PlayerId | None] = {}
        """Admitted, and not yet among `games`. Many can be asked for in the same instant."""
        self._promised: dict[GameId, _Promise] = {}

    @contextlib.asynccontextmanager
    async def opening(
        self, game: GameId, player: PlayerId | None, command: Command
    ) -> AsyncIterator[None]:
        """Around the making of a game's first record."""
        settings = self._node.settings
        if self.seats_in_use >= settings.max_seats or not self._node.admission.admit():
            raise at_capacity()
        if is_nearly_full(settings.data_dir) or self._node.bus.write_faults.current():
            raise disk_full()
        if player and settings.rate_limits != "off":
            self._check_share(player, await self._listed_unfinished(player))
        self.check_bots(game, None, command)
        self._opening[game] = player
        try:
            yield
        finally:
            del self._opening[game]

    def check_bots(self, game: GameId, state: object, command: Command) -> None:
        """A room's load shows only after its countdown, so it is weighed beforehand."""
        if (bots := self._bots) is None or not (asked := bots.asked_load(state, command)):
            return
        now = time.monotonic()
        self._promised = {key: it for key, it in self._promised.items() if it.until > now}
        loads = {key: promise.load for key, promise in self._promised.items()}
        for each in self._games():
            if each.summary and each.summary.status != "waiting":
                loads[each.id] = bots.load(each.state)
        loads[game] = asked
        most = MOST_BOT_LOAD_FOR_LARGE_ROOMS if asked > _LARGE_ROOM_LOAD else MOST_BOT_LOAD
        if sum(loads.values()) > most:
            cause = "The server plays all the bots that it can. Ask for fewer, or try again later."
            raise Refusal("at_capacity", cause, reason="too_many_bots")
        self._promised[game] = _Promise(asked, now + _PROMISE_SECONDS)

    async def _listed_unfinished(self, player: PlayerId) -> set[GameId]:
        """Saved games and other workers' are not in memory. Play goes on without this list."""
        query = boards.UnfinishedQuery(player_id=player, kind=self._kind)
        with contextlib.suppress(Refusal, TimeoutError):
            async with asyncio.timeout(_LISTING_SECONDS):
                return set((await self._node.bus.ask(boards.UNFINISHED_IDS, query)).games)
        return set()

    def _check_share(self, player: PlayerId, unfinished: set[GameId]) -> None:
        """What is in memory is newer than the list."""
        spare_seats = 0
        for game in self._games():
            if game.is_over_for(player):
                unfinished.discard(game.id)
            elif game.summary and not game.summary.ongoing and game.involves(player):
                unfinished.add(game.id)
                spare_seats += game.summary.spare_seats
        unfinished.update(game for game, opener in self._opening.items() if opener == player)
        if len(unfinished) >= MOST_UNFINISHED:
            cause = f"You have {MOST_UNFINISHED} unfinished games of this kind. End one first."
            raise Refusal("too_frequent", cause, reason="too_many_games", most=MOST_UNFINISHED)
        if self._bots and spare_seats >= MOST_SPARE_SEATS:
            cause = "Your unfinished rooms have too many bots and empty seats. Leave one first."
            raise Refusal("too_frequent", cause, reason="too_many_seats")
