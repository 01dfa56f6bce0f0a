"""From Graphviz's SVG to markup that can stand inside a page."""

import base64
import math
import mimetypes
import re
from collections.abc import Callable
from pathlib import Path

from lxml import etree

from ..readers.documents import Element, parse_xml
from ..storage.files import inside, read_file

_XLINK = "{http://www.w3.org/1999/xlink}"
_NAMESPACES = re.compile(rb' xmlns="[^"]*" xmlns:xlink="[^"]*"')
_SHAPES = {"svg", "g", "title", "path", "polygon", "polyline", "ellipse", "text", "tspan"}
_ELEMENTS = _SHAPES | {"a", "image", "defs", "linearGradient", "radialGradient", "stop"}
_ATTRIBUTES = {
    *("class", "transform", "viewBox", "d", "points", "width", "height", "preserveAspectRatio"),
    *("x", "y", "cx", "cy", "rx", "ry", "r", "fx", "fy", "x1", "y1", "x2", "y2", "offset", "gradientUnits"),
    *("fill", "fill-opacity", "stroke", "stroke-opacity", "stroke-width", "stroke-dasharray"),
    *("text-anchor", "text-decoration", "baseline-shift", "font-family", "font-size", "font-style", "font-weight"),
}
_PIXELS_PER_POINT = 4 / 3
_SMALLEST_TEXT = 9.3  # In pixels: 9, and a margin for the browser's rounding.


def authors_svg(data: bytes, id_prefix: str, href: Callable[[str], str], image_folder: Path) -> Element:
    """An author's graph as Graphviz drew it, with nothing in it that could run or fetch."""
    root = _cleaned_copy(data, id_prefix, href, image_folder)
    for group in root.iter("g"):
        title = group.find("title")
        if title is not None:
            group.set("data-name", title.text or "")
            group.remove(title)
    return root


def to_markup(root: Element, label: str) -> str:
    root.set("role", "group")
    root.set("aria-label", label)
    return etree.tostring(root, encoding="unicode")


def size_in_points(data: bytes) -> tuple[float, float]:
    size = re.search(rb'<svg width="([\d.]+)pt" height="([\d.]+)pt"', data)
    return (float(size[1]), float(size[2])) if size else (0, 0)


def least_readable_width(root: Element) -> int:
    """The width in pixels at which the smallest text can still be read."""
    sizes = [size for text in root.iter("text") if (size := float(text.get("font-size", "0")))]
    # An author's "size" attribute makes Graphviz scale the whole drawing.
    scale = re.match(r"scale\(([\d.]+)", next(root.iter("g"), root).get("transform", ""))
    smallest = min(sizes, default=0) * (float(scale[1]) if scale else 1)
    return math.ceil(float(root.get("viewBox", "0 0 0 0").split()[2]) * _SMALLEST_TEXT / smallest) if smallest else 0


def own_svg(data: bytes) -> Element:
    """A graph that we drew, with its ids. It has no links, pictures or gradients, so lxml can clean it in place."""
    root = parse_xml(_NAMESPACES.sub(b"", data, count=1).replace(b">\n<", b"><"), "svg", [])
    elements = list(root.iter())
    etree.strip_elements(root, *({element.tag for element in elements} - _SHAPES))
    etree.strip_attributes(root, *({name for element in elements for name in element.attrib} - _ATTRIBUTES - {"id"}))
    return _in_pixels(root)


def _cleaned_copy(data: bytes, id_prefix: str, href: Callable[[str], str], image_folder: Path) -> Element:
    """A copy with only the elements and attributes that drawing needs."""

    def copy(source: Element, parent: Element | None) -> Element:
        tag = source.tag.rpartition("}")[2]
        attributes = ((str(name), str(value)) for name, value in source.items())
        kept = {name: value for name, value in attributes if name in _ATTRIBUTES and "url(" not in value.lower()}
        element = etree.Element(tag, kept) if parent is None else etree.SubElement(parent, tag, kept)
        source_id = source.get("id", "")
        if tag in {"text", "tspan", "title"}:
            element.text = source.text
        elif tag.endswith("Gradient"):
            element.set("id", id_prefix + source_id)
        elif tag == "stop":
            for name, value in re.findall(r"(stop-color|stop-opacity):([#\w.]+)", source.get("style", "")):
                element.set(name, value)
        elif tag == "a":
            if address := href(source.get(_XLINK + "href", "")):
                element.set("href", address)
            if (tooltip := source.get(_XLINK + "title", "").strip()) and tooltip != "<TABLE>":
                etree.SubElement(element, "title").text = tooltip
        elif tag == "image":
            element.set("href", _data_url(inside(image_folder, source.get(_XLINK + "href", ""))))
        if gradient := re.fullmatch(r"url\(#([\w-]+)\)", source.get("fill", "")):
            element.set("fill", f"url(#{id_prefix}{gradient[1]})")
        for child in source:
            if str(child.tag).rpartition("}")[2] in _ELEMENTS:
                copy(child, element)
        return element

    return _in_pixels(copy(parse_xml(data, "svg", []), None))


def _in_pixels(root: Element) -> Element:
    for side in ("width", "height"):
        root.set(side, str(round(float(root.get(side, "0").removesuffix("pt")) * _PIXELS_PER_POINT)))
    return root


def _data_url(path: Path) -> str:
    return f"data:{mimetypes.guess_type(path.name)[0]};base64,{base64.b64encode(read_file(path)).decode()}"
