"""The labels of PNML elements, in each of the ways that tools write them."""

import re
from contextlib import suppress
from typing import Final

from ludolog.petri.errors import BadNet
from ludolog.petri.formats.numbers import whole_number
from ludolog.petri.formats.xml_tree import Element
from ludolog.petri.net import Position

TOOL: Final = "Ludolog"

_COLOUR_NAME: Final = re.compile(r"[^\W\d]")


def label(element: Element, *names: str) -> str:
    """The text of a child, or else of an attribute, or else ""."""
    child = element.first(*names)
    if child is None:
        return next((element.attributes[n].strip() for n in names if n in element.attributes), "")
    # PNML's first draft wraps a number in <token>.
    holder = (child.first("token") or child).first("text", "value") or child
    return holder.text or child.attributes.get("value", "").strip()


def own_label(element: Element, name: str) -> str | None:
    """What PNML has no place for, we keep in an element of our own."""
    for extra in element.each("toolspecific"):
        if extra.attributes.get("tool") == TOOL and (found := extra.first(name)):
            return found.text
    return None


def position(element: Element) -> Position | None:
    """One that cannot be read is left out, for it does not change what the net does."""
    graphics = element.first("graphics")
    if found := graphics and graphics.first("position"):
        with suppress(KeyError, ValueError):
            x, y = (float(found.attributes[axis].replace(",", ".")) for axis in "xy")
            return Position(x, y)
    return None


def coloured(line: int) -> BadNet:
    message = "The file holds a coloured net, and only place/transition nets can be read."
    return BadNet("coloured", message, line)


class Counts:
    """Reads tokens and weights. PIPE writes `Default,3`, and a net may use one such colour."""

    def __init__(self) -> None:
        self._colours: set[str] = set()

    def read(self, element: Element, name: str) -> int | None:
        if high_level := element.first("hlinitialMarking", "hlinscription"):
            raise coloured(high_level.line)
        text = label(element, name)
        if not text:
            return None
        line = (element.first(name) or element).line
        cells = text.split(",")
        if len(cells) % 2 or not _COLOUR_NAME.search(cells[0]):
            return whole_number(text, line)
        counts = [whole_number(cell, line) for cell in cells[1::2]]
        self._colours |= {hue.strip() for hue, n in zip(cells[::2], counts, strict=True) if n}
        if len(self._colours) > 1:
            raise coloured(line)
        return sum(counts)
