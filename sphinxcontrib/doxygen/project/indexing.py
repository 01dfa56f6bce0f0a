"""Making the symbols of a project from its compounds, and joining what different files say of one thing."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from itertools import pairwise, takewhile

from msgspec import Struct

from ..model.addresses import anchor_of, compound_of
from ..model.containers import group_by_key
from ..model.entities import BIBLIOGRAPHY, Compound, Entity, Member, Relation, is_friend_class, qualified
from ..model.graph import Verb
from ..model.kinds import (
    CLASS_KINDS,
    IMPLEMENTATION_SUFFIXES,
    PATH_KINDS,
    SCOPE_KINDS,
    UNSCOPED_KINDS,
    VARIABLE_KINDS,
    Kind,
)
from ..model.names import leading_qualifiers, leaf, scopes, squeeze, tidy
from ..model.prose import Tag, one_line, split_title, walk
from ..model.text import Ref, plain
from ..storage.cache import digest_of
from .symbols import Symbol
from .written_names import parameter_key

_BRIEF_LENGTH = 200


class IndexedSource(Struct, array_like=True):
    symbols: list[Symbol] = []
    briefs: dict[str, str] = {}  # By id. Kept outside the symbols, so that rewording a comment changes no symbol.
    symbols_digest: str = ""
    machine_folder: str = ""  # The folder, on the machine that ran Doxygen, that was cut from all paths.


def build_index(compounds: Iterable[tuple[str, Compound]], language_of: Callable[[Entity], str]) -> IndexedSource:
    indexer = _Indexer(language_of)
    for source, compound in compounds:
        indexer.add(source, compound)
    symbols = indexer.finish()
    return IndexedSource(symbols, indexer.briefs, digest_of(symbols), indexer.machine_folder)


def arguments_text(member: Member) -> str:
    if member.params is None:
        return ""
    params = (f"{plain(param.type)} {param.name}{plain(param.after)}".strip() for param in member.params)
    qualifiers = leading_qualifiers(plain(member.after))
    return re.sub(r"(?<=[*&]) (?=\w)", "", tidy(f"({', '.join(params)}) {qualifiers}".strip()))


class _Indexer:
    def __init__(self, language_of: Callable[[Entity], str]) -> None:
        self.briefs: dict[str, str] = {}
        self.machine_folder = ""
        self._language_of = language_of
        self._symbols: dict[str, Symbol] = {}
        self._ranks: dict[str, tuple[bool, bool]] = {}
        self._listed_by: dict[str, dict[str, None]] = defaultdict(dict)
        self._tag_typedefs: dict[str, str] = {}
        self._examples_using: dict[str, dict[str, None]] = defaultdict(dict)
        self._overridden_by: dict[str, tuple[str, ...]] = {}
        self._is_scope_written: dict[str, bool | None] = {}

    def add(self, source: str, compound: Compound) -> None:
        if self._wins(compound.id, (not compound.sketch, True)):
            symbol = self._symbol(compound, source, compound.id, compound.scope)
            symbol.title, symbol.inner, symbol.has_listing = compound.title, compound.inner, compound.has_listing
            symbol.anonymous, symbol.invented_name = compound.anonymous, squeeze(compound.invented_name)
            symbol.documented |= compound.anonymous or bool(compound.title)
            symbol.is_transparent = compound.kind == Kind.NAMESPACE and "inline" in compound.specifiers
            symbol.relations += tuple(_used_types(compound))
            self._add_labels(compound, source, compound.id)
            if compound.id == BIBLIOGRAPHY:
                self._describe_citations(compound)
            for used in _used_in_code(compound) if compound.kind == Kind.EXAMPLE else ():
                self._examples_using[used][compound.id] = None
        for item_id in (*compound.inner, *(member for section in compound.sections for member in section.members)):
            self._listed_by[item_id][compound.id] = None
        scope = qualified(compound.scope, compound.name) if compound.kind in SCOPE_KINDS else ""
        for member in compound.members:
            # Several files may hold a copy. The id says whose page describes it.
            if self._wins(member.id, (not compound.sketch, compound_of(member.id) == compound.id)):
                self._add_member(member, source, compound, member.scope or scope)

    def finish(self) -> list[Symbol]:
        for symbol in self._symbols.values():
            symbol.parents += tuple(parent for parent in self._listed_by.get(symbol.id, ()) if parent != symbol.id)
            if symbol.id in self._examples_using and symbol.kind not in {*UNSCOPED_KINDS, Kind.NAMESPACE}:
                symbol.examples = tuple(self._examples_using[symbol.id])
        complete_overrides(self._symbols, self._overridden_by)
        self._shorten_paths()
        self._settle_scopes()
        self._make_keys()
        self._free_members_of_c_structs()
        self._adopt_unlisted()
        self._join_declarations()
        for symbol in self._symbols.values():
            symbol.relations = self._settled_relations(symbol)
        return list(self._symbols.values())

    def _wins(self, item_id: str, rank: tuple[bool, bool]) -> bool:
        if item_id in self._ranks and self._ranks[item_id] >= rank:
            return False
        self._ranks[item_id] = rank
        return True

    def _symbol(self, entity: Entity, source: str, owner: str, scope: str) -> Symbol:
        opening = entity.brief or [block for block in entity.details[:1] if block.tag is Tag.PARAGRAPH]
        self.briefs.pop(entity.id, None)
        if brief := one_line(opening):
            is_short = len(brief) <= _BRIEF_LENGTH
            self.briefs[entity.id] = brief if is_short else brief[:_BRIEF_LENGTH].rpartition(" ")[0] + " ..."
        symbol = self._symbols[entity.id] = Symbol(
            entity.id,
            entity.kind,
            qualified(scope, entity.name),
            source,
            owner,
            language=self._language_of(entity),
            file=entity.file,
            access=entity.access,
            documented=bool(entity.brief or entity.details),
            template_names=tuple(param.name for param in entity.templates or ()),
            relations=entity.relations,
            leaf=entity.name,
        )
        return symbol

    def _add_member(self, member: Member, source: str, compound: Compound, scope: str) -> None:
        symbol = self._symbol(member, source, compound.id, "" if member.kind == Kind.DEFINE else scope)
        symbol.arguments = arguments_text(member)
        symbol.anonymous = not member.name
        self._is_scope_written[member.id] = member.is_scope_written
        # Doxygen also says "reimplements" of a C++ function that merely hides another.
        if "virtual" in member.specifiers or symbol.language != "C++":
            symbol.overrides = member.overrides
            if member.overridden_by:
                self._overridden_by[member.id] = member.overridden_by
        symbol.is_static = "static" in member.specifiers
        symbol.is_virtual = "virtual" in member.specifiers or bool(
            re.search(r"\b(?:override|final)\b", plain(member.after))
        )
        symbol.is_transparent = member.kind == Kind.ENUM and "class" not in member.specifiers
        if is_friend_class(member):
            symbol.leaf = ""
        if member.kind == Kind.TYPEDEF and not member.after:
            tag = re.fullmatch(r"(?:struct|union|enum|class)\s+(?:\w+::)*(\w+)", plain(member.type))
            if tag and tag[1] == member.name:
                self._tag_typedefs[member.id] = tag[1]
        self._add_labels(member, source, compound.id)
        for value in member.enumerators:
            enumerator = self._symbol(value, source, compound.id, symbol.name)
            enumerator.parents = (member.id,)
            enumerator.language, enumerator.file, enumerator.access = symbol.language, symbol.file, symbol.access
            symbol.documented |= enumerator.documented
            self._ranks[value.id] = self._ranks[member.id]
            self._add_labels(value, source, compound.id)

    def _add_labels(self, entity: Entity, source: str, owner: str) -> None:
        for item in walk((*entity.brief, *entity.details)):
            if item.tag in {Tag.SECTION, Tag.ANCHOR, Tag.TABLE} and (label_id := item.get("id")):
                label = anchor_of(label_id, owner)
                kind = Kind.SECTION if item.tag is Tag.SECTION else Kind.ANCHOR
                title = one_line(split_title(item)[0])
                symbol = Symbol(label_id, kind, label, source, owner, title=title, leaf=label)
                self._symbols.setdefault(label_id, symbol)

    def _describe_citations(self, bibliography: Compound) -> None:
        for term, work in pairwise(item for item in walk(bibliography.details) if item.tag in {Tag.TERM, Tag.ITEM}):
            for label in self._known(anchor.get("id") for anchor in walk(term.children) if anchor.tag is Tag.ANCHOR):
                self.briefs[label.id] = one_line(work.children)

    def _shorten_paths(self) -> None:
        """Without STRIP_FROM_PATH, files have the absolute paths of the machine that ran Doxygen."""
        absolute = [s.name for s in self._symbols.values() if s.kind == Kind.FILE and re.match(r"/|\w:/", s.name)]
        levels = zip(*(path.split("/")[:-1] for path in absolute), strict=False)
        shared = [names[0] for names in takewhile(lambda names: len(set(names)) == 1, levels)]
        prefix = self.machine_folder = "/".join(shared) + "/" if shared else ""
        for symbol in self._symbols.values() if shared else ():
            symbol.file = symbol.file.removeprefix(prefix)
            if symbol.kind == Kind.DIR and prefix.startswith(symbol.name + "/"):
                symbol.name = symbol.name.rpartition("/")[2]
            elif symbol.kind in PATH_KINDS:
                symbol.name = symbol.name.removeprefix(prefix)

    def _settle_scopes(self) -> None:
        """A group may not know its member's namespace, and a related function is not in its class."""
        for symbol in self._symbols.values():
            if symbol.is_compound or symbol.kind in UNSCOPED_KINDS or symbol.kind == Kind.DEFINE:
                continue
            owner, parents = self._symbols[symbol.owner], self._known(symbol.parents)
            if symbol.kind == Kind.ENUMVALUE and parents and parents[0].kind == Kind.ENUM:
                symbol.name = qualified(parents[0].name, symbol.leaf)
            elif owner.kind in CLASS_KINDS or (owner.kind != Kind.NAMESPACE and symbol.name == symbol.leaf):
                allowed = {Kind.NAMESPACE} if owner.kind in CLASS_KINDS else SCOPE_KINDS
                scope = next((parent for parent in parents if parent.kind in allowed), None)
                if scope and symbol.leaf:
                    symbol.name = qualified(scope.name, symbol.leaf)
            symbol.in_class = any(parent.kind in CLASS_KINDS for parent in parents)

    def _make_keys(self) -> None:
        transparent = {symbol.name for symbol in self._symbols.values() if symbol.is_transparent and symbol.leaf}
        for symbol in self._symbols.values():
            if symbol.kind in UNSCOPED_KINDS:
                symbol.key, symbol.leaf = symbol.name, symbol.name.rstrip("/").rpartition("/")[2]
            elif symbol.leaf:
                symbol.key, symbol.leaf = squeeze(symbol.name), leaf(symbol.leaf)
                *outer, last = scopes(symbol.name)
                kept = [part for depth, part in enumerate(outer, 1) if "::".join(outer[:depth]) not in transparent]
                if len(kept) < len(outer):
                    symbol.short_key = squeeze("::".join([*kept, last]))

    def _free_members_of_c_structs(self) -> None:
        """``\\memberof`` and ``\\relates`` list a function of C in a struct, but its name stays global."""
        members = [symbol for symbol in self._symbols.values() if symbol.in_class and symbol.kind != Kind.FRIEND]
        # With HIDE_SCOPE_NAMES, true members have no scope before their names either.
        are_scopes_written = any(self._is_scope_written.get(symbol.id) for symbol in members)
        for symbol in members:
            if self._is_scope_written.get(symbol.id) is not False or not symbol.key or "::" in symbol.scope:
                continue
            if are_scopes_written:
                in_struct = any(parent.kind in {Kind.STRUCT, Kind.UNION} for parent in self._known(symbol.parents))
                is_free = symbol.language == "C" or (in_struct and symbol.file.endswith(".h"))
            else:
                is_free = symbol.language == "C" and symbol.kind == Kind.FUNCTION
            if is_free and symbol.kind in {Kind.FUNCTION, Kind.VARIABLE, Kind.TYPEDEF}:
                symbol.short_key, symbol.key, symbol.name, symbol.in_class = symbol.key, symbol.leaf, symbol.leaf, False

    def _adopt_unlisted(self) -> None:
        """Some versions leave concepts and grouped classes out of their namespace and file."""
        symbols = self._symbols.values()
        namespaces = {symbol.name: symbol for symbol in symbols if symbol.kind == Kind.NAMESPACE and symbol.key}
        files = {symbol.name: symbol for symbol in symbols if symbol.kind == Kind.FILE}
        for symbol in symbols:
            if symbol.kind in CLASS_KINDS or symbol.kind == Kind.CONCEPT:
                kinds = {parent.kind for parent in self._known(symbol.parents)}
                namespace = None if kinds & SCOPE_KINDS else namespaces.get(symbol.scope)
                for parent in filter(None, (namespace, None if "file" in kinds else files.get(symbol.file))):
                    parent.inner += (symbol.id,)
                    symbol.parents += (parent.id,)

    def _join_declarations(self) -> None:
        by_key = group_by_key((symbol.key, symbol) for symbol in self._symbols.values())
        for symbol in self._symbols.values():
            namesakes = by_key[symbol.key] if symbol.key else []
            if symbol.id in self._tag_typedefs:
                tags = (other for other in namesakes if other.kind in CLASS_KINDS or other.kind == Kind.ENUM)
                symbol.alias_of = next((tag.id for tag in tags), "")
            elif symbol.kind == Kind.VARIABLE and not symbol.documented:
                symbol.alias_of = next((other.id for other in namesakes if other.anonymous), "")
            if not symbol.alias_of and len(namesakes) > 1 and self._is_in_source_file(symbol):
                twins = (other for other in namesakes if _declares_the_same(symbol, other))
                symbol.alias_of = next((twin.id for twin in twins if not self._is_in_source_file(twin)), "")

    def _is_in_source_file(self, symbol: Symbol) -> bool:
        owner = self._symbols[symbol.owner]
        return owner.kind == Kind.FILE and owner.name.lower().endswith(IMPLEMENTATION_SUFFIXES)

    def _settled_relations(self, symbol: Symbol) -> tuple[Relation, ...]:
        """Keep calls of functions and uses of classes, one relation to each target."""
        settled: dict[tuple[Verb, str], Relation] = {}
        for relation in symbol.relations:
            target = self._symbols.get(relation.target.id)
            if relation.verb is Verb.CALLS:
                if target is not None and not target.is_function:
                    continue
            elif relation.verb is Verb.USES and relation.target.id:
                target = self._symbols.get(target.alias_of, target) if target else None
                if target is not None and target.kind not in CLASS_KINDS:
                    continue
                key = (relation.verb, target.id if target else relation.target.id)
                labels = {*relation.labels, *(settled[key].labels if key in settled else ())}
                ref = Ref(target.name, target.id) if target else relation.target
                settled[key] = Relation(Verb.USES, ref, tuple(sorted(labels)))
                continue
            settled[relation.verb, relation.target.id + relation.target.text] = relation
        return tuple(settled.values())

    def _known(self, ids: Iterable[str]) -> list[Symbol]:
        return [self._symbols[item_id] for item_id in ids if item_id in self._symbols]


def _declares_the_same(symbol: Symbol, other: Symbol) -> bool:
    return (
        symbol.kind == other.kind
        and symbol.kind in {Kind.FUNCTION, Kind.VARIABLE}
        and not (symbol.is_static or other.is_static)
        and parameter_key(symbol.arguments) == parameter_key(other.arguments)
    )


def _used_in_code(example: Compound) -> Iterable[str]:
    listings = (block for block in walk(example.details) if block.tag is Tag.LISTING)
    return (link.get("id") for listing in listings for link in walk(listing.children))


def _used_types(compound: Compound) -> Iterable[Relation]:
    """Doxygen's own graph misses types inside templates, such as ``vector<Point>``."""
    for member in compound.members if compound.kind in CLASS_KINDS else ():
        if member.kind in VARIABLE_KINDS and member.access != "private" and member.name:
            yield from (Relation(Verb.USES, part, (member.name,)) for part in member.type if isinstance(part, Ref))


def complete_overrides(symbols: Mapping[str, Symbol], overridden_by: Mapping[str, tuple[str, ...]]) -> None:
    """Doxygen names only one function that another overrides. Where there are two bases, add the second."""
    # A nearer base has fewer overriders and so comes first. Further bases are reached through it.
    for base_id, ids in sorted(overridden_by.items(), key=lambda item: (len(item[1]), item[0])):
        reaching = {base_id, *ids}
        for symbol in (symbols[item_id] for item_id in ids if item_id in symbols):
            if reaching.isdisjoint(symbol.overrides):
                symbol.overrides += (base_id,)
