"""Parsing XML without entities, DTDs or the network, and mending the faults that Doxygen leaves in it."""

import functools
import re
from collections.abc import Callable, Iterator
from typing import Any

from lxml import etree

from ..model.problems import MAX_NESTING, InputError, Problem, Subtype

Element = etree._Element

_TAG = re.compile(
    r"""<(?P<end>/?)(?P<name>[A-Za-z_][\w:.-]*)(?:\s+[\w:.-]+=(?:"[^"<]*"|'[^'<]*'))*\s*(?P<empty>/?)>"""
    r"|(?P<unseen><\?[^<>]*>|<!--[^<>]*>|<!DOCTYPE[^<>]*>)|<"
)
_STRAY_AMPERSAND = re.compile(r"&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[0-9a-fA-F]+);)")
CONTROL_CHARACTER = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_CHUNK = 2**19
_PROLOG_BYTES = 2**12
_SAFE: dict[str, Any] = {
    "encoding": "utf-8",
    **dict.fromkeys(("resolve_entities", "load_dtd"), False),
    **dict.fromkeys(("no_network", "remove_comments", "remove_pis"), True),
}


def decode(data: bytes) -> str:
    return data.decode("utf-8-sig", errors="replace")


def decode_as_declared(data: bytes) -> str:
    """Decode by the file's own declaration, for XML that other programs than Doxygen write too."""
    parser = etree.XMLParser(recover=True, resolve_entities=False)
    try:
        start = etree.fromstring(data[:_PROLOG_BYTES], parser)
    except etree.XMLSyntaxError:
        start = None  # Parsing the whole file will name the fault.
    encoding = None if start is None else start.getroottree().docinfo.encoding
    try:
        return data.decode(encoding or "utf-8", errors="replace")
    except LookupError:
        raise InputError(f"the file declares the unknown encoding {encoding!r}") from None


def parse_xml(
    data: bytes,
    root_tag: str,
    problems: list[Problem],
    piece_tag: str = "",
    take_piece: Callable[[Element], object] = bool,
) -> Element:
    """Each `piece_tag` element goes to `take_piece`. In a large file it is then emptied, to save memory."""
    text = decode(data).lstrip()
    if not text:
        raise InputError("the file is empty")
    if re.match(r"(?:[^<]|<[?!])*?<!ENTITY", text[:10_000]):
        raise InputError("the file declares entities, which Doxygen never does and which we never load")
    try:
        root = _parse(text, piece_tag, take_piece)
    except etree.XMLSyntaxError as error:
        fault = " ".join(error.msg.split())
        try:
            root = _parse("".join(_balanced(text)), piece_tag, take_piece)
        except etree.XMLSyntaxError:
            raise InputError(f"the file is not XML ({fault})") from None
        problems.append(
            Problem(
                Subtype.MALFORMED,
                f"malformed XML ({fault}); showing what could be recovered. "
                "Mend the comment at that place, or rerun Doxygen if the file is cut short",
            )
        )
    found = root.tag.rpartition("}")[2]
    if found != root_tag:
        raise InputError(f"expected an XML file with the root <{root_tag}>, but found <{found}>")
    return root


def refuse_deep_nesting(element: Element) -> None:
    if _has_levels_below(MAX_NESTING - len(list(element.iterancestors())))(element):
        raise _too_deep()


def all_text(element: Element | None) -> str:
    if element is None:
        return ""
    return "".join(map(str, element.itertext())) if len(element) else element.text or ""


def whole_number(text: str | None) -> int:
    """The value of a count or line number, where anything odd counts as none."""
    return int(text) if text and text.isdecimal() and len(text) < 10 else 0


def _too_deep() -> InputError:
    return InputError(f"elements are nested deeper than the limit of {MAX_NESTING}")


@functools.cache
def _has_levels_below(levels: int) -> etree.XPath:
    return etree.XPath("boolean(." + "/*" * levels + ")")


def _parse(text: str, piece_tag: str, take_piece: Callable[[Element], object]) -> Element:
    if not piece_tag or len(text) <= _CHUNK:
        root = etree.fromstring(text.encode(), etree.XMLParser(**_SAFE))
        refuse_deep_nesting(root)
        for piece in list(root.iter(piece_tag)) if piece_tag else ():
            take_piece(piece)
        return root
    parser = etree.XMLPullParser(events=["end"], tag=piece_tag, **_SAFE)
    for start in range(0, len(text), _CHUNK):
        parser.feed(text[start : start + _CHUNK].encode())
        for _, finished in parser.read_events():
            assert isinstance(finished, Element)
            refuse_deep_nesting(finished)
            take_piece(finished)
            finished.clear()
    root = parser.close()
    refuse_deep_nesting(root)
    return root


def _balanced(text: str) -> Iterator[str]:
    """The document with every element closed.

    libxml2's own recovery takes a wrong end tag for the right one, which moves all later members
    into the description that held the fault.
    """
    text = _STRAY_AMPERSAND.sub("&amp;", CONTROL_CHARACTER.sub("", text))
    if text.rfind("<") > text.rfind(">"):
        text = text[: text.rfind("<")]
    opened: list[str] = []
    position = 0
    for tag in _TAG.finditer(text):
        if opened:
            yield text[position : tag.start()].replace(">", "&gt;")
        position = tag.end()
        if tag["end"]:
            if tag["name"] in opened:
                while (name := opened.pop()) != tag["name"]:
                    yield f"</{name}>"
                yield tag[0]
        elif tag["name"]:
            yield tag[0]
            if not tag["empty"]:
                opened.append(tag["name"])
            if len(opened) > MAX_NESTING:
                raise _too_deep()
        elif not tag["unseen"]:
            yield "&lt;"
    if opened:
        yield text[position:]
    yield from (f"</{name}>" for name in reversed(opened))
