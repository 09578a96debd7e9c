import re
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace

from ludolog.petri import Arc, Net, Place, Position, Transition, count, example, read_net, write_net
from ludolog.petri.formats.layout import positions
from tests.support.nets import naive_graph, net_of, random_net

HOSTILE = '</text><script>alert("é")</script> & \\N &amp; \\'
ODD = Net(
    name=HOSTILE,
    places=(
        Place("id1", HOSTILE, 7, 9, Position(0.125, -40), "a <part>"),
        Place('a "b"\n<c>', "two\r\nlines"),
    ),
    transitions=(Transition("t", HOSTILE, Position(1e6, 3), "part", "stated", 4),),
    arcs=(Arc("id1", "t", 2), Arc("id1", "t"), Arc('a "b"\n<c>', "t", 3, inhibitor=True)),
)


def through(net, form):
    return read_net(write_net(net, form).text.encode())


@pytest.mark.parametrize("form", ["pnml", "json"])
def test_everything_survives_a_round_trip(form):
    for net in (ODD, Net(), example("tower-defense"), *map(random_net, range(30))):
        assert through(net, form) == net
        assert write_net(net, form).warnings == []


def test_pnml_has_only_ids_that_xml_allows_and_reads_back_the_same():
    from lxml import etree

    ids = (
        "1 a",
        "1",
        " a",
        "a:b",
        "id2",
        "id3",
        "%41",
        "été",
        "Место",
        "µ",
        "a\1",
        "a\n",
        "-",
        "😀",
    )
    net = Net(
        places=tuple(map(Place, ids)),
        transitions=(Transition("2 b"),),
        arcs=tuple(Arc(each, "2 b") for each in ids),
    )
    assert through(net, "pnml") == net
    tree = etree.fromstring(write_net(net, "pnml").text.encode())
    written = tree.xpath("//@id")
    assert len(set(written)) == len(written) > 2 * len(ids)
    assert {"id2", "été", "Место"} < set(written) > set(tree.xpath("//@source | //@target"))
    for each in written:
        assert etree.QName(str(each)).localname == each  # It raises for what is not an NCName.


def test_pictures_show_priorities():
    net = net_of("t: a ->", "u: a ->", priorities={"u": 12})
    for form in ("svg", "dot"):
        assert re.findall(r"π = \d+", write_net(net, form).text) == ["π = 12"]


def test_behaviour_survives_table_text():
    for seed in range(30):
        net = random_net(seed, inhibitors=False)
        net = replace(net, places=tuple(replace(place, capacity=None) for place in net.places))
        assert write_net(net, "txt").warnings == []
        assert naive_graph(through(net, "txt"), most=20) == naive_graph(net, most=20)


def test_table_text_is_written_as_documented_and_warns_of_what_it_drops():
    assert (
        write_net(net_of("t1: p1 p2 -> p3"), "txt").text
        == "input\n1|1||\noutput\n||1|\ntrans\n|||\n"
    )
    codes = [warning.code for warning in write_net(ODD, "txt").warnings]
    assert codes == ["names", "positions", "parts", "capacities", "inhibitors", "priorities"]


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_snakes_reads_our_pnml_to_the_same_counts():
    from snakes.nets import StateGraph
    from snakes.pnml import loads

    weighted = net_of("t: 2a -> b c", "u: b -> a", "v: c -> a", "w: a b -> a b", a=5)
    for net in (weighted, example("tower-defense")):
        graph = StateGraph(loads(write_net(net, "pnml").text))
        graph.build()
        edges = sum(len(list(graph.successors(state))) for state in range(len(graph)))
        assert (len(graph), edges) == (count(net).states, count(net).edges)


def test_names_stay_text_in_svg():
    net = replace(ODD, name=HOSTILE + "\0\x1b")
    picture = ElementTree.fromstring(write_net(net, "svg").text)
    tags = {element.tag.rpartition("}")[2] for element in picture.iter()}
    assert tags == {"svg", "title", "rect", "g", "path", "polygon", "circle", "text"}
    assert f"id1: {HOSTILE}" in picture.itertext()


def test_names_stay_text_in_dot():
    dot, string = write_net(ODD, "dot").text, r'"(?:[^"\\\n]|\\.)*"'
    assert r'"</text><script>alert(\"é\")</script> &amp; \\N &amp;amp; \\"' in dot
    assert not re.search(r'script|"|<c>', re.sub(string, "", dot))
    assert "n2 -> n3 [label=3, arrowhead=odot];" in dot


def test_a_net_without_positions_is_laid_out_along_its_flow_and_apart():
    at = positions(net_of("t: a -> b c", "u: b c -> a", a=1))
    assert at["a"].real < at["t"].real < at["b"].real == at["c"].real < at["u"].real
    for net in (through(example("tower-defense"), "txt"), *map(random_net, range(20))):
        points = list(positions(net).values())
        assert all(abs(a - b) >= 100 for n, a in enumerate(points) for b in points[:n])
