"""The ``doxylink`` setting. Each entry is a tag-file project with a role."""

import os
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from docutils import nodes, utils
from sphinx.addnodes import pending_xref
from sphinx.application import Sphinx
from sphinx.builders import Builder
from sphinx.config import Config
from sphinx.errors import ConfigError
from sphinx.transforms.post_transforms import SphinxPostTransform
from sphinx.util.docutils import SphinxRole
from sphinx.util.nodes import split_explicit_title

from ..config.projects import ProjectConfig
from ..config.settings import Setting, Settings, check_type, is_web_address, resolve_path
from ..links.domain import DoxygenDomain
from ..log import logger, warn
from ..model.names import split_scope
from ..model.problems import InputError, Problem, Subtype
from ..project import symbol_data
from ..project.written_names import parse_name
from ..sources.download import download, without_password
from ..storage.cache import write_atomically
from ..storage.files import read_file
from .doxylink_lookup import choose, nearest

SETTINGS = {
    "doxylink": Setting({}, "env", (dict,)),
    "doxylink_pdf_files": Setting({}, "", (dict,)),
    "doxylink_parse_error_ignore_regexes": Setting([], "", (list, tuple)),  # We parse no signature that could fail.
}
_PDF_URI = "doxylink_pdf_uri"
_Result = tuple[list[nodes.Node], list[nodes.system_message]]


def apply(app: Sphinx, config: Config, settings: Settings) -> None:
    for name in ("doxylink", "doxylink_pdf_files"):
        check_type(name, config[name], (dict,))
    pdfs = set()
    for role, entry in config.doxylink.items():
        tagfile, root, pdf = _entry(role, entry)
        name, is_remote = f"doxylink:{role}", is_web_address(tagfile)
        settings.projects[name] = ProjectConfig(
            name,
            path=None if is_remote else resolve_path(tagfile, Path.cwd()),
            fallback_path=None if is_remote else resolve_path(tagfile, app.srcdir),
            tagfile_url=tagfile if is_remote else "",
            url=root.replace("\\", "/") or ".",
            is_implicit=True,
        )
        app.add_role(role, DoxylinkRole(name, pdf), override=True)
        if pdf:
            pdfs.add(pdf)
        if pdf and not root:
            app.connect("write-started", partial(_warn_of_missing_site, role))
    if pdfs:
        app.add_post_transform(LinksIntoPdf)
        app.connect("write-started", partial(_copy_pdfs, sorted(pdfs & config.doxylink_pdf_files.keys())))


def _entry(role: str, entry: object) -> tuple[str, str, str]:
    """The tag file, the root of the site and the PDF."""
    match entry:
        case [str() | os.PathLike() as tagfile, root, pdf]:
            return os.fspath(tagfile), str(root), str(pdf or "")
        case [str() | os.PathLike() as tagfile, pdf] if str(pdf).endswith(".pdf"):
            return os.fspath(tagfile), "", str(pdf)
        case [str() | os.PathLike() as tagfile, root]:
            return os.fspath(tagfile), str(root), ""
    raise ConfigError(f"doxylink[{role!r}] must be (tag file, HTML root), not {entry!r}")


def _warn_of_missing_site(role: str, app: Sphinx, builder: Builder) -> None:
    if builder.format == "html":
        warn(Problem(Subtype.PROJECT, f"doxylink[{role!r}] names only a PDF; put the root of the HTML before it"))


def _copy_pdfs(names: list[str], app: Sphinx, builder: Builder) -> None:
    for name in names if builder.format == "latex" else ():
        origin, target = os.fspath(app.config.doxylink_pdf_files[name]), resolve_path(name, app.outdir)
        try:
            if not is_web_address(origin):
                write_atomically(target, read_file(resolve_path(origin, app.outdir)))
            elif not target.exists():
                write_atomically(target, download(origin, app.config))
        except (InputError, OSError) as error:
            warn(Problem(Subtype.FETCH, f"doxylink_pdf_files: cannot copy {without_password(origin)} ({error})"))


class _Wording(NamedTuple):
    title: str
    name: str
    has_own_title: bool = False


class DoxylinkRole(SphinxRole):
    def __init__(self, project: str, pdf: str) -> None:
        self._project = project
        self._pdf = pdf

    def __call__(self, name: str, rawtext: str, text: str, *arguments: Any, **keywords: Any) -> _Result:
        self._escaped_text = text  # Sphinx drops the backslashes that tell Vec\<Point\> from a title and a target.
        return super().__call__(name, rawtext, text, *arguments, **keywords)

    def run(self) -> _Result:
        if self.text.startswith("!"):
            return [nodes.inline(self.rawtext, self.text[1:])], []
        domain = DoxygenDomain.of(self.env)
        project, dependencies = domain.session.project(self._project), domain.page(self.env.docname).dependencies
        wordings = list(_wordings(self._escaped_text))
        for title, name, has_own_title in wordings:
            choice = dependencies.call(choose, project, (name,))
            if choice is None:
                continue
            if choice.rivals:  # doxylink says nothing, so a warning would fail a build that passed under -W.
                logger.info("%r links to the first of: %s", name, choice.rivals, location=self.get_location())
            is_bare = choice.is_function and not has_own_title and not parse_name(name).arguments
            content = nodes.inline("", f"{title}()" if is_bare and self.config.add_function_parentheses else title)
            node = pending_xref(self.rawtext, content, refdomain="doxygen", reftype="link", reftarget=name)
            node["refdoc"], node["link"] = self.env.docname, choice.link
            if self._pdf:
                node[_PDF_URI] = f"{self._pdf}#{_pdf_anchor(choice.address)}"
            self.set_source_info(node)
            return [node], []
        title, name, _ = wordings[0]
        if dependencies.call(symbol_data.failure, project, ()) is None:  # A missing tag file was reported once.
            names = dependencies.call(nearest, project, (name,))
            advice = f"; the nearest are {', '.join(names)}" if names else ""
            warn(Problem(Subtype.LOOKUP, f"cannot find {name!r} to link to{advice}"), self.get_location())
        return [nodes.inline(self.rawtext, title)], []


def _wordings(text: str) -> Iterator[_Wording]:
    """First as doxylink reads it, and then as our own role does, which needs no escape in ``Vec<int>``."""
    has_title, title, name = split_explicit_title(text)
    yield _Wording(utils.unescape(title), utils.unescape(name), has_title)
    whole = utils.unescape(text)
    if titled := re.fullmatch(r"(.+?)\s+<(\S.*)>", whole, flags=re.DOTALL):
        yield _Wording(titled[1], titled[2], has_own_title=True)
    elif whole.startswith("~") and "::" in whole:
        yield _Wording(split_scope(whole[1:])[1], whole[1:])
    else:
        yield _Wording(whole, whole)


def _pdf_anchor(address: str) -> str:
    """Doxygen's LaTeX names a target after the page, without its folder or extension, and the fragment."""
    page, _, fragment = address.partition("#")
    name = page.rpartition("/")[2].partition(".")[0]
    return f"{name}_{fragment}" if fragment else name


class LinksIntoPdf(SphinxPostTransform):
    default_priority = 5  # Before references are resolved.
    formats = ("latex",)

    def run(self, **kwargs: Any) -> None:
        for node in list(self.document.findall(pending_xref)):
            if _PDF_URI in node:
                node.replace_self(nodes.reference("", "", *node.children, internal=False, refuri=node[_PDF_URI]))
