"""From Graphviz's SVG to markup that can stand inside a page."""

import base64
import mimetypes
import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from lxml import etree

from ..model.graph import Graph, Node
from ..project.files import inside, read_file
from ..readers.documents import Element, parse_xml
from ..readers.graphs.svg import points
from .dot import SMALL_FONT_SIZE, drawn_edges, node_names
from .sentences import sentence
from .trim import ranked

_XLINK = "{http://www.w3.org/1999/xlink}"
_ELEMENTS = {
    *("svg", "g", "a", "title", "path", "polygon", "polyline", "ellipse", "text", "tspan", "image"),
    *("defs", "linearGradient", "radialGradient", "stop"),
}
_ATTRIBUTES = {
    *("class", "transform", "viewBox", "d", "points", "width", "height", "preserveAspectRatio"),
    *("x", "y", "cx", "cy", "rx", "ry", "r", "fx", "fy", "x1", "y1", "x2", "y2", "offset", "gradientUnits"),
    *("fill", "fill-opacity", "stroke", "stroke-opacity", "stroke-width", "stroke-dasharray"),
    *("text-anchor", "text-decoration", "baseline-shift", "font-family", "font-size", "font-style", "font-weight"),
}
_PIXELS_PER_POINT = 4 / 3
_CORNER = 5


class Destination(NamedTuple):
    href: str = ""
    brief: str = ""


def own_svg(data: bytes, graph: Graph, destination: Callable[[Node], Destination]) -> Element:
    """A graph that we drew, with its links and tooltips put in."""
    root = _cleaned(data, "", lambda _: "", None)
    names = node_names(graph)
    nodes = {names[node.key]: node for node in graph.nodes}
    labels = {node.key: node.label for node in graph.nodes}
    edges = drawn_edges(graph)
    for group in list(root.iter("g")):
        kind, title = group.get("class", "").partition(" ")[0], group.find("title")
        if title is None:
            continue
        group.set("data-name", title.text or "")
        if kind == "node":
            _finish_node(group, title, nodes[title.text or ""], destination)
        elif kind == "edge":
            edge = edges[int(group.attrib.pop("data-edge", ""))]
            group.set("data-name", "->".join(names[key] for key in ranked(edge)))
            title.text = sentence(edge, labels)
        else:
            group.remove(title)
    return root


def authors_svg(data: bytes, id_prefix: str, href: Callable[[str], str], image_folder: Path) -> Element:
    """An author's graph as Graphviz drew it, with nothing in it that could run or fetch."""
    root = _cleaned(data, id_prefix, href, image_folder)
    for group in root.iter("g"):
        title = group.find("title")
        if title is not None:
            group.set("data-name", title.text or "")
            group.remove(title)
        group.attrib.pop("data-edge", "")
    return root


def to_markup(root: Element, label: str) -> str:
    root.set("role", "group")
    root.set("aria-label", label)
    return etree.tostring(root, encoding="unicode")


def _cleaned(data: bytes, id_prefix: str, href: Callable[[str], str], image_folder: Path | None) -> Element:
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
        elif tag == "image" and image_folder:
            element.set("href", _data_url(inside(image_folder, source.get(_XLINK + "href", ""))))
        elif tag == "g" and source_id.startswith("edge"):
            element.set("data-edge", source_id.removeprefix("edge"))
        if gradient := re.fullmatch(r"url\(#([\w-]+)\)", source.get("fill", "")):
            element.set("fill", f"url(#{id_prefix}{gradient[1]})")
        for child in source:
            if str(child.tag).rpartition("}")[2] in _ELEMENTS:
                copy(child, element)
        return element

    root = copy(parse_xml(data, "svg", []), None)
    for side in ("width", "height"):
        root.set(side, str(round(float(root.get(side, "0").removesuffix("pt")) * _PIXELS_PER_POINT)))
    return root


def _data_url(path: Path) -> str:
    return f"data:{mimetypes.guess_type(path.name)[0]};base64,{base64.b64encode(read_file(path)).decode()}"


def _rounded_box(left: float, top: float, right: float, bottom: float) -> str:
    """Graphviz's own corners are so round that short names look like pills."""
    return (
        f"M{left + _CORNER:g},{top:g}H{right - _CORNER:g}Q{right:g},{top:g} {right:g},{top + _CORNER:g}"
        f"V{bottom - _CORNER:g}Q{right:g},{bottom:g} {right - _CORNER:g},{bottom:g}"
        f"H{left + _CORNER:g}Q{left:g},{bottom:g} {left:g},{bottom - _CORNER:g}"
        f"V{top + _CORNER:g}Q{left:g},{top:g} {left + _CORNER:g},{top:g}Z"
    )


def _finish_node(group: Element, title: Element, node: Node, destination: Callable[[Node], Destination]) -> None:
    href, brief = destination(node)
    title.text = "\n".join(filter(None, (node.label, brief)))
    outline = next(group.iter("path"))
    xs, ys = zip(*points(outline), strict=True)
    outline.set("d", _rounded_box(min(xs), min(ys), max(xs), max(ys)))
    texts = list(group.iter("text"))
    heading = (
        texts[: len(texts) - sum(len(rows) or 1 for rows in node.compartments)] if any(node.compartments) else texts
    )
    for text in texts:
        text.attrib.pop("font-family", "")
    for text in heading:
        # The browser's font is not the one that Graphviz measured.
        text.set("x", f"{(min(xs) + max(xs)) / 2:.1f}")
        text.set("text-anchor", "middle")
        if float(text.get("font-size", "0")) == SMALL_FONT_SIZE:
            text.set("class", "doxygen-more" if text.get("font-style") else "doxygen-scope")
    if href:
        link = etree.Element("a", {"href": href, "aria-label": node.label})
        link.extend([child for child in group if child is not title])
        group.append(link)
    elif brief:
        group.set("tabindex", "0")
