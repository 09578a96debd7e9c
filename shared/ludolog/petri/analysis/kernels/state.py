"""What the compiled search works on.

A marking is a row of 64-bit words. Each place has a field in one word, with a guard bit above it
that is 0 in every stored marking. So one subtraction compares all the places of a word: with the
guards set, a guard is still set afterwards if its field did not have to borrow. One addition fires
a transition, and a guard that is then set shows that its field is too narrow.

A marking's sum is its tokens, each times a random number for its place. Firing adds a constant to
it, and it does not depend on the packing. The table is open-addressed by the sum's hash; a slot
holds the hash's top half over the state's number plus one, or 0.
"""

from typing import Final, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ludolog.compiled.arrays import Int32s, Int64s, UInt64s

Int16s: TypeAlias = NDArray[np.int16]

# Why the search returned.
PAUSED: Final = 0
NO_ROOM_FOR_STATES: Final = 1
NO_ROOM_FOR_EDGES: Final = 2
FIELD_TOO_NARROW: Final = 3
"""The marking that did not fit is left in the first free row."""

# In `Store.tally`.
STATES: Final = 0
EXPANDED: Final = 1
EDGES: Final = 2
DEADLOCK: Final = 3

BATCH: Final = 128
"""So many edges are listed before any is looked up, while their slots come from memory."""


class Fields(NamedTuple):
    guards: UInt64s
    """By word. The rest are by place."""
    words: Int32s
    shifts: UInt64s
    masks: UInt64s


class Rules(NamedTuple):
    """By transition. One whose `key` passes must also pass its `tests`; most have none."""

    key_words: Int32s
    keys: UInt64s
    """The least tokens that it needs in that word."""
    test_offsets: Int32s
    test_words: Int32s
    test_least: UInt64s
    test_most: UInt64s
    priorities: Int32s
    """Empty if they are all the same."""
    changes: UInt64s
    sum_changes: UInt64s
    raised_offsets: Int32s
    raised: Int32s
    """The places that gain tokens."""


class Store(NamedTuple):
    """As in `StateSpace`. Without `offsets`, edges are only counted."""

    tally: Int64s
    table: UInt64s
    markings: UInt64s
    sums: UInt64s
    parents: Int32s
    arrivals: Int16s
    offsets: Int64s
    targets: Int32s
    labels: Int16s
    bounds: Int64s
    peaks: Int64s
    debuts: Int64s


class Batch(NamedTuple):
    transitions: Int32s
    hashes: UInt64s
    ends: Int32s
    """Where the edges of each of its states end."""
