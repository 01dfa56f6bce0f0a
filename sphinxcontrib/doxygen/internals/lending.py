"""Changing Sphinx's tables for a part of a build, and putting them back.

Sphinx has no call to add a label for a page that is not being read, or to shorten the sidebar.
"""

from collections.abc import Mapping, MutableMapping
from contextlib import ExitStack
from typing import TypeVar

from sphinx.environment import BuildEnvironment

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


def lend_labels(undo: ExitStack, env: BuildEnvironment, labels: Mapping[str, tuple[str, str, str]]) -> None:
    """Each is a document, an anchor and a title. An author's own label of the same name stays."""
    standard = env.domains.standard_domain
    free = {name: label for name, label in labels.items() if name not in standard.anonlabels}
    lend(undo, standard.labels, free)
    lend(undo, standard.anonlabels, {name: label[:2] for name, label in free.items()})


def lend_toctrees(undo: ExitStack, env: BuildEnvironment, includes: dict[str, list[str]]) -> None:
    """Set which pages each toctree lists. sphinx-immaterial would keep the sidebar that it made for the last page."""
    lend(undo, vars(env), {"toctree_includes": includes, "sphinx_immaterial_global_toc_cache": None})
