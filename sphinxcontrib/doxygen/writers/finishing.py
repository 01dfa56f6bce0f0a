"""The last step before a builder writes a document."""

from collections import Counter
from collections.abc import Iterator

from docutils import nodes
from sphinx import addnodes
from sphinx.builders import Builder

from ..links.domain import DoxygenDomain
from ..links.hrefs import is_site_of_pages, is_web_site
from ..links.objects import IndexEntry
from ..links.resolver import Resolver
from ..render.nodes import diagram, packed_run
from .diagrams import finish_diagram
from .expand import Expansion, simplify_tables
from .html import PageLinks, make_rows_ahead
from .html_diagram import make_diagram_ahead
from .latex import break_long_names, declare_characters, fit_signature


def finish_document(builder: Builder, document: nodes.document, docname: str) -> None:
    domain = DoxygenDomain.of(builder.env)
    if not domain.pages:
        return
    record = domain.resolver.records.get(docname)
    # Other builders may have joined many documents into this one.
    if not is_site_of_pages(builder) or (record and record.has_diagrams):
        for node in list(document.findall(diagram)):
            finish_diagram(node, builder, domain.session.layouts)
    if builder.name == "singlehtml":
        _keep_anchors_at_homes(document, docname, domain.resolver)
        _make_ids_unique(document)
    signatures = _our_signatures(document) if builder.format == "latex" else []
    if not is_web_site(builder):
        Expansion(builder, domain.resolver, docname).run(document)
    if builder.format == "latex":
        _add_index_entries(document, docname, domain.index_entries)
        for signature in signatures:
            fit_signature(signature)
        break_long_names(document)
        declare_characters(builder, document)
    if builder.format != "html":
        simplify_tables(document, keep_spans=builder.format != "man")


def make_html_ahead(builder: Builder, document: nodes.document, docname: str) -> None:
    links = PageLinks(builder, docname)
    make_rows_ahead(links, document)
    for node in document.findall(diagram):
        make_diagram_ahead(links, node)


def _our_signatures(document: nodes.document) -> list[addnodes.desc_signature]:
    return [node for node in document.findall(addnodes.desc_signature) if node.next_node(packed_run)]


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
    homes = {home.anchor: home.docname for home in resolver.homes.values()}
    shown = {(docname, one.anchor) for docname, record in resolver.records.items() for one in record.anchors}
    elements = list(_with_ids(document, root_docname))
    kept = {name for docname, node in elements for name in node["ids"] if homes.get(name) == docname}
    for number, (docname, node) in enumerate(elements):
        is_ours = any((docname, name) in shown for name in node["ids"])
        if is_ours or (isinstance(node, addnodes.desc_signature) and node.next_node(packed_run)):
            names = [name for name in node["ids"] if name not in kept or homes.get(name) == docname]
            kept.update(names)
            node["ids"] = names or [f"{node['ids'][0]}-copy-{number}"]  # Sphinx expects every section to have one.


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
    # A page's section holds the pages below it. Going backwards, each then finds only its own ids doubled.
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
