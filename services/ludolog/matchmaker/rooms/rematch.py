"""A rematch is a seat in the next match of a game's room. A game that has no room is given one."""

from ludolog.contracts import rooms
from ludolog.contracts.games import MatchReport
from ludolog.contracts.ids import GameId, PlayerId, RoomId, kind_of
from ludolog.contracts.live import NOTICE_SUBJECT, notice
from ludolog.contracts.matchmaking import Seating
from ludolog.contracts.packing import read_json
from ludolog.contracts.refusal import Refusal, no_such_game
from ludolog.matchmaker.chat import Chats
from ludolog.matchmaker.games import Game
from ludolog.matchmaker.rooms.commands import read_wishes
from ludolog.matchmaker.rooms.conductor import Conductor
from ludolog.matchmaker.rooms.lifetime import Lifetime
from ludolog.matchmaker.rooms.registry import Registry
from ludolog.matchmaker.rooms.state import Sitting, StoredRoom
from ludolog.runtime.bus import Bus
from ludolog.runtime.clock import now_ms


class Rematches:
    def __init__(
        self, bus: Bus, registry: Registry, conductor: Conductor, lifetime: Lifetime, chats: Chats
    ) -> None:
        self._bus = bus
        self._rooms = registry
        self._conductor = conductor
        self._lifetime = lifetime
        self._chats = chats

    async def room_of(self, query: rooms.GameQuery) -> rooms.Whereabouts:
        """A private room's id lets anyone in, so a game's spectators are not told it."""
        if (room := self._rooms.room_of.get(query.game)) is None:
            return rooms.Whereabouts(room_id=None)
        stored, live = self._rooms.get(room), self._rooms.live(room)
        is_told = stored.public or query.player in (stored.host, *stored.sittings, *live.seated)
        is_let_in = is_told and not self._rooms.why_not_enter(room, query.player)
        return rooms.Whereabouts(room_id=room if is_let_in else None)

    async def rematch(self, wish: rooms.Rematch) -> rooms.Rematched:
        if (plugin := self._rooms.plugins.get(kind_of(wish.game))) is None:
            raise Refusal("wrong_state", "Only a room has a rematch.", reason="malformed")
        wishes = read_wishes(
            plugin, read_json(Seating, wish.seating).model_dump(exclude_unset=True)
        )
        played = await self._played(Game(self._bus, wish.game), wish.player)
        people = sum(each.player_id is not None for each in played.summary.players)
        wishes.setdefault("ready", people == 1 or len(played.seats) == 2)
        async with self._rooms.locks[wish.game]:
            room = self._rooms.room_of.get(wish.game) or await self._adopt(played, wish.player)
        async with self._rooms.locks[room]:
            await self._rooms.check_may_enter(room, wish.player)
            game = await self._sit_down(room, wish.game, wish.player, wishes)
        news = notice(wish.game, "rematch", game_id=game, player_id=wish.player)
        await self._bus.publish(NOTICE_SUBJECT, news)
        return rooms.Rematched(**dict(await Game(self._bus, game).look(wish.player)), room_id=room)

    async def _played(self, game: Game, player: PlayerId) -> MatchReport:
        await game.look(player)  # A stranger is refused here.
        if (report := await game.report()) is None:
            raise no_such_game()
        if all(each.player_id != player for each in report.summary.players):
            cause = "A rematch is for those who played the game."
            raise Refusal("forbidden", cause, reason="rematch_not_yours")
        if report.summary.status != "finished":
            cause = "Only a game that has finished has a rematch."
            raise Refusal("wrong_state", cause, reason="rematch_too_early")
        return report

    async def _adopt(self, played: MatchReport, host: PlayerId) -> RoomId:
        first = StoredRoom(
            game=kind_of(played.game),
            options=played.options,
            capacity=played.summary.capacity,
            public=played.summary.public and not played.arranged,
            host=host,
            active_at=now_ms(),
            requests=[""],
        )
        first.conclude(played, is_here=lambda player: False)
        async with self._rooms.locks[f"host/{host}"]:
            room = await self._lifetime.open(first)
        await self._chats.carry_over(played.game, room)
        return room

    async def _sit_down(
        self, room: RoomId, played: GameId, player: PlayerId, wishes: Sitting
    ) -> GameId:
        if obstacle := await self._conductor.settle(room):
            raise obstacle
        games, live = self._rooms.get(room).games, self._rooms.live(room)
        if played in games[:-1]:
            return await self._if_seated(games[games.index(played) + 1], player)
        if live.match and live.match.summary.status != "waiting":
            return await self._if_seated(live.match.game, player)
        async with self._rooms.stored.editing(room) as stored:
            stored.enter_line(player, wishes)
        if obstacle := await self._conductor.settle(room):
            raise obstacle
        if not live.match or player not in live.seated:
            cause = "Every seat in the next match is taken. You are in the room's line."
            raise Refusal("room_full", cause, reason="in_line")
        live.rematchers.add(player)
        return live.match.game

    async def _if_seated(self, game: GameId, player: PlayerId) -> GameId:
        if (seat := await Game(self._bus, game).seat(player)) and seat.seated:
            return game
        cause = "The rematch has started without you."
        raise Refusal("wrong_state", cause, reason="rematch_started")
