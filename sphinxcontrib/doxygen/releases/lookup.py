"""Finding the declarations of one release by name, as a compiler would."""

import functools
import re
from collections import defaultdict
from collections.abc import Iterator, Set
from typing import NamedTuple

from ..model.entities import qualified
from ..model.kinds import CLASS_KINDS, TYPE_KINDS, Kind
from ..model.names import outwards, scopes, split_scope, squeeze, without_templates
from ..model.type_words import Parameter, Words, is_name, parameter_text, parameters, type_words
from .declarations import TEMPLATE_PARAMETER_LIKE, Declaration, Format, Listed, Release

_ACCESS_ORDER = ("public", "protected", "package", "private")
_VERSION_NAMESPACE = re.compile(r"(?:v|_+|\w*abi_?v?)_?\d\w*", re.IGNORECASE)
_LONGEST_ALIAS_CHAIN = 8
_LONGEST_TYPE = 500
# Those that are the same on all desktop systems.
_FIXED_WIDTHS = {
    name: type_words(builtin)
    for name, builtin in {
        "int8_t": "signed char",
        "uint8_t": "unsigned char",
        "int16_t": "short",
        "uint16_t": "unsigned short",
        "int32_t": "int",
        "uint32_t": "unsigned",
    }.items()
}
Members = dict[str, list[Declaration]]


class Ancestor(NamedTuple):
    name: str  # As written.
    access: str  # The narrowest on the way to it.
    declaration: Declaration | None  # None for a class of another library.


def parameters_of(function: Declaration) -> tuple[Parameter, ...]:
    return parameters(map(parameter_text, function.params or ()))


def narrowness(access: str) -> int:
    return _ACCESS_ORDER.index(access) if access in _ACCESS_ORDER else 0


def inline_namespaces(release: Release) -> set[str]:
    """Only XML marks them. Elsewhere a namespace that is named like a version may be one."""
    return {
        found.symbol.name
        for found in release.declarations
        if found.kind == Kind.NAMESPACE
        and ("inline" in found.specifiers if release.format is Format.XML else _VERSION_NAMESPACE.fullmatch(found.name))
    }


class Api:
    """A scope's key is its name as callers write it: without spacing, and without inline namespaces."""

    def __init__(self, release: Release, inline: Set[str]) -> None:
        self.release = release
        self.format = release.format
        self._inline = inline
        self.key = functools.cache(self._key)
        self.members: dict[str, Members] = defaultdict(dict)
        self.inner_scopes: dict[str, set[str]] = defaultdict(set)
        self.types: dict[str, Declaration] = {}
        self._ancestors: dict[str, list[Ancestor]] = {}
        for found in release.declarations:
            if found.kind in TYPE_KINDS:
                key = self.key(found.symbol.name)
                if key not in self.types or found.kind in CLASS_KINDS:
                    self.types[key] = found
        for found in release.declarations:
            scope, name = self.place(found)
            self.members[scope].setdefault(name, []).append(found)
        for scope in list(self.members):
            while scope:
                scope, inner = split_scope(scope)[0], scope
                self.inner_scopes[scope].add(inner)

    @functools.cached_property
    def shows_private(self) -> bool:
        return self.format is Format.XML or any(found.access == "private" for found in self.release.declarations)

    def files_elsewhere(self, found: Declaration) -> bool:
        """Whether it has a declaration of another format or version in a place where those disagree."""
        scope = self.key(found.scope)
        if not found.is_function:
            return (scope, found.name) in self._in_unnamed_types
        # A related function is in its class or in its namespace.
        types = [parameter.type for parameter in parameters_of(found)]
        return bool(types) and any(
            (self.holder(other) is None) != (self.holder(found) is None)
            and Kind.FRIEND not in (other.kind, found.kind)
            and (self.key(other.scope) in outwards(scope) or scope in outwards(self.key(other.scope)))
            and [parameter.type for parameter in parameters_of(other)] == types
            for other in self._functions.get(found.name, ())
        )

    @functools.cached_property
    def _in_unnamed_types(self) -> set[tuple[str, str]]:
        """Older versions put the fields of an unnamed struct in the class round it."""
        unnamed = (found for found in self.release.declarations if found.listed is Listed.UNRELIABLY)
        return {(outer, found.name) for found in unnamed for outer in outwards(self.key(found.scope))}

    @functools.cached_property
    def _functions(self) -> Members:
        functions: Members = defaultdict(list)
        for found in self.release.declarations:
            if found.is_function and found.params:
                functions[found.name].append(found)
        return functions

    def place(self, found: Declaration) -> tuple[str, str]:
        """A friend function is in the namespace round its class."""
        scope = self.key(found.scope)
        while found.kind == Kind.FRIEND and self.class_named(scope):
            scope = split_scope(scope)[0]
        return scope, squeeze(found.name) if " " in found.name else found.name

    def named(self, scope: str, name: str) -> list[Declaration]:
        return self.members[scope].get(name, []) if scope in self.members else []

    def class_named(self, key: str) -> Declaration | None:
        found = self.types.get(key)
        return found if found and found.kind in CLASS_KINDS else None

    def holder(self, member: Declaration) -> Declaration | None:
        return None if member.kind == Kind.FRIEND else self.class_named(self.key(member.scope))

    def members_of(self, holder: Declaration) -> Members:
        return self.members.get(self.key(holder.symbol.name), {})

    def ancestors(self, heir: Declaration) -> list[Ancestor]:
        """Nearest first."""
        if heir.id not in self._ancestors:
            self._ancestors[heir.id] = []  # Templates may derive from themselves.
            direct = []
            for base in heir.bases:
                name = base.target.text
                for echo, real in self.release.echoes.items():
                    name = name.replace(echo, real)
                direct.append(Ancestor(name, base.access, self.class_meant(name, heir.scope)))
            further = [
                ancestor._replace(access=max(base.access, ancestor.access, key=narrowness))
                for base in direct
                if base.declaration
                for ancestor in self.ancestors(base.declaration)
            ]
            self._ancestors[heir.id] = list({(a.name, a.access): a for a in (*direct, *further)}.values())
        return self._ancestors[heir.id]

    def inherited(self, heir: Declaration, name: str) -> Iterator[tuple[Ancestor, Declaration]]:
        for ancestor in self.ancestors(heir):
            if ancestor.declaration:
                yield from ((ancestor, found) for found in self.members_of(ancestor.declaration).get(name, ()))

    def class_meant(self, name: str, scope: str) -> Declaration | None:
        found = self.type_meant(name, scope)
        return found if found and found.kind in CLASS_KINDS else None

    def type_meant(self, name: str, scope: str) -> Declaration | None:
        """Through any aliases."""
        for _ in range(_LONGEST_ALIAS_CHAIN):
            name = re.sub(r"^(?:struct|class|union|enum|typename) ", "", name)
            found = self._type(name, scope) or self._type(without_templates(name), scope)
            if found is None or found.kind != Kind.TYPEDEF:
                return found
            name, scope = found.type_text, found.scope
        return None

    def may_be_template_parameter(self, name: str, user: Declaration) -> bool:
        """A tag file does not have those of functions."""
        looks_like_one = self.format is Format.TAG_FILE and TEMPLATE_PARAMETER_LIKE.fullmatch(name) is not None
        return looks_like_one and self._visible_type(name, user.scope) is None

    def expanded(self, words: Words, user: Declaration, depth: int = 0) -> Words:
        """With typedefs replaced, known names in full from ``::`` on, and template parameters by position."""
        local = self.template_parameters(user)
        scope = user.symbol.name if user.kind in CLASS_KINDS else user.scope
        result: list[str] = []
        for word, following in zip(words, [*words[1:], ""], strict=False):
            first, separator, rest = word.partition("::")
            if first in local:
                result.append(local[first] + separator + rest)
            elif not is_name(word) or (found := self._visible_type(word, scope)) is None:
                result += _FIXED_WIDTHS.get(word.removeprefix("::").removeprefix("std::"), [word.removeprefix("::")])
            elif found.kind == Kind.TYPEDEF and following != "<" and self._can_expand(found, depth, len(result)):
                result += self.expanded(type_words(found.type_text), found, depth + 1)
            else:
                result.append(f"::{self.key(found.symbol.name)}")
        return tuple(result)

    @staticmethod
    def _can_expand(alias: Declaration, depth: int, length: int) -> bool:
        is_opaque = type_words(alias.type_text) == (alias.name,)  # typedef struct x x
        return not is_opaque and depth < _LONGEST_ALIAS_CHAIN and length < _LONGEST_TYPE >> depth

    def template_parameters(self, user: Declaration) -> dict[str, str]:
        names: dict[str, str] = {}
        level, declared = 0, user
        while True:
            for position, param in enumerate(declared.templates or ()):
                names.setdefault(param.name, f"${level}.{position}")
            outer = self.class_named(self.key(declared.scope))
            if outer is None or outer is declared:
                names.pop("", None)
                return names
            level, declared = level + 1, outer

    def _visible_type(self, name: str, scope: str) -> Declaration | None:
        holder = self.class_named(self.key(scope))
        if holder and (own := self.types.get(qualified(self.key(scope), name))):
            return own
        inherited = (found for _, found in self.inherited(holder, name) if found.kind in TYPE_KINDS) if holder else ()
        return next(iter(inherited), None) or self._type(name, scope)

    def _type(self, name: str, scope: str) -> Declaration | None:
        parts = () if name.startswith("::") or not scope else scopes(scope)
        for depth in range(len(parts), -1, -1):
            if found := self.types.get(self.key("::".join([*parts[:depth], name.removeprefix("::")]))):
                return found
        return None

    def _key(self, name: str) -> str:
        if not self._inline:
            return squeeze(name)
        parts = scopes(name)
        return squeeze("::".join(p for end, p in enumerate(parts, 1) if "::".join(parts[:end]) not in self._inline))
