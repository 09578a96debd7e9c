import itertools
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from ludolog.contracts import live
from ludolog.contracts.ids import PlayerId
from ludolog.contracts.live import PROTOCOL, server_message
from ludolog.contracts.people import At
from ludolog.gateway import limits
from ludolog.gateway.connection import Connection
from ludolog.gateway.context import RequestContext
from ludolog.gateway.limits import Cap
from ludolog.gateway.reader import Reader
from ludolog.gateway.routing import API, Routes

route = Routes()
_numbers = itertools.count(live.NO_SOCKET + 1)


@route("GET", f"{API}/ws", 101)
async def open_socket(context: RequestContext, player: PlayerId) -> web.StreamResponse:
    """The live protocol: a WebSocket of msgpack messages."""
    caps = limits.ADDRESS_SOCKETS, limits.PLAYER_SOCKETS
    async with _connected(context, player, *caps) as (handshake, connection):
        if connection:
            await connection.serve(Reader(context.gateway, connection).hear)
    return handshake


@route("GET", f"{API}/news", 101)
async def open_news_socket(context: RequestContext, player: PlayerId) -> web.StreamResponse:
    """A WebSocket for presence, challenges and the room that a page is in."""
    caps = limits.ADDRESS_NEWS_SOCKETS, limits.PLAYER_NEWS_SOCKETS
    async with _connected(context, player, *caps) as (handshake, connection):
        if connection:
            context.gateway.news.move(connection, At())
            try:
                await connection.serve(Reader(context.gateway, connection, is_for_news=True).hear)
            finally:
                context.gateway.news.move(connection, None)
    return handshake


@asynccontextmanager
async def _connected(
    context: RequestContext, player: PlayerId, of_address: Cap, of_player: Cap
) -> AsyncIterator[tuple[web.StreamResponse, Connection | None]]:
    gateway = context.gateway
    with (
        gateway.limits.hold(of_address, context.address),
        gateway.limits.hold(of_player, player),
        gateway.identities.kept(context.token_hash),
    ):
        # Compression would cost about 100 KB for each connection.
        handshake = web.WebSocketResponse(compress=False)
        await handshake.prepare(context.request)
        if (transport := context.request.transport) is None or transport.is_closing():
            yield handshake, None
            return
        connection = Connection(next(_numbers), transport, player, context.token_hash)
        connection.send(server_message("hello", protocol=PROTOCOL, player_id=player))
        gateway.hub.plug(connection)
        try:
            yield handshake, connection
        finally:
            gateway.hub.unplug(connection)
        await connection.hang_up()
