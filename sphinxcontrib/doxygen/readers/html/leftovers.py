"""Pages of earlier runs. Doxygen never deletes one, so a removed class keeps its page, but no list leads to it."""

import re
from collections.abc import Iterable, Mapping
from urllib.parse import unquote

from ...model.addresses import site_path
from ...model.containers import closure
from ...model.kinds import CLASS_KINDS, Kind
from .records import HtmlPage
from .site_structure import owner_of

MENU_SCRIPTS = ("menudata.js", "navtreedata.js")

_ADDRESS = re.compile(rb'href="([^"#:]+)')
_ADDRESS_IN_MENU = re.compile(rb'"([^"#:\s]+\.\w+)["#]')
_ONLY_COMMENTS = re.compile(r"\.(?:dox|doc|txt|md|markdown)\b")  # The list of files leaves these out.
# The pages that name every compound of a kind. Groups were called modules before 1.9.8.
_LISTS: dict[Kind, set[str]] = {
    **{kind: {"annotated"} for kind in CLASS_KINDS},
    Kind.NAMESPACE: {"namespaces"},
    Kind.CONCEPT: {"concepts"},
    Kind.FILE: {"files"},
    Kind.DIR: {"files"},
    Kind.GROUP: {"topics", "modules"},
    Kind.MODULE: {"modules"},
    Kind.PAGE: {"pages"},
    Kind.EXAMPLE: {"examples"},
}


def linked_pages(data: bytes) -> tuple[str, ...]:
    return tuple(sorted(_paths(_ADDRESS.findall(data))))


def pages_in_menu(script: bytes) -> set[str]:
    return _paths(_ADDRESS_IN_MENU.findall(script))


def leftovers(pages: Mapping[str, HtmlPage], menu: set[str]) -> set[str]:
    """The pages that no links lead to. A site may be partial, so a page stays if the list of its kind is absent."""
    lists = {name: owner_of(name) for name, page in pages.items() if page.compound is None and page.entries}
    front = {name for name in pages if owner_of(name) == "indexpage"}
    menu = menu.union(*(pages[name].links for name in front))
    # A list is itself left over once its last item goes, and the menu then drops it.
    ways_in = pages.keys() & menu if lists.keys() & menu else lists.keys()
    whole = {page.compound.id for page in pages.values() if page.compound is not None and not page.problems}

    def has_no_list(name: str, page: HtmlPage) -> bool:
        if page.compound is not None and page.compound.kind == Kind.FILE and _ONLY_COMMENTS.search(page.title):
            return True
        if page.compound is not None:
            return _LISTS.get(page.compound.kind, set()).isdisjoint(lists.values())
        return bool(page.problems) or (bool(page.described) and owner_of(name) not in whole)

    starts = {*front, *ways_in, *(name for name, page in pages.items() if has_no_list(name, page))}
    current = closure(starts, lambda name: pages.keys() & set(pages[name].links))
    # A folder's page may have no link to it, so it counts as current while one of its files does.
    folders = {name for name, page in pages.items() if page.compound and page.compound.kind == Kind.DIR}
    while new := {name for name in folders - current if not current.isdisjoint(set(pages[name].links) - folders)}:
        current |= new
    # A menu that is a tree names the pages themselves, and not their list.
    current |= {name for name, kind in lists.items() if kind == "pages" and pages.keys() & pages[name].links <= current}
    return {name for name, page in pages.items() if page.compound or page.described or page.entries} - current


def _paths(addresses: Iterable[bytes]) -> set[str]:
    return {site_path(unquote(address)) for address in set(addresses)}
