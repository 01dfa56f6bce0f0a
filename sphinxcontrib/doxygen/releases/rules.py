"""What changed between two declarations of one name, and whether callers' source still compiles."""

import re
from collections.abc import Iterator

from ..messages import N_
from ..model.entities import Param
from ..model.kinds import CLASS_KINDS, FUNCTION_KINDS, VARIABLE_KINDS, Kind
from ..model.names import squeeze
from ..model.text import plain
from ..model.type_words import parameter_text, type_words
from .changes import Reason, breaking, harmless
from .class_rules import judge_class
from .declarations import Declaration, Format
from .function_rules import judge_function
from .lookup import narrowness, parameters_of
from .sides import Sides

_COMPARISON = re.compile(r"<[^(]*[<>]=\S")  # Among template arguments.
_TYPES = CLASS_KINDS | {Kind.ENUM, Kind.TYPEDEF}
_VALUES = VARIABLE_KINDS | {Kind.ENUMVALUE, Kind.DEFINE}


def family(found: Declaration) -> Kind:
    """Kinds of one family are used alike."""
    if found.kind in FUNCTION_KINDS:
        return Kind.FUNCTION
    return Kind.CLASS if found.kind in CLASS_KINDS else Kind.VARIABLE if found.kind in VARIABLE_KINDS else found.kind


def can_stand_for(old: Declaration, new: Declaration) -> bool:
    """Whether callers may not notice that a name is now another kind of thing."""
    if old.params is not None or new.params is not None:
        is_macro_for_a_name = Kind.DEFINE in (old.kind, new.kind) and (old.value or new.value).isidentifier()
        return (old.params is not None and new.params is not None) or is_macro_for_a_name
    kinds = {old.kind, new.kind}
    return kinds <= _TYPES | {Kind.DEFINE} or kinds <= _VALUES


def judge(sides: Sides, old: Declaration, new: Declaration) -> list[Reason]:
    if old.text == new.text or new.is_repeat or (not sides.are_made_alike and (_is_misread(old) or _is_misread(new))):
        return []
    reasons = list(_access(sides, old, new))
    if not new.is_api:
        return reasons
    if family(old) != family(new):
        return [*reasons, _other_kind(sides, old, new)]
    judge_kind = {
        Kind.FUNCTION: judge_function,
        Kind.CLASS: judge_class,
        Kind.VARIABLE: _variable,
        Kind.TYPEDEF: _type,
        Kind.ENUM: _enum,
        Kind.ENUMVALUE: _enumerator,
        Kind.DEFINE: _macro,
    }.get(family(old))
    reasons += judge_kind(sides, old, new) if judge_kind else ()
    reasons += _templates(sides, old, new)
    if sides.are_made_alike and old.value and new.value and squeeze(old.value) != squeeze(new.value):
        reasons.append(harmless(N_("has another value") if old.params is None else N_("has another definition")))
    return reasons


def is_newly_deprecated(sides: Sides, old: Declaration, new: Declaration) -> bool:
    return new.is_deprecated and not old.is_deprecated and sides.old.format is not Format.TAG_FILE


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
        yield Reason(narrowness(new.access) > narrowness(old.access), N_("is now {}"), (new.access,))
    elif new.is_local and old.file:
        yield breaking(N_("is no longer in a header"))


def _other_kind(sides: Sides, old: Declaration, new: Declaration) -> Reason:
    if new.kind == Kind.TYPEDEF and old.kind in _TYPES:
        target = sides.new.type_meant(new.symbol.name, "")
        if type_words(new.type_text) == (new.name,):
            return breaking(N_("is now an opaque type"))
        is_alike = target is None or family(target) == family(old)
        return Reason(not is_alike, N_("is now an alias of {}"), (new.type_text,))
    if old.kind == Kind.TYPEDEF and new.kind in _TYPES:
        target = sides.old.type_meant(old.symbol.name, "")
        is_alike = type_words(old.type_text) == (old.name,) or (target is not None and family(target) == family(new))
        return Reason(not is_alike, N_("is no longer an alias of {}"), (old.type_text,))
    if {old.kind, new.kind} <= _TYPES:
        return breaking(N_("is now another kind of type"))
    if old.params is not None and new.params is not None and len(old.params) != len(new.params):
        texts = [parameter_text(param) for param in new.params]
        if not any("..." in text or "=" in text for text in texts) and len(parameters_of(old)) != len(
            parameters_of(new)
        ):
            return breaking(N_("takes another number of arguments"))
    return harmless(N_("is now a macro") if new.kind == Kind.DEFINE else N_("is now declared in another way"))


def _type(sides: Sides, old: Declaration, new: Declaration) -> Iterator[Reason]:
    before, after = type_words(old.type_text), type_words(new.type_text)
    if before and after and "{" not in (*before, *after) and not sides.same_type(before, after, old, new):
        yield breaking(N_("has another type"))


def _variable(sides: Sides, old: Declaration, new: Declaration) -> Iterator[Reason]:
    before, after = type_words(old.type_text), type_words(new.type_text)
    was_const, is_const = (
        words[-1:] == ("const",) or "constexpr" in found.specifiers for words, found in ((before, old), (after, new))
    )
    is_known = before and after and {"{", "auto"}.isdisjoint((*before, *after))
    before, after = (words[:-1] if words[-1:] == ("const",) else words for words in (before, after))
    if is_known and not sides.same_type(before, after, old, new):
        yield breaking(N_("has another type"))
    elif was_const != is_const and not any(found.type_text.partition(" ")[0].isupper() for found in (old, new)):
        yield breaking(N_("is now {}"), "const") if is_const else harmless(N_("is no longer {}"), "const")
    if old.symbol.in_class and ("static" in old.specifiers) != ("static" in new.specifiers):
        yield (
            harmless(N_("is now {}"), "static")
            if "static" in new.specifiers
            else breaking(N_("is no longer {}"), "static")
        )


def _enum(sides: Sides, old: Declaration, new: Declaration) -> Iterator[Reason]:
    if sides.has_tag_file:
        return
    if ("class" in old.specifiers) != ("class" in new.specifiers):
        yield breaking(N_("is now scoped")) if "class" in new.specifiers else harmless(N_("is no longer scoped"))
    if sides.are_made_alike and not sides.same_type(type_words(old.type_text), type_words(new.type_text), old, new):
        yield harmless(N_("has another underlying type"))


def _enumerator(sides: Sides, old: Declaration, new: Declaration) -> Iterator[Reason]:
    # A tag file does not say where the values of one enum end.
    if old.enum != new.enum and new.enum and not sides.has_tag_file:
        yield harmless(N_("moved to {}"), new.enum)


def _macro(sides: Sides, old: Declaration, new: Declaration) -> Iterator[Reason]:
    if old.params is None or new.params is None:
        if old.params != new.params and not new.value.isidentifier() and not old.value.isidentifier():
            yield breaking(N_("no longer takes arguments") if new.params is None else N_("now takes arguments"))
        return
    before, after = ([param for param in params if not _is_pack(param)] for params in (old.params, new.params))
    was_open, is_open = len(before) < len(old.params), len(after) < len(new.params)
    if len(after) > len(before) or (not is_open and (was_open or len(after) < len(before))):
        yield breaking(N_("takes another number of arguments"))


def _templates(sides: Sides, old: Declaration, new: Declaration) -> Iterator[Reason]:
    before, after = old.templates or (), new.templates or ()
    if old.kind in CLASS_KINDS and "<" in old.name:
        return  # Callers never write the parameters of a specialisation.
    if sides.has_tag_file or (old.kind in CLASS_KINDS and not sides.are_xml):
        # A tag file lacks the template parameters of functions. For a class, it and HTML may have only their names.
        if (
            old.kind in CLASS_KINDS
            and after
            and sides.are_made_alike
            and len(after) < len(before)
            and not any(map(_is_pack, after))
        ):
            yield breaking(N_("has fewer template parameters"))
        return
    if len(after) < len(before) and not any(map(_is_pack, after)):
        yield Reason(not _are_deduced(old, before[len(after) :]), N_("has fewer template parameters"))
    elif more := after[len(before) :]:
        needed = tuple(param for param in more if not _is_pack(param) and not param.default)
        is_now_a_template = not before and not new.is_function
        if is_now_a_template or not _are_deduced(new, needed):
            yield breaking(N_("needs more template arguments"))
        else:
            yield harmless(N_("has a new template parameter"))
    for number, (was, now) in enumerate(zip(before, after, strict=False), 1):
        if was.default and not now.default and len(before) == len(after):
            yield breaking(N_("template parameter {} lost its default"), number)
        elif _is_type(was) != _is_type(now) and not new.is_function:
            yield breaking(N_("template parameter {} is of another kind"), number)
    if (
        sides.are_made_alike
        and squeeze(plain(old.requires)) != squeeze(plain(new.requires))
        and len(before) == len(after)
    ):
        yield harmless(N_("has other constraints")) if old.requires else breaking(N_("has a new constraint"))


def _is_pack(param: Param) -> bool:
    return "..." in parameter_text(param)


def _is_type(param: Param) -> bool:
    """A concept in place of ``typename`` looks like the type of a value, so only built-in types count as values."""
    return not re.match(r"(?:int|bool|unsigned|long|char|(?:std::)?size_t|auto)\b", plain(param.type))


def _are_deduced(function: Declaration, templates: tuple[Param, ...]) -> bool:
    used = {word for parameter in parameters_of(function) for word in parameter.type}
    return all(param.name in used or (function.is_function and param.default) for param in templates)
