"""Opening rooms and closing them."""

from contextlib import suppress
from typing import Final

from ludolog.contracts.ids import PlayerId, RoomId, random_id
from ludolog.contracts.refusal import Refusal, no_such_room
from ludolog.matchmaker.chat import Chats
from ludolog.matchmaker.games import Game
from ludolog.matchmaker.rooms.attendance import Attendance
from ludolog.matchmaker.rooms.conductor import Conductor
from ludolog.matchmaker.rooms.registry import Registry
from ludolog.matchmaker.rooms.state import StoredRoom
from ludolog.runtime.bus import Bus
from ludolog.runtime.clock import now_ms

MOST_HOSTED: Final = 20
MOST_ROOMS: Final = 10_000
NAMED_DAYS: Final = 180
UNNAMED_DAYS: Final = 7
_DAY_MS: Final = 24 * 3_600_000


class Lifetime:
    def __init__(
        self, bus: Bus, rooms: Registry, conductor: Conductor, attendance: Attendance, chats: Chats
    ) -> None:
        self._bus = bus
        self._rooms = rooms
        self._conductor = conductor
        self._attendance = attendance
        self._chats = chats

    async def open(self, first: StoredRoom) -> RoomId:
        """Hold the host's lock. At a limit, the stalest empty room with no name makes way."""
        hosted, everyones = self._rooms.hosted.get(first.host, set()), self._rooms.stored.all
        if len(hosted) >= MOST_HOSTED and not await self._make_way(hosted):
            cause = f"You host {MOST_HOSTED} rooms. Close one first."
            raise Refusal("too_frequent", cause, reason="too_many_rooms", most=MOST_HOSTED)
        if len(everyones) >= MOST_ROOMS and not await self._make_way(set(everyones)):
            raise Refusal(
                "at_capacity", "The server holds all the rooms that it can.", reason="rooms_full"
            )
        async with self._rooms.stored.editing(room := RoomId(random_id()), first):
            return room

    async def _make_way(self, rooms: set[RoomId]) -> bool:
        stored = self._rooms.stored.all
        spare = [room for room in rooms if not stored[room].name and self._is_unused(room)]
        if spare:
            await self._close_in_turn(min(spare, key=lambda room: stored[room].active_at))
        return bool(spare)

    def _is_unused(self, room: RoomId) -> bool:
        live = self._rooms.active.get(room)
        is_playing = live and live.match and live.match.summary.status == "playing"
        return not (live and (live.sockets or is_playing or len(live.seated) > 1))

    async def _close_in_turn(self, room: RoomId) -> None:
        async with self._rooms.locks[room]:
            if room in self._rooms.stored.all:
                await self.close(room)

    async def close(self, room: RoomId) -> None:
        """Hold the room's lock. A match that has started is played to its end."""
        if game := self._rooms.stored.all[room].game_of(room):
            with suppress(Refusal):
                await Game(self._bus, game).order("call_off")
        if room in self._rooms.active:
            self._attendance.expel(room, None, no_such_room())
        await self._rooms.stored.remove(room)
        self._rooms.active.pop(room, None)
        await self._chats.stored.remove(room)

    async def expire(self) -> None:
        for room, stored in list(self._rooms.stored.all.items()):
            days = NAMED_DAYS if stored.name else UNNAMED_DAYS
            if now_ms() - stored.active_at > days * _DAY_MS and self._is_unused(room):
                await self._close_in_turn(room)

    def known(self) -> set[PlayerId]:
        return {player for stored in self._rooms.stored.all.values() for player in stored.players()}

    async def erase(self, player: PlayerId) -> None:
        """A room that loses its host passes to whoever has been in it longest, or else closes."""
        for room in [
            it for it, stored in self._rooms.stored.all.items() if player in stored.players()
        ]:
            async with self._rooms.locks[room]:
                if (stored := self._rooms.stored.all.get(room)) is None:
                    continue
                heirs = (it.player for it in self._rooms.sockets_in(room) if it.player != player)
                if (host := next(heirs, None) if stored.host == player else stored.host) is None:
                    await self.close(room)
                    continue
                async with self._rooms.stored.editing(room) as edited:
                    edited.forget(player)
                    edited.host = host
                if room in self._rooms.active:
                    self._conductor.stir(room)
