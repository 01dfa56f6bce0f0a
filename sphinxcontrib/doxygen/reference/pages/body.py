"""``doxygenreference``: the body of a generated page, in a template or among an author's own words."""

from dataclasses import replace
from functools import cached_property
from typing import Any

from docutils import nodes

from ...diagrams import graph_data
from ...directives.base import DoxygenDirective
from ...directives.options import GRAPHS, MEMBERS, OptionSpec, selection, with_defaults
from ...model.graph import GraphKind
from ...model.kinds import PAGE_KINDS, Kind
from ...model.problems import InputError, Subtype
from ...project import symbol_data
from ...project.project import Project
from ...render.comments.prose import Nodes
from ...render.context import Context, Priority
from ...render.entries import Entries
from ..plan import page_data
from ..plan.plan import MAIN_PAGE, PlannedPage, Role, plan_of
from ..stubs.stubs import DIRECTIVE
from . import overview
from .compound_page import CompoundPage
from .parts import BodyPart, without_sections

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
_PRIORITIES = {Kind.GROUP: Priority.IN_GROUP, Kind.NAMESPACE: Priority.IN_NAMESPACE, Kind.FILE: Priority.IN_FILE}


class BodyDirective(DoxygenDirective):
    """What ``doxygenreference`` shares with the directive in a stub."""

    def main_page(self, context: Context) -> Nodes:
        info = context.info(MAIN_PAGE)
        if info is None or info.withheld:
            return []
        entries = self.entries(context, info.kind)
        entity = entries.load(info)
        return entries.prose(info, (*entity.brief, *entity.details), real_sections=self.can_hold_sections)

    def entries(self, context: Context, kind: str) -> Entries:
        chosen = selection({**self.page_options(context, kind), "members": ()})
        as_doxygen = (
            self.session.settings.default_options.get("private-members") is not False
            and "no-private-members" not in self.written_options
        )
        chosen = replace(chosen, subgroups=True, summary=False, as_doxygen=True)
        return Entries(context, replace(chosen, extracted_private=as_doxygen and not plan_of(self.project).api.former))

    def page_options(self, context: Context, kind: str) -> dict[str, Any]:
        settings, has_calls = self.session.settings, context.ask(graph_data.has_calls)
        graphs = [
            one
            for one, name in _GRAPH_SETTINGS.items()
            if context.ask(symbol_data.is_on, name) and (has_calls or "CALL" not in name)
        ]
        defaults = {
            **_DEFAULTS,
            "graphs": tuple(graphs),
            **settings.default_class_options,
            **settings.default_options,
            **plan_of(self.project).api.options_by_kind.get(kind, {}),
        }
        return with_defaults(self.written_options, defaults, (*MEMBERS, *GRAPHS, "sort"))


class ReferenceDirective(BodyDirective):
    optional_arguments = 1
    option_spec = OptionSpec(
        *("project", "path", "no-link", "no-index", "parts"),
        *(name for name in MEMBERS if name not in {"members", "summary"}),
        *GRAPHS,
    )

    @cached_property
    def project(self) -> Project:
        is_named = "project" in self.written_options or "path" in self.written_options
        return self._project_of_page if self._project_of_page and not is_named else super().project

    @property
    def can_hold_sections(self) -> bool:
        """The text of a template is parsed into a bare element, and gets a title if it has none."""
        is_top_of_template = self._project_of_page is not None and type(self.state_machine.node) is nodes.Element
        return is_top_of_template or super().can_hold_sections

    def render(self) -> Nodes:
        found = self._body(tuple(dict.fromkeys(map(BodyPart, self.options.get("parts", ())))))
        return found if self.can_hold_sections else without_sections(self.context(Priority.NAMED), found)

    def _body(self, parts: tuple[BodyPart, ...]) -> Nodes:
        has_api = self.project.config.api is not None
        context = replace(self.context(Priority.GENERATED), is_generated=has_api)
        page = self._own_page(context)
        if page and page.role is Role.ROOT:
            main_page = self.main_page(context) if not parts or BodyPart.DESCRIPTION in parts else []
            return overview.root_content(context, page, main_page, parts)
        info = context.info(page.subject) if page else None
        if info is None:
            if not self.arguments:
                raise InputError("outside a template, doxygenreference needs a name", Subtype.LOOKUP)
            info = self.find(Kind.UNKNOWN, PAGE_KINDS)[0]
            if self._project_of_page:  # Links still lead to the symbol's own page.
                context = replace(self.context(Priority.BORROWED), is_generated=has_api)
            else:
                priority = _PRIORITIES.get(info.kind, Priority.IN_CLASS)
                context = replace(self.context(priority, info.id), is_generated=has_api)
        compound = CompoundPage(self.entries(context, info.kind), info, real_sections=self.can_hold_sections)
        # A generated page has these anchors at its title.
        targets = [] if page else [node for item in (info, *compound.aliases) for node in context.target(item.id)]
        return [*targets, *compound.content(parts)]

    @cached_property
    def _project_of_page(self) -> Project | None:
        folder = self.env.metadata[self.env.docname].get(DIRECTIVE)
        configs = self.session.settings.projects.values()
        return next((self.session.project(one.name) for one in configs if one.api and one.api.folder == folder), None)

    def _own_page(self, context: Context) -> PlannedPage | None:
        """The page that is being generated, if the directive names it. Preferred to other symbols of that name."""
        if self.project is not self._project_of_page:
            return None
        page = context.ask(page_data.planned_page, self.env.docname)
        info = context.info(page.subject) if page.role is Role.COMPOUND else None
        names = {page.title, *((info.full_name, info.short_name) if info else ())}
        is_named = not self.arguments or self.arguments[0].split() in [name.split() for name in names]
        return page if is_named and page.role in {Role.ROOT, Role.COMPOUND} and not page.is_part else None
