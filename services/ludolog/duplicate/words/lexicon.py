"""A word list in its one canonical form, which is what its hash names."""

import hashlib
from collections.abc import Iterable
from typing import Self

from ludolog.duplicate.contracts.turns import Language, LexiconId


class Lexicon:
    """It searches its text where it lies: a set of the same words would take 40 MB."""

    def __init__(self, name: str, language: Language, text: bytes) -> None:
        """`text` has the words in capitals, sorted, each followed by a line feed."""
        self.id = LexiconId(name, hashlib.sha256(text).hexdigest(), language)
        self.text = text

    @classmethod
    def of(cls, name: str, language: Language, words: Iterable[str]) -> Self:
        return cls(name, language, "".join(f"{word}\n" for word in sorted(set(words))).encode())

    def __len__(self) -> int:
        return self.text.count(b"\n")

    def __contains__(self, word: object) -> bool:
        wanted, text = str(word).encode(), self.text
        low, high = 0, len(text)
        while low < high:
            first = text.rfind(b"\n", 0, (low + high) // 2) + 1
            last = text.index(b"\n", first)
            if (found := text[first:last]) == wanted:
                return True
            low, high = (last + 1, high) if found < wanted else (low, first)
        return False
