"""What follows the first word of a line: a definition, the rest of a phrase, or more words.

No single line tells which, so a sample of the whole list decides.
"""

import itertools
import re
from enum import Enum, auto
from typing import Final

from ludolog.duplicate.notation import fold
from ludolog.duplicate.words.faults import BadList

WORD: Final = re.compile(r'[^\s,;|"]+')
_BARE: Final = re.compile(r"[^\W\d_]+(?:['\u2019-][^\W\d_]+)*[*+#$]?")
_FLAGGED: Final = re.compile(r"[^\s/]+/\S|\S+\s+(?:po|st|is|id):\S")
_AFFIX_RULES: Final = re.compile(r"[SP]FX \S+ [YN] \d")
_RUNS: Final = 20
_RUN: Final = 100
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
    sample = _sample(lines)
    several = [(line, words) for line in sample if len(words := _first_words(line[1])) > 1]
    is_bare = 4 * len(several) <= len(sample)
    # Definitions have punctuation or another case than their word, and reuse their own words.
    alike = [(line, words) for line, words in several if _are_alike(words)]
    further = [word for _, words in alike for word in words[1:]]
    are_most = 4 * len(further) > 3 * sum(len(words) - 1 for _, words in several)
    if are_most and _mostly(len(set(further)), len(further)):
        steps = [step for _, words in alike for step in _steps(words)]
        if len(steps) >= _FEWEST_IN_ORDER and _mostly(sum(steps), len(steps)):
            return Layout.ACROSS
        if not is_bare:
            raise _ambiguous(*alike[0][0])
    return Layout.BARE if is_bare else Layout.DEFINED


def prose_among(lines: list[Numbered]) -> list[Numbered]:
    """The titles and notes of a list whose words run across, in alphabetical order."""
    sample = [word for _, line in _sample(lines) for word in _first_words(line)]
    is_upper = 2 * sum(map(str.isupper, sample)) > len(sample)

    def is_prose(line: Numbered) -> bool:
        words = _first_words(line[1])
        if line in (lines[0], lines[-1]) and 4 * sum(_steps(words)) < 3 * (len(words) - 1):
            return True
        return 2 * sum(word.isupper() == is_upper for word in words) <= len(words)

    return list(filter(is_prose, lines))


def check_is_not_hunspell(lines: list[Numbered]) -> None:
    """Its first line counts its stems, and flags after a slash say what endings they take."""
    sample = [text for _, text in _sample(lines)]
    flagged = sum(bool(_FLAGGED.match(text)) for text in sample)
    is_affixes = any(map(_AFFIX_RULES.match, sample))
    if is_affixes or (flagged and sample[0].isdigit()) or flagged > max(1, len(sample) / 4):
        raise BadList(
            "This is part of a Hunspell dictionary, which has stems and rules in place of plurals"
            " and conjugations. Give a list with every form of each word.",
            reason="hunspell",
        )


def _sample(lines: list[Numbered]) -> list[Numbered]:
    """Runs of lines, since it is neighbours that have the same definition."""
    starts = range(0, len(lines), max(_RUN, len(lines) // _RUNS))
    return [line for start in starts for line in lines[start : start + _RUN]]


def _steps(words: list[str]) -> list[bool]:
    """Whether each word is in alphabetical order with the next."""
    return [one <= other for one, other in itertools.pairwise(fold(it).upper() for it in words)]


def _first_words(line: str) -> list[str]:
    return [word[0] for word in itertools.islice(WORD.finditer(line), _MOST_SAMPLED_ACROSS)]


def _are_alike(words: list[str]) -> bool:
    is_upper = words[0].isupper()
    alike = [word for word in words if _BARE.fullmatch(word) and word.isupper() == is_upper]
    return _mostly(len(alike), len(words))


def _mostly(part: int, whole: int) -> bool:
    return part >= 0.9 * whole


def _ambiguous(number: int, line: str) -> BadList:
    return BadList(
        f"Line {number}: {line[:40]!r} may be several words, or a word and its definition."
        " Put each word on a line of its own, or add a first line that reads Word;Definition.",
        reason="ambiguous_list",
        line=number,
        text=line[:40],
    )
