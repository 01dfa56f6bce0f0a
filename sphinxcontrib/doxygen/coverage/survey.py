"""Going through the public symbols of each project, once every page has been read."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ..links.resolver import Resolver
from ..model.kinds import Kind
from ..model.names import outwards
from ..model.problems import InputError
from ..project.directive_text import DIRECTIVE_OF_KIND
from ..project.project import Project
from ..project.public import DECLARED_KINDS, Visibility
from ..project.symbols import Symbol, Withheld
from ..project.written_names import parameter_key, qualifier_key
from ..sources.tag_source import TagSource


class Finding(NamedTuple):
    symbol: Symbol
    is_documented: bool
    is_shown: bool


class Survey(NamedTuple):
    project: Project
    findings: list[Finding]  # By header and name.
    is_default: bool
    overloads: Counter[object]  # How many symbols have each name, and each name with its parameters.

    def directive(self, symbol: Symbol) -> list[str]:
        """The lines that would show a symbol."""
        # The index would try each overload against all the others.
        is_plain_overload = (
            symbol.is_function and self.overloads[symbol.key] > 1 and self.overloads[_overload(symbol)] == 1
        )
        name = symbol.name + symbol.arguments if is_plain_overload else self.project.whole_index.spelling(symbol)
        lines = [f".. {DIRECTIVE_OF_KIND[symbol.kind]}:: {name}"]
        return lines if self.is_default else [*lines, f"   :project: {self.project.name}"]


def surveys(resolver: Resolver) -> Iterator[Survey]:
    """A survey of each project, except those that are only there to be linked to."""
    session = resolver.session
    unanchored = {item for record in resolver.records.values() for item in record.unanchored}
    with_entries = {name for name, _ in (*resolver.homes, *unanchored)}
    for name, config in session.settings.projects.items():
        project = session.project(name)
        is_for_links = isinstance(project.source, TagSource) or config.url or config.is_implicit
        if project.source is not None and (name in with_entries or not is_for_links):
            functions = (symbol for symbol in project.whole_index.symbols.values() if symbol.is_function)
            overloads: Counter[object] = Counter(key for symbol in functions for key in (symbol.key, _overload(symbol)))
            yield Survey(project, _findings(project, resolver, unanchored), name == session.default_project, overloads)


def _overload(function: Symbol) -> object:
    return function.key, parameter_key(function.arguments, qualified=True), qualifier_key(function.arguments)


def _findings(project: Project, resolver: Resolver, unanchored: set[tuple[str, str]]) -> list[Finding]:
    def is_shown(symbol: Symbol) -> bool:
        target = resolver.symbol_target(project, symbol)
        return (project.name, symbol.id) in unanchored or (target is not None and not target.url)

    findings = [
        Finding(same[0], any(_has_comment(project, symbol) for symbol in same), any(map(is_shown, same)))
        for same in _public_symbols(project)
    ]
    return sorted(findings, key=lambda found: (found.symbol.file, found.symbol.name, found.symbol.arguments))


def _public_symbols(project: Project) -> Iterator[list[Symbol]]:
    """Each public symbol with its other declarations: a typedef of its tag, a definition, or a friend's line."""
    index, visibility = project.whole_index, Visibility(project)
    functions = (symbol for symbol in index.by_kind.get(Kind.FUNCTION, ()) if not symbol.in_class)
    free = {(symbol.scope, symbol.leaf, parameter_key(symbol.arguments)): symbol for symbol in functions}

    def befriended(friend: Symbol) -> Symbol | None:
        keys = ((scope, friend.leaf, parameter_key(friend.arguments)) for scope in outwards(friend.scope))
        return next(filter(None, map(free.get, keys)), None) if friend.kind == Kind.FRIEND else None

    declarations: dict[str, list[Symbol]] = {}
    for symbol in index.symbols.values():
        if symbol.kind in DECLARED_KINDS and symbol.key:
            first = index.symbols.get(symbol.alias_of) or befriended(symbol) or symbol
            declarations.setdefault(first.id, [first]).extend([symbol] if symbol is not first else [])
    for same in declarations.values():
        if same[0].withheld < Withheld.INTERNAL and visibility.is_public(same[0]):
            yield same


def _has_comment(project: Project, symbol: Symbol) -> bool:
    if symbol.kind != Kind.ENUM or not symbol.documented or project.brief(symbol):
        return symbol.documented
    # The index counts the comments of its values too.
    try:
        entity = project.entity(symbol)
    except InputError:
        return True  # The pages that show the symbol will warn of its damaged file.
    return bool(entity.brief or entity.details)
