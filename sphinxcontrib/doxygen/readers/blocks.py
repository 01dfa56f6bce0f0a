"""The parts of a description that Doxygen hands on as unparsed text: code, formulas and titles."""

import re
from collections.abc import Iterable
from itertools import groupby
from textwrap import dedent
from typing import NamedTuple

from ..model.prose import Content, Markup, Tag, flattened, markup, one_line

_DELIMITERS = (("$", "$", Tag.MATH), ("\\(", "\\)", Tag.MATH), ("\\[", "\\]", Tag.DISPLAY_MATH))
_STYLES = {
    "comment": "c",
    "preprocessor": "cp",
    "keyword": "k",
    "keywordflow": "k",
    "keywordtype": "kt",
    "stringliteral": "s",
    "charliteral": "sc",
    "xmlcdata": "s",
    "vhdlkeyword": "k",
    "vhdllogic": "o",
    "vhdlchar": "p",
    "vhdldigit": "m",
}
_COMMENT_LEADERS = {
    "embed:rst:leading-asterisk": r"^[ \t]*\*",
    # Doxygen 1.9 turns the slashes into asterisks when an alias opens the block.
    "embed:rst:leading-slashes": r"^[ \t]*(//[/!]|\*)",
}

_TITLE_STYLES = {
    **dict.fromkeys(("tt", "code", "kbd", "`", "``", "c", "p"), Tag.CODE),
    **dict.fromkeys(("em", "i", "e", "*"), Tag.ITALIC),
    **dict.fromkeys(("strong", "b", "**"), Tag.BOLD),
    **dict.fromkeys(("s", "strike", "del"), Tag.STRIKE),
    "u": Tag.UNDERLINE,
    "small": Tag.SMALL,
    "sub": Tag.SUBSCRIPT,
    "sup": Tag.SUPERSCRIPT,
}
# Each form has two groups: its mark and its text. A lone <b> is left alone, as it may be a template's argument.
_TITLE_MARKUP = re.compile(
    r"<(tt|code|kbd|em|i|strong|b|s|strike|del|u|small|sub|sup|span|a)(?: [^<>]*)?>(.*?)</\1>"
    r"|(``?)(.+?)\3"
    r"|(?<![^\s(])(\*\*?)(\w(?:[^*]*[^\s*])?)\5(?![\w*])"
    r"|(?<!\S)[\\@](em|[cpeab]) (\S+)"
    r"|<(br|img)(?: [^<>]*)?/?>()",
    re.IGNORECASE,
)
_LONGEST_TITLE = 1000  # The pattern above is slow on long text.


class CodeLine(NamedTuple):
    number: int  # 0 if it has none.
    content: list[Content]


def code_blocks(lines: Iterable[CodeLine], file: str | None = None) -> list[Markup]:
    """One block, or one for each run of lines whose numbers follow each other."""
    runs: list[list[CodeLine]] = [[]]
    for line in lines:
        if runs[-1] and line.number != (runs[-1][-1].number + 1 if runs[-1][-1].number else 0):
            runs.append([])
        runs[-1].append(line)
    return [
        markup(Tag.LISTING, _joined(run), file=file, start=str(run[0].number) if run and run[0].number else None)
        for run in runs
    ]


def _joined(lines: list[CodeLine]) -> list[Content]:
    pieces = [piece for line in lines for piece in (*line.content, "\n")][:-1]
    joined: list[Content] = []
    for is_text, run in groupby(pieces, lambda piece: isinstance(piece, str)):
        parts = list(run)
        joined += ["".join(map(str, parts))] if is_text else parts
    return [piece for piece in joined if piece != ""]


def read_formula(source: str) -> Markup:
    source = source.strip()
    for opening, closing, tag in _DELIMITERS:
        if source.startswith(opening) and source.endswith(closing):
            return markup(tag, [source[len(opening) : -len(closing)].strip()])
    if source.startswith("\\begin"):
        return markup(Tag.DISPLAY_MATH, [source], environment="yes")
    # What \f( encloses is LaTeX in text mode.
    return markup(Tag.MATH, [source if "\\" in source or "^" in source else f"\\text{{{source}}}"])


def read_title(text: str) -> list[Content]:
    """Doxygen turns a title's Markdown into HTML tags, or not, and then writes it as plain text."""
    found: list[Content] = []
    start = 0
    for match in _TITLE_MARKUP.finditer(text, 0, _LONGEST_TITLE):
        mark, inside = (group for group in match.groups() if group is not None)
        style = _TITLE_STYLES.get(mark.lower())
        content = [re.sub(r"\\(\W)", r"\1", inside)] if style is Tag.CODE else read_title(inside)
        found += [text[start : match.start()], *([markup(style, content)] if style else content or [" "])]
        start = match.end()
    return [piece for piece in (*found, text[start:]) if piece != ""]


def plain_title(text: str) -> str:
    return one_line(read_title(text))


def token(text: str, doxygen_class: str) -> Content:
    style = _STYLES.get(doxygen_class)
    return markup(Tag.TOKEN, [text], style=style) if style else text


def read_preformatted(content: Iterable[Content]) -> Markup:
    """A ``<pre>`` block. Unlike a verbatim block, it may hold links and styles."""
    parts = list(flattened(content))
    if parts and isinstance(parts[0], str):
        parts[0] = parts[0].lstrip("\n")
    if parts and isinstance(parts[-1], str):
        parts[-1] = parts[-1].rstrip()
    return markup(Tag.VERBATIM, parts)


def read_verbatim(text: str) -> Markup:
    marker, _, body = text.lstrip().partition("\n")
    if marker.startswith("embed:rst:inline"):
        return markup(Tag.INLINE_RST, [" ".join(text.split()[1:])])
    if not marker.startswith("embed:rst"):
        return markup(Tag.VERBATIM, [dedent(text).strip("\n").rstrip()])
    for prefix, leader in _COMMENT_LEADERS.items():
        if marker.startswith(prefix):
            # Spaces replace the leader, so that a line without a leader stays in its column.
            body = re.sub(leader, lambda match: " " * len(match[0].expandtabs()), body, flags=re.MULTILINE)
    same_line = marker.partition(" ")[2]
    return markup(Tag.RST, [f"{same_line}\n{dedent(body)}".strip("\n").rstrip()])
