import json
from itertools import product

import pytest

from ludolog.petri import BadNet, Limits, Net, analyse, count, read_net
from ludolog.petri.analysis import budget
from tests.support.nets import check_witnesses, net_of, switches


def holds(analysis):
    return {name: verdict.holds for name, verdict in analysis.verdicts.items()}


@pytest.mark.shared_data
def test_the_reference_answers(shared_data):
    """The benchmark checks the three largest."""
    folder, checked = shared_data / "petri" / "pnml", 0
    for expected in map(json.loads, (folder / "expected.jsonl").read_text().splitlines()):
        if (expected["states"] or 0) < 1_000_000:
            net = read_net((folder / expected.pop("file")).read_bytes())
            del expected["answer"], expected["note"]
            analysis = analyse(net)
            answers = holds(analysis)
            got = {
                key: answers[key] if key in answers else getattr(analysis, key) for key in expected
            }
            assert got == expected
            check_witnesses(net, analysis)
            checked += 1
    assert checked == 13


def test_an_empty_net_has_one_state():
    analysis = analyse(Net())
    assert (analysis.states, analysis.edges, analysis.max_tokens_in_place) == (1, 0, 0)
    assert all(holds(analysis).values())


@pytest.mark.usefixtures("either_search")
def test_fields_widen_across_words_without_losing_a_token():
    """Tokens double down a chain, between idle places that fill several words."""
    idle = {f"idle{n}": 999_999_999 for n in range(5)}
    rules = ["t: a idle0 idle4 -> 2b idle0 idle4", "u: b !a -> 2c", "v: c !b -> 2d"]
    net = net_of(*rules, a=70, **idle)
    analysis = analyse(net, {"d": 560, **idle})
    assert analysis.bounds == {"a": 70, **idle, "b": 140, "c": 280, "d": 560}
    assert (analysis.states, analysis.edges) == (491, 490)
    assert "reachable" in check_witnesses(net, analysis, {"d": 560, **idle})


def test_a_search_that_outgrows_plain_python_is_finished_by_the_kernels():
    seen = []
    analysis = analyse(switches(16), {f"b{n}": 1 for n in range(16)}, progress=seen.append)
    assert (analysis.states, analysis.edges) == (2**16, 16 * 2**16)
    assert all(holds(analysis)[name] for name in ("live", "reversible", "safe", "reachable"))
    assert len(analysis.verdicts["reachable"].witness.sequence) == 16
    states = [progress.states for progress in seen]
    assert states == sorted(states)
    assert (seen[0].phase, seen[-1].phase, analysis.graph) == ("invariants", "judging", None)


@pytest.mark.usefixtures("either_search")
@pytest.mark.limit("States of an analysis")
def test_the_limit_of_states_is_exact():
    assert count(switches(5), limits=Limits(states=32)).states == 32
    short = count(switches(5), limits=Limits(states=31))
    assert (short.states, short.edges, short.explored) == (None, None, 31)
    assert short.stopped.message == "The limit of 31 states was reached."


@pytest.mark.usefixtures("either_search")
@pytest.mark.limit("Memory of an analysis")
def test_the_limit_of_memory_leaves_questions_undecided():
    analysis = analyse(switches(40), limits=Limits(megabytes=2))
    assert (analysis.stopped.code, analysis.stopped.limit) == ("memory", 2)
    assert analysis.verdicts["live"].reason == analysis.stopped
    assert 1000 < analysis.explored < 100_000


@pytest.mark.limit("Time of an analysis")
def test_the_limit_of_time_leaves_questions_undecided(monkeypatch):
    reports = []
    monkeypatch.setattr(budget.time, "monotonic", lambda: len(reports))
    analysis = analyse(switches(40), limits=Limits(seconds=3), progress=reports.append)
    assert (analysis.stopped.code, holds(analysis)["deadlock"]) == ("time", None)


def test_a_growing_place_that_an_inhibitor_arc_stops_is_bounded():
    analysis = analyse(net_of("grow: !500p -> p"))
    assert (analysis.states, analysis.bounds, holds(analysis)["deadlock"]) == (
        501,
        {"p": 500},
        True,
    )


def test_coverability_is_not_trusted_with_inhibitor_arcs():
    rules = ["grow: on -> on p", "stop: on 2000p -> off", "end: off !p -> done"]
    analysis = analyse(net_of(*rules, "never: q -> q", on=1))
    assert (holds(analysis)["bounded"], analysis.unbounded_places) == (False, ["p"])
    assert (analysis.dead_transitions, set(analysis.bounds.values())) == (None, {None})
    assert analysis.verdicts["no_dead_transitions"].reason.code == "unbounded"


def test_coverability_answers_for_an_unbounded_net():
    rules = ["make: a -> b p", "rest: b -> a", "pack: 3p -> q", "never: a b -> c"]
    net = net_of(*rules, a=1)
    analysis = analyse(net, {"q": 2000}, limits=Limits(states=5000))
    assert analysis.bounds == {"a": 1, "b": 1, "p": None, "q": None, "c": 0}
    assert (analysis.dead_transitions, holds(analysis)["deadlock"]) == (["never"], False)
    assert (holds(analysis)["reachable"], holds(analysis)["coverable"]) == (False, True)
    assert "coverable" in check_witnesses(net, analysis, {"q": 2000})


def test_a_marking_that_an_endless_search_does_not_meet_is_undecided():
    verdict = analyse(net_of("t: -> 2p"), {"p": 3}, limits=Limits(states=9000)).verdicts[
        "reachable"
    ]
    assert (verdict.holds, verdict.reason.code, verdict.reason.limit) == (None, "states", 9000)


@pytest.mark.limit("Witness")
def test_a_witness_too_long_to_use_is_left_out():
    verdict = analyse(net_of("t: p ->", p=100_001)).verdicts["deadlock"]
    assert (verdict.holds, verdict.witness) == (True, None)


@pytest.mark.limit("Rows in the search for invariants")
def test_too_many_invariants_are_undecided():
    stages = [f"t{n}x{k}: p{n} -> p{(n + 1) % 8}" for n, k in product(range(8), range(9))]
    analysis = analyse(net_of(*stages, p0=1))
    assert analysis.transition_invariants.vectors is None
    assert analysis.transition_invariants.reason.code == "invariants"
    assert (analysis.states, len(analysis.place_invariants.vectors)) == (8, 1)


def test_a_marking_must_name_the_nets_places():
    with pytest.raises(BadNet, match='no place "q"'):
        analyse(net_of("t: p ->"), {"q": 1})
