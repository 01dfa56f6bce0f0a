"""The last step before a builder writes a document."""

from collections import Counter
from collections.abc import Iterator

from docutils import nodes
from sphinx import addnodes
from sphinx.builders import Builder

from ..links.domain import DoxygenDomain
from ..links.objects import IndexEntry
from ..links.resolver import Resolver
from ..render.nodes import diagram
from .diagrams import finish_diagram, writes_html_directly
from .expand import Expansion, simplify_tables


def finish_document(builder: Builder, document: nodes.document, docname: str) -> None:
    domain = DoxygenDomain.of(builder.env)
    if not domain.pages:
        return
    record = domain.resolver.records.get(docname)
    # Other builders may have joined many documents into this one.
    if builder.name not in {"html", "dirhtml"} or (record and record.has_diagrams):
        for node in list(document.findall(diagram)):
            finish_diagram(node, builder, domain.session.layouts)
    if builder.name == "singlehtml":
        _keep_anchors_at_homes(document, docname, domain.resolver)
        _make_ids_unique(document)
    if not writes_html_directly(builder):
        Expansion(builder, domain.resolver, docname).run(document)
    if builder.format == "latex":
        _add_index_entries(document, docname, domain.index_entries)
    if builder.format != "html":
        simplify_tables(document, keep_spans=builder.format != "man")


def _with_ids(root: nodes.Element, docname: str) -> Iterator[tuple[str, nodes.Element]]:
    """Each element that has an id, with the document that it came from."""
    docname = root["docname"] if isinstance(root, addnodes.start_of_file) else docname
    if root["ids"]:
        yield docname, root
    for child in list(root.children):
        if isinstance(child, nodes.Element):
            yield from _with_ids(child, docname)


def _keep_anchors_at_homes(document: nodes.document, root_docname: str, resolver: Resolver) -> None:
    """On a single page, an id may stand only once."""
    away = {
        (docname, shown.anchor)
        for docname, record in resolver.records.items()
        for shown in record.anchors
        if resolver.homes[shown.project, shown.id].docname != docname
    }
    seen: set[str] = set()
    for docname, node in _with_ids(document, root_docname):
        node["ids"] = [name for name in node["ids"] if (docname, name) not in away]
        if isinstance(node, addnodes.desc_signature):  # The first copy keeps those of doxygen_domain_anchors.
            node["ids"] = [name for name in node["ids"] if name not in seen or not name.startswith(("_CPPv", "c."))]
            seen.update(node["ids"])


def _add_index_entries(document: nodes.document, root_docname: str, entries: dict[str, list[IndexEntry]]) -> None:
    """LaTeX makes its own index, from nodes."""
    by_place = {(docname, entry[2]): entry for docname, listed in entries.items() for entry in listed}
    for docname, node in _with_ids(document, root_docname):
        if found := by_place.get((docname, node["ids"][0])):
            entry = addnodes.index(entries=[found], inline=True)
            if isinstance(node, nodes.section):
                node.insert(1, entry)
            else:
                place = node.parent if isinstance(node, addnodes.desc_signature) else node
                place.parent.insert(place.parent.index(place), entry)


def _make_ids_unique(document: nodes.document) -> None:
    """Each page has the anchors of Doxygen's, such as ``details``. The user's own ids stay as they are."""
    counts = Counter(name for node in document.findall(nodes.Element) for name in node["ids"])
    pages = [section for section in document.findall(nodes.section) if "doxygen-page" in section["classes"]]
    # A page holds those below it, so going backwards each finds only its own ids still doubled.
    for number, page in reversed(list(enumerate(pages))):
        renamed = {}
        elements = list(page.findall(nodes.Element))
        for node in elements:
            for position, name in enumerate(node["ids"]):
                if counts[name] > 1:
                    counts[name] -= 1
                    node["ids"][position] = renamed[name] = f"{name}-page-{number}"
        for node in elements:
            if node.get("refid") in renamed:
                node["refid"] = renamed[node["refid"]]
