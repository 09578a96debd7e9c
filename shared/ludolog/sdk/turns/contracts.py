"""The commands and events that surround a game's own. docs/sdk.md lists them."""

from typing import Annotated, ClassVar, Final, Literal

from msgspec import Meta, Struct

from ludolog.contracts.ids import PlayerId
from ludolog.sdk import seats
from ludolog.sdk.moves import Command, Event
from ludolog.sdk.seats import Count, Fixture, Player, ServerCommand

MOST_SEATS: Final = 100

Ending = Literal["played", "resigned", "timed_out"]


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    capacity: Count | None = None
    public: bool = False
    bots: Count = 0
    ready: bool = False
    bot: bool = False


class Open(Command, tag="open"):
    opens: ClassVar[bool] = True
    options: Options = Options()


class Entrant(Struct, frozen=True, forbid_unknown_fields=True):
    player: Player
    bot: bool = False


class Arrange(ServerCommand, tag="arrange"):
    opens: ClassVar[bool] = True
    options: Options
    rated: bool
    entrants: Annotated[list[Entrant], Meta(min_length=1, max_length=MOST_SEATS)]


class Sitting(Struct, frozen=True, forbid_unknown_fields=True):
    player: Player | None = None
    bot: bool = False
    ready: bool = False


class Convene(ServerCommand, tag="convene", omit_defaults=True):
    opens: ClassVar[bool] = True

    options: Options
    seats: Annotated[list[Sitting], Meta(max_length=MOST_SEATS)]
    host: Player | None
    closed: bool
    fixture: Fixture | None = None


class Admit(ServerCommand, tag="admit"):
    seat: Sitting


class Join(Command, tag="join"):
    ready: bool = False
    bot: bool = False


class SetReady(Command, tag="ready"):
    ready: bool = True


class AddBot(Command, tag="add_bot"):
    pass


class RemoveBot(Command, tag="remove_bot"):
    seat: Count


class CallTime(ServerCommand, tag="call_time"):
    pass


class RestartTurn(ServerCommand, tag="restart_turn"):
    """After an outage."""


class RoomOpened(Event, tag="room_opened"):
    capacity: int
    public: bool
    arranged: bool
    rated: bool


class SeatTaken(Event, tag="seat_taken"):
    player: PlayerId | None
    bot: bool
    ready: bool


class SeatChanged(Event, tag="seat_changed"):
    seat: int
    ready: bool


class TurnBegan(Event, tag="turn_began"):
    seat: int
    deadline: int | None


class TurnEnded(Event, tag="turn_ended"):
    seat: int


class MatchFinished(Event, tag="match_finished"):
    places: list[int]
    ending: Ending


RoomCommand = (
    (Open | Arrange | Join | SetReady | AddBot | RemoveBot | CallTime | RestartTurn)
    | (Convene | Admit | seats.SeatingCommand)
)  # fmt: skip
RoomEvent = (
    (RoomOpened | SeatTaken | SeatChanged | TurnBegan | TurnEnded | MatchFinished)
    | (seats.PlayerBarred | seats.SeatLeft | seats.MatchStarted | seats.Governed | seats.FixtureSet)
)  # fmt: skip
