"""Diagram nodes. They are laid out later, all together, and drawn when the builder is known."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from docutils import nodes
from msgspec.msgpack import encode
from msgspec.structs import replace

from ..diagrams import graph_data
from ..diagrams.arrangement import arrange
from ..diagrams.classes import is_outside
from ..diagrams.derive import SUBJECTS
from ..diagrams.dot import write_dot
from ..diagrams.layout import Job
from ..messages import N_, _
from ..model.addresses import id_from_address, is_absolute, site_path
from ..model.graph import Graph, GraphKind, GraphOptions, GraphRequest, Node, Picture
from ..model.links import Link, RoleLink
from ..model.names import without_templates
from ..model.problems import InputError, Subtype
from ..model.text import Ref
from ..project.symbol_data import SymbolInfo
from ..storage.cache import digest
from ..storage.files import inside
from .context import Context
from .entry_data import file_digest
from .nodes import Diagram, diagram, picture

_TITLES = {
    GraphKind.INHERITANCE: N_("Inheritance diagram"),
    GraphKind.COLLABORATION: N_("Collaboration diagram"),
    GraphKind.HIERARCHY: N_("Class hierarchy"),
    GraphKind.INCLUDES: N_("Include graph"),
    GraphKind.INCLUDED_BY: N_("Included-by graph"),
    GraphKind.CALLS: N_("Call graph"),
    GraphKind.CALLERS: N_("Caller graph"),
    GraphKind.DIRECTORIES: N_("Directory graph"),
    GraphKind.GROUPS: N_("Group graph"),
}


@dataclass(frozen=True)
class Frame:
    """How a diagram sits on the page."""

    alt: str = ""
    width: str = ""
    align: str = ""


def graph_title(kind: GraphKind | None, subject: SymbolInfo | None = None) -> str:
    title = _(_TITLES[kind]) if kind else _("Diagram")
    return _("{diagram} for {name}").format(diagram=title, name=subject.full_name) if subject else title


def find_graph(context: Context, request: GraphRequest) -> Graph | Picture:
    """The graph derived from the model if that has the relations, and otherwise the one that Doxygen drew."""
    lacks_calls = request.kind in {GraphKind.CALLS, GraphKind.CALLERS} and not context.ask(graph_data.has_calls)
    embedded = None
    if request.subject_id and (lacks_calls or context.ask(graph_data.prefers_embedded_graphs)):
        try:
            embedded = context.ask(graph_data.embedded_graph, request)
        except InputError as error:
            context.report(error.problem)
    if isinstance(embedded, Graph):
        return embedded
    if lacks_calls and embedded is None:
        raise InputError(
            f"project {context.project.name!r} holds no call data; set Doxygen's REFERENCES_RELATION to YES",
            Subtype.GRAPH,
        )
    derived = context.ask(graph_data.derived_graph, request)
    return embedded if embedded and not derived.edges else derived


def automatic_graphs(
    context: Context, subject: SymbolInfo, kinds: Iterable[GraphKind], options: GraphOptions
) -> list[nodes.Node]:
    """The diagrams of `kinds` that suit the subject and do not repeat the diagram above."""
    found: list[nodes.Node] = []
    for kind in (kind for kind in kinds if subject.kind in SUBJECTS[kind]):
        try:
            graph = find_graph(context, GraphRequest(kind, subject.id, options, is_automatic=True))
            if isinstance(graph, Picture) or (
                len(graph.nodes) > 1 and not _statements(graph) <= context.page.last_graph
            ):
                title = nodes.paragraph("", graph_title(kind), classes=["doxygen-graph-title", "no-search"])
                drawn = graph_nodes(context, graph, options, Frame(graph_title(kind, subject)))
                found.append(nodes.container("", title, *drawn))
        except InputError as error:
            context.report(error.problem)
    return [nodes.container("", *found, classes=["doxygen-graphs"])] if found else []


def graph_nodes(
    context: Context,
    graph: Graph | Picture,
    options: GraphOptions,
    frame: Frame,
    folder: Path = Path(),
    scope: str = "",
) -> list[nodes.Element]:
    """`folder` holds the pictures that the graph names."""
    if isinstance(graph, Picture):
        return [_picture(context, graph, folder, frame)]
    if not graph.nodes:
        raise InputError(
            f"the {_TITLES[graph.kind].lower() if graph.kind else 'graph'} has nothing to show", Subtype.GRAPH
        )
    form = None
    if graph.source:
        job = Job(graph.source, str(folder) if graph.images else "", _image_digest(context, graph, folder))
        links = _authors_links(context, graph.source, scope)
    else:
        arrangement = arrange(graph, options)
        job, form = Job(write_dot(graph, arrangement)), arrangement.form
        links = {node.key: link for node in graph.nodes if (link := node_link(context, node, with_brief=True))}
        links |= {node.key: link for node in graph.remainder.nodes if (link := node_link(context, node))}
    context.page.jobs.append(job)
    context.page.last_graph = _statements(graph)
    if context.is_generated:
        options = replace(options, legend=True)
    alt = frame.alt or graph_title(graph.kind)
    id_prefix = context.page.unique_id("graph")
    drawn = Diagram(encode(graph), encode(links), job, form, alt, id_prefix, options, frame.width, frame.align)
    node = diagram(diagram=drawn, docname=context.page.docname)
    node.source, node.line = context.source
    return [node]


def captioned(content: Sequence[nodes.Node], caption: list[nodes.Node]) -> list[nodes.Node]:
    return (
        [nodes.figure("", *content, nodes.caption("", "", *caption), classes=["doxygen-figure"])]
        if caption
        else [*content]
    )


def _statements(graph: Graph) -> frozenset[object]:
    labels = {node.key: node.label for node in graph.nodes}
    return frozenset((labels[edge.source], edge.verb, labels[edge.target]) for edge in graph.edges)


def node_link(context: Context, node: Node, *, with_brief: bool = False) -> Link | None:
    if not node.ref and not is_absolute(node.url):
        # Another project, or intersphinx, may know a type that this one does not.
        return context.link_to_name(without_templates(node.label)) if is_outside(node) else None
    if node.tagfile:
        return context.link_to(Ref("", node.ref, node.tagfile), with_brief=with_brief)
    return context.link(node.ref, url=node.url, with_brief=with_brief)


def _authors_links(context: Context, source: str, scope: str) -> dict[str, Link]:
    links: dict[str, Link] = {}
    for url in re.findall(r'(?i)(?:url|href)\s*=\s*"([^"]+)"', source):
        if name := re.fullmatch(r"[\\@]ref\s+(.+)", url.strip()):
            links[url] = context.note_link(RoleLink(context.project.name, name[1], scope))
        elif not is_absolute(url):
            links[url] = context.link(id_from_address(url), url=site_path(url))
    return links


def _image_digest(context: Context, graph: Graph, folder: Path) -> str:
    """A hash of a graph's pictures. Those outside `folder` are refused, as Graphviz would read any file."""
    try:
        paths = [inside(folder, name) for name in graph.images]
    except InputError as error:
        raise InputError(f"a graph names a picture, but {error}", Subtype.GRAPH) from None
    return digest(*(context.ask(file_digest, str(path)) for path in paths)) if paths else ""


def _picture(context: Context, found: Picture, folder: Path, frame: Frame) -> nodes.Element:
    """An image map has no edges, so none are drawn."""
    links = [node_link(context, area.node, with_brief=True) for area in found.areas]
    labels = [_area_label(context, area.node) for area in found.areas]
    box = nodes.container(classes=["doxygen-graph", "doxygen-map"])
    if found.file:
        context.ask(file_digest, str(folder / found.file))
        shown = nodes.image(uri=context.image_uri(folder / found.file), alt=frame.alt or found.name)
        areas = [(area.box, link, label) for area, link, label in zip(found.areas, links, labels, strict=True) if link]
        box += picture("", shown, areas=tuple(areas), map_name=context.page.unique_id("map"))
    items = [
        nodes.paragraph("", "", context.reference(link, nodes.Text(label)) if link else nodes.strong("", label))
        for link, label in dict.fromkeys(zip(links, labels, strict=True))
        if label
    ]
    if items:
        box += nodes.bullet_list("", *(nodes.list_item("", item) for item in items), bullet="*")
    notes = [_("An image map does not record the edges.")]
    if nameless := labels.count(""):
        words = _("1 more box is nameless.") if nameless == 1 else _("{count} more boxes are nameless.")
        notes.insert(0, words.format(count=nameless))
    box += nodes.paragraph("", " ".join(notes), classes=["doxygen-graph-note"])
    return box


def _area_label(context: Context, node: Node) -> str:
    info = context.info(node.ref) if node.ref else None
    return info.full_name if info else node.label
