"""From a link to its destination, once every page has been read."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple
from urllib.parse import quote

from ..environment.records import PageRecord
from ..environment.session import Session
from ..model.addresses import is_absolute, safe_url
from ..model.entities import qualified
from ..model.kinds import (
    CLASS_KINDS,
    FUNCTION_KINDS,
    LABEL_KINDS,
    TYPE_KINDS,
    UNSCOPED_KINDS,
    VARIABLE_KINDS,
    Kind,
    object_type,
)
from ..model.links import (
    AnyLink,
    DocumentLink,
    DomainLink,
    IdLink,
    LabelLink,
    Link,
    NameLink,
    RoleLink,
    SamePageLink,
    Wanted,
)
from ..model.names import full_names, leaf, outwards, scopes, split_scope, squeeze
from ..project.project import Project
from ..project.symbols import Symbol
from ..project.written_names import WrittenName, parameter_key, parse_name
from ..render.comments.extra_files import extra_file, folder_of_extra_files
from .foreign_names import ForeignNames
from .homes import Declared, DeclaredNames, find_homes

_VALUES = VARIABLE_KINDS | {Kind.ENUMVALUE, Kind.DEFINE}
_TYPES = TYPE_KINDS | {Kind.NAMESPACE}
_SCOPED = _TYPES | _VALUES | FUNCTION_KINDS
# For each role of Sphinx's domains: the kinds that it prefers, then those that it accepts.
_ROLE_KINDS = {
    **dict.fromkeys(("class", "struct", "union", "exc"), (CLASS_KINDS, _TYPES)),
    **dict.fromkeys(("func", "meth"), (FUNCTION_KINDS, FUNCTION_KINDS | {Kind.DEFINE})),
    **dict.fromkeys(("member", "var", "data", "attr", "const"), (VARIABLE_KINDS, _VALUES)),
    "type": (frozenset({Kind.TYPEDEF}), _TYPES),
    "enum": (frozenset({Kind.ENUM}), _TYPES),
    "enumerator": (frozenset({Kind.ENUMVALUE}), _VALUES),
    "macro": (frozenset({Kind.DEFINE}),),
    "concept": (frozenset({Kind.CONCEPT}),),
    "mod": (frozenset({Kind.NAMESPACE}),),
}
_WANTED_KINDS = {
    Wanted.TYPE: TYPE_KINDS | {Kind.DEFINE},
    Wanted.VALUE: _SCOPED,
}
# The same choice of kinds, as object types of Sphinx's domains.
_TYPE_OBJECTS = frozenset({"class", "struct", "union", "enum", "type", "concept", "macro"})
_WANTED_OBJECTS = {Wanted.TYPE: _TYPE_OBJECTS, Wanted.VALUE: _TYPE_OBJECTS | {"function", "member", "enumerator"}}


LinkByName = NameLink | DomainLink | AnyLink | RoleLink


class Target(NamedTuple):
    docname: str = ""
    anchor: str = ""
    url: str = ""  # In full, or from the root of the output.
    title: str = ""
    brief: str = ""
    fragment: str = ""  # An anchor that exists only where the document is an HTML page of its own.
    is_in_html_only: bool = False  # The url is that of a file which only an HTML site has.
    object_type: tuple[str, str] = ("", "")  # The domain and the type. Only for a link by name.


class Match(NamedTuple):
    project: Project
    symbols: list[Symbol]


class Resolver:
    def __init__(self, session: Session, records: Mapping[str, PageRecord], foreign: ForeignNames) -> None:
        self.session = session
        self.records = records
        self.homes = find_homes(records)
        self.declared = DeclaredNames(records)
        self.foreign = foreign
        self._targets: dict[Link, Target | None] = {}

    @cached_property
    def projects(self) -> list[Project]:
        """All projects, with the default one first."""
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
        if symbol.key and symbol.kind not in UNSCOPED_KINDS:
            types = _WANTED_OBJECTS[Wanted.VALUE] if symbol.kind not in TYPE_KINDS else _TYPE_OBJECTS
            if declared := self._declared_elsewhere(symbol.key, types) or self._declared_elsewhere(
                symbol.short_key, types
            ):
                return declared
        url = project.address(symbol.id)
        return Target(url=url, title=symbol.full_name) if url else None

    def match(self, link: LinkByName) -> Match | None:
        """The symbols that a link names. One that a page of ours shows is preferred to one on an outside site."""
        matches = [match for match in self._matches(link) if match.symbols]
        for match in matches:
            match.symbols.sort(key=lambda symbol: (match.project.name, symbol.id) not in self.homes)
        shown = (match for match in matches if (match.project.name, match.symbols[0].id) in self.homes)
        linkable = (match for match in matches if self.symbol_target(match.project, match.symbols[0]))
        return next(shown, None) or next(linkable, None) or next(iter(matches), None)

    def _resolve(self, link: Link) -> Target | None:
        match link:
            case IdLink():
                return self._by_id(link)
            case DocumentLink():
                return Target(link.docname, fragment=link.fragment)
            case SamePageLink():
                anchor = self._anchors.get((link.docname, link.project, link.id))
                return Target(link.docname, anchor) if anchor else self._by_id(IdLink(link.project, link.id))
            case LabelLink():
                return None
        match = self.match(link)
        target = self._match_target(match) if match else None
        if isinstance(link, DomainLink):
            return (
                self._declared_nearer(link, match.symbols[0] if match and target and not target.url else None) or target
            )
        if isinstance(link, NameLink) and target is None:
            return self._foreign(link.name, link.scope, _WANTED_OBJECTS[_wanted(link)])
        return target

    def _match_target(self, match: Match) -> Target | None:
        symbol = match.symbols[0]
        target = self.symbol_target(match.project, symbol)
        return target and target._replace(
            object_type=object_type(symbol.kind, symbol.language, in_class=symbol.in_class)
        )

    def _declared_nearer(self, link: DomainLink, rival: Symbol | None) -> Target | None:
        """A name that a comment declares, unless the symbol `rival` or a hand-written one is in as near a scope."""
        name, arguments = parse_name(link.name)
        for key in map(squeeze, full_names(name, link.scope)):
            if self.foreign.by_hand(link.domain, key):
                break
            found = self.declared.named(link.domain, key)
            if found and not (rival and len(scopes(key)) <= len(scopes(rival.key))):
                return _target_of(next((one for one in found if arguments and self._takes(one, arguments)), found[0]))
        return None

    def _takes(self, declared: Declared, arguments: str) -> bool:
        for shown in self.records[declared.docname].anchors:
            if shown.anchor == declared.name.anchor:
                symbol = self.session.project(shown.project).whole_index.symbols.get(shown.id)
                return symbol is not None and parameter_key(symbol.arguments) == parameter_key(arguments)
        return False

    def _declared_elsewhere(self, key: str, objtypes: frozenset[str]) -> Target | None:
        """A declaration of this name that was written by hand or in a comment, in the C++ or the C domain."""
        for domain in ("cpp", "c"):
            native = self.foreign.by_hand(domain, key)
            if native and native.objtype in objtypes:
                return Target(native.docname, native.anchor, title=key, object_type=(domain, native.objtype))
            for declared in self.declared.named(domain, key):
                if declared.name.is_searched and declared.name.objtype in objtypes:
                    return _target_of(declared)
        return None

    def _foreign(self, name: str, scope: str, objtypes: frozenset[str]) -> Target | None:
        for outer in [""] if name.startswith("::") else outwards(scope):
            key = qualified(outer, name.removeprefix("::"))
            if declared := self._declared_elsewhere(key, objtypes):
                return declared
            if url := self.foreign.address(key, ask_handlers=not outer):
                return Target(url=url, title=key)
        return None

    def _by_id(self, link: IdLink) -> Target | None:
        own = self.session.project(link.project)
        if not link.id and (folder := folder_of_extra_files(own)) is not None and extra_file(own, link.url):
            return Target(url=f"{quote(folder)}/{link.url.removeprefix('./')}", is_in_html_only=True)
        symbol = own.whole_index.symbols.get(link.id)
        if symbol and symbol.kind == Kind.FRIEND and not symbol.key:
            # Inside a class that says "friend class X", Doxygen links X to that line.
            scope, name = split_scope(symbol.name)
            if befriended := self.target(NameLink(link.project, name, scope)):
                return befriended
        if symbol and link.is_type and _is_constructor(symbol):
            return self.target(IdLink(link.project, symbol.owner))
        # Ids of different projects clash, so only an id that its own project lacks may be another's.
        for project in [own] if symbol else self.projects:
            found = project.whole_index.symbols.get(link.id)
            if found and (target := self.symbol_target(project, found)):
                return target._replace(brief=project.brief(found)) if link.with_brief else target
        url = safe_url(link.url) if is_absolute(link.url) else link.url and own.on_site(link.url)
        if not url and own.source and own.source.is_site:  # The folder may be only a part of the site.
            url = own.address(link.id)
        if not url and symbol and symbol.key and symbol.kind in TYPE_KINDS:
            url = self.foreign.address(symbol.key, ask_handlers=True)
        brief = own.brief(symbol) if symbol and link.with_brief and not symbol.withheld else ""
        return Target(url=url, brief=brief) if url or brief else None

    @cached_property
    def _anchors(self) -> dict[tuple[str, str, str], str]:
        return {
            (docname, shown.project, shown.id): shown.anchor
            for docname, record in self.records.items()
            for shown in record.anchors
        }

    def _matches(self, link: LinkByName) -> Iterator[Match]:
        own = [self.session.project(link.project)] if isinstance(link, NameLink | RoleLink) and link.project else []
        is_confined = isinstance(link, RoleLink) and link.only_in_project
        for project in own if is_confined else dict.fromkeys([*own, *self.projects]):
            yield Match(project, self._symbols(project, link))

    def _symbols(self, project: Project, link: LinkByName) -> list[Symbol]:
        match link:
            case NameLink():
                name = WrittenName(squeeze(link.name), "")
                return self._in_scope(project, name, link.scope, (_WANTED_KINDS[_wanted(link)],), "")
            case DomainLink():
                kinds = _ROLE_KINDS.get(link.role, (_SCOPED,))
                return self._in_scope(project, parse_name(link.name), link.scope, kinds, link.domain)
            case RoleLink():
                near = self._in_scope(project, parse_name(link.name), link.scope, (_SCOPED,), "") if link.scope else []
                return near or project.whole_index.find(link.name)
            case AnyLink():
                found = project.whole_index.find(link.name, UNSCOPED_KINDS - LABEL_KINDS)
                exact = [symbol for symbol in found if symbol.name == link.name or symbol.kind == Kind.FILE]
                return exact or project.whole_index.find_exact(parse_name(link.name), _SCOPED)

    def _in_scope(
        self,
        project: Project,
        query: WrittenName,
        scope: str,
        kinds_by_preference: tuple[frozenset[Kind], ...],
        domain: str,
    ) -> list[Symbol]:
        """As the language looks a name up. What is declared by hand in `domain` hides what is further out."""
        if leaf(query.name) not in project.whole_index.by_leaf:
            return []
        unshown: list[Symbol] = []
        for name in map(squeeze, full_names(query.name, scope)):
            if domain and self.foreign.by_hand(domain, name):
                break
            for kinds in kinds_by_preference:
                found = project.whole_index.find_exact(WrittenName(name, query.arguments), kinds)
                # Inside a class, its own name and those of its bases mean classes and not constructors.
                if kinds is _SCOPED and not query.arguments and "::" not in query.name:
                    found = [symbol for symbol in found if not _is_constructor(symbol)]
                # Sphinx's roles know only what is shown, so for them an unshown symbol hides no outer name.
                if found and (not domain or any(self.symbol_target(project, symbol) for symbol in found)):
                    return found
                unshown = unshown or found
        return unshown


def _is_constructor(symbol: Symbol) -> bool:
    return symbol.in_class and symbol.kind == Kind.FUNCTION and symbol.leaf == leaf(symbol.scope)


def _wanted(link: NameLink) -> Wanted:
    """Inside a type a bare name may be a callback's parameter, but a qualified one may be a value."""
    return Wanted.VALUE if "::" in link.name else link.wanted


def _target_of(declared: Declared) -> Target:
    name = declared.name
    return Target(declared.docname, name.anchor, title=name.name, object_type=(name.domain, name.objtype))
