"""Choosing, before Graphviz runs, the form of a graph that best fits a column of text. Sizes are in points."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ..model.graph import Graph, GraphKind, GraphOptions, Node, Verb
from .boxes import LINE_HEIGHT, Box, Connector, LabelPart, Line, alike_nodes, edge_rows, make_boxes, make_connectors
from .walks import from_the_top

# What a theme's column holds when a diagram is shrunk a little, and what a window does.
_COLUMN, _WINDOW = 600, 480
_SIDEWAYS = frozenset({GraphKind.CALLS, GraphKind.CALLERS, GraphKind.GROUPS})
_ALWAYS_A_FAN, _SMALLEST_FAN = 9, 3
_SMALLEST_TRUNK = 3
_MANY_ROWS = 12


@dataclass
class Trunk:
    """The last stretch of several connectors, which share it and its arrowhead."""

    name: str
    number: int  # The number of its line in the DOT. Trunks are counted after the connectors.
    box: Box
    verb: Verb
    connectors: list[Connector]

    @property
    def is_at_upper_end(self) -> bool:
        return self.connectors[0].upper is self.box


class Form(NamedTuple):
    direction: str
    smallest_fan: int

    @property
    def is_sideways(self) -> bool:
        return self.direction in {"LR", "RL"}


@dataclass
class Arrangement:
    kind: GraphKind | None
    form: Form
    boxes: list[Box]
    connectors: list[Connector]

    @property
    def gap_in_a_row(self) -> float:
        return 8 if self.form.is_sideways or len(self.boxes) > 12 else 16

    @cached_property
    def gap_between_rows(self) -> float:
        """More where many lines have to fan out, and less where the rows are many."""
        ends = Counter(box.name for connector in self.connectors for box in (connector.upper, connector.lower))
        least = 14 if max(self.ranks.values()) > _MANY_ROWS else 22
        return min(least + 1.5 * max(ends.values(), default=0), 40) + (6 if self.form.is_sideways else 0)

    def span(self, connector: Connector) -> int:
        """How many rows a connector descends: zero or less if it closes a cycle."""
        return self.ranks[connector.lower.name] - self.ranks[connector.upper.name]

    @cached_property
    def trunks(self) -> list[Trunk]:
        if self.kind is GraphKind.DIRECTORIES:
            return []
        sharing: dict[tuple[str, Verb], list[Connector]] = defaultdict(list)
        for connector in self.connectors:
            if self.span(connector) > 0:
                sharing[_marked_end(connector).name, connector.edges[0].verb].append(connector)
        shared = (each for each in sharing.values() if len(each) >= _SMALLEST_TRUNK)
        return [
            Trunk(f"Trunk{number}", number, _marked_end(each[0]), each[0].edges[0].verb, each)
            for number, each in enumerate(shared, len(self.connectors))
        ]

    @cached_property
    def trunk_of(self) -> dict[Connector, Trunk]:
        return {connector: trunk for trunk in self.trunks for connector in trunk.connectors}

    @cached_property
    def size(self) -> tuple[float, float]:
        """Roughly the width and height that Graphviz will give it."""
        along, across = (1, 0) if self.form.is_sideways else (0, 1)
        lengths: dict[float, float] = defaultdict(float)
        thicknesses: dict[float, float] = defaultdict(float)

        def place(rank: float, size: tuple[float, float]) -> None:
            lengths[rank] += size[along] + self.gap_in_a_row
            thicknesses[rank] = max(thicknesses[rank], size[across])

        for box in self.boxes:
            place(self.ranks[box.name], box.size)
        for connector in self.connectors:
            first, last = sorted(self.ranks[box.name] for box in (connector.upper, connector.lower))
            for rank in range(first + 1, last):
                place(rank, (4, 4))
            if rows := edge_rows(connector.edges[0]):
                width = max(Line(row, LabelPart.SCOPE).width for row in rows)
                place((first + last) // 2 + 0.5, (width + 8, len(rows) * LINE_HEIGHT + 4))
        # Graphviz lines boxes up with their neighbours, which leaves holes in a row.
        slack = min(1 + len(self.boxes) / 100, 1.3)
        length = max(lengths.values()) * slack
        thickness = sum(thicknesses.values()) + max(self.ranks.values()) * self.gap_between_rows
        return (thickness, length) if self.form.is_sideways else (length, thickness)

    @property
    def overflow(self) -> float:
        """0 if it fits. Too wide is worse than too tall, since a page is made to be read downwards."""
        width, height = self.size
        return max(0, width / _COLUMN - 1) + max(0, height / _WINDOW - 1) / 3

    @cached_property
    def ranks(self) -> dict[str, int]:
        """The row of each box by its name, counted from the end where the subject is."""
        from_below = self.kind in {GraphKind.INCLUDED_BY, GraphKind.CALLERS}
        successors: dict[str, list[str]] = {box.name: [] for box in self.boxes}
        for connector in self.connectors:
            upper, lower = connector.upper.name, connector.lower.name
            successors[lower if from_below else upper].append(upper if from_below else lower)
        ranks = dict.fromkeys(from_the_top(successors), 0)
        placed = set()
        for name in ranks:
            placed.add(name)
            for other in successors[name]:
                if other not in placed:
                    ranks[other] = max(ranks[other], ranks[name] + 1)
        last = max(ranks.values())
        return {name: last - rank for name, rank in ranks.items()} if from_below else ranks


def arrange(graph: Graph, options: GraphOptions) -> Arrangement:
    """The plainest form that fits, or else the one that comes closest."""
    alike = alike_nodes(graph)
    directions = ["LR", "TB"] if graph.kind in _SIDEWAYS else ["TB", "LR"]
    gains_fans = any(_SMALLEST_FAN <= len(nodes) < _ALWAYS_A_FAN for nodes in alike)
    tried = []
    for direction in [options.direction] if options.direction else directions:
        for smallest_fan in (_ALWAYS_A_FAN, _SMALLEST_FAN) if gains_fans else (_ALWAYS_A_FAN,):
            tried.append(in_form(graph, options, Form(direction, smallest_fan), alike))
            if not tried[-1].overflow:
                return tried[-1]
    return min(tried, key=lambda arrangement: arrangement.overflow)


def in_form(graph: Graph, options: GraphOptions, form: Form, alike: list[list[Node]] | None = None) -> Arrangement:
    boxes = make_boxes(graph, options, alike or alike_nodes(graph), form.smallest_fan, sideways=form.is_sideways)
    return Arrangement(graph.kind, form, boxes, make_connectors(graph, boxes))


def _marked_end(connector: Connector) -> Box:
    """The end with the arrowhead, or with the dot of "contains"."""
    edge = connector.edges[0]
    return connector.upper if edge.is_upward or edge.verb is Verb.CONTAINS else connector.lower
