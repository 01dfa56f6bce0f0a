"""One suggestion for each name that the site shows."""

from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from ..links.homes import Home
from ..model.kinds import CLASS_KINDS, LABEL_KINDS, PATH_KINDS, TYPE_KINDS, UNSCOPED_KINDS, Kind
from ..model.names import spelled
from ..project.project import Project
from ..project.symbols import Symbol

Shown = Collection[tuple[Project, Symbol, Home]]
_MAX_BRIEF = 120
_TAG_KINDS = CLASS_KINDS | {Kind.ENUM}
_TYPES = TYPE_KINDS | {Kind.NAMESPACE}
# A rank is a sum of these. static/doxygen-symbols.js has the same NOT_A_TYPE.
NOT_A_TYPE, _UNDOCUMENTED, _MEMBER, _SECONDARY = 8, 4, 1, 2


class Suggestion(NamedTuple):
    name: str
    scope: str  # With its separator, such as ``geo::`` or ``include/``.
    rank: int  # From 0 to 15. Of two that match equally well, the lesser comes first.
    kind: Kind
    url: str
    brief: str


def suggestions(shown: Shown, url_of: Callable[[str], str]) -> list[Suggestion]:
    """In alphabetical order. Overloads are one, which leads to the first that is documented."""
    best: dict[tuple[str, Kind], Suggestion] = {}
    tags = {symbol.full_name for _, symbol, _ in shown if symbol.kind in _TAG_KINDS}
    for project, symbol, home in shown:
        is_alias_of_tag = symbol.kind == Kind.TYPEDEF and symbol.full_name in tags  # As in `typedef struct x x`.
        if symbol.key and symbol.kind not in LABEL_KINDS and not is_alias_of_tag:
            key, rank = (symbol.full_name, _listed_kind(symbol)), _rank(symbol)
            if key not in best or rank < best[key].rank:
                name, scope = _split(symbol)
                url = f"{url_of(home.docname)}#{home.anchor}" if home.anchor else url_of(home.docname)
                best[key] = Suggestion(name, scope, rank, key[1], url, _shortened(project.brief(symbol)))
    return sorted(best.values(), key=lambda suggestion: (suggestion.name.lower(), suggestion))


def inheritances(shown: Shown) -> Iterator[tuple[str, str]]:
    """The scope of each class's members, with that of each nearest base that the site shows too."""
    classes = {(project.name, one.id): (project, one) for project, one, _ in shown if one.kind in CLASS_KINDS}
    for (name, class_id), (project, heir) in classes.items():
        index = project.index_around(heir)  # A directive may show a class that is withheld.
        waiting, seen = index.known([class_id]), {class_id}
        while waiting:
            for relation, base in index.bases(waiting.pop()):
                if relation.access != "private" and base.id not in seen:
                    seen.add(base.id)
                    if (name, base.id) in classes:
                        yield spelled(f"{heir.name}::", heir.language), spelled(f"{base.name}::", base.language)
                    else:
                        waiting.append(base)


def _listed_kind(symbol: Symbol) -> Kind:
    return Kind.FUNCTION if symbol.kind in {Kind.FRIEND, Kind.PROTOTYPE, Kind.DCOP} else symbol.kind


def _rank(symbol: Symbol) -> int:
    rank = 0 if symbol.kind in _TYPES else NOT_A_TYPE
    if not symbol.documented:
        rank += _UNDOCUMENTED
    if symbol.in_class or symbol.kind == Kind.ENUMVALUE:
        rank += _MEMBER
    # Many classes have a member of this name, or the name is that of the class or namespace which matters more.
    is_special = symbol.is_function and symbol.scope.endswith(symbol.short_name.lstrip("~"))
    if symbol.overrides or symbol.access != "public" or (is_special and symbol.in_class) or symbol.kind in PATH_KINDS:
        rank += _SECONDARY
    return rank


def _split(symbol: Symbol) -> tuple[str, str]:
    full_name = symbol.full_name.rstrip("/") if symbol.kind in UNSCOPED_KINDS else symbol.full_name
    name = symbol.short_name if full_name.endswith(symbol.short_name) else full_name
    return " ".join(name.split()), " ".join(full_name.removesuffix(name).split())


def _shortened(brief: str) -> str:
    return brief if len(brief) <= _MAX_BRIEF else brief[:_MAX_BRIEF].rsplit(" ", 1)[0] + "…"
