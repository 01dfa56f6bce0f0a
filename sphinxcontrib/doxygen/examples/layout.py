"""Arranging an example as a source file: definitions at file scope, and statements in a function."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from .tokens import CONTROL_KEYWORDS, TAG_KEYWORDS, LexedCode, included_by

_FILE_SCOPE_KEYWORDS = frozenset({"template", "namespace", "inline", "virtual", "explicit", "friend", "concept"})


class Sort(Enum):
    DIRECTIVE = auto()
    DEFINITION = auto()  # Of a function, type, template or namespace, or a function's prototype.
    MACRO = auto()  # It may stand for a definition or for a statement.
    STATEMENT = auto()  # With the declarations that a function can hold.


@dataclass
class CodePiece:
    sort: Sort
    positions: range


class Layout:
    def __init__(self, code: LexedCode, *, macros_define: bool = False) -> None:
        self.code = code
        self._pieces = list(_pieces(code))
        macros = [piece for piece in self._pieces if piece.sort is Sort.MACRO]
        self.macro_lines = {code[at].line for piece in macros for at in piece.positions}
        for piece in macros:
            piece.sort = Sort.DEFINITION if macros_define else Sort.STATEMENT
        self._lift_what_definitions_use()
        self.redeclared = list(self._redeclared())

    @property
    def needs_global_scope(self) -> bool:
        """If not, the example may stand in a namespace of its own, where its names clash with nothing."""
        return any(_needs_global_scope(self.code, piece) for piece in self._pieces if piece.sort is not Sort.STATEMENT)

    def source(self, file_name: str, return_type: str, first_statements: str) -> str:
        """Each part has the whole text with the rest blanked, so the compiler reports the lines of the example."""
        code, start = self.code, f'#line 1 "{file_name}"\n'
        definitions = start + self._only({Sort.DEFINITION, Sort.DIRECTIVE}, [])
        statements = [at for piece in self._of(Sort.STATEMENT) for at in piece.positions]
        if not statements and not first_statements:
            return f"{definitions}\n"
        returns = any(code[at].text == "return" and code[at + 1].text != ";" for at in statements)
        edits = [(token.start, token.end, "") for token in code.tokens if _is_include(token.kind, token.text)]
        edits += ((code[at].start, code[at].start, "{") for at in self.redeclared)
        body = self._only({Sort.STATEMENT, Sort.DIRECTIVE}, edits)
        head = f"{return_type if returns else 'void'} statements_(void) {{\n{first_statements}\n{{"
        return f"{definitions}\n{head}\n{start}{body}\n{'}' * (len(self.redeclared) + 2)}\n"

    def as_prelude(self, file_name: str, *, is_cpp: bool) -> tuple[str, str]:
        """The prelude's part for file scope, and its statements. Variables are global where the language allows."""
        code, local = self.code, list[CodePiece]()
        for piece in self._of(Sort.STATEMENT):
            texts = [code[at].text for at in piece.positions]
            is_declaration = self._declared_by(piece) or texts[0] in {"using", "typedef", "extern", *TAG_KEYWORDS}
            if local or not is_declaration or (not is_cpp and "=" in texts and "(" in texts):
                local.append(piece)
        outer, inner = self._without(local, []), self._without([p for p in self._pieces if p not in local], [])
        start = f'#line 1 "{file_name}"\n'
        return start + outer, start + inner if local else ""

    def _of(self, sort: Sort) -> list[CodePiece]:
        return [piece for piece in self._pieces if piece.sort is sort]

    def _only(self, sorts: set[Sort], edits: list[tuple[int, int, str]]) -> str:
        return self._without([piece for piece in self._pieces if piece.sort not in sorts], edits)

    def _without(self, pieces: list[CodePiece], edits: list[tuple[int, int, str]]) -> str:
        code, others = self.code, (piece.positions for piece in pieces)

        return code.replaced([*edits, *((code[at[0]].start, code[at[-1]].end, "") for at in others)]).text

    def _declared_by(self, piece: CodePiece) -> set[str]:
        code, top = self.code, set(self.code.outside_brackets(piece.positions))
        names = {code[declared.name].text for declared in code.declarations if declared.name in top}
        if names:
            names |= {code[at + 1].text for at in top if code[at].text == "," and code[at + 2].text in ",;=["}
        return names

    def _lift_what_definitions_use(self) -> None:
        code, used = self.code, set[str]()
        for piece in reversed(self._pieces):
            if piece.sort is Sort.STATEMENT and code[piece.positions[0]].text not in CONTROL_KEYWORDS:
                is_alias = code[piece.positions[0]].text in {"using", "typedef"}
                if (is_alias and used) or not used.isdisjoint(self._declared_by(piece)):
                    piece.sort = Sort.DEFINITION
            if piece.sort is Sort.DEFINITION:
                own = {code[declared.name].text for declared in code.declarations if declared.name in piece.positions}
                used |= {code[at].text for at in piece.positions if code[at].is_name and not code.is_member(at)} - own

    def _redeclared(self) -> Iterator[int]:
        """A block may show two ways to do a thing. The second then gets a scope of its own."""
        if any(piece.sort is Sort.DIRECTIVE and "else" in self.code[piece.positions[0]].text for piece in self._pieces):
            return
        seen: set[str] = set()
        for piece in self._of(Sort.STATEMENT):
            names = self._declared_by(piece)
            if seen & names:
                yield piece.positions[0]
                seen = set()
            seen |= names


def _is_include(kind: str, text: str) -> bool:
    return kind == "directive" and bool(included_by(text))


def _pieces(code: LexedCode) -> Iterator[CodePiece]:
    head: list[int] = []  # The tokens of the open piece, outside its brackets.
    for position in code.outside_brackets(range(len(code.tokens))):
        token = code[position]
        if token.kind == "directive" and not head:
            yield CodePiece(Sort.DIRECTIVE, range(position, position + 1))
            continue
        head.append(position)
        last = max(code.partners.get(position, position), position)
        if token.text == ";" or not code[last + 1].text or _ends_without_semicolon(code, head, last):
            yield CodePiece(_sort(code, head), range(head[0], last + 1))
            head = []


def _ends_without_semicolon(code: LexedCode, head: list[int], last: int) -> bool:
    texts, following = [code[at].text for at in head], code[last + 1]
    if following.text in {";", ",", "{"}:
        return False
    if texts[-1] == "(":  # A macro that brings its own.
        is_macro = len(texts) == 2 and texts[0].isupper()
        return is_macro and following.line > code[last].line and following.kind in {"word", "directive"}
    if texts[-1] != "{" or ("=" in texts and not {"operator", "template"}.intersection(texts)):
        return False
    return "(" in texts or texts[0] in {"{", "extern"} or "namespace" in texts or texts[0] in CONTROL_KEYWORDS


def _sort(code: LexedCode, head: list[int]) -> Sort:
    texts = [code[at].text for at in head]
    if texts[0] in _FILE_SCOPE_KEYWORDS or (texts[0] == "extern" and code[head[0] + 1].kind == "literal"):
        return Sort.DEFINITION
    if CONTROL_KEYWORDS.intersection(texts) or texts[0] in {"return", "throw", "case", "{", "[", "("}:
        return Sort.STATEMENT
    left = texts[: texts.index("=")] if "=" in texts and "operator" not in texts else texts
    if ("{" in left and TAG_KEYWORDS.intersection(left)) or _has_qualified_declarator(code, head[: len(left)]):
        return Sort.DEFINITION
    if "(" not in left or {".", "->"}.intersection(left[: left.index("(")]):
        return Sort.STATEMENT
    opening = left.index("(")
    if opening == 1 and ("{" in left or texts[0].isupper()):
        return Sort.MACRO if code[head[0]].is_name else Sort.STATEMENT
    if "{" in left[opening:] and texts[0] != "decltype":
        return Sort.DEFINITION
    parameters = range(head[opening] + 1, code.partners.get(head[opening], 0))
    is_declared = "operator" in left or any(declared.name == head[opening] - 1 for declared in code.declarations)
    top = set(code.outside_brackets(parameters))
    has_parameters = any(code[at].text in {"void", "const"} for at in top) or any(
        declared.name in top and (declared.name == declared.type_name + 1 or texts[0] in {"static", "void"})
        for declared in code.declarations
    )
    return Sort.DEFINITION if is_declared and has_parameters else Sort.STATEMENT


def _has_qualified_declarator(code: LexedCode, head: list[int]) -> bool:
    """As in ``int Lamp::count``."""
    return any(
        (code[at].is_name or code[at].text in {"int", "void", "bool", "double"})
        and code[at + 1].is_name
        and code[at + 2].text == "::"
        and code[at].line == code[at + 1].line
        for at in head
    )


def _needs_global_scope(code: LexedCode, piece: CodePiece) -> bool:
    if piece.sort is Sort.DIRECTIVE:
        return True
    head = list(code.outside_brackets(piece.positions))
    texts = [code[at].text for at in head]
    if texts[0] in {"namespace", "extern"} or texts[:2] == ["inline", "namespace"] or texts[0].isupper():
        return True
    if texts[0] == "template" and (texts[1:2] != ["<"] or texts[2:3] == [">"]):
        return True
    is_specialised = any(code[at].text in TAG_KEYWORDS and code[at + 2].text in {"::", "<"} for at in head)
    first_call = next((at for at in head if code[at].text == "("), 0)
    is_member = "{" in texts and "=" not in texts and code[first_call - 2].text in {"::", "~"}
    return is_specialised or is_member or "operator" in texts or _has_qualified_declarator(code, head)
