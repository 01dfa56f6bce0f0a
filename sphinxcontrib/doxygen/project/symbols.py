"""The index entry of an entity: all that look-ups, links and graphs need without loading its file."""

from enum import IntEnum, auto

from msgspec import Struct

from ..model.entities import Relation
from ..model.kinds import FUNCTION_KINDS, PATH_KINDS, UNSCOPED_KINDS, Kind
from ..model.names import spelled, split_scope


class Withheld(IntEnum):
    """Why a symbol is not published. Of several reasons, the greatest counts."""

    NO = 0
    BY_DOXYGEN = auto()  # Doxygen's own HTML would not show it.
    PRIVATE = auto()  # Doxygen's HTML would not show it, because it or a class round it is private.
    INTERNAL = auto()  # By the project's `internal`.
    EXCLUDED = auto()  # By its patterns, or by a handler of doxygen-skip-member.


class Symbol(Struct, array_like=True, gc=False):
    id: str
    kind: Kind
    name: str  # Qualified. An unnamed entity has the name of its scope.
    source: str  # The file of Doxygen's output that defines it.
    owner: str  # The id of the compound whose Doxygen page describes it. A compound owns itself.
    language: str = ""
    file: str = ""
    access: str = "public"
    anonymous: bool = False
    documented: bool = False
    title: str = ""
    arguments: str = ""  # Such as ``(int x) const``.
    template_names: tuple[str, ...] = ()
    is_static: bool = False
    in_class: bool = False
    is_transparent: bool = False  # Its contents may be named without it: an unscoped enum or inline namespace.
    has_listing: bool = False
    relations: tuple[Relation, ...] = ()
    overrides: tuple[str, ...] = ()
    parents: tuple[str, ...] = ()  # The compounds, or the enum, that list it.
    inner: tuple[str, ...] = ()  # The compounds that it lists.
    alias_of: str = ""  # The id of what this declares again, as `typedef struct x x` or a definition does.
    key: str = ""  # The name without spacing; empty if it cannot be named.
    short_key: str = ""  # Another name for it: without transparent scopes, or inside the struct of its \memberof.
    leaf: str = ""
    invented_name: str = ""
    examples: tuple[str, ...] = ()  # The examples whose code uses it.
    is_virtual: bool = False
    withheld: Withheld = Withheld.NO  # Decided for each build, in public.py.
    withheld_anyway: Withheld = Withheld.NO  # Were it not internal. An heir shows the members of an internal base.

    @property
    def is_compound(self) -> bool:
        return self.owner == self.id

    @property
    def is_function(self) -> bool:
        return self.kind in FUNCTION_KINDS and bool(self.arguments)

    @property
    def scope(self) -> str:
        if self.kind in UNSCOPED_KINDS:
            return ""
        return self.name if self.anonymous and not self.key else split_scope(self.name)[0]

    @property
    def full_name(self) -> str:
        """What a reader is shown."""
        if self.kind in UNSCOPED_KINDS:
            return self.title or self.name
        return spelled(self.name if self.key else f"{self.name}::[anonymous]".lstrip(":"), self.language)

    @property
    def short_name(self) -> str:
        if self.kind in UNSCOPED_KINDS:
            return self.name.rstrip("/").rpartition("/")[2] if self.kind in PATH_KINDS else self.full_name
        return split_scope(self.name)[1] if self.key else "[anonymous]"
