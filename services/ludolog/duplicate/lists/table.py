"""A table's rows, found under its header and among its titles and totals.

The header is the line near the top that names the most columns, and the separator is the one by
which it does. Nothing else is guessed from the rows. Each line that is left out gets a note, which
never quotes it, since it may hold an address.
"""

import itertools
import re
from collections.abc import Callable, Container, Iterator, Sequence
from contextlib import suppress
from typing import Final, NamedTuple

from ludolog.duplicate.lists.cells import SEPARATORS
from ludolog.duplicate.lists.headings import Header, Headings, header_of
from ludolog.duplicate.lists.lines import ALIGNED, Line, split, text_lines
from ludolog.duplicate.lists.notes import Note, bad_line, note
from ludolog.duplicate.notation import fold
from ludolog.sdk import Refusal

HEADER_WITHIN: Final = 50
MOST_COLUMNS: Final = 200
"""Those further to the right are ignored."""
_DECLARED: Final = re.compile(r'"?sep=(.)"?\W*', re.IGNORECASE)
_TOTAL: Final = re.compile(
    r"\W*(?:(?:grand|sous|sub)\W?)?(?:totale?s?|totaux|somme|sum|moyenne|average|effectif|count)"
    r"\b.*|.* total|nombre d.*|\d+ (?:membre|member|joueur|player|inscrit|adherent|ligne|row).*"
)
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
        given, family = self("given"), self("surname") or self("name")
        if self("name") and "surname" in self.cells:
            is_whole = given or self("surname").casefold() in self("name").casefold()
            return self("name") if is_whole else f"{self('name')} {self('surname')}"
        return f"{given} {family}".strip()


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
    header = _checked(top, header_of(top.cells[:MOST_COLUMNS], form.headings))
    is_single = len(top.cells) == 1
    lines = list(_single_column(texts) if is_single else split(texts, separator))
    above = [_row(line, header) for line in lines if line.number < top.number]
    below = [line for line in lines if line.number > top.number]
    if is_single:
        rows = [_whole(line) for line in below if line.cells != top.cells]
    else:
        rows = list(_rows(below, top, header, separator, form))
    return Table(top, header.columns, above, rows)


def _headers(
    texts: list[str], separators: Sequence[str], form: Form
) -> Iterator[tuple[tuple[int, int], str, Line]]:
    """Each line that could be the header, with its merit."""
    for separator in separators:
        with suppress(Refusal):  # Quotes make sense only with the right separator.
            for line in itertools.islice(split(texts, separator), HEADER_WITHIN):
                named = header_of(line.cells[:MOST_COLUMNS], form.headings).columns
                if separator == " " and not 2 < len(named) == len(line.cells):
                    continue
                is_figure = any(re.fullmatch(r"[\d.,/ -]+", cell) for cell in line.filled[1:2])
                if form.is_header(named) and not (is_figure and len(named) == 1):
                    yield (len(named), len(line.cells)), separator, line


def _checked(line: Line, header: Header) -> Header:
    for one, other in header.twins:
        first, second = line.cells[one], line.cells[other]
        cause = f"The columns '{first}' and '{second}' mean the same. Remove or rename one."
        raise bad_line(line.number, cause, reason="list_twins", first=first, second=second)
    return header


def _rows(
    lines: list[Line], top: Line, header: Header, separator: str, form: Form
) -> Iterator[Row]:
    """A header may come again, even with its columns in another order."""
    headings = {top.cells[at].casefold() for at in header.columns.values()}
    for line in lines:
        if headings.intersection(map(str.casefold, line.cells)):
            again = header_of(line.cells[:MOST_COLUMNS], form.headings)
            if form.is_header(again.columns) and 2 * len(again.columns) > len(header.columns):
                top, header = line, _checked(line, again)
                continue
        row, count, due = _row(line, header), len(line.cells), len(top.cells)
        is_short = count < due and (separator.startswith(" ") or _is_separated(line))
        if (any(line.cells[due:]) or is_short) and not row.is_aside:
            cause = (
                f"The header has {due} cells, and this line has {count}. Use the header's "
                "separator, and put quotes around a cell that holds it."
            )
            raise bad_line(line.number, cause, reason="list_cells", count=count, due=due)
        yield row


def _is_separated(line: Line) -> bool:
    """By something else than the rest of its table."""
    return len(line.cells) == 1 and bool(re.search(r"[;|]|,.*[,\d@]", line.cells[0]))


def _single_column(texts: list[str]) -> Iterator[Line]:
    """A comma is part of a cell here, as in `Dupont, Jean`, unless it only pads the line."""
    trimmed = [text.strip(f"{SEPARATORS} ") for text in texts]
    return split([re.sub("[\t|]", ";", text) for text in trimmed], ";")


def _whole(line: Line) -> Row:
    return Row(line.number, {"name": ";".join(line.filled)}, _is_aside(line))


def _row(line: Line, header: Header) -> Row:
    cells = {kind: "".join(line.cells[at : at + 1]) for kind, at in header.columns.items()}
    return Row(line.number, cells, _is_aside(line))


def _is_aside(line: Line) -> bool:
    first, *others = line.filled or [""]
    first = fold(first[:200]).lower()
    is_comment = first.startswith(("# ", "//"))
    return is_comment or bool(_TOTAL.fullmatch(first) or (not others and _REMARK.fullmatch(first)))
