"""The generated pages that list others as a tree, and the flat list of everything."""

from docutils import nodes

from ...config.projects import ApiConfig, RootPart
from ...messages import _
from ...model.kinds import Kind
from ...render.comments.fields import without_dash
from ...render.comments.prose import Nodes, ProseRenderer
from ...render.context import Context
from ...render.nodes import NEW_LINE, Token, folded, packed_code
from ..plan import page_data
from ..plan.page_data import TreeBranch
from ..plan.plan import PlannedPage
from .parts import page_link, part_bar, section

_FEW_LINES = 25  # While no more lines than this are in sight, the tree opens one level further.
_MOST_OPEN_LINES = 150
_MOST_NAMES = 2000
TREE_OF_PART = {RootPart.PAGES: "pages", RootPart.CLASSES: "annotated", RootPart.FILES: "files"}


def everything(context: Context, api: ApiConfig, *, real_sections: bool = False) -> Nodes:
    """A link to each symbol outside a class. Nothing if they are too many for a page, as the indexes have them."""
    found: Nodes = []
    by_kind = context.ask(page_data.free_symbols)
    for kind, symbols in by_kind.items() if sum(map(len, by_kind.values())) <= _MOST_NAMES else ():
        if kind not in api.unlisted_kinds:
            tokens: list[Token] = []
            for name, item_id in symbols:
                tokens += [("", name, context.link(item_id)), (NEW_LINE, "\n", None)]
            names = nodes.paragraph("", "", packed_code.of(tokens[:-1]), classes=["doxygen-columns", "no-search"])
            title = _(page_data.FREE_KINDS[kind])
            found += section(context, title, [names]) if real_sections else [nodes.rubric("", title), names]
    return found


def tree_of_part(context: Context, api: ApiConfig, part: RootPart) -> Nodes:
    page = context.ask(page_data.lists).get(TREE_OF_PART[part])
    if page and not context.ask(page_data.is_small):
        return [nodes.paragraph("", "", page_link(context, page.docname, nodes.Text(_("See them all"))))]
    return tree(context, api, page) if page else []


def tree(context: Context, api: ApiConfig, page: PlannedPage) -> Nodes:
    tops = context.ask(page_data.tree, page.docname)
    bar = part_bar(context, context.ask(page_data.part_links, page.parent if page.is_part else page.docname))
    open_depth = _open_depth(tops) if api.open_depth is None else api.open_depth

    def listed(branches: list[TreeBranch], depth: int) -> nodes.bullet_list:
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

    return [*bar, listed(tops, 0)] if tops else bar


def _open_depth(tops: list[TreeBranch]) -> int:
    depth, level, lines = 0, tops, len(tops)
    while below := [branch for above in level for branch in above.branches]:
        if lines > _FEW_LINES and lines + len(below) > _MOST_OPEN_LINES:
            break
        depth, level, lines = depth + 1, below, lines + len(below)
    return depth


def _line(context: Context, branch: TreeBranch) -> nodes.paragraph:
    text = f"{branch.name}/" if branch.kind == Kind.DIR else branch.name
    name = nodes.inline("", text, classes=[f"doxygen-name-{branch.kind}"])
    line = nodes.paragraph("", "", page_link(context, branch.docname, name))
    if branch.brief:
        first, *rest = branch.brief
        words = ProseRenderer(context).inlines([without_dash(first) if isinstance(first, str) else first, *rest])
        line += nodes.inline("", " \N{EN DASH} ", *words, classes=["doxygen-brief"])
    return line
