"""Writing a graph as DOT. The colours here are for print; in HTML the style sheet overrides them."""

import html
from typing import NamedTuple

import graphviz

from ..model.containers import group_by_key
from ..model.graph import Edge, Graph, GraphKind, Node, Verb
from .arrangement import Arrangement
from .boxes import FONT_SIZE, LINE_HEIGHT, SMALL_FONT_SIZE, Box, Cell, LabelPart, Line, edge_rows, node_names
from .sentences import manner

_FONT = "Helvetica"
_MANY_LINES = 300
_INK, _MUTED, _FRAME, _FRAME_FILL = "#1f2933", "#52606d", "#c3ccd5", "#8494a512"
_POINTS_PER_INCH = 72


class EdgeLook(NamedTuple):
    line: str
    arrow: str
    colour: str


class _NodeLook(NamedTuple):
    style: str
    fill: str
    border: str


# No two verbs that can meet in a graph differ by colour alone.
EDGE_LOOKS = {
    Verb.INHERITS: EdgeLook("solid", "empty", "#3b6fb6"),
    Verb.USES: EdgeLook("dashed", "vee", "#8250c4"),
    Verb.INSTANTIATES: EdgeLook("dotted", "empty", "#b45f06"),
    Verb.INCLUDES: EdgeLook("solid", "normal", "#66788a"),
    Verb.CALLS: EdgeLook("solid", "vee", "#66788a"),
    Verb.DEPENDS_ON: EdgeLook("dashed", "normal", "#66788a"),
    Verb.CONTAINS: EdgeLook("solid", "dot", "#1a7f64"),
    Verb.POINTS_TO: EdgeLook("solid", "normal", "#66788a"),
}
_NODE_LOOKS = {
    "": _NodeLook("filled,rounded", "#f6f8fa", "#8494a5"),
    "doxygen-focus": _NodeLook("filled,rounded", "#dcebff", "#1f5fbf"),
    "doxygen-outside": _NodeLook("filled,rounded,dashed", "#ffffff", "#8494a5"),
}


def node_class(node: Node) -> str:
    if node.focus:
        return "doxygen-focus"
    return "" if node.ref or node.url else "doxygen-outside"


def verb_class(verb: Verb) -> str:
    return f"doxygen-{verb.replace(' ', '-')}"


def write_dot(graph: Graph, arrangement: Arrangement) -> str:
    dot = graphviz.Digraph(graph_attr=_graph_attributes(arrangement))
    dot.attr("node", shape="box", height="0.3", width="0.6", fontname=_FONT, fontsize=str(FONT_SIZE), fontcolor=_INK)
    dot.attr("edge", fontname=_FONT, fontsize=str(SMALL_FONT_SIZE), fontcolor=_MUTED)
    for box in arrangement.boxes:
        dot.node(box.name, **(_fan(box) if box.is_fan else _single(box.nodes[0], box.rows[0][0].lines)))
    if graph.kind is GraphKind.DIRECTORIES:
        _nest_folders(dot, graph)
    _add_lines(dot, arrangement)
    return str(dot.source)


def _graph_attributes(arrangement: Arrangement) -> dict[str, str]:
    # Trunks begin on rows of their own, halfway between those of the boxes.
    gap = arrangement.gap_between_rows / 2 if arrangement.trunks else arrangement.gap_between_rows
    attributes = {
        "class": f"doxygen-kind-{arrangement.kind}" if arrangement.kind else "",
        "rankdir": arrangement.form.direction,
        "bgcolor": "transparent",
        "pad": "0.06",
        "margin": "0",
        "nodesep": f"{arrangement.gap_in_a_row / _POINTS_PER_INCH:.2f}",
        "ranksep": f"{gap / _POINTS_PER_INCH:.2f}",
    }
    if arrangement.kind is GraphKind.DIRECTORIES:
        # Ranking each frame apart can lay a labelled edge along a row, and a few of those abort Graphviz.
        attributes["newrank"] = "true"
    # Lines, more than boxes, decide how long a layout takes.
    if len(arrangement.connectors) > _MANY_LINES:
        attributes |= {"nslimit": "1", "nslimit1": "1", "mclimit": "0.1", "splines": "line"}
    return attributes


def _add_lines(dot: graphviz.Digraph, arrangement: Arrangement) -> None:
    for number, connector in enumerate(arrangement.connectors):
        edge, upper, lower = connector.edges[0], connector.upper.name, connector.lower.name
        look = _edge_look(edge)
        length = 2 if arrangement.trunks else 1
        if trunk := arrangement.trunk_of.get(connector):
            upper, lower = (trunk.name, lower) if trunk.is_at_upper_end else (upper, trunk.name)
            look["dir"] = "none"
            length -= 1
        elif arrangement.span(connector) < 0:
            # Written the other way round, so that Graphviz has no cycle to break in a way of its own.
            upper, lower = lower, upper
            look["dir"] = "forward" if look["dir"] == "back" else "back"
        dot.edge(upper, lower, id=f"edge{number}", minlen=str(length), **look)
    for trunk in arrangement.trunks:
        dot.node(trunk.name, "", shape="point", width="0.01", height="0.01", color=EDGE_LOOKS[trunk.verb].colour)
        ends = (trunk.box.name, trunk.name) if trunk.is_at_upper_end else (trunk.name, trunk.box.name)
        weight = str(4 * len(trunk.connectors))  # More than its branches together, to keep it short and straight.
        dot.edge(*ends, id=f"edge{trunk.number}", weight=weight, **_edge_look(Edge("", trunk.verb, "")))


def _edge_look(edge: Edge) -> dict[str, str]:
    line, arrow, colour = EDGE_LOOKS[edge.verb]
    marks = [word for word in manner(edge).split() if word.isalpha()]  # The input may hold any text as an access.
    marks += ["upward"] if edge.is_upward else []
    look = {
        "class": " ".join([verb_class(edge.verb), *(f"doxygen-{mark}" for mark in marks)]),
        "style": line,
        "color": colour,
        "dir": "back" if edge.is_upward or edge.verb is Verb.CONTAINS else "forward",
        "arrowhead": arrow,
        "arrowtail": arrow,
        "arrowsize": {"dot": "0.6", "empty": "1"}.get(arrow, "0.8"),
    }
    if rows := edge_rows(edge):
        look["label"] = f"<{_table([_row(_text(row), 'left') for row in rows], spacing=2)}>"
    return look


def _single(node: Node, lines: list[Line]) -> dict[str, str]:
    label = _table([_row(_styled(line, bold=node.focus)) for line in lines])
    if any(node.compartments):
        parts = (_table([_row(_text(row), "left") for row in part or [" "]]) for part in node.compartments)
        rows = [f'<tr><td cellpadding="6">{label}</td></tr>']
        rows += (f'<hr/><tr><td cellpadding="6" align="left">{part}</td></tr>' for part in parts)
        label = _table(rows)
    style, fill, border = _NODE_LOOKS[node_class(node)]
    margin = "0" if any(node.compartments) else "0.12,0.045"
    look = {"class": node_class(node), "style": style, "fillcolor": fill, "color": border, "margin": margin}
    return {"label": f"<{label}>", **look}


def _fan(box: Box) -> dict[str, str]:
    columns = max(map(len, box.rows))

    def written(cell: Cell) -> str:
        content = "<br/>".join(map(_styled, cell.lines))
        # Every cell has a fill. That becomes a polygon, by which the cell is found again in the SVG.
        if cell.node is None:
            return f'<td colspan="{columns}" align="left" balign="left" bgcolor="#ffffff01">{content}</td>'
        style, fill, border = _NODE_LOOKS[node_class(cell.node)]
        dashes = ' style="dashed"' if "dashed" in style else ""
        height = len(cell.lines) * LINE_HEIGHT + 5
        look = f'border="1" color="{border}" bgcolor="{fill}"{dashes}'
        return f'<td {look} cellpadding="2" width="{round(cell.width) + 12}" height="{height}">{content}</td>'

    rows = [f"<tr>{''.join(map(written, row))}</tr>" for row in box.rows]
    look = {"style": "filled,rounded", "fillcolor": _FRAME_FILL, "color": _FRAME, "margin": "0.03"}
    return {"label": f"<{_table(rows, spacing=3)}>", **look}


def _text(text: str) -> str:
    # Graphviz expands \N and its like even in HTML labels, and a "]" can upset its XML parser.
    return html.escape(text).replace("\\", "\\\\").replace("]", "&#93;")


def _styled(line: Line, *, bold: bool = False) -> str:
    if line.part is LabelPart.NAME:
        return f"<b>{_text(line.text)}</b>" if bold else _text(line.text)
    content = f"<i>{_text(line.text)}</i>" if line.part is LabelPart.MORE else _text(line.text)
    return f'<font point-size="{SMALL_FONT_SIZE}" color="{_MUTED}">{content}</font>'


def _row(content: str, align: str = "center") -> str:
    return f'<tr><td align="{align}">{content}</td></tr>'


def _table(rows: list[str], spacing: int = 0) -> str:
    return f'<table border="0" cellborder="0" cellspacing="{spacing}" cellpadding="0">{"".join(rows)}</table>'


def _nest_folders(dot: graphviz.Digraph, graph: Graph) -> None:
    names = node_names(graph)
    contents = group_by_key((edge.source, edge.target) for edge in graph.edges if edge.verb is Verb.CONTAINS)
    inner = {key for keys in contents.values() for key in keys}

    def nest(parent: graphviz.Digraph, key: str) -> None:
        if key not in contents:
            parent.node(names[key])
            return
        with parent.subgraph(name=f"cluster{names[key]}") as frame:
            frame.attr(style="rounded,filled", color=_FRAME, fillcolor=_FRAME_FILL, margin="10")
            frame.node(names[key])
            for folder in contents.pop(key):
                nest(frame, folder)

    for key in [key for key in contents if key not in inner]:
        nest(dot, key)
