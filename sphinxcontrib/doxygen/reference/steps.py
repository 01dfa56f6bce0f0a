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
from ..model.links import SamePageLink
from ..storage.cache import digest, digest_of
from ..writers.finishing import make_ids_unique
from .exhale_addresses import ExhaleAddresses
from .html.built_files import delete_built_pages, redirect_files, write_extra_files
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


class GeneratedSite:
    """One for each application. `Build` calls its public steps in order."""

    _sidebar: Sidebar
    _exhale: ExhaleAddresses

    def __init__(self, app: Sphinx) -> None:
        self._plans: list[Plan] = []
        self._read_as: dict[Path, str] = {}
        self._general_index = GeneralIndex()
        self._undo_for_page = ExitStack()
        self._undo_for_build = ExitStack()
        app.connect("source-read", self._read_stub, priority=100)
        app.connect("include-read", self._read_include, priority=100)
        app.connect("doctree-read", self._before_section_labels, priority=499)
        app.connect("doctree-read", self._end_page, priority=501)
        app.connect("doctree-read", self._add_rows_to_contents, priority=501)  # After Sphinx has made them.
        app.connect("missing-reference", self._link_to_exhales_page, priority=400)
        app.connect("doctree-resolved", self._end_page, priority=90)
        app.connect("doctree-resolved", self._join_pages, priority=900)
        app.connect("html-page-context", self._prepare_page, priority=400)  # Before themes make the sidebar.
        app.connect("html-collect-pages", self._index_pages)
        app.connect("build-finished", self._finish, priority=400)

    def update_sources(self, app: Sphinx, added: set[str], changed: set[str], removed: set[str]) -> None:
        """Write the stubs, and correct the sets that Sphinx made before they were there."""
        env = app.env
        session = DoxygenDomain.of(env).session
        projects = [session.project(name) for name, config in session.settings.projects.items() if config.api]
        self._plans = [make_plan(project, DocumentFilter(env)) for project in projects]
        found_before = set(env.found_docs)
        folder = SourceFolder(env, self._plans)
        folder.update(self._undo_for_build)
        self._read_as = folder.read_as
        if folder.has_changed:
            env.find_files(app.config, app.builder)
            # Any other new file may be a stub of another build's.
            env.found_docs.intersection_update(found_before | self.docnames(app))
        env.found_docs.difference_update(folder.hidden)
        gone, new = found_before - env.found_docs, env.found_docs - found_before
        added.difference_update(gone)
        changed.difference_update(gone)
        removed.difference_update(new)
        added.update(new)
        removed.update(gone & env.all_docs.keys())
        if folder.has_changed:
            changed.update(env.get_outdated_files(config_changed=False)[1])

    def docnames(self, app: Sphinx) -> set[str]:
        return {docname for plan in self._plans for docname in plan.pages}

    def surroundings(self, app: Sphinx) -> dict[str, str]:
        """For each document, a hash of what it shows of generated pages that its own records do not tell."""
        self._sidebar = Sidebar(app.env, self._plans, app.config.doxygen_sidebar_limit)
        self._exhale = ExhaleAddresses(app.env, DoxygenDomain.of(app.env).resolver, self._plans)
        around = self._sidebar.surroundings()
        if self._exhale.labels:
            # Any page of the user's may link to one of these.
            targets = digest_of((self._exhale.labels, self._exhale.documents))
            for docname in app.env.all_docs.keys() - self.docnames(app):
                around[docname] = digest(around.get(docname, ""), targets)
        return around

    def delete_output(self, app: Sphinx, docnames: Iterable[str]) -> None:
        delete_built_pages(app.builder, docnames)

    def prepare_writing(self, app: Sphinx, undo: ExitStack) -> None:
        self._exhale.publish(undo)
        lend_section_labels(app.env, self.docnames(app), undo)
        if _web_builder(app):
            self._sidebar.prune(undo)

    def _plan_with(self, docname: str) -> Plan | None:
        return next((plan for plan in self._plans if docname in plan.pages), None)

    def _read_stub(self, app: Sphinx, docname: str, source: list[str]) -> None:
        if plan := self._plan_with(docname):
            source[0] = self._read_as.get(Path(app.env.doc2path(docname)), source[0])
            if plan.api.page_header and is_stub(source[0]):
                source[0] = f"{plan.api.page_header}\n\n{source[0]}"

    def _read_include(self, app: Sphinx, path: Path, docname: str, source: list[str]) -> None:
        source[0] = self._read_as.get(Path(app.srcdir, path), source[0])

    def _before_section_labels(self, app: Sphinx, document: nodes.document) -> None:
        if any("doxygen-page" in child["classes"] for child in document.children if isinstance(child, nodes.section)):
            suspend_section_labels(app.config, self._undo_for_page)

    def _add_rows_to_contents(self, app: Sphinx, document: nodes.document) -> None:
        """A generated page gets them only while it is written, since the environment would hold every member."""
        env = app.env
        shown = DoxygenDomain.of(env).anchors.get(env.docname)
        if shown and DIRECTIVE not in env.metadata[env.docname]:
            anchors = {(one.project, one.id): one.anchor for one in shown}
            env.toc_num_entries[env.docname] += add_rows(
                env.tocs[env.docname], document, lambda link: anchors.get((link.project, link.id), "")
            )

    def _link_to_exhales_page(
        self, app: Sphinx, env: BuildEnvironment, node: addnodes.pending_xref, content: nodes.Element
    ) -> nodes.reference | None:
        if (node.get("refdomain"), node["reftype"]) != ("std", "doc"):
            return None
        target = self._exhale.documents.get(docname_join(node["refdoc"], node["reftarget"]))
        if target and not node["refexplicit"]:
            content = nodes.inline("", target.title, classes=["doc"])
        return reference(app.builder, node["refdoc"], target, content)

    def _join_pages(self, app: Sphinx, document: nodes.document, docname: str) -> None:
        if self._plans and app.builder.name == "singlehtml":
            make_ids_unique(document)

    def _prepare_page(
        self, app: Sphinx, docname: str, template: str, context: dict[str, Any], document: nodes.document | None
    ) -> str | None:
        self._undo_for_page.close()
        builder, plan = _web_builder(app), self._plan_with(docname)
        if builder and self._plans and template == "genindex.html" and docname == "genindex":
            return self._general_index.divide(builder, context)
        if builder and "doxygen-folded" in context.get("body", ""):
            app.add_js_file("doxygen-folds.js", loading_method="defer")
        if plan and DIRECTIVE in app.env.metadata[docname]:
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

    def _reveal(
        self, builder: StandaloneHTMLBuilder, docname: str, context: dict[str, Any], document: nodes.document
    ) -> None:
        env, resolver = builder.env, DoxygenDomain.of(builder.env).resolver

        def anchor_of(link: SamePageLink) -> str:
            target = resolver.target(link)
            return target.anchor if target and target.docname == docname else ""

        contents = self._sidebar.reveal(docname, self._undo_for_page)
        if contents is not None:
            if DIRECTIVE in env.metadata[docname]:
                add_rows(contents, document, anchor_of)
            # Sphinx has already rendered them, as they were pruned or while the last page's branch stood.
            context["toc"] = builder.render_partial(document_toc(env, docname, builder.tags))["fragment"]

    def _index_pages(self, app: Sphinx) -> Iterable[tuple[str, dict[str, Any], str]]:
        builder = _web_builder(app)
        _list_fullest_pages_first(app.env)
        return self._general_index.pages(builder) if builder else ()

    def _end_page(self, *_: object) -> None:
        self._undo_for_page.close()

    def _finish(self, app: Sphinx, failure: Exception | None) -> None:
        self._undo_for_page.close()
        self._undo_for_build.close()
        if failure is None and (builder := _web_builder(app)):
            written = [Path(builder.get_outfilename(name)) for name in self._general_index.page_names]
            written += (path for plan in self._plans for path in anchor_lists(builder, plan))
            write_extra_files(builder, redirect_files(builder, self._exhale.documents), written)


def _web_builder(app: Sphinx) -> StandaloneHTMLBuilder | None:
    builder = app.builder
    return builder if builder.name in _WEB_BUILDERS and isinstance(builder, StandaloneHTMLBuilder) else None


def _list_fullest_pages_first(env: BuildEnvironment) -> None:
    """For each word of its search index, Sphinx goes through `all_docs` until it has met all the pages with it."""
    records = DoxygenDomain.of(env).pages
    for docname in sorted(env.all_docs, key=lambda name: -len(records[name].links) if name in records else 0):
        env.all_docs[docname] = env.all_docs.pop(docname)
