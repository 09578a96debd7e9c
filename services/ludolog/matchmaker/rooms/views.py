"""What is shown of rooms."""

import heapq
from typing import Any, Final

from ludolog.contracts import rooms
from ludolog.contracts.games import MatchReport
from ludolog.contracts.ids import PlayerId, RoomId
from ludolog.contracts.message import Empty
from ludolog.contracts.refusal import Refusal
from ludolog.matchmaker.rooms.registry import LiveRoom, Registry
from ludolog.runtime.clock import now_ms

LONGEST_LOBBY: Final = 24
_AS_STORED: Final = (*rooms.Terms.model_fields, "host", "locked", "matches", "scores")
_QUIET: Final = LiveRoom()


def _match(report: MatchReport) -> rooms.Match:
    summary = report.summary
    return rooms.Match(
        game_id=report.game,
        status=summary.status,
        capacity=summary.capacity,
        players=summary.players,
        ready=report.ready,
    )


def _problem(why: Refusal) -> rooms.Problem:
    return rooms.Problem(code=why.code, message=why.message, detail=why.detail)


class Views:
    def __init__(self, registry: Registry) -> None:
        self._registry = registry

    def _listed(self, room: RoomId, from_inside: bool = False) -> dict[str, Any]:
        stored, live = self._registry.get(room), self._registry.active.get(room, _QUIET)
        return {name: getattr(stored, name) for name in _AS_STORED} | {
            "room_id": room,
            "people": [it for it in live.people if from_inside or not self._registry.is_hidden(it)],
            "match": live.match and _match(live.match),
        }

    def room(self, room: RoomId, viewer: PlayerId | None = None) -> rooms.Room:
        """With no viewer, it is for those who are in it. Only they see who hides."""
        stored, live = self._registry.get(room), self._registry.active.get(room, _QUIET)
        return rooms.Room(
            **self._listed(room, from_inside=viewer is None or viewer in live.people),
            invitation=live.match.invitation if live.match else None,
            last=stored.last,
            line=stored.waiting,
            muted=sorted(stored.muted),
            barred=sorted(stored.barred),
            invited=[
                rooms.Invited(player_id=player, declined=invitation.declined)
                for player, invitation in stored.invited.items()
                if invitation.until > now_ms()
            ],
            starts_at=live.starts_at,
            problem=_problem(live.problem) if live.problem else None,
        )

    def _liveliness(self, room: RoomId) -> tuple[int, int]:
        live = self._registry.active.get(room, _QUIET)
        return max(len(live.sockets), len(live.seated)), self._registry.stored.all[room].active_at

    def _list(self, candidates: set[RoomId], most: int) -> list[rooms.ListedRoom]:
        """A room with no name is of interest only while somebody is in it."""
        stored, plugins = self._registry.stored.all, self._registry.plugins
        shown = (
            room
            for room in candidates
            if stored[room].game in plugins and (stored[room].name or self._liveliness(room)[0])
        )
        best = heapq.nlargest(most, shown, key=self._liveliness)
        return [rooms.ListedRoom(**self._listed(room)) for room in best]

    async def public(self, _: Empty) -> rooms.PublicRooms:
        active, public = self._registry.active, self._registry.public
        matches = {live.match.game: room for room, live in active.items() if live.match}
        return rooms.PublicRooms(
            rooms=self._list(public, LONGEST_LOBBY),
            room_of={game: room for game, room in matches.items() if room in public},
        )

    async def own(self, caller: rooms.Caller) -> rooms.Rooms:
        hosted = self._registry.hosted.get(caller.player, set())
        return rooms.Rooms(rooms=self._list(hosted, len(hosted)))

    async def preview(self, query: rooms.RoomQuery) -> rooms.Preview:
        stored = self._registry.get(query.room)
        return rooms.Preview(name=stored.name, named_by=stored.named_by, game=stored.game)
