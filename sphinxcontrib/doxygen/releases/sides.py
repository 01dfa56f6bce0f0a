"""Two releases side by side: which declaration is which, and what their formats let us tell."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from itertools import chain, islice

from msgspec.structs import replace

from ..model.containers import group_by_key
from ..model.kinds import CLASS_KINDS, FUNCTION_KINDS, VARIABLE_KINDS, Kind
from ..model.names import outwards, split_scope, squeeze
from ..model.text import plain
from ..model.type_words import Words, adjusted, is_name, parameter_text, type_words
from .abilities import Abilities
from .conversions import Conversions, is_same_word
from .declarations import TEMPLATE_PARAMETER_LIKE, Declaration, Format, Listed, Release
from .lookup import Api, Members

MAX_RIVALS = 64  # With more overloads than this, each is compared only with the few most like it.
_FEW = 6
# A source that lists this much of a sort of symbol is taken to list that sort.
_SHARE_THAT_PROVES = 0.25
_UNDOCUMENTED = {Listed.UNDOCUMENTED_CLASS, Listed.UNDOCUMENTED_VALUE, Listed.UNDOCUMENTED_MEMBER}
_VERSION_NAMESPACE = re.compile(r"(?:v|_+|\w*abi_?v?)_?\d\w*", re.IGNORECASE)
Pair = tuple[Declaration, Declaration]


class Sides:
    def __init__(self, old: Release, new: Release) -> None:
        inline = {*_inline_namespaces(old), *_inline_namespaces(new)}
        self.old, self.new = Api(old, _declarations(old, new), inline), Api(new, _declarations(new, old), inline)
        self.old_abilities, self.new_abilities = Abilities(self.old), Abilities(self.new)
        self.has_tag_file = Format.TAG_FILE in (old.format, new.format)
        self.are_xml = old.format is new.format is Format.XML
        self.are_made_alike = (old.format, old.doxygen_version) == (new.format, new.doxygen_version)
        self.rivals = cache(lambda scope, name: Rivals(self.new.named(scope, name)))
        self._conversions = [Conversions(self.new, self.new_abilities, is_c=is_c) for is_c in (False, True)]

    def conversions(self, user: Declaration) -> Conversions:
        """The conversions of the new release, against which callers will be compiled."""
        return self._conversions[user.language == "C"]

    def old_would_list(self, new: Declaration) -> bool:
        """Whether the old release's output would list this declaration if it had existed."""
        return new.listed in self._listed_in_old and not self._may_be_elsewhere(new, self.old)

    def new_would_list(self, old: Declaration) -> bool:
        return old.listed in self._listed_in_new and not self._may_be_elsewhere(old, self.new)

    def carried(self, words: Words, old: Declaration) -> Words:
        """A type of the old release, expanded as a caller's source that spells it will be in the new one."""
        local = self.old.template_parameters(old)
        result: list[str] = []
        for word, following in zip(words, [*words[1:], ""], strict=False):
            found = self.old.visible_type(word, old) if is_name(word) and word not in local else None
            is_kept = found is not None and self.old.key_of(found) in self.new.types
            spelled = (f"::{self.old.key_of(found)}",) if found and is_kept else (word,)
            context = ("<",) * (following == "<")  # An alias template is not expanded.
            for part in spelled if is_kept else self.old.expanded((word, *context), old)[: -1 if context else None]:
                key = self.renamed.get(part[2:], part[2:]) if part.startswith("::") else ""
                now = self.new.types.get(key)
                result += self.new.expanded((f"::{key}", *context), now)[: -1 if context else None] if now else [part]
        return tuple(result)

    def same_type(self, before: Words, after: Words, old: Declaration, new: Declaration) -> bool:
        if before == after:
            return True
        now = self.new.expanded(after, new)
        if "<" in new.scope:
            # A specialisation may have got parameters for the arguments that were left to their defaults.
            more = {*self.new.template_parameters(new).values()} - {*self.old.template_parameters(old).values()}
            now = _without_arguments(now, more)
        readings = [now, self.old.expanded(before, old), self.carried(before, old), self.new.expanded(before, new)]
        now, *readings = map(adjusted, readings) if old.is_function else readings
        return any(len(now) == len(reading) and all(map(self._same_word, reading, now)) for reading in readings)

    def is_same_thing(self, old: Declaration, new: Declaration) -> bool:
        if (family(old), old.enum) != (family(new), new.enum):
            return False
        return not old.is_function or (
            len(old.parameters) == len(new.parameters)
            and old.qualifiers.of_object == new.qualifiers.of_object
            and all(
                self.same_type(a.type, b.type, old, new) for a, b in zip(old.parameters, new.parameters, strict=True)
            )
        )

    def counterparts(self, before: list[Declaration], after: list[Declaration]) -> Iterator[Pair]:
        """Pair the declarations of one name that are the same in both releases. One declared twice has two pairs."""
        by_text = {new.text: new for new in reversed(after)}
        olds, news = Rivals(before), Rivals(after)
        paired = set()
        for old in before:
            new = by_text.get(old.text)
            if new := new or likest(old, (new for new in news.near(old) if self.is_same_thing(old, new))):
                paired.add(new.id)
                yield old, new
        for new in (new for new in after if new.id not in paired):
            if twin := next((old for old in olds.near(new) if self.is_same_thing(old, new)), None):
                yield twin, new

    @cached_property
    def renamed(self) -> dict[str, str]:
        """By key, each type that is gone, with the one new type that has just its members, or those and its name."""
        lost, gained = self._marks(self.old, self.new), self._marks(self.new, self.old)
        marks = sorted(lost.keys() & gained.keys(), key=lambda mark: (len(mark), mark))
        keys = ((lost[mark][0], gained[mark][0]) for mark in marks if len(lost[mark]) == len(gained[mark]) == 1)
        return {was: now for was, now in keys if _member_names(self.old, was) <= _member_names(self.new, now)}

    def moved_nearby(self, old: Declaration) -> str | None:
        """A namespace that now has its name, if a using-directive or an alias is likely to lead there."""
        scope = self.old.key(old.scope)
        outer = scope if self.new.members.get(scope) or not scope else split_scope(scope)[0]
        return None if old.in_class else self._arrived.get((outer, old.name, family(old)))

    @cached_property
    def _arrived(self) -> dict[tuple[str, str, Kind], str]:
        free = (found for found in self.new.declarations if found.is_published and found.scope and not found.in_class)
        new = (found for found in free if not self.old.named(*self.new.place(found)))
        return {(split_scope(self.new.key(found.scope))[0], found.name, family(found)): found.scope for found in new}

    def _marks(self, api: Api, other: Api) -> dict[tuple[str, ...], list[str]]:
        marks = defaultdict(list)
        for key, found in api.types.items():
            is_own = found.kind in CLASS_KINDS | {Kind.ENUM} and key not in other.types and "<" not in key
            if is_own and found.is_api and found.is_published:
                names = sorted(_member_names(api, key))
                for mark in [(found.name,), *[tuple(names)] * (len(names) > 1)]:
                    marks[family(found), *mark].append(key)
        return marks

    def _same_word(self, before: str, after: str) -> bool:
        # A tag file does not have the template parameters of functions.
        may_be_renamed = self.has_tag_file and all(map(TEMPLATE_PARAMETER_LIKE.fullmatch, (before, after)))
        return may_be_renamed or is_same_word(before, after)

    def _may_be_elsewhere(self, found: Declaration, api: Api) -> bool:
        return not self.are_made_alike and (api.key(found.scope), found.name) in api.in_unnamed_types

    @cached_property
    def _listed_in_old(self) -> set[Listed]:
        return self._sorts_listed(self.old, self.new)

    @cached_property
    def _listed_in_new(self) -> set[Listed]:
        return self._sorts_listed(self.new, self.old)

    def _sorts_listed(self, api: Api, other: Api) -> set[Listed]:
        """Neither HTML nor a tag file records Doxygen's settings, so they are told from what the other side has."""
        if api.format is other.format or api.format is Format.XML:
            return set(Listed) if self.are_made_alike else set(Listed) - {Listed.UNRELIABLY}
        total: Counter[Listed] = Counter()
        found: Counter[Listed] = Counter()
        for scope, members in other.members.items():
            for name, named in members.items():
                # A name proves nothing if its overloads are of several sorts.
                sort, *other_sorts = {declaration.listed for declaration in named}
                # HTML has a page of source for a file that is not documented.
                if not other_sorts and (named[0].kind != Kind.FILE or api.format is Format.TAG_FILE):
                    count = sum(declaration.is_api for declaration in named)
                    total[sort] += count
                    found[sort] += count * bool(api.named(scope, name))
        size = len(api.declarations)
        sorts = {sort for sort in +found if found[sort] >= _SHARE_THAT_PROVES * min(total[sort], size)}
        if Listed.WITH_EXTRACT_ALL in sorts or (api.format is Format.TAG_FILE and Listed.UNDOCUMENTED_MEMBER in sorts):
            sorts |= {Listed.WITH_EXTRACT_ALL, *_UNDOCUMENTED}
        return (sorts | {Listed.ALWAYS}) - {Listed.UNRELIABLY}


class Rivals:
    """The declarations of one name, for finding those worth comparing in a time that does not grow with them."""

    def __init__(self, declarations: list[Declaration]) -> None:
        self._all = declarations

    def near(self, found: Declaration) -> list[Declaration]:
        if len(self._all) <= MAX_RIVALS:
            return self._all
        sharing = sorted((self._by_mark[mark] for mark in sorted(_marks_of(found)) if mark in self._by_mark), key=len)
        # A template may serve any argument.
        near = chain(islice(chain.from_iterable(sharing), _FEW), self._by_mark.get("template", [])[:_FEW])
        return list({other.id: other for other in near}.values())

    @cached_property
    def _by_mark(self) -> dict[str, list[Declaration]]:
        return group_by_key((mark, found) for found in self._all for mark in _marks_of(found))


def family(found: Declaration) -> Kind:
    """Kinds of one family are used alike."""
    if found.kind in FUNCTION_KINDS:
        return Kind.FUNCTION
    return Kind.CLASS if found.kind in CLASS_KINDS else Kind.VARIABLE if found.kind in VARIABLE_KINDS else found.kind


def likeness(old: Declaration, new: Declaration) -> float:
    before, after = _marks_of(old), _marks_of(new)
    return len(before & after) / len(before | after) + (old.access == new.access) / 100


def likest(old: Declaration, candidates: Iterable[Declaration]) -> Declaration | None:
    found = list(candidates)
    return found[0] if len(found) == 1 else max(found, key=lambda new: likeness(old, new), default=None)


def with_specialisations_renamed(after: Members, before: Members) -> Members:
    """A specialisation that serves the same types under another name gets the name that it had before."""
    lost, gained = (
        [named[0] for name, named in own.items() if name not in other and "<" in name and named[0].kind in CLASS_KINDS]
        for own, other in ((before, after), (after, before))
    )
    rivals, renamed = Rivals(gained), {}
    for old in lost:
        was = _pattern(old)
        fitting = [new for new in rivals.near(old) if squeeze(new.name) not in renamed and _serves(was, _pattern(new))]
        if fitting:
            renamed[squeeze(min(fitting, key=lambda new: _pattern(new) != was).name)] = squeeze(old.name)
    return {renamed.get(name, name): named for name, named in after.items()} if renamed else after


def _member_names(api: Api, key: str) -> set[str]:
    members = api.values.get(key) or api.contents(api.types[key])
    return {found.name for found in members if found.is_api and found.name.lstrip("~") != api.types[key].name}


def _pattern(specialisation: Declaration) -> str:
    """The names of its own template parameters do not matter."""
    own = {param.name for param in specialisation.templates or ()}
    return " ".join("$" if word in own else word for word in type_words(specialisation.name))


def _serves(was: str, now: str) -> bool:
    # formatter<T> is formatter<T, char>, if that argument is a default.
    shorter, longer = sorted((was, now), key=len)
    if longer.startswith(f"{shorter.removesuffix('>')},"):
        return True
    # convert<list<T, Allocator>> serves all that convert<list<T>> did.
    return re.fullmatch(r"(?:, \$ )*>".join(map(re.escape, was.split(">"))), now) is not None


def _marks_of(found: Declaration) -> set[str]:
    """Features to compare by: a declaration's words, its result, and each leading run of its parameter types."""
    texts = (found.name, found.enum, *map(plain, (found.type, found.after, found.requires)))
    written = " ".join((*texts, *map(parameter_text, (*(found.params or ()), *(found.templates or ())))))
    types = [" ".join(w for w in each.type if w not in {"const", "&", "&&"}) for each in found.parameters]
    runs = (",".join(types[:count]) + "," for count in range(1, len(types) + 1))
    return {
        found.kind,
        squeeze(found.result),
        *re.findall(r"\w+|[&*]", written),
        *runs,
        *["template"] * bool(found.templates),
    }


def _inline_namespaces(release: Release) -> Iterator[str]:
    """The inline namespaces. Only XML marks them, so elsewhere we take those named like a version."""
    for found in (found for found in release.declarations if found.kind == Kind.NAMESPACE):
        if "inline" in found.specifiers if release.format is Format.XML else _VERSION_NAMESPACE.fullmatch(found.name):
            yield found.symbol.name


def _declarations(release: Release, other: Release) -> list[Declaration]:
    """A tag file lists a related function as a member of its class. The other release tells which those are."""
    if release.format is not Format.TAG_FILE:
        return release.declarations

    def shapes(side: Release) -> set[tuple[str, bool, str, int]]:
        return {(f.scope, f.in_class, f.name, len(f.parameters)) for f in side.declarations if f.is_function}

    own, others = shapes(release), shapes(other)

    def placed(found: Declaration) -> Declaration:
        name, count = found.name, len(found.parameters)
        is_member = found.has("static") or found.is_constructor or (found.scope, True, name, count) in others
        for outer in outwards(found.scope) if found.is_function and found.in_class and not is_member else ():
            if (outer, False, name, count) in others and (outer, False, name, count) not in own:
                return replace(found, scope=outer, in_class=False)
        return found

    return list(map(placed, release.declarations))


def _without_arguments(words: Words, arguments: set[str]) -> Words:
    kept: list[str] = []
    for word in words:
        if word in arguments and kept[-1:] == [","]:
            kept.pop()
        else:
            kept.append(word)
    return tuple(kept)
