"""WoPeD's subprocesses: a transition stands for the net in the page that has its id.

That net repeats the places around the transition, under their own ids. To flatten it is to put its
other nodes and its arcs where the transition was.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ludolog.petri.formats.pnml_labels import arc_kind, label
from ludolog.petri.formats.xml_tree import Element


class Subprocess(NamedTuple):
    transition: Element
    page: Element
    net: Element
    arcs: list[Element]
    """Those of the transition."""
    border: set[str]
    """The ids at their other ends."""

    @property
    def is_drawn(self) -> bool:
        """Until it is, the transition is an ordinary one."""
        nodes = self.net.each("place", "transition", "page")
        return any(node.attributes.get("id") not in self.border for node in nodes)

    @property
    def fits(self) -> bool:
        """Whether nothing is lost with the transition and its arcs."""
        inner = {place.attributes.get("id") for place in self.net.each("place")}
        return not self.is_drawn or (
            self.border <= inner
            and all(arc_kind(arc) == "ordinary" for arc in self.arcs)
            and all(label(arc, "inscription") in ("", "1") for arc in self.arcs)
        )


class Sheet(NamedTuple):
    """The nodes and arcs that were drawn together."""

    part: str | None
    elements: list[Element]


def subprocesses(holder: Element) -> Iterator[Subprocess]:
    """Those directly in a net or page."""
    pages = {
        page.attributes.get("id", ""): (page, nets[0])
        for page in holder.each("page")
        if len(nets := list(page.each("net"))) == 1
    }
    if not pages:
        return
    arcs: dict[str, list[tuple[Element, str]]] = defaultdict(list)
    for arc in holder.each("arc"):
        source, target = (arc.attributes.get(end, "") for end in ("source", "target"))
        arcs[source].append((arc, target))
        arcs[target].append((arc, source))
    for transition in holder.each("transition"):
        name = transition.attributes.get("id", "")
        if found := pages.pop(name, None):
            own = arcs[name]
            yield Subprocess(transition, *found, [arc for arc, _ in own], {end for _, end in own})


def sheets(net: Element) -> list[Sheet]:
    """The net with all its pages, and then each subprocess."""
    found = [(net, set[str](), Sheet(None, []))]
    for holder, border, sheet in found:
        for item in _flattened(holder):
            if isinstance(item, Subprocess):
                name = label(item.transition, "name") or item.transition.attributes.get("id")
                found.append((item.net, item.border, Sheet(name, [])))
            elif item.tag != "place" or item.attributes.get("id") not in border:
                sheet.elements.append(item)
    return [sheet for _, _, sheet in found]


def _flattened(holder: Element) -> Iterator[Element | Subprocess]:
    opened = [each for each in subprocesses(holder) if each.is_drawn and each.fits]
    replaced = {id(element) for each in opened for element in (each.transition, *each.arcs)}
    yield from opened
    for child in holder.children:
        if child.tag == "page":
            yield from _flattened(child)
        elif id(child) not in replaced:
            yield child
