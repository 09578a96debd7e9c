from typing import Annotated, ClassVar, Final

from msgspec import Meta, Struct

from ludolog.sdk import Command
from ludolog.sdk.seats import Count, Fixture, Player, SeatingCommand, ServerCommand
from ludolog.sdk.wire import matching
from ludolog.tetris.contracts.options import (
    MOST_SEATS,
    NO_HANDICAP,
    Aim,
    Handicap,
    Handling,
    Options,
    Strength,
)

MOST_KEYS: Final = 256
MOST_FRAMES: Final = 240


class Open(Command, tag="open"):
    opens: ClassVar[bool] = True
    options: Options = Options()


class Join(Command, tag="join"):
    invitation: Annotated[str, matching("[0-9a-f]{16}")] | None = None
    """Only in logs of version 1. The host checks an invitation, and keeps it out of the log."""
    ready: bool = False
    bot: bool = False
    handling: Handling = Handling()


class SetReady(Command, tag="ready"):
    ready: bool = True
    handling: Handling | None = None


class SetTeam(Command, tag="set_team", kw_only=True, omit_defaults=True):
    seat: Count | None = None
    team: Count
    occupant: Count | None = None
    """In place of `seat`, which comes to mean someone else when an earlier seat is left."""


class SetHandicap(Command, tag="set_handicap"):
    occupant: Count
    handicap: Handicap


class AddBot(Command, tag="add_bot"):
    strength: Strength = "medium"
    count: Annotated[int, Meta(ge=1, lt=MOST_SEATS)] = 1


class RemoveBot(Command, tag="remove_bot", omit_defaults=True):
    seat: Count | None = None
    occupant: Count | None = None


class LiveCommand(Command):
    real_time: ClassVar[bool] = True


class PlayKeys(LiveCommand, tag="keys"):
    routine: ClassVar[bool] = True
    seat: Count
    start: Count
    end: Count
    keys: Annotated[list[Count], Meta(max_length=MOST_KEYS)]
    checksums: Annotated[list[Count], Meta(max_length=MOST_KEYS + MOST_FRAMES)]
    seen: Count

    @property
    def inputs(self) -> int:
        return len(self.keys)


class TakeAim(LiveCommand, tag="aim"):
    at: Aim


class Pause(LiveCommand, tag="pause"):
    pass


class Interrupt(LiveCommand, tag="interrupt"):
    """A pause that the player did not ask for."""


class Resume(LiveCommand, tag="resume"):
    pass


class Entrant(Struct, frozen=True, forbid_unknown_fields=True):
    player: Player
    bot: bool = False
    handling: Handling = Handling()


class Arrange(ServerCommand, tag="arrange"):
    opens: ClassVar[bool] = True
    options: Options
    rated: bool
    entrants: Annotated[list[Entrant], Meta(min_length=1, max_length=MOST_SEATS)]


class Sitting(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A seat, as it passes from one match of a lasting room to the next."""

    player: Player | None = None
    strength: Strength | None = None
    bot: bool = False
    ready: bool = False
    handling: Handling = Handling()
    team: Count | None = None
    handicap: Handicap = NO_HANDICAP

    def __post_init__(self) -> None:
        if (self.player is None) == (self.strength is None):
            raise ValueError("A seat is either a player's or a bot's")


class Convene(ServerCommand, tag="convene", omit_defaults=True):
    opens: ClassVar[bool] = True

    options: Options
    seats: Annotated[list[Sitting], Meta(max_length=MOST_SEATS)]
    host: Player | None
    closed: bool
    fixture: Fixture | None = None


class Admit(ServerCommand, tag="admit"):
    seat: Sitting


class Halt(ServerCommand, tag="halt"):
    pass


class Recover(ServerCommand, tag="recover"):
    pass


class AdvanceBoard(ServerCommand, tag="advance"):
    seat: Count


class Forfeit(ServerCommand, tag="forfeit"):
    seat: Count


TetrisCommand = (
    (PlayKeys | TakeAim | Pause | Interrupt | Resume)
    | (Open | Join | SetReady | SetTeam | SetHandicap | AddBot | RemoveBot)
    | (Arrange | Convene | Admit | Halt | Recover | AdvanceBoard | Forfeit)
    | SeatingCommand
)
