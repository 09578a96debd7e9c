"""Tournaments' cards and lists, and the calls that their directory answers."""

from typing import Annotated, Any, Final, Literal

from pydantic import Field

from ludolog.contracts.boards import Page
from ludolog.contracts.games import CommandId, Invited
from ludolog.contracts.ids import GameId, PlayerId, ValidPlayerId
from ludolog.contracts.message import Call, Empty, Message
from ludolog.contracts.refusal import Refusal
from ludolog.contracts.rooms import LONGEST_NAME, Caller

LONGEST_DESCRIPTION: Final = 2000
SERIES: Final = "series"
"""A series' id has the form of a game's, with this for a kind."""

Name = Annotated[str, Field(max_length=LONGEST_NAME)]
Description = Annotated[str, Field(max_length=LONGEST_DESCRIPTION)]
Status = Literal["scheduled", "playing", "concluded", "finished", "cancelled"]
When = Literal["coming", "running", "past"]


def no_such_tournament() -> Refusal:
    return Refusal("not_found", "There is no such tournament.", reason="no_such_tournament")


def no_such_series() -> Refusal:
    return Refusal("not_found", "There is no such series.", reason="no_such_series")


class NewTournament(Message):
    name: Name
    description: Description = ""
    series: Name | None = None
    terms: dict[str, Any]
    id: CommandId | None = None


class CardChanges(Message):
    """What is left out stays as it is. An empty `series` takes it out of its series."""

    name: Name | None = None
    description: Description | None = None
    series: Name | None = None


class NewRehearsal(Message):
    bots: int | None = Field(None, ge=2, le=2**31)
    id: CommandId | None = None


class SeriesName(Message):
    series_id: str
    name: str


class Card(Message):
    tournament_id: GameId
    name: str
    series: SeriesName | None
    game: str
    formats: list[str]
    status: Status
    starts_at: int
    check_in_at: int | None
    entrants: int
    capacity: int
    by_invitation: bool
    rehearsal: bool
    winners: list[PlayerId | None]
    place: int | None


class Cards(Message):
    tournaments: list[Card]


class CardsPage(Cards):
    total: int


class Heading(Message):
    """The text that goes with a bulletin."""

    tournament_id: GameId
    name: str
    description: str
    series: SeriesName | None


class Invitation(Message):
    invitation: str | None


class Search(Page):
    when: When | None = None
    player: ValidPlayerId | None = None


class SearchQuery(Search):
    viewer: PlayerId | None


class TournamentQuery(Message):
    tournament: GameId


class Approach(TournamentQuery, Caller):
    pass


class Creation(Caller):
    new: NewTournament


class Editing(Approach):
    changes: CardChanges


class Rehearsing(Approach):
    new: NewRehearsal


class Admission(Approach, Invited):
    pass


class Change(TournamentQuery):
    revision: int


CREATE: Final = Call("tournaments.create", Creation, Card)
REHEARSE: Final = Call("tournaments.rehearse", Rehearsing, Card)
EDIT: Final = Call("tournaments.edit", Editing, Card)
HEADING: Final = Call("tournaments.heading", TournamentQuery, Heading)
INVITATION: Final = Call("tournaments.invitation", Approach, Invitation)
ADMIT: Final = Call("tournaments.admit", Admission, Empty)
"""Refuses someone who lacks the invitation to enter."""
NOTE: Final = Call("tournaments.note", Change, Empty)
"""It is answered once the lists show that revision of the log."""
SEARCH: Final = Call("tournaments.search", SearchQuery, CardsPage)
OWN: Final = Call("tournaments.own", Caller, Cards)
