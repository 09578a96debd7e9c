"""Listing the edges of the next few states."""

from typing import Any

from ludolog.compiled.jit import inline
from ludolog.compiled.memory import prefetch
from ludolog.petri.analysis.kernels.state import BATCH, Batch, Fields, Rules, Store
from ludolog.petri.analysis.kernels.table import ONE, hash_of, home, unsigned


@inline
def at_least(word: Any, least: Any, guards: Any) -> Any:
    return ((word | guards) - least) & guards == guards


@inline
def fill_batch(
    fields: Fields, rules: Rules, store: Store, batch: Batch, start: int, end: int
) -> int:
    """Returns how many states it took."""
    taken, count = 0, unsigned(0)
    while start + taken < end and taken < BATCH and count < unsigned(BATCH):
        state, first = unsigned(start + taken), count
        for candidate in range(first, _list_candidates(fields, rules, store, batch, state, first)):
            transition = unsigned(batch.transitions[candidate])
            if _passes_tests(fields, rules, store, state, transition):
                hashed = hash_of(store.sums[state] + rules.sum_changes[transition])
                prefetch(store.table, home(store.table, hashed))
                batch.transitions[count], batch.hashes[count] = transition, hashed
                count += ONE
        if len(rules.priorities):
            count = _keep_highest(rules, batch, first, count)
        batch.ends[taken] = count
        taken += 1
    return taken


@inline
def _keep_highest(rules: Rules, batch: Batch, first: Any, end: Any) -> Any:
    """Of one state's edges, keeps those of the highest priority. Returns where they end."""
    count, highest = first, 0
    for listed in range(first, end):
        priority = rules.priorities[batch.transitions[listed]]
        if priority > highest:
            count, highest = first, priority
        if priority == highest:
            batch.transitions[count] = batch.transitions[listed]
            batch.hashes[count] = batch.hashes[listed]
            count += ONE
    return count


@inline
def _list_candidates(
    fields: Fields, rules: Rules, store: Store, batch: Batch, state: Any, count: Any
) -> Any:
    # Without a branch, for the processor cannot guess which transitions are enabled.
    for transition in range(unsigned(len(rules.keys))):
        word = unsigned(rules.key_words[transition])
        batch.transitions[count] = transition
        held = store.markings[state, word]
        count += unsigned(at_least(held, rules.keys[transition], fields.guards[word]))
    return count


@inline
def _passes_tests(fields: Fields, rules: Rules, store: Store, state: Any, transition: Any) -> bool:
    for test in range(rules.test_offsets[transition], rules.test_offsets[transition + ONE]):
        word = rules.test_words[test]
        held, guards = store.markings[state, word], fields.guards[word]
        if not at_least(held, rules.test_least[test], guards):
            return False
        if not at_least(rules.test_most[test], held, guards):
            return False
    return True
