"""Finding symbols by name."""

import difflib
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cached_property

from ..model.containers import group_by_key
from ..model.entities import Relation, qualified
from ..model.graph import Verb
from ..model.kinds import CLASS_KINDS, PATH_KINDS, SCOPE_KINDS, UNSCOPED_KINDS, Kind
from ..model.names import full_names, leaf, scopes, split_scope, split_template, squeeze, without_templates
from .symbols import Symbol
from .written_names import WrittenName, parameter_key, parse_name, qualifier_key, type_key

Kinds = Collection[Kind] | None


class SymbolIndex:
    def __init__(self, symbols: Iterable[Symbol], implementation_suffixes: tuple[str, ...] = ()) -> None:
        self.symbols = {symbol.id: symbol for symbol in symbols}
        self._implementation_suffixes = implementation_suffixes

    def with_symbols(self, symbols: Iterable[Symbol]) -> "SymbolIndex":
        return SymbolIndex(symbols, self._implementation_suffixes)

    def find(self, text: str, kinds: Kinds = None) -> list[Symbol]:
        """The best matches of a full name, or of its end. Unless `is_ambiguous`, several are overloads."""
        text = text.strip()
        found = self._unscoped(text, kinds) if kinds is not None and UNSCOPED_KINDS.issuperset(kinds) else []
        file, separator, rest = text.partition("::")
        if not found and separator and "." in file and (files := self._unscoped(file, {Kind.FILE})):
            ids = {match.id for match in files}
            return self._scoped(parse_name(rest), kinds, lambda symbol: not ids.isdisjoint(symbol.parents))
        return (
            found
            or self._scoped(parse_name(text), kinds)
            or self._unscoped(text, kinds)
            or self._as_doxygen_names_it(text, kinds)
        )

    def find_exact(self, query: WrittenName, kinds: Kinds = None) -> list[Symbol]:
        """What a fully qualified name means, members of base classes included."""
        named = self._named(query.name, kinds) or self._named(without_templates(query.name), kinds)
        scope, last = split_scope(query.name)
        if not named and scope and leaf(last) in self.by_leaf:
            named = self._inherited(self._named(scope, SCOPE_KINDS), last, kinds)
        return self._preferred(_overloads(named, query.arguments))

    def find_in_scope(self, query: WrittenName, scope: str, kinds: Kinds) -> list[Symbol]:
        """As the language looks a name up: in the scope, and then in each scope round it."""
        spellings = (WrittenName(squeeze(name), query.arguments) for name in full_names(query.name, scope))
        return next(filter(None, (self.find_exact(written, kinds) for written in spellings)), [])

    def is_ambiguous(self, matches: list[Symbol]) -> bool:
        """Overloads of one name are not ambiguous, but two files' static functions of one name are."""
        files_by_signature: dict[object, set[str]] = defaultdict(set)
        for symbol in matches:
            files_by_signature[parameter_key(symbol.arguments)].add(symbol.file if symbol.is_static else "")
        things = {(symbol.key, "" if symbol.is_function else symbol.kind + symbol.owner) for symbol in matches}
        return len(things) > 1 or any(len(files) > 1 for files in files_by_signature.values())

    def spelling(self, symbol: Symbol) -> str:
        """Text that finds this symbol and no other of its kind."""
        name = symbol.name + (symbol.arguments if symbol.is_function else "")
        for text in (symbol.name, name, f"{symbol.file}::{name}"):
            if self.find(text, {symbol.kind}) == [symbol]:
                return text
        return symbol.id

    def nearest(self, text: str, kinds: Kinds) -> list[str]:
        query = parse_name(text)
        if query.arguments and (overloads := self.find(query.name, kinds)):
            return [self.spelling(symbol) for symbol in overloads]
        is_path = kinds is not None and UNSCOPED_KINDS.issuperset(kinds)
        last = text.replace("\\", "/").rpartition("/")[2] if is_path else leaf(query.name)
        close = difflib.get_close_matches(last.lower(), self._by_lower_leaf, n=20)
        names = {symbol.name for key in close for symbol in _of_kinds(self._by_lower_leaf[key], kinds)}

        def distance(name: str) -> tuple[float, str]:
            tail = "::".join(scopes(name)[-len(scopes(query.name)) :])
            return -difflib.SequenceMatcher(None, text.lower(), tail.lower()).ratio(), name

        return sorted(names, key=distance)[:3]

    def prepare(self) -> None:
        """Make the tables that most pages need now, so that each forked reader does not make its own."""
        for table in ("by_leaf", "_by_key", "members", "incoming", "overriders", "by_kind", "by_file", "has_calls"):
            getattr(self, table)

    def known(self, ids: Iterable[str]) -> list[Symbol]:
        return [self.symbols[item_id] for item_id in ids if item_id in self.symbols]

    def bases(self, symbol: Symbol) -> Iterator[tuple[Relation, Symbol]]:
        for relation in symbol.relations:
            if relation.verb is Verb.INHERITS and relation.target.id in self.symbols:
                yield relation, self.symbols[relation.target.id]

    @cached_property
    def by_leaf(self) -> dict[str, list[Symbol]]:
        return group_by_key((symbol.leaf, symbol) for symbol in self.symbols.values() if symbol.key)

    @cached_property
    def members(self) -> dict[str, list[Symbol]]:
        """By the id of a compound or enum, the members that it lists."""
        listed = (symbol for symbol in self.symbols.values() if not symbol.is_compound)
        return group_by_key((parent, symbol) for symbol in listed for parent in symbol.parents)

    @cached_property
    def incoming(self) -> dict[str, list[tuple[Symbol, Relation]]]:
        """By id, the relations that lead to a symbol."""
        found = defaultdict(list)
        for symbol in self.symbols.values():
            for relation in symbol.relations:
                if not relation.indirect and not symbol.alias_of:
                    found[relation.target.id].append((symbol, relation))
        return dict(found)

    @cached_property
    def overriders(self) -> dict[str, list[Symbol]]:
        return group_by_key((base, symbol) for symbol in self.symbols.values() for base in symbol.overrides)

    @cached_property
    def by_file(self) -> dict[str, list[Symbol]]:
        return group_by_key((symbol.file, symbol) for symbol in self.symbols.values())

    @cached_property
    def by_kind(self) -> dict[Kind, list[Symbol]]:
        return group_by_key((symbol.kind, symbol) for symbol in self.symbols.values())

    @cached_property
    def has_calls(self) -> bool:
        return any(relation.verb is Verb.CALLS for symbol in self.symbols.values() for relation in symbol.relations)

    @cached_property
    def _by_key(self) -> dict[str, list[Symbol]]:
        scoped = (symbol for symbol in self.symbols.values() if symbol.kind not in UNSCOPED_KINDS)
        return group_by_key((key, symbol) for symbol in scoped for key in (symbol.key, symbol.short_key) if key)

    @cached_property
    def _by_lower_leaf(self) -> dict[str, list[Symbol]]:
        return group_by_key((key.lower(), symbol) for key, symbols in self.by_leaf.items() for symbol in symbols)

    def _named(self, key: str, kinds: Kinds) -> list[Symbol]:
        return _of_kinds(self._by_key.get(key, ()), kinds)

    def _as_doxygen_names_it(self, text: str, kinds: Kinds) -> list[Symbol]:
        """Stubs that other tools made from ``index.xml`` hold the names that Doxygen invents."""
        return _of_kinds(self.known([text]) or self._by_invented_name.get(squeeze(text), ()), kinds)

    @cached_property
    def _by_invented_name(self) -> dict[str, list[Symbol]]:
        return group_by_key((symbol.invented_name, symbol) for symbol in self.symbols.values() if symbol.invented_name)

    def _unscoped(self, text: str, kinds: Kinds) -> list[Symbol]:
        """Files and folders by path, and groups, pages and sections by name, title or source file."""
        path = re.sub(r"^(?:\.\.?/)+", "", text.replace("\\", "/")).rstrip("/")
        named = [
            symbol
            for symbol in _of_kinds(self.by_leaf.get(path.rpartition("/")[2], ()), kinds)
            if symbol.kind in UNSCOPED_KINDS
        ]
        found = (
            [symbol for symbol in named if symbol.name == path]
            or [symbol for symbol in named if f"/{symbol.name}".endswith(f"/{path}")]
            or [symbol for symbol in named if symbol.kind in PATH_KINDS and path.endswith(f"/{symbol.name}")]
            or _of_kinds(self._by_title.get(text, ()), kinds)
        )
        return _prefer(found, lambda symbol: symbol.is_compound)

    @cached_property
    def _by_title(self) -> dict[str, list[Symbol]]:
        titled = [symbol for symbol in self.symbols.values() if symbol.title]
        by_file = ((symbol.file.rpartition("/")[2], symbol) for symbol in titled if symbol.file.endswith(".md"))
        return group_by_key([*((symbol.title, symbol) for symbol in titled), *by_file])

    def _scoped(self, query: WrittenName, kinds: Kinds, accept: Callable[[Symbol], bool] = bool) -> list[Symbol]:
        for candidates in self._tiers(query.name, kinds):
            if found := _overloads(list(filter(accept, candidates)), query.arguments):
                return self._preferred(found)
        return []

    def _tiers(self, name: str, kinds: Kinds) -> Iterator[list[Symbol]]:
        """Candidates, from the closest reading of the name to the loosest."""
        yield self._named(name.removeprefix("::"), kinds)
        if name.startswith("::"):
            return
        candidates = [
            symbol for symbol in _of_kinds(self.by_leaf.get(leaf(name), ()), kinds) if symbol.kind not in UNSCOPED_KINDS
        ]
        yield [
            symbol for symbol in candidates if any(key.endswith(f"::{name}") for key in (symbol.key, symbol.short_key))
        ]
        if "<" in name:
            wanted = _loose(name)
            yield [symbol for symbol in candidates if _loose(symbol.key)[-len(wanted) :] == wanted]
            arguments = split_template(name)[1]
            primaries = (
                self._scoped(WrittenName(without_templates(name), ""), kinds) if without_templates(name) != name else []
            )
            yield [symbol for symbol in primaries if kinds is None or arguments in (None, list(symbol.template_names))]
        scope, last = split_scope(name)
        if scope and candidates:
            yield self._inherited(self._scoped(WrittenName(scope, ""), SCOPE_KINDS), last, kinds)

    def _inherited(self, scope: list[Symbol], name: str, kinds: Kinds) -> list[Symbol]:
        """The members of this name that a scope lists, or else its nearest bases."""
        seen = {symbol.id for symbol in scope}
        while scope:
            classes = _of_kinds(scope, CLASS_KINDS)  # A class also lists related functions, whose scope is another.
            listed = (member for symbol in classes for member in self.members.get(symbol.id, ()))
            found = [member for member in _of_kinds(listed, kinds) if member.leaf == name]
            found = found or [
                member for symbol in scope for member in self._named(squeeze(qualified(symbol.name, name)), kinds)
            ]
            if found:
                return found
            scope = list(
                {base.id: base for symbol in scope for _, base in self.bases(symbol) if base.id not in seen}.values()
            )
            seen.update(symbol.id for symbol in scope)
        return []

    def _preferred(self, found: list[Symbol]) -> list[Symbol]:
        ids = {symbol.id for symbol in found}
        classes = {symbol.name for symbol in found if symbol.kind in CLASS_KINDS}
        found = _prefer(found, lambda symbol: symbol.alias_of not in ids)
        found = _prefer(found, lambda symbol: symbol.scope not in classes)  # A class before its constructors.
        found = _prefer(found, lambda symbol: symbol.kind != Kind.FRIEND)
        if self.is_ambiguous(found):
            # Prefer the declarations of headers to those of implementation files.
            return _prefer(found, lambda symbol: not symbol.file.endswith(self._implementation_suffixes))
        return found


def _of_kinds(symbols: Iterable[Symbol], kinds: Kinds) -> list[Symbol]:
    return [symbol for symbol in symbols if kinds is None or symbol.kind in kinds]


def _prefer(symbols: list[Symbol], is_better: Callable[[Symbol], bool]) -> list[Symbol]:
    return (list(filter(is_better, symbols)) or symbols) if len(symbols) > 1 else symbols


def _loose(name: str) -> list[str]:
    return [type_key(part) for part in scopes(name)]


def _overloads(symbols: list[Symbol], arguments: str) -> list[Symbol]:
    if not arguments:
        return symbols
    found = [
        symbol for symbol in symbols if symbol.arguments and parameter_key(symbol.arguments) == parameter_key(arguments)
    ]
    exact = parameter_key(arguments, qualified=True)
    found = _prefer(found, lambda symbol: parameter_key(symbol.arguments, qualified=True) == exact)
    qualifiers = qualifier_key(arguments)
    found = [symbol for symbol in found if qualifiers <= qualifier_key(symbol.arguments)]
    found = _prefer(found, lambda symbol: qualifier_key(symbol.arguments) == qualifiers)
    # "name()" is also how people write "the function name".
    return found or ([symbol for symbol in symbols if symbol.arguments] if squeeze(arguments) == "()" else [])
