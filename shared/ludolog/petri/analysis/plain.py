"""The search in plain Python, which starts at once and so is the quicker for a small net."""

from operator import ge
from typing import Final

from ludolog.petri.analysis.budget import Budget, out_of_states
from ludolog.petri.analysis.kernels.traps import NONE, Walk, find_traps
from ludolog.petri.analysis.space import StateSpace, Traps
from ludolog.petri.analysis.system import System, Tokens

_WORK_AT_A_TIME: Final = 50_000
_BYTES_OF_STATE: Final = 300
_BYTES_OF_EDGE: Final = 20


class PlainSpace(StateSpace):
    parents: list[int]
    arrivals: list[int]
    offsets: list[int]
    targets: list[int]
    labels: list[int]

    def __init__(self, system: System, budget: Budget) -> None:
        self._rules, self._is_ranked = system.rules, system.is_ranked
        self._budget = budget
        self._markings = [system.initial]
        self._numbers = {system.initial: 0}
        self.bounds = list(system.initial)
        self.peaks = [0] * len(system.places)
        self.debuts = [NONE] * len(system.rules)
        self.parents, self.arrivals = [NONE], [NONE]
        self.offsets, self.targets, self.labels = [0], [], []

    @property
    def work(self) -> int:
        """In tests of a transition, each about a tenth of a microsecond."""
        return self.expanded * (len(self._rules) + 8) + self.edges * (8 + len(self.bounds) // 8)

    def advance(self) -> None:
        size = self.states * (_BYTES_OF_STATE + 8 * len(self.bounds)) + self.edges * _BYTES_OF_EDGE
        self._budget.check_memory(size)
        enough = self.work + _WORK_AT_A_TIME
        for state in range(self.expanded, self.states):
            self._expand(state)
            if self.work > enough:
                return

    def _expand(self, state: int) -> None:
        marking = self._markings[state]
        enabled = [number for number, rule in enumerate(self._rules) if rule.allows(marking)]
        if self._is_ranked and enabled:
            highest = max(self._rules[number].priority for number in enabled)
            enabled = [number for number in enabled if self._rules[number].priority == highest]
        for transition in enabled:
            if self.debuts[transition] == NONE:
                self.debuts[transition] = state
            after = list(marking)
            for place, change in self._rules[transition].change:
                after[place] += change
            target = self._numbers.get(following := tuple(after))
            self.targets.append(
                self._add(following, state, transition) if target is None else target
            )
        if not enabled and self.deadlock == NONE:
            self.deadlock = state
        self.labels += enabled
        self.edges += len(enabled)
        self.offsets.append(self.edges)
        self.expanded += 1

    def _add(self, marking: Tokens, parent: int, transition: int) -> int:
        state = self.states
        if state == self._budget.most_states:
            raise out_of_states(state)
        self._numbers[marking] = state
        self._markings.append(marking)
        self.parents.append(parent)
        self.arrivals.append(transition)
        for place, _ in self._rules[transition].change:
            if marking[place] > self.bounds[place]:
                self.bounds[place], self.peaks[place] = marking[place], state
        self.states += 1
        return state

    def tokens(self, state: int) -> Tokens:
        return self._markings[state]

    def find(self, tokens: Tokens, or_more: bool) -> int:
        if not or_more:
            return self._numbers.get(tokens, NONE)
        return next(
            (n for n, held in enumerate(self._markings) if all(map(ge, held, tokens))), NONE
        )

    def traps(self) -> Traps:
        walk = Walk(*([0] * self.states for _ in Walk._fields))
        seen = [0] * len(self._rules)
        return Traps(
            *find_traps(self.offsets, self.targets, self.labels, self.expanded, walk, seen)
        )
