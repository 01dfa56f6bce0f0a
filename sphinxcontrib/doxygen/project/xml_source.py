"""A folder of Doxygen's XML."""

from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import Path, PureWindowsPath

from ..model.entities import Compound, Reading
from ..model.problems import InputError, Problem, Subtype
from ..model.prose import Markup
from ..readers.xml.compound import read_compound_file
from ..readers.xml.index import read_index, read_settings
from ..readers.xml.listing import read_source_listing
from .cache import digest
from .source import Source, Tools


class XmlSource(Source):
    def __init__(self, folder: Path, tools: Tools, open_pages: Callable[[Path], Source | None]) -> None:
        super().__init__(folder, tools)
        self._open_pages = open_pages
        self._html_folder = "html"
        self.track("index.xml")
        # Doxygen leaves the files of deleted classes behind, so only the index tells what is current.
        ids, problems = tools.cache.remember(
            "index", self.digests["index.xml"], tuple[list[str], list[Problem]], self._list_compounds
        )
        self.problems += (Problem(fault.subtype, f"{folder / 'index.xml'}: {fault.message}") for fault in problems)
        for compound_id in ids:
            self.track(f"{compound_id}.xml")
        if (folder / "Doxyfile.xml").exists():
            self._apply_settings()

    def compounds(self) -> Iterator[tuple[str, Compound]]:
        sketches = self.parsed("index.xml", read_index).compounds
        names = (f"{sketch.id}.xml" for sketch in sketches)
        self.tools.prefetch(self.reading, [name for name in names if not self.is_cached(name)])
        for sketch in sketches:
            name = f"{sketch.id}.xml"
            reading = self.reading(name)
            yield from ((name, compound) for compound in reading.compounds)
            if reading.problems or sketch.id not in {compound.id for compound in reading.compounds}:
                yield name, sketch

    def reading(self, name: str) -> Reading:
        return self.parsed(name, read_compound_file)

    def listing(self, file: Compound) -> Markup | None:
        data = self.read(f"{file.id}.xml")
        return self.tools.cache.remember("listing", digest(data), Markup, lambda: read_source_listing(data))

    def pages(self) -> Source | None:
        return self._pages

    @cached_property
    def _pages(self) -> Source | None:
        return self._open_pages(self.folder.parent / self._html_folder)

    def _list_compounds(self) -> tuple[list[str], list[Problem]]:
        index = self.parsed("index.xml", read_index)
        if index.problems and not index.compounds:
            raise InputError(f"{self.folder / 'index.xml'}: {index.problems[0].message}")
        return [compound.id for compound in index.compounds], list(index.problems)

    def _apply_settings(self) -> None:
        try:
            settings = read_settings(self.read("Doxyfile.xml"))
        except InputError as error:
            self.problems.append(Problem(Subtype.FILE, f"{self.folder / 'Doxyfile.xml'}: {error}"))
            return
        self.is_c = settings.get("OPTIMIZE_OUTPUT_FOR_C") == ["YES"]
        self.page_extension = "".join(settings.get("HTML_FILE_EXTENSION", [])) or ".html"
        self._html_folder = PureWindowsPath("".join(settings.get("HTML_OUTPUT", []))).name.strip(".") or "html"
        for entry in settings.get("TAGFILES", []):
            tagfile, _, url = entry.partition("=")
            self.tagfile_urls[PureWindowsPath(tagfile.strip()).name] = url.strip()
        self.digests["Doxyfile.xml"] = digest(repr((self.is_c, self.page_extension, self.tagfile_urls)))
