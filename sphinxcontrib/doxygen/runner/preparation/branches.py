"""Following the directives of a library's files as a compiler does, with all of them in one unit."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import NamedTuple

from .compiler import is_system_header
from .conditions import is_defined, is_true
from .headers import INCLUDES, Header, HeaderFinder
from .macros import Expander, ExpansionTooLongError, Macro, MacroHistory
from .tokens import WORD, Piece, bare, has_description, tokens_of

_MAX_VISITS = 64  # The most readings of one file that has no guard, and may include itself.
_MAX_INCLUDE_DEPTH = 100
_BRACE_OR_MACRO = re.compile(r'extern\s*"C[+]*"\s*\{|[{}]|\b[A-Z_]\w*')
_GROUPING_COMMENT = re.compile(r"/[*/][*/!]\s*[@\\](?:[{}]|cond|endcond).*", re.DOTALL)


class PartRole(IntEnum):
    CODE = auto()
    VERBATIM = auto()  # A directive that Doxygen needs, or empty lines in place of text that it must not see.
    INCLUDED = auto()  # Code of another file that makes sense only here, such as the members of a class.


class TextPart(NamedTuple):
    role: PartRole
    text: str
    moment: int = 0  # The `MacroHistory.moment` at which this part was read.


@dataclass
class _Branch:
    is_taken: bool
    is_settled: bool  # No later branch of this ``#if`` can be taken.
    condition: str


class Unit:
    """After `read`, `parts` has the text of each file, with all its lines so that line numbers stay true."""

    def __init__(self, headers: HeaderFinder, macros: MacroHistory) -> None:
        self.parts: dict[Header, list[TextPart]] = {}
        self.switches: Counter[str] = Counter()  # Undefined names that kept documented code out.
        self._headers, self._macros = headers, macros
        self._visits: Counter[Header] = Counter()
        self._texts_seen: set[str] = set()
        self._once: set[str] = set()
        self._pushed: dict[str, list[Macro | None]] = defaultdict(list)
        self._open: list[Header] = []  # The files that are being read, each included by the one before.

    def read(self, header: Header) -> None:
        if header not in self.parts:
            self._visit(header, is_inside=False)

    def _visit(self, header: Header, *, is_inside: bool) -> list[TextPart]:
        """Returns the code that belongs to the file which includes this one."""
        if len(self._open) > _MAX_INCLUDE_DEPTH:
            return []  # If the file is one of the sources, it is read later, on its own.
        is_first, guard = header not in self.parts, header.guard
        guard_name = bare(guard.rest).split()[0] if guard else ""
        if guard and header.text not in self._texts_seen:
            self._macros.set(guard_name, None)  # Two files may have one guard, and each has something to document.
        self._texts_seen.add(header.text)
        self._visits[header] += 1
        self.parts.setdefault(header, [])
        is_spent = self._visits[header] > _MAX_VISITS or guard_name in self._macros.now
        if header.text in self._once or (is_spent and not is_first):
            return []
        # A header that opens the includer's namespace again is a whole header, and no fragment to paste in.
        is_inside &= header.first_namespace not in {other.first_namespace for other in self._open} - {""}
        self._open.append(header)
        parts = self._follow(header, is_inside=is_inside)
        self._open.pop()
        code = [part for part in parts if part.role is not PartRole.VERBATIM]
        # Some files only open or close a namespace for others.
        is_fragment = is_inside or (not guard and header.text not in self._once and self._is_unbalanced(code))
        if is_first:
            self.parts[header] = list(map(_without_code, parts)) if is_fragment and self._open else parts
        return [part._replace(role=PartRole.INCLUDED) for part in code] if is_fragment else []

    def _follow(self, header: Header, *, is_inside: bool) -> list[TextPart]:
        parts: list[TextPart] = []
        branches: list[_Branch] = []
        braces, counted = "", 0
        for piece in header.pieces:
            is_taken = not branches or branches[-1].is_taken
            if piece.name is None and is_taken:
                parts.append(TextPart(PartRole.CODE, piece.text, self._macros.moment))
                continue
            shown = "\n" * piece.text.count("\n")
            if piece.name and (piece.name.startswith(("if", "el")) or piece.name == "endif"):
                self._branch(piece, branches, header)
                shown = found[0] if not shown and (found := _GROUPING_COMMENT.search(piece.rest)) else shown
            elif not is_taken:
                self._note_skipped(piece, branches)
            elif piece.name in INCLUDES:
                braces, counted = self._open_braces(parts[counted:], braces), len(parts)
                included = self._included(piece.rest, header)
                parts += self._visit(included, is_inside=is_inside or "{" in braces) if included else []
                shown = shown if "{" in braces else piece.text  # Inside braces, Doxygen would paste the file in too.
            else:
                self._obey(piece, header)
                shown = piece.text if piece.name in {"define", "undef"} and piece is not header.guard else shown
            parts.append(TextPart(PartRole.VERBATIM, shown))
        return parts

    def _branch(self, piece: Piece, branches: list[_Branch], header: Header) -> None:
        name = str(piece.name)
        if name.startswith("if"):
            branches.append(_Branch(False, bool(branches) and not branches[-1].is_taken, ""))
        if name == "endif" or not branches:
            del branches[-1:]
            return
        branch = branches[-1]
        if branch.is_settled:
            branch.is_taken, branch.condition = False, ""
            return
        if name.endswith("def"):
            word = WORD.search(bare(piece.rest))
            branch.is_taken = bool(word) and is_defined(word[0] if word else "", self._macros.now) != ("ndef" in name)
        else:
            branch.is_taken = name == "else" or is_true(piece.rest, self._macros.now, self._header_test(header))
        branch.is_settled, branch.condition = branch.is_taken, piece.rest

    def _header_test(self, header: Header) -> Callable[[str], bool]:
        return lambda name: is_system_header(name[1:-1]) or self._headers.find(name, header.path) is not None

    def _note_skipped(self, piece: Piece, branches: list[_Branch]) -> None:
        if piece.name == "define":
            self._macros.note_skipped(piece.rest)
        elif piece.name is None and has_description(piece.text) and ";" in bare(piece.text):
            names = WORD.findall(bare(next(branch.condition for branch in branches if not branch.is_taken)))
            self.switches.update(name for name in names if name[0].isupper() and name not in self._macros.now)

    def _obey(self, piece: Piece, header: Header) -> None:
        if piece.name == "define":
            self._macros.define(piece.rest)
        elif piece.name == "undef" and (name := WORD.search(piece.rest)):
            self._macros.set(name[0], None)
        elif piece.name == "pragma" and bare(piece.rest).strip() == "once":
            self._once.add(header.text)
        elif piece.name == "pragma" and (found := re.match(r'\s*(push|pop)_macro\s*\(\s*"(\w+)"', piece.rest)):
            if found[1] == "push":
                self._pushed[found[2]].append(self._macros.now.get(found[2]))
            elif self._pushed[found[2]]:
                self._macros.set(found[2], self._pushed[found[2]].pop())

    def _included(self, written: str, header: Header) -> Header | None:
        if not written.lstrip().startswith(("<", '"')):
            try:
                tokens = Expander(lambda token: self._macros.now.get(token.text)).expand(tokens_of(written))
            except (ExpansionTooLongError, RecursionError):
                return None
            written = "".join(token.text for token in tokens)
        return self._headers.find(written, header.path)

    def _is_unbalanced(self, parts: list[TextPart]) -> bool:
        return self._open_braces(parts, "").strip("L") != ""

    def _open_braces(self, parts: list[TextPart], braces: str) -> str:
        """Add the braces that this code leaves unmatched. That of ``extern "C"`` is an "L", as it opens no scope."""
        of_macros: dict[str, str] = {}

        def unmatched(code: str, stack: str, depth: int) -> str:
            for word in _BRACE_OR_MACRO.findall(bare(code)):
                if word not in of_macros and (macro := self._macros.now.get(word)) and depth < _MAX_INCLUDE_DEPTH:
                    of_macros[word] = ""
                    of_macros[word] = unmatched(macro.body, "", depth + 1)[:_MAX_INCLUDE_DEPTH]
                for brace in word if word in "{}" else "L" if word.endswith("{") else of_macros.get(word, ""):
                    stack = stack[:-1] if brace == "}" and stack.endswith(("{", "L")) else stack + brace
            return stack

        return unmatched("\n".join(part.text for part in parts if part.role is not PartRole.VERBATIM), braces, 0)


def _without_code(part: TextPart) -> TextPart:
    lines = part.text.count("\n") if part.role is PartRole.CODE else 0
    return part if part.role is PartRole.VERBATIM else TextPart(PartRole.VERBATIM, "\n" * lines)
