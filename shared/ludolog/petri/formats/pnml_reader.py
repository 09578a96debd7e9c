"""PNML, from the standard and from the tools that came before it or went beyond it."""

import re
from collections.abc import Iterator
from typing import Final, TypeVar

from ludolog.petri.errors import BadNet, quoted
from ludolog.petri.formats.pnml_labels import Counts, coloured, label, own_label, position
from ludolog.petri.formats.xml_tree import Element, parse_xml
from ludolog.petri.net import Arc, Net, Place, Transition
from ludolog.petri.validation import validate

_Item = TypeVar("_Item", Place, Transition, Arc)

_COLOURED_TYPE: Final = re.compile("symmetric|highlevel|hlpn|hlcore|colou?red", re.IGNORECASE)
_CPN_TOOLS_ROOT: Final = "workspaceElements"
_ARCS: Final = ("arc", "inputArc", "outputArc", "inhibitorArc", "transportArc")
_ORDINARY: Final = frozenset({"", "normal", "regular", "timed", "input", "output"})
_INHIBITING: Final = frozenset({"inhibitor", "inhibition", "inhibit", "tapninhibitor"})
_READING: Final = frozenset({"read", "test"})


def read_pnml(text: str) -> Net:
    return _Reader(_the_net(parse_xml(text))).read()


def _the_net(root: Element) -> Element:
    if root.tag == _CPN_TOOLS_ROOT:
        raise coloured(root.line)
    nets = [root] if root.tag == "net" else list(root.each("net"))
    if root.tag not in ("pnml", "net") or not nets:
        raise BadNet("foreign", "The XML is not PNML: it has no <net> inside a <pnml>.")
    if _COLOURED_TYPE.search(nets[0].attributes.get("type", "")):
        raise coloured(nets[0].line)
    if len(nets) > 1:
        message = f"The file holds {len(nets)} nets. Save each in a file of its own."
        raise BadNet("structure", message, nets[1].line)
    return nets[0]


def _on_pages(holder: Element, *tags: str) -> Iterator[Element]:
    for child in holder.each("page", *tags):
        if child.tag == "page":
            yield from _on_pages(child, *tags)
        else:
            yield child


class _Reader:
    def __init__(self, net: Element) -> None:
        self._net = net
        self._counts = Counts()
        self._lines: dict[int, int] = {}
        self._originals = _resolve_references(net)

    def read(self) -> Net:
        net = Net(
            name=label(self._net, "name"),
            places=tuple(map(self._place, _on_pages(self._net, "place"))),
            transitions=tuple(map(self._transition, _on_pages(self._net, "transition"))),
            arcs=tuple(arc for each in _on_pages(self._net, *_ARCS) for arc in self._arcs(each)),
        )
        return validate(net, self._lines)

    def _from(self, element: Element, item: _Item) -> _Item:
        self._lines[id(item)] = element.line
        return item

    def _place(self, element: Element) -> Place:
        place = Place(
            id=element.attributes.get("id", ""),
            name=label(element, "name"),
            tokens=self._counts.read(element, "initialMarking") or 0,
            capacity=self._counts.read(element, "capacity") or None,
            position=position(element),
            part=own_label(element, "part"),
        )
        return self._from(element, place)

    def _transition(self, element: Element) -> Transition:
        transition = Transition(
            id=element.attributes.get("id", ""),
            name=label(element, "name"),
            position=position(element),
            part=own_label(element, "part"),
            basis=own_label(element, "basis"),
        )
        return self._from(element, transition)

    def _arcs(self, element: Element) -> Iterator[Arc]:
        ends = (element.attributes.get(end, "") for end in ("source", "target"))
        source, target = (self._originals.get(end, end) for end in ends)
        # TAPAAL gives a weight as an attribute, beside an inscription that is a span of time.
        name = "weight" if "weight" in element.attributes else "inscription"
        weight = self._counts.read(element, name)
        weight = 1 if weight is None else weight
        kind = (label(element, "arctype", "type") or element.tag).lower().removesuffix("arc")
        if kind not in _ORDINARY | _INHIBITING | _READING:
            message = f"Arcs of the kind {quoted(kind)} cannot be read."
            raise BadNet("structure", message, element.line)
        yield self._from(element, Arc(source, target, weight, kind in _INHIBITING))
        if kind in _READING:
            yield self._from(element, Arc(target, source, weight))


def _resolve_references(net: Element) -> dict[str, str]:
    """From the id of each reference node to that of the node it stands for in the end."""
    nodes = {each.attributes.get("id", "") for each in _on_pages(net, "place", "transition")}
    references: dict[str, Element] = {}
    for each in _on_pages(net, "referencePlace", "referenceTransition"):
        name = each.attributes.get("id", "")
        if name in nodes or references.setdefault(name, each) is not each:
            raise BadNet("structure", f"The id {quoted(name)} is used twice.", each.line)
    originals: dict[str, str] = {}
    for name, reference in references.items():
        chain, end = set(), name
        while end in references and end not in originals and end not in chain:
            chain.add(end)
            end = references[end].attributes.get("ref", "")
        original = originals.get(end, end)
        if original not in nodes:
            message = f"The reference {quoted(name)} leads to no place or transition."
            raise BadNet("structure", message, reference.line)
        originals |= dict.fromkeys(chain, original)
    return originals
