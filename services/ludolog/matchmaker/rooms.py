"""Asking a room's worker. All that the matchmaker learns of a game is a `SeatReport`."""

from typing import Any

from ludolog.contracts import games
from ludolog.contracts.games import (
    Arrangement,
    CommandRequest,
    GameAnswer,
    SeatQuery,
    SeatReport,
    ViewQuery,
)
from ludolog.contracts.ids import GameId, PlayerId
from ludolog.contracts.matchmaking import Seating
from ludolog.contracts.message import Answer, Call, Request
from ludolog.contracts.packing import convert, plain, read_json
from ludolog.contracts.refusal import Refusal
from ludolog.runtime.bus import Bus
from ludolog.sdk.capabilities import SeatPreferences
from ludolog.sdk.plugin import GamePlugin

Json = dict[str, Any]


class Room:
    def __init__(self, bus: Bus, game: GameId) -> None:
        self.game = game
        self._bus = bus

    async def look(self, player: PlayerId | None = None) -> GameAnswer:
        """As that player sees it, or else the server."""
        return await self._ask(games.VIEW, ViewQuery(game=self.game, player=player))

    async def seat(self, player: PlayerId) -> SeatReport | None:
        """None if nobody has opened it."""
        try:
            return await self._ask(games.SEAT, SeatQuery(game=self.game, player=player))
        except Refusal as refusal:
            if refusal.code != "not_found":
                raise
            return None

    async def open(self, player: PlayerId, options: Json) -> None:
        request = CommandRequest.of(self.game, player, type="open", options=options)
        await self._ask(games.OPEN, request)

    async def join(self, player: PlayerId, fields: Json, invitation: str) -> None:
        request = CommandRequest.of(self.game, player, type="join", invitation=invitation, **fields)
        await self._ask(games.COMMAND, request)

    async def arrange(self, fields: Json) -> None:
        command = {"type": "arrange", **fields}
        await self._ask(games.ARRANGE, Arrangement(game=self.game, command=command))

    async def _ask(self, call: Call[Request, Answer], request: Request) -> Answer:
        return await self._bus.ask_owner(call, self.game, request)


def read_preferences(plugin: GamePlugin, body: bytes) -> Json:
    """Only what the player has asked for."""
    shape = plugin.seating.preferences if plugin.seating else SeatPreferences
    asked = plain(convert(read_json(Seating, body).model_dump(), shape))
    return {name: it for name, it in asked.items() if it is not None and it is not False}
