"""Asking a room's worker, and reading its answers."""

import json
from typing import Any

from ludolog.contracts import games
from ludolog.contracts.games import Arrangement, GameAnswer, Look, Order
from ludolog.contracts.ids import GameId, PlayerId, random_id
from ludolog.contracts.message import Call, Request
from ludolog.contracts.refusal import Refusal
from ludolog.runtime.bus import Bus

Json = dict[str, Any]


class Room:
    def __init__(self, bus: Bus, game: GameId) -> None:
        self.game = game
        self._bus = bus

    async def look(self, player: PlayerId | None = None) -> GameAnswer | None:
        """As that player sees it, or else the server. None if nobody has opened it."""
        try:
            return await self._ask(games.LOOK, Look(game=self.game, player=player))
        except Refusal as refusal:
            if refusal.code != "not_found":
                raise
            return None

    async def open(self, player: PlayerId, options: Json) -> None:
        await self._ask(games.OPEN, self._order(player, {"type": "open", "options": options}))

    async def join(self, player: PlayerId, fields: Json, invitation: str | None) -> None:
        order = self._order(player, {"type": "join", **fields})
        await self._ask(games.ORDER, order.model_copy(update={"invitation": invitation}))

    async def arrange(self, fields: Json) -> None:
        command = json.dumps({"type": "arrange", **fields})
        await self._ask(games.ARRANGE, Arrangement(game=self.game, command=command))

    def _order(self, player: PlayerId, command: Json) -> Order:
        return Order(game=self.game, player=player, id=random_id(), command=json.dumps(command))

    async def _ask(self, call: Call[Request, GameAnswer], request: Request) -> GameAnswer:
        return await self._bus.ask(games.to_owner(call, self.game), request)


def seat_of(view: Json, player: PlayerId) -> Json | None:
    return next((seat for seat in view["seats"] if seat["player"] == player), None)


def still_plays(view: Json, player: PlayerId) -> bool:
    seat = seat_of(view, player)
    if seat is None or view["status"] not in ("waiting", "playing"):
        return False
    fallen = seat["place"] or (seat["board"] and seat["board"]["outcome"])
    return view["first_to"] > 1 or not fallen
