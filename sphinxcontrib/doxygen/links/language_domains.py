"""Our symbols as objects of Sphinx's ``cpp``, ``c`` and ``py`` domains."""

import re
from collections.abc import Iterable, Iterator

from docutils import nodes
from sphinx.addnodes import pending_xref
from sphinx.application import Sphinx
from sphinx.builders import Builder
from sphinx.domains import Domain
from sphinx.environment import BuildEnvironment

from ..internals.domains import extend_domain, scope_of_reference
from ..model.links import DomainLink
from .domain import DoxygenDomain
from .hrefs import reference
from .objects import Object
from .resolver import Target

JOINED = ("cpp", "c", "py")
SCOPE_ATTRIBUTE = "doxygen:scope"
_CALL_OPERATOR = re.compile(r"\boperator$")


def join_domains(app: Sphinx) -> None:
    for name in JOINED:
        extend_domain(app, name, _Joined)


def link_of(env: BuildEnvironment, domain: str, role: str, target: str, node: nodes.Element) -> DomainLink:
    scope = node.get(SCOPE_ATTRIBUTE) or (scope_of_reference(env, domain, node) if domain != "py" else "")
    # Sphinx takes the parentheses off "operator()".
    return DomainLink(domain, role, f"{target}()" if _CALL_OPERATOR.search(target) else target, scope)


class _Joined(Domain):
    def native_objects(self) -> Iterable[Object]:
        return super().get_objects()

    def get_objects(self) -> Iterator[Object]:
        yield from self.native_objects()
        yield from DoxygenDomain.of(self.env).objects_of(self.name)

    def resolve_xref(
        self,
        env: BuildEnvironment,
        fromdocname: str,
        builder: Builder,
        typ: str,
        target: str,
        node: pending_xref,
        contnode: nodes.Element,
    ) -> nodes.reference | None:
        # Sphinx's look-up for Python never warns, so it goes first. Those for C and C++ warn, so they go last.
        if self.name == "py" and (
            native := super().resolve_xref(env, fromdocname, builder, typ, target, node, contnode)
        ):
            return native
        link = link_of(env, self.name, typ, target, node)
        ours = DoxygenDomain.of(env).resolver.target(link)
        if ours and (self.name != "py" or ours.object_type[0] == "py"):
            content = _with_parentheses(env, link, ours, node, contnode)
            if found := reference(builder, fromdocname, ours, content):
                return found
        return (
            None if self.name == "py" else super().resolve_xref(env, fromdocname, builder, typ, target, node, contnode)
        )

    def resolve_any_xref(
        self,
        env: BuildEnvironment,
        fromdocname: str,
        builder: Builder,
        target: str,
        node: pending_xref,
        contnode: nodes.Element,
    ) -> list[tuple[str, nodes.reference]]:
        native = super().resolve_any_xref(env, fromdocname, builder, target, node, contnode)
        link = link_of(env, self.name, "any", target, node)
        domain = DoxygenDomain.of(env)
        ours = None if native else domain.resolver.target(link)
        if ours is None:
            return native
        return domain.resolve_any(
            self.name, link, fromdocname, builder, _with_parentheses(env, link, ours, node, contnode)
        )


def _with_parentheses(
    env: BuildEnvironment, link: DomainLink, target: Target, node: pending_xref, content: nodes.Element
) -> nodes.Element:
    """Correct the ``()`` that the role added or removed before its target was known, as Sphinx's C++ does."""
    text = before = content.astext()
    if node.get("refexplicit") or not text or link.role not in {"func", "any"}:
        return content
    is_call_operator = _CALL_OPERATOR.search(node["reftarget"])
    if "(" in node["reftarget"]:
        text = text.removesuffix("()") if link.role == "func" else text
    elif link.domain == "cpp" and target.object_type[1] == "function":
        text = text.removesuffix("()")
        text += "()" if is_call_operator else ""
        text += "()" if env.config.add_function_parentheses else ""
    if text == before:
        return content
    changed = content.copy()
    changed += nodes.Text(text)
    return changed
