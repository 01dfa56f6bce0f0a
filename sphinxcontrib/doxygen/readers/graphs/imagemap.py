"""Image maps, which hold boxes and links but neither labels nor usable edges."""

import re
from collections.abc import Iterable

from lxml import etree

from ...model.addresses import name_from_id
from ...model.graph import Area, GraphKind, Node, Picture
from ...model.problems import InputError
from ..documents import CONTROL_CHARACTER, Element, decode, whole_number
from .drawing import link_of, refuse_large_graph

_WITHOUT_FOCUS = {GraphKind.HIERARCHY, GraphKind.DIRECTORIES}


def read_map(data: bytes, kind: GraphKind | None) -> Picture:
    text = CONTROL_CHARACTER.sub("", decode(data))
    if not text.strip():
        raise InputError("the file is empty")
    root = etree.fromstring(text.encode(), etree.HTMLParser(encoding="utf-8", no_network=True))
    image_map = None if root is None else next(root.iter("map"), None)
    if image_map is None or "</map>" not in text.lower():
        raise InputError("expected a whole <map> element, as Doxygen writes beside each graph")
    name = image_map.get("name", "")
    return Picture(name, read_areas(image_map.iter("area"), "" if kind in _WITHOUT_FOCUS else name))


def read_areas(elements: Iterable[Element], focus_name: str) -> tuple[Area, ...]:
    boxes = [
        element
        for element in elements
        if element.get("shape", "rect").lower() == "rect" and not element.get("id", "").startswith("edge")
    ]
    refuse_large_graph(len(boxes), 0)
    areas = []
    for position, element in enumerate(boxes):
        ref, url, tagfile = link_of(element.get("href", ""))
        is_focus = bool(focus_name) and not url and re.fullmatch(r"(?i)node0*1", element.get("id", "")) is not None
        tooltip = element.get("title", "").strip()
        label = element.get("alt", "").strip() or (focus_name if is_focus else _name_from_link(url, tooltip))
        corners = tuple(whole_number(number.strip()) for number in element.get("coords", "").split(",")[:4])
        areas.append(Area(Node(str(position), label, ref, url, tagfile, tooltip, is_focus), corners))
    return tuple(areas)


def _name_from_link(url: str, tooltip: str) -> str:
    page, _, anchor = url.partition("#")
    stem = page.rpartition("/")[2].rpartition(".")[0].removesuffix("_source")
    if stem.startswith("dir_"):
        return tooltip
    if not stem or re.fullmatch(r"a\d{5,}", stem):
        return ""
    return f"a member of {name_from_id(stem)}" if anchor else name_from_id(stem)
