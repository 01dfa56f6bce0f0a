"""Macros, and their expansion by the rules of the language."""

import functools
import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from .tokens import WORD, Token, group_end, on_one_line, text_of_tokens, tokens_of

MAX_EXPANSION_TOKENS = 500_000
# A name such as OVEN_API is a macro wherever it stands, but DEBUG may be an enumerator in one header.
_SURELY_A_MACRO = re.compile(r"_*[A-Z][A-Za-z0-9]*_[A-Z0-9_]+")


class Macro(NamedTuple):
    name: str
    params: tuple[str, ...] | None  # The last ends in "..." if it takes the rest.
    body: str


class ExpansionTooLongError(Exception):
    pass


def parse_macro(definition: str) -> Macro | None:
    """Parse the text that follows ``#define``."""
    found = re.match(rf"\s*({WORD.pattern})(?:\(([^)]*)\))?(.*)", definition, re.DOTALL | re.ASCII)
    if found is None:
        return None
    names = "".join(token.text for token in tokens_of(found[2])) if found[2] else ""
    return Macro(found[1], None if found[2] is None else tuple(filter(None, names.split(","))), found[3].strip())


def definition_of(setting: str) -> str:
    """Turn a value of ``-D`` or PREDEFINED, such as ``A=2`` or ``F(x):=x``, into the text of a ``#define``."""
    name, equals, body = setting.partition("=")
    return f"{name.removesuffix(':').strip()} {body if equals else 1}"


class MacroHistory:
    """What each name meant at each moment of reading the library."""

    def __init__(self) -> None:
        self.now: dict[str, Macro] = {}
        self.moment = 0
        self.locked: set[str] = set()  # The user's own definitions win over those of the headers.
        self._changes: dict[str, list[tuple[int, Macro | None]]] = defaultdict(list)
        self._skipped: dict[str, Macro] = {}

    def names(self) -> frozenset[str]:
        return frozenset({*self._changes, *self._skipped})

    def set(self, name: str, macro: Macro | None) -> None:
        if name not in self.locked and self.now.get(name) != macro:
            self.moment += 1
            self._changes[name].append((self.moment, macro))
            if macro:
                self.now[name] = macro
            else:
                del self.now[name]

    def define(self, definition: str) -> None:
        if macro := parse_macro(definition):
            self.set(macro.name, macro)

    def note_skipped(self, definition: str) -> None:
        """Remember a definition in a branch that was not taken, as a last resort for `at`."""
        if (macro := parse_macro(definition)) and _SURELY_A_MACRO.fullmatch(macro.name):
            self._skipped.setdefault(macro.name, macro)

    def at(self, name: str, moment: int) -> Macro | None:
        """A name's macro at a moment. Failing that the nearest in time, as some headers lack an ``#include``."""
        changes = self._changes.get(name, [])
        count = bisect_right(changes, moment, key=lambda change: change[0])
        if count and (macro := changes[count - 1][1]):
            return macro
        if not _SURELY_A_MACRO.fullmatch(name):
            return None
        nearest = (macro for _, macro in (*reversed(changes[:count]), *changes[count:]) if macro)
        return next(nearest, self._skipped.get(name))


def take_call(macro: Macro, pending: list[Token]) -> list[Token] | None:
    """Pop the arguments, with their brackets, that follow a macro's name. The next token is the last of `pending`."""
    if macro.params is None:
        return []
    end = group_end(pending, len(pending) - 1, -1) if pending and pending[-1].text == "(" else None
    if end is None:
        return None
    call = pending[end:][::-1]
    del pending[end:]
    return call


class Expander:
    def __init__(self, find: Callable[[Token], Macro | None]) -> None:
        self._find = find
        self._budget = MAX_EXPANSION_TOKENS

    def expand(self, tokens: list[Token]) -> list[Token]:
        done, pending = [], tokens[::-1]
        while pending:
            token = pending.pop()
            macro = None if token.text in token.made_by else self._find(token)
            if macro and (call := take_call(macro, pending)) is not None:
                pending += reversed(self.replacement(macro, token, call))
            else:
                done.append(token)
        return done

    def replacement(self, macro: Macro, name: Token, call: list[Token]) -> list[Token]:
        """The body with the arguments in place, before it is scanned again."""
        arguments = _arguments(macro, call)
        made_by = (name.made_by & call[-1].made_by if call else name.made_by) | {macro.name}
        tokens = [token for token in self._filled(_body(macro.body), arguments) if token.text]
        self._budget -= len(tokens) + 1
        if self._budget < 0:
            raise ExpansionTooLongError
        made = [
            Token(one.gap, one.text, name.part, made_by | one.made_by if one.made_by else made_by) for one in tokens
        ]
        if made:
            made[0].gap = name.gap + made[0].gap.lstrip()
        return made

    def _filled(self, body: list[Token], arguments: dict[str, list[Token]]) -> list[Token]:
        expanded = functools.cache(lambda name: self.expand(arguments[name]))
        made: list[Token] = []
        index, is_joined = 0, False
        while index < len(body):
            token, following = body[index], body[index + 1].text if index + 1 < len(body) else ""
            index += 1
            if token.text == "##" and made:
                is_joined = True
                continue
            if token.text == "#" and following in arguments:
                text = text_of_tokens(arguments[following]).strip().replace("\\", "\\\\").replace('"', '\\"')
                tokens, index = [Token("", f'"{text}"')], index + 1
            elif token.text == "__VA_OPT__" and following == "(" and (end := group_end(body, index)):
                has_rest = any(list(arguments.values())[-1:])
                tokens, index = self._filled(body[index + 1 : end], arguments) if has_rest else [], end + 1
            elif token.text in arguments:
                tokens = arguments[token.text] if is_joined or following == "##" else expanded(token.text)
            else:
                tokens = [token]
            first, *rest = tokens or [Token("", "")]
            if not is_joined:
                gap = token.gap if first is token else token.gap + first.gap.lstrip()
                made.append(Token(gap, first.text, 0, first.made_by))
            elif made[-1].text == ",":  # In ``, ## __VA_ARGS__`` the comma goes if nothing follows it.
                made[-1:] = [made[-1], first] if first.text else [first]
            else:
                made[-1] = Token(made[-1].gap, made[-1].text + first.text)
            made += rest
            is_joined = False
        return made


@functools.lru_cache(2**12)
def _body(text: str) -> list[Token]:
    tokens = [Token(on_one_line(token.gap), token.text) for token in tokens_of(text)[:-1]]
    if tokens and tokens[0].gap.startswith(" /**<"):  # That comment describes the macro itself.
        tokens[0].gap = ""
    return tokens


def _arguments(macro: Macro, call: list[Token]) -> dict[str, list[Token]]:
    params = macro.params or ()
    values: list[list[Token]] = [[]]
    depth = 0
    for token in call[1:-1]:
        depth += (token.text == "(") - (token.text == ")")
        if token.text == "," and not depth and len(values) < len(params):
            values.append([])
        else:
            values[-1].append(Token(on_one_line(token.gap), token.text, token.part, token.made_by))
    values += [[]] * (len(params) - len(values))
    return {name.removesuffix("...") or "__VA_ARGS__": value for name, value in zip(params, values, strict=False)}
