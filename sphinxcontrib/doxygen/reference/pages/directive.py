"""The private directive in each stub, which makes the whole page."""

import re
from dataclasses import replace
from functools import cached_property
from typing import Any
from urllib.parse import unquote

from docutils import nodes

from ...config.projects import RootPart
from ...diagrams import graph_data
from ...directives.base import DoxygenDirective
from ...directives.options import GRAPHS, MEMBERS, OptionSpec, selection, with_defaults
from ...model.graph import GraphKind
from ...model.links import DocumentLink
from ...model.problems import InputError
from ...project.project import Project
from ...project.symbol_data import SymbolInfo
from ...render.comments.code import source_block
from ...render.comments.prose import Nodes
from ...render.context import Context, Priority
from ...render.entries import Entries
from ...render.nodes import Token, packed_links
from ..plan import page_data
from ..plan.plan import MAIN_PAGE, PlannedPage, Role, plan_of
from ..stubs.stubs import DIRECTIVE
from . import index_pages, list_pages, overview
from .compound_page import CompoundPage
from .hierarchy_page import hierarchy_content
from .member_sections import part_content
from .parts import before_headings, hidden_toctree, html_only, page_link, part_bar

_GRAPH_SETTINGS = {
    GraphKind.INHERITANCE: "CLASS_GRAPH",
    GraphKind.COLLABORATION: "COLLABORATION_GRAPH",
    GraphKind.INCLUDES: "INCLUDE_GRAPH",
    GraphKind.INCLUDED_BY: "INCLUDED_BY_GRAPH",
    GraphKind.CALLS: "CALL_GRAPH",
    GraphKind.CALLERS: "CALLER_GRAPH",
    GraphKind.DIRECTORIES: "DIRECTORY_GRAPH",
    GraphKind.GROUPS: "GROUP_GRAPHS",
}
_DEFAULTS = dict.fromkeys(("protected-members", "undoc-members", "inherited-members", "reduce"), True)
_PARTS = frozenset(RootPart)
_TREE_OF_PART = {RootPart.PAGES: "pages", RootPart.CLASSES: "annotated", RootPart.FILES: "files"}


class GeneratedPage(DoxygenDirective):
    required_arguments = 1
    optional_arguments = 1  # A RootPart.
    option_spec = OptionSpec()

    @cached_property
    def project(self) -> Project:
        return self.session.project(unquote(self.arguments[0]))

    def render(self) -> Nodes:
        context = replace(self.context(Priority.GENERATED, needs_project=False), is_generated=True)
        if self.arguments[1:] and self.arguments[1] in _PARTS and self.project.config.api:
            return self._root_part(context, RootPart(self.arguments[1]))
        page = context.ask(page_data.planned_page, self.env.docname)
        plan = plan_of(self.project)
        self.env.metadata[page.docname][DIRECTIVE] = plan.api.folder
        is_users_to_list = plan.api.has_own_root and (page.role is Role.ROOT or page.parent == plan.root.docname)
        if is_users_to_list or not (page.parent or page.role is Role.ROOT):
            self.env.metadata[page.docname]["orphan"] = ""
        if page.role in {Role.INDEXES, Role.INDEX}:
            self.env.metadata[page.docname]["nosearch"] = ""
        section = context.section(self._title(context, page), self._trail(context), nodes.make_id(page.anchor_words))
        section["classes"].append("doxygen-page")
        try:
            section += self._content(context, page, section)
        except InputError as error:
            self.warn(error.problem)
        if not (plan.api.has_own_root and page.role is Role.ROOT):
            section += self._toctree(page.children)  # Last, since a book has the pages below in its place.
        return [section]

    def _content(self, context: Context, page: PlannedPage, section: nodes.section) -> Nodes:
        api = plan_of(self.project).api
        if page.role is Role.HIERARCHY:
            return hierarchy_content(context, self._options(context, ""))
        if page.role is Role.TREE:
            return list_pages.tree(context, api, page)
        if page.role is Role.INDEXES:
            return index_pages.indexes_content(context, page)
        if page.role is Role.INDEX:
            return index_pages.index_content(context, page)
        info = context.info(page.subject) if page.subject else None
        if page.role is Role.ROOT or info is None:
            if info:
                context.offer_anchor(info.id, section)
            text, subsections = before_headings(self._main_page(context))
            introduction, conclusion = (
                context.parse_rst(rst, "") if rst else [] for rst in (api.introduction, api.conclusion)
            )
            ways_in, highlights = overview.navigation(context, api), overview.highlight_tables(context)
            return introduction + text + ways_in + conclusion + subsections + highlights
        if page.role is Role.SOURCE:
            return self._listing(context, page, info)
        if page.is_part:
            return part_content(self._entries(context, info.kind), info, page)
        compound_page = CompoundPage(self._entries(context, info.kind), info)
        for item in (info, *compound_page.aliases):
            context.offer_anchor(item.id, section)
        return compound_page.content()

    def _title(self, context: Context, page: PlannedPage) -> Nodes:
        """Its scope is a link, since the breadcrumbs of a theme follow the toctree instead."""
        info = context.info(page.subject) if page.role is Role.COMPOUND else None
        scope = context.ask(page_data.scope_page, page.docname) if info else ""
        if info is None or not scope or not page.title.endswith(info.short_name):
            return [nodes.Text(page.title)]
        prefix = nodes.inline("", page.title.removesuffix(info.short_name), classes=["doxygen-scope"])
        return [page_link(context, scope, prefix), nodes.Text(info.short_name)]

    def _listing(self, context: Context, page: PlannedPage, file: SymbolInfo) -> Nodes:
        lexers = plan_of(self.project).api.lexers
        language = next((lexer for pattern, lexer in lexers if re.match(pattern, file.name)), file.language)
        listing = context.ask(page_data.listing, page.docname)
        bar = part_bar(context, context.ask(page_data.part_links, page.parent if page.is_part else page.docname))
        return [*bar, source_block(context, listing, language)] if listing else bar

    def _root_part(self, context: Context, part: RootPart) -> Nodes:
        """What an `IncludeFile` stands for."""
        api, lists = plan_of(self.project).api, context.ask(page_data.lists)
        if part is RootPart.MAIN_PAGE:
            return self._main_page(context)
        if part is RootPart.LISTS:
            toctree = self._toctree([page.docname for page in lists.values()]) if api.has_own_root else []
            return overview.navigation(context, api) + list_pages.everything(context, api) + toctree
        page = lists.get(_TREE_OF_PART[part])
        return list_pages.tree(context, api, page) if page else []

    def _main_page(self, context: Context) -> Nodes:
        info = context.info(MAIN_PAGE)
        if info is None or info.withheld:
            return []
        entries = self._entries(context, info.kind)
        entity = entries.load(info)
        return entries.prose(info, (*entity.brief, *entity.details), real_sections=self.can_hold_sections)

    def _entries(self, context: Context, kind: str) -> Entries:
        plan = plan_of(self.project)
        chosen = selection({**self._options(context, kind), "members": ()})
        as_doxygen = self.session.settings.default_options.get("private-members") is not False
        chosen = replace(chosen, subgroups=True, summary=False, as_doxygen=True)
        return Entries(context, replace(chosen, extracted_private=as_doxygen and not plan.api.former))

    def _options(self, context: Context, kind: str) -> dict[str, Any]:
        settings = self.session.settings
        by_kind = plan_of(self.project).api.options_by_kind.get(kind, {})
        has_calls = context.ask(graph_data.has_calls)
        graphs = [
            one for one, name in _GRAPH_SETTINGS.items() if context.shows(name) and (has_calls or "CALL" not in name)
        ]
        defaults = {
            **_DEFAULTS,
            "graphs": tuple(graphs),
            **settings.default_class_options,
            **settings.default_options,
            **by_kind,
        }
        return with_defaults({}, defaults, (*MEMBERS, *GRAPHS, "sort"))

    def _trail(self, context: Context) -> Nodes:
        tokens: list[Token] = []
        for name, docname in context.ask(page_data.trail, self.env.docname):
            tokens += [("", name, context.note_link(DocumentLink(docname))), ("", " / ", None)]
        classes = ["doxygen-trail", "no-search"]
        return [nodes.paragraph("", "", packed_links.of(tokens[:-1]), classes=classes)] if tokens else []

    def _toctree(self, docnames: list[str]) -> Nodes:
        """A book has an index of its own, and so leaves ours out."""
        pages = plan_of(self.project).pages
        indexes = [name for name in docnames if pages[name].role is Role.INDEXES]
        others = [name for name in docnames if name not in indexes]
        return self._plain_toctree(others) + html_only(self._plain_toctree(indexes))

    def _plain_toctree(self, docnames: list[str]) -> Nodes:
        if not docnames:
            return []
        toctree = hidden_toctree(self.env.docname, docnames)
        self.set_source_info(toctree)
        return [nodes.compound("", toctree, classes=["toctree-wrapper"])]
