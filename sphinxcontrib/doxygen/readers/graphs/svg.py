"""SVG files that Graphviz drew, with or without Doxygen's interactive wrapper."""

import math
import re

from ...model.graph import Graph, GraphKind
from ...model.problems import InputError, Problem
from ..documents import Element, all_text, parse_xml
from .drawing import Arrow, Cluster, Drawing, Rectangle, edge_labels, interpret, refuse_large_graph, uml_members

Point = tuple[float, float]
_XLINK = "{http://www.w3.org/1999/xlink}"
_NUMBER = r"-?\d+(?:\.\d+)?"


def read_svg(data: bytes, kind: GraphKind | None) -> Graph:
    faults: list[Problem] = []
    root = parse_xml(data, "svg", faults)
    if faults:
        # Half a graph would pass for a whole one.
        raise InputError("the SVG is malformed or cut short")
    nodes, edges, clusters = (_groups(root, kind) for kind in ("node", "edge", "cluster"))
    refuse_large_graph(len(nodes), len(edges))
    names = set(map(_name, nodes))
    arrows = [_arrow(group, names) for group in edges]
    return interpret(Drawing(list(map(_box, nodes)), arrows, _clusters(clusters, nodes)), kind)


def _groups(root: Element, kind: str) -> list[Element]:
    return [group for group in root.iter("{*}g") if group.get("class", "").partition(" ")[0] == kind]


def _name(group: Element) -> str:
    return all_text(group.find("{*}title"))


def _points(shape: Element) -> list[Point]:
    pairs = re.findall(f"({_NUMBER}),({_NUMBER})", shape.get("points") or shape.get("d", ""))
    return [(float(x), float(y)) for x, y in pairs]


def _coordinate(text: Element, axis: str) -> float:
    match = re.match(_NUMBER, text.get(axis, ""))
    return float(match[0]) if match else 0


def _box(group: Element) -> Rectangle:
    shapes = list(group.iter("{*}polygon", "{*}polyline", "{*}path", "{*}ellipse"))
    levels = [{y for _, y in _points(shape)} for shape in shapes]
    rules = {min(heights) for heights in levels if len(heights) == 1}
    parts: list[list[str]] = [[] for _ in range(len(rules) + 1)]
    for text in group.iter("{*}text"):
        parts[sum(rule < _coordinate(text, "y") for rule in rules)].append(all_text(text))
    name, link = _name(group), next(group.iter("{*}a"), group)
    is_generated = name.startswith("Node")
    is_uml = is_generated and len(parts) == 3
    lines = parts[0] if is_uml else [line for part in parts for line in part]
    return Rectangle(
        name,
        " ".join(("" if is_generated else " ").join(lines).split()),
        url=link.get(_XLINK + "href") or link.get("href", ""),
        tooltip=link.get(_XLINK + "title", ""),
        fill=shapes[0].get("fill", "") if shapes else "",
        border=shapes[-1].get("stroke", "") if shapes else "",
        compartments=tuple(map(uml_members, parts[1:])) if is_uml else (),
    )


def _arrow(group: Element, names: set[str]) -> Arrow:
    title = _name(group)
    splits = ((title[: link.start()], title[link.end() :]) for link in re.finditer("->|--", title))
    ends = ((_without_port(tail, names), _without_port(head, names)) for tail, head in splits)
    tail, head = next((pair for pair in ends if set(pair) <= names), ("", ""))
    path, tip = next(group.iter("{*}path"), group), next(group.iter("{*}polygon"), None)
    line, corners = _points(path), [] if tip is None else _points(tip)
    distances = [min(math.dist(end, corner) for corner in corners) for end in line[:1] + line[-1:] if corners]
    return Arrow(
        tail,
        head,
        is_backward=bool(distances) and distances[0] < distances[1],
        colour=path.get("stroke", ""),
        dashed=path.get("stroke-dasharray") is not None,
        diamond=len(set(corners)) == 4 and tip is not None and tip.get("fill") == "none",
        labels=edge_labels([all_text(text) for text in group.iter("{*}text")]),
    )


def _without_port(end: str, names: set[str]) -> str:
    return end if end in names else end.partition(":")[0]


def _bounds(group: Element) -> tuple[float, float, float, float]:
    corners = [point for shape in group.iter("{*}polygon", "{*}path") for point in _points(shape)]
    corners = corners or [(_coordinate(text, "x"), _coordinate(text, "y")) for text in group.iter("{*}text")]
    xs, ys = zip(*corners or [(math.inf, math.inf)], strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def _clusters(groups: list[Element], nodes: list[Element]) -> list[Cluster]:
    """SVG does not nest clusters, so each node or cluster belongs to the smallest frame round it."""
    frames = sorted(((_bounds(group), Cluster(_box(group), [])) for group in groups), key=lambda f: f[0][2] - f[0][0])
    for group in [*nodes, *groups] if frames else ():
        left, top, right, bottom = _bounds(group)
        for (x0, y0, x1, y1), cluster in frames:
            if cluster.box.name != _name(group) and x0 <= left and right <= x1 and y0 <= top and bottom <= y1:
                cluster.members.append(_name(group))
                break
    return [cluster for _, cluster in frames]
