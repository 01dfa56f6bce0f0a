"""The directives for files, pages and whole projects."""

from dataclasses import replace

import msgspec
from docutils import nodes
from docutils.parsers.rst import Directive

from ..model.entities import CLASS_KINDS, Compound
from ..model.graph import GraphKind
from ..project.questions import Card
from ..render.context import Rank
from ..render.entries import Entries
from ..render.graphs import automatic_graphs
from ..render.questions import compounds_of_kinds
from .base import DoxygenDirective
from .options import BASE, GRAPHS, OptionSpec, selection
from .symbols import Declaration

_EVERYTHING = {"members": (), "protected-members": True, "private-members": True, "undoc-members": True}
_GRAPH_PARTS = {"incdepgraph": GraphKind.INCLUDES, "invincdepgraph": GraphKind.INCLUDED_BY}
_CLASS_GRAPH_PARTS = {"inheritancegraph": GraphKind.INHERITANCE, "collaborationgraph": GraphKind.COLLABORATION}


class File(Declaration):
    kind = "file"
    option_spec = OptionSpec(*BASE, "allow-dot-graphs", "sections", "summary", *GRAPHS)
    rank = Rank.IN_FILE

    def entries(self, card: Card) -> Entries:
        return Entries(self.context(self.rank, card.id), selection(_EVERYTHING | self.options), file=card)

    def show(self, entries: Entries, card: Card) -> list[nodes.Node]:
        compound = entries.load(card)
        assert isinstance(compound, Compound)
        found: list[nodes.Node] = [*entries.context.target(card.id)]
        if "sections" not in self.options:
            found += entries.prose(card, (*compound.brief, *compound.details))
            return found + entries.graphs(card) + entries.contents(card, compound)
        parts = self.options["sections"]
        graphs = tuple(kind for part, kind in _CLASS_GRAPH_PARTS.items() if part in parts) or entries.selection.graphs
        entries = replace(entries, selection=replace(entries.selection, graphs=graphs))
        return found + [node for part in parts for node in self._part(entries, card, compound, part)]

    def _part(self, entries: Entries, card: Card, compound: Compound, part: str) -> list[nodes.Node]:
        if part.endswith("description"):
            return entries.prose(card, compound.brief if part == "briefdescription" else compound.details)
        if part in _GRAPH_PARTS:
            return automatic_graphs(entries.context, card, [_GRAPH_PARTS[part]], entries.selection.graph_options)
        if part.startswith("inner"):
            inner = (
                item
                for item in entries.inner(card, compound)
                if (item.kind == "namespace") == (part == "innernamespace")
            )
            return [node for item in inner for node in entries.nested(card).entry(item)]
        only = replace(entries.selection, accepts=lambda item: item.owner != item.id)
        sections = tuple(section for section in compound.sections if section.kind == part)
        return replace(entries, selection=only).contents(card, msgspec.structs.replace(compound, sections=sections))


class Page(Declaration):
    kind, other_kinds = "page", frozenset({"example"})
    option_spec = OptionSpec("project", "path", "no-link", "content-only", "no-title")

    def show(self, entries: Entries, card: Card) -> list[nodes.Node]:
        page, context = entries.load(card), entries.context
        body = entries.prose(card, (*page.brief, *page.details), real_sections=self.can_hold_sections)
        if {"content-only", "no-title"} & self.options.keys():
            return [*context.target(card.id), *body]
        if not self.can_hold_sections:
            return [nodes.rubric("", "", *context.target(card.id), nodes.Text(card.full_name)), *body]
        section = context.section([nodes.Text(card.full_name)], body)
        context.claim(card.id, section)
        return [section]


class Index(DoxygenDirective):
    """Everything, each thing once."""

    option_spec = OptionSpec(*BASE, "allow-dot-graphs", "summary", *GRAPHS)

    def render(self) -> list[nodes.Node]:
        entries = Entries(self.context(Rank.IN_FILE), selection(_EVERYTHING | self.options), depth=1)
        found: list[nodes.Node] = []
        for kinds in (["namespace"], sorted(CLASS_KINDS), ["concept", "file", "module", "group", "page", "example"]):
            for card in entries.context.ask(compounds_of_kinds, *kinds):
                if card.id not in entries.shown:
                    found += entries.entry(card)
        return found


def _automatic(base: type[DoxygenDirective]) -> type[DoxygenDirective]:
    """The same, for a project in ``breathe_projects_source``."""
    options = OptionSpec(*(name for name in base.option_spec.names if name != "path"))
    return type(f"Auto{base.__name__}", (base,), {"option_spec": options, "project_prefixes": ("auto:", "")})


DOCUMENT_DIRECTIVES: dict[str, type[Directive]] = {
    "doxygenfile": File,
    "doxygenpage": Page,
    "doxygenindex": Index,
    "autodoxygenfile": _automatic(File),
    "autodoxygenindex": _automatic(Index),
}
