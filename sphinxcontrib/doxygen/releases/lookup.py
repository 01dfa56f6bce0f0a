"""Finding the declarations of one release by name, as a compiler would."""

import functools
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Set
from typing import NamedTuple

from msgspec.structs import replace

from ..model.entities import qualified
from ..model.kinds import CLASS_KINDS, TYPE_KINDS, VARIABLE_KINDS, Kind
from ..model.names import full_names, leaf, outwards, scopes, split_scope, squeeze, without_templates
from ..model.problems import InputError
from ..model.type_words import Words, is_name, type_words
from .declarations import MAX_DEPTH, Declaration, Format, Listed, Release
from .headers import EVERY_NAME, HeaderText

_ACCESS_ORDER = ("public", "protected", "package", "private")
_LONGEST_ALIAS_CHAIN = 8
_LONGEST_TYPE = 500
# The names of the standard library that mean the same on all desktop systems.
_STANDARD_ALIASES = {
    name: type_words(meaning)
    for name, meaning in {
        "int8_t": "signed char",
        "uint8_t": "unsigned char",
        "int16_t": "short",
        "uint16_t": "unsigned short",
        "int32_t": "int",
        "uint32_t": "unsigned",
        "_Bool": "bool",
    }.items()
}
STANDARD_BASES = {
    f"std::{heir}": [f"std::{base}" for base in bases.split()]
    for bases, heirs in {
        "exception": "logic_error runtime_error bad_alloc bad_cast",
        "logic_error exception": "invalid_argument domain_error length_error out_of_range",
        "runtime_error exception": "range_error overflow_error underflow_error system_error",
        "istream": "ifstream istringstream",
        "ostream": "ofstream ostringstream",
        "istream ostream": "iostream",
        "iostream istream ostream": "fstream stringstream",
    }.items()
    for heir in heirs.split()
}
Members = dict[str, list[Declaration]]


class Ancestor(NamedTuple):
    name: str  # As written.
    access: str  # The narrowest on the way to it.
    declaration: Declaration | None  # None for a class of another library.
    is_virtual: bool = False  # It or a base on the way to it.
    depth: int = 1

    @property
    def is_hidden(self) -> bool:
        return self.declaration is not None and not self.declaration.is_published


def narrowness(access: str) -> int:
    return _ACCESS_ORDER.index(access) if access in _ACCESS_ORDER else 0


class Api:
    """A scope's key is its name as callers write it: without spacing, and without inline namespaces."""

    def __init__(self, release: Release, declarations: list[Declaration], inline: Set[str]) -> None:
        self.release, self.declarations, self.format = release, declarations, release.format
        self.text = HeaderText(release)
        self._inline = inline
        self.key = functools.cache(self._key)
        self.members: dict[str, Members] = defaultdict(dict)
        self.inner_scopes: dict[str, set[str]] = defaultdict(set)
        self.values: dict[str, list[Declaration]] = defaultdict(list)  # By the key of their enum, in order.
        self.types: dict[str, Declaration] = {}
        self._ancestors: dict[str, list[Ancestor]] = {}
        self._conversions: dict[str, list[Declaration]] = defaultdict(list)
        for found in declarations:
            if found.kind in TYPE_KINDS and (self.key_of(found) not in self.types or found.kind in CLASS_KINDS):
                self.types[self.key_of(found)] = found
        for found in declarations:
            scope, name = self.place(found)
            self.members[scope].setdefault(name, []).append(found)
            if found.name.startswith("operator ") and not found.parameters:
                self._conversions[scope].append(found)
            if found.enum:
                self.values[qualified(scope, found.enum)].append(found)
        for scope in list(self.members):
            while scope and scope not in self.inner_scopes[split_scope(scope)[0]]:
                scope, inner = split_scope(scope)[0], scope
                self.inner_scopes[scope].add(inner)

    @functools.cached_property
    def shows_private(self) -> bool:
        return self.format is Format.XML or any(found.access == "private" for found in self.declarations)

    @functools.cached_property
    def in_unnamed_types(self) -> set[tuple[str, str]]:
        """By scope and name. Older versions put the fields of an unnamed struct in the class round it."""
        unnamed = (found for found in self.declarations if found.listed is Listed.UNRELIABLY)
        return {(outer, found.name) for found in unnamed for outer in outwards(self.key(found.scope))}

    @functools.cached_property
    def names(self) -> set[str]:
        return {found.name for found in self.declarations if found.is_api and found.kind != Kind.DEFINE}

    def key_of(self, found: Declaration) -> str:
        return self.key(qualified(found.scope, found.name))

    def place(self, found: Declaration) -> tuple[str, str]:
        """A friend or related function is in the namespace round its class."""
        scope = self.key(found.scope)
        while found.is_function and not found.in_class and self.class_named(scope):
            scope = split_scope(scope)[0]
        # Doxygen lists an inherited constructor under the name of the base.
        holder = self.holder(found) if found.is_function and not found.type else None
        if holder and any(leaf(base.target.text) == found.name for base in holder.bases):
            return scope, leaf(scope)
        return scope, squeeze(found.name) if " " in found.name else found.name

    def named(self, scope: str, name: str) -> list[Declaration]:
        return self.members[scope].get(name, []) if scope in self.members else []

    def class_named(self, key: str) -> Declaration | None:
        found = self.types.get(key)
        return found if found and found.kind in CLASS_KINDS else None

    def holder(self, member: Declaration) -> Declaration | None:
        return self.class_named(self.key(member.scope)) if member.in_class else None

    def members_of(self, holder: Declaration) -> Members:
        return self.members.get(self.key_of(holder), {})

    def contents(self, holder: Declaration) -> Iterator[Declaration]:
        return (found for named in self.members_of(holder).values() for found in named)

    def constructors(self, holder: Declaration) -> list[Declaration]:
        return [found for found in self.members_of(holder).get(leaf(holder.name), ()) if found.is_function]

    def conversions(self, holder: Declaration) -> list[Declaration]:
        """Its own conversion operators."""
        return self._conversions.get(self.key_of(holder), [])

    def fields(self, holder: Declaration) -> list[Declaration]:
        """In the order of the source."""
        variables = (found for found in self.contents(holder) if found.kind in VARIABLE_KINDS and found.type)
        return sorted((found for found in variables if "static" not in found.specifiers), key=lambda found: found.line)

    def can_be_derived_from(self, holder: Declaration) -> bool:
        usable = [found.access != "private" and not found.is_deleted for found in self.constructors(holder)]
        return {"final", "sealed"}.isdisjoint(holder.specifiers) and (any(usable) or not usable)

    def ancestors(self, heir: Declaration, level: int = 0) -> list[Ancestor]:
        """Nearest first."""
        if heir.id not in self._ancestors and level <= MAX_DEPTH:
            self._ancestors[heir.id] = []  # Templates may derive from themselves.
            direct, further = [], []
            for relation in heir.bases:
                name = relation.target.text
                for echo, real in self.release.echoes.items():
                    name = name.replace(echo, real)
                base = Ancestor(name, relation.access, self.class_meant(name, heir.scope), relation.virtual)
                direct.append(base)
                standard = [Ancestor(other, "public", None) for other in STANDARD_BASES.get(name, ())]
                for far in self.ancestors(base.declaration, level + 1) if base.declaration else standard:
                    access, is_virtual = max(base.access, far.access, key=narrowness), base.is_virtual or far.is_virtual
                    further.append(Ancestor(far.name, access, far.declaration, is_virtual, far.depth + 1))
            distinct: dict[tuple[str, str], Ancestor] = {}
            for found in sorted((*direct, *further), key=lambda found: found.depth):
                distinct.setdefault((found.name, found.access), found)
            self._ancestors[heir.id] = list(distinct.values())
        if level > MAX_DEPTH or any(found.depth > MAX_DEPTH for found in self._ancestors[heir.id][-1:]):
            raise InputError(f"{heir.symbol.name} is in a line of more than {MAX_DEPTH} bases, which is the limit")
        return self._ancestors[heir.id]

    def known_ancestors(self, heir: Declaration) -> list[Declaration]:
        """The ancestors that this release declares."""
        return [base.declaration for base in self.ancestors(heir) if base.declaration]

    def inherited(self, heir: Declaration, name: str) -> list[Declaration]:
        """The members of the nearest base that has this name, with the access that they have in the heir."""
        for ancestor in self.ancestors(heir):
            if ancestor.declaration and (named := self.members_of(ancestor.declaration).get(name)):
                return [replace(found, access=max(found.access, ancestor.access, key=narrowness)) for found in named]
        return []

    def surface(self, key: str) -> Members:
        """The members of a scope, with those of bases that are not published and so have no rows of their own."""
        own, holder = self.members.get(key, {}), self.class_named(key)
        if holder is None or not holder.is_published:
            return own
        hidden = [found.declaration for found in self.ancestors(holder) if found.is_hidden and found.declaration]
        names = {name for base in hidden for name in self.members_of(base) if name.lstrip("~") != leaf(base.name)}
        taken = {name: self.inherited(holder, name) for name in sorted(names - own.keys() - {"operator="})}
        return own | {
            name: self.shown_in(holder, named)
            for name, named in taken.items()
            if not any(found.is_published for found in named)
        }

    def shown_in(self, holder: Declaration, members: Iterable[Declaration]) -> list[Declaration]:
        """The members of a base, or of the class behind an alias, under the names that callers know them by."""
        shown = []
        for found in members:
            name = qualified(holder.symbol.name, qualified(found.enum, found.name))
            symbol = replace(found.symbol, name=name, key=squeeze(name), file=holder.symbol.file)
            is_published = holder.is_published and self.release.publishes_as(found.symbol, symbol)
            shown.append(replace(found, symbol=symbol, file=holder.file, is_published=is_published))
        return shown

    def imported(self, scope: str, name: str) -> list[Declaration]:
        """What a scope has through ``using``."""
        found: list[Declaration] = []
        for outer, last in map(split_scope, self.text.imported(scope, name)):
            found += self.named(self.scope_meant(outer, scope), last)
        for target in self.text.imported(scope, EVERY_NAME):
            key = self.scope_meant(target, scope)
            found += self.named(key, name) or [value for value in self.values.get(key, ()) if value.name == name]
        return found

    def scope_meant(self, name: str, scope: str) -> str:
        """The key of a namespace, class or enum, or else the name itself."""
        if found := self.type_meant(name, scope):
            return self.key_of(found)
        keys = (self.key(qualified(outer, name.removeprefix("::"))) for outer in outwards(scope))
        return next((key for key in keys if self.members.get(key) or self.inner_scopes.get(key)), name) if name else ""

    def class_meant(self, name: str, scope: str) -> Declaration | None:
        found = self.type_meant(name, scope)
        return found if found and found.kind in CLASS_KINDS else None

    def type_meant(self, name: str, scope: str) -> Declaration | None:
        """The type that a name means in a scope, through any aliases."""
        for _ in range(_LONGEST_ALIAS_CHAIN):
            name = re.sub(r"^(?:struct|class|union|enum|typename) ", "", name)
            found = self._type(name, scope) or self._type(without_templates(name), scope)
            if found is None or found.kind != Kind.TYPEDEF:
                return found
            name, scope = found.type_text, found.scope
        return None

    def expanded(self, words: Words, user: Declaration, depth: int = 0) -> Words:
        """With typedefs replaced, known names in full from ``::`` on, and template parameters by position."""
        local = self.template_parameters(user)
        result: list[str] = []
        for word, following in zip(words, [*words[1:], ""], strict=False):
            first, separator, rest = word.partition("::")
            if first in local:
                result.append(local[first] + separator + rest)
            elif not is_name(word) or (found := self.visible_type(word, user)) is None:
                word = word.removeprefix("::")
                result += _STANDARD_ALIASES.get(word.removeprefix("std::"), [word])
            elif found.kind == Kind.TYPEDEF and following != "<" and _can_expand(found, depth, len(result)):
                result += self.expanded(type_words(found.type_text), found, depth + 1)
            else:
                result.append(f"::{self.key_of(found)}")
        return tuple(result)

    def template_parameters(self, user: Declaration) -> dict[str, str]:
        """``$0.1`` is the second of its own, and ``$1.0`` the first of the class round it."""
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

    def visible_type(self, name: str, user: Declaration) -> Declaration | None:
        scope = qualified(user.scope, user.name) if user.kind in CLASS_KINDS else user.scope
        holder = self.class_named(self.key(scope))
        if holder and (own := self.types.get(qualified(self.key(scope), name))):
            return own
        inherited = (found for found in self.inherited(holder, name) if found.kind in TYPE_KINDS) if holder else ()
        return next(iter(inherited), None) or self._type(name, scope)

    def _type(self, name: str, scope: str) -> Declaration | None:
        for full_name in full_names(name, scope):
            if found := self.types.get(self.key(full_name)):
                return found
        return None

    def _key(self, name: str) -> str:
        if not self._inline:
            return squeeze(name)
        parts = scopes(name)
        return squeeze("::".join(p for end, p in enumerate(parts, 1) if "::".join(parts[:end]) not in self._inline))


def is_opaque(alias: Declaration) -> bool:
    """As is ``typedef struct x x`` where no header defines the struct."""
    return type_words(alias.type_text) == (alias.name,)


def _can_expand(alias: Declaration, depth: int, length: int) -> bool:
    return not is_opaque(alias) and depth < _LONGEST_ALIAS_CHAIN and length < _LONGEST_TYPE >> depth
