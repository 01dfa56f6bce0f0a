"""What a change of a function or template does to code that calls, overrides, instantiates or points to it."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from ..messages import N_
from ..model.entities import Param
from ..model.kinds import CLASS_KINDS, Kind
from ..model.names import leaf, split_top_level, squeeze, tidy
from ..model.text import plain
from ..model.type_words import Words, adjusted, has_macro, instance_of, parameter_text, peeled, type_words
from .calls import Calls
from .changes import Level, Reason, breaking, harmless, risky
from .conversions import Argument, Fit
from .declarations import Declaration, Format
from .lookup import Api
from .sides import Sides

_MODIFIERS = frozenset({"const", "volatile", "signed", "unsigned", "short", "long", "_Complex", "_Atomic"})
_VALUE_TYPE = re.compile(r"(?:int|bool|unsigned|long|short|char|auto|(?:std::)?\w+_t)\b")
# A result of the second type has the members that callers used of the first.
_ALIKE_RESULTS = {
    *(("std::string_view", "std::string"), ("std::shared_ptr", "std::unique_ptr")),
    *(("std::span", "std::vector"), ("std::span", "std::array")),
}


def judge_function(calls: Calls, old: Declaration, new: Declaration, overloads: list[Declaration]) -> Iterator[Reason]:
    """`overloads` are the functions among which a call is now resolved."""
    sides = calls.sides
    if old.is_deleted or new.is_deleted:
        if old.is_deleted != new.is_deleted:
            yield breaking(N_("is now deleted")) if new.is_deleted else harmless(N_("is no longer deleted"))
        return
    of_type = [*_parameters(calls, old, new), *_object(old, new)]
    of_calls = [*of_type, *_defaults(sides, old, new), *_static(old, new)]
    if of_calls:
        yield from _weighed(of_calls, calls.level(old, overloads))
    of_result = list(judge_result(sides, old, new))
    yield from of_result
    can_be_overridden = _can_be_overridden(sides.old, old)
    if (of_type or of_result) and can_be_overridden:
        is_sure = not _may_have_same_type(sides, old, new)
        yield breaking(N_("overrides no longer match it")) if is_sure else risky(N_("overrides may no longer match it"))
    yield from _virtuality(sides, old, new, can_be_overridden=can_be_overridden)
    yield from _specifiers(sides, old, new, can_be_overridden=can_be_overridden)


def judge_result(sides: Sides, old: Declaration, new: Declaration) -> Iterator[Reason]:
    if not old.type or old.is_constructor or old.name.startswith(("~", "operator ")):
        return  # Whatever Doxygen took for their type is a macro.
    before, after = type_words(old.result), type_words(new.result)
    if after == (*before, "const") and sides.new.class_meant(before[0], new.scope):
        yield risky(N_("its result is now const"))
    if not after or sides.same_type(before, after, old, new) or _has_stray_type(old, new):
        return
    if before == ("void",):
        yield risky(N_("now returns a value"))
    else:
        serves = serves_readers(sides, sides.carried(before, old), sides.new.expanded(after, new), old)
        yield (risky if serves else breaking)(
            N_("returns another type: {}, not {}"), tidy(new.result), tidy(old.result)
        )


def serves_readers(sides: Sides, before: Words, after: Words, old: Declaration) -> bool:
    """Whether code that got a value of one type may still compile with one of another."""
    conversions = sides.conversions(old)
    was, now = peeled(before)[0], peeled(after)[0]
    if any(word == "auto" or word.startswith(("$0.", "decltype")) for word in (*was[:1], *now[:1])):
        return now != ("void",)
    fit = conversions.fit(Argument.of(after), tuple(word.replace("$0.", "$any.") for word in before))
    if "$0." in "".join(before) and fit is Fit.NONE and instance_of(was)[0] == instance_of(now)[0]:
        return True
    if fit is not Fit.USER:
        return fit is not Fit.NONE and now != ("void",)
    # It converts, but callers also use the members of what they get.
    names = instance_of(was)[0], instance_of(now)[0]
    old_class, new_class = conversions.declared(was), conversions.declared(now)
    if old_class and old_class.kind in CLASS_KINDS:
        used = {found.name for found in sides.new.contents(old_class) if found.is_api and found.type}
        has = {found.name for found in sides.new.contents(new_class)} if new_class else set()
        return used - {"operator="} <= has
    return (
        not names[0].startswith("std::")
        or names[0] == names[1]
        or names in _ALIKE_RESULTS
        or "chrono" in names[0]
        or "function" in names[0]
    )


def overrides_something(api: Api, function: Declaration) -> bool:
    """Whether a function may override that of a base. Doxygen does not always mark it as virtual."""
    holder = api.holder(function)
    for ancestor in api.ancestors(holder) if holder else ():
        if ancestor.declaration is None:
            return True
        name = f"~{leaf(ancestor.declaration.name)}" if function.name.startswith("~") else function.name
        if any(found.is_virtual for found in api.members_of(ancestor.declaration).get(name, ())):
            return True
    return False


def _weighed(reasons: list[Reason], of_calls: Level) -> Iterator[Reason]:
    """Adjust the reasons for one function by what calls now do, since an overload may take them or clash."""
    is_breaking = any(reason.level is Level.BREAKING for reason in reasons)
    if is_breaking and of_calls is not Level.BREAKING:
        yield from (replace(reason, level=min(reason.level, Level.RISKY)) for reason in reasons)
        yield risky(N_("another overload may take those calls"))
    else:
        yield from reasons
        if of_calls is Level.BREAKING and not is_breaking:
            yield breaking(N_("some calls no longer find one function"))


def _parameters(calls: Calls, old: Declaration, new: Declaration) -> Iterator[Reason]:
    before, after = old.parameters, new.parameters
    # A pointer to the function has another type, but there is none to a constructor.
    accepted = harmless if old.is_constructor else risky
    if len(after) < len(before) and not (after and after[-1].type[-1] == "..."):
        yield breaking(N_("takes fewer parameters"))
    elif new.required_arguments > len(before):
        yield breaking(N_("needs more arguments"))
    else:
        for number, (was, now) in enumerate(zip(before, after, strict=False), 1):
            if not calls.sides.same_type(was.type, now.type, old, new):
                fit = calls.fit(was.type, now.type, old, new)
                reason = breaking if fit is Fit.NONE else accepted if fit <= Fit.PROMOTION else risky
                types = (_type_of_parameter(found, number - 1) for found in (new, old))
                yield reason(N_("parameter {} has another type: {}, not {}"), number, *types)
        if len(after) > len(before):
            yield accepted(N_("has a new parameter with a default"))


def _type_of_parameter(function: Declaration, position: int) -> str:
    param = (function.params or ())[position]
    text = split_top_level(parameter_text(replace(param, name="", default=())), "=")[0].strip()
    shorter = re.sub(r" ?\b\w+$", "", text)  # A tag file does not tell the type from the name.
    return shorter if adjusted(type_words(shorter)) == function.parameters[position].type and not param.name else text


def _defaults(sides: Sides, old: Declaration, new: Declaration) -> Iterator[Reason]:
    before, after = old.parameters, new.parameters
    if len(after) < len(before) or new.required_arguments > len(before):
        return  # Positions no longer say which parameter is which.
    for number, (was, now) in enumerate(zip(before, after, strict=False), 1):
        if was.default and not now.default:
            yield breaking(N_("parameter {} lost its default"), number)
        elif now.default and not was.default:
            yield harmless(N_("parameter {} now has a default"), number)
        elif not is_same_value(was.default, now.default) and sides.same_type(was.type, now.type, old, new):
            yield risky(N_("parameter {} has another default"), number)


def is_same_value(before: str, after: str) -> bool:
    def plainest(value: str) -> str:
        value = re.sub(r"\b(?:NULL|nullptr)\b", "0", "".join(value.split()))
        value = re.sub(r"\b0[xX][\da-fA-F]+", lambda number: str(int(number[0], 16)), value)
        value = re.sub(r"^\{(.+)\}$|^\(([^()]*)\)$", r"\1\2", re.sub(r"(?<=\d)\.0*f?(?!\w)|\w+::", "", value))
        return re.sub(r"^\w*(?:\(\)|\{\})$", "{}", value) if "{}" in (before, after) else value

    return before == after or plainest(before) == plainest(after)


def _object(old: Declaration, new: Declaration) -> Iterator[Reason]:
    before, after = old.qualifiers.of_object, new.qualifiers.of_object
    for word in sorted(before - after):
        is_needed = word in {"const", "volatile"} and not new.has("static")
        yield (breaking if is_needed else risky)(N_("is no longer {}"), word)
    for word in sorted(after - before):
        is_narrower = word == "&&" or (word == "&" and "const" not in after)
        yield (breaking if is_narrower else risky)(N_("is now {}"), word)


def _static(old: Declaration, new: Declaration) -> Iterator[Reason]:
    needed, needs = (found.in_class and not found.has("static") for found in (old, new))
    if needs and not needed:
        yield breaking(N_("is no longer {}"), "static")
    elif needed and not needs:
        yield risky(N_("is now {}"), "static") if new.in_class else breaking(N_("is no longer a member"))


def _has_stray_type(old: Declaration, new: Declaration) -> bool:
    """After a declaration that ends in an unknown macro, Doxygen puts its type in front of that of the next."""
    shorter, longer = sorted((old.type_text, new.type_text), key=len)
    stray = longer.removesuffix(f" {shorter}").split()
    return longer.endswith(f" {shorter}") and not set(stray) <= _MODIFIERS


def _may_have_same_type(sides: Sides, old: Declaration, new: Declaration) -> bool:
    before, after = ([type_words(found.result), *(each.type for each in found.parameters)] for found in (old, new))
    pairs = ((sides.carried(a, old), sides.new.expanded(b, new)) for a, b in zip(before, after, strict=True) if a != b)
    is_same_shape = len(before) == len(after) and old.qualifiers.of_object == new.qualifiers.of_object
    return is_same_shape and all(sides.conversions(old).may_be_same(*pair) for pair in pairs)


def _can_be_overridden(api: Api, function: Declaration) -> bool:
    holder = api.holder(function)
    is_open = holder is not None and api.can_be_derived_from(holder) and not function.has("final")
    return is_open and function.is_virtual


def _virtuality(sides: Sides, old: Declaration, new: Declaration, *, can_be_overridden: bool) -> Iterator[Reason]:
    to_overrides = breaking if can_be_overridden else harmless
    if new.is_pure and not old.is_pure:
        yield breaking(N_("is now pure virtual"))
    elif old.is_virtual and not new.is_virtual:
        if not overrides_something(sides.new, new) and not new.qualifiers.has_macro:
            yield to_overrides(N_("is no longer {}"), "virtual")
    elif old.is_pure and not new.is_pure:
        yield harmless(N_("is no longer pure virtual"))
    elif new.is_virtual and not old.is_virtual and not overrides_something(sides.old, old):
        yield risky(N_("is now {}"), "virtual")  # A subclass's function of that name now overrides it.
    if new.has("final") and not old.has("final") and not old.qualifiers.has_macro:
        yield (breaking if overrides_something(sides.old, old) else to_overrides)(N_("is now {}"), "final")
    elif old.has("final") and not new.has("final") and not new.qualifiers.has_macro:
        yield harmless(N_("is no longer {}"), "final")


def _specifiers(sides: Sides, old: Declaration, new: Declaration, *, can_be_overridden: bool) -> Iterator[Reason]:
    # For each word that both formats record: what gaining it does, and what losing it does.
    words = {}
    if not (old.qualifiers.has_macro or new.qualifiers.has_macro) and sides.are_made_alike:
        is_implied = old.name.startswith("~") or new.has("default")
        words["noexcept"] = (
            breaking if can_be_overridden and not is_implied else harmless,
            harmless if is_implied else risky,
        )
    if not (has_macro(old.type_text) or has_macro(new.type_text)) and sides.old.format is sides.new.format:
        words["constexpr"] = (harmless, harmless if new.has("consteval") or new.has("default") else breaking)
        needs_values = bool(old.parameters) or (old.in_class and not old.has("static"))
        words["consteval"] = (breaking if needs_values else risky, harmless if new.has("constexpr") else breaking)
        if sides.old.format is not Format.TAG_FILE:
            words["explicit"] = (breaking, harmless)
    for word, (gained, lost) in words.items():
        if new.has(word) != old.has(word):
            yield gained(N_("is now {}"), word) if new.has(word) else lost(N_("is no longer {}"), word)
    conditions = {
        re.sub(r"^.*?noexcept|\s|\(true\)|override|final|=.*", "", plain(found.after)) for found in (old, new)
    }
    if "noexcept" in words and old.has("noexcept") and new.has("noexcept") and len(conditions) > 1:
        yield risky(N_("is noexcept under another condition"))
    may_throw = ["noexcept(false)" in squeeze(plain(found.after)) for found in (old, new)]
    if "noexcept" in words and old.name.startswith("~") and may_throw[0] != may_throw[1]:
        yield risky(N_("is now {}") if may_throw[0] else N_("is no longer {}"), "noexcept")
    if new.kind == Kind.FRIEND != old.kind and not new.name.startswith("operator") and new.has("inline"):
        yield risky(N_("is now a hidden friend, which a qualified name does not find"))


def judge_templates(sides: Sides, old: Declaration, new: Declaration) -> Iterator[Reason]:
    before, after = old.templates or (), new.templates or ()
    if old.kind in CLASS_KINDS and "<" in old.name:
        return  # Callers never write the parameters of a specialisation.
    has_fewer = len(after) < len(before) and not any(map(is_pack, after))
    if sides.has_tag_file or (old.kind in CLASS_KINDS and not sides.are_xml):
        # A tag file lacks the template parameters of functions. For a class, it and HTML may have only their names.
        if old.kind in CLASS_KINDS and after and sides.are_made_alike and has_fewer:
            yield breaking(N_("has fewer template parameters"))
        return
    # Callers write the arguments of a class, but of a function only those that are not deduced.
    was_written, is_written = _written(old), _written(new)
    if has_fewer or (before and is_pack(before[-1]) and not any(map(is_pack, after))):
        yield (breaking if len(after) < was_written or not old.is_function else risky)(
            N_("has fewer template parameters")
        )
    elif is_written > max(was_written, 0 if old.is_function else len(before)) or (
        after and not before and not new.is_function
    ):
        yield breaking(N_("needs more template arguments"))
    elif len(after) > len(before):
        yield (harmless if before else risky)(N_("has a new template parameter") if before else N_("is now a template"))
    names = [[param.name for param in params] for params in (before, after)]
    if names[0] != names[1] and sorted(names[0]) == sorted(names[1]):
        yield risky(N_("has its template parameters in another order"))
    for number, (was, now) in enumerate(zip(before, after, strict=False), 1):
        if not old.is_function or number <= was_written:
            yield from _template_parameter(sides, number, (was, old), (now, new))
    if sides.are_made_alike and before and after and _constraints(old) != _constraints(new):
        yield (risky if _constraints(new) else harmless)(
            N_("has other constraints") if _constraints(old) else N_("has a new constraint")
        )


def _template_parameter(
    sides: Sides, number: int, old: tuple[Param, Declaration], new: tuple[Param, Declaration]
) -> Iterator[Reason]:
    (was, before), (now, after) = old, new
    kinds = _parameter_kind(sides.old, was, before), _parameter_kind(sides.new, now, after)
    defaults = type_words(plain(was.default)), type_words(plain(now.default))
    if kinds[0] != kinds[1] and all(kinds):
        yield breaking(N_("template parameter {} is of another kind"), number)
    elif was.default and not now.default and not is_pack(now):
        yield breaking(N_("template parameter {} lost its default"), number)
    elif was.default and now.default and not sides.same_type(*defaults, before, after):
        yield risky(N_("template parameter {} has another default"), number)
    elif kinds[0] == "value" and not sides.same_type(
        type_words(plain(was.type)), type_words(plain(now.type)), before, after
    ):
        yield risky(N_("template parameter {} has another type"), number)


def _parameter_kind(api: Api, param: Param, user: Declaration) -> str:
    """Empty where a name from another library may be a concept or the type of a value."""
    text = plain(param.type).removesuffix("...").strip()
    if text.startswith("template") or text in {"class", "typename"}:
        return "template" if text.startswith("template") else "type"
    found = api.type_meant(text, user.scope)
    return "type" if found and found.kind == Kind.CONCEPT else "value" if found or _VALUE_TYPE.match(text) else ""


def _constraints(found: Declaration) -> set[str]:
    """Without the names of the template parameters."""
    numbers = {param.name: f"${number}" for number, param in enumerate(found.templates or ())}
    return {re.sub(r"\w+", lambda word: numbers.get(word[0], word[0]), squeeze(text)) for text in found.constraints}


def _written(found: Declaration) -> int:
    """How many template arguments callers must write."""
    words = [(word, each.type[place + 1 :]) for each in found.parameters for place, word in enumerate(each.type)]
    # Nothing is deduced from what stands before ::, or inside an alias such as type_identity_t.
    deduced = {
        word
        for each in found.parameters
        if not any(w.endswith("_t") and n == "<" for w, n in zip(each.type, each.type[1:], strict=False))
        for word in each.type
    }
    deduced &= {word for word, rest in words if not any(later.startswith("::") for later in rest)}
    needed = [
        number
        for number, param in enumerate(found.templates or (), 1)
        if not (param.default or is_pack(param) or param.name in deduced or "enable_if" in parameter_text(param))
    ]
    return max(needed, default=0)


def is_pack(param: Param) -> bool:
    return "..." in parameter_text(param)
