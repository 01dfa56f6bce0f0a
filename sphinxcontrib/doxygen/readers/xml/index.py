"""``index.xml`` and ``Doxyfile.xml``."""

import re

from ...model.entities import Compound, Member, Reading, Section
from ...model.kinds import UNSCOPED_KINDS, Kind
from ...model.problems import Problem
from ..declarations import compound_name, member_name
from ..documents import Element, parse_xml
from .text import text_in

_ID_WITH_MEMBER_PAGE = re.compile(rb'_(g?a[0-9a-f]{32})_1\1"')
_GROUPED_ID = re.compile(rb'id="([^"]+)_1(g?(ga[0-9a-f]{32})[0-9a-f]*)"')


def read_index(data: bytes) -> Reading:
    """Every compound with only its names, so that they can be found even if its own file is damaged."""
    problems: list[Problem] = []
    sketches: dict[Element, Compound] = {}
    root = parse_xml(data, "doxygenindex", problems, "compound", lambda part: sketches.update({part: _sketch(part)}))
    return Reading(tuple(sketches[element] for element in root.iterchildren("compound")), tuple(problems))


def _sketch(element: Element) -> Compound:
    kind, scope, name = Kind(element.get("kind", "")), "", text_in(element.find("name"))
    if kind not in UNSCOPED_KINDS:
        scope, name, _ = compound_name(name)
    members = tuple(
        Member(id=member.get("refid", ""), kind=Kind(member.get("kind", "")), name=member_name(text_in(member)))
        for member in element.iterchildren("member")
    )
    sections = (Section("user-defined", tuple(member.id for member in members)),)
    return Compound(
        id=element.get("refid", ""), kind=kind, name=name, scope=scope, members=members, sections=sections, sketch=True
    )


def read_settings(data: bytes) -> dict[str, list[str]]:
    return {
        option.get("id", ""): [text_in(value).strip('"') for value in option]
        for option in parse_xml(data, "doxyfile", [])
    }


def read_compound_ids(data: bytes) -> tuple[list[str], list[Problem]]:
    ids: list[str] = []
    problems: list[Problem] = []
    parse_xml(data, "doxygenindex", problems, "compound", lambda compound: ids.append(compound.get("refid", "")))
    return list(dict.fromkeys(ids)), problems


def has_member_pages(index: bytes) -> bool:
    """Whether SEPARATE_MEMBER_PAGES was on, which puts each member's anchor into the name of its page."""
    return _ID_WITH_MEMBER_PAGE.search(index) is not None


def with_member_pages(data: bytes) -> bytes:
    """Correct the ids of grouped members, which classes and namespaces give as if SEPARATE_MEMBER_PAGES were off."""

    def whole(found: re.Match[bytes]) -> bytes:
        page, anchor, own_page = found.groups()
        return found[0] if page.endswith(own_page) else b'id="%b_%b_1%b"' % (page, own_page, anchor)

    return _GROUPED_ID.sub(whole, data)
