"""The directives for files, pages and whole projects."""

from dataclasses import replace

import msgspec
from docutils import nodes
from docutils.parsers.rst import Directive

from ..config.style import Convention
from ..model.entities import Compound
from ..model.graph import GraphKind
from ..model.kinds import CLASS_KINDS, Kind
from ..project.symbol_data import SymbolInfo
from ..project.symbols import Withheld
from ..render.context import Priority
from ..render.entries import Entries
from ..render.entry_data import compounds_of_kinds
from ..render.graphs import automatic_graphs
from ..render.notes import markdown_pages
from ..render.selection import SECTION_TITLES, Selection
from .base import DoxygenDirective
from .embedded_rst import parse_body
from .option_table import FILE_PARTS
from .options import BASE, GRAPHS, MEMBERS, OptionSpec, selection, with_defaults
from .symbols import SymbolDirective

_EVERYTHING = {"members": (), "protected-members": True, "undoc-members": True}
_CLASS_PARTS = frozenset(part for part in SECTION_TITLES if "-" in part)
_GRAPH_PARTS = {"incdepgraph": GraphKind.INCLUDES, "invincdepgraph": GraphKind.INCLUDED_BY}
_CLASS_GRAPH_PARTS = {"inheritancegraph": GraphKind.INHERITANCE, "collaborationgraph": GraphKind.COLLABORATION}


def _whole_selection(directive: DoxygenDirective) -> Selection:
    """Everything, unless a ``no-`` option takes it away."""
    written = directive.written_options
    implied = _EVERYTHING | {"private-members": directive.session.style.follows(Convention.WHOLE_FILES)}
    options = with_defaults(written, implied, implied) | directive.options
    return replace(selection(options), extracted_private="no-private-members" not in written)


class FileDirective(SymbolDirective):
    kind = Kind.FILE
    option_spec = OptionSpec(*BASE, *MEMBERS, "allow-dot-graphs", "sections", *GRAPHS)
    priority = Priority.IN_FILE

    def entries(self, info: SymbolInfo) -> Entries:
        return Entries(self.context(self.priority, info.id), _whole_selection(self), file=info)

    def show(self, entries: Entries, info: SymbolInfo) -> list[nodes.Node]:
        compound = entries.load(info)
        assert isinstance(compound, Compound)
        found: list[nodes.Node] = [*entries.context.target(info.id)]
        if "sections" not in self.options:
            for page in entries.context.ask(markdown_pages, info.id):
                found += entries.entry(page)
            return found + entries.description(info, compound) + entries.graphs(info) + entries.contents(info, compound)
        parts = self.options["sections"]
        found += entries.body()
        entries = replace(entries, selection=self._narrowed(entries.selection, frozenset(parts)))
        return found + [node for part in parts for node in self._part(entries, info, compound, part)]

    def _narrowed(self, chosen: Selection, parts: frozenset[str]) -> Selection:
        """``:sections:`` also narrows what each class and namespace shows, if it names any of their sections."""
        graphs = tuple(kind for part, kind in _CLASS_GRAPH_PARTS.items() if part in parts) or chosen.graphs
        is_private = any(part.startswith("private-") for part in parts)
        if not self.session.style.follows(Convention.CHOICES_REACH_INWARDS):
            unasked = _CLASS_PARTS if parts & _CLASS_PARTS else frozenset()
            parts |= frozenset(FILE_PARTS) - unasked
            if not is_private and "private-members" not in self.options:
                chosen = replace(chosen, extracted_private=False)
        return replace(chosen, graphs=graphs, parts=parts)

    def _part(self, entries: Entries, info: SymbolInfo, compound: Compound, part: str) -> list[nodes.Node]:
        if part.endswith("description"):
            return entries.prose(info, compound.brief if part == "briefdescription" else compound.details)
        if part in _GRAPH_PARTS:
            return automatic_graphs(entries.context, info, [_GRAPH_PARTS[part]], entries.selection.graph_options)
        if part.startswith("inner"):
            inner = (
                item
                for item in entries.inner(info, compound)
                if (item.kind == Kind.NAMESPACE) == (part == "innernamespace")
            )
            return [node for item in inner for node in entries.nested(info).entry(item)]
        only = replace(entries.selection, accepts=lambda item: item.owner != item.id)
        sections = tuple(section for section in compound.sections if section.kind == part)
        return replace(entries, selection=only).contents(info, msgspec.structs.replace(compound, sections=sections))


class PageDirective(SymbolDirective):
    kind, other_kinds = Kind.PAGE, frozenset({Kind.EXAMPLE})
    option_spec = OptionSpec("project", "path", "no-link", "no-index", "content-only", "no-title")

    def show(self, entries: Entries, info: SymbolInfo) -> list[nodes.Node]:
        page, context = entries.load(info), entries.context
        body = entries.description(info, page, real_sections=self.can_hold_sections)
        if {"content-only", "no-title"} & self.options.keys():
            return [*context.target(info.id), *body]
        if not self.can_hold_sections:
            return [nodes.rubric("", "", *context.target(info.id), nodes.Text(info.full_name)), *body]
        section = context.section([nodes.Text(info.full_name)], body)
        context.offer_anchor(info.id, section)
        return [section]


class IndexDirective(DoxygenDirective):
    """Everything, each thing once."""

    has_content = True
    option_spec = OptionSpec(*BASE, *MEMBERS, "allow-dot-graphs", *GRAPHS)

    def render(self) -> list[nodes.Node]:
        entries = Entries(self.context(Priority.IN_FILE), _whole_selection(self), depth=1)
        found = parse_body(self, entries.context, None)
        scopes = [[Kind.NAMESPACE], sorted(CLASS_KINDS)]
        for kinds in (
            *(reversed(scopes) if entries.context.style.follows(Convention.CLASSES_FIRST) else scopes),
            [Kind.CONCEPT, Kind.FILE, Kind.MODULE, Kind.GROUP, Kind.PAGE, Kind.EXAMPLE],
            [Kind.DIR] if entries.context.style.follows(Convention.CLASSES_FIRST) else [],
        ):
            for info in entries.context.ask(compounds_of_kinds, *kinds):
                if info.id not in entries.shown and self._is_wanted(entries, info):
                    found += entries.entry(info)
        return found

    def _is_wanted(self, entries: Entries, info: SymbolInfo) -> bool:
        """A compound that its class or namespace left out is not shown by itself either."""
        parents = (entries.context.info(parent) for parent in info.parents)
        in_class = any(parent and parent.kind in CLASS_KINDS for parent in parents)
        is_hidden = info.withheld == Withheld.PRIVATE and "private" not in entries.selection.access
        return not is_hidden and entries.selection.shows(entries.context, info, in_class=in_class)


def _automatic(base: type[DoxygenDirective]) -> type[DoxygenDirective]:
    """The ``auto`` form of a directive, for a project whose Doxygen we run on behalf of another tool."""
    options = OptionSpec(*(name for name in base.option_spec.names if name != "path"))
    return type(f"Auto{base.__name__}", (base,), {"option_spec": options, "project_prefixes": ("auto:", "")})


DOCUMENT_DIRECTIVES: dict[str, type[Directive]] = {
    "doxygenfile": FileDirective,
    "doxygenpage": PageDirective,
    "doxygenindex": IndexDirective,
    "autodoxygenfile": _automatic(FileDirective),
    "autodoxygenindex": _automatic(IndexDirective),
}
