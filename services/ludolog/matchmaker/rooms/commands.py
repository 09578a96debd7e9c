"""What people ask of a room, and who may ask it."""

from typing import Any, Final

from msgspec.structs import asdict

from ludolog.contracts import moderation, rooms
from ludolog.contracts.chat import one_line
from ludolog.contracts.ids import PlayerId, RoomId
from ludolog.contracts.moderation import check_not_muted
from ludolog.contracts.packing import convert, read_json
from ludolog.contracts.refusal import Refusal, malformed
from ludolog.matchmaker.games import Game, Json, read_preferences
from ludolog.matchmaker.people import PeopleNews
from ludolog.matchmaker.relations import oneself
from ludolog.matchmaker.rooms.attendance import Attendance
from ludolog.matchmaker.rooms.conductor import Conductor
from ludolog.matchmaker.rooms.lifetime import Lifetime
from ludolog.matchmaker.rooms.registry import LiveRoom, Registry, barred
from ludolog.matchmaker.rooms.state import Invitation, Sitting, StoredRoom, check_fits, try_out
from ludolog.runtime.bus import Bus
from ludolog.runtime.clock import now_ms
from ludolog.runtime.storage import hashed_key
from ludolog.sdk.plugin import GamePlugin

INVITATION_MS: Final = 2 * 60_000
_REMEMBERED_REQUESTS: Final = 20
_ONCE_ONLY: Final = ("bots", "public")
"""Options that are not kept: bots pass from match to match, and the room says what is public."""


def read_wishes(plugin: GamePlugin, fields: Json) -> Sitting:
    """How a player wants to be seated."""
    rest = dict(fields)
    ready = {"ready": convert(rest.pop("ready"), bool)} if "ready" in rest else {}
    return read_preferences(plugin, rest) | ready


def _mark(player: PlayerId, request_id: str | None) -> str:
    return hashed_key(f"{player}/{request_id}")[:16] if request_id else ""


def _kept(options: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if name not in _ONCE_ONLY}


class Commands:
    def __init__(
        self,
        bus: Bus,
        registry: Registry,
        conductor: Conductor,
        attendance: Attendance,
        lifetime: Lifetime,
        people: PeopleNews,
    ) -> None:
        self._bus = bus
        self._rooms = registry
        self._conductor = conductor
        self._attendance = attendance
        self._lifetime = lifetime
        self._people = people

    async def open(self, opening: rooms.Opening) -> rooms.Room:
        host, terms, mark = opening.player, opening.terms, _mark(opening.player, opening.terms.id)
        if (plugin := self._rooms.plugins.get(terms.game)) is None:
            raise malformed(f"game: The games with rooms are {', '.join(self._rooms.plugins)}.")
        capacity, lineup = try_out(plugin, terms.options)
        chosen = terms.model_dump(exclude={"id"})
        chosen["options"] = _kept(terms.options)
        first = StoredRoom(**chosen, capacity=capacity, host=host, active_at=now_ms())
        first.bots, first.requests = lineup.seats, [mark]
        await self._name(first, terms.name, host)
        async with self._rooms.locks[f"host/{host}"]:
            for room in self._rooms.hosted.get(host, ()):
                if mark and self._rooms.stored.all[room].requests[:1] == [mark]:
                    return self._conductor.views.room(room)
            if opening.rival:
                self._invite(first, host, opening.rival)
            room = await self._lifetime.open(first)
            self._conductor.stir(room)
            return self._conductor.views.room(room)

    async def look(self, look: rooms.Look) -> rooms.Room:
        await self._rooms.check_may_enter(look.room, look.player)
        return self._conductor.views.room(look.room, look.player)

    async def obey(self, order: rooms.Order) -> rooms.Room:
        room, player, body = order.room, order.player, read_json(rooms.RoomCommand, order.body)
        async with self._rooms.locks[room]:
            await self._rooms.check_may_enter(room, player)
            if not (mark := _mark(player, body.id)) or mark not in self._rooms.get(room).requests:
                await self._conductor.settle(room)
                if body.type == "close":
                    await self._check_rules_room(room, player, body.type)
                    last_sight = self._conductor.views.room(room)
                    await self._lifetime.close(room)
                    return last_sight
                await self._obey_once(room, player, body, mark)
            await self._conductor.settle(room)
            return self._conductor.views.room(room, player)

    async def _obey_once(
        self, room: RoomId, player: PlayerId, body: rooms.RoomCommand, mark: str
    ) -> None:
        fields, live = body.model_extra or {}, self._rooms.live(room)
        command = (
            None if body.type == "join" else rooms.COMMANDS.parse(fields | {"type": body.type})
        )
        if isinstance(command, rooms.HostCommand) or (
            isinstance(command, rooms.Invite) and self._rooms.get(room).locked
        ):
            await self._check_rules_room(room, player, body.type)
        async with self._rooms.stored.editing(room) as stored:
            if mark:
                stored.requests[1:] = [*stored.requests[1:], mark][-_REMEMBERED_REQUESTS:]
            match command:
                case None:
                    stored.enter_line(player, read_wishes(self._rooms.plugins[stored.game], fields))
                case rooms.Leave():
                    _unseat(stored, live, player)
                case rooms.Decline():
                    if invitation := stored.invited.get(player):
                        invitation.declined = True
                case rooms.Invite():
                    self._invite(stored, player, command.player)
                case rooms.Start():
                    await self._start(live)
                case rooms.ResetScores():
                    stored.scores, stored.matches = {}, 0
                case rooms.Configure():
                    await self._configure(stored, live, player, command)
                case rooms.AboutPlayer():
                    _treat(stored, live, command)
        if isinstance(command, rooms.Remove):
            cause = "The host has removed you from this room."
            self._attendance.expel(
                room, command.player, Refusal("forbidden", cause, reason="shown_out")
            )
        elif isinstance(command, rooms.Bar) and command.barred:
            self._attendance.expel(room, command.player, barred())

    async def _check_rules_room(self, room: RoomId, player: PlayerId, command: str) -> None:
        """A moderator may do all that the host may, on the record."""
        if player == (host := self._rooms.get(room).host):
            return
        if not await self._rooms.is_moderator(player):
            raise Refusal("forbidden", "Only the host can do that.", reason="room_host_only")
        act = moderation.Act(type="room", time=now_ms(), by=player, player_id=host, detail=command)
        await self._bus.ask(moderation.RECORD, act)

    async def _name(self, stored: StoredRoom, typed: str, player: PlayerId) -> None:
        if (name := one_line(typed)) != stored.name or not stored.named_by:
            if name:
                check_not_muted(await self._bus.ask(moderation.RIGHTS, rooms.Caller(player=player)))
            stored.name, stored.named_by = name, player if name else None

    def _invite(self, stored: StoredRoom, player: PlayerId, other: PlayerId) -> None:
        if player == other:
            raise oneself()
        if other in stored.barred or not self._people.can_reach(player, other):
            raise Refusal("wrong_state", "That player cannot be reached.", reason="not_online")
        check_fits(stored.invited)
        stored.invited[other] = Invitation(player, now_ms() + INVITATION_MS)
        if stored.locked:
            check_fits(stored.members)
            stored.members.add(other)

    async def _start(self, live: LiveRoom) -> None:
        if live.match is None:
            raise Refusal("wrong_state", "A match needs an opponent.", reason="no_opponent")
        await Game(self._bus, live.match.game).order("start")

    async def _configure(
        self, stored: StoredRoom, live: LiveRoom, player: PlayerId, command: rooms.Configure
    ) -> None:
        before = stored.options, stored.public
        changes = {name: value for name, value in asdict(command).items() if value is not None}
        if (options := changes.pop("options", None)) is not None:
            stored.capacity, lineup = try_out(self._rooms.plugins[stored.game], options)
            if lineup.seats:
                raise malformed("options.bots: Add and remove bots in the room's match.")
            stored.options = _kept(options)
        if (name := changes.pop("name", None)) is not None:
            await self._name(stored, name, player)
        if command.locked is not None and command.locked != stored.locked:
            insiders = {*live.people, *live.leaving, *live.seated, *stored.waiting, stored.host}
            stored.members = insiders if command.locked else set()
        for term, value in changes.items():
            setattr(stored, term, value)
        stored.outdated |= before != (stored.options, stored.public)


def _unseat(stored: StoredRoom, live: LiveRoom, player: PlayerId) -> None:
    stored.leave_line([player])
    if player in live.seated:
        stored.leavers.add(player)


def _treat(stored: StoredRoom, live: LiveRoom, command: rooms.AboutPlayer) -> None:
    player = command.player
    if isinstance(command, rooms.Seat | rooms.PassHost) and player not in live.people:
        raise Refusal("wrong_state", "That player is not in the room.", reason="occupant_gone")
    if isinstance(command, rooms.Mute | rooms.Bar | rooms.Remove) and player == stored.host:
        raise Refusal("wrong_state", "That cannot be done to the host.", reason="is_the_host")
    match command:
        case rooms.Seat():
            stored.enter_line(player, {}, first=True)
        case rooms.PassHost():
            stored.host = player
            stored.muted.discard(player)
        case rooms.Mute():
            _list(stored.muted, player, command.muted)
        case rooms.Bar(barred=False):
            _list(stored.barred, player, False)
        case rooms.Unseat():
            _unseat(stored, live, player)
        case _:
            _list(stored.barred, player, player in stored.barred or isinstance(command, rooms.Bar))
            _unseat(stored, live, player)
            stored.members.discard(player)
            stored.invited.pop(player, None)


def _list(players: set[PlayerId], player: PlayerId, is_listed: bool) -> None:
    players.discard(player)
    if is_listed:
        check_fits(players)
        players.add(player)
