"""The ``include`` and ``exclude`` patterns of a project."""

import re
from collections.abc import Container
from fnmatch import translate

from ..model.kinds import PAGE_KINDS, PATH_KINDS, UNSCOPED_KINDS, Kind
from ..model.names import outwards
from .symbols import Symbol


class Pattern:
    """``kind:file`` is a kind, a pattern with ``/`` or ``.`` is a path, and any other is a name."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.has_matched = False
        self.sort = "kind" if re.match(r"kind:(?!:)", text) else "path" if re.search(r"[/\\.]", text) else "name"
        path = text.replace("\\", "/")
        self._shell = re.compile(
            translate(f"*/{path.lstrip('/')}{'*' * path.endswith('/')}" if self.sort == "path" else text)
        )

    def matches(self, item: Symbol) -> bool | None:
        """None if the pattern does not apply to such an item, as a path does not to a namespace."""
        found = {"kind": self._matches_kind, "path": self._matches_path, "name": self._matches_name}[self.sort](item)
        self.has_matched |= bool(found)
        return found

    def _matches_kind(self, item: Symbol) -> bool | None:
        kind, is_page = self.text.removeprefix("kind:"), item.kind in PAGE_KINDS
        is_spoken_of = (kind in PAGE_KINDS) == is_page and (is_page or not item.in_class)
        return item.kind == kind or (False if is_spoken_of else None)

    def _matches_path(self, item: Symbol) -> bool | None:
        path = item.name + "/" * (item.kind == Kind.DIR) if item.kind in PATH_KINDS else item.file
        if not path or item.kind in {Kind.NAMESPACE, Kind.GROUP}:  # Neither belongs to one file.
            return None
        return bool(self._shell.match(f"/{path}")) or (None if item.kind == Kind.PAGE else False)

    def _matches_name(self, item: Symbol) -> bool | None:
        if item.kind in UNSCOPED_KINDS:
            return bool(self._shell.match(item.name)) if item.kind == Kind.MODULE else None
        # A pattern that matches a scope matches its contents, and "a::*" matches "a" itself too.
        names = (
            name for whole in (item.name, item.short_key) if whole for name in (f"{whole}::", *outwards(whole)[:-1])
        )
        return any(map(self._shell.match, names))


class Patterns:
    def __init__(self, include: tuple[str, ...], exclude: tuple[str, ...]) -> None:
        self.include, self.exclude = list(map(Pattern, include)), list(map(Pattern, exclude))

    def accepts(self, item: Symbol) -> bool:
        return not self.excludes(item) and self.includes(item)

    def excludes(self, item: Symbol, sorts: Container[str] = ("kind", "path", "name")) -> bool:
        verdicts = [pattern.matches(item) for pattern in self.exclude if pattern.sort in sorts]
        return any(verdicts)

    def includes(self, item: Symbol, sorts: Container[str] = ("kind", "path", "name")) -> bool:
        """The item must match one pattern of each sort (kind, path, name) that applies to it."""
        verdicts = {(pattern.sort, pattern.matches(item)) for pattern in self.include if pattern.sort in sorts}
        return all((sort, True) in verdicts for sort, verdict in verdicts if verdict is False)
