"""Brings a room's match into line with the room, and the room with its match.

Nothing is atomic across the two, so no step is remembered: each looks at both, and does the next
thing that is lacking. A match's id follows from the room, so a successor finds the same game. The
game's worker says when something has happened, and a slow round of looks makes up for a lost word.
"""

import asyncio
import math
import time
from typing import Final

from nats.aio.msg import Msg

from ludolog.contracts.games import MatchReport
from ludolog.contracts.ids import GameId, PlayerId, RoomId
from ludolog.contracts.live import NOTICE_SUBJECT, notice, server_message
from ludolog.contracts.refusal import Refusal, unavailable
from ludolog.matchmaker.games import Game
from ludolog.matchmaker.presence import Presence
from ludolog.matchmaker.rooms.registry import LiveRoom, Registry
from ludolog.matchmaker.rooms.state import Sitting, StoredRoom, convening
from ludolog.matchmaker.rooms.views import Views
from ludolog.runtime.batches import unbatcher
from ludolog.runtime.bus import BUS_ERRORS, Bus
from ludolog.runtime.clock import now_ms
from ludolog.runtime.tasks import Tasks

BREAK_MS: Final = 10_000
"""From when some are ready until a room that goes on by itself starts without the rest."""
DOUBT_SECONDS: Final = 15
_LOOK_SECONDS: Final = 20
_RETRY_SECONDS: Final = 1
_TICK_SECONDS: Final = 0.05
_SECONDS_FOR_A_SOCKET: Final = 0.003
"""A crowded room rests between its rounds, as each may send the whole room to everyone."""
_ACTIVITY_MS: Final = 3_600_000
_MOST_STEPS: Final = 12
_read_games: Final = unbatcher(GameId)


class Conductor:
    def __init__(self, bus: Bus, tasks: Tasks, registry: Registry, presence: Presence) -> None:
        self.views = Views(registry)
        self._bus = bus
        self._tasks = tasks
        self._registry = registry
        self._presence = presence
        self._settling: set[RoomId] = set()
        self._stirred = asyncio.Event()

    def stir(self, room: RoomId, seconds: float = 0) -> None:
        live = self._registry.live(room)
        live.due_at = min(live.due_at, time.monotonic() + seconds)
        self._stirred.set()

    def hear_of_matches(self, message: Msg) -> None:
        for game in _read_games(message.data):
            if room := self._registry.room_of.get(game):
                self.stir(room)

    async def run(self) -> None:
        registry = self._registry
        for room, stored in registry.stored.all.items():
            if stored.convened and stored.game in registry.plugins:
                registry.live(room).in_doubt_until = time.monotonic() + DOUBT_SECONDS
        while True:
            self._stirred.clear()
            now, soonest = time.monotonic(), time.monotonic() + _LOOK_SECONDS
            for room, live in registry.active.items():
                if room in self._settling:
                    continue
                if live.due_at <= now:
                    self._settling.add(room)
                    self._tasks.spawn(self._settle_in_turn(room, live))
                else:
                    soonest = min(soonest, live.due_at)
            await asyncio.sleep(_TICK_SECONDS)
            timer = asyncio.get_running_loop().call_later(soonest - now, self._stirred.set)
            await self._stirred.wait()
            timer.cancel()

    async def _settle_in_turn(self, room: RoomId, live: LiveRoom) -> None:
        async with self._registry.locks[room]:
            if room in self._registry.stored.all:
                await self.settle(room)
            stored = self._registry.stored.all.get(room)
            if stored is None or not _is_in_use(stored, live):
                self._registry.active.pop(room, None)
        await asyncio.sleep(len(live.sockets) * _SECONDS_FOR_A_SOCKET)
        self._settling.discard(room)
        self._stirred.set()

    async def settle(self, room: RoomId) -> Refusal | None:
        """Hold the room's lock. Returns what stood in the way; it is tried again by itself."""
        live, obstacle = self._registry.live(room), None
        live.due_at = math.inf
        self.stir(room, _RETRY_SECONDS)  # In case this is cancelled.
        planned = live.due_at
        try:
            await self._take_steps(room, live)
            live.problem = None
        except Refusal as refusal:
            obstacle = refusal
            live.problem = None if refusal.code == "unavailable" else refusal
        except BUS_ERRORS:
            obstacle = unavailable()
        if live.due_at == planned and (live.problem or not obstacle):
            live.due_at = _next_look(self._registry.get(room), live)
        await self._withdraw_rematchers(room, live)
        self.show(room)
        return obstacle

    def show(self, room: RoomId) -> None:
        live = self._registry.live(room)
        if (
            live.sockets
            and (shown := server_message("room", room=self.views.room(room))) != live.shown
        ):
            live.shown = shown
            self._presence.send(live.sockets, shown)

    async def _take_steps(self, room: RoomId, live: LiveRoom) -> None:
        await self._see_off_leavers(room, live)
        match: MatchReport | None = None
        for _ in range(_MOST_STEPS):
            stored = self._registry.get(room)
            if (game_id := stored.game_of(room)) is None:
                live.match = match = None
                if not (live.sockets or stored.line):
                    return
                async with self._registry.stored.editing(room) as edited:
                    edited.convened, edited.outdated = True, False
                continue
            game = Game(self._bus, game_id)
            live.match = match = match or await game.report()
            if match is None:
                await self._convene(room, live, game)
            elif match.summary.ended:
                async with self._registry.stored.editing(room) as edited:
                    edited.conclude(match, live.is_here)
                live.is_in_a_series, live.starts_at = match.summary.status == "finished", None
                live.rematchers.clear()
            elif match.summary.status != "waiting":
                live.starts_at = None
                return
            else:
                try:
                    if (match := await self._prepare(room, live, game, match)) is None:
                        return
                except Refusal as refusal:
                    # The players' own commands go straight to the game, and may have come first.
                    if await game.report() == match:
                        raise refusal from None
                    match = None
        self.stir(room)

    async def _see_off_leavers(self, room: RoomId, live: LiveRoom) -> None:
        now, stored = time.monotonic(), self._registry.get(room)
        gone = {player for player, until in live.leaving.items() if until <= now}
        is_stale = bool(live.sockets or stored.line) and now_ms() - stored.active_at > _ACTIVITY_MS
        has_expired = any(each.until <= now_ms() for each in stored.invited.values())
        arrived = stored.invited.keys() & set(live.people)
        if gone or is_stale or has_expired or arrived:
            async with self._registry.stored.editing(room) as edited:
                edited.leave_line(gone)
                edited.active_at = now_ms() if is_stale else stored.active_at
                edited.invited = {
                    player: each
                    for player, each in edited.invited.items()
                    if each.until > now_ms() and each.by not in gone and player not in arrived
                }
        live.leaving = {player: until for player, until in live.leaving.items() if until > now}
        if (last := stored.last) is not None:
            await self._withdraw(last, live, gone)

    async def _withdraw_rematchers(self, room: RoomId, live: LiveRoom) -> None:
        if last := self._registry.get(room).last:
            await self._withdraw(last, live, live.rematchers - set(live.seated))

    async def _withdraw(self, last: GameId, live: LiveRoom, players: set[PlayerId]) -> None:
        for player in players & live.rematchers:
            live.rematchers.discard(player)
            await self._bus.publish(NOTICE_SUBJECT, notice(last, "no_rematch", player_id=player))

    async def _convene(self, room: RoomId, live: LiveRoom, game: Game) -> None:
        stored = self._registry.get(room)
        if not (live.sockets or stored.line):
            async with self._registry.stored.editing(room) as edited:
                edited.convened = False
            return
        seats: list[Sitting] = [each | {"ready": False} for each in stored.first_seats]
        host = _host_of_match(
            stored, live, [each["player"] for each in seats if each.get("player")]
        )
        options = stored.options | {"public": stored.public}
        await game.open(convening(options, seats, host, stored.is_restricted))

    async def _prepare(
        self, room: RoomId, live: LiveRoom, game: Game, match: MatchReport
    ) -> MatchReport | None:
        """One step for a match that waits. Returns it as it is then, or None if none was needed."""
        stored, seated = self._registry.get(room), live.seated
        is_wanted = live.sockets or live.leaving or live.is_in_doubt or stored.line or seated
        if stored.outdated or not is_wanted:
            return await game.order("call_off")
        terms = _host_of_match(stored, live, seated), stored.is_restricted
        if (match.host, match.closed) != terms:
            return await game.order("govern", host=terms[0], closed=terms[1])
        for player in (stored.leavers | stored.barred).intersection(seated):
            return await game.order("dismiss", player=player)
        has_room = len(match.summary.players) < match.summary.capacity
        if stored.leavers or (stored.line and has_room) or set(seated) & set(stored.waiting):
            return await self._seat_from_line(room, game, match)
        return await self._go_on(stored, live, game, match)

    async def _seat_from_line(self, room: RoomId, game: Game, match: MatchReport) -> MatchReport:
        served, is_worn_out = [], False
        for sitting in self._registry.get(room).line:
            seats = {each.get("player"): each for each in match.seats}
            held = seats.get(player := sitting["player"])
            is_full = len(match.seats) >= match.summary.capacity
            if match.summary.status != "waiting" or (is_full and not held):
                continue
            try:
                if not held or sitting.get("ready") or _differs(held, sitting):
                    match = await game.order("admit", seat=sitting)
            except Refusal as refusal:
                if is_worn_out := _reason(refusal) == "seats_changed_often":
                    break
                if _reason(refusal) not in ("removed", "too_many_bots"):
                    raise
            served.append(player)
        async with self._registry.stored.editing(room) as edited:
            edited.leave_line(served)
            edited.leavers, edited.outdated = set(), is_worn_out
        return match

    async def _go_on(
        self, stored: StoredRoom, live: LiveRoom, game: Game, match: MatchReport
    ) -> MatchReport | None:
        """If the room goes on by itself, those who are not ready do not hold up those who are."""
        unready = [player for player in live.seated if player not in match.ready]
        could_play = len(match.seats) - len(unready) + len(stored.line) > 1
        if not (
            stored.auto_start and live.is_in_a_series and match.ready and unready and could_play
        ):
            live.starts_at = None
            return None
        live.starts_at = live.starts_at or now_ms() + BREAK_MS
        if now_ms() < live.starts_at:
            return None
        live.starts_at = None
        for player in unready:
            if match.summary.status == "waiting":
                match = await game.order("dismiss", player=player)
        return match


def _is_in_use(stored: StoredRoom, live: LiveRoom) -> bool:
    return bool(stored.convened or stored.line or stored.invited or live.sockets or live.leaving)


def _host_of_match(stored: StoredRoom, live: LiveRoom, seated: list[PlayerId]) -> PlayerId | None:
    """While the room's host is away, the first player stands in, so that the others can play."""
    is_away = seated and stored.host not in seated and not live.is_here(stored.host)
    return None if is_away else stored.host


def _next_look(stored: StoredRoom, live: LiveRoom) -> float:
    """With nobody there, only the worker's word brings one, so a saved game is left in peace."""
    now = time.monotonic()
    times = [
        *live.leaving.values(),
        now + _LOOK_SECONDS if live.sockets or live.problem else math.inf,
    ]
    moments = [live.starts_at, *(each.until for each in stored.invited.values())]
    times += [now + (moment - now_ms()) / 1000 for moment in moments if moment]
    return min([*times, live.in_doubt_until] if live.is_in_doubt else times)


def _reason(refusal: Refusal) -> str | None:
    return (refusal.detail or {}).get("reason")


def _differs(held: Sitting, wanted: Sitting) -> bool:
    return any(held.get(key) != value for key, value in wanted.items() if key != "ready")
