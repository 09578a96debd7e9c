"""A net with its places and transitions numbered, which is all that a search needs of it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

from ludolog.petri.effects import Effect, effects
from ludolog.petri.errors import BadNet, quoted
from ludolog.petri.net import Marking, Net
from ludolog.petri.validation import MAX_NUMBER

Tokens: TypeAlias = tuple[int, ...]
Terms: TypeAlias = tuple[tuple[int, int], ...]
"""Pairs of a place and a number of tokens."""


class Rule(NamedTuple):
    """An `Effect`, by number, and its transition's priority."""

    least: Terms
    most: Terms
    change: Terms
    priority: int

    def allows(self, tokens: Sequence[float] | Mapping[int, int]) -> bool:
        """Priorities aside."""
        for place, least in self.least:
            if tokens[place] < least:
                return False
        return not self.most or all(tokens[place] <= most for place, most in self.most)

    @property
    def gain(self) -> int:
        return sum(change for _, change in self.change)


def priorities_differ(rules: Sequence[Rule]) -> bool:
    return len({rule.priority for rule in rules}) > 1


class System:
    def __init__(self, net: Net) -> None:
        self.places = [place.id for place in net.places]
        self.transitions = [transition.id for transition in net.transitions]
        self.initial: Tokens = tuple(place.tokens for place in net.places)
        self._numbers = {place: number for number, place in enumerate(self.places)}
        by_id = effects(net)
        self.rules = [self._rule(by_id[each.id], each.priority) for each in net.transitions]
        self.is_ranked = priorities_differ(self.rules)
        self.is_monotonic = not (self.is_ranked or any(arc.inhibitor for arc in net.arcs))
        """Whether more tokens never stop a firing, in the places without a capacity."""

    def _rule(self, effect: Effect, priority: int) -> Rule:
        # "Fewer than none" becomes "at least one and at most none", so no limit is negative.
        never = {place: 1 for place, most in effect.most.items() if most < 0}
        most = {place: max(0, most) for place, most in effect.most.items()}
        least = {**effect.least, **never}
        return Rule(self._terms(least), self._terms(most), self._terms(effect.change), priority)

    def _terms(self, by_id: Mapping[str, int]) -> Terms:
        return tuple((self._numbers[place], tokens) for place, tokens in by_id.items())

    def tokens_of(self, marking: Marking) -> Tokens:
        for place, tokens in marking.items():
            if place not in self._numbers:
                raise BadNet("unknown_id", f"The net has no place {quoted(place)}.", None, place)
            if not 0 <= tokens <= MAX_NUMBER:
                message = f"The tokens asked of {quoted(place)} must be from 0 to {MAX_NUMBER:,}."
                raise BadNet("tokens", message, None, place)
        return tuple(marking.get(place, 0) for place in self.places)

    def marking_of(self, tokens: Tokens) -> dict[str, int]:
        return {place: held for place, held in zip(self.places, tokens, strict=True) if held}
