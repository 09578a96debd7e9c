"""From a file to lines of cells."""

import csv
import re
from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from ludolog.duplicate.foreign import NAMES, foreign_kind
from ludolog.duplicate.lists.cells import SEPARATORS, tidy
from ludolog.duplicate.sheets.sheet import bad_line
from ludolog.runtime.text import decoded
from ludolog.sdk import Refusal

ALIGNED: Final = "  "
"""As a separator, any run of two spaces or more."""
LONGEST_LINE: Final = 20_000
_SAYS_SOMETHING: Final = re.compile(r"[^\W_]")


class Line(NamedTuple):
    number: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def text_lines(data: bytes, largest: int, most_lines: int) -> list[str]:
    start, is_large = data[:largest], len(data) > largest
    text = None if (match := decoded(start)) is None else str(match)
    kind = foreign_kind(start, text)
    # A file that was cut at the limit may have been cut inside a letter.
    if kind and not (is_large and kind == "encoding"):
        cause = f"This seems to be {NAMES[kind]}. Save the table as CSV, in UTF-8."
        raise Refusal("bad_file", cause, reason="foreign_list", kind=kind)
    if is_large:
        cause = f"This table may have {largest >> 10:,} KiB at most."
        raise Refusal("too_large", cause, reason="large_list", most=largest >> 10)
    text = (text or "").removeprefix("\ufeff")
    # A spreadsheet may pad its table with any number of empty rows.
    lines = re.split(r"\r\n?|\n", text[: _end_of(text)], maxsplit=most_lines)
    if len(lines) > most_lines:
        cause = f"This table may have {most_lines:,} lines at most."
        raise Refusal("too_large", cause, reason="long_list", most=most_lines)
    for number, line in enumerate(lines, 1):
        if len(line) > LONGEST_LINE:
            cause = f"A line has {LONGEST_LINE:,} characters at most."
            raise bad_line(number, cause, reason="list_wide", most=LONGEST_LINE)
    return lines


def _end_of(text: str) -> int:
    """Of the last line that holds more than separators."""
    end = len(text.rstrip(f'{SEPARATORS} "\r\n'))
    return end + len(re.split("[\r\n]", text[end:], maxsplit=1)[0])


def split(lines: Sequence[str], separator: str) -> Iterator[Line]:
    """Those with a letter or a digit. A cell in quotes may run over several lines."""
    if separator.startswith(" "):
        lines = [re.sub(rf"\s{{{len(separator)},}}", "\t", line.strip()) for line in lines]
        separator = "\t"
    lines = [f"{line}\n" for line in lines]
    reader, done = csv.reader(lines, delimiter=separator, skipinitialspace=True), 0
    try:
        for cells in reader:
            if reader.line_num > done + 1:
                _check_quotes(lines[done : reader.line_num], separator)
            if any(map(_SAYS_SOMETHING.search, cells)):
                yield Line(done + 1, [cell and tidy(cell) for cell in cells])
            done = reader.line_num
    except csv.Error:
        cause = 'A quote (") opens here, and takes in the next lines. Close it or remove it.'
        raise bad_line(done + 1, cause, reason="list_quote") from None


def _check_quotes(lines: Sequence[str], separator: str) -> None:
    """A stray quote, or a ditto mark, would swallow the rows up to the next one."""
    for cells in csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True):
        for cell in cells:
            if "\n" in cell and separator in cell and cell.rstrip(" ")[-1] in separator + "\n":
                raise csv.Error
