"""Code blocks, highlighted as their own language and keeping Doxygen's links."""

import functools
from collections.abc import Iterator

from docutils import nodes
from pygments.lexers import find_lexer_class_by_name, find_lexer_class_for_filename
from pygments.token import STANDARD_TYPES
from pygments.util import ClassNotFound

from ...model.links import Link
from ...model.prose import Content, Markup, Tag, text_of
from ...model.text import Ref
from ..context import Context
from ..nodes import LINE_NUMBER, Token, linked_block

_LEXER_BY_LANGUAGE = {"C++": "cpp", "C#": "csharp", "IDL": "omg-idl", "Markdown": "cpp", "": "cpp"}


def code_block(context: Context, listing: Markup, language: str) -> nodes.literal_block:
    lexer = lexer_name(listing.get("file"), language)
    text = "".join(item if isinstance(item, str) else text_of(item.children) for item in listing.children)
    links: list[tuple[int, int, Link]] = []
    position = 0
    for item in listing.children:
        length = len(text_of([item]))
        if isinstance(item, Markup) and item.tag is Tag.REF:
            links.append((position, position + length, _link(context, item)))
        position += length
    start = int(listing.get("start") or 0)
    if not links:
        block = plain_block(text, lexer)
        if start:
            block.attributes.update(linenos=True, highlight_args={"linenostart": start})
        return block
    tokens = tuple(_highlighted(text, lexer, links))
    block = linked_block.of(text, tuple(_numbered(tokens, start)) if start else tokens, lexer)
    if start:
        block.attributes.update(linenos=True, first_line=start)
    return block


def plain_block(text: str, lexer: str = "none") -> nodes.literal_block:
    # Comments hold fragments, which a strict lexer would warn of.
    return nodes.literal_block(text, text, language=lexer, force=True)


def source_block(context: Context, listing: Markup, language: str) -> nodes.literal_block:
    """A whole file, with an anchor on each line. Doxygen's highlighting is kept, as Pygments would be slow."""
    tokens: list[Token] = []
    for position, line in enumerate(listing.children, 1):
        assert isinstance(line, Markup)
        tokens.append((LINE_NUMBER, line.get("number") or str(position), None))
        tokens += (_source_token(context, item) for item in line.children)
        tokens.append(("", "\n", None))
    text = "".join(piece for style, piece, _ in tokens if style != LINE_NUMBER)
    block = linked_block.of(text, tokens, lexer_name("", language))
    block.attributes.update(linenos=True, classes=["no-search"])
    return block


@functools.cache
def lexer_name(file: str, language: str) -> str:
    extension = file.rpartition(".")[2].lower()
    if not extension or (extension == "h" and language in {"C", "C++", "Objective-C"}):
        extension = _LEXER_BY_LANGUAGE.get(language, language.lower())
    try:
        return find_lexer_class_by_name(extension).aliases[0]
    except ClassNotFound:
        lexer = find_lexer_class_for_filename(f"file.{extension}")
        return lexer.aliases[0] if lexer and lexer.aliases else "text"


def _link(context: Context, item: Markup) -> Link:
    return context.link_to(Ref("", item.get("id"), item.get("tagfile"), item.get("url")))


def _source_token(context: Context, item: Content) -> Token:
    if isinstance(item, str):
        return "", item, None
    return item.get("style"), text_of(item.children), _link(context, item) if item.tag is Tag.REF else None


def _numbered(tokens: tuple[Token, ...], number: int) -> Iterator[Token]:
    yield LINE_NUMBER, str(number), None
    for style, text, link in tokens:
        for position, piece in enumerate(text.split("\n")):
            if position:
                number += 1
                yield from (("", "\n", None), (LINE_NUMBER, str(number), None))
            if piece:
                yield style, piece, link


def _highlighted(text: str, lexer: str, links: list[tuple[int, int, Link]]) -> Iterator[Token]:
    """Pygments's tokens, cut where a link starts or ends."""
    links = links[::-1]
    start = 0
    for _, token_type, value in find_lexer_class_by_name(lexer)().get_tokens_unprocessed(text + "\n"):
        while token_type not in STANDARD_TYPES and token_type.parent is not None:
            token_type = token_type.parent
        style = "" if STANDARD_TYPES[token_type] in {"w", "err"} else STANDARD_TYPES[token_type]
        end = min(start + len(value), len(text))
        while start < end:
            while links and links[-1][1] <= start:
                links.pop()
            first, last, link = links[-1] if links else (end, end, None)
            stop = min(end, last if first <= start else first)
            yield style, text[start:stop], link if first <= start else None
            start = stop
    if start < len(text):
        yield "", text[start:], None
