"""A table's rows, found under its header and among its titles and totals.

The header is the line near the top that names the most columns, and the separator is the one by
which it does. Nothing else is guessed from the rows. Each line that is left out gets a note, which
never quotes it, since it may hold an address.
"""

import re
from collections.abc import Callable, Container, Iterator, Sequence
from contextlib import suppress
from typing import Final, NamedTuple

from ludolog.duplicate.lists.cells import SEPARATORS, words_of
from ludolog.duplicate.lists.headings import Headings, header_of
from ludolog.duplicate.lists.lines import ALIGNED, Line, split, text_lines
from ludolog.duplicate.lists.notes import Note, note
from ludolog.duplicate.notation import fold
from ludolog.duplicate.sheets.sheet import bad_line
from ludolog.sdk import Refusal

HEADER_WITHIN: Final = 100
MOST_COLUMNS: Final = 100
"""Those further to the right are ignored."""
_DECLARED: Final = re.compile(r'"?sep=(.)"?\W*', re.IGNORECASE)
_TOTAL: Final = re.compile(
    r"\W*(?:(?:grand|sous|sub)\W?)?tota(?:le?s?|ux)\b.*|.* total|(?:nombre d|number of ).*"
    r"|\d+ (?:membre|member|joueur|player|inscrit|adherent|ligne|row).*"
)
_SUM: Final = re.compile(r"(?:somme|sum|moyenne|average|effectif|count)[\W\d]*")
"""These are also surnames, so they count only beside figures."""
_REMARK: Final = re.compile(
    r"(?:#|//|\*|```).*|.*(?::|\d[-/.]\d+[-/.]\d).*|page \d.*|(?:\S+ ){7,}\S+"
    r"|(?:\S+ ){2,}\w{3,}[.!]|(?:end|fin) (?:of|de|du) .*"
)


class Form(NamedTuple):
    """What one sort of table is like."""

    headings: Headings
    is_header: Callable[[Container[str]], bool]
    """Whether these kinds of column are enough."""
    largest: int
    most_lines: int


class Row(NamedTuple):
    line: int
    cells: dict[str, str]
    """By the kind of their column. A table that lacks the column lacks the key."""
    is_aside: bool
    """Whether it reads like a total or a remark."""

    def __call__(self, kind: str) -> str:
        return self.cells.get(kind, "")

    @property
    def name(self) -> str:
        """The given name comes first, whatever the order of the columns."""
        given, name, surname = self("given"), self("name"), self("surname")
        parts = set(words_of(f"{given} {surname}"))
        if not parts or parts < set(words_of(name)) or (given and surname and name):
            return name or f"{given} {surname}".strip()
        return " ".join(filter(None, (given, name, surname)))


class Table(NamedTuple):
    header: Line | None
    """With none, each row is one cell of the kind `name`."""
    columns: dict[str, int]
    above: list[Row]
    """The lines before the header, as if they were rows."""
    rows: list[Row]

    def heading(self, kind: str) -> str:
        return self.header.cells[self.columns[kind]] if self.header else ""

    @property
    def is_plain(self) -> bool:
        """Whether its lines were taken whole, with no separator."""
        return self.header is None or len(self.header.cells) == 1

    @property
    def titles(self) -> list[Note]:
        return [note(row.line, "title") for row in self.above]


def read_table(data: bytes, form: Form) -> Table:
    texts = text_lines(data, form.largest, form.most_lines)
    separators = [*SEPARATORS, ALIGNED, " "]
    if declared := _DECLARED.fullmatch(texts[0]):
        texts[0], separators = "", [declared[1].replace('"', ","), *separators]
    found = max(_headers(texts, separators, form), key=lambda each: each[0], default=None)
    if found is None:
        return Table(None, {}, [], [_whole(line) for line in _single_column(texts)])
    _, separator, top = found
    columns = _columns(top, form)
    is_single = len(top.cells) == 1
    lines = list(_single_column(texts) if is_single else split(texts, separator))
    above = [_row(line, columns) for line in lines if line.number < top.number]
    below = [line for line in lines if line.number > top.number]
    if is_single:
        rows = [_whole(line) for line in below if _said(line) != _said(top)]
    else:
        rows = list(_rows(below, top, columns, separator))
    return Table(top, columns, above, rows)


def _headers(
    texts: list[str], separators: Sequence[str], form: Form
) -> Iterator[tuple[tuple[int, ...], str, Line]]:
    """Each line that could be the header, with its merit."""
    for separator in separators:
        with suppress(Refusal):  # Quotes make sense only with the right separator.
            for line in split(texts[:HEADER_WITHIN], separator):
                named, _, doubts = header_of(line.cells[:MOST_COLUMNS], form.headings)
                if separator == " " and not 2 < len(named) == len(line.cells):
                    continue
                is_count = len(named) == 1 and "".join(line.filled[1:]).isdecimal()  # Players;24
                if form.is_header(named) and not is_count:
                    yield (len(named), -sum(doubts.values()), len(line.filled)), separator, line


def _columns(line: Line, form: Form) -> dict[str, int]:
    header = header_of(line.cells[:MOST_COLUMNS], form.headings)
    for one, other in header.twins:
        first, second = line.cells[one], line.cells[other]
        cause = f"The columns '{first}' and '{second}' mean the same. Remove or rename one."
        raise bad_line(line.number, cause, reason="list_twins", first=first, second=second)
    return header.columns


def _rows(lines: list[Line], top: Line, columns: dict[str, int], separator: str) -> Iterator[Row]:
    """A header may come again, even with its columns in another order."""
    headings = {kind: top.cells[at].casefold() for kind, at in columns.items()}
    for line in lines:
        cells = [cell.casefold() for cell in line.cells]
        has_headings = all(heading in cells for heading in headings.values())
        if has_headings and (len(headings) > 1 or _said(line) <= _said(top)):
            top, columns = line, {kind: cells.index(each) for kind, each in headings.items()}
            continue
        row, count, due = _row(line, columns), len(cells), len(top.cells)
        is_short = count < due and (separator.startswith(" ") or _is_separated(line))
        if (any(line.cells[due:]) or is_short) and not row.is_aside:
            cause = (
                f"The header has {due} cells, and this line has {count}. Use the header's "
                "separator, and put quotes around a cell that holds it."
            )
            raise bad_line(line.number, cause, reason="list_cells", count=count, due=due)
        yield row


def _said(line: Line) -> set[str]:
    return {cell.casefold() for cell in line.filled}


def _is_separated(line: Line) -> bool:
    """By something else than the rest of its table."""
    return len(line.cells) == 1 and bool(re.search(r"[;|]|,.*[,\d@]", line.cells[0]))


def _single_column(texts: list[str]) -> Iterator[Line]:
    """A comma is part of a cell here, as in `Dupont, Jean`, unless it only pads the line."""
    trimmed = [text.strip(f"{SEPARATORS} ") for text in texts]
    return split([re.sub("[\t|]", ";", text) for text in trimmed], ";")


def _whole(line: Line) -> Row:
    return Row(line.number, {"name": ";".join(line.filled)}, _is_aside(line))


def _row(line: Line, columns: dict[str, int]) -> Row:
    cells = {kind: "".join(line.cells[at : at + 1]) for kind, at in columns.items()}
    return Row(line.number, cells, _is_aside(line))


def _is_aside(line: Line) -> bool:
    first, *others = [fold(cell[:200]).lower() for cell in line.filled] or [""]
    if first.startswith(("# ", "//")) or _TOTAL.fullmatch(first):
        return True
    if others:
        return bool(_SUM.fullmatch(" ".join([first, *others])))
    words = "".join(line.filled).split()
    is_sentence = len(words) > 4 and words[0].istitle() and words[-1].islower()
    return is_sentence or bool(_SUM.fullmatch(first) or _REMARK.fullmatch(first))
