"""Taking apart declarations that a page gives only as linked text."""

import re
from collections import deque

from ...model.entities import Param
from ...model.names import closing_parenthesis, top_level
from ...model.text import Linked, Ref, cut, linked, plain
from ..declarations import make_param

_TYPE_WORDS = frozenset(
    {"void", "bool", "char", "short", "int", "long", "float", "double", "signed", "unsigned", "auto", "const"}
    | {"volatile", "class", "typename"}
)
_QUALIFIERS_ALONE = re.compile(r"(?:(?:const|volatile|struct|union|enum)\s+)*")
_LAST_WORD = re.compile(r"(?<![\w$:])(?<!\w\.)([^\W\d][\w$]*|\$\w+)\s*((?:\[[^][]*\])*)$")
_NAME_IN_DECLARATOR = re.compile(r"\((?:[\w:<> ]*)[*&^]+\s*(?:const\s+)?(\w*)\s*(?:\[[^][]*\])*\)\s*[(\[]")
_TEMPLATE_HEAD = re.compile(r"\s*template\s*(?=<)")


def position_of(text: Linked, *tokens: str) -> int:
    """Where the first of these separators or brackets is, outside all brackets. Failing that, the end."""
    return next((match.start() for match in top_level(plain(text)) if match[0] in tokens), len(plain(text)))


def split_list(text: Linked) -> list[Linked]:
    """In one pass, since an enum may have thousands of values."""
    commas = deque(match.start() for match in top_level(plain(text)) if match[0] == ",")
    items: list[list[str | Ref]] = [[]]
    position = 0
    for part in text:
        whole, start = plain((part,)), 0
        while commas and commas[0] < position + len(whole):
            comma = commas.popleft() - position
            items[-1].append(whole[start:comma])
            items.append([])
            start = comma + 1
        items[-1].append(whole[start:] if start else part)
        position += len(whole)
    return [item for item in map(linked, items) if item]


def split_arguments(text: Linked) -> tuple[list[Linked], Linked]:
    """The parameters in the parentheses that open the text, and what follows them."""
    closing = closing_parenthesis(plain(text), 0)
    closing = closing if closing > 0 else plain(text).rfind(")")
    return split_list(cut(text, 1, closing)), cut(text, closing + 1)


def parse_param(text: Linked) -> Param:
    equals = position_of(text, "=")
    declaration, default = cut(text, 0, equals), cut(text, equals + 1)
    spelling = plain(declaration)
    if (inner := _NAME_IN_DECLARATOR.match(spelling, position_of(declaration, "("))) and inner[1]:
        return Param(cut(declaration, 0, inner.start(1)), inner[1], cut(declaration, inner.end(1)), default)
    last = _LAST_WORD.search(spelling)
    if last is None or last[1] in _TYPE_WORDS or _QUALIFIERS_ALONE.fullmatch(spelling, 0, last.start()):
        return make_param(declaration, "", default=default)
    return make_param(cut(declaration, 0, last.start()), last[1], last[2], default)


def split_template_heads(text: Linked) -> tuple[list[tuple[Param, ...]], Linked]:
    """The parameters of each leading ``template<...>``, and what follows the last."""
    heads = []
    while head := _TEMPLATE_HEAD.match(plain(text)):
        text = cut(text, head.end())
        closing = position_of(text, ">")
        heads.append(tuple(map(parse_param, split_list(cut(text, 1, closing)))))
        text = cut(text, closing + 1)
    return heads, text


def requires_clause(text: Linked) -> Linked:
    clause = re.match(r"requires\b", plain(text))
    return cut(text, clause.end()) if clause else ()


def unlinked(text: Linked) -> Linked:
    return linked([plain(text)])
