"""The parts of a lexicon that players study, and the whole of it for a page to keep."""

import re
from os.path import commonprefix
from typing import Final

from ludolog.duplicate.words.lexicon import Lexicon
from ludolog.sdk import Refusal

LISTS: Final = tuple("23JKQWXYZ")


def word_list(lexicon: Lexicon, which: str) -> list[str]:
    """The words of that length, or with that letter, shortest first."""
    if which not in LISTS:
        raise Refusal("not_found", f"The word lists are {', '.join(LISTS)}.", reason="malformed")
    text = lexicon.text.decode()
    if which.isdigit():
        return re.findall(f"\n([A-Z]{{{which}}})(?=\n)", f"\n{text}")
    return sorted((word for word in text.split() if which in word), key=len)


def front_coded(lexicon: Lexicon) -> bytes:
    """A line is the number of letters shared with the word before, in hex, and then the rest."""
    before, lines = b"", []
    for word in lexicon.text.split():
        shared = len(commonprefix((before, word)))  # noqa: RUF071  # These are not paths.
        lines.append(b"%x%s\n" % (shared, word[shared:]))
        before = word
    return b"".join(lines)


def from_front_coded(coded: bytes) -> bytes:
    """A lexicon's text."""
    word, words = b"", []
    for line in coded.splitlines(keepends=True):
        words.append(word := word[: int(line[:1], 16)] + line[1:])
    return b"".join(words)
