"""The free functions that take or return a type, which Doxygen lists with it only after ``\\relates``."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from enum import StrEnum, auto
from typing import NamedTuple
from weakref import WeakKeyDictionary

from docutils import nodes

from ..messages import N_, _
from ..model.entities import Member
from ..model.kinds import CLASS_KINDS, Kind
from ..model.names import full_names, split_operator
from ..model.problems import InputError
from ..model.text import Linked, Ref, plain
from ..project.dependencies import tracked
from ..project.project import Project
from ..project.symbol_data import SymbolInfo, info_of
from ..project.symbol_index import SymbolIndex
from ..project.symbols import Symbol
from ..project.written_names import WrittenName
from .context import Context
from .nodes import LIST_COMMA, Token, packed_code, packed_links


class TypeUse(StrEnum):
    RETURNS = auto()
    OPERATOR = auto()
    TAKES = auto()


USE_TITLES = {TypeUse.RETURNS: N_("Returned by"), TypeUse.OPERATOR: N_("Operators"), TypeUse.TAKES: N_("Taken by")}
MOST_LISTED_USERS = 1000  # For each TypeUse.
UseTable = dict[str, dict[TypeUse, list[str]]]  # By the id of a type, the ids of functions.

_TYPES = CLASS_KINDS | {Kind.TYPEDEF}
_HANDLE = re.compile(r"\b(?:struct|union|class)\b|\*|_ptr\s*<")
_POINTER_TO_ONE = re.compile(r"(?:(?:const|struct|union|class)\s+)*[\w:]+[\s*]*")
_TABLES: WeakKeyDictionary[Project, UseTable] = WeakKeyDictionary()


class UserGroup(NamedTuple):
    """The functions of one topic or header."""

    title: str
    id: str
    functions: list[SymbolInfo]


def use_table(project: Project) -> UseTable:
    """The table is made from all files, so it is cached and counts as a part of the project's outline."""
    if project not in _TABLES:
        being_noted, project.files_read = project.files_read, set()
        _TABLES[project] = project.tools.cache.remember("uses", project.fingerprint, UseTable, lambda: _table(project))
        project.files_read = being_noted
        project.add_to_outline(_TABLES[project])
    return _TABLES[project]


@tracked
def users_of(project: Project, type_id: str) -> dict[TypeUse, list[UserGroup]]:
    """The largest group first, which is mostly the type's own."""
    index, found, uses = project.index, {}, use_table(project).get(type_id, {})
    for use in (use for use in TypeUse if use in uses):
        groups: dict[tuple[str, str], list[SymbolInfo]] = defaultdict(list)
        for function in sorted(index.known(uses[use]), key=lambda symbol: symbol.name.casefold()):
            holders = (one for kind in (Kind.GROUP, Kind.FILE) for one in _holders(index, function, kind))
            holder = next(holders, project.whole_index.symbols[function.owner])
            groups[holder.short_name, holder.id].append(info_of(function))
        ordered = sorted(groups, key=lambda key: (-len(groups[key]), key))
        found[use] = [UserGroup(*key, groups[key]) for key in ordered]
    return found


def user_lines(context: Context, groups: list[UserGroup]) -> list[nodes.Node]:
    """A line of names for each group. Overloads share a name."""
    lines: list[nodes.Node] = []
    room = MOST_LISTED_USERS
    for title, holder_id, functions in groups:
        ids = {info.short_name: info.id for info in reversed(functions)}
        shown = list(reversed(ids))[:room]
        room -= len(shown)
        tokens: list[Token] = [token for name in shown for token in (("", name, context.link(ids[name])), LIST_COMMA)]
        holder = nodes.strong("", "", packed_links.of([("", title, context.link(holder_id))]))
        line = nodes.paragraph("", "", holder, nodes.Text(": "), packed_code.of(tokens[:-1]), classes=["doxygen-users"])
        if rest := len(ids) - len(shown):
            more = _("and {count} more").format(count=rest)
            line += packed_links.of([("", " ", None), ("", more, context.link(holder_id))])
        lines.append(line)
    return lines


def _holders(index: SymbolIndex, function: Symbol, kind: Kind) -> list[Symbol]:
    listing = [parent for parent in index.known(function.parents) if parent.kind == kind]
    return listing or (index.find(function.file, {kind})[:1] if kind == Kind.FILE and function.file else [])


def _table(project: Project) -> UseTable:
    finder, table = _TypeFinder(project), UseTable()
    for function in project.index.by_kind.get(Kind.FUNCTION, ()):
        if function.alias_of or not function.key or finder.is_in_class(function):
            continue
        with suppress(InputError):  # The function's own page will say what is wrong.
            for type_id, use in finder.uses(function).items():
                if type_id not in function.parents:  # Otherwise the class lists it already.
                    table.setdefault(type_id, {}).setdefault(use, []).append(function.id)
    return table


class _TypeFinder:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._index = project.index
        self._meanings: dict[str, list[str]] = {}

    def is_in_class(self, function: Symbol) -> bool:
        """A related function is listed in a class without being inside it."""
        classes = (parent for parent in self._index.known(function.parents) if parent.kind in CLASS_KINDS)
        return function.in_class and any(parent.name == function.scope for parent in classes)

    def uses(self, function: Symbol) -> dict[str, TypeUse]:
        member, found = self._project.entity(function), dict[str, TypeUse]()
        if not isinstance(member, Member):
            return {}
        places = [(member.type, TypeUse.RETURNS), (member.after, TypeUse.RETURNS)]
        for param in member.params or ():
            is_result = re.fullmatch(r"(?!.*\bconst\b).*\*\s*[*&]", plain(param.type)) is not None
            places.append((param.type, TypeUse.RETURNS if is_result else TypeUse.TAKES))
        is_operator = bool(split_operator(function.leaf)[1])
        for text, use in sorted(places, key=lambda place: place[1] is TypeUse.RETURNS):
            for named in self._named(text, function):
                found |= dict.fromkeys(self._meaning(named), TypeUse.OPERATOR if is_operator else use)
        return found

    def _named(self, text: Linked, user: Symbol) -> Iterator[Symbol]:
        """Doxygen leaves some types unlinked, and links others to a constructor."""
        index = self._index
        for part in text:
            symbol = index.symbols.get(part.id) if isinstance(part, Ref) else None
            if symbol and symbol.kind in _TYPES and symbol.leaf not in user.template_names:
                yield symbol
            elif symbol or isinstance(part, str):
                for name in re.findall(r"\w+(?:::\w+)*", plain((part,))):
                    if name.rpartition("::")[2] in index.by_leaf and name not in user.template_names:
                        spellings = (WrittenName(full_name, "") for full_name in full_names(name, user.scope))
                        yield from next(filter(None, (index.find_exact(one, _TYPES) for one in spellings)), [])[:1]

    def _meaning(self, named: Symbol) -> list[str]:
        """The types that get the function: a class, or a handle and the struct that it points to."""
        if named.id not in self._meanings:
            tag = self._index.symbols.get(named.alias_of, named)
            found = [tag.id] if tag.kind in CLASS_KINDS else []
            typedef = self._project.entity(tag) if tag.kind == Kind.TYPEDEF else None
            if isinstance(typedef, Member):
                found += [tag.id] if _HANDLE.search(plain(typedef.type)) else []
                if not typedef.after and _POINTER_TO_ONE.fullmatch(plain(typedef.type)):
                    behind = (self._index.symbols.get(one.alias_of, one) for one in self._named(typedef.type, tag))
                    found += [one.id for one in behind if one.kind in CLASS_KINDS]
            self._meanings[named.id] = found
        return self._meanings[named.id]
