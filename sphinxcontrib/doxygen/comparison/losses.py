"""What the new site lost of the old one, and what it added."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from functools import cache, lru_cache

from ..compat.peer_sites import generated_pages
from ..model.containers import group_by_key
from ..model.problems import InputError
from .concordance import Concordance, Named, Place, Scope, is_top, letters, matched, place_of, short_name
from .excuses import Excuses, inventory_excuse, is_index
from .pages import BuiltEntry, BuiltPage, Hyperlink, Passage, Purpose
from .report import Category, Excuse, Findings
from .sites import Address, BuiltSite, docname_of

# An item of a list such as that of \todo. Its number changes with every item before it, so the list stands for it.
_LISTED_ITEM = re.compile(r"(.+)_1_\w+\d{6}")


class Comparison:
    def __init__(self, old: BuiltSite, new: BuiltSite) -> None:
        self._old, self._new = old, new
        self._findings = Findings()
        anchors = {docname_of(path): page.anchors for path, page in old.pages.items()}
        self._generated = generated_pages(anchors, _orphan_lists(old))
        self._concordance = lru_cache(maxsize=64)(lambda path: Concordance(new, path))
        self._wanted = cache(self._destination_for)

    def run(self) -> Findings:
        self._note_unread_pages()
        ends = {path: self._new.follow(Address(path)) for path in self._old.pages}
        # Pages that now lead to one page come together, so that it is indexed once.
        for path, end in sorted(ends.items(), key=lambda item: item[1] or Address("")):
            if end and (self._new.reaches(end) or not self._old.reaches(Address(path))):
                self._findings.keep(Category.PAGES)
            else:
                self._findings.miss(Category.PAGES, path)
            page = self._old.pages[path]
            if _has_content(path, page):
                excuses = Excuses(page, is_generated=docname_of(path) in self._generated)
                self._check_anchors(path, excuses)
                if end:
                    self._check_passages(path, self._concordance(end.path), excuses)
        self._check_inventory()
        self._find_added(ends)
        return self._findings

    def _note_unread_pages(self) -> None:
        """A check must not pass because it could not read what there was to lose."""
        pages = {path: page for path, page in self._old.pages.items() if _has_content(path, page)}
        if blank := next((path for path, page in pages.items() if page.is_blank), None):
            raise InputError(f"{self._old.folder / blank} is empty; build that site again")
        self._findings.unread = [path for path, page in pages.items() if not page.passages]
        if len(self._findings.unread) == len(pages):
            raise InputError(f"no page in {self._old.folder} has text in its body, so there is nothing to compare")

    def _find_added(self, ends: dict[str, Address | None]) -> None:
        """Text that only moved is not new. Passages with the most words that the old site lacks come first."""
        formers = defaultdict(list)
        for path, end in ends.items():
            formers[end and end.path].append(path)
        texts = {passage.words for page in self._old.pages.values() for passage in page.passages}
        seen, vocabulary = set(map(letters, texts)), {word for text in texts for word in text.casefold().split()}
        added = []
        for path, page in self._new.pages.items():
            unseen = (passage for passage in page.passages if letters(passage.words) not in seen)
            concordances = [Concordance(self._old, former) for former in formers[path]]
            for passage in _not_on(concordances, page, unseen) if _has_content(path, page) else ():
                seen.add(letters(passage.words))
                new_words = set(passage.words.casefold().split()) - vocabulary
                added.append((-len(new_words), f"{_where(path, passage)}: {passage.words}"))
        self._findings.added = [item for _, item in sorted(added)]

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

    def _check_passages(self, path: str, concordance: Concordance, excuses: Excuses) -> None:
        page = self._old.pages[path]
        for passage in page.passages:
            scope = concordance.scope(page, matched(passage.entry, concordance.page))
            where = _where(path, passage)
            twins = scope.twins(passage.words)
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

    def _has_link(self, scope: Scope, passage: Passage, twins: list[int], before: Address) -> bool:
        wanted: list[Hashable] = list(self._wanted(before))
        if target := self._old_entry(before):
            # A symbol that is shown twice, or has overloads, may be linked at another of its declarations.
            wanted.append(Named(short_name(target.name)))
            anchors = self._old.pages[before.path].anchors
            # An id with a class is one of Doxygen's. Unlike a section's, it means the same on every page.
            wanted += [Named(f"#{name}") for name in target.ids if anchors[name].has_class]
        if passage.purpose is Purpose.CONTENTS:  # Its lines are too short to be told apart by their words.
            return any(map(scope.has_anywhere, self._wanted(before)))
        return any(scope.has_in(passage.words, key) if twins else scope.has_new(key) for key in wanted)

    def _old_entry(self, address: Address) -> BuiltEntry | None:
        page = self._old.pages.get(address.path)
        return page.entry_at(address.fragment) if page else None

    def _destination_for(self, before: Address) -> list[Place]:
        """The places of the new site that stand for this address of the old one."""
        if image := self._old.image_digest(before.path):
            return [Place(image, "")]
        page = self._old.pages.get(before.path)
        fragments = [before.fragment]
        if entry := self._old_entry(before):
            fragments += entry.ids
        if item := _LISTED_ITEM.fullmatch(before.fragment):
            fragments += item[1], ""
        elif page and (before.fragment not in page.ids or is_top(page, before.fragment)):
            fragments.append("")
        addresses = [before._replace(fragment=fragment) for fragment in fragments]
        if self._old.reaches(before):
            addresses = list(filter(self._new.reaches, addresses))
        return [destination for address in addresses if (destination := place_of(self._new, address))]


def _inventory_key(object_type: str, name: str) -> tuple[str, str]:
    """Intersphinx looks these two types up in any case."""
    return object_type, name.lower() if object_type in {"std:label", "std:term"} else name


def _not_on(others: list[Concordance], page: BuiltPage, passages: Iterable[Passage]) -> Iterator[Passage]:
    """The check of words, with the sites changing places. Many other pages may have become this one."""
    having = group_by_key((word, other) for other in others for word in other.words)
    for passage in passages:
        words = passage.words.casefold().split()
        if words and not (passage.purpose is Purpose.CONTENTS and passage.links):
            candidates = min((having.get(word, []) for word in words), key=len)
            scopes = (other.scope(page, matched(passage.entry, other.page)) for other in candidates)
            if not any(all(map(scope.has_new, words)) for scope in scopes):
                yield passage


def _where(path: str, passage: Passage) -> Address:
    return Address(path, next(iter(passage.entry.ids), "") if passage.entry else passage.section)


def _has_content(path: str, page: BuiltPage) -> bool:
    return not page.redirect and not is_index(path)


def _orphan_lists(site: BuiltSite) -> set[str]:
    """The documents that hold only headings and tables of contents, and that no such table leads to."""
    lists = {
        path
        for path, page in site.pages.items()
        if all(passage.purpose in {Purpose.HEADING, Purpose.CONTENTS} for passage in page.passages)
    }
    for path, page in site.pages.items():
        links = (link for passage in page.passages if passage.purpose is Purpose.CONTENTS for link in passage.links)
        lists -= {site.address(link.href, path).path for link in links} - {path}
    return set(map(docname_of, lists))
