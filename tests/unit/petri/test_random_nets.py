"""Both searches against a naive one, on nets with and without priorities."""

import functools
import math
import random
from collections import Counter
from itertools import combinations

import numpy as np
import pytest

from ludolog.petri import Limits, TokenGame, analyse, count
from ludolog.petri.analysis import exploration
from tests.support.nets import check_witnesses, future, naive_graph, random_net, with_priorities

pytestmark = pytest.mark.usefixtures("either_search")

SEEDS = range(300)
LIMITS = Limits(states=400)


@pytest.fixture(params=["alike", "ranked"])
def cases(request):
    return [case(seed, request.param == "ranked") for seed in SEEDS]


@functools.cache
def case(seed, ranked):
    net, draw = random_net(seed, inhibitors=seed % 3 == 0), random.Random(seed)
    net = with_priorities(net, seed) if ranked else net
    graph, whole = naive_graph(net, most=120)
    wanted = list(draw.choice(list(graph)))
    wanted[draw.randrange(len(wanted))] += draw.choice([0, 0, 1])
    return net, graph, whole, {p.id: n for p, n in zip(net.places, wanted, strict=True)}


def naive_verdicts(net, graph, wanted):
    initial, every = next(iter(graph)), {t.id for t in net.transitions}
    futures = [future(graph, marking) for marking in graph]
    return {
        "bounded": True,
        "safe": max(map(max, graph)) <= 1,
        "deadlock": not all(graph.values()),
        "no_dead_transitions": set().union(*graph.values()) == every,
        "live": all({t for marking in ahead for t in graph[marking]} == every for ahead in futures),
        "reversible": all(initial in ahead for ahead in futures),
        "conservative": len(set(map(sum, graph))) == 1,
        "reachable": wanted in graph,
        "coverable": any(min(np.subtract(marking, wanted)) >= 0 for marking in graph),
    }


def finite(cases):
    return [(net, graph, asked) for net, graph, whole, asked in cases if whole]


def test_every_answer_about_a_finite_net(cases):
    met, witnessed = Counter(), set()
    for net, graph, asked in finite(cases):
        analysis, expected = analyse(net, asked), naive_verdicts(net, graph, tuple(asked.values()))
        assert {name: analysis.verdicts[name].holds for name in expected} == expected, net
        assert (analysis.states, analysis.edges) == (len(graph), sum(map(len, graph.values())))
        assert (count(net).states, count(net).edges) == (analysis.states, analysis.edges)
        assert list(analysis.bounds.values()) == list(map(max, zip(*graph, strict=True)))
        drawn = [tuple(m.get(p, 0) for p in asked) for m in analysis.graph.markings]
        edges = {(drawn[e.source], e.transition, drawn[e.target]) for e in analysis.graph.edges}
        assert edges == {(m, t, after) for m in graph for t, after in graph[m].items()}
        if analysis.verdicts["weighted_conservative"].holds:
            weights = [analysis.weights[place] for place in asked]
            assert min(weights) > 0
            assert len({np.dot(weights, marking) for marking in graph}) == 1
        else:
            assert not expected["conservative"]
        witnessed |= check_witnesses(net, analysis, asked)
        met.update(expected.items())
    assert len(met) == 17
    assert min(met.values()) >= 10, "some answer is too rare for this test to say much"
    assert len(witnessed) == 7


def test_a_search_cut_short_never_guesses(cases):
    undecided = 0
    for net, graph, asked in finite(cases):
        if len(graph) > 3:
            whole = analyse(net, asked)
            short = analyse(net, asked, limits=Limits(states=len(graph) // 2))
            assert (short.states, short.stopped.code) == (None, "states")
            for name, verdict in short.verdicts.items():
                assert verdict.holds in (None, whole.verdicts[name].holds), (name, net)
                assert (verdict.holds is None) == (verdict.reason is not None)
                undecided += verdict.holds is None
            check_witnesses(net, short, asked)
    assert undecided > 100


def test_what_is_said_of_an_unbounded_net_holds_as_far_as_one_can_search(cases, monkeypatch):
    monkeypatch.setattr(exploration, "WORK_PAST_A_PUMP", 0)
    proven = 0
    for net, graph, whole, asked in cases:
        analysis = None if whole else analyse(net, asked, limits=LIMITS)
        if analysis and analysis.verdicts["bounded"].holds is False:
            proven += 1
            assert "bounded" in check_witnesses(net, analysis, asked)
            holds = {name: verdict.holds for name, verdict in analysis.verdicts.items()}
            assert holds["deadlock"] is not False or all(graph.values())
            assert holds["reachable"] is not False or tuple(asked.values()) not in graph
            assert not set(analysis.dead_transitions or ()) & set().union(*graph.values())
            if not net.has_priorities and not any(arc.inhibitor for arc in net.arcs):
                check_bounds(net, analysis, graph)
    assert proven > 30


@pytest.mark.parametrize("either_search", ["plain"], indirect=True)
def test_the_token_game_enables_what_the_naive_search_does(cases):
    for net, graph, _, asked in cases:
        game = TokenGame(net)
        for tokens, edges in list(graph.items())[:10]:
            marking = dict(zip(asked, tokens, strict=True))
            assert game.enabled(marking) == list(edges)
            assert [t.id for t in net.transitions if game.is_enabled(marking, t.id)] == list(edges)


def check_bounds(net, analysis, graph):
    """Each bound is never passed, and is reached by a witness; with no bound, 30 tokens are."""
    for place, seen in zip(net.places, map(max, zip(*graph, strict=True)), strict=True):
        bound = analysis.bounds[place.id]
        assert (bound is None) == (place.id in analysis.unbounded_places)
        assert bound is None or seen <= bound
        asked = {place.id: 30 if bound is None else bound}
        covered = analyse(net, asked, limits=LIMITS)
        assert "coverable" in check_witnesses(net, covered, asked)


def minimal_supports(matrix):
    """A minimal invariant is the only solution on its support, and is positive there."""
    for size in range(1, len(matrix) + 1):
        for rows in combinations(range(len(matrix)), size):
            part = matrix[list(rows)]
            if np.linalg.matrix_rank(part) == size - 1:
                solution = np.linalg.svd(part)[0][:, -1]
                if (solution > 1e-9).all() or (solution < -1e-9).all():
                    yield rows


@pytest.mark.parametrize("either_search", ["plain"], indirect=True)
def test_the_invariants_are_exactly_the_minimal_ones():
    found = 0
    for net, _, _ in finite(case(seed, False) for seed in SEEDS)[:100]:
        places, transitions = [p.id for p in net.places], [t.id for t in net.transitions]
        matrix = np.zeros((len(places), len(transitions)), int)
        for arc in net.arcs:
            if arc.target in places:
                matrix[places.index(arc.target), transitions.index(arc.source)] += arc.weight
            elif not arc.inhibitor:
                matrix[places.index(arc.source), transitions.index(arc.target)] -= arc.weight
        analysis = analyse(net)
        for ids, side, invariants in (
            (places, matrix, analysis.place_invariants.vectors),
            (transitions, matrix.T, analysis.transition_invariants.vectors),
        ):
            supports = [tuple(sorted(map(ids.index, vector))) for vector in invariants]
            assert sorted(supports) == sorted(minimal_supports(side))
            for vector in invariants:
                assert not np.dot([vector.get(each, 0) for each in ids], side).any()
                assert math.gcd(*vector.values()) == 1
                found += len(vector) > 1
    assert found > 50
