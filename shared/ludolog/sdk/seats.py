"""A room before its match: who may sit down, who is its host, and who has stayed away too long.

The host is the first player who is seated. A room that the matchmaker has arranged has none.
"""

from collections.abc import Iterator, Set
from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar, Final, Generic, Protocol, TypeVar

from msgspec import Meta

from ludolog.contracts.ids import PLAYER_PATTERN, PlayerId
from ludolog.contracts.packing import matching
from ludolog.contracts.refusal import Refusal, malformed, removed
from ludolog.contracts.summary import Status
from ludolog.sdk.moves import Command, Event
from ludolog.sdk.rules import Context

MOST_SEATINGS: Final = 1000
ABSENT_MS: Final = 2 * 60_000
NO_SHOW_MS: Final = 10_000

Count = Annotated[int, Meta(ge=0, lt=2**32)]
Player = Annotated[PlayerId, matching(PLAYER_PATTERN)]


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


class PlayerBarred(Event, tag="player_barred"):
    player: PlayerId


class SeatLeft(Event, tag="seat_left"):
    seat: int


class MatchStarted(Event, tag="match_started"):
    pass


class Sitter(Protocol):
    player: PlayerId | None
    """None for the server's own bots."""
    bot: bool


Seat = TypeVar("Seat", bound=Sitter)


@dataclass(slots=True, kw_only=True)
class Room(Generic[Seat]):
    capacity: int = 0
    public: bool = False
    status: Status = "waiting"
    arranged: bool = False
    rated: bool = False
    barred: set[PlayerId] = field(default_factory=set)
    seats: list[Seat] = field(default_factory=list)
    seatings: int = 0
    """Changes of seats before the start."""

    @property
    def is_solitary(self) -> bool:
        """Whether one player has only the server's bots for company."""
        return sum(seat.player is not None for seat in self.seats) == 1

    def rematch_terms(self, player: PlayerId) -> tuple[dict[str, Any], dict[str, Any]]:
        """What every game's `Seating.rematch` gives. The game adds its bots and its own options."""
        options = {"capacity": self.capacity, "public": self.public and not self.arranged}
        ready = self.is_solitary or len(self.seats) == 2
        return options, {"ready": ready, "bot": self.seats[self.own_seat(player)].bot}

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

    def check_free_seats(self, wanted: int) -> None:
        self.check_may_change()
        if (free := self.capacity - len(self.seats)) < wanted:
            cause = (
                f"Only {free} more can sit here." if free else "Every seat in this room is taken."
            )
            raise Refusal("room_full", cause, reason="too_few_free_seats", free=free)

    def check_host(self, actor: PlayerId | None) -> None:
        if self.arranged or actor != next(seat.player for seat in self.seats if seat.player):
            raise Refusal("forbidden", "Only the host can do that.", reason="room_host_only")

    def check_may_join(self, player: PlayerId) -> None:
        if self.seat_of(player) is not None:
            raise Refusal(
                "wrong_state", "You already have a seat in this game.", reason="seat_held"
            )
        if self.arranged:
            cause = "This room is for the players that a queue brought together."
            raise Refusal("forbidden", cause, reason="room_arranged")
        if player in self.barred:
            raise removed()
        self.check_free_seats(1)

    def check_may_start(self, actor: PlayerId | None, is_a_match: bool) -> None:
        if actor or not self.arranged:
            self.check_host(actor)
        self.check_waiting()
        if not is_a_match:
            raise Refusal("wrong_state", "A match needs an opponent.", reason="no_opponent")

    def check_is_bot(self, seat: int) -> None:
        if seat >= len(self.seats) or self.seats[seat].player:
            cause = "None of the server's bots has that seat."
            raise Refusal("wrong_state", cause, reason="not_a_bot")

    def vacate(self, seat: int) -> SeatLeft:
        self.check_waiting()
        if seat >= len(self.seats):
            raise malformed("There is no such seat.")
        return SeatLeft(seat)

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


def check_bots_fit(bots: int, free: int) -> None:
    if bots > free:
        cause = f"bots: This game has seats for {free} at most."
        raise Refusal("invalid", cause, reason="bots_outnumber_seats", most=free)


class WaitingRoom:
    """A referee's part before the start."""

    def __init__(self) -> None:
        self._waiting_since: int | None = None
        self._last_seen: dict[PlayerId, int] = {}

    def due(self, room: Room[Seat], now: int, present: Set[PlayerId]) -> Iterator[Command]:
        seated = {seat.player: n for n, seat in enumerate(room.seats) if seat.player}
        if room.arranged:
            self._waiting_since = self._waiting_since or now
            if not (absent := [seat for player, seat in seated.items() if player not in present]):
                yield Start()
            elif now - self._waiting_since > NO_SHOW_MS:
                yield Unseat(absent[-1])
            return
        self._last_seen = {
            player: now if player in present else self._last_seen.get(player, now)
            for player in seated
        }
        # Someone alone in a private room is probably away sending the link, and blocks nobody.
        if room.public or len(seated) > 1:
            for player, last_seen in self._last_seen.items():
                if now - last_seen > ABSENT_MS:
                    yield Unseat(seated[player])
                    return

    def rest_ms(self, room: Room[Seat]) -> int:
        return 0 if room.arranged else 1000
