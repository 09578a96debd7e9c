"""Minimal invariants, by Farkas's elimination on sparse rows.

Each row is a weighted sum of the given vectors. Column by column, rows of opposite sign are paired
so that they cancel there. A pair is kept only if no third row's support lies within theirs, which
leaves exactly the minimal ones.
"""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Final, TypeAlias

from ludolog.petri.analysis.answers import Reason
from ludolog.petri.analysis.budget import Budget, Exhausted
from ludolog.petri.analysis.system import Rule

MOST_ROWS: Final = 20_000
_HEAVIEST: Final = 2**53
"""JSON's readers are exact up to here."""

Vector: TypeAlias = dict[int, int]


def place_invariants(places: int, rules: Iterable[Rule], budget: Budget) -> list[Vector]:
    changes: list[Vector] = [{} for _ in range(places)]
    for transition, rule in enumerate(rules):
        for place, change in rule.change:
            changes[place][transition] = change
    return _Elimination(changes, budget).run()


def transition_invariants(rules: Iterable[Rule], budget: Budget) -> list[Vector]:
    return _Elimination([dict(rule.change) for rule in rules], budget).run()


@dataclass(eq=False, slots=True)
class _Row:
    weights: Vector
    total: Vector


class _Elimination:
    def __init__(self, vectors: Sequence[Vector], budget: Budget) -> None:
        self._budget = budget
        self._tried = 0
        # Dicts serve as ordered sets, so that every run takes the same steps.
        self._by_sign: dict[tuple[int, bool], dict[_Row, None]] = defaultdict(dict)
        self._by_first: dict[int, dict[_Row, None]] = defaultdict(dict)
        for number, vector in enumerate(vectors):
            self._add(_Row({number: 1}, vector))

    def run(self) -> list[Vector]:
        queue = sorted({(self._cost(column), column) for column, _ in list(self._by_sign)})
        while queue:
            cost, column = heapq.heappop(queue)
            if self._cost(column) > cost:
                heapq.heappush(queue, (self._cost(column), column))
            else:
                self._eliminate(column)
        found = (sorted(row.weights.items()) for rows in self._by_first.values() for row in rows)
        return [dict(terms) for terms in sorted(found)]

    def _cost(self, column: int) -> tuple[int, int]:
        """How many rows it may add, and then how large they are."""
        gaining, losing = self._by_sign[column, True], self._by_sign[column, False]
        size = sum(len(row.weights) for row in (*gaining, *losing))
        return len(gaining) * len(losing) - len(gaining) - len(losing), size

    def _eliminate(self, column: int) -> None:
        gaining, losing = list(self._by_sign[column, True]), list(self._by_sign[column, False])
        self._tried += len(gaining) * len(losing)
        if self._tried > MOST_ROWS:
            message = f"Finding the invariants needs more than {MOST_ROWS:,} rows."
            raise Exhausted(Reason("invariants", MOST_ROWS, message))
        pairs = [pair for pair in product(gaining, losing) if self._are_adjacent(*pair)]
        for row in gaining + losing:
            del self._by_first[min(row.weights)][row]
            for other, value in row.total.items():
                del self._by_sign[other, value > 0][row]
        for one, another in pairs:
            self._add(_cancel(one, another, column))

    def _are_adjacent(self, one: _Row, another: _Row) -> bool:
        self._budget.check_time()
        support = one.weights.keys() | another.weights.keys()
        return not any(
            row.weights.keys() <= support and row is not one and row is not another
            for first in support
            for row in self._by_first.get(first, ())
        )

    def _add(self, row: _Row) -> None:
        self._by_first[min(row.weights)][row] = None
        for column, value in row.total.items():
            self._by_sign[column, value > 0][row] = None


def _cancel(gaining: _Row, losing: _Row, column: int) -> _Row:
    times = -losing.total[column], gaining.total[column]
    weights = _mix(gaining.weights, losing.weights, *times)
    total = _mix(gaining.total, losing.total, *times)
    if (divisor := math.gcd(*weights.values())) > 1:
        weights, total = ({k: v // divisor for k, v in each.items()} for each in (weights, total))
    if max(weights.values()) > _HEAVIEST:
        raise Exhausted(
            Reason("invariants", None, "The invariants have weights that are too large.")
        )
    return _Row(weights, total)


def _mix(one: Vector, another: Vector, times: int, other_times: int) -> Vector:
    mixed = {key: value * times for key, value in one.items()}
    for key, value in another.items():
        mixed[key] = mixed.get(key, 0) + value * other_times
    return {key: value for key, value in mixed.items() if value}
