"""Turning the destination of a link into the address or node that each builder needs."""

from docutils import nodes
from sphinx.builders import Builder
from sphinx.errors import NoUri
from sphinx.util.nodes import make_refnode
from sphinx.util.osutil import relative_uri

from ..model.addresses import is_absolute
from .resolver import Target


def is_web_site(builder: Builder) -> bool:
    return builder.format == "html" and not builder.name.startswith("epub")


def is_site_of_pages(builder: Builder) -> bool:
    """Whether each document becomes a web page of its own, with a sidebar and a search field."""
    return builder.name in {"html", "dirhtml"}


def href(builder: Builder, docname: str, target: Target | None) -> str:
    """The address of a target, for an HTML builder that is writing `docname`."""
    if target is None or not (target.docname or target.url):
        return ""
    if target.url:
        return _from_page(builder, docname, target.url)
    anchor = _anchor(builder, target)
    if anchor and (target.docname == docname or builder.name == "singlehtml"):
        return f"#{anchor}"
    return builder.get_relative_uri(docname, target.docname) + (f"#{anchor}" if anchor else "")


def reference(builder: Builder, docname: str, target: Target | None, content: nodes.Node) -> nodes.reference | None:
    if target is None or not (target.docname or target.url):
        return None
    if target.is_in_html_only and not is_web_site(builder):
        return None
    if target.url:
        node = nodes.reference("", "", content, internal=False, refuri=_from_page(builder, docname, target.url))
    elif builder.name == "singlehtml" and target.anchor:
        node = nodes.reference("", "", content, internal=True, refid=target.anchor)
    else:
        try:
            node = make_refnode(builder, docname, target.docname, _anchor(builder, target), content)
            if builder.format in {"latex", "texinfo"} and "refid" in node:
                # A book joins all pages under the name of the first, and looks for a bare id in the current one.
                node["refuri"] = f"{builder.get_target_uri(target.docname)}#{node.attributes.pop('refid')}"
        except NoUri:  # That page is not part of this book.
            return None
    if target.title:
        node["reftitle"] = target.title
    return node


def _anchor(builder: Builder, target: Target) -> str:
    return target.anchor or (target.fragment if is_site_of_pages(builder) else "")


def _from_page(builder: Builder, docname: str, url: str) -> str:
    if is_absolute(url) or url.startswith("/") or builder.format != "html" or builder.name == "singlehtml":
        return url
    return relative_uri(builder.get_target_uri(docname), "-").removesuffix("-") + url
