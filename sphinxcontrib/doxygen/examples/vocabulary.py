"""The names of a library, by which an undeclared name is told to be its own or the reader's."""

import difflib
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from ..model.entities import Compound, Entity, Member, qualified
from ..model.graph import Verb
from ..model.kinds import CLASS_KINDS, FUNCTION_KINDS, TYPE_KINDS, UNSCOPED_KINDS, Kind
from ..model.names import full_names, leaf
from ..model.text import plain
from .tokens import names_in

# The forms of a library's prefix. One name may match two, as no one rule cuts both "GLFWwindow" and "AVFrame".
_PREFIXES = tuple(
    map(re.compile, (r"[A-Za-z0-9]+_", r"[A-Z]?[a-z]+\d*(?=[A-Z])", r"[A-Z]{2,}(?=[a-z])", r"[A-Z]{2,}(?=[A-Z][a-z])"))
)
_COMMON_FIRST_WORDS = frozenset(
    re.findall(
        r"\w+",
        """add check close copy create default delete destroy do draw find free from get handle has have init is load
        make max min my new num on open parse print process read remove run save set start stop to update use write""",
    )
)
_LIKENESS = 0.8
_REFERENCES = re.compile(r"[\\@](?:see|sa|ref|copydoc)[ \t]+((?:[\w:#`()]+,[ \t]*)*[\w:#`()]+)\.?[ \t]*$", re.MULTILINE)


@dataclass
class LibraryClass:
    name: str  # Qualified.
    is_template: bool
    bases: list[str]  # Ids, or empty text for one that Doxygen does not know.
    members: set[str] = field(default_factory=set)  # The public ones, with those that it inherits.
    ancestors: set[str] = field(default_factory=set)  # Names.
    is_known_whole: bool = True


class Vocabulary:
    def __init__(self, compounds: Iterable[Compound], headers: Mapping[str, str]) -> None:
        """`headers` has the text of each, by the name that Doxygen gives it."""
        self._names_by_header = {name: names_in(text) for name, text in headers.items()}
        self.spelled: set[str] = set().union(*self._names_by_header.values())  # Documented or not.
        references = (found for text in headers.values() for found in _REFERENCES.findall(text))
        # A "\see" that names what the code no longer has was left behind, just as an example can be.
        self.still_referred_to = set(re.findall(r"\w+", " ".join(references))) - self.spelled
        self._files_by_member: dict[tuple[str, str], str] = {}
        self.files: dict[str, str] = {}  # By qualified name.
        self.leaves: set[str] = set()
        self.namespaces: set[str] = set()
        self.free_functions: set[str] = set()
        self.cpp_headers: set[str] = set()
        self.c_headers: set[str] = set()
        self.cpp_names: set[str] = set()  # The names that C could not use as they stand.
        self._classes_by_id: dict[str, LibraryClass] = {}
        self._global_names: dict[str, set[str]] = defaultdict(set)
        typedefs = set()
        for compound in compounds:
            if compound.kind in CLASS_KINDS:
                self._add_class(compound)
            if compound.kind not in UNSCOPED_KINDS:
                self._add(compound, compound.scope)
            for member in compound.members:
                scope = member.scope
                for entity in (member, *member.enumerators):
                    self._add(entity, scope, in_class=compound.kind in CLASS_KINDS)
                if member.kind == Kind.TYPEDEF and not scope:
                    typedefs.add(member.name)
        self.cpp_names -= typedefs
        self.classes = {found.name: found for found in self._classes_by_id.values()}
        for found in self.classes.values():
            self._inherit(found, found, set())
        self._prefixes = {role: _shared_prefixes(names) for role, names in self._global_names.items()}
        # Two names of any role, such as a type and a function, are enough to show a prefix.
        shown = {word.lower().rstrip("_") for word in _shared_prefixes(set().union(*self._global_names.values()))}
        for role, names in self._global_names.items():
            self._prefixes[role] |= {p for name in names for p in _prefixes(name) if p.lower().rstrip("_") in shown}

    def claims(self, name: str) -> bool:
        """Whether the name is the library's, or is made like those that are."""
        is_known = name in self.leaves or name in self.still_referred_to
        return is_known or any(self.has_prefix(name, role) for role in self._prefixes)

    def has_prefix(self, name: str, role: str) -> bool:
        """As the library's global names of this role have: a "call", a "type" or a "value"."""
        return not self._prefixes.get(role, set()).isdisjoint(_prefixes(name))

    def header_of(self, name: str, scope: str) -> str:
        """Where the name, as seen from that scope, is declared today. The compiler may not get to see it there."""
        files = (self.files.get(full_name, "") for full_name in full_names(name, scope))
        return next((file for file in files if name in self._names_by_header.get(file, ())), "")

    def declares(self, scope: str, name: str) -> bool:
        """Only the last part of the scope counts, since the compiler also names inline and versioned namespaces."""
        return name in self._names_by_header.get(self._files_by_member.get((leaf(scope), name), ""), ())

    def _add(self, entity: Entity, scope: str, *, in_class: bool = False) -> None:
        if not entity.name:
            return
        self.files.setdefault(qualified(scope, entity.name), entity.file)
        self._files_by_member[leaf(scope), entity.name] = entity.file
        self.leaves.add(entity.name)
        is_function = entity.kind in FUNCTION_KINDS
        if entity.kind == Kind.NAMESPACE:
            self.namespaces.add(qualified(scope, entity.name))
        if is_function and not in_class:
            self.free_functions.add(entity.name)
        if _is_cpp(entity, scope, in_class=in_class):
            self.cpp_headers.add(entity.file)
            if not in_class:
                self.cpp_names.add(entity.name)
        elif is_function and not entity.name.startswith("operator"):
            self.c_headers.add(entity.file)
        elif entity.kind in {Kind.STRUCT, Kind.UNION, Kind.ENUM}:
            self.cpp_names.add(entity.name)
        # Most of what examples leave undeclared are variables, so the library's own must not claim their prefix.
        if not scope and not in_class and entity.kind not in {Kind.NAMESPACE, Kind.VARIABLE}:
            is_called = is_function or (isinstance(entity, Member) and entity.kind == Kind.DEFINE and entity.params)
            self._global_names["call" if is_called else "type" if entity.kind in TYPE_KINDS else "value"].add(
                entity.name
            )

    def _add_class(self, compound: Compound) -> None:
        bases = [relation.target.id for relation in compound.relations if relation.verb is Verb.INHERITS]
        members = {member.name for member in compound.members if member.access == "public"}
        name = qualified(compound.scope, compound.name)
        if compound.name and "<" not in name and compound.access == "public":
            self._classes_by_id[compound.id] = LibraryClass(name, compound.templates is not None, bases, members)

    def _inherit(self, heir: LibraryClass, parent: LibraryClass, seen: set[str]) -> None:
        for base_id in set(parent.bases) - seen:
            seen.add(base_id)
            if base := self._classes_by_id.get(base_id):
                heir.members |= base.members
                heir.ancestors.add(base.name)
                self._inherit(heir, base, seen)
            else:
                heir.is_known_whole = False


def has_near_miss(name: str, candidates: Iterable[str]) -> bool:
    """Whether one of them could be what `name` was renamed to, or a mistyping of it."""
    words = words_of(name)
    return any(
        difflib.SequenceMatcher(None, name.lower(), candidate.lower()).ratio() >= _LIKENESS
        or (words_of(candidate)[: len(words)] == words and (len(words) > 1 or words[0] not in _COMMON_FIRST_WORDS))
        for candidate in candidates
        if candidate != name and words
    )


def words_of(name: str) -> list[str]:
    return [word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", name)]


def _is_cpp(entity: Entity, scope: str, *, in_class: bool) -> bool:
    if entity.kind in {Kind.NAMESPACE, Kind.CLASS, Kind.CONCEPT} or entity.templates is not None:
        return True
    if not isinstance(entity, Member):
        return False
    if in_class:
        return entity.kind in FUNCTION_KINDS and bool(scope)
    types = [plain(entity.type), *(plain(param.type) for param in entity.params or ())]
    has_default = any(param.default for param in entity.params or ())
    return bool(scope) or has_default or any("&" in text or "::" in text for text in types)


def _prefixes(name: str) -> set[str]:
    found = (match[0] for pattern in _PREFIXES if (match := pattern.match(name)))
    return {prefix for prefix in found if prefix.lower().rstrip("_") not in _COMMON_FIRST_WORDS}


def _shared_prefixes(names: set[str]) -> set[str]:
    """A stray pair among hundreds of names is no convention, unless an underscore sets the prefix off."""
    counts = Counter(prefix for name in names for prefix in _prefixes(name))
    least = min(2 + len(names) // 100, 5)
    return {prefix for prefix, count in counts.items() if count >= (2 if prefix.endswith("_") else least)}
