"""The generated reference's part in each step of a build."""

from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder
from sphinx.environment import BuildEnvironment
from sphinx.environment.adapters.toctree import document_toc
from sphinx.util import docname_join

from ..links.domain import DoxygenDomain
from ..links.hrefs import reference
from ..log import warn
from ..model.links import SamePageLink
from ..model.problems import Problem, Subtype
from ..storage.cache import digest, digest_of
from ..storage.files import write_if_changed
from .html.built_files import delete_old_images, delete_old_pages
from .html.former_addresses import FormerAddresses
from .html.general_index import GeneralIndex
from .html.local_contents import add_rows
from .html.moved_anchors import anchor_lists, keep_moved_anchors
from .html.sidebar import Sidebar
from .plan.document_filter import DocumentFilter
from .plan.plan import Plan, make_plan
from .section_labels import lend_section_labels, suspend_section_labels
from .stubs.source_folder import SourceFolder
from .stubs.stubs import DIRECTIVE, is_stub

_WEB_BUILDERS = {"html", "dirhtml"}
# Sphinx indents them with a list of definitions that has no terms, which screen readers would announce.
_WRAPPED_PARAMETERS = ("</span>\n\n<dl>\n<dd>", '</span>\n\n<dl role="presentation">\n<dd>')


class GeneratedReference:
    """One for each application. `Build` calls its public methods, in this order."""

    _sidebar: Sidebar

    def __init__(self) -> None:
        self._plans: list[Plan] = []
        self._read_as: dict[Path, str] = {}
        self._folders: set[str] = set()
        self._former: FormerAddresses | None = None
        self._general_index = GeneralIndex()
        self._undo_for_page = ExitStack()

    def update_sources(
        self, app: Sphinx, added: set[str], changed: set[str], removed: set[str], undo: ExitStack
    ) -> None:
        """Write the stubs, and correct the sets that Sphinx made before they were there."""
        env = app.env
        session = DoxygenDomain.of(env).session
        projects = [session.project(name) for name, config in session.settings.projects.items() if config.api]
        self._plans = [make_plan(project, DocumentFilter(env)) for project in projects]
        found_before, is_fresh = set(env.found_docs), added >= env.found_docs
        folder = SourceFolder(env, self._plans)
        folder.update(undo)
        self._read_as, self._folders = folder.read_as, folder.names
        if folder.has_changed:
            env.find_files(app.config, app.builder)
            # Any other new file may be a stub of another build's.
            env.found_docs.intersection_update(found_before | self._docnames())
        env.found_docs.difference_update(folder.hidden)
        gone, new = found_before - env.found_docs, env.found_docs - found_before
        added.difference_update(gone)
        changed.difference_update(gone)
        removed.difference_update(new)
        # In a fresh checkout the stubs are new, but a restored environment has their pages.
        added.update(new if is_fresh else (name for name in new if not self.is_generated(env, name)))
        removed.update(gone & env.all_docs.keys())
        if folder.has_changed:
            changed.update(env.get_outdated_files(config_changed=False)[1] - added)
            # A stub looks old, even where it has just taken the place of a file of the user's.
            changed.update(name for name in folder.written - added if not self.is_generated(env, name))

    def read_stub(self, app: Sphinx, docname: str, source: list[str]) -> None:
        if plan := self._plan_with(docname):
            source[0] = self._read_as.get(Path(app.env.doc2path(docname)), source[0])
            if plan.api.page_header and is_stub(source[0]):
                source[0] = f"{plan.api.page_header}\n\n{source[0]}"

    def read_include(self, app: Sphinx, path: Path, docname: str, source: list[str]) -> None:
        source[0] = self._read_as.get(Path(app.srcdir, path), source[0])

    def begin_collecting(self, app: Sphinx) -> None:
        """Before Sphinx and other extensions collect the labels and contents of a page that has been read."""
        if self.is_generated(app.env, app.env.docname):
            suspend_section_labels(app.config, self._undo_for_page)

    def end_collecting(self, app: Sphinx, document: nodes.document) -> None:
        """A generated page gets its rows only while it is written, since the environment would hold every member."""
        self.end_page()
        env = app.env
        shown = DoxygenDomain.of(env).anchors.get(env.docname)
        if shown and not self.is_generated(env, env.docname):
            anchors = {(one.project, one.id): one.anchor for one in shown}
            env.toc_num_entries[env.docname] += add_rows(
                env.tocs[env.docname], document, lambda link: anchors.get((link.project, link.id), "")
            )

    def surroundings(self, app: Sphinx) -> dict[str, str]:
        """For each document, a hash of what it shows of generated pages that its own records do not tell."""
        self._sidebar = Sidebar(app.env, self._plans, app.config.doxygen_sidebar_limit)
        self._former = FormerAddresses(app.env, DoxygenDomain.of(app.env).resolver, self._plans)
        around = self._sidebar.surroundings()
        if self._former.labels:
            # Any page of the user's may link to one of these.
            targets = digest_of((self._former.labels, self._former.documents))
            for docname in app.env.all_docs.keys() - self._docnames():
                around[docname] = digest(around.get(docname, ""), targets)
        return around

    def prepare_writing(self, app: Sphinx, undo: ExitStack) -> None:
        if self._former:
            self._former.publish(undo)
        lend_section_labels(app.env, self._docnames(), undo)
        if _web_builder(app):
            self._sidebar.prune(undo)

    def link_to_former_page(
        self, app: Sphinx, env: BuildEnvironment, node: addnodes.pending_xref, content: nodes.Element
    ) -> nodes.reference | None:
        if not self._former or (node.get("refdomain"), node["reftype"]) != ("std", "doc"):
            return None
        target = self._former.documents.get(docname_join(node["refdoc"], node["reftarget"]))
        if target and not node["refexplicit"]:
            content = nodes.inline("", target.title, classes=["doc"])
        return reference(app.builder, node["refdoc"], target, content)

    def prepare_page(
        self, app: Sphinx, docname: str, template: str, context: dict[str, Any], document: nodes.document | None
    ) -> str | None:
        self._undo_for_page.close()
        builder, plan = _web_builder(app), self._plan_with(docname)
        if builder and self._plans and template == "genindex.html" and docname == "genindex":
            return self._general_index.divide(builder, context)
        if plan and self.is_generated(app.env, docname):
            # Themes make "View page source" and "Edit on GitHub" of these, which would lead to the stub.
            context |= {"sourcename": "", "show_source": False, "page_source_suffix": ""}
            context |= dict.fromkeys(("display_github", "display_gitlab", "display_bitbucket"), False)
            context["theme_use_edit_page_button"] = False
            if "body" in context:
                context["body"] = context["body"].replace(*_WRAPPED_PARAMETERS)
        if plan and builder and document:
            keep_moved_anchors(app, builder, plan, docname, context["body"])
            self._reveal(builder, docname, context, document)
        return None

    def index_pages(self, app: Sphinx) -> Iterable[tuple[str, dict[str, Any], str]]:
        builder = _web_builder(app)
        return self._general_index.pages(builder) if builder else ()

    def end_page(self) -> None:
        self._undo_for_page.close()

    def finish(self, app: Sphinx) -> None:
        kept: set[Path] = set()
        if self._former and (builder := _web_builder(app)):
            redirects = self._former.redirects(builder)
            for path, text in redirects.items():
                try:
                    write_if_changed(path, text.encode())
                except OSError as error:
                    warn(Problem(Subtype.SITE, f"cannot write {path} ({error.strerror})"))
            kept = {*redirects, *(Path(builder.get_outfilename(name)) for name in self._general_index.page_names)}
            kept.update(path for plan in self._plans for path in anchor_lists(builder, plan))
        delete_old_pages(app.builder, self._folders, kept)
        delete_old_images(app.builder, DoxygenDomain.of(app.env).session.image_folder)

    def is_generated(self, env: BuildEnvironment, docname: str) -> bool:
        """A file of the user's may stand in for a planned page."""
        return DIRECTIVE in env.metadata.get(docname, ())

    def _reveal(
        self, builder: StandaloneHTMLBuilder, docname: str, context: dict[str, Any], document: nodes.document
    ) -> None:
        env, resolver = builder.env, DoxygenDomain.of(builder.env).resolver

        def anchor_of(link: SamePageLink) -> str:
            target = resolver.target(link)
            return target.anchor if target and target.docname == docname else ""

        contents = self._sidebar.reveal(docname, self._undo_for_page)
        if contents is not None:
            if self.is_generated(env, docname):
                add_rows(contents, document, anchor_of)
            # Sphinx has already rendered them, as they were pruned or while the last page's branch stood.
            context["toc"] = builder.render_partial(document_toc(env, docname, builder.tags))["fragment"]

    def _plan_with(self, docname: str) -> Plan | None:
        return next((plan for plan in self._plans if docname in plan.pages), None)

    def _docnames(self) -> set[str]:
        return {docname for plan in self._plans for docname in plan.pages}


def _web_builder(app: Sphinx) -> StandaloneHTMLBuilder | None:
    builder = app.builder
    return builder if builder.name in _WEB_BUILDERS and isinstance(builder, StandaloneHTMLBuilder) else None
