"""A folder of Doxygen's HTML."""

import os
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path, PurePosixPath

from msgspec.structs import replace

from ..model.addresses import id_from_address
from ..model.containers import group_by_key
from ..model.entities import Compound, Reading
from ..model.graph import Graph, GraphKind
from ..model.kinds import Kind
from ..model.problems import InputError, Problem, Subtype
from ..model.prose import Markup
from ..readers.html.completion import completed
from ..readers.html.document import damage, is_doxygens, is_remnant, without_frame
from ..readers.html.leftovers import MENU_SCRIPTS, leftovers, linked_pages, pages_in_menu
from ..readers.html.listing import read_source_listing
from ..readers.html.page import read_inherited, read_page
from ..readers.html.records import HtmlPage
from ..readers.html.site_structure import SiteStructure, owner_of, site_structure
from ..readers.html.titles import kind_from_id
from ..storage.cache import digest
from .graph_files import load_graph_file
from .source import Source, Tools

_GRAPH_SUFFIXES = (".svg", ".dot")  # An SVG is read without starting Graphviz.
_ASSET_SUFFIXES = frozenset({".png", ".jpg", ".gif", ".pdf", ".map", ".md5", ".js", ".css", ".gz", *_GRAPH_SUFFIXES})
_HEAD_BYTES = 2**18
_NUMBERED_OR_INDEX = re.compile(r"a\d{5,}|.*_source|index|hierarchy")


def open_html(folder: Path, tools: Tools) -> Source | None:
    """None if the folder is absent or holds no page that Doxygen wrote."""
    names = sorted(_file_names(folder))
    by_suffix = group_by_key((PurePosixPath(name).suffix, name) for name in names)
    candidates = [
        name
        for suffix, group in by_suffix.items()
        if suffix and suffix.lower() not in _ASSET_SUFFIXES and any(is_doxygens(_head(folder / name)) for name in group)
        for name in group
    ]
    graphs = [name for name in names if name.lower().endswith(_GRAPH_SUFFIXES)]
    return HtmlSource(folder, tools, candidates, graphs) if candidates else None


class HtmlSource(Source):
    is_site = True

    def __init__(self, folder: Path, tools: Tools, candidates: list[str], graph_files: list[str]) -> None:
        super().__init__(folder, tools)
        self._page_names: list[str] = []
        self._faults: dict[str, Problem] = {}
        self._lists_all_members: set[bool] = set()
        for name in candidates:
            self._track_page(name)
        self.track(*graph_files, *MENU_SCRIPTS)
        suffixes = Counter(PurePosixPath(name).suffix for name in self._page_names or candidates)
        self.page_extension = suffixes.most_common(1)[0][0]
        # With OPTIMIZE_OUTPUT_FOR_C, no struct has a list of all its members.
        self.is_c = self._lists_all_members == {False}

    def compounds(self) -> Iterator[tuple[str, Compound]]:
        return ((name, compound) for name in self._structure.holds for compound in self.reading(name).compounds)

    def reading(self, name: str) -> Reading:
        structure = self._structure
        compounds: list[Compound] = []
        problems: list[Problem] = []
        for compound_id in structure.holds.get(name, ()):
            pages = [self._page(part) for part in structure.parts.get(compound_id, ())]
            compounds.append(completed(compound_id, pages, structure, self.digests))
            problems += (problem for page in pages for problem in page.problems)
        return Reading(tuple(compounds), tuple(problems))

    def listing(self, file: Compound) -> Markup | None:
        name = self._structure.listings.get(file.id)
        if name is None:
            return None
        data = self._content(name)
        return self.tools.cache.remember("listing", digest(name, data), Markup, lambda: read_source_listing(data, name))

    def listing_size(self, file_id: str) -> int:
        name = self._structure.listings.get(file_id)
        return (self.folder / name).stat().st_size if name else 0

    def pages(self) -> Source:
        return self

    def leftovers(self) -> list[str]:
        return self._structure.leftovers

    def _track_page(self, name: str) -> None:
        stem = PurePosixPath(name).stem
        names_compound = bool(kind_from_id(owner_of(name))) and id_from_address(name).endswith(stem)
        try:
            data = self.read(name)
            fault = damage(data)
        except InputError as error:
            data, fault = b"", str(error)
        has_doxygen_name = names_compound or _NUMBERED_OR_INDEX.fullmatch(stem)
        if not is_doxygens(data) and not (has_doxygen_name and is_remnant(data)):
            return
        if fault and names_compound:
            self._faults[name] = Problem(Subtype.FILE, fault)
        elif fault:
            self.problems.append(Problem(Subtype.FILE, f"{self.folder / name}: {fault}"))
        if stem.endswith("-members") or not (fault or b'class="contents"' in data):
            return
        if not fault and b'name="pub-attribs"' in data and kind_from_id(stem) in {Kind.CLASS, Kind.STRUCT, Kind.UNION}:
            self._lists_all_members.add(re.search(rb"-members['.]", data) is not None)
        self._page_names.append(name)
        self.digests[name] = digest(without_frame(data), fault)

    def _content(self, name: str) -> bytes:
        return without_frame(self.read(name))

    def _page(self, name: str) -> HtmlPage:
        page = self.tools.cache.get("file", self.cache_key(name), HtmlPage) or self._parse(name)
        return replace(page, problems=(self._faults[name],)) if name in self._faults else page

    def _parse(self, name: str) -> HtmlPage:
        try:
            data = self.read(name)
        except InputError as error:
            return HtmlPage(problems=(error.problem,))
        try:
            content = without_frame(data)
            page = replace(read_page(content, name), links=linked_pages(content))
        except InputError as error:
            page = HtmlPage(problems=(error.problem,))
        # Keyed by what was just read, since the file may have changed since it was hashed.
        self.tools.cache.put("file", name + digest(without_frame(data), damage(data)), page)
        return page

    @cached_property
    def _structure(self) -> SiteStructure:
        def make() -> SiteStructure:
            self.tools.prefetch(self._page, [name for name in self._page_names if not self.is_cached(name)])
            pages = {name: self._page(name) for name in self._page_names}
            # If a page that lists others is damaged, the pages that it lost would seem to be left over.
            old = set() if self.problems else leftovers(pages, self._menu())
            current = {name: page for name, page in pages.items() if name not in old}
            return replace(site_structure(current, self._inherited, self._graph), leftovers=sorted(old))

        return self.tools.cache.remember("structure", self.fingerprint(), SiteStructure, make)

    def _menu(self) -> set[str]:
        pages: set[str] = set()
        for name in MENU_SCRIPTS:
            with suppress(InputError):
                pages |= pages_in_menu(self.read(name))
        return pages

    def _inherited(self, name: str) -> Reading:
        try:
            data = self._content(name)
            return self.tools.cache.remember("file", digest(name, data), Reading, lambda: read_inherited(data, name))
        except InputError:
            return Reading()  # The reading of the page itself reports this.

    def _graph(self, picture: str, kind: GraphKind | None) -> Graph | None:
        for name in (picture.rpartition(".")[0] + suffix for suffix in _GRAPH_SUFFIXES):
            if name in self.digests:
                try:
                    graph = load_graph_file(self.folder / name, self.tools, kind)
                except InputError:
                    continue  # The page that draws the graph reports this. Other pages still give the bases.
                return graph if isinstance(graph, Graph) else None
        return None


def _file_names(folder: Path) -> Iterator[str]:
    if not folder.is_dir():
        return
    for inner in (folder, *folder.glob("d[0-9a-f]/d[0-9a-f][0-9a-f]/")):
        prefix = "" if inner == folder else inner.relative_to(folder).as_posix() + "/"
        with os.scandir(inner) as entries:
            yield from (prefix + entry.name for entry in entries if entry.name.isprintable() and entry.is_file())


def _head(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(_HEAD_BYTES)
    except OSError:
        return b""
