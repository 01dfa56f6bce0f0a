"""The generated page of the class hierarchy: a tree of names, then a diagram for each family of classes."""

from collections.abc import Mapping
from typing import Any

from docutils import nodes

from ...diagrams.classes import hierarchy
from ...diagrams.families import Family, TreeItem, families
from ...directives.options import graph_options
from ...messages import _
from ...model.graph import GraphKind, GraphRequest
from ...model.kinds import CLASS_KINDS
from ...project.dependencies import tracked
from ...project.project import Project
from ...render.comments.prose import Nodes
from ...render.context import Context
from ...render.graphs import Frame, graph_nodes, node_link
from ...render.nodes import folded
from ..plan.plan import plan_of

_MAX_NODES = 200
_LONGEST_OPEN_TREE, _LARGEST_OPEN_FAMILY = 60, 4


@tracked
def class_families(project: Project, request: GraphRequest) -> list[Family]:
    classes = [symbol for symbol in project.index.known(plan_of(project).docname_of) if symbol.kind in CLASS_KINDS]
    return families(hierarchy(project.index, classes), request.options)


def hierarchy_content(context: Context, given: Mapping[str, Any]) -> Nodes:
    options = graph_options({"max-nodes": _MAX_NODES, **given})
    found = context.ask(class_families, GraphRequest(GraphKind.HIERARCHY, "", options))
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
    if len(sections) < len(found):
        note = _("The {drawn} largest of these {count} families of classes are drawn below.")
        content.append(nodes.paragraph("", note.format(drawn=len(sections), count=len(found))))
    return content + sections


def _items(context: Context, tree: list[TreeItem], *, is_open: bool) -> list[nodes.list_item]:
    lists: list[nodes.bullet_list] = []  # The one that is being filled at each depth.
    tops = []
    for item, following in zip(tree, [*tree[1:], None], strict=True):
        name: nodes.Node = nodes.Text(item.node.label)
        if link := node_link(context, item.node):
            name = context.reference(link, name)
        line = nodes.paragraph("", "", name)
        if item.has_subclasses_elsewhere:
            line += nodes.inline("", " " + _("(its subclasses are listed elsewhere)"), classes=["doxygen-brief"])
        del lists[item.depth :]
        if following and following.depth > item.depth:
            lists.append(_list())
            entry = nodes.list_item("", folded("", line, lists[-1], open=is_open or item.depth > 0))
        else:
            entry = nodes.list_item("", line)
        if item.depth:
            lists[item.depth - 1] += entry
        else:
            tops.append(entry)
            # In a family with several roots, any of them may have given its name to a published anchor.
            context.page.spare_ids.append((entry, nodes.make_id(item.node.label)))
    return tops


def _list() -> nodes.bullet_list:
    return nodes.bullet_list(bullet="*", classes=["doxygen-tree", "no-search"])
