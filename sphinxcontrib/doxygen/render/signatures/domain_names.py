"""The names that a symbol has in Sphinx's ``cpp``, ``c`` and ``py`` domains, beyond its own."""

import re
from collections.abc import Iterator
from fnmatch import fnmatch
from typing import NamedTuple

from ...config.style import Convention
from ...model.entities import Entity, Member, Param, qualified
from ...model.kinds import CLASS_KINDS, FUNCTION_KINDS, Kind, object_type
from ...model.names import leading_qualifiers, leaf, scopes, split_scope, split_template
from ...model.text import plain
from ...project.dependencies import tracked
from ...project.project import Project
from ...project.symbol_data import SymbolInfo, required
from ..context import AnchorOffer, Context

_UNMANGLED_WORDS = re.compile(r"\b(?:static|inline|friend|virtual|explicit|constexpr|consteval|constinit)\b")
_TRAILING_TYPE = re.compile(r"->(.*?)(?:\b(?:override|final|requires)\b.*|=\s*(?:0|default|delete)\s*)?$", re.DOTALL)
_OTHER_PYTHON_TYPES = {Kind.NAMESPACE: "class", Kind.FUNCTION: "function", Kind.VARIABLE: "attribute"}


class PlainDeclaration(NamedTuple):
    """What a declaration's id depends on. Parameters lose their names, so that equal ones are parsed once."""

    name: str
    templates: tuple[str, ...] | None = None
    parameters: tuple[str, ...] | None = None
    qualifiers: str = ""
    returned: str = ""  # Only of a template.


class DomainFacts(NamedTuple):
    declaration: PlainDeclaration
    parameter_names: tuple[str, ...]
    template_names: tuple[str, ...]
    short_scope: str  # Without inline namespaces.
    is_in_unscoped_enum: bool
    unnamed_enum: str  # What Doxygen calls the enum of an enumerator, if the source does not name it.


class DomainName(NamedTuple):
    domain: str
    objtype: str
    scope: str
    name: str
    is_own: bool = False  # The symbol's own name. The inventory has that already, unless Sphinx respells it.
    has_id: bool = True


@tracked
def domain_facts(project: Project, item_id: str, holder: str) -> DomainFacts:
    symbol = required(project, item_id)
    entity, parents = project.entity(symbol), project.whole_index.known(symbol.parents)
    for parent in parents if holder else ():
        if parent.name == holder and parent.is_compound:  # The holder's copy of the member may be declared differently.
            entity = next((member for member in project.compound(parent).members if member.id == item_id), entity)
    enum = parents[0] if symbol.kind == Kind.ENUMVALUE and parents else None
    params = entity.params if isinstance(entity, Member) and entity.kind in FUNCTION_KINDS else None
    return DomainFacts(
        _plain_declaration(entity, params),
        tuple(param.name for param in params or () if param.name),
        tuple(param.name for param in entity.templates or () if param.name),
        short_scope=_without_inline_namespaces(project, symbol.scope) if symbol.short_key else symbol.scope,
        is_in_unscoped_enum=bool(enum and enum.is_transparent and not enum.anonymous),
        unnamed_enum=project.entity(enum).invented_name if enum and enum.anonymous else "",
    )


def _without_inline_namespaces(project: Project, scope: str) -> str:
    def is_inline(name: str) -> bool:
        found = project.whole_index.by_leaf.get(leaf(name), ())
        return any(one.kind == Kind.NAMESPACE and one.is_transparent and one.name == name for one in found)

    parts = scopes(scope) if scope else ()
    return "::".join(part for depth, part in enumerate(parts, 1) if not is_inline("::".join(parts[:depth])))


def _plain_declaration(entity: Entity, params: tuple[Param, ...] | None) -> PlainDeclaration:
    name = split_scope(entity.name)[1] or entity.invented_name
    template, arguments = split_template(name)
    if arguments and [one.removesuffix("...") for one in arguments] == [one.name for one in entity.templates or ()]:
        name = template  # Sphinx takes it for the primary template.
    templates = None if entity.templates is None else tuple(_parameter(param, "P") for param in entity.templates)
    if params is None or not isinstance(entity, Member):
        return PlainDeclaration(name, templates)
    after, returned = plain(entity.after), ""
    if templates is not None:
        trailing = _TRAILING_TYPE.search(after) if plain(entity.type).endswith("auto") else None
        returned = _UNMANGLED_WORDS.sub("", trailing[1] if trailing else plain(entity.type)).strip()
    qualifiers = leading_qualifiers(after).strip()
    return PlainDeclaration(name, templates, tuple(_parameter(param, "p") for param in params), qualifiers, returned)


def _parameter(param: Param, any_name: str) -> str:
    return f"{plain(param.type)} {any_name if param.name else ''}{plain(param.after)}".strip()


def domain_names(offer: AnchorOffer, info: SymbolInfo, facts: DomainFacts | None) -> Iterator[DomainName]:
    """There are no `facts` without ``doxygen_domain_anchors``."""
    context, name = offer.context, facts.declaration.name if facts and info.anonymous else info.short_name
    own_domain, own_type = object_type(info.kind, info.language, in_class=info.in_class)
    domains = {} if own_domain == "doxygen" else {own_domain: own_type}
    if context.style.follows(Convention.MORE_NAMES) and _is_named_as_cpp(context, info):
        domains.setdefault(*object_type(info.kind, "C++"))
    if context.style.follows(Convention.MORE_NAMES) and own_domain == "py" and info.kind in _OTHER_PYTHON_TYPES:
        yield DomainName("py", _OTHER_PYTHON_TYPES[info.kind], info.scope, name)
    own_scopes = _scopes(offer, info, facts) if facts else [info.scope]
    for domain, objtype in domains.items():
        page_scope, found = context.page_scopes.get(domain, ""), []
        for scope in own_scopes:
            is_elsewhere = page_scope and not _is_within(scope, page_scope) and not _is_within(page_scope, info.name)
            if facts and not is_elsewhere:
                found.append(scope)
            # By that convention the page's scope comes before every name, even one that begins with it.
            if is_elsewhere or (page_scope and context.style.follows(Convention.MORE_NAMES)):
                found.append(qualified(page_scope, scope))
        for scope in found:
            yield DomainName(domain, objtype, scope, name, is_own=(domain, scope) == (own_domain, info.scope))
            if facts and facts.is_in_unscoped_enum and scope:
                yield DomainName(domain, objtype, split_scope(scope)[0], name, has_id=False)


def _scopes(offer: AnchorOffer, info: SymbolInfo, facts: DomainFacts) -> list[str]:
    """The symbol's own scope, and the others under which a tool that we replace would have named it."""
    context, found = offer.context, [info.scope, facts.short_scope]
    is_enumerator = info.kind == Kind.ENUMVALUE
    if offer.holder:
        found.append(offer.holder)
    owner = context.info(info.owner)
    if owner and owner.kind in CLASS_KINDS and not info.in_class and not is_enumerator and owner.id != info.id:
        found.append(owner.name)  # By \relates or \memberof.
    if context.doubled_scope and owner and owner.kind in CLASS_KINDS:
        found += [qualified(context.doubled_scope, scope) for scope in found]
    is_loose = owner and owner.kind == Kind.GROUP and not info.in_class and owner.id != info.id
    if is_loose or (info.owner != info.id and _matches(info, context.style.unknown_domain_patterns)):
        found.append(split_scope(info.scope)[1] if is_enumerator and not facts.unnamed_enum else "")
    if facts.unnamed_enum:
        found += [qualified(scope, facts.unnamed_enum) for scope in found]
    if is_enumerator and info.id == context.subject_id:
        found.append("")
    return list(dict.fromkeys(found))


def _is_within(scope: str, outer: str) -> bool:
    return f"{scope}::".startswith(f"{outer}::")


def _is_named_as_cpp(context: Context, info: SymbolInfo) -> bool:
    """Whether a symbol of another language gets a ``cpp`` name too. Not if a setting names its domain."""
    patterns = tuple(pattern for pattern, _ in context.project.config.language_by_pattern)
    return info.language not in {"Python", "C++"} and not _matches(info, patterns)


def _matches(info: SymbolInfo, patterns: tuple[str, ...]) -> bool:
    return any(fnmatch(info.file, pattern) for pattern in patterns)
