"""A game as a sheet records it, before anything is checked."""

from typing import NamedTuple

from ludolog.duplicate.contracts.turns import FormulaName
from ludolog.duplicate.sheets.notes import Note
from ludolog.sdk import Refusal


class SheetMove(NamedTuple):
    line: int
    word: str
    coord: str
    score: int | None
    rack: str | None
    rack_line: int
    """In the shifted layout, the line before."""
    unread_score: str = ""
    """What stands in the place of the score, if that is no figure."""


class Total(NamedTuple):
    line: int
    points: int


class Sheet(NamedTuple):
    title: str
    joker_line: int | None
    """The line of the title that calls it a joker game."""
    entries: list[SheetMove]
    total: Total | None
    notes: list[Note]
    formula: FormulaName | None = None
    """Only a saved game states it."""


def bad_line(line: int, message: str, /, reason: str, **facts: object) -> Refusal:
    return Refusal("bad_file", f"Line {line}: {message}", reason=reason, line=line, **facts)


def as_cause(fault: Refusal) -> dict[str, str]:
    """The facts of a `bad_move`, for the refusal of its line. Its reason becomes `cause`."""
    facts = dict(fault.detail or {})
    return {"cause": facts.pop("reason"), **facts}
