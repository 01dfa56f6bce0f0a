"""Members, as their rows in the tables declare them. A row spells a declaration much as the XML does."""

import hashlib
import re
from collections import deque
from dataclasses import dataclass

from msgspec.structs import replace

from ...model.entities import Member, Param
from ...model.kinds import FUNCTION_KINDS, Kind
from ...model.names import closing_parenthesis, split_operator, split_scope, top_level
from ...model.prose import Prose
from ...model.text import Linked, Ref, cut, linked, plain
from ...model.type_words import BASIC_TYPES
from ..declarations import clean_scope, finish_member, make_param, member_name

_KEYWORD = re.compile(r"(?:(#define)|(typedef|using)|(enum)(?:\s+(class|struct))?)(?:\s+|$)")
_POINTER_HOLE = re.compile(r"[*&^]\s*\)$")
_UNNAMED_TYPE = re.compile(r"(?:[^\s:]+::)*\s*\{ \.\.\. \}")
_TYPE_WORDS = BASIC_TYPES | {"const", "volatile", "class", "typename"}
_QUALIFIERS_ALONE = re.compile(r"(?:(?:const|volatile|struct|union|enum)\s+)*")
_LAST_WORD = re.compile(r"(?<![\w$:])(?<!\w\.)([^\W\d][\w$]*|\$\w+)\s*((?:\[[^][]*\])*)$")
_NAME_IN_DECLARATOR = re.compile(r"\((?:[\w:<> ]*)[*&^]+\s*(?:const\s+)?(\w*)\s*(?:\[[^][]*\])*\)\s*[(\[]")
_TEMPLATE_HEAD = re.compile(r"\s*template\s*(?=<)")


@dataclass
class HtmlDeclaration:
    """In the source its fields stand as ``template left name right``."""

    id: str
    left: Linked
    name: str
    right: Linked
    is_tight: bool = False  # No space follows the name, which tells a macro's parameters from its body.
    template: Linked = ()
    language: str = ""  # Where the form of the declaration tells it.


def declared_member(
    declaration: HtmlDeclaration, kind: Kind = Kind.UNKNOWN, access: str = "public", brief: Prose = ()
) -> Member:
    """`kind` is given where only the member's table can tell it."""
    scope, name = ("", member_name(declaration.name)) if kind == Kind.FRIEND else _split_name(declaration.name)
    heads, rest = split_template_heads(declaration.template)
    member = Member(
        id=declaration.id,
        kind=kind,
        name=name,
        scope=scope,
        access=access,
        language=declaration.language,
        templates=heads[-1] if heads else None,
        requires=requires_clause(rest),
        type=declaration.left,
        brief=brief,
    )
    keyword = None if kind == Kind.FRIEND else _KEYWORD.match(plain(declaration.left))
    if keyword and keyword[1]:
        return _macro(member, declaration)
    if keyword and keyword[2]:
        return finish_member(_type_alias(member, declaration.right, keyword[2]))
    if keyword and keyword.end() == len(plain(declaration.left)):
        return _enum(member, declaration.right, is_scoped=bool(keyword[4]))
    if kind == Kind.FRIEND:
        member = replace(member, specifiers=("friend",))
    is_pointer = not kind and _POINTER_HOLE.search(plain(declaration.left))
    if plain(declaration.right).startswith("(") and not is_pointer and kind in {Kind.UNKNOWN, *FUNCTION_KINDS}:
        return finish_member(_function(member, declaration.right))
    return finish_member(_variable(member, declaration.right))


def _split_name(text: str) -> tuple[str, str]:
    """The pages of files and groups give names with their scopes, as the language spells them."""
    head, operator = split_operator(text.strip())
    scope, name = split_scope(re.sub(r"(?<=[\w>])[.\\](?=\w|$)", "::", head) + operator)
    return clean_scope(scope), member_name(name)


def _macro(member: Member, declaration: HtmlDeclaration) -> Member:
    params, body = None, declaration.right
    if declaration.is_tight and plain(body).startswith("("):
        names, body = split_arguments(body)
        params = tuple(Param(name=plain(name)) for name in names)
    return replace(member, kind=Kind.DEFINE, type=(), params=params, initializer=body)


def _type_alias(member: Member, right: Linked, keyword: str) -> Member:
    if keyword == "using":
        return replace(member, kind=Kind.TYPEDEF, specifiers=("using",), type=cut(right, 1))
    return replace(member, kind=Kind.TYPEDEF, after=unlinked(right))


def _function(member: Member, right: Linked) -> Member:
    params, after = split_arguments(right)
    return replace(
        member, kind=member.kind or Kind.FUNCTION, params=tuple(map(parse_param, params)), after=unlinked(after)
    )


def _variable(member: Member, right: Linked) -> Member:
    type_text = member.type
    if "{ ... }" in plain(type_text):
        type_text = linked([_UNNAMED_TYPE.sub(" {...}", plain(type_text)).replace("  ", " ")])
    start = position_of(right, "=", "{")
    after = unlinked(cut(right, 0, start))
    if member.kind == Kind.PROPERTY and (accessors := re.fullmatch(r"\[(.*)\]", plain(after))):
        after = ("{ " + " ".join(f"{word.strip()};" for word in accessors[1].split(",")) + " }",)
    return replace(
        member, kind=member.kind or Kind.VARIABLE, type=type_text, after=after, initializer=cut(right, start)
    )


def _enum(member: Member, right: Linked, is_scoped: bool) -> Member:
    opening = position_of(right, "{")
    values = split_list(cut(right, opening + 1, max(plain(right).rfind("}"), opening)))
    return replace(
        member,
        kind=Kind.ENUM,
        specifiers=("class",) if is_scoped else (),
        type=cut(right, 1, opening) if plain(right).startswith(":") else (),
        enumerators=tuple(_enumerator(value, member.id) for value in values if plain(value) != "..."),
    )


def _enumerator(text: Linked, enum_id: str) -> Member:
    equals = position_of(text, "=")
    name = plain(cut(text, 0, equals))
    value_id = text[0].id if isinstance(text[0], Ref) else _enumerator_id(name, enum_id)
    return Member(id=value_id, kind=Kind.ENUMVALUE, name=_split_name(name)[1], initializer=cut(text, equals))


def _enumerator_id(name: str, enum_id: str) -> str:
    """An undocumented enumerator has no anchor, so it gets the one that Doxygen would derive from its name."""
    page, _, anchor = enum_id.rpartition("_1")
    digest = hashlib.md5(name.encode(), usedforsecurity=False).hexdigest()
    in_group = "g" if anchor.startswith("g") else ""
    return f"{page}_1{in_group}{anchor}a{digest}"


def position_of(text: Linked, *tokens: str) -> int:
    """Where the first of these separators or brackets is, outside all brackets. Failing that, the end."""
    return next((match.start() for match in top_level(plain(text)) if match[0] in tokens), len(plain(text)))


def split_list(text: Linked) -> list[Linked]:
    """Split at the commas outside brackets. In one pass, since an enum may have thousands of values."""
    commas = deque(match.start() for match in top_level(plain(text)) if match[0] == ",")
    items: list[list[str | Ref]] = [[]]
    position = 0
    for part in text:
        whole, start = plain((part,)), 0
        while commas and commas[0] < position + len(whole):
            comma = commas.popleft() - position
            items[-1].append(whole[start:comma])
            items.append([])
            start = comma + 1
        items[-1].append(whole[start:] if start else part)
        position += len(whole)
    return [item for item in map(linked, items) if item]


def split_arguments(text: Linked) -> tuple[list[Linked], Linked]:
    """The parameters in the parentheses that open the text, and what follows them."""
    closing = closing_parenthesis(plain(text), 0)
    closing = closing if closing > 0 else plain(text).rfind(")")
    return split_list(cut(text, 1, closing)), cut(text, closing + 1)


def parse_param(text: Linked) -> Param:
    equals = position_of(text, "=")
    declaration, default = cut(text, 0, equals), cut(text, equals + 1)
    spelling = plain(declaration)
    if (inner := _NAME_IN_DECLARATOR.match(spelling, position_of(declaration, "("))) and inner[1]:
        return Param(cut(declaration, 0, inner.start(1)), inner[1], cut(declaration, inner.end(1)), default)
    last = _LAST_WORD.search(spelling)
    if last is None or last[1] in _TYPE_WORDS or _QUALIFIERS_ALONE.fullmatch(spelling, 0, last.start()):
        return make_param(declaration, "", default=default)
    return make_param(cut(declaration, 0, last.start()), last[1], last[2], default)


def split_template_heads(text: Linked) -> tuple[list[tuple[Param, ...]], Linked]:
    """The parameters of each leading ``template<...>``, and what follows the last."""
    heads = []
    while head := _TEMPLATE_HEAD.match(plain(text)):
        text = cut(text, head.end())
        closing = position_of(text, ">")
        heads.append(tuple(map(parse_param, split_list(cut(text, 1, closing)))))
        text = cut(text, closing + 1)
    return heads, text


def requires_clause(text: Linked) -> Linked:
    clause = re.match(r"requires\b", plain(text))
    return cut(text, clause.end()) if clause else ()


def unlinked(text: Linked) -> Linked:
    return linked([plain(text)])
