"""Pages that come into a room and go out again."""

import time
from typing import Final

from ludolog.contracts.ids import PlayerId, RoomId
from ludolog.contracts.live import server_message
from ludolog.contracts.people import At
from ludolog.contracts.refusal import Refusal
from ludolog.matchmaker.chat import Chats
from ludolog.matchmaker.presence import Presence, Socket
from ludolog.matchmaker.rooms.conductor import Conductor
from ludolog.matchmaker.rooms.registry import Registry
from ludolog.runtime.outages import through_outages
from ludolog.runtime.tasks import Tasks

MOST_PEOPLE: Final = 300
GRACE_SECONDS: Final = 5
"""A reload or a move to another gateway is not a departure."""


class Attendance:
    def __init__(
        self, tasks: Tasks, presence: Presence, rooms: Registry, conductor: Conductor, chats: Chats
    ) -> None:
        self._tasks = tasks
        self._presence = presence
        self._rooms = rooms
        self._conductor = conductor
        self._chats = chats
        presence.on_move.append(self._hear_move)

    def _hear_move(self, socket: Socket, before: At | None) -> None:
        old, new = (at.room if at else None for at in (before, socket.at))
        if old != new:
            if old:
                self._leave(old, socket)
            if new:
                self._tasks.spawn(self._enter(new, socket))

    def _leave(self, room: RoomId, socket: Socket) -> None:
        if (live := self._rooms.active.get(room)) and socket in live.sockets:
            del live.sockets[socket]
            if socket.player not in live.people:
                live.leaving[socket.player] = time.monotonic() + GRACE_SECONDS
                self._conductor.stir(room)

    async def _enter(self, room: RoomId, socket: Socket) -> None:
        try:
            await through_outages(lambda: self._rooms.check_may_enter(room, socket.player))
            live = self._rooms.live(room)
            if len(people := live.people) >= MOST_PEOPLE and socket.player not in people:
                cause = f"A room holds {MOST_PEOPLE} people at most."
                raise Refusal("room_full", cause, reason="room_crowded")
        except Refusal as refusal:
            self._turn_away(room, [socket], refusal)
            return
        if socket.at and socket.at.room == room:
            live.sockets[socket], live.shown = None, b""
            live.leaving.pop(socket.player, None)
            self._chats.send_history(room, [socket])
            self._conductor.stir(room)

    def expel(self, room: RoomId, player: PlayerId | None, why: Refusal) -> None:
        """None is everyone."""
        live = self._rooms.live(room)
        sockets = [socket for socket in live.sockets if player in (None, socket.player)]
        for socket in sockets:
            del live.sockets[socket]
        self._turn_away(room, sockets, why)

    def _turn_away(self, room: RoomId, sockets: list[Socket], why: Refusal) -> None:
        cause = {"code": why.code, "message": why.message, "detail": why.detail}
        self._presence.send(sockets, server_message("turned_away", room_id=room, **cause))
