"""What one search works on. Each search has its own, so threads share only what they read.

A move is two int64, and moves sort by them in the order of `Position.precedence`:

    rank     from the highest bits: minus the score, blanks, 8 minus the tiles laid, then the start
             as down, row and column
    laid     the new letters in ASCII, the first one highest
"""

from typing import Any, Final, NamedTuple

import numpy as np

from ludolog.compiled.arrays import Int64s
from ludolog.duplicate.solver.kernels.racks import MOST_TILES, Rack

RANK: Final = 0
LAID: Final = 1
SCORE_SHIFT: Final = 16
BLANKS_SHIFT: Final = 13
UNLAID_SHIFT: Final = 9
DOWN_SHIFT: Final = 8
ROW_SHIFT: Final = 4

SCORES: Final = 1 << 14
"""More than any move can score with tiles of up to 10 points."""

NOTES: Final = np.dtype(
    [
        ("moves", np.int64),
        ("floor", np.int64),  # Moves that score less are not wanted.
        ("cramped", np.int64),  # Whether `fronts` or `moves` was too short.
        # By tile laid, in the span that is being scored.
        ("weight", np.int64, MOST_TILES),  # How many times its value counts.
        ("shift", np.int64, MOST_TILES),  # Where its letter is in a hand.
        ("letter", np.int64, MOST_TILES),
        ("points", np.int64, MOST_TILES),
    ]
)


class Search(NamedTuple):
    graph: Int64s
    rack: Rack
    notes: Any
    """A record of NOTES."""
    fronts: Int64s
    moves: Int64s
