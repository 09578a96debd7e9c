"""What a game tells the tournament service, so that it can count in a meeting."""

from typing import Literal

from ludolog.contracts.ids import GameId, PlayerId
from ludolog.contracts.message import Call, Message
from ludolog.contracts.refusal import Refusal


class Total(Message):
    seat: int
    """What its label goes by."""
    table: int
    player_id: PlayerId | None
    total: int


class Scores(Message):
    """Of a game that has ended. They never change and name nobody, so they can be stored."""

    status: Literal["final", "given_up"]
    time: int | None
    """When play began, if it did."""
    par: int
    """The total that counts as 100 %."""
    totals: list[Total]
    invitation: str | None


class Label(Message):
    """Who sat at a table. It can be corrected or erased at any time, so it must not be stored."""

    seat: int
    name: str
    category: str = ""
    club: str = ""


class ScoreSheet(Message):
    scores: Scores | None
    """None while the game runs."""
    labels: list[Label]


class SheetQuery(Message):
    game: GameId
    official: PlayerId | None = None
    """If it is given, the call is refused unless the game gives a sheet and they help run it."""
    known: Scores | None = None
    """From an earlier answer, so that the log need not be loaded again."""


def score_sheet_call(kind: str) -> Call[SheetQuery, ScoreSheet]:
    """The service of a plug-in that declares `score_sheets` answers it."""
    return Call(f"{kind}.score_sheet", SheetQuery, ScoreSheet)


def no_score_sheet() -> Refusal:
    return Refusal("wrong_state", "This game cannot count in an event.", reason="no_score_sheet")


def not_an_official() -> Refusal:
    cause = "Only a game's officials can add it to an event."
    return Refusal("forbidden", cause, reason="not_an_official")
