"""The ids of the ``cpp`` domain, put together from the ids of a declaration's parts.

Sphinx's parser takes a millisecond for a declaration. But an id is its parts end to end, and these repeat, so each part
is parsed once, inside the shortest declaration that can hold it.
"""

import functools
import re
from typing import NamedTuple

from sphinx.config import Config

from ..internals.domains import CppIds
from ..model.names import scopes, split_template
from ..render.signatures.domain_names import PlainDeclaration

_PREFIX = "_CPPv4"
_IDENTIFIER = re.compile(r"(?!std$)[A-Za-z_]\w*", re.ASCII)  # "std" has a short form.


class CppName(NamedTuple):
    id: str
    spelling: str  # Qualified, as the inventory has it.


class _RejectedError(Exception):
    """Sphinx cannot parse a part."""


class ComposedIds:
    def __init__(self, config: Config) -> None:
        self._parse = functools.lru_cache(2**15)(CppIds(config).of)
        self._scope = functools.lru_cache(2**8)(lambda scope: [self._name(part) for part in scopes(scope)])

    def of(self, scope: str, declaration: PlainDeclaration) -> CppName | None:
        try:
            return self._composed(scope, declaration)
        except _RejectedError:
            return None

    def _composed(self, scope: str, declaration: PlainDeclaration) -> CppName:
        name, templates, parameters, qualifiers, returned = declaration
        is_special = name.startswith(("operator", "~")) and parameters is not None
        last = self._in_function(f"{name}()", "", "v") if is_special else self._name(name)
        names = [*self._scope(scope), last] if scope else [last]
        nested = "".join([one.id for one in names])
        parts = [_PREFIX]
        if templates is not None:
            parts += ["I", *(self._in_class(f"template<{one}> X", "I", "E1X").id for one in templates), "E"]
        modifiers = self._in_function(f"void f() {qualifiers}", "N", "1fEv").id if qualifiers else ""
        parts.append(f"N{modifiers}{nested}E" if scope or modifiers else nested)
        if returned:
            parts.append(self._in_function(f"template<> {returned} f()", "IE1f", "v").id)
        if parameters is not None:
            parts += [self._in_function(f"void f({one})", "1f", "").id for one in parameters] or ["v"]
        return CppName("".join(parts), "::".join([one.spelling for one in names]))

    def _name(self, name: str) -> CppName:
        template, arguments = split_template(name)
        if not arguments or not (head := _plain_name(template)):
            return _plain_name(name) or self._in_class(f"template<> {name}", "IE", "")
        parts = [self._in_class(f"template<> X<{argument} >", "IE1XI", "E") for argument in arguments]
        spelled = ", ".join([part.spelling[len("X<") : -1] for part in parts])
        return CppName(f"{head.id}I{''.join([part.id for part in parts])}E", f"{template}<{spelled}>")

    def _in_class(self, text: str, before: str, after: str) -> CppName:
        return _between(self._parse("", text, is_function=False), before, after)

    def _in_function(self, text: str, before: str, after: str) -> CppName:
        return _between(self._parse("", text, is_function=True), before, after)


def _plain_name(name: str) -> CppName | None:
    return CppName(f"{len(name)}{name}", name) if _IDENTIFIER.fullmatch(name) else None


def _between(parsed: tuple[str, str] | None, before: str, after: str) -> CppName:
    """Cut off the parts of an id that come from the declaration which we wrapped round our part."""
    whole, spelling = parsed or ("", "")
    if not (whole.startswith(_PREFIX + before) and whole.endswith(after)):
        raise _RejectedError
    return CppName(whole[len(_PREFIX + before) : len(whole) - len(after)], spelling)
