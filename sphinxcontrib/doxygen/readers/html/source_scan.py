"""Where a source page of C or C++ declares each name, and how its classes inherit.

Doxygen's other pages give no line for a mere declaration, and only a graph file tells the access of a base.
"""

import html
import re
from collections.abc import Iterator
from difflib import SequenceMatcher

from ...model.entities import Compound, Member
from ...model.names import leaf, split_top_level, squeeze
from ...model.text import plain
from ..documents import decode
from .records import ScannedSource

_LINE = re.compile(r'<div class="line"[^>]*><a (?:id|name)="l(\d{1,9})"(.*?)</div>', re.DOTALL)
_NOT_CODE = re.compile(r'^[^>]*>|<span class="(?:lineno|comment|stringliteral|charliteral)">.*?</span>|<[^>]*>')
_DIRECTIVE = re.compile(r"^[^\S\n]*#[^\S\n]*(?:define[^\S\n]+(\w+))?(?:.*\\[^\S\n]*\n)*.*", re.MULTILINE)
_STATEMENT = re.compile(r"([^{};]*)([{};]|$)")
_LONGEST_STATEMENT = 4000
_TEMPLATE_ARGUMENTS = re.compile(r"(?<!operator)(?<!<)<(?![<=])[^<>]*>")
_ATTRIBUTE = re.compile(r"\b(?:[A-Z_][A-Z\d_]+|alignas|__\w+)\s*\((?:[^()]|\([^()]*\))*\)|\[\[.*?]]|\bfinal\b")
_HEAD = re.compile(r"\b(class|struct|union|enum|namespace|extern)\b((?:[^:()=]|::)*+)(?::([^=]*))?$")
_OPERATOR = re.compile(r"(?<![\w:])(operator\b\s*(?:\(\s*\)|[^(]+))\(")
_USING = re.compile(r"\busing\b[^=]*::\s*(\w+)\s*$")
_POINTER = re.compile(r"\([\w\s:]*\*\s*(\w+)\s*\)\s*[(\[]")
_INSIDE_PARENTHESES = re.compile(r"(?<=\()(?:[^()]|\((?:[^()]|\([^()]*\))*\))*(?=\))")
_INITIALISER = re.compile(r"=[^,]*|(?<=\))\s*:(?!:)[^;]*")
_NAME = re.compile(r"(?<![\w~])(?<!::)(~?\w+)\s*(?=[(,\[]|:(?!:)|$)")
_BASES_OR_INITIALISERS = re.compile(r"(?<!:):(?!:)[^;]*")
_MOST_WORDS = 60
_WORD = re.compile(r"\w+|[*&]")


def scan_source(page: bytes) -> ScannedSource:
    by_number = {int(number): html.unescape(_NOT_CODE.sub("", line)) for number, line in _LINE.findall(decode(page))}
    numbers, code = list(by_number), "\n".join(line.replace("\n", "") for line in by_number.values())
    found = ScannedSource()
    for position, name, text in _macros(code):
        found.places.setdefault(f"::{name}", []).append((numbers[position], _words(text)))
    code = _blanked(_DIRECTIVE, code)
    classes: list[str | None] = [""]  # For each open brace, the class that it is in. None in the body of a function.
    position = 0
    for statement, ending in _STATEMENT.findall(code):
        scope, inner = classes[-1], None
        if scope is not None and len(statement) < _LONGEST_STATEMENT:
            bare = _blanked(_TEMPLATE_ARGUMENTS, statement)
            if head := _HEAD.search(_blanked(_ATTRIBUTE, bare)) if ending == "{" else None:
                names = [(head.start(2) + word.start(), word[0]) for word in re.finditer(r"\w+", head[2])][-1:]
                inner = names[0][1] if names and head[1] in {"class", "struct", "union"} else scope
                found.bases.update(_bases(inner, head[1], head[3] or ""))
            else:
                names = _declared_names(statement, bare) if ending == ";" or "(" in bare or "=" in bare else []
            for start, name in names:
                line = numbers[position + statement.count("\n", 0, start)]
                key = f"{name}::" if head and name == inner else f"{scope}::{name}"
                found.places.setdefault(key, []).append(
                    (line, _words(_BASES_OR_INITIALISERS.sub("", statement[start + len(name) :])))
                )
        position += statement.count("\n")
        if ending == "{":
            classes.append(inner)
        elif ending == "}" and len(classes) > 1:
            classes.pop()
    return found


def line_of_class(source: ScannedSource, name: str) -> int:
    return _closest(source.places.get(f"{leaf(name)}::", []), name.partition("<")[2])


def line_of_member(source: ScannedSource, owner: Compound | None, member: Member) -> int:
    """`owner` is its class. The lines of specialisations above that class have the same key, and do not count."""
    params = (f"{plain(param.type)} {param.name} {plain(param.default)}" for param in member.params or ())
    places = (
        source.places.get(f"{leaf(owner.name) if owner else ''}::{squeeze(member.name)}", []) if member.name else []
    )
    below = [place for place in places if owner is None or place[0] >= owner.line]
    return _closest(below or places, " ".join((*params, plain(member.after), plain(member.initializer))))


def _closest(places: list[tuple[int, str]], text: str) -> int:
    """Of overloads and specialisations, the line that goes on most like `text`. 0 if there is none."""
    wanted = _words(text).split()
    return max(places, key=lambda place: SequenceMatcher(None, wanted, place[1].split()).ratio(), default=(0,))[0]


def _words(text: str) -> str:
    return " ".join(_WORD.findall(text)[:_MOST_WORDS])


def _macros(code: str) -> Iterator[tuple[int, str, str]]:
    """The macros, each as the position of its line, its name, and the text after the name."""
    position = end = 0
    for directive in _DIRECTIVE.finditer(code):
        position, end = position + code.count("\n", end, directive.start()), directive.start()
        if directive[1]:
            yield position, directive[1], code[directive.end(1) : directive.end()]


def _declared_names(statement: str, bare: str) -> list[tuple[int, str]]:
    """The names that a statement declares, with their offsets. In `bare`, template arguments are blanked."""
    if operator := _OPERATOR.search(statement):
        return [(operator.start(), squeeze(operator[1]))]
    if used := _USING.search(bare):
        return [(used.start(1), used[1])]
    outline = _blanked(_INITIALISER, _blanked(_INSIDE_PARENTHESES, bare))
    pointers = (name for name in _POINTER.finditer(bare) if outline[name.start()] == "(")
    return [(name.start(1), name[1]) for name in (*pointers, *_NAME.finditer(outline))]


def _bases(class_name: str, keyword: str, clause: str) -> Iterator[tuple[str, tuple[str, bool]]]:
    for base in split_top_level(clause, ","):
        if words := re.findall(r"\w+", base):
            default = "private" if keyword == "class" else "public"
            access = next((word for word in words if word in {"public", "protected", "private"}), default)
            yield f"{class_name}:{words[-1]}", (access, "virtual" in words)


def _blanked(pattern: re.Pattern[str], text: str) -> str:
    """With spaces for each match, from the innermost outwards, so that all else keeps its line and column."""
    while (blanked := pattern.sub(lambda match: re.sub(r".", " ", match[0]), text)) != text:
        text = blanked
    return text
