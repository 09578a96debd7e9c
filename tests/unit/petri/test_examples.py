import pytest
from msgspec.structs import replace

from ludolog.petri import Arc, analyse, example
from ludolog.petri.examples import example_ids
from tests.support.nets import check_witnesses, future, naive_graph

TOWER = example("tower-defense")


def test_the_tower_defense_net_is_what_the_game_relies_on():
    analysis = analyse(TOWER)
    assert (analysis.places, analysis.transitions) == (83, 120)
    assert (analysis.states, analysis.edges, analysis.dead_transitions) == (133, 321, [])
    assert (analysis.verdicts["safe"].holds, analysis.verdicts["deadlock"].holds) == (True, False)
    assert all(node.part for node in TOWER.nodes)
    assert {each.basis for each in TOWER.transitions} == {"stated", "inferred", "repaired"}


@pytest.mark.parametrize(
    ("places", "reachable"),
    [("p13", True), ("p17", True), ("p28", True), ("p13 p15", False), ("p28 p51", False)],
)
def test_which_screens_can_be_reached(places, reachable):
    asked = dict.fromkeys(places.split(), 1)
    analysis = analyse(TOWER, asked)
    assert analysis.verdicts["reachable"].holds is reachable
    assert ("reachable" in check_witnesses(TOWER, analysis, asked)) is reachable


def test_the_main_menu_can_be_reached_from_every_marking():
    graph, whole = naive_graph(TOWER)
    menu = tuple(int(place.id == "p13") for place in TOWER.places)
    assert (len(graph), whole) == (133, True)
    assert all(menu in future(graph, marking) for marking in graph)


def test_without_the_first_repair_each_round_leaves_a_token_behind():
    repair = {Arc("p32", "t64"), Arc("p32", "t65"), Arc("p53", "t95")}
    net = replace(TOWER, arcs=tuple(arc for arc in TOWER.arcs if arc not in repair))
    analysis = analyse(net)
    assert (analysis.verdicts["bounded"].holds, analysis.states) == (False, None)
    assert analysis.unbounded_places == [f"p{n}" for n in (*range(32, 39), *range(53, 60))]
    assert "bounded" in check_witnesses(net, analysis)


@pytest.mark.parametrize("name", example_ids())
def test_every_example_has_a_name_and_sound_witnesses(name):
    net = example(name)
    analysis = analyse(net)
    assert net.name
    assert analysis.verdicts["bounded"].holds is not ("unbounded" in name)
    check_witnesses(net, analysis)
