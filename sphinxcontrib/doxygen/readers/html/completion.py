"""A whole compound, from its own pages and the structure of their site."""

import posixpath
from collections.abc import Container
from typing import TypeVar

from msgspec.structs import replace

from ...model.addresses import compound_of, doxygens_id
from ...model.entities import Compound, Entity, Member, Param, Section, qualified
from ...model.kinds import CLASS_KINDS, SCOPE_KINDS, Kind
from ...model.prose import Markup, Tag, markup, walk
from ...model.text import plain
from ..declarations import finish_member, make_param, template_key
from ..languages import language_of
from .descriptions import merge
from .records import HtmlPage
from .site_structure import DeclaredAt, SiteStructure

E = TypeVar("E", bound=Entity)


def completed(compound_id: str, pages: list[HtmlPage], structure: SiteStructure, files: Container[str]) -> Compound:
    head = structure.heads[compound_id]
    own = (pages[0].compound if pages else None) or head
    # By anchor, since a page may also describe a member whose row links elsewhere.
    anchors = {(doxygens_id(_anchor(row)), template_key(row)): _anchor(row) for row in own.members}
    described = {
        anchors.get((_anchor(member), template_key(member)), _anchor(member)): member
        for page in pages
        for member in page.described
    }
    rows = {row.id: row for row in own.members if _anchor(row) in described or not _is_inherited(row, head, structure)}
    members = [merge(row, described.pop(_anchor(row))) if _anchor(row) in described else row for row in rows.values()]
    # A layout file may hide a table and keep the descriptions.
    unlisted = [finish_member(member) for member in described.values() if member.name or member.details]
    sections = [
        replace(section, members=ids)
        for section in own.sections
        if (ids := tuple(structure.true_ids.get(item, item) for item in section.members if item in rows))
    ]
    if unlisted:
        sections.append(Section("user-defined", tuple(member.id for member in unlisted)))
    compound = replace(
        head,
        brief=own.brief,
        details=own.details,
        sections=tuple(sections),
        members=tuple(_related(_placed(member, head, structure), structure, files) for member in (*members, *unlisted)),
    )
    return _related(compound, structure, files)


def _anchor(member: Member) -> str:
    return member.id.rpartition("_1")[2]


def _is_inherited(row: Member, head: Compound, structure: SiteStructure) -> bool:
    """Whether a row belongs to a base. Some versions list a template base's members with no heading above them."""
    owner = structure.heads.get(compound_of(row.id), head)
    return head.kind in CLASS_KINDS and owner.kind in CLASS_KINDS and owner.id != head.id


def _placed(member: Member, head: Compound, structure: SiteStructure) -> Member:
    member_id = structure.true_ids.get(member.id, member.id)
    home = structure.declared_at.get(member_id) or DeclaredAt("" if head.kind == Kind.NAMESPACE else head.file)
    language = language_of(home.file) if home.file else head.language
    if "Objective-C" in {member.language, head.language}:  # Objective-C's headers have the same suffix as those of C++.
        language = "Objective-C"
    if language == "VHDL" and member.params is not None and not member.specifiers:
        member = replace(member, specifiers=("function" if member.type else "procedure",))
    owner = structure.heads.get(compound_of(member_id), head)
    return replace(
        member,
        id=member_id,
        scope=qualified(owner.scope, owner.name) if owner.kind in SCOPE_KINDS else member.scope,
        file=home.file,
        line=home.line,
        language=language,
        params=tuple(map(_python_param, member.params)) if member.params and language == "Python" else member.params,
        enumerators=tuple(replace(value, language=language) for value in member.enumerators),
        overrides=tuple(structure.relations.overrides.get(member_id, ())),
        overridden_by=tuple(structure.relations.overridden_by.get(member_id, ())),
    )


def _python_param(param: Param) -> Param:
    """A lone word is a name in Python, and a type elsewhere."""
    if not param.name and plain(param.type).isidentifier():
        return Param(name=plain(param.type), default=param.default)
    return make_param(param.type, param.name, plain(param.after), param.default, "Python")


def _related(entity: E, structure: SiteStructure, files: Container[str]) -> E:
    details = entity.details
    if any(item.tag is Tag.DOT for item in walk(details)):
        details = tuple(_with_graph_sources(block, files) for block in details)
    return replace(
        entity,
        details=details,
        relations=(*entity.relations, *structure.relations.outgoing.get(entity.id, ())),
        graphs=structure.relations.graphs.get(entity.id, entity.graphs),
    )


def _with_graph_sources(item: Markup, files: Container[str]) -> Markup:
    """Point an author's graph at the best file that the site has for it."""
    if item.tag is not Tag.DOT:
        children = (child if isinstance(child, str) else _with_graph_sources(child, files) for child in item.children)
        return replace(item, children=tuple(children))
    folder, name = posixpath.split(posixpath.splitext(item.get("file"))[0])
    candidates = (name.removeprefix("dot_") + ".dot", name + ".dot", name + ".svg")
    found = next((path for each in candidates if (path := posixpath.join(folder, each)) in files), None)
    return markup(Tag.DOT, item.children, file=found, language="dot") if found else replace(item, tag=Tag.FIGURE)
