"""The token game: which transitions are enabled, and what firing one does."""

from collections.abc import Iterable
from itertools import takewhile

from ludolog.petri.effects import effects
from ludolog.petri.errors import NotEnabled, quoted
from ludolog.petri.net import Marking, Net
from ludolog.petri.validation import validate


class TokenGame:
    """Keeps no marking of its own, so one serves any number of players.

    Markings are never changed in place, and those that it returns leave out the empty places.
    """

    def __init__(self, net: Net) -> None:
        self.net = validate(net)
        self._effects = effects(net)
        self._priorities = {each.id: each.priority for each in net.transitions}
        self._highest_first = sorted(net.transitions, key=lambda each: -each.priority)

    @property
    def initial(self) -> dict[str, int]:
        return {place.id: place.tokens for place in self.net.places if place.tokens}

    def is_enabled(self, marking: Marking, transition: str) -> bool:
        """Raises `KeyError` if the net has no such transition."""
        own = self._priorities[transition]
        higher = takewhile(lambda each: each.priority > own, self._highest_first)
        return self._has_concession(marking, transition) and not any(
            self._has_concession(marking, each.id) for each in higher
        )

    def enabled(self, marking: Marking) -> list[str]:
        """In the net's order."""
        ready = [each for each in self._effects if self._has_concession(marking, each)]
        highest = max((self._priorities[each] for each in ready), default=0)
        return [each for each in ready if self._priorities[each] == highest]

    def fire(self, marking: Marking, transition: str) -> dict[str, int]:
        if not self.is_enabled(marking, transition):
            raise NotEnabled(f"The transition {quoted(transition)} is not enabled.")
        after = dict(marking)
        for place, change in self._effects[transition].change.items():
            after[place] = after.get(place, 0) + change
        return {place: tokens for place, tokens in after.items() if tokens}

    def play(self, sequence: Iterable[str], marking: Marking | None = None) -> dict[str, int]:
        """Fires each in turn, from the initial marking unless another is given."""
        reached = self.initial if marking is None else dict(marking)
        for transition in sequence:
            reached = self.fire(reached, transition)
        return reached

    def _has_concession(self, marking: Marking, transition: str) -> bool:
        """Whether its arcs and the capacities let it fire, priorities aside."""
        effect = self._effects[transition]
        for place, least in effect.least.items():
            if marking.get(place, 0) < least:
                return False
        return all(marking.get(place, 0) <= most for place, most in effect.most.items())
