"""Who may create, copy, move, assign and destroy an object, by the rules for the members that a compiler supplies."""

import re
from collections import defaultdict
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from ..model.kinds import Kind
from ..model.names import leaf, squeeze
from ..model.type_words import Words, instance_of, is_name, is_number, peeled, type_words
from .declarations import Declaration
from .lookup import Api, narrowness

PUBLIC, PROTECTED, NOBODY = map(narrowness, ("public", "protected", "private"))


class Ability(Enum):
    DESTROY = auto()
    CREATE = auto()  # Without arguments.
    COPY = auto()
    MOVE = auto()
    ASSIGN = auto()
    MOVE_ASSIGN = auto()


_COPYING = {Ability.COPY, Ability.ASSIGN}
_ASSIGNING = {Ability.ASSIGN, Ability.MOVE_ASSIGN}
_FALLBACKS = {Ability.MOVE: Ability.COPY, Ability.MOVE_ASSIGN: Ability.ASSIGN}
_PINNED = re.compile(
    r"std::(?:\w*mutex|atomic(?!_ref)\w*|condition_variable\w*|once_flag|l(?:ock_guard|atch)|scoped_lock|barrier"
    r"|\w+_semaphore|random_device|(?:i|o|io)stream)|(?i:.*no[nt]?_?copy(?:able)?|.*uncopyable)"
)
_MOVE_ONLY = re.compile(
    r"std::(?:unique_ptr|(?:unique|shared)_lock|j?thread|future|promise|packaged_task|move_only_function"
    r"|[io]?(?:f|string)stream)"
)
_CONTAINER = re.compile(r"std::(?:vector|deque|(?:forward_)?list|(?:unordered_)?(?:multi)?(?:map|set)|queue|stack)")
_OWNS_MEMORY = re.compile(rf"{_CONTAINER.pattern}|std::(?:w?string|function|any|(?:unique|shared|weak)_ptr)")
_HOLDS_IN_PLACE = re.compile(r"std::(?:array|pair|tuple|optional|variant)")


class Reach(NamedTuple):
    """Who has an ability, and what keeps it from the others."""

    narrowness: int = PUBLIC
    cause: Declaration | str | None = None  # A function, a field, or the name of a base.
    through: Declaration | None = None  # The class of that field or base.
    is_sure: bool = True  # False if a macro or a type of another library may take it away.


def special(function: Declaration) -> Ability | None:
    """The ability that a function gives, if it is a special member, which a compiler could supply."""
    if not (function.is_function and function.in_class) or function.language != "C++" or function.templates:
        return None
    if function.name.startswith("~"):
        return Ability.DESTROY
    is_assignment = squeeze(function.name) == "operator="
    if not (function.is_constructor or is_assignment):
        return None
    if not function.parameters:
        return Ability.CREATE
    first, *others = function.parameters
    own, reference, _ = peeled(first.type)
    if leaf(instance_of(own)[0]) != leaf(function.scope) or not all(other.default for other in others):
        return None
    if reference == "&&":
        return Ability.MOVE_ASSIGN if is_assignment else Ability.MOVE
    return Ability.ASSIGN if is_assignment else Ability.COPY


class Abilities:
    def __init__(self, api: Api) -> None:
        self._api = api
        self._known: dict[str, dict[Ability, Reach]] = {}
        self._entered: set[str] = set()
        self._pure: dict[str, dict[str, Declaration]] = {}

    def of(self, holder: Declaration) -> dict[Ability, Reach]:
        # Without recursion, since classes may hold each other to any depth.
        waiting = [holder]
        while holder.id not in self._known:
            if waiting[-1].id not in self._entered:
                self._entered.add(waiting[-1].id)
                words = {word for _, part in self._parts(waiting[-1]) for word in part if word.startswith("::")}
                parts = filter(None, (self._api.class_named(word[2:]) for word in sorted(words)))
                waiting += [part for part in parts if part.id not in self._entered]
            elif (ready := waiting.pop()).id not in self._known:
                self._known[ready.id] = self._worked_out(ready)
        return self._known[holder.id]

    def of_type(self, words: Words, ability: Ability) -> Reach:
        """For an expanded type."""
        if holder := self._class(words):
            self.of(holder)
        return self._of_part(words, ability)

    def declared(self, holder: Declaration) -> dict[Ability, list[Declaration]]:
        found = defaultdict(list)
        members = self._api.members_of(holder)
        for name in (leaf(holder.name), f"~{leaf(holder.name)}", "operator="):
            for function in members.get(name, ()):
                needs_nothing = function.is_constructor and not function.required_arguments
                for ability in {special(function), Ability.CREATE if needs_nothing else None}:
                    if ability:
                        found[ability].append(function)
        return dict(found)

    def unimplemented(self, heir: Declaration) -> dict[str, Declaration]:
        """By name, the pure virtual functions that a subclass must implement."""
        if heir.id not in self._pure:
            nearest: dict[tuple[str, int], Declaration] = {}
            for holder in (heir, *self._api.known_ancestors(heir)):
                for function in (found for found in self._api.contents(holder) if found.is_function):
                    key = function.name, len(function.parameters)
                    if key not in nearest or (function.is_pure and nearest[key].scope == function.scope):
                        nearest[key] = function
            self._pure[heir.id] = {f.name: f for f in nearest.values() if f.is_pure and not f.name.startswith("~")}
        return self._pure[heir.id]

    def _worked_out(self, holder: Declaration) -> dict[Ability, Reach]:
        declared, parts = self.declared(holder), list(self._parts(holder))
        constructors = [found for found in self._api.constructors(holder) if found.is_constructor]
        moves = [*declared.get(Ability.MOVE, ()), *declared.get(Ability.MOVE_ASSIGN, ())]
        has_macro = any(found.is_macro_call for found in self._api.contents(holder))
        # A union cannot tell which field to construct, copy or destroy.
        in_union = [
            part for part, words in parts if holder.kind == Kind.UNION and _OWNS_MEMORY.fullmatch(instance_of(words)[0])
        ]
        reaches: dict[Ability, Reach] = {}
        for ability in Ability:
            if ability in declared:
                function = min(declared[ability], key=lambda found: (found.is_deleted, narrowness(found.access)))
                reach = Reach(NOBODY if function.is_deleted else narrowness(function.access), function)
                if function.has("default") and (supplied := self._supplied(parts, ability)).narrowness:
                    copy = reaches[_FALLBACKS[ability]] if ability in _FALLBACKS else supplied
                    reach = min(supplied, copy, key=lambda found: found.narrowness)
            elif in_union:
                reach = Reach(NOBODY, in_union[0])
            elif ability is Ability.CREATE and constructors:
                reach = Reach(NOBODY, constructors[0])
            elif ability in _COPYING and moves:
                reach = Reach(NOBODY, moves[0])
            else:
                reach = self._supplied(parts, ability)
                # Any other special member keeps the compiler from supplying a move, and a copy is then made.
                if ability in _FALLBACKS and (reach.narrowness or declared.keys() - {Ability.CREATE}):
                    reach = reaches[_FALLBACKS[ability]]
                reach = reach._replace(is_sure=reach.is_sure and not has_macro)
            reaches[ability] = reach
        return reaches

    def _parts(self, holder: Declaration) -> Iterator[tuple[Declaration | str, Words]]:
        for base in self._api.ancestors(holder):
            if base.depth == 1:
                yield base.name, (f"::{self._api.key_of(base.declaration)}",) if base.declaration else (base.name,)
        for field in self._api.fields(holder):
            yield field, self._api.expanded(type_words(field.type_text), field)

    def _supplied(self, parts: list[tuple[Declaration | str, Words]], ability: Ability) -> Reach:
        is_sure = True
        for part, words in parts:
            is_field = isinstance(part, Declaration)
            if ability is Ability.CREATE and isinstance(part, Declaration) and part.initializer:
                continue
            reach = self._of_part(words, ability)
            if reach.narrowness > (PUBLIC if is_field else PROTECTED):
                return Reach(NOBODY, part, self._class(words))
            is_sure &= reach.is_sure
        return Reach(is_sure=is_sure)

    def _of_part(self, words: Words, ability: Ability) -> Reach:
        if words[-1:] == ("]",) and "(" not in words:
            words = words[: words.index("[")]
        words, reference, is_const = peeled(words)
        if reference:
            return Reach(NOBODY if ability in {Ability.CREATE, *_ASSIGNING} else PUBLIC)
        is_scalar = is_number(words) or words[-1:] in {("*",), (")",), ()}
        if is_const and (ability in _ASSIGNING or (ability is Ability.CREATE and is_scalar)):
            return Reach(NOBODY)
        if is_scalar:
            return Reach()
        ability = _FALLBACKS.get(ability, ability) if is_const else ability
        if holder := self._class(words):
            return self._known.get(holder.id, {}).get(ability, Reach())
        name, arguments = instance_of(words)
        if _PINNED.fullmatch(name):
            return Reach(PUBLIC if ability in {Ability.CREATE, Ability.DESTROY} else NOBODY)
        if _MOVE_ONLY.fullmatch(name):
            return Reach(NOBODY if ability in _COPYING else PUBLIC)
        is_passed_on = _HOLDS_IN_PLACE.fullmatch(name) and (ability is not Ability.CREATE or name != "std::optional")
        if is_passed_on or (_CONTAINER.fullmatch(name) and ability in _COPYING):
            reaches = (self._of_part(argument, ability) for argument in arguments)
            return max(reaches, key=lambda reach: (reach.narrowness, not reach.is_sure), default=Reach())
        return Reach(is_sure=name.startswith(("std::", "::")) or not is_name(name))

    def _class(self, words: Words) -> Declaration | None:
        name = instance_of(peeled(words)[0])[0]
        return self._api.class_named(name[2:]) if name.startswith("::") else None
