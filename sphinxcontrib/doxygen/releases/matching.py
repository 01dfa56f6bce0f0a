"""Which declaration of one name became which."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher

from ..model.kinds import CLASS_KINDS, Kind
from ..model.names import split_operator
from ..model.type_words import is_name, type_words
from .changes import signature
from .declarations import Declaration
from .function_rules import is_deleted, is_same_overload, special
from .lookup import Members, parameters_of
from .rules import can_stand_for, family, judge
from .sides import Sides

Pair = tuple[Declaration, Declaration]


def is_same_thing(sides: Sides, old: Declaration, new: Declaration) -> bool:
    if family(old) != family(new):
        return False
    if old.kind == Kind.ENUMVALUE:
        return old.enum == new.enum
    return not old.is_function or is_same_overload(sides, old, new)


def counterparts(sides: Sides, before: list[Declaration], after: list[Declaration]) -> Iterator[Pair]:
    """Those that are the same thing in both. One that is declared twice has two pairs."""
    by_text = {new.text: new for new in reversed(after)}
    paired = set()
    for old in before:
        new = by_text.get(old.text)
        if new is None:
            same = [new for new in after if is_same_thing(sides, old, new)]
            new = same[0] if len(same) == 1 else min(same, key=lambda new: _harm(sides, old, new), default=None)
        if new is not None:
            paired.add(new.id)
            yield old, new
    for new in after:
        if new.id not in paired and (twin := next((old for old in before if is_same_thing(sides, old, new)), None)):
            yield twin, new


def successors(
    sides: Sides, lost: list[Declaration], gained: list[Declaration], kept: list[Declaration]
) -> Iterator[Pair]:
    """For each that is gone, one that now serves its callers, or else the new one that is most like it."""
    unserved, taken = [], set()
    for old in lost:
        serving = [
            new
            for new in (*gained, *kept)
            if new.is_api and _may_become(sides, old, new) and not _harm(sides, old, new)[0]
            if old.kind != Kind.ENUMVALUE or new in gained or sides.has_tag_file
        ]
        if serving:
            new = max(serving, key=lambda new: _likeness(old, new))
            taken.add(new.id)
            yield old, new
        else:
            unserved.append(old)
    pairs = [(old, new) for old in unserved for new in gained if new.id not in taken and _is_revision(sides, old, new)]
    served = set()
    for old, new in sorted(pairs, key=lambda pair: -_likeness(*pair)):
        if old.id not in served and new.id not in taken:
            served.add(old.id)
            taken.add(new.id)
            yield old, new


def _harm(sides: Sides, old: Declaration, new: Declaration) -> tuple[int, int]:
    reasons = judge(sides, old, new)
    return sum(reason.is_breaking for reason in reasons), len(reasons)


def _may_become(sides: Sides, old: Declaration, new: Declaration) -> bool:
    if is_deleted(new):
        return False
    if old.kind == new.kind == Kind.ENUMVALUE:
        return not _is_scoped(sides, old, new)
    return family(old) == family(new) or can_stand_for(old, new)


def _is_scoped(sides: Sides, old: Declaration, new: Declaration) -> bool:
    """The value of a scoped enum is nothing without its enum, or an alias of that."""
    before = sides.old.type_meant(old.enum, old.scope) if old.enum else None
    after = sides.new.type_meant(new.enum, new.scope) if new.enum else None
    if after is not None and old.enum and after is sides.new.type_meant(old.enum, old.scope):
        return False
    return any(enum is not None and "class" in enum.specifiers for enum in (before, after))


def _is_revision(sides: Sides, old: Declaration, new: Declaration) -> bool:
    if not (new.is_api and sides.old_would_list(new) and _may_become(sides, old, new)):
        return False
    if special(old) != special(new) and all(special(found) and found.params for found in (old, new)):
        return False
    # The operators of a namespace have only their sign in common.
    if split_operator(old.name)[1] and (not old.symbol.in_class or old.kind == Kind.FRIEND):
        names = [{word for p in parameters_of(found) for word in p.type if is_name(word)} for found in (old, new)]
        return any(not name.startswith("std::") for name in names[0] & names[1])
    return True


def _likeness(old: Declaration, new: Declaration) -> float:
    return SequenceMatcher(None, signature(old).split(), signature(new).split(), autojunk=False).ratio()


def with_specialisations_renamed(after: Members, before: Members) -> Members:
    """A specialisation that serves the same types under another name gets the name that it had before."""
    lost, gained = (
        {name: _pattern(named[0]) for name, named in own.items() if name not in other and _is_specialisation(named[0])}
        for own, other in ((before, after), (after, before))
    )
    renamed: dict[str, str] = {}
    for former, was in lost.items():
        fitting = [name for name, now in gained.items() if name not in renamed and _serves(was, now)]
        if fitting:
            renamed[min(fitting, key=lambda name: gained[name] != was)] = former
    return {renamed.get(name, name): named for name, named in after.items()} if renamed else after


def _is_specialisation(found: Declaration) -> bool:
    return found.kind in CLASS_KINDS and "<" in found.name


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
    return re.fullmatch(f"(?:, {re.escape('$')} )*>".join(map(re.escape, was.split(">"))), now) is not None
