"""Descriptions as standard nodes."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby

from docutils import nodes
from sphinx import addnodes

from ...config.style import Convention
from ...messages import _
from ...model.addresses import id_from_address, is_absolute, safe_url
from ...model.entities import BIBLIOGRAPHY
from ...model.links import DocumentLink
from ...model.prose import Content, Markup, Prose, Tag, blocks, split_lines, split_title, text_of, walk
from ...model.text import Ref
from ..context import Context
from ..entry_data import addressed_id
from ..nodes import folded
from ..notes import cited_work
from .authors_diagrams import authors_diagram
from .code import code_block, plain_block
from .extra_files import link_to_extra_file
from .fields import ADMONITIONS, field_list, is_field, named_item, terms, with_fields_gathered
from .formulas import with_macros_expanded
from .images import image, image_formats
from .tables import build_table, span

Nodes = list[nodes.Node]
_STYLES: dict[Tag, Callable[..., nodes.Element]] = {
    Tag.BOLD: nodes.strong,
    Tag.ITALIC: nodes.emphasis,
    Tag.CODE: nodes.literal,
    Tag.SUBSCRIPT: nodes.subscript,
    Tag.SUPERSCRIPT: nodes.superscript,
}
_INSIDE_CODE = {Tag.REF, Tag.LINK, Tag.ANCHOR, Tag.BOLD, Tag.ITALIC, Tag.UNDERLINE, Tag.STRIKE, Tag.SMALL, Tag.BREAK}
_NUMBERING = {"a": "loweralpha", "A": "upperalpha", "i": "lowerroman", "I": "upperroman"}


@dataclass
class ProseRenderer:
    context: Context
    whole: Prose = ()
    scope: str = ""
    language: str = ""
    real_sections: bool = False  # If false, as inside a member's entry, headings become rubrics.
    depth: int = 0  # Of headings.

    def render(self) -> Nodes:
        return self.blocks(self.whole)

    def blocks(self, prose: Iterable[Content]) -> Nodes:
        ordered = _with_notes_joined(blocks(prose))
        if self.context.style.follows(Convention.FIELDS_LAST) or self.context.style.parameters_first:
            ordered = with_fields_gathered(ordered, before_notes=self.context.style.parameters_first)
        found: Nodes = []
        for are_fields, run in groupby(ordered, is_field):
            if are_fields:
                found.append(field_list((block.get("kind"), self._field_items(block)) for block in run))
            else:
                found += (node for block in run for node in _BLOCKS.get(block.tag, ProseRenderer._other)(self, block))
        return found

    def inlines(self, content: Iterable[Content]) -> Nodes:
        found: Nodes = []
        for item in content:
            found += [nodes.Text(item)] if isinstance(item, str) else self._inline(item)
        return found

    def _field_items(self, block: Markup) -> list[Nodes]:
        if block.tag is not Tag.FIELDS:
            return [self._inner(split_title(block)[1])]
        return [
            named_item(self.inlines(term.children), term.get("direction"), self._inner(item.children))
            for term, item in terms(block)
        ]

    def _inner(self, prose: Iterable[Content]) -> Nodes:
        return (replace(self, real_sections=False) if self.real_sections else self).blocks(prose)

    def _inline(self, item: Markup) -> Nodes:
        if item.tag is Tag.CODE and not _is_one_literal(item):
            return self.inlines(map(_as_code, item.children))
        if item.tag in _STYLES:
            return [_STYLES[item.tag]("", "", *self.inlines(item.children))]
        match item.tag:
            case Tag.REF if item.children:
                ref = Ref("", item.get("id"), item.get("tagfile"), item.get("url"))
                link = (None if ref.url or ref.tagfile else self._list_link(ref.id)) or self.context.link_to(ref)
                content = self.inlines(item.children)
                if item.get("id").startswith(f"{BIBLIOGRAPHY}_1") and (
                    work := self.context.ask(cited_work, item.get("id"))
                ):
                    # A number alone tells nothing on a site without the bibliography.
                    content = [nodes.abbreviation("", "", *content, explanation=work)]
                return [self.context.reference(link, *content)]
            case Tag.LINK if url := safe_url(item.get("url")):
                return self._hyperlink(url, self.inlines(item.children))
            case Tag.UNDERLINE | Tag.STRIKE | Tag.SMALL:
                return [nodes.inline("", "", *self.inlines(item.children), classes=[f"doxygen-{item.tag}"])]
            case Tag.ANCHOR:
                return [*self.context.target(item.get("id"))]
            case Tag.BREAK:
                return [nodes.Text(" ")]
            case Tag.MATH:
                return [nodes.math("", with_macros_expanded(self.context, text_of(item.children)))]
            case Tag.IMAGE:
                return self._image(item)
            case Tag.RAW:
                return [
                    nodes.raw("", "".join(map(str, item.children)), format=item.get("format").replace("man", "manpage"))
                ]
            case Tag.INDEX_ENTRY:
                return self._index_entry(item)
            case Tag.INLINE_RST:
                # An escaped space shows as nothing, and keeps "- x" or "1. x" from starting a list.
                parsed = self.context.parse_rst("\\ " + text_of(item.children), self.scope)
                return [
                    child
                    for node in parsed
                    for child in (node.children if isinstance(node, nodes.paragraph) else [node])
                ]
        return self.inlines(item.children)

    def _hyperlink(self, url: str, content: Nodes) -> Nodes:
        """A relative address names a page of Doxygen's site, so link to our counterpart if there is one."""
        if not is_absolute(url) and not url.startswith(("/", "../")):
            if (file := link_to_extra_file(self.context, url, content)) is not None:
                return [file]
            if link := self._list_link(id_from_address(url)):
                return [self.context.reference(link, *content)]
            item_id = self.context.ask(addressed_id, url)
            if item_id or (self.context.is_generated and not url.startswith("#")):
                return [self.context.reference(self.context.link(item_id, url=url), *content)]
        return [nodes.reference("", "", *content, refuri=url)]

    def _list_link(self, page_id: str) -> DocumentLink | None:
        link = self.context.host.list_link(self.context, page_id) if self.context.project.config.api else None
        return link and self.context.note_link(link)

    def _index_entry(self, item: Markup) -> Nodes:
        anchor = self.context.page.unique_id("index")
        parts = (part.replace(";", ",") for part in (item.get("primary"), item.get("secondary")) if part)
        entry = ("single", "; ".join(parts), anchor, "", None)
        return [addnodes.index(entries=[entry], inline=True), nodes.target(ids=[anchor])] if entry[1] else []

    def _other(self, block: Markup) -> Nodes:
        return self._inner(block.children)

    def _paragraph(self, block: Markup) -> Nodes:
        if all(isinstance(item, Markup) and item.tag is Tag.RAW for item in block.children if item != " "):
            return self.inlines(item for item in block.children if item != " ")
        lines = split_lines(block.children)
        if len(lines) > 1:
            return [nodes.line_block("", *(nodes.line("", "", *self.inlines(line)) for line in lines))]
        content = self.inlines(block.children)
        return [nodes.paragraph("", "", *content)] if content else []

    def _section(self, block: Markup) -> Nodes:
        title, body = split_title(block)
        inside = replace(self, depth=self.depth + 1).blocks(body)
        if not self.real_sections:
            heading = nodes.rubric("", "", *self.context.target(block.get("id")), *self.inlines(title))
            heading["classes"].append(f"doxygen-heading-{min(self.depth + 1, 3)}")
            return [heading, *inside]
        section = self.context.section(self.inlines(title), inside)
        self.context.offer_anchor(block.get("id"), section)
        return [section]

    def _contents(self, block: Markup) -> Nodes:
        def listed(prose: Prose, depth: int) -> Prose:
            items = [
                Markup(
                    Tag.ITEM,
                    (
                        Markup(Tag.PARAGRAPH, (Markup(Tag.REF, (text_of(title),), section.attributes),)),
                        *listed(body, depth - 1),
                    ),
                )
                for section in prose
                if section.tag is Tag.SECTION and depth > 0
                for title, body in [split_title(section)]
            ]
            return (Markup(Tag.BULLETS, tuple(items)),) if items else ()

        return [
            nodes.container(
                "", *self._inner(listed(self.whole, int(block.get("depth") or 0))), classes=["doxygen-contents"]
            )
        ]

    def _verbatim(self, block: Markup) -> Nodes:
        if all(isinstance(item, str) for item in block.children):
            return [plain_block(text_of(block.children))]
        lines = ("\n" if isinstance(item, Markup) and item.tag is Tag.BREAK else item for item in block.children)
        # Sphinx keeps the markup of a block whose source is not its text.
        return [nodes.literal_block("<pre>", "", *self.inlines(lines))]

    def _math(self, block: Markup) -> Nodes:
        # To Sphinx, a blank line separates two equations.
        lines = with_macros_expanded(self.context, text_of(block.children)).splitlines()
        latex = "\n".join(line for line in lines if line.strip())
        bare = bool(block.get("environment"))
        node = nodes.math_block(latex, latex, docname=self.context.page.docname, number=None, label=None, nowrap=bare)
        node["no-wrap"] = bare
        return [node]

    def _list(self, block: Markup) -> Nodes:
        items = []
        for item in split_title(block)[1]:
            body = self._inner(item.children) or [nodes.paragraph()]
            if item.get("checked") and isinstance(body[0], nodes.paragraph):
                body[0].insert(0, nodes.Text("[x] " if item.get("checked") == "yes" else "[ ] "))
            items.append(nodes.list_item("", *body))
        if block.tag is Tag.BULLETS:
            return [nodes.bullet_list("", *items, bullet="*")] if items else []
        numbered = nodes.enumerated_list(
            "", *items, enumtype=_NUMBERING.get(block.get("style"), "arabic"), prefix="", suffix="."
        )
        if block.get("start").isdecimal():
            numbered["start"] = int(block.get("start")[:9])
        return [numbered] if items else []

    def _definitions(self, block: Markup) -> Nodes:
        items = [self._definition(term.children, item.children) for term, item in terms(block)]
        return [nodes.definition_list("", *items)] if items else []

    def _definition(self, term: Iterable[Content], body: Iterable[Content]) -> nodes.Element:
        definition = nodes.definition("", *(self._inner(body) or [nodes.paragraph()]))
        return nodes.definition_list_item("", nodes.term("", "", *self.inlines(term)), definition)

    def _note(self, block: Markup) -> Nodes:
        kind, (title, body) = block.get("kind"), split_title(block)
        if kind in ADMONITIONS:
            return [ADMONITIONS[kind]("", *(self._inner(body) or [nodes.paragraph()]))]
        if kind in {"par", "rcs"}:
            return [nodes.definition_list("", self._definition(title, body))] if title else self._inner(body)
        remarks = _("Remarks") if len(body) > 1 else _("Remark")
        heading = self.inlines(title or [remarks if kind == "remark" else kind.capitalize()])
        if block.get("list"):
            heading = [self.context.reference(self.context.link(block.get("list")), *heading)]
        look = {"deprecated": "caution", "bug": "error", "todo": "admonition-todo"}.get(block.get("list"), "note")
        mark = nodes.make_id(f"doxygen-{block.get('list') or kind}")
        return [nodes.admonition("", nodes.title("", "", *heading), *self._inner(body), classes=[look, mark])]

    def _details(self, block: Markup) -> Nodes:
        title, body = split_title(block)
        return [folded("", nodes.paragraph("", "", *self.inlines(title or [_("Details")])), *self._inner(body))]

    def _table(self, block: Markup) -> Nodes:
        title, rows = split_title(block)
        caption = [*self.context.target(block.get("id")), *self.inlines(title)]
        cells = [split_title(row)[1] for row in rows if row.children]
        if not cells:
            return [nodes.paragraph("", "", *caption)]
        head = next((number for number, row in enumerate(cells) if not all(cell.get("head") for cell in row)), 0)
        if any(number + span(cell.get("rows")) > head for number, row in enumerate(cells[:head]) for cell in row):
            head = 0
        entries = [[self._cell(cell, in_head=number < head) for cell in row] for number, row in enumerate(cells)]
        table = build_table(entries, head)
        table["classes"].append("doxygen-table")
        if title:
            table.insert(0, nodes.title("", "", *caption))
        return [table] if title or not caption else [nodes.paragraph("", "", *caption), table]

    def _cell(self, cell: Markup, *, in_head: bool) -> nodes.entry:
        entry = nodes.entry("", *self._inner(cell.children))
        entry["morerows"], entry["morecols"] = span(cell.get("rows")) - 1, span(cell.get("columns")) - 1
        if cell.get("align") in {"left", "center", "right"}:
            entry["classes"].append(f"text-{cell.get('align')}")
        if cell.get("head") and not in_head:
            entry["classes"].append("doxygen-head")
        return entry

    def _image(self, item: Markup) -> Nodes:
        return image(self.context, item, self.inlines(split_title(item)[0]), self._image_formats)

    def _diagram(self, block: Markup) -> Nodes:
        return authors_diagram(self.context, block, lambda: self.inlines(split_title(block)[0]), self.scope)

    @cached_property
    def _image_formats(self) -> frozenset[str]:
        return image_formats(self.whole)


def _is_one_literal(code: Markup) -> bool:
    """Whether code can be one literal node. Not if it is all one link, or holds a formula or picture."""
    if len(code.children) == 1:
        return isinstance(code.children[0], str)
    return all(item.tag in _INSIDE_CODE for item in walk(code.children))


def _as_code(item: Content) -> Content:
    if isinstance(item, str):
        return Markup(Tag.CODE, (item,))
    if item.tag in {Tag.MATH, Tag.RAW, Tag.IMAGE, Tag.INLINE_RST, Tag.CODE}:
        return item
    return Markup(item.tag, tuple(map(_as_code, item.children)), item.attributes)


def _with_notes_joined(prose: Prose) -> list[Markup]:
    """Doxygen shows several ``\\see``, ``\\note`` or ``\\remark`` in a row as one."""
    joined: list[Markup] = []
    for block in prose:
        if block.get("kind") == "xref" and joined[-1:] == [block]:
            continue  # Doxygen 1.18 writes the reason of [[deprecated]] twice.
        if block.get("kind") in {*ADMONITIONS, "remark"} and joined and joined[-1].attributes == block.attributes:
            joined[-1] = Markup(Tag.NOTE, (*joined[-1].children, *block.children), block.attributes)
        else:
            joined.append(block)
    return joined


_BLOCKS: dict[Tag, Callable[[ProseRenderer, Markup], Nodes]] = {
    Tag.PARAGRAPH: ProseRenderer._paragraph,
    Tag.SECTION: ProseRenderer._section,
    Tag.CONTENTS: ProseRenderer._contents,
    Tag.HEADING: lambda prose, block: [nodes.rubric("", "", *prose.inlines(block.children))],
    Tag.LISTING: lambda prose, block: [code_block(prose.context, block, prose.language)],
    Tag.VERBATIM: ProseRenderer._verbatim,
    Tag.RST: lambda prose, block: prose.context.parse_rst(text_of(block.children), prose.scope),
    Tag.DISPLAY_MATH: ProseRenderer._math,
    Tag.BULLETS: ProseRenderer._list,
    Tag.NUMBERS: ProseRenderer._list,
    Tag.DEFINITIONS: ProseRenderer._definitions,
    Tag.NOTE: ProseRenderer._note,
    Tag.QUOTE: lambda prose, block: [nodes.block_quote("", *prose._other(block))],
    Tag.CENTER: lambda prose, block: [nodes.container("", *prose._other(block), classes=["doxygen-center"])],
    # A transition node is only allowed between the parts of a section.
    Tag.RULE: lambda _prose, _block: [nodes.container(classes=["doxygen-rule"])],
    Tag.DETAILS: ProseRenderer._details,
    Tag.TABLE: ProseRenderer._table,
    Tag.FIGURE: ProseRenderer._image,
    Tag.DOT: ProseRenderer._diagram,
    Tag.DIAGRAM_SOURCE: ProseRenderer._diagram,
}
