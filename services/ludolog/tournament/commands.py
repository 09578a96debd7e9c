"""What players, organisers and the server ask of a tournament."""

from typing import Annotated, Any, ClassVar

from msgspec import Meta

from ludolog.contracts.ids import GAME_PATTERN, GameId
from ludolog.contracts.packing import matching
from ludolog.sdk.moves import Command
from ludolog.sdk.outcome import Outcome
from ludolog.sdk.seats import Count, Player, ServerCommand
from ludolog.tournament.terms import MOST_ENTRANTS, Terms

Game = Annotated[GameId, matching(GAME_PATTERN)]
MatchId = Annotated[str, matching(r"[0-9]-[a-z0-9]{1,5}-[0-9]{1,6}-[0-9]{1,4}")]


class Open(Command, tag="open"):
    opens: ClassVar[bool] = True
    tournament: Game
    """The log's own id, from which those of its games follow."""
    terms: Terms


class Enter(Command, tag="enter"):
    bot: bool = False


class CheckIn(Command, tag="check_in"):
    pass


class Withdraw(Command, tag="withdraw"):
    pass


class Attempt(Command, tag="attempt"):
    preferences: dict[str, Any] = {}  # noqa: RUF012  # msgspec copies it.
    """The rules hold them to the discipline's own shape, so no free text reaches the log."""


class OrganiserCommand(Command):
    pass


class Amend(OrganiserCommand, tag="amend"):
    terms: Terms
    acts: Count


class Appoint(OrganiserCommand, tag="appoint"):
    player: Player


class Dismiss(OrganiserCommand, tag="dismiss"):
    player: Player


class Remove(OrganiserCommand, tag="remove"):
    player: Player


class Seed(OrganiserCommand, tag="seed"):
    order: Annotated[list[Count], Meta(max_length=MOST_ENTRANTS)]
    acts: Count


class Start(OrganiserCommand, tag="start"):
    pass


class Pause(OrganiserCommand, tag="pause"):
    pass


class Resume(OrganiserCommand, tag="resume"):
    pass


class Finish(OrganiserCommand, tag="finish"):
    pass


class Cancel(OrganiserCommand, tag="cancel"):
    pass


class Feature(OrganiserCommand, tag="feature"):
    match: MatchId | None


class Disqualify(OrganiserCommand, tag="disqualify"):
    player: Player


class Correct(OrganiserCommand, tag="correct"):
    match: MatchId
    places: Annotated[list[Annotated[int, Meta(ge=0, le=100)]], Meta(max_length=100)]
    acts: Count
    undoes: Count = 0


class Replay(OrganiserCommand, tag="replay"):
    match: MatchId
    acts: Count
    undoes: Count = 0


class Advance(ServerCommand, tag="advance"):
    """Does whatever has come due."""


class Postpone(ServerCommand, tag="postpone"):
    """After an outage that may have kept players from checking in."""


class Rate(ServerCommand, tag="rate"):
    ratings: list[int | None]
    """One for each of those who start, in the order of entry."""


class ConfirmOpen(ServerCommand, tag="confirm_open"):
    games: list[Game]


class Credit(ServerCommand, tag="credit"):
    outcome: Outcome


class Lapse(ServerCommand, tag="lapse"):
    """The game has not ended, and is waited for no longer."""

    game: Game


TournamentCommand = (
    (Open | Enter | CheckIn | Withdraw | Attempt)
    | (Amend | Appoint | Dismiss | Remove | Seed | Start | Pause | Resume | Finish | Cancel)
    | (Feature | Disqualify | Correct | Replay)
    | (Advance | Postpone | Rate | ConfirmOpen | Credit | Lapse)
)
