"""Every line of chat passes here, to be allowed, remembered for a report, and sent on.

A room's lines are stored. Those of a game without a room stay in memory for an hour.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Final, Literal

import msgspec
from cachetools import TTLCache

from ludolog.contracts import moderation
from ludolog.contracts.chat import ChatRule, Excerpt, Line, LineQuery, Speech
from ludolog.contracts.ids import GameId, PlayerId, RoomId, random_id
from ludolog.contracts.live import NOTICE_SUBJECT, notice, server_message
from ludolog.contracts.message import Empty
from ludolog.contracts.refusal import Refusal
from ludolog.contracts.rooms import Caller
from ludolog.matchmaker.games import Game
from ludolog.matchmaker.presence import Presence, Socket
from ludolog.matchmaker.rooms.registry import Registry
from ludolog.runtime.bus import Bus
from ludolog.runtime.clock import now_ms
from ludolog.runtime.locks import Locks
from ludolog.store.documents import Documents

KEPT_LINES: Final = 50
KEPT_DAYS: Final = 7
LINES_AROUND: Final = 4
_MOST_GAMES: Final = 2000
_GAME_SECONDS: Final = 3600
_BUCKET: Final = "ludolog_chats"


class StoredChat(msgspec.Struct):
    format: Literal[1] = 1
    lines: list[Line] = []


class Chats:
    def __init__(self, bus: Bus, presence: Presence, rooms: Registry) -> None:
        self.stored = Documents[RoomId, StoredChat](bus, _BUCKET, StoredChat, self._index)
        self._bus = bus
        self._presence = presence
        self._rooms = rooms
        self._of_games = TTLCache[GameId, list[Line]](_MOST_GAMES, _GAME_SECONDS)
        self._room_of_line: dict[str, RoomId] = {}
        self._turns = Locks()

    def _index(self, room: RoomId, before: StoredChat | None, after: StoredChat | None) -> None:
        for line in before.lines if before else ():
            self._room_of_line.pop(line.line_id, None)
        self._room_of_line |= {line.line_id: room for line in (after.lines if after else ())}

    def lines_of(self, room: RoomId) -> list[Line]:
        return chat.lines if (chat := self.stored.all.get(room)) else []

    def send_history(self, room: RoomId, sockets: Iterable[Socket]) -> None:
        history = server_message("lines", room_id=room, lines=self.lines_of(room))
        self._presence.send(sockets, history)

    async def say(self, speech: Speech) -> Empty:
        room = speech.room or (self._rooms.room_of.get(speech.game) if speech.game else None)
        async with self._turns[speech.player]:
            await self._check_may_speak(speech, room)
            said = Line(
                line_id=random_id(), player_id=speech.player, text=speech.text, time=now_ms()
            )
            heard_in = {speech.game}
            if room:
                heard_in |= await self._say_in_room(room, said)
            elif game := speech.game:
                self._of_games[game] = [*self._of_games.get(game, ()), said][-KEPT_LINES:]
            for game in filter(None, heard_in):
                await self._bus.publish(NOTICE_SUBJECT, notice(game, "chat", **dict(said)))
        return Empty()

    async def _say_in_room(self, room: RoomId, said: Line) -> set[GameId | None]:
        """Return the games whose watchers hear it too. They need not have entered the room."""
        async with self.stored.editing(room, StoredChat()) as chat:
            chat.lines = [*chat.lines, said][-KEPT_LINES:]
        message = server_message("chat", room_id=room, **dict(said))
        self._presence.send(self._rooms.live(room).sockets, message)
        stored = self._rooms.get(room)
        return set() if stored.locked or stored.barred else {stored.game_of(room), stored.last}

    async def _check_may_speak(self, speech: Speech, room: RoomId | None) -> None:
        player = speech.player
        rights = await self._bus.ask(moderation.RIGHTS, Caller(player=player))
        if rights.moderator:
            return
        moderation.check_not_muted(rights)
        rules: set[ChatRule] = {rights.chat}
        if room:
            await self._rooms.check_may_enter(room, player)
            if player in (stored := self._rooms.get(room)).muted:
                raise Refusal("forbidden", "The host has muted you.", reason="muted_by_host")
            rules |= set() if player == stored.host else {stored.chat}
        if "registered" in rules and rights.guest:
            cause = "Only accounts with a password can chat here."
            raise Refusal("forbidden", cause, reason="chat_needs_password")
        if "players" in rules and not await self._is_playing(speech, room):
            cause = "Only those with a seat can chat here."
            raise Refusal("forbidden", cause, reason="chat_needs_seat")

    async def _is_playing(self, speech: Speech, room: RoomId | None) -> bool:
        if room and speech.player in self._rooms.live(room).seated:
            return True
        seat = speech.game and await Game(self._bus, speech.game).seat(speech.player)
        return bool(seat and seat.seated)

    async def excerpt(self, query: LineQuery) -> Excerpt:
        room = self._room_of_line.get(query.line_id)
        chats: Iterable[Sequence[Line]] = [self.lines_of(room)] if room else self._of_games.values()
        for lines in chats:
            for at in (n for n, line in enumerate(lines) if line.line_id == query.line_id):
                return Excerpt(lines=list(lines[max(0, at - LINES_AROUND) : at + LINES_AROUND + 1]))
        cause = "The server no longer has that line. Report the player instead."
        raise Refusal("not_found", cause, reason="no_such_line")

    async def carry_over(self, game: GameId, room: RoomId) -> None:
        if lines := self._of_games.pop(game, None):
            async with self.stored.editing(room, StoredChat()) as chat:
                chat.lines = lines

    def known(self) -> set[PlayerId]:
        chats = (*self._of_games.values(), *(chat.lines for chat in self.stored.all.values()))
        return {line.player_id for lines in chats for line in lines}

    async def erase(self, player: PlayerId) -> None:
        for lines in self._of_games.values():
            lines[:] = [line for line in lines if line.player_id != player]
        await self._drop(lambda line: line.player_id == player)

    async def expire(self) -> None:
        for room in self.stored.all.keys() - self._rooms.stored.all.keys():
            await self.stored.remove(room)
        oldest = now_ms() - KEPT_DAYS * 24 * 3_600_000
        await self._drop(lambda line: line.time < oldest)

    async def _drop(self, goes: Callable[[Line], bool]) -> None:
        for room in [room for room, chat in self.stored.all.items() if any(map(goes, chat.lines))]:
            async with self.stored.editing(room, StoredChat()) as chat:
                chat.lines = [line for line in chat.lines if not goes(line)]
            self.send_history(room, self._rooms.sockets_in(room))
