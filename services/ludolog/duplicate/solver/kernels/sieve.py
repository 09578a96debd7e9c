"""A Bloom filter of the words' letters in any order: most sets of tiles spell no word at all.

Each letter has a random key, and the key of several letters is the sum of theirs. A key chooses
one int64 of the sieve, whose length is a power of two, and three bits in it.
"""

import hashlib
from typing import Final

import numpy as np

from ludolog.compiled.arrays import Bytes, Int64s
from ludolog.compiled.jit import inline, kernel
from ludolog.duplicate.solver.kernels.nodes import CAPITAL_A, LETTERS, LINE_FEED

KEYS: Final = np.frombuffer(hashlib.shake_128(b"sieve").digest(8 * LETTERS), "<i8").astype(np.int64)


@inline
def _cell(sieve: Int64s, key: int) -> int:
    return key >> 18 & 0xFFFFFFFF & (len(sieve) - 1)


@inline
def _bits(key: int) -> int:
    return 1 << (key & 63) | 1 << (key >> 6 & 63) | 1 << (key >> 12 & 63)


@kernel
def add_to_sieve(sieve: Int64s, text: Bytes) -> None:
    key = 0
    for character in text:
        if character == LINE_FEED:
            sieve[_cell(sieve, key)] |= _bits(key)
            key = 0
        else:
            key += KEYS[character - CAPITAL_A]


@inline
def _passes(sieve: Int64s, key: int) -> int:
    cell: int = sieve[_cell(sieve, key)]
    return -1 if _bits(key) & ~cell == 0 else 0


@inline
def sift(sieve: Int64s, key: int, letters: int, blanks: int) -> int:
    """These letters and those that so many blanks may stand for, or none if there is no word."""
    if blanks == 0:
        return letters & _passes(sieve, key)
    found = 0
    for first in range(LETTERS):
        if blanks == 1:
            found |= 1 << first & _passes(sieve, key + KEYS[first])
            continue
        for second in range(first + 1):
            found |= (1 << first | 1 << second) & _passes(sieve, key + KEYS[first] + KEYS[second])
    return letters | found if found else 0
