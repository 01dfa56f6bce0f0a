"""From a link to its destination, once every page has been read."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from ..model.addresses import is_absolute, safe_url
from ..model.entities import (
    CLASS_KINDS,
    FUNCTION_KINDS,
    LABEL_KINDS,
    TYPE_KINDS,
    UNSCOPED_KINDS,
    VARIABLE_KINDS,
    qualified,
)
from ..model.names import leaf, scopes, split_scope, squeeze
from ..project.project import Project
from ..project.queries import Query, parse_query
from ..project.symbols import Symbol
from ..render.nodes import DOCUMENT, GRAPH_NODE, SAME_PAGE, TYPE_NAME, Link
from ..state.records import Record
from ..state.session import Session
from .homes import find_homes
from .outside import Outside

_VALUES = VARIABLE_KINDS | {"enumvalue", "define"}
_TYPES = TYPE_KINDS | {"namespace"}
_SCOPED = _TYPES | _VALUES | FUNCTION_KINDS
# For each role of Sphinx's domains: the kinds that it prefers, then those that it accepts.
_ROLE_KINDS = {
    **dict.fromkeys(("class", "struct", "union", "exc"), (CLASS_KINDS, _TYPES)),
    **dict.fromkeys(("func", "meth"), (FUNCTION_KINDS, FUNCTION_KINDS | {"define"})),
    **dict.fromkeys(("member", "var", "data", "attr", "const"), (VARIABLE_KINDS, _VALUES)),
    "type": (frozenset({"typedef"}), _TYPES),
    "enum": (frozenset({"enum"}), _TYPES),
    "enumerator": (frozenset({"enumvalue"}), _VALUES),
    "macro": (frozenset({"define"}),),
    "concept": (frozenset({"concept"}),),
    "mod": (frozenset({"namespace"}),),
    TYPE_NAME: (TYPE_KINDS | {"define"},),
}


class Target(NamedTuple):
    docname: str = ""
    anchor: str = ""
    url: str = ""  # In full, or from the root of the output.
    title: str = ""
    brief: str = ""
    fragment: str = ""  # An anchor that exists only where the document is an HTML page of its own.


class Match(NamedTuple):
    project: Project
    symbols: list[Symbol]


class Resolver:
    def __init__(self, session: Session, records: Mapping[str, Record], outside: Outside) -> None:
        self.session = session
        self.records = records
        self.homes = find_homes(records)
        self._outside = outside
        self._targets: dict[Link, Target | None] = {}

    @cached_property
    def projects(self) -> list[Project]:
        """The default one first."""
        names = [
            self.session.default_project,
            *self.session.settings.projects,
            *sorted({name for name, _ in self.homes}),
        ]
        return [self.session.project(name) for name in dict.fromkeys(names) if name]

    def target(self, link: Link) -> Target | None:
        if link not in self._targets:
            self._targets[link] = self._resolve(link)
        return self._targets[link]

    def symbol_target(self, project: Project, symbol: Symbol) -> Target | None:
        for item_id in (symbol.id, symbol.alias_of):
            if home := self.homes.get((project.name, item_id)):
                return Target(home.docname, home.anchor, title=symbol.full_name)
        url = project.address(symbol.id)
        return Target(url=url, title=symbol.full_name) if url else None

    def match(self, link: Link) -> Match | None:
        """What a link by name means. One that some page shows comes before one on an outside site."""
        matches = [match for match in self._matches(link) if match.symbols]
        for match in matches:
            match.symbols.sort(key=lambda symbol: (match.project.name, symbol.id) not in self.homes)
        shown = (match for match in matches if (match.project.name, match.symbols[0].id) in self.homes)
        linkable = (match for match in matches if self.symbol_target(match.project, match.symbols[0]))
        return next(shown, None) or next(linkable, None) or next(iter(matches), None)

    def _resolve(self, link: Link) -> Target | None:
        if link.role == DOCUMENT:
            return Target(link.id, fragment=link.name)
        if link.role == SAME_PAGE and (anchor := self._anchors.get((link.scope, link.project, link.id))):
            return Target(link.scope, anchor)
        if link.id or link.url:
            return self._by_id(link)
        if match := self.match(link):
            return self.symbol_target(match.project, match.symbols[0])
        if link.role == TYPE_NAME:
            found = self._outside.type_named([qualified(scope, link.name) for scope in _outwards(link.scope)])
            return Target(*found) if found else None
        return None

    def _by_id(self, link: Link) -> Target | None:
        own = self.session.project(link.project)
        symbol = own.index.symbols.get(link.id)
        if symbol and symbol.kind == "friend" and not symbol.key:
            # Inside a class that says "friend class X", Doxygen links X to that line.
            scope, name = split_scope(symbol.name)
            if befriended := self.target(Link(link.project, name=name, role=TYPE_NAME, scope=scope)):
                return befriended
        # Ids of different projects clash, so only an id that its own project lacks may be another's.
        for project in [own] if symbol else self.projects:
            found = project.index.symbols.get(link.id)
            if found and (target := self.symbol_target(project, found)):
                return target._replace(brief=found.brief) if link.role == GRAPH_NODE else target
        url = safe_url(link.url) if is_absolute(link.url) else link.url and own.on_site(link.url)
        if not url and own.source and own.source.is_site:  # The folder may be only a part of the site.
            url = own.address(link.id)
        brief = symbol.brief if symbol and link.role == GRAPH_NODE else ""
        return Target(url=url, brief=brief) if url or brief else None

    @cached_property
    def _anchors(self) -> dict[tuple[str, str, str], str]:
        return {
            (docname, showing.project, showing.id): showing.anchor
            for docname, record in self.records.items()
            for showing in record.showings
        }

    def _matches(self, link: Link) -> Iterator[Match]:
        domain, _, role = link.role.rpartition(":")
        own = [self.session.project(link.project)] if link.project else []
        projects = own if own and role == "only" else list(dict.fromkeys([*own, *self.projects]))
        if role in {"doxygen", "only"}:
            for project in projects:
                scoped = (
                    self._in_scope(project, parse_query(link.name), link.scope, (_SCOPED,), "") if link.scope else []
                )
                yield Match(project, scoped or project.index.find(link.name))
        elif domain == "doxygen":
            for project in projects:
                found = project.index.find(link.name, UNSCOPED_KINDS - LABEL_KINDS)
                exact = [symbol for symbol in found if symbol.name == link.name or symbol.kind == "file"]
                yield Match(project, exact or project.index.find_exact(parse_query(link.name), _SCOPED))
        else:
            query = Query(squeeze(link.name), "") if role == TYPE_NAME else parse_query(link.name)
            for project in projects:
                yield Match(
                    project, self._in_scope(project, query, link.scope, _ROLE_KINDS.get(role, (_SCOPED,)), domain)
                )

    def _in_scope(
        self, project: Project, query: Query, scope: str, kinds_by_preference: tuple[frozenset[str], ...], domain: str
    ) -> list[Symbol]:
        """As the language looks a name up. What is declared by hand in `domain` hides what is further out."""
        if leaf(query.name) not in project.index.by_leaf:
            return []
        for outer in [""] if query.name.startswith("::") else _outwards(scope):
            name = squeeze(qualified(outer, query.name.removeprefix("::")))
            if domain and self._outside.declares(domain, name):
                break
            for kinds in kinds_by_preference:
                found = project.index.find_exact(Query(name, query.arguments), kinds)
                # Inside a class, its own name means the class and not a constructor.
                if found and not (kinds is _SCOPED and not query.arguments and leaf(outer or "?") == query.name):
                    return found
        return []


def _outwards(scope: str) -> list[str]:
    parts = scopes(scope) if scope else ()
    return ["::".join(parts[:depth]) for depth in range(len(parts), -1, -1)]
