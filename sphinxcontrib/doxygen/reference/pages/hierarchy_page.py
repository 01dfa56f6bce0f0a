"""The generated page of the class hierarchy: a tree of names, then a diagram for each family of classes."""

import re
from collections import defaultdict, deque
from collections.abc import Mapping
from itertools import accumulate
from typing import Any, NamedTuple

from docutils import nodes
from msgspec.structs import replace

from ...diagrams.classes import hierarchy, is_outside
from ...diagrams.trim import is_excluded, trim
from ...diagrams.walks import connected_parts, tops
from ...directives.options import graph_options
from ...messages import _
from ...model.graph import Graph, GraphKind, GraphOptions, GraphRequest, Node, Verb
from ...model.kinds import CLASS_KINDS
from ...model.names import without_templates
from ...project.dependencies import tracked
from ...project.project import Project
from ...render.comments.prose import Nodes
from ...render.context import Context
from ...render.graphs import Frame, graph_nodes, node_link
from ...render.nodes import folded
from ..plan.plan import plan_of
from .links_in import list_link

_MAX_NODES = 200
_LONGEST_OPEN_TREE, _LARGEST_OPEN_FAMILY = 60, 4
# How many nodes the diagrams of one page may have together, and each of them when that is too few for all.
_NODES_ON_A_PAGE, _NODES_WHEN_CROWDED = 400, 40
# A tree of this many classes is most of a megabyte by itself.
_LONG_TREE, _NODES_BESIDE_A_LONG_TREE = 2000, 240
_LARGEST_TREE, _LINE = 700_000, 130  # Bytes of HTML. A line also has its name four times.
_WIDEST_BRANCHES = (500, 100, 20, 5, 1, 0)  # Limits on listed subclasses, tried until the tree fits.
_DEEPEST = 12  # Deeper lists run off the side of a page.


class TreeItem(NamedTuple):
    node: Node
    depth: int
    has_subclasses_elsewhere: bool = False
    unlisted: int = 0  # How many subclasses it has, if the page has no room for them.


class Family(NamedTuple):
    title: str
    root_label: str
    tree: list[TreeItem]  # In reading order.
    graph: Graph | None  # None where the page has no room to draw it.


@tracked
def class_families(project: Project, request: GraphRequest) -> list[Family]:
    """The sets of related classes, largest first."""
    options = request.options
    classes = [symbol for symbol in project.index.known(plan_of(project).docname_of) if symbol.kind in CLASS_KINDS]
    parts = connected_parts(hierarchy(project.index, classes))
    room = _NODES_BESIDE_A_LONG_TREE if sum(len(part.nodes) for part in parts) > _LONG_TREE else _NODES_ON_A_PAGE
    if sum(min(len(part.nodes), options.max_nodes) for part in parts) > room:
        options = replace(options, max_nodes=min(options.max_nodes, _NODES_WHEN_CROWDED))
    drawn: list[tuple[Graph, Node, Graph, bool]] = []
    drawn_count = 0
    for part in parts:
        graph = trim(part, options, is_automatic=True)
        if not graph.edges:
            continue
        drawn_count += len(graph.nodes)
        lowers = {edge.ranked[1] for edge in graph.edges}
        root = next((node for node in graph.nodes if node.key not in lowers), graph.nodes[0])
        drawn.append((part, root, graph, drawn_count <= room or not drawn))
    for widest in _WIDEST_BRANCHES:
        found = [
            Family(_title(root, graph), root.label, _tree(part, options, widest), graph if has_room else None)
            for part, root, graph, has_room in drawn
        ]
        if sum(map(_weight, found)) <= _LARGEST_TREE:
            break
    return found


def _weight(family: Family) -> int:
    return sum(_LINE + 4 * len(item.node.label) for item in family.tree)


def _title(root: Node, graph: Graph) -> str:
    """Name a family after its root. If that is an outside expression, use the first class of the project."""
    if is_outside(root) and not re.fullmatch(r"[\w:.]+", root.label):
        root = next((node for node in graph.nodes if not is_outside(node)), root)
    return without_templates(root.label)


def _tree(family: Graph, options: GraphOptions, widest: int) -> list[TreeItem]:
    """A class stands under each of its bases, but its own subclasses are listed once."""
    nodes = {node.key: node for node in family.nodes if not is_excluded(node, options)}
    template_of = {edge.source: edge.target for edge in family.edges if edge.verb is Verb.INSTANTIATES}
    in_order = sorted(nodes.keys() - template_of.keys(), key=lambda key: (nodes[key].label.lower(), key))
    bases: dict[str, dict[str, None]] = defaultdict(dict)
    for edge in family.edges:
        if edge.verb is Verb.INHERITS:
            bases[edge.source][template_of.get(edge.target, edge.target)] = None
    subclasses: dict[str, list[str]] = {key: [] for key in in_order}
    for key in in_order:
        for base in bases[key].keys() & subclasses.keys():
            subclasses[base].append(key)
    items: list[TreeItem] = []
    expanded: set[str] = set()
    starts = deque(tops(subclasses))
    while starts:
        waiting = [] if starts[0] in expanded else [(starts[0], 0)]
        starts.popleft()
        while waiting:
            key, depth = waiting.pop()
            if len(subclasses[key]) > widest:
                items.append(TreeItem(nodes[key], depth, unlisted=len(subclasses[key])))
                expanded.add(key)
                continue
            is_cut = bool(subclasses[key]) and (key in expanded or depth == _DEEPEST)
            items.append(TreeItem(nodes[key], depth, is_cut))
            if is_cut:
                starts.append(key)
            else:
                expanded.add(key)
                waiting += ((subclass, depth + 1) for subclass in reversed(subclasses[key]))
    return items


def hierarchy_content(context: Context, given: Mapping[str, Any]) -> Nodes:
    options = graph_options({"max-nodes": _MAX_NODES, **given})
    found = context.ask(class_families, GraphRequest(GraphKind.HIERARCHY, "", options))
    count = len(found)
    found = found[: max(sum(size <= _LARGEST_TREE for size in accumulate(map(_weight, found))), 1)]
    is_open = sum(len(family.tree) for family in found) <= _LONGEST_OPEN_TREE
    roots: list[nodes.list_item] = []
    sections: Nodes = []
    for family in found:
        items = _items(context, family.tree, is_open=is_open or len(family.tree) <= _LARGEST_OPEN_FAMILY)
        roots += items
        # A family's anchor is made from the whole name of its root, whether or not it has a heading.
        anchor = nodes.make_id(family.root_label)
        if family.graph:
            frame = Frame(_("Classes under {name}").format(name=family.title))
            drawn = graph_nodes(context, family.graph, options, frame)
            sections.append(context.section([nodes.Text(family.title)], [*drawn], anchor))
        else:
            context.page.spare_ids.append((items[0], anchor))
    tree = _list()
    tree += sorted(roots, key=lambda root: root.astext().partition("\n")[0].lower())
    content: Nodes = [tree] if found else []
    if len(found) < count:
        note = _("{count} smaller families are not listed here. The page of each class names its relatives.")
        content.append(nodes.paragraph("", note.format(count=count - len(found))))
    if len(sections) < len(found):
        note = _("The {drawn} largest of these {count} families of classes are drawn below.")
        content.append(nodes.paragraph("", note.format(drawn=len(sections), count=len(found))))
    return content + sections


def _items(context: Context, tree: list[TreeItem], *, is_open: bool) -> list[nodes.list_item]:
    lists: list[nodes.bullet_list] = []  # The list that is being filled at each depth.
    roots = []
    for item, following in zip(tree, [*tree[1:], None], strict=True):
        name: nodes.Node = nodes.Text(item.node.label)
        if link := node_link(context, item.node):
            name = context.reference(link, name)
        line = nodes.paragraph("", "", name)
        if item.has_subclasses_elsewhere:
            line += nodes.inline("", " " + _("(its subclasses are listed elsewhere)"), classes=["doxygen-brief"])
        elif item.unlisted:
            line += [nodes.Text(" "), _way_to_subclasses(context, item)]
        del lists[item.depth :]
        if following and following.depth > item.depth:
            lists.append(_list())
            entry = nodes.list_item("", folded("", line, lists[-1], open=is_open or item.depth > 0))
        else:
            entry = nodes.list_item("", line)
        if item.depth:
            lists[item.depth - 1] += entry
        else:
            roots.append(entry)
            # In a family with several roots, any of them may have given its name to a published anchor.
            context.page.spare_ids.append((entry, nodes.make_id(item.node.label)))
    return roots


def _way_to_subclasses(context: Context, item: TreeItem) -> nodes.Node:
    """A base from outside the project has no page, but the list of all classes has its subclasses."""
    words = nodes.inline("", _("({count} subclasses)").format(count=item.unlisted), classes=["doxygen-brief"])
    link = list_link(context, "annotated") if is_outside(item.node) else node_link(context, item.node)
    return context.reference(context.note_link(link), words) if link else words


def _list() -> nodes.bullet_list:
    return nodes.bullet_list(bullet="*", classes=["doxygen-tree", "no-search"])
