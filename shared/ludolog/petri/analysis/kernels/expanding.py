"""The search itself. When it lacks room it returns, and the next call starts that state again."""

from typing import Any, Final

import numpy as np

from ludolog.compiled.jit import inline, kernel
from ludolog.petri.analysis.kernels.enabling import fill_batch
from ludolog.petri.analysis.kernels.state import (
    DEADLOCK,
    EDGES,
    EXPANDED,
    FIELD_TOO_NARROW,
    NO_ROOM_FOR_EDGES,
    NO_ROOM_FOR_STATES,
    PAUSED,
    STATES,
    Batch,
    Fields,
    Rules,
    Store,
)
from ludolog.petri.analysis.kernels.table import LOW_HALF, ONE, TOP_HALF, home, next_slot, unsigned
from ludolog.petri.analysis.kernels.traps import NONE

_signed: Final[Any] = np.int64


@kernel
def expand(fields: Fields, rules: Rules, store: Store, batch: Batch, until: int) -> int:
    """Expands the states below `until`."""
    tally = store.tally
    while tally[EXPANDED] < min(until, tally[STATES]):
        first, end = 0, min(until, tally[STATES])
        for taken in range(fill_batch(fields, rules, store, batch, tally[EXPANDED], end)):
            outcome = _follow_edges(fields, rules, store, batch, first, batch.ends[taken])
            if outcome != PAUSED:
                return outcome
            first = batch.ends[taken]
    return PAUSED


@inline
def _follow_edges(
    fields: Fields, rules: Rules, store: Store, batch: Batch, first: int, end: int
) -> int:
    state, edges, keeps_edges = store.tally[EXPANDED], store.tally[EDGES], len(store.offsets) > 0
    if keeps_edges and edges + end - first > len(store.targets):
        return NO_ROOM_FOR_EDGES
    for listed in range(unsigned(first), unsigned(end)):
        transition, hashed = unsigned(batch.transitions[listed]), batch.hashes[listed]
        if store.debuts[transition] == NONE:
            store.debuts[transition] = state
        slot = _slot_of(rules, store, unsigned(state), transition, hashed)
        if not store.table[slot]:
            outcome = _add_state(fields, rules, store, unsigned(state), transition)
            if outcome != PAUSED:
                return outcome
            store.table[slot] = hashed | unsigned(store.tally[STATES])
        if keeps_edges:
            store.targets[unsigned(edges)] = (store.table[slot] & LOW_HALF) - ONE
            store.labels[unsigned(edges)] = transition
        edges += 1
    if first == end and store.tally[DEADLOCK] == NONE:
        store.tally[DEADLOCK] = state
    if keeps_edges:
        store.offsets[state + 1] = edges
    store.tally[EXPANDED], store.tally[EDGES] = state + 1, edges
    return PAUSED


@inline
def _slot_of(rules: Rules, store: Store, source: Any, transition: Any, hashed: Any) -> Any:
    """Where the marking after that firing is, or else the free slot for it."""
    slot = home(store.table, hashed)
    while store.table[slot]:
        if store.table[slot] & TOP_HALF == hashed:
            known = (store.table[slot] & LOW_HALF) - ONE
            if _leads_to(rules, store, source, transition, known):
                break
        slot = next_slot(store.table, slot)
    return slot


@inline
def _leads_to(rules: Rules, store: Store, source: Any, transition: Any, target: Any) -> bool:
    for word in range(unsigned(store.markings.shape[1])):
        if store.markings[target, word] != _word_after(rules, store, source, transition, word):
            return False
    return True


@inline
def _word_after(rules: Rules, store: Store, source: Any, transition: Any, word: Any) -> Any:
    return store.markings[source, word] + rules.changes[transition, word]


@inline
def _add_state(fields: Fields, rules: Rules, store: Store, source: Any, transition: Any) -> int:
    state, spilled = unsigned(store.tally[STATES]), unsigned(0)
    if store.tally[STATES] == len(store.sums):
        return NO_ROOM_FOR_STATES
    for word in range(unsigned(len(fields.guards))):
        store.markings[state, word] = _word_after(rules, store, source, transition, word)
        spilled |= store.markings[state, word] & fields.guards[word]
    if spilled:
        return FIELD_TOO_NARROW
    store.sums[state] = store.sums[source] + rules.sum_changes[transition]
    store.parents[state], store.arrivals[state] = source, transition
    start, end = rules.raised_offsets[transition], rules.raised_offsets[transition + ONE]
    for raised in range(unsigned(start), unsigned(end)):
        place = unsigned(rules.raised[raised])
        word = unsigned(fields.words[place])
        tokens = _signed(
            (store.markings[state, word] >> fields.shifts[place]) & fields.masks[place]
        )
        if tokens > store.bounds[place]:
            store.bounds[place], store.peaks[place] = tokens, state
    store.tally[STATES] += 1
    return PAUSED
