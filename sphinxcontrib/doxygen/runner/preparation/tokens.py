"""C and C++ text as directives and tokens. Each character stands for a byte, since Doxygen decodes the text."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct

_COMMENT = r"/\*.*?(?:\*/|\Z)|//(?:[^\n\\]++|\\.)*+"
_QUOTED = r""""(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+'"""
_RAW_STRING = r'R"(?P<mark>[^\s()\\]{0,16})\(.*?\)(?P=mark)"'
_NUMBER = r"\.?\d(?:[eEpP][+-]|'\w|[\w.])*+"
_WORD = r"[A-Za-z_$\x80-\xff][\w$\x80-\xff]*+"
_FLAGS = re.ASCII | re.DOTALL | re.MULTILINE

WORD = re.compile(_WORD, _FLAGS)
_TOKEN = re.compile(
    rf"((?:\s++|\\\n|{_COMMENT})*+)((?:u8|[uUL])?(?:{_RAW_STRING}|{_QUOTED})|{_WORD}|{_NUMBER}"
    r"|::|->|\#\#|\.\.\.|<=>|<<|>>|&&|\|\||[-+*/%^&|<>=!]=|.|\Z)",
    _FLAGS,
)
_NOT_CODE = rf"{_COMMENT}|{_RAW_STRING}|(?<!\w)\d\w*+(?:'\w++)+|{_QUOTED}"
_DIRECTIVE = re.compile(
    rf"(?:^|(?<=\*/))[ \t]*+\#[ \t]*+(?P<name>\w*+)(?P<rest>(?:\\[ \t]*\n|{_COMMENT}|{_QUOTED}|[^\n])*+)|{_NOT_CODE}",
    _FLAGS,
)
_COMMENT_OR_LITERAL = re.compile(_NOT_CODE, _FLAGS)
_DESCRIPTION = re.compile(rf"/\*[*!](?![*/])(.*?)\*/|((?://[/!](?!/)[^\n]*+\s*+)+)|{_COMMENT}", _FLAGS)
_CODE = (
    r"[\\@](?P<block>code|verbatim|rst|dot)\b.*?[\\@]end(?P=block)|~~~.*?~~~|\\`|(?P<ticks>`++).*?(?<!`)(?P=ticks)(?!`)"
)
_CODE_IN_A_COMMENT = re.compile(_CODE, re.DOTALL)
_BACKTICK = re.compile(rf"`(?P<word>[\w.()-]+)'(?!\w)|(?P<code>{_CODE})|`", re.DOTALL)
_CLOSERS = {"(": ")", "[": "]", "{": "}"}


class Token(Struct, gc=False):
    gap: str  # The spaces, comments and directives before it.
    text: str
    part: int = 0  # The part of its file that it came from, which decides what is defined.
    made_by: frozenset[str] = frozenset()  # The macros whose expansion it is in. They do not expand again.


class Piece(NamedTuple):
    """A directive, or the code between two."""

    text: str
    name: str | None = None  # Such as "define". Code has none.
    rest: str = ""


def pieces_of(text: str) -> list[Piece]:
    pieces, end = [], 0
    for found in _DIRECTIVE.finditer(text):
        if found["name"] is not None:
            rest = re.sub(r"\\[ \t]*\n", "", found["rest"])
            pieces += [Piece(text[end : found.start()]), Piece(found[0], found["name"], rest)]
            end = found.end()
    return [*pieces, Piece(text[end:])]


def tokens_of(text: str, part: int = 0) -> list[Token]:
    """The last token has no text, and holds the gap at the end."""
    tokens = [Token(gap, word, part) for gap, word, _ in _TOKEN.findall(text)]
    return tokens[:-1] if len(tokens) > 1 and not tokens[-2].text else tokens


def bare(text: str) -> str:
    """Without comments, and with nothing inside literals. The ``"C"`` of a linkage stays."""

    def stand_in(found: re.Match[str]) -> str:
        return " " if found[0][0] == "/" else found[0] if found[0] in {'"C"', '"C++"'} else '""'

    return _COMMENT_OR_LITERAL.sub(stand_in, text)


def is_word(text: str) -> bool:
    return WORD.fullmatch(text) is not None


def has_description(text: str) -> bool:
    return any(found[1] or found[2] for found in _DESCRIPTION.finditer(text))


def with_backticks_paired(gap: str) -> str:
    """Mend lone backticks, as in `this'. Doxygen would miss the comment's end, and lose the declarations after it."""

    def mended(comment: re.Match[str]) -> str:
        if "`" not in _CODE_IN_A_COMMENT.sub("", comment[0]):
            return comment[0]
        return _BACKTICK.sub(
            lambda found: found["code"] or "&lsquo;" + (f"{found['word']}&rsquo;" if found["word"] else ""), comment[0]
        )

    return _DESCRIPTION.sub(mended, gap)


def on_one_line(gap: str) -> str:
    """Put a gap on one line. Only Doxygen's comments stay, with ``\\ilinebr`` for the ends of their lines."""
    return "".join(_descriptions(gap)) + " " if "/" in gap else " " * bool(gap)


def _descriptions(gap: str) -> Iterator[str]:
    for block, lines in (found.group(1, 2) for found in _DESCRIPTION.finditer(gap)):
        if block or lines:
            text = re.sub(r"\n[ \t]*\*+", "\n", block) if block else re.sub(r"(?m)^[ \t]*//[/!]<?", "", lines)
            start = "<" if lines and lines[3:4] == "<" else "" if text.startswith("<") else " "
            yield " /**" + start + text.rstrip().replace("*/", "* /").replace("\n", "\\ilinebr ") + " */"


def text_of_tokens(tokens: Iterable[Token]) -> str:
    parts, last = [], " "
    for token in tokens:
        text = token.gap + token.text
        if text:
            # An expansion may leave two words side by side.
            parts.append(" " + text if not token.gap and _is_letter(last) and _is_letter(text[0]) else text)
            last = text[-1]
    return "".join(parts)


def _is_letter(character: str) -> bool:
    return character.isalnum() or character == "_"


def group_end(tokens: Sequence[Token], start: int, step: int = 1) -> int | None:
    """The index of the bracket that closes the one at `start`. With a `step` of -1, `tokens` is a stack."""
    opener, depth = tokens[start].text, 0
    for index in range(start, len(tokens) if step > 0 else -1, step):
        depth += (tokens[index].text == opener) - (tokens[index].text == _CLOSERS[opener])
        if not depth:
            return index
    return None
