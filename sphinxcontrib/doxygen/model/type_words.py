"""Types as sequences of words that compare equal however they were spelled.

``const`` follows what it qualifies, so a typedef can be replaced by its words. Names of parameters, attributes and
macros that decorate a declaration are left out.
"""

import functools
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .entities import Param
from .names import split_top_level, squeeze, tidy
from .problems import MAX_NESTING
from .text import plain

Words = tuple[str, ...]

_TOKEN = re.compile(r"\.\.\.|&&|->|(?:::)?[^\W\d][\w$]*(?:::[^\W\d][\w$]*)*|::|\w+|\S")
_ATTRIBUTE = re.compile(r"\[\[.*?]]|\b(?:__attribute__|__declspec|alignas) ?\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)")
_CLOSERS = {"<": ">", "(": ")", "[": "]", "{": "}"}
_CV = ("const", "volatile")
_POINTERS = ("*", "&", "&&", "^", "?")
BASIC_TYPES = frozenset(
    {"void", "bool", "char", "short", "int", "long", "float", "double", "signed", "unsigned", "auto"}
)
TYPE_KEYWORDS = BASIC_TYPES | {"wchar_t", "char8_t", "char16_t", "char32_t"}
_NOISE = frozenset(
    {
        *("struct", "class", "union", "enum", "typename", "template", "register", "restrict", "__restrict"),
        *("static", "inline", "extern", "virtual", "explicit", "friend", "mutable", "constexpr", "consteval"),
        *("constinit", "thread_local", "typedef", "__inline", "__forceinline", "__cdecl", "__stdcall", "_Noreturn"),
    }
)
_NUMBER_ALIAS = re.compile(r"(?:std::)?(?:(?:u?int\w*|s?size|ptrdiff|off|time|wchar|char\d+)_t|streamsize)")
_MACRO = re.compile(r"_*[A-Z][A-Z\d_]+")
_DECORATION = re.compile(r"API|EXPORT|EXTERN|PUBLIC|INLINE|CONSTEXPR|DEPRECATED|DISCARD|CALL$|DECL$|FUNC$")


class _Brackets(NamedTuple):
    opening: str
    parts: "list[list[str | _Brackets]]"  # What the commas separate.


_Item = str | _Brackets


class Parameter(NamedTuple):
    type: Words
    default: str  # Without spacing.


class Qualifiers(NamedTuple):
    """What follows the parameters of a function."""

    of_object: frozenset[str]  # const, volatile, & and &&.
    words: frozenset[str]  # Such as noexcept, final, and the 0 or delete after an equals sign.
    has_macro: bool  # A macro there may stand for any of those words.
    result: str  # A trailing return type.


@functools.lru_cache(maxsize=2**14)
def type_words(text: str) -> Words:
    return tuple(_declaration(_nested(text), is_named=False))


@functools.lru_cache(maxsize=2**14)
def parameter(text: str) -> Parameter:
    declared, *default = split_top_level(text, "=")
    return Parameter(adjusted(tuple(_declaration(_nested(declared), is_named=True))), squeeze("=".join(default)))


def parameters(texts: Iterable[str]) -> tuple[Parameter, ...]:
    return tuple(found for found in map(parameter, texts) if found.type not in {(), ("void",)})


@functools.lru_cache(maxsize=2**14)
def parameters_of(params: tuple[Param, ...]) -> tuple[Parameter, ...]:
    return parameters(map(parameter_text, params))


@functools.lru_cache(maxsize=2**14)
def parameter_text(param: Param) -> str:
    text = declarator(plain(param.type), param.name) + plain(param.after)
    # A tag file's default is still in the text, without spaces round its sign.
    declared, *default = split_top_level(f"{text}={plain(param.default)}" if param.default else text, "=")
    return tidy(f"{declared.rstrip()} = {'='.join(default).lstrip()}" if default else declared)


def declarator(type_text: str, name: str) -> str:
    """A name clings to its ``*`` or ``&``."""
    return type_text + name if type_text.endswith(("*", "&")) else f"{type_text} {name}".strip()


def adjusted(words: Words) -> Words:
    """Adjust a parameter's type as a compiler does: an array is a pointer, and a top-level ``const`` goes."""
    if words[-1:] == ("]",) and words.count("[") == 1 and ")" not in words[: words.index("[")]:
        return *words[: words.index("[")], "*"
    while words[-1:] and words[-1] in _CV and "(" not in words:
        words = words[:-1]
    return words


@functools.lru_cache(maxsize=2**12)
def qualifiers(after: str) -> Qualifiers:
    head, _, result = re.split(r"\brequires\b", after)[0].partition("->")
    ending = re.search(r"(?:\b(?:override|final)\b ?|= ?(?:0|default|delete)\b ?)*$", result)
    assert ending is not None
    head = re.sub(r"noexcept ?\( ?false ?\)", "", re.sub(r"throw ?\( ?\)", "noexcept", f"{head} {ending[0]}"))
    words = frozenset(item for item in _nested(head) if isinstance(item, str))
    return Qualifiers(words & {*_CV, "&", "&&"}, words, has_macro(head), result[: ending.start()].strip())


def peeled(words: Words) -> tuple[Words, str, bool]:
    """The type without its reference and top-level ``const``; that reference; and whether it was const."""
    reference = words[-1] if words[-1:] in {("&",), ("&&",)} else ""
    end = len(words) - bool(reference)
    while end and words[end - 1] in _CV:
        end -= 1
    return words[:end], reference, "const" in words[end:]


def listed_in(words: Words) -> tuple[Words, list[Words]]:
    """Split ``f(a, b)`` or ``T<a, b>`` into what stands before the last brackets, and the items inside."""
    depth, end, parts = 0, len(words) - 1, []
    for place in range(end, -1, -1):
        depth += (words[place] in _CLOSERS.values()) - (words[place] in _CLOSERS)
        if depth == 0 or (depth == 1 and words[place] == ","):
            parts.append(words[place + 1 : end])
            end = place
        if depth == 0:
            break
    return words[:end], [part for part in reversed(parts) if part]


def instance_of(words: Words) -> tuple[str, list[Words]]:
    """The name of a template and its arguments. Any other type is all name."""
    name, arguments = listed_in(words) if words[-1:] == (">",) else (words, [])
    return " ".join(name), arguments


def is_number(words: Words) -> bool:
    is_builtin = BASIC_TYPES.issuperset(words) and {"void", "auto"}.isdisjoint(words)
    return bool(words) and (is_builtin or (len(words) == 1 and _NUMBER_ALIAS.fullmatch(words[0]) is not None))


def has_macro(text: str) -> bool:
    return any(map(_MACRO.fullmatch, _TOKEN.findall(text)))


def is_name(word: str) -> bool:
    return word.lstrip(":")[:1].isidentifier() and word not in BASIC_TYPES and word not in _CV


def _nested(text: str) -> list[_Item]:
    """Group the tokens by brackets. An unclosed bracket ends with the brackets round it, or with the text."""
    top = _Brackets("", [[]])
    opened = [top]
    for token in _TOKEN.findall(_ATTRIBUTE.sub(" ", " ".join(text.split())).replace(" :: ", "::").replace(":: ", "::")):
        awaited = [_CLOSERS.get(brackets.opening) for brackets in opened]
        if token in _CLOSERS and len(opened) < MAX_NESTING:
            opened.append(_Brackets(token, [[]]))
            opened[-2].parts[-1].append(opened[-1])
        elif token == awaited[-1] or (token != ">" and token in awaited):
            while _CLOSERS[opened.pop().opening] != token:
                pass
        elif token == "," and len(opened) > 1:
            opened[-1].parts.append([])
        else:
            opened[-1].parts[-1].append(token)
    return top.parts[0]


def _declaration(items: list[_Item], *, is_named: bool) -> list[str]:
    """The names that make the type, then its ``const``, then its declarator."""
    names: list[list[_Item]] = []
    builtin: list[str] = []
    cv: set[str] = set()
    ends_in_name = False
    rest = [item for item in items if isinstance(item, _Brackets) or item not in _NOISE]
    while rest:
        item = rest[0]
        if isinstance(item, _Brackets):
            if not (names and _continues(names[-1], item)):
                break
            names[-1].append(item)
        elif item in _CV:
            cv.add(item)
        elif item in BASIC_TYPES:
            builtin.append(item)
        elif item.startswith("::") and names and isinstance(names[-1][-1], _Brackets):
            names[-1].append(item)
        elif is_name(item) and rest[1:2] != ["::"]:
            names.append([item])
        else:
            break
        ends_in_name = bool(names) and names[-1] == [rest[0]]
        del rest[0]
    has_pointer = bool(rest) and (rest[0] in (*_POINTERS, "...") or _is_declarator(rest[0]))
    if is_named and ends_in_name and not has_pointer and len(names) + bool(builtin) > 1:
        names.pop()
    names = _without_macros(names, keep=0 if builtin else 1)
    match names:
        case [[str(macro), _Brackets("(", [inner])]] if not builtin and _DECORATION.search(macro):
            head = _declaration(inner, is_named=False)
        case _:
            head = [word for name in names for item in name for word in _spelled_out(item)]
    return [*head, *_builtin(builtin), *sorted(cv), *_declarator(rest)]


def _continues(name: list[_Item], brackets: _Brackets) -> bool:
    last = name[-1]
    takes_arguments = isinstance(last, str) and (last in {"decltype", "typeof"} or _MACRO.fullmatch(last) is not None)
    return brackets.opening == "<" or (brackets.opening == "(" and takes_arguments and not _is_declarator(brackets))


def _is_declarator(item: _Item) -> bool:
    """Such as ``(*name)``, ``(CALL *name)`` or ``(Class::*name)``, and unlike a list of parameters."""
    if not isinstance(item, _Brackets) or item.opening != "(" or len(item.parts) > 1 or not item.parts[0]:
        return False
    first, *rest = item.parts[0]
    is_convention = isinstance(first, str) and (first in _NOISE or _DECORATION.search(first) is not None)
    return first in _POINTERS or "::" in rest[:2] or (is_convention and rest[:1] == ["*"])


def _without_macros(names: list[list[_Item]], keep: int) -> list[list[_Item]]:
    """A type has only one name, so drop further names that look like macros."""
    macros = [name for name in names if _MACRO.fullmatch(str(name[0]))]
    macros.sort(key=lambda name: not _DECORATION.search(str(name[0])))
    dropped = macros[: max(len(names) - keep, 0)]
    return [name for name in names if not any(name is macro for macro in dropped)]


def _builtin(words: list[str]) -> list[str]:
    if words and {"char", "double"}.isdisjoint(words) and not {"signed", "unsigned", "short", "long"}.isdisjoint(words):
        words = [*(word for word in words if word not in {"signed", "int"}), "int"]
    return sorted(words)


def _declarator(items: list[_Item]) -> Iterator[str]:
    is_expression = False
    for item, following in zip(items, [*items[1:], ""], strict=False):
        if isinstance(item, _Brackets):
            if _is_declarator(item):
                yield from ("(", *_declarator(item.parts[0]), ")")
            else:
                yield from _spelled_out(item)
        elif item not in _NOISE:
            is_expression |= not is_name(item) and item not in (*_POINTERS, *_CV, "...", "::")
            if is_expression or not is_name(item) or following == "::" or item == "noexcept":
                yield item


def _spelled_out(item: _Item) -> list[str]:
    if isinstance(item, str):
        return [item]
    if item.opening == "(":
        parts = [list(adjusted(tuple(_declaration(part, is_named=True)))) for part in item.parts]
        parts = [] if parts == [["void"]] else parts
    elif item.opening == "<":
        parts = [_declaration(part, is_named=False) for part in item.parts]
    else:
        parts = [[word for inner in part for word in _spelled_out(inner)] for part in item.parts]
    words = [word for part in parts for word in (",", *part)]
    return [item.opening, *words[1:], _CLOSERS[item.opening]]
