"""Entries: a symbol's signature and description, with the entries of what it holds."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

import msgspec
from docutils import nodes

from ..config.style import Convention
from ..messages import N_, _
from ..model.entities import Compound, Entity, Member, qualified
from ..model.graph import Verb
from ..model.kinds import CLASS_KINDS, SCOPE_KINDS, UNSCOPED_KINDS, Kind
from ..model.problems import MAX_ENTRY_DEPTH, InputError
from ..model.prose import Prose
from ..project import symbol_data
from ..project.symbol_data import SymbolInfo
from .comments.prose import Nodes, ProseRenderer
from .comments.translation import translatable
from .context import Context
from .entry_data import declared_in, typedefs_of
from .graphs import automatic_graphs
from .inheritance import inheritances
from .notes import include_line, long_initializer, relatives, version_note
from .selection import (
    SECTION_TITLES,
    USER_DEFINED,
    MemberGroup,
    Selection,
    in_order,
    inner_compounds,
    known_symbols,
    member_groups,
)
from .signatures.declarations import description
from .summary import DescribedIn, inherited_members, needs_entry, summary_table

_INNER_TITLES = {
    Kind.GROUP: N_("Topics"),
    Kind.PAGE: N_("Pages"),
    Kind.MODULE: N_("Modules"),
    Kind.DIR: N_("Directories"),
    Kind.FILE: N_("Files"),
    Kind.NAMESPACE: N_("Namespaces"),
    Kind.CONCEPT: N_("Concepts"),
    Kind.CLASS: N_("Classes"),
    Kind.STRUCT: N_("Structures"),
}


@dataclass
class Entries:
    """Renders for one directive, which shows nothing twice."""

    context: Context
    selection: Selection
    file: SymbolInfo | None = None  # Of a namespace, only what this file declares is shown.
    shown: set[str] = field(default_factory=set)
    depth: int = 0
    parents: tuple[str, ...] = ()  # The names of the enclosing entries.
    headings: bool = True  # Whether to show the headings of kinds, such as "Public Functions".
    set_titles: bool = True  # Whether to show the titles that an author gave with \name.
    bare: bool = False  # Show a compound without its contents, or an enum without its values.
    qualifies: bool = False  # Qualify the members of a namespace, since the namespace itself is not shown.
    body: Callable[[], Nodes] = list  # Parses the directive's own content.

    def entry(self, info: SymbolInfo, scope: str = "", *, copied_into: str = "") -> Nodes:
        """A damaged symbol gives a warning and no nodes. `copied_into` is a class that lists another's member."""
        try:
            return self._entry(info, scope or self.context.scope_on_page(info.language), copied_into)
        except InputError as error:
            self.context.report(error.problem)
            return []

    def load(self, info: SymbolInfo) -> Entity:
        entity = self.context.ask(symbol_data.entity, info.id)
        if info.owner == info.id or self.depth == 0:
            for problem in self.context.ask(symbol_data.file_problems, info.id):
                self.context.report(problem)
        return entity

    def prose(self, info: SymbolInfo, prose: Prose, *, real_sections: bool = False) -> Nodes:
        if self.selection.outline or not prose:
            return []
        scope = info.name if info.kind in SCOPE_KINDS else info.scope
        context = replace(self.context, described=info)
        return translatable(context, ProseRenderer(context, prose, scope, info.language, real_sections).render())

    def description(self, info: SymbolInfo, entity: Entity, *, real_sections: bool = False) -> Nodes:
        """The comment, then the directive's body."""
        brief, details = entity.brief, entity.details
        if isinstance(entity, Compound):
            brief = brief if self.selection.shows_part("briefdescription") else ()
            details = details if self.selection.shows_part("detaileddescription") else ()
        found = self.prose(info, (*brief, *details), real_sections=real_sections) + self.body()
        return found if self.selection.outline else found + version_note(self.context, info, entity, found)

    def graphs(self, info: SymbolInfo) -> Nodes:
        return automatic_graphs(self.context, info, self.selection.graphs, self.selection.graph_options)

    def merged_with_typedefs(self, info: SymbolInfo, entity: Entity) -> tuple[Entity, list[SymbolInfo]]:
        """``typedef struct x {...} x``: Doxygen gives the comment to the tag, to the typedef or to both."""
        aliases = self.context.ask(typedefs_of, info.id) if info.kind in CLASS_KINDS or info.kind == Kind.ENUM else []
        for alias in (self.context.ask(symbol_data.entity, alias.id) for alias in aliases):
            said = (*entity.brief, *entity.details)
            entity = msgspec.structs.replace(
                entity,
                specifiers=tuple(dict.fromkeys((*alias.specifiers, *entity.specifiers))),
                brief=(*entity.brief, *(block for block in alias.brief if block not in said)),
                details=(*entity.details, *(block for block in alias.details if block not in said)),
            )
        return entity, aliases

    def contents(self, info: SymbolInfo, compound: Compound) -> Nodes:
        """The members, then the compounds inside."""
        scope = self._scope_inside(info)
        inner = self.inner(info, compound)
        groups = self.groups(info, compound, inner)
        nested = self.nested(info)
        found: Nodes = []
        last: list[MemberGroup] = []
        if self._follows_list(info):
            groups = self._as_listed(groups, inner)
        if self.selection.summary:
            for listed in by_kind(inner):
                found += self._headed(listed.title, nested._summary(listed.members, scope))
            for group in groups:
                found += self._group(info, group, nested._summary(group.members, scope))
            found += self.inherited(info)
            members = [member for group in groups for member in group.members if needs_entry(self.context, member)]
            found += self._headed(_("Details"), nested.members(info, self._as_one_list(members)))
        else:
            if self.selection.is_one_list:
                loose = [member for group in groups if group.kind != USER_DEFINED for member in group.members]
                found += nested.members(info, self._as_one_list([*loose, *self._unshown(inner)]))
                groups = [group for group in groups if group.kind == USER_DEFINED]
            if self.set_titles and not self.headings and not self._follows_list(info):
                # Titled sets go last, since members with no heading would seem to belong to the set above them.
                last = [group for group in groups if group.kind == USER_DEFINED]
                groups = [group for group in groups if group.kind != USER_DEFINED]
            for group in groups:
                found += self._group(info, group, nested.members(info, group.members))
            found += self.inherited(info)
        for item in self._unshown(inner):
            found += nested.entry(item, scope)
        for group in last:
            found += self._group(info, group, nested.members(info, group.members))
        return found

    def members(self, holder: SymbolInfo, members: Iterable[SymbolInfo]) -> Nodes:
        found: Nodes = []
        for member in members:
            # Doxygen copies members into subclasses and specialisations, under their own ids.
            if holder.kind in CLASS_KINDS and member.in_class and member.scope != holder.name:
                found += self.entry(member, member.scope, copied_into=holder.name)
            else:
                found += self.entry(member, self._scope_inside(holder))
        return found

    def nested(self, info: SymbolInfo) -> "Entries":
        if self.depth >= MAX_ENTRY_DEPTH:
            raise InputError(f"{info.full_name} is nested deeper than the limit of {MAX_ENTRY_DEPTH}")
        # Names and member groups choose among the members of the directive's own class.
        selection = self.selection
        if (selection.names or selection.member_groups) and not self.context.style.follows(
            Convention.CHOICES_REACH_INWARDS
        ):
            selection = replace(selection, names=(), member_groups="", access=selection.access | {"public"})
        parents = self.parents if info.kind in UNSCOPED_KINDS else (*self.parents, info.short_name)
        return replace(
            self, selection=selection, depth=self.depth + 1, parents=parents, headings=True, set_titles=True, body=list
        )

    def inherited(self, info: SymbolInfo) -> Nodes:
        is_wanted = self.selection.inherited and info.kind in CLASS_KINDS
        bases = inheritances(self.context, info, self.selection) if is_wanted else []
        return inherited_members(self.context, bases, self.selection, self.describe)

    def describe(self, context: Context, info: SymbolInfo) -> Nodes:
        """An entry that stands outside this directive's own tree."""
        context = replace(context, entry_options=replace(context.entry_options, no_contents_entry=True))
        return Entries(context, self.selection, depth=self.depth + 1).entry(info, info.scope)

    def inner(self, info: SymbolInfo, compound: Compound) -> list[SymbolInfo]:
        in_class = info.kind in CLASS_KINDS
        listed = inner_compounds(self.context, compound)
        ids = {item.id for item in listed if info.kind == Kind.FILE or self._shows_kind(item.kind)}
        shown = [
            item
            for item in listed
            if self._shows_kind(item.kind)
            and (self.selection.shows_group("") or self.context.style.follows(Convention.CHOICES_REACH_INWARDS))
            and not self._is_inside(item, ids)
            and self._is_in_file(item, in_class=in_class)
            and self.selection.shows(self.context, item, in_class=in_class)
        ]
        return in_order(self.context, shown, self.selection.order)

    def groups(self, info: SymbolInfo, compound: Compound, inner: list[SymbolInfo]) -> list[MemberGroup]:
        in_class = info.kind in CLASS_KINDS
        sections = compound.sections
        if self.file and info.kind == Kind.NAMESPACE:
            own = {member.id for member in self.context.ask(declared_in, self.file.id)}
            sections = tuple(
                msgspec.structs.replace(section, members=tuple(filter(own.__contains__, section.members)))
                for section in sections
            )
        selection = self.selection
        if info.kind == Kind.UNION and selection.undocumented_free:
            selection = replace(selection, access=selection.access | {"public"}, undocumented=True)
        groups = member_groups(self.context, sections, selection, in_class=in_class, language=info.language)
        listed = {item.id for item in (*inner, *(member for group in groups for member in group.members))}
        namespaces = {item.id for item in inner_compounds(self.context, compound) if item.kind == Kind.NAMESPACE}
        for group in groups:
            group.members[:] = [
                member
                for member in group.members
                if member.alias_of not in listed
                and (
                    in_class
                    or (
                        member.id not in self.shown
                        and not (info.kind == Kind.FILE and namespaces.intersection(member.parents))
                    )
                )
            ]
        return groups

    def _entry(self, info: SymbolInfo, scope: str, copied_into: str) -> Nodes:
        self.shown.add(info.id)
        entity, aliases = self.merged_with_typedefs(info, self.load(info))
        # Without headings, only the signature can tell that a member is not public.
        access = info.access if self.selection.is_one_list and info.access != "public" else ""
        node = description(self.context, info, entity, scope, self.parents, access)
        if self.context.style.follows(Convention.WHOLE_FILES) and info.kind in UNSCOPED_KINDS:
            node["no-contents-entry"] = True  # One more level would push its members past a toctree's :maxdepth:.
        signature, content = node.children
        assert isinstance(signature, nodes.Element)
        assert isinstance(content, nodes.Element)
        for item in (info, *aliases):
            self.shown.add(item.id)
            self.context.offer_anchor(item.id, signature, borrowed=bool(copied_into), holder=copied_into)
        if isinstance(entity, Compound) and self._shows_header(info):
            content += include_line(self.context, entity.header)
            if info.kind == Kind.FILE and self.context.style.follows(Convention.WHOLE_FILES):
                for include in entity.relations:
                    content += include_line(self.context, include if include.verb is Verb.INCLUDES else None)
        content += self.description(info, entity)
        if not self.selection.outline:
            content += long_initializer(self.context, info, entity) + relatives(self.context, info, entity)
        content += self.graphs(info)
        if isinstance(entity, Compound) and not self.bare:
            content += self.contents(info, entity)
        elif isinstance(entity, Member) and entity.enumerators and not self.bare:
            content += self._enumerators(info, entity, copied_into)
        self.context.finish_entry(node, info)
        return [node]

    def _enumerators(self, info: SymbolInfo, enum: Member, copied_into: str) -> Nodes:
        nested, holder = self.nested(info), copied_into and qualified(copied_into, enum.name)
        return [
            node
            for value in known_symbols(self.context, (value.id for value in enum.enumerators))
            if self.selection.shows_value(self.context, value)
            for node in nested.entry(value, value.scope, copied_into=holder)
        ]

    def _scope_inside(self, holder: SymbolInfo) -> str:
        is_unsaid = self.qualifies and holder.id == self.context.subject_id
        return holder.name if holder.kind in SCOPE_KINDS and not is_unsaid else ""

    def _follows_list(self, holder: SymbolInfo) -> bool:
        is_wanted = self.selection.names and not self.selection.order and holder.kind in CLASS_KINDS
        return bool(is_wanted) and not self.context.style.follows(Convention.OWN_MEMBER_ORDER)

    def _as_listed(self, groups: list[MemberGroup], inner: list[SymbolInfo]) -> list[MemberGroup]:
        """In the order of ``:members:``. A heading comes again where the list returns to its kind."""
        groups = [*groups, MemberGroup("", "", (), [] if self.selection.summary else inner)]
        numbered = ((number, info) for number, group in enumerate(groups) for info in group.members)
        found = []
        for number, run in groupby(sorted(numbered, key=lambda one: self.selection.position(one[1])), itemgetter(0)):
            found.append(groups[number]._replace(members=[info for _number, info in run]))
            groups[number] = groups[number]._replace(description=())
        return found

    def _as_one_list(self, symbols: list[SymbolInfo]) -> list[SymbolInfo]:
        return in_order(self.context, symbols, self.selection.order) if self.selection.is_one_list else symbols

    def _unshown(self, symbols: list[SymbolInfo]) -> Iterator[SymbolInfo]:
        return (info for info in symbols if info.id not in self.shown)

    def _summary(self, symbols: list[SymbolInfo], scope: str) -> Nodes:
        rows = ((info, DescribedIn.THIS_PAGE) for info in symbols)
        return summary_table(self.context, rows, scope, selection=self.selection, parents=self.parents)

    def _shows_kind(self, kind: Kind) -> bool:
        if kind == Kind.GROUP:
            return self.selection.subgroups
        if kind == Kind.NAMESPACE:
            return self.selection.namespaces and self.selection.shows_part("innernamespace")
        return self.selection.shows_part("innerclass")

    def _shows_header(self, info: SymbolInfo) -> bool:
        if (
            self.selection.outline
            or not (self.context.style.includes and self.context.shows("SHOW_HEADERFILE"))
            or info.language not in {"C", "C++"}
        ):
            return False
        if self.depth == 0:
            return self.selection.header or self.selection.summary or info.kind in {Kind.UNION, Kind.CONCEPT}
        parents = (self.context.info(parent) for parent in info.parents)
        return not any(parent and parent.kind in CLASS_KINDS for parent in parents)

    def _is_inside(self, item: SymbolInfo, listed: set[str]) -> bool:
        """Whether `item` is inside a class or namespace of `listed`. Files and groups list both side by side."""
        parents = (self.context.info(parent) for parent in item.parents if parent in listed)
        return any(parent and parent.kind in SCOPE_KINDS for parent in parents)

    def _is_in_file(self, item: SymbolInfo, *, in_class: bool) -> bool:
        return self.file is None or in_class or self.file.id in item.parents

    def _group(self, holder: SymbolInfo, group: MemberGroup, members: Nodes) -> Nodes:
        is_for_another_file = self.file is not None and holder.kind == Kind.NAMESPACE and not members
        content = [] if is_for_another_file else self.prose(holder, group.description) + members
        is_headed = self.set_titles if group.kind == USER_DEFINED else self.headings
        return self._titled(group.title, content, SECTION_TITLES.get(group.kind, group.title)) if is_headed else content

    def _headed(self, title: str, content: Nodes) -> Nodes:
        return self._titled(title, content) if self.headings else content

    def _titled(self, title: str, content: Nodes, untranslated: str = "") -> Nodes:
        if not content or not title:
            return content
        style = self.context.style
        rubric = nodes.rubric("", title, classes=["doxygen-section-title", f"{style.section_class}-title"])
        if untranslated and style.domain_anchors:
            self.context.page.spare_ids.append(
                (rubric, style.section_id_prefix + untranslated.replace(" ", "-").lower())
            )
        return [nodes.container("", rubric, *content, classes=["doxygen-section", style.section_class])]


class InnerGroup(NamedTuple):
    kind: Kind  # CLASS for every sort of class, but STRUCT in C.
    title: str
    members: list[SymbolInfo]


def by_kind(compounds: Iterable[SymbolInfo]) -> list[InnerGroup]:
    groups: dict[Kind, list[SymbolInfo]] = {kind: [] for kind in _INNER_TITLES}
    for info in compounds:
        is_class = info.kind in CLASS_KINDS or info.kind not in groups
        groups[(Kind.STRUCT if info.language == "C" else Kind.CLASS) if is_class else info.kind].append(info)
    return [InnerGroup(kind, _(_INNER_TITLES[kind]), listed) for kind, listed in groups.items() if listed]
