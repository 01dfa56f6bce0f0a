"""One project: its index in memory, and its entities on demand."""

import functools
import os
from collections.abc import Callable, Iterable
from fnmatch import fnmatch
from pathlib import Path

from ..config.projects import ProjectConfig
from ..model.addresses import compound_of, guess_address, joined_url
from ..model.entities import Compound, Entity
from ..model.kinds import Kind
from ..model.problems import InputError, Problem, Subtype
from ..sources.opening import open_release
from ..sources.source import Source, Tools
from ..storage.cache import digest, digest_of
from ..storage.files import inside
from .indexing import IndexedSource, build_index
from .site_addresses import site_address
from .symbol_index import SymbolIndex
from .symbols import Symbol

_OPEN_FILES = 256
_WHOLE = ""  # In place of the name of a file.


class Project:
    """A project that cannot be opened has a `failure` and no symbols."""

    def __init__(
        self, config: ProjectConfig, tools: Tools, source: Source | None, failure: Problem | None = None
    ) -> None:
        self.name = config.name
        self.config = config
        self.tools = tools
        self.source = source
        self.failure = failure
        self.fingerprint = digest(failure.message) if failure else ""
        self.files_read: set[str] = set()  # Whoever wants to know what a function reads puts a set here.
        self._outline = self.fingerprint
        self._digests: dict[str, str] = {}  # As they were when the index was made.
        indexed = IndexedSource()
        if source is not None:
            self.fingerprint = digest(
                source.fingerprint(), repr((source.is_c, config.language, config.language_by_pattern))
            )
            self._digests = dict(source.digests)
            indexed = self._load_index(source)
            self._outline = digest(indexed.symbols_digest, source.shared_digest())
        self._briefs = indexed.briefs
        self.history = [open_release(name, path, tools) for name, path in config.history]
        self.fingerprint_without_history = self.fingerprint
        if self.history:
            self.fingerprint = digest(self.fingerprint, *(past.name + past.fingerprint for past in self.history))
        self._digests[_WHOLE] = self.fingerprint
        self.index = SymbolIndex(indexed.symbols, config.implementation_suffixes)
        self._entities: Callable[[str], tuple[dict[str, Entity], tuple[Problem, ...]]]
        self._entities = functools.lru_cache(_OPEN_FILES)(self._load_entities)

    def version(self, files: Iterable[str] = ()) -> str:
        """Of the outline, which is the index without its briefs, and of these files."""
        return digest(self._outline, " ".join([self._digests.get(name, "") for name in files]))

    def add_to_outline(self, value: object) -> None:
        """For what is made once from many files, and then read without them."""
        self._outline = digest(self._outline, digest_of(value))

    def read_whole(self) -> None:
        """Note that the running function depends on every file, and on the history."""
        self.files_read.add(_WHOLE)

    def brief(self, symbol: Symbol) -> str:
        self.files_read.add(symbol.source)
        return self._briefs.get(symbol.id, "")

    def entity(self, symbol: Symbol) -> Entity:
        self.files_read.add(symbol.source)
        entity = self._entities(symbol.source)[0].get(symbol.id)
        if entity is None:
            stale = Problem(Subtype.FILE, f"{self._path(symbol)} lacks what the index says it holds; rerun Doxygen")
            problem = next(iter(self.problems(symbol)), stale)
            raise InputError(f"cannot show {symbol.full_name}: {problem.message}", problem.subtype)
        return entity

    def compound(self, symbol: Symbol) -> Compound:
        entity = self.entity(symbol)
        if not isinstance(entity, Compound):
            raise InputError(f"{self._path(symbol)}: a compound and a member share the id {symbol.id}")
        return entity

    def problems(self, symbol: Symbol) -> list[Problem]:
        """What was wrong with the file that defines a symbol."""
        self.files_read.add(symbol.source)
        faults = self._entities(symbol.source)[1]
        return [Problem(fault.subtype, f"{self._path(symbol)}: {fault.message}") for fault in faults]

    def asset(self, name: str) -> Path:
        """An image or diagram source that a description names. Older versions copy some only beside the HTML."""
        if self.source is None:
            raise InputError(f"{name}: project {self.name!r} cannot be opened", Subtype.PROJECT)
        try:
            path = inside(self.source.folder, name)
        except InputError as error:
            raise InputError(f"{name}: {error}") from None
        pages = None if os.access(path, os.F_OK) else self.source.pages()
        return inside(pages.folder, name) if pages and os.access(inside(pages.folder, name), os.F_OK) else path

    def address(self, item_id: str) -> str:
        """Where Doxygen's own site has an item, if the project says where that site is."""
        if not self.config.url or self.source is None:
            return ""
        if item_id in self.source.addresses:
            return self.on_site(self.source.addresses[item_id])
        if symbol := self.index.symbols.get(item_id):
            return self.on_site(site_address(symbol, self.index, self.source))
        return self.on_site(guess_address(item_id, self.source.page_extension))

    def on_site(self, path: str) -> str:
        return joined_url(self.config.url, path) if self.config.url else ""

    def tagged_address(self, tagfile: str, item_id: str) -> str:
        return self.source.tagged_address(tagfile, item_id) if self.source else ""

    def _path(self, symbol: Symbol) -> str:
        return str(self.source.folder / symbol.source) if self.source else symbol.source

    def _load_index(self, source: Source) -> IndexedSource:
        cache = self.tools.cache
        parsed_before = cache.total("file", hit=False)
        indexed = cache.remember(
            "symbols",
            self.fingerprint,
            IndexedSource,
            lambda: build_index(source.compounds(), self._language_of, source.extraction),
        )
        parsed = cache.total("file", hit=False) - parsed_before
        cache.count("file", hit=True, times=max(len(source.digests) - parsed, 0))
        return indexed

    def _load_entities(self, name: str) -> tuple[dict[str, Entity], tuple[Problem, ...]]:
        assert self.source is not None
        reading = self.source.reading(name)
        entities: dict[str, Entity] = {}
        for compound in reading.compounds:
            entities.setdefault(compound.id, compound)
            for member in compound.members:
                # In a tag file, a specialisation or subclass has altered copies under the same ids.
                if member.id not in entities or compound_of(member.id) == compound.id:
                    entities.update({member.id: member} | {value.id: value for value in member.enumerators})
        return entities, reading.problems

    def _language_of(self, entity: Entity) -> str:
        for pattern, language in self.config.language_by_pattern:
            if fnmatch(entity.file, pattern):
                return language
        if entity.language not in {"", "C++", "Unknown"}:
            return entity.language
        is_c = entity.file.endswith(".c") or (self.source is not None and self.source.is_c)
        # C has neither of these, whatever a mixed library's settings say.
        if entity.kind in {Kind.NAMESPACE, Kind.CLASS, Kind.CONCEPT} or entity.templates is not None:
            return "C++"
        return self.config.language or ("C" if is_c else "C++")
