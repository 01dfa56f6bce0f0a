"""From a project's settings to its source."""

from pathlib import Path
from typing import NamedTuple

from ..model.problems import InputError, Problem, Subtype
from ..storage.files import read_file
from .html_source import open_html
from .source import Source, Tools
from .tag_source import TagSource
from .xml_source import XmlSource


def open_source(path: Path, tools: Tools) -> Source:
    """An XML folder, an HTML folder, the parent of both, or a tag file. XML wins."""
    try:
        if path.is_file():
            return TagSource(_read_tagfile(path), str(path), tools)
        if not path.is_dir():
            raise InputError(f"{path} does not exist; run Doxygen first, or correct the path", Subtype.PROJECT)
        for folder in (path, path / "xml"):
            if (folder / "index.xml").exists():
                return XmlSource(folder, tools, lambda pages: open_html(pages, tools))
        source = open_html(path / "html", tools) or open_html(path, tools)
    except OSError as error:
        raise InputError(f"cannot read {path} ({error.strerror})", Subtype.PROJECT) from None
    if source is None:
        raise InputError(
            f"{path} holds no output of Doxygen: expected index.xml (GENERATE_XML), HTML pages that Doxygen wrote, "
            "or either in a folder named xml or html",
            Subtype.PROJECT,
        )
    return source


def _read_tagfile(path: Path) -> bytes:
    try:
        return read_file(path)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


class EarlierRelease(NamedTuple):
    name: str
    source: Source | Problem

    @property
    def fingerprint(self) -> str:
        if isinstance(self.source, Problem):
            return self.source.message
        return self.source.fingerprint() + str(self.source.is_c)


def open_release(name: str, path: Path, tools: Tools) -> EarlierRelease:
    try:
        return EarlierRelease(name, open_source(path, tools))
    except InputError as error:
        return EarlierRelease(name, error.problem)
