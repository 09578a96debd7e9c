"""The rules that every net obeys, whatever file it came from."""

from collections.abc import Mapping
from typing import Final

from ludolog.petri.errors import BadNet, Cause, quoted
from ludolog.petri.net import FORMATS, Arc, Net, Node, Place

MAX_NODES: Final = 10_000
"""Of each kind."""
MAX_ARCS: Final = 100_000
MAX_NUMBER: Final = 1_000_000_000
MAX_PRIORITY: Final = 1_000_000
MAX_ID: Final = 200
MAX_NAME: Final = 500
MAX_BYTES: Final = 32 << 20
"""Of a file."""


class _Fault(Exception):
    def __init__(self, cause: Cause, message: str, subject: str | None = None) -> None:
        self.cause, self.message, self.subject = cause, message, subject


def validate(net: Net, lines: Mapping[int, int] | None = None) -> Net:
    """Returns the net, or raises `BadNet`. `lines` gives the line of a node or arc by `id()`."""
    if net.format not in FORMATS:
        message = f"The net is in format {net.format}, and only 1 and 2 are known."
        raise BadNet("later_format", message, None, str(net.format))
    check_size(len(net.places), len(net.transitions), len(net.arcs))
    if len(net.name) > MAX_NAME:
        raise BadNet("long_label", f"The net's name is over the limit of {MAX_NAME} characters.")
    nodes: dict[str, Node] = {}
    for item in (*net.nodes, *net.arcs):
        try:
            if isinstance(item, Arc):
                _check_arc(item, nodes)
            else:
                _check_node(item, nodes)
                nodes[item.id] = item
        except _Fault as fault:
            line = (lines or {}).get(id(item))
            raise BadNet(fault.cause, fault.message, line, fault.subject) from None
    return net


def check_size(places: int, transitions: int, arcs: int) -> None:
    counts = {"places": places, "transitions": transitions, "arcs": arcs}
    for kind, count in counts.items():
        limit = MAX_ARCS if kind == "arcs" else MAX_NODES
        if count > limit:
            raise BadNet("net_size", f"The net has more {kind} than the limit of {limit:,}.")


def _check_node(node: Node, earlier: Mapping[str, Node]) -> None:
    if not node.id:
        raise _Fault("no_id", "A place or transition has no id.")
    if len(node.id) > MAX_ID:
        message = f"The id {quoted(node.id)} is over the limit of {MAX_ID} characters."
        raise _Fault("long_id", message, node.id)
    if node.id in earlier:
        raise _Fault("id_twice", f"The id {quoted(node.id)} is used twice.", node.id)
    labels = (node.name, node.part, None if isinstance(node, Place) else node.basis)
    if any(label and len(label) > MAX_NAME for label in labels):
        message = f"A label of {quoted(node.id)} is over the limit of {MAX_NAME} characters."
        raise _Fault("long_label", message, node.id)
    at = node.position
    if at and not (abs(at.x) <= MAX_NUMBER and abs(at.y) <= MAX_NUMBER):
        raise _Fault("position", f"The position of {quoted(node.id)} is out of range.", node.id)
    if isinstance(node, Place):
        _check_tokens(node)
    elif not 0 <= node.priority <= MAX_PRIORITY:
        raise _out_of_range("priority", node.id, 0, MAX_PRIORITY)


def _check_tokens(place: Place) -> None:
    if not 0 <= place.tokens <= MAX_NUMBER:
        raise _out_of_range("tokens", place.id, 0)
    if place.capacity is None:
        return
    if not 1 <= place.capacity <= MAX_NUMBER:
        raise _out_of_range("capacity", place.id, 1)
    if place.tokens > place.capacity:
        message = f"The place {quoted(place.id)} has more tokens than its capacity."
        raise _Fault("over_capacity", message, place.id)


def _check_arc(arc: Arc, nodes: Mapping[str, Node]) -> None:
    source, target = nodes.get(arc.source), nodes.get(arc.target)
    if source is None or target is None:
        missing = arc.source if source is None else arc.target
        message = f"An arc names {quoted(missing)}, which is no place or transition."
        raise _Fault("unknown_id", message, missing)
    if type(source) is type(target):
        raise _of_arc("same_kind", arc, "The {} does not join a place and a transition.")
    if arc.inhibitor and not isinstance(source, Place):
        raise _of_arc("inhibitor_direction", arc, "The inhibitor {} must run from the place.")
    if not 1 <= arc.weight <= MAX_NUMBER:
        raise _of_arc("weight", arc, f"The weight of the {{}} must be from 1 to {MAX_NUMBER:,}.")


def _of_arc(cause: Cause, arc: Arc, sentence: str) -> _Fault:
    named = f"arc from {quoted(arc.source)} to {quoted(arc.target)}"
    return _Fault(cause, sentence.format(named), f"{arc.source} → {arc.target}")


def _out_of_range(field: Cause, node: str, least: int, most: int = MAX_NUMBER) -> _Fault:
    return _Fault(field, f"The {field} of {quoted(node)} must be from {least} to {most:,}.", node)
