"""Macros that no header defines, as when the build generates the one with ``OVEN_EXPORT``.

A declaration has one type and one name. A further word in capitals can only be a macro, and goes.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto

from .statements import TYPE_IN_BRACES, Braces, OpenScope
from .tokens import Token, group_end, has_description, is_word
from .words import (
    ACCESS,
    BEFORE_EXPRESSION,
    BUILT_IN_TYPES,
    CLASS_KEYS,
    KEYWORDS,
    declares_nothing,
    is_like_a_decoration,
    is_like_a_deprecation,
    is_like_a_macro,
    keyword_in,
)

_STARTS_ANEW = ACCESS | {"", "}", "namespace", "typedef", "using", "template", "extern", "friend"}
_POINTERS = {"*", "&", "&&", "^"}


class Guess(Enum):
    DECORATION = auto()  # The macro was left out, and nothing is lost.
    DECLARATION = auto()  # The macro was left out, with whatever it declares.
    SCOPE = auto()  # The macro was left out, and names may lack their namespace.
    UNCLEAR = auto()  # The word stays, since it may be the type or the name.
    TOO_LONG = auto()  # A header defines it, but its expansion is past the limit.


@dataclass
class _Item:
    """A name with its scopes and template arguments, a group in brackets, or another token."""

    tokens: list[Token]
    is_suspect: bool = False
    arguments: list[Token] = field(default_factory=list)  # The arguments of a suspected macro, with their brackets.

    @property
    def text(self) -> str:
        return self.tokens[0].text

    @property
    def is_name(self) -> bool:
        return self.text not in KEYWORDS and (is_word(self.text) or self.text in {"::", "~"})


class Guesser:
    def __init__(self, is_known: Callable[[str], bool], note: Callable[[Guess, Token, bool], None]) -> None:
        """`note` is told each guess, the macro's name, and whether that has arguments."""
        self._is_known, self._note = is_known, note
        self._scope = OpenScope(Braces.NAMESPACE)

    def is_suspect(self, name: str) -> bool:
        return is_like_a_macro(name) and not self._is_known(name)

    def lone_macro(self, name: Token, pending: list[Token], scope: OpenScope) -> int | None:
        """If a declaration starts with a macro that stands alone, the count of its arguments' tokens. Else None."""
        if scope.braces is Braces.ENUM or name.text == scope.name or not self.is_suspect(name.text):
            return None
        end = group_end(pending, len(pending) - 1, -1) if pending[-1].text == "(" else None
        count = 0 if end is None else len(pending) - end
        following, after_that = pending[-1 - count], pending[max(-2 - count, -len(pending))]
        is_apart = following.text in _STARTS_ANEW or has_description(following.gap) or following.gap.count("\n") > 1
        if is_like_a_decoration(name.text) and following.text not in {";", "}", ""} and not name.text.endswith("DECL"):
            return None
        is_macro_next = "_" in following.text and self.is_suspect(following.text)
        is_next_alone = "\n" in following.gap and (after_that.text == ":" or is_macro_next)
        if count:
            starts_line = "\n" in following.gap and is_word(following.text) and after_that.text not in {"(", ";"}
            is_alone = is_apart or starts_line or following.text in {";", "{"} or is_next_alone
        else:
            is_alone = is_apart or is_next_alone or ("\n" in following.gap and _is_a_bound(name.text))
            is_alone |= following.text == ";"
        if not is_alone:
            return None
        is_scope = re.search(r"NAMESPACE|(?:^|_)NS(?:_|$)", name.text) is not None
        if is_scope and not re.search("END|CLOSE|EXIT", name.text):
            self._note(Guess.SCOPE, name, count > 0)
        else:
            declares = count and not is_scope and not declares_nothing(name.text)
            self._note(Guess.DECLARATION if declares else Guess.DECORATION, name, count > 0)
        return count

    def mend(self, scope: OpenScope, ending: str) -> None:
        """Take the macros out of a whole declaration."""
        tokens = scope.statement.tokens
        if not any(self.is_suspect(token.text) for token in tokens):
            return
        self._scope = scope
        items = list(self._items(tokens))
        while len(items) > 1 and items[0].text == "template":
            items = items[1:]
        if scope.braces is Braces.ENUM:
            self._drop_all(_before(items, "=")[1:])
        elif not self._mend_head_of_scope(_before(items, ":"), ending):
            self._mend_declaration(items, scope.name)

    def _items(self, tokens: list[Token]) -> Iterator[_Item]:
        start = 0
        while start < len(tokens):
            end = _item_end(tokens, start)
            item = _Item(tokens[start:end], end == start + 1 and self.is_suspect(tokens[start].text))
            if item.is_suspect and end < len(tokens) and tokens[end].text == "(":
                close = _item_end(tokens, end)
                # In ``BOOL (*hook)(int)`` the brackets are not those of BOOL.
                if [token.text for token in tokens[close : close + 1]] not in (["("], ["["]):
                    item.arguments, end = tokens[end:close], close
            yield item
            start = end

    def _mend_head_of_scope(self, items: list[_Item], ending: str) -> bool:
        key = next((index for index, item in enumerate(items) if item.text in {*CLASS_KEYS, "namespace"}), None)
        if key is None or not all(item.is_name or item.text in KEYWORDS for item in items[key:]):
            return False
        names = [item for item in items[key:] if item.is_name and item.text not in BEFORE_EXPRESSION]
        is_forward = items[key].text == "class" and len(names) > 1 and names[0].is_suspect
        if ending != "{" and not is_forward:
            return False
        plain = [item for item in names if not item.is_suspect]
        possible = [item for item in names if not item.arguments and not is_like_a_decoration(item.text)]
        if len(plain) > 1 and items[key].text != "class":
            return False
        if (
            names
            and names[-1].arguments
            and not is_like_a_decoration(names[-1].text)
            and items[key].text != "namespace"
        ):
            return False  # A function that returns a struct.
        name = (plain or possible or names[-1:])[-1:]
        for item in (*filter(lambda one: one.is_suspect, items[:key]), *names):
            if not any(item is one for one in name):
                self._drop(item)
        return True

    def _mend_declaration(self, items: list[_Item], class_name: str) -> None:
        items = _before(items, "=", ":", ",", "requires", "->")
        for index, item in enumerate(items):
            if item.text == "(" and index:
                self._mend_function(items[:index], items[index:], class_name)
                return
        for item in [item for item in items if item.arguments][-1:]:  # A function whose name is in capitals.
            if item is items[-1] and not is_like_a_decoration(item.text) and item.text == class_name:
                self._drop_all(items[:-1])
                return
        if len(items) == 2 and items[0].text == TYPE_IN_BRACES and re.search("PACKED|ALIGNED", items[1].text):
            self._drop_all(items)
        else:
            self._reduce(items, allowed=2)

    def _mend_function(self, head: list[_Item], tail: list[_Item], class_name: str) -> None:
        groups = [item for item in tail if item.text == "("]
        inside = list(self._items(groups[0].tokens[1:-1]))
        if len(tail) > 1 and tail[1].text in {"(", "["}:  # The name is inside the first brackets.
            names = [item for item in inside if item.is_name]
            self._drop_all(names[:-1])
            self._reduce(head, allowed=1)
            inside = list(self._items(tail[1].tokens[1:-1])) if tail[1].text == "(" else []
        else:
            name = "".join(token.text for token in head[-1].tokens)
            *scopes, last = re.sub(r"<.*>", "", name).split("::")
            is_conversion = head[-1].tokens[0].text == "operator" and is_word(head[-1].tokens[1:2][0].text)
            has_no_type = is_conversion or "~" in name or last in {class_name, *scopes[-1:]}
            self._reduce(head[:-1], allowed=0 if has_no_type else 1)
        self._drop_all(tail)
        while inside:
            parameter = _before(inside, ",")
            inside = inside[len(parameter) + 1 :]
            self._mend_declaration(parameter, "")

    def _reduce(self, items: list[_Item], allowed: int) -> None:
        """Drop suspected macros until `allowed` names are left: none, a type, or a type and a name."""
        words = [item for item in items if item.is_name]
        built_in = [item for item in items if item.text in BUILT_IN_TYPES][:1]
        stars = [index for index, item in enumerate(items) if item.text in _POINTERS]
        if allowed == 2 and stars and not any(item.is_name for item in items[stars[-1] :]):
            allowed = 1
        while len(words) + len(built_in) > allowed and (suspects := [item for item in words if item.is_suspect]):
            plain = len(words) - len(suspects) + len(built_in)
            likely = [item for item in suspects if is_like_a_decoration(item.text)]
            if likely and allowed == 2 and likely[-1] is words[-1] and len(likely) > 1:
                likely.pop()
            surely = suspects if plain >= allowed else []
            # Whatever stands before a built-in type is not the name.
            early = [item for item in suspects if built_in and _index(items, item) < _index(items, built_in[0])]
            chosen = next(iter((*surely, *early, *likely)), None)
            if chosen is None:
                self._note(Guess.UNCLEAR, suspects[0].tokens[0], bool(suspects[0].arguments))
                return
            self._drop(chosen)
            words = [item for item in words if item is not chosen]
        for item in words[:1] if not built_in and (allowed == 1 or len(words) > 1) else ():
            if item.arguments and is_like_a_decoration(item.text):  # As in ``OVEN_API(int) heat()``.
                self._note(Guess.DECORATION, item.tokens[0], True)
                item.tokens[0].text = item.arguments[0].text = item.arguments[-1].text = ""

    def _drop_all(self, items: list[_Item]) -> None:
        for item in items:
            if item.is_suspect:
                self._drop(item)

    def _drop(self, item: _Item) -> None:
        name = item.tokens[0]
        self._note(Guess.DECORATION, name, bool(item.arguments))
        if is_like_a_deprecation(name.text):
            self._scope.statement.deprecation = reason_in(item.arguments)
        keyword = "" if item.arguments else keyword_in(name.text)
        for token in (*item.tokens, *item.arguments):
            token.text = ""
        name.text = keyword


def reason_in(arguments: list[Token]) -> str:
    return "".join(token.text[1:-1] for token in arguments if token.text.startswith('"')).replace('\\"', '"')


def _is_a_bound(name: str) -> bool:
    return re.search(r"(?:^|_)(?:BEGIN|START|END|PUSH|POP)(?:_|$)", name) is not None


def _before(items: list[_Item], *stops: str) -> list[_Item]:
    return items[: next((index for index, item in enumerate(items) if item.text in stops), len(items))]


def _index(items: list[_Item], item: _Item) -> int:
    return next(index for index, one in enumerate(items) if one is item)


def _item_end(tokens: list[Token], start: int) -> int:
    def text(index: int) -> str:
        return tokens[index].text if index < len(tokens) else ""

    first = text(start)
    if first in {"(", "["}:
        return (group_end(tokens, start) or len(tokens) - 1) + 1
    if first in BEFORE_EXPRESSION | {"throw"} and text(start + 1) == "(":
        return _item_end(tokens, start + 1)
    if first != "template" and (first in KEYWORDS or not (is_word(first) or first in {"::", "~"})):
        return start + 1
    end = start
    while True:
        while text(end) in {"::", "~"} or (end > start and text(end) == "template"):
            end += 1
        if text(end) == "operator":
            return next((index for index in range(end + 2, len(tokens)) if text(index) == "("), len(tokens))
        end, depth = end + 1, 0
        while end < len(tokens) and (depth > 0 or text(end) == "<"):
            depth += {"<": 1, ">": -1, ">>": -2}.get(text(end), 0)
            end = _item_end(tokens, end) if text(end) == "(" else end + 1
            if depth <= 0:
                break
        if text(end) != "::" or first == "template":
            return min(end, len(tokens))
