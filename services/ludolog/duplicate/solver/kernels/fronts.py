"""All the ways to fill the squares walked so far, which advance together one square at a time.

That lets the processor wait for many nodes at once. A way is a node and a hand. The hand's low
byte is the set of tiles left, and above it are the letters laid, each in the place of its square.
A front is a range of rows of `Search.fronts`, and the next front is written right after it.
"""

from typing import Final

from ludolog.compiled.bits import count_ones, lowest_one
from ludolog.compiled.jit import inline
from ludolog.duplicate.solver.kernels.lines import Line
from ludolog.duplicate.solver.kernels.nodes import LETTERS, SYMBOL_BITS, below, child
from ludolog.duplicate.solver.kernels.racks import MOST_TILES, TILE_SETS, tile_for
from ludolog.duplicate.solver.kernels.state import Search

NODE: Final = 0
HAND: Final = 1
_TILES_LEFT: Final = TILE_SETS - 1


@inline
def shift_of(line: Line, square: int) -> int:
    """A move fills consecutive empty squares, so these can share 8 places in turn."""
    return MOST_TILES + count_ones(~line.filled & below(square)) % MOST_TILES * SYMBOL_BITS


@inline
def read_symbol(search: Search, first: int, last: int, symbol: int) -> int:
    """Over a tile of the board, or the turn. Returns where the new front ends."""
    fronts, end = search.fronts, last
    if 2 * last - first > len(fronts):
        search.notes.cramped = True
        return last
    for way in range(first, last):
        node = fronts[way, NODE]
        if node >> symbol & 1:
            fronts[end, NODE] = child(search.graph, node, symbol)
            fronts[end, HAND] = fronts[way, HAND]
            end += 1
    return end


@inline
def lay_tile(search: Search, first: int, last: int, allowed: int, shift: int) -> int:
    """A blank is used only for a letter that the rack lacks. Scoring finds its other uses."""
    fronts, rack, end = search.fronts, search.rack, last
    for way in range(first, last):
        if end + LETTERS > len(fronts):
            search.notes.cramped = True
            return last
        node, hand = fronts[way, NODE], fronts[way, HAND]
        letters = node & allowed & rack.playable[hand & _TILES_LEFT]
        while letters:
            letter = lowest_one(letters)
            fronts[end, NODE] = child(search.graph, node, letter)
            fronts[end, HAND] = hand ^ tile_for(rack, hand, letter) | letter << shift
            end += 1
            letters &= letters - 1
    return end
