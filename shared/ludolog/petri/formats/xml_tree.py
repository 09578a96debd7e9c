"""XML as elements that know their line. Namespaces and schemas are dropped, entities refused."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from io import StringIO
from typing import Final
from xml.sax import SAXParseException
from xml.sax.handler import ContentHandler
from xml.sax.xmlreader import AttributesImpl

from defusedxml import DefusedXmlException
from defusedxml.expatreader import DefusedExpatParser

from ludolog.petri.errors import BadNet, quoted

MAX_DEPTH: Final = 100
MAX_ELEMENTS: Final = 1_000_000

_ABOUT_THE_XML: Final = re.compile(r"xmlns(:.*)?|xml:.*|xmi:(id|version)|\w+:\w*chemaLocation")
_FORBIDDEN: Final = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


@dataclass(slots=True)
class Element:
    tag: str
    attributes: dict[str, str]
    line: int
    children: list["Element"] = field(default_factory=list)
    pieces: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "".join(self.pieces).strip()

    def each(self, *tags: str) -> Iterator["Element"]:
        return (child for child in self.children if child.tag in tags)

    def first(self, *tags: str) -> "Element | None":
        for child in self.children:  # Not through `each`: this is called for every label.
            if child.tag in tags:
                return child
        return None


def parse_xml(text: str) -> Element:
    # XML allows nothing before its declaration, but a pasted file often has a blank line there.
    start = len(text) - len(text.lstrip())
    parser = DefusedExpatParser(forbid_external=False)
    builder = _Builder(parser, text.count("\n", 0, start))
    parser.setContentHandler(builder)
    try:
        parser.parse(StringIO(text[start:]))
    except DefusedXmlException:
        message = "The file declares XML entities, which are not read."
        raise BadNet("entities", message, builder.line) from None
    except SAXParseException as error:
        raise builder.explain(error) from None
    except UnicodeError:
        raise BadNet("encoding", "The text is not in the encoding that it declares.") from None
    return builder.open[0].children[0]


def legal_in_xml(text: str) -> str:
    return _FORBIDDEN.sub("\ufffd", text)


class _Builder(ContentHandler):
    def __init__(self, parser: DefusedExpatParser, skipped_lines: int) -> None:
        super().__init__()
        self._parser = parser
        self._skipped_lines = skipped_lines
        self._elements = 0
        self.open = [Element("", {}, 0)]

    @property
    def line(self) -> int:
        return (self._parser.getLineNumber() or 1) + self._skipped_lines

    def startElement(self, name: str, attrs: AttributesImpl) -> None:  # noqa: N802
        self._elements += 1
        if self._elements > MAX_ELEMENTS:
            raise BadNet("elements", f"The XML is over the limit of {MAX_ELEMENTS:,} elements.")
        if len(self.open) > MAX_DEPTH:
            raise BadNet("nesting", f"The XML is nested past the limit of {MAX_DEPTH}.", self.line)
        own = {key: value for key, value in attrs.items() if not _ABOUT_THE_XML.fullmatch(key)}
        element = Element(name.rpartition(":")[2], own, self.line)
        self.open[-1].children.append(element)
        self.open.append(element)

    def endElement(self, name: str) -> None:  # noqa: N802
        self.open.pop()

    def characters(self, content: str) -> None:
        self.open[-1].pieces.append(content)

    def skippedEntity(self, name: str) -> None:  # noqa: N802
        message = f"The file uses the XML entity {quoted(name)}, and entities are not read."
        raise BadNet("entities", message, self.line)

    def explain(self, error: SAXParseException) -> BadNet:
        line = (error.getLineNumber() or 1) + self._skipped_lines
        cause, inmost = error.getMessage(), self.open[-1]
        if cause in ("mismatched tag", "no element found") and inmost.tag:
            message = f"The element {quoted(inmost.tag)} is still not closed at line {line}."
            fault = BadNet("not_closed", message, inmost.line, inmost.tag)
            fault.end_line = line
            return fault
        return BadNet("broken_xml", f"The XML is broken: {cause}.", line)
