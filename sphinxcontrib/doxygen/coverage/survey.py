"""Going through the public symbols of each project, once every page has been read."""

from collections.abc import Iterator
from typing import NamedTuple

from ..links.resolver import Resolver
from ..model.kinds import CLASS_KINDS, FUNCTION_KINDS, VARIABLE_KINDS, Kind
from ..model.names import outwards
from ..model.problems import InputError
from ..project.project import Project
from ..project.public import DECLARED_KINDS, Visibility, api_patterns
from ..project.symbols import Symbol
from ..project.written_names import parameter_key
from ..sources.tag_source import TagSource


class Finding(NamedTuple):
    symbol: Symbol
    is_documented: bool
    is_shown: bool


class Survey(NamedTuple):
    project: Project
    findings: list[Finding]  # By header and name.
    is_default: bool

    def directive(self, symbol: Symbol) -> list[str]:
        """The lines that would show a symbol."""
        lines = [f".. doxygen{_directive_kind(symbol.kind)}:: {self.project.index.spelling(symbol)}"]
        return lines if self.is_default else [*lines, f"   :project: {self.project.name}"]


def surveys(resolver: Resolver) -> Iterator[Survey]:
    """Not of a project that is only there to be linked to."""
    session = resolver.session
    unanchored = {item for record in resolver.records.values() for item in record.unanchored}
    with_entries = {name for name, _ in (*resolver.homes, *unanchored)}
    for name, config in session.settings.projects.items():
        project = session.project(name)
        is_for_links = isinstance(project.source, TagSource) or config.url or config.is_implicit
        if project.source is not None and (name in with_entries or not is_for_links):
            yield Survey(project, _findings(project, resolver, unanchored), name == session.default_project)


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
    """Each with its other declarations: a typedef of its tag, a definition, or the line that makes it a friend."""
    index, visibility, patterns = project.index, Visibility(project), api_patterns(project)
    declarations: dict[str, list[Symbol]] = {}
    for symbol in index.symbols.values():
        if symbol.kind in DECLARED_KINDS and symbol.key:
            first = index.symbols.get(symbol.alias_of) or _befriended(project, symbol) or symbol
            declarations.setdefault(first.id, [first]).extend([symbol] if symbol is not first else [])
    for same in declarations.values():
        if visibility.is_public(same[0]) and patterns.accepts(same[0]):
            yield same


def _befriended(project: Project, friend: Symbol) -> Symbol | None:
    for other in project.index.by_leaf.get(friend.leaf, ()) if friend.kind == Kind.FRIEND else ():
        is_free = other.kind == Kind.FUNCTION and not other.in_class and other.scope in outwards(friend.scope)
        if is_free and parameter_key(other.arguments) == parameter_key(friend.arguments):
            return other
    return None


def _has_comment(project: Project, symbol: Symbol) -> bool:
    if symbol.kind != Kind.ENUM or not symbol.documented or project.brief(symbol):
        return symbol.documented
    # The index counts the comments of its values too.
    try:
        entity = project.entity(symbol)
    except InputError:
        return True  # Of a damaged file, the pages that show it will warn.
    return bool(entity.brief or entity.details)


def _directive_kind(kind: Kind) -> Kind:
    if kind in CLASS_KINDS - {Kind.STRUCT, Kind.UNION, Kind.INTERFACE}:
        return Kind.CLASS
    return Kind.FUNCTION if kind in FUNCTION_KINDS else Kind.VARIABLE if kind in VARIABLE_KINDS else kind
