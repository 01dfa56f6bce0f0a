"""Members in a page's local contents, under the heading of their summary table.

Sphinx finds only entries, and a member with nothing to say beyond its brief has only a row.
"""

from collections.abc import Callable, Iterator

from docutils import nodes
from sphinx import addnodes

from ...model.links import SamePageLink
from ...render.summary import MEMBERS_IN_CONTENTS, contents_lines

_HOLDERS = (nodes.section, nodes.container, nodes.compound, addnodes.desc, addnodes.desc_content)


def add_rows(contents: nodes.Element, document: nodes.Element, anchor_of: Callable[[SamePageLink], str]) -> int:
    """Add a line for each row, or move its entry's line there. Overloads share one. Returns how many are new."""
    tables = list(_tables(document, None))
    items = dict(_items(contents)) if tables else {}
    moved: dict[int, nodes.Element] = {}  # The lists that have lost a line.
    added = 0
    for holder, table in tables:
        above = _item_of(holder, items)
        if above is None:
            continue
        docname, lines = next(above.findall(nodes.reference))["refuri"], []
        anchors: dict[str, list[str]] = {}
        for text, link in contents_lines(table):
            anchors.setdefault(text, []).extend(filter(None, [anchor_of(link)]))
        for text, overloads in anchors.items():
            entries = [items[f"#{anchor}"] for anchor in overloads if f"#{anchor}" in items]
            moved |= {id(item.parent): item.parent for item in entries}
            for item in entries[1:]:
                item.parent.remove(item)
            if overloads:
                lines.append(entries[0] if entries else _line(docname, overloads[0], text))
                added += 1 - len(entries)
        if lines and isinstance(below := above[-1], nodes.bullet_list):
            below += lines
        elif lines:
            above += nodes.bullet_list("", *lines)
    for old_list in moved.values():
        # An item that came back to its own list is there twice, and its later place counts.
        kept = {id(item): item for item in reversed(old_list.children) if item.parent is old_list}
        old_list.children = list(reversed(kept.values()))
        if not old_list.children and old_list.parent is not None:
            old_list.parent.remove(old_list)
    return added


def _tables(node: nodes.Element, holder: nodes.Element | None) -> Iterator[tuple[nodes.Element | None, nodes.table]]:
    """The summary tables, each with the section or signature that it stands under."""
    for child in node.children:
        if isinstance(child, nodes.table) and MEMBERS_IN_CONTENTS in child:
            yield holder, child
        elif isinstance(child, addnodes.desc) and isinstance(signature := child[0], nodes.Element):
            yield from _tables(child, signature)
        elif isinstance(child, _HOLDERS):
            yield from _tables(child, child if isinstance(child, nodes.section) else holder)


def _items(contents: nodes.Element) -> Iterator[tuple[str, nodes.list_item]]:
    for child in contents.children:
        if isinstance(child, nodes.list_item) and (link := child.next_node(nodes.reference)):
            yield link["anchorname"], child
        if isinstance(child, nodes.list_item | nodes.bullet_list):
            yield from _items(child)


def _item_of(holder: nodes.Element | None, items: dict[str, nodes.list_item]) -> nodes.list_item | None:
    """The line of the contents for a section or signature, or else that of the title, which has no anchor."""
    names = (f"#{name}" for name in (holder["ids"] if holder is not None else ()))
    return next((items[name] for name in (*names, "") if name in items), None)


def _line(docname: str, anchor: str, text: str) -> nodes.list_item:
    """A line of the contents, as Sphinx makes for an entry."""
    link = nodes.reference("", "", nodes.literal("", text), internal=True, refuri=docname, anchorname=f"#{anchor}")
    return nodes.list_item("", addnodes.compact_paragraph("", "", link, skip_section_number=True))
