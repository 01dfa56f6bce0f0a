"""The graphs that a page can ask of a project."""

import os
from collections import defaultdict
from itertools import chain
from pathlib import Path

from msgspec.structs import replace

from ..messages import _
from ..model.entities import Compound, Entity
from ..model.graph import Graph, GraphOptions, GraphRequest, Node, Picture
from ..model.kinds import CLASS_KINDS, VARIABLE_KINDS, Kind
from ..model.names import split_template, tidy
from ..model.prose import Markup, Tag, walk
from ..project.dependencies import tracked, tracked_on_disk
from ..project.project import Project
from ..project.symbol_data import required
from ..project.symbols import Symbol
from ..sources.graph_files import drawn_twin, load_graph_file
from ..sources.source import Source
from ..storage.files import inside
from .derive import derive
from .trim import trim

_UML_ROWS = 8
_VISIBILITY = {"public": "+", "protected": "#", "package": "~"}


@tracked
def derived_graph(project: Project, request: GraphRequest) -> Graph:
    index = project.index_around(required(project, request.subject_id)) if request.subject_id else project.index
    return _with_members(project, derive(index, request, index.symbols.get(request.subject_id)), request.options)


@tracked
def has_calls(project: Project) -> bool:
    return project.whole_index.has_calls


@tracked
def prefers_embedded_graphs(project: Project) -> bool:
    """Doxygen's own graphs know more than its HTML pages do, but less than its XML."""
    return project.source is not None and project.source.is_site


@tracked_on_disk
def embedded_graph(project: Project, request: GraphRequest) -> Graph | Picture | None:
    """The graph on the subject's Doxygen page. A picture's file is given by its full path."""
    kind, subject_id, options = request.kind, request.subject_id, request.options
    pages = project.source.pages() if project.source else None
    on_page = _on_its_page(project, pages, required(project, subject_id)) if pages else None
    picture = next((graph.picture for graph in on_page.graphs if graph.kind == kind), None) if on_page else None
    if pages is None or picture is None:
        return None
    path = inside(pages.folder, picture.file)
    twin = drawn_twin(path)
    found = load_graph_file(twin, pages.tools, kind) if twin else None
    visible = project.index_around(required(project, subject_id)).symbols

    def is_shown(node: Node) -> bool:
        return node.ref in visible or node.ref not in project.whole_index.symbols

    if isinstance(found, Graph):
        named = {node.key: _named_in_full(project, node, subject_id) for node in found.nodes if is_shown(node)}
        edges = tuple(edge for edge in found.edges if edge.source in named and edge.target in named)
        trimmed = trim(
            replace(found, nodes=tuple(named.values()), edges=edges), options, is_automatic=request.is_automatic
        )
        return _with_members(project, trimmed, options)
    is_usable = (
        os.access(path, os.R_OK) and path.suffix != ".svg" and all(is_shown(area.node) for area in picture.areas)
    )
    return replace(picture, file=str(path)) if is_usable else None


@tracked_on_disk
def graph_file(project: Project, path: str) -> Graph | Picture:
    return load_graph_file(Path(path), project.tools)


@tracked_on_disk
def doxygens_pictures(project: Project, item_id: str) -> dict[str, str]:
    """The file that Doxygen drew for each diagram in a comment, by the diagram's source or the name of its file.

    XML does not name the pictures and HTML does not have the sources, so they are paired in order.
    """
    pages = project.source.pages() if project.source else None
    symbol = required(project, item_id)
    on_page = _on_its_page(project, pages, symbol) if pages else None
    if pages is None or on_page is None:
        return {}
    sources, figures = _by_language(project.entity(symbol), Tag.DIAGRAM_SOURCE), _by_language(on_page, Tag.FIGURE)
    return {
        block.get("source") or block.get("file"): figure.get("file")
        for language, blocks in sources.items()
        if len(blocks) == len(figures[language])
        for block, figure in zip(blocks, figures[language], strict=True)
        if inside(pages.folder, figure.get("file")).is_file()
    }


def _by_language(entity: Entity, tag: Tag) -> dict[str, list[Markup]]:
    sections = entity.sections if isinstance(entity, Compound) else ()
    found = defaultdict(list)
    for block in walk(chain(entity.brief, entity.details, *(section.description for section in sections))):
        if block.tag is tag:
            found[block.get("language")].append(block)
    return found


def _on_its_page(project: Project, pages: Source, subject: Symbol) -> Entity | None:
    name = subject.source if pages is project.source else subject.owner + pages.page_extension
    for compound in pages.reading(name).compounds if name in pages.digests else ():
        for entity in chain([compound], compound.members, *(member.enumerators for member in compound.members)):
            if entity.id == subject.id:
                return entity
    return None


def _named_in_full(project: Project, node: Node, subject_id: str) -> Node:
    """Doxygen's labels may lack their scope, and its focus has no link."""
    symbol = project.whole_index.symbols.get(subject_id if node.focus else node.ref)
    if symbol is None:
        return replace(node, label=tidy(node.label))
    arguments = None if symbol.name.endswith(">") else split_template(tidy(node.label))[1]
    label = symbol.full_name + ("" if arguments is None else f"<{', '.join(arguments)}>")
    return replace(node, ref=symbol.id, label=label)


def _with_members(project: Project, graph: Graph, options: GraphOptions) -> Graph:
    def boxed(node: Node) -> Node:
        symbol = project.index.symbols.get(node.ref)
        if not options.uml or symbol is None or symbol.kind not in CLASS_KINDS:
            return node if options.uml else replace(node, compartments=())
        members = [m for m in project.index.members.get(symbol.id, ()) if m.access in _VISIBILITY and m.key]
        fields = (f"{_VISIBILITY[m.access]} {m.short_name}" for m in members if m.kind in VARIABLE_KINDS)
        methods = (
            f"{_VISIBILITY[m.access]} {m.short_name}()" for m in members if m.is_function and m.kind != Kind.FRIEND
        )
        return replace(node, compartments=(_capped(list(fields)), _capped(list(dict.fromkeys(methods)))))

    return replace(graph, nodes=tuple(map(boxed, graph.nodes)))


def _capped(rows: list[str]) -> tuple[str, ...]:
    if len(rows) <= _UML_ROWS:
        return tuple(rows)
    return (*rows[: _UML_ROWS - 1], _("and {count} more").format(count=len(rows) - _UML_ROWS + 1))
