"""The directives for classes, namespaces, groups and single declarations."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import ClassVar

from docutils import nodes
from docutils.parsers.rst import Directive

from ..config.style import Convention
from ..model.entities import Compound
from ..model.kinds import CLASS_KINDS, FUNCTION_KINDS, VARIABLE_KINDS, Kind
from ..model.names import squeeze
from ..model.problems import InputError, Problem, Subtype, choices
from ..project.symbol_data import SymbolInfo
from ..render.context import Priority
from ..render.entries import Entries
from ..render.selection import inner_compounds, known_symbols
from .base import DoxygenDirective
from .embedded_rst import parse_body
from .options import BASE, GRAPHS, MEMBERS, OptionSpec, selection
from .patterns import is_pattern, matching


class SymbolDirective(DoxygenDirective):
    required_arguments = 1
    has_content = True
    option_spec = OptionSpec(*BASE)
    kind: ClassVar[Kind]
    other_kinds: ClassVar[frozenset[Kind]] = frozenset()
    priority = Priority.IN_CLASS

    def render(self) -> list[nodes.Node]:
        symbols, by_pattern = self._subjects()
        found: list[nodes.Node] = []
        for info in symbols:
            entries = self.entries(info)
            if info is symbols[-1]:
                entries = replace(entries, body=partial(parse_body, self, entries.context, info))
            shown = self.show(entries, info)
            if by_pattern and info.kind == Kind.FILE:  # Nothing else would tell where each file begins.
                found.append(nodes.rubric("", "", nodes.literal("", info.name)))
            found += shown
        return found

    def _subjects(self) -> tuple[list[SymbolInfo], bool]:
        """The symbols, and whether a pattern chose them. A name is tried first, as ``char *name`` has no wildcard."""
        text, kinds = " ".join(self.arguments[0].split()), self.other_kinds | {self.kind}
        if not is_pattern(text):
            return self.find(self.kind, kinds), False
        if not text.startswith("*"):
            with suppress(InputError):
                return self.find(self.kind, kinds), False
        context = self.context(self.priority)
        return context.ask(matching, text, context.page_scopes["cpp"] or context.page_scopes["c"], *sorted(kinds)), True

    def entries(self, info: SymbolInfo) -> Entries:
        return Entries(self.context(self.priority, info.id), selection(self.options))

    def show(self, entries: Entries, info: SymbolInfo) -> list[nodes.Node]:
        return entries.entry(info)


class FunctionDirective(SymbolDirective):
    kind, other_kinds = Kind.FUNCTION, FUNCTION_KINDS
    option_spec = OptionSpec(*BASE, *GRAPHS)


class EnumDirective(SymbolDirective):
    kind = Kind.ENUM
    option_spec = OptionSpec(*BASE, "exclude-members")


class ClassDirective(SymbolDirective):
    kind, other_kinds = Kind.CLASS, CLASS_KINDS
    option_spec = OptionSpec(*BASE, *MEMBERS, "membergroups", "members-only", "show", "allow-dot-graphs", *GRAPHS)
    takes_class_defaults = True

    def show(self, entries: Entries, info: SymbolInfo) -> list[nodes.Node]:
        compound = entries.load(info)
        assert isinstance(compound, Compound)
        self._check_choices(entries, compound)
        if "members-only" not in self.options:
            return entries.entry(info)
        is_untitled = "membergroups" in self.options or entries.context.style.follows(Convention.OWN_MEMBER_ORDER)
        members = replace(entries, headings=False, set_titles=not is_untitled)
        return [*entries.context.target(info.id), *entries.body(), *members.contents(info, compound)]

    def _check_choices(self, entries: Entries, compound: Compound) -> None:
        chosen = entries.selection
        if chosen.names and not chosen.inherited:
            members = known_symbols(
                entries.context, (member for section in compound.sections for member in section.members)
            )
            known = {info.short_name for info in (*members, *inner_compounds(entries.context, compound))}
            for name in sorted(set(chosen.names).difference(map(squeeze, known))):
                self.warn(Problem(Subtype.LOOKUP, f"{compound.name} has no member {name!r}; {choices(name, known)}"))
        titles = [section.title for section in compound.sections if section.title]
        if chosen.member_groups and not any(map(chosen.shows_group, titles)):
            advice = choices(chosen.member_groups, titles)
            self.warn(
                Problem(Subtype.LOOKUP, f"{compound.name} has no member group {chosen.member_groups!r}; {advice}")
            )


class UnionDirective(ClassDirective):
    """A union shows its members without ``:members:``."""

    kind = Kind.UNION

    def entries(self, info: SymbolInfo) -> Entries:
        return Entries(
            self.context(self.priority, info.id), selection({"members": (), "undoc-members": True, **self.options})
        )


class NamespaceDirective(SymbolDirective):
    kind, other_kinds = Kind.NAMESPACE, frozenset({Kind.MODULE})
    option_spec = OptionSpec(*BASE, *MEMBERS, "content-only", "desc-only", "sort", *GRAPHS)
    takes_class_defaults = True
    priority = Priority.IN_NAMESPACE

    def entries(self, info: SymbolInfo) -> Entries:
        entries = super().entries(info)
        entries.selection = replace(
            entries.selection,
            undocumented_free="no-undoc-members" not in self.written_options,
            namespaces=not (entries.context.style.follows(Convention.FLAT_CONTENT) and "content-only" in self.options),
        )
        return entries

    def show(self, entries: Entries, info: SymbolInfo) -> list[nodes.Node]:
        if not {"content-only", "no-title"} & self.options.keys():
            return replace(entries, bare="desc-only" in self.options).entry(info)
        compound = entries.load(info)
        assert isinstance(compound, Compound)
        entries.shown.add(info.id)
        found: list[nodes.Node] = [*entries.context.target(info.id)]
        if "content-only" not in self.options or "desc-only" in self.options:
            found += entries.description(info, compound) + entries.graphs(info)
        else:
            found += entries.body()
        if "desc-only" not in self.options:
            is_bare = "content-only" in self.options
            entries = replace(entries, headings=not is_bare)
            if is_bare and entries.context.style.follows(Convention.FLAT_CONTENT) and info.kind == Kind.NAMESPACE:
                entries = replace(entries, qualifies=True, context=replace(entries.context, doubled_scope=info.name))
            found += entries.contents(info, compound)
        return found


class GroupDirective(NamespaceDirective):
    kind, other_kinds = Kind.GROUP, frozenset()
    option_spec = OptionSpec(*NamespaceDirective.option_spec.names, "inner", "no-title")
    priority = Priority.IN_GROUP


def _variant(
    base: type[SymbolDirective], kind: Kind, other_kinds: frozenset[Kind] = frozenset()
) -> type[SymbolDirective]:
    return type(kind.capitalize(), (base,), {"kind": kind, "other_kinds": other_kinds or base.other_kinds})


SYMBOL_DIRECTIVES: dict[str, type[Directive]] = {
    "doxygenclass": ClassDirective,
    "doxygenstruct": _variant(ClassDirective, Kind.STRUCT),
    "doxygeninterface": _variant(ClassDirective, Kind.INTERFACE),
    "doxygenunion": UnionDirective,
    "doxygennamespace": NamespaceDirective,
    "doxygengroup": GroupDirective,
    "doxygenfunction": FunctionDirective,
    "doxygenvariable": _variant(SymbolDirective, Kind.VARIABLE, VARIABLE_KINDS),
    "doxygenenum": EnumDirective,
    **{
        f"doxygen{kind}": _variant(SymbolDirective, kind)
        for kind in (Kind.DEFINE, Kind.CONCEPT, Kind.ENUMVALUE, Kind.TYPEDEF)
    },
}
