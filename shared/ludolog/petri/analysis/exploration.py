"""One search: it changes to the compiled kernels when they are worth it, and watches for pumps."""

from collections.abc import Callable
from pathlib import Path
from typing import Final

from ludolog.petri.analysis.answers import Reason
from ludolog.petri.analysis.budget import Budget, Exhausted
from ludolog.petri.analysis.plain import PlainSpace
from ludolog.petri.analysis.pumps import Pump, find_pump
from ludolog.petri.analysis.space import StateSpace
from ludolog.petri.analysis.system import System

# Plain Python goes on for a part of what the kernels would cost: to load, or else to compile.
WORK_BEFORE_LOADING = 1_500_000
WORK_BEFORE_COMPILING = 20_000_000

WORK_PAST_A_PUMP = 600_000
"""An unbounded net is searched a little further, for a deadlock or a trap."""
_STEPS_OF_A_LOOK: Final = 3000
_STEPS_OF_THE_LAST_LOOK: Final = 200_000
_KERNELS: Final = Path(__file__).with_name("kernels")


class Exploration:
    def __init__(self, system: System, budget: Budget, keep_edges: bool) -> None:
        self._system, self._budget, self._keep_edges = system, budget, keep_edges
        self.space: StateSpace = PlainSpace(system, budget)
        self.pump: Pump | None = None
        self.stopped: Reason | None = None
        self._may_pump = any(rule.gain > 0 for rule in system.rules)
        self._looked_at = 0
        self._compiled: bool | None = None

    def run(self) -> None:
        """To the end, a limit, or a little past the proof that there is no end."""
        self._run_until(lambda: self.pump is not None and self._has_worked(WORK_PAST_A_PUMP))
        if self.stopped:
            self._looked_at = 0
            self._look_for_pump(_STEPS_OF_THE_LAST_LOOK)

    def run_to(self, states: int) -> None:
        self._run_until(lambda: self.space.states >= states)

    def _run_until(self, enough: Callable[[], bool]) -> None:
        try:
            while not (self.space.complete or self.stopped or enough()):
                self._step()
        except Exhausted as exhausted:
            self.stopped = exhausted.reason
        except MemoryError:
            self.stopped = self._budget.out_of_memory().reason

    def _step(self) -> None:
        self._budget.check_time()
        if isinstance(self.space, PlainSpace) and self._has_outgrown_plain():
            self._change_to_kernels(self.space)
        self.space.advance()
        self._budget.report("searching", self.space.states, self.space.edges)
        if self.space.states > 2 * self._looked_at and not self.space.complete:
            self._look_for_pump(_STEPS_OF_A_LOOK + self.space.states // 64)

    def _has_worked(self, work: int) -> bool:
        return not isinstance(self.space, PlainSpace) or self.space.work >= work

    def _has_outgrown_plain(self) -> bool:
        if not self._has_worked(WORK_BEFORE_LOADING):
            return False
        if self._compiled is None:
            from ludolog.compiled.cache import is_complete

            self._compiled = is_complete(_KERNELS)
        return self._compiled or self._has_worked(WORK_BEFORE_COMPILING)

    def _change_to_kernels(self, plain: PlainSpace) -> None:
        from ludolog.compiled.cache import mark_complete
        from ludolog.petri.analysis.packed import PackedSpace, compile_kernels

        if not self._compiled:
            self._budget.report("compiling", plain.states, plain.edges)
            compile_kernels()
            mark_complete(_KERNELS)
        bounds = [plain.bounds[place] for place in range(len(plain.bounds))]
        packed = PackedSpace(self._system, self._budget, bounds, self._keep_edges)
        while packed.expanded < plain.expanded:
            packed.advance()
        self.space = packed

    def _look_for_pump(self, steps: int) -> None:
        if self._may_pump and not self.pump:
            peaks = (int(self.space.peaks[place]) for place in range(len(self._system.places)))
            new_peaks = [peak for peak in peaks if peak >= self._looked_at]
            self.pump = find_pump(self._system, self.space, new_peaks, steps)
        self._looked_at = self.space.states
