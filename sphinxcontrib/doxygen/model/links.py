"""Links whose destinations are only known once every page has been read."""

from enum import StrEnum, auto

from msgspec import Struct


class _Link(Struct, frozen=True, array_like=True, gc=False, tag=True):
    pass


class IdLink(_Link, frozen=True):
    """To the home of a symbol."""

    project: str
    id: str
    url: str = ""  # For when no page shows it.
    with_brief: bool = False  # For a tooltip.
    is_type: bool = False  # Doxygen may have linked it to a constructor.


class SamePageLink(_Link, frozen=True):
    """To where one page shows a symbol, which need not be its home."""

    project: str
    id: str
    docname: str


class DocumentLink(_Link, frozen=True):
    docname: str
    fragment: str = ""  # An anchor that only HTML has.


class LabelLink(_Link, frozen=True):
    """As ``:ref:`` makes."""

    label: str


class Wanted(StrEnum):
    """Whether a name in a declaration must be a type, or may also be a value."""

    TYPE = auto()
    VALUE = auto()


class NameLink(_Link, frozen=True):
    """A name in a declaration that Doxygen left unlinked."""

    project: str
    name: str
    scope: str = ""
    wanted: Wanted = Wanted.TYPE


class DomainLink(_Link, frozen=True):
    """As a role of Sphinx's ``cpp``, ``c`` or ``py`` domain makes."""

    domain: str
    role: str
    name: str
    scope: str = ""


class AnyLink(_Link, frozen=True):
    """As ``:any:`` or a MyST link makes. Only a full name matches."""

    name: str


class RoleLink(_Link, frozen=True):
    """As our own role makes. Any unique end of a name matches."""

    project: str  # Searched first, if there is one.
    name: str
    scope: str = ""
    only_in_project: bool = False


Link = IdLink | SamePageLink | DocumentLink | LabelLink | NameLink | DomainLink | AnyLink | RoleLink
