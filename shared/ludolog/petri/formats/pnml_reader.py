"""PNML, from the standard and from the tools that came before it or went beyond it."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Final, TypeVar

from ludolog.petri.errors import BadNet, Feature, quoted, shortened
from ludolog.petri.formats.pnml_features import unsupported_features
from ludolog.petri.formats.pnml_labels import (
    Counts,
    arc_kind,
    coloured,
    label,
    own_id,
    own_label,
    position,
    priorities,
)
from ludolog.petri.formats.pnml_subprocesses import Sheet, sheets
from ludolog.petri.formats.pnml_vocabulary import ARC_KINDS, ARCS
from ludolog.petri.formats.xml_tree import Element, parse_xml
from ludolog.petri.net import Arc, Net, Place, Position, Transition
from ludolog.petri.validation import validate

MOST_FEATURES: Final = 20

_Item = TypeVar("_Item", Place, Transition, Arc)

_COLOURED_TYPE: Final = re.compile("symmetric|highlevel|hlpn|hlcore|colou?red", re.IGNORECASE)
_CPN_TOOLS_ROOT: Final = "workspaceElements"
_NODES: Final = ("place", "transition")
_BETWEEN_SHEETS: Final = 120


def read_pnml(text: str, skeleton: bool, left_out: Callable[[Feature], None] | None) -> Net:
    root = parse_xml(text)
    element = _the_net(root)
    features = _first_of_each(unsupported_features(root, element))
    if features and not skeleton:
        name, line = features[0].name, features[0].line
        message = f'"{name}" may change what the net does, and is not supported as it is used here.'
        raise BadNet("unsupported", message, line, name)
    net = _Reader(element).read()
    if left_out:
        for feature in sorted(features, key=lambda each: each.line):
            left_out(feature)
    return net


def _the_net(root: Element) -> Element:
    if root.tag == _CPN_TOOLS_ROOT:
        raise coloured(root.line)
    nets = [root] if root.tag == "net" else list(root.each("net"))
    if root.tag not in ("pnml", "net") or not nets:
        raise BadNet("not_a_net", "The XML is not PNML: it has no <net> inside a <pnml>.")
    if _COLOURED_TYPE.search(nets[0].attributes.get("type", "")):
        raise coloured(nets[0].line)
    if len(nets) > 1:
        message = f"The file holds {len(nets)} nets. Save each in a file of its own."
        raise BadNet("several_nets", message, nets[1].line)
    return nets[0]


def _first_of_each(features: Iterable[Feature]) -> list[Feature]:
    lines: dict[str, int] = {}
    for feature in features:
        if len(lines) < MOST_FEATURES:
            lines.setdefault(shortened(feature.name), feature.line)
    return [Feature(name, line) for name, line in lines.items()]


class _Reader:
    """Reads what a `Net` can hold, and passes over the rest."""

    def __init__(self, net: Element) -> None:
        self._net = net
        self._counts = Counts()
        self._lines: dict[int, int] = {}
        self._sheets = sheets(net)
        self._parts = {id(each): sheet.part for sheet in self._sheets for each in sheet.elements}
        self._positions = _stacked(self._sheets)
        self._places = {own_id(each) for each in self._each("place")}
        self._ids = {each.attributes.get("id", ""): own_id(each) for each in self._each(*_NODES)}
        references = self._each("referencePlace", "referenceTransition")
        self._ids |= _resolve_references(references, self._ids)

    def read(self) -> Net:
        transitions = self._each("transition")
        net = Net(
            name=label(self._net, "name"),
            places=tuple(map(self._place, self._each("place"))),
            transitions=tuple(map(self._transition, transitions, priorities(transitions))),
            arcs=tuple(self._from(each, a) for each in self._each(*ARCS) for a in self._arcs(each)),
        )
        return validate(net, self._lines)

    def _each(self, *tags: str) -> list[Element]:
        return [each for sheet in self._sheets for each in sheet.elements if each.tag in tags]

    def _from(self, element: Element, item: _Item) -> _Item:
        self._lines[id(item)] = element.line
        return item

    def _place(self, element: Element) -> Place:
        place = Place(
            id=self._ids[element.attributes.get("id", "")],
            name=label(element, "name"),
            tokens=self._counts.read(element, "initialMarking") or 0,
            capacity=self._counts.read(element, "capacity") or None,
            position=self._positions.get(id(element)),
            part=own_label(element, "part") or self._parts[id(element)],
        )
        return self._from(element, place)

    def _transition(self, element: Element, priority: int) -> Transition:
        transition = Transition(
            id=self._ids[element.attributes.get("id", "")],
            name=label(element, "name"),
            position=self._positions.get(id(element)),
            part=own_label(element, "part") or self._parts[id(element)],
            basis=own_label(element, "basis"),
            priority=priority,
        )
        return self._from(element, transition)

    def _arcs(self, element: Element) -> Iterator[Arc]:
        kind = arc_kind(element)
        if kind not in (*ARC_KINDS, "transport"):
            return
        ends = (element.attributes.get(end, "") for end in ("source", "transition", "target"))
        source, between, target = (self._ids.get(end, end) for end in ends)
        weight = self._weight(element)
        if kind == "inhibitor" and "epnml" in self._net.attributes.get("type", ""):
            # Yasper saves these from the transition.
            source, target = (source, target) if source in self._places else (target, source)
        if element.tag == "transportArc" and between:
            yield Arc(source, between, weight)
            source = between
        yield Arc(source, target, weight, kind == "inhibitor")
        if kind == "read":
            yield Arc(target, source, weight)

    def _weight(self, arc: Element) -> int:
        weight = self._counts.read(arc, "weight")
        # TAPAAL's inscriptions may be spans of time.
        if weight is None and not label(arc, "inscription").startswith(("[", "(")):
            weight = self._counts.read(arc, "inscription")
        return 1 if weight is None else weight


def _stacked(drawn: list[Sheet]) -> dict[int, Position]:
    """By `id()` of the element. Each sheet is moved to lie below the one before."""
    positions: dict[int, Position] = {}
    bottom = None
    for sheet in drawn:
        own = {id(e): at for e in sheet.elements if e.tag in _NODES and (at := position(e))}
        if heights := [at.y for at in own.values()]:
            down = 0 if bottom is None else bottom + _BETWEEN_SHEETS - min(heights)
            positions |= {key: Position(at.x, at.y + down) for key, at in own.items()}
            bottom = max(heights) + down
    return positions


def _resolve_references(elements: list[Element], nodes: dict[str, str]) -> dict[str, str]:
    """From the id of each reference node to that of the node it stands for in the end."""
    references: dict[str, Element] = {}
    for each in elements:
        name = each.attributes.get("id", "")
        if name in nodes or references.setdefault(name, each) is not each:
            raise BadNet("id_twice", f"The id {quoted(name)} is used twice.", each.line, name)
    originals: dict[str, str] = {}
    for name, reference in references.items():
        chain, end = set(), name
        while end in references and end not in originals and end not in chain:
            chain.add(end)
            end = references[end].attributes.get("ref", "")
        original = originals.get(end, end)
        if original not in nodes:
            message = f"The reference {quoted(name)} leads to no place or transition."
            raise BadNet("loose_reference", message, reference.line, name)
        originals |= dict.fromkeys(chain, original)
    return {name: nodes[original] for name, original in originals.items()}
