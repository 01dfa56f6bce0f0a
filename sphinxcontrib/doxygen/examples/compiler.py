"""Choosing a compiler and its flags, and having it parse a text unless the cache knows the outcome."""

import hashlib
import os
import re
import shlex
import shutil
import subprocess
import threading
from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec import Struct

from ..model.problems import InputError, Subtype
from ..runner.compile_commands import LAUNCHERS, Compilation
from ..runner.processes import call
from ..storage.cache import Cache, digest
from ..storage.files import is_file
from .diagnostics import Diagnostic, read_errors
from .languages import CPP, C

TIME_LIMIT = 60  # Seconds for an example.
HEADERS_TIME_LIMIT = 600

_VARIABLES = {C: "CC", CPP: "CXX"}
_USUAL_NAMES = {C: ("cc", "gcc", "clang"), CPP: ("c++", "g++", "clang++")}
_SEARCH_VARIABLES = ("CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "SDKROOT", "GCC_EXEC_PREFIX", "COMPILER_PATH")
_FLAGS_WITH_VALUE = {"-D", "-U", "-I", "-isystem", "-iquote", "-idirafter", "-isysroot", "--sysroot"}
# Any other flag could load a plugin, write a file or turn a warning into an error.
_PARSING_FLAG = re.compile(
    r"-pthread|-ansi|-nostdinc(\+\+)?|-stdlib=[\w+]+|--target=[\w.-]+|-m(?!llvm)[\w=.+-]+|-f(no-)?(exceptions|rtti|char8_t"
    r"|ms-extensions|ms-compatibility|declspec|permissive|(un)?signed-char|short-(enums|wchar)|openmp|concepts|coroutines"
    r"(-ts)?|blocks|gnu-keywords|operator-names|freestanding|sized-deallocation|aligned-new|(template|constexpr)-depth=\d+)"
)
_GCC_FLAGS = ("-fno-diagnostics-show-caret", "-fdiagnostics-color=never", "-ftrack-macro-expansion=0")
# Clang would otherwise go on as if a misspelt name were right.
_CLANG_FLAGS = ("-fno-caret-diagnostics", "-fno-color-diagnostics", "-ferror-limit=0", "-fno-spell-checking")
# Older compilers only warn of these, though each is a call that does not fit.
_C_ERRORS = ("-Werror=implicit-function-declaration", "-Werror=int-conversion", "-Werror=incompatible-pointer-types")
_ABSENT = ""


class CompilerReport(Struct, frozen=True):
    errors: list[Diagnostic]
    opened: list[tuple[int, str]]  # Each header in the order of reading, after its depth.
    inputs: dict[str, str]  # Hashes of those headers, and of absent files that would be read in their place.


class _Traits(Struct, frozen=True):
    is_clang: bool
    search_path: list[str]


class CompilerStopped(Exception):
    """The compiler crashed or ran out of time, so nothing is known of the text."""


class Compiler:
    def __init__(
        self, language: str, compilations: list[Compilation], more_flags: list[str], cache: Cache, folder: Path
    ) -> None:
        """`folder` is empty, and is deleted after the build."""
        self.language = language
        self.folder = folder
        self._cache = cache
        self._digests: dict[str, str] = {}
        self._precompiled: set[Path] = set()
        self._lock = threading.Lock()
        own = [entry for entry in compilations if entry.is_c == (language == C)]
        self.forced_headers = list(
            dict.fromkeys(name for entry in own for name in entry.values("-imacros", "-include"))
        )
        program = _program(language, own)
        self.name = Path(program[0]).name
        self._command = [
            *program[:1],
            *_standard(language, own),
            *program[1:],
            *_flags(own or compilations),
            *more_flags,
        ]
        programs = (self.digest(shutil.which(word) or "") for word in program if not word.startswith("-"))
        self._key = digest(
            language, *self._command, *programs, *(os.environ.get(name, "") for name in _SEARCH_VARIABLES)
        )
        traits = cache.remember("compiler", self._key, _Traits, self._ask_traits)
        self._is_clang, self.search_path = traits.is_clang, list(map(Path, traits.search_path))
        self._command += _CLANG_FLAGS if self._is_clang else _GCC_FLAGS
        if language == C:
            self._command += _C_ERRORS
            self._command += ["-Wno-incompatible-pointer-types-discards-qualifiers"] * self._is_clang

    def find(self, header: str, beside: Path | None = None) -> Path | None:
        paths = (folder / header for folder in (*([beside] if beside else ()), *self.search_path))
        return next((path.resolve() for path in paths if is_file(path)), None)

    def digest(self, path: str) -> str:
        """Each file is hashed once in a build."""
        if path not in self._digests:
            try:
                with Path(path).open("rb") as file:
                    self._digests[path] = hashlib.file_digest(file, "sha256").hexdigest()[:32]
            except OSError:
                self._digests[path] = _ABSENT
        return self._digests[path]

    def recall(self, key: str) -> CompilerReport | None:
        outcome = self._cache.get("example", digest(self._key, key), CompilerReport)
        is_current = outcome and all(self.digest(path) == content for path, content in outcome.inputs.items())
        return outcome if is_current else None

    def keep(self, key: str, outcome: CompilerReport) -> CompilerReport:
        self._cache.put("example", digest(self._key, key), outcome)
        return outcome

    def check_headers(self, text: str, *, precompile: bool = False) -> CompilerReport:
        if outcome := self.recall(text):
            return outcome
        with self._lock:
            # The preprocessor alone finds a header that is for another platform, in a fraction of the time.
            outcome = self._run(["-M", "-x", self.language.lower(), "-"], text, HEADERS_TIME_LIMIT)
            if not outcome.errors:
                outcome = self._precompile(text) if precompile else self._parse(text, [], HEADERS_TIME_LIMIT)
        return self.keep(text, outcome)

    def parse(self, text: str, headers: str) -> CompilerReport:
        """`headers` comes before the text, and is compiled only once."""
        if not headers:
            return self._parse(text, [], TIME_LIMIT)
        with self._lock:
            if self._header_file(headers) not in self._precompiled:
                self._precompile(headers)
        return self._parse(text, ["-include", str(self._header_file(headers))], TIME_LIMIT)

    def _parse(self, text: str, flags: list[str], time_limit: float) -> CompilerReport:
        return self._run([*flags, "-fsyntax-only", "-x", self.language.lower(), "-"], text, time_limit)

    def _header_file(self, text: str) -> Path:
        return self.folder / f"{digest(self._key, text)}.h"

    def _precompile(self, text: str) -> CompilerReport:
        """Both compilers use NAME.gch in place of a header that ``-include`` names."""
        path = self._header_file(text)
        path.write_text(text, "utf-8")
        self._precompiled.add(path)
        flags = ["-fpch-instantiate-templates"] * (self._is_clang and self.language == CPP)
        flags += ["-x", f"{self.language.lower()}-header", str(path), "-o", f"{path}.gch"]
        return self._run(flags, "", HEADERS_TIME_LIMIT)

    def _run(self, arguments: list[str], text: str, time_limit: float) -> CompilerReport:
        done = self._call(["-H", *arguments], text, time_limit)
        printed = done.stderr.decode(errors="replace")
        errors = read_errors(printed)
        if done.returncode and (not errors or done.returncode != 1 or "internal compiler error" in printed):
            raise CompilerStopped(self._complaint(done))
        listed = ((len(dots), self.folder / name) for dots, name in re.findall(r"^(\.+) (.+)", printed, re.MULTILINE))
        opened = [(depth, os.path.realpath(path)) for depth, path in listed if path.parent != self.folder]
        inputs = {path for _, path in opened}
        inputs.update(rival for path in tuple(inputs) for rival in self._rivals(path))
        for error in errors:
            if error.missing_header:
                inputs.update(
                    str(folder / error.missing_header) for folder in (Path(error.file).parent, *self.search_path)
                )
        return CompilerReport(errors, opened, {path: self.digest(path) for path in sorted(inputs)})

    def _rivals(self, path: str) -> Iterator[str]:
        """The places in which a new file would hide this one."""
        for count, folder in enumerate(self.search_path):
            if path.startswith(prefix := f"{folder}{os.sep}"):
                yield from (str(earlier / path.removeprefix(prefix)) for earlier in self.search_path[:count])

    def _ask_traits(self) -> _Traits:
        try:
            done = self._call(["-x", self.language.lower(), "-E", "-dM", "-v", "-"], "", TIME_LIMIT)
        except CompilerStopped as error:
            raise InputError(str(error), Subtype.EXAMPLE) from None
        if done.returncode:
            raise InputError(self._complaint(done), Subtype.EXAMPLE)
        if b"__GNUC__" not in done.stdout and b"__clang__" not in done.stdout:
            raise InputError(f"{self._command[0]} is neither GCC nor Clang", Subtype.EXAMPLE)
        printed = os.fsdecode(done.stderr)
        listed = re.findall(
            r"^ (\S.*)", printed.partition("search starts here:")[2].partition("End of")[0], re.MULTILINE
        )
        # A folder that does not exist yet may come to hide any other.
        absent = re.findall(r'^ignoring nonexistent directory "(.+)"', printed, re.MULTILINE)
        return _Traits(b"__clang__" in done.stdout, [os.path.realpath(folder) for folder in (*absent, *listed)])

    def _call(self, arguments: list[str], text: str, time_limit: float) -> subprocess.CompletedProcess[bytes]:
        try:
            # We read its messages, so they must be in English.
            return call([*self._command, *arguments], self.folder, time_limit, text.encode(), {"LC_ALL": "C"})
        except subprocess.TimeoutExpired:
            raise CompilerStopped(f"{self.name} took longer than {time_limit:g} s and was stopped") from None
        except OSError as error:
            raise InputError(
                f"cannot run the compiler {self._command[0]} ({error.strerror})", Subtype.EXAMPLE
            ) from None

    def _complaint(self, done: subprocess.CompletedProcess[bytes]) -> str:
        lines = done.stderr.decode(errors="replace").strip().splitlines() or ["it printed nothing"]
        said = next((line for line in lines if "error" in line), lines[-1])
        return f"{self._command[0]} failed with status {done.returncode}: {said}"


def _program(language: str, compilations: Sequence[Compilation]) -> list[str]:
    variable = _VARIABLES[language]
    # Microsoft's compiler takes other flags, but its definitions and folders still serve.
    named = [entry.compiler for entry in compilations if not re.search(r"(?i)\bcl(\.exe)?$", entry.compiler)]
    if named:
        words, origin = [max(named, key=named.count)], "'compile_commands'"
    elif value := os.environ.get(variable, "").strip():
        words, origin = [value] if shutil.which(value) else shlex.split(value, posix=os.name == "posix"), variable
    elif usual := next(filter(shutil.which, _USUAL_NAMES[language]), ""):
        words, origin = [usual], ""
    else:
        names = ", ".join(_USUAL_NAMES[language])
        raise InputError(f"none of {names} is on the path; install GCC or Clang, or set {variable}", Subtype.EXAMPLE)
    if len(words) > 1 and Path(words[0]).stem in LAUNCHERS:
        del words[0]
    path = shutil.which(words[0])
    if path is None:
        raise InputError(f"the compiler {words[0]!r}, which {origin} names, is not installed", Subtype.EXAMPLE)
    return [str(Path(path).absolute()), *words[1:]]


def _standard(language: str, compilations: Sequence[Compilation]) -> list[str]:
    """The latest standard of any entry. With no entries C++ gets ours, since compilers differ in their defaults."""

    def year(standard: str) -> str:
        digits = re.sub(r"^\D*(\d+:\d\d)?", "", standard)
        return ("0" if digits.startswith(("8", "9")) else "1") + digits

    named = [standard for entry in compilations for standard in entry.values("-std")[-1:]]
    if named:
        return [f"-std={max(named, key=year)}"]
    return ["-std=gnu++20"] if language == CPP and not compilations else []


def _flags(compilations: Sequence[Compilation]) -> Iterator[str]:
    """The flags of all the entries together. Where they disagree about a macro or an option, the first counts."""
    chosen: dict[str, tuple[str, ...]] = {}
    for entry in compilations:
        own: dict[str, tuple[str, ...]] = {}
        for name, value in entry.flags:
            if name in {"-D", "-U"}:
                own[re.split(r"[=(]", value)[0]] = (name + value,)
            elif name in _FLAGS_WITH_VALUE:
                own[name + value] = (name, value)
            elif _PARSING_FLAG.fullmatch(name):
                own[name.replace("-fno-", "-f").partition("=")[0]] = (name,)
        chosen |= {subject: words for subject, words in own.items() if subject not in chosen}
    return (word for words in chosen.values() for word in words)
