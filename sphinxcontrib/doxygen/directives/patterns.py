"""Shell patterns in the place of a name."""

from collections.abc import Iterator
from fnmatch import fnmatchcase

from ..model.kinds import UNSCOPED_KINDS, Kind
from ..model.names import outwards, scopes, split_operator, squeeze, top_level
from ..model.problems import InputError, Subtype
from ..project.dependencies import tracked
from ..project.project import Project
from ..project.public import Visibility
from ..project.symbol_data import SymbolInfo, info_of
from ..project.symbols import Symbol, Withheld


def is_pattern(text: str) -> bool:
    """The signs of an operator, and those among parameters or template arguments, are no wildcards."""
    has_brackets = any(mark[0] in "(<" for mark in top_level(text))
    head, operator = split_operator(text)
    return any(sign in head for sign in "*?[") and (bool(operator) or not has_brackets)


@tracked
def matching(project: Project, pattern: str, scope: str, *kinds: Kind) -> list[SymbolInfo]:
    visibility = Visibility(project)

    def is_shown(symbol: Symbol) -> bool:
        return symbol.withheld < Withheld.INTERNAL and (symbol.kind in UNSCOPED_KINDS or visibility.is_public(symbol))

    for tier in _tiers(project, pattern, scope, frozenset(kinds)):
        if found := [symbol for symbol in tier if is_shown(symbol)]:
            return [info_of(symbol) for symbol in sorted(found, key=lambda s: (s.full_name.casefold(), s.arguments))]
    raise InputError(f"no public symbol of project {project.name!r} matches {pattern!r}", Subtype.LOOKUP)


def _tiers(project: Project, pattern: str, scope: str, kinds: frozenset[Kind]) -> Iterator[list[Symbol]]:
    """From the closest reading to the loosest: a name in the page's scope, the end of a name, and the end of a path."""
    parts = scopes(pattern.removeprefix("::").replace(".", "::"))
    candidates = [
        symbol
        for name, symbols in project.whole_index.by_leaf.items()
        if _fits(name, parts[-1])
        for symbol in symbols
        if symbol.kind in kinds and symbol.kind not in UNSCOPED_KINDS and not symbol.alias_of
    ]
    for outer in [""] if pattern.startswith("::") else outwards(scope):
        full = (*(scopes(outer) if outer else ()), *parts)
        yield [symbol for symbol in candidates if any(_all_fit(name, full) for name in _names(symbol))]
    if not pattern.startswith("::"):
        yield [s for s in candidates if any(_all_fit(name[-len(parts) :], parts) for name in _names(s))]
    if kinds <= UNSCOPED_KINDS or "/" in pattern or "." in pattern:
        path = "*/" + pattern.replace("\\", "/").lstrip("/") + "*" * pattern.endswith("/")
        unscoped = (symbol for kind in kinds & UNSCOPED_KINDS for symbol in project.whole_index.by_kind.get(kind, ()))
        yield [symbol for symbol in unscoped if symbol.is_compound and fnmatchcase(f"/{symbol.name}", path)]


def _names(symbol: Symbol) -> list[tuple[str, ...]]:
    """A symbol's names with and without inline namespaces. An enumerator is only found inside its enum."""
    keys = (symbol.key, symbol.short_key) if symbol.short_key and symbol.kind != Kind.ENUMVALUE else (symbol.key,)
    return [scopes(key) for key in keys]


def _all_fit(name: tuple[str, ...], pattern: tuple[str, ...]) -> bool:
    """Match part by part, so that a wildcard does not cross ``::``."""
    return len(name) == len(pattern) and all(map(_fits, name, pattern))


def _fits(part: str, pattern: str) -> bool:
    return part == squeeze(pattern) if split_operator(pattern)[1] else fnmatchcase(part, pattern)
