"""A club's member list. Of all that it may hold, only four columns are ever read."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Final, NamedTuple

from ludolog.duplicate.contracts.roster import LONGEST_NAME
from ludolog.duplicate.contracts.slips import LAST_TABLE
from ludolog.duplicate.lists.cells import is_error, is_nothing, name_key, table_number, words_of
from ludolog.duplicate.lists.headings import NAME_COLUMNS, PEOPLE
from ludolog.duplicate.lists.notes import Note, note
from ludolog.duplicate.lists.table import Form, Row, Table, read_table
from ludolog.duplicate.notation import fold
from ludolog.duplicate.sheets.sheet import bad_line
from ludolog.sdk import Refusal

LARGEST_MEMBERS: Final = 256 << 10
MOST_MEMBER_LINES: Final = 4000

_FORM: Final = Form(
    {
        **PEOPLE,
        "category": (r"categor(?:ies?|y)(?: age)?|cat|categ|age (?:category|group)",),
        "series": (r"series?", r"division|niveau|level|groupe?|class"),
        "club": (r"(?:nom )?clubs?(?: name)?", r"association|equipe|team"),
    },
    lambda kinds: any(kind in kinds for kind in NAME_COLUMNS),
    LARGEST_MEMBERS,
    MOST_MEMBER_LINES,
)
_TITLE: Final = re.compile(
    r"liste?|membres|members|joueurs|players|inscrits|adherents|club|scrabble|duplicate|saison"
    r"|season|soiree|evening|tournoi|tournament|20\d\d"
)
_BULLET: Final = re.compile(r"^[-*•·] ")
_NO_PART_OF_A_NAME: Final = re.compile(r"[;|]|\w@\w|\d(?:[ ./-]?\d){5}")
_SEVERAL_CELLS: Final = re.compile(r",\S|,.*[,\d]|^\d+(?:[ .,)-]|$)")


class Member(NamedTuple):
    line: int
    name: str
    table: int | None
    category: str
    club: str


class Members(NamedTuple):
    members: list[Member]
    notes: list[Note]


def read_members(data: bytes) -> Members:
    table = read_table(data, _FORM)
    if table.header is None:
        table = _with_titles(table)
    for row in table.above:
        if row.name and table_number(row("table")) and not row.is_aside:
            cause = "This member stands above the header. Move the header to the top."
            raise bad_line(row.line, cause, reason="list_above")
    members, notes = [], table.titles
    for row in table.rows:
        if row.is_aside or not words_of(row.name):
            notes.append(note(row.line, "not_a_row" if row.is_aside else "no_name"))
        else:
            members.append(_member(row, table.is_plain))
    if not members:
        cause = "This list has no name. Put one on each line, or under a heading such as Name."
        raise Refusal("bad_file", cause, reason="list_empty")
    if table.header and {"category", "series"} <= table.columns.keys():
        headings = {kind: table.heading(kind) for kind in ("category", "series")}
        notes.append(note(table.header.number, "series_unused", **headings))
    members = _with_one_spelling(members)
    return Members(members, sorted([*notes, *_repeats(members)], key=lambda each: each.line))


def _with_titles(bare: Table) -> Table:
    """With no header to end them, titles are known by their words."""
    count = 0
    for row in bare.rows:
        if ";" in row.name or not any(map(_TITLE.fullmatch, words_of(row.name))):
            break
        count += 1
    return bare._replace(above=bare.rows[:count], rows=bare.rows[count:])


def _member(row: Row, is_plain: bool) -> Member:
    """A catégorie goes by age and a série by strength. A club that lists only one ranks by it."""
    name = _BULLET.sub("", row.name)
    category, club = row("category" if "category" in row.cells else "series"), row("club")
    for cell in filter(is_error, row.cells.values()):
        cause = f"'{cell}' is a spreadsheet's error. Type the value in its place."
        raise bad_line(row.line, cause, reason="list_error", value=cell)
    if _NO_PART_OF_A_NAME.search(name) or (is_plain and _SEVERAL_CELLS.search(name[:1000])):
        cause = (
            "This seems to hold more than a name. Give each thing a column of its own, under a "
            "header such as Name;Table;Category."
        )
        raise bad_line(row.line, cause, reason="list_name")
    for text in (name, category, club):
        if len(text) > LONGEST_NAME:
            cause = f"'{text[:20]}…' is longer than {LONGEST_NAME} characters. Shorten it."
            raise bad_line(row.line, cause, reason="list_long", value=text[:20], most=LONGEST_NAME)
    if (table := table_number(row("table"))) is None and not is_nothing(value := row("table")[:20]):
        cause = f"'{value}' is no table number. Give one from 1 to {LAST_TABLE}, or none."
        raise bad_line(row.line, cause, reason="list_table", value=value, most=LAST_TABLE)
    return Member(row.line, name, table, _label(category), _label(club))


def _label(cell: str) -> str:
    return "" if is_nothing(cell) else re.sub(r"^(\d+)[.,]0+$", r"\1", cell)


def _with_one_spelling(members: list[Member]) -> list[Member]:
    """Senior, SÉNIOR and `senior.` are one category, spelt as most of its members have it."""

    def key(label: str) -> str:
        return "".join(fold(label).casefold().split()).rstrip(".")

    spelt: dict[str, str] = {}
    for label, _ in Counter(member.category for member in members).most_common():
        spelt.setdefault(key(label), label)
    return [member._replace(category=spelt[key(member.category)]) for member in members]


def _repeats(members: list[Member]) -> Iterator[Note]:
    names: dict[str, int] = {}
    tables: dict[int, int] = {}
    for line, name, table, *_ in members:
        if (first := names.setdefault(name_key(name), line)) != line:
            yield note(line, "name_twice", name=name, first=first)
        if table and (first := tables.setdefault(table, line)) != line:
            yield note(line, "table_twice", table=table, first=first)
