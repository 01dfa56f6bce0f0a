"""Whether code that calls or overrides a function still compiles."""

import re
from collections.abc import Iterator
from enum import Enum, auto

from msgspec.structs import replace

from ..messages import N_
from ..model.kinds import Kind
from ..model.names import leaf
from ..model.text import plain
from ..model.type_words import Qualifiers, Words, has_macro, is_name, qualifiers, type_words
from .changes import Reason, breaking, harmless
from .declarations import Declaration, Format
from .lookup import Api, parameters_of
from .sides import Sides

_MODIFIERS = frozenset({"const", "volatile", "signed", "unsigned", "short", "long", "_Complex", "_Atomic"})
_CONSTANT_REFERENCE = ("const", "&")
_DURATION = re.compile(r"std::chrono::(?:\w*seconds|minutes|hours|days)")


class Special(Enum):
    """The members that a compiler declares unless the class does."""

    DEFAULT_CONSTRUCTOR = auto()
    COPY = auto()
    MOVE = auto()
    DESTRUCTOR = auto()


def qualifiers_of(function: Declaration) -> Qualifiers:
    return qualifiers(plain(function.after))


def has_word(function: Declaration, word: str) -> bool:
    return word in qualifiers_of(function).words or word in function.specifiers


def is_deleted(function: Declaration) -> bool:
    return function.is_function and has_word(function, "delete")


def is_pure(function: Declaration) -> bool:
    return function.is_function and has_word(function, "0")


def is_virtual(function: Declaration) -> bool:
    return function.is_function and any(has_word(function, word) for word in ("virtual", "override", "final", "0"))


def is_constructor(function: Declaration) -> bool:
    return function.is_function and function.symbol.in_class and function.name == leaf(function.scope)


def special(function: Declaration) -> Special | None:
    if not function.is_function or function.language != "C++":
        return None
    if function.name.startswith("~"):
        return Special.DESTRUCTOR
    types = [parameter.type for parameter in parameters_of(function)]
    if is_constructor(function) and not types:
        return Special.DEFAULT_CONSTRUCTOR
    is_candidate = is_constructor(function) or function.name.replace(" ", "") == "operator="
    if is_candidate and len(types) == 1 and types[0] and leaf(types[0][0]) == leaf(function.scope):
        return None if function.templates else {"&": Special.COPY, "&&": Special.MOVE}.get(types[0][-1])
    return None


def is_same_overload(sides: Sides, old: Declaration, new: Declaration) -> bool:
    before, after = parameters_of(old), parameters_of(new)
    return (
        len(before) == len(after)
        and qualifiers_of(old).of_object == qualifiers_of(new).of_object
        and all(
            sides.same_type(a.type, b.type, old, new, of_parameter=True) for a, b in zip(before, after, strict=True)
        )
    )


def judge_function(sides: Sides, old: Declaration, new: Declaration) -> Iterator[Reason]:
    if is_deleted(old) or is_deleted(new):
        if not is_deleted(old):
            yield breaking(N_("is now deleted"))
        elif not is_deleted(new):
            yield harmless(N_("is no longer deleted"))
        return
    of_signature = [*_parameters(sides, old, new), *_object(old, new)]
    of_signature += _result(sides, old, new)
    yield from of_signature
    can_be_overridden = _can_be_overridden(sides.old, old)
    if of_signature and can_be_overridden and not any(reason.is_breaking for reason in of_signature):
        yield breaking(N_("overrides no longer match it"))
    yield from _defaults(sides, old, new)
    yield from _virtuality(sides, old, new, can_be_overridden=can_be_overridden)
    yield from _specifiers(sides, old, new, can_be_overridden=can_be_overridden)


def _parameters(sides: Sides, old: Declaration, new: Declaration) -> Iterator[Reason]:
    before, after = parameters_of(old), parameters_of(new)
    takes_any_number = bool(after) and "..." in after[-1].type
    if len(after) < len(before) and not takes_any_number:
        yield breaking(N_("takes fewer parameters"))
        return
    more = after[len(before) :]
    if not all(parameter.default or "..." in parameter.type for parameter in more):
        yield breaking(N_("needs more arguments"))
        return
    for number, (was, now) in enumerate(zip(before, after, strict=False), 1):
        if not sides.same_type(was.type, now.type, old, new, of_parameter=True):
            if _accepts(sides, was.type, now.type, old, new):
                yield harmless(N_("parameter {} has a type that accepts the same arguments"), number)
            else:
                yield breaking(N_("parameter {} has another type"), number)
    if more:
        yield harmless(N_("has a new parameter with a default"))


def _defaults(sides: Sides, old: Declaration, new: Declaration) -> Iterator[Reason]:
    before, after = parameters_of(old), parameters_of(new)
    if len(after) < len(before) or not all(parameter.default for parameter in after[len(before) :]):
        return  # Positions no longer say which parameter is which.
    for number, (was, now) in enumerate(zip(before, after, strict=False), 1):
        if was.default and not now.default:
            if _has_shorter_overload(sides, old, new, number - 1):
                yield harmless(N_("an overload stands in for the default of parameter {}"), number)
            else:
                yield breaking(N_("parameter {} lost its default"), number)
        elif now.default and not was.default:
            yield harmless(N_("parameter {} now has a default"), number)
        elif now.default != was.default:
            yield harmless(N_("parameter {} has another default"), number)


def _has_shorter_overload(sides: Sides, old: Declaration, new: Declaration, count: int) -> bool:
    """Whether a call with only the first `count` arguments still finds a function."""
    call = replace(old, params=(old.params or ())[:count])
    return any(
        other.is_function
        and other.access == new.access
        and not is_deleted(other)
        and not any(reason.is_breaking for reason in (*_parameters(sides, call, other), *_object(call, other)))
        for other in sides.new.named(*sides.new.place(new))
    )


def _object(old: Declaration, new: Declaration) -> Iterator[Reason]:
    before, after = qualifiers_of(old).of_object, qualifiers_of(new).of_object
    for word in sorted(before - after):
        is_needed = word in {"const", "volatile"} and "static" not in new.specifiers
        yield Reason(is_needed, N_("is no longer {}"), (word,))
    for word in sorted(after - before):
        yield Reason(word == "&&" or (word == "&" and "const" not in after), N_("is now {}"), (word,))


def _result(sides: Sides, old: Declaration, new: Declaration) -> Iterator[Reason]:
    if is_constructor(old) or old.name.startswith(("~", "operator ")):
        return  # Whatever Doxygen took for their type is a macro.
    before, after = (type_words(qualifiers_of(found).result or found.type_text) for found in (old, new))
    is_deduced = any(not words or "auto" in words or "decltype" in words for words in (before, after))
    if is_deduced or sides.same_type(before, after, old, new, of_parameter=True) or _has_stray_type(old, new):
        return
    if before == ("void",):
        yield harmless(N_("now returns a value"))
    elif before[-2:] in {("const", "*"), ("const", "&")} and after == (*before[:-2], before[-1]):
        yield harmless(N_("its result is no longer const"))
    else:
        yield breaking(N_("returns another type"))


def _has_stray_type(old: Declaration, new: Declaration) -> bool:
    """After a declaration that ends in an unknown macro, Doxygen puts its type in front of that of the next."""
    shorter, longer = sorted((old.type_text, new.type_text), key=len)
    stray = longer.removesuffix(f" {shorter}").split()
    return longer.endswith(f" {shorter}") and not set(stray) <= _MODIFIERS


def _can_be_overridden(api: Api, function: Declaration) -> bool:
    holder = api.holder(function)
    if holder is None or "final" in holder.specifiers or has_word(function, "final"):
        return False
    return is_virtual(function)


def overrides_something(api: Api, function: Declaration) -> bool:
    """Doxygen may not say that such a function is virtual."""
    holder = api.holder(function)
    if holder is None:
        return False
    for ancestor in api.ancestors(holder):
        if ancestor.declaration is None:
            return True
        name = f"~{leaf(ancestor.declaration.name)}" if function.name.startswith("~") else function.name
        if any(map(is_virtual, api.members_of(ancestor.declaration).get(name, ()))):
            return True
    return False


def _virtuality(sides: Sides, old: Declaration, new: Declaration, *, can_be_overridden: bool) -> Iterator[Reason]:
    if is_pure(new) != is_pure(old):
        yield breaking(N_("is now pure virtual")) if is_pure(new) else harmless(N_("is no longer pure virtual"))
    elif is_virtual(old) and not is_virtual(new):
        if not overrides_something(sides.new, new) and not qualifiers_of(new).has_macro:
            yield Reason(can_be_overridden, N_("is no longer {}"), ("virtual",))
    elif is_virtual(new) and not is_virtual(old) and not overrides_something(sides.old, old):
        yield harmless(N_("is now {}"), "virtual")
    if has_word(new, "final") and not has_word(old, "final") and not qualifiers_of(old).has_macro:
        yield Reason(can_be_overridden or overrides_something(sides.old, old), N_("is now {}"), ("final",))
    elif has_word(old, "final") and not has_word(new, "final") and not qualifiers_of(new).has_macro:
        yield harmless(N_("is no longer {}"), "final")


def _specifiers(sides: Sides, old: Declaration, new: Declaration, *, can_be_overridden: bool) -> Iterator[Reason]:
    # For each word that both formats record: whether gaining it breaks, and whether losing it does.
    words = (
        {"static": (can_be_overridden, True)} if old.symbol.in_class and Kind.FRIEND not in (old.kind, new.kind) else {}
    )
    if not any(qualifiers_of(found).has_macro for found in (old, new)) and sides.are_made_alike:
        words["noexcept"] = (can_be_overridden, False)
    if not (has_macro(old.type_text) or has_macro(new.type_text)) and sides.old.format is sides.new.format:
        words["constexpr"] = (False, not has_word(new, "consteval"))
        if sides.old.format is not Format.TAG_FILE:
            words["explicit"] = (True, False)
    for word, (gain_breaks, loss_breaks) in words.items():
        if has_word(new, word) and not has_word(old, word):
            yield Reason(gain_breaks, N_("is now {}"), (word,))
        elif has_word(old, word) and not has_word(new, word):
            yield Reason(loss_breaks, N_("is no longer {}"), (word,))


def _accepts(sides: Sides, before: Words, after: Words, old: Declaration, new: Declaration) -> bool:
    """Whether a parameter of a new type takes every argument that the old one took."""
    deduced = {param.name for param in new.templates or ()}
    deduced.update(word for word in after if sides.new.may_be_template_parameter(word, new))
    if after[:1] == ("...",) or (after and after[0] in deduced and set(after[1:]) <= {"const", "&", "&&", "..."}):
        return after[1:] != ("&",) or before[-1:] == ("&",)
    if _is_instance(_by_value(before), _by_value(after), deduced):
        return True
    before, after = sides.old.expanded(before, old), sides.new.expanded(after, new)
    if after[-2:] in {("const", "*"), _CONSTANT_REFERENCE} and before == (*after[:-2], after[-1]):
        return True
    if before == (*after, "&") and (after[-1:] == ("*",) or not any(map(is_name, after))):
        return True  # A pointer or a number can be copied.
    return _by_value(before) == _by_value(after) or before == (*after, "&&") or _wraps(before, _by_value(after))


def _by_value(words: Words) -> Words:
    return words[:-2] if words[-2:] == _CONSTANT_REFERENCE else words


def _is_instance(before: Words, after: Words, deduced: set[str]) -> bool:
    """As ``std::vector<int>`` is of ``std::vector<T>``, and ``std::string`` of ``std::basic_string<C>``."""
    if not before or after[1:2] != ("<",) or after[-1] != ">" or not set(after[2:-1]) <= {*deduced, ","}:
        return False
    if len(before) > 1:
        return before[:2] == after[:2] and before[-1] == ">"
    if _DURATION.fullmatch(before[0]):
        return after[0] == "std::chrono::duration"
    return after[0] == before[0].replace("std::", "std::basic_", 1)


def _wraps(pointer: Words, wrapper: Words) -> bool:
    """A ``std::function`` takes a pointer to a function of its signature."""
    signature = " ".join(pointer).replace("( * ) ", "", 1)
    return signature != " ".join(pointer) and " ".join(wrapper) == f"std::function < {signature} >"
