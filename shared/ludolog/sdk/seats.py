"""A room before its match: who may sit down, who is its host, and who has stayed away too long.

The host is the first player who is seated. A match that a queue has *arranged* has none. One that a
lasting room has *convened* is told who its host is, who need not play, and stays open when empty.
A tournament convenes a *fixture*, which has no host, and keeps its seats for a grace time.
"""

from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass, field
from typing import Annotated, ClassVar, Final, Generic, Literal, Protocol, TypeVar

from msgspec import Struct

from ludolog.contracts.ids import GAME_PATTERN, PLAYER_PATTERN, GameId, PlayerId
from ludolog.contracts.packing import Count as Count
from ludolog.contracts.packing import matching
from ludolog.contracts.refusal import Refusal, malformed, removed
from ludolog.contracts.summary import Status
from ludolog.sdk.moves import Command, Event, GameAbandoned
from ludolog.sdk.rules import Context

MOST_SEATINGS: Final = 1000
ABSENT_MS: Final = 2 * 60_000
NO_SHOW_MS: Final = 10_000
UNREADY_MS: Final = 1500
"""Someone who has stopped watching stays ready for so long, which a reload may need."""
GRACE_AFTER_OUTAGE_SECONDS: Final = 60

Player = Annotated[PlayerId, matching(PLAYER_PATTERN)]


class Fixture(Struct, frozen=True, forbid_unknown_fields=True):
    tournament: Annotated[GameId, matching(GAME_PATTERN)]
    grace_seconds: Count
    delay_seconds: Count
    """By how much all but its players see it late."""


class Start(Command, tag="start"):
    pass


class Leave(Command, tag="leave"):
    pass


class RemovePlayer(Command, tag="remove_player"):
    player: Player


class ServerCommand(Command):
    server_only: ClassVar[bool] = True


class Unseat(ServerCommand, tag="unseat"):
    seat: Count


class StandDown(ServerCommand, tag="stand_down"):
    seat: Count


class Govern(ServerCommand, tag="govern"):
    host: Player | None
    closed: bool
    """Whether seats are given only by the room, and not for a `join`."""


class Dismiss(ServerCommand, tag="dismiss"):
    player: Player


class CallOff(ServerCommand, tag="call_off"):
    pass


SeatingCommand = Start | Leave | RemovePlayer | Unseat | StandDown | Govern | Dismiss | CallOff


class Governed(Event, tag="governed"):
    host: PlayerId | None
    closed: bool


class FixtureSet(Event, tag="fixture_set"):
    fixture: Fixture
    ready_by: int


class PlayerBarred(Event, tag="player_barred"):
    player: PlayerId


class SeatLeft(Event, tag="seat_left", omit_defaults=True):
    seat: int
    late: bool = False
    """Whether its player has missed a fixture's grace time."""


class MatchStarted(Event, tag="match_started"):
    pass


class Sitter(Protocol):
    player: PlayerId | None
    """None for the server's own bots."""
    bot: bool
    ready: bool


Seat = TypeVar("Seat", bound=Sitter)


@dataclass(slots=True, kw_only=True)
class Room(Generic[Seat]):
    capacity: int = 0
    public: bool = False
    status: Status = "waiting"
    arranged: bool = False
    rated: bool = False
    convened: bool = False
    host: PlayerId | None = None
    closed: bool = False
    fixture: Fixture | None = None
    ready_by: int | None = None
    """In a fixture, whoever is not ready by then loses their seat."""
    forfeits: dict[PlayerId, Literal["late", "gave_up"]] = field(default_factory=dict)
    """Those who have lost their seat in a fixture."""
    barred: set[PlayerId] = field(default_factory=set)
    seats: list[Seat] = field(default_factory=list)
    seatings: int = 0
    """Changes of seats before the start."""

    @property
    def is_solitary(self) -> bool:
        """Whether one player has only the server's bots for company."""
        return sum(seat.player is not None for seat in self.seats) == 1

    @property
    def is_ready(self) -> bool:
        return self._has_players and all(seat.ready for seat in self.seats)

    @property
    def _has_players(self) -> bool:
        """Bots play by themselves only to rehearse a tournament."""
        return self.fixture is not None or any(seat.player for seat in self.seats)

    @property
    def is_settled(self) -> bool:
        """Whether a change of seats may start the match. A lone host may be still adding bots."""
        return len(self.seats) == self.capacity or not self.is_solitary

    def is_forsaken(self, is_a_match: bool) -> bool:
        return not self.convened and (not self._has_players or (self.arranged and not is_a_match))

    def govern(self, event: Governed) -> None:
        self.convened, self.host, self.closed = True, event.host, event.closed

    def fix(self, event: FixtureSet) -> None:
        self.fixture, self.ready_by = event.fixture, event.ready_by

    def clear(self, event: SeatLeft) -> None:
        if (player := self.seats.pop(event.seat).player) and self.fixture:
            self.forfeits[player] = "late" if event.late else "gave_up"

    def obey(self, command: Govern | CallOff) -> Governed | GameAbandoned:
        if not (self.fixture and isinstance(command, CallOff)):
            self._check_convened()
        if isinstance(command, CallOff):
            return GameAbandoned()
        return Governed(command.host, command.closed)

    def _check_convened(self) -> None:
        if not self.convened or self.fixture:
            raise malformed("No lasting room has convened this match.")
        self.check_waiting()

    def seat_to_admit(self, player: PlayerId | None) -> int | None:
        """The seat that the player has already, or None if they may take a new one."""
        self._check_convened()
        if player in self.barred:
            raise removed()
        self.check_free_seats(1 if (seat := self.seat_of(player)) is None else 0)
        return seat

    def seat_to_dismiss(self, player: PlayerId) -> int:
        self._check_convened()
        return self.own_seat(player)

    def check_is_ready_player(self, seat: int) -> None:
        self.check_waiting()
        if seat >= len(self.seats) or not (self.seats[seat].player and self.seats[seat].ready):
            raise malformed("No player is ready in that seat.")

    def seat_of(self, player: PlayerId | None) -> int | None:
        return next((n for n, s in enumerate(self.seats) if player and s.player == player), None)

    def own_seat(self, actor: PlayerId | None) -> int:
        if (seat := self.seat_of(actor)) is None:
            raise Refusal("forbidden", "You have no seat in this game.", reason="seatless")
        return seat

    def check_waiting(self) -> None:
        if self.status != "waiting":
            raise Refusal("wrong_state", "The match has already started.", reason="match_started")

    def check_may_change(self) -> None:
        self.check_waiting()
        if self.seatings >= MOST_SEATINGS:
            cause = f"This room's seats changed {MOST_SEATINGS} times. Open another."
            raise Refusal("wrong_state", cause, reason="seats_changed_often")

    def check_may_ready(self, seat: int, ready: bool) -> None:
        """In a fixture, a player could otherwise use up all changes and win by walkover."""
        if self.fixture and ready and not self.seats[seat].ready:
            self.check_waiting()
        else:
            self.check_may_change()

    def check_free_seats(self, wanted: int) -> None:
        self.check_may_change()
        if (free := self.capacity - len(self.seats)) < wanted:
            cause = (
                f"Only {free} more can sit here." if free else "Every seat in this room is taken."
            )
            raise Refusal("room_full", cause, reason="too_few_free_seats", free=free)

    def check_host(self, actor: PlayerId | None) -> None:
        host = self.host or next((seat.player for seat in self.seats if seat.player), None)
        if self.arranged or self.fixture or actor is None or actor != host:
            raise Refusal("forbidden", "Only the host can do that.", reason="room_host_only")

    def check_may_join(self, player: PlayerId) -> None:
        if self.seat_of(player) is not None:
            raise Refusal(
                "wrong_state", "You already have a seat in this game.", reason="seat_held"
            )
        if self.arranged:
            cause = "This room is for the players that a queue brought together."
            raise Refusal("forbidden", cause, reason="room_arranged")
        if self.fixture:
            cause = "This match's seats are reserved for its players in the tournament."
            raise Refusal("forbidden", cause, reason="seats_closed")
        if self.closed:
            cause = "This match's room gives out its seats. Ask there."
            raise Refusal("forbidden", cause, reason="seats_closed")
        if player in self.barred:
            raise removed()
        self.check_free_seats(1)

    def check_may_start(self, actor: PlayerId | None, is_a_match: bool) -> None:
        if actor or not (self.arranged or self.convened):
            self.check_host(actor)
        self.check_waiting()
        if not (is_a_match and self._has_players):
            raise Refusal("wrong_state", "A match needs an opponent.", reason="no_opponent")
        if self.fixture and not self.is_ready:
            raise malformed("A fixture starts only when all are ready.")

    def check_is_bot(self, seat: int) -> None:
        if seat >= len(self.seats) or self.seats[seat].player:
            cause = "None of the server's bots has that seat."
            raise Refusal("wrong_state", cause, reason="not_a_bot")

    def vacate(self, seat: int) -> SeatLeft:
        self.check_waiting()
        if seat >= len(self.seats):
            raise malformed("There is no such seat.")
        return SeatLeft(seat)

    def evict(self, seat: int, now: int) -> SeatLeft:
        """For `Unseat`."""
        left = self.vacate(seat)
        if self.ready_by is None:
            return left
        if now < self.ready_by or self.seats[seat].ready:
            raise malformed("A fixture keeps a seat until its player has missed the grace time.")
        return SeatLeft(seat, late=True)

    def seat_to_clear(self, player: PlayerId, actor: PlayerId | None) -> int:
        """For `RemovePlayer`."""
        self.check_host(actor)
        self.check_waiting()
        if (seat := self.seat_of(player)) is None or player == actor:
            cause = "That is none of the other players here."
            raise Refusal("wrong_state", cause, reason="occupant_gone")
        return seat


def sender(context: Context) -> PlayerId:
    if context.actor is None:
        raise Refusal("forbidden", "Only a player can take a seat.", reason="malformed")
    return context.actor


def governing(
    host: PlayerId | None, closed: bool, fixture: Fixture | None, now: int
) -> Iterator[Governed | FixtureSet]:
    """The events of `convene` that follow the room's opening."""
    yield Governed(host, closed)
    if fixture:
        yield FixtureSet(fixture, now + fixture.grace_seconds * 1000)


def check_one_seat_each(players: Iterable[PlayerId | None]) -> None:
    if len(people := [player for player in players if player]) > len(set(people)):
        raise malformed("Each player has one seat.")


def check_bots_fit(bots: int, free: int) -> None:
    if bots > free:
        cause = f"bots: This game has seats for {free} at most."
        raise Refusal("invalid", cause, reason="bots_outnumber_seats", most=free)


class WaitingRoom:
    """A referee's part before the start."""

    def __init__(self) -> None:
        self._waiting_since: int | None = None
        self._cut_off_at = 0
        self._last_seen: dict[PlayerId, int] = {}
        self._waited_for_since: dict[PlayerId, int] = {}

    def note_outage(self, now: int) -> None:
        self._cut_off_at = now

    def due(
        self,
        room: Room[Seat],
        now: int,
        present: Set[PlayerId],
        fewest: int,
        stands_down: bool = True,
    ) -> Iterator[Command]:
        seated = {seat.player: n for n, seat in enumerate(room.seats) if seat.player}
        absent = {player: seat for player, seat in seated.items() if player not in present}
        if room.arranged:
            self._waiting_since = self._waiting_since or now
            if not absent:
                yield Start()
            elif now - self._waiting_since > NO_SHOW_MS:
                yield Unseat(max(absent.values()))
            return
        # A program may say that it is ready before it watches, so only those who leave stand down.
        last_seen = {player: at for player, at in self._last_seen.items() if player in absent}
        self._last_seen = last_seen | dict.fromkeys(seated.keys() & present, now)
        for player, seat in absent.items():
            has_left = now - self._last_seen.get(player, now) > UNREADY_MS
            if stands_down and has_left and room.seats[seat].ready:
                yield StandDown(seat)
        if room.fixture:
            yield from self._call_the_fixture(room, room.fixture, now, fewest)
            return
        # Someone who is alone is probably away sending the link, and keeps nobody waiting.
        keeps_waiting = len(seated) > 1 or (room.public and not room.convened)
        since = self._waited_for_since
        self._waited_for_since = {it: since.get(it, now) for it in absent if keeps_waiting}
        for player, began in self._waited_for_since.items():
            if now - began > ABSENT_MS:
                yield Unseat(seated[player])
                return

    def _call_the_fixture(
        self, room: Room[Seat], fixture: Fixture, now: int, fewest: int
    ) -> Iterator[Command]:
        """Those who are still seated when it is called off have won by walkover."""
        renewed = self._cut_off_at + min(fixture.grace_seconds, GRACE_AFTER_OUTAGE_SECONDS) * 1000
        late = [number for number, seat in enumerate(room.seats) if not seat.ready]
        if late and now >= max(room.ready_by or 0, renewed):
            yield Unseat(late[-1])
        elif len(room.seats) < fewest:
            yield CallOff()
        elif not late:
            yield Start()

    def rest_ms(self, room: Room[Seat]) -> int:
        return 0 if room.arranged else 500
