"""What pages are called: as Doxygen calls them, or by names that a person can guess."""

import re
import unicodedata
from collections.abc import Iterable

from ...model.kinds import UNSCOPED_KINDS, Kind
from ...model.names import scopes
from ...project.symbols import Symbol
from ...storage.cache import digest

# In bytes. With the folders of a usual checkout, each file of a page stays within Windows's 260 characters.
LONGEST_NAME = 100
_LONGEST_SEGMENT = 60
_FOLDERS = {
    Kind.FILE: "files",
    Kind.DIR: "files",
    Kind.GROUP: "topics",
    Kind.MODULE: "modules",
    Kind.EXAMPLE: "examples",
}
# Windows keeps these for devices, with any suffix. With dirhtml, "index" is the page of its folder.
_UNUSABLE = re.compile(r"(?i)(?:con|prn|aux|nul|com\d|lpt\d)(?:\..*)?|index|_sources|")


class TakenNames:
    def __init__(self, *, ignores_case: bool) -> None:
        self._as_file = str.casefold if ignores_case else str
        self._taken: set[str] = set()

    def __contains__(self, name: str) -> bool:
        return self._as_file(name) in self._taken

    def take(self, name: str) -> str:
        while name in self:
            name += "_"
        self._taken.add(self._as_file(name))
        return name


def doxygen_name(name: str) -> str:
    """An id comes from Doxygen's output, so it is not trusted to be a safe path."""
    is_usable = re.fullmatch(r"(?:d[0-9a-f]/d[0-9a-f]{2}/)?\w[\w+.-]*", name) and len(name.encode()) <= 200
    return name if is_usable else f"page_{digest(name)}"


def shortened(name: str, limit: int = LONGEST_NAME) -> str:
    if len(name.encode()) <= limit:
        return name
    return _marked(name.encode()[: limit - 9].decode(errors="ignore").rstrip("/.-"), name)


def readable_names(compounds: Iterable[Symbol], reserved: Iterable[str]) -> dict[str, str]:
    """By id. A name depends on other symbols only where two would be one file or folder on macOS and Windows."""
    taken = {name.casefold() for name in reserved}
    given: dict[tuple[str, ...], str] = {}
    names: dict[str, str] = {}
    used: set[str] = set()
    # Guides are named last, since the names of a namespace's or class's contents depend on its own.
    for _is_guide, path, item_id in sorted((one.kind == Kind.PAGE, _path(one), one.id) for one in compounds):
        name = path[0]
        for depth in range(2, len(path) + 1):
            if path[:depth] not in given:
                wanted = f"{name}/{_segment(path[depth - 1])}".lstrip("/")
                given[path[:depth]] = _marked(wanted, path[depth - 1]) if wanted.casefold() in taken else wanted
                taken.add(given[path[:depth]].casefold())
            name = given[path[:depth]]
        names[item_id] = _marked(name, item_id) if name in used else name
        used.add(name)
    return names


def _path(symbol: Symbol) -> tuple[str, ...]:
    """One of our folders or nothing, and then the parts of the symbol's name."""
    if symbol.kind not in UNSCOPED_KINDS:
        return "", *scopes(symbol.name)
    folder, name = _FOLDERS.get(symbol.kind, ""), symbol.name
    if symbol.kind == Kind.PAGE and name.startswith("md_") and symbol.file:  # Doxygen made the name from the path.
        folder, name = "pages", symbol.file.rpartition(".")[0]
    return folder, *(name.strip("/").split("/"))


def _segment(name: str) -> str:
    """``Spool<bool, 2>`` is ``Spool-bool-2``. Where more is lost, as of ``Spool<T *>``, a hash stands for it."""
    plain = re.sub(r"[^\w.+]+", "-", unicodedata.normalize("NFC", name)).strip("-.")
    if _UNUSABLE.fullmatch(plain) or re.search(r"[^\w.+<>,: -]", name):
        plain = _marked(plain.replace(".", "-") or "page", name)
    return shortened(plain, _LONGEST_SEGMENT)


def _marked(name: str, by: str) -> str:
    return f"{name}-{digest(by)[:8]}"
