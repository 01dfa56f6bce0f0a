"""What the new site lost of the old one."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from ..compat.peer_sites import generated_pages
from ..model.names import leaf
from .excuses import Excuses, inventory_excuse, is_index
from .pages import BuiltEntry, BuiltPage, Hyperlink, Passage, Purpose
from .report import Category, Excuse, Findings
from .sites import Address, BuiltSite, docname_of

# An item of a list such as that of \todo. Its number changes with every item before it, so the list stands for it.
_LISTED_ITEM = re.compile(r"(.+)_1_\w+\d{6}")


class _Destination(NamedTuple):
    """A place in the new site. All the ids of one declaration are one place."""

    path: str
    place: BuiltEntry | str


class Comparison:
    def __init__(self, old: BuiltSite, new: BuiltSite) -> None:
        self._old, self._new = old, new
        self._findings = Findings()
        self._generated = generated_pages({docname_of(path): page.anchors for path, page in old.pages.items()})
        self._concordance = lru_cache(maxsize=64)(lambda path: _Concordance(new, path))
        self._wanted = cache(self._destination_for)

    def run(self) -> Findings:
        ends = {path: self._new.follow(Address(path)) for path in self._old.pages}
        # Pages that now lead to one page come together, so that it is indexed once.
        for path, end in sorted(ends.items(), key=lambda item: item[1] or Address("")):
            if end and (self._new.reaches(end) or not self._old.reaches(Address(path))):
                self._findings.keep(Category.PAGES)
            else:
                self._findings.miss(Category.PAGES, path)
            page = self._old.pages[path]
            if not page.redirect and not is_index(path):
                excuses = Excuses(page, is_generated=docname_of(path) in self._generated)
                self._check_anchors(path, excuses)
                if end:
                    self._check_passages(path, self._concordance(end.path), excuses)
        self._check_inventory()
        return self._findings

    def _check_anchors(self, path: str, excuses: Excuses) -> None:
        for name in self._old.pages[path].anchors:
            end = self._new.follow(Address(path, name))
            if end and end.path in self._new.pages and name in self._new.pages[end.path].ids:
                self._findings.keep(Category.ANCHORS, excuses.anchor(name))
            else:
                self._findings.miss(Category.ANCHORS, f"{path}#{name}", excuses.anchor(name))

    def _check_inventory(self) -> None:
        new = {_inventory_key(*key): address for key, address in self._new.inventory.items()}
        for (object_type, name), before in self._old.inventory.items():
            after = new.get(_inventory_key(object_type, name))
            if after and (self._new.reaches(after) or not self._old.reaches(before)):
                self._findings.keep(Category.INVENTORY)
            else:
                reason = inventory_excuse(object_type, name) if self._old.reaches(before) else Excuse.DEAD
                self._findings.miss(Category.INVENTORY, f"{object_type} {name}", reason)

    def _check_passages(self, path: str, concordance: "_Concordance", excuses: Excuses) -> None:
        page = self._old.pages[path]
        scope_of = cache(lambda entry: _Scope(page, entry, concordance))
        for passage in page.passages:
            scope = scope_of(_matched(passage.entry, concordance.page))
            where = Address(path, next(iter(passage.entry.ids), "") if passage.entry else passage.section)
            twins = scope.twins(passage)
            # A line of a table of contents repeats a title, whose words are checked where they stand.
            words = [] if twins or (passage.purpose is Purpose.CONTENTS and passage.links) else passage.words.split()
            if passage.purpose is Purpose.SIGNATURE:  # On the page of its namespace, a name needs no scope.
                words = [word for word in words if word not in concordance.title]
            if lost := [word for word in words if not scope.has_new(word.casefold())]:
                item = f"{where}: {' '.join(dict.fromkeys(lost))}"
                self._findings.miss(Category.WORDS, item, excuses.words(passage, lost))
            else:
                self._findings.keep(Category.WORDS)
            for link in passage.links:
                before = self._old.follow(self._old.address(link.href, path))
                if before is None:
                    continue  # It was dead already.
                if self._has_link(scope, passage, twins, before):
                    self._findings.keep(Category.LINKS)
                else:
                    # Such as from `typedef struct x x` to the struct, where the two are one entry now.
                    is_merged = any(place is scope.entry for _, place in self._wanted(before))
                    is_own = is_merged and passage.purpose is Purpose.SIGNATURE
                    reason = Excuse.SELF_LINKS if is_own else self._link_excuse(passage, link, before, excuses)
                    self._findings.miss(Category.LINKS, f"{where}: {link.text} -> {before}", reason)

    def _link_excuse(self, passage: Passage, link: Hyperlink, before: Address, excuses: Excuses) -> Excuse | None:
        if not self._old.reaches(before):
            return Excuse.DEAD
        is_navigation = passage.purpose is Purpose.CONTENTS or excuses.is_navigation(passage)
        if is_navigation and docname_of(before.path) in self._generated and self._new.follow(before):
            return Excuse.NAVIGATION
        return excuses.link(passage, link, self._old_entry(before))

    def _has_link(self, scope: "_Scope", passage: Passage, twins: list[int], before: Address) -> bool:
        wanted: list[Hashable] = list(self._wanted(before))
        if target := self._old_entry(before):
            # A symbol that is shown twice, or has overloads, may be linked at another of its declarations.
            wanted.append(_Named(_short(target.name)))
            anchors = self._old.pages[before.path].anchors
            # An id with a class is one of Doxygen's. Unlike a section's, it means the same on every page.
            wanted += [_Named(f"#{name}") for name in target.ids if anchors[name].has_class]
        if passage.purpose is Purpose.CONTENTS:  # Its lines are too short to be told apart by their words.
            return any(map(scope.has_anywhere, self._wanted(before)))
        return any(scope.has_in(twins, key) if twins else scope.has_new(key) for key in wanted)

    def _old_entry(self, address: Address) -> BuiltEntry | None:
        page = self._old.pages.get(address.path)
        return page.entry_at(address.fragment) if page else None

    def _destination_for(self, before: Address) -> list[_Destination]:
        """The places of the new site that stand for this address of the old one."""
        if image := self._old.image_digest(before.path):
            return [_Destination(image, "")]
        page = self._old.pages.get(before.path)
        fragments = [before.fragment]
        if entry := self._old_entry(before):
            fragments += entry.ids
        if item := _LISTED_ITEM.fullmatch(before.fragment):
            fragments += item[1], ""
        elif page and (before.fragment not in page.ids or _is_top(page, before.fragment)):
            fragments.append("")
        addresses = [before._replace(fragment=fragment) for fragment in fragments]
        if self._old.reaches(before):
            addresses = list(filter(self._new.reaches, addresses))
        return [destination for address in addresses if (destination := _destination(self._new, address))]


class _Named(NamedTuple):
    """Any declaration with this name, or after a ``#`` with this id."""

    name: str


def _short(name: str) -> str:
    return leaf(name) if name else ""


def _inventory_key(object_type: str, name: str) -> tuple[str, str]:
    """Intersphinx looks these two types up in any case."""
    return object_type, name.lower() if object_type in {"std:label", "std:term"} else name


def _is_top(page: BuiltPage, fragment: str) -> bool:
    anchor = page.anchors.get(fragment)
    return bool(anchor and anchor.position == 0)


def _destination(site: BuiltSite, address: Address) -> _Destination | None:
    end = site.follow(address)
    if end is None:
        return None
    page = site.pages.get(end.path)
    if page is None:
        return _Destination(site.image_digest(end.path) or end.path, end.fragment)
    if entry := page.entry_at(end.fragment):
        return _Destination(end.path, entry)
    return _Destination(end.path, "" if _is_top(page, end.fragment) else end.fragment)


def _matched(entry: BuiltEntry | None, page: BuiltPage) -> tuple[BuiltEntry, BuiltEntry] | None:
    """The innermost declaration around a passage that shares an id with one on the new page, and that one."""
    while entry:
        for name in entry.ids:
            if counterpart := page.entry_at(name):
                return entry, counterpart
        entry = entry.parent
    return None


class _Concordance:
    """In which passages of a new page each text, word and destination occurs."""

    def __init__(self, site: BuiltSite, path: str) -> None:
        self._site, self._path = site, path
        self.page = site.pages.get(path) or BuiltPage()
        headings = (passage.words for passage in self.page.passages if passage.purpose is Purpose.HEADING)
        self.title = frozenset(next(headings, "").split())
        self.texts: dict[str, list[int]] = defaultdict(list)
        self.destinations: dict[Hashable, list[int]] = defaultdict(list)
        for position, passage in enumerate(self.page.passages):
            self.texts[passage.words].append(position)
            for key in self._destinations(passage.links):
                self.destinations[key].append(position)

    @cached_property
    def words(self) -> dict[Hashable, list[int]]:
        found: dict[Hashable, list[int]] = defaultdict(list)
        for position, passage in enumerate(self.page.passages):
            for word in set(passage.words.casefold().split()):
                found[word].append(position)
        return found

    def _destinations(self, links: Iterable[Hyperlink]) -> Iterator[Hashable]:
        for link in links:
            if destination := _destination(self._site, self._site.address(link.href, self._path)):
                yield destination
                yield _Named("#" + link.href.partition("#")[2])
                if isinstance(destination.place, BuiltEntry):
                    yield _Named(_short(destination.place.name))


class _Scope:
    """Where an old passage is looked for: in the same declaration, or else anywhere on the page.

    If the passage is not there word for word, only passages that are new can stand for it. Otherwise a lost sentence
    would pass whenever its neighbours happen to use its words.
    """

    def __init__(self, old: BuiltPage, pair: tuple[BuiltEntry, BuiltEntry] | None, new: _Concordance) -> None:
        self._new = new
        self.entry = pair[1] if pair else None
        self._start, self._end = (pair[1].start, pair[1].end) if pair else (0, len(new.page.passages))
        self._old_passages = old.passages[pair[0].start : pair[0].end] if pair else old.passages

    @cached_property
    def _old_texts(self) -> set[str]:
        return {passage.words for passage in self._old_passages}

    def twins(self, passage: Passage) -> list[int]:
        """The ``#include`` of a class also serves the classes inside it."""
        found = self._new.texts.get(passage.words, [])
        twins, entry = self._within(found), self.entry
        while not twins and entry and (entry := entry.parent) and passage.words.startswith("include "):
            twins = [position for position in found if self._new.page.passages[position].entry is entry]
        return twins

    def has_in(self, twins: list[int], destination: Hashable) -> bool:
        positions = self._new.destinations.get(destination, [])
        return any(bisect_left(positions, twin) != bisect_right(positions, twin) for twin in twins)

    def has_anywhere(self, destination: Hashable) -> bool:
        return destination in self._new.destinations

    def has_new(self, key: Hashable) -> bool:
        """Of a word, or of a link's destination."""
        positions = self._within((self._new.words if isinstance(key, str) else self._new.destinations).get(key, []))
        return any(self._new.page.passages[position].words not in self._old_texts for position in positions)

    def _within(self, positions: list[int]) -> list[int]:
        return positions[bisect_left(positions, self._start) : bisect_left(positions, self._end)]
