"""The summary tables and the entries of a compound's members, on its own page or on one of its parts."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import groupby

from docutils import nodes
from sphinx import addnodes

from ...messages import _
from ...model.entities import Section
from ...model.kinds import CLASS_KINDS, FUNCTION_KINDS, SCOPE_KINDS, TITLED_KINDS, Kind
from ...project.symbol_data import SymbolInfo
from ...render.comments.prose import Nodes
from ...render.context import Priority
from ...render.entries import Entries, by_kind
from ...render.entry_data import typedefs_of
from ...render.nodes import name_list, sentence
from ...render.notes import own_header
from ...render.selection import USER_DEFINED, MemberGroup, known_symbols, member_groups, sections_by_kind
from ...render.summary import DescribedIn, needs_entry, summary_table
from ..plan import page_data
from ..plan.page_data import PartLink
from ..plan.plan import PlannedPage, plan_of
from .parts import html_only, part_bar, section

_ANCHOR_WORDS = {"public": "pub", "protected": "pro", "private": "pri", "package": "pac", "func": "methods"}
_PLAIN_ANCHORS = {
    "signal": "signals",
    "property": "properties",
    "event": "events",
    "friend": "friends",
    "related": "related",
}
_INNER_ANCHORS = {
    Kind.CLASS: "nested-classes",
    Kind.STRUCT: "nested-classes",
    Kind.GROUP: "groups",
    Kind.DIR: "subdirs",
    Kind.PAGE: "pages",
    Kind.MODULE: "modules",
    Kind.FILE: "files",
    Kind.NAMESPACE: "namespaces",
    Kind.CONCEPT: "concepts",
}


class MemberSections:
    def __init__(
        self,
        entries: Entries,
        holder: SymbolInfo,
        docname: str,
        sections: Iterable[Section],
        inner: Iterable[SymbolInfo],
    ) -> None:
        """`docname` is the generated page whose members these are, if there is one."""
        self._entries = entries
        self._context = context = entries.context
        self._holder = holder
        self._scope = holder.name if holder.kind in SCOPE_KINDS else ""
        self._docname = docname
        self._is_former = plan_of(context.project).api.former is not None
        self._parts = context.ask(page_data.part_links, docname)
        self._moved: Mapping[str, str] = context.ask(page_data.moved_members, docname)
        self.inner = [item for item in inner if self._lists(item)]
        groups = member_groups(
            context, sections, entries.selection, in_class=holder.kind in CLASS_KINDS, language=holder.language
        )
        beside = {info.id for info in (*self.inner, *(member for group in groups for member in group.members))}
        self.groups = [
            group._replace(members=[info for info in group.members if info.alias_of not in beside]) for group in groups
        ]
        if not entries.selection.is_one_list and not self._is_former:
            self.groups = [group._replace(members=_with_overloads_together(group.members)) for group in self.groups]

    def summaries(self, *, has_details: bool = True) -> Nodes:
        return self._inner_tables() + [node for group in self.groups for node in self._member_table(group, has_details)]

    def details(self, *, has_summary: bool = True) -> Nodes:
        """Without a summary, a member that has only a brief gets an entry too."""
        title = _("Member Details") if self._holder.kind in CLASS_KINDS else _("Details")
        found = [] if has_summary else self._bar(member for group in self.groups for member in group.members)
        nested, seen = self._nested(), set[str]()
        for group in self.groups:
            described = (member for member in self._staying(group.members) if self._has_entry(member, has_summary))
            for _name, namesakes in groupby(described, _overload_key):
                found += self._overload_set(nested, group, list(namesakes), seen)
        return section(self._context, title, found + self._inner_entries(), "member-details")

    def _has_entry(self, member: SymbolInfo, has_summary: bool) -> bool:
        if self._place(member) is DescribedIn.THIS_PAGE:
            return not has_summary or needs_entry(self._context, member)
        # The former page of a specialisation described the members that Doxygen copies from its template.
        is_copied = self._holder.kind in CLASS_KINDS and member.in_class and member.scope != self._holder.name
        return self._is_former and is_copied

    def _overload_set(self, nested: Entries, group: MemberGroup, members: list[SymbolInfo], seen: set[str]) -> Nodes:
        """Of the overloads of a name, only the first has a line in the contents."""
        found: Nodes = []
        for member in members:
            made = self._entry(nested, member)
            for entry in (node for node in made if isinstance(node, addnodes.desc)):
                entry["no-contents-entry"] |= _overload_key(member) in seen
                if self._names_headers(group) and isinstance(content := entry[-1], nodes.Element):
                    content[:0] = own_header(self._context, member)
            seen.add(_overload_key(member))
            found += made
        if len(members) == 1 or self._is_former:
            return found
        words = sentence(_("Overloads of {name}"), name=nodes.literal("", members[0].short_name))
        title = nodes.paragraph("", "", *words, classes=["doxygen-overloads-title", "no-search"])
        return [nodes.container("", title, *found, classes=["doxygen-overloads"])]

    def _names_headers(self, group: MemberGroup) -> bool:
        is_free = self._holder.kind not in CLASS_KINDS or group.kind == "related"
        return is_free and self._holder.kind != Kind.FILE and not self._is_former

    def _entry(self, nested: Entries, member: SymbolInfo) -> Nodes:
        values = self._value_parts(member)
        if not values:
            return nested.members(self._holder, [member])
        return replace(nested, bare=True, body=lambda: part_bar(self._context, values)).members(self._holder, [member])

    def _value_parts(self, member: SymbolInfo) -> list[PartLink]:
        """The parts that hold the values of a large enum. The enum itself may be on a part too."""
        context = self._context
        if member.kind != Kind.ENUM or not self._docname:
            return []
        page = context.ask(page_data.planned_page, self._docname)
        parts = context.ask(page_data.part_links, page.parent) if page.is_part else self._parts
        return [part for part in parts if part.enum_id == member.id]

    def _inner_entries(self) -> Nodes:
        nested = self._nested()
        found = [node for item in self.inner if item.anonymous for node in nested.entry(item, self._scope)]
        if self._holder.kind in CLASS_KINDS and self._is_former:
            # The former page of a class showed its nested classes whole, and links lead to their anchors there.
            selection = replace(nested.selection, inherited=False, graphs=())
            copies = replace(nested, context=replace(self._context, priority=Priority.BORROWED), selection=selection)
            for item in self._staying(self.inner):
                if not item.anonymous and selection.shows_access(item, in_class=True):
                    found += copies.entry(item, self._scope)
        return found

    def _nested(self) -> Entries:
        # These entries stand under headings, not inside another entry.
        return replace(self._entries.nested(self._holder), parents=())

    def _lists(self, item: SymbolInfo) -> bool:
        if item.anonymous and not item.withheld:
            return item.kind == Kind.NAMESPACE or self._holder.kind in SCOPE_KINDS or not item.scope
        return self._context.ask(page_data.has_page, item.id) if self._docname else not item.withheld

    def _staying(self, members: Iterable[SymbolInfo]) -> list[SymbolInfo]:
        return [member for member in members if member.id not in self._moved]

    def _bar(self, members: Iterable[SymbolInfo]) -> Nodes:
        """Links to the parts of a divided page that hold some of these members."""
        docnames = {self._moved.get(member.id) for member in members}
        return part_bar(self._context, (part for part in self._parts if part.docname in docnames))

    def _place(self, member: SymbolInfo) -> DescribedIn:
        """A member is described on one page only: the one that Doxygen chose, or the next that exists."""
        own = self._holder.id
        if not self._docname:
            return DescribedIn.THIS_PAGE
        holders = (one for one in (member.owner, *member.parents) if self._context.ask(page_data.has_page, one))
        return DescribedIn.THIS_PAGE if next(holders, own) == own else DescribedIn.OTHER_PAGE

    def _inner_tables(self) -> Nodes:
        found: Nodes = []
        for kind, title, listed in by_kind(item for item in self.inner if not item.anonymous):
            if kind not in TITLED_KINDS:
                listed.sort(key=lambda info: info.name.casefold())
            rows = ((info, DescribedIn.OTHER_PAGE) for info in self._staying(listed))
            table = summary_table(self._context, rows, self._scope, self._own_typedefs)
            found += section(self._context, title, self._bar(listed) + table, _INNER_ANCHORS[kind])
        return found

    def _own_typedefs(self, tag: SymbolInfo) -> list[str]:
        """A struct's typedef has no row of its own, but Doxygen's page had an anchor for it."""
        typedefs = self._context.ask(typedefs_of, tag.id) if tag.kind in CLASS_KINDS else []
        return [info.id for info in typedefs if info.owner == self._holder.id]

    def _member_table(self, group: MemberGroup, has_details: bool) -> Nodes:
        context = self._context
        rows = ((member, self._place(member)) for member in self._staying(group.members))
        content = self._bar(group.members) + summary_table(
            context,
            rows,
            self._scope,
            selection=self._entries.selection,
            names_headers=self._names_headers(group),
            has_details=has_details,
        )
        if not content:
            return []
        title = _("Macros") if group.kind == "define" else group.title
        anchor = "" if group.kind == USER_DEFINED else _doxygen_anchor(group.kind)
        content = self._entries.prose(self._holder, group.description) + content
        return section(context, title, content, anchor)


def part_content(entries: Entries, holder: SymbolInfo, page: PlannedPage) -> Nodes:
    context = entries.context
    parts = context.ask(page_data.part_links, page.parent)
    own = next(part for part in parts if part.docname == page.docname)
    siblings = [part for part in parts if (part.kind, part.enum_id, part.verb) == (own.kind, own.enum_id, own.verb)]
    bar = part_bar(context, siblings) if len(siblings) > 1 else []
    sections, other_ids = context.ask(page_data.part_contents, page.docname)
    others = known_symbols(context, other_ids)
    if own.verb:
        others.sort(key=lambda info: (info.short_name.casefold(), info.full_name))
        return [*bar, *html_only([name_list.of([(info.full_name, (("", context.link(info.id)),)) for info in others])])]
    if own.enum_id:
        return bar + _values(entries, others)
    inner = [info for info in others if info.owner == info.id]
    sections = sections + sections_by_kind(info for info in others if info.owner != info.id)
    members = MemberSections(entries, holder, page.docname, sections, inner)
    return bar + members.summaries() + members.details()


def _values(entries: Entries, values: list[SymbolInfo]) -> Nodes:
    context = entries.context
    shown = [value for value in values if entries.selection.shows_value(context, value)]
    table = summary_table(context, ((value, DescribedIn.THIS_PAGE) for value in shown), values[0].scope)
    described = [node for one in shown if needs_entry(context, one) for node in entries.entry(one, one.scope)]
    return section(context, _("Values"), table, "values") + section(context, _("Details"), described, "member-details")


def _overload_key(member: SymbolInfo) -> str:
    return member.name if member.kind in FUNCTION_KINDS else member.id


def _with_overloads_together(members: list[SymbolInfo]) -> list[SymbolInfo]:
    first = {_overload_key(member): position for position, member in reversed(list(enumerate(members)))}
    return sorted(members, key=lambda member: first[_overload_key(member)])


def _doxygen_anchor(section_kind: str) -> str:
    """``protected-static-func`` is ``pro-static-methods``, and ``func`` is ``func-members``."""
    if "-" not in section_kind:
        return _PLAIN_ANCHORS.get(section_kind, f"{section_kind}-members")
    words = "-".join(_ANCHOR_WORDS.get(word, word) for word in section_kind.split("-"))
    return words if words.endswith("s") else f"{words}s"
