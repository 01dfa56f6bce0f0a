"""The diagrams that authors write in comments: DOT, PlantUML, Mermaid, MSC and Dia."""

import re
from collections.abc import Callable
from typing import NamedTuple

from docutils import nodes
from sphinx import addnodes

from ...diagrams.graph_data import doxygens_pictures
from ...messages import _
from ...model.graph import Graph, GraphOptions, Picture
from ...model.links import RoleLink
from ...model.problems import InputError, Subtype
from ...model.prose import Markup, Tag
from ...readers.documents import decode
from ...sources.graph_files import load_authors_graph, load_graph_file
from ...storage.files import read_file
from ..context import Context
from ..entry_data import asset_digest
from ..graphs import Frame, captioned, graph_nodes
from .code import lexer_name, plain_block
from .images import asset_uri, length

Caption = Callable[[], list[nodes.Node]]  # A function, since each copy of a caption needs nodes of its own.


class _Extension(NamedTuple):
    name: str
    directive: str


_EXTENSIONS = {
    "plantuml": _Extension("sphinxcontrib.plantuml", "uml"),
    "mermaid": _Extension("sphinxcontrib.mermaid", "mermaid"),
    "msc": _Extension("sphinxcontrib.mscgen", "mscgen"),
}
_MSC_LINK = r'\b(?:id)?url\s*=\s*"[\\@]ref\s+([^"]+)"'
_MSC_LINK_IN_ITS_LIST = re.compile(rf"\[\s*{_MSC_LINK}\s*\]|{_MSC_LINK}\s*,|,\s*{_MSC_LINK}", re.IGNORECASE)


def authors_diagram(context: Context, block: Markup, caption: Caption, scope: str) -> list[nodes.Node]:
    """The drawn diagram if we, an extension or Doxygen can draw it, and otherwise its source."""
    try:
        if block.tag is Tag.DOT:
            return _dot_graph(context, block, caption(), scope)
        drawn, formats = _drawn_by_others(context, block, caption, scope)
        if drawn:
            return [
                addnodes.only("", *captioned(drawn, caption()), *_msc_links(context, block, scope), expr=formats),
                addnodes.only("", *_as_source(context, block, caption()), expr=f"not ({formats})"),
            ]
    except InputError as error:
        context.report(error.problem)
    return _as_source(context, block, caption())


def _dot_graph(context: Context, block: Markup, caption: list[nodes.Node], scope: str) -> list[nodes.Node]:
    assert context.project.source is not None
    name, tools = block.get("file"), context.project.tools
    graph: Graph | Picture
    if name.lower().endswith(".svg"):
        context.ask(asset_digest, name)
        graph = load_graph_file(context.project.asset(name), tools)
    else:
        source = _source(context, block)
        try:
            graph = load_authors_graph(source.encode(), tools)
        except InputError as error:
            raise InputError(
                f"{name or 'a dot block in a comment'}: {error}; showing its source", Subtype.GRAPH
            ) from None
    frame = Frame("".join(node.astext() for node in caption), length(block.get("width")))
    return captioned(graph_nodes(context, graph, GraphOptions(), frame, context.project.source.folder, scope), caption)


def _drawn_by_others(context: Context, block: Markup, caption: Caption, scope: str) -> tuple[list[nodes.Node], str]:
    """The diagram as a Sphinx extension or Doxygen draws it, and the formats that can show the result."""
    extension = _EXTENSIONS.get(block.get("language"))
    if extension and extension.name in context.extensions and (source := _optional_source(context, block)):
        body = "".join(f"   {line}\n" for line in _complete(source, block).splitlines())
        return context.parse_rst(f".. {extension.directive}::\n\n{body}", scope), "html or latex"
    pictures = context.ask(doxygens_pictures, context.described.id) if context.described else {}
    if not (name := pictures.get(block.get("source") or block.get("file"))):
        return [], ""
    alt = "".join(node.astext() for node in caption()) or _("Diagram")
    image = nodes.image(uri=asset_uri(context, name), alt=alt, classes=["doxygen-authors-picture"])
    if width := length(block.get("width")):
        image["width"] = width
    image.source, image.line = context.source
    return [image], "html" if name.endswith(".svg") else "html or latex"


def _complete(source: str, block: Markup) -> str:
    """Doxygen takes away the first and last line of a block, which the language's own tool needs."""
    if block.get("language") == "msc":
        source = _MSC_LINK_IN_ITS_LIST.sub("", source)
        return source if block.get("file") else f"msc {{\n{source}\n}}"
    if block.get("language") == "plantuml" and not re.search(r"(?m)^\s*@start", source):
        engine = block.get("engine") or "uml"
        return f"@start{engine}\n{source}\n@end{engine}"
    return source


def _msc_links(context: Context, block: Markup, scope: str) -> list[nodes.Node]:
    """Only Doxygen can make a link of ``\\ref`` inside the picture, so ours stand below it."""
    source = _optional_source(context, block) if block.get("language") == "msc" else ""
    links: list[nodes.Node] = []
    for name in dict.fromkeys(re.findall(_MSC_LINK, source, re.IGNORECASE)):
        link = context.note_link(RoleLink(context.project.name, name, scope))
        links += [context.reference(link, nodes.Text(name)), nodes.Text(", ")]
    return [nodes.paragraph("", _("Links in the diagram") + ": ", *links[:-1])] if links else []


def _as_source(context: Context, block: Markup, caption: list[nodes.Node]) -> list[nodes.Node]:
    # A Dia file is compressed, not text.
    source = "" if block.get("language") == "dia" else _optional_source(context, block)
    heading = [nodes.paragraph("", "", nodes.emphasis("", "", *caption))] if caption else []
    return [*heading, plain_block(source or block.get("file"), lexer_name("." + block.get("language"), ""))]


def _optional_source(context: Context, block: Markup) -> str:
    try:
        return _source(context, block)
    except InputError as error:
        context.report(error.problem)
        return ""


def _source(context: Context, block: Markup) -> str:
    if not block.get("file"):
        return block.get("source")
    context.ask(asset_digest, block.get("file"))
    return decode(read_file(context.project.asset(block.get("file"))))
