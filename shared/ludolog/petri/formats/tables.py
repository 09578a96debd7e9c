"""Table text: rows are transitions, columns are places, and `|` ends each cell."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Final, NamedTuple

from ludolog.petri.errors import BadNet, quoted
from ludolog.petri.formats.numbers import whole_number
from ludolog.petri.net import Arc, Net, Place, Transition
from ludolog.petri.validation import MAX_BYTES, check_size, validate

_INPUT, _OUTPUT, _MARKING = _HEADERS = ("input", "output", "trans")
_HEADER: Final = re.compile(rf"({'|'.join(_HEADERS)})[\s:|]*", re.IGNORECASE)


class _Row(NamedTuple):
    line: int
    width: int
    numbers: dict[int, int]
    """By column, from 1, without the zeros."""


class _Table(NamedTuple):
    line: int
    rows: list[_Row]


def has_header(text: str) -> bool:
    return any(_HEADER.fullmatch(line) for _, line in _lines(text))


def read_tables(text: str) -> Net:
    tables = _split(text)
    _check_shapes(tables)
    inputs, outputs, marking = (tables[header].rows for header in _HEADERS)
    tokens = marking[0] if marking else _Row(0, 0, {})
    arcs: list[Arc] = []
    for t, (taken, given) in enumerate(zip(inputs, outputs, strict=True), 1):
        arcs += (Arc(f"p{p}", f"t{t}", weight) for p, weight in taken.numbers.items())
        arcs += (Arc(f"t{t}", f"p{p}", weight) for p, weight in given.numbers.items())
    places = (Place(f"p{p}", tokens=tokens.numbers.get(p, 0)) for p in range(1, tokens.width + 1))
    transitions = (Transition(f"t{t}") for t in range(1, len(inputs) + 1))
    return validate(Net(places=tuple(places), transitions=tuple(transitions), arcs=tuple(arcs)))


def _lines(text: str) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(re.split("\r\n?|\n", text), 1):
        if line := line.strip():
            yield number, line


def _split(text: str) -> dict[str, _Table]:
    tables: dict[str, _Table] = {}
    rows: list[_Row] | None = None
    arcs = 0
    for number, line in _lines(text):
        if found := _HEADER.fullmatch(line):
            if (header := found[1].lower()) in tables:
                raise BadNet("table_twice", f'There is a second "{header}" table.', number, header)
            rows = tables.setdefault(header, _Table(number, [])).rows
        elif rows is None:
            message = f'{quoted(line)} stands before the first header, such as "input".'
            raise BadNet("before_header", message, number, line)
        else:
            rows.append(_row(line, number))
            arcs += len(rows[-1].numbers) if header != _MARKING else 0
            check_size(0, len(rows), arcs)
    return tables


def _row(line: str, number: int) -> _Row:
    check_size(line.count("|"), 0, 0)
    cells = line.removesuffix("|").split("|")
    filled = ((p, whole_number(cell, number)) for p, cell in enumerate(cells, 1) if cell.strip())
    return _Row(number, len(cells), {p: value for p, value in filled if value})


def _check_shapes(tables: dict[str, _Table]) -> None:
    if missing := [header for header in _HEADERS if header not in tables]:
        raise BadNet("table_missing", f'The file has no "{missing[0]}" table.', None, missing[0])
    rows = [row for table in tables.values() for row in table.rows]
    widths = Counter(row.width for row in rows)
    if len(widths) > 1:
        usual = widths.most_common(1)[0][0]
        odd = next(row for row in rows if row.width != usual)
        like = next(row for row in rows if row.width == usual)
        message = f"The number of cells is {odd.width}, and in line {like.line} it is {usual}."
        raise BadNet("ragged_row", message, odd.line)
    inputs, outputs, marking = (len(tables[header].rows) for header in _HEADERS)
    if inputs != outputs:
        message = f'The number of rows is {outputs} under "output", and {inputs} under "input".'
        raise BadNet("unequal_tables", message, tables[_OUTPUT].line)
    if rows and marking != 1:
        message = f'"trans" must have one row, the marking, and has {marking}.'
        raise BadNet("marking_rows", message, tables[_MARKING].line)


def write_tables(net: Net) -> str:
    if 2 * len(net.places) * len(net.transitions) > MAX_BYTES:
        raise BadNet("file_size", f"The tables would be over the limit of {MAX_BYTES >> 20} MiB.")
    weights: Counter[tuple[str, str]] = Counter()
    for arc in net.arcs:
        weights[arc.source, arc.target] += 0 if arc.inhibitor else arc.weight
    lines = [
        _INPUT,
        *(_cells(weights.get((p.id, t.id)) for p in net.places) for t in net.transitions),
        _OUTPUT,
        *(_cells(weights.get((t.id, p.id)) for p in net.places) for t in net.transitions),
        _MARKING,
        _cells(place.tokens for place in net.places),
    ]
    return "\n".join(lines) + "\n"


def _cells(numbers: Iterable[int | None]) -> str:
    return "".join(f"{number}|" if number else "|" for number in numbers)
