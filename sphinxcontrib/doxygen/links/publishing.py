"""Labels and index entries exist only while pages are written, since homes move without a page being read."""

from collections import defaultdict
from collections.abc import MutableMapping
from contextlib import ExitStack
from typing import TypeVar

from sphinx.environment import BuildEnvironment

from .domain import DoxygenDomain
from .objects import index_text, shown_symbols

K = TypeVar("K")
V = TypeVar("V")


def lend(undo: ExitStack, mapping: MutableMapping[K, V], changes: dict[K, V]) -> None:
    """Change a mapping until `undo` is closed."""
    before = {key: mapping[key] for key in changes if key in mapping}

    def restore() -> None:
        for key in changes:
            mapping.pop(key, None)
        mapping.update(before)

    mapping.update(changes)
    undo.callback(restore)


def publish(env: BuildEnvironment, undo: ExitStack) -> None:
    domain, standard = DoxygenDomain.of(env), env.domains.standard_domain
    labels = {name: label for name, label in domain.labels.items() if name not in standard.anonlabels}
    lend(undo, standard.labels, labels)
    lend(undo, standard.anonlabels, {name: label[:2] for name, label in labels.items()})

    entries = env.domains.index_domain.entries
    added: dict[str, dict[str, tuple[str, str, str, str, str | None]]] = defaultdict(dict)
    for _, symbol, home in shown_symbols(domain.resolver):
        if text := index_text(symbol):
            added[home.docname].setdefault(text, ("single", text, home.anchor, "", None))
    lend(undo, entries, {docname: [*entries.get(docname, ()), *more.values()] for docname, more in added.items()})
