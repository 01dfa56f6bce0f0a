"""The body of the generated page of a class, namespace, group, file or other compound."""

from collections.abc import Callable
from functools import cached_property

from docutils import nodes

from ...messages import N_, _
from ...model.entities import Compound, Section
from ...model.graph import Verb
from ...model.kinds import CLASS_KINDS, Kind
from ...model.links import Link
from ...model.prose import text_of
from ...project.symbol_data import SymbolInfo
from ...render.comments.prose import Nodes
from ...render.entries import Entries
from ...render.entry_data import declared_in
from ...render.inheritance import Inheritance, inheritances
from ...render.nodes import folded, name_list, packed_row, sentence
from ...render.notes import include_line, linked_names, long_initializer, relatives, version_note
from ...render.selection import inner_compounds, sections_by_kind
from ...render.signatures.declarations import description, source_address
from ...render.summary import DescribedIn, inherited_members, summary_table
from ...render.type_uses import USE_TITLES, user_lines, users_of
from ..plan import page_data
from ..plan.plan import plan_of
from .member_sections import MemberSections
from .parts import BodyPart, before_headings, html_only, page_link, part_bar, section

_MOST_NAMES = 2000  # In the list of all members.
_MOST_OPEN_INCLUDES = 12
_MOST_ROWS_OF_USERS = 25  # More functions are only named.
_LONG_DESCRIPTION = 600  # In characters.
# Readers open a header for what it declares.
_ORDER_FOR_FILES = (BodyPart.DESCRIPTION, BodyPart.DECLARATION, BodyPart.SUMMARY, BodyPart.DIAGRAMS, BodyPart.MEMBERS)
# For a part that would otherwise seem to belong under the heading before it.
_TITLES = {
    BodyPart.DECLARATION: N_("Declaration"),
    BodyPart.DESCRIPTION: N_("Description"),
    BodyPart.DIAGRAMS: N_("Diagrams"),
    BodyPart.SUMMARY: N_("Members"),
}


class CompoundPage:
    def __init__(self, entries: Entries, info: SymbolInfo, *, real_sections: bool) -> None:
        self._entries = entries
        self._context = entries.context
        self._info = info
        self._real_sections = real_sections
        self._docname = entries.context.ask(page_data.page_of, info.id)
        entity, self.aliases = entries.merged_with_typedefs(info, entries.load(info))
        assert isinstance(entity, Compound)
        self._compound = entity

    def content(self, chosen: tuple[BodyPart, ...]) -> Nodes:
        """The chosen parts, or all parts if none is chosen."""
        parts = chosen or (_ORDER_FOR_FILES if self._info.kind == Kind.FILE else tuple(BodyPart))
        makers: dict[BodyPart, Callable[[], Nodes]] = {
            BodyPart.DECLARATION: lambda: self._declaration() + (self._definition() if chosen else []),
            BodyPart.DESCRIPTION: self._description,
            BodyPart.DIAGRAMS: lambda: self._entries.graphs(self._info),
            BodyPart.SUMMARY: lambda: self._summary(has_details=BodyPart.MEMBERS in parts),
            BodyPart.INHERITED: self._inherited,
            BodyPart.MEMBERS: lambda: self._members.details(has_summary=BodyPart.SUMMARY in parts or self._has_rows()),
        }
        made: dict[BodyPart, Nodes] = {}
        is_under_heading = False
        for part in parts:
            text, sections = before_headings(makers[part]())
            if is_under_heading and any(node.children for node in text):
                text = self._headed(part, text)
            made[part] = text + sections
            is_under_heading |= bool(sections)
        self._add_jumps(made)
        found = [node for content in made.values() for node in content]
        if not chosen and found and isinstance(found[-1], nodes.section):
            found[-1] += self._definition()
            return found
        return found if chosen else found + self._definition()

    @cached_property
    def _members(self) -> MemberSections:
        inner = inner_compounds(self._context, self._compound)
        return MemberSections(self._entries, self._info, self._docname, self._sections(), inner)

    @cached_property
    def _bases(self) -> list[Inheritance]:
        is_heir = self._entries.selection.inherited and self._info.kind in CLASS_KINDS
        return inheritances(self._context, self._info, self._entries.selection) if is_heir else []

    def _has_rows(self) -> bool:
        """Whether an earlier directive on the page has shown the summary."""
        ids = {member.id for group in self._members.groups for member in group.members}
        return any(offer.id in ids and isinstance(offer.node, packed_row) for offer in self._context.page.offers)

    def _headed(self, part: BodyPart, content: Nodes) -> Nodes:
        if self._info.kind == Kind.FILE and part is BodyPart.DIAGRAMS:
            return section(self._context, _("Dependencies"), content, "dependencies")
        return section(self._context, _(_TITLES[part]), content)

    def _description(self) -> Nodes:
        context, info, compound = self._context, self._info, self._compound
        described = self._entries.prose(info, (*compound.brief, *compound.details), real_sections=self._real_sections)
        text, subsections = before_headings(described)
        anchor = nodes.container()
        context.page.spare_ids.append((anchor, "details"))  # As on Doxygen's page.
        subclasses = self._parts_of_relatives(_("Subclassed by")) if info.kind in CLASS_KINDS else []
        return [
            anchor,
            *text,
            *version_note(context, info, compound, described),
            *long_initializer(context, info, compound),
            *relatives(context, info, compound, with_subclasses=not subclasses),
            *subclasses,
            *self._whereabouts(),
            *subsections,
        ]

    def _add_jumps(self, made: dict[BodyPart, Nodes]) -> None:
        """After the first paragraph of a long description, links to the sections that follow it."""
        context, description, parts = self._context, made.get(BodyPart.DESCRIPTION), list(made)
        if not description or len(text_of((*self._compound.brief, *self._compound.details))) < _LONG_DESCRIPTION:
            return
        later = (node for part in parts[parts.index(BodyPart.DESCRIPTION) + 1 :] for node in made[part])
        bar = nodes.paragraph(classes=["doxygen-jumps", "no-search"])
        for number, target in enumerate(node for node in later if isinstance(node, nodes.section)):
            # The section's own anchor is not settled yet, and another section may take it.
            title = target[0].astext()
            anchor = f"{context.anchor_of(self._info.id)}-{nodes.make_id(title) or number}"
            context.page.spare_ids.append((target, anchor))
            bar += [nodes.reference("", title, refid=anchor, internal=True), nodes.Text(" ")]
        if bar.children and isinstance(description[0], nodes.section):
            description[0][1:1] = html_only([bar])
        elif bar.children:
            place = 2 if description[1:] and isinstance(description[1], nodes.paragraph) else 1
            description[place:place] = html_only([bar])

    def _summary(self, *, has_details: bool) -> Nodes:
        return self._all_members() + self._members.summaries(has_details=has_details) + self._users()

    def _inherited(self) -> Nodes:
        content = inherited_members(self._context, self._bases, self._entries.selection, self._entries.describe)
        return section(self._context, _("Inherited Members"), content, "inherited")

    def _users(self) -> Nodes:
        context, info = self._context, self._info
        if info.kind not in CLASS_KINDS or plan_of(context.project).api.former:
            return []
        found: Nodes = []
        for use, groups in context.ask(users_of, info.id).items():
            functions = [function for group in groups for function in group.functions]
            found.append(nodes.rubric("", _(USE_TITLES[use])))
            if len(functions) > _MOST_ROWS_OF_USERS:
                found += user_lines(context, groups)
            else:
                found += summary_table(context, ((one, DescribedIn.OTHER_PAGE) for one in functions), info.scope)
        content: Nodes = [nodes.container("", *found, classes=["doxygen-uses", "no-search"])] if found else []
        return section(context, _("Functions") if info.language == "C" else _("Free Functions"), content, "used-by")

    def _parts_of_relatives(self, opening: str) -> Nodes:
        """Links to the pages that list the subclasses or including files, if there are too many for this page."""
        parts = [part for part in self._context.ask(page_data.part_links, self._docname) if part.verb]
        title = f"{opening} ({sum(part.size for part in parts)})"
        line = nodes.paragraph("", title, classes=["doxygen-relatives"])
        return [line, *part_bar(self._context, parts)] if parts else []

    def _sections(self) -> list[Section]:
        sections = list(self._compound.sections)
        if self._info.kind == Kind.FILE:
            listed = {member for section in sections for member in section.members}
            declared = self._context.ask(declared_in, self._info.id)
            sections += sections_by_kind(info for info in declared if info.id not in listed)
        return sections

    def _declaration(self) -> Nodes:
        if self._info.kind not in CLASS_KINDS | {Kind.CONCEPT}:
            return self._includes()
        node = description(self._context, self._info, self._compound, self._info.scope)
        node["no-contents-entry"] = True
        self._context.finish_entry(node, self._info)
        is_c_family = self._info.language in {"C", "C++"}
        return [
            node,
            *include_line(
                self._context, self._compound.header if is_c_family and self._context.shows("SHOW_HEADERFILE") else None
            ),
        ]

    def _whereabouts(self) -> Nodes:
        """Links to the topics that the compound belongs to, and to a file's source."""
        context, info = self._context, self._info
        sentences: Nodes = []
        if info.kind == Kind.FILE and (source := self._link_to_source()) is not None:
            sentences += [source, nodes.Text(". ")]
        for parent in (context.info(parent) for parent in info.parents if info.kind != Kind.GROUP):
            if parent and parent.kind in {Kind.GROUP, Kind.MODULE} and not parent.withheld:
                topic = context.reference(context.link(parent.id), nodes.Text(parent.full_name))
                sentences += [*sentence(_("Part of {topic}."), topic=topic), nodes.Text(" ")]
        return [nodes.paragraph("", "", *sentences, classes=["doxygen-relatives"])] if sentences else []

    def _link_to_source(self) -> nodes.Element | None:
        context, text = self._context, nodes.Text(_("Read the source"))
        if listing := context.ask(page_data.listing_page, self._info.id):
            return page_link(context, listing, text)
        address = source_address(context, self._info)
        return nodes.reference("", "", text, refuri=address) if isinstance(address, str) else None

    def _includes(self) -> Nodes:
        if self._info.kind != Kind.FILE:
            return []
        context = self._context
        included = (relation for relation in self._compound.relations if relation.verb is Verb.INCLUDES)
        found = [
            line
            for relation in dict.fromkeys(included if context.shows("SHOW_INCLUDE_FILES") else ())
            for line in include_line(context, relation)
        ]
        if len(found) > _MOST_OPEN_INCLUDES:
            title = nodes.paragraph("", _("Includes ({count})").format(count=len(found)))
            found = [folded("", title, *found, classes=["doxygen-include-list", "no-search"])]
        elif found:
            found = [nodes.container("", *found, classes=["doxygen-include-list", "no-search"])]
        if context.shows("INCLUDED_BY_GRAPH") and (includers := context.ask(page_data.includers, self._info.id)):
            found += self._parts_of_relatives(_("Included by")) or [linked_names(context, _("Included by"), includers)]
        return found

    def _all_members(self) -> Nodes:
        """The list of all members, from A to Z. Overloads share a line, and an inherited member names its class."""
        context, members = self._context, self._members
        own = [*members.inner, *(info for group in members.groups for info in group.members)]
        if self._info.kind not in CLASS_KINDS or len(own) > _MOST_NAMES:
            return []  # A class with so many members is divided by letter anyway.
        names: dict[str, dict[str, Link]] = {}
        for info in (info for info in own if info.short_name != "[anonymous]"):
            link = context.link(info.id) if info.owner == info.id else context.link_on_page(info.id)
            names.setdefault(info.short_name, {}).setdefault("", link)
        unlisted = []
        for inheritance in self._bases:
            if inheritance.groups is None or len(names) + inheritance.size > _MOST_NAMES:
                unlisted.append((inheritance.base.full_name, inheritance.base.id))
                continue
            for info in (info for group in inheritance.groups for info in group.members):
                names.setdefault(info.short_name, {}).setdefault(inheritance.base.short_name, context.link(info.id))
        if not names:
            return []
        ordered = sorted(names, key=lambda name: (name.lstrip("~").lower(), name))
        listed = name_list.of([(name, tuple(names[name].items())) for name in ordered])
        title = nodes.paragraph("", _("All members, from A to Z ({count})").format(count=len(names)))
        fold = folded("", title, listed, classes=["doxygen-all-members", "no-search"])
        fold += [linked_names(context, _("Also those of"), unlisted)] if unlisted else []
        context.page.spare_ids.append((fold, "all-members"))
        return html_only([fold])

    def _definition(self) -> Nodes:
        context, info = self._context, self._info
        if info.kind not in CLASS_KINDS | {Kind.CONCEPT} or not info.file or not context.shows("SHOW_USED_FILES"):
            return []
        file_id, listing, line = context.ask(page_data.definition, info.id)
        name = nodes.literal("", info.file)
        file = context.reference(context.link(file_id), name) if file_id else name
        if line:
            place = page_link(context, listing, nodes.Text(_("line {number}").format(number=line)), f"l{line:05}")
            words = sentence(_("Defined in {file}, {line}."), file=file, line=place)
        else:
            words = sentence(_("Defined in {file}."), file=file)
        return [nodes.paragraph("", "", *words, classes=["doxygen-relatives"])]
