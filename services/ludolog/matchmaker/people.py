"""What each page is told of other people.

Every page gets its player's inbox at once. Who is online goes only to pages that show it, and at
a pace that slows as they grow in number, so a change of presence seldom costs a message.
"""

import asyncio
import time
from collections import Counter
from collections.abc import Set
from itertools import islice
from typing import Any, Final

from ludolog.contracts.ids import PlayerId
from ludolog.contracts.live import server_message
from ludolog.contracts.people import At, People
from ludolog.contracts.rooms import Caller
from ludolog.matchmaker.presence import Presence, Socket
from ludolog.matchmaker.relations import Relations
from ludolog.matchmaker.rooms.registry import Registry
from ludolog.runtime.clock import now_ms

Json = dict[str, Any]

MOST_LISTED: Final = 50
_FRIENDS_SECONDS: Final = 0.5
_LISTS_A_SECOND: Final = 25


class PeopleNews:
    def __init__(self, presence: Presence, relations: Relations, rooms: Registry) -> None:
        self._presence = presence
        self._relations = relations
        self._rooms = rooms
        self._queueing: dict[PlayerId, str] = {}
        self._followers: dict[PlayerId, list[Socket]] = {}
        self._stale_friends: set[PlayerId] = set()
        self._stale_online = False
        presence.on_move.append(self._hear_move)
        relations.on_change = self._hear_of_relations
        rooms.on_invitation = self._send_inbox

    async def answer(self, caller: Caller) -> People:
        player = caller.player
        online = self._online(self._relations.shunned(player))
        return People.model_validate(self._inbox(player) | self._friends(player) | online)

    def can_reach(self, player: PlayerId, other: PlayerId) -> bool:
        return self._is_seen(other) and other not in self._relations.shunned(player)

    def _is_seen(self, player: PlayerId) -> bool:
        is_there = player in self._presence.sockets or player in self._queueing
        return is_there and not self._relations.of(player).hidden

    # What is shown.

    def _person(self, player: PlayerId) -> Json:
        doing = room = None
        if self._is_seen(player):
            doing = "online"
            for socket in self._presence.sockets.get(player, ()):
                if (at := socket.at) and at.playing:
                    doing = "playing"
                if at and at.room in self._rooms.public:
                    room = at.room
            doing = "queueing" if player in self._queueing else doing
        return {"player_id": player, "doing": doing, "room_id": room}

    def _inbox(self, player: PlayerId) -> Json:
        own, now = self._relations.of(player), now_ms()
        return {
            "hidden": own.hidden,
            "blocked": sorted(own.blocked),
            "requests": sorted(self._relations.requests(player))[:MOST_LISTED],
            "challenges": [
                {"room_id": room, "player_id": it.by, "game": game, "until": it.until}
                for room, game, it in self._rooms.invitations_of(player)
                if it.until > now and not it.declined and it.by not in own.blocked
            ],
        }

    def _friends(self, player: PlayerId) -> Json:
        friends = self._relations.friends(player)
        asked = sorted(self._relations.of(player).asked - friends)
        return {"friends": list(map(self._person, sorted(friends))), "asked": asked}

    def _online(self, shunned: Set[PlayerId]) -> Json:
        """Those who queue come first, and then the latest to arrive."""
        sockets, queueing = self._presence.sockets, self._queueing
        others = (player for player in reversed(sockets) if player not in queueing)
        seen = (it for part in (queueing, others) for it in part if self._is_seen(it))
        listed = islice((player for player in seen if player not in shunned), MOST_LISTED)
        return {
            "total": len(sockets) + sum(player not in sockets for player in queueing),
            "queues": dict(Counter(queueing.values())),
            "players": list(map(self._person, listed)),
        }

    # What changes.

    def _hear_move(self, socket: Socket, before: At | None) -> None:
        player = socket.player
        if before is None:
            self._presence.send([socket], server_message("inbox", **self._inbox(player)))
        follows = bool(socket.at and socket.at.people)
        if follows and not (before and before.people):
            self._followers.setdefault(player, []).append(socket)
            self._presence.send([socket], server_message("friends", **self._friends(player)))
            online = self._online(self._relations.shunned(player))
            self._presence.send([socket], server_message("online", **online))
        elif before and before.people and not follows:
            self._followers[player].remove(socket)
            if not self._followers[player]:
                del self._followers[player]
        self._note_change_of(player)

    def hear_of_queues(self, queueing: dict[PlayerId, str]) -> None:
        before, self._queueing = self._queueing, queueing
        for player, _ in before.items() ^ queueing.items():
            self._note_change_of(player)

    def _hear_of_relations(self, player: PlayerId) -> None:
        self._send_inbox(player)
        self._stale_friends.add(player)
        self._note_change_of(player)

    def _note_change_of(self, player: PlayerId) -> None:
        self._stale_online = True
        self._stale_friends |= self._followers.keys() & self._relations.of(player).asked

    def _send_inbox(self, player: PlayerId) -> None:
        if sockets := self._presence.sockets.get(player):
            self._presence.send(sockets, server_message("inbox", **self._inbox(player)))

    async def run(self) -> None:
        listed_at = 0.0
        while True:
            await asyncio.sleep(_FRIENDS_SECONDS)
            for player in self._stale_friends & self._followers.keys():
                message = server_message("friends", **self._friends(player))
                self._presence.send(self._followers[player], message)
            self._stale_friends.clear()
            rested = time.monotonic() - listed_at > len(self._followers) / _LISTS_A_SECOND
            if self._stale_online and self._followers and rested:
                self._stale_online, listed_at = False, time.monotonic()
                self._send_online()

    def _send_online(self) -> None:
        online, alike = self._online(frozenset()), []
        listed = {each["player_id"] for each in online["players"]}
        for player, sockets in self._followers.items():
            if listed.isdisjoint(shunned := self._relations.shunned(player)):
                alike += sockets
            else:
                self._presence.send(sockets, server_message("online", **self._online(shunned)))
        self._presence.send(alike, server_message("online", **online))
