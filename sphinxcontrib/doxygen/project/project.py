"""One project: its index in memory, and its entities on demand."""

import functools
import os
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from fnmatch import fnmatch
from itertools import islice
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from ..config.projects import ProjectConfig
from ..model.addresses import anchor_of, compound_of, doxygens_id, guess_address, is_member_id, joined_url, page_of
from ..model.entities import Compound, Entity, Member
from ..model.graph import Verb
from ..model.kinds import CLASS_KINDS, LABEL_KINDS, SCOPE_KINDS, Kind
from ..model.problems import InputError, Problem, Subtype, naming_in_errors
from ..model.prose import Content, Markup, Tag, text_of, walk
from ..sources.opening import EarlierRelease
from ..sources.source import Source, Tools
from ..storage.cache import digest, digest_of
from ..storage.files import inside
from .indexing import IndexedSource, build_index
from .public import Publication, SkipHandlers, without_withheld
from .symbol_index import SymbolIndex
from .symbols import Symbol, Withheld

_OPEN_FILES = 256
_LIST_ANCHOR = re.compile(r"_1_\w+\d{6}$")
_WHOLE = ""  # In `files_read`, this stands for all the files.


class Project:
    """A project that cannot be opened has a `failure` and no symbols."""

    def __init__(
        self,
        config: ProjectConfig,
        tools: Tools,
        source: Source | None,
        failure: Problem | None = None,
        history: Sequence[EarlierRelease] = (),
        skips: SkipHandlers | None = None,
    ) -> None:
        self.name = config.name
        self.config = config
        self.tools = tools
        self.source = source
        self.failure = failure
        self.fingerprint = digest(failure.message) if failure else ""
        self.files_read: set[str] = set()  # `Dependencies` puts a set here, to learn which files a call reads.
        self._outline = self.fingerprint
        self._digests: dict[str, str] = {}  # The hash of each file when the index was made.
        indexed = IndexedSource()
        if source is not None:
            self.fingerprint = digest(
                source.fingerprint(),
                repr((source.is_c, config.language, config.language_by_pattern, config.hides_inner_comments)),
            )
            self._digests = dict(source.digests)
            indexed = self._load_index(source)
            self._outline = digest(indexed.symbols_digest, source.shared_digest(), str(config.hides_inner_comments))
        self._briefs = indexed.briefs
        self._machine_folder = indexed.machine_folder
        self.skips = skips
        # All symbols, published or not: for what a directive names, and for where links lead.
        self.whole_index = SymbolIndex(indexed.symbols, config.implementation_suffixes)
        self.public = Publication(config, source, self.whole_index, skips)
        self._index_without = functools.cache(functools.partial(without_withheld, self.whole_index))
        self.fingerprint, self._outline = (digest(one, self.public.digest) for one in (self.fingerprint, self._outline))
        self.history = history
        self.fingerprint_without_history = self.fingerprint
        if self.history:
            self.fingerprint = digest(self.fingerprint, *(past.name + past.fingerprint for past in self.history))
        self._digests[_WHOLE] = self.fingerprint
        self._entities = functools.lru_cache(_OPEN_FILES)(self._load_entities)
        self._listings = functools.lru_cache(2)(self._load_listing)

    @property
    def index(self) -> SymbolIndex:
        """The symbols that are published."""
        # As an int, since the cache would keep an IntEnum under another key.
        return self._index_without(int(Withheld.BY_DOXYGEN))

    def index_around(self, subject: Symbol) -> SymbolIndex:
        """For the lists and diagrams of `subject`: the published symbols, and any withheld no more than it is."""
        return self._index_without(subject.withheld + 1)

    def prepare_for_forks(self) -> None:
        """Load what most pages need, so that each forked reader does not."""
        self.index.prepare()
        self.whole_index.prepare()
        files = Counter(symbol.source for symbol in self.whole_index.symbols.values())
        for name, _ in files.most_common(_OPEN_FILES // 8):
            self._entities(name)

    def forget_entities(self) -> None:
        """Free the memory of the entities, which only the reading of pages needs."""
        self._entities.cache_clear()
        self._listings.cache_clear()

    def public_id(self, item_id: str) -> str:
        """The id without the folders of the machine that ran Doxygen, which a Markdown page's id may hold."""
        if not self._machine_folder or not item_id.startswith("md_"):
            return item_id
        letters = re.sub(r"[\W_]", "", self._machine_folder)
        return re.sub("(?i)^md" + "".join(rf"[\W_0-9]*?{letter}" for letter in letters) + "(_2|_)", "md_", item_id)

    def version(self, files: Iterable[str] = ()) -> str:
        """A hash of these files and of the outline, which is the index without its briefs."""
        return digest(self._outline, " ".join([self._digests.get(name, "") for name in files]))

    def add_to_outline(self, value: object) -> None:
        """Make all pages depend on a table that was worked out from many files, and is used without them."""
        self._outline = digest(self._outline, digest_of(value))

    def read_whole(self) -> None:
        """Note that the running function depends on every file, and on the history."""
        self.files_read.add(_WHOLE)

    def masked(self, argument: Any) -> Any:
        """A hash in place of the id of a withheld symbol."""
        symbol = self.whole_index.symbols.get(argument)
        return f"#{digest(symbol.id)}" if symbol and symbol.withheld else argument

    def unmasked(self, argument: Any) -> Any:
        return (
            self._masked_ids.get(argument, argument) if isinstance(argument, str) and argument[:1] == "#" else argument
        )

    @functools.cached_property
    def _masked_ids(self) -> dict[str, str]:
        return {self.masked(one.id): one.id for one in self.whole_index.symbols.values() if one.withheld}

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
        if entity.kind == Kind.PAGE:
            return replace(entity, details=tuple(map(self._without_withheld_items, entity.details)))
        is_kept_back = not self.public.is_on("MAX_INITIALIZER_LINES") and entity.kind != Kind.CONCEPT
        if entity.initializer and (is_kept_back or self._has_value_from_implementation(symbol, entity)):
            return replace(entity, initializer=())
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
        with naming_in_errors(name):
            path = inside(self.source.folder, name)
        pages = None if os.access(path, os.F_OK) else self.source.pages()
        return inside(pages.folder, name) if pages and os.access(inside(pages.folder, name), os.F_OK) else path

    def address(self, item_id: str) -> str:
        """Where Doxygen's own site has an item, if the project says where that site is."""
        if not self.config.url or self.source is None:
            return ""
        if item_id in self.source.addresses:
            return self.on_site(self.source.addresses[item_id])
        if symbol := self.whole_index.symbols.get(item_id):
            return self.on_site(_site_address(symbol, self.whole_index, self.source))
        return self.on_site(guess_address(item_id, self.source.page_extension))

    def on_site(self, path: str) -> str:
        return joined_url(self.config.url, path) if self.config.url else ""

    def tagged_address(self, tagfile: str, item_id: str) -> str:
        return self.source.tagged_address(tagfile, item_id) if self.source else ""

    def listing(self, file: Symbol) -> list[Markup]:
        """The LINEs of a file, whether or not they are published."""
        self.files_read.add(file.source)
        return self._listings(file.id)

    def _load_listing(self, file_id: str) -> list[Markup]:
        listing = self.source.listing(self.compound(self.whole_index.symbols[file_id])) if self.source else None
        return [line for line in (listing.children if listing else ()) if isinstance(line, Markup)]

    def _without_withheld_items(self, block: Markup) -> Markup:
        """Take withheld symbols out of a list such as that of ``\\todo``, whose terms link to the symbols."""
        if block.tag is not Tag.DEFINITIONS:
            return block
        kept: list[Content] = []
        for term, text in zip(block.children[::2], block.children[1::2], strict=False):
            named = self.whole_index.known([one.get("id") for one in walk([term]) if one.tag is Tag.REF][:1])
            is_listed = any(one.tag is Tag.ANCHOR and _LIST_ANCHOR.search(one.get("id")) for one in walk([text]))
            kept += [] if is_listed and named and named[0].withheld else [term, text]
        return block if len(kept) >= len(block.children) - 1 else replace(block, children=tuple(kept))

    def _has_value_from_implementation(self, symbol: Symbol, entity: Entity) -> bool:
        """Doxygen gives a header's variable the value of its definition, and does not say where that stood."""
        is_declaration = isinstance(entity, Member) and {"static", "extern"}.intersection(entity.specifiers)
        if not (is_declaration and entity.kind == Kind.VARIABLE and entity.initializer and self.public.has_hidden_code):
            return False
        files = self.whole_index.find(symbol.file, {Kind.FILE})
        lines = (
            line for file in files[:1] for line in self.listing(file) if int(line.get("number") or 0) >= entity.line
        )
        return not re.match(r"[^;]*[={]", text_of(islice(lines, 5)).partition(entity.name)[2])

    def _path(self, symbol: Symbol) -> str:
        return str(self.source.folder / symbol.source) if self.source else symbol.source

    def _load_index(self, source: Source) -> IndexedSource:
        cache = self.tools.cache
        parsed_before = cache.total("file", hit=False)
        indexed = cache.remember(
            "symbols",
            self.fingerprint,
            IndexedSource,
            lambda: build_index(source.compounds(), self._language_of),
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
        if self.source and any(path.endswith(f"/{entity.file}") for path in self.source.cpp_files):
            return "C++"
        is_c = entity.file.endswith(".c") or (self.source is not None and self.source.is_c)
        # C has neither of these, whatever a mixed library's settings say.
        if entity.kind in {Kind.NAMESPACE, Kind.CLASS, Kind.CONCEPT} or entity.templates is not None:
            return "C++"
        return self.config.language or ("C" if is_c else "C++")


def _site_address(symbol: Symbol, index: SymbolIndex, source: Source) -> str:
    """Where Doxygen's own site has a symbol. Its id alone does not always tell."""
    owner = index.symbols[symbol.owner]
    host = _page_holder(owner, index, source)
    item_id = doxygens_id(symbol.id)
    if host is owner and is_member_id(item_id):
        return guess_address(item_id, source.page_extension)
    page = page_of(host.id) + source.page_extension
    if not symbol.is_compound:
        return f"{page}#{symbol.name if symbol.kind in LABEL_KINDS else anchor_of(item_id, owner.id)}"
    if host is owner:
        return page
    return f"{page}#{symbol.name if symbol.kind == Kind.PAGE else symbol.id.rpartition('/')[2]}"


def _page_holder(compound: Symbol, index: SymbolIndex, source: Source) -> Symbol:
    """The compound whose page describes `compound`. Most have a page of their own."""
    parents = index.known(compound.parents)
    groups = [parent for parent in parents if parent.kind == Kind.GROUP]
    if compound.kind == Kind.PAGE:
        return next((group for group in groups if compound.id.startswith(f"{group.id}_")), compound)
    if compound.kind not in CLASS_KINDS:
        return compound
    if groups and source.is_on("INLINE_GROUPED_CLASSES"):
        return groups[0]
    if source.is_on("INLINE_SIMPLE_STRUCTS") and _is_simple_struct(compound, index):
        scopes = [parent for parent in parents if parent.kind in SCOPE_KINDS]
        files = [parent for parent in parents if parent.kind == Kind.FILE]
        for outer in (groups or scopes or files)[:1]:
            return _page_holder(outer, index, source) if outer.name != compound.name else outer
    return compound


def _is_simple_struct(compound: Symbol, index: SymbolIndex) -> bool:
    return (
        not any(index.bases(compound))
        and not any(relation.verb is Verb.INHERITS for _, relation in index.incoming.get(compound.id, ()))
        and all(
            member.kind in {Kind.VARIABLE, Kind.TYPEDEF} and member.access == "public" and not member.is_static
            for member in index.members.get(compound.id, ())
        )
    )
