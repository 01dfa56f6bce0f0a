"""Tables for writers that cannot do all that HTML can."""

from docutils import nodes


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
