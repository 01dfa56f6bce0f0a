"""The ``include`` and ``exclude`` patterns of a generated reference."""

import re
from fnmatch import fnmatchcase

from ..model.kinds import PAGE_KINDS, PATH_KINDS, UNSCOPED_KINDS, Kind
from ..model.names import scopes
from .symbol_data import SymbolInfo
from .symbols import Symbol


class Patterns:
    """``kind:file`` is a kind, a pattern with ``/`` or ``.`` is a path, and any other is a name."""

    def __init__(self, include: tuple[str, ...], exclude: tuple[str, ...]) -> None:
        self._include, self._exclude = _sorted(include), _sorted(exclude)

    def accepts(self, item: SymbolInfo | Symbol) -> bool:
        """Each sort of ``include`` pattern restricts only the symbols that it can speak of."""
        return not self._excludes(item) and all(
            _matches(sort, patterns, item) is not False for sort, patterns in self._include.items()
        )

    def keeps_holder(self, item: Symbol) -> bool:
        """Whether a namespace or folder stays for the sake of what is in it."""
        return not self._excludes(item) and _matches("kind", self._include.get("kind", []), item) is not False

    def _excludes(self, item: SymbolInfo | Symbol) -> bool:
        return any(_matches(sort, patterns, item) for sort, patterns in self._exclude.items())


def _sorted(patterns: tuple[str, ...]) -> dict[str, list[str]]:
    sorts: dict[str, list[str]] = {}
    for pattern in patterns:
        if re.match(r"kind:(?!:)", pattern):
            sorts.setdefault("kind", []).append(pattern.removeprefix("kind:"))
        else:
            sorts.setdefault("path" if re.search(r"[/\\.]", pattern) else "name", []).append(pattern.replace("\\", "/"))
    return sorts


def _matches(sort: str, patterns: list[str], item: SymbolInfo | Symbol) -> bool | None:
    """None where this sort of pattern says nothing of the item."""
    if sort == "kind":
        is_page = item.kind in PAGE_KINDS
        is_spoken_of = any((kind in PAGE_KINDS) == is_page for kind in patterns) and not (item.in_class and not is_page)
        return item.kind in patterns or (False if is_spoken_of else None)
    if sort == "path":
        path = item.name if item.kind in PATH_KINDS else item.file
        if item.kind == Kind.DIR:
            path += "/"
        if not path or item.kind in {Kind.NAMESPACE, Kind.GROUP, Kind.PAGE}:
            return None
        endings = (f"{pattern}*" if pattern.endswith("/") else pattern for pattern in patterns)
        return any(fnmatchcase(f"/{path}", f"*/{ending.lstrip('/')}") for ending in endings)
    if item.kind in UNSCOPED_KINDS:
        return any(fnmatchcase(item.name, pattern) for pattern in patterns) if item.kind == Kind.MODULE else None
    # What holds for a scope holds for its contents, and "a::*" speaks of "a" itself too.
    parts = scopes(item.name)
    names = ["::".join(parts[:depth]) for depth in range(1, len(parts) + 1)]
    return any(fnmatchcase(name, pattern) for name in (*names, f"{item.name}::") for pattern in patterns)
