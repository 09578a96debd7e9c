"""Commitments and draws. docs/log-format.md defines them; logs depend on every detail."""

import hashlib
import hmac
import itertools
import secrets
import struct
from collections.abc import Iterable, Iterator
from typing import Final, TypeVar

T = TypeVar("T")

SEED_BYTES: Final = 32
_WORDS: Final = 1 << 32


def new_seed() -> bytes:
    return secrets.token_bytes(SEED_BYTES)


def commitment(seed: bytes) -> bytes:
    return hashlib.sha256(seed).digest()


class Draws:
    """The stream of draws that a seed gives for one purpose."""

    def __init__(self, seed: bytes, purpose: str) -> None:
        self._words = _words(seed, purpose)

    def below(self, bound: int) -> int:
        unbiased = _WORDS - _WORDS % bound
        while (word := next(self._words)) >= unbiased:
            pass
        return word % bound

    def shuffled(self, items: Iterable[T]) -> list[T]:
        deck = list(items)
        for last in range(len(deck) - 1, 0, -1):
            other = self.below(last + 1)
            deck[last], deck[other] = deck[other], deck[last]
        return deck


def _words(seed: bytes, purpose: str) -> Iterator[int]:
    for block in itertools.count():
        yield from struct.unpack(">8I", hmac.digest(seed, f"{purpose}/{block}".encode(), "sha256"))
