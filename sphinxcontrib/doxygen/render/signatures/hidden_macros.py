"""Leaving the words of ``hide_macros`` out of a declaration."""

import fnmatch
import functools
import re
from dataclasses import dataclass
from typing import TypeVar

from msgspec.structs import replace

from ...model.entities import Entity, Member, Param
from ...model.kinds import Kind
from ...model.names import closing_parenthesis
from ...model.text import Linked, cut, linked, plain

E = TypeVar("E", bound=Entity)
_STRING_OR_WORD = re.compile(r'"(?:\\.|[^"\\])*"|[\w$]+')
_ARGUMENTS = re.compile(r"\s*\((?!\s*[*&^])")  # A star opens a declarator, as in ``int API (*hook)()``.


def without_macros(entity: E, patterns: tuple[str, ...]) -> E:
    """The entity's own name and value stay, and so does all of a macro's definition."""
    if not patterns or entity.kind == Kind.DEFINE:
        return entity
    hider = _hider(patterns)
    entity = replace(
        entity,
        specifiers=tuple(filter(None, (plain(hider.text((word,))) for word in entity.specifiers))),
        templates=entity.templates and tuple(map(hider.param, entity.templates)),
        requires=hider.text(entity.requires),
    )
    if not isinstance(entity, Member):
        return entity
    return replace(
        entity,
        type=hider.type(entity.type) if entity.params is None else hider.return_type(entity),
        params=entity.params and tuple(map(hider.param, entity.params)),
        after=hider.text(entity.after),
    )


@dataclass(frozen=True)
class _Hider:
    names: re.Pattern[str]

    def text(self, text: Linked) -> Linked:
        spelling, end = plain(text), 0
        spans = []
        for word in _STRING_OR_WORD.finditer(spelling):
            if word.start() >= end and not word[0].startswith('"') and self.names.match(word[0]):
                end = word.end()
                if opening := _ARGUMENTS.match(spelling, end):
                    end = closing_parenthesis(spelling, opening.end() - 1) + 1 or end
                spans.append((word.start(), end))
        for start, end in reversed(spans):
            before, after = cut(text, 0, start), cut(text, end)
            clings = plain(before).endswith(("(", "<")) or plain(after).startswith((")", ",", ">"))
            text = linked((*before, "" if clings else " ", *after))
        return text

    def type(self, text: Linked) -> Linked:
        """A macro may wrap the type, as in ``GIT_EXTERN(int)``. The type stays."""
        kept, spelling = self.text(text), plain(text)
        wrapper = re.search(r"([\w$]+)\s*\(", spelling) if kept != text else None
        if wrapper is None or plain(kept).strip("*& ") or not self.names.match(wrapper[1]):
            return kept
        inside = cut(text, wrapper.end(), closing_parenthesis(spelling, wrapper.end() - 1))
        return linked((*self.text(inside), " ", *kept))

    def return_type(self, function: Member) -> Linked:
        is_special = (
            function.name.startswith(("~", "operator "))
            or function.scope.rpartition("::")[2].partition("<")[0] == function.name
        )
        return self.text(function.type) if is_special else self.type(function.type)

    def param(self, param: Param) -> Param:
        type_text, name = self.type(param.type), param.name
        if name and self.names.match(name):
            # Doxygen takes the last word of ``int count UNUSED`` for the name.
            last = re.search(r"(?<=[\s*&])[^\W\d]\w*$", plain(type_text))
            type_text, name = (cut(type_text, 0, last.start()), last[0]) if last else (type_text, "")
        return replace(param, type=type_text, name=name, after=self.text(param.after))


@functools.cache
def _hider(patterns: tuple[str, ...]) -> _Hider:
    return _Hider(re.compile("|".join(map(fnmatch.translate, patterns))))
