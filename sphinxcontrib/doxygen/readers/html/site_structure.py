"""What only the pages of a site together can tell: names, kinds, files and nesting."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Container, Iterable, Iterator
from itertools import chain

from msgspec import Struct
from msgspec.structs import replace

from ...model.addresses import compound_of, id_from_address
from ...model.entities import Compound, Param, Reading, Section
from ...model.kinds import CLASS_KINDS, SCOPE_KINDS, UNSCOPED_KINDS, Kind
from ...model.prose import Tag, walk
from ...model.text import linked
from ..blocks import plain_title
from ..declarations import compound_name
from ..languages import language_of, unit_in_title
from .records import HtmlPage, ListedCompound, ScannedSource
from .relations import GraphLoader, RelationFinder, Relations
from .source_scan import line_of_class, line_of_member
from .titles import OPAQUE_NAME, full_name, kind_from_id, template_names

_KIND_BY_LIST = {"files": Kind.FILE, "examples": Kind.EXAMPLE, "topics": Kind.GROUP, "modules": Kind.GROUP}
_KINDS_IN_TITLES = (Kind.STRUCT, Kind.UNION, Kind.INTERFACE, Kind.PROTOCOL)


class DeclaredAt(Struct, frozen=True, array_like=True, gc=False):
    """Where a member is declared."""

    file: str = ""
    line: int = 0


class SiteStructure(Struct):
    heads: dict[str, Compound] = {}  # Compounds without their members and comments. One with no page is whole.
    parts: dict[str, list[str]] = {}  # The pages of each compound, its own first.
    holds: dict[str, list[str]] = {}  # The compounds in the reading of each page.
    listings: dict[str, str] = {}
    declared_at: dict[str, DeclaredAt] = {}
    true_ids: dict[str, str] = {}  # The real ids of undocumented members, whose rows have no link.
    relations: Relations = Relations()
    leftovers: list[str] = []  # The pages of earlier runs, which count for nothing.


def owner_of(page_name: str) -> str:
    """The compound that a page belongs to. With SEPARATE_MEMBER_PAGES it has several."""
    return compound_of(id_from_address(page_name) + "_1")


def site_structure(
    pages: dict[str, HtmlPage], inherited: Callable[[str], Reading], load_graph: GraphLoader
) -> SiteStructure:
    structure = SiteStructure()
    for name, page in sorted(pages.items(), key=lambda item: _rank(item[1])):
        if page.compound is not None and page.compound.has_listing:
            structure.listings[page.compound.id] = name
        if page.compound is not None or page.described or page.problems:
            structure.parts.setdefault(page.compound.id if page.compound else owner_of(name), []).append(name)
    main = {compound_id: pages[names[0]] for compound_id, names in structure.parts.items()}
    structure.holds.update((names[0], [compound_id]) for compound_id, names in structure.parts.items())
    listed = _listed(pages)
    kinds = _kinds(main, listed)
    for compound_id, page in main.items():
        # With SEPARATE_MEMBER_PAGES, the template heads are above the members on their own pages.
        heads = tuple(head for name in structure.parts[compound_id] for head in pages[name].template_heads)
        page = replace(page, template_heads=heads)
        head = _head(compound_id, kinds[compound_id], page, listed.get(compound_id))
        structure.heads[compound_id] = replace(head, has_listing=compound_id in structure.listings)
    _place_compounds(structure, main)
    _nest_files(structure)
    _nest_pages(structure, main, pages.values())
    _find_true_ids(structure, main, pages.values())
    _place_members(structure, main, pages.values())
    scans = ((structure.heads[file_id], pages[name].source) for file_id, name in structure.listings.items())
    sources = {file.name: source for file, source in scans if source and file.language in {"C", "C++", ""}}
    _find_lines(structure, main, sources)
    _add_sketches(structure, pages, inherited)
    structure.relations = RelationFinder(pages, structure.heads, sources).find(load_graph)
    _follow_lists(structure, pages)
    return structure


def _follow_lists(structure: SiteStructure, pages: dict[str, HtmlPage]) -> None:
    """Pages and topics come in their author's order, which only Doxygen's lists of them tell."""
    lists = (page for name, page in pages.items() if id_from_address(name) in {"pages", "topics", "modules"})
    order = {entry.ref.id: number for number, entry in enumerate(entry for page in lists for entry in page.entries)}
    held = sorted(structure.holds.items(), key=lambda item: order.get("".join(item[1][:1]), len(order)))
    structure.holds = dict(held)


def _rank(page: HtmlPage) -> int:
    return 2 if page.compound is None else int(page.compound.has_listing)


def _listed(pages: dict[str, HtmlPage]) -> dict[str, ListedCompound]:
    """What other pages say of each compound. A row of a table tells more than one of a tree."""
    listed: dict[str, ListedCompound] = {}
    for name, page in sorted(pages.items(), key=lambda item: item[1].compound is not None):
        list_name = id_from_address(name)
        for entry in page.entries if list_name != "hierarchy" else ():
            if page.compound is None:
                entry = replace(entry, kind=entry.kind or _KIND_BY_LIST.get(list_name, Kind.UNKNOWN), is_vague=True)
            if entry.kind and not entry.is_export:
                # A tree has the plainer name.
                listed[entry.ref.id] = replace(entry, ref=listed.get(entry.ref.id, entry).ref)
    return listed


def _kinds(main: dict[str, HtmlPage], listed: dict[str, ListedCompound]) -> dict[str, Kind]:
    kinds: dict[str, Kind] = {}
    by_wording: dict[str, Kind] = {}
    unsure: dict[str, str] = {}
    for compound_id, page in main.items():
        kind = page.compound.kind if page.compound else kind_from_id(compound_id) or Kind.PAGE
        entry = listed.get(compound_id)
        if OPAQUE_NAME.search(compound_id) and not kind_from_id(compound_id) and kind != Kind.PAGE:
            if entry and (entry.kind in {*SCOPE_KINDS, *UNSCOPED_KINDS, Kind.CONCEPT, Kind.ENUM}):
                kind = entry.kind
            name = full_name(compound_id, kind, page.title, page.trail, entry.ref.text if entry else "")
            wording = re.sub(rf"[\w:.]*{re.escape(compound_name(name)[1])}|<.*>", "", page.title).strip()
            if entry and not entry.is_vague:
                by_wording[wording] = kind
            elif kind == Kind.CLASS:
                unsure[compound_id] = wording
        elif entry and entry.kind == Kind.TYPE:  # Fortran.
            kind = entry.kind
        kinds[compound_id] = kind
    for compound_id, wording in unsure.items():
        # Titles that are worded alike are of one kind, and many languages leave the keyword in them.
        keywords = (kind for kind in _KINDS_IN_TITLES if kind in wording.lower())
        kinds[compound_id] = by_wording.get(wording) or next(keywords, Kind.CLASS)
    return kinds


def _head(compound_id: str, kind: Kind, page: HtmlPage, entry: ListedCompound | None) -> Compound:
    own = page.compound or Compound(id=compound_id, kind=kind, name="", sketch=True)
    is_source = own.has_listing  # Its title is the bare name of the file.
    listed_as = page.title.rpartition("/")[2] if is_source else entry.ref.text if entry else ""
    scope, name, anonymous = "", full_name(compound_id, kind, page.title, page.trail, listed_as), False
    if kind not in UNSCOPED_KINDS:
        scope, name, anonymous = compound_name(name)
    templates = own.templates
    if templates is None and kind in CLASS_KINDS:
        names = template_names(page.title, name)
        in_full = (head for head in page.template_heads if [param.name for param in head] == names)
        templates = next(in_full, tuple(map(_named_param, names))) or None
    return replace(
        own,
        kind=Kind.CLASS if kind == Kind.ENUM else kind,
        specifiers=(*own.specifiers, "enum") if kind == Kind.ENUM else own.specifiers,
        name=name,
        scope=scope,
        anonymous=anonymous,
        title=plain_title(page.title) if kind in {Kind.GROUP, Kind.PAGE} else "",
        templates=templates,
        file=name if kind == Kind.FILE else "",
        language=language_of(name) if kind == Kind.FILE else "",
        brief=(),
        details=(),
        sections=(),
        members=(),
    )


def _named_param(text: str) -> Param:
    name, _, bound = text.partition(" ")  # As in Java's ``T extends Base``.
    return Param(name=name, after=linked([bound]))


def _is_header(file: Compound) -> bool:
    """Headers declare what other files define."""
    return file.name.rpartition(".")[2].lower().startswith("h")


def _place_compounds(structure: SiteStructure, main: dict[str, HtmlPage]) -> None:
    files = sorted((head for head in structure.heads.values() if head.kind == Kind.FILE), key=_is_header)
    listed_in = {inner: file.name for file in files for inner in file.inner}
    for compound_id, page in main.items():
        head, place = structure.heads[compound_id], page.definitions.get(compound_id)
        if head.kind not in UNSCOPED_KINDS:
            ref = place.ref if place and place.ref.id in structure.heads else page.declared_in
            file = listed_in.get(compound_id, "")
            if ref is not None:
                file = structure.heads[ref.id].name if ref.id in structure.heads else ref.text
            language = language_of(file) if file else ""
            if head.kind in CLASS_KINDS and _is_objective_c(head, page):
                language = "Objective-C"
            elif head.kind in CLASS_KINDS and language == "VHDL":
                head = replace(head, specifiers=(unit_in_title(page.title, head.name),))
            kind = Kind.CLASS if (head.kind, language) == (Kind.INTERFACE, "Objective-C") else head.kind
            line = place.line if place else 0
            structure.heads[compound_id] = replace(head, kind=kind, file=file, line=line, language=language)


def _is_objective_c(head: Compound, page: HtmlPage) -> bool:
    members = (*page.described, *(page.compound.members if page.compound else ()))
    return head.kind in {Kind.PROTOCOL, Kind.CATEGORY} or any(member.language == "Objective-C" for member in members)


def _nest_files(structure: SiteStructure) -> None:
    """In older versions a folder's page leaves out what is undocumented."""
    paths = [head for head in structure.heads.values() if head.kind in {Kind.FILE, Kind.DIR}]
    folders = {head.name: head.id for head in paths if head.kind == Kind.DIR}
    listed = {item_id for folder_id in folders.values() for item_id in structure.heads[folder_id].inner}
    for head in paths:
        if head.id not in listed and (folder_id := folders.get(head.name.rpartition("/")[0])):
            folder = structure.heads[folder_id]
            structure.heads[folder_id] = replace(folder, inner=(*folder.inner, head.id))


def _nest_pages(structure: SiteStructure, main: dict[str, HtmlPage], pages: Iterable[HtmlPage]) -> None:
    """A subpage names its parent in its trail. The parent's links give their order."""
    in_trees = {entry.ref.id: entry.parent for page in pages for entry in page.entries}
    children: dict[str, list[str]] = defaultdict(list)
    front_page_links = _mentioned(main.get("indexpage", HtmlPage()))
    for compound_id, page in main.items():
        above = [step.id for step in page.trail if step.id != compound_id]
        # Some versions write no trail. The list of pages then lacks only the subpages of the main page.
        if parent := in_trees.get(compound_id):
            above.insert(0, parent.id)
        elif compound_id in front_page_links and compound_id not in in_trees and compound_id != "indexpage":
            above.insert(0, "indexpage")
        if structure.heads[compound_id].kind == Kind.PAGE and above and above[-1] in main:
            children[above[-1]].append(compound_id)
    for parent_id, ids in children.items():
        head = structure.heads[parent_id]
        inner = dict.fromkeys(chain(head.inner, (item for item in _mentioned(main[parent_id]) if item in ids), ids))
        structure.heads[parent_id] = replace(head, inner=tuple(inner))


def _mentioned(page: HtmlPage) -> list[str]:
    return [item.get("id") for item in walk(page.compound.details if page.compound else ()) if item.tag is Tag.REF]


def _rows(
    structure: SiteStructure, main: dict[str, HtmlPage], kinds: Container[Kind]
) -> Iterator[tuple[Compound, str]]:
    for compound_id, page in main.items():
        if page.compound is not None and (head := structure.heads[compound_id]).kind in kinds:
            yield from ((head, member.id) for member in page.compound.members)


def _find_true_ids(structure: SiteStructure, main: dict[str, HtmlPage], pages: Collection[HtmlPage]) -> None:
    """The row of an undocumented member has only its anchor, which is the same on every page."""
    described = {member.id for page in pages for member in page.described}
    declared_at: dict[str, str] = {}
    for kinds in ({Kind.GROUP}, {Kind.NAMESPACE, *CLASS_KINDS}, {Kind.FILE}):
        for head, row in _rows(structure, main, kinds):
            owner, _, anchor = row.rpartition("_1")
            is_shared = head.kind == Kind.FILE or anchor.startswith("g")
            if owner == head.id and row not in described and is_shared and anchor in declared_at:
                structure.true_ids[row] = declared_at[anchor]
            elif owner == head.id and head.kind in {Kind.GROUP, Kind.NAMESPACE}:
                declared_at.setdefault(anchor, row)


def _place_members(structure: SiteStructure, main: dict[str, HtmlPage], pages: Iterable[HtmlPage]) -> None:
    grouped = (pair for pair in _rows(structure, main, CLASS_KINDS) if pair[1].rpartition("_1")[2].startswith("g"))
    for head, row in (*grouped, *sorted(_rows(structure, main, {Kind.FILE}), key=lambda pair: not _is_header(pair[0]))):
        structure.declared_at.setdefault(structure.true_ids.get(row, row), DeclaredAt(head.file))
    for item_id, place in chain.from_iterable(page.definitions.items() for page in pages):
        file = structure.heads[place.ref.id].name if place.ref.id in structure.heads else place.ref.text
        owner = structure.heads.get(compound_of(item_id))
        declared = structure.declared_at.get(
            item_id, DeclaredAt(owner.file if owner and owner.kind in CLASS_KINDS else "")
        ).file
        if item_id not in structure.heads and (not declared or f"/{declared}".endswith(f"/{file}")):
            structure.declared_at[item_id] = DeclaredAt(declared or file, place.line)


def _find_lines(structure: SiteStructure, main: dict[str, HtmlPage], sources: dict[str, ScannedSource]) -> None:
    """Find in the source pages the line of each class and member whose description gives none."""
    for compound_id, page in main.items():
        head = structure.heads[compound_id]
        is_class = head.kind in CLASS_KINDS
        if is_class and not head.line and head.file in sources:
            head = structure.heads[compound_id] = replace(head, line=line_of_class(sources[head.file], head.name))
        for member in page.compound.members if page.compound else ():
            member_id = structure.true_ids.get(member.id, member.id)
            is_own = is_class and compound_of(member_id) == compound_id
            place = structure.declared_at.get(member_id) or DeclaredAt(head.file if is_own else "")
            if not place.line and place.file in sources:
                line = line_of_member(sources[place.file], head if is_class else None, member)
                structure.declared_at[member_id] = DeclaredAt(place.file, line)


def _add_sketches(structure: SiteStructure, pages: dict[str, HtmlPage], inherited: Callable[[str], Reading]) -> None:
    """Rebuild the bases that have no page. A subclass shows only what it does not override, so all are read."""
    present = {compound_id for compound_id, head in structure.heads.items() if not head.sketch}
    for name, page in pages.items():
        if name in structure.holds and not present.issuperset(base.id for base in page.ancestors):
            for sketch in (sketch for sketch in inherited(name).compounds if sketch.id not in present):
                if sketch.id not in structure.heads:
                    structure.holds[name].append(sketch.id)
                structure.heads[sketch.id] = _joined(structure.heads.get(sketch.id, sketch), sketch)


def _joined(known: Compound, sketch: Compound) -> Compound:
    members = {member.id: member for member in (*known.members, *sketch.members)}
    sections: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)
    for section in (*known.sections, *sketch.sections):
        sections[section.kind, section.title].update(dict.fromkeys(section.members))
    joined = (Section(kind, tuple(ids), title) for (kind, title), ids in sections.items())
    return replace(known, members=tuple(members.values()), sections=tuple(joined))
