"""Expanding the macros that make declarations, and leaving those that name a value or a type."""

import re
from collections.abc import Callable, Iterator
from itertools import accumulate

from msgspec import Struct

from .branches import PartRole, TextPart
from .macros import Expander, ExpansionTooLongError, Macro, take_call
from .repairs import bracket_comparisons, drop_linkage, free_the_name, mark_as_deprecated
from .statements import Braces, OpenScope, Position
from .tokens import Token, group_end, is_word, on_one_line, text_of_tokens, tokens_of, with_backticks_paired
from .unknown_macros import Guess, Guesser, reason_in
from .words import (
    ACCESS,
    ATTRIBUTES,
    ATTRIBUTES_WITH_ARGUMENTS,
    CLASS_KEYS,
    KEYWORDS,
    QUALIFIERS,
    SPECIFIERS,
    USUAL_SPELLINGS,
    is_like_a_deprecation,
)

_NOT_IN_A_NAME = {*SPECIFIERS, *ATTRIBUTES, *USUAL_SPELLINGS, "alignas", "_Alignas", "operator", ";", "{", "}", "="}
# A name made from these is only there to be unique, and nobody can use it.
_NUMBERED = re.compile(r".__(?:LINE|COUNTER)__")


class MacroFinding(Struct, frozen=True, array_like=True):
    guess: Guess
    macro: str
    has_arguments: bool
    line: int


class Rewritten(Struct, array_like=True):
    text: str
    findings: list[MacroFinding]  # The first for each macro.
    expanded: list[str]
    classes: list[tuple[str, int]]  # With their lines.


class Rewriter:
    def __init__(self, names: frozenset[str], forced: frozenset[str], find: Callable[[str, int], Macro | None]) -> None:
        """`find` gives the meaning of one of `names` in a part of the file. Those in `forced` always expand."""
        self._names, self._forced, self._find_in_part = names, forced, find
        self._position = Position(self._finish)
        self._guesser = Guesser(names.__contains__, self._note)
        self._done: list[Token] = []
        self._pending: list[Token] = []
        self._guesses: dict[tuple[Guess, str], tuple[Token, bool, int]] = {}
        self._expanded: set[str] = set()
        self._is_a_name: dict[tuple[str, int], bool] = {}

    def rewrite(self, parts: list[TextPart]) -> Rewritten:
        self._pending = pending = list(_tokens(parts))[::-1]
        position, done = self._position, self._done
        while len(pending) > 1:
            token = pending.pop()
            if token.text in self._names and self._expand(token):
                continue
            if position.code_depth or not self._leave_out(token):
                done.append(token)
                position.advance(token)
        done += pending
        return self._result()

    def _find(self, token: Token) -> Macro | None:
        return self._find_in_part(token.text, token.part) if token.text in self._names else None

    def _find_unless_a_name(self, token: Token) -> Macro | None:
        macro = self._find(token)
        if macro is None or macro.params is not None or macro.name in self._forced:
            return macro
        key = token.text, token.part
        if key not in self._is_a_name:
            self._is_a_name[key] = _is_a_name(Expander(self._find).expand([Token("", token.text, token.part)]))
        return None if self._is_a_name[key] else macro

    def _expand(self, name: Token) -> bool:
        """Replace a macro by its expansion, unless the macro's name tells readers more."""
        macro = None if name.text in name.made_by else self._find(name)
        if macro is None or (self._position.code_depth and macro.params is not None and _is_balanced(macro.body)):
            return False
        call = take_call(macro, self._pending)
        if call is None:
            return False
        written = [Token("", name.text, name.part, name.made_by), *call]
        try:
            replacement = self._replacement(macro, written)
        except (ExpansionTooLongError, RecursionError):
            self._note(Guess.TOO_LONG, name, bool(call))
            replacement = None
        if replacement is None:
            self._pending += reversed(call)
            return False
        self._expanded.add(macro.name)
        if not replacement and is_like_a_deprecation(macro.name):
            self._position.scope.statement.deprecation = reason_in(call)
        self._keep_lines(call)
        self._pending += reversed(replacement)
        self._pending[-1].gap = (name.gap or " " * (not replacement)) + self._pending[-1].gap
        return True

    def _replacement(self, macro: Macro, written: list[Token]) -> list[Token] | None:
        whole = Expander(self._find).expand(written)
        words = [token.text for token in whole]
        statement, following = self._position.scope.statement, self._pending[-1].text
        if macro.name in self._forced:
            pass
        elif self._position.code_depth:
            return None if words.count("{") == words.count("}") else whole
        elif following == "::":
            return whole
        elif statement.is_in_value:
            is_empty = not words or words[0] in ATTRIBUTES or words[:2] == ["[", "["]
            is_unchanged = len(written) > 1 and words == [token.text for token in written[2:-1]]
            if not (is_empty or is_unchanged or ";" in words or _ends_a_value(words)):
                return None
        elif macro.params is None and _is_a_name(whole):
            return whole if self._needs_true_name(macro, written[0], whole) else None
        elif (
            self._position.scope.braces is Braces.ENUM
            and not statement.tokens
            and not words
            and following in {",", "=", "}"}
        ):
            return None  # An enumerator, which some other header has as a flag.
        # Names inside the expansion stay too, unless the result depends on their bodies.
        expander = Expander(self._find_unless_a_name)
        partial = expander.expand(expander.replacement(macro, written[0], written[1:]))
        return partial if [token.text for token in Expander(self._find).expand(partial)] == words else whole

    def _needs_true_name(self, macro: Macro, name: Token, whole: list[Token]) -> bool:
        """Whether a macro that is just a name must be expanded: for a namespace, a base, or what is being declared."""
        statement = self._position.scope.statement
        last, following = statement.last, self._pending[-1].text
        if "namespace" in statement.outer or last in ACCESS:
            return True
        if whole[0].text == "(" or (
            following == "(" and (callee := self._find(whole[-1])) and callee.params is not None
        ):
            return True
        if len(whole) > 1 or whole[0].text in KEYWORDS or not is_word(whole[0].text):
            return False
        # Callers never write a reserved name, or one that macros make from a version.
        if whole[0].text.startswith("_") or ("(" in macro.body and not name.made_by):
            return False
        if following == "(":
            return self._pending[-2].text not in {"*", "&"}
        if following == ")":
            return last == "*" and len(statement.brackets) == 1 and self._pending[-2].text == "("
        if last in CLASS_KEYS:
            return following in {"{", ":", "final", ";"}
        return not statement.brackets and last not in {"", "const"} and following in {";", "[", "="}

    def _leave_out(self, token: Token) -> bool:
        """Drop the token if it starts an attribute, or is an unknown macro that stands alone."""
        text, pending, scope = token.text, self._pending, self._position.scope
        token.text = USUAL_SPELLINGS.get(text, text)
        count: int | None = None
        if text in ATTRIBUTES_WITH_ARGUMENTS or (token.made_by and text in {"alignas", "_Alignas"}):
            end = group_end(pending, len(pending) - 1, -1) if pending[-1].text == "(" else None
            count = None if end is None else len(pending) - end
        elif text in ATTRIBUTES:
            count = 0
        elif text == "[" and token.made_by and pending[-1].text == "[":
            end = group_end(pending, len(pending) - 1, -1)
            count = None if end is None or end < 2 else len(pending) - end + 1
        elif not scope.statement.tokens and text[:1] in "_ABCDEFGHIJKLMNOPQRSTUVWXYZ":
            if scope.braces is Braces.CLASS and text.endswith("_PROPERTY") and pending[-1].text == "(":
                end = group_end(pending, len(pending) - 1, -1) or len(pending)
                self._done += [token, *(pending.pop() for _ in pending[end:])]  # Doxygen reads Q_PROPERTY and the like.
                return True
            count = self._guesser.lone_macro(token, pending, scope)
        if count is None:
            return False
        arguments = [pending.pop() for _ in range(count)]
        if text != "_Pragma" and any(one.text.strip("_") == "deprecated" for one in arguments):
            scope.statement.deprecation = reason_in(arguments)
        self._keep_lines(arguments)
        pending[-1].gap = (token.gap or " ") + pending[-1].gap
        token.gap = token.text = ""
        self._done.append(token)
        return True

    def _keep_lines(self, removed: list[Token]) -> None:
        lines = sum(token.gap.count("\n") + token.text.count("\n") for token in removed)
        self._pending[-1].gap = "\n" * lines + self._pending[-1].gap

    def _finish(self, scope: OpenScope, ending: str) -> None:
        statement = scope.statement
        self._guesser.mend(scope, ending)
        tokens = [token for token in statement.tokens if token.text]
        texts = [token.text for token in tokens]
        is_numbered = ending == ";" and any(token.made_by and _NUMBERED.search(token.text) for token in tokens)
        if is_numbered or self._is_idle_import(texts):
            for token in tokens:
                token.text = ""
            return
        for index, text in enumerate(texts):
            if text == "extern" and tokens[index].made_by and (ending != "{" or "(" in texts):
                drop_linkage(tokens[index:])
        if "typedef" not in texts and "operator" not in texts and "(" in statement.outer:
            free_the_name(tokens)
        if texts[:1] == ["template"]:
            bracket_comparisons(tokens)
        if statement.deprecation is not None and tokens and scope.braces is not Braces.ENUM:
            mark_as_deprecated(statement.tokens[0], statement.deprecation)

    def _is_idle_import(self, words: list[str]) -> bool:
        """For ``using oven::Tray;`` newer versions of Doxygen document the whole class again, without its namespace."""
        is_import = self._position.is_global and words[:1] == ["using"] and {"=", "namespace"}.isdisjoint(words)
        return is_import and all(token.text != words[-1] for token in self._pending)

    def _note(self, guess: Guess, name: Token, has_arguments: bool) -> None:
        # Count the lines of the gap now, since it may yet move to the next token.
        self._guesses.setdefault((guess, name.text), (name, has_arguments, name.gap.count("\n")))

    def _result(self) -> Rewritten:
        starts = accumulate((token.gap.count("\n") + token.text.count("\n") for token in self._done), initial=1)
        lines = dict(zip(map(id, self._done), starts, strict=False))
        return Rewritten(
            text_of_tokens(self._done),
            [
                MacroFinding(guess, name, has_arguments, lines.get(id(token), 1) + gap_lines)
                for (guess, name), (token, has_arguments, gap_lines) in self._guesses.items()
            ],
            sorted(self._expanded),
            [(token.text, lines[id(token)] + token.gap.count("\n")) for token in self._position.classes],
        )


def _tokens(parts: list[TextPart]) -> Iterator[Token]:
    gap = ""
    for index, part in enumerate(parts):
        if part.role is PartRole.VERBATIM or part.text.isspace():
            gap += " " if part.role is PartRole.INCLUDED else part.text
            continue
        for token in tokens_of(part.text, index):
            if "`" in token.gap:
                token.gap = with_backticks_paired(token.gap)
            gap += on_one_line(token.gap + " ") if part.role is PartRole.INCLUDED else token.gap
            if token.text:
                token.gap, gap = gap, ""
                yield token
    yield Token(gap, "")


def _is_a_name(tokens: list[Token]) -> bool:
    """Whether an expansion is just a value or a type, with no other part of a declaration."""
    words, depth = [token.text for token in tokens], 0
    if not _NOT_IN_A_NAME.isdisjoint(words) or words[:2] == ["[", "["] or words[:1] in ([":"], ["->"], ["<"]):
        return False
    for word in words:
        depth += {"(": 1, "<": 1, ")": -1, ">": -1}.get(word, 0) - 2 * (word == ">>" and "<" in words)
        if word == "," and depth <= 0:
            return False
    return words.count("(") == words.count(")") and not {*QUALIFIERS, "*", "&", "&&"}.issuperset(words)


def _is_balanced(body: str) -> bool:
    return body.count("{") == body.count("}")


def _ends_a_value(words: list[str]) -> bool:
    """As in ``= 0 END_OF_LIST``, or a macro that goes on with the next parameter."""
    return words[0] == "," or words.count("{") != words.count("}") or words.count("(") != words.count(")")
