import subprocess
import sys

import pytest

from ludolog.petri import Arc, BadNet, Net, NotEnabled, Place, Position, TokenGame, Transition
from tests.support.nets import naive_graph, net_of, random_net


def test_parallel_arcs_add_up():
    game = TokenGame(net_of("t: p p -> q q"))
    assert game.enabled({"p": 1}) == []
    assert game.fire({"p": 2}, "t") == {"q": 2}


def test_an_inhibitor_arc_allows_fewer_tokens_than_its_weight():
    game = TokenGame(net_of("t: !2p !5p -> q"))
    assert [game.is_enabled({"p": n}, "t") for n in (0, 1, 2, 5)] == [True, True, False, False]


def test_a_capacity_counts_after_both_taking_and_giving():
    game = TokenGame(net_of("loop: p -> p", "add: -> p", p=1, capacities={"p": 1}))
    assert game.enabled(game.initial) == ["loop"]


def test_a_refused_firing_changes_nothing():
    game, marking = TokenGame(net_of("a: p -> q", "b: p -> r")), {"p": 1}
    with pytest.raises(NotEnabled, match='"b"'):
        game.play(["a", "b"], marking)
    assert marking == {"p": 1}


def test_firing_agrees_with_the_naive_rule():
    for net in map(random_net, range(60)):
        game = TokenGame(net)

        def named(marking, net=net):
            return {place.id: n for place, n in zip(net.places, marking, strict=True) if n}

        for marking, edges in naive_graph(net, most=30)[0].items():
            fired = {t: game.fire(named(marking), t) for t in game.enabled(named(marking))}
            assert fired == {t: named(after) for t, after in edges.items()}


@pytest.mark.limit("Parts of a net")
@pytest.mark.parametrize(
    ("places", "arcs", "problem", "words"),
    [
        ([Place("t")], [], "structure", "used twice"),
        ([Place("")], [], "structure", "no id"),
        ([Place("p" * 201)], [], "limit", "200 characters"),
        ([Place("p", "n" * 501)], [], "limit", "500 characters"),
        ([Place(f"p{n}") for n in range(10_001)], [], "limit", "10,000"),
        ([Place("p", tokens=-1)], [], "number", "from 0 to"),
        ([Place("p", tokens=3, capacity=2)], [], "number", "capacity"),
        ([Place("p", position=Position(float("nan"), 0))], [], "number", "position"),
        ([Place("p")], [Arc("p", "u")], "structure", '"u"'),
        ([Place("p")], [Arc("p", "p")], "structure", "does not join"),
        ([Place("p")], [Arc("t", "p", inhibitor=True)], "structure", "from the place"),
        ([Place("p")], [Arc("p", "t", 0)], "number", "from 1 to"),
    ],
)
def test_a_wrong_net_is_refused(places, arcs, problem, words):
    with pytest.raises(BadNet, match=words) as refused:
        TokenGame(Net(places=tuple(places), transitions=(Transition("t"),), arcs=tuple(arcs)))
    assert refused.value.problem == problem


def test_firing_and_analysing_a_small_net_load_neither_numba_nor_numpy():
    script = """
import sys
from ludolog.petri import TokenGame, analyse, example
net = example("tower-defense")
print(TokenGame(net).play(["t1"]), analyse(net).states, {"numba", "numpy"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", script]) == b"{'p2': 1} 133 set()\n"
