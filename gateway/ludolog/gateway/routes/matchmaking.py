import asyncio
from typing import Final

from ludolog.contracts import matchmaking
from ludolog.contracts.accounts import IDENTIFY, Bearer
from ludolog.contracts.ids import PlayerId
from ludolog.contracts.matchmaking import InQueue, Poll, Queued, Seating
from ludolog.contracts.refusal import unavailable
from ludolog.gateway import limits
from ludolog.gateway.context import RequestContext
from ludolog.gateway.routing import API, Routes

_LONGEST_POLL_SECONDS: Final = 4

route = Routes()


@route("POST", API + "/queues/{queue}", forwards=Seating)
async def poll_queue(context: RequestContext, player: PlayerId, queue: str, body: bytes) -> Queued:
    """Wait a moment for a match. Ask again at once to keep your place."""
    context.spend(limits.POLLS, player)
    try:
        # A matchmaker that died holding the poll must not keep the player from its successor.
        async with asyncio.timeout(_LONGEST_POLL_SECONDS):
            guest = (await context.ask(IDENTIFY, Bearer(token_hash=context.token_hash))).guest
            poll = Poll(queue=_packable(queue), player=player, guest=guest, seating=body)
            return await context.ask(matchmaking.POLL, poll)
    except TimeoutError:
        raise unavailable() from None


@route("POST", API + "/queues/{queue}/leave")
async def leave_queue(context: RequestContext, player: PlayerId, queue: str) -> None:
    """Stop waiting for a match."""
    context.spend(limits.POLLS, player)
    await context.ask(matchmaking.LEAVE, InQueue(queue=_packable(queue), player=player))


def _packable(queue: str) -> str:
    return queue if queue.isascii() else ""
