"""The ``doxygen`` role, and the links of every other role that may reach our symbols."""

import re
from collections.abc import Iterator
from typing import Any

from docutils import nodes
from sphinx.addnodes import pending_xref
from sphinx.environment import BuildEnvironment
from sphinx.transforms.post_transforms import SphinxPostTransform
from sphinx.util.docutils import ReferenceRole

from ..internals.domains import current_scope
from ..model.links import AnyLink, LabelLink, Link, RoleLink
from ..model.names import split_scope
from .domain import DoxygenDomain
from .language_domains import JOINED, SCOPE_ATTRIBUTE, link_of

_LAST_WORD = re.compile(r"([^\s<>`]+)>?`$")


class DoxygenRole(ReferenceRole):
    def __call__(
        self, name: str, rawtext: str, text: str, *arguments: object, **options: object
    ) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        # "Vec<int>" is a name, while "a vector <Vec>" is a title and a name.
        if not re.search(r"\s<[^\s]", text):
            text = re.sub(r"(?<!\x00)<", "\x00<", text)
        else:
            title, _, target = re.split(r"(\s<)(?=\S)", text, maxsplit=1)
            text = re.sub(r"(?<!\x00)<", "\x00<", title) + " <" + target
        return super().__call__(name, rawtext, text, *arguments, **options)  # type: ignore[arg-type]

    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        title, target, project = self.title, " ".join(self.target.split()), ""
        if not self.has_explicit_title and target.startswith("~") and "::" in target:
            target = target[1:]
            title = split_scope(target)[1]
        prefix = re.match(r"([^:]+):(?!:)", target)
        if prefix and prefix[1] in DoxygenDomain.of(self.env).session.settings.projects:
            project, target, title = prefix[1], target[prefix.end() :], title.removeprefix(prefix[0])
        if self.disabled:
            return [nodes.literal(self.rawtext, title.removeprefix("!"))], []
        scope = self.env.ref_context.get(SCOPE_ATTRIBUTE) or current_scope(self.env, "cpp")
        link = RoleLink(project, target, scope, only_in_project=bool(project))
        is_code = not self.has_explicit_title
        content = nodes.literal("", title, classes=["xref", "doxygen"]) if is_code else nodes.inline("", title)
        node = pending_xref(self.rawtext, content, refdomain="doxygen", reftype="doxygen", reftarget=target, link=link)
        node["refexplicit"], node["refdoc"] = self.has_explicit_title, self.env.docname
        self.set_source_info(node)
        return [node], []


class LinkRole(ReferenceRole):
    """Stands for one of Doxygen's links in a translated message. Sphinx copies the destination from the original."""

    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        content = nodes.inline("", self.title)
        return [pending_xref(self.rawtext, content, refdomain="doxygen", reftype="link", reftarget=self.target)], []


def links_of_roles(env: BuildEnvironment, document: nodes.document) -> Iterator[Link]:
    """The links of a page's roles, noted so that the page is written again when one leads elsewhere."""
    for node in document.findall(pending_xref):
        domain, role, target = node.get("refdomain"), node.get("reftype"), node.get("reftarget", "")
        if domain == "doxygen":
            yield from [node["link"]] if "link" in node else []
        elif domain in JOINED:
            yield link_of(env, domain, role, target, node)
        elif role in {"ref", "any", "myst"}:
            yield from map(LabelLink, dict.fromkeys((target.lower(), written_label(node))))
            if role != "ref":
                yield from (link_of(env, language, "any", target, node) for language in ("cpp", "c"))
                yield AnyLink(target)


def written_label(node: pending_xref) -> str:
    target: str = node.get("reftarget", "")
    match = _LAST_WORD.search(node.rawsource)
    return match[1] if match and match[1].lower() == target else target


class KeepLabelCase(SphinxPostTransform):
    default_priority = 5  # Before references are resolved.

    def run(self, **kwargs: Any) -> None:
        domain = DoxygenDomain.of(self.env)
        for node in self.document.findall(pending_xref) if domain.case_twins else ():
            if node.get("reftype") == "ref" and (name := written_label(node)) in domain.case_twins:
                node["reftarget"] = name
