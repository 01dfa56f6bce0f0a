"""The directives for classes, namespaces, groups and single declarations."""

from dataclasses import replace
from typing import ClassVar

from docutils import nodes
from docutils.parsers.rst import Directive

from ..model.entities import CLASS_KINDS, FUNCTION_KINDS, VARIABLE_KINDS, Compound
from ..model.names import squeeze
from ..model.problems import Problem, Subtype
from ..project.questions import Card
from ..render.context import Rank
from ..render.entries import Entries
from ..render.selection import cards, inner_compounds
from ..state.log import choices
from .base import DoxygenDirective
from .options import BASE, GRAPHS, MEMBERS, OptionSpec, selection


class Declaration(DoxygenDirective):
    required_arguments = 1
    option_spec = OptionSpec(*BASE)
    kind: ClassVar[str]
    other_kinds: ClassVar[frozenset[str]] = frozenset()
    rank = Rank.IN_CLASS

    def render(self) -> list[nodes.Node]:
        found = self.find(self.kind, self.other_kinds | {self.kind})
        return [node for card in found for node in self.show(self.entries(card), card)]

    def entries(self, card: Card) -> Entries:
        return Entries(self.context(self.rank, card.id), selection(self.options))

    def show(self, entries: Entries, card: Card) -> list[nodes.Node]:
        return entries.entry(card)


class Function(Declaration):
    kind, other_kinds = "function", FUNCTION_KINDS
    option_spec = OptionSpec(*BASE, *GRAPHS)


class Class(Declaration):
    kind, other_kinds = "class", CLASS_KINDS
    option_spec = OptionSpec(*BASE, *MEMBERS, "membergroups", "members-only", "show", "allow-dot-graphs", *GRAPHS)
    takes_breathe_members = True

    def show(self, entries: Entries, card: Card) -> list[nodes.Node]:
        compound = entries.load(card)
        assert isinstance(compound, Compound)
        self._check_choices(entries, compound)
        if "members-only" not in self.options:
            return entries.entry(card)
        return [*entries.context.target(card.id), *replace(entries, headings=False).contents(card, compound)]

    def _check_choices(self, entries: Entries, compound: Compound) -> None:
        chosen = entries.selection
        if chosen.names and not chosen.inherited:
            members = cards(entries.context, (member for section in compound.sections for member in section.members))
            known = {card.short_name for card in (*members, *inner_compounds(entries.context, compound))}
            for name in sorted(chosen.names.difference(map(squeeze, known))):
                self.warn(Problem(Subtype.LOOKUP, f"{compound.name} has no member {name!r}; {choices(name, known)}"))
        titles = [section.title for section in compound.sections if section.title]
        if chosen.member_groups and not any(map(chosen.shows_group, titles)):
            advice = choices(chosen.member_groups, titles)
            self.warn(
                Problem(Subtype.LOOKUP, f"{compound.name} has no member group {chosen.member_groups!r}; {advice}")
            )


class Union(Class):
    """Its members need no asking for."""

    kind = "union"

    def entries(self, card: Card) -> Entries:
        return Entries(
            self.context(self.rank, card.id), selection({"members": (), "undoc-members": True, **self.options})
        )


class Namespace(Declaration):
    kind, other_kinds = "namespace", frozenset({"module"})
    option_spec = OptionSpec(*BASE, *MEMBERS, "content-only", "desc-only", "sort", *GRAPHS)
    takes_breathe_members = True
    rank = Rank.IN_NAMESPACE

    def show(self, entries: Entries, card: Card) -> list[nodes.Node]:
        if not {"content-only", "no-title"} & self.options.keys():
            return replace(entries, bare="desc-only" in self.options).entry(card)
        compound = entries.load(card)
        assert isinstance(compound, Compound)
        entries.shown.add(card.id)
        found: list[nodes.Node] = [*entries.context.target(card.id)]
        if "content-only" not in self.options or "desc-only" in self.options:
            found += entries.prose(card, (*compound.brief, *compound.details)) + entries.graphs(card)
        if "desc-only" not in self.options:
            found += replace(entries, headings="content-only" not in self.options).contents(card, compound)
        return found


class Group(Namespace):
    kind, other_kinds = "group", frozenset()
    option_spec = OptionSpec(*Namespace.option_spec.names, "inner", "no-title")
    rank = Rank.IN_GROUP


def _variant(base: type[Declaration], kind: str, other_kinds: frozenset[str] = frozenset()) -> type[Declaration]:
    return type(kind.capitalize(), (base,), {"kind": kind, "other_kinds": other_kinds or base.other_kinds})


SYMBOL_DIRECTIVES: dict[str, type[Directive]] = {
    "doxygenclass": Class,
    "doxygenstruct": _variant(Class, "struct"),
    "doxygeninterface": _variant(Class, "interface"),
    "doxygenunion": Union,
    "doxygennamespace": Namespace,
    "doxygengroup": Group,
    "doxygenfunction": Function,
    "doxygenvariable": _variant(Declaration, "variable", VARIABLE_KINDS),
    **{f"doxygen{kind}": _variant(Declaration, kind) for kind in ("define", "concept", "enum", "enumvalue", "typedef")},
}
