"""Which pages would be too large, and what goes into each of their parts.

Pages are planned before any is made, so sizes are estimates, in bytes of HTML, and mostly from the index.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from enum import StrEnum, auto
from functools import cache

from msgspec import Struct

from ...model.graph import Verb
from ...model.kinds import CLASS_KINDS, FUNCTION_KINDS, LABEL_KINDS, VARIABLE_KINDS, Kind
from ...model.problems import InputError
from ...model.prose import Content, text_of, walk
from ...project.project import Project
from ...project.symbol_index import SymbolIndex
from ...project.symbols import Symbol
from ...render.entry_data import declared_symbols, summary_row
from ...render.notes import MOST_OVERRIDERS
from ...render.type_uses import MOST_LISTED_USERS, use_table
from .letters import by_letter

LARGEST_PAGE = 900_000
LARGEST_PART = 700_000
_DECLARATION = 550
_PARAMETER_CHARACTER = 9
_ANCHORS = 550  # With the permalink, and the line in the local contents.
_MARKUP = 60
_TREE_LINE = 300
_LISTED_NAME = 170
_LISTING_LINE = 110
_LINKED_NAME = 250
_HEADER = 300
_MOST_RELATIVES = 500  # More subclasses, or files that include a file, get pages of their own.
_FEWEST_DIVIDED_MEMBERS = 100  # The comments of a compound with fewer are not even measured.
_LARGEST_ENUM = 300  # The values of a larger one may leave its entry.
_SMALLEST_DIVIDED_LISTING = 300_000  # Bytes of Doxygen's own file, below which the lines are not even counted.


class Part(Struct, array_like=True):
    """What one page holds of a compound, list or listing that is divided among several."""

    label: str = ""
    slug: str = ""
    ids: list[str] = []
    kind: Kind = Kind.UNKNOWN  # Of the members of a compound, all the sorts of class being CLASS.
    enum_id: str = ""  # If the part holds values, the id of their enum.
    lines: tuple[int, int] = (0, 0)  # The first and the last, of a listing.
    verb: Verb | None = None  # For subclasses or including files, their relation to the compound.


class NameIndex(StrEnum):
    CLASSES = auto()
    FUNCTIONS = auto()
    MACROS = auto()
    TYPES = auto()
    VARIABLES = auto()
    MEMBERS = auto()


_INDEX_OF_KIND = {
    **dict.fromkeys(FUNCTION_KINDS, NameIndex.FUNCTIONS),
    **dict.fromkeys(VARIABLE_KINDS | {Kind.ENUMVALUE}, NameIndex.VARIABLES),
    **dict.fromkeys((Kind.ENUM, Kind.TYPEDEF), NameIndex.TYPES),
    Kind.DEFINE: NameIndex.MACROS,
}


class Divisions(Struct):
    """The parts of all divided pages. Finding them takes a look at every symbol, so they are cached."""

    indexes: dict[NameIndex, list[Part]]  # One part for an index that fits its page.
    compounds: dict[str, list[Part]]
    listings: dict[str, list[Part]]


def divide(project: Project, compounds: dict[str, Symbol]) -> Divisions:
    """`compounds` are those that have a page."""
    index = project.index
    indexes = {name: _whole_or_by_letter(symbols) for name, symbols in _indexed(index, compounds)}
    divided = (
        (symbol.id, _divided_compound(project, symbol, compounds) + _divided_relatives(index, symbol))
        for symbol in compounds.values()
    )
    listings = (
        (symbol.id, _divided_listing(project, symbol))
        for symbol in compounds.values()
        if symbol.has_listing and project.public.lists(symbol)
    )
    return Divisions(
        indexes, {key: parts for key, parts in divided if parts}, {key: parts for key, parts in listings if parts}
    )


def divided_tree(project: Project, symbols: list[Symbol]) -> list[Part]:
    def weight(symbol: Symbol) -> int:
        return max(_TREE_LINE, 2 * _MARKUP + len(symbol.id) + len(symbol.short_name) + len(project.brief(symbol)))

    # A line is never three times its least weight, so a short list needs no weighing.
    is_long = 3 * len(symbols) * _TREE_LINE > LARGEST_PAGE and sum(map(weight, symbols)) > LARGEST_PAGE
    parts = _by_letter(symbols, weight) if is_long else []
    project.add_to_outline(parts)
    return parts


def filed_name(symbol: Symbol) -> str:
    return symbol.title or (symbol.short_name if " " in symbol.name else symbol.leaf)


def _indexed(index: SymbolIndex, compounds: dict[str, Symbol]) -> Iterator[tuple[NameIndex, list[Symbol]]]:
    found: dict[NameIndex, list[Symbol]] = {name: [] for name in NameIndex}
    for symbol in index.symbols.values():
        if not symbol.key or symbol.alias_of:
            continue
        if symbol.is_compound:
            if symbol.id in compounds and (symbol.kind in CLASS_KINDS or symbol.kind == Kind.CONCEPT):
                found[NameIndex.CLASSES].append(symbol)
        elif symbol.kind in _INDEX_OF_KIND:
            if not symbol.in_class:
                found[_INDEX_OF_KIND[symbol.kind]].append(symbol)
            elif symbol.owner in compounds or not compounds.keys().isdisjoint(symbol.parents):
                found[NameIndex.MEMBERS].append(symbol)
    return ((name, symbols) for name, symbols in found.items() if symbols)


def _whole_or_by_letter(symbols: list[Symbol]) -> list[Part]:
    def weight(symbol: Symbol) -> int:
        return max(_LISTED_NAME, _MARKUP + len(symbol.owner) + len(symbol.id) + len(symbol.name))

    if sum(map(weight, symbols)) > LARGEST_PAGE:
        return _by_letter(symbols, weight)
    return [Part(ids=[symbol.id for symbol in symbols])]


def _by_letter(
    symbols: Iterable[Symbol], weight: Callable[[Symbol], int], name: Callable[[Symbol], str] = filed_name
) -> list[Part]:
    spans = by_letter(symbols, name, weight, LARGEST_PART)
    return [Part(span.label, span.slug, [symbol.id for symbol in span.items]) for span in spans]


def _relatives(index: SymbolIndex, holder: Symbol) -> tuple[Verb, list[Symbol]]:
    verb = Verb.INCLUDES if holder.kind == Kind.FILE else Verb.INHERITS
    incoming = index.incoming.get(holder.id, ())
    return verb, list({symbol.id: symbol for symbol, relation in incoming if relation.verb is verb}.values())


def _divided_relatives(index: SymbolIndex, holder: Symbol) -> list[Part]:
    verb, symbols = _relatives(index, holder)
    parts = _whole_or_by_letter(symbols) if len(symbols) > _MOST_RELATIVES else []
    for part in parts:
        part.verb = verb
    return parts


def _listed_with(project: Project, symbol: Symbol) -> int:
    """How many functions a symbol's entry lists, because they override or use it."""
    uses = {} if project.config.api and project.config.api.former else use_table(project).get(symbol.id, {})
    overriders = len(project.index.overriders.get(symbol.id, ()))
    return min(overriders, MOST_OVERRIDERS) + sum(min(len(ids), MOST_LISTED_USERS) for ids in uses.values())


def _divided_compound(project: Project, holder: Symbol, compounds: dict[str, Symbol]) -> list[Part]:
    """Move the heaviest kinds of members to parts of their own, until the rest fits on one page."""
    index = project.index
    members = {symbol.id: symbol for symbol in index.members.get(holder.id, ()) if symbol.kind not in LABEL_KINDS}
    members |= {symbol.id: symbol for symbol in index.known(holder.inner) if symbol.id in compounds}
    if holder.kind == Kind.FILE:
        members |= {symbol.id: symbol for symbol in declared_symbols(project, holder.id) if not symbol.withheld}
    own = (symbol for symbol in members.values() if symbol.kind == Kind.ENUM and symbol.owner == holder.id)
    values = {enum.id: index.members.get(enum.id, []) for enum in own}
    listed = sum(_listed_with(project, member) for member in members.values() if not member.is_compound)
    if len(members) + sum(map(len, values.values())) + listed // 10 < _FEWEST_DIVIDED_MEMBERS:
        return []

    @cache
    def weight_of(item_id: str) -> int:
        inside = values.get(item_id, [])
        inside = inside if len(inside) <= _LARGEST_ENUM else []
        return _weight(project, index.symbols[item_id], holder) + sum(weight_of(value.id) for value in inside)

    def name_of(symbol: Symbol) -> str:
        """An enum without a name goes by its first value."""
        return filed_name(symbol) or "".join(value.leaf for value in values.get(symbol.id, [])[:1]) or symbol.short_name

    sorts: dict[tuple[Kind, str], list[Symbol]] = defaultdict(list)
    for symbol in members.values():
        # The typedef of a struct is shown with that struct, so it is not placed by itself.
        if not symbol.withheld and not symbol.alias_of:
            sorts[_sort_of(symbol.kind), ""].append(symbol)
            if len(values.get(symbol.id, ())) > _LARGEST_ENUM:
                sorts[Kind.ENUMVALUE, symbol.id] = values[symbol.id]
    weights = {sort: sum(weight_of(symbol.id) for symbol in symbols) for sort, symbols in sorts.items()}
    # A relative is a box of the diagram as well as a name.
    beside = _listed_with(project, holder) + 4 * min(len(_relatives(index, holder)[1]), _MOST_RELATIVES)
    rest, parts = sum(weights.values()) + _LINKED_NAME * beside, []
    for sort in sorted(sorts, key=lambda sort: (sort[0] != Kind.ENUMVALUE, -weights[sort])):
        if rest <= LARGEST_PAGE:
            break
        rest -= weights[sort]
        pieces = [Part(ids=[symbol.id for symbol in sorts[sort]])]
        if weights[sort] > LARGEST_PART:
            pieces = _by_letter(sorts[sort], lambda symbol: weight_of(symbol.id), name_of)
        for part in pieces:
            part.kind, part.enum_id = sort
            parts.append(part)
    return parts


def _weight(project: Project, member: Symbol, holder: Symbol) -> int:
    """The estimated bytes of a member's row, and of its entry if this page has one."""
    declaration = _DECLARATION + _PARAMETER_CHARACTER * len(member.arguments)
    if member.owner != holder.id:
        return declaration + len(project.brief(member))
    row = declaration + _ANCHORS + len(project.brief(member)) + _LINKED_NAME * _listed_with(project, member)
    row += _HEADER if holder.kind in {Kind.NAMESPACE, Kind.GROUP} and member.kind != Kind.ENUMVALUE else 0
    with suppress(InputError):
        if member.documented and summary_row(project, member.id).has_more:
            entity = project.entity(member)
            prose = (*entity.brief, *entity.details)
            return row + 2 * declaration + len(text_of(prose)) + _MARKUP * sum(1 for _item in walk(prose))
    return row


def _sort_of(kind: Kind) -> Kind:
    for kinds, sort in ((CLASS_KINDS, Kind.CLASS), (FUNCTION_KINDS, Kind.FUNCTION), (VARIABLE_KINDS, Kind.VARIABLE)):
        if kind in kinds:
            return sort
    return kind


def _divided_listing(project: Project, file: Symbol) -> list[Part]:
    assert project.source is not None
    try:
        is_long = project.source.listing_size(file.id) >= _SMALLEST_DIVIDED_LISTING
        lines = listing_lines(project, file) if is_long else {}
    except (InputError, OSError):
        return []  # Its page will say what is wrong.
    spans, weight = [[1, 1]], 0
    for number, content in lines.items():
        if weight > LARGEST_PAGE:
            spans.append([spans[-1][1] + 1, number])
            weight = 0
        spans[-1][1] = number
        weight += _LISTING_LINE + len(text_of(content)) + _MARKUP * len(content)
        weight += sum(2 * len(item.get("id")) for item in walk(content))  # The page and anchor of each link.
    parts = [Part(f"{first} \N{EN DASH} {last}", str(first), lines=(first, last)) for first, last in spans]
    return parts if len(parts) > 1 else []


def listing_lines(project: Project, file: Symbol) -> dict[int, tuple[Content, ...]]:
    """The lines of a file's source listing, by number and in order.

    Doxygen may join a line that begins with a comment to the line before. If an entry links there, it stays, empty.
    """
    lines: dict[int, tuple[Content, ...]] = {}
    for position, line in enumerate(project.listing(file), 1):
        number = line.get("number")
        lines[int(number) if number.isdecimal() else position] = line.children
    for symbol in project.index.by_file.get(file.name, ()) if lines else ():
        with suppress(InputError):
            if symbol.kind not in LABEL_KINDS and (declared_at := project.entity(symbol).line):
                lines.setdefault(declared_at, ())
    return dict(sorted(lines.items()))
