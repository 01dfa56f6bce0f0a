"""Descriptions. Only their meaning is kept: none of the page's markup passes through."""

import re
from collections.abc import Callable, Iterable

from ...model.addresses import is_absolute, safe_url
from ...model.prose import Content, Markup, Prose, Tag, blocks, flattened, inlines, markup, styled, titled
from ..blocks import read_formula, read_preformatted, read_title, read_verbatim
from ..documents import Element, all_text
from .document import Links, anchor_name, classes, first, words
from .listing import read_code

Handler = Callable[["HtmlProseReader", Element], Iterable[Content]]

_MATHJAX = re.compile(r"(\\\(.{1,5000}?\\\))", re.DOTALL)
_LITERAL = "ancestor-or-self::*[self::code or self::pre or @class='tt']"
_FIELD_KINDS = {"params": "param", "tparams": "templateparam", "retval": "retval", "exception": "exception"}
_LIST_ITEM = re.compile(r"#_\w+\d{6}$")
_PICTURES = ("img", "object", "iframe", "embed")


class HtmlProseReader:
    def __init__(self, links: Links) -> None:
        self.links = links

    def description(self, element: Element | None) -> Prose:
        return _nested(blocks(self.content(element)))

    def run(self, elements: Iterable[Element]) -> Prose:
        """A description made of siblings that have no element of their own round them."""
        return _nested(blocks(item for element in elements for item in (*self._read(element), element.tail or "")))

    def content(self, element: Element | None, skip: str = "") -> list[Content]:
        if element is None:
            return []
        found = _running_text(element.text, element)
        for child in element:
            if child.tag != skip:
                found.extend(self._read(child))
            found += _running_text(child.tail, element)
        return found

    def phrase(self, element: Element | None) -> tuple[Content, ...]:
        """Content for a place that takes no blocks."""
        return inlines(flattened(self.content(element)))

    def _read(self, element: Element) -> Iterable[Content]:
        names = (*(f"{element.tag}.{name}" for name in classes(element)), str(element.tag))
        return next((HANDLERS[name] for name in names if name in HANDLERS), HtmlProseReader.content)(self, element)


def _running_text(text: str | None, parent: Element) -> list[Content]:
    if not text or "\\(" not in text or parent.xpath(_LITERAL):
        return [text] if text else []
    return [read_formula(part) if position % 2 else part for position, part in enumerate(_MATHJAX.split(text)) if part]


def _rejoined(flat: Prose) -> list[Markup]:
    """Doxygen ends a paragraph at inline reStructuredText, which it takes for a verbatim block."""
    joined: list[Markup] = []
    for block in flat:
        in_a_row = joined and joined[-1].tag is block.tag is Tag.PARAGRAPH
        edges = (*joined[-1].children[-1:], *block.children[:1]) if in_a_row else ()
        if any(isinstance(edge, Markup) and edge.tag is Tag.INLINE_RST for edge in edges):
            block = Markup(Tag.PARAGRAPH, inlines((*joined.pop().children, " ", *block.children)))
        joined.append(block)
    return joined


def _nested(flat: Prose) -> Prose:
    """Put what follows each section's heading into that section."""
    done: list[Markup] = []
    opened: list[tuple[Markup, list[Markup]]] = []
    for block in (*_rejoined(flat), None):
        level = "0" if block is None else block.get("level")
        while level and opened and opened[-1][0].get("level") >= level:
            heading, body = opened.pop()
            section = markup(Tag.SECTION, titled(heading.children, body), id=heading.get("id"))
            (opened[-1][1] if opened else done).append(section)
        if block is not None and level:
            opened.append((block, []))
        elif block is not None:
            (opened[-1][1] if opened else done).append(block)
    return tuple(done)


def _style(tag: Tag) -> Handler:
    return lambda reader, element: styled(Markup(tag), reader.content(element))


def _link(reader: HtmlProseReader, element: Element) -> Iterable[Content]:
    address, ref, content = element.get("href", "").strip(), reader.links.ref(element), reader.content(element)
    if "mai'+'lto:" in address + element.get("onclick", ""):  # An address hidden from robots.
        return styled(markup(Tag.LINK, url=f"mailto:{ref.text}"), content)
    if ref.id:
        if "</" in ref.text and len(element) == 0:  # The title of a page.
            content = read_title(ref.text)
        return styled(markup(Tag.REF, id=ref.id, url=ref.url), content)
    if is_absolute(address) and safe_url(address):
        return styled(markup(Tag.LINK, url=address), content)
    if "anchor" in classes(element) and anchor_name(element) and not _names_next_table(element):
        return [markup(Tag.ANCHOR, id=_label(reader, element)), *content]
    return content


def _label(reader: HtmlProseReader, anchor: Element | None) -> str | None:
    return reader.links.label_id(anchor_name(anchor)) if anchor_name(anchor) else None


def _names_next_table(anchor: Element) -> bool:
    following = anchor.getnext()
    return following is not None and following.find("caption") is not None and not (anchor.tail or "").strip()


def _heading(reader: HtmlProseReader, element: Element) -> Iterable[Content]:
    anchor = next(filter(anchor_name, element), None)
    title = inlines(item for item in reader.phrase(element) if isinstance(item, str) or item.tag is not Tag.ANCHOR)
    if anchor is not None and len(title) == 1 and isinstance(title[0], str):
        title = inlines(read_title(title[0]))
    if anchor is None or not title:
        return [Markup(Tag.HEADING, title)] if title else reader.content(element)
    return [markup(Tag.HEADING, title, id=_label(reader, anchor), level=str(element.tag)[1])]


def _quote(reader: HtmlProseReader, element: Element) -> Iterable[Content]:
    for part in (element, *element.findall("p")[:1]):
        part.text = (part.text or "").lstrip("\N{ZERO WIDTH JOINER}")  # Some versions open Markdown quotes with it.
    return [Markup(Tag.QUOTE, reader.description(element))]


def _list(reader: HtmlProseReader, element: Element) -> Iterable[Content]:
    items = [
        markup(
            Tag.ITEM, reader.description(item), checked={"checked": "yes", "unchecked": "no"}.get(item.get("class", ""))
        )
        for item in element
    ]
    if element.tag == "ul":
        return [markup(Tag.BULLETS, items)]
    start = element.get("start") or (element[0].get("value") if items else None)
    return [markup(Tag.NUMBERS, items, style=None if element.get("type") == "1" else element.get("type"), start=start)]


def _definitions(reader: HtmlProseReader, element: Element) -> Iterable[Content]:
    link = element.find("dt/b/a")
    if link is not None and classes(element) and _LIST_ITEM.search(link.get("href", "")):
        body = titled(
            [words(link).removesuffix(":")],
            (block for item in element.iterfind("dd") for block in reader.description(item)),
        )
        return [markup(Tag.NOTE, body, kind="xref", list=reader.links.ref(link).id.rpartition("_1_")[0])]
    parts = (
        Markup(Tag.TERM, reader.phrase(child)) if child.tag == "dt" else Markup(Tag.ITEM, reader.description(child))
        for child in element
    )
    return [markup(Tag.DEFINITIONS, parts)]


def _notes(reader: HtmlProseReader, element: Element) -> Iterable[Content]:
    """Doxygen joins neighbouring notes of one kind under one heading."""
    kind = classes(element)[-1]
    if kind == "examples":
        return ()  # Our index works out which examples use a symbol, as it does for XML.
    is_authors = kind in {"user", "rcs"}
    title = reader.phrase(element.find("dt")) if is_authors else ()
    return [
        markup(Tag.NOTE, titled(() if position else title, reader.description(item)), kind=kind.replace("user", "par"))
        for position, item in enumerate(element.iterfind("dd"))
    ]


def _fields(reader: HtmlProseReader, element: Element) -> Iterable[Content]:
    parts = []
    for row in element.iterfind("dd/table/tr[td]"):
        direction, types, names = (first(row, "td", name) for name in ("paramdir", "paramtype", "paramname"))
        term = [*reader.phrase(types), " ", *reader.phrase(names)]
        spaced = inlines(item.replace(",", ", ") if isinstance(item, str) else item for item in term)
        parts.append(markup(Tag.TERM, spaced, direction=re.sub(r"\W", "", words(direction))))
        parts.append(Markup(Tag.ITEM, reader.description(row[-1])))
    kind = next(_FIELD_KINDS[name] for name in classes(element) if name in _FIELD_KINDS)
    return [markup(Tag.FIELDS, parts, kind=kind)] if parts else _definitions(reader, element)


def _table(reader: HtmlProseReader, element: Element) -> Iterable[Content]:
    def cell(entry: Element) -> Markup:
        markdown = re.search(r"markdownTable\w+(Left|Right|Center)", entry.get("class", ""))
        return markup(
            Tag.CELL,
            reader.description(entry),
            head="yes" if entry.tag == "th" else None,
            rows=entry.get("rowspan"),
            columns=entry.get("colspan"),
            align=markdown[1].lower() if markdown else entry.get("align"),
        )

    parts = (part for child in element for part in (child if child.tag in {"thead", "tbody", "tfoot"} else [child]))
    rows = [markup(Tag.ROW, map(cell, row)) for row in parts if row.tag == "tr"]
    anchor = element.getprevious()
    table_id = _label(reader, anchor) if anchor is not None and _names_next_table(anchor) else None
    return [markup(Tag.TABLE, titled(reader.phrase(element.find("caption")), rows), id=table_id)]


def _picture(reader: HtmlProseReader, element: Element, tag: Tag, caption: Prose = ()) -> list[Content]:
    address = (element.get("src") or element.get("data", "")).strip()
    if not safe_url(address):
        return [element.get("alt", ""), *(part for title in caption for part in title.children)]
    place = {"url": address} if is_absolute(address) else {"file": reader.links.file(address)}
    size = {} if element.tag == "iframe" else {name: element.get(name) for name in ("width", "height")}
    return [markup(tag, caption, **place, **size, alt=element.get("alt"))]


def _image(reader: HtmlProseReader, element: Element) -> Iterable[Content]:
    if element.get("class", "").startswith("formula"):
        return [] if "dark-mode-visible" in classes(element) else [read_formula(element.get("alt", ""))]
    if element.tag == "img" or "image" in element.get("type", ""):
        return _picture(reader, element, Tag.IMAGE)
    return reader.content(element)


def _figure(tag: Tag) -> Handler:
    def read(reader: HtmlProseReader, element: Element) -> Iterable[Content]:
        picture = next(element.iter(*_PICTURES), None)
        if picture is None:
            return reader.description(element)
        return blocks(_picture(reader, picture, tag, titled(reader.phrase(first(element, "div", "caption")))))

    return read


def _diagram(language: str) -> Handler:
    def read(reader: HtmlProseReader, element: Element) -> Iterable[Content]:
        source = element.find("pre")  # Doxygen leaves Mermaid to a script.
        if source is not None:
            caption = titled(reader.phrase(first(element, "div", "caption")))
            return [markup(Tag.DIAGRAM_SOURCE, caption, source=all_text(source).strip("\n"), language=language)]
        return [
            markup(item.tag, item.children, **item.attributes, language=language)
            if isinstance(item, Markup) and item.tag is Tag.FIGURE
            else item
            for item in _figure(Tag.FIGURE)(reader, element)
        ]

    return read


def _display_formula(reader: HtmlProseReader, element: Element) -> Iterable[Content]:
    return blocks(reader.content(element) if len(element) else [read_formula(all_text(element))])


def _frame(_: HtmlProseReader, element: Element) -> Iterable[Content]:
    address = element.get("src", "")
    return [markup(Tag.LINK, [address], url=address)] if is_absolute(address) and safe_url(address) else []


def read_contents(table: Element) -> Markup:
    """Doxygen pads a skipped level with an item that has no link."""
    depths = (sum(item.find("a") is not None for item in link.iterancestors("li")) for link in table.iter("a"))
    return markup(Tag.CONTENTS, depth=str(max(depths, default=0)))


def _details(reader: HtmlProseReader, element: Element) -> Iterable[Content]:
    body = _nested(blocks(reader.content(element, skip="summary")))
    return [Markup(Tag.DETAILS, titled(reader.phrase(element.find("summary")), body))]


HANDLERS: dict[str, Handler] = {
    **dict.fromkeys(("b", "strong"), _style(Tag.BOLD)),
    **dict.fromkeys(("em", "i", "cite", "var", "dfn"), _style(Tag.ITALIC)),
    **dict.fromkeys(("code", "tt", "kbd", "span.tt"), _style(Tag.CODE)),
    **dict.fromkeys(("u", "ins"), _style(Tag.UNDERLINE)),
    **dict.fromkeys(("s", "strike", "del"), _style(Tag.STRIKE)),
    "small": _style(Tag.SMALL),
    "sub": _style(Tag.SUBSCRIPT),
    "sup": _style(Tag.SUPERSCRIPT),
    **dict.fromkeys(("p", "div"), lambda reader, element: blocks(reader.content(element))),
    **dict.fromkeys((f"h{level}" for level in range(1, 7)), _heading),
    **dict.fromkeys((f"dl.{name}" for name in _FIELD_KINDS), _fields),
    "div.image": _figure(Tag.FIGURE),
    **{f"div.{language}graph": _diagram(language) for language in ("msc", "dia", "plantuml", "mermaid")},
    **dict.fromkeys(("p.formulaDsp", "div.formulaDsp"), _display_formula),
    **dict.fromkeys(("img", "object"), _image),
    **dict.fromkeys(("ul", "ol"), _list),
    **dict.fromkeys(("map", "span.arrow"), lambda *_: ()),
    "div.dotgraph": _figure(Tag.DOT),
    "div.fragment": lambda reader, element: read_code(element, reader.links),
    "div.toc": lambda _, element: [read_contents(element)],
    "pre.fragment": lambda _, element: [read_verbatim(all_text(element))],
    "pre": lambda reader, element: [read_preformatted(reader.content(element))],
    "a": _link,
    "br": lambda *_: [Markup(Tag.BREAK)],
    "hr": lambda *_: [Markup(Tag.RULE)],
    "center": lambda reader, element: [Markup(Tag.CENTER, reader.description(element))],
    "blockquote": _quote,
    "iframe": _frame,
    "details": _details,
    "dl.section": _notes,
    "dl": _definitions,
    "table": _table,
}
