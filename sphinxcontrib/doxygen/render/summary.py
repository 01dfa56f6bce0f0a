"""Summary tables: a row for each member, with its declaration and its brief."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

import msgspec
from docutils import nodes

from ..messages import _
from ..model.entities import Entity
from ..model.kinds import FUNCTION_KINDS, TITLED_KINDS, UNSCOPED_KINDS, Kind
from ..model.links import Link, SamePageLink
from ..model.problems import InputError
from ..project.dependencies import tracked
from ..project.project import Project
from ..project.symbol_data import SymbolInfo, info_of, required
from . import entry_data
from .comments.prose import Nodes, ProseRenderer
from .comments.translation import translatable
from .context import Context, Priority
from .inheritance import Inheritance
from .nodes import LIST_COMMA, NAME, Token, folded, packed_row, searched_words, sentence
from .notes import own_header, relatives, version_note
from .selection import Selection
from .signatures.declarations import contents_entry, declaration, source_address

MEMBERS_IN_CONTENTS = "doxygen_contents"  # The attribute of a table that holds its `ContentsLine`s.
Describe = Callable[[Context, SymbolInfo], Nodes]
_VALUES_IN_A_ROW = 16
_INHERITED_ROWS = 400  # The most on a generated page. Further bases get only a link.


class DescribedIn(Enum):
    """Where the member of a row is described."""

    THIS_PAGE = auto()  # Below if there is more to say, or else in the row itself.
    OTHER_PAGE = auto()
    BASE_CLASS = auto()


class ContentsLine(NamedTuple):
    text: str
    link: SamePageLink


def summary_table(
    context: Context,
    rows: Iterable[tuple[SymbolInfo, DescribedIn]],
    scope: str,
    borrowed_ids: Callable[[SymbolInfo], list[str]] = lambda _: [],
    *,
    selection: Selection | None = None,
    parents: tuple[str, ...] = (),
    names_headers: bool = False,
    has_details: bool = True,
) -> Nodes:
    """`borrowed_ids` gives the other symbols whose anchors a row carries. `parents` are for the local contents.

    Unless it `has_details` below, links to a member may end at its row.
    """
    above: SymbolInfo | None = None
    last_header = ""
    body, words, contents = nodes.tbody(), [], []
    is_in_contents = context.priority is not None and not context.entry_options.no_contents_entry
    for info, place in rows:
        try:
            row = context.ask(entry_data.summary_row, info.id)
            tokens = _declaration(context, info, row, place, scope, selection)
            node = _row(context, info, row, place, tokens)
            for item_id in borrowed_ids(info):
                context.offer_anchor(item_id, node, borrowed=True)
            node += _brief(context, info, row, place)
            if place is DescribedIn.THIS_PAGE and row.has_more and not has_details:
                context.offer_anchor(info.id, node, borrowed=True)
        except InputError as error:
            context.report(error.problem)
            continue
        if above and info.kind in FUNCTION_KINDS and above.name == info.name:
            node["classes"].append("doxygen-overload")
        for line in own_header(context, info) if names_headers and "is_entry" in node else ():
            assert isinstance(line, nodes.Element)
            line["classes"] += ["doxygen-same-header"] if above and above.file == last_header == info.file else []
            node += line
            last_header = info.file
        above = info
        node["is_even"] = len(body) % 2 == 1
        body += node
        if place is not DescribedIn.BASE_CLASS:
            words.append("".join([token[1] for token in tokens]))
        if place is DescribedIn.THIS_PAGE and is_in_contents and (text := _in_contents(context, info, row, parents)):
            contents.append(ContentsLine(text, context.link_on_page(info.id)))
    if not body.children:
        return []
    widths = (44, 32) if any(node.children for node in body.children) else (76,)
    if words:
        body += searched_words("", "\n".join(words))
    group = nodes.tgroup("", *(nodes.colspec(colwidth=width) for width in widths), body, cols=len(widths))
    # Without "longtable", LaTeX keeps a table on one page even if it is too tall.
    table = nodes.table("", group, classes=["colwidths-given", "doxygen-summary", "longtable"])
    if contents:
        table[MEMBERS_IN_CONTENTS] = msgspec.msgpack.encode(contents)
    return [table]


def contents_lines(table: nodes.table) -> list[ContentsLine]:
    return msgspec.msgpack.decode(table[MEMBERS_IN_CONTENTS], type=list[ContentsLine])


def needs_entry(context: Context, info: SymbolInfo) -> bool:
    try:
        return context.ask(entry_data.summary_row, info.id).has_more
    except InputError:
        return False  # The member's row has reported the error.


def inherited_members(
    context: Context, bases: Iterable[Inheritance], selection: Selection, describe: Describe
) -> Nodes:
    """The inherited members, folded under the name of each base."""
    found: Nodes = []
    rows = 0
    for inheritance in bases:
        base, groups = inheritance
        name = context.reference(context.link(base.id), nodes.literal("", base.full_name))
        if groups is None or (context.is_generated and not base.withheld and rows + inheritance.size > _INHERITED_ROWS):
            line = sentence(_("More members are inherited from {base}, and listed on its page."), base=name)
            found.append(nodes.paragraph("", "", *line, classes=["doxygen-inherited", "no-search"]))
            continue
        rows += inheritance.size
        if base.withheld:
            found += _members_of_detail(context, inheritance, describe)
            continue
        title = _("Inherited from {base} ({count})").format(base=base.full_name, count=inheritance.size)
        fold = folded("", nodes.paragraph("", title), classes=["doxygen-inherited", "no-search"])
        fold += nodes.paragraph("", "", *sentence(_("See also {base}."), base=name), classes=["doxygen-relatives"])
        for group in (group for group in groups if group.members):
            listed = ((info, DescribedIn.BASE_CLASS) for info in group.members)
            fold += nodes.rubric("", group.title)
            fold += summary_table(context, listed, base.name, selection=selection)
        found.append(fold)
    return found


def _members_of_detail(context: Context, inheritance: Inheritance, describe: Describe) -> Nodes:
    """Describe the members of an internal base in full, since it has no page. Links do not lead to them."""
    base, unlisted = inheritance.base, replace(context, priority=None, subject_id=inheritance.base.id)
    title = _("Inherited from {base} ({count})").format(base=base.full_name, count=inheritance.size)
    members = (info for group in inheritance.groups or () for info in group.members)
    entries = (node for info in members for node in describe(unlisted, info))
    return [folded("", nodes.paragraph("", title), *entries, classes=["doxygen-inherited"], open=True)]


@tracked
def first_values(project: Project, enum_id: str) -> list[SymbolInfo]:
    """The first values of an enum: one more than a row shows, to tell whether there are others."""
    values = project.index_around(required(project, enum_id)).members.get(enum_id, [])
    return list(map(info_of, values[: _VALUES_IN_A_ROW + 1]))


def _declaration(
    context: Context,
    info: SymbolInfo,
    row: entry_data.SummaryRow,
    place: DescribedIn,
    scope: str,
    selection: Selection | None,
) -> list[Token]:
    link_to = context.link_on_page if place is DescribedIn.THIS_PAGE else context.link
    tokens: list[Token] = (
        [(NAME, info.short_name, link_to(info.id))]
        if info.kind in UNSCOPED_KINDS
        else declaration(context, info, row.entity, scope, link_to(info.id))
    )
    if info.kind == Kind.ENUM:
        tokens += _values(context, info, link_to, selection)
    return tokens


def _row(
    context: Context, info: SymbolInfo, row: entry_data.SummaryRow, place: DescribedIn, tokens: list[Token]
) -> packed_row:
    node = packed_row.of(tokens)
    if place is DescribedIn.THIS_PAGE and not row.has_more:
        node["is_entry"] = True
        if address := source_address(context, info):
            node["source_address"] = address
        context.offer_anchor(info.id, node)
        return node
    if place is DescribedIn.BASE_CLASS and context.priority is not Priority.GENERATED:
        context.offer_anchor(info.id, node, borrowed=True)
    if info.kind in TITLED_KINDS:
        node["classes"].append("doxygen-titled")
    return node


def _values(
    context: Context, enum: SymbolInfo, link_to: Callable[[str], Link], selection: Selection | None
) -> list[Token]:
    values = context.ask(first_values, enum.id)
    tokens: list[Token] = []
    for value in values[:_VALUES_IN_A_ROW]:
        if not context.skips(value, skip=selection is not None and selection.excludes(value)):
            tokens += [("n", value.short_name, link_to(value.id)), LIST_COMMA]
    if not tokens:
        return []
    if len(values) > _VALUES_IN_A_ROW:
        tokens += [("p", "...", link_to(enum.id)), LIST_COMMA]
    return [("p", " { ", None), *tokens[:-1], ("p", " }", None)]


def _brief(context: Context, info: SymbolInfo, row: entry_data.SummaryRow, place: DescribedIn) -> Nodes:
    is_its_entry = place is DescribedIn.THIS_PAGE and not row.has_more
    brief: Nodes = []
    if row.lead:
        # An anchor inside the brief belongs to the entry.
        priority = context.priority if is_its_entry else None
        prose = ProseRenderer(replace(context, priority=priority, described=info), scope=info.scope)
        brief = translatable(context, [nodes.paragraph("", "", *prose.inlines(row.lead))])
    if row.is_deprecated:
        mark = nodes.inline("", _("Deprecated"), classes=["doxygen-deprecated-mark"])
        if brief and isinstance(brief[0], nodes.paragraph) and not context.style.translatable:
            brief[0][:0] = [mark, nodes.Text(" ")]
        else:  # A translation replaces all that a paragraph holds.
            brief.insert(0, nodes.paragraph("", "", mark))
    return brief + _notes(context, info, row.entity) if is_its_entry else brief


def _notes(context: Context, info: SymbolInfo, entity: Entity) -> Nodes:
    return [*version_note(context, info, entity), *relatives(context, info, entity)]


def _in_contents(context: Context, info: SymbolInfo, row: entry_data.SummaryRow, parents: tuple[str, ...]) -> str:
    return contents_entry(context.style, "c" if info.language == "C" else "cpp", info, row.entity, parents)[1]
