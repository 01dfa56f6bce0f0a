"""Code blocks in descriptions."""

import re
from collections.abc import Iterable
from itertools import groupby
from textwrap import dedent
from typing import NamedTuple

from ..model.prose import Content, Markup, Tag, flattened, markup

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


def token(text: str, doxygen_class: str) -> Content:
    style = _STYLES.get(doxygen_class)
    return markup(Tag.TOKEN, [text], style=style) if style else text


def read_preformatted(content: Iterable[Content]) -> Markup:
    """Unlike a verbatim block, it may hold links and styles."""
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
            # Spaces take its place, so that a line without a leader stays in its column.
            body = re.sub(leader, lambda match: " " * len(match[0].expandtabs()), body, flags=re.MULTILINE)
    same_line = marker.partition(" ")[2]
    return markup(Tag.RST, [f"{same_line}\n{dedent(body)}".strip("\n").rstrip()])
