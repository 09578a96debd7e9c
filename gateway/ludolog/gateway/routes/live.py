import asyncio
import itertools
import unicodedata
from typing import Final

from aiohttp import WSCloseCode, WSMessage, WSMsgType, web

from ludolog.contracts import live
from ludolog.contracts.ids import PlayerId
from ludolog.contracts.live import LARGEST_MESSAGE, PROTOCOL, refused, server_message
from ludolog.contracts.refusal import Refusal
from ludolog.gateway import limits
from ludolog.gateway.connection import Connection
from ludolog.gateway.limits import Allowance, TooFrequent
from ludolog.gateway.routes.games import known_game
from ludolog.gateway.routing import API, Routes
from ludolog.gateway.visit import Gateway, Visit
from ludolog.runtime import metrics

route = Routes()

_HEARTBEAT_SECONDS: Final = 20
_CLOSE_SECONDS: Final = 2
_numbers = itertools.count(live.NO_SOCKET + 1)


@route("GET", f"{API}/ws", 101)
async def open_socket(visit: Visit, player: PlayerId) -> web.StreamResponse:
    """The live protocol: a WebSocket of msgpack messages."""
    gateway = visit.gateway
    with (
        gateway.limits.hold(limits.ADDRESS_SOCKETS, visit.address),
        gateway.limits.hold(limits.PLAYER_SOCKETS, player),
    ):
        # Compression would cost about 100 KB for each connection.
        socket = web.WebSocketResponse(
            compress=False,
            heartbeat=_HEARTBEAT_SECONDS,
            timeout=_CLOSE_SECONDS,
            max_msg_size=LARGEST_MESSAGE + 1,
        )
        await socket.prepare(visit.request)
        if (transport := visit.request.transport) is None or transport.is_closing():
            return socket
        connection = Connection(next(_numbers), transport, player, visit.token_hash)
        connection.send(server_message("hello", protocol=PROTOCOL, player_id=player))
        gateway.switchboard.plug(connection)
        reading = asyncio.create_task(Reader(gateway, connection).run(socket))
        try:
            code = await connection.close_code
        finally:
            reading.cancel()
            gateway.switchboard.unplug(connection)
        # With a read under way, aiohttp would hang up without waiting for the client's goodbye.
        await asyncio.wait([reading])
        await socket.close(code=code, drain=False)
        return socket


class Reader:
    """Judges and passes on what one client sends."""

    def __init__(self, gateway: Gateway, connection: Connection) -> None:
        self._gateway = gateway
        self._connection = connection
        self._messages = Allowance(limits.MESSAGES)
        self._watches = Allowance(limits.WATCHES)
        self._chats = Allowance(limits.CHATS)
        self._strikes = Allowance(limits.STRIKES)

    async def run(self, socket: web.WebSocketResponse) -> None:
        try:
            async for message in socket:
                self._read(message)
        finally:
            self._connection.close(WSCloseCode.OK)

    def _read(self, message: WSMessage) -> None:
        if self._connection.close_code.done() or message.type is WSMsgType.ERROR:
            return
        try:
            self._messages.spend()
            if message.type is not WSMsgType.BINARY:
                raise Refusal("invalid", "Messages are binary frames of msgpack, not text.")
            self._act(message.data)
        except Refusal as refusal:
            self._refuse(refusal)

    def _act(self, data: bytes) -> None:
        connection, switchboard = self._connection, self._gateway.switchboard
        match live.read_client_message(data):
            case live.Input():
                switchboard.forward(connection, data)
            case live.Watch(game=game, on=parts):
                self._watches.spend()
                wanted = None if parts is None else bytes(parts)
                switchboard.watch(connection, known_game(self._gateway, game), wanted)
            case live.Focus(on=parts):
                self._watches.spend()
                switchboard.focus(connection, bytes(parts))
            case live.Chat(text=text):
                self._chats.spend()
                switchboard.chat(connection, _one_line(text))
            case live.Ping(at=at):
                connection.send(server_message("pong", at=at))

    def _refuse(self, refusal: Refusal) -> None:
        metrics.REFUSALS.labels(refusal.code).inc()
        self._connection.send(refused(refusal))
        try:
            self._strikes.spend()
        except TooFrequent:
            self._connection.close(WSCloseCode.POLICY_VIOLATION)


def _one_line(text: str) -> str:
    """With no control characters, which could steer a terminal that shows it."""
    spaced = "".join(" " if unicodedata.category(sign) == "Cc" else sign for sign in text)
    if not (line := " ".join(spaced.split())):
        raise Refusal("invalid", "text: There is nothing to say.")
    return line
