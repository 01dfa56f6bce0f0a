"""The steps of a build, in the order in which Sphinx calls them."""

import gc
import os
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.builders import Builder
from sphinx.config import Config
from sphinx.environment import BuildEnvironment
from sphinx.transforms import SphinxTransform

from .config.settings import Settings
from .environment.anchors import settle_anchors
from .environment.definitions import take_definitions
from .environment.records import PackedRecord
from .environment.session import Session, load_catalogs
from .environment.staleness import UnsavedPages, stale_output, stale_pages
from .internals.application import (
    allow_deep_lists,
    built_file,
    forget_removed_words,
    read_again,
    release_doctree,
    size_of_environment,
)
from .links.domain import DoxygenDomain
from .links.hrefs import is_site_of_pages
from .links.publishing import Publisher
from .links.roles import links_of_roles
from .reference.html.built_files import remove_old_working_files
from .reference.pages.links_in import list_link, listing_link
from .reference.steps import GeneratedReference
from .storage.cache import digest_of
from .writers.diagrams import delete_old_pictures, lay_out_ahead
from .writers.extra_files import copy_extra_files
from .writers.finishing import finish_document
from .writers.html_diagram import BEFORE_USERS_STYLES

# Priorities among the handlers of an event. Other extensions mostly have 500.
BEFORE_OTHERS, USUAL, AFTER_OTHERS = 100, 500, 10_000
_MANY_PAGES = 500
_FEW_IN = 20  # Fewer than one page in this many is few.
_LARGE_ENVIRONMENT = 4 * 2**20
# Thresholds of the garbage collector, which with Python's own takes a third of a large build.
_RARELY = (50_000, 10, 100)
_BESIDE_FORKS = (30_000, 10, 10)  # The main process discards each reader's environment, and each writer's pages.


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

    def __init__(self, app: Sphinx, read_settings: Callable[[Sphinx], Settings]) -> None:
        self._read_settings = read_settings
        self._reference = GeneratedReference()
        self._publisher = Publisher()
        self._undo = ExitStack()  # At the end of the build.
        self._to_write: list[str] = []
        self._written: set[str] = set()
        self._is_large = False
        self._last_read = ""
        self._process = os.getpid()
        self._usual_thresholds: tuple[int, ...] | None = None
        steps: list[tuple[str, int, Callable[..., Any]]] = [
            ("config-inited", USUAL, self.before_loading),
            ("builder-inited", AFTER_OTHERS, self.configure),
            ("env-get-outdated", USUAL, self.choose_pages_to_read),
            ("env-before-read-docs", AFTER_OTHERS, self.begin_reading),
            ("source-read", BEFORE_OTHERS, self.begin_page),
            ("include-read", BEFORE_OTHERS, self._reference.read_include),
            ("doctree-read", BEFORE_OTHERS, self.publish_page),
            ("doctree-read", AFTER_OTHERS, self.record_page),
            ("env-updated", BEFORE_OTHERS, self.end_reading),
            ("env-get-updated", AFTER_OTHERS, self.choose_pages_to_write),
            ("env-check-consistency", BEFORE_OTHERS, self.after_saving),
            ("write-started", BEFORE_OTHERS, self.begin_writing),
            ("missing-reference", BEFORE_OTHERS, self._reference.link_to_former_page),
            ("doctree-resolved", BEFORE_OTHERS, self.finish_page),
            ("html-page-context", BEFORE_OTHERS, self.prepare_html_page),
            ("html-collect-pages", USUAL, self.write_indexes),
            ("build-finished", BEFORE_OTHERS, self.finish),
        ]
        for event, priority, step in steps:
            app.connect(event, step, priority)

    def before_loading(self, app: Sphinx, config: Config) -> None:
        if config.doxygen_projects and size_of_environment(app) > _LARGE_ENVIRONMENT:
            self._set_thresholds(_RARELY)

    def configure(self, app: Sphinx) -> None:
        """Other extensions set projects up as late as this event."""
        self._settings = self._read_settings(app)
        self._open_session(app)

    def choose_pages_to_read(
        self, app: Sphinx, env: BuildEnvironment, added: set[str], changed: set[str], removed: set[str]
    ) -> list[str]:
        """Projects are opened this late because many a ``conf.py`` runs Doxygen at ``builder-inited``."""
        remove_old_working_files(app)
        wording = load_catalogs(app)
        session, domain = self._open_session(app), DoxygenDomain.of(env)
        for name in session.settings.projects:
            session.project(name)
        self._reference.update_sources(app, added, changed, removed, self._undo)
        stale = stale_pages(session, domain.data, wording, added | changed)
        return [name for name in (*stale, *UnsavedPages(env).load()) if name not in added]

    def begin_reading(self, app: Sphinx, env: BuildEnvironment, docnames: list[str]) -> None:
        projects = DoxygenDomain.of(env).session.projects.values()
        if projects and docnames:
            UnsavedPages(env).save(docnames)
        self._is_large = len(env.found_docs) > _MANY_PAGES and any(project.source for project in projects)
        self._set_thresholds(_BESIDE_FORKS if self._is_large else None)
        for project in projects if app.parallel > 1 and len(docnames) > _MANY_PAGES else ():
            project.prepare_for_forks()
        generated = {docname for docname in docnames if self._reference.is_generated(env, docname)}
        if self._is_large and app.parallel > 1 and len(generated) * _FEW_IN < len(env.found_docs):
            # Each parallel reader sends the whole environment back, which takes longer than reading these few here.
            docnames[:] = [docname for docname in docnames if docname not in generated]
            for docname in sorted(generated):
                read_again(app, docname)

    def begin_page(self, app: Sphinx, docname: str, source: list[str]) -> None:
        self._release_doctree(app.env, self._last_read)
        self._last_read = docname
        if self._is_large:  # Another extension's page may hold plots, which must not wait to be freed.
            self._set_thresholds(_RARELY if "doxygen" in source[0] else None)
        if os.getpid() != self._process:
            self._process = os.getpid()
            DoxygenDomain.of(app.env).begin_forked_reading()
        self._reference.read_stub(app, docname, source)

    def publish_page(self, app: Sphinx, document: nodes.document) -> None:
        self._publisher.publish_page(app.env)
        self._reference.begin_collecting(app)

    def record_page(self, app: Sphinx, document: nodes.document) -> None:
        self._reference.end_collecting(app, document)
        self._publisher.withdraw()
        domain, docname = DoxygenDomain.of(app.env), app.env.docname
        page = domain.page(docname)
        del domain.open_pages[docname]
        page.links.update((link, link) for link in links_of_roles(app.env, document))
        if page.links or page.dependencies.on_projects:
            domain.pages[docname] = PackedRecord.of(page, domain.anchors.pop(docname, []))
            domain.data["fingerprints"] |= {name: one.fingerprint for name, one in domain.session.projects.items()}

    def end_reading(self, app: Sphinx, env: BuildEnvironment) -> None:
        self._reference.settle_tree(app)
        for project in DoxygenDomain.of(env).session.projects.values():
            project.forget_entities()
        self._set_thresholds((_BESIDE_FORKS if app.parallel > 1 else _RARELY) if self._is_large else None)
        DoxygenDomain.of(env).forget_links()
        self._publisher.publish(env)

    def choose_pages_to_write(self, app: Sphinx, env: BuildEnvironment) -> list[str]:
        """Sphinx saves the environment next, and our labels must not be in it."""
        domain, around = DoxygenDomain.of(env), self._reference.surroundings(app)
        docnames = (domain.pages.keys() | around.keys()) & env.all_docs.keys()
        if not domain.session.projects and not domain.data["output"]:
            docnames = set()
        leads = domain.destination_digests(docnames)
        wanted = {name: digest_of((env.all_docs[name], leads[name], around.get(name))) for name in docnames}
        self._to_write = stale_output(app.builder, domain.data["output"], wanted)
        self._publisher.withdraw()
        return self._to_write

    def after_saving(self, app: Sphinx, env: BuildEnvironment) -> None:
        self._publisher.publish(env)

    def begin_writing(self, app: Sphinx, builder: Builder) -> None:
        self._publisher.publish(app.env)  # A build that read nothing has skipped the step above.
        UnsavedPages(app.env).clear()
        self._written.clear()
        domain = DoxygenDomain.of(app.env)
        if not any(record.has_our_markup for record in domain.resolver.records.values()):
            return
        allow_deep_lists(builder)
        self._undo.callback(setattr, app.config, "html_static_path", app.config.html_static_path)
        app.config.html_static_path = [str(Path(__file__).with_name("static")), *app.config.html_static_path]
        self._reference.prepare_writing(app, self._undo)
        records = (domain.pages[docname] for docname in self._to_write if docname in domain.pages)
        lay_out_ahead(app, domain.session.layouts, (job for record in records for job in record.unpack_jobs()))

    def finish_page(self, app: Sphinx, document: nodes.document, docname: str) -> None:
        self._reference.end_page()
        self._reference.arrange_book(app, document)
        finish_document(app.builder, document, docname)
        self._reference.make_ahead(app, document, docname)
        self._written.add(docname)
        self._release_doctree(app.env, docname)

    def prepare_html_page(
        self, app: Sphinx, docname: str, template: str, context: dict[str, Any], document: nodes.document | None
    ) -> str | None:
        """Before themes make their sidebar."""
        chosen = self._reference.prepare_page(app, docname, template, context, document)
        body = context.get("body", "")
        if _has_our_markup(app, docname) or self._reference.is_in_general_index(docname):
            app.add_css_file("doxygen-sphinx.css", priority=BEFORE_USERS_STYLES)
        if "doxygen-folded" in body and is_site_of_pages(app.builder):
            app.add_js_file("doxygen-folds.js", loading_method="defer")
        if "doxygen-page" in body and is_site_of_pages(app.builder):
            app.add_js_file("doxygen-titles.js", loading_method="defer")
        return chosen

    def write_indexes(self, app: Sphinx) -> Iterable[tuple[str, dict[str, Any], str]]:
        if DoxygenDomain.of(app.env).session.projects:
            forget_removed_words(app.builder)
        if app.builder.name == "epub":  # It packs the output folder before the build is finished.
            self._reference.finish(app)
        return self._reference.index_pages(app)

    def finish(self, app: Sphinx, failure: Exception | None) -> None:
        self._reference.end_page()
        session = DoxygenDomain.of(app.env).session
        with self._undo:
            self._undo.callback(session.close)
            if failure is None:
                self._reference.finish(app)
                copy_extra_files(app.builder)
                delete_old_pictures(app.builder, session.layouts, self._written)
                for docname in session.layouts.pages_to_retry:
                    if (file := built_file(app.builder, docname)) and file.exists():
                        os.utime(file, (1, 1))  # So the next build writes it again.

    def _open_session(self, app: Sphinx) -> Session:
        self._publisher.withdraw()
        domain = DoxygenDomain.of(app.env)
        domain.session = Session(app, self._settings, listing_link, list_link)
        domain.data["cache_use"] = domain.session.tools.cache.use
        domain.forget_links()
        return domain.session

    def _release_doctree(self, env: BuildEnvironment, docname: str) -> None:
        if self._is_large and self._reference.is_generated(env, docname):
            release_doctree(env, docname)

    def _set_thresholds(self, thresholds: tuple[int, ...] | None) -> None:
        """None puts back those that we found."""
        if thresholds and not self._usual_thresholds:
            self._usual_thresholds = gc.get_threshold()
            self._undo.callback(self._set_thresholds, None)
        if self._usual_thresholds:
            gc.set_threshold(*(thresholds or self._usual_thresholds))
            self._usual_thresholds = thresholds and self._usual_thresholds


def _has_our_markup(app: Sphinx, docname: str) -> bool:
    records = DoxygenDomain.of(app.env).resolver.records
    on_page = records.values() if app.builder.name == "singlehtml" else [records[docname]] if docname in records else []
    return any(record.has_our_markup for record in on_page)
