"""Tables that every writer accepts: rectangular, with spans that stay inside their part."""

from collections.abc import Sequence

from docutils import nodes

from ...readers.documents import whole_number

_MAX_SPAN = 100


def span(text: str) -> int:
    return min(max(whole_number(text), 1), _MAX_SPAN)


def build_table(rows: Sequence[list[nodes.entry]], head_rows: int = 0) -> nodes.table:
    """Cells may have ``morerows`` and ``morecols``."""
    parts = [part for part in (rows[:head_rows], rows[head_rows:]) if part]
    taken = [_occupied(part) for part in parts]
    columns = max((max(row, default=0) + 1 for part in taken for row in part), default=1)
    group = nodes.tgroup(cols=columns)
    group += (nodes.colspec(colwidth=max(72 // columns, 8)) for _ in range(columns))
    for part, occupied in zip(parts, taken, strict=True):
        section: nodes.Element = nodes.tbody() if part is parts[-1] else nodes.thead()
        for cells, used in zip(part, occupied, strict=True):
            section += nodes.row("", *cells, *(nodes.entry() for _ in range(columns - len(used))))
        group += section
    return nodes.table("", group, classes=["colwidths-auto"])


def _occupied(rows: Sequence[list[nodes.entry]]) -> list[set[int]]:
    """The columns that each row fills. Spans are cut where they would overlap or leave the rows."""
    taken: list[set[int]] = [set() for _ in rows]
    for number, cells in enumerate(rows):
        column = 0
        for cell in cells:
            while column in taken[number]:
                column += 1
            height = min(cell.attributes.pop("morerows", 0), len(rows) - number - 1)
            wanted = cell.attributes.pop("morecols", 0)
            width = next((more for more in range(wanted) if column + more + 1 in taken[number]), wanted)
            cell.attributes.update({name: more for name, more in (("morerows", height), ("morecols", width)) if more})
            for below in taken[number : number + height + 1]:
                below.update(range(column, column + width + 1))
    return taken
