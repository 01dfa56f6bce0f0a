"""Choosing the part of a graph to show: the nodes nearest its focus, within the limits."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable
from fnmatch import fnmatchcase
from typing import NamedTuple

from msgspec.structs import replace

from ..model.graph import Edge, Graph, GraphKind, Node, Verb
from .options import GraphOptions

UPWARD_VERBS = frozenset({Verb.INHERITS, Verb.INSTANTIATES})


class Step(NamedTuple):
    """A neighbour, and how to go on from it. Only the neighbours of nodes that stay are ever worked out."""

    node: Node
    edge: Edge | None = None
    onward: Callable[[], Iterable["Step"]] = tuple


def explore(kind: GraphKind | None, starts: Iterable[Step], options: GraphOptions) -> Graph:
    nodes: dict[str, Node] = {}
    edges: dict[Edge, None] = {}
    beyond: list[tuple[str, Step]] = []
    for start in starts:
        if start.node.key in nodes or len(nodes) >= options.max_nodes or _is_excluded(start.node, options):
            continue
        nodes[start.node.key] = start.node
        waiting = deque([(start, 0)])
        while waiting:
            here, distance = waiting.popleft()
            for step in here.onward():
                if _is_excluded(step.node, options):
                    continue
                # A template and its instance are one class, so that step is free.
                reach = distance + (step.edge is None or step.edge.verb is not Verb.INSTANTIATES)
                is_near = options.depth is None or reach <= options.depth
                if step.node.key not in nodes and is_near and len(nodes) < options.max_nodes:
                    nodes[step.node.key] = step.node
                    waiting.append((step, reach))
                beyond.append((here.node.key, step))
    hidden: dict[str, set[str]] = defaultdict(set)
    for key, step in beyond:
        if step.node.key not in nodes:
            hidden[key].add(step.node.key)
        elif step.edge:
            edges[step.edge] = None
    kept = (replace(node, hidden=len(hidden[key])) if key in hidden else node for key, node in nodes.items())
    return Graph(kind, tuple(kept), tuple(_without_implied(list(edges)) if options.reduce else edges))


def trim(graph: Graph, options: GraphOptions) -> Graph:
    """Apply the limits to a whole graph. One with no focus is explored from its largest trees down."""
    nodes = {node.key: node for node in graph.nodes}
    focus = [node.key for node in graph.nodes if node.focus]
    neighbours: dict[str, list[tuple[str, Edge]]] = {key: [] for key in nodes}
    for edge in graph.edges:
        upper, lower = ranked(edge)
        neighbours[upper].append((lower, edge))
        if focus:
            neighbours[lower].append((upper, edge))

    def step(key: str, edge: Edge | None = None) -> Step:
        return Step(nodes[key], edge, lambda: (step(*neighbour) for neighbour in neighbours[key]))

    shown = {key for key, node in nodes.items() if not _is_excluded(node, options)}
    tops = focus or _tops(
        {key: [lower for lower, _ in neighbours[key] if lower in shown] for key in nodes if key in shown}
    )
    trimmed = explore(graph.kind, map(step, tops), options)
    return trimmed if focus else replace(trimmed, omitted=len(shown) - len(trimmed.nodes))


def connected_parts(graph: Graph) -> list[Graph]:
    """Largest first, and without the nodes that have no edge."""
    neighbours: dict[str, list[str]] = defaultdict(list)
    for edge in graph.edges:
        neighbours[edge.source].append(edge.target)
        neighbours[edge.target].append(edge.source)
    parts: list[tuple[list[Node], list[Edge]]] = []
    part_of: dict[str, int] = {}
    for node in (node for node in graph.nodes if node.key in neighbours):
        if node.key not in part_of:
            members: set[str] = set()
            reachable(node.key, neighbours, members)
            part_of.update(dict.fromkeys(members, len(parts)))
            parts.append(([], []))
        parts[part_of[node.key]][0].append(node)
    for edge in graph.edges:
        parts[part_of[edge.source]][1].append(edge)
    return [Graph(graph.kind, tuple(nodes), tuple(edges)) for nodes, edges in sorted(parts, key=lambda p: -len(p[0]))]


def ranked(edge: Edge) -> tuple[str, str]:
    """The end that is drawn above, then the other."""
    return (edge.target, edge.source) if edge.verb in UPWARD_VERBS else (edge.source, edge.target)


def reachable(start: str, successors: dict[str, list[str]], seen: set[str]) -> int:
    """Add to `seen` what `start` leads to, and count the additions."""
    before, waiting = len(seen), [start]
    while waiting:
        key = waiting.pop()
        if key not in seen:
            seen.add(key)
            waiting += successors.get(key, ())
    return len(seen) - before


def _tops(lowers: dict[str, list[str]]) -> list[str]:
    """The nodes with nothing above them, and one node of each cycle that those do not reach."""
    below = {lower for keys in lowers.values() for lower in keys}
    seen: set[str] = set()
    sizes = {key: reachable(key, lowers, seen) for key in sorted(lowers, key=below.__contains__)}
    return sorted((key for key in sizes if sizes[key]), key=lambda key: -sizes[key])


def _is_excluded(node: Node, options: GraphOptions) -> bool:
    return not node.focus and any(fnmatchcase(node.label, pattern) for pattern in options.exclude)


def _without_implied(edges: list[Edge]) -> list[Edge]:
    """Drop each include that other includes imply. Dropping one at a time keeps cycles connected."""
    successors: dict[str, list[str]] = defaultdict(list)
    for edge in edges:
        if edge.verb is Verb.INCLUDES:
            successors[edge.source].append(edge.target)
    kept = []
    for edge in edges:
        if edge.verb is Verb.INCLUDES and edge.source != edge.target:
            successors[edge.source].remove(edge.target)
            seen: set[str] = set()
            reachable(edge.source, successors, seen)
            if edge.target in seen:
                continue
            successors[edge.source].append(edge.target)
        kept.append(edge)
    return kept
