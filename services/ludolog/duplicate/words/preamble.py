"""The title and the header that may stand above a word list, and must not pass for words."""

import re
from typing import Final, NamedTuple

from ludolog.duplicate.notation import fold
from ludolog.duplicate.words.faults import BadList
from ludolog.duplicate.words.layout import WORD, Numbered

LONGEST: Final = 6
_SAMPLE: Final = LONGEST + 100
_WORDS: Final = re.compile("(?:mot|word|terme?|entr[eé]e|forme|lemme)s?|entry|ortho", re.IGNORECASE)
_OTHER_COLUMNS: Final = re.compile(
    "d[eé]f.*|sens|meaning|nature|longueur|length|lettres|points|score|id|n°", re.IGNORECASE
)


class Columns(NamedTuple):
    separator: str
    words: int
    """Which of them holds the words."""


class Preamble(NamedTuple):
    length: int = 0
    """Of the lines that are not empty."""
    columns: Columns | None = None
    """As a header names them."""


def preamble_of(lines: list[Numbered]) -> Preamble:
    """Of lines that are not empty."""
    first = [line for line in lines[:LONGEST] if line[0] <= LONGEST]
    for at, (number, text) in reversed(list(enumerate(first))):
        if columns := _named_columns(number, text[:1000], is_first=at == 0):
            return Preamble(at + 1, columns)
        if _is_heading(lines[: at + 2], at):
            return Preamble(at + 1, Columns(_separator(text), 0) if _cells(text)[1:] else None)
        if re.fullmatch(r'"?sep=."?', text):
            return Preamble(at + 1)
    return Preamble(_title_length(lines[:_SAMPLE]))


def _named_columns(number: int, line: str, is_first: bool) -> Columns | None:
    separator = _separator(line)
    cells = WORD.findall(line) if separator == " " else _cells(line)
    words = [at for at, cell in enumerate(cells) if _WORDS.fullmatch(cell)]
    others = [cell for cell in cells if cell and not _WORDS.fullmatch(cell)]
    if not (words and others):
        return None
    is_titled = is_first and separator != " " and cells[words[0]] in ("Mot", "Word")
    if not (is_titled or all(map(_OTHER_COLUMNS.fullmatch, others))):
        return None
    if words[0] and separator == " ":
        cause = "Where spaces divide the columns, the words must be in the first."
        raise BadList(f"Line {number}: {cause}", reason="list_columns", line=number)
    return Columns(separator, words[0])


def _separator(line: str) -> str:
    return next((each for each in "\t;|," if each in line), " ")


def _is_heading(lines: list[Numbered], at: int) -> bool:
    """MOT is also a word. It is one where it is in order with the next, and in the same case."""
    heading = _cells(lines[at][1])[0]
    if at + 1 == len(lines) or not _WORDS.fullmatch(heading):
        return False
    if any(_cells(text)[0].isalpha() for _, text in lines[:at]):
        return False
    word = WORD.findall(lines[at + 1][1][:1000] + " ?")[0]
    same_case = (heading.isupper(), heading.islower()) == (word.isupper(), word.islower())
    return not (same_case and fold(heading).upper() <= fold(word).upper())


def _title_length(lines: list[Numbered]) -> int:
    """Where words have no definitions, sentences above an empty line are a title."""
    wordy = [at for at, (_, text) in enumerate(lines) if len(text.split(maxsplit=1)) > 1]
    if not wordy or len(lines) - wordy[-1] <= LONGEST // 2:
        return 0
    (number, _), (following, _) = lines[wordy[-1] : wordy[-1] + 2]
    return wordy[-1] + 1 if number <= LONGEST and following > number + 1 else 0


def _cells(line: str) -> list[str]:
    return [cell.strip(' ":') for cell in re.split("[,;|\t]", line[:1000].rstrip(',;|\t "'))]
