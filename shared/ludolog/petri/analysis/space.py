"""The markings found so far, however they are kept."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Final, NamedTuple

from ludolog.petri.analysis.kernels.traps import NONE, Numbers
from ludolog.petri.analysis.system import Tokens

INITIAL: Final = 0


class Traps(NamedTuple):
    """States in parts of the graph that cannot be left. Each is NONE if there is none."""

    starving: int = NONE
    """From here, the transition `starved` can never fire."""
    starved: int = NONE
    stranded: int = NONE
    """From here, there is no way back to the initial marking."""


class StateSpace(ABC):
    """States are numbered as they are found, breadth first, so a path to one is a shortest."""

    states = 1
    expanded = 0
    """The states below this number have had all their edges followed."""
    edges = 0
    deadlock = NONE

    bounds: Numbers
    peaks: Numbers
    """For each place, the first state in which it held its bound."""
    debuts: Numbers
    """For each transition, the first state that enables it, or NONE."""
    parents: Numbers
    arrivals: Numbers
    """For each state, the transition that led to it from its parent."""
    offsets: Numbers
    """Where each state's edges start in `targets` and `labels`, if edges are kept."""
    targets: Numbers
    labels: Numbers

    @property
    def complete(self) -> bool:
        return self.expanded == self.states

    @abstractmethod
    def advance(self) -> None:
        """Searches for a moment. It may raise `Exhausted`, and what was found then still holds."""

    @abstractmethod
    def tokens(self, state: int) -> Tokens: ...

    @abstractmethod
    def find(self, tokens: Tokens, or_more: bool) -> int:
        """The first state with these tokens, or NONE."""

    @abstractmethod
    def traps(self) -> Traps: ...

    def states_back(self, state: int) -> Iterator[int]:
        """The state and its ancestors, without the initial one."""
        while state != INITIAL:
            yield state
            state = int(self.parents[state])

    def firings_back(self, state: int) -> Iterator[int]:
        """The transitions that lead to a state, the last first."""
        while state != INITIAL:
            yield int(self.arrivals[state])
            state = int(self.parents[state])

    def path(self, state: int) -> list[int]:
        return list(self.firings_back(state))[::-1]
