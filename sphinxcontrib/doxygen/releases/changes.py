"""What a comparison finds."""

import re
from collections.abc import Collection, Iterable, Iterator
from enum import IntEnum, StrEnum, auto

from msgspec import Struct

from ..messages import N_, _
from ..model.kinds import CLASS_KINDS, Kind
from ..model.names import tidy
from ..model.text import plain
from ..model.type_words import declarator, parameter_text
from ..project.symbols import Symbol
from .declarations import Declaration

LIMIT = N_("This judges whether callers' source still compiles. It does not judge binary compatibility.")
_LONGEST_VALUE = 80
_MOST_NAMES = 5


class ChangeType(StrEnum):
    REMOVED = auto()
    CHANGED = auto()
    DEPRECATED = auto()
    ADDED = auto()


class Level(IntEnum):
    COMPATIBLE = 0
    RISKY = 1  # Ordinary code may mean something else, an unusual caller breaks, or we cannot tell.
    BREAKING = 2  # Ordinary code no longer compiles.

    def __str__(self) -> str:
        return self.name.lower()


_TITLES = {
    Level.BREAKING: N_("Breaking changes"),
    Level.RISKY: N_("Risky changes"),
    Level.COMPATIBLE: N_("Other changes"),
}


class Reason(Struct, frozen=True, array_like=True):
    """The message is translated when it is shown, so that the cache serves every language."""

    level: Level
    message: str
    values: tuple[str, ...] = ()

    def __str__(self) -> str:
        return _(self.message).format(*self.values)


def breaking(message: str, *values: object) -> Reason:
    return Reason(Level.BREAKING, message, tuple(map(str, values)))


def risky(message: str, *values: object) -> Reason:
    return Reason(Level.RISKY, message, tuple(map(str, values)))


def harmless(message: str, *values: object) -> Reason:
    return Reason(Level.COMPATIBLE, message, tuple(map(str, values)))


def some_of(names: Iterable[str]) -> str:
    ordered = sorted(set(names))
    return ", ".join(ordered[:_MOST_NAMES]) + (f" (+{len(ordered) - _MOST_NAMES})" if ordered[_MOST_NAMES:] else "")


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
    def level(self) -> Level:
        return max(reason.level for reason in self.reasons)

    @property
    def why(self) -> str:
        return "; ".join(map(str, sorted(self.reasons, key=lambda reason: -reason.level)))


class Differences(Struct, array_like=True):
    changes: list[Change]  # By level, scope and name.
    new_ids: list[str]  # The ids of all that the old release lacks, with the contents of new classes.


def signature(found: Declaration, hidden_bases: Collection[str]) -> str:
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
        bases = ", ".join(
            f"{base.access} {base.target.text}" for base in found.bases if base.target.text not in hidden_bases
        )
        words = (template, found.kind, name, "final" * ("final" in found.specifiers), bases and f": {bases}", value)
    elif "using" in found.specifiers:
        words = (template, "using", name, "=", found.type_text)
    else:
        after = re.sub(r" ?= ?(0|default|delete)$", r" = \1", plain(found.after))
        name += f" {after}" if found.params is not None or after.startswith(":") else after
        specifiers = (word for word in found.specifiers if word != "inline")
        words = (template, *specifiers, declarator(plain(found.type), name), value)
    return " ".join(tidy(" ".join(words)).split())


def signatures(change: Change) -> list[tuple[str, str]]:
    """The old and the new signature, each after its sign in a diff."""
    if change.before == change.after or change.type is ChangeType.DEPRECATED:
        return [(" ", change.after)]
    return [(sign, text) for sign, text in (("-", change.before), ("+", change.after)) if text]


def parts(changes: list[Change]) -> Iterator[tuple[str, list[Change]]]:
    for level, title in _TITLES.items():
        if part := [change for change in changes if change.level is level]:
            yield title, part
