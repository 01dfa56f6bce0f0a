"""Which symbols of a project its callers can reach."""

import re

from ..model.kinds import CLASS_KINDS, FUNCTION_KINDS, TYPE_KINDS, VARIABLE_KINDS, Kind
from .patterns import Patterns
from .project import Project
from .symbols import Symbol

DECLARED_KINDS = TYPE_KINDS | FUNCTION_KINDS | VARIABLE_KINDS | {Kind.ENUMVALUE, Kind.DEFINE}
_MOST_POSSIBLE_FILES = 20
_HEADER = re.compile(r"\.(?:h|hh|hpp|hxx|h\+\+|cuh)$", re.IGNORECASE)


def is_header(file: Symbol) -> bool:
    return _HEADER.search(file.name) is not None


def api_patterns(project: Project) -> Patterns:
    return Patterns(project.config.include, project.config.exclude)


class Visibility:
    def __init__(self, project: Project) -> None:
        self._index = project.index
        # A library that gives Doxygen no header has its API in its sources.
        has_headers = any(map(is_header, self._index.by_kind.get(Kind.FILE, ())))
        self._source_suffixes = project.config.implementation_suffixes if has_headers else ()

    def file_of(self, symbol: Symbol) -> str:
        """A tag file only says what each file lists."""
        if symbol.file or symbol.kind == Kind.NAMESPACE:
            return symbol.file
        parents = self._index.known(symbol.parents)
        files = [parent.name for parent in parents if parent.kind == Kind.FILE]
        return files[0] if files else next(map(self.file_of, self.holders(symbol)), "")

    def possible_files(self, symbol: Symbol) -> tuple[str, ...]:
        """Of a namespace's member, a tag file only says which files open that namespace."""
        for namespace in self._index.known(symbol.parents):
            if namespace.kind == Kind.NAMESPACE and len(namespace.parents) <= _MOST_POSSIBLE_FILES:
                return tuple(file.name for file in self._index.known(namespace.parents) if file.kind == Kind.FILE)
        return next(map(self.possible_files, self.holders(symbol)), ())

    def holders(self, symbol: Symbol) -> list[Symbol]:
        """The class or enum that it is in. A related function is listed in a class without being in it."""
        parents = (parent for parent in self._index.known(symbol.parents) if parent.kind in CLASS_KINDS | {Kind.ENUM})
        return [p for p in parents if symbol.name != p.name and (not p.name or symbol.name.startswith(f"{p.name}::"))]

    def is_internal(self, symbol: Symbol) -> bool:
        """It is in a source file or an unnamed namespace."""
        if symbol.kind == Kind.NAMESPACE:
            return False
        parents = self._index.known(symbol.parents)
        is_hidden = any(parent.anonymous and parent.kind == Kind.NAMESPACE for parent in parents)
        return is_hidden or self.file_of(symbol).endswith(self._source_suffixes)

    def is_public(self, symbol: Symbol) -> bool:
        """And so is all that it is in."""
        if (symbol.access != "public" and symbol.kind != Kind.FRIEND) or self.is_internal(symbol):
            return False
        return all(map(self.is_public, self.holders(symbol)))
