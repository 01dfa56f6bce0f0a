"""The SVG of a graph that we drew, finished so that each node is one ``g.node`` and each edge one ``g.edge``.

Edges may share a line. The first of them then holds it, under a ``data-line`` number, and ``data-via`` on each edge
lists the numbers of the lines that draw it.
"""

from collections.abc import Callable
from typing import NamedTuple

from lxml import etree

from ..model.graph import Graph, Node
from ..readers.documents import Element
from .arrangement import Arrangement
from .boxes import FONT_SIZE, LINE_HEIGHT, SMALL_FONT_SIZE, Box, Cell, LabelPart, node_names
from .dot import node_class
from .sentences import sentence
from .svg import parse_svg, title_element

_CORNER = 5
_BASELINE = 9.3  # From the top of a line of text.
_SEPARATORS = str.maketrans("MC,", "   ")  # Between the numbers of Graphviz's paths and polygons.


class Destination(NamedTuple):
    href: str = ""
    brief: str = ""
    more_href: str = ""  # Where the neighbours that are not drawn are listed.


class _Bounds(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def of(cls, shape: Element) -> "_Bounds":
        numbers = list(map(float, (shape.get("points") or shape.get("d", "")).translate(_SEPARATORS).split()))
        xs, ys = numbers[::2], numbers[1::2]
        return cls(round(min(xs), 1), round(min(ys), 1), round(max(xs), 1), round(max(ys), 1))

    @property
    def centre(self) -> str:
        return f"{(self.left + self.right) / 2:.1f}"

    def outline(self) -> str:
        """Graphviz's own corners are so round that short names look like pills."""
        left, top, right, bottom = self
        return (
            f"M{left + _CORNER:g},{top:g}H{right - _CORNER:g}Q{right:g},{top:g} {right:g},{top + _CORNER:g}"
            f"V{bottom - _CORNER:g}Q{right:g},{bottom:g} {right - _CORNER:g},{bottom:g}"
            f"H{left + _CORNER:g}Q{left:g},{bottom:g} {left:g},{bottom - _CORNER:g}"
            f"V{top + _CORNER:g}Q{left:g},{top:g} {left + _CORNER:g},{top:g}Z"
        )


def redrawn_svg(
    data: bytes, graph: Graph, arrangement: Arrangement, destination: Callable[[Node], Destination]
) -> Element:
    root = parse_svg(data)
    names, boxes = node_names(graph), {box.name: box for box in arrangement.boxes}
    lines: dict[int, Element] = {}
    for group in list(root.iter("g")):
        title, parent = group.find("title"), group.getparent()
        if title is None or parent is None:
            continue
        group.remove(title)
        kind, name = group.get("class", "").partition(" ")[0], title.text or ""
        if kind == "edge":
            lines[int(group.get("id", "").removeprefix("edge"))] = group
        elif kind != "node":
            group.set("data-name", name)
        elif name not in boxes:  # The point where a trunk begins.
            parent.remove(group)
        elif boxes[name].is_fan:
            for node, cell_group in _split_fan(group, boxes[name]):
                _link(cell_group, names[node.key], node, destination(node))
        else:
            node = boxes[name].nodes[0]
            _tidy_box(group, node)
            _link(group, name, node, destination(node))
    _name_edges(lines, graph, arrangement)
    etree.strip_attributes(root, "id", "font-family", "{*}space")
    return root


def _tidy_box(group: Element, node: Node) -> None:
    outline = next(group.iter("path"))
    bounds = _Bounds.of(outline)
    outline.set("d", bounds.outline())
    texts = list(group.iter("text"))
    member_count = sum(len(rows) or 1 for rows in node.compartments) if any(node.compartments) else 0
    for text in texts[: len(texts) - member_count]:
        # The browser's font is not the one that Graphviz measured.
        text.set("x", bounds.centre)
        text.set("text-anchor", "middle")
        if float(text.get("font-size", "0")) == SMALL_FONT_SIZE:
            text.set("class", "doxygen-more" if text.get("font-style") else "doxygen-scope")


def _split_fan(group: Element, box: Box) -> list[tuple[Node, Element]]:
    """To Graphviz a fan is one node with a table in it. Each filled polygon is a cell of that table."""
    frame = _Bounds.of(next(group.iter("path")))
    places = [_Bounds.of(polygon) for polygon in group.iter("polygon") if polygon.get("fill") != "none"]
    group[:] = [etree.Element("path", d=frame.outline())]
    group.set("class", "doxygen-fan")
    made = []
    for cell, bounds in zip((cell for row in box.rows for cell in row), places, strict=True):
        if cell.node is None:
            _write_lines(group, cell, bounds, {"x": f"{bounds.left + 2:g}"})
            continue
        cell_group = etree.SubElement(group, "g", {"class": f"node doxygen-cell {node_class(cell.node)}".strip()})
        outline = etree.SubElement(cell_group, "path", d=bounds.outline())
        if node_class(cell.node) == "doxygen-outside":
            outline.set("stroke-dasharray", "5,2")
        _write_lines(cell_group, cell, bounds, {"x": bounds.centre, "text-anchor": "middle"})
        made.append((cell.node, cell_group))
    return made


def _write_lines(group: Element, cell: Cell, bounds: _Bounds, position: dict[str, str]) -> None:
    top = (bounds.top + bounds.bottom - len(cell.lines) * LINE_HEIGHT) / 2
    for number, line in enumerate(cell.lines):
        text = etree.SubElement(group, "text", position, y=f"{top + number * LINE_HEIGHT + _BASELINE:.1f}")
        text.text = line.text
        text.set("font-size", str(FONT_SIZE if line.part is LabelPart.NAME else SMALL_FONT_SIZE))
        if line.part is not LabelPart.NAME:
            text.set("class", f"doxygen-{line.part.value}")


def _link(group: Element, name: str, node: Node, destination: Destination) -> None:
    group.set("data-name", name)
    more = group.find("text[@class='doxygen-more']") if destination.more_href else None
    if destination.href:
        link = etree.Element("a", {"href": destination.href, "aria-label": node.label})
        link.extend([child for child in group if child is not more])
        group.insert(0, link)
    elif destination.brief:
        group.set("tabindex", "0")
    if more is not None:
        etree.SubElement(group, "a", {"href": destination.more_href, "class": "doxygen-opener"}).append(more)
    group.insert(0, title_element("\n".join(filter(None, (node.label, destination.brief)))))


def _name_edges(lines: dict[int, Element], graph: Graph, arrangement: Arrangement) -> None:
    names, labels = node_names(graph), {node.key: node.label for node in graph.nodes}
    for trunk in arrangement.trunks:
        if (line := lines.get(trunk.number)) is not None:
            line.set("class", line.get("class", "").replace("edge", "doxygen-trunk", 1))
            line.set("data-line", str(trunk.number))
    for number, connector in enumerate(arrangement.connectors):
        if (line := lines.get(number)) is None:
            continue
        shared = [number] if len(connector.edges) > 1 else []
        if shared:
            line.set("data-line", str(number))
        if connector in arrangement.trunk_of:
            shared.append(arrangement.trunk_of[connector].number)
        groups = [line, *(etree.Element("g", {"class": line.get("class", "")}) for _ in connector.edges[1:])]
        for edge, group in zip(connector.edges, groups, strict=True):
            group.set("data-name", "->".join(names[key] for key in edge.ranked))
            group.insert(0, title_element(sentence(edge, labels)))
            if shared:
                group.set("data-via", " ".join(map(str, shared)))
        for group in reversed(groups[1:]):
            line.addnext(group)
