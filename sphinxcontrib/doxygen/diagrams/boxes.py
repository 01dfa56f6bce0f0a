"""What Graphviz places: a box for a node, or for a fan of nodes that have the same edges. Sizes are in points."""

import math
import re
from collections import defaultdict
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from ..messages import _
from ..model.containers import group_by_key
from ..model.graph import UNKNOWN_COUNT, Edge, Graph, GraphKind, GraphOptions, Node, Verb
from ..model.names import split_scope
from .sentences import manner

FONT_SIZE, SMALL_FONT_SIZE = 10, 9
LINE_HEIGHT = 12
_LETTER_WIDTH = 0.51  # Of the font size, on average over identifiers in Helvetica.
_LINE_LENGTH = 30
_EDGE_LABEL_ROWS = 5
_PATHS = frozenset({GraphKind.INCLUDES, GraphKind.INCLUDED_BY, GraphKind.DIRECTORIES})
_BETWEEN_WORDS = re.compile(r"(?<=::)|(?<=[/ ])|(?=<)")
_INSIDE_A_WORD = re.compile(r"(?<=[_-])|(?<=[a-z])(?=[A-Z])")
_WIDEST_FAN = 520
_FAN_PROPORTION = {False: 3.5, True: 0.7}  # Width to height, by whether the graph runs sideways.


class LabelPart(Enum):
    SCOPE = "scope"
    NAME = "name"
    MORE = "more"


class Line(NamedTuple):
    text: str
    part: LabelPart

    @property
    def width(self) -> float:
        return len(self.text) * _LETTER_WIDTH * (FONT_SIZE if self.part is LabelPart.NAME else SMALL_FONT_SIZE)


def split_label(label: str, kind: GraphKind | None) -> tuple[str, str]:
    """The scope or folder with its separator, and the rest."""
    if kind in _PATHS:
        name = label.rpartition("/")[2]
    else:
        name = label if kind in {None, GraphKind.GROUPS} else split_scope(label)[1]
    return (label[: -len(name)], name) if name else ("", label)


def _scope_lines(scope: str) -> list[Line]:
    return [Line(text, LabelPart.SCOPE) for text in _wrapped(scope, _LINE_LENGTH + 4)]


def edge_rows(edge: Edge) -> list[str]:
    rows = [row for row in (manner(edge), *edge.labels) if row]
    if len(rows) > _EDGE_LABEL_ROWS:
        rows[_EDGE_LABEL_ROWS - 1 :] = [_("and {count} more").format(count=len(rows) - _EDGE_LABEL_ROWS + 1)]
    return rows


def _wrapped(text: str, length: int) -> list[str]:
    if len(text) <= length:
        return [text] if text else []
    lines: list[str] = []
    for word in _BETWEEN_WORDS.split(text):
        for piece in _INSIDE_A_WORD.split(word) if len(word) > length + 4 else [word]:
            if lines and (len(lines[-1] + piece) <= length or not piece.strip()):
                lines[-1] += piece
            elif piece:
                lines.append(piece)
    return lines


class Cell(NamedTuple):
    node: Node | None  # None for the scope that the next cells of a fan share.
    lines: list[Line]
    width: float

    @classmethod
    def of(cls, node: Node | None, lines: list[Line]) -> "Cell":
        return cls(node, lines, max(line.width for line in lines))


def _cell(node: Node, scope: str, name: str) -> Cell:
    lines = [*_scope_lines(scope), *(Line(text, LabelPart.NAME) for text in _wrapped(name, _LINE_LENGTH) or [" "])]
    if node.hidden:
        words = _("+ more") if node.hidden == UNKNOWN_COUNT else _("+{count} more").format(count=node.hidden)
        lines.append(Line(words, LabelPart.MORE))
    return Cell.of(node, lines)


@dataclass
class Box:
    name: str  # In the DOT. Users' text is only ever in labels.
    rows: list[list[Cell]]
    is_fan: bool = False

    @cached_property
    def nodes(self) -> list[Node]:
        return [cell.node for row in self.rows for cell in row if cell.node]

    @cached_property
    def size(self) -> tuple[float, float]:
        """Roughly its width and height."""
        if self.is_fan:
            columns: dict[int, float] = defaultdict(float)
            for row in self.rows:
                for number, cell in enumerate(row):
                    columns[number] = max(columns[number], cell.width + 15)
            height = sum(max(len(cell.lines) for cell in row) * LINE_HEIGHT + 8 for row in self.rows)
            return sum(columns.values()) + 8, height + 8
        cell = self.rows[0][0]
        members = [Line(row, LabelPart.NAME).width for rows in self.nodes[0].compartments for row in rows]
        return max([cell.width, *members]) + 17, (len(cell.lines) + len(members)) * LINE_HEIGHT + 8


@dataclass(eq=False)
class Connector:
    """One drawn line, which stands for an edge of each node in the boxes at its ends."""

    upper: Box
    lower: Box
    edges: list[Edge] = field(default_factory=list)


def drawn_edges(graph: Graph) -> list[Edge]:
    """Folders are drawn inside their parents, which needs no arrow."""
    return [edge for edge in graph.edges if edge.verb is not Verb.CONTAINS or graph.kind is not GraphKind.DIRECTORIES]


def node_names(graph: Graph) -> dict[str, str]:
    """By key, each node's name in the DOT and the SVG."""
    return {node.key: f"Node{number}" for number, node in enumerate(graph.nodes, 1)}


def alike_nodes(graph: Graph) -> list[list[Node]]:
    """The nodes in sets that have the same edges, so that one line can serve a whole set."""
    if graph.kind is GraphKind.DIRECTORIES:
        return [[node] for node in graph.nodes]
    edges: dict[str, set[tuple[object, ...]]] = defaultdict(set)
    loners = {node.key for node in graph.nodes if node.focus or any(node.compartments)}
    for edge in graph.edges:
        meaning = edge.verb, edge.labels, edge.access, edge.virtual
        edges[edge.source].add((None, edge.target, meaning))
        edges[edge.target].add((edge.source, None, meaning))
        if edge.source == edge.target:
            loners.add(edge.source)
    sets = group_by_key((node.key if node.key in loners else frozenset(edges[node.key]), node) for node in graph.nodes)
    return list(sets.values())


def make_boxes(
    graph: Graph, options: GraphOptions, alike: list[list[Node]], smallest_fan: int, *, sideways: bool
) -> list[Box]:
    names = node_names(graph)
    boxes: list[Box] = []
    for nodes in alike:
        labels = [(*split_label(node.label, graph.kind), node) for node in nodes]
        if options.names == "short":
            labels = [("", name, node) for _, name, node in labels]
        if len(nodes) >= smallest_fan:
            boxes.append(Box(f"Fan{len(boxes)}", _fan_rows(labels, sideways=sideways), is_fan=True))
        else:
            boxes += (Box(names[node.key], [[_cell(node, scope, name)]]) for scope, name, node in labels)
    return boxes


def make_connectors(graph: Graph, boxes: list[Box]) -> list[Connector]:
    box_of = {node.key: box for box in boxes for node in box.nodes}
    connectors: dict[object, Connector] = {}
    for edge in drawn_edges(graph):
        upper, lower = (box_of[key] for key in edge.ranked)
        identity = upper.name, lower.name, edge.verb, edge.labels, edge.access, edge.virtual
        connectors.setdefault(identity, Connector(upper, lower)).edges.append(edge)
    return list(connectors.values())


def _fan_rows(labels: list[tuple[str, str, Node]], *, sideways: bool) -> list[list[Cell]]:
    """In alphabetical order, under a heading for each scope. A scope that only one node has stays on that node."""
    labels = sorted(labels, key=lambda label: (label[0], label[1].lower()))
    unheaded: list[Cell] = []
    headed: list[tuple[str, list[Cell]]] = []
    for scope, run in groupby(labels, lambda label: label[0]):
        in_scope = list(run)
        if scope and len(in_scope) > 1:
            headed.append((scope, [_cell(node, "", name) for _, name, node in in_scope]))
        else:
            unheaded += (_cell(node, scope, name) for _, name, node in in_scope)
    groups = [("", unheaded), *headed]
    every_cell = [cell for _, cells in groups for cell in cells]
    widths = sorted(cell.width for cell in every_cell)
    width = widths[len(widths) * 9 // 10] + 15
    height = sum(len(cell.lines) * LINE_HEIGHT + 8 for cell in every_cell)
    widest = _WIDEST_FAN * 0.7 if sideways else _WIDEST_FAN
    columns = max(1, min(round(math.sqrt(_FAN_PROPORTION[sideways] * height / width)), int(widest / width)))
    rows: list[list[Cell]] = []
    for scope, cells in groups:
        if scope:
            rows.append([Cell.of(None, _scope_lines(scope))])
        row_count = math.ceil(len(cells) / columns)
        rows += (cells[number::row_count] for number in range(row_count))
    return rows
