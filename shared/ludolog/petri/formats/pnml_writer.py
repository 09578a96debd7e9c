"""PNML in the standard's place/transition grammar, with what else a `Net` holds added."""

import itertools
import re
from collections.abc import Mapping
from typing import Final
from urllib.parse import quote
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from ludolog.petri.formats.pnml_labels import TOOL
from ludolog.petri.formats.xml_tree import legal_in_xml
from ludolog.petri.net import Arc, Net, Node, Place

_GRAMMAR: Final = "http://www.pnml.org/version-2009/grammar"
_INITIAL: Final = (
    "A-Z_a-z\xc0-\xd6\xd8-\xf6\xf8-\u02ff\u0370-\u037d\u037f-\u1fff\u2c00-\u2fef\u3001-\ud7ff"
)
_XML_ID: Final = re.compile(f"[{_INITIAL}][{_INITIAL}0-9.-]*")


def write_pnml(net: Net) -> str:
    taken = {node.id for node in net.nodes}
    free_ids = (name for n in itertools.count(1) if (name := f"id{n}") not in taken)
    root = Element("pnml", xmlns=f"{_GRAMMAR}/pnml")
    whole = SubElement(root, "net", id=next(free_ids), type=f"{_GRAMMAR}/ptnet")
    _label(whole, "name", net.name)
    page = SubElement(whole, "page", id=next(free_ids))
    ids = {n.id: n.id if _XML_ID.fullmatch(n.id) else next(free_ids) for n in net.nodes}
    page.extend([_node(node, ids[node.id]) for node in net.nodes])
    page.extend([_arc(arc, next(free_ids), ids) for arc in net.arcs])
    indent(root)
    text = legal_in_xml(tostring(root, encoding="unicode")).replace("\r", "&#13;")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'


def _node(node: Node, xml_id: str) -> Element:
    element = Element("place" if isinstance(node, Place) else "transition", id=xml_id)
    _label(element, "name", node.name)
    if at := node.position:
        x, y = (str(float(axis)).removesuffix(".0") for axis in (at.x, at.y))
        SubElement(SubElement(element, "graphics"), "position", x=x, y=y)
    own = {"id": None if xml_id == node.id else quote(node.id, errors="replace"), "part": node.part}
    if isinstance(node, Place):
        _label(element, "initialMarking", node.tokens)
        _label(element, "capacity", node.capacity)
    else:
        _label(element, "priority", node.priority)
        own["basis"] = node.basis
    if any(own.values()):
        extra = SubElement(element, "toolspecific", tool=TOOL, version="1")
        for name in filter(own.get, own):
            SubElement(extra, name).text = own[name]
    return element


def _arc(arc: Arc, arc_id: str, ids: Mapping[str, str]) -> Element:
    element = Element("arc", id=arc_id, source=ids[arc.source], target=ids[arc.target])
    if arc.weight > 1:
        _label(element, "inscription", arc.weight)
    if arc.inhibitor:
        # The standard has no word for it, and a tool that misses its own sees an ordinary arc.
        element.set("type", "inhibitor")  # TAPAAL
        SubElement(element, "type", value="inhibitor")  # PIPE
        _label(element, "arctype", "inhibitor")  # ProM and pm4py
    return element


def _label(element: Element, name: str, value: str | int | None) -> None:
    if value:
        SubElement(SubElement(element, name), "text").text = str(value)
