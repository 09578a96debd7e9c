"""This gateway's news sockets: it tells the matchmaker where each is, and passes on its answers."""

import asyncio
from contextlib import suppress
from typing import Final

from nats.aio.msg import Msg

from ludolog.contracts import people
from ludolog.contracts.ids import RoomId
from ludolog.contracts.live import server_message
from ludolog.contracts.packing import pack
from ludolog.contracts.people import At, News, Roll, SocketState
from ludolog.contracts.refusal import Refusal
from ludolog.gateway.connection import BEATS_UNTIL_PING, Connection
from ludolog.gateway.frames import framed
from ludolog.runtime.batches import unbatcher
from ludolog.runtime.node import Node

_BEAT_SECONDS: Final = 2
_RETRY_SECONDS: Final = 0.3
_PATIENCE_SECONDS: Final = 2
_SECONDS_FOR_A_SOCKET: Final = 0.0001
_LONGEST_GATHERING: Final = 0.25
"""The more sockets there are, the longer their changes gather."""
_IDLE_BEATS: Final = 9
"""Until a socket that is in no room is pinged."""
_ALIVE_SECONDS: Final = 20
_ALIVE_TURNS: Final = 10
_ALIVE: Final = framed(server_message("alive"))

_read_news: Final = unbatcher(News)


class NewsHub:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._connections: dict[int, Connection] = {}
        self._states: dict[int, SocketState] = {}
        self._changed: dict[int, SocketState] = {}
        self._stirred = asyncio.Event()

    async def start(self) -> None:
        await self._node.bus.listen(people.news_subject(self._node.instance), self._hear)
        await self._node.bus.listen(people.ROLL_CALL, lambda _: self._stirred.set())
        self._node.tasks.spawn(self._keep_reporting())
        self._node.tasks.spawn(self._keep_alive())

    def room_of(self, connection: Connection) -> RoomId | None:
        return at.room if (at := self._states[connection.number].at) else None

    def move(self, connection: Connection, at: At | None) -> None:
        """None is for a socket that has closed."""
        number = connection.number
        self._changed[number] = state = SocketState(number, connection.player, at)
        if at is None:
            del self._connections[number], self._states[number]
        else:
            self._connections[number], self._states[number] = connection, state
            connection.beats_until_ping = BEATS_UNTIL_PING if at.room else _IDLE_BEATS
        self._stirred.set()

    def _hear(self, message: Msg) -> None:
        for news in _read_news(message.data):
            frame = framed(news.message)
            for number in news.sockets:
                if connection := self._connections.get(number):
                    connection.send_frame(frame)

    async def _keep_alive(self) -> None:
        """This satisfies pages and proxies, and unlike a ping it has no answer to wake up for."""
        while True:
            connections = list(self._connections.values())
            for turn in range(_ALIVE_TURNS):
                await asyncio.sleep(_ALIVE_SECONDS / _ALIVE_TURNS)
                for connection in connections[turn::_ALIVE_TURNS]:
                    connection.send_frame(_ALIVE)

    async def _keep_reporting(self) -> None:
        bus, number, outages = self._node.bus, 0, 0
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(_BEAT_SECONDS if self._states else None):
                    await self._stirred.wait()
            self._stirred.clear()
            if outages != bus.disconnections:
                number, outages = 0, bus.disconnections
            states, self._changed = self._changed if number else self._states, {}
            roll = Roll(
                gateway=self._node.instance, number=number, sockets=pack([*states.values()])
            )
            rest = min(len(self._states) * _SECONDS_FOR_A_SOCKET, _LONGEST_GATHERING)
            try:
                async with asyncio.timeout(_PATIENCE_SECONDS):
                    number = number + 1 if (await bus.ask(people.ROLL, roll)).in_step else 0
            except (Refusal, TimeoutError):
                number, rest = 0, _RETRY_SECONDS
            if not number and self._states:
                self._stirred.set()
            await asyncio.sleep(rest)
