"""What each transition asks of a marking and does to it, with all its arcs folded together."""

from collections import Counter
from collections.abc import Mapping

from msgspec import Struct

from ludolog.petri.net import Net


class Effect(Struct, frozen=True):
    """Each mapping is by the id of a place."""

    least: Mapping[str, int]
    most: Mapping[str, int]
    """Inhibitor arcs and capacities both come down to this. Below 0, it can never fire."""
    change: Mapping[str, int]


def effects(net: Net) -> dict[str, Effect]:
    """By the id of the transition, in the net's order."""
    least: dict[str, Counter[str]] = {each.id: Counter() for each in net.transitions}
    change: dict[str, Counter[str]] = {each.id: Counter() for each in net.transitions}
    most: dict[str, dict[str, int]] = {each.id: {} for each in net.transitions}
    for arc in net.arcs:
        if arc.inhibitor:
            _lower(most[arc.target], arc.source, arc.weight - 1)
        elif arc.target in least:
            least[arc.target][arc.source] += arc.weight
            change[arc.target][arc.source] -= arc.weight
        else:
            change[arc.source][arc.target] += arc.weight
    capacities = {place.id: place.capacity for place in net.places if place.capacity}
    for transition, changes in change.items():
        for place, gain in changes.items():
            if gain > 0 and place in capacities:
                _lower(most[transition], place, capacities[place] - gain)
    return {
        each: Effect(dict(least[each]), most[each], {p: n for p, n in change[each].items() if n})
        for each in least
    }


def _lower(most: dict[str, int], place: str, tokens: int) -> None:
    most[place] = min(tokens, most.get(place, tokens))
