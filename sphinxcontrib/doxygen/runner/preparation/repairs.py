"""Small changes to a declaration, so that Doxygen reads what a compiler does."""

import re
from itertools import takewhile

from .tokens import Token, group_end, is_word, with_backticks_paired
from .words import BEFORE_EXPRESSION

_OF_TYPES = ("typename", "class")
_SPECIAL_IN_A_COMMENT = re.compile(r"[\\@&$#<>%]")


def drop_linkage(tokens: list[Token]) -> None:
    """Drop the ``"C"`` after ``extern``, and for a function ``extern`` too. A variable needs that word."""
    if tokens[1:] and tokens[1].text.startswith('"'):
        tokens[1].text = ""
    texts = list(takewhile(lambda text: text not in {"[", "="}, (token.text for token in tokens)))
    if "(" in texts and "template" not in texts and texts[texts.index("(") + 1 :][:1] != ["*"]:
        tokens[0].text = ""


def free_the_name(tokens: list[Token]) -> None:
    """Drop the brackets round a name, as in ``int (heat)(void)``. They only keep macros away."""
    start = next((index for index, token in enumerate(tokens) if token.text == "("), 0)
    texts = [token.text for token in tokens[max(start - 1, 0) : start + 4]]
    is_declarator = start and {"=", "<"}.isdisjoint(token.text for token in tokens[:start])
    if is_declarator and texts[3:] == [")", "("] and is_word(texts[2]) and texts[0] not in BEFORE_EXPRESSION:
        tokens[start].text, tokens[start + 2].text = " ", ""


def mark_as_deprecated(first: Token, reason: str) -> None:
    """Add ``\\deprecated`` to a comment that lacks it, since the attribute is gone from the signature."""
    if not re.search(r"[\\@]deprecated\b", first.gap):
        words = _SPECIAL_IN_A_COMMENT.sub(r"\\\g<0>", reason).replace("*/", "* /").replace("/*", "/ *")
        first.gap += with_backticks_paired(f"/** \\deprecated {words} */ ")


def bracket_comparisons(tokens: list[Token]) -> None:
    """In ``enable_if<N < 2>`` Doxygen counts one more open bracket, and loses the rest of the file."""
    outer = _outside_parentheses(tokens)
    texts = ["", "", *(token.text for token in outer), ""]
    head = texts[: texts.index(">")] if ">" in texts else []
    triples = zip(head, head[1:], texts[2:], strict=False)
    values = {name for kind, name, end in triples if end in {",", ">", "="} and is_word(kind) and kind not in _OF_TYPES}
    starts: list[int] = []  # Where the present argument begins, in each open list.
    comparing: set[int] = set()  # The depths of the arguments that hold a comparison.
    for index, token in enumerate(outer):
        earlier, last = texts[index : index + 2]
        is_value = last == "value" if earlier == "::" else last in values or not is_word(last)
        if last == "operator":
            continue
        if token.text in {"<=", ">="} or (token.text == "<" and is_value):
            comparing |= {len(starts)} - {0}
        elif token.text == "<":
            starts.append(index + 1)
        elif starts and token.text in {",", "=", "...", ">", ">>"}:
            closers = []
            for sign in token.text if token.text == ">>" else [token.text]:
                if len(starts) in comparing:
                    comparing.remove(len(starts))
                    outer[starts[-1]].gap += "("
                    sign = ")" + sign
                closers.append(sign)
                starts[-1:] = [] if sign.endswith(">") else [index + 1]
            token.text = "".join(closers)


def _outside_parentheses(tokens: list[Token]) -> list[Token]:
    """The tokens outside parentheses. Of each pair, only the opening one is kept."""
    outer, index = [], 0
    while index < len(tokens):
        outer.append(tokens[index])
        index = (group_end(tokens, index) or index if tokens[index].text == "(" else index) + 1
    return outer
