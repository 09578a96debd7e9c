"""A map's tiles, and the way from each to the core."""

import heapq
from collections.abc import Iterator, Set
from functools import cache
from typing import Final, NamedTuple

from ludolog.towerdefense.contracts.round import COLUMNS, ROWS, TILE

TILES: Final = COLUMNS * ROWS
CENTRES: Final = [
    (column * TILE + TILE // 2, row * TILE + TILE // 2)
    for row in range(ROWS)
    for column in range(COLUMNS)
]
_DIAGONAL: Final = 362
_BREACH: Final = TILES * _DIAGONAL
"""Dearer than any detour, so that enemies attack a structure only when they are sealed out."""


class Ground(NamedTuple):
    open: frozenset[int]
    core: int
    gates: tuple[int, ...]
    sides: dict[int, list[int]]
    corners: dict[int, list[tuple[int, int, int]]]
    """Each diagonal neighbour, and the two tiles that one passes between to get there."""


class Flow(NamedTuple):
    onward: list[int]
    """For each tile, the next on the way to the core; itself, if there is none."""
    distance: list[int]


def tile_at(x: int, y: int) -> int:
    return y // TILE * COLUMNS + x // TILE


@cache
def ground(rows: tuple[str, ...]) -> Ground:
    marks = "".join(rows)
    tiles = frozenset(tile for tile, mark in enumerate(marks) if mark != "#")

    def beside(tile: int) -> list[int]:
        both = (tile - 1, tile + 1)
        return [each for each in both if each in tiles and each // COLUMNS == tile // COLUMNS]

    def stacked(tile: int) -> list[int]:
        return [each for each in (tile - COLUMNS, tile + COLUMNS) if each in tiles]

    def corners(tile: int) -> list[tuple[int, int, int]]:
        pairs = [(a, b) for a in beside(tile) for b in stacked(tile)]
        return [(a + b - tile, a, b) for a, b in pairs if a + b - tile in tiles]

    return Ground(
        open=tiles,
        core=marks.index("C"),
        gates=tuple(marks.index(gate) for gate in "1234" if gate in marks),
        sides={tile: beside(tile) + stacked(tile) for tile in tiles},
        corners={tile: corners(tile) for tile in tiles},
    )


def flow(ground: Ground, solid: Set[int]) -> Flow:
    """Dijkstra's search, outward from the core."""
    onward, distance = list(range(TILES)), [TILES * _BREACH] * TILES
    distance[ground.core], frontier = 0, [(0, ground.core)]
    while frontier:
        far, tile = heapq.heappop(frontier)
        if far > distance[tile]:
            continue
        for neighbour, cost in _ways_into(tile, ground, solid):
            if far + cost < distance[neighbour]:
                onward[neighbour], distance[neighbour] = tile, far + cost
                heapq.heappush(frontier, (far + cost, neighbour))
    return Flow(onward, distance)


def _ways_into(tile: int, ground: Ground, solid: Set[int]) -> Iterator[tuple[int, int]]:
    for side in ground.sides[tile]:
        yield side, _BREACH if tile in solid else TILE
    if tile not in solid:
        for corner, a, b in ground.corners[tile]:
            if a not in solid and b not in solid:
                yield corner, _DIAGONAL


def route(onward: list[int], start: int) -> bytes:
    tiles = [start]
    while onward[tiles[-1]] != tiles[-1]:
        tiles.append(onward[tiles[-1]])
    return bytes(tiles)
