"""The game's net, and how guards and effects are bound to its transitions.

Nothing else says what may happen next. The token game tells which transitions a marking enables;
of those, the first whose guard holds fires by itself, and those with no guard wait for a command.
"""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Final, Generic, Protocol, TypeVar

from ludolog.petri import TokenGame, example
from ludolog.towerdefense.contracts.terms import Mode, Outcome

Marking = tuple[str, ...]
"""A place for each token."""

NET: Final = TokenGame(example("tower-defense"))
WELCOME: Final[Marking] = tuple(NET.initial)
LOADING: Final[dict[Mode, Marking]] = {"campaign": ("p18",), "hold": ("p21",)}
"""Where a profile lends its token to a round."""
NOTICES: Final[dict[Outcome, Marking]] = {"victory": ("p44",), "defeat": ("p48",), "over": ("p66",)}
"""Where the round gives it back."""


class Marked(Protocol):
    marking: Marking
    fired: list[int]


State = TypeVar("State", bound=Marked)


def always(state: object) -> bool:
    return True


@cache
def successors(marking: Marking) -> dict[str, Marking]:
    """By enabled transition. The net has only 133 markings, so each is worked out once."""
    tokens = {place: marking.count(place) for place in marking}
    return {each: _as_marking(NET.fire(tokens, each)) for each in NET.enabled(tokens)}


def _as_marking(tokens: Mapping[str, int]) -> Marking:
    return tuple(place.id for place in NET.net.places for _ in range(tokens.get(place.id, 0)))


class Wiring(Generic[State]):
    def __init__(
        self,
        guards: Mapping[str, Callable[[State], object]],
        effects: Mapping[str, Callable[[State], None]],
    ) -> None:
        self._guards = guards
        self._effects = effects
        self._rivals = cache(self._guarded)
        self._numbers = {each.id: int(each.id[1:]) for each in NET.net.transitions}

    def _guarded(self, marking: Marking) -> list[tuple[str, Callable[[State], object]]]:
        return [(each, self._guards[each]) for each in successors(marking) if each in self._guards]

    def due(self, state: State) -> str | None:
        for transition, guard in self._rivals(state.marking):
            if guard(state):
                return transition
        return None

    def fire(self, state: State, transition: str) -> None:
        """Raises KeyError if the marking does not enable it."""
        state.marking = successors(state.marking)[transition]
        state.fired.append(self._numbers[transition])
        if effect := self._effects.get(transition):
            effect(state)

    def settle(self, state: State) -> None:
        while transition := self.due(state):
            self.fire(state, transition)
