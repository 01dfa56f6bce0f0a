"""The description elements of compound.xsd."""

import html
import re
from collections.abc import Callable, Iterable
from html.entities import html5
from pathlib import PureWindowsPath

from lxml import etree

from ...model.addresses import is_absolute
from ...model.problems import Problem, Subtype
from ...model.prose import Content, Markup, Prose, Tag, blocks, flattened, inlines, markup, styled, titled
from ..blocks import read_formula, read_preformatted, read_title, read_verbatim
from ..documents import Element, all_text
from .listing import read_code
from .text import read_ref

Handler = Callable[["XmlProseReader", Element], Iterable[Content]]

# Doxygen names its character elements as HTML does, but for these.
_CHARACTER_ALIASES = {
    "nonbreakablespace": "nbsp",
    "umlaut": "uml",
    "registered": "reg",
    "trademark": "trade",
    "tm": "trade",
    "imaginary": "image",
}


def character(element_name: str) -> str | None:
    name = _CHARACTER_ALIASES.get(element_name) or element_name.replace("umlaut", "uml")
    return html5.get(name + ";")


class XmlProseReader:
    def __init__(self, problems: list[Problem]) -> None:
        self._problems = problems

    def description(self, element: Element | None) -> Prose:
        if element is None or (len(element) == 0 and not (element.text or "").strip()):
            return ()
        return blocks(self.content(element))

    def content(self, element: Element | None, skip: str = "") -> list[Content]:
        if element is None:
            return []
        found: list[Content] = [element.text] if element.text else []
        for child in element:
            if child.tag != skip:
                found.extend(self._read(child))
            if child.tail:
                found.append(child.tail)
        return found

    def phrase(self, element: Element | None) -> tuple[Content, ...]:
        """Content for a place that takes no blocks."""
        return inlines(flattened(self.content(element)))

    def body(self, element: Element, title_tag: str) -> Prose:
        return titled(_as_title(self.phrase(element.find(title_tag))), blocks(self.content(element, skip=title_tag)))

    def _read(self, element: Element) -> Iterable[Content]:
        if element.tag in HANDLERS:
            return HANDLERS[element.tag](self, element)
        if len(element) == 0 and not element.text and (sign := character(str(element.tag))):
            return [sign]
        problem = Problem(Subtype.ELEMENT, f"unknown element <{element.tag}>; showing its text")
        if problem not in self._problems:
            self._problems.append(problem)
        return self.content(element)


def _as_title(content: Iterable[Content]) -> list[Content]:
    return [piece for item in content for piece in (read_title(item) if isinstance(item, str) else [item])]


def _style(tag: Tag) -> Handler:
    return lambda reader, element: styled(Markup(tag), reader.content(element))


def _container(tag: Tag) -> Handler:
    return lambda reader, element: [Markup(tag, blocks(reader.content(element)))]


def _phrase(tag: Tag) -> Handler:
    return lambda reader, element: [Markup(tag, reader.phrase(element))]


def _raw(output_format: str) -> Handler:
    return lambda _, element: [markup(Tag.RAW, [all_text(element).strip()], format=output_format)]


def _transparent(reader: XmlProseReader, element: Element) -> Iterable[Content]:
    return blocks(reader.content(element))


def _ref(reader: XmlProseReader, element: Element) -> Iterable[Content]:
    ref = read_ref(element)
    # A link to a page or a section repeats its title.
    return styled(markup(Tag.REF, id=ref.id, tagfile=ref.tagfile), _as_title(reader.content(element)))


def _emoji(_: XmlProseReader, element: Element) -> Iterable[Content]:
    return [html.unescape(element.get("unicode", "")) or f":{element.get('name', '')}:"]


def _section(reader: XmlProseReader, element: Element) -> Iterable[Content]:
    body = reader.body(element, "title")
    if body and body[0].tag is Tag.TITLE:
        return [markup(Tag.SECTION, body, id=element.get("id"))]
    return body  # Doxygen's wrapper for a skipped level.


def _quote(reader: XmlProseReader, element: Element) -> Iterable[Content]:
    etree.strip_elements(element, "zwj", with_tail=False)  # Some versions open each Markdown quote with one.
    return [Markup(Tag.QUOTE, blocks(reader.content(element)))]


def _list(reader: XmlProseReader, element: Element) -> Iterable[Content]:
    items = [
        markup(
            Tag.ITEM,
            blocks(reader.content(item)),
            checked={"checked": "yes", "unchecked": "no"}.get(item.get("override", "")),
        )
        for item in element
    ]
    if element.tag == "itemizedlist":
        return [markup(Tag.BULLETS, items)]
    start = element.get("start") or (element[0].get("value") if items else None)
    return [markup(Tag.NUMBERS, items, style=element.get("type"), start=start)]


def _definitions(reader: XmlProseReader, element: Element) -> Iterable[Content]:
    parts = [
        Markup(Tag.TERM, reader.phrase(child.find("term")))
        if child.tag == "varlistentry"
        else Markup(Tag.ITEM, blocks(reader.content(child)))
        for child in element
    ]
    return [markup(Tag.DEFINITIONS, parts)]


def _parameters(reader: XmlProseReader, element: Element) -> Iterable[Content]:
    parts = []
    for item in element:
        names: list[Content] = []
        direction = None
        for name in item.iterfind("parameternamelist/*"):
            names += [*reader.content(name), ", " if name.tag == "parametername" else " "]
            direction = name.get("direction", direction)
        parts.append(markup(Tag.TERM, inlines(names[:-1]), direction=direction))
        parts.append(Markup(Tag.ITEM, reader.description(item.find("parameterdescription"))))
    return [markup(Tag.FIELDS, parts, kind=element.get("kind"))]


def _xrefsect(reader: XmlProseReader, element: Element) -> Iterable[Content]:
    body = titled(reader.phrase(element.find("xreftitle")), reader.description(element.find("xrefdescription")))
    # The item's own number changes whenever an item is added before it, so only its list is kept.
    return [markup(Tag.NOTE, body, kind="xref", list=element.get("id", "").rpartition("_1_")[0])]


def _table(reader: XmlProseReader, element: Element) -> Iterable[Content]:
    def cell(entry: Element) -> Markup:
        return markup(
            Tag.CELL,
            blocks(reader.content(entry)),
            head="yes" if entry.get("thead") == "yes" else None,
            rows=entry.get("rowspan"),
            columns=entry.get("colspan"),
            align=entry.get("align"),
        )

    caption = element.find("caption")
    rows = [markup(Tag.ROW, map(cell, row)) for row in element.iterfind("row")]
    table_id = None if caption is None else caption.get("id")
    return [markup(Tag.TABLE, titled(reader.phrase(caption), rows), id=table_id)]


def _caption(reader: XmlProseReader, element: Element) -> Prose:
    return titled(reader.phrase(element) or [element.get("caption", "")])


def _image(reader: XmlProseReader, element: Element) -> Iterable[Content]:
    name = element.get("name", "")
    is_remote = is_absolute(name) and not re.match(r"\w:[/\\]", name)
    return [
        markup(
            Tag.IMAGE if element.get("inline") == "yes" else Tag.FIGURE,
            _caption(reader, element),
            url=name if is_remote else None,
            file=None if is_remote else PureWindowsPath(name).name,
            format=element.get("type"),
            alt=element.get("alt"),
            width=element.get("width"),
            height=element.get("height"),
        )
    ]


def _diagram(language: str) -> Handler:
    def read(reader: XmlProseReader, element: Element) -> Iterable[Content]:
        tag = Tag.DOT if language == "dot" else Tag.DIAGRAM_SOURCE
        if element.tag.endswith("file"):
            caption, source = _caption(reader, element), None
        else:
            caption, source = titled([element.get("caption", "")]), all_text(element).strip("\n")
        file = None if source else PureWindowsPath(element.get("name", "")).name
        given = {name: element.get(name) for name in ("width", "engine")}
        return [markup(tag, caption, source=source, file=file, language=language, **given)]

    return read


def _contents(reader: XmlProseReader, element: Element) -> Iterable[Content]:
    links = (styled(markup(Tag.REF, id=item.get("id")), _as_title(reader.phrase(item))) for item in element)
    return [markup(Tag.BULLETS, (Markup(Tag.ITEM, blocks(link)) for link in links))]


def _index_entry(_: XmlProseReader, element: Element) -> Iterable[Content]:
    primary, secondary = (all_text(element.find(part)).strip() for part in ("primaryie", "secondaryie"))
    return [markup(Tag.INDEX_ENTRY, primary=primary, secondary=secondary)]


HANDLERS: dict[str, Handler] = {
    "bold": _style(Tag.BOLD),
    "emphasis": _style(Tag.ITALIC),
    "cite": _style(Tag.ITALIC),
    "computeroutput": _style(Tag.CODE),
    "javadoccode": _style(Tag.CODE),
    "underline": _style(Tag.UNDERLINE),
    "ins": _style(Tag.UNDERLINE),
    **dict.fromkeys(("s", "strike", "del"), _style(Tag.STRIKE)),
    "small": _style(Tag.SMALL),
    "subscript": _style(Tag.SUBSCRIPT),
    "superscript": _style(Tag.SUPERSCRIPT),
    **dict.fromkeys(("javadocliteral", "language", "xmlonly"), XmlProseReader.content),
    **dict.fromkeys(("para", "parblock", "internal", "copydoc"), _transparent),
    **dict.fromkeys((f"sect{level}" for level in range(1, 7)), _section),
    **{f"{name}only": _raw(name) for name in ("html", "latex", "man", "rtf", "docbook")},
    **{name: _diagram(name) for name in ("dot", "msc", "plantuml", "mermaid")},
    **{f"{name}file": _diagram(name) for name in ("dot", "msc", "plantuml", "mermaid", "dia")},
    "linebreak": lambda *_: [Markup(Tag.BREAK)],
    "hruler": lambda *_: [Markup(Tag.RULE)],
    "sp": lambda *_: [" "],
    "ulink": lambda reader, element: styled(markup(Tag.LINK, url=element.get("url")), reader.content(element)),
    "ref": _ref,
    "anchor": lambda _, element: [markup(Tag.ANCHOR, id=element.get("id"))],
    "formula": lambda _, element: [read_formula(all_text(element))],
    "emoji": _emoji,
    "image": _image,
    "indexentry": _index_entry,
    "title": _phrase(Tag.HEADING),
    "summary": _phrase(Tag.HEADING),  # 1.9.4 writes it outside <details>.
    "heading": _phrase(Tag.HEADING),
    "center": _container(Tag.CENTER),
    "blockquote": _quote,
    "preformatted": lambda reader, element: [read_preformatted(reader.content(element))],
    "verbatim": lambda _, element: [read_verbatim(all_text(element))],
    "programlisting": lambda _, element: read_code(element),
    "itemizedlist": _list,
    "orderedlist": _list,
    "variablelist": _definitions,
    "parameterlist": _parameters,
    "simplesect": lambda reader, element: [markup(Tag.NOTE, reader.body(element, "title"), kind=element.get("kind"))],
    "xrefsect": _xrefsect,
    "details": lambda reader, element: [Markup(Tag.DETAILS, reader.body(element, "summary"))],
    "table": _table,
    "toclist": _contents,
}
