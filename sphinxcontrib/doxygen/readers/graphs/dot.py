"""DOT files: Doxygen's, and authors' own."""

import html
import re
from typing import Any

from msgspec.structs import replace

from ...graphviz_workers.pool import Graphviz, GraphvizError
from ...model.graph import Graph, GraphKind
from ...model.problems import InputError, Subtype
from ..documents import CONTROL_CHARACTER, decode
from .drawing import (
    Arrow,
    Cluster,
    Drawing,
    Rectangle,
    authors_graph,
    edge_labels,
    interpret,
    refuse_large_graph,
    uml_members,
)

_HTML_IMAGE = re.compile(r"""<img\b[^>]*?\bsrc\s*=\s*(?:"([^"]*)"|'([^']*)')""", re.IGNORECASE)


def read_dot(data: bytes, graphviz: Graphviz, kind: GraphKind | None, *, authored: bool = False) -> Graph:
    source = CONTROL_CHARACTER.sub("", re.sub(r"\r\n?", "\n", decode(data)))
    if not source.strip():
        raise InputError("the file is empty")
    try:
        parsed = graphviz.parse(source)
    except GraphvizError as error:
        raise InputError(str(error), Subtype.GRAPH) from None
    refuse_large_graph(len(parsed["nodes"]), len(parsed["edges"]))
    drawing = Drawing(
        [_box(node["name"], node["attributes"]) for node in parsed["nodes"]],
        [_arrow(edge["tail"], edge["head"], edge["attributes"]) for edge in parsed["edges"]],
        [_cluster(cluster, parsed["clusters"]) for cluster in parsed["clusters"]],
    )
    graph = authors_graph(drawing) if authored else interpret(drawing, kind)
    return graph if graph.kind else replace(graph, source=source, images=_images(parsed))


def _box(name: str, attributes: dict[str, str]) -> Rectangle:
    label = attributes.get("label", "\\N")
    if "html" in attributes:
        parts = [_html_rows(part) for part in re.split(r"<hr\s*/>", label, flags=re.IGNORECASE)]
    elif attributes.get("shape", "").endswith("record"):
        # In a record, \l both wraps and ends a line, and braces, bars and ports are structure.
        fields = re.split(r"(?<!\\)\|", re.sub(r"(?<!\\)(?:[{}]|<\w+>)", "", label))
        parts = [_lines(part, name, r"\\[nlr]") for part in fields]
    else:
        parts = [_lines(label, name, r"\\[nr]")]
    is_uml = len(parts) == 3 and name.startswith("Node")
    joiner = "" if name.startswith("Node") else " "
    return Rectangle(
        name,
        " ".join(joiner.join(parts[0] if is_uml else [line for part in parts for line in part]).split()),
        url=attributes.get("URL") or attributes.get("href", ""),
        tooltip=html.unescape(re.sub(r"\\(.)", r"\1", attributes.get("tooltip", ""))),
        fill=attributes.get("fillcolor", ""),
        border=attributes.get("color", ""),
        compartments=tuple(map(uml_members, parts[1:])) if is_uml else (),
    )


def _arrow(tail: str, head: str, attributes: dict[str, str]) -> Arrow:
    label = attributes.get("label") or attributes.get("headlabel", "")
    return Arrow(
        tail,
        head,
        is_backward=attributes.get("dir") == "back",
        colour=attributes.get("color", ""),
        dashed="dashed" in attributes.get("style", ""),
        diamond="diamond" in attributes.get("arrowhead", ""),
        labels=edge_labels(_html_rows(label) if "html" in attributes else _lines(label, "", r"\\[nr]")),
    )


def _cluster(cluster: dict[str, Any], clusters: list[dict[str, Any]]) -> Cluster:
    inner = [other for other in clusters if other["outer"] == cluster["name"]]
    deeper = {node for other in inner for node in other["nodes"]}
    members = [node for node in cluster["nodes"] if node not in deeper] + [other["name"] for other in inner]
    return Cluster(_box(cluster["name"], cluster["attributes"]), members)


def _lines(label: str, node_name: str, line_end: str) -> list[str]:
    """Where ``\\l`` does not end a line it is a wrap that Doxygen put in, and stands for nothing."""

    def unescape(escape: re.Match[str]) -> str:
        if re.fullmatch(line_end, escape[0]):
            return "\n"
        return {"l": "", "N": node_name}.get(escape[1], escape[1])

    return html.unescape(re.sub(r"\\(.)", unescape, label)).split("\n")


def _html_rows(label: str) -> list[str]:
    rows = re.split(r"</tr>", re.sub(r"\n|<br[^>]*>", "", label, flags=re.IGNORECASE), flags=re.IGNORECASE)
    cells_apart = (re.sub(r"</td>\s*<td[^>]*>", " ", row, flags=re.IGNORECASE) for row in rows)
    return [html.unescape(re.sub(r"<[^>]*>", "", row)) for row in cells_apart]


def _images(parsed: dict[str, Any]) -> tuple[str, ...]:
    names = {html.unescape(first or second) for first, second in _HTML_IMAGE.findall(parsed["canonical"])}
    for node in parsed["nodes"]:
        names.update(node["attributes"].get(attribute, "") for attribute in ("image", "shapefile"))
    return tuple(sorted(names - {""}))
