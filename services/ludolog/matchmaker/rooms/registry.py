"""All rooms: what is stored of each, what is going on in it, and who may come in."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Final

from ludolog.contracts import moderation
from ludolog.contracts.games import MatchReport
from ludolog.contracts.ids import GameId, PlayerId, RoomId
from ludolog.contracts.refusal import Refusal, no_such_room
from ludolog.contracts.rooms import Caller
from ludolog.matchmaker.presence import Socket
from ludolog.matchmaker.relations import Relations
from ludolog.matchmaker.rooms.state import Invitation, StoredRoom
from ludolog.runtime.bus import Bus
from ludolog.runtime.locks import Locks
from ludolog.sdk.plugin import Plugins
from ludolog.store.documents import Documents

_BUCKET: Final = "ludolog_rooms"


@dataclass(eq=False)
class LiveRoom:
    """What a successor finds out again."""

    sockets: dict[Socket, None] = field(default_factory=dict)
    """In the order in which they came."""
    leaving: dict[PlayerId, float] = field(default_factory=dict)
    """Until when each of those whose last page has closed still counts as here."""
    in_doubt_until: float = 0
    """After a restart everyone counts as here, until pages have had time to come back."""
    match: MatchReport | None = None
    problem: Refusal | None = None
    is_in_a_series: bool = False
    """Whether the current match follows straight on from one that was played."""
    starts_at: int | None = None
    rematchers: set[PlayerId] = field(default_factory=set)
    """Those of whom the last game's watchers were told that they want another."""
    due_at: float = 0
    """When it is next to be settled."""
    shown: bytes = b""

    @property
    def people(self) -> list[PlayerId]:
        return list(dict.fromkeys(socket.player for socket in self.sockets))

    @property
    def seated(self) -> list[PlayerId]:
        players = self.match.summary.players if self.match else []
        return [each.player_id for each in players if each.player_id]

    @property
    def is_in_doubt(self) -> bool:
        return time.monotonic() < self.in_doubt_until

    def is_here(self, player: PlayerId) -> bool:
        is_there = any(socket.player == player for socket in self.sockets)
        return is_there or player in self.leaving or self.is_in_doubt


class Registry:
    def __init__(self, bus: Bus, plugins: Plugins, relations: Relations) -> None:
        self.stored = Documents[RoomId, StoredRoom](bus, _BUCKET, StoredRoom, self._index)
        self.plugins = {kind: plugin for kind, plugin in plugins.items() if plugin.seating}
        self.active: dict[RoomId, LiveRoom] = {}
        self.public: set[RoomId] = set()
        self.room_of: dict[GameId, RoomId] = {}
        self.hosted: defaultdict[PlayerId, set[RoomId]] = defaultdict(set)
        self.locks = Locks()
        self.on_invitation: Callable[[PlayerId], None] = lambda player: None
        self._bus = bus
        self._relations = relations
        self._inviting: defaultdict[PlayerId, set[RoomId]] = defaultdict(set)

    def _index(self, room: RoomId, before: StoredRoom | None, after: StoredRoom | None) -> None:
        if before:
            self.public.discard(room)
            _unlist(self.hosted, [before.host], room)
            _unlist(self._inviting, before.invited, room)
            for game in filter(None, [*before.games, before.game_of(room)]):
                self.room_of.pop(game, None)
        if after:
            if after.public and after.game in self.plugins:
                self.public.add(room)
            self.hosted[after.host].add(room)
            for player in after.invited:
                self._inviting[player].add(room)
            self.room_of |= dict.fromkeys(filter(None, [*after.games, after.game_of(room)]), room)
        old, new = (each.invited if each else {} for each in (before, after))
        for player in old.keys() | new.keys():
            if old.get(player) != new.get(player):
                self.on_invitation(player)

    def get(self, room: RoomId) -> StoredRoom:
        """The rooms of a game that has been uninstalled are kept, but not shown."""
        if (stored := self.stored.all.get(room)) is None or stored.game not in self.plugins:
            raise no_such_room()
        return stored

    def live(self, room: RoomId) -> LiveRoom:
        self.get(room)
        return self.active.setdefault(room, LiveRoom())

    def sockets_in(self, room: RoomId) -> Iterable[Socket]:
        return self.active[room].sockets if room in self.active else ()

    def invitations_of(self, player: PlayerId) -> Iterator[tuple[RoomId, str, Invitation]]:
        for room in self._inviting.get(player, ()):
            yield room, (stored := self.stored.all[room]).game, stored.invited[player]

    def is_hidden(self, player: PlayerId) -> bool:
        return self._relations.of(player).hidden

    async def is_moderator(self, player: PlayerId) -> bool:
        return (await self._bus.ask(moderation.RIGHTS, Caller(player=player))).moderator

    async def check_may_enter(self, room: RoomId, player: PlayerId) -> None:
        if (refusal := self.why_not_enter(room, player)) and not await self.is_moderator(player):
            raise refusal

    def why_not_enter(self, room: RoomId, player: PlayerId) -> Refusal | None:
        stored = self.get(room)
        if player == stored.host:
            return None
        if player in stored.barred or player in self._relations.of(stored.host).blocked:
            return barred()
        if stored.locked and player not in stored.members:
            return Refusal("forbidden", "The host has locked this room.", reason="room_locked")
        return None


def barred() -> Refusal:
    return Refusal("forbidden", "The host has barred you from this room.", reason="barred")


def _unlist(index: dict[Any, set[RoomId]], keys: Iterable[Any], room: RoomId) -> None:
    for key in keys:
        index[key].discard(room)
        if not index[key]:
            del index[key]
