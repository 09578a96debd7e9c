"""Which pages are open, and where each is. None of it is stored: the gateways tell it again.

Each gateway numbers its rolls. After a gap, or a time without the bus in which news may have been
lost, it is asked for all its sockets, and they are greeted as if they were new.
"""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Final

from ludolog.contracts.ids import PlayerId
from ludolog.contracts.people import At, News, Roll, RollTaken, SocketState, news_subject
from ludolog.runtime.batches import Batcher, unbatcher
from ludolog.runtime.bus import Bus

SILENCE_SECONDS: Final = 7
_GATHER_SECONDS: Final = 0.02
_read_sockets: Final = unbatcher(SocketState)


@dataclass(slots=True, eq=False)
class Socket:
    gateway: str
    number: int
    player: PlayerId
    at: At | None = None
    """None once it has closed."""


@dataclass(slots=True)
class _Gateway:
    sockets: dict[int, Socket] = field(default_factory=dict)
    next_roll: tuple[int, int] = (0, 0)
    """Its number, and how often this process had lost the bus."""
    heard_at: float = 0


class Presence:
    def __init__(self, bus: Bus) -> None:
        self.sockets: dict[PlayerId, list[Socket]] = {}
        self.on_move: list[Callable[[Socket, At | None], None]] = []
        """Each is told of a socket that has changed, and where it was before."""
        self.outbox = Batcher[News](bus, _GATHER_SECONDS)
        self._bus = bus
        self._gateways: defaultdict[str, _Gateway] = defaultdict(_Gateway)

    async def take_roll(self, roll: Roll) -> RollTaken:
        gateway, outages = self._gateways[roll.gateway], self._bus.disconnections
        gateway.heard_at = time.monotonic()
        if not roll.number:
            self._close_all(gateway)
        elif (roll.number, outages) != gateway.next_roll:
            return RollTaken(in_step=False)
        gateway.next_roll = roll.number + 1, outages
        for state in _read_sockets(roll.sockets):
            socket = gateway.sockets.get(state.number)
            self._move(
                gateway, socket or Socket(roll.gateway, state.number, state.player), state.at
            )
        return RollTaken(in_step=True)

    def _move(self, gateway: _Gateway, socket: Socket, at: At | None) -> None:
        if (before := socket.at) == at:
            return
        socket.at = at
        if before is None:
            gateway.sockets[socket.number] = socket
            self.sockets.setdefault(socket.player, []).append(socket)
        elif at is None:
            del gateway.sockets[socket.number]
            self.sockets[socket.player].remove(socket)
            if not self.sockets[socket.player]:
                del self.sockets[socket.player]
        for listener in self.on_move:
            listener(socket, before)

    def _close_all(self, gateway: _Gateway) -> None:
        for socket in list(gateway.sockets.values()):
            self._move(gateway, socket, None)

    def send(self, sockets: Iterable[Socket], message: bytes) -> None:
        numbers: defaultdict[str, list[int]] = defaultdict(list)
        for socket in sockets:
            numbers[socket.gateway].append(socket.number)
        for gateway, its_own in numbers.items():
            self.outbox.add(news_subject(gateway), News(its_own, message))

    async def forget_silent_gateways(self) -> None:
        while True:
            await asyncio.sleep(1)
            for name, gateway in list(self._gateways.items()):
                if time.monotonic() - gateway.heard_at > SILENCE_SECONDS:
                    self._close_all(self._gateways.pop(name))
