"""The words and signs of C or C++ text, and the little that they tell without a compiler."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from ..model.containers import group_by_key
from ..model.type_words import TYPE_KEYWORDS

CONTROL_KEYWORDS = frozenset({"if", "else", "for", "while", "do", "switch", "try", "catch"})
TAG_KEYWORDS = frozenset({"class", "struct", "union", "enum"})
KEYWORDS = (TYPE_KEYWORDS | CONTROL_KEYWORDS | TAG_KEYWORDS).union(
    re.findall(
        r"\w+",
        """alignas alignof and break case co_await co_return co_yield concept const const_cast consteval constexpr
        constinit continue decltype default delete dynamic_cast explicit extern false final friend goto inline mutable
        namespace new noexcept not nullptr operator or override private protected public register reinterpret_cast
        requires restrict return sizeof static static_assert static_cast template this thread_local throw true typedef
        typeid typename using virtual volatile""",
    )
)
CLOSERS = {"(": ")", "[": "]", "{": "}"}

_COMMENT = r"//[^\n]*|/\*.*?\*/"
_STRING = r"""(?:u8|[uUL])?(?:R"(?P<fence>[^\s()]{0,16})\(.*?\)(?P=fence)"|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])+')"""
_NUMBER = r"\.?\d(?:\w|'\w|\.(?!\.))*"
_TOKEN = re.compile(
    rf"(?P<comment>{_COMMENT})|(?P<directive>^[ \t]*#(?:\\\n|/\*.*?\*/|[^\n])*)|(?P<literal>{_STRING}\w*|{_NUMBER})"
    r"|(?P<word>[^\W\d]\w*)|(?P<ellipsis>\.{2,}|…)|(?P<sign>::|->|[=!<]=|<<|\S)",
    re.DOTALL | re.MULTILINE,
)
_COMMENT_OR_LITERAL = re.compile(rf"{_COMMENT}|{_STRING}|\b{_NUMBER}", re.DOTALL)
_INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*[<"]([^>"\n]+)[>"]', re.MULTILINE)


class Lexeme(NamedTuple):
    kind: str  # The name of a group of _TOKEN.
    text: str
    start: int
    end: int
    line: int  # From 0.

    @property
    def is_name(self) -> bool:
        return self.kind == "word" and self.text not in KEYWORDS


_NOTHING = Lexeme("", "", 0, 0, -1)


class Declarator(NamedTuple):
    """A variable, parameter or function, by the positions of its tokens."""

    name: int
    type_start: int
    type_name: int  # Without its scope and its template arguments.


class LexedCode:
    """Comments are left out. A position beyond either end has an empty token."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens: list[Lexeme] = []
        line = counted = 0
        for found in _TOKEN.finditer(text):
            line, counted = line + text.count("\n", counted, found.start()), found.start()
            if found.lastgroup != "comment":
                self.tokens.append(Lexeme(found.lastgroup or "", found[0], *found.span(), line))

    def __getitem__(self, position: int) -> Lexeme:
        return self.tokens[position] if 0 <= position < len(self.tokens) else _NOTHING

    @cached_property
    def names(self) -> dict[str, list[int]]:
        """Where each name stands."""
        return group_by_key((token.text, position) for position, token in enumerate(self.tokens) if token.is_name)

    @cached_property
    def lines(self) -> dict[int, list[int]]:
        return group_by_key((token.line, position) for position, token in enumerate(self.tokens))

    @cached_property
    def partners(self) -> dict[int, int]:
        """The other end of each bracket that has one."""
        found, opened = {}, []
        for position, token in enumerate(self.tokens):
            if token.text in CLOSERS:
                opened.append(position)
            elif opened and token.text == CLOSERS[self[opened[-1]].text]:
                opening = opened.pop()
                found[opening], found[position] = position, opening
        return found

    @cached_property
    def declarations(self) -> list[Declarator]:
        """A guess: ``f(a * b)`` looks as if it declared ``b``."""
        found = (self._declared(position) for position, token in enumerate(self.tokens) if token.is_name)
        return [declared for declared in found if declared]

    @cached_property
    def classes(self) -> dict[str, range]:
        """The classes that the code defines, each from its name to its closing brace."""
        found = {}
        for position, token in enumerate(self.tokens):
            if (
                token.text in TAG_KEYWORDS
                and self[position + 1].is_name
                and self[position + 2].text in {":", "{", "final"}
            ):
                brace = next((at for at in range(position, len(self.tokens)) if self[at].text == "{"), position)
                found[self[position + 1].text] = range(position + 1, self.partners.get(brace, brace) + 1)
        return found

    def enclosing(self, position: int) -> int:
        """The innermost bracket that is open there, or -1."""
        position -= 1
        while position >= 0 and self[position].text not in CLOSERS:
            position = min(self.partners.get(position, position), position) - 1
        return position

    def outside_brackets(self, positions: range) -> Iterator[int]:
        """An opening bracket stands for all that it holds."""
        position = positions.start
        while position < positions.stop:
            yield position
            position = max(self.partners.get(position, position), position) + 1

    def qualifier(self, position: int) -> str:
        """``a::b`` for the ``c`` of ``a::b::c``."""
        return "".join(token.text for token in self.tokens[self._start_of_name(position) : max(position - 1, 0)])

    def is_member(self, position: int) -> bool:
        return self[position - 1].text in {".", "->", "::"}

    def is_called(self, position: int) -> bool:
        return self[position + 1].text == "("

    def replaced(self, edits: Iterable[tuple[int, int, str]]) -> "LexedCode":
        """Each edit gives new text for a span of characters. Every line keeps its number."""
        parts, done = [], 0
        for start, end, text in sorted(edits):
            if start >= done:
                parts += [self.text[done:start], text, "\n" * self.text.count("\n", start, end)]
                done = end
        return LexedCode("".join(parts) + self.text[done:])

    def _start_of_name(self, position: int) -> int:
        while self[position - 1].text == "::" and self[position - 2].is_name:
            position -= 2
        return position

    def _declared(self, name: int) -> Declarator | None:
        if self[name + 1].text not in {"=", ";", "(", "{", "[", ",", ")", ":"}:
            return None
        last = name - 1
        while self[last].text in {"*", "&", "const"}:
            last -= 1
        depth = int(self[last].text == ">")
        while depth:
            last -= 1
            if self[last].text in {"", ";", "{", "}", "=", "|", "."}:
                return None
            depth += {">": 1, "<": -1}.get(self[last].text, 0)
            last -= not depth
        if not self[last].is_name and self[last].text not in TYPE_KEYWORDS:
            return None
        start = self._start_of_name(last)
        before = self[start - 1]
        opens = before.text in {"", ";", "{", "}", "(", ",", ":", "]", ">"} or before.kind == "directive"
        follows_keyword = before.text in KEYWORDS - CONTROL_KEYWORDS - {"return", "new", "throw", "case"}
        return Declarator(name, start, last) if opens or follows_keyword else None


def names_in(text: str) -> set[str]:
    """The names in a header, without those that are only in its comments and strings."""
    return set(re.findall(r"[^\W\d]\w*", _COMMENT_OR_LITERAL.sub(" ", text)))


def included_by(text: str) -> list[str]:
    return _INCLUDE.findall(text)
