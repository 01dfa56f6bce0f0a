"""What a graph file draws, and what Doxygen means by it. The DOT and SVG readers meet here."""

import re
from dataclasses import dataclass
from pathlib import PureWindowsPath

from ...model.addresses import id_from_address, is_absolute, safe_url, site_path
from ...model.graph import UNKNOWN_COUNT, Edge, Graph, GraphKind, Node, Verb
from ...model.problems import MAX_GRAPH_EDGES, MAX_GRAPH_NODES, InputError, Subtype

_KIND_BY_NAME = (
    (r"inherit_graph_\d+$", GraphKind.HIERARCHY),
    (r"__inherit__graph$", GraphKind.INHERITANCE),
    (r"__coll__graph$", GraphKind.COLLABORATION),
    (r"__dep__incl$", GraphKind.INCLUDED_BY),
    (r"__incl$", GraphKind.INCLUDES),
    (r"_icgraph$", GraphKind.CALLERS),
    (r"_cgraph$", GraphKind.CALLS),
    (r"^dir_.*_dep$", GraphKind.DIRECTORIES),
    (r"^group__", GraphKind.GROUPS),
)
_COLOUR_NAMES = {"#8b1a1a": "firebrick4", "#9a32cd": "darkorchid3", "#bfbfbf": "grey75", "#999999": "grey60"}
_FOCUS_FILLS = {"grey75", "grey60"}
_ACCESS_BY_COLOUR = {"darkgreen": "protected", "firebrick4": "private"}
_DOXYGEN_NODE = re.compile(r"Node\d+|dir_[0-9a-f]{32}")


@dataclass
class Rectangle:
    name: str
    label: str
    url: str = ""
    tooltip: str = ""
    fill: str = ""
    border: str = ""
    compartments: tuple[tuple[str, ...], ...] = ()


@dataclass
class Arrow:
    tail: str
    head: str
    is_backward: bool = False  # Its arrowhead is at its tail.
    colour: str = ""
    dashed: bool = False
    diamond: bool = False
    labels: tuple[str, ...] = ()


@dataclass
class Cluster:
    box: Rectangle
    members: list[str]  # The names of the nodes and clusters directly inside.


@dataclass
class Drawing:
    boxes: list[Rectangle]
    arrows: list[Arrow]
    clusters: list[Cluster]


def kind_from_name(file_name: str) -> GraphKind | None:
    stem = PureWindowsPath(file_name).stem.removesuffix("_org")
    return next((kind for pattern, kind in _KIND_BY_NAME if re.search(pattern, stem)), None)


def refuse_large_graph(nodes: int, edges: int) -> None:
    if nodes > MAX_GRAPH_NODES or edges > MAX_GRAPH_EDGES:
        raise InputError(
            f"the graph has {nodes} nodes and {edges} edges; the limits are {MAX_GRAPH_NODES} and {MAX_GRAPH_EDGES}",
            Subtype.GRAPH,
        )


def link_of(url: str) -> tuple[str, str, str]:
    """The ref, url and tagfile of a node, from its link in one of Doxygen's graph files."""
    tagfile, _, address = url.rpartition("$")
    if is_absolute(address):
        return (id_from_address(address), address, "") if safe_url(address) else ("", "", "")
    return id_from_address(address), site_path(address), PureWindowsPath(tagfile).name


def interpret(drawing: Drawing, kind: GraphKind | None) -> Graph:
    """`kind` comes from the file's name or its page. If it is None, it is guessed from the drawing."""
    if not drawing.boxes:
        raise InputError("the file holds no nodes; an SVG needs Graphviz's own structure, which svg:cairo lacks")
    if not all(_DOXYGEN_NODE.fullmatch(box.name) for box in drawing.boxes):
        return authors_graph(drawing)
    kind = kind or _kind_from_content(drawing)
    edges = [_doxygen_edge(arrow, kind) for arrow in drawing.arrows]
    boxes = {box.name: box for box in drawing.boxes}
    for cluster in drawing.clusters:
        directory = cluster.box.name.removeprefix("cluster")
        if directory in boxes:
            boxes[directory].url = boxes[directory].url or cluster.box.url
        else:
            boxes[directory] = Rectangle(directory, cluster.box.label, cluster.box.url)
        inside = {member.removeprefix("cluster") for member in cluster.members} - {directory}
        edges += [Edge(directory, Verb.CONTAINS, member) for member in sorted(inside)]
    return _graph(kind, [_node(box, kind) for box in boxes.values()], edges)


def authors_graph(drawing: Drawing) -> Graph:
    nodes = [Node(box.name, box.label or box.name, url=box.url, tooltip=box.tooltip.strip()) for box in drawing.boxes]
    return _graph(None, nodes, [_edge(arrow, Verb.POINTS_TO, arrow.labels) for arrow in drawing.arrows])


def _graph(kind: GraphKind | None, nodes: list[Node], edges: list[Edge]) -> Graph:
    """Put in an order that is the same for a graph's DOT and SVG."""
    nodes.sort(key=lambda node: (len(node.key), node.key))
    position = {node.key: index for index, node in enumerate(nodes)}
    edges = [edge for edge in edges if edge.source in position and edge.target in position]
    edges.sort(key=lambda edge: (position[edge.source], position[edge.target], edge.verb, edge.labels))
    return Graph(kind, tuple(nodes), tuple(edges))


def _colour(value: str) -> str:
    return _COLOUR_NAMES.get(value.lower(), value.lower().replace("gray", "grey"))


def _node(box: Rectangle, kind: GraphKind) -> Node:
    truncated = _colour(box.border) in {"red", "orangered"} and kind is not GraphKind.DIRECTORIES
    return Node(
        box.name,
        box.label,
        *link_of(box.url),
        tooltip=" ".join(box.tooltip.split()) if kind is not GraphKind.DIRECTORIES else "",
        focus=_colour(box.fill) in _FOCUS_FILLS,
        hidden=UNKNOWN_COUNT if truncated else 0,
        compartments=box.compartments if any(box.compartments) else (),
    )


def _edge(arrow: Arrow, verb: Verb, labels: tuple[str, ...] = ()) -> Edge:
    """An edge that runs the way the arrowhead points."""
    source, target = (arrow.head, arrow.tail) if arrow.is_backward else (arrow.tail, arrow.head)
    return Edge(source, verb, target, labels)


def _doxygen_edge(arrow: Arrow, kind: GraphKind) -> Edge:
    colour = _colour(arrow.colour)
    match kind:
        case GraphKind.INCLUDES | GraphKind.INCLUDED_BY:
            return _edge(arrow, Verb.INCLUDES)
        case GraphKind.CALLS | GraphKind.CALLERS:
            return _edge(arrow, Verb.CALLS)
        case GraphKind.DIRECTORIES:
            return _edge(arrow, Verb.DEPENDS_ON, arrow.labels)
        case GraphKind.GROUPS:
            return Edge(arrow.tail, Verb.USES if arrow.dashed else Verb.CONTAINS, arrow.head, arrow.labels)
    if arrow.diamond or colour == "darkorchid3":
        names = tuple(label.lstrip("+#-~*") if arrow.diamond else label for label in arrow.labels)
        return Edge(arrow.head, Verb.USES, arrow.tail, names)
    if colour == "orange":
        return Edge(arrow.head, Verb.INSTANTIATES, arrow.tail, ("".join(arrow.labels),) if arrow.labels else ())
    return Edge(arrow.head, Verb.INHERITS, arrow.tail, access=_ACCESS_BY_COLOUR.get(colour, "public"))


def _kind_from_content(drawing: Drawing) -> GraphKind:
    """Guess the kind, for files that were renamed, or named by SHORT_NAMES."""
    backwards = any(arrow.is_backward for arrow in drawing.arrows)
    if drawing.boxes[0].name.startswith("dir_"):
        return GraphKind.DIRECTORIES
    if any("group__" in box.url and "#" not in box.url for box in drawing.boxes):
        return GraphKind.GROUPS
    if any("#" in box.url for box in drawing.boxes):
        return GraphKind.CALLERS if backwards else GraphKind.CALLS
    if any(arrow.diamond or _colour(arrow.colour) == "darkorchid3" for arrow in drawing.arrows):
        return GraphKind.COLLABORATION
    focus = [box for box in drawing.boxes if _colour(box.fill) in _FOCUS_FILLS]
    if focus and re.search(r"\.(?:[chi]\w{0,2}|tcc|tpp|cuh?|mm?)$", focus[0].label):
        return GraphKind.INCLUDED_BY if backwards else GraphKind.INCLUDES
    if drawing.arrows and not backwards:
        return GraphKind.INCLUDES
    return GraphKind.INHERITANCE if focus else GraphKind.HIERARCHY


def uml_members(lines: list[str]) -> tuple[str, ...]:
    """Join the lines of a UML compartment into members, each of which starts with its visibility."""
    members: list[str] = []
    for line in lines:
        if re.match(r"[+#~*-]( |$)|and \d+ more", line) or (line.strip() and not members):
            members.append(line)
        elif members:
            members[-1] += " " + line if len(members[-1]) == 1 else line
    return tuple(" ".join(member.split()) for member in members)


def edge_labels(lines: list[str]) -> tuple[str, ...]:
    """Since 1.14.0 a row that continues the one above starts with two no-break spaces."""
    labels: list[str] = []
    for line in lines:
        if labels and re.match("[ \xa0]\xa0", line) and line[2:] != "...":
            labels[-1] += line[2:]
        elif line.strip():
            labels.append(line)
    return tuple(" ".join(label.split()) for label in labels)
