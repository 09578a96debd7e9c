"""Everything that was found out about one net, before it is put as verdicts."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Final, TypeVar

from ludolog.petri.analysis.answers import Reason, Verdict, Witness
from ludolog.petri.analysis.budget import UNBOUNDED, Budget, Exhausted
from ludolog.petri.analysis.coverability import Cover
from ludolog.petri.analysis.exploration import Exploration
from ludolog.petri.analysis.invariants import place_invariants, transition_invariants
from ludolog.petri.analysis.kernels.traps import NONE
from ludolog.petri.analysis.space import INITIAL, StateSpace, Traps
from ludolog.petri.analysis.system import System

LONGEST_WITNESS: Final = 100_000

_Found = TypeVar("_Found")


class Findings:
    def __init__(self, system: System, budget: Budget) -> None:
        self.system, self.budget = system, budget
        budget.report("invariants")
        self.place_invariants = self.attempt(place_invariants, len(system.places), system.rules)
        self.transition_invariants = self.attempt(transition_invariants, system.rules)
        self.exploration = Exploration(system, budget, keep_edges=True)
        self.exploration.run()
        self.pump = self.exploration.pump
        cover = self.attempt(Cover, system) if self.pump and system.is_monotonic else None
        self.cover = cover if isinstance(cover, Cover) else None
        self._cover_stopped = cover if isinstance(cover, Reason) else None

    def attempt(self, find: Callable[..., _Found], *arguments: object) -> _Found | Reason:
        """`find` takes the budget last."""
        try:
            return find(*arguments, self.budget)
        except Exhausted as exhausted:
            return exhausted.reason
        except MemoryError:
            return self.budget.out_of_memory().reason

    @property
    def space(self) -> StateSpace:
        return self.exploration.space

    @property
    def fired(self) -> list[int]:
        """The transitions that the search has seen enabled."""
        return [t for t in range(len(self.system.rules)) if self.space.debuts[t] != NONE]

    @cached_property
    def firable(self) -> set[int] | None:
        """Exactly those that can ever fire, if that is known."""
        if self.space.complete or len(self.fired) == len(self.system.rules):
            return set(self.fired)
        return self.cover.firable if self.cover else None

    @cached_property
    def traps(self) -> Traps:
        if (dead := self.space.deadlock) != NONE:
            starving = dead if self.system.rules else NONE
            return Traps(starving, 0, NONE if dead == INITIAL else dead)
        self.budget.report("judging", self.space.states, self.space.edges)
        return self.space.traps()

    @property
    def undecided(self) -> Verdict:
        """For a question that coverability may leave open."""
        return Verdict(None, self._cover_stopped or self.exploration.stopped or UNBOUNDED)

    def shown(
        self, holds: bool, sequence: list[int], loop: Iterable[int] = (), node: str | None = None
    ) -> Verdict:
        names = self.system.transitions
        witness = Witness([names[t] for t in sequence], [names[t] for t in loop], node)
        fits = len(witness.sequence) + len(witness.loop) <= LONGEST_WITNESS
        return Verdict(holds, witness=witness if fits else None)
