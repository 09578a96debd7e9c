"""The table of a series, over its tournaments and its meetings."""

from typing import Final, Literal

from ludolog.contracts.games import Invited
from ludolog.contracts.ids import GameId
from ludolog.contracts.meetings import Competitor, GameStatus
from ludolog.contracts.message import Call, Message
from ludolog.contracts.tournaments import Cards, SeriesName

Order = Literal["points", "percent"]


class SeasonMeeting(Message):
    meeting_id: GameId
    name: str
    time: int
    games: list[GameStatus]
    entrants: int
    counts: bool


class SeasonRow(Competitor):
    place: int
    category_place: int | None
    points: int
    played: int
    total: int
    par: int
    percent: int | None
    """These three are of meetings alone."""
    places: list[int | None]
    percents: list[int | None]
    """Both have one for each tournament, and then one for each meeting."""


class Season(SeriesName, Cards):
    meetings: list[SeasonMeeting]
    withheld: int
    """How many meetings are left out for want of the invitation."""
    table: list[SeasonRow]


class Reading(Invited):
    order: Order = "points"


class SeasonQuery(Reading):
    series: str


SEASON: Final = Call("tournaments.series", SeasonQuery, Season)
