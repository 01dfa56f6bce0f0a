"""A tag file."""

from collections.abc import Iterator
from pathlib import Path

from ..model.entities import Compound, Reading
from ..model.problems import InputError, Problem
from ..readers.tagfile import read_tagfile
from .cache import digest
from .source import Source, Tools

_NAME = "tag file"


class TagSource(Source):
    def __init__(self, data: bytes, origin: str, tools: Tools) -> None:
        super().__init__(Path(), tools)
        self._data = data
        self.digests[_NAME] = digest(data)
        self._reading = self.parsed(_NAME, read_tagfile)
        self.problems += (Problem(fault.subtype, f"{origin}: {fault.message}") for fault in self._reading.problems)
        if self.problems and not self._reading.compounds:
            raise InputError(self.problems[0].message)

    def compounds(self) -> Iterator[tuple[str, Compound]]:
        return ((_NAME, compound) for compound in self._reading.compounds)

    def reading(self, name: str) -> Reading:
        return Reading(self._reading.compounds)

    def read(self, name: str) -> bytes:
        return self._data
