"""The files of a library: their text, their language, and which one an ``#include`` means."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ...model.containers import group_by_key
from ...storage.files import is_file
from .compiler import is_system_header
from .tokens import Piece, bare, pieces_of

INCLUDES = ("include", "include_next", "import")
_C_SUFFIXES = (".h", ".c", ".inl", ".inc", ".def")
_ONLY_CPP = re.compile(
    r"""::|\btemplate\s*<|\bextern\s*"C|\bnamespace\s*\{|\boperator\s*[-+*/=<>!]+\s*\(
    |\b(?:class|namespace|using|virtual|constexpr|explicit|friend|typename)\s+[a-zA-Z](?![A-Z_0-9]{3,}\s*[;,)])
    |^(?:public|private|protected)\s*:
    |\)\s*(?:const\s*[;{]|noexcept|override)
    |\b(?:struct|union)\s+\w+\s*(?::\s*\w|\{\s*\})  # A base, or no members.
    """,
    re.VERBOSE | re.MULTILINE,
)
_FUNCTION = re.compile(r"[\w\s*&]*[\w*&][\s*&]++[a-zA-Z]\w*+(?<![A-Z]{2})\s*\((?![\s\w]*\*[^()]*\)\s*\()([^()]*)\)\s*")
_DEFAULT_OR_REFERENCE = re.compile(r"\w[\s*]+\w+\s*=(?!=)|\w\s*&\s*\w*\s*(?:,|$)")
_LONGEST_DECLARATION = 400


@dataclass(eq=False)
class Header:
    path: Path
    text: str

    @cached_property
    def pieces(self) -> list[Piece]:
        return pieces_of(self.text)

    @cached_property
    def directives(self) -> list[Piece]:
        return [piece for piece in self.pieces if piece.name]

    @cached_property
    def first_namespace(self) -> str:
        found = re.search(r"^\s*namespace\s+(\w+)\s*\{", self.text, re.MULTILINE)
        return found[1] if found else ""

    @cached_property
    def guard(self) -> Piece | None:
        """The ``#define`` that keeps the file from being read twice."""
        directives = [piece for piece in self.directives if piece.name not in {"pragma", *INCLUDES}]
        tests = [index for index, piece in enumerate(directives[:-1]) if piece.name in {"if", "ifndef"}]
        if not tests or directives[-1].name != "endif":
            return None
        test, definition = directives[tests[0] : tests[0] + 2]
        name = re.fullmatch(r"\s*(?:!\s*defined\W+)?(\w+)\W*", bare(test.rest))
        is_empty = name and definition.name == "define" and bare(definition.rest).split() in ([name[1]], [name[1], "1"])
        depth = 0
        for piece in directives[tests[0] : -1]:
            depth += str(piece.name).startswith("if") - (piece.name == "endif")
            if not depth:
                return None
        return definition if is_empty else None

    @cached_property
    def is_cpp(self) -> bool:
        """Whether the file needs a C++ compiler. A C header may have a little C++ behind a test of ``__cplusplus``."""
        for_both, for_cpp = self._code
        if not self.path.name.endswith(_C_SUFFIXES) or _ONLY_CPP.search(for_both):
            return True
        if _declares_as_cpp(for_both) or _names_a_tag_alone(for_both):
            return True
        return len(for_cpp) > 3 * len(for_both) and _ONLY_CPP.search(for_cpp.replace('extern "C"', "")) is not None

    @property
    def size(self) -> int:
        return sum(map(len, self._code))

    @cached_property
    def _code(self) -> tuple[str, str]:
        """The code outside any test of the language, such as ``#ifdef __cplusplus``, and the code inside one."""
        code: tuple[list[str], list[str]] = ([], [])
        branches: list[bool] = []
        for piece in self.pieces:
            if piece.name in {"if", "ifdef", "ifndef", "elif"}:
                was_apart = piece.name == "elif" and bool(branches) and branches.pop()
                branches.append(was_apart or re.search(r"c_?plusplus|CPLUSPLUS|OBJC|^\s*0\b", piece.rest) is not None)
            elif piece.name == "endif":
                del branches[-1:]
            elif piece.name is None:
                code[any(branches)].append(re.sub(r"\s*\n\s*", "\n", bare(piece.text)))
            elif re.search(r"^\s*<[a-z_]+>|\bnamespace\s+\w+\s*\{", bare(piece.rest)):
                code[any(branches)].append("namespace of_a_directive;")
        return "".join(code[0]), "".join(code[1])


def _declares_as_cpp(code: str) -> bool:
    """Whether a struct has a function or a default value, or a parameter is a reference or has a default."""
    scopes = ["file"]
    for text, end in re.findall(r"([^;{}]*+)([;{}]|$)", code):
        function = _FUNCTION.fullmatch(text) if len(text) < _LONGEST_DECLARATION and scopes[-1] != "code" else None
        if scopes[-1] == "struct" and (function or re.fullmatch(r"[\w\s*]++=.*", text)):
            return True
        if function and _DEFAULT_OR_REFERENCE.search(function[1]):
            return True
        if end == "{":
            scopes.append("struct" if re.search(r"\b(?:struct|union)\b[\w\s]*$", text) else "code")
        elif end == "}" and len(scopes) > 1:
            scopes.pop()
    return False


def _names_a_tag_alone(code: str) -> bool:
    """Whether a struct is named without ``struct`` and without a typedef, which only C++ allows."""
    tags = set(re.findall(r"^(?:struct|enum|union)\s+(\w+)\s*\{", code, re.MULTILINE))
    if "typedef" in code or not tags:
        return False
    return not tags.isdisjoint(re.findall(r"(?:^|[(,;{])\s*(?:const\s+)?(\w+)[ *]+\w+\s*[(,);]", code, re.MULTILINE))


class HeaderFinder:
    def __init__(self, sources: Sequence[Path], folders: Sequence[Path], read: Callable[[Path], bytes]) -> None:
        self.names_sought: set[str] = set()
        self.paths_tried: set[Path] = set()  # Guessed paths, which are inputs of the run too.
        self._folders, self._read = folders, read
        self._opened: dict[Path, Header] = {}
        self._found: dict[tuple[str, Path], Path | None] = {}
        self._sources_by_name = group_by_key((path.name, path) for path in sources)

    def open(self, path: Path) -> Header:
        if path not in self._opened:
            self._opened[path] = Header(path, self._read(path).decode("latin-1"))
        return self._opened[path]

    def find(self, written: str, includer: Path) -> Header | None:
        """`written` starts with the name in its quotes or angle brackets."""
        name = re.match(r'\s*(?:"[^"\0]+|<[^>\0]+)', written)
        if name is None:
            return None
        key = name[0].strip().replace("\\", "/"), includer.parent
        if key not in self._found:
            self.names_sought.add(key[0][1:])
            self._found[key] = next(filter(is_file, self._candidates(*key)), None)
        path = self._found[key]
        return self.open(path) if path else None

    def _candidates(self, written: str, beside: Path) -> Iterator[Path]:
        name, is_quoted = written[1:], written[0] == '"'
        if is_quoted:
            yield Path(os.path.normpath(beside / name))
        if not is_quoted and is_system_header(name):
            return  # A library's own time.h is not <time.h>.
        yield from (Path(os.path.normpath(folder / name)) for folder in self._folders)
        # Nobody told us the library's include folders, so the rest is a guess.
        for folder in (beside, *beside.parents):
            if name.startswith(f"{folder.name}/"):
                self.paths_tried.add(path := Path(os.path.normpath(folder.parent / name)))
                yield path
        namesakes = self._sources_by_name.get(Path(name).name, ())
        alike = (path for path in namesakes if path.as_posix().endswith(f"/{name}"))
        yield from sorted(alike, key=lambda path: -sum(map(beside.is_relative_to, path.parents)))
