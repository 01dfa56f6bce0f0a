"""An entity's declaration, as tokens and as the ``desc`` node that Sphinx's own domains would make."""

from sphinx import addnodes

from ..model.entities import CLASS_KINDS, UNSCOPED_KINDS, Compound, Entity, Member, is_friend_class
from ..model.names import spelled
from ..project.objects import object_type
from ..project.questions import Card
from .context import Context
from .languages import SYNTAXES
from .nodes import NAME, PREFIX, Link, Token, packed_signature
from .syntax import CFamily, direct_bases
from .tokens import Code


def declaration(context: Context, card: Card, entity: Entity, scope: str, link: Link | None = None) -> list[Token]:
    """The name is qualified as far as `scope`, the scope that the page already shows, does not reach."""
    if is_friend_class(entity):
        link = context.link(card.id)  # Which leads to the class that it names.
    if card.kind in UNSCOPED_KINDS:
        return [("k", card.kind, None), ("", " ", None), (NAME, card.full_name, link)]
    owner = context.card(card.owner) if card.in_class else None
    local_names = {param.name for param in entity.templates or ()}.union(owner.template_names if owner else ())
    code = Code(context, card.name if card.kind in CLASS_KINDS else card.scope, local_names - {""})
    bases = direct_bases(entity) if card.language == "Java" and isinstance(entity, Compound) else []
    interfaces = (
        base for base in (context.card(base.target.id) for base in bases) if base and base.kind == "interface"
    )
    syntax = SYNTAXES.get(card.language, CFamily)(
        code,
        context.style,
        _name(card, entity, scope, link),
        in_class=card.in_class,
        interfaces=frozenset(interface.id for interface in interfaces),
    )
    syntax.write(entity)
    return code.tokens


def description(context: Context, card: Card, entity: Entity, scope: str) -> addnodes.desc:
    """With its signature, and an empty ``desc_content``."""
    domain, objtype = object_type(card.kind, card.language, in_class=card.in_class)
    signature = packed_signature.of(declaration(context, card, entity, scope))
    limit = context.style.line_length
    if (
        limit
        and isinstance(entity, Member)
        and entity.params
        and max(map(len, signature.rawsource.splitlines())) > limit
    ):
        signature["wrapped"] = True
    signature["classes"].insert(0, domain)
    is_function = isinstance(entity, Member) and entity.params is not None
    if context.style.in_contents and entity.name and not is_friend_class(entity):
        signature["_toc_parts"] = (card.name,)
        name = card.full_name if context.style.qualified_in_contents else card.short_name
        signature["_toc_name"] = name + "()" * is_function
    node = addnodes.desc("", signature, addnodes.desc_content(), domain=domain, objtype=objtype, desctype=objtype)
    node["classes"] += [domain, objtype]
    node["no-index"] = context.rank is None
    node.source, node.line = context.source
    return node


def _name(card: Card, entity: Entity, scope: str, link: Link | None) -> list[Token]:
    if is_friend_class(entity):
        return [(NAME, entity.name, link)]
    if not entity.name:
        return [] if card.kind == "variable" else [(NAME, "[anonymous]", link)]
    outer = "" if card.scope == scope else card.scope.removeprefix(f"{scope}::")
    prefix: list[Token] = [(PREFIX, spelled(f"{outer}::", card.language), None)] if outer else []
    return [*prefix, (NAME, entity.name, link)]
