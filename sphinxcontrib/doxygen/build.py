"""The steps of a build, in the order in which Sphinx calls them."""

from collections.abc import Iterable
from contextlib import ExitStack
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.builders import Builder
from sphinx.environment import BuildEnvironment
from sphinx.transforms import SphinxTransform

from .config.settings import Settings
from .environment.anchors import settle_anchors
from .environment.definitions import take_definitions
from .environment.held_rows import HeldRows
from .environment.records import PackedRecord
from .environment.session import Session, load_catalogs
from .environment.staleness import OutputFolder, PageOutput, stale_pages, unfinished_reading
from .internals.application import forget_doctrees
from .internals.lending import lend
from .links.domain import DoxygenDomain
from .links.publishing import Publisher
from .links.roles import links_of_roles
from .reference.pages.links_in import list_link, listing_link
from .reference.steps import GeneratedSite
from .storage.cache import digest_of
from .writers.diagrams import lay_out_ahead
from .writers.finishing import finish_document

_FIRST, _LAST = 0, 1000  # Among the handlers of an event.
_MANY_PAGES = 500


class SettleAnchors(SphinxTransform):
    default_priority = 200  # Before docutils moves the ids of targets.

    def apply(self, **kwargs: Any) -> None:
        domain = DoxygenDomain.of(self.env)
        if page := domain.open_pages.get(self.env.docname):
            domain.anchors[page.docname] = settle_anchors(page, self.document, domain.session.domain_ids)


class TakeDefinitions(SphinxTransform):
    default_priority = 849  # Just before the domains collect what a page defines.

    def apply(self, **kwargs: Any) -> None:
        if page := DoxygenDomain.of(self.env).open_pages.get(self.env.docname):
            take_definitions(self.env, page, self.document)


class Build:
    """One for each application, which may build several times."""

    _output: OutputFolder

    def __init__(self, app: Sphinx, settings: Settings) -> None:
        self._settings = settings
        self._site = GeneratedSite(app)
        self._undo = ExitStack()
        self._publisher = Publisher()
        self._held = HeldRows()
        app.connect("env-get-outdated", self.choose_pages_to_read)
        app.connect("env-before-read-docs", self.begin_reading, priority=_LAST)
        app.connect("env-purge-doc", self.begin_page, priority=_FIRST)
        app.connect("source-read", self.begin_page, priority=_FIRST)  # Forked readers purge nothing.
        app.connect("doctree-read", self.publish_page, priority=_FIRST)
        app.connect("doctree-read", self.record_page, priority=_LAST)
        app.connect("env-merge-info", self.receive_pages, priority=_LAST)
        app.connect("env-updated", self.end_reading, priority=_FIRST)
        app.connect("env-get-updated", self.choose_pages_to_write)
        app.connect("env-get-updated", self.before_pickling, priority=_LAST)
        app.connect("env-check-consistency", self.after_pickling, priority=_FIRST)
        app.connect("write-started", self.begin_writing)
        app.connect("write-started", self.after_pickling, priority=_FIRST)  # A build that read nothing skips the check.
        app.connect("doctree-resolved", self.finish_page, priority=100)
        app.connect("build-finished", self.finish)

    def open_session(self, app: Sphinx) -> Session:
        domain = DoxygenDomain.of(app.env)
        domain.session = Session(app, self._settings, listing_link, list_link)
        domain.data["cache_use"] = domain.session.tools.cache.use
        domain.forget_links()
        return domain.session

    def choose_pages_to_read(
        self, app: Sphinx, env: BuildEnvironment, added: set[str], changed: set[str], removed: set[str]
    ) -> list[str]:
        """Projects are opened this late because many a ``conf.py`` runs Doxygen at ``builder-inited``."""
        self._publisher.withdraw()
        self._held.release()  # Of an earlier build that failed.
        wording = load_catalogs(app)
        session, domain = self.open_session(app), DoxygenDomain.of(env)
        for name in session.settings.projects:
            session.project(name)
        self._site.update_sources(app, added, changed, removed)
        stale = stale_pages(session, domain.data, wording, added | changed)
        return [docname for docname in stale if docname not in added]

    def begin_reading(self, app: Sphinx, env: BuildEnvironment, docnames: list[str]) -> None:
        session = DoxygenDomain.of(env).session
        unfinished_reading(session).save(list(docnames))
        if app.parallel > 1 and len(docnames) > _MANY_PAGES:
            for project in session.projects.values():
                project.index.prepare()
        records = DoxygenDomain.of(env).pages
        if app.parallel > 1 and docnames and len(records) > _MANY_PAGES:
            self._hold_pages(env, records.keys() - set(docnames))

    def begin_page(self, app: Sphinx, *_: object) -> None:
        forget_doctrees(app.env)

    def publish_page(self, app: Sphinx, document: nodes.document) -> None:
        self._publisher.publish_page(app.env)

    def record_page(self, app: Sphinx, document: nodes.document) -> None:
        self._publisher.withdraw()
        domain, docname = DoxygenDomain.of(app.env), app.env.docname
        page = domain.page(docname)
        del domain.open_pages[docname]
        page.links.update((link, link) for link in links_of_roles(app.env, document))
        if page.links or page.dependencies.on_projects:
            domain.pages[docname] = PackedRecord.of(page, domain.anchors.pop(docname, []))
            domain.data["fingerprints"].update(
                {name: project.fingerprint for name, project in domain.session.projects.items()}
            )

    def receive_pages(self, app: Sphinx, env: BuildEnvironment, docnames: Iterable[str], _: object) -> None:
        self._hold_pages(env, docnames)

    def _hold_pages(self, env: BuildEnvironment, docnames: Iterable[str]) -> None:
        records = DoxygenDomain.of(env).pages
        ours = [docname for docname in docnames if docname in records]
        for table in (records, env.tocs):
            self._held.hold(table, ours)

    def end_reading(self, app: Sphinx, env: BuildEnvironment) -> None:
        self._held.release()
        DoxygenDomain.of(env).forget_links()
        self._publisher.publish(env)

    def choose_pages_to_write(self, app: Sphinx, env: BuildEnvironment) -> list[str]:
        """Beyond those that were read: the pages whose links, or whose neighbours, have changed."""
        domain = DoxygenDomain.of(env)
        around, generated = self._site.surroundings(app), self._site.docnames(app)
        wanted = {
            docname: PageOutput(
                digest_of((env.all_docs[docname], domain.destinations(docname), around.get(docname))),
                is_generated=docname in generated,
            )
            for docname in (domain.pages.keys() | around.keys()) & env.all_docs.keys()
        }
        self._output = OutputFolder(domain.session, app.builder, wanted)
        self._site.delete_output(app, self._output.abandoned)
        self._output.begin_writing()
        return self._output.stale

    def before_pickling(self, app: Sphinx, env: BuildEnvironment) -> list[str]:
        self._publisher.withdraw()
        return []

    def after_pickling(self, app: Sphinx, _: object) -> None:
        self._publisher.publish(app.env)

    def begin_writing(self, app: Sphinx, builder: Builder) -> None:
        domain = DoxygenDomain.of(app.env)
        unfinished_reading(domain.session).save([])
        self._site.prepare_writing(app, self._undo)
        stale = (domain.pages[docname] for docname in self._output.stale if docname in domain.pages)
        jobs = (job for record in stale for job in record.unpack_jobs())
        lay_out_ahead(app, domain.session.layouts, jobs)
        if app.parallel == 2 and len(domain.pages) > _MANY_PAGES:
            # Sphinx would start one writer, and hold in memory all the pages that wait for it.
            # Two keep up on average, and a third takes the peaks.
            lend(self._undo, vars(app), {"parallel": 4})

    def finish_page(self, app: Sphinx, document: nodes.document, docname: str) -> None:
        finish_document(app.builder, document, docname)
        forget_doctrees(app.env)

    def finish(self, app: Sphinx, failure: Exception | None) -> None:
        self._undo.close()
        session = DoxygenDomain.of(app.env).session
        if failure is None:
            self._output.end_writing(session.layouts.pages_to_retry)
        session.close()
