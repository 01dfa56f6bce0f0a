"""Our nodes as standard ones, for every builder that does not write them directly."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import Any

from docutils import nodes
from sphinx import addnodes
from sphinx.builders import Builder

from ..links.hrefs import reference
from ..links.resolver import Resolver
from ..render.nodes import (
    PARAMETER,
    TEMPLATE_PARAMETER,
    Token,
    folded,
    linked_block,
    packed_code,
    packed_links,
    packed_row,
    packed_run,
    picture,
    searched_words,
    source_link,
    tokens_of,
)

_LINES_IN_A_BLOCK = 400
_OURS = (packed_code, packed_links, packed_row, packed_run, searched_words, source_link, linked_block, folded, picture)
_SIGNATURE_NODES: dict[str, Callable[..., nodes.Node]] = {
    "": addnodes.desc_sig_space,
    "k": addnodes.desc_sig_keyword,
    "kt": addnodes.desc_sig_keyword_type,
    **dict.fromkeys(("n", PARAMETER, TEMPLATE_PARAMETER), addnodes.desc_sig_name),
    "o": addnodes.desc_sig_operator,
    "m": addnodes.desc_sig_literal_number,
    "s": addnodes.desc_sig_literal_string,
    "sc": addnodes.desc_sig_literal_char,
}


class Expansion:
    def __init__(self, builder: Builder, resolver: Resolver, docname: str) -> None:
        self._builder = builder
        self._resolver = resolver
        self._docname = docname

    def run(self, document: nodes.document) -> None:
        for node in list(document.findall(lambda node: isinstance(node, _OURS))):
            assert isinstance(node, nodes.Element)
            if isinstance(node, linked_block):
                node.parent.replace(node, list(_plain_blocks(node)))
            elif isinstance(node, packed_run):
                node.parent.replace(node, self._run(tokens_of(node)) if node.is_untouched else node.children)
            elif isinstance(node, source_link | searched_words):
                node.parent.remove(node)
            elif isinstance(node, packed_row):
                node.parent.replace(node, self._row(node))
            elif isinstance(node, packed_code):
                node.replace_self(self._code(tokens_of(node)))
            elif isinstance(node, packed_links):
                node.replace_self([self._linked(token, nodes.Text(token[1])) for token in tokens_of(node)])
            else:
                node.replace_self(nodes.container("", *node.children))

    def _row(self, row: packed_row) -> nodes.row:
        anchors = [nodes.target(ids=row["ids"])] if row["ids"] else []
        code = nodes.paragraph("", "", *anchors, *self._code(tokens_of(row)), classes=row["classes"])
        brief = [nodes.entry("", *row.children)] if row.parent.parent["cols"] > 1 else []
        return nodes.row("", nodes.entry("", code), *brief)

    def _linked(self, token: Token, node: nodes.Node) -> nodes.Node:
        target = self._resolver.target(token[2]) if token[2] else None
        found = reference(self._builder, self._docname, target, node)
        return node if found is None else found

    def _code(self, tokens: Iterable[Token]) -> list[nodes.Node]:
        # The text builder would put quotes round every piece of a literal.
        wrap = nodes.inline if self._builder.format in {"text", "man"} else nodes.literal
        runs = groupby(tokens, lambda token: token[2] if token[2] and self._resolver.target(token[2]) else None)
        texts = ((link, "".join(token[1] for token in run).replace("\n", " ")) for link, run in runs)
        return [self._linked(("", text, link), wrap("", text)) for link, text in texts]

    def _run(self, tokens: Iterable[Token]) -> list[nodes.Node]:
        return [
            self._linked(token, _SIGNATURE_NODES.get(token[0], addnodes.desc_sig_punctuation)("", token[1]))
            for token in tokens
        ]


def _plain_blocks(code: linked_block) -> Iterator[nodes.Node]:
    """TeX holds a whole block in its fixed memory, so a long file is cut at empty lines."""
    attributes, lines, start = _standard_attributes(code), code.rawsource.split("\n"), 0
    for end, line in enumerate(lines, 1):
        if end == len(lines) or end - start >= _LINES_IN_A_BLOCK * (2 if line.strip() else 1):
            text = "\n".join(lines[start:end])
            yield nodes.literal_block(
                text, text, **attributes, highlight_args={"linenostart": start + code.get("first_line", 1)}
            )
            attributes, start = attributes | {"ids": []}, end


def _standard_attributes(node: nodes.Element) -> dict[str, Any]:
    return {name: value for name, value in node.attributes.items() if name not in {"tokens", "first_line", "xml:space"}}


def simplify_tables(document: nodes.document, *, keep_spans: bool) -> None:
    tables = [table for table in document.findall(nodes.table) if "doxygen-table" in table["classes"]]
    for table in reversed(tables):
        parts = [part for part in table[-1].children if isinstance(part, nodes.thead | nodes.tbody)]
        rows = [row for part in parts for row in part.children if isinstance(row, nodes.Element)]
        if _is_in_a_cell(table):
            caption = [nodes.paragraph("", "", *table[0].children)] if isinstance(table[0], nodes.title) else []
            items = (nodes.list_item("", *(block for cell in row.children for block in cell.children)) for row in rows)
            table.parent.replace(table, [*caption, nodes.bullet_list("", *items, bullet="*")])
        elif not keep_spans:
            _undo_spans(rows)


def _is_in_a_cell(node: nodes.Element) -> bool:
    while node.parent is not None and not isinstance(node, nodes.entry):
        node = node.parent
    return isinstance(node, nodes.entry)


def _undo_spans(rows: list[nodes.Element]) -> None:
    """A spanning cell is followed by empty ones."""
    gaps: list[set[int]] = [set() for _ in rows]
    for number, row in enumerate(rows):
        column = 0
        while column < len(row) or column in gaps[number]:
            if column in gaps[number]:
                row.insert(column, nodes.entry())
            elif isinstance(cell := row[column], nodes.Element):
                height, width = cell.attributes.pop("morerows", 0), cell.attributes.pop("morecols", 0)
                for below in gaps[number : number + height + 1]:
                    below.update(range(column, column + width + 1))
            column += 1
