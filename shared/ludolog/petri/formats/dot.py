"""A net for Graphviz, which lays it out itself."""

from collections.abc import Iterator

from ludolog.petri.formats.xml_tree import legal_in_xml
from ludolog.petri.net import Net


def write_dot(net: Net) -> str:
    return "digraph net {\n" + "".join(f"  {line};\n" for line in _statements(net)) + "}\n"


def _statements(net: Net) -> Iterator[str]:
    # Graphviz copies a node's name into its SVG, so the net's ids appear only in labels.
    names = {node.id: f"n{number}" for number, node in enumerate(net.nodes, 1)}
    yield f"graph [rankdir=LR, nodesep=0.5, fontname=Helvetica, label={_text(net.name)}]"
    yield "node [fontname=Helvetica, fontsize=11]"
    yield "edge [fontname=Helvetica, fontsize=11]"
    for place in net.places:
        tokens = "●" if place.tokens == 1 else str(place.tokens or "")
        name = (place.name or place.id) + (f" (≤ {place.capacity})" if place.capacity else "")
        yield f"{names[place.id]} [shape=circle, label={_text(tokens)}, xlabel={_text(name)}]"
    for transition in net.transitions:
        name = _text(transition.name or transition.id)
        priority = f', xlabel="π = {transition.priority}"' if transition.priority else ""
        yield f"{names[transition.id]} [shape=box, label={name}{priority}]"
    for arc in net.arcs:
        looks = [f"label={arc.weight}"] * (arc.weight > 1) + ["arrowhead=odot"] * arc.inhibitor
        edge = f"{names[arc.source]} -> {names[arc.target]}"
        yield f"{edge} [{', '.join(looks)}]" if looks else edge


def _text(text: str) -> str:
    """In a quoted label, Graphviz gives a meaning to backslashes and to HTML's entities."""
    escaped = legal_in_xml(text).replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;")
    return '"' + "\\n".join(escaped.splitlines()) + '"'
