"""A picture of a net, which needs no style sheet and holds no script."""

import cmath
import textwrap
from collections import Counter
from typing import Final
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from ludolog.petri.formats.curves import Curve, Router, direction
from ludolog.petri.formats.layout import Point, positions
from ludolog.petri.formats.xml_tree import legal_in_xml
from ludolog.petri.net import Arc, Net, Node, Place

_RADIUS: Final = 20
_HALF_SIDE: Final = 16
_MARGIN: Final = 75
_LINE_HEIGHT: Final = 13
_MOST_DOTS: Final = 4
_INK: Final = "#1d2433"
_PAPER: Final = "#ffffff"
_FILL: Final = "#dde3ee"


def write_svg(net: Net) -> str:
    at = positions(net)
    svg = Element("svg", xmlns="http://www.w3.org/2000/svg", role="img")
    SubElement(svg, "title").text = net.name or "Petri net"
    paper = SubElement(svg, "rect", fill=_PAPER)
    shapes = _add(svg, "g", fill="none", stroke=_INK, stroke_width=1.4)
    words = _add(svg, "g", fill=_INK, font_family="sans-serif", font_size=11, text_anchor="middle")
    # A rim of paper keeps a name readable where an arc crosses it.
    words.attrib |= {"stroke": _PAPER, "stroke-width": "3", "paint-order": "stroke"}
    extent = list(at.values()) or [0]
    router, places = Router(at.values(), len(net.arcs)), {place.id for place in net.places}
    joined = {(arc.source, arc.target) for arc in net.arcs}
    for arc in _merged(net):
        curve = router.route(at[arc.source], at[arc.target], (arc.target, arc.source) in joined)
        _draw_arc(shapes, words, arc, _between_borders(curve, from_place=arc.source in places))
        extent.append(curve.at(0.5))
    for node in net.nodes:
        _draw_node(shapes, words, node, at[node.id])
    _frame(svg, paper, extent)
    indent(svg)
    return legal_in_xml(tostring(svg, encoding="unicode")) + "\n"


def _merged(net: Net) -> list[Arc]:
    """Parallel ordinary arcs are drawn as one."""
    weights: Counter[tuple[str, str]] = Counter()
    for arc in net.arcs:
        weights[arc.source, arc.target] += 0 if arc.inhibitor else arc.weight
    ordinary = [Arc(*ends, weight) for ends, weight in weights.items() if weight]
    return ordinary + [arc for arc in net.arcs if arc.inhibitor]


def _between_borders(curve: Curve, from_place: bool) -> Curve:
    def border(centre: Point, is_place: bool) -> Point:
        way = direction(centre, curve.control)
        reach = _RADIUS if is_place else _HALF_SIDE / max(abs(way.real), abs(way.imag))
        return centre + way * reach

    return Curve(border(curve.start, from_place), curve.control, border(curve.end, not from_place))


def _draw_arc(shapes: Element, words: Element, arc: Arc, curve: Curve) -> None:
    way = direction(curve.control, curve.end)
    neck = curve.end - way * 9
    _add(shapes, "path", d=f"M{_xy(curve.start)} Q{_xy(curve.control)} {_xy(neck)}")
    if arc.inhibitor:
        _circle(shapes, curve.end - way * 5, 4.5, _PAPER)
    else:
        corners = (curve.end - way, neck + way * 3j, neck - way * 3j)
        _add(shapes, "polygon", points=" ".join(map(_xy, corners)), fill=_INK)
    if arc.weight > 1:
        _write(words, curve.at(0.5) + direction(curve.start, curve.end) * 10j + 4j, str(arc.weight))


def _draw_node(shapes: Element, words: Element, node: Node, at: Point) -> None:
    lines = textwrap.wrap(node.name or node.id, 17, max_lines=3, placeholder="…")
    if isinstance(node, Place):
        shape = _circle(shapes, at, _RADIUS, _PAPER)
        _draw_tokens(shapes, words, node.tokens, at)
        if node.capacity:
            _write(words, at - (_RADIUS + 4) * 1j, f"≤ {node.capacity}")
    else:
        x, y, side = at.real - _HALF_SIDE, at.imag - _HALF_SIDE, 2 * _HALF_SIDE
        shape = _add(shapes, "rect", x=x, y=y, width=side, height=side, fill=_FILL)
        if node.priority:
            _write(words, at - (_HALF_SIDE + 4) * 1j, f"π = {node.priority}")
    SubElement(shape, "title").text = f"{node.id}: {node.name}" if node.name else node.id
    for number, line in enumerate(lines, 1):
        _write(words, at + (_RADIUS + number * _LINE_HEIGHT) * 1j, line)


def _draw_tokens(shapes: Element, words: Element, tokens: int, at: Point) -> None:
    if tokens > _MOST_DOTS:
        _write(words, at + 4j, str(tokens))
        return
    for dot in range(tokens):
        _circle(shapes, at + cmath.rect(8 * (tokens > 1), cmath.tau * dot / tokens), 3.5, _INK)


def _frame(svg: Element, paper: Element, points: list[Point]) -> None:
    xs, ys = [point.real for point in points], [point.imag for point in points]
    x, y = round(min(xs)) - _MARGIN, round(min(ys)) - _MARGIN
    width, height = round(max(xs)) + _MARGIN - x, round(max(ys)) + _MARGIN - y
    size = {"width": str(width), "height": str(height)}
    svg.attrib |= size | {"viewBox": f"{x} {y} {width} {height}"}
    paper.attrib |= size | {"x": str(x), "y": str(y)}


def _circle(shapes: Element, at: Point, radius: float, fill: str) -> Element:
    return _add(shapes, "circle", cx=at.real, cy=at.imag, r=radius, fill=fill)


def _write(words: Element, at: Point, text: str) -> None:
    _add(words, "text", x=at.real, y=at.imag).text = text


def _add(parent: Element, tag: str, **attributes: str | float) -> Element:
    spelled = {k: v if isinstance(v, str) else _number(v) for k, v in attributes.items()}
    return SubElement(parent, tag, {k.replace("_", "-"): v for k, v in spelled.items()})


def _xy(point: Point) -> str:
    return f"{_number(point.real)},{_number(point.imag)}"


def _number(value: float) -> str:
    return f"{value:.1f}".removesuffix(".0")
