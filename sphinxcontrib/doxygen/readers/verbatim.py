"""Verbatim blocks, some of which hold reStructuredText."""

import re
from textwrap import dedent

from ..model.prose import Markup, Tag, markup

_COMMENT_LEADERS = {"embed:rst:leading-asterisk": r"^[ \t]*\*", "embed:rst:leading-slashes": r"^[ \t]*//[/!]"}


def read_verbatim(text: str) -> Markup:
    marker, _, body = text.lstrip().partition("\n")
    if marker.startswith("embed:rst:inline"):
        return markup(Tag.INLINE_RST, [" ".join(text.split()[1:])])
    if not marker.startswith("embed:rst"):
        return markup(Tag.VERBATIM, [dedent(text).strip("\n").rstrip()])
    for prefix, leader in _COMMENT_LEADERS.items():
        if marker.startswith(prefix):
            body = re.sub(leader, "", body, flags=re.MULTILINE)
    same_line = marker.partition(" ")[2]
    return markup(Tag.RST, [f"{same_line}\n{dedent(body)}".strip("\n").rstrip()])
