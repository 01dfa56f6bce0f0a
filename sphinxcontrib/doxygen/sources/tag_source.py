"""A tag file."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path, PurePosixPath

from ..model.entities import Compound, Reading
from ..model.problems import InputError, Problem, naming_in_errors
from ..readers.tagfile import TagFile, read_tagfile
from ..storage.cache import digest
from .source import Source, Tools

_NAME = "tag file"


class TagSource(Source):
    def __init__(self, data: bytes, origin: str, tools: Tools) -> None:
        super().__init__(Path(), tools)
        self._data = data
        self.digests[_NAME] = digest(data)
        tags = tools.cache.get("file", self.cache_key(_NAME), TagFile)
        if tags is None:
            with naming_in_errors(origin):
                tags = read_tagfile(data)
            tools.cache.put("file", self.cache_key(_NAME), tags)
        self._compounds, self.addresses = tags.compounds, tags.addresses
        self.problems += (Problem(fault.subtype, f"{origin}: {fault.message}") for fault in tags.problems)
        if self.problems and not self._compounds:
            raise InputError(self.problems[0].message)

    def compounds(self) -> Iterator[tuple[str, Compound]]:
        return ((_NAME, compound) for compound in self._compounds)

    def reading(self, name: str) -> Reading:
        return Reading(self._compounds)

    def read(self, name: str) -> bytes:
        return self._data

    @cached_property
    def addresses_by_reference(self) -> dict[str, str]:
        """By the ids that XML uses for this tag file's items. Some have the page's extension, so both are keys."""
        found = {}
        for address in self.addresses.values():
            page, _, anchor = address.partition("#")
            for name in (page.removesuffix(PurePosixPath(page).suffix), page):
                found[f"{name}_1{anchor}" if anchor else name] = address
        return found
