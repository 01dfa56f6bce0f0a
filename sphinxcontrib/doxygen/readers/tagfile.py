"""Tag files: names, signatures and bases, without descriptions."""

import re
import zlib
from collections import Counter, defaultdict
from html import unescape
from pathlib import PurePosixPath

from msgspec import field
from msgspec.structs import replace

from ..model.addresses import id_from_address, is_member_id, site_path
from ..model.entities import (
    Compound,
    Member,
    Param,
    Reading,
    Relation,
    Section,
    qualified,
    section_in_class,
    section_of_kind,
)
from ..model.graph import Verb
from ..model.kinds import FUNCTION_KINDS, SCOPE_KINDS, UNSCOPED_KINDS, Kind
from ..model.names import split_scope, tidy, without_templates
from ..model.problems import Problem
from ..model.prose import Prose, Tag, markup, titled
from ..model.text import Ref, linked
from .blocks import plain_title, read_title
from .declarations import (
    after_parameters,
    compound_name,
    finish_member,
    make_template_param,
    member_name,
    params_from_text,
)
from .documents import Element, decode_as_declared, parse_xml
from .xml.text import text_in

_INNER_TAGS = ("class", "namespace", "concept", "file", "dir", "subgroup", "subpage", "page")


class TagAddresses:
    def __init__(self, compounds: list[Element]) -> None:
        self.by_id: dict[str, str] = {}
        self._owners: dict[str, str] = {}
        pages = [(Kind(compound.get("kind", "")), text_in(compound.find("filename"))) for compound in compounds]
        extensions = Counter(filter(None, (PurePosixPath(page).suffix for _, page in pages)))
        self._extension = next(iter(extensions.most_common(1)), (".html",))[0]
        # Some versions of Doxygen leave the extension off the pages that they name.
        self._incomplete = {page for kind, page in pages if _is_bare_page_of_doxygen(kind, page)}

    def add(self, page: str, anchor: str, identity: str) -> str:
        """The id is Doxygen's. Where different things share an address, the later ones get a suffix."""
        page = page.replace(".html.html", ".html")
        if page in self._incomplete:
            page += self._extension
        address = f"{page}#{anchor}" if anchor else page
        item_id = page.removesuffix(site_path(page)) + id_from_address(address)
        # A hash stands for one member, under however many compounds it is listed.
        if not item_id or (not is_member_id(item_id) and self._owners.setdefault(item_id, identity) != identity):
            item_id = f"{item_id}_{zlib.crc32(identity.encode()):08x}"
        self.by_id.setdefault(item_id, address)
        return item_id


def _is_bare_page_of_doxygen(kind: Kind, page: str) -> bool:
    if not page or "." in page or site_path(page) != page:
        return False
    return kind in {Kind.FILE, Kind.PAGE} or re.match(rf"(?:.*/)?{re.escape(kind)}\w", page) is not None


class TagFile(Reading, frozen=True, array_like=True):
    addresses: dict[str, str] = field(default_factory=dict)  # By id, as the file writes them.


def read_tagfile(data: bytes) -> TagFile:
    problems: list[Problem] = []
    elements = list(parse_xml(decode_as_declared(data).encode(), "tagfile", problems).iterchildren("compound"))
    addresses = TagAddresses(elements)
    ids = {text_in(element.find("name")): _compound_id(element, addresses) for element in elements}
    compounds = tuple(_compound(element, ids, addresses) for element in elements)
    return TagFile(compounds, tuple(problems), addresses.by_id)


def _compound_id(element: Element, addresses: TagAddresses) -> str:
    identity = f"{element.get('kind')} {text_in(element.find('path'))}{text_in(element.find('name'))}"
    return addresses.add(text_in(element.find("filename")), text_in(element.find("anchor")), identity)


def _compound(element: Element, ids: dict[str, str], addresses: TagAddresses) -> Compound:
    kind, scope, name = Kind(element.get("kind", "")), "", text_in(element.find("name"))
    if kind not in UNSCOPED_KINDS:
        scope, name, _ = compound_name(name)
    elif kind == Kind.FILE:
        name = text_in(element.find("path")).replace("\\", "/") + name
    page = text_in(element.find("filename"))
    members: list[Member] = []
    sections: dict[str, list[str]] = defaultdict(list)
    for child in element.iterchildren("member"):
        member = _member(child, qualified(scope, name), page, addresses, in_group=kind == Kind.GROUP)
        if member.kind == Kind.ENUMVALUE and members and members[-1].kind == Kind.ENUM:
            if member.id not in {value.id for value in members[-1].enumerators}:
                members[-1] = replace(members[-1], enumerators=(*members[-1].enumerators, member))
        else:
            members.append(member)
            sections[_section_kind(member, kind)].append(member.id)
    templates = [make_template_param(Param((text_in(arg),))) for arg in element.iterchildren("templarg")]
    return Compound(
        id=_compound_id(element, addresses),
        kind=kind,
        name=name,
        scope=scope,
        title=plain_title(unescape(text_in(element.find("title")))),  # Doxygen 1.9 escapes it twice.
        templates=tuple(templates) or None,
        relations=(
            *(_base(base, ids) for base in element.iterchildren("base")),
            *(
                Relation(
                    Verb.INCLUDES,
                    Ref(text_in(include), include.get("id", "")),
                    local=include.get("local") == "yes",
                )
                for include in element.iterchildren("includes")
            ),
        ),
        inner=tuple(ids[text_in(inner)] for inner in element.iterchildren(*_INNER_TAGS) if text_in(inner) in ids),
        sections=tuple(Section(section_kind, tuple(listed)) for section_kind, listed in sections.items()),
        members=tuple(members),
        details=_labels(element, page, addresses),
        file=name if kind == Kind.FILE else "",
    )


def _base(element: Element, ids: dict[str, str]) -> Relation:
    name = text_in(element)
    return Relation(
        Verb.INHERITS,
        Ref(tidy(name), ids.get(name) or ids.get(without_templates(name), "")),
        access=element.get("protection", "public"),
        virtual=element.get("virtualness", "non-virtual") != "non-virtual",
    )


def _member(element: Element, scope: str, page: str, addresses: TagAddresses, *, in_group: bool) -> Member:
    kind = Kind(element.get("kind", "").replace("enumeration", "enum"))
    arguments = text_in(element.find("arglist"))
    is_callable = arguments.startswith("(") and (kind in FUNCTION_KINDS or kind == Kind.DEFINE)
    specifiers = [kind.value] if kind in {Kind.TYPEDEF, Kind.FRIEND} else []
    if element.get("static") == "yes":
        specifiers.append("static")
    if element.find("enumvalue") is not None:
        specifiers.append("class")
    name, page = text_in(element.find("name")), text_in(element.find("anchorfile")) or page
    # A group names enums, their values and the members of classes in full.
    is_qualified = kind in {Kind.ENUM, Kind.ENUMVALUE} or (in_group and kind != Kind.FRIEND)
    own_scope, own_name = split_scope(name) if is_qualified else ("", name)

    def enumerator(value: Element) -> Member:
        value_id = addresses.add(value.get("file", page), value.get("anchor", ""), f"{scope}::{text_in(value)}")
        return Member(id=value_id, kind=Kind.ENUMVALUE, name=text_in(value))

    member = Member(
        id=addresses.add(page, text_in(element.find("anchor")), f"{scope}::{name}{arguments}"),
        kind=kind,
        name=member_name(own_name),
        scope=own_scope,
        access=element.get("protection", "public"),
        specifiers=tuple(specifiers),
        type=() if kind == Kind.DEFINE else linked([text_in(element.find("type"))]),
        params=params_from_text(arguments) if is_callable else None,
        after=linked([after_parameters(arguments) if is_callable else arguments]),
        enumerators=tuple(map(enumerator, element.iterchildren("enumvalue"))),
    )
    return finish_member(member)


def _section_kind(member: Member, compound_kind: Kind) -> str:
    if compound_kind in SCOPE_KINDS - {Kind.NAMESPACE}:
        return section_in_class(member.kind, member.access, is_static="static" in member.specifiers)
    return section_of_kind(member.kind)


def _labels(element: Element, page: str, addresses: TagAddresses) -> Prose:
    labels = []
    for anchor in element.iter("docanchor"):
        label_id = addresses.add(anchor.get("file", page), text_in(anchor), text_in(anchor))
        if title := anchor.get("title"):
            labels.append(markup(Tag.SECTION, titled(read_title(title)), id=label_id))
        else:
            labels.append(markup(Tag.PARAGRAPH, [markup(Tag.ANCHOR, id=label_id)]))
    return tuple(labels)
