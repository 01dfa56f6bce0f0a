"""The generated pages that list others: the root, the trees and the class hierarchy."""

import msgspec
from docutils import nodes

from ..diagrams.options import GraphOptions
from ..diagrams.trim import ranked
from ..project.config import ApiConfig
from ..render.context import Context
from ..render.graphs import Frame, graph_nodes
from ..render.nodes import folded
from ..render.prose import Nodes
from . import questions
from .parts import page_link, section
from .plan import HIERARCHY, LISTS
from .questions import Branch

_OPEN_WHOLE_UP_TO = 60
_ABOUT = {
    "topics": "the library by subject",
    "modules": "what each module exports",
    "namespaces": "functions, types and constants by scope",
    "concepts": "what templates ask of their arguments",
    "annotated": "each type and its members",
    HIERARCHY: "what derives from what, in diagrams",
    "files": "what each file declares",
    "pages": "guides and lists",
    "examples": "programs that use the library",
}


def contents(context: Context, api: ApiConfig) -> Nodes:
    items = []
    for name, title, docname, count in context.ask(questions.contents):
        if not LISTS[name][1] or not LISTS[name][1] <= api.unlisted_kinds:
            about = nodes.inline("", _ABOUT[name] + (f" ({count})" if count else ""), classes=["doxygen-brief"])
            link = page_link(context, docname, nodes.strong("", title))
            items.append(nodes.list_item("", nodes.paragraph("", "", link, nodes.Text(" \N{EN DASH} "), about)))
    return [nodes.bullet_list("", *items, bullet="*", classes=["doxygen-lists"])] if items else []


def tree(context: Context, api: ApiConfig) -> Nodes:
    tops = context.ask(questions.tree, context.page.docname)

    def size(branches: list[Branch]) -> int:
        return sum(1 + size(branch.branches) for branch in branches)

    is_small = size(tops) <= _OPEN_WHOLE_UP_TO
    open_depth = api.open_depth if api.open_depth is not None else _OPEN_WHOLE_UP_TO if is_small else int(len(tops) < 4)

    def listed(branches: list[Branch], depth: int) -> nodes.bullet_list:
        items = nodes.bullet_list(bullet="*", classes=["doxygen-tree"])
        for branch in branches:
            line = _line(context, branch)
            body = (
                folded("", line, listed(branch.branches, depth + 1), open=depth < open_depth)
                if branch.branches
                else line
            )
            items += nodes.list_item("", body)
        return items

    return [listed(tops, 0)] if tops else []


def hierarchy(context: Context, options: GraphOptions) -> Nodes:
    found: Nodes = []
    for family in context.ask(questions.families, msgspec.json.encode(options).decode()):
        if family.edges:
            lower = {ranked(edge)[1] for edge in family.edges}
            root = next((node for node in family.nodes if node.key not in lower), family.nodes[0])
            drawn = graph_nodes(context, family, options, Frame(f"Classes under {root.label}"))
            found += section(context, root.label, [*drawn])
    return found


def _line(context: Context, branch: Branch) -> nodes.paragraph:
    name = nodes.inline("", branch.name + "/" * (branch.kind == "dir"), classes=[f"doxygen-name-{branch.kind}"])
    line = nodes.paragraph("", "", page_link(context, branch.docname, name))
    if branch.brief:
        line += nodes.inline("", f" \N{EN DASH} {branch.brief}", classes=["doxygen-brief"])
    return line
