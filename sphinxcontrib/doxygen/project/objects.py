"""The Sphinx domain and object type of each kind of symbol."""

from ..model.entities import CLASS_KINDS, FUNCTION_KINDS, VARIABLE_KINDS

_COMMON = {
    **dict.fromkeys(FUNCTION_KINDS, "function"),
    **dict.fromkeys(VARIABLE_KINDS, "member"),
    "union": "union",
    "enum": "enum",
    "enumvalue": "enumerator",
    "typedef": "type",
}
_CPP = dict.fromkeys(CLASS_KINDS, "class") | _COMMON | {"namespace": "type", "concept": "concept"}
_C = dict.fromkeys(CLASS_KINDS, "struct") | _COMMON
_PYTHON = {"class": ("class", "class"), "function": ("function", "method"), "variable": ("data", "attribute")}
OTHER_TYPES = frozenset({*_CPP.values(), "namespace", "module", "file", "dir", "group", "page", "example"})


def object_type(kind: str, language: str, *, in_class: bool = False) -> tuple[str, str]:
    if kind == "define":
        return "c", "macro"
    if language == "C" and kind in _C:
        return "c", _C[kind]
    if language in {"C", "C++"} and kind in _CPP:
        return "cpp", _CPP[kind]
    if language == "Python" and (kind in _PYTHON or kind == "namespace"):
        return "py", _PYTHON[kind][in_class] if kind in _PYTHON else "module"
    return "doxygen", kind if kind in OTHER_TYPES else _CPP.get(kind, "member")
