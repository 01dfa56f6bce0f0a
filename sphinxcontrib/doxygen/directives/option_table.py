"""Each option of the directives: how its value is read, and what it means. The manual's tables come from here."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from docutils.parsers.rst import directives

from ..model.graph import GraphKind
from ..model.problems import choices
from ..render.selection import SECTION_TITLES, USER_DEFINED, MemberOrder

Converter = Callable[[Any], Any]
FILE_PARTS = (
    *("briefdescription", "detaileddescription", "derivedcompoundref", "innerclass", "innernamespace"),
    *("incdepgraph", "invincdepgraph", "inheritancegraph", "collaborationgraph"),
    USER_DEFINED,
    *SECTION_TITLES,
)


def flag(text: str | None) -> bool:
    directives.flag(text or "")
    return True


def _one_of(*allowed: str) -> Converter:
    def convert(text: str | None) -> str:
        for value in allowed:
            if value.lower() == (text or "").strip().lower():
                return value
        raise ValueError(f"unknown value {text or ''!r}; {choices(text, allowed)}")

    return convert


def _several_of(*allowed: str) -> Converter:
    return lambda text: tuple(map(_one_of(*allowed), re.findall(r"[^\s,]+", directives.unchanged_required(text))))


def _names(text: str | None) -> tuple[str, ...]:
    # A comma right after "operator" is part of the name.
    return tuple(name.strip() for name in re.split(r"(?<!\boperator),", text or "") if name.strip())


def _patterns(text: str | None) -> tuple[str, ...]:
    return tuple(re.findall(r"(?:<[^>]*>|[^\s,])+", text or ""))


class Option(NamedTuple):
    meaning: str
    convert: Converter = flag


_TEXT = directives.unchanged_required
ENTRY_OPTIONS = {  # Those of Sphinx's own entries.
    "no-index": Option("Links, search and the index do not lead here"),
    "no-index-entry": Option("Left out of the general index only"),
    "no-contents-entry": Option("Left out of the page's table of contents"),
    "no-typesetting": Option("Nothing is shown, but links lead here"),
    "single-line-parameter-list": Option("A long signature is not wrapped by parameter"),
    "tparam-line-spec": Option("Each template parameter gets a line of its own"),
}
COMMON_OPTIONS = {
    "project": Option("The project to read, if not the default one", _TEXT),
    "path": Option("A folder of Doxygen's output to read instead, relative to `conf.py`", _TEXT),
    "outline": Option("Declarations without descriptions"),
    "no-link": Option("Another name for `no-index`"),
    **ENTRY_OPTIONS,
}
MEMBER_OPTIONS = {
    "members": Option("The public members, or those in a comma-separated list, in its order", _names),
    "protected-members": Option("The protected members too"),
    "private-members": Option("The private members too"),
    "undoc-members": Option("Members without a comment too"),
    "exclude-members": Option("A comma-separated list of members to leave out, by short or full name", _names),
    "member-order": Option(
        "`bysource` or `alphabetical` for one list without headings; `groupwise` for A to Z under each heading",
        _one_of(*MemberOrder),
    ),
    "summary": Option("A table of the members above their details"),
    "inherited-members": Option("Inherited members, folded under each base"),
}
DIAGRAM_OPTIONS = {
    "depth": Option("The most steps from the subject", directives.nonnegative_int),
    "max-nodes": Option("The most nodes to draw at first. The rest are counted and listed.", directives.positive_int),
    "exclude": Option("Patterns of names to leave out, such as `std::*`", _patterns),
    "direction": Option(
        "`TB`, `BT`, `LR` or `RL`; unset, whichever suits the diagram", _one_of("TB", "BT", "LR", "RL")
    ),
    "names": Option("`qualified` (the default) or `short`", _one_of("qualified", "short")),
    "uml": Option("Boxes that list fields and methods"),
    "reduce": Option("Fold away each include that others imply, but for the subject's own"),
    "legend": Option("Explain the kinds of edge"),
}
FIGURE_OPTIONS = {
    "kind": Option("Which kind of diagram to draw", _one_of(*GraphKind)),
    "file": Option("A graph file to draw, relative to the document as an image is", _TEXT),
    "caption": Option("Text below the diagram. With `name` too, `:numref:` works.", _TEXT),
    "name": Option("A label for `:ref:`", _TEXT),
    "class": Option("CSS classes", directives.class_option),
    "alt": Option("What a screen reader calls the diagram", _TEXT),
    "align": Option("`left`, `center` or `right`", _one_of("left", "center", "right")),
    "width": Option("A length or a percentage", directives.length_or_percentage_or_unitless),
}
OTHER_OPTIONS = {
    "graphs": Option("Diagrams of these kinds, for each symbol that they suit", _several_of(*GraphKind)),
    "allow-dot-graphs": Option("Short for `:graphs: inheritance, collaboration, includes, included-by`"),
    "membergroups": Option("Only the member groups (`\\name`) with these titles", _TEXT),
    "members-only": Option("The members without their class"),
    "show": Option("With the value `header-file`, the `#include` line", _TEXT),
    "content-only": Option(
        "The contents without the heading and description, but with the titles of `\\name` sets. "
        "For a page, its text without the title."
    ),
    "desc-only": Option("The description without the contents"),
    "no-title": Option("No heading"),
    "sort": Option("Short for `:member-order: groupwise`"),
    "inner": Option("Subgroups too"),
    "sections": Option(
        "These parts of a file, in this order: `briefdescription`, `detaileddescription`, `innerclass`, "
        "`innernamespace`, Doxygen's kinds of section (such as `define`, `typedef`, `enum`, `func`, `var`) and graphs "
        "(`incdepgraph`, `invincdepgraph`, `inheritancegraph`, `collaborationgraph`)",
        _several_of(*FILE_PARTS),
    ),
    "parts": Option(
        "These parts of the page, in this order: `declaration`, `description`, `diagrams`, `summary`, `inherited` "
        "and `members`",
        _several_of("declaration", "description", "diagrams", "summary", "inherited", "members"),
    ),
    "to": Option("The release to compare with, if not the current one", _TEXT),
    "nosignatures": Option("Functions without their parameters"),
}
OPTIONS = COMMON_OPTIONS | MEMBER_OPTIONS | DIAGRAM_OPTIONS | FIGURE_OPTIONS | OTHER_OPTIONS
