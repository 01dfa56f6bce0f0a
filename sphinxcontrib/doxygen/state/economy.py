"""Making what a large build keeps in memory cheap to keep."""

import gc
import pickle
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property

from docutils import nodes

_THRESHOLDS = (10_000, 10, 100)
_MANY_PAGES = 500


@contextmanager
def rare_collections() -> Iterator[None]:
    """Sphinx holds every doctree until it is written, and Python's default has it search them all again and again."""
    before = gc.get_threshold()
    gc.set_threshold(*_THRESHOLDS)
    try:
        yield
    finally:
        gc.set_threshold(*before)


def free_written_doctrees(written: int, total: int) -> None:
    """They are old garbage by then. The second time makes room for the search index and the general index."""
    if total >= _MANY_PAGES and written in {total // 4, total}:
        gc.collect()


class packed_list(nodes.bullet_list):
    """A list whose items stay pickled until they are looked at.

    A page's contents have five nodes for each member, and every build loads those of all pages.
    """

    def pack(self) -> None:
        for item in self.children:
            item.parent = None
        vars(self)["pickled"] = pickle.dumps(vars(self).pop("children"), pickle.HIGHEST_PROTOCOL)

    def copy(self) -> nodes.bullet_list:  # type: ignore[override]
        """Sphinx hands writers a copy, which is a standard node."""
        return nodes.bullet_list(**self.attributes)

    @cached_property
    def children(self) -> list[nodes.Node]:  # type: ignore[override]
        items: list[nodes.Node] = pickle.loads(vars(self).pop("pickled"))
        for item in items:
            item.parent = self
        return items
