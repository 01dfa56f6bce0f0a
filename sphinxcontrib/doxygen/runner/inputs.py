"""The present state of all that a run of Doxygen reads."""

import fnmatch
import os
import re
import subprocess
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from ..storage.cache import digest
from ..storage.files import is_file, relative_path
from ..storage.runs import FilterCall, RunTrace
from .doxyfile import Doxyfile, is_on
from .processes import call
from .trace import quotations_in, variables_in

# Doxygen finds a file in these by the end of its path, and does not say which it took.
_SEARCHED_FOLDERS = (
    *("EXAMPLE_PATH", "IMAGE_PATH", "DOTFILE_DIRS", "MSCFILE_DIRS", "DIAFILE_DIRS"),
    *("PLANTUMLFILE_DIRS", "MERMAIDFILE_DIRS"),
)
# Headers that Doxygen's own FILE_PATTERNS miss.
FURTHER_SUFFIXES = ("tpp", "tcc", "txx", "cuh")
_GUARD_AT_START = re.compile(rb"(?:\s|//[^\n]*+|/\*.*?\*/)*+#\s*(?:pragma once|ifndef\s+\w+\s+#\s*define)", re.DOTALL)


@dataclass
class InputState:
    files: dict[Path, str] = field(default_factory=dict)  # The hash of each file.
    variables: dict[str, str] = field(default_factory=dict)
    filtered: dict[FilterCall, subprocess.CompletedProcess[bytes]] = field(default_factory=dict)

    def key(self, folder: Path) -> str:
        files = sorted((relative_path(path, folder), content) for path, content in self.files.items())
        filtered = (digest(str(done.returncode), done.stdout) for done in self.filtered.values())
        return digest(repr(files), repr(sorted(self.variables.items())), *filtered)


@dataclass(frozen=True)
class RunInputs:
    """Finds the inputs of a run. In doubt a file counts: a needless run is slow, but a missed file is stale."""

    settings: Doxyfile
    folder: Path  # Where Doxygen runs.
    written: frozenset[Path]  # Files and folders of the build itself, without symbolic links.
    time_limit: float
    jobs: int
    takes_further_headers: bool = False

    def paths(self, setting: str) -> list[Path]:
        return [self._path(name) for name in self.settings.get(setting, [])]

    @cached_property
    def roots(self) -> list[Path]:
        return self.paths("INPUT") or [self.folder]

    @cached_property
    def excluded(self) -> set[Path]:
        """What the build writes is no input, unless INPUT names something in it."""
        named = {path for root in self.roots for path in (root.resolve(), *root.resolve().parents)}
        return set(self.written - named)

    def sources(self) -> dict[Path, Path | None]:
        """Each file of INPUT as Doxygen spells it, with the last link to a folder that led to it."""
        is_chosen = _matcher(self.settings.get("FILE_PATTERNS") or ["*"], re.IGNORECASE)
        is_unwanted, excluded = _matcher(self.settings.get("EXCLUDE_PATTERNS", [])), set(self.paths("EXCLUDE"))

        def is_skipped(path: Path) -> bool:
            return path in excluded or is_unwanted(path)

        return {
            path: link
            for root in self.roots
            for path, link in self._walk(root, is_skipped, recursive=is_on(self.settings, "RECURSIVE"))
            if path == root or is_chosen(path) or self.is_further_header(path)
        }

    def is_further_header(self, path: Path) -> bool:
        """Some libraries give their headers no suffix, as the standard library does."""
        if not self.takes_further_headers or path.suffix:
            return self.takes_further_headers and path.suffix[1:] in FURTHER_SUFFIXES
        with suppress(OSError), path.open("rb") as file:
            return _GUARD_AT_START.match(file.read(2**14)) is not None
        return False

    def filter_of(self, path: Path) -> str:
        return next((command for matches, command in self._filters if matches(path)), "")

    @cached_property
    def _filters(self) -> list[tuple[Callable[[Path], bool], str]]:
        entries = [*self.settings.get("FILTER_PATTERNS", []), f"*={' '.join(self.settings.get('INPUT_FILTER', []))}"]
        pairs = (entry.replace('\\"', '"').partition("=") for entry in entries)
        return [(_matcher([pattern]), command) for pattern, _, command in pairs]

    def call_filter(self, made: FilterCall) -> subprocess.CompletedProcess[bytes]:
        search = os.pathsep.join([*map(str, self.paths("EXTERNAL_TOOL_PATH")), os.environ.get("PATH", os.defpath)])
        command = f'{made.command} "{self._path(made.file).as_posix()}"'
        return call(command, self.folder, self.time_limit, variables={"PATH": search})

    def state(self, trace: RunTrace) -> InputState:
        sources = {*self.sources(), *map(self._path, trace.inputs)}
        quoted, variables = self._quoted(trace)
        paths = {*sources, *quoted, *self._included(trace, sources), *self._named_by_settings()}
        if trace.shows_date:
            variables.add("SOURCE_DATE_EPOCH")
        return InputState(
            {path: digest(content) for path in paths if (content := content_of(path)) is not None},
            _values(variables),
            self._filter(trace.filter_calls),
        )

    def _path(self, name: str, folder: Path | None = None) -> Path:
        return Path(os.path.normpath((folder or self.folder) / name))

    def _walk(
        self, root: Path, is_skipped: Callable[[Path], bool], *, recursive: bool
    ) -> Iterator[tuple[Path, Path | None]]:
        if is_file(root):
            yield root, None
        seen = set(self.excluded)
        waiting: list[tuple[Path, Path | None]] = [(root, None)]
        while waiting:
            folder, link = waiting.pop()
            real = Path(os.path.realpath(folder))
            if real in seen:
                continue
            seen.add(real)
            names = _names_in(folder)
            if names and folder.is_symlink():
                folder, link = real, folder
            for name in names:
                path = folder / name
                if is_skipped(path) or real / name in self.excluded:
                    continue
                if is_file(path):
                    yield path, link
                elif recursive and not name.startswith("."):
                    waiting.append((path, link))

    def _named_by_settings(self) -> Iterator[Path]:
        for setting in _SEARCHED_FOLDERS:
            switch = "EXAMPLE_RECURSIVE" if setting == "EXAMPLE_PATH" else "RECURSIVE"
            recursive = is_on(self.settings, "RECURSIVE") or is_on(self.settings, switch)
            for root in self.paths(setting):
                yield from (path for path, _ in self._walk(root, lambda _: False, recursive=recursive))
        yield from self.paths("LAYOUT_FILE") or [self.folder / "DoxygenLayout.xml"]
        yield from self.paths("FORMULA_MACROFILE")
        for name in self.settings.get("CITE_BIB_FILES", []):
            yield self._path(name.removesuffix(".bib") + ".bib")
        for entry in self.settings.get("TAGFILES", []):
            yield self._path(entry.partition("=")[0].strip())

    def _included(self, trace: RunTrace, sources: set[Path]) -> set[Path]:
        """The included files. Threads mix the lines of the trace, so each name is tried beside every file read."""
        by_first_part: dict[str, list[str]] = defaultdict(list)
        for name in trace.includes:
            first = re.split(r"[/\\]", name)[0].casefold()
            by_first_part["" if first in {".", ".."} or first.endswith(":") else first].append(name)
        found: set[Path] = set()
        seen: set[Path] = set()
        waiting = {self.folder, *self.roots, *self.paths("INCLUDE_PATH"), *(source.parent for source in sources)}
        while waiting:
            seen.add(folder := waiting.pop())
            for first in {"", *(name.casefold() for name in _names_in(folder))} & by_first_part.keys():
                paths = {self._path(name, folder) for name in by_first_part[first]}
                files = set(filter(is_file, paths - found))
                found |= files
                waiting |= {file.parent for file in files} - seen
        return found

    def _quoted(self, trace: RunTrace) -> tuple[set[Path], set[str]]:
        """The files that comments quote, and the variables that they name.

        A quoted file may quote others. Older versions of Doxygen do not print that, so each is searched too.
        """
        folders = [self.folder, *self.paths("EXAMPLE_PATH")]
        examples: dict[str, list[Path]] = defaultdict(list)
        for root in folders[1:] if trace.quotations else ():
            for path, _ in self._walk(root, lambda _: False, recursive=True):
                examples[path.name].append(path)
        found: set[Path] = set()
        variables, waiting = set(trace.variables), list(trace.quotations)
        while waiting:
            name = waiting.pop()
            for path in {*(self._path(name, folder) for folder in folders), *examples[Path(name).name]} - found:
                found.add(path)
                content = content_of(path) or b""
                waiting += quotations_in(content)
                variables.update(variables_in(content))
        return found, variables

    def _filter(self, calls: Iterable[FilterCall]) -> dict[FilterCall, subprocess.CompletedProcess[bytes]]:
        """We cannot tell which files a filter reads, so we run it again and compare its output."""
        # A trace may come from a shared cache, so only a command that the settings name is run.
        commands = [" ".join(self.settings.get("INPUT_FILTER", []))]
        for setting in ("FILTER_PATTERNS", "FILTER_SOURCE_PATTERNS"):
            commands += (entry.partition("=")[2] for entry in self.settings.get(setting, []))
        known = set(map(_without_quoting, commands)) - {""}
        calls = [made for made in calls if _without_quoting(made.command) in known and is_file(self._path(made.file))]
        with ThreadPoolExecutor(self.jobs) as threads:
            return dict(zip(calls, threads.map(self.call_filter, calls), strict=True))


def _matcher(patterns: list[str], flags: int = 0) -> Callable[[Path], bool]:
    """Doxygen tries a pattern on the name and on the whole path."""
    either = re.compile("|".join(fnmatch.translate(pattern.replace("[^", "[!")) for pattern in patterns), flags)
    return lambda path: bool(patterns and (either.match(path.name) or either.match(path.as_posix())))


def _names_in(folder: Path) -> list[str]:
    with suppress(OSError):
        return sorted(path.name for path in folder.iterdir())
    return []


def content_of(path: Path) -> bytes | None:
    with suppress(OSError):
        return path.read_bytes() if is_file(path) else None
    return None


def _values(variables: set[str]) -> dict[str, str]:
    """The values of environment variables. Doxygen expands them in turn, so one may name further variables."""
    values: dict[str, str] = {}
    while waiting := variables - values.keys():
        for name in waiting:
            values[name] = os.environ.get(name, "")
            variables.update(variables_in(os.fsencode(values[name])))
    return values


def _without_quoting(command: str) -> str:
    return re.sub(r'[\s"\\]', "", command)
