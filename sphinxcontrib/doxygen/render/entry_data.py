"""What an entry shows of a project, beyond its own entity."""

import re
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from ..model.addresses import id_from_address
from ..model.entities import Compound, Entity, Member, Relation, has_deprecating_attribute
from ..model.graph import Verb
from ..model.kinds import CLASS_KINDS, IMPLEMENTATION_SUFFIXES, LABEL_KINDS, PROSE_SUFFIXES, Kind
from ..model.problems import naming_in_errors
from ..model.prose import Content, Markup, Tag, inlines, markup, text_of, walk
from ..model.text import Ref, plain
from ..project.dependencies import tracked, tracked_on_disk
from ..project.project import Project
from ..project.symbol_data import SymbolInfo, entity, info_of, required
from ..project.symbols import Symbol, Withheld
from ..storage.cache import digest
from ..storage.files import read_file

_LONGEST_INLINE_INITIALIZER = 80
_DEPRECATING_DIRECTIVE = re.compile(r"^\W*\.\. +(?:version-)?deprecated::", re.MULTILINE)


class SummaryRow(NamedTuple):
    """What a row of a summary shows."""

    entity: Entity
    lead: tuple[Content, ...]
    has_more: bool
    is_deprecated: bool


def has_long_initializer(member: Entity) -> bool:
    return len(" ".join(plain(member.initializer).split())) > _LONGEST_INLINE_INITIALIZER


@tracked
def summary_row(project: Project, item_id: str) -> SummaryRow:
    whole = entity(project, item_id)
    first, *rest = (*whole.brief, *whole.details) or (Markup(Tag.PARAGRAPH),)
    lead = first.children if first.tag is Tag.PARAGRAPH else ()
    has_more = bool(rest) or first.tag is not Tag.PARAGRAPH or has_long_initializer(whole)
    has_more |= project.public.is_on("INLINE_SOURCES") and project.entity(required(project, item_id)).body is not None
    bare = replace(whole, brief=(), details=())
    if isinstance(bare, Member):
        has_more, bare = has_more or bool(bare.enumerators), replace(bare, enumerators=())
    elif isinstance(bare, Compound):
        has_more, bare = True, replace(bare, sections=(), inner=(), relations=())
    if not whole.brief and (sentence := _first_sentence(lead)) != lead:
        lead, has_more = sentence, True
    return SummaryRow(bare, lead, has_more, _is_deprecated(whole))


def _is_deprecated(whole: Entity) -> bool:
    """By its comment or by an attribute. Only recent versions of Doxygen turn the attribute into a note."""
    return has_deprecating_attribute(whole) or any(
        item.get("list") == "deprecated" or (item.tag is Tag.RST and _DEPRECATING_DIRECTIVE.search(text_of([item])))
        for item in walk((*whole.brief, *whole.details))
    )


@tracked_on_disk
def include_roots(project: Project) -> list[str]:
    """The folders that callers have on their include path, if Doxygen was told them."""
    return list(filter(None, project.source.settings.get("STRIP_FROM_INC_PATH", ()))) if project.source else []


@tracked
def header_of(project: Project, path: str, *roots: str) -> Relation | None:
    """How callers include a file. Doxygen says that only for classes."""
    if not path or path.lower().endswith((*IMPLEMENTATION_SUFFIXES, *PROSE_SUFFIXES)):
        return None
    folders = (root.replace("\\", "/").strip("/").split("/") for root in roots)
    # The start of the path may have been cut already.
    starts = ["/".join([*folder[cut:], ""]) for folder in folders for cut in range(len(folder))]
    name = min((path.removeprefix(start) for start in starts), key=len, default="")
    name = name or re.sub(r"^(?:.*/)?(?:include|inc)/|^(?:src|source)/", "", path)
    file = next((one for one in project.index.by_file.get(path, ()) if one.kind == Kind.FILE), None)
    return Relation(Verb.INCLUDES, Ref(name, file.id if file else ""))


@tracked
def body_code(project: Project, item_id: str) -> Markup | None:
    """With INLINE_SOURCES, the definition of a function."""
    body = project.entity(required(project, item_id)).body if project.public.is_on("INLINE_SOURCES") else None
    if body is None:
        return None
    path, first, last = body
    lines = (line for file in project.whole_index.find(path, {Kind.FILE})[:1] for line in project.listing(file))
    text = text_of(line for line in lines if first <= int(line.get("number") or 0) <= last).rstrip()
    return markup(Tag.LISTING, [text], start=str(first)) if text else None


@tracked
def inner_ids(project: Project, compound_id: str) -> list[str]:
    return list(dict.fromkeys(required(project, compound_id).inner))


@tracked
def addressed_id(project: Project, url: str) -> str:
    index = project.whole_index
    found = index.find(url[1:], LABEL_KINDS) if url.startswith("#") else index.known([id_from_address(url)])
    return found[0].id if found else ""


@tracked
def subclasses(project: Project, item_id: str) -> list[tuple[str, str]]:
    incoming = project.index_around(required(project, item_id)).incoming.get(item_id, ())
    derived = {(symbol.full_name, symbol.id) for symbol, relation in incoming if relation.verb is Verb.INHERITS}
    return sorted(derived)


@tracked
def declared_in(project: Project, file_id: str) -> list[SymbolInfo]:
    return list(map(info_of, declared_symbols(project, file_id)))


def declared_symbols(project: Project, file_id: str) -> list[Symbol]:
    """What a file declares in namespaces, which Doxygen lists only under the namespaces."""
    index = project.whole_index
    return [
        symbol
        for symbol in index.by_file.get(required(project, file_id).name, ())
        if not symbol.is_compound
        and any(parent.kind == Kind.NAMESPACE for parent in index.known(symbol.parents))
        and index.symbols[symbol.owner].kind not in CLASS_KINDS
    ]


@tracked
def typedefs_of(project: Project, tag_id: str) -> list[SymbolInfo]:
    """The other declarations of a struct or enum: ``typedef struct x {...} x`` is one entry."""
    tag = required(project, tag_id)
    namesakes = project.whole_index.by_leaf.get(tag.leaf, ())
    return [
        info_of(symbol)
        for symbol in namesakes
        if symbol.alias_of == tag_id and symbol.withheld <= max(tag.withheld, Withheld.PRIVATE)
    ]


@tracked
def enclosing_template_parameters(project: Project, class_id: str) -> dict[str, str]:
    """The template parameters of a class and of the classes round it, each with the id of its class."""
    found: dict[str, str] = {}
    symbol, seen = project.whole_index.symbols.get(class_id), set()
    while symbol and symbol.id not in seen and symbol.kind not in {Kind.NAMESPACE, Kind.FILE, Kind.GROUP}:
        seen.add(symbol.id)
        found = dict.fromkeys(filter(None, symbol.template_names), symbol.id) | found
        symbol = next(
            (parent for parent in project.whole_index.known(symbol.parents) if parent.kind in CLASS_KINDS), None
        )
    return found


@tracked
def location(project: Project, item_id: str) -> tuple[str, int]:
    """The path, without the folders of the machine on which Doxygen ran, and the line."""
    symbol = required(project, item_id)
    found = project.entity(symbol)
    if symbol.kind == Kind.ENUMVALUE:  # Doxygen records no place for it.
        found = project.entity(required(project, symbol.parents[0]))
    return symbol.file, found.line


@tracked
def in_source_order(project: Project, *ids: str) -> list[str]:
    """Tracked by itself, so that a page depends on the order and not on the line numbers."""
    return sorted(ids, key=lambda item_id: location(project, item_id))


@tracked
def compounds_of_kinds(project: Project, *kinds: Kind) -> list[SymbolInfo]:
    symbols = (symbol for kind in kinds for symbol in project.whole_index.by_kind.get(kind, ()) if symbol.is_compound)
    return [info_of(symbol) for symbol in sorted(symbols, key=lambda symbol: (symbol.name, symbol.id))]


@tracked_on_disk
def asset_digest(project: Project, name: str) -> str:
    return file_digest(project, str(project.asset(name)))


@tracked_on_disk
def file_digest(project: Project, path: str) -> str:
    with naming_in_errors(path):
        return digest(read_file(Path(path)))


def _first_sentence(paragraph: tuple[Content, ...]) -> tuple[Content, ...]:
    for position, item in enumerate(paragraph):
        if isinstance(item, str) and (end := re.search(r"(?<!\b[a-z])(?<!\betc)\. ", item)):
            return inlines((*paragraph[:position], item[: end.end()]))
    return paragraph
