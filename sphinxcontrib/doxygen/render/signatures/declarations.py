"""An entity's declaration, as tokens and as the ``desc`` node that Sphinx's own domains would make."""

import re
from urllib.parse import quote

from sphinx import addnodes

from ...config.style import Convention, Style
from ...internals.domains import put_in_contents
from ...model.entities import Compound, Entity, Member, is_friend_class
from ...model.kinds import CLASS_KINDS, UNSCOPED_KINDS, Kind, object_type
from ...model.links import Link
from ...model.names import scopes, spelled, split_operator
from ...project.symbol_data import SymbolInfo
from ..context import Context
from ..entry_data import enclosing_template_parameters, location
from ..nodes import NAME, NEW_LINE, PREFIX, SourceAddress, Token, source_link
from .languages import SYNTAXES
from .syntax import CFamily
from .tokens import Code
from .tree import declarator, signature_node

_USUAL_LINE_LENGTH = 80  # Where none of Sphinx's settings gives one.
_CONVERSION = re.compile(r" ?::| (?!(?:new|delete|co_await)\b)\w")


def declaration(
    context: Context, info: SymbolInfo, entity: Entity, scope: str, link: Link | None = None
) -> list[Token]:
    """The name is qualified relative to `scope`, which the page already shows."""
    if is_friend_class(entity):
        link = context.link(info.id)  # This link leads to the class that the friend declaration names.
    if info.kind in UNSCOPED_KINDS:
        return [("k", info.kind.value, None), ("", " ", None), (NAME, info.full_name, link)]
    code = _code(context, info, entity)
    syntax = SYNTAXES.get(info.language, CFamily)(code, context, _name(info, entity, scope, link), info.in_class)
    syntax.write(entity)
    return code.tokens


def _code(context: Context, info: SymbolInfo, entity: Entity) -> Code:
    local_names = template_parameters(context, info, entity)
    if isinstance(entity, Member) and entity.params:
        local_names = dict.fromkeys([param.name for param in entity.params], "") | local_names
    return Code(context, info.name if info.kind in CLASS_KINDS else info.scope, local_names)


def _operator(context: Context, info: SymbolInfo, entity: Entity) -> list[Token]:
    """The parts of an operator's name. The type that it converts to is a link."""
    scope, name = split_operator(entity.name) if info.language == "C++" else ("", "")
    sign = name.removeprefix("operator")
    if scope or not sign:
        return []
    code = _code(context, info, entity).word("operator", "k")
    if _CONVERSION.match(sign):
        return code.space().type((sign.strip(),)).tokens
    return (code.space() if sign.startswith(" ") else code).word(sign.strip(), "o").tokens


def template_parameters(context: Context, info: SymbolInfo, entity: Entity) -> dict[str, str]:
    """The template parameters that a declaration can use, each with the id of its template."""
    inherited = context.ask(enclosing_template_parameters, info.owner) if info.in_class or info.owner == info.id else {}
    return inherited | {param.name: info.id for param in entity.templates or () if param.name}


def description(
    context: Context, info: SymbolInfo, entity: Entity, scope: str, parents: tuple[str, ...] = (), access: str = ""
) -> addnodes.desc:
    """An entry with an empty ``desc_content``. Fill that, then pass the entry to `Context.finish_entry`.

    `parents` are the names of the entries round it. `access` is shown where no heading tells it.
    """
    domain, objtype = object_type(info.kind, info.language, in_class=info.in_class)
    options = context.entry_options
    tokens = declaration(context, info, entity, scope)
    if access and info.language in {"C", "C++"}:
        start = next((position + 1 for position, token in enumerate(tokens) if token[0] == NEW_LINE), 0)
        tokens[start:start] = [("k", access, None), ("", " ", None)]
    wrap = not options.single_line_parameter_list and _is_long(context.style, domain, entity, tokens)
    signature = signature_node(
        tokens, operator=_operator(context, info, entity), wrap=wrap, wrap_template=options.tparam_line_spec
    )
    signature.source, signature.line = context.source
    if address := source_address(context, info):
        declarator(signature).append(source_link(source_address=address))
    if domain == "py":  # What linkcode and viewcode ask for.
        signature["module"], _, signature["fullname"] = info.full_name.partition(".")
    put_in_contents(signature, *contents_entry(context.style, domain, info, entity, parents))
    directive = _directive_name(domain, objtype, entity)
    node = addnodes.desc("", signature, addnodes.desc_content(), domain=domain, objtype=directive, desctype=directive)
    node["classes"] += dict.fromkeys((domain, directive, objtype))
    node["no-index"] = node["noindex"] = context.priority is None
    node["no-index-entry"] = node["noindexentry"] = options.no_index_entry
    node["no-contents-entry"] = node["nocontentsentry"] = options.no_contents_entry
    node["no-typesetting"] = options.no_typesetting
    node.source, node.line = context.source
    return node


def source_address(context: Context, info: SymbolInfo) -> SourceAddress | None:
    """By the project's ``source_url``, or else in the generated listing if there is one."""
    config = context.project.config
    if not info.file or info.kind in {Kind.NAMESPACE, Kind.GROUP, Kind.DIR}:
        return None
    if config.source_url:
        path, line = context.ask(location, info.id)
        return config.source_url.replace("{path}", quote(path)).replace("{line}", str(line or 1))
    listing = context.host.listing_link(context, info) if config.api else None
    return context.note_link(listing) if listing else None


def _directive_name(domain: str, objtype: str, entity: Entity) -> str:
    """The directive with which one would write this entry by hand. Sphinx uses that as the entry's type."""
    if domain not in {"c", "cpp"}:
        return objtype
    if entity.kind == Kind.STRUCT:
        return "struct"
    if domain == "cpp" and entity.kind == Kind.ENUM and "class" in entity.specifiers:
        return "enum-class"
    return "var" if objtype == "member" else objtype


def _is_long(style: Style, domain: str, entity: Entity, tokens: list[Token]) -> bool:
    if not isinstance(entity, Member) or not entity.params or entity.kind == Kind.DEFINE:
        return False
    text = "".join([token[1] for token in tokens])
    limit = style.line_lengths.get(domain)
    if limit is None:
        return len(entity.params) > 1 and max(map(len, text.splitlines())) > _USUAL_LINE_LENGTH
    return len(text) > limit > 0


def contents_entry(
    style: Style, domain: str, info: SymbolInfo, entity: Entity, parents: tuple[str, ...]
) -> tuple[tuple[str, ...], str]:
    if style.parents_in_contents is None or not entity.name or is_friend_class(entity):
        return (), ""
    parts = (info.short_name,) if info.kind in UNSCOPED_KINDS else scopes(info.name)
    shown = {"hide": (), "all": parts[:-1], "domain": () if domain == "c" else parents}[style.parents_in_contents]
    if style.follows(Convention.FULL_NAMES_OF_SCOPES) and style.parents_in_contents == "domain":
        shown = parts[:-1] if isinstance(entity, Compound) and domain != "c" else ()
    text = spelled("::".join((*shown, info.short_name)), info.language)
    is_callable = isinstance(entity, Member) and entity.params is not None
    return parts, f"{text}()" if is_callable and style.function_parentheses else text


def _name(info: SymbolInfo, entity: Entity, scope: str, link: Link | None) -> list[Token]:
    if is_friend_class(entity):
        return [(NAME, entity.name, link)]
    if not entity.name:
        return [] if info.kind == Kind.VARIABLE else [(NAME, "[anonymous]", link)]
    outer = "" if info.scope == scope else info.scope.removeprefix(f"{scope}::")
    prefix: list[Token] = [(PREFIX, spelled(f"{outer}::", info.language), None)] if outer else []
    return [*prefix, (NAME, entity.name, link)]
