"""Writing our nodes as HTML, in the markup that themes expect of Sphinx's own."""

import functools
import re
from html import escape
from typing import Any

from docutils import nodes
from sphinx.builders import Builder
from sphinx.writers.html5 import HTML5Translator

from ..links.domain import DoxygenDomain
from ..links.hrefs import href
from ..links.resolver import Target
from ..messages import _
from ..model.links import Link
from ..render.nodes import (
    CLOSE,
    COMMA,
    LINE_NUMBER,
    NAME,
    NEW_LINE,
    OPEN,
    PARAMETER,
    PREFIX,
    TEMPLATE_PARAMETER,
    ListedName,
    SourceAddress,
    Token,
    name_list,
    packed_row,
    packed_run,
    tokens_of,
)

_MARKUP = {
    "": "{}",
    NAME: '<span class="sig-name descname"><span class="n">{}</span></span>',
    PREFIX: '<span class="sig-prename descclassname"><span class="n">{}</span></span>',
    OPEN: '<span class="sig-paren">{}</span>',
    CLOSE: '<span class="sig-paren">{}</span>',
    COMMA: "{}",
    NEW_LINE: "<br />\n",
    **dict.fromkeys((PARAMETER, TEMPLATE_PARAMETER), '<span class="n">{}</span>'),
}
MADE_AHEAD = "doxygen_html"  # The attribute of a node whose HTML was made before its page was written.
_WORD_OR_GAP = re.compile(r"::|\s+|(?:(?!::)\S)+")


class PageLinks:
    """Where links lead from one page."""

    def __init__(self, builder: Builder, docname: str) -> None:
        self.builder, self.docname = builder, docname
        self._resolver = DoxygenDomain.of(builder.env).resolver

    @classmethod
    def of(cls, writer: HTML5Translator) -> "PageLinks":
        return cls(writer.builder, writer.builder.current_docname)

    def destination(self, link: Link) -> tuple[str, Target]:
        target = self._resolver.target(link)
        return href(self.builder, self.docname, target), target or Target()


def visit_packed_code(writer: HTML5Translator, node: nodes.Element) -> None:
    writer.body.append(code_markup(writer, node))
    raise nodes.SkipNode


def visit_packed_links(writer: HTML5Translator, node: nodes.Element) -> None:
    writer.body.append(_tokens(PageLinks.of(writer), tokens_of(node)))
    raise nodes.SkipNode


def code_markup(writer: HTML5Translator, node: nodes.Element) -> str:
    return f'<span class="doxygen-code">{node.get(MADE_AHEAD) or _tokens(PageLinks.of(writer), tokens_of(node))}</span>'


def make_rows_ahead(links: PageLinks, document: nodes.document) -> None:
    for row in document.findall(packed_row):
        row[MADE_AHEAD] = _tokens(links, tokens_of(row))


def visit_packed_run(writer: HTML5Translator, node: packed_run) -> None:
    if not node.is_untouched:
        raise nodes.SkipDeparture
    links = PageLinks.of(writer)
    writer.body += [_linked(links, _in_signature(style, text), link) for style, text, link in tokens_of(node)]
    raise nodes.SkipNode


@functools.lru_cache(2**12)
def _in_signature(style: str, text: str) -> str:
    """What Sphinx writes for the nodes that its own signatures have in this place."""
    pieces = []
    for word in _WORD_OR_GAP.findall(text):
        classes = "p" if word == "::" else {PARAMETER: "n sig-param", TEMPLATE_PARAMETER: "n"}.get(style, style)
        inside = escape(word) if word.isspace() else f'<span class="pre">{escape(word)}</span>'
        pieces.append(f'<span class="{"w" if word.isspace() else classes}">{inside}</span>')
    markup = "".join(pieces)
    return f'<span class="sig-name descname">{markup}</span>' if style == TEMPLATE_PARAMETER else markup


def visit_source_link(writer: HTML5Translator, node: nodes.Element) -> None:
    writer.body.append(source_markup(writer, node["source_address"]))
    raise nodes.SkipNode


def source_markup(writer: HTML5Translator, source: SourceAddress) -> str:
    """As sphinx.ext.viewcode writes it, which themes style."""
    address, reach = (
        (source, "external") if isinstance(source, str) else (PageLinks.of(writer).destination(source)[0], "internal")
    )
    text = _("[source]")
    label = f'<span class="viewcode-link">{escape(text)}</span>'
    return address and f'<a class="reference {reach} doxygen-source" href="{escape(address)}">{label}</a>'


def visit_linked_block(writer: HTML5Translator, node: nodes.Element) -> None:
    writer.body.append(
        writer.starttag(node, "div", "", CLASS=f"highlight-{node['language']} notranslate doxygen-listing")
    )
    # A page may have several excerpts, so only the lines of a whole file have anchors.
    code = _tokens(PageLinks.of(writer), tokens_of(node), anchored="first_line" not in node)
    writer.body.append(f'<div class="highlight"><pre><span></span>{code}</pre></div></div>\n')
    raise nodes.SkipNode


def visit_folded(writer: HTML5Translator, node: nodes.Element) -> None:
    """A ``summary`` may hold no link, so a title with a link goes before it, and CSS lays the two together."""
    title, *content = node.children
    opened: dict[str, Any] = {"open": "open"} if node.get("open") else {}
    opening = writer.starttag(node, "details", "", CLASS="doxygen-folded", **opened)
    link = title.next_node(nodes.reference)
    writer.body.append(f"{opening}<summary>" if link is None else '<div class="doxygen-fold"><p>')
    for child in title.children:
        child.walkabout(writer)
    writer.body.append("" if link is None else f'</p>{opening}<summary aria-label="{escape(link.astext())}">')
    writer.body.append("</summary>\n")
    for child in content:
        child.walkabout(writer)
    writer.body.append("</details>\n" if link is None else "</details></div>\n")
    raise nodes.SkipNode


def _line_number(number: str, *, anchored: bool) -> str:
    anchor = f"l{number.zfill(5)}"
    attributes = f' id="{escape(anchor)}" href="#{escape(anchor)}" tabindex="-1" aria-hidden="true"' if anchored else ""
    return f'<a class="doxygen-line" data-line="{escape(number)}"{attributes}></a>'


def _tokens(links: PageLinks, tokens: list[Token], *, anchored: bool = False) -> str:
    pieces = []
    for style, text, link in tokens:
        if style == LINE_NUMBER:
            piece = _line_number(text, anchored=anchored and links.builder.name != "singlehtml")
        elif style in _MARKUP:
            piece = _MARKUP[style].format(escape(text))
        else:
            piece = f'<span class="{style}">{escape(text)}</span>'
        pieces.append(_linked(links, piece, link))
    return "".join(pieces)


def _linked(links: PageLinks, markup: str, link: Link | None) -> str:
    if link is None:
        return markup
    address, target = links.destination(link)
    title = f' title="{escape(target.title)}"' if target.title else ""
    reach = "external" if target.url else "internal"
    return f'<a class="reference {reach}" href="{escape(address)}"{title}>{markup}</a>' if address else markup


def visit_packed_row(writer: HTML5Translator, node: nodes.Element) -> None:
    """In the markup of Sphinx's own rows."""
    classes = f' class="{escape(" ".join(node["classes"]))}"' if node["classes"] else ""
    parts = [f'<tr class="row-{"even" if node["is_even"] else "odd"}"><td><p{classes}>']
    if node["ids"]:
        first, *others = map(escape, node["ids"])
        parts += (f'<span class="target" id="{first}">', *(f'<span id="{name}"></span>' for name in others), "</span>")
    parts.append(code_markup(writer, node))
    if "is_entry" in node and node["ids"] and writer.config.html_permalinks and writer.builder.add_permalinks:
        title, icon = escape(_("Link to this definition")), writer.config.html_permalinks_icon
        parts.append(f'<a class="headerlink" href="#{escape(node["ids"][0])}" title="{title}">{icon}</a>')
    if "source_address" in node:
        parts.append(source_markup(writer, node["source_address"]))
    parts.append("</p></td>\n<td>" if node.parent.parent["cols"] > 1 else "</p>")
    writer.body.append("".join(parts))


def depart_packed_row(writer: HTML5Translator, node: nodes.Element) -> None:
    writer.body.append("</td>\n</tr>\n")


def visit_searched_words(writer: HTML5Translator, node: nodes.Element) -> None:
    raise nodes.SkipNode


def visit_name_list(writer: HTML5Translator, node: name_list) -> None:
    links = PageLinks.of(writer)
    if items := "".join([_item(links, name) for name in node.listed]):
        writer.body.append(f'<ul class="doxygen-names">\n{items}</ul>\n')
    raise nodes.SkipNode


def _item(links: PageLinks, listed: ListedName) -> str:
    name, namesakes = listed
    reached = ((escape(scope), *links.destination(link)) for scope, link in namesakes)
    shown = [(scope, escape(address)) for scope, address, target in reached if target.docname]
    if len(shown) == 1:
        scope, address = shown[0]
        return f'<li><a href="{address}">{escape(name)}</a>{scope and f" <small>{scope}</small>"}</li>\n'
    # A symbol with no scope to show is linked from the name itself.
    own = next((f'<a href="{address}">{escape(name)}</a>' for scope, address in shown if not scope), escape(name))
    scopes = ", ".join([f'<a href="{address}">{scope}</a>' for scope, address in shown if scope])
    return f"<li>{own} <small>{scopes}</small></li>\n" if shown else ""
