"""Code blocks and whole source files."""

from collections.abc import Iterator

from ...model.prose import Content, Markup, Tag, markup
from ...model.text import Ref
from ..blocks import CodeLine, code_blocks, token
from ..documents import Element, parse_xml, whole_number
from .text import read_ref


def read_code(listing: Element) -> list[Markup]:
    """Code in a description. Doxygen's highlighting is dropped: it knows few languages."""
    lines = (
        CodeLine(whole_number(line.get("lineno")), [_link(piece) for highlight in line for piece in _pieces(highlight)])
        for line in listing
    )
    return code_blocks(lines, listing.get("filename"))


def read_source_listing(data: bytes) -> Markup:
    """The source of a file compound, with Doxygen's highlighting."""
    lines = []
    for line in parse_xml(data, "doxygen", []).iterfind("compounddef/programlisting/codeline"):
        content = [
            token(piece, highlight.get("class", "")) if isinstance(piece, str) else _link(piece)
            for highlight in line
            for piece in _pieces(highlight)
        ]
        lines.append(markup(Tag.LINE, content, number=line.get("lineno")))
    return markup(Tag.LISTING, lines)


def _pieces(highlight: Element) -> Iterator[str | Ref]:
    text = highlight.text or ""
    for child in highlight:
        if child.tag == "ref":
            if text:
                yield text
            ref = read_ref(child)
            yield Ref("".join(str(piece) for piece in _pieces(child)), ref.id, ref.tagfile)
            text = ""
        else:
            text += " " if child.tag == "sp" else child.text or ""
        text += child.tail or ""
    if text:
        yield text


def _link(piece: str | Ref) -> Content:
    return piece if isinstance(piece, str) else markup(Tag.REF, [piece.text], id=piece.id, tagfile=piece.tagfile)
