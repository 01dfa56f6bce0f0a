"""What changed between two declarations of one name, and what that does to callers' source."""

import re
from collections.abc import Iterator

from ..messages import N_
from ..model.entities import qualified
from ..model.kinds import CLASS_KINDS, VARIABLE_KINDS, Kind
from ..model.names import squeeze, tidy, without_templates
from ..model.text import plain
from ..model.type_words import Words, instance_of, is_number, parameter_text, peeled, type_words
from .abilities import Ability, special
from .calls import Calls
from .changes import Reason, breaking, harmless, risky
from .class_rules import COUNTER, is_aggregate, judge_class
from .conversions import Argument, Fit, is_floating
from .declarations import Declaration
from .function_rules import is_pack, is_same_value, judge_function, judge_templates, serves_readers
from .headers import EVERY_NAME
from .lookup import is_opaque, narrowness
from .sides import Sides, family

_COMPARISON = re.compile(r"<[^(]*[<>]=\S")  # Among template arguments.
_TYPES = CLASS_KINDS | {Kind.ENUM, Kind.TYPEDEF}
_VALUES = VARIABLE_KINDS | {Kind.ENUMVALUE, Kind.DEFINE}


def can_stand_for(old: Declaration, new: Declaration) -> bool:
    """Whether a name that is now another kind of thing is worth comparing with what it was."""
    kinds = {old.kind, new.kind}
    if old.params is not None or new.params is not None:
        other = new if new.params is None else old
        is_macro_for_a_name = other.kind == Kind.DEFINE and re.fullmatch(r"[^\W\d][\w:]*", other.value) is not None
        is_callable = (
            other.kind in VARIABLE_KINDS
            and not other.in_class
            and not is_number(peeled(type_words(other.type_text))[0])
        )
        return other.params is not None or is_macro_for_a_name or is_callable
    return kinds <= _TYPES | {Kind.DEFINE} or kinds <= _VALUES or kinds <= CLASS_KINDS | {Kind.NAMESPACE, Kind.ENUM}


def judge(calls: Calls, old: Declaration, new: Declaration, overloads: list[Declaration]) -> list[Reason]:
    sides = calls.sides
    reasons = list(_spellings_in_c(sides, old, new))
    if (old.text, old.is_local) == (new.text, new.is_local) or new.is_repeat:
        return reasons
    if not sides.are_made_alike and (_is_misread(old) or _is_misread(new)):
        return reasons
    reasons += () if old.is_deleted else _access(sides, old, new)
    if not new.is_api:
        return reasons
    if family(old) != family(new):
        return [*reasons, _other_kind(sides, old, new)]
    judge_kind = {
        Kind.CLASS: judge_class,
        Kind.VARIABLE: _variable,
        Kind.TYPEDEF: _alias,
        Kind.ENUM: _enum,
        Kind.ENUMVALUE: _enumerator,
        Kind.DEFINE: _macro,
    }.get(family(old))
    reasons += judge_kind(sides, old, new) if judge_kind else ()
    reasons += judge_function(calls, old, new, overloads) if old.is_function else ()
    return [*reasons, *judge_templates(sides, old, new), *_value(sides, old, new)]


def judge_addition(sides: Sides, new: Declaration, scope: str) -> Reason | None:
    """What a new declaration does to old callers, if anything. `scope` is the key of its place in the old release."""
    old, holder = sides.old, sides.old.class_named(scope)
    namesakes = [found for found in old.named(scope, squeeze(new.name)) if found.is_api]
    if new.kind == Kind.DEFINE and (new.name in old.names or re.fullmatch("[a-z]+", new.name)):
        is_harmless = new.name in sides.new.text.undefined or new.value == new.name
        return None if is_harmless else risky(N_("is a new macro, which also replaces other uses of its name"))
    if (
        new.language == "C++"
        and new.type
        and new.kind not in _TYPES
        and any(found.kind in _TYPES for found in namesakes)
    ):
        return breaking(N_("is new, and hides the type of the same name"))
    if new.kind in CLASS_KINDS and (primary := old.class_named(without_templates(qualified(scope, new.name)))):
        names = {found.name for found in old.contents(primary) if found.is_api and found.type}
        is_narrower = not new.bases and not names <= sides.new.members_of(new).keys()
        return risky(N_("is a new specialisation that lacks members of its template")) if is_narrower else None
    return _new_member(sides, new, holder, is_overload=bool(namesakes)) if holder and new.is_function else None


def _new_member(sides: Sides, new: Declaration, holder: Declaration, *, is_overload: bool) -> Reason | None:
    ability, abilities = special(new), sides.old_abilities
    if new.is_pure and (is_overload or new.name not in abilities.unimplemented(holder)):
        is_open = sides.old.can_be_derived_from(holder)
        return breaking(N_("is a new pure virtual function, which subclasses must implement")) if is_open else None
    if new.is_deleted and re.fullmatch(r"operator(?: new| delete|&)(?:\[])?", squeeze(new.name)) and not is_overload:
        return breaking(N_("is now deleted"))  # The language supplied it.
    if new.name.startswith("operator ") and not new.parameters and not new.has("explicit"):
        is_second = any(not found.has("explicit") for found in sides.old.conversions(holder))
        return risky(N_("is a second implicit conversion, which can make others ambiguous")) if is_second else None
    if ability is None or ability in abilities.declared(holder) or abilities.of(holder)[ability].narrowness:
        return None
    # It takes the place of a member that the compiler supplied.
    if not (sides.old.shows_private and sides.new.shows_private):
        return risky(N_("is now deleted")) if new.is_deleted else None
    if new.has("explicit"):
        return breaking(N_("is now {}"), "explicit")
    is_copy = (
        ability in {Ability.COPY, Ability.ASSIGN}
        and len(sides.new_abilities.declared(sides.new.holder(new) or holder).get(ability, ())) == 1
    )
    if is_copy and peeled(new.parameters[0].type)[1:] == ("&", False):
        return breaking(N_("no longer takes a const object"))
    if ability is Ability.DESTROY and "noexcept(false)" in squeeze(plain(new.after)):
        return risky(N_("is no longer {}"), "noexcept")
    was_literal = is_aggregate(sides.old, holder) or any(
        found.has("constexpr") for found in sides.old.constructors(holder)
    )
    if ability is Ability.DESTROY and was_literal and not (new.has("default") or new.has("constexpr")):
        return risky(N_("is new, so constant expressions can no longer make an object"))
    return None


def _is_misread(found: Declaration) -> bool:
    """Each format and version then has its own wrong text."""
    texts = (plain(found.type) + plain(found.after), *map(parameter_text, found.params or ()))
    return any(
        text.count("(") != text.count(")") or text.find(")") < text.find("(") or _COMPARISON.search(text)
        for text in texts
    )


def _access(sides: Sides, old: Declaration, new: Declaration) -> Iterator[Reason]:
    # Only XML has the access of a nested class.
    if old.kind in CLASS_KINDS and not sides.are_xml and (new.access != "private" or sides.old.shows_private):
        return
    if narrowness(new.access) != narrowness(old.access):
        yield (breaking if narrowness(new.access) > narrowness(old.access) else harmless)(N_("is now {}"), new.access)
    elif new.is_local and old.file:
        yield breaking(N_("is no longer in a header"))


def _spellings_in_c(sides: Sides, old: Declaration, new: Declaration) -> Iterator[Reason]:
    """``struct x`` needs a tag and ``x`` a typedef. Doxygen writes a struct that has only one of them in one way."""
    if not {old.kind, new.kind} <= CLASS_KINDS | {Kind.ENUM} or old.scope or not sides.are_xml:
        return
    had_typedef, has_typedef = (old.name in api.release.typedefs_of_tags for api in (sides.old, sides.new))
    if old.language != "C" and (had_typedef == has_typedef or not old.file.endswith(".h")):
        return
    if not (sides.old.text.is_known and sides.new.text.is_known):
        yield from [risky(N_("lost its typedef or its tag"))] if had_typedef and not has_typedef else []
        return
    reason = breaking if old.language == "C" else risky
    had_tag, has_tag = (old.name in api.text.tags for api in (sides.old, sides.new))
    if had_tag and not has_tag:
        yield reason(N_("lost its tag, so it can no longer be written {} {}"), old.kind, old.name)
    elif (had_typedef or not had_tag) and has_tag and not has_typedef:
        yield reason(N_("lost its typedef, so C must write {} {}"), new.kind, new.name)


def _other_kind(sides: Sides, old: Declaration, new: Declaration) -> Reason:
    if new.kind == Kind.NAMESPACE:
        has_objects = any(
            f.is_api and (f.kind in VARIABLE_KINDS or f.is_function) and not f.has("static") and not f.is_deleted
            for f in sides.old.contents(old)
        )
        return (breaking if has_objects or old.kind == Kind.ENUM else risky)(N_("is now a {}"), new.kind)
    if old.kind == Kind.NAMESPACE:
        return risky(N_("is no longer a namespace"))
    if {old.kind, new.kind} <= _TYPES:
        return _other_kind_of_type(sides, old, new)
    if old.params is not None and new.params is not None:
        is_open = any(parameter.type[-1] == "..." for parameter in new.parameters)
        if new.required_arguments > old.required_arguments or (
            len(new.parameters) < len(old.parameters) and not is_open
        ):
            return breaking(N_("takes another number of arguments"))
    elif old.kind in VARIABLE_KINDS and not _is_const(old) and new.kind != Kind.DEFINE:
        return breaking(N_("can no longer be assigned"))
    elif new.kind in VARIABLE_KINDS and _is_constant(old) and not _is_constant(new):
        return breaking(N_("is no longer a constant expression"))
    if old.kind == Kind.DEFINE:
        return risky(N_("is no longer a macro, so #if and #ifdef do not see it"))
    return risky(N_("is now a macro") if new.kind == Kind.DEFINE else N_("is now declared in another way"))


def _other_kind_of_type(sides: Sides, old: Declaration, new: Declaration) -> Reason:
    """Forward declarations and specialisations tell a class from an alias, so that is at least risky."""
    if new.kind == Kind.TYPEDEF:
        if is_opaque(new):
            return breaking(N_("is now an opaque type"))
        target = sides.new.type_meant(qualified(new.scope, new.name), "")
        words = sides.new.expanded(type_words(new.type_text), new)
        is_alike = (
            family(target) == family(old) if target else old.kind == Kind.ENUM or not (is_number(words) or "*" in words)
        )
        shown = N_("is now an alias of {}") if target is None or target.is_published else N_("is now an alias")
        return (risky if is_alike else breaking)(shown, new.type_text)
    if old.kind == Kind.TYPEDEF:
        if is_opaque(old):
            return harmless(N_("is no longer opaque"))
        target = sides.old.type_meant(qualified(old.scope, old.name), "")
        before, after = sides.carried(type_words(old.type_text), old), (f"::{sides.new.key_of(new)}",)
        is_alike = family(target) == family(new) if target else _are_interchangeable(sides, before, after, old)
        return (risky if is_alike else breaking)(N_("is no longer an alias"))
    return breaking(N_("is now another kind of type"))


def _are_interchangeable(sides: Sides, before: Words, after: Words, old: Declaration) -> bool:
    """Whether callers can both read a value as before, and store one that they have."""
    if before[-1:] == ("]",) or after[-1:] == ("]",):
        elements = [
            instance_of(w)[1][0]
            if w[:2] == ("std::array", "<")
            else w[: w.index("[")]
            if "[" in w
            else w[:-1]
            if w[-1:] == ("*",)
            else ()
            for w in (before, after)
        ]
        return before[-1:] == ("]",) and sides.conversions(old).may_be_same(*elements) and all(elements)
    stores = sides.conversions(old).fit(Argument(peeled(before)[0]), peeled(after)[0]) is not Fit.NONE
    return stores and serves_readers(sides, peeled(before)[0], peeled(after)[0], old)


def _is_const(variable: Declaration) -> bool:
    words = type_words(variable.type_text)
    return variable.has("constexpr") or peeled(words[: words.index("[")] if "[" in words else words)[2]


def _is_constant(found: Declaration) -> bool:
    """Whether it can be the size of an array, or the label of a case."""
    if found.kind not in VARIABLE_KINDS:
        return found.kind == Kind.ENUMVALUE or (found.kind == Kind.DEFINE and found.value[:1].isdigit())
    is_field = found.in_class and not found.has("static")
    words = peeled(type_words(found.type_text))[0]
    is_integer = is_number(words) and {"float", "double"}.isdisjoint(words)
    return found.has("constexpr") or (_is_const(found) and bool(found.value) and is_integer and not is_field)


def _variable(sides: Sides, old: Declaration, new: Declaration) -> Iterator[Reason]:
    before, after = (
        words[:-1] if words[-1:] == ("const",) else words for words in map(type_words, (old.type_text, new.type_text))
    )
    if before and after and "{" not in (*before, *after) and not sides.same_type(before, after, old, new):
        before, after = sides.carried(before, old), sides.new.expanded(after, new)
        is_read_only = _is_const(old) and "]" not in (*before, *after)
        serves = (
            serves_readers(sides, before, after, old)
            if is_read_only
            else _are_interchangeable(sides, before, after, old)
        )
        holder = sides.old.holder(old)
        if (
            holder
            and old.language == "C++"
            and is_floating(before)
            and not is_floating(after)
            and not old.has("static")
        ):
            serves &= not is_aggregate(sides.old, holder)  # Braces refuse a fraction.
        yield (risky if serves else breaking)(
            N_("has another type: {}, not {}"), tidy(new.type_text), tidy(old.type_text)
        )
    # A macro in front of the type may stand for const or constexpr.
    if not any(found.type_text.partition(" ")[0].isupper() for found in (old, new)):
        if _is_const(old) != _is_const(new):
            yield breaking(N_("is now {}"), "const") if _is_const(new) else harmless(N_("is no longer {}"), "const")
        if _is_constant(old) and not _is_constant(new) and sides.are_xml:
            yield breaking(N_("is no longer a constant expression"))
    was_field, is_field = (found.in_class and not found.has("static") for found in (old, new))
    if was_field != is_field:
        holder = sides.old.holder(old)
        gained = breaking if holder and is_aggregate(sides.old, holder) else risky
        yield breaking(N_("is no longer {}"), "static") if is_field else gained(N_("is now {}"), "static")
    if sides.are_xml:
        was, now = (
            plain(found.after).partition(":")[2].strip() if "(" not in found.type_text else "" for found in (old, new)
        )
        if now and not is_same_value(was, now):
            yield risky(N_("has another width") if was else N_("is now a bit-field"))
        for word in ("mutable", "thread_local"):
            if old.has(word) != new.has(word):
                yield (
                    (harmless if word == "mutable" else risky)(N_("is now {}"), word)
                    if new.has(word)
                    else risky(N_("is no longer {}"), word)
                )


def _alias(sides: Sides, old: Declaration, new: Declaration) -> Iterator[Reason]:
    before, after = type_words(old.type_text), type_words(new.type_text)
    if not (before and after) or "{" in (*before, *after) or sides.same_type(before, after, old, new):
        return
    target = sides.old.class_meant(old.type_text, old.scope)
    if target and not target.is_published and sides.new.class_meant(new.type_text, new.scope):
        return  # Callers know the class only by its members, which are compared.
    before, after = sides.old.expanded(before, old), sides.new.expanded(after, new)
    # Callers hand over a function of their own, and seldom keep the pointer.
    is_callback = before[-1] in {")", "noexcept"}
    serves = (
        sides.conversions(old).fit(Argument(before), after) is not Fit.NONE
        if is_callback
        else _are_interchangeable(sides, before, after, old)
    )
    yield (risky if serves else breaking)(N_("has another type: {}, not {}"), tidy(new.type_text), tidy(old.type_text))


def _enum(sides: Sides, old: Declaration, new: Declaration) -> Iterator[Reason]:
    if sides.has_tag_file:
        return
    if new.has("class") and not old.has("class"):
        is_opened = any(
            name.endswith(new.name) for name in sides.new.text.imported(sides.new.key(new.scope), EVERY_NAME)
        )
        yield (risky if is_opened else breaking)(N_("is now scoped"))
    elif old.has("class") and not new.has("class"):
        yield risky(N_("is no longer scoped"))  # Its values may now clash with callers' names.
    before, after = (type_words(found.type_text or "int" * found.has("class")) for found in (old, new))
    if sides.are_made_alike and old.has("class") == new.has("class") and not sides.same_type(before, after, old, new):
        yield risky(N_("has another underlying type"))


def _enumerator(sides: Sides, old: Declaration, new: Declaration) -> Iterator[Reason]:
    # A tag file does not say where the values of one enum end.
    if old.enum == new.enum or sides.has_tag_file:
        return
    own = sides.new.type_meant(old.enum, old.scope) if old.enum else None
    home = sides.new.type_meant(new.enum, new.scope) if new.enum else None
    if own is not None and own is home:
        return
    # C++ does not convert between enums, nor a scoped one to a number.
    fails = (own is not None and own.kind == Kind.ENUM and old.language != "C") or (
        home is not None and home.has("class")
    )
    reason = breaking if fails else risky if own else harmless
    yield reason(N_("moved to {}"), new.enum) if new.enum else reason(N_("moved to an unnamed enum"))


def _macro(sides: Sides, old: Declaration, new: Declaration) -> Iterator[Reason]:
    if old.params is None or new.params is None:
        if old.params != new.params:
            reason = risky if new.value.isidentifier() or old.value.isidentifier() else breaking
            yield reason(N_("no longer takes arguments") if new.params is None else N_("now takes arguments"))
        return
    before, after = ([param for param in params if not is_pack(param)] for params in (old.params, new.params))
    was_open, is_open = len(before) < len(old.params), len(after) < len(new.params)
    if len(after) > len(before) or (not is_open and (was_open or len(after) < len(before))):
        yield breaking(N_("takes another number of arguments"))


def _value(sides: Sides, old: Declaration, new: Declaration) -> Iterator[Reason]:
    before, after = (_with_numbered_parameters(found) for found in (old, new))
    if not sides.are_made_alike or not before or old.is_function or is_same_value(before, after):
        return
    if old.kind == Kind.DEFINE and old.params is None and new.params is None:
        was, now = (re.match(r"""\(?-?(?:(\d)|L?(")|($))?""", value) for value in (before, after))
        if was and now and was.lastindex and now.lastindex and was.lastindex != now.lastindex:
            yield breaking(N_("has another kind of value"))
            return
    if not after and old.kind != Kind.DEFINE:
        yield from (
            [risky(N_("lost its initial value"))]
            if old.in_class and not old.has("static") and old.kind in VARIABLE_KINDS
            else []
        )
    elif old.params is not None or old.kind == Kind.CONCEPT:
        yield risky(N_("has another definition"))
    else:
        yield (harmless if COUNTER.search(old.name) else risky)(N_("has another value"))


def _with_numbered_parameters(found: Declaration) -> str:
    numbers = {param.name: f"${n}" for n, param in enumerate((*(found.params or ()), *(found.templates or ())))}
    return re.sub(r"\w+", lambda word: numbers.get(word[0], word[0]), found.value)
