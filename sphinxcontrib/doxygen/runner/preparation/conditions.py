"""The value of the condition of an ``#if``."""

import operator
import re
from collections.abc import Callable, Mapping

from .compiler import ANSWERS
from .macros import Expander, ExpansionTooLongError, Macro, take_call
from .tokens import Token, group_end, is_word, tokens_of

_WORD_SIZE = 2**64
_LEVELS: tuple[dict[str, Callable[[int, int], int]], ...] = (
    {"||": lambda left, right: bool(left or right)},
    {"&&": lambda left, right: bool(left and right)},
    {"|": operator.or_},
    {"^": operator.xor},
    {"&": operator.and_},
    {"==": operator.eq, "!=": operator.ne},
    {"<": operator.lt, ">": operator.gt, "<=": operator.le, ">=": operator.ge},
    {"<<": lambda left, right: left << right % 64, ">>": lambda left, right: left >> right % 64},
    {"+": operator.add, "-": operator.sub},
    {
        "*": operator.mul,
        "/": lambda left, right: _quotient(left, right),
        "%": lambda left, right: left - right * _quotient(left, right),
    },
)
_BINARY = {sign: (level, work) for level, signs in enumerate(_LEVELS) for sign, work in signs.items()}
_UNARY: dict[str, Callable[[int], int]] = {"!": operator.not_, "~": operator.inv, "-": operator.neg, "+": operator.pos}
_SPELLED_OUT = {"and": "&&", "or": "||", "not": "!", "not_eq": "!=", "true": "1"}
_HEADER_TESTS = ("__has_include", "__has_include_next")

_Value = tuple[int, bool]  # The number, and whether it is unsigned.


def is_defined(name: str, macros: Mapping[str, Macro]) -> bool:
    return name in macros or name in ANSWERS or name in _HEADER_TESTS


def is_true(condition: str, macros: Mapping[str, Macro], has_header: Callable[[str], bool]) -> bool:
    """An unknown name is 0, also with arguments. A condition that makes no sense is false."""
    try:
        return bool(_conditional([")", *reversed(_operands(condition, macros, has_header))])[0])
    except (IndexError, ValueError, RecursionError, ExpansionTooLongError):
        return False


def _operands(condition: str, macros: Mapping[str, Macro], has_header: Callable[[str], bool]) -> list[str]:
    expander = Expander(lambda token: macros.get(token.text))
    words, pending = [], tokens_of(condition)[-2::-1]

    def argument() -> list[Token]:
        end = group_end(pending, len(pending) - 1, -1) if pending and pending[-1].text == "(" else None
        return [] if end is None else [pending.pop() for _ in pending[end:]][1:-1]

    while pending:
        token = pending.pop()
        macro = None if token.text in token.made_by else macros.get(token.text)
        if token.text == "defined":
            words.append(str(int(is_defined((argument() or [pending.pop()])[0].text, macros))))
        elif token.text in _HEADER_TESTS:
            name = argument()
            name = name if name[0].text == "<" else expander.expand(name)
            words.append(str(int(has_header("".join(part.text for part in name)))))
        elif token.text in ANSWERS:
            words.append(str(ANSWERS[token.text]("".join(part.text for part in argument()))))
        elif macro and (call := take_call(macro, pending)) is not None:
            pending += reversed(expander.replacement(macro, token, call))
        elif token.text in _SPELLED_OUT or not is_word(token.text):
            words.append(_SPELLED_OUT.get(token.text, token.text))
        else:
            argument()
            words.append("0")
    return words


def _conditional(pending: list[str]) -> _Value:
    value = _binary(pending, 0)
    if pending[-1] != "?":
        return value
    pending.pop()
    if_true = _conditional(pending)
    pending.pop()
    if_false = _conditional(pending)
    return if_true if value[0] else if_false


def _binary(pending: list[str], least_level: int) -> _Value:
    left, is_unsigned = _operand(pending)
    while pending[-1] in _BINARY and _BINARY[pending[-1]][0] >= least_level:
        level, work = _BINARY[pending.pop()]
        right, is_right_unsigned = _binary(pending, level + 1)
        is_unsigned |= is_right_unsigned
        result = work(left % _WORD_SIZE, right % _WORD_SIZE) if is_unsigned else work(left, right)
        is_unsigned &= not isinstance(result, bool)
        left = int(result)
    return left, is_unsigned


def _operand(pending: list[str]) -> _Value:
    word = pending.pop()
    if word in _UNARY:
        number, is_unsigned = _operand(pending)
        return int(_UNARY[word](number)), is_unsigned and word != "!"
    if word == "(":
        value = _conditional(pending)
        pending.pop()
        return value
    if word.endswith("'"):
        return ord(word.partition("'")[2].encode("latin-1").decode("unicode_escape")[0]), False
    digits = word.replace("'", "").rstrip("uUlLzZ")
    return int(digits, 8 if re.fullmatch(r"0\d+", digits) else 0), "u" in word.lower()


def _quotient(left: int, right: int) -> int:
    """Rounds towards zero, as C does. Division by zero gives 0, since it may be in the unused half of ``&&``."""
    return right and abs(left) // abs(right) * (-1 if (left < 0) != (right < 0) else 1)
