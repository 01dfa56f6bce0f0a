"""The headers that come before every example: as many of the library's as compile together, and standard ones."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path

from ..model.containers import closure
from ..storage.cache import digest, digest_of
from ..storage.files import is_file
from .compiler import Compiler, CompilerReport
from .diagnostics import Diagnostic
from .languages import CPP, C
from .tokens import included_by

UNKNOWN = "Unknown_"  # The type of what the reader is to supply.
_OURS = "headers"


def _listed(text: str) -> tuple[str, ...]:
    return tuple(text.split())


_C_HEADERS = _listed(
    "assert.h ctype.h errno.h float.h inttypes.h limits.h math.h stdarg.h stdbool.h stddef.h stdint.h stdio.h "
    "stdlib.h string.h time.h wchar.h"
)
_USUAL_CPP_HEADERS = _listed(
    "algorithm array cassert chrono cmath cstddef cstdint cstdio cstdlib cstring fstream functional iomanip iostream "
    "limits map memory optional set sstream stdexcept string string_view tuple unordered_map utility vector"
)
RARER_CPP_HEADERS = _listed(
    "any atomic barrier bit bitset cctype charconv clocale codecvt compare complex concepts condition_variable csignal "
    "ctime cwchar deque expected filesystem format forward_list future iterator latch list locale memory_resource "
    "mutex numbers numeric print queue random ranges ratio regex semaphore shared_mutex source_location span stack "
    "system_error thread type_traits typeindex typeinfo unordered_set valarray variant"
)
_STANDARD = frozenset((*_C_HEADERS, *_USUAL_CPP_HEADERS, *RARER_CPP_HEADERS, "signal.h", "locale.h", "features.h"))
_UNKNOWN_TYPES = {
    C: f"typedef struct {UNKNOWN} {{ int unknown; }} {UNKNOWN}; enum {UNKNOWN}argument {{ {UNKNOWN}zero }};",
    CPP: f"""struct {UNKNOWN} {{
    {UNKNOWN}() {{}}
    template <class T> {UNKNOWN}(const T&) {{}}
    template <class T> operator T&() const {{ return *static_cast<T*>(0); }}
#if __cplusplus >= 201103L
    template <class... T> {UNKNOWN} operator()(T&&...) const {{ return *this; }}
#endif
}};""",
}


class HeaderGraph:
    """Which of a library's headers include which, by their text alone."""

    def __init__(self, texts: Mapping[Path, str], known_folders: Iterable[Path], asked_for: Iterable[str]) -> None:
        """`asked_for` has the names that examples include."""
        self.paths = sorted(texts)
        self._folders = list(dict.fromkeys(known_folders))
        self._ancestors = sorted(
            {folder for path in texts for folder in path.parents[:-1]}, key=lambda f: (-len(f.parts), f)
        )
        self._search = cache(self._search_folders)
        self._includes = {
            path: {found for name in included_by(text) if (found := self._find(name, path.parent)) in texts and found}
            for path, text in sorted(texts.items())
        }
        for name in asked_for:
            self._search(name)

    @property
    def folder_flags(self) -> Iterator[str]:
        """A folder with a ``time.h`` of its own must not hide the standard one."""
        for folder in self._folders:
            hides = any(is_file(folder / name) for name in _STANDARD)
            yield from ("-idirafter" if hides else "-I", str(folder))

    def owns(self, name: str) -> bool:
        """Whether an included name leads into a folder of the library's headers."""
        parent = Path(name).parent
        return (
            bool(parent.name)
            and ".." not in name
            and any(
                folder.parts[-len(parent.parts) :] == parent.parts and any(path.parent == folder for path in self.paths)
                for folder in self._ancestors
            )
        )

    def reach(self, path: Path) -> set[Path]:
        return closure([path], lambda header: self._includes.get(header, ()))

    def outermost(self, paths: set[Path]) -> list[Path]:
        """The headers that no other includes, widest first. An inner header may not be fit to include directly."""
        reaches = {path: self.reach(path) for path in paths}
        found, covered = [], set[Path]()
        for path in sorted(paths, key=lambda path: (-len(reaches[path]), path)):
            if path not in covered:
                found.append(path)
                covered |= reaches[path]
        return found

    def _find(self, name: str, beside: Path) -> Path | None:
        if name in _STANDARD:
            return None
        return (beside / name).resolve() if is_file(beside / name) else self._search(name)

    def _search_folders(self, name: str) -> Path | None:
        """A folder above the headers in which a name is found is one that the library expects on the path."""
        if name in _STANDARD or ".." in name or Path(name).is_absolute():
            return None
        for folder in (*self._folders, *self._ancestors):
            if is_file(folder / name):
                self._folders += [folder] * (folder not in self._folders)
                return (folder / name).resolve()
        return None


class SharedHeaders:
    def __init__(
        self,
        compiler: Compiler,
        graph: HeaderGraph,
        paths: set[Path],
        first: list[Path],
        prelude: str,
        *,
        uses_std: bool,
    ) -> None:
        """Of `paths`, those in `first` go before the rest. `prelude` holds directives that go before them all."""
        self.compiler = compiler
        self.broken: dict[Path, Diagnostic] = {}  # Headers that do not compile by themselves.
        self.clashing: set[Path] = set()  # Headers that compile alone, but not after the others.
        self.fault: Diagnostic | None = None  # An error that no header can be left out for.
        self._graph = graph
        self._start = "".join(f'#include "{name}"\n' for name in compiler.forced_headers)
        self._start += f'#line 1 "example_prelude"\n{prelude}\n#line 1 "{_OURS}"\n' if prelude else ""
        standard = _C_HEADERS + _USUAL_CPP_HEADERS * (compiler.language == CPP and uses_std)
        self._standard = {path: name for name in standard if (path := compiler.find(name))}
        while True:
            left = paths - self.broken.keys() - self.clashing
            self._direct = list(dict.fromkeys([*(path for path in first if path in left), *graph.outermost(left)]))
            self.text = self._text(self._direct) + "".join(f"#include <{name}>\n" for name in self._standard.values())
            self.text += _UNKNOWN_TYPES[compiler.language] + "\n"
            outcome = compiler.check_headers(self.text, precompile=True)
            if not outcome.errors or not self._leave_out_culprits(outcome):
                break
        self.fault = next(iter(outcome.errors), None)
        self.read = {Path(path) for _, path in outcome.opened}
        self.key = digest(self.text, digest_of(outcome.inputs))

    def _text(self, paths: Iterable[Path]) -> str:
        return self._start + "".join(f'#include "{path.as_posix()}"\n' for path in paths)

    def _leave_out_culprits(self, outcome: CompilerReport) -> bool:
        chains = _chains(outcome)
        culprits: dict[Path, None] = {}
        for error in outcome.errors:
            # A template's error is in the file that defines it, and the trail leads to the one that uses it.
            places = (Path(os.path.realpath(name)) for name in (error.file, *(name for name, _ in error.trail)))
            outermost = [chains[place][0] for place in places if place in chains]
            culprits |= dict.fromkeys([header for header in outermost if header in self._direct][:1] or outermost[:1])
        ours = [header for header in culprits if header in self._direct]
        count = len(self.broken)
        for header in ours:
            if header not in self.broken and (own := self._error_alone(header)):
                self.broken[header] = own
                # One bad header at the bottom would otherwise cost a round for each that includes it.
                chain = chains.get(Path(os.path.realpath(own.file)), [])
                inner = (path for path in reversed(chain[1:]) if path in self._graph.paths)
                if cause := next((path for path in inner if self._error_alone(path) == own), None):
                    self.broken |= {path: own for path in self._graph.paths if cause in self._graph.reach(path)}
        if len(self.broken) > count:
            return True
        if ours:
            self.clashing.add(ours[0])
            return True
        # The library's macros or types break a standard header, or the language is too old for it.
        spoilt = self._standard.keys() & culprits.keys()
        self._standard = {path: name for path, name in self._standard.items() if path not in spoilt}
        return bool(spoilt)

    def _error_alone(self, header: Path) -> Diagnostic | None:
        return next(iter(self.compiler.check_headers(self._text([header])).errors), None)


def _chains(outcome: CompilerReport) -> dict[Path, list[Path]]:
    """For each file, those through which it was first included, ending with itself."""
    chains: dict[Path, list[Path]] = {}
    chain: list[Path] = []
    for depth, name in outcome.opened:
        chain = [*chain[: depth - 1], Path(name)]
        chains.setdefault(Path(name), chain)
    return chains


def split_prelude(prelude: str) -> tuple[str, str]:
    """Split off the opening directives, which go before the headers. Lines keep their numbers."""
    end = depth = 0
    for found in re.finditer(r"(?:\\\n|[^\n])*\n?", prelude):
        line = found[0].strip()
        if line and not line.startswith(("#", "//")):
            break
        depth += bool(re.match(r"#\s*if", line)) - bool(re.match(r"#\s*endif", line))
        end = end if depth else found.end()
    return prelude[:end], "\n" * prelude.count("\n", 0, end) + prelude[end:]
