"""The Sphinx domain and object type of each kind of symbol."""

from .kinds import CLASS_KINDS, FUNCTION_KINDS, VARIABLE_KINDS, Kind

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
    if kind == Kind.DEFINE:
        return "c", "macro"
    if language == "C" and kind in _C:
        return "c", _C[kind]
    if language in {"C", "C++"} and kind in _CPP:
        return "cpp", _CPP[kind]
    if language == "Python" and (kind in _PYTHON or kind == Kind.NAMESPACE):
        return "py", _PYTHON[kind][in_class] if kind in _PYTHON else "module"
    return "doxygen", kind.value if kind in OTHER_TYPES else _CPP.get(kind, "member")
