"""The full descriptions of members: a prototype with its labels, and the text below it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from msgspec.structs import replace

from ...model.addresses import compound_of
from ...model.entities import Member, Param
from ...model.graph import EmbeddedGraph, GraphKind, Picture
from ...model.kinds import Kind
from ...model.names import leaf, top_level
from ...model.prose import Content, Prose, Tag, blocks, text_of
from ...model.text import Linked, Ref, cut, linked, plain
from ..declarations import finish_member, make_param
from ..documents import Element
from ..graphs.drawing import kind_from_name
from ..graphs.imagemap import read_areas
from ..languages import property_attributes
from .document import Links, anchor_name, classes, first, matching, remove, select, source_line, words
from .listing import code_text
from .members import HtmlDeclaration, declared_member, position_of
from .prose import HtmlProseReader
from .records import Sentence, SentenceKind, SourceRef
from .titles import OPAQUE_NAME, decoded_name

Params = tuple[Param, ...] | None

ACCESS_LABELS = frozenset({"protected", "private", "package"})
_KIND_LABELS = frozenset({Kind.FRIEND, Kind.SIGNAL, Kind.SLOT})
_SPECIFIER_LABELS = {"pure virtual": "virtual", "strong": "class", "nodiscard": "[[nodiscard]]", "friend": "friend"}
# These repeat the declaration, or are no part of it. Any other label is a specifier, or an author's \qualifier.
_OTHER_LABELS = re.compile(
    r"override|final|default|delete|noexcept.*|related|inherited|implementation|signal|slot|export|abstract|"
    r"(?:(?:private|protected) )?[gs]et|add|remove|raise|read|write|nonatomic|atomic|copy|retain|assign|weak|"
    r"unsafe_unretained"
)
_KIND_BY_MAP = {"_inherit__map": GraphKind.INHERITANCE, "_coll__map": GraphKind.COLLABORATION}


@dataclass
class Notices:
    """The graphs and sentences that Doxygen adds to a description. Taking them out leaves the author's words."""

    links: Links
    definitions: dict[str, SourceRef] = field(default_factory=dict)
    sentences: list[Sentence] = field(default_factory=list)

    def take_definition(self, description: Element, subject: str) -> None:
        for paragraph in list(select(description, "p", "definition")):
            if len(found := paragraph.findall("a")) > 0:
                file = min(found, key=source_line)
                self.definitions[subject] = SourceRef(self.links.ref(file), max(map(source_line, found)))
            for source in matching(paragraph, "following-sibling::div[@class='fragment']"):  # INLINE_SOURCES
                remove(source)
            remove(paragraph)

    def take_relations(self, description: Element, subject: str, name: str) -> None:
        for paragraph in description.findall("p"):
            if "reference" in classes(paragraph):
                self.take_sentence(paragraph, SentenceKind.CALLS, subject)
            elif self._names_overrides(paragraph, name):
                self.take_sentence(paragraph, SentenceKind.OVERRIDES, subject)

    def take_sentence(self, paragraph: Element, topic: SentenceKind, subject: str) -> None:
        found = paragraph.findall("a")
        wording = (paragraph.text or "").strip() or "".join(link.tail or "" for link in found[-1:])
        targets = tuple(SourceRef(self.links.ref(link), source_line(link)) for link in found)
        self.sentences.append(Sentence(topic, subject, wording, targets))
        remove(paragraph)

    def take_graphs(self, parent: Element, kinds: tuple[GraphKind, ...]) -> tuple[EmbeddedGraph, ...]:
        """`kinds` are the graphs that Doxygen shows here, in order. They serve where a file's name gives no kind."""
        graphs: list[EmbeddedGraph] = []
        for frame in list(select(parent, "div", "dyncontent")):
            image = next(frame.iter("img", "iframe", "object", "embed"), None)
            if image is not None and (address := image.get("src") or image.get("data")):
                file, map_name = self.links.file(address), image.get("usemap", "")
                by_map = next((kind for ending, kind in _KIND_BY_MAP.items() if map_name.endswith(ending)), None)
                kind = kind_from_name(file) or by_map or kinds[min(len(graphs), len(kinds) - 1)]
                graphs.append(EmbeddedGraph(kind, Picture("", read_areas(frame.iter("area"), ""), file)))
            remove(frame)
        for heading in list(select(parent, "div", "dynheader")):
            remove(heading)
        return tuple(graphs)

    def _names_overrides(self, paragraph: Element, name: str) -> bool:
        """Whether this is "Reimplements ..." or its converse, whose links lead to members but show class names."""
        refs = [self.links.ref(link) for link in paragraph if link.get("class") in {"el", "elRef"}]
        return (
            0 < len(refs) == len(paragraph)
            and is_generated(paragraph)
            and all(_bears_class_name(ref, name) for ref in refs)
        )


def is_generated(paragraph: Element) -> bool:
    """Whether Doxygen wrote a paragraph. Its own have no markup but links, and no space after the full stop."""
    ending = (paragraph[-1].tail if len(paragraph) else paragraph.text) or ""
    is_plain = all(child.tag == "a" for child in paragraph) and not classes(paragraph)
    return is_plain and bool(words(paragraph)) and ending != "" and not ending[-1].isspace()


def _bears_class_name(ref: Ref, member_name: str) -> bool:
    page, anchor = compound_of(ref.id), ref.id.rpartition("_1")[2]
    if not page or not re.fullmatch(r"g?a[0-9a-f]{32}", anchor):
        return False
    shown = leaf(ref.text.replace(".", "::").strip("<>") if ref.text.startswith("<") else ref.text.replace(".", "::"))
    if OPAQUE_NAME.search(page) or anchor.startswith("g"):
        return shown != member_name and "(" not in ref.text
    return shown == leaf(decoded_name(page, Kind.CLASS)).partition("-")[0]


def read_descriptions(root: Element, prose: HtmlProseReader, notices: Notices) -> Iterator[Member]:
    for item in list(select(root, "div", "memitem")):
        title = item.getprevious()
        anchor = anchor_name(None if title is None else title.getprevious())
        prototype, text = first(item, "div", "memproto"), first(item, "div", "memdoc")
        if anchor and prototype is not None and text is not None:
            member = _prototype(prototype, prose.links.label_id(anchor), words(title), prose.links)
            yield _with_text(member, text, prose, notices)


def merge(row: Member, described: Member) -> Member:
    """Join a member's row, which has the declaration and the brief, with its full description."""
    kind = described.kind if described.kind in _KIND_LABELS else row.kind
    values = {value.id: value for value in described.enumerators}
    enumerators = [replace(values.pop(value.id, value), initializer=value.initializer) for value in row.enumerators]
    return finish_member(
        replace(
            row,
            kind=kind,
            scope=row.scope or described.scope,
            access=row.access if described.access == "public" else described.access,
            specifiers=(*row.specifiers, *described.specifiers),
            params=_best_params(row.params, described.params),
            initializer=row.initializer or described.initializer,
            requires=row.requires or described.requires,
            enumerators=(*enumerators, *values.values()),
            details=without_brief(row.brief, described.details),
            graphs=described.graphs,
            is_scope_written=described.is_scope_written,
            language=row.language or described.language,
            attributes=property_attributes(described.attributes, row.type) if kind == Kind.PROPERTY else (),
        )
    )


def _best_params(listed: Params, described: Params) -> Params:
    """Join two lists. The description surely tells names from types, but adds template arguments of its own."""
    if listed is None or not described:
        return listed
    if len(listed) != len(described):
        return described
    return tuple(
        replace(full, type=short.type) if short.name == full.name and short.after == full.after else full
        for short, full in zip(listed, described, strict=True)
    )


def _prototype(prototype: Element, member_id: str, title: str, links: Links) -> Member:
    labels = [words(label) for label in select(prototype, "span", "mlabel")]
    head = first(prototype, "td", "memname")
    cells = [] if head is None else matching(head, "following-sibling::td | ../following-sibling::tr/td")
    is_callable = first(prototype, "td", "paramname") is not None
    left, name, right = _around_name(links.text(head), title if title == "operator()" else title.removesuffix("()"))
    if is_callable:
        right = linked(("()", " ", *links.text(cells[-1] if cells and not cells[-1].get("class") else None)))
    template = links.text(next(reversed(list(select(prototype, "div", "memtemplate"))), None))
    member = declared_member(
        HtmlDeclaration(member_id, left, name, right, is_callable and plain(left) == "#define", template),
        next((kind for kind in map(Kind, labels) if kind in _KIND_LABELS), Kind.UNKNOWN),
        next((label for label in labels if label in ACCESS_LABELS), "public"),
    )
    specifiers = (
        _SPECIFIER_LABELS.get(label, label)
        for label in labels
        if label not in ACCESS_LABELS and not _OTHER_LABELS.fullmatch(label)
    )
    params = tuple(_params(prototype, links, member.kind)) if is_callable else None
    member = replace(member, is_scope_written=f"::{member.name}" in words(head) if member.name else None)
    if not words(head).startswith(("- (", "+ (")):
        return replace(member, specifiers=tuple(specifiers), params=params)
    # Objective-C writes a property like a method, and its attributes as labels.
    attributes = (*labels, *(["readonly"] if "read" in labels and "write" not in labels else []))
    specifiers = (word for word in specifiers if word != "class")
    return replace(member, specifiers=tuple(specifiers), params=params, language="Objective-C", attributes=attributes)


def _around_name(text: Linked, name: str) -> tuple[Linked, str, Linked]:
    """The text before the qualified name, that name, and the text after it."""
    spelling = plain(text)
    declarator = spelling if name.startswith("operator") else spelling[: position_of(text, "=")]
    found = list(re.finditer(rf"(?<![\w$]){re.escape(name)}(?![\w$]|::)", declarator)) if name else []
    if not found:
        return text, "", ()
    match = found[0] if spelling.startswith("#define") else found[-1]
    start = match.start()
    if spelling[:start].endswith(("::", ".")):
        start = max((space.end() for space in top_level(spelling[:start]) if space[0] in " ("), default=0)
        start += len(spelling[start:]) - len(spelling[start:].lstrip("*& "))
    return cut(text, 0, start), spelling[start : match.end()], cut(text, match.end())


def _params(prototype: Element, links: Links, kind: Kind) -> Iterator[Param]:
    for cell in select(prototype, "td", "paramname"):
        row = cell.getparent()
        type_text, keyword = links.text(first(row, "td", "paramtype")), words(first(row, "td", "paramkey"))
        # Since 1.10 the last of several parameters shares its cell with the end of the declaration.
        for position, part in enumerate(cell):
            if "\xa0)" in (part.tail or ""):
                part.tail = (part.tail or "").rpartition("\xa0)")[0]
                del cell[position + 1 :]
        text = links.text(cell)
        text = cut(text, 0, len(plain(text).removesuffix(",")))
        equals = position_of(text, "=")
        declarator = plain(cut(text, 0, equals))
        name = words(cell.find(".//em")) if kind != Kind.DEFINE else declarator
        if name == "..." and kind != Kind.DEFINE:
            type_text, name, declarator = linked((*type_text, name)), "", ""
        if re.fullmatch(r"\(.*\)", plain(type_text)):  # Objective-C.
            type_text = cut(type_text, 1, len(plain(type_text)) - 1)
        param = make_param(type_text, name, declarator.replace(name, "", 1), cut(text, equals + 1))
        if param != Param():
            yield replace(param, keyword=keyword.removesuffix(":"))


def _with_text(member: Member, text: Element, prose: HtmlProseReader, notices: Notices) -> Member:
    initializer = _take_long_value(text, prose.links) or member.initializer
    enumerators = (
        tuple(_take_enumerators(text, prose)) if member.kind in {Kind.ENUM, Kind.VARIABLE, Kind.TYPEDEF} else ()
    )
    notices.take_definition(text, member.id)
    notices.take_relations(text, member.id, member.name)
    graphs = notices.take_graphs(text, (GraphKind.CALLS, GraphKind.CALLERS))
    details = prose.description(text)
    return replace(member, initializer=initializer, enumerators=enumerators, graphs=graphs, details=details)


def _take_long_value(text: Element, links: Links) -> Linked:
    """A value of several lines opens the description, under a bold caption that is in no paragraph."""
    if len(text) < 2 or text[0].tag != "b" or text[1].get("class") != "fragment":
        return ()
    caption, fragment = text[0], text[1]
    remove(caption)
    remove(fragment)
    return code_text(fragment, links)


def _take_enumerators(text: Element, prose: HtmlProseReader) -> Iterator[Member]:
    # The fields of INLINE_SIMPLE_STRUCTS have a table like it, which stays in the description.
    for table in matching(text, "table[@class='fieldtable'][not(tr/td[@class='fieldtype'])]"):
        for row in table.iterfind("tr[td]"):
            if anchor := anchor_name(row[0].find("a")):
                both = prose.description(first(row, "td", "fielddoc"))
                split = 1 if both and both[0].tag is Tag.PARAGRAPH else 0
                value_id = prose.links.label_id(anchor)
                yield Member(
                    id=value_id, kind=Kind.ENUMVALUE, name=words(row[0]), brief=both[:split], details=both[split:]
                )
        remove(table)


def without_brief(brief: Prose, details: Prose) -> Prose:
    if _letters(details[: len(brief)]) == _letters(brief):
        return details[len(brief) :]
    # A brief ends at inline reStructuredText, but its paragraph goes on.
    opening = details[0].children if details and details[0].tag is Tag.PARAGRAPH else ()
    for position, item in enumerate(opening):
        if not isinstance(item, str) and item.tag is Tag.INLINE_RST and _letters(opening[:position]) == _letters(brief):
            return (*blocks(opening[position:]), *details[1:])
    return details


def _letters(content: Iterable[Content]) -> str:
    return "".join(text_of(content).split()).rstrip(".")
