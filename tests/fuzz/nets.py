"""Petri nets in each format."""

from xml.etree import ElementTree

from ludolog.petri import BadNet, Limits, analyse, read_net, write_net
from ludolog.petri.examples import example

_EXAMPLES = ("producer-consumer", "readers-writers", "unbounded-queue")
_DIALECTS = b"""<?xml version="1.0" encoding="ISO-8859-1"?>
<pnml><net id="n" type="ptnet"><page id="g">
<place id="p"><graphics><position x="1.5" y="2"/></graphics><capacity><value>4</value></capacity>
<initialMarking><value>Default,3</value></initialMarking></place>
<place id="q" initialMarking="1" positionX="3" positionY="4"/>
<transition id="t"><name><text>go</text></name><priority><text>2</text></priority></transition>
<transition id="s"><timed><value>true</value></timed></transition><arc source="p" target="s"/>
<page id="s"><net><place id="p"/><transition id="u"/><arc source="p" target="u"/></net></page>
<page id="h"><referencePlace id="r" ref="p"/></page>
<arc source="r" target="t"><inscription><text>2</text></inscription><type value="test"/></arc>
<inhibitorArc source="q" target="t" weight="2"/>
</page></net></pnml>"""
_SMALL = 40


def net_samples(*forms):
    written = [write_net(example(each), form).text.encode() for each in _EXAMPLES for form in forms]
    return [*written, *[_DIALECTS] * 3] if "pnml" in forms else written


def read_a_net(data):
    """What is read can be written in every format, read back, and analysed."""
    try:
        net = read_net(data, skeleton=True)
    except BadNet as fault:
        str(fault).encode()
        return
    if len(net.nodes) > _SMALL:
        return
    texts = {form: write_net(net, form).text.encode() for form in ("json", "pnml", "txt", "dot")}
    ElementTree.fromstring(write_net(net, "svg").text.encode())
    assert read_net(texts["json"]) == net
    assert len(read_net(texts["pnml"]).arcs) == len(net.arcs)
    assert len(read_net(texts["txt"]).places) == len(net.places)
    analyse(net, limits=Limits(states=50, seconds=2))
