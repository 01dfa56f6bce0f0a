"""A library's files on this machine, and where in them a code block is written. Doxygen's output does not say."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from ..model.containers import group_by_key
from ..model.problems import naming_in_errors
from ..runner.compile_commands import Compilation
from ..sources.source import Source
from ..storage.files import is_file, read_file

_SKIP = re.compile(r"<!--\s*doxygen-examples:\s*skip\s*-->")
_OPENING = re.compile(r"[\\@]code\b(?:\{[^}]*\})?|```|~~~|<code>|\.\. code")
_CLOSING = re.compile(r"[\\@]endcode\b|```|~~~|</code>")
_CODE_COMMAND = re.compile(r"[\\@](end)?code\b")
_VERBATIM = re.compile(r"[\\@]verbatim\b|<pre>", re.IGNORECASE)
_AROUND_CODE = re.compile(r".*[\\@]code\b(?:\{[^}]*\})?|[\\@]endcode\b.*|\*/\s*$")
_LINES_TO_LOOK_AHEAD = 5
_HEADER = re.compile(r"(\.(h|hh|hpp|hxx|h\+\+|cuh)|(^|/)\w+)$", re.IGNORECASE)


class TextFile:
    def __init__(self, name: str, path: Path) -> None:
        self.name = name  # As Doxygen has it.
        self.path = path
        with naming_in_errors(path):
            data = read_file(path)
        self.text = re.sub(r"\r\n?", "\n", data.decode("utf-8-sig", errors="replace"))
        self.lines = self.text.split("\n")

    def is_marked_to_skip(self, line: int) -> bool:
        """The mark stands on the line that opens a block, or on the last one before it that is not empty."""
        return bool(_SKIP.search(self.lines[line]) or _SKIP.search(self.lines[self.line_before(line)]))

    def line_before(self, line: int) -> int:
        before = (at for at in range(line - 1, -1, -1) if self.lines[at].strip(" \t/*!"))
        return next(before, line)


class BlockPlace(NamedTuple):
    file: TextFile
    lines: tuple[int, ...]  # For each line of the block, its line in the file, from 0.
    opening: int  # The line of the command or fence before it, or else its first line.
    is_fenced: bool

    @property
    def is_verbatim(self) -> bool:
        lines = self.file.lines
        before = (self.opening, self.file.line_before(self.opening))
        return not self.is_fenced and any(_VERBATIM.search(lines[at]) for at in before)

    def without_leaders(self, text: str) -> str:
        """Doxygen keeps a comment's asterisk in the code if no space follows it."""
        source = self.file.lines
        if not source[self.opening].lstrip().startswith("*"):
            return text
        pairs = zip(text.split("\n"), self.lines, strict=True)
        return "\n".join(
            line.replace("*", " ", 1) if line.strip() == source[at].strip() and line.lstrip().startswith("*") else line
            for line, at in pairs
        )

    def parts(self, text: str) -> Iterator[str]:
        r"""Doxygen's ``<pre>`` may hold several ``\code`` blocks with words between them."""
        lines, start = text.split("\n"), 0
        for at in range(1, len(lines)):
            if any(map(_CODE_COMMAND.search, self.file.lines[self.lines[at - 1] + 1 : self.lines[at] + 1])):
                yield "\n".join(lines[start:at])
                start = at
        yield "\n".join(lines[start:])


class BlockPlaces:
    def __init__(self, files: list[TextFile]) -> None:
        lines = ((_essence(line), (file, number)) for file in files for number, line in enumerate(file.lines))
        self._by_text = group_by_key((essence, place) for essence, place in lines if essence)

    def find(self, text: str) -> list[BlockPlace]:
        """The places that match best. Doxygen may have dropped comments from the block, or expanded aliases in it."""
        wanted = list(map(_essence, text.split("\n")))
        votes = Counter(
            (file, number - offset)
            for offset, line in enumerate(wanted)
            for file, number in self._by_text.get(line, ())
        )
        most = max(votes.values(), default=0)
        ranked = [_follow(file, start, wanted) for (file, start), count in votes.items() if 2 * count >= most]
        best = max((rank for rank, _ in ranked), default=(0, 0))
        if 2 * best[0] < sum(map(bool, wanted)):
            return []
        return list(dict.fromkeys(place for rank, place in ranked if rank == best))


def commands_naming(file_name: str, file: TextFile) -> Iterator[int]:
    r"""The lines on which ``\snippet``, ``\include`` or the like names a file."""
    command = re.compile(
        rf"[\\@](snippet|(dont)?include|example)\w*(\{{.*?\}})?\s+\S*{re.escape(Path(file_name).name)}"
    )
    return (number for number, line in enumerate(file.lines) if command.search(line))


def _essence(line: str) -> str:
    """What a line of a block has in common with the line of the comment that it came from."""
    if "code" in line or "*/" in line:
        line = _AROUND_CODE.sub("", line)
    return "".join(line.split()).lstrip("/*!<>")


def _follow(file: TextFile, start: int, wanted: list[str]) -> tuple[tuple[int, int], BlockPlace]:
    """How many lines match and how many ends are fenced, and the place."""
    last = len(file.lines) - 1
    numbers, matched, at = [], [], max(start, 0)
    for line in wanted:
        ahead = range(at, min(at + _LINES_TO_LOOK_AHEAD, last + 1)) if line else ()
        found = next((number for number in ahead if _essence(file.lines[number]) == line), None)
        if found is not None:
            matched.append(at := found)
        numbers.append(min(at, last))
        at += bool(line)
    first, end = (matched[0], matched[-1]) if matched else (numbers[0], numbers[-1])
    openings = [at for at in (first, file.line_before(first)) if _OPENING.search(file.lines[at])]
    after = next((line for line in file.lines[end + 1 : end + _LINES_TO_LOOK_AHEAD] if line.strip(" \t/*!")), "")
    is_closed = bool(_CLOSING.search(file.lines[end]) or _CLOSING.search(after))
    place = BlockPlace(file, tuple(numbers), openings[0] if openings else first, bool(openings))
    return (len(matched), bool(openings) + is_closed), place


def is_header_name(name: str) -> bool:
    """A name with no extension counts too, as the standard headers have none."""
    return _HEADER.search(name) is not None


class LibraryFiles:
    def __init__(self, source: Source, short_names: Mapping[str, str], compilations: list[Compilation]) -> None:
        """`short_names` has each file that Doxygen read, by the name that it gives."""
        self._source = source
        folders = (folder for entry in compilations for folder in (*entry.include_folders, entry.file.parent))
        self._compiled_folders = list(dict.fromkeys(folders))
        paths = {name: self._path(name) or self._path(short) for name, short in sorted(short_names.items())}
        self.texts = {name: TextFile(name, path.resolve()) for name, path in paths.items() if path}
        headers = list(filter(is_header_name, paths))
        self.headers = {name: self.texts[name] for name in headers if name in self.texts}
        self.lost_headers = [name for name in headers if name not in self.texts]
        self._quoted: dict[Path, TextFile] = {}

    @property
    def include_folders(self) -> list[Path]:
        return [path for path in self._setting("STRIP_FROM_INC_PATH") + self._setting("INCLUDE_PATH") if path.is_dir()]

    def quoted(self, name: str) -> list[TextFile]:
        r"""The files that ``\include`` or ``\snippet`` could mean by this name."""
        ending = Path(name).parts
        paths = [path for path in self._example_paths if path.parts[-len(ending) :] == ending]
        for path in paths:
            if path not in self._quoted:
                self._quoted[path] = TextFile(name, path)
        return [self._quoted[path] for path in paths]

    @cached_property
    def _example_paths(self) -> list[Path]:
        pattern = "**/*" if self._source.is_on("EXAMPLE_RECURSIVE") else "*"
        listed = (path for root in self._setting("EXAMPLE_PATH") for path in (root, *sorted(root.glob(pattern))))
        return list(filter(is_file, listed))

    def _setting(self, name: str) -> list[Path]:
        folder = self._source.working_folder
        return [(folder / value).resolve() for value in self._source.settings.get(name, ()) if value and folder]

    def _path(self, name: str) -> Path | None:
        """Find a file by Doxygen's settings, or else by the longest end of its name in the build's own folders."""
        if path := self._source.header_path(name):
            return path
        parts = Path(name).parts
        endings = (Path(*parts[count:]) for count in range(len(parts)))
        return next(filter(is_file, (folder / end for end in endings for folder in self._compiled_folders)), None)
