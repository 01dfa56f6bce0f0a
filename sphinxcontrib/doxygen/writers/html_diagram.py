"""A diagram as inline SVG."""

import posixpath
import re
from html import escape
from pathlib import Path
from typing import Any

from docutils import nodes
from msgspec.structs import replace
from sphinx.application import Sphinx
from sphinx.util.osutil import relative_uri
from sphinx.writers.html5 import HTML5Translator

from ..diagrams.arrangement import in_form
from ..diagrams.boxes import drawn_edges, node_names
from ..diagrams.dot import EDGE_LOOKS, verb_class
from ..diagrams.redrawn_svg import Destination, redrawn_svg
from ..diagrams.sentences import WORDINGS, Row, listed_rows, omission, sentences
from ..diagrams.svg import authors_svg, least_readable_width, to_markup
from ..diagrams.trim import shortened
from ..links.hrefs import is_web_site
from ..messages import _
from ..model.addresses import is_absolute, safe_url
from ..model.graph import Graph, Node, Remainder, Verb
from ..readers.documents import Element
from ..render.nodes import Diagram, picture
from ..render.nodes import diagram as diagram_node
from .html import MADE_AHEAD, PageLinks

BEFORE_USERS_STYLES = 499  # At Sphinx's usual priority, a sheet for one page would override the user's own.
_NEEDS_STYLE = re.compile(r'class="[^"]*doxygen-(graph|figure|authors-picture)')
_DASHES = {"solid": "none", "dashed": "5,2", "dotted": "1,3"}
_ARROWS = {
    "empty": '<polygon fill="none" points="26,2 35,6 26,10"/>',
    "normal": '<polygon points="26,3 35,6 26,9"/>',
    "vee": '<polygon points="26,2 35,6 26,10 29,6"/>',
    "dot": '<ellipse cx="4" cy="6" rx="3" ry="3"/>',
}
_FAN = '<path class="doxygen-fan-sample" d="M1,1H35V11H1ZM5,4H16V8H5ZM20,4H31V8H20Z"/>'


class _DiagramMarkup:
    def __init__(self, links: PageLinks, node: nodes.Element) -> None:
        self._links = links
        self._node = node
        self._diagram: Diagram = node["diagram"]
        self._graph = self._diagram.graph
        self._rows = listed_rows(self._graph)
        # "+3 more" on a node leads to the first row about that node.
        self._row_ids: dict[str, str] = {}
        names = node_names(self._graph)
        for branch in self._graph.remainder.branches:
            if branch.key in names:
                self._row_ids[branch.key] = f"{self._diagram.id_prefix}-{names[branch.key]}"

    def parts(self) -> list[str]:
        """The classes of its ``div``, and then the markup inside."""
        diagram, svg = self._diagram, self._svg()
        classes = ["doxygen-graph", "doxygen-authored" if self._graph.source else "doxygen-drawn"]
        if diagram.align:
            classes.append(f"doxygen-align-{diagram.align}")
        if not self._node["fits_on_paper"]:
            classes.append("doxygen-oversize")
        if diagram.width:
            svg.set("style", f"width: {diagram.width}" + ("px" if diagram.width[-1].isdigit() else ""))
        proportion = int(svg.get("width", "1")) / max(1, int(svg.get("height", "1")))
        sizes = f"--doxygen-least-width: {least_readable_width(svg)}px; --doxygen-proportion: {proportion:.3f}"
        words = (*sentences(self._graph), omission(self._graph))
        printed_picture, printed_list = self._printed_part() if "printed" in self._node else ("", "")
        return [
            " ".join(classes),
            f'<div class="doxygen-canvas" style="{sizes}">{to_markup(svg, diagram.alt)}</div>',
            f'<ul class="doxygen-sentences">{"".join(f"<li>{escape(line)}</li>" for line in words if line)}</ul>',
            printed_picture,
            _legend(self._graph, svg) if diagram.options.legend else "",
            printed_list,
            self._left_out(),
            "</div>\n",
        ]

    def _svg(self) -> Element:
        diagram, data = self._diagram, self._node["svg"]
        if diagram.form is None:
            return authors_svg(data, f"{diagram.id_prefix}-", self._authors_address, Path(diagram.job.image_folder))
        return redrawn_svg(data, self._graph, in_form(self._graph, diagram.options, diagram.form), self._destination)

    def _destination(self, node: Node) -> Destination:
        more = f"#{self._row_ids[node.key]}" if node.key in self._row_ids else ""
        if node.key not in self._diagram.links:
            return Destination("", node.tooltip, more)
        address, target = self._links.destination(self._diagram.links[node.key])
        return Destination(address, target.brief or node.tooltip, more)

    def _authors_address(self, url: str) -> str:
        if url in self._diagram.links:
            return self._links.destination(self._diagram.links[url])[0]
        return safe_url(url) if is_absolute(url) else ""

    def _left_out(self) -> str:
        note = escape(omission(self._graph))
        if not self._rows:
            return f'<p class="doxygen-graph-note">{note}</p>' if note else ""
        names, unused_ids, items = node_names(self._graph), dict(self._row_ids), []
        for row in self._rows:
            key = row.node.key if row.node else ""
            attributes = f' data-node="{names[key]}"' if key in names else ""
            attributes += f' id="{unused_ids.pop(key)}"' if key in unused_ids else ""
            items.append(f"<li{attributes}>{self._row(row, is_linked=True)}</li>")
        summary = f'<summary class="doxygen-graph-note">{note}</summary>'
        return f'<details class="doxygen-left-out">{summary}<ul>{"".join(items)}</ul></details>'

    def _printed_part(self) -> tuple[str, str]:
        """What a printed page holds of a diagram that is too large for one, and a list of the rest."""
        builder, (count, file) = self._links.builder, self._node["printed"]
        part = shortened(replace(self._graph, omitted=0, remainder=Remainder()), count)
        source = relative_uri(builder.get_target_uri(self._links.docname), posixpath.join(builder.imagedir, file))
        items = "".join(f"<li>{self._row(row, is_linked=False)}</li>" for row in listed_rows(part))
        note = _("The page has no room for {count} more.").format(count=part.omitted)
        return (
            f'<div class="doxygen-printed"><img src="{escape(source)}" alt="{escape(self._diagram.alt)}" /></div>',
            f'<div class="doxygen-printed"><p class="doxygen-graph-note">{escape(note)}</p><ul>{items}</ul></div>',
        )

    def _row(self, row: Row, *, is_linked: bool) -> str:
        def named(node: Node, text: str) -> str:
            address = self._destination(node).href if is_linked else ""
            return f'<a href="{escape(address)}">{escape(text)}</a>' if address else f"<span>{escape(text)}</span>"

        heading = escape(row.heading.format(name=row.node.label if row.node else ""))
        others = ", ".join(named(other, other.label) + escape(details) for other, details in row.others)
        # The node's own page has room for all of its neighbours.
        ending = named(row.node, row.ending) if row.node and row.ending else ""
        return f"<b>{heading}:</b> {others}{ending}"


def visit_diagram(writer: HTML5Translator, node: nodes.Element) -> None:
    classes, *inside = node.get(MADE_AHEAD) or _DiagramMarkup(PageLinks.of(writer), node).parts()
    writer.body += [writer.starttag(node, "div", "", CLASS=classes), *inside]
    raise nodes.SkipNode


def make_diagram_ahead(links: PageLinks, node: nodes.Element) -> None:
    node[MADE_AHEAD] = _DiagramMarkup(links, node).parts()


def visit_picture(writer: HTML5Translator, node: nodes.Element) -> None:
    start = len(writer.body)
    node[0].walkabout(writer)
    image = "".join(writer.body[start:]).replace("<img ", f'<img usemap="#{node["map_name"]}" ', 1)
    areas = "".join(
        f'<area shape="rect" coords="{",".join(map(str, box))}" href="{escape(address)}" alt="{escape(label)}" />'
        for box, link, label in node["areas"]
        if (address := PageLinks.of(writer).destination(link)[0])
    )
    writer.body[start:] = [f'<div class="doxygen-picture">{image}<map name="{node["map_name"]}">{areas}</map></div>\n']
    raise nodes.SkipNode


def _legend(graph: Graph, svg: Element) -> str:
    used = {edge.verb for edge in drawn_edges(graph)}
    items = [_sample(verb_class(verb), _line(verb)) + escape(_(WORDINGS[verb].legend)) for verb in Verb if verb in used]
    if used and svg.find(".//g[@class='doxygen-fan']") is not None:
        items.append(_sample("", _FAN) + escape(_("a line to a frame stands for one to each box in it")))
    return f'<ul class="doxygen-legend">{"".join(f"<li>{item}</li>" for item in items)}</ul>'


def _line(verb: Verb) -> str:
    line, arrow, _colour = EDGE_LOOKS[verb]
    path = f'<path fill="none" d="M1,6H{34 if arrow == "dot" else 26}" stroke-dasharray="{_DASHES[line]}"/>'
    return path + _ARROWS[arrow]


def _sample(class_name: str, shapes: str) -> str:
    return f'<svg class="{class_name}" width="36" height="12" aria-hidden="true">{shapes}</svg>'


def register_diagrams(app: Sphinx) -> None:
    app.add_node(diagram_node, html=(visit_diagram, None))
    app.add_node(picture, html=(visit_picture, None))
    app.connect("html-page-context", _add_style_and_script)


def _add_style_and_script(app: Sphinx, docname: str, template: str, context: dict[str, Any], document: object) -> None:
    body = context.get("body", "")
    if _NEEDS_STYLE.search(body):
        app.add_css_file("doxygen-graph.css", priority=BEFORE_USERS_STYLES)
    if is_web_site(app.builder) and 'class="doxygen-canvas"' in body:
        app.add_js_file("doxygen-graph.js", loading_method="defer")
