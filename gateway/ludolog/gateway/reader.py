"""What one client says on a socket: judged against its limits, and passed on."""

from aiohttp import WSCloseCode

from ludolog.contracts import live, people
from ludolog.contracts.chat import Speech
from ludolog.contracts.ids import kind_of
from ludolog.contracts.live import ANONYMOUS, FOR_THE_WORKER, refused, server_message
from ludolog.contracts.refusal import Refusal, malformed, no_such_game
from ludolog.gateway import limits
from ludolog.gateway.chat import say, spoken
from ludolog.gateway.connection import Connection
from ludolog.gateway.context import Gateway
from ludolog.gateway.frames import BINARY, CLOSE, PING, PONG, TEXT, BadFrame, framed
from ludolog.gateway.limits import Allowance, Rate, TooFrequent
from ludolog.runtime import metrics


class Reader:
    def __init__(
        self,
        gateway: Gateway,
        connection: Connection,
        is_for_news: bool = False,
        watches_of: tuple[Rate, str] | None = None,
    ) -> None:
        """`watches_of` is the allowance that its requests to watch use, if not its player's."""
        self._is_for_news = is_for_news
        self._plays = connection.player != ANONYMOUS
        self._watches_of = watches_of or (limits.PLAYER_WATCHES, connection.player)
        self._gateway = gateway
        self._hub = gateway.hub
        self._connection = connection
        self._messages = Allowance(limits.MESSAGES)
        self._watches = Allowance(limits.WATCHES)
        self._chats = Allowance(limits.CHATS)
        self._strikes = Allowance(limits.STRIKES)

    def hear(self, opcode: int, payload: bytes) -> None:
        connection = self._connection
        try:
            self._messages.spend()
            if connection.closing and opcode != CLOSE:
                return
            # The worker reads an input in full, so the usual kind need not be opened here.
            if opcode == BINARY and self._is_for_news:
                self._act_for_news(payload)
            elif opcode == BINARY and self._plays and payload.startswith(FOR_THE_WORKER):
                self._hub.forward(connection, payload)
            elif opcode == BINARY:
                self._act(payload)
            elif opcode == CLOSE:
                connection.hear_goodbye(payload)
            elif opcode == PING:
                connection.send_frame(framed(payload, PONG))
            elif opcode == TEXT:
                raise malformed("Messages are binary frames of msgpack, not text.")
        except Refusal as refusal:
            if connection.closing:
                # It floods on, so it gets no more of our time, not even for its goodbye.
                raise BadFrame(WSCloseCode.POLICY_VIOLATION) from None
            self._refuse(refusal)

    def _act(self, data: bytes) -> None:
        connection, hub = self._connection, self._hub
        match live.read_client_message(data):
            case live.Input() | live.Sign() | live.Chat() if not self._plays:
                raise Refusal("signed_out", "This socket only watches. Sign in to play or to chat.")
            case live.Input() | live.Sign():
                hub.forward(connection, data)
            case live.Watch(game=game) if kind_of(game) not in self._gateway.games:
                self._spend_watch()
                hub.leave(connection)
                connection.send(refused(no_such_game(), ends_watch=True))
            case live.Watch(game=game, on=parts, invitation=invitation, patches=patches):
                self._spend_watch()
                connection.takes_patches = patches
                wanted = None if parts is None else bytes(parts)
                hub.watch(connection, game, wanted, invitation)
            case live.Focus(on=parts):
                self._spend_watch()
                hub.focus(connection, bytes(parts))
            case live.Chat(text=text):
                self._spend_chat()
                hub.chat(connection, spoken(text))
            case live.Ping(at=at):
                connection.send(server_message("pong", at=at))

    def _act_for_news(self, data: bytes) -> None:
        connection, news, node = self._connection, self._gateway.news, self._gateway.node
        match live.read_message(people.FROM_PAGE, data):
            case people.At() as at:
                self._spend_watch()
                news.move(connection, at)
            case live.Chat(text=text):
                self._spend_chat()
                if (room := news.room_of(connection)) is None:
                    raise Refusal("wrong_state", "Enter a room first.", reason="not_watching")
                speech = Speech(room=room, player=connection.player, text=spoken(text))
                node.tasks.spawn(say(node.bus, connection, speech))
            case live.Ping(at=sent_at):
                connection.send(server_message("pong", at=sent_at))

    def _spend_chat(self) -> None:
        self._chats.spend()
        self._gateway.limits.spend(limits.CHATS, self._connection.player)

    def _spend_watch(self) -> None:
        self._watches.spend()
        self._gateway.limits.spend(*self._watches_of)

    def _refuse(self, refusal: Refusal) -> None:
        metrics.REFUSALS.labels(refusal.code).inc()
        self._connection.send(refused(refusal))
        try:
            self._strikes.spend()
        except TooFrequent:
            self._connection.close(WSCloseCode.POLICY_VIOLATION)
