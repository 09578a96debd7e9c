"""Commitments and draws. docs/log-format.md defines them; logs depend on every detail."""

import hashlib
import hmac
import secrets
import struct
from collections.abc import Iterable, Mapping
from typing import Any, Final, TypeVar

T = TypeVar("T")

SEED_BYTES: Final = 32
_WORDS: Final = 1 << 32


def new_seed() -> bytes:
    return secrets.token_bytes(SEED_BYTES)


def commitment(seed: bytes) -> bytes:
    return hashlib.sha256(seed).digest()


def mixed(seed: bytes, contributions: Mapping[Any, bytes]) -> bytes:
    """The seed that a game draws from, given its players' contributions by their ids."""
    parts = [contributions[player] for player in sorted(contributions)]
    return hashlib.sha256(b"".join([seed, *parts])).digest() if parts else seed


class Draws:
    """The stream of draws that a seed gives for one purpose."""

    def __init__(self, seed: bytes, purpose: str) -> None:
        self._seed, self._purpose = seed, purpose
        self._blocks = 0
        self._words: list[int] = []

    def _next_word(self) -> int:
        if not self._words:
            block = hmac.digest(self._seed, f"{self._purpose}/{self._blocks}".encode(), "sha256")
            self._words, self._blocks = list(struct.unpack(">8I", block)), self._blocks + 1
        return self._words.pop(0)

    def below(self, bound: int) -> int:
        unbiased = _WORDS - _WORDS % bound
        while (word := self._next_word()) >= unbiased:
            pass
        return word % bound

    def shuffled(self, items: Iterable[T]) -> list[T]:
        deck = list(items)
        for last in range(len(deck) - 1, 0, -1):
            other = self.below(last + 1)
            deck[last], deck[other] = deck[other], deck[last]
        return deck
