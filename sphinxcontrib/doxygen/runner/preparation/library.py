"""Preparing the sources of a run. Doxygen gets the result through a filter, so its listings show the true files."""

import codecs
import shlex
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from msgspec import Struct

from ...model.kinds import IMPLEMENTATION_SUFFIXES
from ...storage.cache import Cache, digest, digest_of
from ..compile_commands import BuildFlags
from .branches import TextPart, Unit
from .compiler import predefined
from .headers import INCLUDES, Header, HeaderFinder
from .macros import Macro, MacroHistory, definition_of, parse_macro
from .rewriting import MacroFinding, Rewriter, Rewritten
from .tokens import bare

# The filter prints the prepared copy of a file, and any other file as it is. Versions of Doxygen differ in which
# links to folders they resolve.
_SHELL_FILTER = """\
prepared() {
    copy="$1/files$2"
    [ -f "$copy" ] || copy="$1/files$(cd -P "${2%/*}" 2>/dev/null && pwd)/${2##*/}"
    [ -f "$copy" ] || copy="$2"
    exec cat "$copy"
}
"""
_BATCH_FILTER = '@if exist "%~dp0files%~pnx1" (type "%~dp0files%~pnx1") else type "%~f1"\r\n'


@dataclass(frozen=True)
class Library:
    sources: Sequence[Path]  # All of Doxygen's input.
    c_and_cpp: Sequence[Path]
    include_folders: Sequence[Path]
    read: Callable[[Path], bytes]
    flags: BuildFlags
    predefined: Sequence[str]  # The user's PREDEFINED.
    expand_as_defined: Sequence[str]
    language: str  # "C" or "C++", if the user chose.


@dataclass
class Prepared:
    texts: dict[Path, bytes]
    is_c: bool
    cpp_files: list[Path]  # In a library of C, the files that are C++.
    findings: list[tuple[Path, MacroFinding]]
    classes: dict[Path, list[tuple[str, int]]]  # Each with its line.
    expanded: list[str]
    switches: list[str]  # Undefined names that keep documented code out, the most telling first.
    headers: HeaderFinder

    def write_filter(self, folder: Path) -> str:
        """Returns the value for INPUT_FILTER."""
        for path, text in self.texts.items():
            for spelling in {path, path.parent.resolve() / path.name}:
                copy = folder / "files" / spelling.relative_to(spelling.anchor)
                copy.parent.mkdir(parents=True, exist_ok=True)
                copy.write_bytes(text)
        if sys.platform == "win32":
            (folder / "filter.cmd").write_bytes(_BATCH_FILTER.encode())
            return f'call "{folder / "filter.cmd"}"'
        (folder / "filter.sh").write_text(_SHELL_FILTER)
        # It runs in the shell that Doxygen starts, two or three times for each file.
        return f". {shlex.quote(str(folder / 'filter.sh'))}; prepared {shlex.quote(str(folder))}"


class _Remembered(Struct, array_like=True):
    result: Rewritten
    asked: list[tuple[str, int]]  # The macros that the result depends on, each with the part that uses it.
    answers: str


def prepare(library: Library, cache: Cache) -> Prepared:
    headers = HeaderFinder(library.sources, library.include_folders, lambda path: _plain(library.read(path)))
    files = [file for file in map(headers.open, library.c_and_cpp) if not _is_objective_c(file)]
    is_c = library.language == "C" or (not library.language and len(files) == len(library.c_and_cpp) and _is_c(files))
    cpp_files = [file for file in files if file.is_cpp] if is_c else files
    macros = MacroHistory()
    for setting in library.predefined:
        macros.define(definition_of(setting))
    macros.locked = set(macros.now)
    unit = Unit(headers, macros)
    in_order, in_cpp = _in_order(files, headers), set(cpp_files)
    for standard, group in (
        (library.flags.c_standard or "c", [file for file in in_order if file not in in_cpp]),
        (library.flags.cpp_standard or "c++", [file for file in in_order if file in in_cpp]),
    ):
        for setting in (*predefined(standard), *library.flags.definitions) if group else ():
            macros.define(definition_of(setting))
        for file in (*map(headers.open, library.flags.first_headers), *group) if group else ():
            before = dict(macros.now) if _is_implementation(file) else {}
            unit.read(file)
            _forget_own_macros(file, macros, before)
    names, forced = macros.names(), frozenset({*macros.locked, *library.expand_as_defined})
    shared_key, sources = digest_of((sorted(names), sorted(forced))), set(library.sources)
    results = {
        file.path: _rewritten(parts, macros, lambda find: Rewriter(names, forced, find), shared_key, cache)
        for file, parts in unit.parts.items()
        if file.path in sources and not _is_objective_c(file)
    }
    # Nothing of an implementation file is published, unless the library has no headers.
    published = sorted(path for path in results if not _is_implementation(headers.open(path))) or sorted(results)
    return Prepared(
        {path: results[path].text.encode("latin-1") if path in results else library.read(path) for path in sources},
        is_c,
        [file.path for file in cpp_files if is_c],
        [(path, finding) for path in published for finding in results[path].findings],
        {path: results[path].classes for path in published},
        sorted({name for result in results.values() for name in result.expanded}),
        [name for name, _ in unit.switches.most_common()],
        headers,
    )


def _plain(data: bytes) -> bytes:
    """Remove a byte order mark and unify the ends of lines, since Doxygen accepts all these forms."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        data = data.decode("utf-16", "replace").encode()
    return data.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n").replace(b"\r", b"\n")


def _is_objective_c(file: Header) -> bool:
    return any(word in file.text and word in bare(file.text) for word in ("@interface", "@protocol"))


def _is_implementation(file: Header) -> bool:
    return file.path.name.lower().endswith(IMPLEMENTATION_SUFFIXES)


def _is_c(files: list[Header]) -> bool:
    """Whether this is a C library. It may have some C++ too, if its headers are mostly C with ``extern "C"``."""
    if not any(file.path.suffix in {".h", ".c"} for file in files):
        return False
    if not any(file.is_cpp for file in files):
        return True
    headers = [file for file in files if not _is_implementation(file)]
    if not any('extern "C"' in file.text and not file.is_cpp for file in headers):
        return False
    return sum(-file.size if file.is_cpp else file.size for file in headers) > 0


def _in_order(files: list[Header], headers: HeaderFinder) -> list[Header]:
    """Outermost headers come first, since the headers that they include may rely on their macros."""
    includes = {
        file: {headers.find(piece.rest, file.path) for piece in file.directives if piece.name in INCLUDES} - {None}
        for file in files
    }
    included = {other for file, others in includes.items() if not _is_implementation(file) for other in others}
    return sorted(files, key=lambda file: (_is_implementation(file), file in included, -len(includes[file])))


def _forget_own_macros(file: Header, macros: MacroHistory, before: dict[str, Macro]) -> None:
    """Undo the definitions of an implementation file, which no other file sees."""
    for piece in file.directives if before else ():
        if piece.name in {"define", "undef"} and (macro := parse_macro(piece.rest)):
            macros.set(macro.name, before.get(macro.name))


def _rewritten(
    parts: list[TextPart],
    macros: MacroHistory,
    make_rewriter: Callable[[Callable[[str, int], Macro | None]], Rewriter],
    shared_key: str,
    cache: Cache,
) -> Rewritten:
    """Rewrite a file, or take the result from the cache if the file and the macros that it uses are the same."""
    asked: dict[tuple[str, int], Macro | None] = {}

    def find(name: str, part: int) -> Macro | None:
        if (name, part) not in asked:
            asked[name, part] = macros.at(name, parts[part].moment)
        return asked[name, part]

    def answers(questions: Sequence[tuple[str, int]]) -> Iterator[Macro | None]:
        return (macros.at(name, parts[part].moment) for name, part in questions)

    key = digest(shared_key, digest_of([part[:2] for part in parts]))
    known = cache.get("prepared", key, _Remembered)
    if known and known.answers == digest_of(list(answers(known.asked))):
        return known.result
    result = make_rewriter(find).rewrite(parts)
    cache.put("prepared", key, _Remembered(result, list(asked), digest_of(list(asked.values()))))
    return result
