"""The rules that every net obeys, whatever file it came from."""

from collections.abc import Mapping
from typing import Final

from ludolog.petri.errors import BadNet, Problem, quoted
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
    def __init__(self, problem: Problem, message: str) -> None:
        self.problem, self.message = problem, message


def validate(net: Net, lines: Mapping[int, int] | None = None) -> Net:
    """Returns the net, or raises `BadNet`. `lines` gives the line of a node or arc by `id()`."""
    if net.format not in FORMATS:
        raise BadNet("foreign", f"The net is in format {net.format}, and only 1 and 2 are known.")
    check_size(len(net.places), len(net.transitions), len(net.arcs))
    if len(net.name) > MAX_NAME:
        raise BadNet("limit", f"The net's name is over the limit of {MAX_NAME} characters.")
    nodes: dict[str, Node] = {}
    for item in (*net.nodes, *net.arcs):
        try:
            if isinstance(item, Arc):
                _check_arc(item, nodes)
            else:
                _check_node(item, nodes)
                nodes[item.id] = item
        except _Fault as fault:
            raise BadNet(fault.problem, fault.message, (lines or {}).get(id(item))) from None
    return net


def check_size(places: int, transitions: int, arcs: int) -> None:
    counts = {"places": places, "transitions": transitions, "arcs": arcs}
    for kind, count in counts.items():
        limit = MAX_ARCS if kind == "arcs" else MAX_NODES
        if count > limit:
            raise BadNet("limit", f"The net has more {kind} than the limit of {limit:,}.")


def _check_node(node: Node, earlier: Mapping[str, Node]) -> None:
    if not node.id:
        raise _Fault("structure", "A place or transition has no id.")
    if len(node.id) > MAX_ID:
        raise _Fault("limit", f"The id {quoted(node.id)} is over the limit of {MAX_ID} characters.")
    if node.id in earlier:
        raise _Fault("structure", f"The id {quoted(node.id)} is used twice.")
    labels = (node.name, node.part, None if isinstance(node, Place) else node.basis)
    if any(label and len(label) > MAX_NAME for label in labels):
        message = f"A label of {quoted(node.id)} is over the limit of {MAX_NAME} characters."
        raise _Fault("limit", message)
    at = node.position
    if at and not (abs(at.x) <= MAX_NUMBER and abs(at.y) <= MAX_NUMBER):
        raise _Fault("number", f"The position of {quoted(node.id)} is out of range.")
    if isinstance(node, Place):
        _check_tokens(node)
    elif not 0 <= node.priority <= MAX_PRIORITY:
        raise _out_of_range(f"The priority of {quoted(node.id)}", 0, MAX_PRIORITY)


def _check_tokens(place: Place) -> None:
    if not 0 <= place.tokens <= MAX_NUMBER:
        raise _out_of_range(f"The tokens of {quoted(place.id)}", 0)
    if place.capacity is None:
        return
    if not 1 <= place.capacity <= MAX_NUMBER:
        raise _out_of_range(f"The capacity of {quoted(place.id)}", 1)
    if place.tokens > place.capacity:
        raise _Fault("number", f"The place {quoted(place.id)} has more tokens than its capacity.")


def _check_arc(arc: Arc, nodes: Mapping[str, Node]) -> None:
    source, target = nodes.get(arc.source), nodes.get(arc.target)
    if source is None or target is None:
        missing = quoted(arc.source if source is None else arc.target)
        raise _Fault("structure", f"An arc names {missing}, which is no place or transition.")
    if type(source) is type(target):
        raise _Fault("structure", f"The {_named(arc)} does not join a place and a transition.")
    if arc.inhibitor and not isinstance(source, Place):
        raise _Fault("structure", f"The inhibitor {_named(arc)} must run from the place.")
    if not 1 <= arc.weight <= MAX_NUMBER:
        raise _out_of_range(f"The weight of the {_named(arc)}", 1)


def _named(arc: Arc) -> str:
    return f"arc from {quoted(arc.source)} to {quoted(arc.target)}"


def _out_of_range(what: str, least: int, most: int = MAX_NUMBER) -> _Fault:
    return _Fault("number", f"{what} must be from {least} to {most:,}.")
