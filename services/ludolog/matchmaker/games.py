"""Asking a game's worker, which reports who is seated. The matchmaker reads no view."""

from typing import Any

from ludolog.contracts import games
from ludolog.contracts.games import (
    Arrangement,
    GameAnswer,
    MatchOrder,
    MatchReport,
    SeatQuery,
    SeatReport,
    ViewQuery,
)
from ludolog.contracts.ids import GameId, PlayerId
from ludolog.contracts.message import Answer, Call, Request
from ludolog.contracts.packing import convert, plain
from ludolog.contracts.refusal import Refusal
from ludolog.runtime.bus import Bus
from ludolog.sdk.capabilities import SeatPreferences
from ludolog.sdk.plugin import GamePlugin

Json = dict[str, Any]


class Game:
    def __init__(self, bus: Bus, game: GameId) -> None:
        self.game = game
        self._bus = bus

    async def look(self, player: PlayerId | None = None) -> GameAnswer:
        """As that player sees it, or else the server."""
        return await self._ask(games.VIEW, ViewQuery(game=self.game, player=player))

    async def seat(self, player: PlayerId) -> SeatReport | None:
        return await self._ask_if_opened(games.SEAT, SeatQuery(game=self.game, player=player))

    async def report(self) -> MatchReport | None:
        return await self._ask_if_opened(games.MATCH, MatchOrder(game=self.game, command=None))

    async def order(self, command: str, **fields: object) -> MatchReport:
        order = MatchOrder(game=self.game, command={"type": command, **fields})
        return await self._ask(games.MATCH, order)

    async def open(self, command: Json) -> None:
        """Unless it is open already."""
        await self._ask(games.ARRANGE, Arrangement(game=self.game, command=command))

    async def _ask_if_opened(self, call: Call[Request, Answer], request: Request) -> Answer | None:
        try:
            return await self._ask(call, request)
        except Refusal as refusal:
            if refusal.code != "not_found":
                raise
            return None

    async def _ask(self, call: Call[Request, Answer], request: Request) -> Answer:
        return await self._bus.ask_owner(call, self.game, request)


def read_preferences(plugin: GamePlugin, fields: Json) -> Json:
    """Only what the player has asked for."""
    shape = plugin.seating.preferences if plugin.seating else SeatPreferences
    asked = plain(convert(fields, shape))
    return {name: it for name, it in asked.items() if it is not None and it is not False}
