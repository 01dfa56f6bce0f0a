"""Building a declaration from highlighted, linked tokens."""

import functools
import re
from collections.abc import Callable, Iterable, Mapping
from typing import Self, TypeVar

from ...model.links import IdLink, Wanted
from ...model.names import tidy
from ...model.text import Linked, Ref
from ...model.type_words import TYPE_KEYWORDS
from ..context import Context
from ..nodes import CLOSE, COMMA, LIST_COMMA, NEW_LINE, OPEN, Token

T = TypeVar("T")
_REF = "\ue000"  # Stands for a linked name while the text round it is restyled.
_KEYWORDS = {
    *("alignas", "alignof", "class", "concept", "const", "consteval", "constexpr", "constinit", "decltype", "default"),
    *("delete", "enum", "explicit", "extern", "false", "final", "friend", "inline", "mutable", "namespace", "new"),
    *("noexcept", "nullptr", "operator", "override", "private", "protected", "public", "register", "requires"),
    *("restrict", "sizeof", "static", "struct", "template", "this", "thread_local", "throw", "true", "typedef"),
    *("typename", "union", "using", "virtual", "volatile"),
    *("extends", "throws", "readonly", "synchronized", "None", "True", "False", "READ", "WRITE"),  # Not of C++.
}
_TYPE_KEYWORDS = TYPE_KEYWORDS | {"boolean"}
_TOKEN = re.compile(
    rf"(?P<ref>{_REF})|(?P<s>\"(?:\\.|[^\"\\])*\")|(?P<sc>'(?:\\.|[^'\\])')|(?P<m>\d[\w.']*)"
    rf"|(?P<n>[\w$]+(?:::[\w$]+)*)|(?P<w> )|(?P<p>[^\w$ {_REF}\"']+|.)"
)
_MISSING_SPACE = re.compile(
    r"(?<=\w)(?<!decltype)(?<!sizeof)(?=\((?:\w+::)?[*&^])|(?<=[,&])(?=\.\.\.$|(?:noexcept|override|final|requires)\b)"
)
_OPERATOR = re.compile(r"(->|<<|>>|[<>]=|[-+*/%&|^~!=?]+)")
# Inside a type, a name after one of these may be a value. Elsewhere it may be a callback's parameter.
_BEFORE_VALUE = tuple("[<,+-/|!=?")
_SPACE: Token = ("", " ", None)


@functools.lru_cache(maxsize=2**14)
def _lex(text: str, is_type: bool) -> tuple[Token, ...]:
    text = re.sub(r"\s+", " ", text)
    if is_type:
        text = _MISSING_SPACE.sub(" ", tidy(text))
        text = re.sub(r" ?= ?(0|default|delete(?:\(.*\))?)$", r" = \1", text.replace("& ...", "&..."))
    tokens: list[Token] = []
    for match in _TOKEN.finditer(text):
        style = "k" if match[0] in _KEYWORDS else "kt" if match[0] in _TYPE_KEYWORDS else str(match.lastgroup)
        if style == "p" and not is_type:
            is_spaced = text[: match.start()].endswith(" ") and match[0] in {"<", ">"}
            parts = enumerate(["", match[0]] if is_spaced else _OPERATOR.split(match[0]))
            tokens += (("o" if position % 2 else "p", part, None) for position, part in parts if part)
        else:
            tokens.append(_SPACE if style == "w" else (style, match[0], None))
    return tuple(tokens)


class Code:
    """Each method appends, and returns the builder."""

    def __init__(self, context: Context, scope: str, local_names: Mapping[str, str]) -> None:
        """`local_names` are parameters, each with the id of the template that declares it, or else nothing."""
        self.tokens: list[Token] = []
        self._context = context
        self._scope = scope
        self._local_names = local_names

    def add(self, token: Token) -> Self:
        if token[1]:
            self.tokens.append(token)
        return self

    def sign(self, text: str) -> Self:
        return self.add(("p", text, None))

    def word(self, text: str, style: str = "n") -> Self:
        return self.add((style, text, None))

    def space(self) -> Self:
        if self.tokens and not self.tokens[-1][1][-1].isspace() and self.tokens[-1][0] != OPEN:
            self.tokens.append(_SPACE)
        return self

    def before_name(self) -> Self:
        """A declarator's name clings to its ``*``, ``&`` or ``(``."""
        return self if self.tokens and re.search(r"[*&(^](\.\.\.)?$", self.tokens[-1][1]) else self.space()

    def keywords(self, *words: str) -> Self:
        for word in words:
            if word:
                self.space().add(("k", word, None)).space()
        return self

    def new_line(self) -> Self:
        if self.tokens and self.tokens[-1] is _SPACE:
            self.tokens.pop()
        return self.add((NEW_LINE, "\n", None))

    def type(self, text: Linked) -> Self:
        return self._text(text, is_type=True)

    def expression(self, text: Linked) -> Self:
        return self._text(text, is_type=False)

    def each(self, items: Iterable[T], write: Callable[[T], object], comma: Token = LIST_COMMA) -> Self:
        for position, item in enumerate(items):
            if position:
                self.add(comma)
            write(item)
        return self

    def parameters(self, items: Iterable[T], write: Callable[[T], object]) -> Self:
        return self.add((OPEN, "(", None)).each(items, write, (COMMA, ", ", None)).add((CLOSE, ")", None))

    def _text(self, text: Linked, *, is_type: bool) -> Self:
        refs = (part for part in text if isinstance(part, Ref))
        flat = "".join(part.replace(_REF, "") if isinstance(part, str) else _REF for part in text)
        before = ""
        for token in _lex(flat, is_type):
            style, word, _ = token
            may_be_value = not is_type or before.endswith(_BEFORE_VALUE)
            before = before if token is _SPACE else word
            if style == "ref":
                self._linked_name(next(refs))
            elif style == "n":
                self.tokens.append(self._name(word, Wanted.VALUE if may_be_value else Wanted.TYPE))
            elif token is _SPACE:
                self.space()
            else:
                self.tokens.append(token)
        return self

    def _linked_name(self, ref: Ref) -> None:
        # Doxygen links a template parameter to any class of the same name.
        if ref.text in self._local_names:
            self.add(self._name(ref.text, Wanted.TYPE))
        else:
            self.add(("n", tidy(ref.text), self._context.link_to(ref, is_type=True) if ref.id or ref.url else None))

    def _name(self, word: str, wanted: Wanted) -> Token:
        context, first = self._context, word.partition("::")[0]
        if word in context.style.attribute_words:
            return "k", word, None
        if self._follows_global_scope():
            return "n", word, context.link_to_name(f"::{word}", "", wanted)
        is_member = bool(self.tokens) and self.tokens[-1][1].endswith(("::", "->", ".")) and not self._follows_pack()
        if is_member:
            outer = self._linked_scope()
            return "n", word, context.link_to_name(f"{outer}::{word}", self._scope, Wanted.VALUE) if outer else None
        if first not in self._local_names:
            return "n", word, context.link_to_name(word, self._scope, wanted)
        template_id = self._local_names[first]
        return "n", word, context.link_on_page(template_id) if template_id else None

    def _linked_scope(self) -> str:
        """Of ``Colour::Red``, Doxygen may link only the first part."""
        match self.tokens[-2:]:
            case [(_, name, IdLink()), (_, "::", _)]:
                return name
        return ""

    def _follows_global_scope(self) -> bool:
        """As in ``const ::a::B``, and unlike in ``A<T>::B``."""
        if not self.tokens or not self.tokens[-1][1].endswith("::"):
            return False
        before = "".join([token[1] for token in self.tokens[-3:]]).removesuffix("::")
        is_after_name = self.tokens[-1][1] == "::" and [token[0] for token in self.tokens[-2:-1]] == ["n"]
        return not is_after_name and not re.search(r"(?:(?<!-)> ?|\))$", before)

    def _follows_pack(self) -> bool:
        return self.tokens[-1][1].endswith("...")
