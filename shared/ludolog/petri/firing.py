"""The token game: which transitions are enabled, and what firing one does."""

from collections.abc import Iterable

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

    @property
    def initial(self) -> dict[str, int]:
        return {place.id: place.tokens for place in self.net.places if place.tokens}

    def is_enabled(self, marking: Marking, transition: str) -> bool:
        """Raises `KeyError` if the net has no such transition."""
        effect = self._effects[transition]
        for place, least in effect.least.items():
            if marking.get(place, 0) < least:
                return False
        return all(marking.get(place, 0) <= most for place, most in effect.most.items())

    def enabled(self, marking: Marking) -> list[str]:
        """In the net's order."""
        return [each for each in self._effects if self.is_enabled(marking, each)]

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
