"""Looking for the passages, words and links of one page on its counterpart in the other site."""

from bisect import bisect_left, bisect_right
from collections.abc import Hashable, Iterator
from functools import cache, cached_property
from itertools import groupby
from typing import NamedTuple

from ..model.containers import group_by_key
from ..model.names import leaf
from .pages import BuiltEntry, BuiltPage, Purpose
from .sites import Address, BuiltSite

Pair = tuple[BuiltEntry, BuiltEntry] | None  # One declaration, on a page and on its counterpart.
_MOST_JOINED_LINES = 6


class Place(NamedTuple):
    """Where a link leads. All the ids of one declaration are one place."""

    path: str
    place: BuiltEntry | str


class Named(NamedTuple):
    """Any declaration with this name, or after a ``#`` with this id."""

    name: str


def short_name(name: str) -> str:
    return leaf(name) if name else ""


def letters(words: str) -> str:
    return words.replace(" ", "").casefold()


def is_top(page: BuiltPage, fragment: str) -> bool:
    anchor = page.anchors.get(fragment)
    return bool(anchor and anchor.position == 0)


def place_of(site: BuiltSite, address: Address) -> Place | None:
    end = site.follow(address)
    if end is None:
        return None
    page = site.pages.get(end.path)
    if page is None:
        return Place(site.image_digest(end.path) or end.path, end.fragment)
    if entry := page.entry_at(end.fragment):
        return Place(end.path, entry)
    return Place(end.path, "" if is_top(page, end.fragment) else end.fragment)


def matched(entry: BuiltEntry | None, page: BuiltPage) -> Pair:
    """The innermost declaration around a passage that shares an id with one on this page, and that one."""
    while entry:
        for name in entry.ids:
            if counterpart := page.entry_at(name):
                return entry, counterpart
        entry = entry.parent
    return None


class Concordance:
    """In which passages of a page each text, word and link occurs. Each list of positions is in order."""

    def __init__(self, site: BuiltSite, path: str) -> None:
        self._site, self._path = site, path
        self.page = site.pages.get(path) or BuiltPage()
        headings = (passage.words for passage in self.page.passages if passage.purpose is Purpose.HEADING)
        self.title = frozenset(next(headings, "").split())
        self.scope = cache(lambda other_page, pair: Scope(other_page, pair, self))

    @cached_property
    def texts(self) -> dict[Hashable, list[int]]:
        return group_by_key((passage.words, at) for at, passage in enumerate(self.page.passages))

    @cached_property
    def joined_lines(self) -> dict[Hashable, list[int]]:
        """By their letters, since a tool that drops a line break may put no space in its place."""
        found: list[tuple[str, int]] = []
        for block, run in groupby(enumerate(self.page.passages), lambda pair: pair[1].block):
            lines = list(run) if block else []
            parts = (lines[at : at + count] for at in range(len(lines)) for count in range(2, _MOST_JOINED_LINES + 1))
            for part in (part for part in (lines, *parts) if len(part) > 1):
                joined = "".join(letters(line.words) for _, line in part)
                found += ((joined, at) for at, _ in part)
        return group_by_key(sorted(set(found)))

    @cached_property
    def words(self) -> dict[Hashable, list[int]]:
        passages = enumerate(self.page.passages)
        return group_by_key((word, at) for at, passage in passages for word in set(passage.words.casefold().split()))

    @cached_property
    def destinations(self) -> dict[Hashable, list[int]]:
        links = ((link.href, at) for at, passage in enumerate(self.page.passages) for link in passage.links)
        return group_by_key((key, at) for href, at in links for key in self._destinations(href))

    def _destinations(self, href: str) -> Iterator[Hashable]:
        if destination := place_of(self._site, self._site.address(href, self._path)):
            yield destination
            yield Named("#" + href.partition("#")[2])
            if isinstance(destination.place, BuiltEntry):
                yield Named(short_name(destination.place.name))


class Scope:
    """Where a passage is looked for: in the same declaration, or else anywhere on the counterpart of its page.

    If the passage is not there word for word, only passages that its own page lacks can stand for it. Otherwise a lost
    sentence would pass whenever its neighbours happen to use its words.
    """

    def __init__(self, page: BuiltPage, pair: Pair, counterpart: Concordance) -> None:
        self._counterpart = counterpart
        self.entry = pair[1] if pair else None
        self._own_passages = page.passages[pair[0].start : pair[0].end] if pair else page.passages
        # A page may repeat one passage thousands of times.
        self.twins, self.has_in, self.has_new = cache(self._twins), cache(self._has_in), cache(self._has_new)

    def _has_in(self, words: str, destination: Hashable) -> bool:
        """Whether a twin of this passage has the link."""
        fewer, more = sorted((self.twins(words), self._counterpart.destinations.get(destination, [])), key=len)
        return any(bisect_left(more, at) != bisect_right(more, at) for at in fewer)

    def has_anywhere(self, destination: Hashable) -> bool:
        return destination in self._counterpart.destinations

    @cached_property
    def _own_texts(self) -> set[str]:
        return {passage.words for passage in self._own_passages}

    def _twins(self, words: str) -> list[int]:
        """The passages with the same words. The ``#include`` of a class also serves the classes inside it."""
        found, entry = self._counterpart.texts.get(words, []), self.entry
        twins = _within(found, entry) or _within(self._counterpart.joined_lines.get(letters(words), []), entry)
        while not twins and entry and (entry := entry.parent) and words.startswith("include "):
            twins = [at for at in _within(found, entry) if self._counterpart.page.passages[at].entry is entry]
        return twins

    def _has_new(self, key: Hashable) -> bool:
        """Whether a word, or a link's destination, is in a passage that only the counterpart has."""
        table = self._counterpart.words if isinstance(key, str) else self._counterpart.destinations
        passages = self._counterpart.page.passages
        return any(passages[at].words not in self._own_texts for at in _within(table.get(key, []), self.entry))


def _within(positions: list[int], entry: BuiltEntry | None) -> list[int]:
    return positions[bisect_left(positions, entry.start) : bisect_left(positions, entry.end)] if entry else positions
