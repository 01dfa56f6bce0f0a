"""A project's own files on this machine."""

import re
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path

from ..runner.compile_commands import Compilation
from ..sources.source import Source
from ..storage.files import is_file
from .places import TextFile

_HEADER = re.compile(r"(\.(h|hh|hpp|hxx|h\+\+)|(^|/)\w+)$", re.IGNORECASE)


def is_header_name(name: str) -> bool:
    """With those that have no extension, as the standard ones."""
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
        """Failing Doxygen's settings, the longest end of the name that the build's own folders have."""
        if path := self._source.header_path(name):
            return path
        parts = Path(name).parts
        endings = (Path(*parts[count:]) for count in range(len(parts)))
        return next(filter(is_file, (folder / end for end in endings for folder in self._compiled_folders)), None)
