"""Finds what a PNML file says beyond its vocabulary, and so beyond what a `Net` can hold."""

import re
from collections.abc import Iterator, Mapping
from typing import Final

from ludolog.petri.errors import Feature
from ludolog.petri.formats import pnml_vocabulary as words
from ludolog.petri.formats.pnml_labels import arc_kind, coloured, plain_value
from ludolog.petri.formats.pnml_subprocesses import subprocesses
from ludolog.petri.formats.pnml_vocabulary import Entry, Rule, Vocabulary
from ludolog.petri.formats.xml_tree import Element

_NOTHING: Final[Mapping[str, Vocabulary]] = {}


def unsupported_features(root: Element, net: Element) -> Iterator[Feature]:
    """Raises `BadNet` for a coloured net, which has no skeleton."""
    survey = _Survey(net)
    yield from survey.of(net, words.NET, words.ON_A_PAGE)
    if root is not net:
        yield from survey.of(root, {**words.ROOT, "net": Rule.HARMLESS}, words.BESIDE_THE_NET)
    # Last, since any label says more about what is wrong.
    if not words.NET_TYPES.fullmatch(net.attributes.get("type", "")):
        yield Feature("type", net.line)


class _Survey:
    def __init__(self, net: Element) -> None:
        self._rates = {
            each.attributes.get("id"): each.attributes.get("expression", "")
            for each in net.each("definition")
        }

    def of(
        self, element: Element, labels: Vocabulary, parts: Mapping[str, Vocabulary] = _NOTHING
    ) -> Iterator[Feature]:
        said: dict[str, str] = {}
        for name, value in element.attributes.items():
            if not self._fits(name, value, labels, said):
                yield Feature(name, element.line)
        if element.text:
            yield Feature(element.tag, element.line)
        if element.tag in words.ARCS and (kind := arc_kind(element)) not in words.ARC_KINDS:
            yield Feature(kind, element.line)
        subnets = {id(each.page): each for each in subprocesses(element)} if parts else {}
        for child in element.children:
            if child.tag == "toolspecific":
                yield from self._of_tool_data(child)
            elif subnet := subnets.get(id(child)):
                yield from self.of(child, {**words.NET, "net": Rule.HARMLESS})
                yield from self.of(subnet.net, words.NET, parts)
                if not subnet.fits:
                    yield Feature("subprocess", subnet.transition.line)
            elif child.tag in parts:
                yield from self.of(child, parts[child.tag], parts if child.tag == "page" else {})
            elif not self._is_known(child, labels, said):
                yield Feature(child.tag, child.line)
            elif labels[child.tag] is not Rule.HARMLESS:
                for data in child.each("toolspecific"):
                    yield from self._of_tool_data(data)

    def _of_tool_data(self, data: Element) -> Iterator[Feature]:
        tool = data.attributes.get("tool", "")
        if tool not in words.TOOLS_WITHOUT_EFFECT:
            yield from self.of(data, words.TOOLS.get(tool, words.ANY_TOOL))

    def _is_known(self, label: Element, labels: Vocabulary, said: dict[str, str]) -> bool:
        entry = labels.get(label.tag)
        if entry is Rule.COLOURED:
            raise coloured(label.line)
        if entry is None or entry is Rule.HARMLESS:
            return entry is Rule.HARMLESS
        value = plain_value(label)
        return value is not None and self._fits(label.tag, value, labels, said)

    def _fits(self, name: str, value: str, labels: Vocabulary, said: dict[str, str]) -> bool:
        """A label that is given twice must say the same both times."""
        entry: Entry | None = labels.get(name)
        value = value.strip()
        if entry is Rule.HARMLESS:
            return True
        if said.setdefault(name, value) != value:
            return False
        if isinstance(entry, re.Pattern):
            return bool(entry.fullmatch(self._rates.get(value, value) if name == "rate" else value))
        return entry is Rule.HONOURED
