"""One game's news as this gateway hears it, and the sockets that it goes to."""

from collections import defaultdict, deque
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Final

import msgspec

from ludolog.contracts.ids import GameId, kind_of
from ludolog.contracts.live import Delay, Enclosed, News, ToGateway, game_of, partition_subject
from ludolog.gateway.connection import Connection
from ludolog.gateway.frames import framed

# Looking a member up in its enum costs as much as a call.
_EVENTS: Final = News.EVENTS
_UPHEAVAL: Final = News.UPHEAVAL


@dataclass(slots=True)
class Wait:
    """A socket's wait for a snapshot."""

    asked_at: float
    told_at: float
    """When the client last had a sign that this gateway is on the case."""


@dataclass(slots=True)
class Move:
    """A socket's wait for the game's next owner. Its client is not told, and plays on."""

    since: float
    claim: int
    returned: list[bytes] = field(default_factory=list)
    """Inputs that reached the old owner too late."""
    held: list[bytes] = field(default_factory=list)
    """Those that came after them."""


class Feed:
    """A socket is waiting, in step (it has had a snapshot and all news since), moving, or done."""

    def __init__(self, name: GameId, partition: int, now: float) -> None:
        self.name = name
        self.game = game = game_of(name)
        self.delay: Delay | None = None
        """If it is the feed of the game's delayed picture."""
        self.connections: dict[int, Connection] = {}
        self.waiting: dict[Connection, Wait] = {}
        self.in_step: dict[Connection, Sequence[int]] = {}
        """With the parts that each follows."""
        self.moving: dict[Connection, Move] = {}
        self.admitted: set[Connection] = set()
        """Those that the game's worker has shown a snapshot. Only they hear chat, or are heard."""
        self.silenced: set[Connection] = set()
        self.unsaid: dict[Connection, deque[str]] = {}
        """What a socket said before it was admitted."""
        self.heard_at = now
        self.route = self._any_owner = partition_subject(kind_of(game), partition)
        """Once its worker is known, a game shares one batch with that worker's other games."""
        self._followers: defaultdict[int, set[Connection]] = defaultdict(set)
        self._claim = self._seq = 0
        self._worker = ""

    def wait_for_snapshot(self, connection: Connection, asked_at: float, now: float) -> None:
        self._drop(connection)
        self.connections[connection.number] = connection
        self.waiting[connection] = Wait(asked_at, now)

    def remove(self, connection: Connection) -> None:
        self._drop(connection)
        del self.connections[connection.number]
        self.admitted.discard(connection)
        self.silenced.discard(connection)
        self.unsaid.pop(connection, None)

    def _drop(self, connection: Connection) -> None:
        self.waiting.pop(connection, None)
        self.moving.pop(connection, None)
        for part in self.in_step.pop(connection, ()):
            self._followers[part].discard(connection)

    def _follow(self, connection: Connection, parts: Sequence[int]) -> None:
        self._drop(connection)
        self.in_step[connection] = parts
        for part in parts:
            self._followers[part].add(connection)

    def lose_step(self, now: float) -> None:
        self.forget_worker()
        for connection in list(self.in_step):
            self.make_stale(connection, now)

    def make_stale(self, connection: Connection, now: float) -> None:
        self.wait_for_snapshot(connection, 0, now)
        connection.say_stale()

    def forget_worker(self) -> None:
        self.route = self._any_owner

    def hear_of_move(self, item: ToGateway, worker: str, now: float) -> None:
        if worker != self._worker:
            return
        self.forget_worker()
        for connection in list(self.in_step):
            self._drop(connection)
            self.moving[connection] = Move(now, self._claim)
        sender = self.connections.get(item.socket)
        if item.news is News.RETURNED and sender in self.moving:
            self.moving[sender].returned.append(item.payload)

    def hear(self, item: ToGateway, worker: str, now: float, due: set[Connection]) -> None:
        """Sockets that should be flushed without delay are added to `due`."""
        news, seq = item.news, item.seq
        follows = seq == self._seq + (news <= _UPHEAVAL)
        if not (follows and item.claim == self._claim and worker == self._worker):
            if item.claim < self._claim:
                return  # From a worker that has not yet noticed that it was replaced.
            self.lose_step(now)
            self._claim, self._worker = item.claim, worker
        self._seq, self.heard_at, self.route = seq, now, worker
        if news is _EVENTS or news is News.GLANCE:
            frame = framed(item.payload)
            for connection in self._audience(item.parts) if item.parts else self.in_step:
                connection.gathered += frame
                if connection.number != item.socket:
                    due.add(connection)
        elif news is News.CONFIRMED:
            frame = framed(item.payload)
            for connection in self.in_step:
                connection.gathered += frame
        elif news is _UPHEAVAL:
            self._hear_upheaval(item.payload, now)
        elif addressee := self.connections.get(item.socket):
            self._show(addressee, item)

    def _hear_upheaval(self, payload: bytes, now: float) -> None:
        enclosed = msgspec.msgpack.decode(payload, type=Enclosed) if payload else Enclosed()
        for connection in list(self.in_step):
            if (found := enclosed.tails.get(connection.number)) is None:
                self.wait_for_snapshot(connection, now, now)
                continue
            connection.send(enclosed.heads[found[0]] + found[1])
            if enclosed.last:
                self._drop(connection)

    def _audience(self, parts: Sequence[int]) -> Collection[Connection]:
        if len(parts) == 1:
            return self._followers[parts[0]]
        return {connection for part in parts for connection in self._followers[part]}

    def _show(self, connection: Connection, item: ToGateway) -> None:
        if item.news is not News.FOCUS:
            self.admitted.add(connection)
        if item.news is News.LAST_SNAPSHOT:
            self._drop(connection)
        elif item.news is News.SNAPSHOT or connection in self.in_step:
            self._follow(connection, item.parts)
        elif connection in self.waiting or connection in self.moving:
            return  # A change of focus, which the coming snapshot will include.
        connection.send(item.payload)
