"""One function for each question. A search that was cut short can still hold a counterexample."""

from collections import Counter

from ludolog.petri.analysis.answers import Reason, Verdict
from ludolog.petri.analysis.findings import LONGEST_WITNESS, Findings
from ludolog.petri.analysis.invariants import Vector, place_invariants
from ludolog.petri.analysis.kernels.traps import NONE
from ludolog.petri.analysis.system import Tokens


def bounded(found: Findings, weights: Vector | None) -> Verdict:
    if pump := found.pump:
        return found.shown(False, pump.sequence, pump.loop, found.system.places[pump.places[0]])
    return Verdict(True) if found.space.complete or weights else found.undecided


def safe(found: Findings) -> Verdict:
    space, system = found.space, found.system
    peaks = [space.peaks[p] for p in range(len(system.places)) if space.bounds[p] > 1]
    if peaks:
        path = space.path(min(peaks))
    elif found.pump:
        path = found.pump.sequence + 2 * found.pump.loop
    else:
        return Verdict(True) if space.complete else found.undecided
    tokens, fired = list(system.initial), 0
    crowded = [place for place, held in enumerate(tokens) if held > 1]
    while not crowded:
        changes = system.rules[path[fired]].change
        for place, change in changes:
            tokens[place] += change
        crowded, fired = [place for place, _ in changes if tokens[place] > 1], fired + 1
    return found.shown(False, path[:fired], node=system.places[crowded[0]])


def deadlock(found: Findings) -> Verdict:
    if found.space.deadlock != NONE:
        return found.shown(True, found.space.path(found.space.deadlock))
    if found.space.complete or (found.cover and not found.cover.may_deadlock):
        return Verdict(False)
    return found.undecided


def dead_transitions(found: Findings) -> list[str] | None:
    if found.firable is None:
        return None
    return [name for t, name in enumerate(found.system.transitions) if t not in found.firable]


def no_dead_transitions(found: Findings) -> Verdict:
    dead = dead_transitions(found)
    return found.undecided if dead is None else Verdict(not dead)


def live(found: Findings) -> Verdict:
    if dead := dead_transitions(found):
        return found.shown(False, [], node=dead[0])
    if (traps := found.traps).starving != NONE:
        starved = found.system.transitions[traps.starved]
        return found.shown(False, found.space.path(traps.starving), node=starved)
    return Verdict(True) if found.space.complete else found.undecided


def reversible(found: Findings) -> Verdict:
    if found.traps.stranded != NONE:
        return found.shown(False, found.space.path(found.traps.stranded))
    if pump := found.pump:
        drained = {place for rule in found.system.rules for place, n in rule.change if n < 0}
        if not drained.issuperset(pump.places):
            return found.shown(False, pump.sequence + pump.loop)
    return Verdict(True) if found.space.complete else found.undecided


def conservative(found: Findings) -> Verdict:
    rules, space = found.system.rules, found.space
    if guilty := [(space.debuts[t], t) for t in found.fired if rules[t].gain]:
        state, transition = min(guilty)
        return found.shown(False, [*space.path(state), transition])
    suspects = range(len(rules)) if found.firable is None else found.firable
    return found.undecided if any(rules[t].gain for t in suspects) else Verdict(True)


def weighted_conservative(found: Findings) -> tuple[Verdict, Vector | None]:
    """A sum never changes if no transition that can fire changes it."""
    if found.pump:
        return Verdict(False), None
    everything = list(range(len(found.system.rules)))
    weights = _weights(found, everything if found.firable is None else sorted(found.firable))
    if isinstance(weights, dict):
        return Verdict(True), weights
    if found.firable is not None:
        return (Verdict(None, weights) if weights else Verdict(False)), None
    return (Verdict(False) if _weights(found, found.fired) is None else found.undecided), None


def _weights(found: Findings, transitions: list[int]) -> Vector | Reason | None:
    places, rules = len(found.system.places), [found.system.rules[t] for t in transitions]
    if not any(rule.gain for rule in rules):
        return dict.fromkeys(range(places), 1)
    invariants = found.place_invariants
    if len(rules) < len(found.system.rules):
        invariants = found.attempt(place_invariants, places, rules)
    if isinstance(invariants, Reason):
        return invariants
    weights: Counter[int] = Counter()
    for invariant in invariants:
        if not invariant.keys() <= weights.keys():
            weights.update(invariant)
    return dict(sorted(weights.items())) if len(weights) == places else None


def coverable(found: Findings, wanted: Tokens) -> Verdict:
    if (state := found.space.find(wanted, or_more=True)) != NONE:
        return found.shown(True, found.space.path(state))
    if found.cover and (node := found.cover.covering(wanted)) is not None:
        sequence = found.cover.sequence(node, wanted, LONGEST_WITNESS)
        return Verdict(True) if sequence is None else found.shown(True, sequence)
    return Verdict(False) if found.space.complete or found.cover else found.undecided


def reachable(found: Findings, wanted: Tokens) -> Verdict:
    """The search of an unbounded net goes on for this, until it is found or a limit is met."""
    if _is_ruled_out(found, wanted):
        return Verdict(False)
    exploration = found.exploration
    while (state := found.space.find(wanted, or_more=False)) == NONE:
        if found.space.complete:
            return Verdict(False)
        if exploration.stopped:
            return Verdict(None, exploration.stopped)
        exploration.run_to(2 * found.space.states)
    return found.shown(True, found.space.path(state))


def _is_ruled_out(found: Findings, wanted: Tokens) -> bool:
    if found.cover and not found.cover.may_reach(wanted):
        return True
    initial, invariants = found.system.initial, found.place_invariants
    return not isinstance(invariants, Reason) and any(
        sum(weight * (wanted[place] - initial[place]) for place, weight in invariant.items())
        for invariant in invariants
    )
