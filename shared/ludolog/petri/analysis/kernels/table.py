"""The table of states. Indexes are unsigned, which spares Numba a test of their sign."""

from typing import Any, Final

import numpy as np

from ludolog.compiled.arrays import UInt64s
from ludolog.compiled.bits import lowest_one
from ludolog.compiled.jit import inline, kernel

unsigned: Final[Any] = np.uint64

ONE: Final = unsigned(1)
LOW_HALF: Final = unsigned(0xFFFFFFFF)
TOP_HALF: Final = ~LOW_HALF
_HALF: Final = unsigned(32)
_GOLDEN: Final = unsigned(0x9E3779B97F4A7C15)


@inline
def hash_of(total: Any) -> Any:
    return ((total ^ (total >> _HALF)) * _GOLDEN) & TOP_HALF


@inline
def home(table: UInt64s, entry: Any) -> Any:
    """The first slot to try. It comes from the top bits, so a larger table keeps the order."""
    return entry >> unsigned(64 - lowest_one(len(table)))


@inline
def next_slot(table: UInt64s, slot: Any) -> Any:
    return (slot + ONE) & unsigned(len(table) - 1)


@inline
def _enter(table: UInt64s, entry: Any) -> None:
    slot = home(table, entry)
    while table[slot]:
        slot = next_slot(table, slot)
    table[slot] = entry


@kernel
def refill(table: UInt64s, old: UInt64s, initial_sum: UInt64s) -> None:
    """Moves the entries of `old` to a larger table, or starts the first one."""
    if not len(old):
        _enter(table, hash_of(initial_sum[0]) | ONE)
    for entry in old:
        if entry:
            _enter(table, entry)
