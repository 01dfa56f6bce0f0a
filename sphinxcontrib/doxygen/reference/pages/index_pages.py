"""The generated pages that list names from A to Z."""

from typing import NamedTuple

from docutils import nodes
from sphinx import addnodes

from ...messages import _
from ...model.kinds import Kind
from ...model.links import DocumentLink
from ...model.names import spelled
from ...project.dependencies import tracked
from ...project.project import Project
from ...project.symbol_index import SymbolIndex
from ...project.symbols import Symbol
from ...render.comments.prose import Nodes
from ...render.context import Context
from ...render.nodes import name_list
from ..plan import page_data
from ..plan.division import filed_name
from ..plan.letters import by_letter
from ..plan.plan import PlannedPage, plan_of
from .parts import html_only, link_bar, page_link, part_bar, section

_NAMES_UNDER_A_HEADING = 150
_LONGEST_PLAIN_LIST = 40


class Heading(NamedTuple):
    label: str
    anchor: str
    names: dict[str, dict[str, str]]  # By name, and then by scope, an id.


class IndexOutline(NamedTuple):
    docname: str
    label: str
    letters: list[tuple[str, DocumentLink]]


@tracked
def headings(project: Project, docname: str) -> list[Heading]:
    index, part = project.index, plan_of(project).parts.get(docname)
    names: dict[str, dict[str, str]] = {}
    symbols = index.known(part.ids if part else ())
    # Of overloads, the first that has a comment.
    for symbol in sorted(symbols, key=lambda symbol: (symbol.scope, not symbol.documented)):
        names.setdefault(symbol.short_name, {}).setdefault(_scope(index, symbol), symbol.id)
    filed = {symbol.short_name: filed_name(symbol) for symbol in symbols}
    spans = by_letter(sorted(names), filed.__getitem__, lambda _: 1, _NAMES_UNDER_A_HEADING)
    if len(names) <= _LONGEST_PLAIN_LIST:
        return [Heading("", "", {name: names[name] for span in spans for name in span.items})] if names else []
    return [Heading(span.label, f"letter-{span.slug}", {name: names[name] for name in span.items}) for span in spans]


@tracked
def outlines(project: Project, docname: str) -> list[IndexOutline]:
    """The label and the letters of each index below this page."""
    plan = plan_of(project)

    def letters(name: str) -> list[tuple[str, DocumentLink]]:
        if parts := plan.parts_of.get(name):
            return [(plan.parts[part].label, DocumentLink(part)) for part in parts]
        return [(one.label, DocumentLink(name, one.anchor)) for one in headings(project, name) if one.label]

    below = page_data.children(plan, plan.pages[docname])
    return [IndexOutline(page.docname, page.label, letters(page.docname)) for page in below]


def indexes_content(context: Context, page: PlannedPage) -> Nodes:
    found: Nodes = []
    for docname, label, letters in context.ask(outlines, page.docname):
        found.append(nodes.paragraph("", "", page_link(context, docname, nodes.strong("", label))))
        found += link_bar(context, letters)
    return _for_browsers(found)


def index_content(context: Context, page: PlannedPage) -> Nodes:
    found = part_bar(context, context.ask(page_data.part_links, page.parent if page.is_part else page.docname))
    listed = context.ask(headings, page.docname)
    if len(listed) > 1:
        found += link_bar(context, ((one.label, DocumentLink(page.docname, one.anchor)) for one in listed))
    sections: Nodes = []
    for label, anchor, names in listed:
        links = tuple(
            (name, tuple((scope, context.link(item_id)) for scope, item_id in scopes.items()))
            for name, scopes in names.items()
        )
        if label:
            sections += section(context, label, html_only([name_list.of(links)]), anchor)
        else:
            found.append(name_list.of(links))
    return _for_browsers(found) + sections


def _for_browsers(content: Nodes) -> Nodes:
    """Books have an index of their own, and leave these pages out."""
    note = nodes.paragraph("", _("Only the HTML edition has this index."))
    return [*html_only(content), addnodes.only("", note, expr="not html")]


def _scope(index: SymbolIndex, symbol: Symbol) -> str:
    """What tells a symbol from others of its name."""
    if symbol.scope:
        return spelled(symbol.scope, symbol.language)
    is_local = symbol.is_static or symbol.kind == Kind.DEFINE
    return symbol.file if is_local and len({one.file for one in index.by_leaf[symbol.leaf]}) > 1 else ""
