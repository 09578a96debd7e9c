import asyncio
from typing import Final

from ludolog.contracts import matchmaking
from ludolog.contracts.accounts import IDENTIFY, Bearer
from ludolog.contracts.games import GameAnswer
from ludolog.contracts.ids import PlayerId
from ludolog.contracts.matchmaking import InQueue, Poll, Queued, Rematch, Seating
from ludolog.contracts.refusal import unavailable
from ludolog.gateway import limits
from ludolog.gateway.routes.games import known_game
from ludolog.gateway.routing import API, Routes
from ludolog.gateway.visit import Visit

_LONGEST_POLL_SECONDS: Final = 4

route = Routes()


@route("POST", API + "/queues/{queue}")
async def poll_queue(visit: Visit, player: PlayerId, queue: str, body: Seating) -> Queued:
    """Wait a moment for a match. Ask again at once to keep your place."""
    visit.spend(limits.POLLS, player)
    try:
        # A matchmaker that died holding the poll must not keep the player from its successor.
        async with asyncio.timeout(_LONGEST_POLL_SECONDS):
            guest = (await visit.ask(IDENTIFY, Bearer(token_hash=visit.token_hash))).guest
            poll = Poll(queue=_packable(queue), player=player, guest=guest, seating=body)
            return await visit.ask(matchmaking.POLL, poll)
    except TimeoutError:
        raise unavailable() from None


@route("POST", API + "/queues/{queue}/leave")
async def leave_queue(visit: Visit, player: PlayerId, queue: str) -> None:
    """Stop waiting for a match."""
    visit.spend(limits.POLLS, player)
    await visit.ask(matchmaking.LEAVE, InQueue(queue=_packable(queue), player=player))


@route("POST", API + "/games/{game_id}/rematch")
async def ask_for_rematch(
    visit: Visit, player: PlayerId, game_id: str, body: Seating
) -> GameAnswer:
    """Take a seat in the room that follows this one."""
    game = known_game(visit.gateway, game_id)
    visit.spend(limits.NEW_GAMES, player)
    return await visit.ask(matchmaking.REMATCH, Rematch(game=game, player=player, seating=body))


def _packable(queue: str) -> str:
    return queue if queue.isascii() else ""
