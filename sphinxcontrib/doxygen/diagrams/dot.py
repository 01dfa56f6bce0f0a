"""Writing a graph as DOT. The colours here are for print; in HTML the style sheet overrides them."""

import html
import re
from collections import Counter, defaultdict

import graphviz

from ..model.graph import Edge, Graph, GraphKind, Node, Verb
from ..model.names import split_scope
from .options import GraphOptions
from .sentences import manner, more
from .trim import UPWARD_VERBS, ranked

SMALL_FONT_SIZE = 8
_FONT = "Helvetica"
_LINE_LENGTH = 34
_EDGE_LABEL_ROWS = 5
_WIDEST_ROW = 8
_MANY_EDGES = 300
_INK, _MUTED = "#1f2933", "#52606d"
_SIDEWAYS = frozenset({GraphKind.CALLS, GraphKind.CALLERS, GraphKind.GROUPS})
_PATHS = frozenset({GraphKind.INCLUDES, GraphKind.INCLUDED_BY, GraphKind.DIRECTORIES})
# Line, arrow and colour. No two verbs that can meet in a graph differ by colour alone.
EDGE_LOOKS = {
    Verb.INHERITS: ("solid", "empty", "#3b6fb6"),
    Verb.USES: ("dashed", "vee", "#8250c4"),
    Verb.INSTANTIATES: ("dotted", "empty", "#b45f06"),
    Verb.INCLUDES: ("solid", "normal", "#66788a"),
    Verb.CALLS: ("solid", "vee", "#66788a"),
    Verb.DEPENDS_ON: ("dashed", "normal", "#66788a"),
    Verb.CONTAINS: ("solid", "dot", "#1a7f64"),
    Verb.POINTS_TO: ("solid", "normal", "#66788a"),
}


def node_names(graph: Graph) -> dict[str, str]:
    """By key, each node's name in the DOT. Users' text is only ever in labels."""
    return {node.key: f"Node{number}" for number, node in enumerate(graph.nodes, 1)}


def drawn_edges(graph: Graph) -> list[Edge]:
    """Folders are drawn inside their parents, which needs no arrow."""
    return [edge for edge in graph.edges if edge.verb is not Verb.CONTAINS or graph.kind is not GraphKind.DIRECTORIES]


def write_dot(graph: Graph, options: GraphOptions) -> str:
    row = _widest_row(graph)
    direction = options.direction or ("LR" if graph.kind in _SIDEWAYS or row > _WIDEST_ROW else "TB")
    sideways = direction in {"LR", "RL"}
    dot = graphviz.Digraph(
        graph_attr={
            "class": f"doxygen-kind-{graph.kind}" if graph.kind else "",
            "rankdir": direction,
            "bgcolor": "transparent",
            "pad": "0.06",
            "margin": "0",
            "nodesep": "0.12" if sideways else "0.22",
            "ranksep": f"{min(0.3 + 0.04 * row, 0.8) + 0.1 * sideways:.2f}",  # Room for edges to fan out.
            # Edges, more than nodes, decide how long a layout takes.
            **(
                {"nslimit": "1", "nslimit1": "1", "mclimit": "0.1", "splines": "line"}
                if len(graph.edges) > _MANY_EDGES
                else {}
            ),
        },
        node_attr={"shape": "box", "fontname": _FONT, "fontsize": "10", "height": "0.3", "width": "0.6"},
        edge_attr={"fontname": _FONT, "fontsize": str(SMALL_FONT_SIZE), "fontcolor": _MUTED, "arrowsize": "0.8"},
    )
    names = node_names(graph)
    for node in graph.nodes:
        dot.node(names[node.key], _label(node, graph.kind, options), **_node_look(node))
    if graph.kind is GraphKind.DIRECTORIES:
        _nest_folders(dot, graph, names)
    for number, edge in enumerate(drawn_edges(graph)):
        upper, lower = ranked(edge)
        dot.edge(names[upper], names[lower], id=f"edge{number}", **_edge_look(edge))
    source: str = dot.source
    return source


def _widest_row(graph: Graph) -> int:
    """Roughly how many nodes would stand side by side."""
    rows = dict.fromkeys((node.key for node in graph.nodes), 0)
    links = [ranked(edge) for edge in graph.edges if edge.source != edge.target]
    for _ in range(min(len(rows), 12)):
        for upper, lower in links:
            rows[lower] = max(rows[lower], rows[upper] + 1)
    return max(Counter(rows.values()).values(), default=0)


def _node_look(node: Node) -> dict[str, str]:
    if node.focus:
        mark, fill, border = "doxygen-focus", "#dcebff", "#1f5fbf"
    elif node.ref or node.url:
        mark, fill, border = "", "#f6f8fa", "#8494a5"
    else:
        mark, fill, border = "doxygen-outside", "#ffffff", "#8494a5"
    return {
        "class": mark,
        "style": "filled,rounded" + (",dashed" if mark == "doxygen-outside" else ""),
        "fillcolor": fill,
        "color": border,
        "fontcolor": _INK,
        "margin": "0" if any(node.compartments) else "0.12,0.045",
    }


def _edge_look(edge: Edge) -> dict[str, str]:
    line, arrow, colour = EDGE_LOOKS[edge.verb]
    marks = [edge.verb.replace(" ", "-"), *manner(edge).split(), *["upward"] * (edge.verb in UPWARD_VERBS)]
    look = {"class": " ".join(f"doxygen-{mark}" for mark in marks), "style": line, "color": colour}
    if edge.verb in UPWARD_VERBS or edge.verb is Verb.CONTAINS:
        look |= {"dir": "back", "arrowtail": arrow, "arrowsize": "0.6" if arrow == "dot" else "1"}
    else:
        look["arrowhead"] = arrow
    rows = [row for row in (manner(edge), *edge.labels) if row]
    if len(rows) > _EDGE_LABEL_ROWS:
        rows[_EDGE_LABEL_ROWS - 1 :] = [f"and {len(rows) - _EDGE_LABEL_ROWS + 1} more"]
    if rows:
        look["label"] = f"<{_table([_row(row, align='left') for row in rows], padding=2)}>"
    return look


def _label(node: Node, kind: GraphKind | None, options: GraphOptions) -> str:
    scope, name = _split(node.label, kind)
    rows = [] if options.names == "short" else [_row(line, small=True) for line in _wrapped(scope, _LINE_LENGTH + 8)]
    rows += (_row(line, bold=node.focus) for line in _wrapped(name, _LINE_LENGTH) or [" "])
    if node.hidden:
        rows.append(_row(more(node), small=True, italic=True))
    if not any(node.compartments):
        return f"<{_table(rows)}>"
    parts = [_table(rows), *(_table([_row(row, align="left") for row in part or [" "]]) for part in node.compartments)]
    cells = "<hr/>".join(
        f'<tr><td cellpadding="6" align="{"left" if n else "center"}">{part}</td></tr>' for n, part in enumerate(parts)
    )
    return f"<{_table([cells])}>"


def _split(label: str, kind: GraphKind | None) -> tuple[str, str]:
    """The scope or folder with its separator, and the rest."""
    if kind in _PATHS:
        name = label.rpartition("/")[2]
    else:
        name = label if kind in {None, GraphKind.GROUPS} else split_scope(label)[1]
    return (label[: -len(name)], name) if name else ("", label)


def _wrapped(text: str, length: int) -> list[str]:
    lines: list[str] = []
    for piece in re.split(r"(?<=::)|(?<=[/ ])|(?=<)", text):
        if lines and (len(lines[-1] + piece) <= length or not piece.strip()):
            lines[-1] += piece
        elif piece:
            lines.append(piece)
    return lines


def _row(text: str, *, align: str = "center", small: bool = False, bold: bool = False, italic: bool = False) -> str:
    # Graphviz expands \N and its like even in HTML labels, and a "]" can upset its XML parser.
    content = html.escape(text).replace("\\", "\\\\").replace("]", "&#93;")
    if bold or italic:
        content = f"<b>{content}</b>" if bold else f"<i>{content}</i>"
    if small:
        content = f'<font point-size="{SMALL_FONT_SIZE}" color="{_MUTED}">{content}</font>'
    return f'<tr><td align="{align}">{content}</td></tr>'


def _table(rows: list[str], padding: int = 0) -> str:
    table = f'<table border="0" cellborder="0" cellspacing="0" cellpadding="0">{"".join(rows)}</table>'
    return table.replace('cellspacing="0"', f'cellspacing="{padding}"', 1)


def _nest_folders(dot: graphviz.Digraph, graph: Graph, names: dict[str, str]) -> None:
    contents: dict[str, list[str]] = defaultdict(list)
    for edge in graph.edges:
        if edge.verb is Verb.CONTAINS:
            contents[edge.source].append(edge.target)
    inner = {key for keys in contents.values() for key in keys}

    def nest(parent: graphviz.Digraph, key: str) -> None:
        if key not in contents:
            parent.node(names[key])
            return
        with parent.subgraph(name=f"cluster{names[key]}") as frame:
            frame.attr(style="rounded,filled", color="#c3ccd5", fillcolor="#8494a512", margin="10")
            frame.node(names[key])
            for folder in contents.pop(key):
                nest(frame, folder)

    for key in [key for key in contents if key not in inner]:
        nest(dot, key)
