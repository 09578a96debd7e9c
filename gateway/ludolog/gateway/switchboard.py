"""Carries the live path between this gateway's sockets and whichever workers own their games.

A watch is soft state. Whatever goes wrong behind the gateway (a dead worker, a restart of NATS, a
lost batch, a game that has moved) shows up as silence or as a gap, and has one cure: tell the
client that it is stale, and ask to watch again until a snapshot comes.
"""

import asyncio
import time
from collections.abc import Collection
from typing import Final

from nats.aio.msg import Msg

from ludolog.contracts.ids import GameId, PlayerId, kind_of, partition_of
from ludolog.contracts.live import (
    EVERY_SOCKET,
    News,
    ToWorker,
    Verb,
    gateway_subject,
    worker_subject,
)
from ludolog.gateway.connection import Connection
from ludolog.runtime import metrics
from ludolog.runtime.batches import Batcher, unbatch
from ludolog.runtime.node import Node

SILENCE_SECONDS: Final = 1.8
_ASK_AGAIN_SECONDS: Final = 0.5
_SWEEP_SECONDS: Final = 0.2
_GATHER_SECONDS: Final = 0.01


class Switchboard:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._batcher = Batcher(node.bus, _GATHER_SECONDS)
        self._connections: dict[int, Connection] = {}
        self._watching: dict[GameId, set[Connection]] = {}
        self._stopping = False

    @property
    def connections(self) -> Collection[Connection]:
        return self._connections.values()

    async def start(self) -> None:
        await self._node.bus.listen(gateway_subject(self._node.instance), self._hear)
        self._node.tasks.spawn(self._batcher.run())
        self._node.tasks.spawn(self._sweep())

    def stop(self, close_code: int) -> None:
        """Workers are not told, so they take it for an outage and stop their clocks."""
        self._stopping = True
        for connection in self.connections:
            connection.close(close_code)

    def plug(self, connection: Connection) -> None:
        self._connections[connection.number] = connection
        metrics.SOCKETS.inc()

    def unplug(self, connection: Connection) -> None:
        self._leave(connection)
        del self._connections[connection.number]
        metrics.SOCKETS.dec()

    def watch(self, connection: Connection, game: GameId) -> None:
        if game != connection.game:
            self._leave(connection)
        connection.turn_to(game)
        self._watching.setdefault(game, set()).add(connection)
        self._ask(connection, game)

    def forward(self, connection: Connection, game: GameId, data: bytes) -> None:
        self._tell(Verb.INPUT, game, connection.number, connection.player, data)

    def _ask(self, connection: Connection, game: GameId) -> None:
        connection.asked_at = time.monotonic()
        self._tell(Verb.WATCH, game, connection.number, connection.player)

    def _leave(self, connection: Connection) -> None:
        if (game := connection.game) is None:
            return
        connection.turn_to(None)
        self._watching[game].discard(connection)
        if not self._watching[game]:
            del self._watching[game]
        self._unwatch(game, connection.number)

    def _unwatch(self, game: GameId, socket: int) -> None:
        if not self._stopping:
            self._tell(Verb.UNWATCH, game, socket, PlayerId(""))

    def _tell(
        self, verb: Verb, game: GameId, socket: int, player: PlayerId, payload: bytes = b""
    ) -> None:
        item = ToWorker(verb, game, self._node.instance, socket, player, payload)
        self._batcher.add(worker_subject(kind_of(game), partition_of(game)), item)

    def _hear(self, message: Msg) -> None:
        now = time.monotonic()
        for news, game, socket, claim, seq, payload in unbatch(message.data):
            if socket == EVERY_SOCKET:
                for each in self._watching.get(game, ()):
                    each.hear(news, claim, seq, payload, now)
                continue
            connection = self._connections.get(socket)
            if connection is None or connection.game != game:
                self._unwatch(game, socket)  # It left while its game was loading.
            elif news == News.REFUSED:
                connection.send(payload)
            elif news == News.NO_GAME:
                connection.send(payload)
                self._leave(connection)
            else:
                connection.hear(news, claim, seq, payload, now)

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(_SWEEP_SECONDS)
            now, connected = time.monotonic(), self._node.bus.connected
            for connection in self.connections:
                if connection.game is None or connection.game_ended:
                    continue
                if not connected or now - connection.heard_at > SILENCE_SECONDS:
                    connection.fall_behind()
                if not (connection.in_step or connection.queued_bytes) and (
                    now - connection.asked_at > _ASK_AGAIN_SECONDS
                ):
                    self._ask(connection, connection.game)
