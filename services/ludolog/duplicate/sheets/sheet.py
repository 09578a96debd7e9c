"""A game as a sheet records it, before anything is checked."""

from typing import NamedTuple

from ludolog.contracts.refusal import Refusal


class Entry(NamedTuple):
    line: int
    word: str
    coord: str
    score: int | None
    rack: str | None
    rack_line: int
    """In the shifted layout, the line before."""


class Note(NamedTuple):
    line: int
    text: str

    def __str__(self) -> str:
        return f"Line {self.line}: {self.text}"


class Total(NamedTuple):
    line: int
    points: int


class Sheet(NamedTuple):
    title: str
    entries: list[Entry]
    total: Total | None
    notes: list[Note]


def bad_line(line: int, cause: str) -> Refusal:
    return Refusal("bad_file", str(Note(line, cause)), line=str(line))
