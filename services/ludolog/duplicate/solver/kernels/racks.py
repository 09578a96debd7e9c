"""A rack as tables. Each tile is a bit, the blanks highest, and a set of tiles is an index."""

from typing import Any, Final, TypeAlias

import numpy as np

from ludolog.compiled.bits import count_ones, lowest_one
from ludolog.compiled.jit import inline, inner
from ludolog.duplicate.solver.kernels.nodes import ANY_LETTER, CAPITAL_A, LETTERS, below
from ludolog.duplicate.solver.kernels.sieve import KEYS

MOST_TILES: Final = 8
TILE_SETS: Final = 1 << MOST_TILES
_BLANK: Final = ord("?")

RACK: Final = np.dtype(
    [
        ("tiles", np.int64),
        ("blanks", np.int64),
        ("most_laid", np.int64),
        # By number of tiles laid.
        ("bonus", np.int64, MOST_TILES + 1),
        ("most_points", np.int64, MOST_TILES + 1),
        ("first_choice", np.int64, MOST_TILES + 1),
        # By letter.
        ("value", np.int64, LETTERS),
        ("tiles_for", np.int64, LETTERS),
        # By set of tiles.
        ("playable", np.int64, TILE_SETS),  # What can be laid next, when these tiles are left.
        ("letters", np.int64, TILE_SETS),
        ("points", np.int64, TILE_SETS),
        ("key", np.int64, TILE_SETS),
        ("next_choice", np.int64, TILE_SETS),  # Lists the distinct sets of one size, ending in 0.
    ]
)
Rack: TypeAlias = Any
"""A record of RACK."""


@inner
def read_rack(rack: Rack, tiles: bytes, values: bytes, bonuses: bytes) -> None:
    """`tiles` has equal tiles together and blanks last; `bonuses` ends at the most laid."""
    rack.tiles, rack.most_laid = below(len(tiles)), min(len(tiles), len(bonuses) - 1)
    for laid in range(rack.most_laid + 1):
        rack.bonus[laid] = bonuses[laid]
    repeats = 0
    for index in range(len(tiles)):
        if index and tiles[index] == tiles[index - 1]:
            repeats |= 1 << index
        if tiles[index] == _BLANK:
            rack.blanks |= 1 << index
        else:
            rack.tiles_for[tiles[index] - CAPITAL_A] |= 1 << index
    for letter in range(LETTERS):
        rack.value[letter] = values[letter]
        rack.tiles_for[letter] |= rack.blanks
    for chosen in range(1, rack.tiles + 1):
        _tabulate(rack, chosen, tiles[lowest_one(chosen)])
        if (chosen & repeats) >> 1 & ~chosen == 0:
            _list_choice(rack, chosen)


@inline
def _tabulate(rack: Rack, chosen: int, lowest_tile: int) -> None:
    if lowest_tile != _BLANK:
        letter, others = lowest_tile - CAPITAL_A, chosen & (chosen - 1)
        rack.letters[chosen] = rack.letters[others] | 1 << letter
        rack.points[chosen] = rack.points[others] + rack.value[letter]
        rack.key[chosen] = rack.key[others] + KEYS[letter]
    if count_ones(rack.tiles ^ chosen) < rack.most_laid:
        rack.playable[chosen] = ANY_LETTER if chosen & rack.blanks else rack.letters[chosen]


@inline
def _list_choice(rack: Rack, chosen: int) -> None:
    size = count_ones(chosen)
    rack.next_choice[chosen], rack.first_choice[size] = rack.first_choice[size], chosen
    rack.most_points[size] = max(rack.most_points[size], rack.points[chosen])


@inline
def tile_for(rack: Rack, left: int, letter: int) -> int:
    """Of the tiles left, the letter's own if there is one, or else a blank."""
    able: int = rack.tiles_for[letter] & left
    return able & -able
