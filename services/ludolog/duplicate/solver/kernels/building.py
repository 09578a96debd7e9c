"""Adding words to a graph. Nothing in it is changed: the nodes on their paths are made anew.

Paths come in sorted order. The nodes along the latest path are open: each is a row with a place
for the child of every symbol, and then its marks. When the next path branches off, the nodes
beyond the fork are closed, and a hash table, the register, finds those that exist already.
"""

from typing import Final

import numpy as np

from ludolog.compiled.arrays import Bytes, Int64s
from ludolog.compiled.bits import count_ones, lowest_one
from ludolog.compiled.jit import inline, inner, kernel
from ludolog.duplicate.solver.kernels.nodes import (
    ANY_SYMBOL,
    CAPITAL_A,
    CHILDREN_SHIFT,
    ENDS_WORD,
    LINE_FEED,
    NOWHERE,
    ROOT,
    SYMBOL_BITS,
    SYMBOL_MASK,
    SYMBOLS,
    TURN,
    first_child,
)

FULL: Final = -1

# A path is two int64 of 8 symbols each, the first one highest. Each is stored plus 1, so 0 ends it.
_PER_HALF: Final = 8
_LONGEST_PATH: Final = 2 * _PER_HALF
_MOST_PER_PATH: Final = (_LONGEST_PATH + 1) * SYMBOLS

# After the children of an open node comes the low half of the node that it will be.
_MARKS: Final = SYMBOLS
_MIXER: Final = 0x2545F4914F6CDD1D


@kernel
def spell_paths(text: Bytes, entries: Int64s, paths: Int64s) -> None:
    """The path for each of these letters of a text that has a line feed around every word."""
    for index in range(len(entries)):
        path, depth, at = paths[index], 0, entries[index]
        while text[at] != LINE_FEED:
            _put(path, depth, text[at] - CAPITAL_A)
            depth, at = depth + 1, at - 1
        at = entries[index] + 1
        if text[at] != LINE_FEED:
            _put(path, depth, TURN)
        while text[at] != LINE_FEED:
            depth += 1
            _put(path, depth, text[at] - CAPITAL_A)
            at += 1


@kernel
def add_paths(graph: Int64s, size: int, register: Int64s, paths: Int64s, opened: Int64s) -> int:
    """The graph's new size, or FULL. The register is a power of two, and larger than the room."""
    _open(graph, graph[ROOT], opened[0])
    latest, depth = paths[0], 0
    for index in range(len(paths)):
        if size + 2 * _MOST_PER_PATH > len(graph):
            return FULL
        path, fork = paths[index], 0
        while fork < depth and _symbol(path, fork) == _symbol(latest, fork):
            fork += 1
        size = _close_path(graph, size, register, opened, latest, depth, fork)
        latest, depth = path, _open_path(graph, opened, path, fork)
    size = _close_path(graph, size, register, opened, latest, depth, 0)
    graph[ROOT], size = _close(graph, size, register, opened[0])
    return size


def open_nodes() -> Int64s:
    return np.zeros((_LONGEST_PATH + 1, SYMBOLS + 1), np.int64)


@inline
def _shift(depth: int) -> int:
    return (_PER_HALF - 1 - depth % _PER_HALF) * SYMBOL_BITS


@inline
def _put(path: Int64s, depth: int, symbol: int) -> None:
    path[depth // _PER_HALF] |= (symbol + 1) << _shift(depth)


@inline
def _symbol(path: Int64s, depth: int) -> int:
    """Past the path's end, it is negative."""
    half: int = path[depth // _PER_HALF]
    return (half >> _shift(depth) & SYMBOL_MASK) - 1


@inner
def _open_path(graph: Int64s, opened: Int64s, path: Int64s, depth: int) -> int:
    """From this depth to its end, whose depth is returned."""
    while depth < _LONGEST_PATH and _symbol(path, depth) >= 0:
        parent, symbol = opened[depth], _symbol(path, depth)
        _open(graph, parent[symbol] if parent[_MARKS] >> symbol & 1 else NOWHERE, opened[depth + 1])
        parent[_MARKS] |= 1 << symbol
        depth += 1
    opened[depth, _MARKS] |= ENDS_WORD
    return depth


@inner
def _close_path(
    graph: Int64s, size: int, register: Int64s, opened: Int64s, path: Int64s, depth: int, fork: int
) -> int:
    while depth > fork:
        node, size = _close(graph, size, register, opened[depth])
        depth -= 1
        opened[depth, _symbol(path, depth)] = node
    return size


@inline
def _open(graph: Int64s, node: int, row: Int64s) -> None:
    row[_MARKS] = node & (ANY_SYMBOL | ENDS_WORD)
    symbols, at = node & ANY_SYMBOL, first_child(node)
    while symbols:
        row[lowest_one(symbols)] = graph[at]
        symbols, at = symbols & (symbols - 1), at + 1


@inner
def _close(graph: Int64s, size: int, register: Int64s, row: Int64s) -> tuple[int, int]:
    """The node and the graph's size. Its children are written at the end, and stay if it is new."""
    marks = row[_MARKS]
    symbols, end, mixed = marks & ANY_SYMBOL, size, marks * _MIXER
    while symbols:
        graph[end] = row[lowest_one(symbols)]
        mixed = (mixed ^ mixed >> CHILDREN_SHIFT ^ graph[end]) * _MIXER
        symbols, end = symbols & (symbols - 1), end + 1
    slot = mixed >> CHILDREN_SHIFT & (len(register) - 1)
    while register[slot] != NOWHERE:
        if _is_same(graph, register[slot], marks, size):
            return register[slot], size
        slot = (slot + 1) & (len(register) - 1)
    register[slot] = size << CHILDREN_SHIFT | marks
    return register[slot], end


@inline
def _is_same(graph: Int64s, node: int, marks: int, children: int) -> bool:
    if node & (ANY_SYMBOL | ENDS_WORD) != marks:
        return False
    differences = 0
    for index in range(count_ones(marks & ANY_SYMBOL)):
        differences |= graph[first_child(node) + index] ^ graph[children + index]
    return differences == 0
