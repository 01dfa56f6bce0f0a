"""A folder of Doxygen's XML."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path, PureWindowsPath

from ..model.addresses import guess_address, joined_url, safe_url
from ..model.containers import group_by_key
from ..model.entities import Compound, Reading
from ..model.problems import InputError, Problem, Subtype, naming_in_errors
from ..model.prose import Markup
from ..readers.xml.compound import read_compound_file
from ..readers.xml.index import has_member_pages, read_compound_ids, read_index, read_settings, with_member_pages
from ..readers.xml.listing import read_source_listing
from ..runner.doxyfile import Doxyfile
from ..runner.run import DoxygenRun
from ..storage.cache import digest
from ..storage.files import inside, is_file, read_file
from .source import Source, Tools
from .tag_source import TagSource

# The settings that decide something which the rest of the XML does not show.
_SETTINGS_THAT_MATTER = (
    "OPTIMIZE_OUTPUT_FOR_C",
    "HTML_FILE_EXTENSION",
    "INLINE_GROUPED_CLASSES",
    "INLINE_SIMPLE_STRUCTS",
)
# An element that holds internal text, and has no other of its kind inside.
_INNER_COMMENT = re.compile(rb"<(internal|inbodydescription)>(?:(?!<internal>).)*?</\1>", re.DOTALL)


class XmlSource(Source):
    hides_inner_comments = False

    def __init__(
        self, folder: Path, tools: Tools, open_pages: Callable[[Path], Source | None], run: DoxygenRun | None = None
    ) -> None:
        super().__init__(folder, tools)
        self._open_pages = open_pages
        self._tagfile_urls: dict[str, str] = {}
        self._tagfile_data: dict[str, bytes] = {}
        self._tagged: dict[str, dict[str, str]] = {}
        self.track("index.xml")
        # Doxygen leaves the files of deleted classes behind, so only the index tells what is current.
        self._ids, self._has_member_pages, problems = tools.cache.remember(
            "index", self.digests["index.xml"], tuple[list[str], bool, list[Problem]], self._list_compounds
        )
        self.problems += (Problem(fault.subtype, f"{folder / 'index.xml'}: {fault.message}") for fault in problems)
        names = [f"{compound_id}.xml" for compound_id in self._ids]
        if run:  # The runner has just hashed its files, to check that nobody had altered them.
            self.digests |= {name: run.digests[name] for name in names if name in run.digests}
        self.track(*(name for name in names if name not in self.digests))
        self.problems += self._case_clashes(names)
        self.settings = run.settings if run else self._read_settings()
        self.is_c = self.is_on("OPTIMIZE_OUTPUT_FOR_C")
        if run:
            self.cpp_files = tuple((run.working_folder / name).resolve().as_posix() for name in run.notes.cpp_files)
        self.page_extension = "".join(self.settings.get("HTML_FILE_EXTENSION", [])) or ".html"
        # Doxygen does not record where it ran, but its output is mostly just below.
        above = [run.working_folder] if run else list(folder.parents)[:3]
        inputs = self.settings.get("INPUT") or ["."]
        self.working_folder = next((one for one in above if os.access(one / inputs[0], os.F_OK)), None)
        self._find_tagfiles(above)
        values = [self.settings.get(name) for name in _SETTINGS_THAT_MATTER]
        self.digests["Doxyfile.xml"] = digest(repr((values, self._tagfile_urls)), *self._tagfile_data.values())

    def compounds(self) -> Iterator[tuple[str, Compound]]:
        hashed = dict(self.digests)
        names = {compound_id: f"{compound_id}.xml" for compound_id in self._ids}
        # Sorted by size, so that each process gets an equal share.
        unparsed = sorted((name for name in names.values() if not self.is_cached(name)), key=self._size, reverse=True)
        self.tools.prefetch(self.reading, unparsed)
        for compound_id, name in names.items():
            reading = self.reading(name)
            yield from ((name, compound) for compound in reading.compounds)
            if reading.problems or compound_id not in {compound.id for compound in reading.compounds}:
                yield from ((name, sketch) for sketch in self._sketches.get(compound_id, ()))
        if self.digests != hashed:
            raise self._changed()

    def reading(self, name: str) -> Reading:
        def parse(data: bytes) -> Reading:
            count = int(self.hides_inner_comments)
            while count:
                data, count = _INNER_COMMENT.subn(b"", data)
            return read_compound_file(with_member_pages(data) if self._has_member_pages else data)

        return self.parsed(name, parse)

    def shared_digest(self) -> str:
        return digest(self.digests["index.xml"], self.digests["Doxyfile.xml"])

    def cache_key(self, name: str) -> str:
        return f"{super().cache_key(name)} {self._has_member_pages} {self.hides_inner_comments}"

    def listing(self, file: Compound) -> Markup | None:
        data = self.read(f"{file.id}.xml")
        return self.tools.cache.remember("listing", digest(data), Markup, lambda: read_source_listing(data))

    def listing_size(self, file_id: str) -> int:
        return (self.folder / f"{file_id}.xml").stat().st_size

    def pages(self) -> Source | None:
        return self._pages

    def tagged_address(self, tagfile: str, item_id: str) -> str:
        root = safe_url(self._tagfile_urls.get(tagfile, ""))
        if not root:
            return ""
        if tagfile not in self._tagged:
            self._tagged[tagfile] = {}
            with suppress(KeyError, InputError):
                tags = TagSource(self._tagfile_data[tagfile], tagfile, self.tools)
                self._tagged[tagfile] = tags.addresses_by_reference
        return joined_url(root, self._tagged[tagfile].get(item_id) or guess_address(item_id, self.page_extension))

    @cached_property
    def _pages(self) -> Source | None:
        name = PureWindowsPath("".join(self.settings.get("HTML_OUTPUT", []))).name.strip(".")
        return self._open_pages(self.folder.parent / (name or "html"))

    @cached_property
    def _sketches(self) -> dict[str, list[Compound]]:
        """The names that the index gives, which stand in for a damaged file."""
        return group_by_key((sketch.id, sketch) for sketch in self.parsed("index.xml", read_index).compounds)

    def _list_compounds(self) -> tuple[list[str], bool, list[Problem]]:
        with naming_in_errors(self.folder / "index.xml"):
            data = self.read("index.xml")
            ids, problems = read_compound_ids(data)
        if digest(data) != self.digests["index.xml"]:
            raise self._changed()
        if problems and not ids:
            raise InputError(f"{self.folder / 'index.xml'}: {problems[0].message}")
        return ids, has_member_pages(data), problems

    def _changed(self) -> InputError:
        """The build must stop, or it would cache the new content under the hashes of the old."""
        return InputError(f"{self.folder} changed while it was being read; build again when Doxygen has finished")

    def _size(self, name: str) -> int:
        with suppress(InputError, OSError):
            return inside(self.folder, name).stat().st_size
        return 0

    def _case_clashes(self, names: list[str]) -> Iterator[Problem]:
        """Files whose names differ only in case replace each other on Windows and macOS."""
        alike = group_by_key(((name.casefold(), self.digests[name]), name) for name in names)
        for twins in alike.values():
            if len(twins) > 1:
                message = f"{' and '.join(twins)} are one file here; run Doxygen with CASE_SENSE_NAMES = NO"
                yield Problem(Subtype.FILE, message)

    def _read_settings(self) -> Doxyfile:
        try:
            return read_settings(self.read("Doxyfile.xml")) if (self.folder / "Doxyfile.xml").exists() else {}
        except InputError as error:
            self.problems.append(Problem(Subtype.FILE, f"{self.folder / 'Doxyfile.xml'}: {error}"))
            return {}

    def _find_tagfiles(self, folders: list[Path]) -> None:
        for entry in self.settings.get("TAGFILES", []):
            path, _, url = (part.strip() for part in entry.partition("="))
            name = PureWindowsPath(path).name
            self._tagfile_urls[name] = url
            found = next(filter(is_file, (folder / path for folder in folders)), None)
            if url and found:
                with suppress(InputError):
                    self._tagfile_data[name] = read_file(found)
