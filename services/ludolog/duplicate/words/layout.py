"""What follows the first word of a line: a definition, the rest of a phrase, or more words.

No single line tells which, so a sample of the whole list decides.
"""

import itertools
import re
from enum import Enum, auto
from typing import Final

from ludolog.duplicate.notation import fold
from ludolog.runtime.fatal import Fatal

WORD: Final = re.compile(r'[^\s,;|"]+')
_BARE: Final = re.compile(r"[^\W\d_]+(?:['\u2019-][^\W\d_]+)*[*+#$]?")
_FLAGGED: Final = re.compile(r"[^\s/]+/\S|\S+\s+(?:po|st|is|id):\S|[SP]FX \S+ [YN] \d")
_SAMPLE: Final = 2000
_MOST_SAMPLED_ACROSS: Final = 100
_FEWEST_IN_ORDER: Final = 10
"""With fewer pairs of neighbours, a definition may be in alphabetical order by chance."""

Numbered = tuple[int, str]


class Layout(Enum):
    BARE = auto()
    """Nearly every line is one word, so a line of several is a phrase or a title."""
    DEFINED = auto()
    ACROSS = auto()


def layout_of(lines: list[Numbered]) -> Layout:
    """Of lines that are not empty."""
    sample = lines[:: len(lines) // _SAMPLE + 1]
    several = [(line, words) for line in sample if len(words := _first_words(line[1])) > 1]
    alike = [(line, words) for line, words in several if _are_alike(words)]
    further = [word for _, words in alike for word in words[1:]]
    # Definitions have punctuation or another case than their word, and reuse their own words.
    if further and _mostly(len(alike), len(several)) and _mostly(len(set(further)), len(further)):
        ascending = [
            fold(one).upper() <= fold(other).upper()
            for _, words in alike
            for one, other in itertools.pairwise(words)
        ]
        if len(ascending) >= _FEWEST_IN_ORDER and _mostly(sum(ascending), len(ascending)):
            return Layout.ACROSS
        if 4 * len(several) > len(sample):
            raise _ambiguous(*alike[0][0])
    return Layout.DEFINED if 4 * len(several) > len(sample) else Layout.BARE


def check_is_not_hunspell(lines: list[Numbered]) -> None:
    """Its first line counts its stems, and flags after a slash say what endings they take."""
    sample = [text for _, text in lines[:: len(lines) // _SAMPLE + 1]]
    flagged = sum(bool(_FLAGGED.match(text)) for text in sample)
    is_affixes = any(re.match(r"[SP]FX \S+ [YN] \d", text) for _, text in lines[:_SAMPLE])
    if is_affixes or (flagged and sample[0].isdigit()) or flagged > max(1, len(sample) / 4):
        raise Fatal(
            "This is part of a Hunspell dictionary, which has stems and rules in place of plurals"
            " and conjugations. Give a list with every form of each word."
        )


def _first_words(line: str) -> list[str]:
    return [word[0] for word in itertools.islice(WORD.finditer(line), _MOST_SAMPLED_ACROSS)]


def _are_alike(words: list[str]) -> bool:
    is_upper = words[0].isupper()
    alike = [word for word in words if _BARE.fullmatch(word) and word.isupper() == is_upper]
    return _mostly(len(alike), len(words))


def _mostly(part: int, whole: int) -> bool:
    return part >= 0.9 * whole


def _ambiguous(number: int, line: str) -> Fatal:
    return Fatal(
        f"Line {number}: {line[:40]!r} may be several words, or a word and its definition."
        " Put each word on a line of its own, or add a first line that reads Word;Definition."
    )
