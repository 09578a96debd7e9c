import itertools
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from typing import Final

from aiohttp import web

from ludolog.contracts import live
from ludolog.contracts.ids import PlayerId
from ludolog.contracts.live import ANONYMOUS, PROTOCOL, server_message
from ludolog.contracts.people import At
from ludolog.gateway import limits
from ludolog.gateway.connection import Connection
from ludolog.gateway.context import RequestContext
from ludolog.gateway.limits import Cap, Rate
from ludolog.gateway.reader import Reader
from ludolog.gateway.routing import API, Routes

# Apart from the players' own, so that a hall's spectators cannot keep its players out.
SPECTATORS: Final = Cap("spectators' sockets from this address", 500)
SPECTATORS_WATCHES: Final = Rate("requests to watch from this address", 1000, 50)

route = Routes()
_numbers = itertools.count(live.NO_SOCKET + 1)


@route("GET", f"{API}/ws", 101)
async def open_socket(context: RequestContext, player: PlayerId) -> web.StreamResponse:
    """The live protocol: a WebSocket of msgpack messages."""
    caps = limits.ADDRESS_SOCKETS, limits.PLAYER_SOCKETS
    async with connected(context, player, *caps) as (handshake, connection):
        if connection:
            await connection.serve(Reader(context.gateway, connection).hear)
    return handshake


@route("GET", f"{API}/watch", 101, shows_play=True)
async def open_spectators_socket(context: RequestContext) -> web.StreamResponse:
    """The live protocol for someone with no account, who can only watch."""
    async with connected(context, ANONYMOUS, SPECTATORS) as (handshake, connection):
        if connection:
            watches = SPECTATORS_WATCHES, context.address
            await connection.serve(Reader(context.gateway, connection, watches_of=watches).hear)
    return handshake


@route("GET", f"{API}/news", 101)
async def open_news_socket(context: RequestContext, player: PlayerId) -> web.StreamResponse:
    """A WebSocket for presence, challenges and the room that a page is in."""
    caps = limits.ADDRESS_NEWS_SOCKETS, limits.PLAYER_NEWS_SOCKETS
    async with connected(context, player, *caps) as (handshake, connection):
        if connection:
            context.gateway.news.move(connection, At())
            try:
                await connection.serve(Reader(context.gateway, connection, is_for_news=True).hear)
            finally:
                context.gateway.news.move(connection, None)
    return handshake


@asynccontextmanager
async def connected(
    context: RequestContext,
    player: PlayerId,
    of_address: Cap,
    of_player: Cap | None = None,
    greets: bool = True,
) -> AsyncIterator[tuple[web.StreamResponse, Connection | None]]:
    gateway = context.gateway
    # A private server shows its games only for as long as the token lives.
    token_hash = context.token_hash if player or context.settings.private else ""
    with (
        gateway.limits.hold(of_address, context.address),
        gateway.limits.hold(of_player, player) if of_player else nullcontext(),
        gateway.identities.kept(token_hash),
    ):
        # Compression would cost about 100 KB for each connection.
        handshake = web.WebSocketResponse(compress=False)
        await handshake.prepare(context.request)
        if (transport := context.request.transport) is None or transport.is_closing():
            yield handshake, None
            return
        connection = Connection(next(_numbers), transport, player, token_hash)
        if greets:
            connection.send(server_message("hello", protocol=PROTOCOL, player_id=player or None))
        gateway.hub.plug(connection)
        try:
            yield handshake, connection
        finally:
            gateway.hub.unplug(connection)
        await connection.hang_up()
