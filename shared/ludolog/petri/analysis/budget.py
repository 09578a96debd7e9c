"""How far an analysis may go, and word of how far it has come."""

import time
from collections.abc import Callable
from typing import Final, Literal, TypeAlias

from msgspec import Struct

from ludolog.petri.analysis.answers import Reason

MOST_STATES: Final = 1_000_000_000
"""States are numbered in 32 bits."""
UNBOUNDED: Final = Reason("unbounded", None, "The net is unbounded, which leaves this open.")

Phase: TypeAlias = Literal["invariants", "searching", "compiling", "covering", "judging"]


class Limits(Struct, frozen=True, kw_only=True):
    states: int = 10_000_000
    seconds: int | None = None
    megabytes: int = 2000


class Progress(Struct, frozen=True):
    phase: Phase
    states: int
    edges: int


class Exhausted(Exception):
    def __init__(self, reason: Reason) -> None:
        self.reason = reason


def out_of_states(limit: int) -> Exhausted:
    return Exhausted(Reason("states", limit, f"The limit of {limit:,} states was reached."))


class Budget:
    def __init__(self, limits: Limits, watch: Callable[[Progress], None] | None = None) -> None:
        self.limits = limits
        self.most_states = max(1, min(limits.states, MOST_STATES))
        self._watch = watch
        self._start = time.monotonic()

    def report(self, phase: Phase, states: int = 0, edges: int = 0) -> None:
        if self._watch:
            self._watch(Progress(phase, states, edges))

    def check_time(self) -> None:
        limit = self.limits.seconds
        if limit is not None and time.monotonic() - self._start > limit:
            raise Exhausted(Reason("time", limit, f"The limit of {limit:,} seconds was reached."))

    def affords(self, size: int) -> bool:
        return size <= self.limits.megabytes * 1_000_000

    def check_memory(self, size: int) -> None:
        if not self.affords(size):
            raise self.out_of_memory()

    def out_of_memory(self) -> Exhausted:
        limit = self.limits.megabytes
        return Exhausted(Reason("memory", limit, f"The limit of {limit:,} MB was reached."))
