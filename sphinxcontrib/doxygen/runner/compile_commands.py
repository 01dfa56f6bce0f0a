"""Reading a ``compile_commands.json``."""

import os
import shlex
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec

from ..model.problems import InputError, Subtype
from ..storage.files import read_file

LAUNCHERS = {"ccache", "sccache", "distcc", "icecc"}
_FOLDER_FLAGS = ("-isystem", "-iquote", "-idirafter", "-I")
_FLAGS_WITH_VALUE = (*_FOLDER_FLAGS, "-include", "-imacros", "-isysroot", "--sysroot", "-D", "-U")
_MSVC_FLAGS = {
    "/D": "-D",
    "/U": "-U",
    "/I": "-I",
    "/external:I": "-isystem",
    "-external:I": "-isystem",
    "/FI": "-include",
}


class _Entry(msgspec.Struct):
    directory: str
    file: str
    command: str = ""
    arguments: list[str] = []


class Compilation(NamedTuple):
    """One entry. Each flag is in GCC's spelling, apart from its value, and each path is absolute."""

    file: Path
    compiler: str
    flags: tuple[tuple[str, str], ...]

    def values(self, *names: str) -> list[str]:
        return [value for name, value in self.flags if name in names]

    @property
    def include_folders(self) -> list[Path]:
        return list(map(Path, self.values(*_FOLDER_FLAGS)))

    @property
    def is_c(self) -> bool:
        return self.file.suffix == ".c" and "++" not in self.compiler


class BuildFlags(NamedTuple):
    """The flags of all the entries that compile a library, taken together."""

    definitions: tuple[str, ...] = ()  # As the values of -D.
    include_folders: tuple[Path, ...] = ()
    first_headers: tuple[Path, ...] = ()  # The headers that -include or -imacros puts before each file.
    c_standard: str = ""
    cpp_standard: str = ""


def build_flags(compilations: list[Compilation], roots: Sequence[Path]) -> BuildFlags:
    """`roots` are the library's files and folders. Where its entries differ, the most usual value counts."""
    roots = [root.resolve() for root in roots]

    def concerns_library(one: Compilation) -> bool:
        paths = [path.resolve() for path in (one.file, *one.include_folders)]
        return any(path.is_relative_to(root) or root.is_relative_to(path) for path in paths for root in roots)

    chosen = list(filter(concerns_library, compilations)) or compilations
    definitions: Counter[tuple[str, str]] = Counter()
    for one in chosen:
        last = {value.partition("=")[0]: (flag, value) for flag, value in one.flags if flag in {"-D", "-U"}}
        definitions.update((name, value) for name, (flag, value) in last.items() if flag == "-D")
    standards = [
        value for value, _ in Counter(last for one in chosen for last in one.values("-std")[-1:]).most_common()
    ]
    first_headers = (Path(value) for one in chosen for value in one.values("-include", "-imacros"))
    return BuildFlags(
        tuple(sorted(dict(pair for pair, _ in reversed(definitions.most_common())).values())),
        tuple(dict.fromkeys(folder for one in chosen for folder in one.include_folders if folder.is_dir())),
        tuple(dict.fromkeys(first_headers)),
        next((value for value in standards if "++" not in value), ""),
        next((value for value in standards if "++" in value), ""),
    )


def read_compilations(path: Path) -> list[Compilation]:
    try:
        entries = msgspec.json.decode(read_file(path).decode("utf-8-sig"), type=list[_Entry])
        found = [_compilation(entry, path.parent / entry.directory) for entry in entries]
    except (InputError, ValueError, msgspec.DecodeError) as error:
        raise InputError(f"cannot read 'compile_commands', {path}: {error}", Subtype.RUN) from None
    if not found:
        raise InputError(f"'compile_commands', {path}, has no entry", Subtype.RUN)
    return found


def _compilation(entry: _Entry, folder: Path) -> Compilation:
    words = [word for word in entry.arguments or _split(entry.command, folder) if Path(word).stem not in LAUNCHERS]
    if not words:
        raise ValueError(f"the entry of {entry.file} has neither 'command' nor 'arguments'")
    is_msvc = words[0].lower().removesuffix(".exe").endswith(("/cl", "\\cl", "clang-cl")) or words[0] in {
        "cl",
        "cl.exe",
    }
    flags = _flags(_expanded(words[1:], folder), folder, is_msvc=is_msvc)
    return Compilation(Path(os.path.normpath(folder / entry.file)), words[0], tuple(flags))


def _split(command: str, folder: Path) -> list[str]:
    """On Windows a backslash escapes only a quote."""
    is_windows = folder.drive or str(folder)[1:2] == ":"
    return shlex.split(command.replace("\\", "\\\\").replace('\\\\"', '\\"') if is_windows else command)


def _expanded(words: list[str], folder: Path) -> Iterator[str]:
    """CMake puts long lists of flags into a file, and names that after an ``@``."""
    for word in words:
        is_file = word.startswith("@") and (folder / word[1:]).is_file()
        yield from _split((folder / word[1:]).read_text("utf-8-sig"), folder) if is_file else [word]


def _flags(words: Iterator[str], folder: Path, *, is_msvc: bool) -> Iterator[tuple[str, str]]:
    for word in words:
        for theirs, ours in _MSVC_FLAGS.items() if is_msvc else ():
            word = ours + word.removeprefix(theirs) if word.startswith(theirs) else word
        if word.startswith(("-std=", "--std=", "/std:", "-std:")):
            yield "-std", word.replace(":", "=").partition("=")[2].replace("c++latest", "c++23")
        elif word in {"-include-pch", "-Xclang", "-o", "-x", "-MF", "-MT"}:
            next(words, "")
        elif name := next((name for name in _FLAGS_WITH_VALUE if word.startswith(name)), ""):
            value = word.removeprefix(name).removeprefix("=") or next(words, "")
            yield name, value if name in {"-D", "-U"} else os.path.normpath(folder / value)
        elif word.startswith("-"):
            yield word, ""
