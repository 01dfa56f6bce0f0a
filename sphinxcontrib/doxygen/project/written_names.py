"""What a user typed to name a symbol, and how parameter lists compare however they are spelled."""

import functools
import re
from typing import NamedTuple

from ..model.names import closing_parenthesis, split_operator, split_top_level, squeeze, top_level
from ..model.type_words import Words, parameters, qualifiers, type_words


class WrittenName(NamedTuple):
    name: str  # Without spacing, and with ``::`` between scopes.
    arguments: str  # From the opening parenthesis on, or empty.


def parse_name(text: str) -> WrittenName:
    text = " ".join(text.split()).removesuffix(";")
    if text.startswith(("template<", "template <")):
        text = next((text[mark.end() :] for mark in top_level(text) if mark[0] == ">"), text).strip()
    head, operator = split_operator(text)
    if operator and not any(mark[0] == "(" for mark in top_level(head)):
        sign = re.match(r"operator\s*(?:\(\s*\)|[^\w\s(][^\w(]*)?", operator)
        assert sign is not None
        rest = operator[sign.end() :]
        opening = next((mark.start() for mark in top_level(rest) if mark[0] == "("), len(rest))
        operator, arguments = sign[0] + rest[:opening], rest[opening:]
    else:
        opening = next((mark.start() for mark in top_level(text) if mark[0] == "("), len(text))
        head, operator, arguments = text[:opening].rstrip(), "", text[opening:]
    # A return type or a keyword such as "struct" may precede the name.
    head = re.sub(r"\s*(::|<)\s*", r"\1", head)
    name = split_top_level(head, " ")[-1].lstrip("*&")
    return WrittenName(squeeze(re.sub(r"(?<=[\w>])\.(?=[\w~]|$)", "::", name) + operator), arguments)


@functools.lru_cache(maxsize=2**14)
def parameter_key(arguments: str, *, qualified: bool = False) -> tuple[str, ...]:
    """The parameter types alone, and without their scopes unless `qualified`."""
    closing = closing_parenthesis(arguments, 0)
    inside = arguments[1 : closing if closing > 0 else None]
    texts = split_top_level(re.sub(r"(?<=\w)\.(?=\w)", "::", inside).replace("$", ""), ",")  # Also Java's and PHP's.
    return tuple(_key(found.type, qualified=qualified) for found in parameters(texts))


def qualifier_key(arguments: str) -> frozenset[str]:
    return qualifiers(arguments[closing_parenthesis(arguments, 0) + 1 :]).of_object


def type_key(text: str) -> str:
    return _key(type_words(text), qualified=False)


def _key(words: Words, *, qualified: bool) -> str:
    return " ".join(word.removeprefix("::") if qualified else word.rpartition("::")[2] for word in words)
