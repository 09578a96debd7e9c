"""The lines of a sheet, rid of their separators and with their columns in the usual order."""

import csv
import io
import re
from collections.abc import Iterator
from typing import Final, NamedTuple

from ludolog.duplicate.lists.cells import SEPARATORS, TYPOGRAPHY
from ludolog.duplicate.notation import fold

_HEADINGS: Final = {
    "number": re.compile(r"coups?|n[o°]?|num|numero|#|move|turn"),
    "rack": re.compile(r"tirages?|rack|draw|lettres|letters|tiles"),
    "word": re.compile(r"mots?|word|solution"),
    "square": re.compile(r"ref|reference|pos|position|place|case|coord\w*|square"),
    "score": re.compile(r"score|points?|pts"),
}


class Line(NamedTuple):
    number: int
    cells: list[str]

    @property
    def text(self) -> str:
        return " ".join(re.sub(r"""[;|,"]""", " ", " ".join(self.cells)).split())


class _Header(NamedTuple):
    width: int
    order: list[int]


def lines_of(text: str) -> Iterator[Line]:
    """Those with a letter or a digit. A header that names the columns may reorder them."""
    header = None
    for number, line in enumerate(io.StringIO(fold(text).translate(TYPOGRAPHY), newline=None), 1):
        if not re.search("[A-Za-z0-9]", line):
            continue
        cells = _cells(line.rstrip("\n"))
        if named := _header(cells):
            header = named
        elif header and len(cells) == header.width and not _is_total(cells):
            yield Line(number, [cells[column] for column in header.order])
        else:
            yield Line(number, cells)


def _cells(line: str) -> list[str]:
    separator = max(SEPARATORS, key=line.count)
    [cells] = csv.reader([line], delimiter=separator, skipinitialspace=True)
    return [cell.strip() for cell in cells]


def _is_total(cells: list[str]) -> bool:
    return sum(map(bool, cells)) <= 2 and any("total" in cell.lower() for cell in cells)


def _header(cells: list[str]) -> _Header | None:
    headings = [re.split(r"[\s._]", cell.lower())[0] for cell in cells]
    columns = {
        kind: found[0]
        for kind, names in _HEADINGS.items()
        if (found := [at for at, heading in enumerate(headings) if names.fullmatch(heading)])
    }
    if not {"rack", "word", "square"} <= columns.keys():
        return None
    order = list(columns.values())
    is_running_total = any(each.startswith("cumul") for each in headings[order[-1] + 1 :][:1])
    # In the usual order, columns with unforeseen names stay where they are.
    is_usual = order == list(range(order[0], order[-1] + 1)) and order[0] <= 1
    is_usual &= "score" in columns or not is_running_total
    return _Header(len(cells), list(range(len(cells))) if is_usual else order)
