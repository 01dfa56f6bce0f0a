"""What any page may ask about a symbol."""

import operator
from typing import NamedTuple

from msgspec.structs import replace

from ..model.addresses import anchor_of
from ..model.entities import Compound, Entity, Relation
from ..model.graph import Verb
from ..model.kinds import Kind
from ..model.problems import InputError, Problem
from .dependencies import tracked
from .project import Project
from .symbols import Symbol, Withheld


class SymbolInfo(NamedTuple):
    """The part of a `Symbol` that decides whether and where it is shown, so an edited comment leaves it the same."""

    id: str
    kind: Kind
    name: str
    scope: str
    full_name: str
    short_name: str
    language: str
    file: str
    access: str
    documented: bool
    anonymous: bool
    owner: str
    parents: tuple[str, ...]
    alias_of: str
    in_class: bool
    is_static: bool
    withheld: Withheld
    withheld_anyway: Withheld
    template_names: tuple[str, ...]


_INFO_FIELDS = operator.attrgetter(*SymbolInfo._fields)


def info_of(symbol: Symbol) -> SymbolInfo:
    return SymbolInfo._make(_INFO_FIELDS(symbol))


def required(project: Project, item_id: str) -> Symbol:
    symbol = project.whole_index.symbols.get(item_id)
    if symbol is None:
        raise InputError(f"the id {item_id} leads nowhere in project {project.name!r}; rerun Doxygen")
    return symbol


@tracked
def failure(project: Project) -> Problem | None:
    return project.failure


@tracked
def info(project: Project, item_id: str) -> SymbolInfo | None:
    symbol = project.whole_index.symbols.get(item_id)
    return None if symbol is None else info_of(symbol)


@tracked
def entity(project: Project, item_id: str) -> Entity:
    """The entity without its line numbers, so that an edit above it in the header leaves its page as it is."""
    symbol = required(project, item_id)
    found = project.entity(symbol)
    if not isinstance(found, Compound):
        return replace(found, line=0, graphs=(), relations=(), body=None)

    def is_shown(relation: Relation) -> bool:
        """A base that callers can see is a part of the declaration, as the type of a parameter is."""
        target = project.whole_index.symbols.get(relation.target.id)
        is_gone = target is not None and target.withheld > max(symbol.withheld, Withheld.PRIVATE)
        is_visible_base = relation.verb is Verb.INHERITS and relation.access != "private"
        return relation.verb is not Verb.USES and (is_visible_base or not is_gone)

    return replace(found, line=0, graphs=(), members=(), relations=tuple(filter(is_shown, found.relations)), body=None)


@tracked
def is_on(project: Project, setting: str) -> bool:
    """Whether one of Doxygen's settings for what its HTML shows, such as SHOW_FILES, is on."""
    return project.public.is_on(setting)


@tracked
def is_skipped(project: Project, item_id: str, verdict: str) -> bool:
    """Ask the handlers of ``doxygen-skip-member``. `verdict` is our own answer, "skip" or "show"."""
    symbol, skip = required(project, item_id), verdict == "skip"
    said = project.skips(symbol.kind.value, symbol.full_name, skip) if project.skips else None
    return skip if said is None else bool(said)


@tracked
def has_skip_handlers(project: Project) -> bool:
    return project.skips is not None


@tracked
def tagged_address(project: Project, tagfile: str, item_id: str) -> str:
    return project.tagged_address(tagfile, item_id)


@tracked
def old_anchor(project: Project, item_id: str) -> str:
    symbol = project.whole_index.symbols.get(item_id)
    return "" if symbol is None or symbol.is_compound else anchor_of(symbol.id, symbol.owner)


@tracked
def file_problems(project: Project, item_id: str) -> list[Problem]:
    return project.problems(required(project, item_id))
