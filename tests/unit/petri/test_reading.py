import pytest

from ludolog.petri import Arc, BadNet, Place, Position, TokenGame, read_net

NODES = '<place id="p"/><transition id="t"/>'
TABLES = "input\n1|1||\noutput\n||1|\ntrans\n2|||\n"


def pnml(body, net=""):
    return f"<pnml><net {net}>{body}</net></pnml>"


def marked(label):
    return pnml(f'<place id="p"><initialMarking>{label}</initialMarking></place>')


def arc(inside="", attributes=""):
    return pnml(f'{NODES}<arc source="p" target="t" {attributes}>{inside}</arc>')


def read(text):
    return read_net(text if isinstance(text, bytes) else text.encode())


@pytest.mark.parametrize(
    "text",
    [
        marked("<text>3</text>"),
        marked("<graphics/><text>\n 3 \n</text>"),
        marked("<value>3</value>"),
        marked("<value>Default,3</value>"),
        marked("<value>Default,3,Red,0</value>"),
        marked("<token><value>3</value></token>"),
        marked("<text>3.0</text>"),
        marked(
            "<multiset><item><value><token/></value><multiplicity>3</multiplicity></item></multiset>"
        ),
        pnml('<place id="p" initialMarking="3"/>'),
        '\n\n<?xml version="1.0"?>' + marked("<text>3</text>"),
        '<!DOCTYPE pnml SYSTEM "absent.dtd">' + marked("<text>3</text>"),
        '<x:pnml xmlns:x="urn:x"><x:net><x:page><x:place id="p"><x:capacity><x:text>0</x:text>'
        "</x:capacity><x:initialMarking><x:text>3</x:text></x:initialMarking><note><place/></note>"
        "</x:place></x:page><finalmarkings><marking><place idref='p'/></marking></finalmarkings>"
        "</x:net></x:pnml>",
    ],
)
def test_a_marked_place_as_tools_write_it(text):
    assert read(text).places == (Place("p", tokens=3),)


@pytest.mark.parametrize(
    ("text", "arcs"),
    [
        (arc(), [Arc("p", "t")]),
        (arc("<inscription><text/></inscription>"), [Arc("p", "t")]),
        (arc("<inscription><value>Default,2</value></inscription>"), [Arc("p", "t", 2)]),
        (arc("", 'inscription="[0,inf)" type="timed" weight="2"'), [Arc("p", "t", 2)]),
        (arc("", 'type="inhibitor"'), [Arc("p", "t", inhibitor=True)]),
        (arc('<type value="inhibition"/>'), [Arc("p", "t", inhibitor=True)]),
        (arc("<arctype><text>inhibitor</text></arctype>"), [Arc("p", "t", inhibitor=True)]),
        (pnml(f'{NODES}<inhibitorArc source="p" target="t"/>'), [Arc("p", "t", inhibitor=True)]),
        (arc('<type value="test"/>'), [Arc("p", "t"), Arc("t", "p")]),
        (arc("<type><text>biflow</text></type>"), [Arc("p", "t"), Arc("t", "p")]),
        (arc("<arctype>normal</arctype>", 'type="inhibitor"'), [Arc("p", "t", inhibitor=True)]),
        (arc("<weight><text>2</text></weight>"), [Arc("p", "t", 2)]),
    ],
)
def test_arcs_as_tools_write_them(text, arcs):
    assert list(read(text).arcs) == arcs


def test_references_lead_across_nested_pages():
    net = read(
        pnml(f"""<page>{NODES}<page><referencePlace id="far" ref="near"/>
        <page><referencePlace id="near" ref="p"/><referenceTransition id="u" ref="t"/></page>
        <arc source="far" target="u"/><arc source="p" target="t"/></page></page>""")
    )
    assert (len(net.nodes), net.arcs) == (2, (Arc("p", "t"), Arc("p", "t")))
    assert TokenGame(net).enabled({"p": 1}) == []


@pytest.mark.parametrize(
    ("declared", "used", "name"),
    [
        ("ISO-8859-1", "latin-1", "Café"),
        ("windows-1251", "cp1251", "Место"),
        ("Shift_JIS", "shift_jis", "場所"),
        ("UTF-16", "utf-16", "Café"),
        ("UTF-16BE", "utf-16-be", "Café"),
        ("utf-16", "utf-8", "Café"),
        ("UTF-8", "utf-8-sig", "Café"),
        ("UTF-8", "utf-8", "α→β"),
        ("UTF-8", "utf-16", "Café"),
        ("UTF-32", "utf-32", "Café"),
        ("ISO-8859-2", "iso8859-2", "Łódź"),
    ],
)
def test_any_declared_encoding(declared, used, name):
    graphics = '<graphics><position x="1.5" y="-2"/></graphics>'
    body = pnml(f'<place id="p"><name><text>{name}</text></name>{graphics}</place>')
    net = read(f'<?xml version="1.0" encoding="{declared}"?>{body}'.encode(used))
    assert net.places == (Place("p", name, position=Position(1.5, -2)),)


@pytest.mark.parametrize(
    "text",
    [
        TABLES,
        "\ufeff\r\nINPUT \r\n 1 | 1 | 0 |\r\n\r\nOutput\r\n||1\r\nTrans\r\n2|0|0",
        TABLES.replace("\n", "\r"),
        TABLES.encode("utf-16"),
        "trans:\n2|||\noutput:\n\t|\t|1|\ninput:\n1|1||",
    ],
)
def test_tables_as_people_type_them(text):
    net = read(text)
    assert net.places == (Place("p1", tokens=2), Place("p2"), Place("p3"))
    assert net.arcs == (Arc("p1", "t1"), Arc("p2", "t1"), Arc("t1", "p3"))


BOMB = '<!DOCTYPE p [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;&a;">]>'
TWO_COLOURS = "<value>Default,1,Red,2</value>"
REFUSED = [
    (" \n", "foreign", None, "empty"),
    (b"\x89PNG\r\n\x1a\n\0\0", "foreign", None, "not a Petri net"),
    ("Dear reader,", "foreign", None, "not a Petri net"),
    ("<html><body/></html>", "foreign", None, "not PNML"),
    ('{"places": []}', "foreign", None, "format"),
    ('{"format": 3}', "foreign", None, "format 3"),
    (pnml('\n<place id="p">\n<place id="q"/>\n'), "syntax", 2, '"place" is still not closed'),
    ('\n<pnml><net>\n<place id="p">', "syntax", 3, "not closed"),
    (pnml("\n<name>a & b</name>"), "syntax", 2, "broken"),
    (pnml("\n<name>é</name>").encode("latin-1"), "syntax", None, "UTF-8"),
    (pnml("<name>é</name>").encode("latin-1"), "syntax", None, "UTF-8"),
    (b'<?xml version="1.0" encoding="runes"?><pnml>\xe9</pnml>', "syntax", None, "encoding"),
    ('{"format": 1,\n"places": [}', "syntax", 2, "broken"),
    (TABLES.replace("||1|", "|1|"), "syntax", 4, "cells is 2"),
    (TABLES.replace("1|1||", "1|1|"), "syntax", 2, "cells is 2"),
    (TABLES.replace("||1|", ""), "syntax", 3, "rows is 0"),
    (TABLES + "1|||", "syntax", 5, "one row"),
    (TABLES + "input", "syntax", 7, "second"),
    ("My net\n" + TABLES, "syntax", 1, "before the first header"),
    ("input\n1|", "syntax", None, '"output"'),
    (BOMB + pnml("<name>&b;</name>"), "entities", 1, "entities"),
    ('<!DOCTYPE p [<!ENTITY a SYSTEM "absent.txt">]>' + pnml("&a;"), "entities", 1, "entities"),
    ('<!DOCTYPE pnml SYSTEM "absent.dtd">' + marked("<text>&n;</text>"), "entities", 1, '"n"'),
    (pnml(NODES, 'type="http://www.pnml.org/grammar/symmetricnet"'), "coloured", 1, "coloured"),
    (pnml('<place id="p">\n<hlinitialMarking/></place>'), "coloured", 2, "coloured"),
    (marked(TWO_COLOURS), "coloured", 1, "coloured"),
    ("<workspaceElements/>", "coloured", 1, "coloured"),
    (marked("<text>-1</text>"), "number", 1, '"-1"'),
    (marked("<text>1,000</text>"), "number", 1, '"1,000"'),
    (marked("<text>1.000</text>"), "number", 1, '"1.000"'),
    (marked(f"<text>{'9' * 5000}</text>"), "number", 1, "1,000,000,000"),
    (arc("<inscription><text>0</text></inscription>"), "number", 1, "from 1"),
    (TABLES.replace("2|", "two|"), "number", 6, '"two"'),
    ('{"format": 1, "places": [{"id": "p", "tokens": 1.5}]}', "number", None, "tokens"),
    (pnml(NODES + '\n<place id="t"/>'), "structure", 1, "twice"),
    (pnml(NODES + '\n\n<arc source="p" target="x"/>'), "structure", 3, '"x"'),
    (arc("<arctype><text>reset</text></arctype>"), "unsupported", 1, '"reset"'),
    (pnml('<referencePlace id="a" ref="a"/>'), "structure", 1, "leads to no"),
    ("<pnml><net/>\n<net/></pnml>", "structure", 2, "2 nets"),
    (pnml("<page>" * 200), "limit", 1, "nested"),
    ('{"format": 1, "x": ' + "[" * 100_000, "limit", None, "nested"),
    ("input\n" + "|" * 10_001, "limit", None, "10,000"),
    (bytes(33 << 20), "limit", None, "32 MiB"),
]


@pytest.mark.limit("File of a net")
@pytest.mark.parametrize(("text", "problem", "line", "words"), REFUSED, ids=range(len(REFUSED)))
def test_a_bad_file_is_refused_with_its_cause(text, problem, line, words):
    with pytest.raises(BadNet, match=words) as refused:
        read(text)
    assert (refused.value.problem, refused.value.line) == (problem, line)


def json_of(places="", transitions="", arcs=""):
    return (
        f'{{"format": 1, "places": [{places}], "transitions": [{transitions}], "arcs": [{arcs}]}}'
    )


CAUSES = {
    "not_a_net": ("Dear reader,", None),
    "later_format": ('{"format": 3}', "3"),
    "encoding": (b"<\xe9>", None),
    "broken_xml": ("<a b>", None),
    "not_closed": ("<pnml><net>", "net"),
    "broken_json": ("{,", None),
    "before_header": ("My net\n" + TABLES, "My net"),
    "table_twice": (TABLES + "input", "input"),
    "table_missing": ("input\n1|", "output"),
    "ragged_row": (TABLES.replace("||1|", "|1|"), None),
    "unequal_tables": (TABLES.replace("||1|", ""), None),
    "marking_rows": (TABLES + "1|||", None),
    "not_whole": (marked("<text> 1.5 </text>"), "1.5"),
    "json_number": (json_of('{"id": "p", "tokens": 1.5}'), "$.places[0].tokens"),
    "tokens": (json_of('{"id": "p", "tokens": -1}'), "p"),
    "capacity": (json_of('{"id": "p", "capacity": 0}'), "p"),
    "over_capacity": (json_of('{"id": "p", "tokens": 2, "capacity": 1}'), "p"),
    "weight": (arc("", 'weight="0"'), "p → t"),
    "priority": (json_of("", '{"id": "t", "priority": -1}'), "t"),
    "position": (json_of('{"id": "p", "position": {"x": 1e20, "y": 0}}'), "p"),
    "json_shape": (json_of("{}"), "$.places[0]"),
    "several_nets": ("<pnml><net/><net/></pnml>", None),
    "no_id": (pnml("<place/>"), None),
    "id_twice": (pnml(NODES * 2), "p"),
    "unknown_id": (pnml(NODES + '<arc source="p" target="x"/>'), "x"),
    "loose_reference": (pnml('<referencePlace id="a" ref="a"/>'), "a"),
    "same_kind": (pnml(NODES + '<arc source="p" target="p"/>'), "p → p"),
    "inhibitor_direction": (pnml(NODES + '<inhibitorArc source="t" target="p"/>'), "t → p"),
    "nesting": (pnml("<page>" * 200), None),
    "net_size": ("input\n" + "|" * 10_001, None),
    "long_id": (pnml(f'<place id="{"p" * 201}"/>'), "p" * 39 + "…"),
    "long_label": (pnml(f'<place id="p" name="{"n" * 501}"/>'), "p"),
}


@pytest.mark.parametrize("cause", CAUSES)
def test_a_refusal_gives_its_cause_and_subject_for_a_client_to_word(cause):
    text, subject = CAUSES[cause]
    with pytest.raises(BadNet) as refused:
        read(text)
    error = refused.value
    assert (error.cause, error.subject, error.feature) == (cause, subject, None)


def test_an_element_left_open_gives_both_its_lines():
    with pytest.raises(BadNet) as refused:
        read(pnml('\n<place id="p">\n\n'))
    assert (refused.value.line, refused.value.end_line) == (2, 4)
