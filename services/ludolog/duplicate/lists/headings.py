"""Which column is which, by the words of a header."""

import re
from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

from ludolog.duplicate.lists.cells import words_of

Headings = Mapping[str, Sequence[str]]
"""For each kind of column, the patterns of its heading, the surest first.

A pattern meets a heading in lower case, with no accents, brackets or little words, and with `no`
for every way to write "number".
"""

_PERSON: Final = "(?:joueu(?:r|se)|player|membre|member|adherente?|participante?|inscrite?)s?"
_GIVEN: Final = "prenoms?|(?:first|given|fore) ?names?"
NAME_COLUMNS: Final = ("name", "surname", "given")
PEOPLE: Final[Headings] = {
    "name": (
        rf"(?:{_PERSON} )?(?:noms?|(?:full ?)?names?|nom complet|noms? prenoms?|prenoms? noms?)"
        rf"(?: ?{_PERSON})?|{_PERSON}names?",
        rf"(?:liste? )?{_PERSON}(?: list)?|licencies?|identite|competitor|pseudo",
    ),
    "surname": (rf"(?:{_PERSON} )?(?:nom (?:famille|usage)|(?:last|family|sur) ?names?)",),
    "given": (rf"(?:{_PERSON} )?(?:{_GIVEN})(?: {_PERSON})?",),
    "table": (r"(?:no ?)?tables?(?: ?no)?", r"(?:no )?seat(?: no)?|tab|tbl"),
}

_LONGEST: Final = 100
_NOTES: Final = re.compile(r"\(.*?\)|\[.*?\]")
_CAMEL: Final = re.compile("(?<=[a-z])(?=[A-Z])")
_LITTLE: Final = frozenset(["d", "de", "des", "du", "l", "la", "le", "et", "of", "the", "and", "s"])
_NUMBER: Final = frozenset(["n", "nr", "num", "numero", "number"])


class Header(NamedTuple):
    columns: dict[str, int]
    twins: list[tuple[int, int]]
    """Columns that have an equal claim to one kind."""
    doubts: dict[str, int]
    """For each kind, how far down its patterns the heading was found."""


def header_of(cells: Sequence[str], headings: Headings) -> Header:
    claims = sorted(
        (doubt, at, kind)
        for at, cell in enumerate(cells)
        if len(cell) <= _LONGEST and (heading := _plain(cell))
        for kind, patterns in headings.items()
        for doubt, pattern in enumerate(patterns)
        if re.fullmatch(pattern, heading)
    )
    header = Header({}, [], {})
    for doubt, at, kind in claims:
        if at in header.columns.values():
            continue
        if kind not in header.columns:
            header.columns[kind], header.doubts[kind] = at, doubt
        elif header.doubts[kind] == doubt:
            header.twins.append((header.columns[kind], at))
    return header


def _plain(heading: str) -> str:
    words = words_of(_CAMEL.sub(" ", _NOTES.sub(" ", heading)).replace("#", " no "))
    return " ".join("no" if word in _NUMBER else word for word in words if word not in _LITTLE)
