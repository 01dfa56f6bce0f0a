"""What one page says. Some of it has a meaning only beside the other pages of its site."""

from enum import StrEnum, auto

from msgspec import Struct

from ...model.entities import Compound, Member, Param
from ...model.kinds import Kind
from ...model.problems import Problem
from ...model.text import Ref


class ListedCompound(Struct, frozen=True, array_like=True):
    """A compound, as another page lists it."""

    ref: Ref
    kind: Kind = Kind.UNKNOWN
    parent: Ref | None = None  # The row above it in a tree.
    is_vague: bool = False  # A tree has one icon for classes, structs and unions.
    is_export: bool = False  # A module that the page's own module passes on.


class SourceRef(Struct, frozen=True, array_like=True):
    """A link that may lead to a line of a source page."""

    ref: Ref
    line: int = 0


class SentenceKind(StrEnum):
    BASES = auto()
    OVERRIDES = auto()
    CALLS = auto()


class Sentence(Struct, frozen=True, array_like=True):
    """A sentence such as "References ...". Only translated words tell it from "Referenced by ..."."""

    topic: SentenceKind
    subject: str
    wording: str
    targets: tuple[SourceRef, ...]  # With a line, the link leads to the source of what it names.


class ScannedSource(Struct, frozen=True, array_like=True):
    """What a source page declares. A class is known by the last part of its name."""

    # By ``Class::member``, ``::other`` or ``Class::``, each line that declares it, with the words after the name.
    places: dict[str, list[tuple[int, str]]] = {}
    bases: dict[str, tuple[str, bool]] = {}  # By ``Class:Base``, the access and whether it is virtual.


class HtmlPage(Struct, frozen=True, array_like=True):
    compound: Compound | None = None  # Its members are the rows of its tables.
    described: tuple[Member, ...] = ()  # The members that the page describes in full.
    title: str = ""
    trail: tuple[Ref, ...] = ()  # The scopes, directories or pages above it, and often itself.
    entries: tuple[ListedCompound, ...] = ()
    ancestors: tuple[Ref, ...] = ()  # The classes that it shows inherited members of.
    restricted: dict[str, str] = {}  # By anchor, the access of those inherited members that are not public here.
    source: ScannedSource | None = None
    declared_in: Ref | None = None
    definitions: dict[str, SourceRef] = {}
    sentences: tuple[Sentence, ...] = ()
    # The "template<...>" lines above the first member, the class's own first.
    template_heads: tuple[tuple[Param, ...], ...] = ()
    links: tuple[str, ...] = ()  # The files of the site that it links to.
    version: tuple[int, ...] = ()
    problems: tuple[Problem, ...] = ()
