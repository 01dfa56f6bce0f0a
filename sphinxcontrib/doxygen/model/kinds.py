"""The kinds of things that Doxygen documents, and the object type of each in Sphinx's domains."""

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

_COMMON: dict[Kind, str] = {
    **dict.fromkeys(FUNCTION_KINDS, "function"),
    **dict.fromkeys(VARIABLE_KINDS, "member"),
    Kind.UNION: "union",
    Kind.ENUM: "enum",
    Kind.ENUMVALUE: "enumerator",
    Kind.TYPEDEF: "type",
}
_CPP = dict.fromkeys(CLASS_KINDS, "class") | _COMMON | {Kind.NAMESPACE: "type", Kind.CONCEPT: "concept"}
_C = dict.fromkeys(CLASS_KINDS, "struct") | _COMMON
_PYTHON = {Kind.CLASS: ("class", "class"), Kind.FUNCTION: ("function", "method"), Kind.VARIABLE: ("data", "attribute")}
OTHER_TYPES = frozenset({*_CPP.values(), "namespace", "module", "file", "dir", "group", "page", "example"})


def object_type(kind: Kind, language: str, *, in_class: bool = False) -> tuple[str, str]:
    """The name of a Sphinx domain, and the type of object within that domain."""
    if kind == Kind.DEFINE:
        return "c", "macro"
    if language == "C" and kind in _C:
        return "c", _C[kind]
    if language in {"C", "C++"} and kind in _CPP:
        return "cpp", _CPP[kind]
    if language == "Python" and (kind in _PYTHON or kind == Kind.NAMESPACE):
        return "py", _PYTHON[kind][in_class] if kind in _PYTHON else "module"
    return "doxygen", kind.value if kind in OTHER_TYPES else _CPP.get(kind, "member")
