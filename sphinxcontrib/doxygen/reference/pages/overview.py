"""What the root page says of the library: the ways in, and its main topics and namespaces."""

import re
from typing import NamedTuple

from docutils import nodes

from ...config.projects import ApiConfig, RootPart
from ...messages import _
from ...model.kinds import Kind
from ...model.links import DocumentLink
from ...project.dependencies import tracked
from ...project.project import Project
from ...project.symbol_data import SymbolInfo, info_of
from ...render.comments.prose import Nodes
from ...render.context import Context
from ...render.summary import DescribedIn, summary_table
from ..plan import page_data
from ..plan.page_data import children, pages_below
from ..plan.plan import LISTS, Plan, PlannedPage, Role, plan_of
from . import list_pages
from .parts import BodyPart, before_headings, html_only, link_bar, page_link, section

_MOST_ROWS = {"topics": 100, "modules": 40, "namespaces": 30, "files": 100, "annotated": 40}
_FEW = 6  # With no more top-level items than this, the level below them is shown too.


class WayIn(NamedTuple):
    name: str
    title: str
    docname: str
    size: int


class Highlights(NamedTuple):
    of: WayIn
    shown: list[SymbolInfo]


@tracked
def ways_in(project: Project) -> list[WayIn]:
    plan = plan_of(project)
    return [_way_in(plan, page) for page in children(plan, plan.root) if page.role in {Role.TREE, Role.HIERARCHY}]


@tracked
def name_indexes(project: Project) -> list[tuple[str, str]]:
    """The label and the document of each index of names."""
    plan = plan_of(project)
    return [(page.label, page.docname) for page in plan.pages.values() if page.role is Role.INDEX and not page.is_part]


@tracked
def highlights(project: Project) -> list[Highlights]:
    """Classes are shown if they are few, and files if little else tells what the library has."""
    plan, found = plan_of(project), list[Highlights]()
    for page in children(plan, plan.root):
        limit = _MOST_ROWS.get(page.subject, 0) if page.role is Role.TREE else 0
        if not limit or LISTS[page.subject].kinds <= plan.api.unlisted_kinds:
            continue
        tops = _tops(project, plan, page)
        is_wanted = {"annotated": len(tops) <= limit, "files": plan.is_c or not found}.get(page.subject, True)
        if tops and is_wanted:
            largest = {top.docname for top in sorted(tops, key=lambda top: -_size(project, top))[:limit]}
            shown = [info_of(project.whole_index.symbols[top.subject]) for top in tops if top.docname in largest]
            found.append(Highlights(_way_in(plan, page), shown))
    return found


def root_content(context: Context, page: PlannedPage, main_page: Nodes, parts: tuple[BodyPart, ...]) -> Nodes:
    """The body of the root page. Of the `BodyPart`s it has only a description and a summary."""
    api, title = plan_of(context.project).api, context.ask(page_data.main_title)
    description = [_heading(title), *main_page] if title and title != page.title else main_page
    if parts:
        summary = navigation(context, api) + _highlight_tables(context) if BodyPart.SUMMARY in parts else []
        made = {BodyPart.DESCRIPTION: description, BodyPart.SUMMARY: summary}
        return [node for part in parts for node in made.get(part, [])]
    if api.former:
        return _former_root(context, api, description)
    text, subsections = before_headings(description)
    return text + navigation(context, api) + subsections + _highlight_tables(context)


def _former_root(context: Context, api: ApiConfig, description: Nodes) -> Nodes:
    """The root page with the former tool's headings, which show in the user's toctree."""
    introduction, conclusion = (context.parse_rst(rst, "") if rst else [] for rst in (api.introduction, api.conclusion))
    found = introduction + description
    for file in api.include_files:
        if file.part is RootPart.LISTS:
            lists = list_pages.everything(context, api, real_sections=True) or _highlight_tables(context)
            found += section(context, file.title, navigation(context, api) + conclusion + lists)
        elif file.part in list_pages.TREE_OF_PART:
            found += section(context, file.title, list_pages.tree_of_part(context, api, file.part))
    return found


def navigation(context: Context, api: ApiConfig) -> Nodes:
    items = []
    for name, title, docname, size in context.ask(ways_in):
        if not LISTS[name].kinds or not LISTS[name].kinds <= api.unlisted_kinds:
            about = nodes.inline(
                "", _(LISTS[name].about) + (f"\N{NO-BREAK SPACE}({size})" if size else ""), classes=["doxygen-brief"]
            )
            link = page_link(context, docname, nodes.strong("", title))
            dash = nodes.inline("", " \N{EN DASH} ", classes=["doxygen-dash"])
            items.append(nodes.list_item("", nodes.paragraph("", "", link, dash, about)))
    found: Nodes = [nodes.bullet_list("", *items, bullet="*", classes=["doxygen-lists"])] if items else []
    for bar in link_bar(context, ((label, DocumentLink(docname)) for label, docname in context.ask(name_indexes))):
        assert isinstance(bar, nodes.paragraph)
        bar.insert(0, nodes.inline("", _("From A to Z:") + " "))
        found += html_only([bar])
    return found


def _highlight_tables(context: Context) -> Nodes:
    """Under rubrics, since sections would stand in the sidebar beside the pages of the same names."""
    found: Nodes = []
    for way_in, shown in context.ask(highlights):
        content = summary_table(context, ((info, DescribedIn.OTHER_PAGE) for info in shown), "")
        if len(shown) < way_in.size:
            everything = nodes.Text(_("See all {count}").format(count=way_in.size))
            content.append(nodes.paragraph("", "", page_link(context, way_in.docname, everything)))
        found += [_heading(way_in.title), *content]
    return found


def _heading(title: str) -> nodes.rubric:
    heading = nodes.rubric("", title, classes=["doxygen-highlights"])
    heading["heading-level"] = 2
    return heading


def _way_in(plan: Plan, page: PlannedPage) -> WayIn:
    return WayIn(page.subject, page.title, page.docname, sum(1 for _page in pages_below(plan, page)))


def _tops(project: Project, plan: Plan, page: PlannedPage) -> list[PlannedPage]:
    tops = children(plan, page)
    if page.subject == "files":
        tops = [one for one in pages_below(plan, page) if project.index.symbols[one.subject].kind == Kind.FILE]
    elif len(tops) <= _FEW and page.subject != "annotated":
        tops = [one for top in tops for one in (top, *children(plan, top))]
    return [top for top in tops if not any(re.match(name, top.title) for name in plan.api.unlisted_names)]


def _size(project: Project, page: PlannedPage) -> int:
    index = project.index
    return len(index.members.get(page.subject, ())) + len(index.known(project.whole_index.symbols[page.subject].inner))
