"""Taking C++ names apart without parsing C++."""

import functools
import re
from collections.abc import Iterator

from .entities import qualified

_OPERATOR = re.compile(r"(?<![\w$])operator(?![\w$])")
_SPACE_THAT_SEPARATES_NOTHING = re.compile(r"(?<![\w$]) | (?![\w$])")
_BRACKET_OR_SEPARATOR = re.compile(r"->|<<|<=|>=(?!=)(?= )|::|\"(?:\\.|[^\"\\])*\"|'(?:\\.|[^'\\])'|[<>()\[\]{}, =]")
_FLAT_PARENTHESES = re.compile(r"\([^()\"']*\)")
_QUALIFIERS = re.compile(r"(?:\s|&|const\b|volatile\b)*")
_CLOSERS = {"<": ">", "(": ")", "[": "]", "{": "}"}
_SEPARATORS = dict.fromkeys(("Python", "Java", "C#", "JavaScript", "D", "C", "VHDL"), ".") | {"PHP": "\\"}


def squeeze(text: str) -> str:
    """Drop all whitespace but single spaces between words, so that any spacing compares equal."""
    return _SPACE_THAT_SEPARATES_NOTHING.sub("", " ".join(text.split()))


def tidy(text: str) -> str:
    """Undo the spaces that Doxygen puts inside template brackets."""
    return re.sub(r"(?<=\S<) | (?=>(?![=>] ))", "", text) if "<" in text else text


def top_level(text: str) -> Iterator[re.Match[str]]:
    """The separators outside all brackets, and the outermost brackets themselves."""
    awaited: list[str] = []
    for match in _BRACKET_OR_SEPARATOR.finditer(text):
        token = match[0]
        if token in awaited and (token != ">" or awaited[-1] == ">"):
            # A "<" that was a comparison ends with the brackets round it.
            while awaited.pop() != token:
                pass
        if not awaited:
            yield match
        if token in _CLOSERS:
            awaited.append(_CLOSERS[token])


def split_top_level(text: str, separator: str) -> list[str]:
    parts, start = [], 0
    for match in top_level(text):
        if match[0] == separator:
            parts.append(text[start : match.start()])
            start = match.end()
    return [*parts, text[start:]]


def closing_parenthesis(text: str, opening: int) -> int:
    """The position of the ``)`` that closes the one at `opening`, or -1."""
    if flat := _FLAT_PARENTHESES.match(text, opening):
        return flat.end() - 1
    closers = (match for match in top_level(text[opening:]) if match[0] == ")")
    return next((opening + match.start() for match in closers), -1)


def split_operator(name: str) -> tuple[str, str]:
    """Cut before the word ``operator``, after which brackets no longer pair up."""
    match = _OPERATOR.search(name) if "operator" in name else None
    if match is None or name.count("<", 0, match.start()) > name.count(">", 0, match.start()):
        return name, ""
    return name[: match.start()], name[match.start() :]


@functools.lru_cache(maxsize=2**10)
def scopes(name: str) -> tuple[str, ...]:
    """``a::B<c::D>::operator e::F`` has three parts."""
    if "<" not in name and "operator" not in name:
        return tuple(name.split("::"))
    head, operator = split_operator(name)
    *outer, last = split_top_level(head, "::")
    return *outer, last + operator


def outwards(scope: str) -> list[str]:
    """A scope and those round it, in the order in which the language looks a name up."""
    parts = scopes(scope) if scope else ()
    return ["::".join(parts[:depth]) for depth in range(len(parts), -1, -1)]


def full_names(name: str, scope: str) -> list[str]:
    """The qualified names that a name written in a scope could stand for, innermost first."""
    return [name[2:]] if name.startswith("::") else [qualified(outer, name) for outer in outwards(scope)]


def split_scope(name: str) -> tuple[str, str]:
    if "<" not in name and "operator" not in name:
        return name.rpartition("::")[::2]
    *outer, last = scopes(name)
    return "::".join(outer), last


def split_template(name: str) -> tuple[str, list[str] | None]:
    """A name without its last template arguments, and those arguments."""
    if not name.endswith(">") or split_operator(name)[1]:
        return name, None
    openings = [match.start() for match in top_level(name) if match[0] == "<"]
    if not openings or openings[-1] == 0:
        return name, None
    arguments = split_top_level(name[openings[-1] + 1 : -1], ",")
    return name[: openings[-1]].rstrip(), [argument.strip() for argument in arguments]


def without_templates(name: str) -> str:
    return "::".join(split_template(part)[0] for part in scopes(name)) if "<" in name else name


def leaf(name: str) -> str:
    """The bare last part of a name, which look-ups index by."""
    return squeeze(split_template(scopes(name)[-1])[0])


def spelled(name: str, language: str) -> str:
    """A qualified name as its language writes it."""
    return name.replace("::", _SEPARATORS[language]) if language in _SEPARATORS else name


def leading_qualifiers(after: str) -> str:
    """The ``const``, ``volatile`` and ``&`` that open the text after a function's parameters."""
    found = _QUALIFIERS.match(after)
    return found[0] if found else ""
