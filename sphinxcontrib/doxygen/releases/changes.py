"""What a comparison finds."""

import re
from enum import StrEnum, auto

from msgspec import Struct

from ..messages import _
from ..model.kinds import CLASS_KINDS, Kind
from ..model.names import tidy
from ..model.text import plain
from ..model.type_words import declarator, parameter_text
from ..project.symbols import Symbol
from .declarations import Declaration

_LONGEST_VALUE = 80


class ChangeType(StrEnum):
    REMOVED = auto()
    CHANGED = auto()
    DEPRECATED = auto()
    ADDED = auto()


class Reason(Struct, frozen=True, array_like=True):
    """The message is translated when it is shown, so that the cache serves every language."""

    is_breaking: bool
    message: str
    values: tuple[str, ...] = ()

    def __str__(self) -> str:
        return _(self.message).format(*self.values)


def breaking(message: str, *values: object) -> Reason:
    return Reason(True, message, tuple(map(str, values)))


def harmless(message: str, *values: object) -> Reason:
    return Reason(False, message, tuple(map(str, values)))


class Change(Struct, frozen=True, array_like=True):
    type: ChangeType
    reasons: tuple[Reason, ...]
    subject: Symbol  # As the callers of the old release know it.
    successor: Symbol | None  # In the new release.
    scope: str  # For an enumerator, that of its enum.
    file: str
    before: str  # The signatures.
    after: str

    @property
    def is_breaking(self) -> bool:
        return any(reason.is_breaking for reason in self.reasons)

    @property
    def why(self) -> str:
        return "; ".join(map(str, sorted(self.reasons, key=lambda reason: not reason.is_breaking)))


class Differences(Struct, array_like=True):
    changes: list[Change]  # Breaking ones first, then by scope and name.
    new_ids: list[str]  # Of all that the old release is known to lack, the contents of new classes included.


def signature(found: Declaration) -> str:
    """One line for a reader."""
    template = "" if found.templates is None else f"template<{', '.join(map(parameter_text, found.templates))}>"
    template += f" requires {plain(found.requires)}" if found.requires else ""
    value = found.value if len(found.value) <= _LONGEST_VALUE else f"{found.value[:_LONGEST_VALUE]}..."
    value = f"= {value}" if value and found.kind != Kind.DEFINE else value
    name = found.name if found.params is None else f"{found.name}({', '.join(map(parameter_text, found.params))})"
    words: tuple[str, ...]
    if found.kind == Kind.FILE:
        words = (f"#include <{found.file}>",)
    elif found.kind == Kind.DEFINE:
        words = ("#define", name, value)
    elif found.kind == Kind.ENUM:
        words = ("enum", "class" * ("class" in found.specifiers), name, found.type_text and f": {found.type_text}")
    elif found.kind in CLASS_KINDS | {Kind.CONCEPT, Kind.NAMESPACE}:
        bases = ", ".join(f"{base.access} {base.target.text}" for base in found.bases)
        words = (template, found.kind, name, "final" * ("final" in found.specifiers), bases and f": {bases}", value)
    elif "using" in found.specifiers:
        words = (template, "using", name, "=", found.type_text)
    else:
        after = re.sub(r" ?= ?(0|default|delete)$", r" = \1", plain(found.after))
        name += f" {after}" if found.params is not None or after.startswith(":") else after
        specifiers = (word for word in found.specifiers if word != "inline")
        words = (template, *specifiers, declarator(plain(found.type), name), value)
    return " ".join(tidy(" ".join(words)).split())
