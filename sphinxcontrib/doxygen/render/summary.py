"""Summary tables: a row for each member, with its declaration and its brief."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from enum import Enum, auto

from docutils import nodes

from ..model.entities import UNSCOPED_KINDS
from ..model.problems import InputError
from ..project.questions import Card
from . import questions
from .context import Context, Rank
from .nodes import NAME, SAME_PAGE, Token, folded, packed_code
from .notes import relatives
from .prose import ProseRenderer
from .selection import Selection, member_groups
from .signatures import declaration
from .tables import build_table


class Place(Enum):
    """Where the member of a row is described."""

    HERE = auto()  # Below if there is more to say, or else in the row itself.
    ELSEWHERE = auto()
    IN_BASE = auto()


def summary_table(
    context: Context,
    rows: Iterable[tuple[Card, Place]],
    scope: str,
    more_anchors: Callable[[Card], list[nodes.Node]] = lambda _: [],
) -> list[nodes.Node]:
    cells = []
    for card, place in rows:
        try:
            code, brief = _row(context, card, place, scope)
            code[:0] = more_anchors(card)
            cells.append((code, brief))
        except InputError as error:
            context.report(error.problem)
    if not cells:
        return []
    has_briefs = any(brief for _, brief in cells)
    entries = [[nodes.entry("", code), *([nodes.entry("", *brief)] if has_briefs else [])] for code, brief in cells]
    table = build_table(entries, widths=(44, 32) if has_briefs else (76,))
    # Without "longtable", LaTeX keeps a table on one page even if it is too tall.
    table["classes"] += ["doxygen-summary", "longtable"]
    return [table]


def needs_entry(context: Context, card: Card) -> bool:
    try:
        return context.ask(questions.outline, card.id).has_more
    except InputError:
        return False  # Its row has reported it.


def inherited_members(context: Context, heir: Card, selection: Selection) -> list[nodes.Node]:
    """Folded under each base."""
    selection = replace(
        selection, access=selection.access | (set() if selection.names else {"public"}), member_groups=""
    )
    found: list[nodes.Node] = []
    for base, sections in context.ask(questions.inherited, heir.id):
        groups = member_groups(context, sections, selection, in_class=True) if base.access in selection.access else []
        if count := sum(len(group.members) for group in groups):
            name = context.reference(context.link(base.id), nodes.literal("", base.full_name))
            fold = folded("", nodes.paragraph("", "Inherited from ", name, nodes.Text(f" ({count})")))
            fold["classes"] += ["doxygen-inherited", "no-search"]
            for group in (group for group in groups if group.members):
                fold += nodes.rubric("", group.title)
                fold += summary_table(context, ((card, Place.IN_BASE) for card in group.members), base.name)
            found.append(fold)
    return found


def _row(context: Context, card: Card, place: Place, scope: str) -> tuple[nodes.paragraph, Sequence[nodes.Node]]:
    entity, lead, has_more = context.ask(questions.outline, card.id)
    is_its_entry = place is Place.HERE and not has_more
    link = (
        context.link(card.id, role=SAME_PAGE, scope=context.page.docname)
        if place is Place.HERE
        else context.link(card.id)
    )
    tokens: list[Token] = (
        [(NAME, card.short_name, link)]
        if card.kind in UNSCOPED_KINDS
        else declaration(context, card, entity, scope, link)
    )
    is_fallback = place is Place.IN_BASE and context.rank is not Rank.GENERATED
    anchor = context.target(card.id, borrowed=is_fallback) if is_its_entry or is_fallback else []
    # An anchor inside the brief belongs to the entry.
    prose = ProseRenderer(context if is_its_entry else replace(context, rank=None), scope=card.scope)
    brief: list[nodes.Node] = [nodes.paragraph("", "", *prose.inlines(lead))] if lead else []
    if is_its_entry:
        brief += relatives(context, card, entity)
    return nodes.paragraph("", "", *anchor, packed_code.of(tokens)), brief
