"""Filling what an author plainly left out, so that the compiler can read the rest."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from ..model.type_words import TYPE_KEYWORDS
from .languages import is_list_of_expressions, is_prose, is_signature
from .tokens import CLOSERS, LexedCode

# Never declared. A compiler says so once, and then checks nothing that depends on it.
LEFT_OUT = "left_to_the_reader"
_EXPRESSION = f"(+{LEFT_OUT})"  # Without the sign, "Type name(left_to_the_reader)" could declare a function.

Edit = tuple[int, int, str]


class Gap(NamedTuple):
    line: int
    message: str


class Filled(NamedTuple):
    code: LexedCode
    gaps: list[Gap]
    open_calls: set[int]  # The lines of calls in which an ellipsis stands for any number of arguments.
    open_classes: set[str]  # The example's classes that have more members than it shows.


def fill_gaps(code: LexedCode) -> Filled:
    edits: list[Edit] = []
    gaps, open_calls, open_classes = [], set[int](), set()
    for position, token in enumerate(code.tokens):
        if token.kind == "ellipsis" and not _is_part_of_language(code, position):
            edits.append(_without_ellipsis(code, position))
            gaps.append(Gap(token.line, "an ellipsis leaves code to the reader"))
            bracket = code.enclosing(position)
            if code[bracket].text == "(":
                open_calls.update(range(code[bracket - 1].line, code[code.partners.get(bracket, position)].line + 1))
            open_classes |= {name for name, body in code.classes.items() if code.partners.get(bracket) == body[-1]}
    for number, line in code.lines.items():
        if is_prose(code, line) and code[line[-1]].text not in ";{}," and code[line[0] - 1].text in ";{}":
            edits.append((code[line[0]].start, code[line[-1]].end, ""))
            gaps.append(Gap(number, "words stand for code"))
    code = code.replaced(edits)
    if is_list_of_expressions(code):
        code = code.replaced(_semicolons(code))
    elif is_signature(code):
        code = LexedCode(f"{code.text}\n;")
    code, unbalanced = _balanced(code)
    return Filled(code, sorted(gaps + unbalanced), open_calls, open_classes)


def _is_part_of_language(code: LexedCode, position: int) -> bool:
    before, after, bracket = code[position - 1], code[position + 1], code.enclosing(position)
    if code[position].text != "...":
        return False
    if before.text in {"sizeof", "class", "typename", "auto"} or code[position - 2].text == "catch":
        return True
    if before.line == after.line and code[position - 2].text == "case":
        return True
    if re.search(r"\b(class|typename|auto)[\s&]*\.\.\.", code.text):  # It has a pack to expand or fold.
        is_fold = before.text in "+-*&|" or after.text in {"+", "-", "*", "&", "|", "<<"} or before.text == "<<"
        is_expansion = before.line == code[position].line and (before.is_name or before.text in ")>&]")
        if is_fold or is_expansion or (before.text == "," and code[position - 2].text == ")" == after.text):
            return True
    return before.text == "," and after.text == ")" and _holds_parameters(code, bracket)


def _holds_parameters(code: LexedCode, bracket: int) -> bool:
    inside = range(bracket + 1, code.partners.get(bracket, bracket))
    return any(
        declared.type_start in inside and code[declared.name + 1].text == "," for declared in code.declarations
    ) or any(code[at].text in TYPE_KEYWORDS and not code.is_called(at) for at in code.outside_brackets(inside))


def _without_ellipsis(code: LexedCode, position: int) -> Edit:
    token, before, after = code[position], code[position - 1], code[position + 1]
    bracket = code.enclosing(position)
    if code[bracket].text == "(":
        closing = code.partners.get(bracket, position + 1)
        if code[bracket - 1].text == "for" and closing == bracket + 2:
            return token.start, token.end, ";;"
        if code[closing + 1].text == "{" and any(declared.name == bracket - 1 for declared in code.declarations):
            return token.start, token.end, ""  # The parameters of a function that it defines.
        if before.text in "(," and after.is_name:  # As in "f(... your data ...)".
            end = next((at for at in code.outside_brackets(range(position, closing)) if code[at].text == ","), closing)
            return token.start, code[end - 1].end, _EXPRESSION
    starts_line = before.line != token.line and before.text not in {"=", "(", ","}
    is_statement = before.text in {"", ";", "{", "}", ":"} or before.kind == "directive" or starts_line
    if code[bracket].text in {"(", "["} or not (is_statement or before.text == ","):
        if before.is_name or before.kind == "literal" or before.text in ")]":
            return token.start, token.end, "" if after.text in ";,)" or code[bracket].text == "(" else ";"
        is_unfinished = after.line != token.line and code[bracket].text in {"", "{"} and after.text != ";"
        return token.start, token.end, _EXPRESSION + ";" * is_unfinished
    rest = [at for at in code.lines[token.line] if at > position]
    if after.text in {";", ","} and rest:
        return token.start, after.end, ";" * (before.text == ")")
    words = list(takewhile(lambda at: code[at].text != "}", rest))
    if words and code[words[-1]].text not in ";{":  # As in "... draw the scene ...".
        return token.start, code[words[-1]].end, ""
    return token.start, token.end, ";" * (before.text in {")", "else", ":"})


def _semicolons(code: LexedCode) -> Iterator[Edit]:
    for line in code.lines.values():
        last, following = code[line[-1]], code[line[-1] + 1]
        is_whole = last.kind in {"word", "literal"} or last.text in ")]"
        if is_whole and code.enclosing(line[-1] + 1) < 0 and following.kind in {"word", "directive", ""}:
            yield last.end, last.end, ";"


def _balanced(code: LexedCode) -> tuple[LexedCode, list[Gap]]:
    """An example may open a block that the next one closes."""
    single = [token for at, token in enumerate(code.tokens) if token.text in "{}" and at not in code.partners]
    parentheses = [at for at, token in enumerate(code.tokens) if token.text in "()[]"]
    if not single or not all(at in code.partners for at in parentheses):
        return code, []
    opened = sum(token.text in CLOSERS for token in single)
    code = code.replaced((token.start, token.end, "") for token in single if token.text == "}")
    return LexedCode(code.text + "\n;" + "};" * opened), [Gap(single[0].line, "a brace has no partner")]
