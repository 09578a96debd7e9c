"""The title and the header that may stand above a word list, and must not pass for words."""

import re
from typing import Final, NamedTuple

from ludolog.duplicate.notation import fold
from ludolog.duplicate.words.layout import WORD, Numbered
from ludolog.runtime.fatal import Fatal

LONGEST: Final = 6
_SAMPLE: Final = LONGEST + 100
_WORDS: Final = re.compile("(?:mot|word|terme?|entr[eé]e|forme|lemme)s?|entry|ortho", re.IGNORECASE)
_OTHER_COLUMNS: Final = re.compile(
    "d[eé]f.*|sens|meaning|nature|longueur|length|lettres|points|score|id|n°", re.IGNORECASE
)


class Preamble(NamedTuple):
    length: int = 0
    """Of the lines that are not empty."""
    has_columns: bool = False
    """Whether a header says that the words have something else beside them."""


def preamble_of(lines: list[Numbered]) -> Preamble:
    """Of lines that are not empty."""
    first = [line for line in lines[:LONGEST] if line[0] <= LONGEST]
    for at, (number, text) in reversed(list(enumerate(first))):
        if _names_columns(number, text):
            return Preamble(at + 1, has_columns=True)
        if _is_heading(lines[: at + 2], at):
            return Preamble(at + 1, has_columns=len(_cells(text)) > 1)
        if re.fullmatch(r'"?sep=."?', text):
            return Preamble(at + 1)
    return Preamble(_title_length(lines[:_SAMPLE]))


def _names_columns(number: int, line: str) -> bool:
    cells = WORD.findall(line[:1000])
    names_words = [bool(_WORDS.fullmatch(cell)) for cell in cells]
    others = [cell for cell in cells if not _WORDS.fullmatch(cell)]
    if not (any(names_words) and others and all(map(_OTHER_COLUMNS.fullmatch, others))):
        return False
    if not names_words[0]:
        raise Fatal(f"Line {number}: The words must be in the first column.")
    return True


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
