"""What a release's headers give to ``#include``, and what only their text tells."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property
from itertools import takewhile
from typing import NamedTuple

from ..messages import N_
from ..model.containers import closure, group_by_key
from ..model.entities import qualified
from ..model.kinds import Kind
from ..model.names import scopes
from .changes import Reason, breaking, risky, some_of
from .declarations import Declaration, Format, Release

_COMMENT_OR_STRING = re.compile(r"""//.*|/\*(?s:.*?)(?:\*/|\Z)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'""")
_DIRECTIVE = re.compile(r"^[ \t]*#[ \t]*(\w*)[ \t]*(\w*)(?:.*\\\n)*.*", re.MULTILINE)
_OPENS_SCOPE = re.compile(r"\b(namespace|class|struct|union) (?:[A-Z_\d]+ )?([\w:]*\w)(?: final)?(?: ?[:<][^()]*)?$")
_NAMESPACE_MACRO = re.compile(r"\b[A-Z_\d]*(?:NAMESPACE|_NS_|_NS\b)")
_IMPORT = re.compile(r"\b(?:namespace (\w+) ?= ?|using (namespace |enum |typename )?)([\w:]+(?:<.*>::\w+)?(?: ?\W+)?)$")
_TAG = re.compile(r"\b(?:struct|union|enum|class)\s+(?:[A-Z_\d]+\s+(?=\w+\s*\{))?(\w+)")
_DEFINITION = re.compile(rf"{_TAG.pattern}\s*(?:final\s*)?[:{{]")
EVERY_NAME = "*"


class _Import(NamedTuple):
    scope: str
    name: str
    target: str
    is_scope_whole: bool  # A macro may open namespaces that we miss.


class HeaderText:
    """Aliases, tags and ``#undef``s, for which Doxygen has no entity. They are read from the source listings."""

    def __init__(self, release: Release) -> None:
        self._release = release
        self._text = cache(lambda path: _COMMENT_OR_STRING.sub(" ", release.text_of(path)))

    @property
    def is_known(self) -> bool:
        return bool(self._release.listed_files)

    def imported(self, scope: str, name: str) -> list[str]:
        """What a using-declaration or namespace alias of this name stands for. `EVERY_NAME` gives the directives."""
        parts = scopes(scope) if scope else ()
        endings = ("::".join(parts[start:]) for start in range(len(parts) + 1))
        found = (each for ending in endings for each in self._imports.get((ending, name), ()))
        return [each.target for each in found if each.scope == scope or not each.is_scope_whole]

    @cached_property
    def tags(self) -> set[str]:
        """The names that follow ``struct`` and its like, forward declarations included."""
        return {name for text in map(self._text, self._release.listed_files) for name in _TAG.findall(text)}

    @cached_property
    def defined(self) -> set[str]:
        """The names in `tags` that have a body."""
        return {name for text in map(self._text, self._release.listed_files) for name in _DEFINITION.findall(text)}

    @cached_property
    def undefined(self) -> set[str]:
        """The macros that their header undefines again."""
        lines = (line for text in map(self._text, self._release.listed_files) for line in _DIRECTIVE.findall(text))
        last = {name: word for word, name in lines if word in {"define", "undef"}}
        return {name for name, word in last.items() if word == "undef"}

    def mentions(self, path: str, name: str) -> bool:
        return path in self._release.listed_files and re.search(rf"\b{re.escape(name)}\b", self._text(path)) is not None

    def imports_in(self, path: str) -> Iterator[_Import]:
        text = self._text(path)
        pieces = re.split(r"([{};])", _DIRECTIVE.sub("", text))
        is_whole = _NAMESPACE_MACRO.search(text) is None
        opened: list[str | None] = []  # None for the body of a function.
        for piece, mark in zip(pieces[::2], pieces[1::2], strict=False):
            statement = " ".join(piece.split())
            if mark == "}":
                del opened[-1:]
            elif mark == "{":
                is_transparent = re.search(r"\b(?:extern|namespace|inline namespace \w+)$", statement)
                scope = _OPENS_SCOPE.search(re.sub(r"\btemplate ?<.*?> ?(?=class|struct|union)", "", statement))
                opened.append("" if is_transparent else scope[2] if scope else None)
            elif None not in opened and (match := _IMPORT.search(statement)):
                target = match[3].replace(" ", "")
                name = EVERY_NAME if match[2] in {"namespace ", "enum "} else match[1] or target.rpartition("::")[2]
                yield _Import("::".join(filter(None, opened)), name, target, is_whole)

    @cached_property
    def _imports(self) -> dict[tuple[str, str], list[_Import]]:
        imports = (each for path in self._release.listed_files for each in self.imports_in(path))
        return group_by_key(((each.scope, each.name), each) for each in imports)


class Headers:
    """Compares the headers, once it has been told of each declaration that both releases have."""

    def __init__(self, old: Release, new: Release, old_text: HeaderText, new_text: HeaderText) -> None:
        self._old, self._new, self._old_text, self._new_text = old, new, old_text, new_text
        self._before, self._after = (
            {found.file: found for found in release.declarations if found.kind == Kind.FILE} for release in (old, new)
        )
        self._are_alike = old.format is new.format is Format.XML and old.doxygen_version == new.doxygen_version
        self._roots = self._likeliest_roots()
        self._moved: dict[str, list[tuple[Declaration, Declaration]]] = defaultdict(list)

    def note(self, old: Declaration, new: Declaration) -> None:
        if self._are_alike and old.file in self._before and new.file in self._after and self._now(old.file) != new.file:
            self._moved[old.file].append((old, new))

    def changes(
        self, is_lost: Callable[[str, str], bool]
    ) -> Iterator[tuple[Declaration, Declaration | None, list[Reason]]]:
        declared: dict[str, list[Declaration]] = defaultdict(list)
        for found in self._old.declarations:
            if found.kind not in {Kind.FILE, Kind.NAMESPACE}:
                declared[found.file].append(found)
        # A header that declares only details is a detail itself.
        public = {path for path in self._before if not declared[path] or any(d.is_published for d in declared[path])}
        names = {found.name for found in self._after.values()}
        for path in sorted(public):
            old, new = self._before[path], self._after.get(self._now(path))
            if new is not None:
                yield (
                    old,
                    new,
                    [
                        *self._lost_declarations(path),
                        *self._lost_imports(path, is_lost),
                        *self._lost_includes(path, public, declared[path]),
                    ],
                )
            elif old.name not in names:
                yield old, None, [breaking(N_("is gone"))]
            elif self._are_alike:
                yield old, None, [breaking(N_("is now in another folder"))]
        if self._are_alike and public and self._roots != ("", "") and self._have_relative_paths():
            message = N_("the headers moved from {} to {}, unless Doxygen only ran in another folder")
            first = self._before[min(public)]
            yield first, self._after.get(self._now(first.file)), [risky(message, *(r or "./" for r in self._roots))]

    def _lost_declarations(self, path: str) -> Iterator[Reason]:
        reached = _reached(self._new, self._now(path)) if path in self._moved else set()
        lost = [
            (old, new)
            for old, new in self._moved.get(path, ())
            if new.file not in reached
            # Of a function that two headers declare, Doxygen names one.
            if not (old.is_function and self._new_text.mentions(self._now(path), old.name))
        ]
        if lost:
            names = some_of(old.symbol.full_name for old, _ in lost)
            homes = some_of(new.file for _, new in lost if self._after[new.file].is_published)
            yield breaking(N_("no longer declares {}"), names)
            yield from [breaking(N_("include {}"), homes)] if homes else []

    def _lost_imports(self, path: str, is_lost: Callable[[str, str], bool]) -> Iterator[Reason]:
        now = self._now(path)
        if (
            path not in self._old.listed_files
            or now not in self._new.listed_files
            or self._old.digest_of(path) == self._new.digest_of(now)
        ):
            return
        kept = set(self._new_text.imports_in(now))
        for each in self._old_text.imports_in(path):
            if each not in kept and each.is_scope_whole and is_lost(each.scope, each.name):
                if each.name == EVERY_NAME:
                    yield risky(N_("lost a using-directive in {}"), each.scope or "::")
                else:  # A library mostly takes a name of the standard library for its own use.
                    reason = risky if each.target.startswith("std::") else breaking
                    yield reason(N_("no longer declares {}"), qualified(each.scope, each.name))

    def _lost_includes(self, path: str, public: set[str], declared: list[Declaration]) -> Iterator[Reason]:
        if not self._are_alike:
            return
        included = {self._now(other) for other in self._old.includes[path] & public if self._before[other].is_published}
        dropped = (included & self._after.keys()) - self._new.includes[self._now(path)]
        foreign = {name for name in self._old.includes[path] - self._new.includes[self._now(path)] if name[0] == "<"}
        if (dropped or foreign) and (lost := (dropped | foreign) - _reached(self._new, self._now(path))):
            # A header that declares nothing is there only for what it includes.
            yield (risky if declared or lost <= foreign else breaking)(N_("no longer includes {}"), some_of(lost))

    def _now(self, path: str) -> str:
        before, after = self._roots
        return after + path.removeprefix(before) if path.startswith(before) else path

    def _likeliest_roots(self) -> tuple[str, str]:
        """Paths begin where Doxygen ran, which may differ. Most headers are taken to have stayed in place."""
        by_name = group_by_key((found.name, path) for path, found in self._after.items())
        twins = ((path, by_name.get(found.name, [])) for path, found in self._before.items())
        votes = Counter(_roots(path, others[0]) for path, others in twins if len(others) == 1)
        before, after = max(votes, key=lambda roots: (votes[roots], roots == ("", "")), default=("", ""))
        has_same_top = before.partition("/")[0] == after.partition("/")[0] or self._before.keys() & self._after.keys()
        return ("", "") if has_same_top and self._have_relative_paths() else (before, after)

    def _have_relative_paths(self) -> bool:
        return not (self._old.has_absolute_paths or self._new.has_absolute_paths)


def _roots(before: str, after: str) -> tuple[str, str]:
    """What remains of two paths without the end that they share."""
    old, new = before.split("/"), after.split("/")
    shared = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(reversed(old), reversed(new), strict=False))))
    return _folder(old[: len(old) - shared]), _folder(new[: len(new) - shared])


def _folder(parts: Iterable[str]) -> str:
    return "".join(f"{part}/" for part in parts)


def _reached(release: Release, path: str) -> set[str]:
    return closure([path], release.includes.__getitem__)
