"""Our labels and index entries, in the tables of Sphinx's domains.

Reading one page can move a symbol's home to another page that is not read, so the rows are worked out anew for each
build and never saved with the environment.
"""

from contextlib import ExitStack
from typing import Any

from sphinx.environment import BuildEnvironment

from ..environment.definitions import best_definitions, sphinx_table
from ..internals.lending import lend, lend_labels
from ..render.context import DomainTable
from .domain import DoxygenDomain
from .objects import Label, label_of


class Publisher:
    def __init__(self) -> None:
        self._undo = ExitStack()
        self._is_published = False

    def publish_page(self, env: BuildEnvironment) -> None:
        """Lend Sphinx the labels of the page that has just been read, for other extensions to see."""
        domain, docname = DoxygenDomain.of(env), env.docname
        labels: dict[str, Label] = {}
        for shown in domain.anchors.get(docname, ()):
            project = domain.session.project(shown.project)
            if symbol := project.whole_index.symbols.get(shown.id):
                name, label = label_of(project, symbol, docname, shown.anchor)
                labels[name.lower()] = label
        self._lend_definitions(env, best_definitions(domain.page(docname).definitions))
        lend_labels(self._undo, env, labels)

    def publish(self, env: BuildEnvironment) -> None:
        if self._is_published:
            return
        self._is_published = True
        domain, entries = DoxygenDomain.of(env), env.domains.index_domain.entries
        self._lend_definitions(env, domain.definitions)
        lend_labels(self._undo, env, domain.labels)
        more = domain.index_entries
        lend(self._undo, entries, {docname: [*entries.get(docname, ()), *more[docname]] for docname in more})

    def withdraw(self) -> None:
        self._undo.close()
        self._is_published = False

    def _lend_definitions(self, env: BuildEnvironment, definitions: dict[DomainTable, dict[str, Any]]) -> None:
        for table, rows in definitions.items():
            taken = sphinx_table(env, table)
            lend(self._undo, taken, {name: row for name, row in rows.items() if name not in taken})
