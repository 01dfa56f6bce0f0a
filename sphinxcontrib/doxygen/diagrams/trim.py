"""Choosing what to draw: the subject's own edges, then the nearest nodes within the limits. The rest is listed."""

import heapq
import math
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from fnmatch import fnmatchcase
from typing import NamedTuple

from msgspec.structs import replace

from ..model.containers import group_by_key
from ..model.graph import UNKNOWN_COUNT, Branch, Edge, Graph, GraphKind, GraphOptions, Node, Remainder, Verb
from .walks import implied_includes, shortest_ways, tops

# There is an automatic graph for every class of a chain, so their sizes must not grow with its length.
_AUTOMATIC_DEPTH = 10
_MOST_NEIGHBOURS_IF_AUTOMATIC = 300  # Any other graph draws all its subject's neighbours.
# How many edges are listed. An automatic graph needs fewer, since the page of each node leads further.
_LISTED, _LISTED_IF_AUTOMATIC = 5000, 1000
# Past this many edges nobody can follow one, so a reduced automatic graph keeps only a shortest way to each node.
_MOST_EDGES_IF_REDUCED = 36
_PRONE_TO_TANGLES = frozenset({GraphKind.INCLUDES, GraphKind.INCLUDED_BY, GraphKind.CALLS, GraphKind.CALLERS})


class Step(NamedTuple):
    """A neighbour, and how to go on from it. A node's neighbours are only worked out when they are needed."""

    node: Node
    edge: Edge | None = None
    onward: Callable[[], Iterable["Step"]] = tuple


def explore(
    kind: GraphKind | None, starts: Iterable[Step], options: GraphOptions, *, is_automatic: bool = False
) -> Graph:
    depth = _AUTOMATIC_DEPTH if is_automatic and options.depth is None else options.depth
    starts = [start for start in starts if not is_excluded(start.node, options)]
    most_neighbours = max(options.max_nodes, _MOST_NEIGHBOURS_IF_AUTOMATIC) if is_automatic else math.inf
    nodes, steps = _nearest(starts, options, depth, most_neighbours)
    subjects = {key for key, node in nodes.items() if node.focus}
    ways = [(key, step.edge) for key, step in steps if step.edge and step.node.key in nodes]
    wanted = dict.fromkeys(edge for _, edge in ways)
    implied = implied_includes(list(wanted), subjects) if options.reduce else []
    # Where the subject's neighbours alone pass the limit, the edges among them would bury its own.
    is_crowded = len(nodes) > options.max_nodes and kind is not GraphKind.DIRECTORIES
    is_tangled = kind in _PRONE_TO_TANGLES and len(wanted) - len(implied) > _MOST_EDGES_IF_REDUCED
    if is_crowded or (is_tangled and is_automatic and options.reduce):
        kept, implied = shortest_ways(ways, subjects), []
    else:
        kept = set(wanted)
    cut = group_by_key((key, step) for key, step in steps if step.edge not in kept)
    for key, steps_cut in cut.items():
        nodes[key] = replace(nodes[key], hidden=len({step.node.key for step in steps_cut}))
    kept.difference_update(implied)
    edges = [edge for edge in wanted if edge in kept]

    beyond = {step.node.key: step for each in (*cut.values(), starts) for step in each if step.node.key not in nodes}
    room = _LISTED_IF_AUTOMATIC if is_automatic else _LISTED
    branches = _branches(cut, room)
    if not is_automatic:
        branches += _further(beyond, nodes, options, room - sum(len(branch.edges) for branch in branches))
    listed = {key for branch in branches for edge in branch.edges for key in (edge.source, edge.target)}
    listed.update(start.node.key for start in starts[:room])
    goes_on = any(
        step.node.key not in nodes and step.node.key not in beyond
        for outermost in beyond.values()
        for step in _onward(outermost, options)
    )
    unshown = tuple(step.node for key, step in beyond.items() if key in listed)
    remainder = Remainder(unshown, tuple(branches), tuple(implied), goes_on)
    return Graph(kind, tuple(nodes.values()), tuple(edges), omitted=len(beyond), remainder=remainder)


def trim(graph: Graph, options: GraphOptions, *, is_automatic: bool = False) -> Graph:
    """Apply the limits to a whole graph. One with no focus is explored from its largest trees down."""
    nodes = {node.key: node for node in graph.nodes}
    focus = [node.key for node in graph.nodes if node.focus]
    neighbours: dict[str, list[tuple[str, Edge]]] = {key: [] for key in nodes}
    for edge in graph.edges:
        upper, lower = edge.ranked
        neighbours[upper].append((lower, edge))
        if focus:
            neighbours[lower].append((upper, edge))

    def step(key: str, edge: Edge | None = None) -> Step:
        return Step(nodes[key], edge, lambda: (step(*neighbour) for neighbour in neighbours[key]))

    shown = {key for key, node in nodes.items() if not is_excluded(node, options)}
    starts = focus or tops(
        {key: [lower for lower, _ in neighbours[key] if lower in shown] for key in nodes if key in shown}
    )
    trimmed = explore(graph.kind, map(step, starts), options, is_automatic=is_automatic)
    if focus:
        return trimmed
    remainder = replace(trimmed.remainder, goes_on=False)
    return replace(trimmed, omitted=len(shown) - len(trimmed.nodes), remainder=remainder)


def shortened(graph: Graph, count: int) -> Graph:
    """A trimmed graph cut down further, to at most `count` nodes: the nearest to its subject."""
    ordered = _joined_order(graph)
    position = {node.key: number for number, node in enumerate(ordered)}
    pairs = ((position[edge.source], position[edge.target]) for edge in graph.edges)
    beside_last = {sum(pair) - (count - 1) for pair in pairs if count - 1 in pair} - {count - 1}
    if count > 1 and beside_last and min(beside_last) >= count:  # It is the root of a tree that has no room.
        count -= 1
    edges: list[Edge] = []
    cut: dict[str, list[Edge]] = defaultdict(list)
    for edge in graph.edges:
        nearer, further = sorted((edge.source, edge.target), key=position.__getitem__)
        (edges if position[further] < count else cut[nearer]).append(edge)
    nodes = []
    for node in ordered[:count]:
        newly_hidden = len({edge.other_end(node.key) for edge in cut.get(node.key, ())})
        nodes.append(node if node.hidden == UNKNOWN_COUNT else replace(node, hidden=node.hidden + newly_hidden))
    earlier = {branch.key: branch for branch in graph.remainder.branches}
    branches = []
    for key in (node.key for node in ordered if node.key in cut or node.key in earlier):
        branch = earlier.pop(key, Branch(key, ()))
        branches.append(replace(branch, edges=(*cut.get(key, ()), *branch.edges)))
    remainder = replace(
        graph.remainder, nodes=(*ordered[count:], *graph.remainder.nodes), branches=(*branches, *earlier.values())
    )
    omitted = graph.omitted + len(ordered[count:])
    return Graph(graph.kind, tuple(nodes), tuple(edges), omitted=omitted, remainder=remainder)


def _joined_order(graph: Graph) -> list[Node]:
    """The nodes in their own order, except that each waits until a drawn edge joins it to an earlier one."""
    position = {node.key: number for number, node in enumerate(graph.nodes)}
    neighbours = defaultdict(list)
    for edge in graph.edges:
        neighbours[position[edge.source]].append(position[edge.target])
        neighbours[position[edge.target]].append(position[edge.source])
    ordered: dict[int, Node] = {}
    for start in range(len(graph.nodes)):
        waiting = [start]
        while waiting:
            if (number := heapq.heappop(waiting)) not in ordered:
                ordered[number] = graph.nodes[number]
                for neighbour in neighbours[number]:
                    heapq.heappush(waiting, neighbour)
    return list(ordered.values())


def _nearest(
    starts: list[Step], options: GraphOptions, depth: int | None, most_neighbours: float
) -> tuple[dict[str, Node], list[tuple[str, Step]]]:
    """The nodes to draw, nearest first, and every step from one of them."""
    nodes: dict[str, Node] = {}
    steps: list[tuple[str, Step]] = []
    for start in starts:
        if start.node.key in nodes or len(nodes) >= options.max_nodes:
            continue
        nodes[start.node.key] = start.node
        waiting = deque([(start, 0)])
        while waiting:
            here, distance = waiting.popleft()
            for step in _onward(here, options):
                # A template and its instance are one class, so that step is free.
                is_free = step.edge is not None and step.edge.verb is Verb.INSTANTIATES
                reach = distance if is_free else distance + 1
                has_room = len(nodes) < (most_neighbours if here.node.focus else options.max_nodes)
                if step.node.key not in nodes and has_room and (depth is None or reach <= depth):
                    nodes[step.node.key] = step.node
                    waiting.append((step, reach))
                steps.append((here.node.key, step))
    return nodes, steps


def _branches(cut: dict[str, list[Step]], room: int) -> list[Branch]:
    """The nodes share the room equally, and what one of them does not need goes to the others."""
    edges = {key: tuple(dict.fromkeys(step.edge for step in steps if step.edge)) for key, steps in cut.items()}
    shares = {}
    for number, key in enumerate(sorted(edges, key=lambda key: len(edges[key]))):
        shares[key] = min(len(edges[key]), max(1, room // (len(edges) - number)))
        room -= shares[key]
    return [Branch(key, edges[key][: shares[key]], len(edges[key]) - shares[key]) for key in edges]


def _further(beyond: dict[str, Step], drawn: dict[str, Node], options: GraphOptions, room: int) -> list[Branch]:
    """Go on from the nodes that are not drawn, and add those that turn up to `beyond`."""
    branches = []
    seen: set[Edge] = set()
    waiting = deque(beyond.values())
    while waiting and len(seen) < room:
        here, edges = waiting.popleft(), []
        for step in _onward(here, options):
            if step.edge and step.edge not in seen:
                seen.add(step.edge)
                edges.append(step.edge)
            if step.node.key not in drawn and step.node.key not in beyond:
                beyond[step.node.key] = step
                waiting.append(step)
        if edges:
            branches.append(Branch(here.node.key, tuple(edges)))
    return branches


def _onward(here: Step, options: GraphOptions) -> Iterator[Step]:
    return (step for step in here.onward() if not is_excluded(step.node, options))


def is_excluded(node: Node, options: GraphOptions) -> bool:
    return not node.focus and any(fnmatchcase(node.label, pattern) for pattern in options.exclude)
