"""Code blocks and whole source files."""

from collections.abc import Iterator

from ...model.problems import InputError
from ...model.prose import Content, Markup, Tag, markup
from ...model.text import Linked, Ref, linked
from ..blocks import CodeLine, code_blocks, token
from ..documents import Element, whole_number
from .document import Links, first, parse_page, remove, select, words


def code_text(fragment: Element, links: Links) -> Linked:
    return linked(piece for _, line in _lines(fragment) for piece in (*links.pieces(line), "\n"))


def read_code(fragment: Element, links: Links) -> list[Markup]:
    return code_blocks(CodeLine(number, list(map(_content, links.pieces(line)))) for number, line in _lines(fragment))


def read_source_listing(data: bytes, page_name: str) -> Markup:
    fragment = first(parse_page(data), "div", "fragment")
    if fragment is None:
        raise InputError("the page holds no source code")
    links = Links(page_name)
    lines = (
        markup(Tag.LINE, _tokens(line, links), number=str(number) if number else None)
        for number, line in _lines(fragment)
    )
    return markup(Tag.LISTING, lines)


def _lines(fragment: Element) -> Iterator[tuple[int, Element]]:
    for line in list(select(fragment, "div", "line")):
        margin = first(line, "span", "lineno")
        number = whole_number(words(margin))
        if margin is not None:
            margin.tail = (margin.tail or "").removeprefix("\xa0")
            remove(margin)
        if not words(line):
            line.clear()  # An empty line holds a space, so that browsers give it height.
        yield number, line


def _tokens(line: Element, links: Links) -> Iterator[Content]:
    if line.text:
        yield line.text
    for child in line:
        for piece in filter(None, links.whole(child)):
            yield token(piece, child.get("class", "")) if isinstance(piece, str) else _content(piece)
        if child.tail:
            yield child.tail


def _content(piece: str | Ref) -> Content:
    return piece if isinstance(piece, str) else markup(Tag.REF, [piece.text], id=piece.id, url=piece.url)
