"""Parameters, return values and notes, as the field lists and admonitions of Sphinx's own domains."""

import re
from collections.abc import Iterable
from itertools import chain, filterfalse, groupby, pairwise

from docutils import nodes
from sphinx import addnodes
from sphinx.locale import _ as in_sphinx_words

from ...messages import N_, _
from ...model.containers import group_by_key
from ...model.prose import Markup, Tag

# Sphinx's own entries have these titles, so they come from its catalog.
_SPHINX_TITLES = {
    "templateparam": "Template Parameters",
    "param": "Parameters",
    "return": "Returns",
    "retval": "Return values",
    "exception": "Throws",
}
_NOTES = {
    "pre": N_("Precondition"),
    "post": N_("Postcondition"),
    "invariant": N_("Invariant"),
    "satisfies": N_("Satisfies"),
    "verifies": N_("Verifies"),
    "satisfiedby": N_("Satisfied by"),
    "verifiedby": N_("Verified by"),
    "since": N_("Since"),
    "version": N_("Version"),
    "author": N_("Author"),
    "authors": N_("Authors"),
    "date": N_("Date"),
    "copyright": N_("Copyright"),
}
_POSITIONS = {kind: position for position, kind in enumerate((*_SPHINX_TITLES, *_NOTES))}
_NOTE_KINDS = {"return", *_NOTES}
ADMONITIONS: dict[str, type[nodes.Element]] = {
    "note": nodes.note,
    "warning": nodes.warning,
    "attention": nodes.attention,
    "important": nodes.important,
    "see": addnodes.seealso,
}


def is_field(block: Markup) -> bool:
    return block.tag is Tag.FIELDS or (block.tag is Tag.NOTE and block.get("kind") in _NOTE_KINDS)


def terms(block: Markup) -> Iterable[tuple[Markup, Markup]]:
    """Each TERM with its ITEM, where either may be absent."""
    parts = [child for child in block.children if isinstance(child, Markup)]
    for before, part in pairwise([Markup(Tag.ITEM), *parts, Markup(Tag.TERM)]):
        if before.tag is Tag.TERM:
            yield before, part if part.tag is Tag.ITEM else Markup(Tag.ITEM)
        elif part.tag is Tag.ITEM:
            yield Markup(Tag.TERM), part


def without_dash(description: str) -> str:
    """Many authors write ``@param size - How large``, and we put a dash of our own before the description."""
    return re.sub(r"^\s*[-\N{EN DASH}\N{EM DASH}]+\s+", "", description)


def named_item(name: list[nodes.Node], direction: str, body: list[nodes.Node]) -> list[nodes.Node]:
    """``name - [in] description``"""
    opening = nodes.paragraph("", "", addnodes.literal_strong("", "", *name))
    if body or direction:
        opening += nodes.Text(" \N{EN DASH} ")
    if direction:
        opening += [nodes.inline("", f"[{direction.replace('inout', 'in,out')}]", classes=["doxygen-direction"])]
        opening += nodes.Text(" ")
    if body and isinstance(body[0], nodes.paragraph):
        words = body[0].children
        if words and isinstance(words[0], nodes.Text):
            words = [nodes.Text(without_dash(words[0])), *words[1:]]
        opening += words
        body = body[1:]
    elif body and isinstance(body[0], nodes.line_block) and isinstance(line := body[0][0], nodes.line):
        line[:0] = opening.children
        return body
    return [opening, *body]


def with_fields_gathered(prose: list[Markup], *, before_notes: bool) -> list[Markup]:
    """All fields, sorted by kind, at the end of the text above the first heading."""
    fields = sorted(filter(is_field, prose), key=lambda block: _POSITIONS.get(block.get("kind"), 0))
    others = [block for block in prose if not is_field(block)]
    end = next((position for position, block in enumerate(others) if block.tag is Tag.SECTION), len(others))

    def is_postponed(block: Markup) -> bool:
        return before_notes and block.tag is Tag.NOTE and block.get("kind") in {"note", "warning"}

    return [*filterfalse(is_postponed, others[:end]), *fields, *filter(is_postponed, others[:end]), *others[end:]]


def field_list(kinds_and_items: Iterable[tuple[str, list[list[nodes.Node]]]]) -> nodes.field_list:
    """Neighbours of one kind share a field. Parameters join their kind, as comments beside them come last."""
    fields = nodes.field_list()
    joined = group_by_key(
        (place if kind in _NOTE_KINDS else kind, (kind, items)) for place, (kind, items) in enumerate(kinds_and_items)
    )
    for kind, run in groupby(chain.from_iterable(joined.values()), lambda pair: pair[0]):
        items = [item for _kind, listed in run for item in listed]
        body = [node for item in items for node in item]
        if len(items) > 1 and kind not in _NOTE_KINDS:
            body = [nodes.bullet_list("", *(nodes.list_item("", *item) for item in items), bullet="*")]
        title = _(_NOTES[kind]) if kind in _NOTES else str(in_sphinx_words(_SPHINX_TITLES.get(kind, "Parameters")))
        fields += nodes.field("", nodes.field_name("", title), nodes.field_body("", *body))
    return fields
