"""The word graph: a GADDAG, in which a word can be entered at any of its letters.

For each letter of a word, one path spells the word backwards from there, turns, and spells the
rest: CAT is C·AT, AC·T and TAC. Equal parts of the graph are stored once.

A node is one int64, so a step along an arc is one read:

    bits 0-25    the letters that can follow, A first
    bit 26       the turn can follow
    bit 27       a word ends here
    bits 32-62   where its children lie in the graph, side by side in the order of those bits

The graph is an array of nodes, with the root first. A set of letters is always such a bit mask.
"""

from typing import Final

from ludolog.compiled.arrays import Int64s
from ludolog.compiled.bits import count_ones
from ludolog.compiled.jit import inline

LETTERS: Final = 26
TURN: Final = LETTERS
SYMBOLS: Final = LETTERS + 1
SYMBOL_BITS: Final = 5
SYMBOL_MASK: Final = (1 << SYMBOL_BITS) - 1
ANY_LETTER: Final = (1 << LETTERS) - 1
ANY_SYMBOL: Final = (1 << SYMBOLS) - 1
ENDS_WORD: Final = 1 << SYMBOLS
CHILDREN_SHIFT: Final = 32
MOST_NODES: Final = (1 << 31) - 1

ROOT: Final = 0
NOWHERE: Final = 0

CAPITAL_A: Final = ord("A")
LOWER_CASE: Final = ord("a") - ord("A")
LINE_FEED: Final = ord("\n")


@inline
def below(bit: int) -> int:
    return (1 << bit) - 1


@inline
def first_child(node: int) -> int:
    # The mask tells the compiler that this is no negative index.
    return node >> CHILDREN_SHIFT & MOST_NODES


@inline
def child(graph: Int64s, node: int, symbol: int) -> int:
    """The symbol must be one that can follow."""
    found: int = graph[first_child(node) + count_ones(node & below(symbol))]
    return found


@inline
def follow(graph: Int64s, node: int, symbol: int) -> int:
    return child(graph, node, symbol) if node >> symbol & 1 else NOWHERE
