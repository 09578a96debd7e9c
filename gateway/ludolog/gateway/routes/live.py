import itertools

from aiohttp import web

from ludolog.contracts import live
from ludolog.contracts.ids import PlayerId
from ludolog.contracts.live import PROTOCOL, server_message
from ludolog.gateway import limits
from ludolog.gateway.connection import Connection
from ludolog.gateway.context import RequestContext
from ludolog.gateway.reader import Reader
from ludolog.gateway.routing import API, Routes

route = Routes()

_numbers = itertools.count(live.NO_SOCKET + 1)


@route("GET", f"{API}/ws", 101)
async def open_socket(context: RequestContext, player: PlayerId) -> web.StreamResponse:
    """The live protocol: a WebSocket of msgpack messages."""
    gateway = context.gateway
    with (
        gateway.limits.hold(limits.ADDRESS_SOCKETS, context.address),
        gateway.limits.hold(limits.PLAYER_SOCKETS, player),
        gateway.identities.kept(context.token_hash),
    ):
        # Compression would cost about 100 KB for each connection.
        handshake = web.WebSocketResponse(compress=False)
        await handshake.prepare(context.request)
        if (transport := context.request.transport) is None or transport.is_closing():
            return handshake
        connection = Connection(next(_numbers), transport, player, context.token_hash)
        connection.send(server_message("hello", protocol=PROTOCOL, player_id=player))
        gateway.hub.plug(connection)
        try:
            await connection.serve(Reader(gateway, connection).hear)
        finally:
            gateway.hub.unplug(connection)
        await connection.hang_up()
        return handshake
