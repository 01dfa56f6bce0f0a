"""The tables that list a page's members, inner compounds and inherited members."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from msgspec.structs import replace

from ...model.entities import Member, Param, Section
from ...model.kinds import Kind
from ...model.prose import Prose
from ...model.text import Linked, Ref, cut, linked, plain
from ..declarations import with_distinct_ids
from ..documents import Element
from ..languages import declared_object
from .document import Links, anchor_name, classes, first, on_one_line, remove, select, words
from .members import HtmlDeclaration, declared_member
from .prose import HtmlProseReader
from .records import ListedCompound

_ACCESS = {"pub": "public", "pro": "protected", "pri": "private", "pac": "package"}
_CLASS_TABLES = {"types": "type", "methods": "func", "attribs": "attrib", "slots": "slot"}
_SECTION_KINDS = {
    **{
        f"{short}-{static}{table}": f"{access}-{static}{kind}"
        for short, access in _ACCESS.items()
        for static in ("", "static-")
        for table, kind in _CLASS_TABLES.items()
    },
    **{f"{kind}-members": kind for kind in ("define", "typedef", "enum", "func", "var")},
    "friends": "friend",
    "signals": "signal",
    "properties": "property",
    "events": "event",
    "related": "related",
}
_MEMBER_KINDS: dict[str, Kind] = {
    **{kind: kind for kind in (Kind.FRIEND, Kind.SIGNAL, Kind.SLOT, Kind.PROPERTY, Kind.EVENT)},
    "attrib": Kind.VARIABLE,
    "var": Kind.VARIABLE,
}
# Where a table of compounds holds several kinds, each row begins with a keyword.
_COMPOUND_TABLES = {
    **dict.fromkeys(("nested-classes", "interfaces", "structs", "exceptions"), Kind.UNKNOWN),
    "namespaces": Kind.NAMESPACE,
    "constantgroups": Kind.NAMESPACE,
    "concepts": Kind.CONCEPT,
    "modules": Kind.MODULE,
    "exports": Kind.MODULE,
    "files": Kind.FILE,
    "subdirs": Kind.DIR,
    "dirs": Kind.DIR,
    "groups": Kind.GROUP,
}
_MEMBER_ANCHOR = re.compile(r"g?a[0-9a-f]{32}")
_CLAUSES: dict[str, Linked] = {"Libraries": ("_library_",), "Use_20Clauses": ("_use_",)}  # As the XML marks them.
_SPACE_BESIDE_A_SIGN = re.compile(r"(?<=\w) (?=[(),])|(?<=\() |(?<=') (?=\w ')|(?<=' \w) (?=')|^ (?=[-+*/)])")


@dataclass
class MemberRow:
    anchor: str
    cells: list[Element]
    template: Element | None = None
    brief: Element | None = None


@dataclass
class MemberTable:
    """The rows under one heading."""

    name: str  # The anchor of the heading.
    title: str = ""  # Only what an author gave.
    description: Element | None = None
    base: Ref | None = None  # The class that the rows are inherited from.
    rows: list[MemberRow] = field(default_factory=list)

    @property
    def access(self) -> str:
        return _ACCESS.get(self.name.partition("-")[0], "public")

    @property
    def lists_compounds(self) -> bool:
        return self.name in _COMPOUND_TABLES


def read_tables(root: Element, links: Links) -> Iterator[MemberTable]:
    for element in select(root, "table", "memberdecls"):
        tables = [MemberTable("")]
        for line in element.iterfind("tr"):
            role, _, anchor = line.get("class", "").partition(" ")[0].partition(":")
            if role == "memitem" and _opens_untitled_group(line, anchor, tables[-1]):
                tables.append(MemberTable(""))
            rows = tables[-1].rows
            if role == "memitem":
                template = rows.pop().cells[0] if rows and _is_template_line(rows[-1]) else None
                cells = line.findall("td")
                rows.append(MemberRow(anchor, [*cells[:1], *filter(words, cells[1:])], template))
            elif role == "memdesc" and rows:
                rows[-1].brief = first(line, "td", "mdescRight")
            elif role != "separator":
                _read_heading(line, tables, links)
        yield from (table for table in tables if table.rows)


def read_entries(table: MemberTable, links: Links) -> Iterator[ListedCompound]:
    for row in table.rows:
        name = _name_element(row)
        if name is not None:
            keyword = words(row.cells[0]).rpartition(" ")[2]
            ref = links.ref(name) if name.tag == "a" else Ref(words(name))
            sources = (link for cell in row.cells for link in cell.iter("a") if "_source." in link.get("href", ""))
            item_id = ref.id or next((links.ref(link).id for link in sources), "")
            kind = _COMPOUND_TABLES[table.name] or Kind(keyword)
            yield ListedCompound(Ref(ref.text, item_id, url=ref.url), kind, is_export=table.name == "exports")


def read_section(table: MemberTable, page_id: str, prose: HtmlProseReader) -> tuple[Section, list[Member]]:
    section_kind = _SECTION_KINDS.get(table.name, "user-defined")
    kind = _MEMBER_KINDS.get(section_kind.rpartition("-")[2], Kind.UNKNOWN)
    if table.title and kind == Kind.VARIABLE:
        kind = Kind.UNKNOWN  # An author's group may mix kinds.
    vhdl_objects = (_vhdl_object(row, table.name, prose) for row in table.rows if table.name not in _SECTION_KINDS)
    members = list(filter(None, vhdl_objects)) or [
        declared_member(declaration, kind, table.access, _brief(row, prose))
        for row, declaration in _declarations(table, page_id, prose.links)
    ]
    members = [
        member
        for member in with_distinct_ids(members)
        if member.name or member.enumerators or member.after or member.brief
    ]
    ids = tuple(dict.fromkeys(member.id for member in members))
    if table.title:
        return Section("user-defined", ids, table.title, prose.description(table.description)), members
    return Section(section_kind, ids), members


def _opens_untitled_group(line: Element, anchor: str, table: MemberTable) -> bool:
    """An author's group without a title follows the last table with nothing between."""
    if table.base is not None:
        return set(classes(line)[1:]) <= {"template"}
    return table.lists_compounds and _MEMBER_ANCHOR.fullmatch(anchor) is not None


def _is_template_line(row: MemberRow) -> bool:
    return len(row.cells) == 1 and re.match(r"template ?<", words(row.cells[0])) is not None


def _read_heading(line: Element, tables: list[MemberTable], links: Links) -> None:
    heading, group = line.find("td/h2"), first(line, "div", "groupHeader")
    if heading is not None:
        name = anchor_name(heading.find("a"))
        tables.append(MemberTable(name, "" if name in _SECTION_KINDS else words(heading)))
    elif group is not None:
        tables.append(MemberTable(tables[-1].name, words(group), base=tables[-1].base))
    elif "inherit_header" in classes(line):
        marker = classes(line)[-1].replace("_", "-")
        name = next((name for name in _SECTION_KINDS if marker.startswith(name + "-")), "")
        tables.append(MemberTable(name, base=next(map(links.ref, line.iter("a")), Ref(""))))
    elif words(line) and not tables[-1].rows:
        tables[-1].description = line.find("td")


def _brief(row: MemberRow, prose: HtmlProseReader) -> Prose:
    if row.brief is None:
        return ()
    # Of the links that end a brief, only "More..." has no class.
    for link in row.brief.findall(".//a[@href]")[-1:]:
        is_last = not (link.tail or "").strip()
        if is_last and not classes(link) and _MEMBER_ANCHOR.fullmatch(link.get("href", "").partition("#")[2]):
            remove(link)
    return prose.description(row.brief)


def _name_element(row: MemberRow) -> Element | None:
    marked = [child for cell in row.cells[-1:] for child in cell if child.tag == "b" or child.get("href")]
    if not marked or words(row.cells[-1]).startswith(("{", ":")):
        return None
    # A field of an unnamed struct has one cell, which holds its type too.
    fields = (child for child in marked if len(row.cells) == 1 and "\xa0\xa0" in _text_before(child)[-3:])
    return [marked[0], *fields][-1]


def _text_before(element: Element) -> str:
    previous, parent = element.getprevious(), element.getparent()
    return (previous.tail if previous is not None else "" if parent is None else parent.text) or ""


def _declarations(table: MemberTable, page_id: str, links: Links) -> Iterator[tuple[MemberRow, HtmlDeclaration]]:
    unnamed_types: list[str] = []
    for row in table.rows:
        declaration = _declaration(row, page_id, links)
        if len(row.cells) == 1 and words(row.cells[0]).endswith("{"):
            unnamed_types.append(words(row.cells[0]) + "...}")
        elif declaration is not None:
            if unnamed_types and plain(declaration.left).startswith("}"):
                declaration.left = (unnamed_types.pop(),)
            yield row, declaration


def _declaration(row: MemberRow, page_id: str, links: Links) -> HtmlDeclaration | None:
    if not row.cells:
        return None
    name, cell = _name_element(row), row.cells[-1]
    member_id = links.ref(name).id if name is not None and name.tag == "a" else ""
    if not _MEMBER_ANCHOR.fullmatch(member_id.rpartition("_1")[2] or row.anchor):
        return None
    before, right = _around(cell, name, links)
    left = linked((*(links.text(row.cells[0]) if len(row.cells) > 1 else ()), " ", *before))
    if name is None and len(row.cells) == 1:
        left, right = right, ()
    if method := re.fullmatch(r"\((.*)\) ([-+])", plain(left)):  # Objective-C.
        left, right = linked(("static " if method[2] == "+" else "", *cut(left, 1, method.end(1)))), ("()",)
    is_tight = name is not None and (name.tail or "").startswith("(")
    member_id = member_id or f"{page_id}_1{row.anchor}"
    language = "Objective-C" if method else ""
    return HtmlDeclaration(member_id, left, words(name), right, is_tight, links.text(row.template), language)


def _around(cell: Element, name: Element | None, links: Links) -> tuple[Linked, Linked]:
    before: list[str | Ref] = []
    after: list[str | Ref] = [cell.text or ""]
    for child in cell:
        if child is name:
            before, after = after, []
        else:
            after += links.whole(child)
        after.append(child.tail or "")
    return on_one_line(linked(before)), on_one_line(linked(after))


def _vhdl_object(row: MemberRow, table_name: str, prose: HtmlProseReader) -> Member | None:
    """The VHDL object that a row declares, or None if the row is of another form."""
    cells, anchor, links = row.cells, row.anchor, prose.links
    name = next((link for cell in cells[:1] for link in cell.iterfind("a[@href]")), None)
    if name is None or words(name) != words(cells[0]) or not anchor or not name.get("href", "").endswith(f"#{anchor}"):
        return None
    text = linked(part for cell in cells[1:] for part in (*links.text(cell), " "))
    member = Member(id=links.ref(name).id, kind=Kind.VARIABLE, name=words(name), brief=_brief(row, prose))
    if table_name == "Processes":
        signals = tuple(Param(name=signal) for signal in re.findall(r"\w+", plain(text)))
        return replace(member, kind=Kind.FUNCTION, specifiers=("process",), params=signals)
    text = linked(_closed_up(part) if isinstance(part, str) else part for part in text)
    return declared_object(replace(member, type=_CLAUSES.get(table_name, text)))


def _closed_up(text: str) -> str:
    """Remove the spaces that Doxygen puts after every token of VHDL."""
    return _SPACE_BESIDE_A_SIGN.sub("", re.sub(r"\s+", " ", text))
