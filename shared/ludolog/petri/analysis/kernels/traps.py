"""Traps: the strongly connected parts of a graph that no edge leaves.

A net is live if every transition fires in every trap, and reversible if its one trap holds state 0.
This is Tarjan's algorithm without recursion. It imports no Numba, for it also runs on lists.
"""

from typing import Any, Final, NamedTuple, Protocol

NONE: Final = -1

_UNSEEN: Final = 0
_CLOSED: Final = 2**31 - 1


class Numbers(Protocol):
    """A list or an array."""

    def __len__(self) -> int: ...
    def __getitem__(self, index: int, /) -> Any: ...
    def __setitem__(self, index: int, value: Any, /) -> None: ...


class Walk(NamedTuple):
    """Each starts as a zero for every state."""

    heights: Numbers
    """By state: its height on `stack`, from 1, while its part is open."""
    stack: Numbers
    trail: Numbers
    """By depth, like the rest: the state at which the walk stands."""
    followed: Numbers
    """How many of that state's edges."""
    lows: Numbers
    leaks: Numbers
    """Whether an edge from there, or from below, leaves the part."""


def find_traps(
    offsets: Numbers, targets: Numbers, labels: Numbers, expanded: int, walk: Walk, seen: Numbers
) -> tuple[int, int, int]:
    """The fields of `Traps`. `seen` is a zero for every transition."""
    heights, stack, trail, followed, lows, leaks = walk
    for state in range(expanded, len(heights)):
        heights[state] = _CLOSED  # Its edges are not known, so it proves nothing.
    starving = starved = stranded = NONE
    depth, height = (0 if expanded else -1), 1
    heights[0] = lows[0] = 1
    while depth >= 0:
        state = trail[depth]
        edge, end = offsets[state] + followed[depth], offsets[state + 1]
        edge = pass_seen(targets, edge, end, walk, depth)
        if edge < end:
            followed[depth] = edge - offsets[state]
            depth += 1
            stack[height] = trail[depth] = targets[edge]
            height += 1
            heights[targets[edge]] = lows[depth] = height
            followed[depth] = leaks[depth] = 0
            continue
        if lows[depth] < heights[state]:
            lows[depth - 1] = min(lows[depth - 1], lows[depth])
            leaks[depth - 1] |= leaks[depth]
        else:
            base = heights[state] - 1
            first = close_part(walk, base, height)
            if not leaks[depth]:
                if first and (stranded == NONE or first < stranded):
                    stranded = first
                if starving == NONE or first < starving:
                    missing = never_fired(offsets, labels, stack, base, height, seen)
                    if missing != NONE:
                        starving, starved = first, missing
            height = base
        depth -= 1
    return starving, starved, stranded


def pass_seen(targets: Numbers, edge: int, end: int, walk: Walk, depth: int) -> int:
    """Returns the first edge to an unseen state, or `end`."""
    low, highest = walk.lows[depth], _UNSEEN
    while edge < end:
        height = walk.heights[targets[edge]]
        if height == _UNSEEN:
            break
        low, highest = min(low, height), max(highest, height)
        edge += 1
    walk.lows[depth] = low
    walk.leaks[depth] |= highest == _CLOSED
    return edge


def close_part(walk: Walk, base: int, top: int) -> int:
    """Returns its first state."""
    first = _CLOSED
    for height in range(base, top):
        walk.heights[walk.stack[height]] = _CLOSED
        first = min(first, walk.stack[height])
    return first


def never_fired(
    offsets: Numbers, labels: Numbers, stack: Numbers, base: int, top: int, seen: Numbers
) -> int:
    stamp, missing = stack[base] + 1, len(seen)
    for height in range(base, top):
        for edge in range(offsets[stack[height]], offsets[stack[height] + 1]):
            if seen[labels[edge]] != stamp:
                seen[labels[edge]] = stamp
                missing -= 1
        if not missing:
            return NONE
    transition = 0
    while seen[transition] == stamp:
        transition += 1
    return transition
