"""Which members a directive shows, and under which headings."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from ..config.style import Convention
from ..messages import N_, _
from ..model.entities import Compound, Section, section_in_class, section_of_kind
from ..model.graph import GraphKind, GraphOptions
from ..model.kinds import Kind
from ..model.names import squeeze
from ..model.problems import Problem, Subtype
from ..model.prose import Prose
from ..project.symbol_data import SymbolInfo
from ..project.symbols import Withheld
from .context import Context
from .entry_data import in_source_order, inner_ids

USER_DEFINED = "user-defined"
# By Doxygen's kind of section, in the order of the page.
SECTION_TITLES = {
    "public-type": N_("Public Types"),
    "public-func": N_("Public Functions"),
    "public-attrib": N_("Public Members"),
    "public-slot": N_("Public Slots"),
    "public-static-func": N_("Public Static Functions"),
    "public-static-attrib": N_("Public Static Attributes"),
    "signal": N_("Signals"),
    "dcop-func": N_("DCOP Functions"),
    "property": N_("Properties"),
    "event": N_("Events"),
    "protected-type": N_("Protected Types"),
    "protected-func": N_("Protected Functions"),
    "protected-attrib": N_("Protected Attributes"),
    "protected-slot": N_("Protected Slots"),
    "protected-static-func": N_("Protected Static Functions"),
    "protected-static-attrib": N_("Protected Static Attributes"),
    "package-type": N_("Package Types"),
    "package-func": N_("Package Functions"),
    "package-attrib": N_("Package Members"),
    "package-slot": N_("Package Slots"),
    "package-static-func": N_("Package Static Functions"),
    "package-static-attrib": N_("Package Static Attributes"),
    "private-type": N_("Private Types"),
    "private-func": N_("Private Functions"),
    "private-attrib": N_("Private Members"),
    "private-slot": N_("Private Slots"),
    "private-static-func": N_("Private Static Functions"),
    "private-static-attrib": N_("Private Static Attributes"),
    "friend": N_("Friends"),
    "related": N_("Related"),
    "define": N_("Defines"),
    "prototype": N_("Prototypes"),
    "typedef": N_("Typedefs"),
    "enum": N_("Enums"),
    "func": N_("Functions"),
    "var": N_("Variables"),
}
_POSITIONS = {kind: position for position, kind in enumerate((USER_DEFINED, *SECTION_TITLES))}


class MemberOrder(StrEnum):
    """As in autodoc. Without one, members stand under headings by kind, in Doxygen's order."""

    BYSOURCE = auto()
    ALPHABETICAL = auto()
    GROUPWISE = auto()


@dataclass(frozen=True)
class Selection:
    access: frozenset[str] = frozenset()  # Which members of classes to show, such as "public".
    names: tuple[str, ...] = ()  # Of :members:, without spacing. These are shown whatever their access.
    excluded: frozenset[str] = frozenset()  # Of :exclude-members:, short or full names without spacing.
    extracted_private: bool = False  # Also the private members that Doxygen's own pages show.
    as_doxygen: bool = False  # Hide what Doxygen's pages hide, except private members if `access` has them.
    undocumented: bool = False
    undocumented_free: bool = False  # The members of namespaces, groups and unions need no comment.
    member_groups: str = ""
    parts: frozenset[str] | None = None  # What :sections: lets a class or namespace show.
    outline: bool = False
    order: MemberOrder | None = None
    subgroups: bool = False
    namespaces: bool = True
    summary: bool = False
    inherited: bool = False
    header: bool = False
    graphs: tuple[GraphKind, ...] = ()
    graph_options: GraphOptions = field(default_factory=GraphOptions)
    accepts: Callable[[SymbolInfo], bool] = bool

    @property
    def is_one_list(self) -> bool:
        """Whether the members form one list, with no headings by kind."""
        return self.order in {MemberOrder.BYSOURCE, MemberOrder.ALPHABETICAL}

    def shows(self, context: Context, info: SymbolInfo, *, in_class: bool) -> bool:
        is_named = in_class and squeeze(info.short_name) in self.names if self.names else False
        if not self.accepts(info) or (context.is_gone(info) and not is_named):
            return False
        return not context.skips(info, skip=self.excludes(info) or not (is_named or self._wants(info, in_class)))

    def position(self, info: SymbolInfo) -> int:
        """The place of a member in the list of ``:members:``. One that is not listed comes last."""
        name = squeeze(info.short_name)
        return self.names.index(name) if name in self.names else len(self.names)

    def shows_value(self, context: Context, value: SymbolInfo) -> bool:
        return not context.is_gone(value) and not context.skips(value, skip=self.excludes(value))

    def shows_access(self, info: SymbolInfo, *, in_class: bool) -> bool:
        if info.access == "private":
            return "private" in self.access or (self.extracted_private and info.withheld != Withheld.PRIVATE)
        return info.access in self.access or not in_class

    def shows_part(self, part: str) -> bool:
        return self.parts is None or part in self.parts

    def shows_group(self, title: str) -> bool:
        """Titles may hold spaces, and be separated by spaces or commas."""
        if not self.member_groups:
            return True
        wanted = rf"(?:^|[\s,]){re.escape(title)}(?:$|[\s,])"
        return bool(title) and re.search(wanted, self.member_groups) is not None

    def excludes(self, info: SymbolInfo) -> bool:
        return bool(self.excluded) and not self.excluded.isdisjoint(map(squeeze, (info.short_name, info.full_name)))

    def _wants(self, info: SymbolInfo, in_class: bool) -> bool:
        if self.as_doxygen and Withheld.BY_DOXYGEN in (info.withheld, info.withheld_anyway):
            return False
        needs_no_comment = self.undocumented or info.owner == info.id or (self.undocumented_free and not in_class)
        return (info.documented or needs_no_comment) and self.shows_access(info, in_class=in_class)


class MemberGroup(NamedTuple):
    kind: str
    title: str
    description: Prose
    members: list[SymbolInfo]


def member_groups(
    context: Context, sections: Iterable[Section], selection: Selection, *, in_class: bool, language: str = ""
) -> list[MemberGroup]:
    """A group may come out empty. It keeps its description if its members only lacked comments."""
    groups: dict[tuple[str, str], MemberGroup] = {}
    chosen = (section for section in sections if selection.shows_part(section.kind))
    for section in _with_titles(context, (one for one in chosen if selection.shows_group(one.title)), in_class):
        title = section.title or section_title(section.kind, language)
        group = groups.get((section.kind, title)) or MemberGroup(section.kind, title, (), [])
        listed = known_symbols(context, section.members)
        shown = [info for info in listed if selection.shows(context, info, in_class=in_class)]
        group.members.extend(shown)
        if section.description not in ((), group.description) and (
            shown or _describes_hidden(context, selection, listed, in_class)
        ):
            group = group._replace(description=(*group.description, *section.description))
        groups[section.kind, title] = group
    for group in groups.values() if selection.order else ():
        group.members[:] = in_order(context, group.members, selection.order)
    return sorted(groups.values(), key=lambda group: _POSITIONS.get(group.kind, len(_POSITIONS)))


def in_order(context: Context, symbols: list[SymbolInfo], order: MemberOrder | None) -> list[SymbolInfo]:
    if order is MemberOrder.BYSOURCE:
        by_id = {info.id: info for info in symbols}
        return [by_id[item_id] for item_id in context.ask(in_source_order, *by_id)]
    return sorted(symbols, key=lambda info: info.short_name.casefold()) if order else symbols


def section_title(kind: str, language: str) -> str:
    return _("Fields") if (kind, language) == ("public-attrib", "C") else _(SECTION_TITLES.get(kind, N_("Members")))


def _with_titles(context: Context, sections: Iterable[Section], in_class: bool) -> Iterator[Section]:
    """As on Doxygen's pages, the members of a group without a name stand with the others of their kind."""
    nameless = []
    for section in sections:
        if section.kind != USER_DEFINED or section.title:
            yield section
            continue
        members = known_symbols(context, section.members)
        kinds = [_usual_section(info, in_class) for info in members]
        if section.description:
            yield Section(USER_DEFINED, section.members, section_title("".join(kinds[:1]), ""), section.description)
        else:
            nameless += [Section(kind, (info.id,)) for kind, info in zip(kinds, members, strict=True)]
    yield from nameless


def _usual_section(info: SymbolInfo, in_class: bool) -> str:
    is_static = info.is_static and info.kind in {Kind.FUNCTION, Kind.VARIABLE}
    return section_in_class(info.kind, info.access, is_static=is_static) if in_class else section_of_kind(info.kind)


def _describes_hidden(context: Context, selection: Selection, members: list[SymbolInfo], in_class: bool) -> bool:
    if context.style.follows(Convention.GROUP_TEXT_ALWAYS) and not context.is_generated:
        return True
    candidates = (info for info in members if selection.accepts(info) and not selection.excludes(info))
    return any(not info.documented and selection.shows_access(info, in_class=in_class) for info in candidates)


def sections_by_kind(members: Iterable[SymbolInfo]) -> list[Section]:
    return [Section(section_of_kind(info.kind), (info.id,)) for info in members]


def known_symbols(context: Context, ids: Iterable[str]) -> list[SymbolInfo]:
    found = []
    for item_id in ids:
        if info := context.info(item_id):
            found.append(info)
        else:
            message = f"project {context.project.name!r} lists {item_id}, but its index lacks it; rerun Doxygen"
            context.report(Problem(Subtype.FILE, message))
    return found


def inner_compounds(context: Context, compound: Compound) -> list[SymbolInfo]:
    """The index may know of some that this version of Doxygen left out of the compound's own list."""
    return known_symbols(context, context.ask(inner_ids, compound.id))
