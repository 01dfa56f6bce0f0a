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
_NAMESPACE = b' xmlns="http://www.w3.org/2000/svg"'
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
    root = parse_svg(data)
    for element in list(root.iter()):
        given = {str(name): str(value) for name, value in element.items()}
        element.attrib.clear()
        element.attrib.update({name: value for name, value in given.items() if _is_harmless(name, value)})
        if element.tag.endswith("Gradient"):
            element.set("id", id_prefix + given.get("id", ""))
        elif element.tag == "stop":
            element.attrib.update(re.findall(r"(stop-color|stop-opacity):([#\w.]+)", given.get("style", "")))
        elif element.tag == "a":
            if address := href(given.get(_XLINK + "href", "")):
                element.set("href", address)
            if (tooltip := given.get(_XLINK + "title", "").strip()) and tooltip != "<TABLE>":
                element.insert(0, title_element(tooltip))
        elif element.tag == "image":
            element.set("href", _data_url(inside(image_folder, given.get(_XLINK + "href", ""))))
        elif element.tag == "g" and (title := element.find("title")) is not None:
            element.set("data-name", title.text or "")
            element.remove(title)
        if gradient := re.fullmatch(r"url\(#([\w-]+)\)", given.get("fill", "")):
            element.set("fill", f"url(#{id_prefix}{gradient[1]})")
    return root


def parse_svg(data: bytes) -> Element:
    """With its size in pixels, and only the elements that drawing needs."""
    root = parse_xml(data.replace(_NAMESPACE, b"", 1).replace(b">\n<", b"><"), "svg", [])
    etree.strip_elements(root, *({element.tag for element in root.iter()} - _ELEMENTS))
    for side in ("width", "height"):
        root.set(side, str(round(float(root.get(side, "0").removesuffix("pt")) * _PIXELS_PER_POINT)))
    return root


def title_element(text: str) -> Element:
    title = etree.Element("title")
    title.text = text
    return title


def to_markup(root: Element, label: str) -> str:
    etree.cleanup_namespaces(root)
    root.set("role", "group")
    root.set("aria-label", label)
    return etree.tostring(root, encoding="unicode")


def least_readable_width(root: Element) -> int:
    """The width in pixels at which the smallest text can still be read."""
    sizes = [size for text in root.iter("text") if (size := float(text.get("font-size", "0")))]
    # An author's "size" attribute makes Graphviz scale the whole drawing.
    scale = re.match(r"scale\(([\d.]+)", next(root.iter("g"), root).get("transform", ""))
    smallest = min(sizes, default=0) * (float(scale[1]) if scale else 1)
    return math.ceil(float(root.get("viewBox", "0 0 0 0").split()[2]) * _SMALLEST_TEXT / smallest) if smallest else 0


def _is_harmless(attribute: str, value: str) -> bool:
    return attribute in _ATTRIBUTES and "url(" not in value.lower()


def _data_url(path: Path) -> str:
    return f"data:{mimetypes.guess_type(path.name)[0]};base64,{base64.b64encode(read_file(path)).decode()}"
