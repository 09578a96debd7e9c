"""The compiled search: it feeds the kernels, and makes room whenever they ask for it."""

from collections.abc import Iterable
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from ludolog.petri.analysis.budget import Budget, Limits, out_of_states
from ludolog.petri.analysis.kernels import state as layout
from ludolog.petri.analysis.kernels.expanding import expand
from ludolog.petri.analysis.kernels.state import BATCH, Batch, Store
from ludolog.petri.analysis.kernels.surveying import find_traps, first_with, repack
from ludolog.petri.analysis.kernels.table import refill
from ludolog.petri.analysis.kernels.traps import NONE, Walk
from ludolog.petri.analysis.packing import (
    WIDEST_FIELD,
    Packing,
    narrowest_widths,
    random_factors,
    sum_of,
)
from ludolog.petri.analysis.space import StateSpace, Traps
from ludolog.petri.analysis.system import System, Tokens
from ludolog.petri.net import Arc, Net, Place, Transition

_WORK_AT_A_TIME: Final = 4_000_000
_FIRST_ROOM: Final = 1024
_GROWTHS: Final = (2, 1.5, 1.2, 1.05)
_BYTES_OF_WALK: Final = 4 * len(Walk._fields)


class PackedSpace(StateSpace):
    def __init__(
        self, system: System, budget: Budget, known_bounds: Iterable[int], keep_edges: bool
    ) -> None:
        self._system, self._budget, self._keep_edges = system, budget, keep_edges
        self._factors = random_factors(len(system.places))
        self._use(Packing(narrowest_widths(system.rules, known_bounds)))
        listed = BATCH + len(system.rules)
        self._batch = Batch(
            np.zeros(listed, np.int32), np.zeros(listed, np.uint64), np.zeros(BATCH, np.int32)
        )
        self._store = Store(
            tally=np.array([1, 0, 0, NONE], np.int64),
            table=np.zeros(0, np.uint64),
            markings=np.array([self._packing.pack(system.initial)]),
            sums=np.array([sum_of(enumerate(system.initial), self._factors)], np.uint64),
            parents=np.array([NONE], np.int32),
            arrivals=np.array([NONE], np.int16),
            offsets=np.zeros(int(keep_edges), np.int64),
            targets=np.zeros(0, np.int32),
            labels=np.zeros(0, np.int16),
            bounds=np.array(system.initial, np.int64),
            peaks=np.zeros(len(system.places), np.int64),
            debuts=np.full(len(system.rules), NONE, np.int64),
        )
        self._make_room_for_states(min(_FIRST_ROOM, budget.most_states))

    def advance(self) -> None:
        until = self.expanded + 1 + _WORK_AT_A_TIME // (len(self._system.rules) + 32)
        outcome = expand(self._packing.fields, self._rules, self._store, self._batch, until)
        self.states, self.expanded, self.edges, self.deadlock = self._store.tally.tolist()
        if outcome == layout.NO_ROOM_FOR_STATES:
            self._grow_states()
        elif outcome == layout.NO_ROOM_FOR_EDGES:
            self._grow_edges()
        elif outcome == layout.FIELD_TOO_NARROW:
            self._widen()

    def tokens(self, state: int) -> Tokens:
        return self._packing.unpack(self._store.markings[state])

    def find(self, tokens: Tokens, or_more: bool) -> int:
        if any(wanted > mask for wanted, mask in zip(tokens, self._packing.masks, strict=True)):
            return NONE
        known, guards = self._store.markings[: self.states], self._packing.fields.guards
        return first_with(known, guards, self._packing.pack(tokens), or_more)

    def traps(self) -> Traps:
        walk = Walk(*(np.zeros(self.states, np.int32) for _ in Walk._fields))
        seen = np.zeros(len(self._system.rules), np.int32)
        return Traps(
            *find_traps(self.offsets, self.targets, self.labels, self.expanded, walk, seen)
        )

    def _use(self, packing: Packing) -> None:
        self._budget.check_memory(8 * packing.words * len(self._system.rules))
        self._packing, self._rules = packing, packing.rules(self._system.rules, self._factors)

    def _replace(self, **arrays: NDArray[Any]) -> None:
        store = self._store = self._store._replace(**arrays)
        self.bounds, self.peaks, self.debuts = store.bounds, store.peaks, store.debuts
        self.parents, self.arrivals = store.parents, store.arrivals
        self.offsets, self.targets, self.labels = store.offsets, store.targets, store.labels

    def _size(self, states: int, edges: int, words: int) -> int:
        """With that much room, and with whichever is more: a walk, or an array being copied."""
        each = 8 * words + 14 + 8 * self._keep_edges
        kept = states * each + 8 * _table_size(states) + 6 * edges + self._rules.changes.nbytes
        copied = max(array.nbytes for array in self._store)
        return kept + max(copied, states * _BYTES_OF_WALK * self._keep_edges)

    def _grow_states(self) -> None:
        if self.states == self._budget.most_states:
            raise out_of_states(self.states)
        for growth in _GROWTHS:
            room = min(int(self.states * growth), self._budget.most_states)
            if self._budget.affords(self._size(room, len(self.targets), self._packing.words)):
                return self._make_room_for_states(room)
        raise self._budget.out_of_memory()

    def _make_room_for_states(self, room: int) -> None:
        if len(self._store.table) < _table_size(room):
            table = np.zeros(_table_size(room), np.uint64)
            refill(table, self._store.table, self._store.sums)
            self._replace(table=table)
        if self._keep_edges:
            self._lengthen(room + 1, "offsets")
        self._lengthen(room, "markings", "parents", "arrivals", "sums")

    def _grow_edges(self) -> None:
        for growth in _GROWTHS:
            room = int(self.edges * growth) + len(self._system.rules) + _FIRST_ROOM
            if self._budget.affords(self._size(len(self.parents), room, self._packing.words)):
                return self._lengthen(room, "labels", "targets")
        raise self._budget.out_of_memory()

    def _lengthen(self, length: int, *names: str) -> None:
        for name in names:
            old = getattr(self._store, name)
            new = np.empty((length, *old.shape[1:]), old.dtype)
            new[: len(old)] = old
            self._replace(**{name: new})

    def _widen(self) -> None:
        spilled = zip(self._packing.widths, self.tokens(self.states), strict=True)
        wider = Packing([max(width, tokens.bit_length()) for width, tokens in spilled])
        if max(wider.widths) > WIDEST_FIELD:
            raise self._budget.out_of_memory()
        self._budget.check_memory(self._size(len(self.parents), len(self.targets), wider.words))
        markings = np.zeros((len(self.parents), wider.words), np.uint64)
        repack(self._store.markings, markings, self.states, self._packing.moves_to(wider))
        self._use(wider)
        self._replace(markings=markings)


def compile_kernels() -> None:
    """By searching a net that needs them all."""
    net = Net(places=(Place("p"),), transitions=(Transition("t"),), arcs=(Arc("t", "p"),))
    space = PackedSpace(System(net), Budget(Limits()), [0], keep_edges=True)
    while space.states < 3:
        space.advance()
    space.find((1,), or_more=True)
    space.traps()


def _table_size(states: int) -> int:
    """A power of two, and at most half full."""
    return 1 << (2 * states - 1).bit_length()
