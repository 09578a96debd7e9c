"""Pumps: loops that leave more tokens than they found, and so prove a net unbounded.

A loop can be repeated for ever if no place loses by it, and none of its transitions minds more
tokens in the places that gain. That holds with inhibitor arcs and capacities too. Testing every
state would cost more than the search, so we test the paths to the places' latest records.
"""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Final, NamedTuple

from ludolog.petri.analysis.space import StateSpace
from ludolog.petri.analysis.system import Rule

_LONGEST_TRIMMED: Final = 200


class Pump(NamedTuple):
    sequence: list[int]
    loop: list[int]
    places: list[int]
    """Those that gain."""


def find_pump(
    rules: Sequence[Rule], space: StateSpace, peaks: Iterable[int], steps: int
) -> Pump | None:
    """Looks at about `steps` firings in all."""
    latest = sorted(set(peaks), reverse=True)
    for peak in latest:
        allowance = max(1, steps // len(latest))
        back = list(islice(space.firings_back(peak), max(allowance // 2, 32)))
        for skipped in range(len(back)):
            if _pump_ending(rules, back[skipped:]):
                path = space.path(peak)
                return _earliest(rules, path[: len(path) - skipped])
            if (allowance := allowance - len(back) + skipped) <= 0:
                break
    return None


def _earliest(rules: Sequence[Rule], path: list[int]) -> Pump | None:
    """A short witness is easier to follow."""
    for end in (*range(1, min(len(path), _LONGEST_TRIMMED)), len(path)):
        if found := _pump_ending(rules, path[end - 1 :: -1]):
            start = end - found[0]
            return Pump(path[:start], path[start:end], found[1])
    return None


def _pump_ending(rules: Sequence[Rule], back: list[int]) -> tuple[int, list[int]] | None:
    """The length and the gaining places of the shortest pump among these firings' last ones."""
    gains: dict[int, int] = {}
    minded: set[int] = set()
    losers = 0
    for length, transition in enumerate(back, 1):
        rule = rules[transition]
        for place, change in rule.change:
            before = gains.get(place, 0)
            gains[place] = before + change
            losers += (before + change < 0) - (before < 0)
        if rule.most:
            minded.update(place for place, _ in rule.most)
        if not losers and not any(gains.get(place) for place in minded):
            # The markings of a path all differ, so some place has gained.
            return length, sorted(place for place, gain in gains.items() if gain)
    return None
