"""The title and the header that may stand above a word list, and must not pass for words."""

import re
from typing import Final

from ludolog.contracts.refusal import Refusal

LONGEST: Final = 6
SAMPLE: Final = LONGEST + 100
_WORDS: Final = re.compile("mots?|words?")
_OTHER_COLUMNS: Final = re.compile(
    "d[eé]f.*|sens|meaning|nature|longueur|length|lettres|points|score|id|n°"
)


def preamble_length(lines: list[str]) -> int:
    """How many of a list's first lines hold no entry."""
    for number, line in reversed(list(enumerate(lines[:LONGEST], 1))):
        if _is_header(number, line) or re.fullmatch(r'"?sep=."?', line.strip("\n")):
            return number
    # Where words have no definitions, sentences above an empty line are a title.
    wordy = [number for number, line in enumerate(lines, 1) if len(line.split()) > 1]
    if len(lines) < SAMPLE or not wordy or wordy[-1] > LONGEST:
        return 0
    is_set_apart = not lines[wordy[-1]].strip()
    return wordy[-1] if is_set_apart else 0


def _is_header(number: int, line: str) -> bool:
    cells = re.findall(r'[^\s,;|"]+', line.lower())
    names_words = [bool(_WORDS.fullmatch(cell)) for cell in cells]
    others = [cell for cell in cells if not _WORDS.fullmatch(cell)]
    if not (any(names_words) and others and all(map(_OTHER_COLUMNS.fullmatch, others))):
        return False
    if not names_words[0]:
        raise Refusal("bad_file", f"Line {number}: The words must be in the first column.")
    return True
