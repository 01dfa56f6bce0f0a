"""The kinds of things that Doxygen documents."""

from enum import StrEnum, auto


class Kind(StrEnum):
    """Spelled as in compound.xsd, with three more for enumerators and for the labels in descriptions."""

    UNKNOWN = ""
    CLASS = auto()
    STRUCT = auto()
    UNION = auto()
    INTERFACE = auto()
    PROTOCOL = auto()
    CATEGORY = auto()
    EXCEPTION = auto()
    SERVICE = auto()
    SINGLETON = auto()
    TYPE = auto()
    NAMESPACE = auto()
    CONCEPT = auto()
    MODULE = auto()
    FILE = auto()
    DIR = auto()
    EXAMPLE = auto()
    GROUP = auto()
    PAGE = auto()
    FUNCTION = auto()
    SIGNAL = auto()
    SLOT = auto()
    PROTOTYPE = auto()
    DCOP = auto()
    FRIEND = auto()
    VARIABLE = auto()
    PROPERTY = auto()
    EVENT = auto()
    ENUM = auto()
    ENUMVALUE = auto()
    TYPEDEF = auto()
    DEFINE = auto()
    SECTION = auto()
    ANCHOR = auto()

    @classmethod
    def _missing_(cls, value: object) -> "Kind":
        """A later Doxygen may have more kinds. Their names and comments are still shown."""
        return cls.UNKNOWN


CLASS_KINDS = frozenset(
    {
        Kind.CLASS,
        Kind.STRUCT,
        Kind.UNION,
        Kind.INTERFACE,
        Kind.PROTOCOL,
        Kind.CATEGORY,
        Kind.EXCEPTION,
        Kind.SERVICE,
        Kind.SINGLETON,
        Kind.TYPE,
    }
)
SCOPE_KINDS = CLASS_KINDS | {Kind.NAMESPACE}
FUNCTION_KINDS = frozenset({Kind.FUNCTION, Kind.SIGNAL, Kind.SLOT, Kind.PROTOTYPE, Kind.DCOP, Kind.FRIEND})
VARIABLE_KINDS = frozenset({Kind.VARIABLE, Kind.PROPERTY, Kind.EVENT})
TYPE_KINDS = CLASS_KINDS | {Kind.ENUM, Kind.TYPEDEF, Kind.CONCEPT}
PATH_KINDS = frozenset({Kind.FILE, Kind.DIR, Kind.EXAMPLE})
TITLED_KINDS = frozenset({Kind.GROUP, Kind.PAGE})
LABEL_KINDS = frozenset({Kind.SECTION, Kind.ANCHOR})
UNSCOPED_KINDS = PATH_KINDS | TITLED_KINDS | LABEL_KINDS | {Kind.MODULE}
PAGE_KINDS = CLASS_KINDS | {
    Kind.NAMESPACE,
    Kind.CONCEPT,
    Kind.MODULE,
    Kind.GROUP,
    Kind.PAGE,
    Kind.EXAMPLE,
    Kind.FILE,
    Kind.DIR,
}
PATTERN_KINDS = PAGE_KINDS | FUNCTION_KINDS | VARIABLE_KINDS | {Kind.TYPEDEF, Kind.ENUM, Kind.DEFINE}

# By the ends of file names, as Doxygen tells them.
HEADER_SUFFIXES = (".h", ".hh", ".hpp", ".hxx", ".h++", ".cuh", ".idl", ".ddl", ".pidl", ".ice")
IMPLEMENTATION_SUFFIXES = (".c", ".cc", ".cpp", ".cxx", ".c++", ".cu", ".m", ".mm")
PROSE_SUFFIXES = (".md", ".markdown", ".dox", ".txt", ".doc")
