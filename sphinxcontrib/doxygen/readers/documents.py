"""Parsing XML without entities, DTDs or the network, and mending the faults that Doxygen leaves in it."""

import re
from collections.abc import Iterator

from lxml import etree

from ..model.problems import MAX_NESTING, InputError, Problem, Subtype

Element = etree._Element

_TAG = re.compile(
    r"""<(?P<end>/?)(?P<name>[A-Za-z_][\w:.-]*)(?:\s+[\w:.-]+=(?:"[^"<]*"|'[^'<]*'))*\s*(?P<empty>/?)>"""
    r"|(?P<unseen><\?[^<>]*>|<!--[^<>]*>|<!DOCTYPE[^<>]*>)|<"
)
_STRAY_AMPERSAND = re.compile(r"&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[0-9a-fA-F]+);)")
CONTROL_CHARACTER = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_TOO_DEEP = etree.XPath("boolean(" + "/*" * (MAX_NESTING + 1) + ")")


def decode(data: bytes) -> str:
    return data.decode("utf-8-sig", errors="replace")


def parse_xml(data: bytes, root_tag: str, problems: list[Problem]) -> Element:
    text = decode(data).lstrip()
    if not text:
        raise InputError("the file is empty")
    if re.match(r"(?:[^<]|<[?!])*?<!ENTITY", text[:10_000]):
        raise InputError("the file declares entities, which Doxygen never does and which we never load")
    try:
        root = _parse(text)
    except etree.XMLSyntaxError as error:
        fault = error.msg
        try:
            root = _parse("".join(_balanced(text)))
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
    refuse_deep_nesting(root)
    return root


def refuse_deep_nesting(root: Element) -> None:
    if _TOO_DEEP(root):
        raise _too_deep()


def all_text(element: Element | None) -> str:
    return "" if element is None else "".join(map(str, element.itertext()))


def whole_number(text: str | None) -> int:
    """The value of a count or line number, where anything odd counts as none."""
    return int(text) if text and text.isdecimal() and len(text) < 10 else 0


def _too_deep() -> InputError:
    return InputError(f"elements are nested deeper than the limit of {MAX_NESTING}")


def _parse(text: str) -> Element:
    parser = etree.XMLParser(
        encoding="utf-8",
        resolve_entities=False,
        load_dtd=False,
        no_network=True,
        remove_comments=True,
        remove_pis=True,
    )
    return etree.fromstring(text.encode(), parser)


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
