"""Whether a value of one type converts to another. All types here are expanded, as `Api.expanded` gives them."""

import functools
import re
from collections import Counter
from collections.abc import Iterator
from enum import IntEnum, auto
from typing import NamedTuple

from ..model.kinds import CLASS_KINDS, Kind
from ..model.names import leaf
from ..model.type_words import Words, instance_of, is_name, is_number, listed_in, peeled, type_words
from .abilities import Abilities, Ability, special
from .declarations import Declaration
from .lookup import STANDARD_BASES, Api, is_opaque

NULL, TEXT = ("std::nullptr_t",), type_words("const char *")
STRINGS = {("std::string",), ("std::string_view",), ("std::filesystem::path",)}
_PROMOTED = {type_words(name) for name in ("bool", "char", "signed char", "unsigned char", "short", "unsigned short")}
_DURATIONS = [
    f"std::chrono::{unit}s" for unit in ("hour", "minute", "second", "millisecond", "microsecond", "nanosecond")
]
_SMART_POINTERS = ("std::unique_ptr", "std::shared_ptr", "std::weak_ptr")  # Each converts to the next.
# The classes whose conversions `_standard_library` knows.
_STANDARD_CLASS = re.compile(
    r"std::(?:(?:w|u8|u16|u32)?string(?:_view)?|filesystem::path|vector|deque|(?:forward_)?list|array|span|queue|stack"
    r"|(?:unordered_)?(?:multi)?(?:map|set)|optional|variant|expected|any|function|(?:unique|shared|weak)_ptr|pair|tuple"
    r"|initializer_list|byte|error_code|nullptr_t|exception|[io]stream|chrono::(?:\w*seconds|minutes|hours))"
)
# Which of long and long long these are depends on the system.
_WIDE = r"(?:std::)?(?:{}int(?:64|ptr|max|_\w+)_t|{})|int long(?: long)?{}"
_UNSIGNED_WIDE = re.compile(rf"\b(?:{_WIDE.format('u', 'size_t', ' unsigned')})\b")
_SIGNED_WIDE = re.compile(rf"\b(?:{_WIDE.format('', 'ssize_t|ptrdiff_t|off_t|time_t|streamsize', '')})\b")


class Fit(IntEnum):
    """From best to worst, as a compiler ranks overloads."""

    EXACT = auto()
    PROMOTION = auto()  # Or a pointer that gains const.
    STANDARD = auto()
    USER = auto()  # Through a constructor or conversion operator.
    ELLIPSIS = auto()
    UNKNOWN = auto()
    NONE = auto()


class Argument(NamedTuple):
    type: Words  # Without its reference and its own const.
    is_const: bool = False
    is_temporary: bool = True

    @classmethod
    def of(cls, declared: Words) -> "Argument":
        words, reference, is_const = peeled(declared)
        return cls(words, is_const and bool(reference), reference != "&")


def are_alike(first: Words, second: Words) -> bool:
    return first == second or (len(first) == len(second) and all(map(is_same_word, first, second)))


def is_same_word(first: str, second: str) -> bool:
    """A name that the release does not declare may come from a using-directive, and so lack its scope."""
    shorter, longer = sorted((first, second), key=len)
    return first == second or (is_name(shorter) and longer.endswith(f"::{shorter}"))


def is_deduced(words: Words) -> bool:
    return any(word.startswith("$0.") or word == "auto" for word in words)


def is_pointer(words: Words) -> bool:
    return words[-1:] == ("*",) or (words[-1:] in {(")",), ("]",), ("noexcept",)} and "decltype" not in words)


def is_floating(words: Words) -> bool:
    return is_number(words) and not {"float", "double"}.isdisjoint(words)


class Conversions:
    def __init__(self, api: Api, abilities: Abilities, *, is_c: bool) -> None:
        self._api, self._abilities, self._is_c = api, abilities, is_c
        self.fit = functools.cache(self._fit)

    def may_be_same(self, first: Words, second: Words) -> bool:
        """Whether a typedef that Doxygen did not see could make them one type."""
        texts = [" ".join(words) for words in (first, second)]
        if any("_t" in text for text in texts):
            texts = [
                _SIGNED_WIDE.sub("long", _UNSIGNED_WIDE.sub("unsigned", text.replace("int unsigned", "u32")))
                for text in texts
            ]
        own, other = (Counter(text.split()) for text in texts)
        differing = [
            word for word in (own - other) + (other - own) if is_name(word) and word not in {"u32", "noexcept"}
        ]
        return texts[0] == texts[1] or not all(self._is_known((word,)) for word in differing)

    def declared(self, words: Words) -> Declaration | None:
        name = instance_of(words)[0]
        return self._api.types.get(name[2:]) if name.startswith("::") else None

    def _fit(self, argument: Argument, parameter: Words, is_nested: bool = False) -> Fit:
        """`is_nested` is for the argument of a user-defined conversion, which may not go through a second one."""
        if parameter == ("...",):
            return Fit.ELLIPSIS
        source, (target, reference, is_const) = argument.type, peeled(parameter)
        is_template = is_deduced(target)
        if is_template and reference == "&&" and len(target) == 1:
            return Fit.EXACT
        fit = self._deduction(source, target) if is_template else self._standard(source, target)
        is_same_object = fit is Fit.EXACT or self._derives(source, target)
        if reference == "&" and not is_const:
            can_bind = not argument.is_temporary and (is_template or not argument.is_const)
            if can_bind and fit is Fit.PROMOTION and is_number(source) and self.may_be_same(source, target):
                return Fit.UNKNOWN
            return fit if can_bind and (is_same_object or fit is Fit.UNKNOWN) else Fit.NONE
        if is_same_object:
            is_refused = not argument.is_temporary and (reference == "&&" or not (reference or self._can_copy(target)))
            return Fit.NONE if is_refused else fit
        if fit >= Fit.UNKNOWN and not (is_nested or is_template):
            best = min((fit, *self._library(argument, target), self._standard_library(argument, target)))
            return max(best, Fit.USER)
        return fit

    def _can_copy(self, words: Words) -> bool:
        found = self.declared(words)
        is_abstract = found is not None and found.kind in CLASS_KINDS and bool(self._abilities.unimplemented(found))
        return not is_abstract and not self._abilities.of_type(words, Ability.COPY).narrowness

    def _deduction(self, source: Words, pattern: Words) -> Fit:
        """Nothing converts on the way to a parameter whose type is deduced."""
        if (len(pattern) == 1 and "::" not in pattern[0]) or "auto" in pattern:
            return Fit.EXACT
        if is_pointer(pattern):
            return Fit.UNKNOWN if is_pointer(source) or not self._is_known(source) else Fit.NONE
        name, wanted = instance_of(source)[0], instance_of(pattern)[0]
        if is_same_word(name, wanted):
            return Fit.EXACT
        is_other = self._is_known(source) and self._is_known(pattern) and not self._may_derive(source, pattern)
        return Fit.NONE if is_other else Fit.UNKNOWN

    def _standard(self, source: Words, target: Words) -> Fit:
        if are_alike(source, target):
            return Fit.EXACT
        if is_pointer(target) and (source == NULL or is_pointer(source)):
            return Fit.STANDARD if source == NULL else self._pointer(source, target)
        enum = self._enum(source)
        is_numeric = is_number(source) or (enum is not None and "class" not in enum.specifiers)
        if is_numeric and is_number(target):
            if enum is None and self.may_be_same(source, target):
                return Fit.PROMOTION
            is_promoted = source == ("float",) if target == ("double",) else enum is not None or source in _PROMOTED
            return (
                Fit.PROMOTION
                if is_promoted and target in {("int",), ("double",)} and not (enum and target != ("int",))
                else Fit.STANDARD
            )
        is_test = is_pointer(source) and target == ("bool",)
        if is_test or (self._is_c and is_numeric and self._enum(target)) or self._derives(source, target):
            return Fit.STANDARD
        return Fit.NONE if self._are_unrelated(source, target) else Fit.UNKNOWN

    def _pointer(self, source: Words, target: Words) -> Fit:
        if source[-1] != "*" or target[-1] != "*":  # To functions or arrays.
            if source == (*target, "noexcept"):
                return Fit.PROMOTION
            is_open = "]" in (source[-1], target[-1]) or (self._is_c and ("void", "*") in (source, target))
            return Fit.UNKNOWN if is_open or self.may_be_same(source, target) else Fit.NONE
        (was, _, was_const), (now, _, is_const) = peeled(source[:-1]), peeled(target[:-1])
        if are_alike(was, now):
            fit = Fit.PROMOTION
        elif now == ("void",) or (self._is_c and was == ("void",)) or self._derives(was, now):
            fit = Fit.STANDARD
        elif is_pointer(was) and is_pointer(now):
            is_qualified = self._pointer(was, now) in {Fit.PROMOTION, Fit.UNKNOWN} and (is_const or self._is_c)
            fit = Fit.UNKNOWN if is_qualified else Fit.NONE
        else:
            signs = {"signed", "unsigned"}
            is_warning = self._is_c and [w for w in was if w not in signs] == [w for w in now if w not in signs]
            is_open = is_warning or self.may_be_same(was, now) or self._may_derive(was, now)
            fit = Fit.UNKNOWN if is_open else Fit.NONE
        # A compiler of C only warns of a lost const.
        return max(fit, Fit.UNKNOWN if self._is_c else Fit.NONE) if was_const and not is_const else fit

    def _library(self, argument: Argument, target: Words) -> Iterator[Fit]:
        """Through each constructor of the target, and each conversion operator of the argument."""
        if (holder := self.declared(target)) and holder.kind in CLASS_KINDS:
            for found in self._api.constructors(holder):
                if _is_implicit(found) and found.parameters and found.required_arguments <= 1 and not special(found):
                    words = _filled_in(self._api.expanded(found.parameters[0].type, found), target)
                    fit = self.fit(argument, words, True)
                    yield max(fit, Fit.UNKNOWN) if found.templates else fit
            if any(found.is_macro_call for found in self._api.contents(holder)):
                yield Fit.UNKNOWN
        if (holder := self.declared(argument.type)) and holder.kind in CLASS_KINDS:
            for owner in (holder, *self._api.known_ancestors(holder)):
                for found in self._api.conversions(owner):
                    if _is_implicit(found):
                        words = self._api.expanded(type_words(found.name.removeprefix("operator ")), found)
                        result = peeled(_filled_in(words, argument.type))[0]
                        yield Fit.UNKNOWN if found.templates else self._standard(result, target)

    def _standard_library(self, argument: Argument, target: Words) -> Fit:
        source = argument.type
        (name, own), (wanted, inner) = instance_of(source), instance_of(target)
        if target in STRINGS:
            sources = {TEXT, ("char", "*"), NULL, ("std::string",)}
            is_to_string = target == ("std::string",)
            can_convert = source in sources or source == (
                ("std::filesystem::path",) if is_to_string else ("std::string_view",)
            )
        elif re.fullmatch(r"std::(?:w|u\d+)string(?:_view)?", wanted):
            can_convert = wanted == f"{name}_view" or (is_pointer(source) and source[0].endswith("_t"))
        elif wanted in {"std::optional", "std::expected", "std::variant"} and inner:
            value = argument._replace(type=own[0]) if name == wanted == "std::optional" and own else argument
            return min(self.fit(value, held) for held in (inner if wanted == "std::variant" else inner[:1]))
        elif wanted == "std::span" and inner:
            if name not in {"std::vector", "std::array", "std::span", "std::initializer_list", "std::string"}:
                return Fit.UNKNOWN if source[-1] == "]" or self.declared(source) else Fit.NONE
            is_const = name != "std::span" and (argument.is_const or argument.is_temporary)
            element = (*(own[0] if own else ("char",)), *["const"] * is_const, "*")
            can_convert = self._standard(element, (*inner[0], "*")) in {Fit.EXACT, Fit.PROMOTION, Fit.UNKNOWN}
        elif wanted == "std::function" and inner:
            is_function = (name == wanted and bool(own)) or source[-1] == ")"
            can_convert = source == NULL or bool(self.declared(source))
            can_convert |= is_function and self._can_call(own[0] if own else source, inner[0])
        elif wanted in _SMART_POINTERS and name in _SMART_POINTERS and own and inner:
            step = _SMART_POINTERS.index(wanted) - _SMART_POINTERS.index(name)
            is_given = argument.is_temporary or name != "std::unique_ptr"
            return self._standard((*own[0], "*"), (*inner[0], "*")) if step in {0, 1} and is_given else Fit.NONE
        elif wanted in _DURATIONS:
            can_convert = name in _DURATIONS[: _DURATIONS.index(wanted)]
        elif wanted in {"std::pair", "std::tuple"} and name in {"std::pair", wanted} and len(own) == len(inner):
            return max(map(self.fit, map(Argument.of, own), inner), default=Fit.NONE)
        else:
            can_convert = wanted == "std::any" or (source == NULL and wanted in _SMART_POINTERS[:2])
        return Fit.USER if can_convert else Fit.NONE

    def _can_call(self, function: Words, signature: Words) -> bool:
        """Whether a callback that was written for one signature can serve another."""
        if function[-1] != ")" or signature[-1] != ")":
            return True
        (result, taken), (wanted, given) = listed_in(function), listed_in(signature)
        result = result[: -len(("(", "*", ")"))] if result[-1:] == (")",) else result
        fits = [*map(self.fit, map(Argument.of, given), taken)]
        fits += [] if wanted == ("void",) else [self.fit(Argument.of(result), wanted)]
        return len(taken) == len(given) and Fit.NONE not in fits

    def _enum(self, words: Words) -> Declaration | None:
        found = self.declared(words)
        return found if found and found.kind == Kind.ENUM else None

    def _derives(self, heir: Words, base: Words) -> bool:
        name, wanted = instance_of(heir)[0], instance_of(base)[0]
        found = self.declared(heir)
        if found is None or found.kind not in CLASS_KINDS:
            return wanted in STANDARD_BASES.get(name, ())
        public = (ancestor for ancestor in self._api.ancestors(found) if ancestor.access == "public")
        return any(
            f"::{self._api.key_of(a.declaration)}" == wanted if a.declaration else leaf(a.name) == leaf(wanted)
            for a in public
        )

    def _may_derive(self, heir: Words, base: Words) -> bool:
        found = self.declared(heir)
        ancestors = self._api.ancestors(found) if found and found.kind in CLASS_KINDS else []
        is_open = any(other.declaration is None and not other.name.startswith("std::") for other in ancestors)
        return self._derives(heir, base) or (is_open and not (is_number(base) or self.declared(base)))

    def _are_unrelated(self, source: Words, target: Words) -> bool:
        (name, own), (wanted, inner) = instance_of(source), instance_of(target)
        if is_same_word(name, wanted):  # Arguments that only one of them has may be defaults.
            return any(not are_alike(*pair) and not self.may_be_same(*pair) for pair in zip(own, inner, strict=False))
        if wanted.startswith("$") and not name.startswith("$"):
            return False  # A parameter of the class, which may be just this type.
        return self._is_known(source) and self._is_known(target) and not self._may_derive(source, target)

    def _is_known(self, words: Words) -> bool:
        """Whether we can tell all that a type converts to and from."""
        name = instance_of(words)[0]
        if is_number(words) or is_pointer(words) or words == ("void",) or re.fullmatch(r"\$[\w.]+", name):
            return True
        if name.startswith("::"):  # One that is not declared is a type of the old release.
            found = self.declared(words)
            return " " not in name and (found is None or found.kind != Kind.TYPEDEF or is_opaque(found))
        return bool(_STANDARD_CLASS.fullmatch(name)) or name in STANDARD_BASES or name in self._api.text.tags


def _is_implicit(conversion: Declaration) -> bool:
    return conversion.access == "public" and not (conversion.is_deleted or conversion.has("explicit"))


def _filled_in(words: Words, instance: Words) -> Words:
    """A type in a member of a class template, with the arguments of an instance of that."""
    arguments = {f"$1.{position}": argument for position, argument in enumerate(instance_of(instance)[1])}
    return tuple(part for word in words for part in arguments.get(word, (word,)))
