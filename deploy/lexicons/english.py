"""The English words, from the lists of SCOWL."""

import re
from pathlib import Path
from typing import Final

from ludolog.duplicate.notation import fold

# Size 80 holds the words of word games. The next adds many that no dictionary has.
_LARGEST_SIZE: Final = 80
_SPELLINGS: Final = (
    "english",
    "american",
    "british",
    "british_z",
    "canadian",
    "variant_1",
    "variant_2",
    "british_variant_1",
    "british_variant_2",
)
_SYMBOLS: Final = {"CSC", "CSCH", "DKL", "HHD", "KB", "LM", "LN", "LX", "MB", "MF"}
_PLURALS_OF_LETTERS: Final = {f"{letter}S" for letter in "BCDFGHJKLMNPQRSTVWXYZ"}
_ADDED: Final = {"AA", "AB", "AE", "AL", "AR", "AW", "BO", "ED", "EL", "HM", "MM", "MO", "OP", "OS"}


def english_words(scowl: Path) -> set[str]:
    """Names, abbreviations and contractions are in other files than `words`."""
    entries = (
        fold(entry)
        for spelling in _SPELLINGS
        for file in scowl.glob(f"{spelling}-words.*")
        if int(file.suffix[1:]) <= _LARGEST_SIZE
        for entry in file.read_text("utf-8").split()
    )
    words = {entry.upper() for entry in entries if re.fullmatch("[a-z]{2,15}", entry)}
    return words - _SYMBOLS - _PLURALS_OF_LETTERS | _ADDED
