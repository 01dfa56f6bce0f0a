"""Savings in the work that Sphinx and Python do for a large build."""

import gc
import pickle
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, cached_property

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.search import languages
from sphinx.search.en import SearchEnglish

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


class _RememberingEnglish(SearchEnglish):
    def __init__(self, options: dict[str, str]) -> None:
        super().__init__(options)
        self._stem = cache(super().stem)

    def stem(self, word: str) -> str:
        return self._stem(word)


def stem_each_word_once(app: Sphinx) -> None:
    """Sphinx stems a word anew for each page, and the words of signatures are on nearly all of them."""
    if languages[SearchEnglish.lang] is SearchEnglish:  # No other extension has its own.
        app.add_search_language(_RememberingEnglish)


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
