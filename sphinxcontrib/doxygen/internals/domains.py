"""What the domains and the LaTeX builder do not document. tests/internals tries each use."""

import functools
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.builders import Builder
from sphinx.builders.latex import LaTeXBuilder
from sphinx.config import Config
from sphinx.domains.c._parser import DefinitionParser as CParser
from sphinx.domains.c._symbol import Symbol as CSymbol
from sphinx.domains.cpp._parser import DefinitionParser as CppParser
from sphinx.domains.cpp._symbol import Symbol as CppSymbol
from sphinx.environment import BuildEnvironment
from sphinx.util import logging
from sphinx.util.cfamily import DefinitionError

_PARSERS: dict[str, Any] = {"cpp": CppParser, "c": CParser}


def put_in_contents(signature: nodes.Element, parts: tuple[str, ...], text: str) -> None:
    """With an empty text, the entry stays out of the local contents."""
    signature["_toc_parts"], signature["_toc_name"] = parts, text


def add_to_preamble(builder: Builder, latex: str) -> None:
    """Append to the user's preamble. This still works after the references of a book have been resolved."""
    if isinstance(builder, LaTeXBuilder):
        builder.context["preamble"] += f"\n{latex}"


def current_scope(env: BuildEnvironment, domain: str) -> str:
    """What ``cpp:namespace``, ``c:namespace`` or an enclosing declaration has set, with ``::`` in it."""
    return _name_of(env.temp_data.get(f"{domain}:parent_symbol"))


def scope_of_reference(env: BuildEnvironment, domain: str, node: nodes.Element) -> str:
    key = node.get(f"{domain}:parent_key")
    return _name_of(env.domaindata[domain]["root_symbol"].direct_lookup(key)) if key else ""


class NativeDeclaration(NamedTuple):
    name: str
    objtype: str
    id: str


class NativeScope:
    """A scope of the ``cpp`` or ``c`` domain, for the directives and roles that are parsed inside an entry.

    A detached one keeps its declarations out of the domain's tree, where a comment that is shown twice
    would be a duplicate.
    """

    def __init__(self, env: BuildEnvironment, domain: str, name: str, *, detached: bool) -> None:
        self.domain = domain
        self._env = env
        self._root = env.domaindata[domain]["root_symbol"]
        self._shared = self._symbol = _add_scope(self._root, domain, name, env.config)
        if detached:
            self._root = _new_root(domain)
            self._symbol = _add_scope(self._root, domain, name, env.config)

    @contextmanager
    def entered(self) -> Iterator[None]:
        document, context = self._env.temp_data, self._env.ref_context
        parent, last, key = (f"{self.domain}:{name}" for name in ("parent_symbol", "last_symbol", "parent_key"))
        outer, outer_last = document.get(parent), document.get(last)
        document[parent], context[key] = self._symbol, self._symbol.get_lookup_key()
        try:
            yield
        finally:
            outer = outer or self._env.domaindata[self.domain]["root_symbol"]
            document[parent], document[last], context[key] = outer, outer_last, outer.get_lookup_key()

    def declarations(self) -> Iterator[NativeDeclaration]:
        for symbol in self._root.get_all_symbols():
            if declaration := symbol.declaration:
                name = str(symbol.get_full_nested_name()).lstrip(":.")
                yield NativeDeclaration(name, declaration.objectType, declaration.get_newest_id())

    def attach(self, reference: nodes.Element) -> str:
        """Make a reference from a detached scope resolvable. Returns the scope that it was written in."""
        key = reference.get(f"{self.domain}:parent_key")
        symbol = self._root.direct_lookup(key) if key else None
        if symbol is not None:
            reference[f"{self.domain}:parent_key"] = self._shared.get_lookup_key()
        return _name_of(symbol)


@contextmanager
def describing(env: BuildEnvironment, name: str) -> Iterator[None]:
    """``versionadded`` and its kin file their notes under this name."""
    outer = env.temp_data.get("object") or ""
    env.temp_data["object"] = name
    try:
        yield
    finally:
        env.temp_data["object"] = outer


class CppIds:
    """The id and the name that the ``cpp`` domain would give a declaration, without entering it there."""

    def __init__(self, config: Config) -> None:
        self._config = config
        # Parsing is nearly all of the cost, and many classes declare the same members.
        self._parsed = functools.lru_cache(2**12)(self._parse)
        self._scope = functools.lru_cache(2**6)(lambda name: _parse_scope("cpp", name, config))

    def of(self, scope: str, text: str, *, is_function: bool) -> tuple[str, str] | None:
        """`text` is a function without its scope, or else a name after any ``template<...>``.

        None if Sphinx's parser rejects it.
        """
        declaration = self._parsed(text, "function" if is_function else "class")
        outer = self._scope(scope) if scope else None
        if declaration is None or (scope and outer is None):
            return None
        try:
            parent = _new_root("cpp")
            if outer is not None:
                parent = parent.add_name(outer.nestedName, outer.templatePrefix)
            symbol = declaration.symbol = parent.add_name(declaration.name, declaration.templatePrefix)
            symbol.declaration = declaration
            return declaration.get_id(4), str(symbol.get_full_nested_name()).lstrip(":")
        # Sphinx cannot make ids of all it parses.
        except (AssertionError, AttributeError, KeyError, NotImplementedError):
            return None

    def _parse(self, text: str, kind: str) -> Any:
        parser = _PARSERS["cpp"](text, location=None, config=self._config)
        try:
            with logging.suppress_logging():  # Warnings would be about text that the user never wrote.
                declaration = parser.parse_declaration(kind, kind)
                parser.assert_end()
        except (DefinitionError, AssertionError, RecursionError):
            return None
        return declaration


def _new_root(domain: str) -> Any:
    if domain == "cpp":
        return CppSymbol(None, None, None, None, None, None, None)
    return CSymbol(None, None, None, None, None)


def _parse_scope(domain: str, name: str, config: Config) -> Any:
    parser = _PARSERS[domain](name.replace("::", ".") if domain == "c" else name, location=None, config=config)
    try:
        with logging.suppress_logging():  # A specialisation's name comes without its "template<>".
            parsed = parser.parse_namespace_object()
            parser.assert_end()
    except (DefinitionError, AssertionError):
        return None
    return parsed


def _add_scope(root: Any, domain: str, name: str, config: Config) -> Any:
    """The root stands in for a scope that the domain cannot spell."""
    parsed = _parse_scope(domain, name, config) if name else None
    if parsed is None:
        return root
    return root.add_name(parsed.nestedName, parsed.templatePrefix) if domain == "cpp" else root.add_name(parsed)


def _name_of(symbol: Any) -> str:
    if symbol is None or symbol.parent is None:
        return ""
    return "::".join(map(str, symbol.get_full_nested_name().names))


def extend_domain(app: Sphinx, domain: str, mixin: type) -> None:
    """Subclass whichever class is registered, since other extensions replace Sphinx's domains too."""
    app.add_domain(_with_mixin(app.registry.domains[domain], mixin), override=True)


def extend_directive(app: Sphinx, domain: str, name: str, mixin: type) -> None:
    directives = app.registry.domains[domain].directives | app.registry.domain_directives.get(domain, {})
    app.add_directive_to_domain(domain, name, _with_mixin(directives[name], mixin), override=True)


def _with_mixin(registered: type, mixin: type) -> type:
    return type(registered.__name__, (mixin, registered), {"__module__": registered.__module__})
