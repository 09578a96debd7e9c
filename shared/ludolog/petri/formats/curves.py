"""The path of each arc in a picture: straight if it can be, or bent around what is in its way."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Final, NamedTuple

from ludolog.petri.formats.layout import Point

_BENDS: Final = (0, 36, -36, 70, -70, 110, -110, 160, -160)
_CLEARANCE: Final = 28
_CELL: Final = 2 * _CLEARANCE
_MOST_SAMPLES: Final = 60
_MOST_CAREFUL_ARCS: Final = 1000


class Curve(NamedTuple):
    """A quadratic Bézier curve."""

    start: Point
    control: Point
    end: Point

    def at(self, t: float) -> Point:
        return (1 - t) ** 2 * self.start + 2 * t * (1 - t) * self.control + t**2 * self.end


def direction(start: Point, end: Point) -> Point:
    return (end - start) / abs(end - start) if end != start else 1


class Router:
    def __init__(self, nodes: Iterable[Point], arcs: int) -> None:
        self._careful = arcs <= _MOST_CAREFUL_ARCS
        self._used: set[Curve] = set()
        self._near: dict[Point, set[Point]] = defaultdict(set)
        for node in nodes:
            for corner in (1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j):
                self._near[_cell(node + corner * _CLEARANCE)].add(node)

    def route(self, start: Point, end: Point, two_way: bool) -> Curve:
        sideways = direction(start, end) * 1j
        curves = [Curve(start, (start + end) / 2 + sideways * b, end) for b in _BENDS[two_way:]]
        free = [curve for curve in curves if curve not in self._used] or curves
        best = min(free, key=self._collisions) if self._careful else free[0]
        self._used |= {best, Curve(end, best.control, start)}
        return best

    def _collisions(self, curve: Curve) -> int:
        samples = min(_MOST_SAMPLES, int(abs(curve.end - curve.start) / _CLEARANCE) + 2)
        points = (curve.at(n / samples) for n in range(samples))
        met = {n for p in points for n in self._near.get(_cell(p), ()) if abs(n - p) < _CLEARANCE}
        return len(met - {curve.start, curve.end})


def _cell(point: Point) -> Point:
    return complex(point.real // _CELL, point.imag // _CELL)
