"""Graph files on disk, read through the cache."""

from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from ..model.graph import Graph, GraphKind, Picture
from ..model.problems import MAX_GRAPH_FILE_BYTES, InputError, naming_in_errors
from ..readers.graphs.dot import read_dot
from ..readers.graphs.drawing import kind_from_name
from ..readers.graphs.imagemap import read_map
from ..readers.graphs.svg import read_svg
from ..storage.cache import digest
from ..storage.files import beside, read_file
from .source import Tools


class _Parsed(Struct, array_like=True):
    graph: Graph | None = None
    picture: Picture | None = None


def drawn_twin(path: Path) -> Path | None:
    """The DOT or SVG of the graph that a picture or map shows."""
    return beside(path, ".dot") or beside(path, ".svg")


def load_graph_file(path: Path, tools: Tools, kind: GraphKind | None = None) -> Graph | Picture:
    if path.suffix.lower() == ".map":
        path = drawn_twin(path) or path
    suffix = path.suffix.lower().replace(".gv", ".dot")
    with naming_in_errors(path):
        if suffix not in {".dot", ".svg", ".map"}:
            raise InputError("a graph file ends in .dot, .svg or .map")
        found = _parse(read_file(path, MAX_GRAPH_FILE_BYTES), suffix, tools, kind or kind_from_name(path.name))
    if isinstance(found, Picture) and (image := beside(path, ".png")):
        return replace(found, file=image.name)
    return found


def load_authors_graph(source: bytes, tools: Tools) -> Graph:
    if len(source) > MAX_GRAPH_FILE_BYTES:
        raise InputError(f"the graph is larger than the limit of {MAX_GRAPH_FILE_BYTES // 2**20} MiB")
    graph = _parse(source, "authored", tools, None)
    assert isinstance(graph, Graph)
    return graph


def _parse(data: bytes, form: str, tools: Tools, kind: GraphKind | None) -> Graph | Picture:
    def parse() -> _Parsed:
        if form == ".map":
            return _Parsed(picture=read_map(data, kind))
        if form == ".svg":
            return _Parsed(read_svg(data, kind))
        return _Parsed(read_dot(data, tools.graphviz, kind, authored=form == "authored"))

    parsed = tools.cache.remember("file", digest(data, form, kind or ""), _Parsed, parse)
    found = parsed.graph or parsed.picture
    assert found is not None
    return found
