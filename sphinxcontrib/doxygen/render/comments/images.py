"""Images in descriptions."""

import re

from docutils import nodes
from sphinx import addnodes

from ...model.addresses import safe_url
from ...model.problems import InputError
from ...model.prose import Markup, Prose, Tag, one_line, walk
from ..context import Context
from ..entry_data import asset_digest
from .extra_files import find_extra_file

_PRINTABLE = (".png", ".jpg", ".jpeg", ".pdf")


def image_formats(prose: Prose) -> frozenset[str]:
    return frozenset(item.get("format") for item in walk(prose) if item.tag in {Tag.IMAGE, Tag.FIGURE})


def length(text: str) -> str:
    """A size that docutils accepts, or nothing."""
    if fraction := re.fullmatch(r"(\d*\.?\d*)\\(?:text|line|column)width", text):
        return f"{float('0' + fraction[1].rstrip('.') if fraction[1] else 1) * 100:g}%"
    return text if re.fullmatch(r"\d+(\.\d+)?(px|pt|pc|cm|mm|in|em|ex|%)?", text) else ""


def image(context: Context, item: Markup, caption: list[nodes.Node], formats: frozenset[str]) -> list[nodes.Node]:
    """Doxygen has one image for each output format. `formats` are those that this description has."""
    name, output_format = item.get("file") or item.get("url"), item.get("format")
    if output_format not in {"html", "latex", ""} and formats & {"html", "latex"}:
        return []
    alt = item.get("alt") or one_line(item.children) or name.rpartition("/")[2]
    try:
        uri = safe_url(item.get("url")) if item.get("url") else asset_uri(context, name)
    except InputError as error:
        context.report(error.problem)
        uri = ""
    node: nodes.Element = nodes.image(uri=uri, alt=alt) if uri else nodes.emphasis("", alt)
    for side in ("width", "height") if uri else ():
        if (size := length(item.get(side))) and not (side == "height" and size.endswith("%")):
            node[side] = size
    if item.tag is Tag.FIGURE:
        captions = [nodes.caption("", "", *caption)] if caption else []
        node = nodes.figure("", node, *captions, align="center") if uri else nodes.paragraph("", "", node)
    node.source, node.line = context.source
    if output_format == "latex":
        return [addnodes.only("", node, expr="latex")]
    if "latex" in formats or not name.lower().endswith(_PRINTABLE) or item.get("url"):
        return [addnodes.only("", node, expr="not latex")]
    return [node]


def asset_uri(context: Context, name: str) -> str:
    if path := find_extra_file(context, name):
        return context.image_uri(path)
    context.ask(asset_digest, name)
    return context.image_uri(context.project.asset(name))
