"""Where a stream of tokens is among scopes and declarations. It knows only as much grammar as macros need."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import pairwise

from .tokens import Token, is_word
from .words import ACCESS, BEFORE_EXPRESSION, CLASS_KEYS, KEYWORDS

TYPE_IN_BRACES = "auto"  # Stands in for a defined class or enum in the rest of its declaration, as in ``} name;``.


class Braces(Enum):
    NAMESPACE = auto()  # Also a whole file, and extern "C".
    CLASS = auto()
    ENUM = auto()
    CODE = auto()  # A function's body, or an initializer.


@dataclass
class Statement:
    """A declaration so far, without what its braces hold."""

    tokens: list[Token] = field(default_factory=list)
    outer: list[str] = field(default_factory=list)  # The text of the tokens outside all brackets.
    brackets: list[str] = field(default_factory=list)  # The brackets that are open.
    value_depth: int | None = None  # How many brackets were open where the present expression began.
    value_opener: str = ""
    deprecation: str | None = None  # The reason, if a macro marks it as deprecated.

    @property
    def last(self) -> str:
        return self.tokens[-1].text if self.tokens else ""

    @property
    def is_in_value(self) -> bool:
        return self.value_depth is not None

    def add(self, token: Token) -> None:
        text, last, brackets = token.text, self.last, self.brackets
        if not brackets:
            self.outer.append(text)
        self.tokens.append(token)
        if last == "operator" and text not in {"(", "["}:
            return
        if text in {"(", "["} or (text == "<" and is_word(last)):
            brackets.append(text)
            if text == "[" or last in BEFORE_EXPRESSION or (text == "<" and last != "template"):
                self._begin_value()
        elif text in {")", "]"}:
            while brackets and brackets.pop() == "<":  # That "<" was a comparison.
                pass
        elif text in {">", ">>"}:
            for _ in text:
                if brackets[-1:] == ["<"]:
                    brackets.pop()
        elif text == "=" or (text == ":" and not brackets and (last == ")" or CLASS_KEYS.isdisjoint(self.outer))):
            self._begin_value()
        elif text == "," and self.value_depth == len(brackets) and self.value_opener == "=":
            self.value_depth = None
        if self.value_depth is not None and self.value_depth > len(brackets):
            self.value_depth = None

    def _begin_value(self) -> None:
        if self.value_depth is None:
            self.value_depth = len(self.brackets)
            self.value_opener = self.last


@dataclass
class OpenScope:
    braces: Braces
    name: str = ""
    is_hidden: bool = False  # An unnamed namespace or a class, whose classes Doxygen may rightly leave out.
    statement: Statement = field(default_factory=Statement)


class Position:
    def __init__(self, finish: Callable[[OpenScope, str], None]) -> None:
        """`finish` gets each declaration, and the token that ends it. It may change the text of its tokens."""
        self.scope = OpenScope(Braces.NAMESPACE)
        self.code_depth = 0
        self.classes: list[Token] = []  # The names of the classes that are defined in namespaces.
        self._outer: list[OpenScope] = []
        self._finish = finish

    @property
    def is_global(self) -> bool:
        return not self._outer

    def advance(self, token: Token) -> None:
        text, scope = token.text, self.scope
        if self.code_depth:
            self.code_depth += (text == "{") - (text == "}")
        elif text == "{":
            self._open(scope)
        elif text == "}":
            self._end(text)
            self.scope = self._outer.pop() if self._outer else scope
        elif text == ";" or (text == "," and scope.braces is Braces.ENUM and "(" not in scope.statement.brackets):
            self._end(text)
        elif text == ":" and scope.braces is Braces.CLASS and _is_label(scope.statement.outer):
            scope.statement = Statement()
        else:
            scope.statement.add(token)

    def _end(self, ending: str) -> None:
        if self.scope.statement.tokens:
            self._finish(self.scope, ending)
        self.scope.statement = Statement()

    def _open(self, scope: OpenScope) -> None:
        statement = scope.statement
        if "(" in statement.brackets or ("=" in statement.outer and "operator" not in statement.outer):
            self.code_depth = 1  # The declaration goes on after it.
            return
        self._end("{")
        rest = Statement()
        for token in statement.tokens:
            if token.text:
                rest.add(token)
        words = rest.outer[: rest.outer.index(":")] if ":" in rest.outer else rest.outer
        is_plain = all(before in BEFORE_EXPRESSION for before, word in pairwise(words) if word == "(")
        if "namespace" in words or (words[:1] == ["extern"] and len(words) == 2):
            self._enter(OpenScope(Braces.NAMESPACE, is_hidden=scope.is_hidden or words[-1] == "namespace"))
        elif is_plain and not CLASS_KEYS.isdisjoint(words):
            name = next((word for word in reversed(words) if is_word(word) and word not in KEYWORDS), "")
            self._enter(OpenScope(Braces.ENUM if "enum" in words else Braces.CLASS, name, is_hidden=True))
            scope.statement.add(Token("", TYPE_IN_BRACES))
            if name and "enum" not in words and not scope.is_hidden:
                self.classes += [token for token in rest.tokens if token.text == name][:1]
        else:
            self.code_depth = 1

    def _enter(self, scope: OpenScope) -> None:
        self._outer.append(self.scope)
        self.scope = scope


def _is_label(words: list[str]) -> bool:
    return len(words) == 1 or (len(words) == 2 and words[0] in ACCESS)
