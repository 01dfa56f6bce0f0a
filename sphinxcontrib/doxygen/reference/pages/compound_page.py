"""The generated page of a class, namespace, group, file or other compound."""

from docutils import nodes

from ...messages import _
from ...model.entities import Compound, Section
from ...model.graph import Verb
from ...model.kinds import CLASS_KINDS, Kind
from ...model.links import Link
from ...model.prose import Prose, Tag
from ...project.symbol_data import SymbolInfo
from ...render.comments.prose import Nodes
from ...render.entries import Entries
from ...render.entry_data import declared_in
from ...render.inheritance import Inheritance, inheritances
from ...render.nodes import folded, name_list, sentence
from ...render.notes import include_line, linked_names, long_initializer, relatives, version_note
from ...render.selection import inner_compounds, sections_by_kind
from ...render.signatures.declarations import description, source_address
from ...render.summary import inherited_members
from ..plan import page_data
from .member_sections import MemberSections
from .parts import before_headings, html_only, page_link, section

_MOST_NAMES = 2000  # In the list of all members.
_MOST_OPEN_INCLUDES = 12


class CompoundPage:
    def __init__(self, entries: Entries, info: SymbolInfo) -> None:
        self._entries = entries
        self._context = entries.context
        self._info = info
        entity, self.aliases = entries.merged_with_typedefs(info, entries.load(info))
        assert isinstance(entity, Compound)
        self._compound = entity

    def content(self) -> Nodes:
        context, entries, info = self._context, self._entries, self._info
        lead, details = self._lead_and_details()
        opening = entries.prose(info, lead, real_sections=True)
        if details and opening and isinstance(opening[-1], nodes.paragraph):
            self._add_link_to_details(opening)
        members = MemberSections(entries, info, self._sections(), inner_compounds(context, self._compound))
        is_heir = entries.selection.inherited and info.kind in CLASS_KINDS
        bases = inheritances(context, info, entries.selection) if is_heir else []
        text, subsections = before_headings(opening)
        described = entries.prose(info, details, real_sections=True)
        # Before the members, which leave out what it has said.
        added = version_note(context, info, self._compound, (*opening, *described))
        graphs, summaries = entries.graphs(info), members.summaries()
        if info.kind == Kind.FILE and summaries:  # Readers open a header for what it declares.
            graphs, summaries = [], summaries + section(context, _("Dependencies"), graphs, "dependencies")
        found = [
            *([] if details else [nodes.target(ids=["details"])]),
            *self._declaration(),
            *text,
            *added,
            *long_initializer(context, info, self._compound),
            *relatives(context, info, self._compound),
            *self._whereabouts(),
            *self._includes(),
            *self._all_members(members, bases),
            *graphs,
            *subsections,
            *summaries,
            *section(
                context,
                _("Inherited Members"),
                inherited_members(context, bases, entries.selection, entries.describe),
                "inherited",
            ),
            *section(context, _("Description"), described, "details"),
            *members.details(),
        ]
        if found and isinstance(found[-1], nodes.section):
            found[-1] += self._definition()
            return found
        return found + self._definition()

    def _lead_and_details(self) -> tuple[Prose, Prose]:
        """A class with much to say leads with its brief, so that its members are in sight."""
        prose = (*self._compound.brief, *self._compound.details)
        is_long = len(prose) > 2 and prose[0].tag is Tag.PARAGRAPH
        return (
            (prose[:1], prose[1:])
            if is_long and self._info.kind in CLASS_KINDS and self._compound.sections
            else (prose, ())
        )

    def _add_link_to_details(self, opening: Nodes) -> None:
        context, lead = self._context, opening[-1]
        assert isinstance(lead, nodes.paragraph)
        more = page_link(context, context.page.docname, nodes.Text(_("More...")), "details")
        if context.style.translatable:  # A translation replaces all that the paragraph holds.
            opening.append(nodes.paragraph("", "", more))
        else:
            lead += [nodes.Text(" "), more]

    def _sections(self) -> list[Section]:
        sections = list(self._compound.sections)
        if self._info.kind == Kind.FILE:
            listed = {member for section in sections for member in section.members}
            declared = self._context.ask(declared_in, self._info.id)
            sections += sections_by_kind(info for info in declared if info.id not in listed)
        return sections

    def _declaration(self) -> Nodes:
        if self._info.kind not in CLASS_KINDS | {Kind.CONCEPT}:
            return []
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
        """The topics that it belongs to, and a file's source."""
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
            found.append(linked_names(context, _("Included by"), includers))
        return found

    def _all_members(self, members: MemberSections, bases: list[Inheritance]) -> Nodes:
        """From A to Z. Overloads share a line, and an inherited member names its class."""
        context = self._context
        own = [*members.inner, *(info for group in members.groups for info in group.members)]
        if self._info.kind not in CLASS_KINDS or len(own) > _MOST_NAMES:
            return []  # Such a class is divided by letter anyway.
        names: dict[str, dict[str, Link]] = {}
        for info in (info for info in own if info.short_name != "[anonymous]"):
            link = context.link(info.id) if info.owner == info.id else context.link_on_page(info.id)
            names.setdefault(info.short_name, {}).setdefault("", link)
        unlisted = []
        for inheritance in bases:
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
