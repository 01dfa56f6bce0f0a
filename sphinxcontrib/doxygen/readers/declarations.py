"""Putting declarations back as their source spells them, whichever format Doxygen wrote them in."""

import functools
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from ..model.addresses import overload_id
from ..model.entities import Member, Param
from ..model.kinds import FUNCTION_KINDS
from ..model.names import closing_parenthesis, leading_qualifiers, scopes, split_top_level, squeeze, tidy, top_level
from ..model.text import Linked, cut, linked, plain

_SPECIFIER_ORDER = (
    *("[[nodiscard]]", "friend", "typedef", "using", "extern", "static", "thread_local", "mutable"),
    *("inline", "explicit", "virtual", "constexpr", "consteval", "constinit"),
)
_LEADING_SPECIFIER = re.compile("(" + "|".join(map(re.escape, _SPECIFIER_ORDER)) + r")(?:\s+|$)")
_LATER_SPECIFIER = re.compile(r"\s*(?<![\w:])(" + "|".join(map(re.escape, _SPECIFIER_ORDER)) + r")(?!\w)")
_POINTER_DECLARATOR = re.compile(r"\(\s*(?:\w+\s+)?(?:[\w:<>, ]*::\s*)?[*&^][*&\s]*(?:const\s*)?\)")
_PLACEHOLDER = re.compile(r"@\d+|__pad\d+__|__unnamed\d*__")
_PLACEHOLDER_TYPE = re.compile(r"(?:[^\s:]+::)*@\d+")
_TRANSPARENT_SCOPE = re.compile(r"@\d+|anonymous_namespace\{.*\}|\[\w+\]\.__unnamed\d*__|")
_TAGLESS_SCOPE = re.compile(r"\[(?:struct|union|class)\]\.")
_NESTED_TAGLESS_SCOPE = re.compile(r"(\[\w+\]\.)(\w+(?:\.\w+)+)")
_INVENTED = re.compile(r"@\d|anonymous_namespace\{|\]\.|-[gp](?:::|$)")
_LANGUAGE_MARK = re.compile(r"(?:-\d+)?-[gp]$")  # C# generics and Objective-C protocols.
_THROW = re.compile(r"\bthrow\s*$")
_ENDING = re.compile(r"(?:\s*\b(?:override|final)\b)*(?:\s*=\s*(?:0|default|delete))?$")


def has_invented_part(name: str) -> bool:
    return _INVENTED.search(name) is not None


@functools.lru_cache(maxsize=2**10)
def clean_scope(name: str) -> str:
    """A qualified name with ``::`` throughout and without the parts that Doxygen invents."""
    parts = (part for part in _scopes(tidy(name)) if not _TRANSPARENT_SCOPE.fullmatch(part))
    return "::".join(_LANGUAGE_MARK.sub("", _TAGLESS_SCOPE.sub("", part)) for part in parts)


def compound_name(full_name: str) -> tuple[str, str, bool]:
    """The scope and the name of a class or namespace, and whether the source leaves it unnamed."""
    *outer, last = _scopes(full_name)
    anonymous = bool(_TRANSPARENT_SCOPE.fullmatch(last) or _TAGLESS_SCOPE.match(last))
    return clean_scope("::".join(outer)), clean_scope(last), anonymous


def _scopes(name: str) -> tuple[str, ...]:
    """``[union].outer.inner`` is two scopes."""
    if "]." in name:
        name = _NESTED_TAGLESS_SCOPE.sub(lambda path: path[1] + path[2].replace(".", f"::{path[1]}"), name)
    return scopes(name)


def member_name(name: str) -> str:
    if _PLACEHOLDER.fullmatch(name):
        return ""
    return name if re.match(r"operator\W*$", name) else tidy(name)


def split_declarator(type_text: Linked, after_name: Linked) -> tuple[Linked, Linked]:
    """What stands before and after the name, given a type such as ``void(*)(int)`` with no name in it."""
    text = plain(type_text)
    if "(" in text:
        for bracket in top_level(text):
            if bracket[0] == "(" and (hole := _POINTER_DECLARATOR.match(text, bracket.start())):
                before, rest = cut(type_text, 0, hole.end() - 1), cut(type_text, hole.end() - 1)
                return before, linked((*rest, *after_name) if rest == (")",) else (*after_name, *rest))
        if text.endswith("()") and plain(after_name).startswith("("):
            return cut(type_text, 0, len(text) - 2), after_name
    return type_text, after_name


def make_param(type_text: Linked, name: str, array: str = "", default: Linked = (), language: str = "") -> Param:
    if language == "Python":
        annotation = linked((*type_text, array))
        stars = re.match(r"\**", plain(annotation))
        assert stars is not None
        annotation = () if plain(annotation) == name else cut(annotation, stars.end())
        if plain(annotation) == "/":
            return Param(name="/")
        return Param(annotation, stars[0] + name, default=default)
    before, after = split_declarator(type_text, linked((array,)))
    return Param(before, name, after, default)


def make_template_param(param: Param) -> Param:
    """Doxygen leaves the name of ``class T`` in the type."""
    match = None if param.name else re.fullmatch(r"(.*[\s.])(\w+)|(\w+)", plain(param.type))
    if match is None or match[0].split()[-1] in {"class", "typename", "int", "bool", "auto"}:
        return param
    name = match[2] or match[3]
    return replace(param, type=cut(param.type, 0, len(match[0]) - len(name)), name=name)


def after_parameters(arguments: str) -> str:
    """The qualifiers that follow the parameter list in Doxygen's argument string."""
    if not arguments.startswith("("):
        return arguments
    closing = closing_parenthesis(arguments, 0)
    return arguments[(closing if closing > 0 else arguments.rfind(")")) + 1 :].strip()


def params_from_text(arguments: str) -> tuple[Param, ...]:
    """Whole parameters, as text, for a source that does not tell their parts."""
    inside = arguments[1 : max(closing_parenthesis(arguments, 0), 1)]
    return tuple(Param((part.strip(),)) for part in split_top_level(inside, ",") if part.strip())


def finish_member(member: Member) -> Member:
    """Move specifiers out of the type, and the name into its place in a declarator."""
    type_text, specifiers = member.type, set(member.specifiers)
    while match := _LEADING_SPECIFIER.match(plain(type_text)):
        specifiers.add(match[1])
        type_text = cut(type_text, match.end())
    if member.language in {"C++", ""} and _LATER_SPECIFIER.search(plain(type_text)):
        type_text = _without_later_specifiers(type_text, specifiers)
    if "@" in plain(type_text):
        type_text = (_PLACEHOLDER_TYPE.sub("{...}", plain(type_text)),)
    after = member.after
    if "using" not in specifiers and member.language != "Fortran":
        if member.kind in FUNCTION_KINDS:
            type_text, rest = split_declarator(type_text, ())
            if member.params is not None and member.language in {"C++", ""}:
                type_text, after = in_order(type_text, member.params, after)
            after = linked((*after, *rest))
        else:
            type_text, after = split_declarator(type_text, after)
    known = [word for word in _SPECIFIER_ORDER if word in specifiers]
    return replace(member, type=type_text, after=after, specifiers=(*known, *sorted(specifiers.difference(known))))


def _without_later_specifiers(type_text: Linked, specifiers: set[str]) -> Linked:
    """Move specifiers from inside a type, as in ``int constexpr`` or ``const static long``, to `specifiers`."""
    spelling = plain(type_text)
    for found in reversed(list(_LATER_SPECIFIER.finditer(spelling))):
        before = spelling[: found.start()]
        if sum(map(before.count, "(<[{")) == sum(map(before.count, ")>]}")):
            specifiers.add(found[1])
            type_text = linked((*cut(type_text, 0, found.start()), " ", *cut(type_text, found.end())))
    return type_text


def with_exceptions(after: Linked, specification: Linked) -> Linked:
    """``noexcept`` or ``throw()`` stands after ``const`` and ``&``, and before all else."""
    end = len(leading_qualifiers(plain(after)))
    return linked((*cut(after, 0, end), " ", *specification, " ", *cut(after, end)))


def in_order(type_text: Linked, params: tuple[Param, ...], after: Linked) -> tuple[Linked, Linked]:
    """A function's return type, and what follows its parameters."""
    after = _with_throw_in_place(after)
    # Some versions put a trailing return type in front, together with the words that followed it.
    spelling = plain(type_text)
    if spelling.endswith(("override", "final", "0", "default", "delete")):
        ending = _ENDING.search(spelling)
        assert ending is not None
        if 0 < ending.start() < len(spelling):
            type_text, after = (
                cut(type_text, 0, ending.start()),
                _before_definition(after, cut(type_text, ending.start())),
            )
    if "decltype" in spelling and _names_a_parameter(spelling, params):
        ending = _ENDING.search(plain(after))
        assert ending is not None
        return ("auto",), linked((*cut(after, 0, ending.start()), " -> ", *type_text, " ", *cut(after, ending.start())))
    return type_text, after


def _with_throw_in_place(after: Linked) -> Linked:
    spelling = plain(after)
    for bracket in top_level(spelling) if "throw" in spelling else ():
        if bracket[0] == "(" and (word := _THROW.search(spelling, 0, bracket.start())):
            end = closing_parenthesis(spelling, bracket.start()) + 1 or len(spelling)
            rest = linked((*cut(after, 0, word.start()), " ", *cut(after, end)))
            return with_exceptions(rest, ("throw", *cut(after, bracket.start(), end)))
    return after


def _before_definition(after: Linked, words: Linked) -> Linked:
    equals = next((mark.start() for mark in top_level(plain(after)) if mark[0] == "="), len(plain(after)))
    return linked((*cut(after, 0, equals), " ", *words, " ", *cut(after, equals)))


def _names_a_parameter(type_text: str, params: tuple[Param, ...]) -> bool:
    words = set(re.findall(r"(?<![\w.:])\w+", type_text.partition("decltype")[2]))
    return any(param.name in words for param in params)


def template_key(member: Member) -> tuple[str, ...]:
    return tuple(squeeze(f"{plain(param.type)} {param.name}{plain(param.after)}") for param in member.templates or ())


def with_distinct_ids(members: Iterable[Member]) -> Iterator[Member]:
    """Number the template overloads that share an id. The first keeps Doxygen's, and a mere repeat keeps its own."""
    variants: dict[str, dict[tuple[str, ...], int]] = defaultdict(dict)
    for member in members:
        if member.templates and member.params is not None:
            known = variants[member.id]
            member = replace(member, id=overload_id(member.id, known.setdefault(template_key(member), len(known))))
        yield member
