"""From a net to the text of a file, with a word on whatever that format cannot hold."""

from collections.abc import Callable, Iterator
from typing import Final

from msgspec import Struct

from ludolog.petri.formats.dot import write_dot
from ludolog.petri.formats.json_form import write_json
from ludolog.petri.formats.pnml_writer import write_pnml
from ludolog.petri.formats.svg import write_svg
from ludolog.petri.formats.tables import write_tables
from ludolog.petri.net import Net
from ludolog.petri.validation import validate

WRITERS: Final[dict[str, Callable[[Net], str]]] = {
    "pnml": write_pnml,
    "txt": write_tables,
    "json": write_json,
    "svg": write_svg,
    "dot": write_dot,
}


class Loss(Struct, frozen=True):
    code: str
    message: str


class Written(Struct, frozen=True):
    text: str
    """To be saved as UTF-8."""
    warnings: list[Loss]


def write_net(net: Net, form: str) -> Written:
    """`form` is pnml, txt, json, svg or dot."""
    if form not in WRITERS:
        raise ValueError(f"The format must be one of {', '.join(WRITERS)}.")
    text = WRITERS[form](validate(net))
    return Written(text, list(_lost_in_tables(net)) if form == "txt" else [])


def _lost_in_tables(net: Net) -> Iterator[Loss]:
    plain_ids = [f"p{n + 1}" for n in range(len(net.places))]
    plain_ids += [f"t{n + 1}" for n in range(len(net.transitions))]
    pairs = zip(net.nodes, plain_ids, strict=True)
    if net.name or any(node.id != plain or node.name not in ("", plain) for node, plain in pairs):
        yield Loss("names", "Table text holds no names or ids: they become p1, p2… and t1, t2…")
    if any(node.position for node in net.nodes):
        yield Loss("positions", "Table text holds no positions.")
    if any(node.part for node in net.nodes) or any(each.basis for each in net.transitions):
        yield Loss("parts", "Table text holds no parts, and no basis of a transition.")
    if any(place.capacity for place in net.places):
        yield Loss("capacities", "Table text holds no capacities, so the net may act differently.")
    if any(arc.inhibitor for arc in net.arcs):
        message = "Table text holds no inhibitor arcs, so the net may act differently."
        yield Loss("inhibitors", message)
    if net.has_priorities:
        yield Loss("priorities", "Table text holds no priorities, so the net may act differently.")
    if net.transitions and not net.places:
        yield Loss("transitions", "Table text holds no transitions in a net without places.")
