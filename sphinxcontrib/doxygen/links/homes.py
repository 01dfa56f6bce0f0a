"""The home of each symbol: of all the places that show it, the one to which links lead."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from ..environment.records import PageRecord
from ..model.containers import group_by_key
from ..model.names import squeeze
from ..render.context import DeclaredName


class Home(NamedTuple):
    """The lowest priority wins, and then the first document name, so the order of reading plays no part."""

    priority: int
    docname: str
    anchor: str
    in_index: bool


def find_homes(records: Mapping[str, PageRecord]) -> dict[tuple[str, str], Home]:
    """By project and id."""
    homes: dict[tuple[str, str], Home] = {}
    for docname in sorted(records):
        for shown in records[docname].anchors:
            key = shown.project, shown.id
            if key not in homes or shown.priority < homes[key].priority:
                homes[key] = Home(shown.priority, docname, shown.anchor, shown.in_index)
    return homes


class Declared(NamedTuple):
    docname: str
    name: DeclaredName


class DeclaredNames:
    def __init__(self, records: Mapping[str, PageRecord]) -> None:
        self._records = records

    def __iter__(self) -> Iterator[Declared]:
        """As with homes, the best come first whatever the order of reading."""
        found = (
            Declared(docname, name) for docname in sorted(self._records) for name in self._records[docname].declared
        )
        return iter(sorted(found, key=lambda declared: declared.name.priority))

    def named(self, domain: str, key: str) -> list[Declared]:
        """`key` has no spacing, and ``::`` between its scopes."""
        return self._by_key.get((domain, key), [])

    @cached_property
    def _by_key(self) -> dict[tuple[str, str], list[Declared]]:
        return group_by_key(((one.name.domain, key_in_domain(one.name.name)), one) for one in self)


def key_in_domain(name: str) -> str:
    """The name of an object of any domain, as our look-ups spell it."""
    name = name.replace(".", "::").replace("::::::", "...")
    return squeeze(name) if " " in name else name
