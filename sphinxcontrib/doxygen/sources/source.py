"""What every format of Doxygen's output offers to a project."""

import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ..graphviz_workers.pool import Graphviz
from ..model.entities import Compound, Reading
from ..model.problems import InputError, Problem
from ..model.prose import Markup
from ..runner.doxyfile import Doxyfile, is_on
from ..storage.cache import Cache, digest
from ..storage.files import file_digests, inside, is_file, read_file


@dataclass(frozen=True)
class Tools:
    cache: Cache
    graphviz: Graphviz
    # Fills the cache by calling a function on each name in other processes, if any are allowed.
    prefetch: Callable[[Callable[[str], object], list[str]], None] = lambda *_: None


class Source(ABC):
    """One folder of Doxygen's output. Opening it hashes the files; they are parsed when first needed."""

    page_extension = ".html"
    is_c = False
    cpp_files: tuple[str, ...] = ()  # In a library of C, the whole paths of the files that are C++.
    is_site = False
    working_folder: Path | None = None  # Where Doxygen ran, if that is known.

    def __init__(self, folder: Path, tools: Tools) -> None:
        self.folder = folder
        self.tools = tools
        self.digests: dict[str, str] = {}
        self.settings: Doxyfile = {}  # The settings under which Doxygen ran, if they are known.
        self.addresses: dict[str, str] = {}  # By id, the address on Doxygen's site, if the source gives it.
        self.problems: list[Problem] = []  # Problems of the whole source, and not of one file.

    @abstractmethod
    def compounds(self) -> Iterator[tuple[str, Compound]]:
        """Every compound, each with the name of the file for which `reading` gives it."""

    @abstractmethod
    def reading(self, name: str) -> Reading: ...

    def listing(self, file: Compound) -> Markup | None:
        return None

    def listing_size(self, file_id: str) -> int:
        """The size in bytes of the file that holds a listing."""
        return 0

    def pages(self) -> "Source | None":
        """The HTML that was made with this source, whose pages embed graphs."""
        return None

    def leftovers(self) -> list[str]:
        """Pages that earlier runs of Doxygen left in the folder, and that are not read."""
        return []

    def is_on(self, setting: str) -> bool:
        return is_on(self.settings, setting)

    def header_path(self, name: str) -> Path | None:
        """Where a source file that the output names is on this machine."""
        return next(filter(is_file, (root / name for root in self._roots)), None)

    @cached_property
    def _roots(self) -> list[Path]:
        """What Doxygen, or our index, may have cut from the start of a path."""
        if self.working_folder is None:
            return []
        named = (name for setting in ("STRIP_FROM_PATH", "INPUT") for name in self.settings.get(setting, []))
        folders = [Path(os.path.normpath(self.working_folder / name)) for name in (*named, ".")]
        return list(dict.fromkeys([*folders, *(parent for folder in folders for parent in list(folder.parents)[:2])]))

    def tagged_address(self, tagfile: str, item_id: str) -> str:
        """Where an item of another library is, by TAGFILES."""
        return ""

    def fingerprint(self) -> str:
        return digest(*(part for item in sorted(self.digests.items()) for part in item))

    def shared_digest(self) -> str:
        """A hash of everything that the parsing of one file depends on, apart from that file."""
        return self.fingerprint()

    def track(self, *names: str) -> None:
        """Make these files' present content a part of the fingerprint."""
        self.digests |= file_digests(self.folder, names)

    def read(self, name: str) -> bytes:
        return read_file(inside(self.folder, name))

    def cache_key(self, name: str) -> str:
        return name + self.digests[name]

    def is_cached(self, name: str) -> bool:
        return self.tools.cache.has("file", self.cache_key(name))

    def parsed(self, name: str, parse: Callable[[bytes], Reading]) -> Reading:
        """Parse a tracked file, unless the cache has the result. A failure gives problems and no compound."""
        cache = self.tools.cache
        reading = cache.get("file", self.cache_key(name), Reading)
        if reading is None:
            try:
                data = self.read(name)
            except InputError as error:
                self.track(name)
                return Reading(problems=(error.problem,))
            self.digests[name] = digest(data)  # The file may have changed since it was hashed.
            try:
                reading = parse(data)
            except InputError as error:
                reading = Reading(problems=(error.problem,))
            cache.put("file", self.cache_key(name), reading)
        return reading
