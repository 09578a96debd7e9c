"""Meetings, which pages call events: games that were played outside any tournament, added up."""

from typing import Final, Literal

from ludolog.contracts.games import CommandId
from ludolog.contracts.ids import GameId, PlayerId, ValidGameId
from ludolog.contracts.message import Call, Empty, Message
from ludolog.contracts.refusal import Refusal
from ludolog.contracts.rooms import Caller
from ludolog.contracts.tournaments import CardChanges, Name, SeriesName

MEETING: Final = "meeting"
"""A meeting's id has the form of a game's, with this for a kind. It is in no log."""

GameStatus = Literal["final", "given_up", "running", "missing"]


def no_such_meeting() -> Refusal:
    return Refusal("not_found", "There is no such event.", reason="no_such_meeting")


class NewMeeting(Message):
    name: Name
    series: Name | None = None
    game_id: ValidGameId | None = None
    id: CommandId | None = None


class MeetingChanges(Message):
    """What is left out stays as it is. An empty `series` takes it out of its series."""

    name: Name | None = None
    series: Name | None = None


class GameChoice(Message):
    game_id: ValidGameId


class SeriesLink(SeriesName):
    invitation: str
    """Without it a season leaves out its meetings, whose players may have no account."""


class MeetingHeading(Message):
    meeting_id: GameId
    name: str
    series: SeriesLink | None
    organiser: PlayerId
    time: int
    """When its first game began, or until one has ended, when it was made."""


class MeetingCard(MeetingHeading):
    games: list[GameId]


class MeetingCards(Message):
    meetings: list[MeetingCard]


class CountedGame(Message):
    game_id: GameId
    status: GameStatus
    time: int | None = None
    par: int | None = None
    invitation: str | None = None


class Competitor(Message):
    player_id: PlayerId | None
    name: str | None
    """None if it was erased or never given."""
    category: str
    club: str
    namesake: bool
    """Whether someone else in the same table has this name."""


class Played(Message):
    table: int
    total: int


class MeetingRow(Competitor):
    self_named: bool
    """Whether the name is only their account's, since the organiser gave none."""
    place: int
    category_place: int | None
    total: int
    par: int
    """Of the games that they played."""
    negative: int
    percent: int
    games: list[Played | None]


class MeetingReport(MeetingHeading):
    games: list[CountedGame]
    standings: list[MeetingRow]


class MeetingQuery(Message):
    meeting: GameId


class Approach(MeetingQuery, Caller):
    pass


class Creation(Caller):
    new: NewMeeting


class Editing(Approach):
    changes: CardChanges


class GameChange(Approach):
    game: GameId


CREATE: Final = Call("tournaments.meetings.create", Creation, MeetingCard)
EDIT: Final = Call("tournaments.meetings.edit", Editing, MeetingCard)
DELETE: Final = Call("tournaments.meetings.delete", Approach, Empty)
ADD_GAME: Final = Call("tournaments.meetings.add", GameChange, MeetingCard)
REMOVE_GAME: Final = Call("tournaments.meetings.remove", GameChange, MeetingCard)
OWN: Final = Call("tournaments.meetings.own", Caller, MeetingCards)
REPORT: Final = Call("tournaments.meetings.report", MeetingQuery, MeetingReport)
