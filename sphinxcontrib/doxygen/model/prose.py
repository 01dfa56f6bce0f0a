"""Descriptions, as trees in a vocabulary that is the same for every source format."""

import re
from collections.abc import Iterable, Iterator
from enum import StrEnum, auto

from msgspec import Struct
from msgspec.structs import replace


class Tag(StrEnum):
    """Each comment gives the attributes, then the children where they are not obvious."""

    BOLD = auto()
    ITALIC = auto()
    CODE = auto()
    UNDERLINE = auto()
    STRIKE = auto()
    SMALL = auto()
    SUBSCRIPT = auto()
    SUPERSCRIPT = auto()
    BREAK = auto()
    LINK = auto()  # url
    REF = auto()  # id, tagfile, url
    ANCHOR = auto()  # id
    MATH = auto()  # TeX without delimiters
    IMAGE = auto()  # file or url, format, alt, width, height
    INDEX_ENTRY = auto()  # primary, secondary
    RAW = auto()  # format; the author's own markup
    INLINE_RST = auto()
    TOKEN = auto()  # style (a Pygments class); only inside a LINE

    PARAGRAPH = auto()
    TITLE = auto()  # The first child of a section, note, table, figure, graph or details block.
    SECTION = auto()  # id
    HEADING = auto()  # A heading that opens no section.
    CONTENTS = auto()  # depth; stands for a list of the sections
    LISTING = auto()  # file (its name or extension tells the language), start (a line number); text and REFs, or LINEs
    LINE = auto()  # number; a line of a source file, as TOKENs and REFs
    VERBATIM = auto()  # text and inline markup with their spacing kept
    RST = auto()
    DISPLAY_MATH = auto()  # environment (set when the TeX brings its own)
    BULLETS = auto()
    NUMBERS = auto()  # style (1, a, A, i or I), start
    ITEM = auto()  # checked (yes or no)
    DEFINITIONS = auto()  # TERMs, each followed by its ITEM
    TERM = auto()  # direction
    FIELDS = auto()  # kind (param, templateparam, retval or exception); as DEFINITIONS
    NOTE = auto()  # kind (Doxygen's simplesect kinds, or xref), list (the id of an xref's page)
    QUOTE = auto()
    CENTER = auto()
    RULE = auto()
    DETAILS = auto()
    TABLE = auto()  # id; ROWs
    ROW = auto()
    CELL = auto()  # head, rows, columns, align
    FIGURE = auto()  # as IMAGE, and the language of the diagram that Doxygen drew it from
    DOT = auto()  # source or file, width
    DIAGRAM_SOURCE = auto()  # source or file, language, width, engine (of PlantUML)


BLOCK_TAGS = frozenset(list(Tag)[list(Tag).index(Tag.PARAGRAPH) :])


class Markup(Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    tag: Tag
    children: "tuple[str | Markup, ...]" = ()
    attributes: dict[str, str] = {}

    def get(self, name: str) -> str:
        return self.attributes.get(name, "")


Content = str | Markup
Prose = tuple[Markup, ...]

_WHITESPACE = re.compile(r"[ \t\r\n]+")
_UNSEEN_TAGS = frozenset({Tag.ANCHOR, Tag.INDEX_ENTRY, Tag.RAW})


def markup(tag: Tag, children: Iterable[Content] = (), /, **attributes: str | None) -> Markup:
    return Markup(tag, tuple(children), {name: value for name, value in attributes.items() if value})


def walk(content: Iterable[Content]) -> Iterator[Markup]:
    for item in content:
        if isinstance(item, Markup):
            yield item
            yield from walk(item.children)


def text_of(content: Iterable[Content]) -> str:
    """The visible text, with its spacing as it is."""
    pieces = []
    for item in content:
        if isinstance(item, str):
            pieces.append(item)
        elif item.tag not in _UNSEEN_TAGS:
            pieces.append(text_of(item.children))
            if item.tag in BLOCK_TAGS or item.tag is Tag.BREAK:
                pieces.append("\n")
    return "".join(pieces)


def one_line(content: Iterable[Content]) -> str:
    return " ".join(text_of(content).split())


def inlines(content: Iterable[Content]) -> tuple[Content, ...]:
    """Running text as a browser would show it: spaces collapsed, none at either end or beside a break."""
    run: list[Content] = []
    for item in content:
        if isinstance(item, str) and run and isinstance(run[-1], str):
            run[-1] += item
        else:
            run.append(item)
    for position, item in enumerate(run):
        if isinstance(item, str):
            item = _WHITESPACE.sub(" ", item)
            if position == 0 or _is_break(run[position - 1]):
                item = item.lstrip(" ")
            if position == len(run) - 1 or _is_break(run[position + 1]):
                item = item.rstrip(" ")
            run[position] = item
    run = [item for item in run if item != ""]
    while run and _is_break(run[-1]):
        run.pop()
    return tuple(run)


def blocks(content: Iterable[Content]) -> Prose:
    """Wrap each run of inline content in a paragraph. Doxygen nests blocks in paragraphs; we do not."""
    found: list[Markup] = []
    run: list[Content] = []
    for item in (*content, None):
        if item is None or is_block(item):
            if words := inlines(run):
                found.append(Markup(Tag.PARAGRAPH, words))
            run = []
            if isinstance(item, Markup):
                found.append(item)
        else:
            run.append(item)
    return tuple(found)


def flattened(content: Iterable[Content]) -> Iterator[Content]:
    """Replace each block by its inline content, with a space on either side."""
    for item in content:
        yield from (" ", *flattened(item.children), " ") if isinstance(item, Markup) and is_block(item) else (item,)


def styled(style: Markup, content: Iterable[Content]) -> list[Content]:
    """Apply an inline style or link. If the content has blocks, apply it inside each paragraph."""
    content = list(content)
    if not any(map(is_block, content)):
        spaced = (_WHITESPACE.sub(" ", item) if isinstance(item, str) else item for item in content)
        return [replace(style, children=tuple(spaced))] if content else []
    return [
        Markup(Tag.PARAGRAPH, (replace(style, children=block.children),)) if block.tag is Tag.PARAGRAPH else block
        for block in blocks(content)
    ]


def split_lines(content: Iterable[Content]) -> list[list[Content]]:
    """Cut running text at its breaks. A style or link that spans a break goes on in the next line."""
    lines: list[list[Content]] = [[]]
    for item in content:
        if _is_break(item):
            lines.append([])
        elif isinstance(item, Markup) and item.tag not in BLOCK_TAGS and len(parts := split_lines(item.children)) > 1:
            first, *rest = ([replace(item, children=tuple(part))] if part else [] for part in parts)
            lines[-1] += first
            lines += map(list[Content], rest)
        else:
            lines[-1].append(item)
    return lines


def split_title(item: Markup) -> tuple[tuple[Content, ...], Prose]:
    """The inline content of the TITLE, if there is one, and the other blocks."""
    children = tuple(child for child in item.children if isinstance(child, Markup))
    if children and children[0].tag is Tag.TITLE:
        return children[0].children, children[1:]
    return (), children


def titled(title: Iterable[Content], body: Iterable[Markup] = ()) -> Prose:
    """The inverse of `split_title`."""
    words = inlines(title)
    return (Markup(Tag.TITLE, words), *body) if words else tuple(body)


def is_block(item: Content) -> bool:
    return isinstance(item, Markup) and item.tag in BLOCK_TAGS


def _is_break(item: Content) -> bool:
    return isinstance(item, Markup) and item.tag is Tag.BREAK
