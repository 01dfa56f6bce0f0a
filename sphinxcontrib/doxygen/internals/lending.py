"""Changing Sphinx's state for a part of a build."""

from collections.abc import MutableMapping
from contextlib import ExitStack
from typing import TypeVar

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
