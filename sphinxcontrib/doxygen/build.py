"""The steps of a build, in the order in which Sphinx calls them."""

from contextlib import ExitStack
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.builders import Builder
from sphinx.builders.html import StandaloneHTMLBuilder
from sphinx.environment import BuildEnvironment
from sphinx.transforms import SphinxTransform
from sphinx.util.display import status_iterator

from .links.domain import DoxygenDomain
from .links.publishing import publish
from .links.roles import LABEL, links_of_roles
from .project.cache import digest_of
from .site.generation import delete_built_pages, plans, write_stubs
from .site.navigation import Sidebar
from .state.economy import free_written_doctrees, packed_list, rare_collections, stem_each_word_once
from .state.records import Stored, settle_anchors
from .state.session import Session
from .state.settings import Settings
from .state.staleness import Journal, pages_to_read
from .writers.diagrams import layout_format, writes_html_directly
from .writers.finishing import finish_document

_GENERATED = "generated "
_BUILDERS_WITH_SIDEBARS = {"html", "dirhtml"}


class SettleAnchors(SphinxTransform):
    default_priority = 200  # Before docutils moves the ids of targets.

    def apply(self, **kwargs: Any) -> None:
        domain = DoxygenDomain.of(self.env)
        if page := domain.open_pages.get(self.env.docname):
            domain.showings[page.docname] = settle_anchors(page, self.document, domain.session)


class Build:
    """One for each application, which may build several times."""

    _sidebar: Sidebar

    def __init__(self, app: Sphinx, settings: Settings) -> None:
        self._settings = settings
        self._undo, self._undo_for_page = ExitStack(), ExitStack()
        self._undo.enter_context(rare_collections())
        stem_each_word_once(app)
        self._stamps: dict[str, str] = {}
        self._stale: list[str] = []
        self._finished = 0
        app.connect("builder-inited", self.open_session)
        app.connect("env-get-outdated", self.choose_pages_to_read)
        app.connect("env-before-read-docs", self.note_reading, priority=900)
        app.connect("doctree-read", self.record_page, priority=900)
        app.connect("env-get-updated", self.choose_pages_to_write)
        app.connect("write-started", self.prepare_writing)
        app.connect("doctree-resolved", self.finish_page, priority=100)
        app.connect("html-page-context", self.add_script)
        app.connect("html-page-context", self.prepare_contents, priority=400)  # Before themes make the sidebar.
        app.connect("build-finished", self.finish)

    def open_session(self, app: Sphinx) -> Session:
        domain = DoxygenDomain.of(app.env)
        domain.session = Session(app, self._settings)
        domain.data["cache_use"] = domain.session.tools.cache.use
        domain.forget_links()
        return domain.session

    def choose_pages_to_read(
        self, app: Sphinx, env: BuildEnvironment, added: set[str], changed: set[str], removed: set[str]
    ) -> list[str]:
        """Projects are opened this late because many a ``conf.py`` runs Doxygen at ``builder-inited``."""
        session, domain = self.open_session(app), DoxygenDomain.of(env)
        for name in session.settings.projects:
            session.project(name)
        if plans(session):
            found_before = set(env.found_docs)
            write_stubs(session)
            env.find_files(app.config, app.builder)
            gone, new = found_before - env.found_docs, env.found_docs - found_before
            added.difference_update(gone)
            changed.difference_update(gone)
            removed.difference_update(new)
            added.update(new)
            removed.update(gone & env.all_docs.keys())
            changed.update(env.get_outdated_files(config_changed=False)[1])
        pages = {name: stored for name, stored in domain.pages.items() if name not in added and name not in changed}
        stale = [
            *pages_to_read(session, pages, domain.data["fingerprints"]),
            *Journal(session.folder, "reading").load(),
        ]
        domain.data["fingerprints"] = {name: project.fingerprint for name, project in session.projects.items()}
        return [docname for docname in stale if docname not in added]

    def note_reading(self, app: Sphinx, env: BuildEnvironment, docnames: list[str]) -> None:
        """A build that is killed now leaves doctrees that the saved environment does not describe."""
        Journal(DoxygenDomain.of(env).session.folder, "reading").save(dict.fromkeys(docnames, ""))

    def record_page(self, app: Sphinx, document: nodes.document) -> None:
        domain, docname = DoxygenDomain.of(app.env), app.env.docname
        page = domain.page(docname)
        del domain.open_pages[docname]
        page.links.update((link, link) for link in links_of_roles(app.env, document))
        if page.claims:
            app.env.tocs[docname] = contents = packed_list("", *app.env.tocs[docname].children)
            contents.pack()
        if page.links or page.answers.of_projects:
            domain.pages[docname] = Stored.of(page, domain.showings.pop(docname, []))
            domain.data["fingerprints"].update(
                {name: project.fingerprint for name, project in domain.session.projects.items()}
            )

    def choose_pages_to_write(self, app: Sphinx, env: BuildEnvironment) -> list[str]:
        """Each output folder remembers a stamp of every page: when it was read, and where its links led."""
        domain = DoxygenDomain.of(env)
        domain.forget_links()
        resolver, site_plans = domain.resolver, plans(domain.session)
        self._sidebar = Sidebar(env, site_plans, app.config.doxygen_sidebar_limit)
        around = self._sidebar.surroundings()
        generated = {docname for plan in site_plans for docname in plan.pages}
        self._stamps = {}
        for docname in (resolver.records.keys() | around.keys()) & env.all_docs.keys():
            links = resolver.records[docname].links if docname in resolver.records else []
            ends = [domain.labels.get(link.name) if link.role == LABEL else resolver.target(link) for link in links]
            stamp = digest_of((env.all_docs[docname], ends, around.get(docname)))
            self._stamps[docname] = _GENERATED * (docname in generated) + stamp
        written = self._written(app).load()
        gone = (name for name, stamp in written.items() if stamp.startswith(_GENERATED) and name not in env.found_docs)
        delete_built_pages(app.builder, gone)
        self._stale = sorted(docname for docname, stamp in self._stamps.items() if written.get(docname) != stamp)
        # If this build is killed, those pages may be in either state.
        self._written(app).save({**self._stamps, **{name: _GENERATED * (name in generated) for name in self._stale}})
        return self._stale

    def prepare_writing(self, app: Sphinx, builder: Builder) -> None:
        domain = DoxygenDomain.of(app.env)
        Journal(domain.session.folder, "reading").save({})
        self._finished = 0
        publish(app.env, self._undo)
        if builder.name in _BUILDERS_WITH_SIDEBARS:
            self._sidebar.prune(self._undo)
        if output_format := layout_format(builder):
            records, layouts = domain.resolver.records, domain.session.layouts
            jobs = layouts.missing(
                (job for name in self._stale if name in records for job in records[name].jobs), output_format
            )
            if jobs:
                done = layouts.lay_out(jobs, output_format)
                list(status_iterator(done, "laying out diagrams... ", "teal", len(jobs), app.verbosity, lambda _: ""))

    def finish_page(self, app: Sphinx, document: nodes.document, docname: str) -> None:
        self._undo_for_page.close()
        finish_document(app.builder, document, docname)
        self._finished += 1
        free_written_doctrees(self._finished, len(self._stale))

    def add_script(self, app: Sphinx, docname: str, template: str, context: dict[str, Any], document: object) -> None:
        if writes_html_directly(app.builder) and 'class="doxygen-canvas"' in context.get("body", ""):
            app.add_js_file("doxygen-graph.js", loading_method="defer")

    def prepare_contents(self, app: Sphinx, docname: str, template: str, context: dict[str, Any], _: object) -> None:
        self._undo_for_page.close()
        if isinstance(contents := app.env.tocs.get(docname), packed_list):
            self._undo_for_page.callback(contents.pack)
        if app.builder.name in _BUILDERS_WITH_SIDEBARS and isinstance(app.builder, StandaloneHTMLBuilder):
            self._sidebar.reveal(app.builder, docname, context, self._undo_for_page)

    def finish(self, app: Sphinx, failure: Exception | None) -> None:
        self._undo_for_page.close()
        self._undo.close()
        if failure is None:
            self._written(app).save(self._stamps)
        DoxygenDomain.of(app.env).session.close()

    def _written(self, app: Sphinx) -> Journal:
        return Journal(DoxygenDomain.of(app.env).session.folder, "written", app.builder.name, str(app.outdir))
