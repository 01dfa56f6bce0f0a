"""Labels, citations and equations that comments define.

Sphinx would call them duplicates when two pages show the comment. So they are taken out of its tables as each page
is read, and one of each is put back once all are.
"""

import copy
from collections.abc import Iterable
from typing import Any

from docutils import nodes
from sphinx.environment import BuildEnvironment

from ..render.context import CommentDefinition, Context, DomainTable, PageState, Priority

_LABEL_TABLES = (DomainTable.LABELS, DomainTable.ANONYMOUS_LABELS)


def sphinx_table(env: BuildEnvironment, table: DomainTable) -> dict[str, Any]:
    domains = env.domains
    tables: dict[DomainTable, dict[str, Any]] = {
        DomainTable.LABELS: domains.standard_domain.labels,
        DomainTable.ANONYMOUS_LABELS: domains.standard_domain.anonlabels,
        DomainTable.CITATIONS: domains.citation_domain.citations,
        DomainTable.EQUATIONS: domains.math_domain.equations,
    }
    return tables[table]


def note_definitions(env: BuildEnvironment, context: Context, comment: nodes.document, *, is_repeat: bool) -> None:
    """Call this as soon as a comment is parsed, since Sphinx has by then noted the labels of its equations."""
    page, priority = context.page, context.priority_of(context.described.id if context.described else "")
    for node in comment.findall(nodes.Element):
        if isinstance(node, nodes.math_block) and node.get("label"):
            taken = _take(env, DomainTable.EQUATIONS, {node["label"]: priority})
            page.definitions += [] if is_repeat else taken
        if not is_repeat:
            page.comment_labels |= {name: priority for name in node["names"] if comment.nametypes.get(name)}


def take_definitions(env: BuildEnvironment, page: PageState, document: nodes.document) -> None:
    """Move the comments' labels and citations into `page`. Call this just before Sphinx collects labels."""
    names = page.comment_labels
    if not names:
        return
    citations = {node[0].astext(): node["names"] for node in document.citations}
    own = {label: names[name] for label, both in citations.items() for name in both if name in names}
    page.definitions += _take(env, DomainTable.CITATIONS, own)
    of_others = [definition for table in _LABEL_TABLES for definition in _take(env, table, names)]
    only_ours = copy.copy(document)
    only_ours.nametypes = dict.fromkeys(names, True)
    env.domains.standard_domain.process_doc(env, page.docname, only_ours)
    page.definitions += (definition for table in _LABEL_TABLES for definition in _take(env, table, names))
    for definition in of_others:
        sphinx_table(env, definition.table)[definition.name] = definition.value
    document.nametypes |= dict.fromkeys(names, False)


def best_definitions(definitions: Iterable[CommentDefinition]) -> dict[DomainTable, dict[str, Any]]:
    """For each name, the definition with the best priority. Of equals, the first wins."""
    best: dict[DomainTable, dict[str, Any]] = {table: {} for table in DomainTable}
    for definition in sorted(definitions, key=lambda definition: definition.priority):
        best[definition.table].setdefault(definition.name, definition.value)
    return best


def _take(env: BuildEnvironment, table: DomainTable, names: dict[str, Priority]) -> list[CommentDefinition]:
    rows = sphinx_table(env, table)
    return [
        CommentDefinition(table, name, rows.pop(name), priority.value)
        for name, priority in names.items()
        if name in rows
    ]
