"""The things that Doxygen documents. Names use ``::`` between scopes in every language."""

import re

from msgspec import Struct

from .graph import EmbeddedGraph, Verb
from .kinds import Kind
from .problems import Problem
from .prose import Prose
from .text import Linked, Ref, plain

BIBLIOGRAPHY = "citelist"  # The id of the page that \cite links to.
_DEPRECATION = re.compile(
    r"(?:\[\[[^]]*|__(?:attribute__|declspec)[\s(]+(?:\w+\s*,\s*)*)\b_*deprecated_*\b|\b[A-Z_]*(?<!NOT_)(?<!NO_)DEPRECATED"
)
_CLASS_SECTIONS = {
    Kind.FUNCTION: "func",
    Kind.VARIABLE: "attrib",
    Kind.SLOT: "slot",
    Kind.ENUM: "type",
    Kind.TYPEDEF: "type",
}


class Param(Struct, frozen=True, array_like=True, gc=False):
    """A function or template parameter. In the source its fields stand as ``type name after = default``."""

    type: Linked = ()
    name: str = ""
    after: Linked = ()  # The rest of a declarator, such as ``[3]`` or ``)(int)``.
    default: Linked = ()
    keyword: str = ""  # Objective-C's part of the selector.


class Relation(Struct, frozen=True, array_like=True, gc=False):
    """One entity's base, used type, include or callee. The target has no id if it is undocumented."""

    verb: Verb
    target: Ref
    labels: tuple[str, ...] = ()  # The members through which a type is used.
    access: str = "public"
    virtual: bool = False
    indirect: bool = False  # A base that a lone HTML page names without saying how far up it is.
    local: bool = False  # An include in quotes.


class Entity(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    id: str
    kind: Kind
    name: str  # Unqualified, or the path of a file. Empty if the source gives it no name.
    scope: str = ""
    invented_name: str = ""  # Doxygen's own name, if that has parts such as ``@0``. A compound's is qualified.
    language: str = ""  # As in compound.xsd, where C is ``C++``. Empty if unknown.
    access: str = "public"
    specifiers: tuple[str, ...] = ()  # Keywords and attributes that precede the type.
    templates: tuple[Param, ...] | None = None
    requires: Linked = ()
    initializer: Linked = ()  # With its ``=`` or braces. A macro's body and a concept's test have none.
    brief: Prose = ()
    details: Prose = ()
    file: str = ""
    line: int = 0
    body: tuple[str, int, int] | None = None  # The file, first line and last line of a function's definition.
    relations: tuple[Relation, ...] = ()
    graphs: tuple[EmbeddedGraph, ...] = ()


class Member(Entity, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    """In the source its fields stand as ``specifiers type name (params) after initializer``.

    An alias has the specifier ``using`` and a scoped enum ``class``; ``type`` is what they stand on.
    """

    type: Linked = ()
    params: tuple[Param, ...] | None = None
    after: Linked = ()  # Qualifiers, array bounds, a bit-field's width or a property's accessors.
    enumerators: "tuple[Member, ...]" = ()
    overrides: tuple[str, ...] = ()  # Ids. Doxygen names one, even where a function overrides those of two bases.
    overridden_by: tuple[str, ...] = ()  # Ids of all the functions that override this one, at any distance.
    attributes: tuple[str, ...] = ()  # Of an Objective-C property.
    is_scope_written: bool | None = None  # Whether Doxygen's full declaration has a scope before the name, if known.


class Section(Struct, frozen=True, array_like=True, gc=False):
    kind: str  # As DoxSectionKind in compound.xsd.
    members: tuple[str, ...]
    title: str = ""  # Only what an author gave.
    description: Prose = ()


class Compound(Entity, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    title: str = ""  # Of a group or page.
    header: Relation | None = None  # What to include for a class or concept.
    inner: tuple[str, ...] = ()  # Ids of the compounds that it lists.
    sections: tuple[Section, ...] = ()
    # Only the members that the compound's own file defines. Sections may list others too.
    members: tuple[Member, ...] = ()
    exports: tuple[Ref, ...] = ()
    anonymous: bool = False  # A type without a tag. Its name is that of its variable, if any.
    has_listing: bool = False
    sketch: bool = False  # Known only from another page. The compound's own page, if it is read, replaces the sketch.


class Reading(Struct, frozen=True, array_like=True):
    """The result of parsing one file of Doxygen's output."""

    compounds: tuple[Compound, ...] = ()
    problems: tuple[Problem, ...] = ()


def section_of_kind(member_kind: Kind) -> str:
    """The kind of section that lists a member outside a class."""
    return {Kind.FUNCTION: "func", Kind.VARIABLE: "var"}.get(member_kind, member_kind.value)


def section_in_class(member_kind: Kind, access: str, *, is_static: bool) -> str:
    """The kind of section that lists a member of a class, such as ``public-static-func``."""
    if member_kind not in _CLASS_SECTIONS:
        return section_of_kind(member_kind)
    return f"{access}-{'static-' if is_static else ''}{_CLASS_SECTIONS[member_kind]}"


def has_deprecating_attribute(entity: Entity) -> bool:
    """A macro such as ``CHIME_DEPRECATED`` counts too."""
    written = (*entity.specifiers, *((plain(entity.type), plain(entity.after)) if isinstance(entity, Member) else ()))
    return _DEPRECATION.search(" ".join(written)) is not None


def is_friend_class(entity: Entity) -> bool:
    """``friend class X`` names a class, and declares nothing that can be looked up."""
    return isinstance(entity, Member) and entity.kind == Kind.FRIEND and entity.params is None


def qualified(scope: str, name: str) -> str:
    return f"{scope}::{name}" if scope and name else scope or name
