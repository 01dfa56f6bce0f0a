"""The language of a source file, for entities whose own is not recorded."""

import re
from collections.abc import Collection

from msgspec.structs import replace

from ..model.entities import Compound, Member, Param
from ..model.kinds import Kind
from ..model.text import Linked, cut, linked, plain

_BY_EXTENSION = {
    extension: language
    for language, extensions in {
        "Python": "py pyw pyi",
        "Java": "java",
        "C#": "cs",
        "Fortran": "f for f90 f95 f03 f08 f18",
        "Objective-C": "m mm",
        "PHP": "php php4 php5 phtml",
        "JavaScript": "js",
        "D": "d",
        "IDL": "idl odl ddl",
        "VHDL": "vhd vhdl",
    }.items()
    for extension in extensions.split()
}
_SHOWN = ("nonatomic", "readonly", "copy", "retain", "strong", "weak", "unsafe_unretained", "assign")
# Doxygen makes each design unit of VHDL a class, whose access tells which unit it is.
_UNITS = {"public": "entity", "private": "architecture", "package": "package", "protected": "package body"}
_CLAUSES = {"_library_": "library", "_use_": "use"}
_TYPE_DEFINITION = re.compile(r"\(|(?:array|range|access|file|record|protected)\b", re.IGNORECASE)


def language_of(path: str) -> str:
    return _BY_EXTENSION.get(path.rpartition(".")[2].lower(), "C++")


def property_attributes(
    words: Collection[str], type_text: Linked, getter: str = "", setter: str = ""
) -> tuple[str, ...]:
    """An Objective-C property's attributes: the `words` that are not defaults, and the names of its accessors."""
    spelling = plain(type_text)
    # Doxygen says "assign" where the source names no ownership, which is wrong for an object.
    is_object = "*" in spelling or "^" in spelling or spelling.partition("<")[0].strip() == "id"
    attributes = [word for word in _SHOWN if word in words and not (word == "assign" and is_object)]
    if getter:
        attributes.append(f"getter={getter}")
    if setter:
        attributes.append(f"setter={setter.removesuffix(':')}:")
    return tuple(attributes)


def design_unit(compound: Compound) -> Compound:
    unit = _UNITS.get(compound.access, "entity")
    members = tuple(_subprogram(m, unit) if m.kind == Kind.FUNCTION else declared_object(m) for m in compound.members)
    return replace(compound, access="public", specifiers=(unit,), members=members)


def unit_in_title(title: str, name: str) -> str:
    words = title.replace(name, "").lower()
    return next((unit for unit in ("package body", "package", "architecture") if unit in words), "entity")


def _subprogram(member: Member, unit: str) -> Member:
    """A VHDL function, procedure or process. Doxygen puts a comma after each parameter, but not after a signal."""
    arguments, purity = re.subn(r"\bimpure$", "", plain(member.after))
    arguments = re.sub(r"\bpure$", "", arguments).strip()
    names = [name.strip() for name in arguments.split(",") if name.strip()]
    is_process = not arguments.endswith(",") and (bool(names) or unit == "architecture")
    keyword = "function" if member.type else "process" if is_process else "procedure"
    specifiers = ("impure", keyword) if purity else (keyword,)
    return replace(member, scope="", specifiers=specifiers, params=tuple(Param(name=name) for name in names), after=())


def declared_object(member: Member) -> Member:
    # The fields of records are numbered, so that their names are unique.
    member = replace(member, scope="", name=member.name.partition("~")[0])
    if plain(member.type) in _CLAUSES:
        return replace(member, specifiers=(_CLAUSES[plain(member.type)],), type=(), after=())
    # A port has its mode as its type. An instance repeats its label.
    text: Linked = member.type if plain(member.after) == member.name else linked((*member.type, " ", *member.after))
    specifiers: tuple[str, ...] = ()
    if plain(text).startswith(":"):
        specifiers, text = ("alias",), cut(text, 1)
    elif plain(text).startswith("shared "):
        specifiers, text = ("shared variable",), cut(text, len("shared "))
    elif _TYPE_DEFINITION.match(plain(text)):
        specifiers = ("type",)
    declared, assigns, _ = plain(text).partition(":=")
    value = cut(text, len(declared) + len(assigns))
    return replace(
        member, specifiers=specifiers, type=_tidy(cut(text, 0, len(declared))), after=(), initializer=_tidy(value)
    )


def _tidy(text: Linked) -> Linked:
    """Doxygen puts a space before each name and number."""
    return linked(re.sub(r"(?<=[(*/+-])\s+", "", part) if isinstance(part, str) else part for part in text)
