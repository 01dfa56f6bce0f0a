"""One page of a site."""

import re
from collections.abc import Iterator
from itertools import takewhile

from msgspec.structs import replace

from ...model.addresses import id_from_address
from ...model.entities import Compound, Member, Reading, Relation, Section
from ...model.graph import GraphKind, Verb
from ...model.kinds import CLASS_KINDS, TITLED_KINDS, Kind
from ...model.prose import Prose
from ...model.text import Ref, cut, linked, plain
from ..declarations import compound_name
from ..documents import Element
from .descriptions import ACCESS_LABELS, Notices, is_generated, read_descriptions, without_brief
from .document import Links, anchor_name, classes, doxygen_version, first, matching, parse_page, remove, select, words
from .listing import code_text
from .members import requires_clause, split_template_heads
from .prose import HtmlProseReader, read_contents
from .records import HtmlPage, ListedCompound, SentenceKind
from .source_scan import scan_source
from .tables import MemberTable, read_entries, read_section, read_tables
from .titles import OPAQUE_NAME, decoded_name, kind_from_id, names_a_file

_AUTHORS_PAGE = re.compile(rb'<div(?: class="PageDoc[^"]*")?><div class="header">')
_FIRST_SOURCE_LINE = re.compile(rb'<div class="contents">\s*(?:<a [^>]*>[^<]*</a>)?<div class="fragment">')
_INCLUDE = re.compile(r'(?:#\s*include|#?import)\s*([<"]?)(.*?)[>";]*$')
_GRAPH_KINDS = {
    Kind.FILE: (GraphKind.INCLUDES, GraphKind.INCLUDED_BY),
    Kind.DIR: (GraphKind.DIRECTORIES,),
    Kind.GROUP: (GraphKind.GROUPS,),
}
_KIND_BY_ICON = {"N": Kind.NAMESPACE, "R": Kind.CONCEPT, "M": Kind.MODULE, "C": Kind.CLASS}
_CLASS_GRAPHS = (GraphKind.INHERITANCE, GraphKind.COLLABORATION)


def read_page(data: bytes, name: str) -> HtmlPage:
    """The compound gets its name later. Its kind is a guess if the page was named by SHORT_NAMES."""
    is_authors, page_id = _AUTHORS_PAGE.search(data) is not None, id_from_address(name)
    # The source of a file without an extension may be named like a class: only its content tells.
    if page_id.endswith("_source") and not is_authors and _FIRST_SOURCE_LINE.search(data):
        page_id = page_id.removesuffix("_source")
    is_source = name.rpartition(".")[0] == page_id + "_source" and not is_authors
    root = parse_page(data.partition(b'<div class="fragment">')[0] if is_source else data)
    links = Links(name)
    prose, notices = HtmlProseReader(links), Notices(links)
    title, labels = _title(root)
    steps = select(root, "li", "navelem")
    trail = tuple(Ref(words(step), next((links.ref(link).id for link in step.iter("a")), "")) for step in steps)
    if is_source:
        file = Compound(id=page_id, kind=Kind.FILE, name="", has_listing=True)
        return HtmlPage(file, title=title, trail=trail, source=scan_source(data))
    described = tuple(read_descriptions(root, prose, notices))
    above = first(first(root, "div", "memproto"), "div", "memtemplate")
    lines = () if above is None else (above, *above.itersiblings("div"))
    heads = tuple(head for line in lines for head in split_template_heads(links.text(line))[0])
    page = HtmlPage(described=described, title=title, trail=trail, template_heads=heads, version=doxygen_version(data))
    contents = first(root, "div", "contents")
    if contents is not None and (tree := first(contents, "table", "directory")) is not None and not is_authors:
        return HtmlPage(entries=tuple(_tree(tree, links)))
    if contents is not None and title and (kind := Kind.PAGE if is_authors else _kind(contents, page, page_id)):
        compound = Compound(
            id=name.rpartition(".")[0] if is_authors and page_id != "indexpage" else page_id,
            kind=kind,
            name="",
            title=title if kind in TITLED_KINDS else "",
            access=next((label for label in labels if label in ACCESS_LABELS), "public"),
            specifiers=tuple(label for label in labels if label not in {*ACCESS_LABELS, "export"}),
        )
        page = _with_tables(page, compound, list(read_tables(root, links)), prose)
        page = _with_text(page, contents, prose, notices)
    return replace(page, definitions=notices.definitions, sentences=tuple(notices.sentences))


def read_inherited(data: bytes, name: str) -> Reading:
    """What a page tells of its bases: a partial compound for each table of inherited members."""
    prose = HtmlProseReader(Links(name))
    sketches = []
    for table in read_tables(parse_page(data), prose.links):
        if table.base is not None and table.base.id:
            base_id, kind = table.base.id, kind_from_id(table.base.id)
            section, members = read_section(table, base_id, prose)
            scope, base_name, _ = compound_name(decoded_name(base_id, Kind.CLASS) or table.base.text)
            sketch = Compound(id=base_id, kind=kind if kind in CLASS_KINDS else Kind.CLASS, name=base_name, scope=scope)
            sketches.append(replace(sketch, sections=(section,), members=tuple(members), sketch=True))
    return Reading(tuple(sketches))


def _title(root: Element) -> tuple[str, list[str]]:
    title = first(first(root, "div", "headertitle"), "div", "title")
    if title is None:
        return "", []
    labels = [words(label) for label in select(title, "span", "mlabel")]
    for extra in [*select(title, "span", "mlabels"), *select(title, "div", "ingroups")]:
        remove(extra)
    return words(title), labels


def _tree(table: Element, links: Links) -> Iterator[ListedCompound]:
    rows: dict[str, Ref] = {}
    for row in table.iterfind("tr[@id][td]"):
        names = row[0].findall("a[@class]") or row[0].findall("b")
        if names:
            position = row.get("id", "").rstrip("_")
            ref = rows[position] = links.ref(names[-1])
            kind = _KIND_BY_ICON.get(words(first(row, "span", "icon")), Kind.UNKNOWN)
            yield ListedCompound(ref, kind, rows.get(position.rpartition("_")[0]))


def _kind(contents: Element, page: HtmlPage, page_id: str) -> Kind:
    """Unknown for Doxygen's own lists and legends, which have neither a compound's name nor a number."""
    if OPAQUE_NAME.search(page_id):
        return kind_from_id(page_id) or _kind_from_structure(contents, page, page_id)
    # In some languages the index of classes has its page's name in its title.
    is_file = names_a_file(page_id, page.title) and not matching(contents, "*[@class='classindex']")
    return kind if (kind := kind_from_id(page_id)) == Kind.EXAMPLE or not is_file else Kind.FILE


def _kind_from_structure(contents: Element, page: HtmlPage, page_id: str) -> Kind:
    own_page = re.compile(rf"(?:^|/){re.escape(page_id.rpartition('/')[2])}_source\.")
    is_in_trail = bool(page.trail) and page.trail[-1].id == page_id
    in_directory = any(kind_from_id(step.id) == Kind.DIR for step in page.trail)
    if in_directory or any(own_page.search(link.get("href", "")) for link in contents.iterfind("p/a")):
        return Kind.FILE
    if _concept_definition(contents) is not None:
        return Kind.CONCEPT
    if contents.find("hr") is not None or matching(contents, ".//h2/a[starts-with(@name, 'pub-')]"):
        return Kind.CLASS
    if re.search(r"\w\.\w+\b", page.title) and contents.find("div[@class='fragment']") is None:
        return Kind.FILE
    if is_in_trail:
        return Kind.NAMESPACE
    return (
        Kind.EXAMPLE
        if contents.find("div[@class='fragment']") is not None and contents.find("h2") is None
        else Kind.GROUP
    )


def _with_tables(page: HtmlPage, compound: Compound, tables: list[MemberTable], prose: HtmlProseReader) -> HtmlPage:
    entries: list[ListedCompound] = []
    sections: list[Section] = []
    members: dict[str, Member] = {}
    for table in (table for table in tables if table.base is None):
        if table.lists_compounds:
            entries += read_entries(table, prose.links)
        else:
            section, rows = read_section(table, compound.id, prose)
            sections += [section] if rows else []
            members.update((row.id, row) for row in rows)
    compound = replace(
        compound,
        inner=tuple(entry.ref.id for entry in entries if entry.ref.id and not entry.is_export and not entry.ref.url),
        exports=tuple(entry.ref for entry in entries if entry.is_export),
        sections=tuple(sections),
        members=tuple(members.values()),
    )
    ancestors = dict.fromkeys(table.base for table in tables if table.base is not None and table.base.id)
    hidden = (table for table in tables if table.base is not None and table.access != "public")
    restricted = {row.anchor: table.access for table in hidden for row in table.rows}
    return replace(page, compound=compound, entries=tuple(entries), ancestors=tuple(ancestors), restricted=restricted)


def _with_text(page: HtmlPage, contents: Element, prose: HtmlProseReader, notices: Notices) -> HtmlPage:
    compound = page.compound
    assert compound is not None
    if compound.kind in {Kind.PAGE, Kind.EXAMPLE}:
        return replace(page, compound=replace(compound, details=prose.description(contents)))
    includes = _take_includes(contents, prose.links)
    kinds = _GRAPH_KINDS.get(compound.kind, _CLASS_GRAPHS)
    if compound.kind == Kind.FILE and not includes:
        kinds = kinds[1:]
    graphs = notices.take_graphs(contents, kinds)
    notices.take_definition(contents, compound.id)
    declared_in = _take_source_files(contents, prose.links) if compound.kind in {*CLASS_KINDS, Kind.ENUM} else None
    compound = _with_template(compound, contents, prose.links)
    brief = _take_brief(contents, compound, prose, notices)
    is_file = compound.kind == Kind.FILE
    header = next(iter(includes), None) if not is_file else None
    compound = replace(
        compound,
        header=header,
        relations=tuple(includes) if is_file else (),
        graphs=graphs,
        brief=brief,
        details=without_brief(brief, _details(contents, compound.kind, prose)),
    )
    return replace(page, compound=compound, declared_in=declared_in or (header.target if header else None))


def _take_includes(contents: Element, links: Links) -> list[Relation]:
    includes = []
    for block in takewhile(lambda child: not _is_boundary(child), list(contents)):
        lines = block.findall("code") if not (block.text or "").strip() else []
        matches = [_INCLUDE.match(words(line)) for line in lines]
        for line, match in zip(lines, matches, strict=True):
            if match:
                ref = next(map(links.ref, line.iter("a")), Ref(""))
                includes.append(Relation(Verb.INCLUDES, replace(ref, text=match[2]), local=match[1] == '"'))
        if any(matches):
            remove(block)
    return includes


def _take_source_files(contents: Element, links: Links) -> Ref | None:
    """A class's page ends with a rule, a sentence and the list of its files."""
    rules = contents.findall("hr")
    if not rules:
        return None
    item = next((item for part in rules[-1].itersiblings("ul") for item in part), None)
    del contents[contents.index(rules[-1]) :]
    return None if item is None else Ref(words(item), next((links.ref(link).id for link in item.iter("a")), ""))


def _concept_definition(contents: Element) -> Element | None:
    fragments = matching(contents, "h2[@class='groupheader']/following-sibling::*[1][@class='fragment']")
    return next((fragment for fragment in fragments if re.search(r"\bconcept\b", words(fragment))), None)


def _with_template(compound: Compound, contents: Element, links: Links) -> Compound:
    if compound.kind == Kind.CONCEPT and (definition := _concept_definition(contents)) is not None:
        heads, rest = split_template_heads(code_text(definition, links))
        test = cut(rest, plain(rest).find("=") + 1)
        return replace(compound, templates=heads[-1] if heads else None, initializer=test)
    for line in matching(contents, "div[@class='textblock']/*[1][self::h3 or @class='compoundTemplParams']"):
        heads, rest = split_template_heads(linked(links.pieces(line)))
        if heads:
            remove(line)
            if plain(rest).endswith(">"):  # Otherwise all the "template<...>" lines belong to enclosing classes.
                constraint = cut(rest, 0, max(plain(rest).rfind("\n"), 0))
                return replace(compound, templates=heads[-1], requires=requires_clause(constraint))
    return compound


def _is_boundary(element: Element) -> bool:
    """Whether the element opens a part of the page."""
    is_anchor = anchor_name(element) != "" and "anchor" not in classes(element)
    is_rule = element.tag == "hr" and any(map(_is_boundary, matching(element, "following-sibling::*[1][self::h2]")))
    return is_anchor or is_rule or not {"memberdecls", "groupheader", "memtitle"}.isdisjoint(classes(element))


def _take_brief(contents: Element, compound: Compound, prose: HtmlProseReader, notices: Notices) -> Prose:
    opening = list(takewhile(lambda child: not _is_boundary(child) and child.get("class") != "textblock", contents))
    for position, block in enumerate(opening):
        more = [link for link in block.iterfind("a[@href]") if link.get("href", "").endswith("#details")]
        if more and not classes(more[-1]):
            remove(more[-1])
            brief, opening = opening[: position + 1], opening[position + 1 :]
            break
    else:
        is_brief = bool(opening) and opening[0].tag == "p" and not is_generated(opening[0]) and not _is_link(opening[0])
        brief, opening = opening[: int(is_brief)], opening[int(is_brief) :]
    for paragraph in opening if compound.kind in CLASS_KINDS else ():
        if paragraph.tag == "p" and is_generated(paragraph):
            notices.take_sentence(paragraph, SentenceKind.BASES, compound.id)
    found = prose.run(brief)
    for block in brief:
        remove(block)
    return found


def _is_link(paragraph: Element) -> bool:
    return len(paragraph) == 1 and paragraph[0].tag == "a" and words(paragraph) == words(paragraph[0])


def _details(contents: Element, kind: Kind, prose: HtmlProseReader) -> Prose:
    anchor = next((child for child in contents if anchor_name(child) == "details"), None)
    if anchor is None and kind != Kind.GROUP:  # A group that lists nothing has no headings.
        return ()
    parts = list(contents) if anchor is None else list(anchor.itersiblings())[1:]
    toc = map(read_contents, contents.findall("div[@class='toc']")) if anchor is not None else ()
    return (*toc, *prose.run(takewhile(lambda child: not _is_boundary(child), parts)))
