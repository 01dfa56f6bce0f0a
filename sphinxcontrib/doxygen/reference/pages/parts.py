"""Pieces that all generated pages use."""

from collections.abc import Iterable
from enum import StrEnum, auto
from itertools import zip_longest

from docutils import nodes
from sphinx import addnodes

from ...messages import _
from ...model.links import DocumentLink
from ...render.context import Context
from ...render.nodes import NAME, Token, packed_code
from ..plan.page_data import PartLink


class BodyPart(StrEnum):
    """What ``:parts:`` chooses among, in the usual order."""

    DECLARATION = auto()
    DESCRIPTION = auto()
    DIAGRAMS = auto()
    SUMMARY = auto()
    INHERITED = auto()
    MEMBERS = auto()


def page_link(context: Context, docname: str, content: nodes.Node, anchor: str = "") -> nodes.Element:
    return context.reference(context.note_link(DocumentLink(docname, anchor)), content)


def section(context: Context, title: str, content: list[nodes.Node], anchor: str = "") -> list[nodes.Node]:
    """A section, or nothing if there is no content."""
    return [context.section([nodes.Text(title)], content, anchor)] if content else []


def without_sections(context: Context, content: list[nodes.Node]) -> list[nodes.Node]:
    """For a place such as a tab or a note. Each heading becomes a rubric, with the same anchors."""
    page, found = context.page, list[nodes.Node]()
    for node in content:
        if isinstance(node, nodes.section):
            rubric = nodes.rubric("", "", *node[0].children)
            wishes = [(rubric, name) for one, name in (*page.sections, *page.spare_ids) if one is node]
            page.spare_ids += wishes
            page.sections[:] = [(one, name) for one, name in page.sections if one is not node]
            found += [rubric, *without_sections(context, node.children[1:])]
        else:
            found.append(node)
    return found


def hidden_toctree(parent: str, children: list[str], titles: Iterable[str | None] = ()) -> addnodes.toctree:
    return addnodes.toctree(
        parent=parent,
        entries=list(zip_longest(titles, children)),
        includefiles=list(children),
        maxdepth=-1,
        caption=None,
        glob=False,
        hidden=True,
        includehidden=False,
        numbered=0,
        titlesonly=True,
    )


def before_headings(content: list[nodes.Node]) -> tuple[list[nodes.Node], list[nodes.Node]]:
    """What precedes the first section, and the rest."""
    first = next((position for position, node in enumerate(content) if isinstance(node, nodes.section)), len(content))
    return content[:first], content[first:]


def link_bar(context: Context, links: Iterable[tuple[str, DocumentLink]], *classes: str) -> list[nodes.Node]:
    """A row of short links, such as letters. The open page is not a link."""
    tokens: list[Token] = []
    for text, link in links:
        is_here = link == DocumentLink(context.page.docname)
        tokens += [(NAME, text, None) if is_here else ("", text, context.note_link(link)), ("", " ", None)]
    classes = ("doxygen-letters", "no-search", *classes)
    return [nodes.paragraph("", "", packed_code.of(tokens[:-1]), classes=list(classes))] if tokens else []


def part_bar(context: Context, parts: Iterable[PartLink]) -> list[nodes.Node]:
    links = ((part.label or _("See them all"), DocumentLink(part.docname)) for part in parts)
    return link_bar(context, links, "doxygen-parts")


def html_only(content: list[nodes.Node]) -> list[nodes.Node]:
    return [addnodes.only("", *content, expr="html")] if content else []
