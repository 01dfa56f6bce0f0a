"""Getting each diagram its layout, and turning it into a picture or sentences where SVG will not do."""

import posixpath
import re
from collections.abc import Iterable, Set
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.builders import Builder
from sphinx.util.display import status_iterator

from ..diagrams.boxes import drawn_edges
from ..diagrams.dot import EDGE_LOOKS
from ..diagrams.layout import Job, Layouts
from ..diagrams.sentences import WORDINGS, Row, listed_rows, omission, sentences
from ..graphviz_workers.pool import GraphvizError
from ..internals.application import built_file
from ..links.domain import DoxygenDomain
from ..links.hrefs import is_web_site, reference
from ..log import warn
from ..messages import N_, _
from ..model.graph import Graph, Node
from ..model.problems import InputError, Problem, Subtype
from ..readers.documents import parse_xml
from ..render.nodes import Diagram
from ..storage.cache import digest, write_atomically

_LINE_NAMES = {
    "solid": N_("solid line: {meaning}"),
    "dashed": N_("dashed line: {meaning}"),
    "dotted": N_("dotted line: {meaning}"),
}


def layout_format(builder: Builder) -> str:
    """The format in which a builder gets diagrams. Empty for one that gets sentences instead."""
    if builder.format == "html":
        return "svg" if is_web_site(builder) else "png"
    return "pdf" if builder.format == "latex" else ""


def finish_diagram(node: nodes.Element, builder: Builder, layouts: Layouts) -> None:
    diagram: Diagram = node["diagram"]
    output_format = layout_format(builder)
    try:
        if output_format == "svg":
            node["svg"], node["fits_on_paper"] = _draw_whole(node, layouts, "svg"), layouts.fits_on_page(diagram.job)
            if not node["fits_on_paper"] and diagram.form:
                part, file = _save_for_paper(node, builder, layouts, "svg")
                node["printed"] = len(part.nodes), file
        elif output_format:
            node.replace_self(_as_picture(node, builder, layouts, output_format))
        else:
            node.replace_self(_as_words(node, builder))
    except (GraphvizError, InputError) as error:
        layouts.pages_to_retry.add(node["docname"])
        is_too_large = isinstance(error, GraphvizError) and not diagram.graph.source
        advice = " Lower :max-nodes: or :depth: to make it smaller." if is_too_large else ""
        warn(Problem(Subtype.GRAPH, f"cannot draw {diagram.alt!r}: {error}; listing its edges instead.{advice}"), node)
        node.replace_self(_as_words(node, builder))


def _as_picture(node: nodes.Element, builder: Builder, layouts: Layouts, output_format: str) -> list[nodes.Node]:
    diagram: Diagram = node["diagram"]
    if not layouts.has_fonts:
        raise InputError("no font is installed; install one, such as DejaVu Sans")
    graph, uri = _save_for_paper(node, builder, layouts, output_format)
    if builder.imagedir:
        uri = posixpath.join("../" * builder.get_target_uri(node["docname"]).count("/"), builder.imagedir, uri)
    image = nodes.image(uri=uri, candidates={"?": uri}, alt=diagram.alt)
    if diagram.width:
        image["width"] = diagram.width
    if not isinstance(node.parent, nodes.figure):
        image["align"] = diagram.align or "center"
    content: list[nodes.Node] = [image]
    verbs = dict.fromkeys(edge.verb for edge in drawn_edges(graph))
    if diagram.options.legend and verbs:
        meanings = (_(_LINE_NAMES[EDGE_LOOKS[verb].line]).format(meaning=_(WORDINGS[verb].legend)) for verb in verbs)
        content.append(nodes.paragraph("", "; ".join(meanings)))
    if diagram.graph.source and not layouts.fits_on_page(diagram.job):
        return content + _as_words(node, builder)  # An author's graph cannot be trimmed, and is now too small to read.
    return content + _what_is_left_out(node, builder, graph)


def _as_words(node: nodes.Element, builder: Builder) -> list[nodes.Node]:
    graph = node["diagram"].graph
    edges = _bullets(nodes.paragraph("", sentence) for sentence in sentences(graph))
    return [edges, *_what_is_left_out(node, builder, graph)]


def _what_is_left_out(node: nodes.Element, builder: Builder, graph: Graph) -> list[nodes.Node]:
    links, resolver = node["diagram"].links, DoxygenDomain.of(builder.env).resolver

    def named(graph_node: Node) -> nodes.Node:
        target = resolver.target(links[graph_node.key]) if graph_node.key in links else None
        linked = reference(builder, node["docname"], target, nodes.Text(graph_node.label))
        return nodes.Text(graph_node.label) if linked is None else linked

    def written(row: Row) -> nodes.paragraph:
        paragraph = nodes.paragraph("", row.heading.format(name=row.node.label if row.node else "") + ": ")
        for other, details in row.others:
            paragraph += [named(other), nodes.Text(f"{details}, ")]
        paragraph[-1] = nodes.Text(row.others[-1][1] + row.ending)
        return paragraph

    note, rows = omission(graph), listed_rows(graph)
    return [*([nodes.paragraph("", note)] if note else []), *([_bullets(map(written, rows))] if rows else [])]


def _bullets(paragraphs: Iterable[nodes.paragraph]) -> nodes.bullet_list:
    return nodes.bullet_list("", *(nodes.list_item("", paragraph) for paragraph in paragraphs), bullet="*")


def _draw_whole(node: nodes.Element, layouts: Layouts, output_format: str) -> bytes:
    diagram: Diagram = node["diagram"]
    data, complaint = layouts.get(diagram.job, output_format)
    faults: list[Problem] = []
    if diagram.form is None and output_format == "svg":
        # Graphviz copies some of an author's attributes into the SVG unescaped.
        parse_xml(data, "svg", faults)
    if faults:
        raise InputError("Graphviz wrote malformed SVG for it")
    if complaint and diagram.graph.source:
        warn(Problem(Subtype.GRAPH, f"Graphviz says of {diagram.alt!r}: {complaint}"), node)
    return data


def _save_for_paper(node: nodes.Element, builder: Builder, layouts: Layouts, output_format: str) -> tuple[Graph, str]:
    """The part of the diagram that a page holds, and the name of its picture in the builder's folder of images."""
    diagram: Diagram = node["diagram"]
    if diagram.form is None:
        graph, job, data = diagram.graph, diagram.job, _draw_whole(node, layouts, output_format)
    else:
        graph, job = layouts.part_for_page(diagram.graph, diagram.options, diagram.form)
        data = layouts.get(job, output_format).data
    # The first part lets the pictures of a page be deleted with it.
    name = f"doxygen-{digest(node['docname'])[:8]}-{digest(job.dot, job.image_digest)[:16]}.{output_format}"
    write_atomically(Path(builder.outdir, builder.imagedir, name), data)
    layouts.pictures.add(name)
    return graph, name


def delete_old_pictures(builder: Builder, layouts: Layouts, written: Set[str]) -> None:
    """Delete the pictures that no page uses any more. They may show a class that is now excluded."""
    untouched = builder.env.all_docs.keys() - written if built_file(builder, "page") else set()
    kept = {digest(docname)[:8] for docname in untouched}
    for path in Path(builder.outdir, builder.imagedir).glob("doxygen-*"):
        named = re.fullmatch(r"doxygen-(?:([0-9a-f]{8})-)?[0-9a-f]{16}\.(?:svg|png|pdf)", path.name)
        if named and named[1] not in kept and path.name not in layouts.pictures:
            path.unlink(missing_ok=True)


def lay_out_ahead(app: Sphinx, layouts: Layouts, jobs: Iterable[Job]) -> None:
    """Lay out all diagrams together, in as many processes as ``-j`` allows, before pages are written."""
    output_format = layout_format(app.builder)
    if output_format and (missing := layouts.missing(jobs, output_format)):
        done = layouts.lay_out(missing, output_format, max(app.parallel, 1))
        list(status_iterator(done, "laying out diagrams... ", "teal", len(missing), app.verbosity, lambda _job: ""))
