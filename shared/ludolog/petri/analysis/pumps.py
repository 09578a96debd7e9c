"""Pumps: loops that leave more tokens than they found, and so prove a net unbounded.

A loop can be repeated for ever if no place loses by it, none of its transitions minds more tokens
in the places that gain, and those tokens never enable one of a higher priority. That holds with
inhibitor arcs and capacities too. Testing every state would cost more than the search, so we test
the paths to the places' latest records.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Final, NamedTuple, TypeAlias

from ludolog.petri.analysis.space import StateSpace
from ludolog.petri.analysis.system import Rule, System, Tokens

_LONGEST_TRIMMED: Final = 200
_MOST_LOOPS_TRIED: Final = 16
"""Of those that end in one state, since each test against the priorities walks its whole loop."""

_Gains: TypeAlias = Mapping[int, int]
"""By place, without the zeros."""


class Pump(NamedTuple):
    sequence: list[int]
    loop: list[int]
    places: list[int]
    """Those that gain."""


def find_pump(system: System, space: StateSpace, peaks: Iterable[int], steps: int) -> Pump | None:
    """Looks at about `steps` firings in all."""
    latest = sorted(set(peaks), reverse=True)
    for peak in latest:
        allowance = max(1, steps // len(latest))
        back = list(islice(space.firings_back(peak), max(allowance // 2, 32)))
        for skipped, state in enumerate(islice(space.states_back(peak), len(back))):
            if _pump_ending(system, space, state, back[skipped:]):
                return _earliest(system, space, state)
            if (allowance := allowance - len(back) + skipped) <= 0:
                break
    return None


def _earliest(system: System, space: StateSpace, last: int) -> Pump | None:
    """A short witness is easier to follow."""
    path, states = space.path(last), list(space.states_back(last))[::-1]
    for end in (*range(1, min(len(path), _LONGEST_TRIMMED)), len(path)):
        if found := _pump_ending(system, space, states[end - 1], path[end - 1 :: -1]):
            start = end - found[0]
            return Pump(path[:start], path[start:end], sorted(found[1]))
    return None


def _pump_ending(
    system: System, space: StateSpace, state: int, back: list[int]
) -> tuple[int, _Gains] | None:
    """The length and the gains of the shortest pump among the firings that lead to a state."""
    for length, gains in islice(_gaining_loops(system.rules, back), _MOST_LOOPS_TRIED):
        if not system.is_ranked or _keeps_its_turn(
            system.rules, space.tokens(state), back[:length], gains
        ):
            return length, gains
    return None


def _gaining_loops(rules: Sequence[Rule], back: list[int]) -> Iterator[tuple[int, _Gains]]:
    """Those that are pumps, priorities aside."""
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
            yield length, {place: gain for place, gain in gains.items() if gain}


def _keeps_its_turn(rules: Sequence[Rule], end: Tokens, back: list[int], gains: _Gains) -> bool:
    """Whether no firing of a loop is ever outranked, however often the loop is repeated."""
    fed = [rule for rule in rules if any(place in gains for place, _ in rule.least)]
    tokens = list(end)
    for transition in back:
        own = rules[transition]
        for place, change in own.change:
            tokens[place] -= change
        if any(rival.priority > own.priority and _wakes(rival, tokens, gains) for rival in fed):
            return False
    return True


def _wakes(rule: Rule, tokens: Sequence[int], gains: _Gains) -> bool:
    """Whether the rule allows the tokens plus some multiple of the gains.

    Only the first multiple that is enough needs a test: later ones suit `most` no better.
    """
    turns = max(0, *(-((tokens[p] - least) // gains[p]) for p, least in rule.least if p in gains))
    then = {p: tokens[p] + turns * gains.get(p, 0) for p, _ in (*rule.least, *rule.most)}
    return rule.allows(then)
