"""The one rule of what is public.

Doxygen's XML holds far more than its HTML shows. `Publication` marks each symbol that the HTML would not have, or that
the project's settings take out. `Project.index` has only the rest, and lists, diagrams and pages are made from that.
"""

import functools
import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from msgspec.structs import replace

from ..config.doxygen_options import DISPLAY_DEFAULTS
from ..config.projects import ProjectConfig
from ..model.entities import Relation
from ..model.graph import Verb
from ..model.kinds import (
    CLASS_KINDS,
    FUNCTION_KINDS,
    HEADER_SUFFIXES,
    IMPLEMENTATION_SUFFIXES,
    PROSE_SUFFIXES,
    TYPE_KINDS,
    UNSCOPED_KINDS,
    VARIABLE_KINDS,
    Kind,
)
from ..model.problems import InputError
from ..model.text import Ref
from ..sources.source import Source
from ..sources.xml_source import XmlSource
from ..storage.cache import digest_of
from ..storage.files import read_file
from .patterns import Patterns
from .symbol_index import SymbolIndex
from .symbols import Symbol, Withheld

if TYPE_CHECKING:
    from .project import Project

DECLARED_KINDS = TYPE_KINDS | FUNCTION_KINDS | VARIABLE_KINDS | {Kind.ENUMVALUE, Kind.DEFINE}
# The handlers of doxygen-skip-member: given a kind, a name and our verdict, theirs or None.
SkipHandlers = Callable[[str, str, bool], object]

_CONTAINERS = CLASS_KINDS | {Kind.ENUM}
_TEMPLATE_BODIES = (".inl", ".ipp", ".tpp", ".tcc", ".txx")  # Headers include these, so callers have them too.
_SHOW_ALL = {
    **dict.fromkeys((name for name in DISPLAY_DEFAULTS if name.startswith("HIDE_")), "NO"),
    **dict.fromkeys(
        (name for name, default in DISPLAY_DEFAULTS.items() if default == "YES" and "HIDE" not in name), "YES"
    ),
    **dict.fromkeys(
        ("EXTRACT_ALL", "EXTRACT_STATIC", "EXTRACT_PACKAGE", "EXTRACT_ANON_NSPACES", "SOURCE_BROWSER"), "YES"
    ),
    **dict.fromkeys(("INLINE_SOURCES", "CALL_GRAPH", "CALLER_GRAPH"), "NO"),
    "MAX_INITIALIZER_LINES": "10000",
}
_FILE_COMMAND = re.compile(rb"[\\@]file\b")
_GROUP_DEFINITION = re.compile(rb"[\\@]defgroup\s+(\S+)")
_GROUP_OPENING = re.compile(rb"[\\@](?:def|addto|weak)group\s+(\S+)")


class Publication:
    """It sets `withheld` on each symbol of the index."""

    def __init__(
        self, config: ProjectConfig, source: Source | None, index: SymbolIndex, skips: SkipHandlers | None
    ) -> None:
        self._config, self._source, self._index = config, source, index
        self._files = {file.name: file for file in index.by_kind.get(Kind.FILE, ())}
        # A class may have the name of a namespace of details. One without a name has that of its scope.
        self._class_names = {one.name for kind in _CONTAINERS for one in index.by_kind.get(kind, ()) if one.key}
        self._class_names -= {one.name for one in index.by_kind.get(Kind.NAMESPACE, ())}
        self._patterns = Patterns(config.include, config.exclude)
        self._lacking_file_command: set[str] = set()
        self._has_page = functools.cache(self._file_has_page)
        self.settings = self._settings()
        self._on = {name for name, value in self.settings.items() if value.lower() not in {"no", "false", "0", "none"}}
        if "EXTRACT_ALL" in self._on:
            self._on -= {"HIDE_UNDOC_MEMBERS", "HIDE_UNDOC_CLASSES", "HIDE_UNDOC_NAMESPACES"}
        # A library that gives Doxygen no header has its API in its implementation files.
        self._has_headers = any(map(is_header, self._files.values()))
        self.has_hidden_code = self._has_headers and any(map(self.keeps_back_implementation, self._files))
        verdicts = self._decide(skips)
        self.idle_includes = [one.text for one in self._patterns.include if source and not one.has_matched]
        withheld = [(symbol.id, symbol.withheld) for symbol in index.symbols.values() if symbol.withheld]
        self.digest = digest_of((self.settings, withheld, verdicts, config.has_only_sources, config.shows_all_of_xml))

    def is_on(self, setting: str) -> bool:
        """One of `DISPLAY_DEFAULTS`."""
        return setting in self._on

    def lists(self, file: Symbol) -> bool:
        """Whether the code of a file is published."""
        name = file.name.lower()
        if self._config.shows_all_of_xml or not isinstance(self._source, XmlSource):
            return True
        headers = HEADER_SUFFIXES + (_TEMPLATE_BODIES if self._config.has_only_sources else ())
        is_verbatim = "VERBATIM_HEADERS" in self._on and name.endswith(headers)
        return is_verbatim or ("SOURCE_BROWSER" in self._on and not name.endswith(PROSE_SUFFIXES))

    def keeps_back_implementation(self, name: str) -> bool:
        """With no Doxyfile to say otherwise, the file is no part of what callers get."""
        is_asked_for = not self._config.has_only_sources or "SOURCE_BROWSER" in self._on
        return not is_asked_for and name.lower().endswith(IMPLEMENTATION_SUFFIXES)

    def remarks(self) -> Iterator[str]:
        """For the log."""
        for pattern in self._patterns.exclude if self._source else ():
            if not pattern.has_matched:
                yield f"the pattern {pattern.text!r} of 'exclude' matches nothing"
        if self._config.api and (names := sorted(self._lacking_file_command)):
            yield (
                f"{len(names)} files, such as {names[0]}, have no \\file comment, so as in Doxygen's HTML "
                "the reference lacks their documented functions and macros; add it, or EXTRACT_ALL to 'options'"
            )

    def _settings(self) -> dict[str, str]:
        known = {name: "".join(value) for name, value in self._source.settings.items()} if self._source else {}
        settings = {name: known.get(name) or default for name, default in DISPLAY_DEFAULTS.items()}
        if not isinstance(self._source, XmlSource):  # Doxygen has published whatever is there.
            return settings | _SHOW_ALL | {"EXTRACT_PRIVATE": "YES"}
        if self._config.shows_all_of_xml:
            return settings | _SHOW_ALL
        return settings | {name: value for name, value in self._config.options.items() if name in settings}

    def _decide(self, skips: SkipHandlers | None) -> list[object]:
        """Returns what the handlers said, so that an edit of one is noticed."""
        verdicts: list[object] = []
        symbols = self._index.symbols.values()
        has_patterns = self._config.include or self._config.exclude
        for symbol in symbols:
            symbol.withheld = self._by_doxygen(symbol)
            if skips and symbol.kind not in UNSCOPED_KINDS:
                said = [skips(symbol.kind.value, symbol.full_name, skip) for skip in (False, True)]
                verdicts.append([None if one is None else bool(one) for one in said])
                if (verdict := said[bool(symbol.withheld)]) is not None:
                    symbol.withheld = symbol.withheld or Withheld.EXCLUDED if verdict else Withheld.NO
            if has_patterns and not self._is_accepted(symbol):
                symbol.withheld = Withheld.EXCLUDED
            elif self._is_internal(symbol):
                symbol.withheld, symbol.withheld_anyway = Withheld.INTERNAL, symbol.withheld
        if any(pattern.sort == "path" for pattern in self._patterns.exclude):
            self._exclude_what_only_excluded_files_declare()
        self._withhold_contents()
        if self._config.include:
            self._keep_holders()
        return verdicts

    def _by_doxygen(self, symbol: Symbol) -> Withheld:
        on = self._on
        is_overridable = "EXTRACT_PRIV_VIRTUAL" in on and symbol.is_virtual and symbol.documented
        is_private = symbol.access == "private" and symbol.kind not in {Kind.FRIEND, Kind.ENUMVALUE}
        if is_private and "EXTRACT_PRIVATE" not in on and not is_overridable:
            return Withheld.PRIVATE
        return Withheld.BY_DOXYGEN if self._is_hidden(symbol) else Withheld.NO

    def _is_hidden(self, symbol: Symbol) -> bool:
        on, kind = self._on, symbol.kind
        if kind == Kind.FILE:
            is_listed = symbol.has_listing and self.lists(symbol)
            is_kept_back = self._has_headers and self.keeps_back_implementation(symbol.name)
            return is_kept_back or "SHOW_FILES" not in on or not (is_listed or self._has_page(symbol.name))
        if kind in UNSCOPED_KINDS or kind == Kind.ENUMVALUE:
            return kind == Kind.DIR and "SHOW_FILES" not in on
        if symbol.file == "[generated]" and self._config.has_only_sources:
            return True  # Doxygen invents a class or a namespace for a base that it has not seen.
        if kind == Kind.NAMESPACE:
            return symbol.anonymous and "EXTRACT_ANON_NSPACES" not in on
        if symbol.access == "package" and "EXTRACT_PACKAGE" not in on:
            return True
        is_static = symbol.is_static and not symbol.in_class
        if (self._has_headers or is_static) and self.keeps_back_implementation(symbol.file):
            return not symbol.in_class  # A member stands or falls with its class.
        if symbol.is_compound:
            is_local = "EXTRACT_LOCAL_CLASSES" not in on and symbol.file.lower().endswith(IMPLEMENTATION_SUFFIXES)
            return is_local or ("HIDE_UNDOC_CLASSES" in on and not self._is_documented(symbol))
        if kind == Kind.FRIEND and not symbol.key and "HIDE_FRIEND_COMPOUNDS" in on:
            return True
        if ("HIDE_UNDOC_MEMBERS" in on and not symbol.documented) or (is_static and "EXTRACT_STATIC" not in on):
            return True
        return not symbol.in_class and not self._has_place(symbol)

    def _is_documented(self, tag: Symbol) -> bool:
        """In C, the comment of a struct may be its typedef's."""
        return tag.documented or any(
            one.alias_of == tag.id and one.documented for one in self._index.by_leaf.get(tag.leaf, ())
        )

    def _has_place(self, member: Symbol) -> bool:
        """What is outside a class is described only in a group, or in a namespace or file that has a page."""
        parents = self._index.known(member.parents)
        for parent in parents:
            is_undocumented = "HIDE_UNDOC_NAMESPACES" in self._on and not parent.documented and parent.language != "C#"
            if parent.kind != Kind.FILE and not (parent.kind == Kind.NAMESPACE and is_undocumented):
                return True
        files = [parent.name for parent in parents if parent.kind == Kind.FILE] or [member.file]
        if "SHOW_FILES" not in self._on:
            return False
        if (has_place := any(map(self._has_page, files))) is False and member.documented and not member.alias_of:
            self._lacking_file_command.update(files[:1])
        return has_place

    def _file_has_page(self, name: str) -> bool:
        """A ``\\file`` with no text gives a file its page but leaves no trace in XML, so the file itself is asked."""
        file = self._files.get(name)
        if "EXTRACT_ALL" in self._on or file is None or file.documented:
            return True
        if (text := self._text_of(name)) is not None:
            return _FILE_COMMAND.search(text) is not None
        members = self._index.members.get(file.id, ())
        return not name.lower().endswith(IMPLEMENTATION_SUFFIXES) or any(
            one.documented and not one.alias_of for one in members
        )

    def _text_of(self, name: str) -> bytes | None:
        path = self._source.header_path(name) if self._source else None
        with suppress(InputError):
            return read_file(path) if path else None
        return None

    def _is_accepted(self, symbol: Symbol) -> bool:
        is_included = self._patterns.includes(symbol) or symbol.kind == Kind.ENUMVALUE  # It comes with its enum.
        return not self._patterns.excludes(symbol) and is_included

    def _is_internal(self, symbol: Symbol) -> bool:
        """By its name: Doxygen may not list it in the namespace, and it puts ``friend detail::f()`` into the class."""
        if symbol.kind in UNSCOPED_KINDS:
            return False
        name = f"::{symbol.name.partition('<')[0]}" + "::" * (symbol.kind == Kind.NAMESPACE)
        ends = (name.find(f"::{one}::") + len(one) + 2 for one in self._config.internal if f"::{one}::" in name)
        return any(name[2:end] not in self._class_names for end in ends)

    def _exclude_what_only_excluded_files_declare(self) -> None:
        index = self._index
        texts = {
            name: self._text_of(name) for name, file in self._files.items() if self._patterns.excludes(file, ["path"])
        }
        defined = _names_after(_GROUP_DEFINITION, texts.values())
        if opened := _names_after(_GROUP_OPENING, texts.values()) - defined:
            defined |= opened - _names_after(_GROUP_OPENING, map(self._text_of, self._files.keys() - texts.keys()))
        for namespace in index.by_kind.get(Kind.NAMESPACE, ()):
            files = {parent.name for parent in index.known(namespace.parents) if parent.kind == Kind.FILE} or {
                namespace.file
            }
            if files <= texts.keys():
                namespace.withheld = Withheld.EXCLUDED
        # XML does not say where a group is defined. Where the files cannot be read, its contents must tell.
        for group in index.by_kind.get(Kind.GROUP, ()):
            contents = (*index.members.get(group.id, ()), *index.known(group.inner))
            files = {one.name if one.kind == Kind.FILE else one.file for one in contents} - {""}
            if group.name in defined or (files and all(texts.get(name, b"") is None for name in files)):
                group.withheld = Withheld.EXCLUDED

    def _withhold_contents(self) -> None:
        """A related function is listed in a class without being inside it."""
        index = self._index
        waiting = [symbol for symbol in index.symbols.values() if symbol.withheld and symbol.kind not in UNSCOPED_KINDS]
        while waiting:
            holder = waiting.pop()
            if holder.kind not in _CONTAINERS and not (holder.kind == Kind.NAMESPACE and self._takes_contents(holder)):
                continue
            for inner in (*index.members.get(holder.id, ()), *index.known(holder.inner)):
                is_inside = holder.anonymous or inner.name.startswith(f"{holder.name}::") or inner.kind == Kind.FRIEND
                if inner.withheld < holder.withheld and (is_inside or (inner.anonymous and inner.name == holder.name)):
                    inner.withheld = holder.withheld
                    waiting.append(inner)

    def _takes_contents(self, namespace: Symbol) -> bool:
        """A pattern such as ``kind:namespace`` takes only its page."""
        return (
            namespace.withheld != Withheld.EXCLUDED or self._patterns.accepts(namespace) or self._is_internal(namespace)
        )

    def _keep_holders(self) -> None:
        """A namespace or folder that ``include`` does not name stays for the sake of what is in it."""
        waiting = [symbol for symbol in self._index.symbols.values() if not symbol.withheld]
        while waiting:
            for parent in self._index.known(waiting.pop().parents):
                is_holder = parent.kind in {Kind.NAMESPACE, Kind.DIR} and parent.withheld == Withheld.EXCLUDED
                if is_holder and not self._patterns.excludes(parent) and self._patterns.includes(parent, ["kind"]):
                    parent.withheld = self._by_doxygen(parent)
                    waiting.append(parent)


def _names_after(command: re.Pattern[bytes], texts: Iterable[bytes | None]) -> set[str]:
    return {os.fsdecode(name) for text in texts for name in command.findall(text or b"")}


def without_withheld(index: SymbolIndex, least: int) -> SymbolIndex:
    """The index without the symbols that are withheld for this reason or a greater one, and the relations to them."""
    gone = {symbol.id: symbol for symbol in index.symbols.values() if symbol.withheld >= least}

    def relations(symbol: Symbol, seen: frozenset[str]) -> Iterator[Relation]:
        for relation in symbol.relations:
            target = gone.get(relation.target.id)
            if target is None:
                yield relation
            elif target.withheld < Withheld.INTERNAL and relation.verb in {Verb.INHERITS, Verb.INCLUDES}:
                yield replace(relation, target=Ref(relation.target.text))  # Doxygen's pages name it, with no link.
            elif relation.verb is Verb.INHERITS and relation.access != "private" and target.id not in seen:
                further = relations(target, seen | {target.id})  # The class still derives from those above.
                yield from (one for one in further if one.verb is Verb.INHERITS and one.access != "private")

    def cleaned(symbol: Symbol) -> Symbol:
        if symbol.relations and any(relation.target.id in gone for relation in symbol.relations):
            return replace(symbol, relations=tuple(dict.fromkeys(relations(symbol, frozenset()))))
        return symbol

    return index.with_symbols(cleaned(one) for one in index.symbols.values() if one.id not in gone) if gone else index


def is_header(file: Symbol) -> bool:
    return file.name.lower().endswith(HEADER_SUFFIXES)


class Visibility:
    def __init__(self, project: "Project") -> None:
        self._index = project.whole_index
        # A library that gives Doxygen no header has its API in its sources.
        has_headers = any(map(is_header, self._index.by_kind.get(Kind.FILE, ())))
        self._source_suffixes = project.config.implementation_suffixes if has_headers else ()

    def file_of(self, symbol: Symbol) -> str:
        """A tag file only says what each file lists."""
        if symbol.file or symbol.kind == Kind.NAMESPACE:
            return symbol.file
        parents = self._index.known(symbol.parents)
        files = [parent.name for parent in parents if parent.kind == Kind.FILE]
        return files[0] if files else next(map(self.file_of, self.holders(symbol)), "")

    def possible_files(self, symbol: Symbol) -> tuple[str, ...]:
        """Of a namespace's member, a tag file only says which files open that namespace."""
        for namespace in self._index.known(symbol.parents):
            if namespace.kind == Kind.NAMESPACE and len(namespace.parents) <= 20:
                return tuple(file.name for file in self._index.known(namespace.parents) if file.kind == Kind.FILE)
        return next(map(self.possible_files, self.holders(symbol)), ())

    def holders(self, symbol: Symbol) -> list[Symbol]:
        """The class or enum that it is in. A related function is listed in a class without being in it."""
        parents = (parent for parent in self._index.known(symbol.parents) if parent.kind in _CONTAINERS)
        return [p for p in parents if symbol.name != p.name and (not p.name or symbol.name.startswith(f"{p.name}::"))]

    def is_internal(self, symbol: Symbol) -> bool:
        """It is in a source file or an unnamed namespace."""
        if symbol.kind == Kind.NAMESPACE:
            return False
        parents = self._index.known(symbol.parents)
        is_hidden = any(parent.anonymous and parent.kind == Kind.NAMESPACE for parent in parents)
        return is_hidden or self.file_of(symbol).endswith(self._source_suffixes)

    def is_public(self, symbol: Symbol) -> bool:
        """And so is all that it is in."""
        waiting = [symbol]
        while waiting:
            one = waiting.pop()
            if (one.access != "public" and one.kind != Kind.FRIEND) or self.is_internal(one):
                return False
            waiting += self.holders(one)
        return True
