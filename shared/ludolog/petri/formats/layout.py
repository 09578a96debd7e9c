"""Positions for a picture: the net's own if they will do, or else columns along the flow."""

import math
from collections import Counter, deque
from statistics import fmean, median
from typing import Final, TypeAlias

from ludolog.petri.net import Net

Point: TypeAlias = complex

_COLUMN: Final = 110
_ROW: Final = 100
_SHORTEST_USUAL_ARC: Final = 80
_STACKED: Final = 60
_SWEEPS: Final = 8


def positions(net: Net) -> dict[str, Point]:
    own = {n.id: complex(n.position.x, n.position.y) for n in net.nodes if n.position}
    if len(own) < len(net.nodes) or len(set(own.values())) <= len(own) // 2:
        return _in_columns(net)
    # Some tools draw their nodes far smaller than we do.
    lengths = [length for arc in net.arcs if (length := abs(own[arc.source] - own[arc.target]))]
    scale = max(1.0, _SHORTEST_USUAL_ARC / max(median(lengths), 0.01)) if lengths else 1.0
    # WoPeD stores an operator as several transitions on one spot.
    earlier: Counter[Point] = Counter()
    apart = {}
    for node, point in own.items():
        apart[node] = point * scale + earlier[point] * _STACKED * 1j
        earlier[point] += 1
    return apart


def _in_columns(net: Net) -> dict[str, Point]:
    after: dict[str, list[str]] = {node.id: [] for node in net.nodes}
    before: dict[str, list[str]] = {node.id: [] for node in net.nodes}
    for arc in net.arcs:
        after[arc.source].append(arc.target)
        before[arc.target].append(arc.source)
    columns = _columns(net, after, before)
    rows = {node: float(row) for column in columns for row, node in enumerate(column)}
    for sweep in range(_SWEEPS):
        for column in columns[:: -1 if sweep % 2 else 1]:
            wishes = {n: fmean(rows[m] for m in before[n] + after[n] or [n]) for n in column}
            rows |= _spread(wishes)
    return {
        node: complex(x * _COLUMN, rows[node] * _ROW)
        for x, column in enumerate(columns)
        for node in column
    }


def _columns(
    net: Net, after: dict[str, list[str]], before: dict[str, list[str]]
) -> list[list[str]]:
    """By distance from where the flow starts: the sources, then each marked place not yet met."""
    sources = [node for node in after if not before[node]]
    marked = [place.id for place in net.places if place.tokens]
    depths: dict[str, int] = {}
    for starts in (sources, *([node] for node in (*marked, *after))):
        queue = deque(node for node in starts if node not in depths)
        depths |= dict.fromkeys(queue, 0)
        while queue:
            node = queue.popleft()
            for following in after[node]:
                if following not in depths:
                    depths[following] = depths[node] + 1
                    queue.append(following)
    columns: list[list[str]] = [[] for _ in range(max(depths.values(), default=-1) + 1)]
    for node, depth in depths.items():
        columns[depth].append(node)
    return columns


def _spread(wishes: dict[str, float]) -> dict[str, float]:
    """Each node near the row that it wishes for, and at least one row from the next."""
    rows: dict[str, float] = {}
    last = -math.inf
    for node in sorted(wishes, key=wishes.__getitem__):
        last = rows[node] = max(wishes[node], last + 1)
    drift = fmean(rows[node] - wishes[node] for node in rows)
    return {node: round(2 * (row - drift) + 0.01) / 2 for node, row in rows.items()}
