"""The private directive in each stub, which makes the whole page."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from urllib.parse import unquote

from docutils import nodes
from docutils.statemachine import StringList
from sphinx.util.docutils import switch_source_input

from ...config.projects import RootPart
from ...directives.options import OptionSpec
from ...model.kinds import CLASS_KINDS
from ...model.links import DocumentLink
from ...model.problems import InputError
from ...project.project import Project
from ...project.symbol_data import SymbolInfo
from ...render.comments.code import source_block
from ...render.comments.prose import Nodes
from ...render.context import Context, Priority
from ...render.entry_data import typedefs_of
from ...render.nodes import Token, packed_links
from ..plan import page_data
from ..plan.plan import PlannedPage, Role, plan_of
from ..stubs.stubs import DIRECTIVE
from . import index_pages, list_pages, overview
from .body import BodyDirective
from .hierarchy_page import hierarchy_content
from .member_sections import part_content
from .parts import hidden_toctree, html_only, page_link, part_bar
from .templates import OUR_TEMPLATE, TemplateFault, render_template, restore_names, template_names

TEMPLATE_FAULT = "doxygen-template-fault"  # A key of a page's metadata.
_PARTS = frozenset(RootPart)


class GeneratedPage(BodyDirective):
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
        has_template = page.role in {Role.ROOT, Role.COMPOUND} and not page.is_part
        found: Nodes = self._from_template(context, page) if has_template else [self._without_template(context, page)]
        sections = [node for node in found if isinstance(node, nodes.section)]
        for section in sections:
            section["classes"].append("doxygen-page")  # This class tells a later build that the built page is ours.
        # Last, since a PDF puts the pages below in the toctree's place.
        sections[-1] += self._toctree(plan.below(page))
        return found

    def _from_template(self, context: Context, page: PlannedPage) -> Nodes:
        info = context.info(page.subject) if page.subject else None
        lines = self._template_lines(context, page, info if page.role is Role.COMPOUND else None)
        with switch_source_input(self.state, lines):
            found = self.parse_text_to_nodes(lines, offset=0, allow_section_headings=True)  # type: ignore[arg-type]
        restore_names(lines, found)
        context.page.parsed_markup += found
        top = next(_parsed_sections(found), None)
        if top is None:
            fields = found[:1] if found and isinstance(found[0], nodes.field_list) else []  # Such as ":tocdepth:".
            top = nodes.section("", nodes.title("", page.title), *found[len(fields) :])
            found = [*fields, top]
        self._make_top(context, page, top)
        is_tag = info is not None and info.kind in CLASS_KINDS
        for item in filter(None, (info, *(context.ask(typedefs_of, page.subject) if is_tag else ()))):
            context.offer_anchor(item.id, top)
        return found

    def _template_lines(self, context: Context, page: PlannedPage, info: SymbolInfo | None) -> StringList:
        kind = info.kind.value if info else "root"
        variables = {
            "name": info.short_name if info else page.title,
            "fullname": info.full_name if info else page.title,
            "title": page.title,
            "kind": kind,
            "id": self.project.public_id(page.subject),
            "project": self.project.name,
        }
        try:
            return render_template(context, template_names(kind), variables)
        except TemplateFault as fault:
            self.env.metadata[page.docname][TEMPLATE_FAULT] = str(fault)  # It is reported once, for all pages.
            return render_template(context, (OUR_TEMPLATE,), variables)

    def _make_top(self, context: Context, page: PlannedPage, section: nodes.section) -> None:
        """Give the top section our anchor, whatever its title. Under our own title, add links to the pages above."""
        document = self.state.document
        for name in section["ids"]:
            del document.ids[name]
        for name in section["names"]:
            for table in ("nameids", "nametypes", "names"):  # The last is new in docutils 0.23.
                getattr(document, table, {}).pop(name, None)
        section["ids"], section["names"] = [], []
        context.page.sections.insert(0, (section, nodes.make_id(page.anchor_words)))
        if section[0].astext() == page.title:
            section[0] = nodes.title("", "", *self._title(context, page), support_smartquotes=False)
            section[1:1] = self._trail(context)

    def _without_template(self, context: Context, page: PlannedPage) -> nodes.section:
        section = context.section([nodes.Text(page.title)], self._trail(context), nodes.make_id(page.anchor_words))
        try:
            section += self._content(context, page)
        except InputError as error:
            self.warn(error.problem)
        return section

    def _content(self, context: Context, page: PlannedPage) -> Nodes:
        if page.role is Role.HIERARCHY:
            return hierarchy_content(context, self.page_options(context, ""))
        if page.role is Role.TREE:
            return list_pages.tree(context, plan_of(self.project).api, page)
        if page.role is Role.INDEXES:
            return index_pages.indexes_content(context, page)
        if page.role is Role.INDEX:
            return index_pages.index_content(context, page)
        info = context.info(page.subject)
        assert info is not None
        if page.role is Role.SOURCE:
            return self._listing(context, page, info)
        return part_content(self.entries(context, info.kind), info, page)

    def _title(self, context: Context, page: PlannedPage) -> Nodes:
        """The scope in the title is a link, since a theme's breadcrumbs follow the toctree and not the scopes."""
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
        api = plan_of(self.project).api
        if part is RootPart.MAIN_PAGE:
            return self.main_page(context)
        if part is not RootPart.LISTS:
            return list_pages.tree_of_part(context, api, part)
        lists = context.ask(page_data.lists).values() if api.has_own_root else ()
        toctree = self._toctree([page.docname for page in lists])
        return overview.navigation(context, api) + list_pages.everything(context, api) + toctree

    def _trail(self, context: Context) -> Nodes:
        tokens: list[Token] = []
        for name, docname in context.ask(page_data.trail, self.env.docname):
            tokens += [("", name, context.note_link(DocumentLink(docname))), ("", " / ", None)]
        classes = ["doxygen-trail", "no-search"]
        return [nodes.paragraph("", "", packed_links.of(tokens[:-1]), classes=classes)] if tokens else []

    def _toctree(self, docnames: list[str]) -> Nodes:
        """A PDF has an index of its own, so our indexes are listed for HTML only."""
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


def _parsed_sections(content: Nodes) -> Iterator[nodes.section]:
    """The sections written in the template. Unlike those that ``doxygenreference`` makes, they have names."""
    return (node for node in content if isinstance(node, nodes.section) and (node["names"] or node["dupnames"]))
