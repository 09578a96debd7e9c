"""The labels of PNML elements, in each of the ways that tools write them."""

import re
from contextlib import suppress
from typing import Final
from urllib.parse import unquote

from ludolog.petri.errors import BadNet
from ludolog.petri.formats.numbers import whole_number
from ludolog.petri.formats.xml_tree import Element
from ludolog.petri.net import Position

TOOL: Final = "Ludolog"

_COLOUR_NAME: Final = re.compile(r"[^\W\d]")
_VALUED: Final = ("structure", "object", "variable", "expression", "tuple", "multiarc")
"""How the standard and SNAKES speak of tokens that have values."""
_KINDS: Final = {
    **dict.fromkeys(("", "normal", "regular", "timed", "input", "output"), "ordinary"),
    **dict.fromkeys(("inhibition", "inhibit", "tapninhibitor"), "inhibitor"),
    **dict.fromkeys(("test", "biflow"), "read"),
}


def label(element: Element, *names: str) -> str:
    """The text of a child, or else of an attribute, or else ""."""
    child = element.first(*names)
    if child is None:
        return next((element.attributes[n].strip() for n in names if n in element.attributes), "")
    return _value(child)


def _value(child: Element) -> str:
    if multiset := child.first("multiset"):
        return str(sum(map(_black_tokens, multiset.children)))
    # PNML's first draft wraps a number in <token>.
    holder = (child.first("token") or child).first("text", "value") or child
    return holder.text or child.attributes.get("value", "").strip()


def _black_tokens(item: Element) -> int:
    """From one item of a marking that SNAKES wrote."""
    value, times = item.first("value"), item.first("multiplicity")
    if not (value and times and value.first("token")):
        raise coloured(item.line)
    return whole_number(times.text, times.line)


def plain_value(child: Element) -> str | None:
    """What `label` reads in a child, or None if the child says more than that."""
    if not child.children and not child.attributes:
        return child.text
    inside = [each for each in child.children if each.tag not in ("graphics", "toolspecific")]
    if valued := child.first(*_VALUED):
        raise coloured(valued.line)
    if len(inside) > 1 or any(name not in ("value", "domain") for name in child.attributes):
        return None
    if not inside or inside[0].tag == "multiset":
        return _value(child)
    if inside[0].tag not in ("token", "text", "value") or child.text:
        return None
    value = _value(child)
    return value if plain_value(inside[0]) == value else None


def arc_kind(arc: Element) -> str:
    """`ordinary`, `inhibitor` or `read`, or else the file's own word."""
    words = (arc.tag, arc.attributes.get("type", ""), label(arc, "type"), label(arc, "arctype"))
    stems = {word.strip().lower().removesuffix("arc") for word in words}
    special = {_KINDS.get(stem, stem) for stem in stems} - {"ordinary"}
    return " and ".join(sorted(special)) or "ordinary"


def priorities(transitions: list[Element]) -> list[int]:
    """In PIPE's nets, which have `timed`, only immediate transitions have one, and go first."""
    if not any(label(each, "timed") for each in transitions):
        return [_priority(each, 0) for each in transitions]
    own = [None if label(t, "timed").lower() == "true" else _priority(t, 1) for t in transitions]
    if len(set(own)) == 1:
        return [0] * len(own)
    lift = 0 in own and None in own
    return [0 if priority is None else priority + lift for priority in own]


def _priority(transition: Element, default: int) -> int:
    text = label(transition, "priority")
    line = (transition.first("priority") or transition).line
    return whole_number(text, line) if text else default


def own_id(node: Element) -> str:
    """An id that XML forbids is kept apart, in the escapes of a URL."""
    return unquote(own_label(node, "id") or "") or node.attributes.get("id", "")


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
