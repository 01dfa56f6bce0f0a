"""A graph in words: its edges for text, man pages and screen readers, and the list of what it does not draw."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from ..messages import N_, _
from ..model.containers import group_by_key
from ..model.graph import UNKNOWN_COUNT, Edge, Graph, Node, Verb


class Wording(NamedTuple):
    legend: str
    sentence: str
    targets: str  # Heads a list of the targets of one source.
    sources: str  # Heads a list of the sources of one target.


WORDINGS = {
    Verb.INHERITS: Wording(
        N_("inherits"), N_("{source} inherits {target}"), N_("Bases of {name}"), N_("Subclasses of {name}")
    ),
    Verb.USES: Wording(N_("uses"), N_("{source} uses {target}"), N_("{name} uses"), N_("Users of {name}")),
    Verb.INSTANTIATES: Wording(
        N_("instantiates"), N_("{source} instantiates {target}"), N_("Template of {name}"), N_("Instances of {name}")
    ),
    Verb.INCLUDES: Wording(
        N_("includes"), N_("{source} includes {target}"), N_("{name} includes"), N_("Files that include {name}")
    ),
    Verb.CALLS: Wording(N_("calls"), N_("{source} calls {target}"), N_("{name} calls"), N_("Callers of {name}")),
    Verb.DEPENDS_ON: Wording(
        N_("depends on"), N_("{source} depends on {target}"), N_("{name} depends on"), N_("Dependent on {name}")
    ),
    Verb.CONTAINS: Wording(
        N_("contains"), N_("{source} contains {target}"), N_("Inside {name}"), N_("Containing {name}")
    ),
    Verb.POINTS_TO: Wording(N_("points to"), N_("{source} points to {target}"), N_("From {name}"), N_("To {name}")),
}


class Row(NamedTuple):
    """One line of the list of what is not drawn, such as "Subclasses of Shape: Circle, Square"."""

    heading: str  # Any ``{name}`` in it stands for the node.
    node: Node | None
    others: list[tuple[Node, str]]  # Each with the details of its edge.
    unlisted: int = 0

    @property
    def ending(self) -> str:
        return " " + _("and {count} more").format(count=self.unlisted) if self.unlisted else ""


def sentences(graph: Graph) -> list[str]:
    labels = {node.key: node.label for node in graph.nodes}
    connected = {key for edge in graph.edges for key in (edge.source, edge.target)}
    found = [sentence(edge, labels) for edge in graph.edges]
    for node in graph.nodes:
        if (details := _node_details(node)) or node.key not in connected:
            found.append(node.label + details)
    return found


def sentence(edge: Edge, labels: dict[str, str]) -> str:
    words = _(WORDINGS[edge.verb].sentence).format(source=labels[edge.source], target=labels[edge.target])
    return words + _edge_details(edge)


def manner(edge: Edge) -> str:
    """The keywords before a base, where they are not the usual ones."""
    access = "" if edge.access == "public" else edge.access
    return f"virtual {access}".strip() if edge.virtual else access


def omission(graph: Graph) -> str:
    """How much the diagram leaves out. Empty if it is whole."""
    drawn = {node.key for node in graph.nodes}
    listed = {edge for branch in graph.remainder.branches for edge in branch.edges}
    between = sum(edge.source in drawn and edge.target in drawn for edge in listed)
    parts = [
        _("At least {count} more are not shown.").format(count=graph.omitted + 1)
        if graph.remainder.goes_on
        else _counted(graph.omitted, _("1 more is not shown."), _("{count} more are not shown.")),
        _counted(between, _("1 edge between these is not drawn."), _("{count} edges between these are not drawn.")),
        _counted(
            len(graph.remainder.implied),
            _("1 more include follows from the others, and is not drawn."),
            _("{count} more includes follow from the others, and are not drawn."),
        ),
    ]
    return " ".join(filter(None, parts))


def listed_rows(graph: Graph) -> list[Row]:
    """What the limits cut, then the includes that follow from others."""
    nodes = {node.key: node for node in (*graph.nodes, *graph.remainder.nodes)}
    rows: list[Row] = []
    named: set[str] = set()
    for branch in graph.remainder.branches:
        rows += _rows(nodes[branch.key], branch.edges, nodes)
        if branch.unlisted:
            rows[-1] = rows[-1]._replace(unlisted=branch.unlisted)
        named.update(key for edge in branch.edges for key in (edge.source, edge.target))
    if others := [(node, "") for node in graph.remainder.nodes if node.key not in named]:
        rows.append(Row(_("Others"), None, others))
    targets = group_by_key((edge.source, (nodes[edge.target], "")) for edge in graph.remainder.implied)
    return rows + [Row(_("{name} also includes"), nodes[key], others) for key, others in targets.items()]


def _rows(node: Node, edges: Iterable[Edge], nodes: dict[str, Node]) -> list[Row]:
    by_heading: dict[str, list[tuple[Node, str]]] = defaultdict(list)
    for edge in edges:
        wording = WORDINGS[edge.verb]
        heading = wording.targets if edge.source == node.key else wording.sources
        by_heading[heading].append((nodes[edge.other_end(node.key)], _edge_details(edge)))
    return [Row(_(heading), node, others) for heading, others in by_heading.items()]


def _counted(count: int, one: str, many: str) -> str:
    return (one if count == 1 else many.format(count=count)) if count else ""


def _edge_details(edge: Edge) -> str:
    details = ", ".join(filter(None, (manner(edge), *edge.labels)))
    return f" ({details})" if details else ""


def _node_details(node: Node) -> str:
    details = [row for rows in node.compartments for row in rows]
    if node.hidden == UNKNOWN_COUNT:
        details.append(_("more not shown"))
    elif node.hidden:
        details.append(_("{count} more not shown").format(count=node.hidden))
    return f" ({', '.join(details)})" if details else ""
