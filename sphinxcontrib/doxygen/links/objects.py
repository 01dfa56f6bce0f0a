"""The rows that our symbols add to search, the general index, ``objects.inv`` and ``:ref:``."""

from collections.abc import Iterator

from ..config.style import Convention
from ..messages import _
from ..model.kinds import LABEL_KINDS, UNSCOPED_KINDS, Kind, object_type
from ..model.names import spelled
from ..project.project import Project
from ..project.symbols import Symbol
from ..render.context import Priority
from .homes import Home
from .resolver import Resolver

Object = tuple[str, str, str, str, str, int]
Label = tuple[str, str, str]
IndexEntry = tuple[str, str, str, str, str | None]
_NOT_SEARCHED = -1


def shown_symbols(resolver: Resolver) -> Iterator[tuple[Project, Symbol, Home]]:
    """Each symbol that some page shows, starting with those of the default project."""
    order = {project.name: position for position, project in enumerate(resolver.projects)}
    for (name, item_id), home in sorted(resolver.homes.items(), key=lambda item: order.get(item[0][0], 0)):
        project = resolver.session.project(name)
        if symbol := project.whole_index.symbols.get(item_id):
            yield project, symbol, home


def objects_by_domain(resolver: Resolver) -> dict[str, list[Object]]:
    """Overloads share one name, which leads to the first that has a comment."""
    found: dict[str, dict[tuple[str, str], Object]] = {"cpp": {}, "c": {}, "py": {}, "doxygen": {}}
    for _project, symbol, home in sorted(shown_symbols(resolver), key=lambda shown: not shown[1].documented):
        if symbol.key and symbol.kind not in LABEL_KINDS:
            domain, kind = object_type(symbol.kind, symbol.language, in_class=symbol.in_class)
            # Search finds the title of a page or group as a title.
            name, priority = (
                (symbol.name, _NOT_SEARCHED if symbol.title else 1)
                if symbol.kind in UNSCOPED_KINDS
                else (symbol.full_name, 1)
            )
            found[domain].setdefault((name, kind), (name, symbol.full_name, kind, home.docname, home.anchor, priority))
            if short := spelled(symbol.short_key, symbol.language):
                found[domain].setdefault((short, kind), (short, short, kind, home.docname, home.anchor, _NOT_SEARCHED))
    for docname, declared in resolver.declared:
        name, priority = declared.name, 1 if declared.is_searched else _NOT_SEARCHED
        found[declared.domain].setdefault(
            (name, declared.objtype), (name, name, declared.objtype, docname, declared.anchor, priority)
        )
    return {domain: list(objects.values()) for domain, objects in found.items()}


def index_entries(resolver: Resolver) -> dict[str, list[IndexEntry]]:
    """By document. Overloads on one page share an entry."""
    found: dict[str, dict[str, IndexEntry]] = {}
    prefixes = sorted(resolver.session.config.cpp_index_common_prefix, reverse=True)
    for _project, symbol, home in shown_symbols(resolver):
        if home.in_index and symbol.key and symbol.kind not in UNSCOPED_KINDS:
            text = _index_text(symbol, prefixes, by_short_name=home.priority == Priority.GENERATED and not prefixes)
            found.setdefault(home.docname, {}).setdefault(text, ("single", text, home.anchor, "", None))
    return {docname: list(entries.values()) for docname, entries in found.items()}


def _index_text(symbol: Symbol, prefixes: list[str], *, by_short_name: bool) -> str:
    domain, kind = object_type(symbol.kind, symbol.language, in_class=symbol.in_class)
    if symbol.kind in {Kind.NAMESPACE, Kind.STRUCT}:
        kind = symbol.kind.value
    elif (domain, kind) == ("c", "member") and not symbol.in_class:
        kind = "var"
    name, what = symbol.full_name, f"{'C' if symbol.kind == Kind.DEFINE else symbol.language} {kind}"
    if by_short_name and symbol.scope:
        name, what = (
            symbol.short_name,
            _("%(kind)s in %(scope)s") % {"kind": what, "scope": spelled(symbol.scope, symbol.language)},
        )
    elif domain == "cpp":
        name = name.removeprefix(next((prefix for prefix in prefixes if name.startswith(prefix)), ""))
    return f"{name} ({what})".replace(";", ",")


def label_of(project: Project, symbol: Symbol, docname: str, anchor: str) -> tuple[str, Label]:
    """A symbol's label for ``:ref:``. Its anchor is Doxygen's id, even if other links use a ``_CPPv4`` id."""
    name = project.config.anchor_prefix + project.public_id(symbol.id)
    own_id = "-".join(name.split())
    return name, (docname, anchor if anchor.endswith(own_id) else own_id, symbol.full_name)


def labels(resolver: Resolver) -> dict[str, Label]:
    """In lower case, as ``:ref:`` looks them up. Ids that differ only in case are also there as they are spelled."""
    found: dict[str, Label] = {}
    spellings: dict[str, dict[str, Label]] = {}
    for project, symbol, home in shown_symbols(resolver):
        name, label = label_of(project, symbol, home.docname, home.anchor)
        spellings.setdefault(name.lower(), {}).setdefault(name, label)
        if project.config.api and project.config.api.former:
            found.setdefault(project.config.api.former.label(project, symbol).lower(), label)
    for lower, spelled_labels in spellings.items():
        found[lower] = next(iter(spelled_labels.values()))
        if len(spelled_labels) > 1 or resolver.session.style.follows(Convention.MORE_NAMES):
            found |= spelled_labels
    return found
