"""One build: its projects, its cache and its Graphviz workers."""

import os
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from sphinx.application import Sphinx
from sphinx.builders.gettext import I18nBuilder
from sphinx.errors import SphinxError
from sphinx.util.parallel import ParallelTasks, parallel_available

from ..config.projects import ProjectConfig
from ..config.settings import Settings, executable_path, resolve_path
from ..diagrams.layout import Layouts
from ..graphviz_workers.pool import Graphviz
from ..internals.application import listeners
from ..log import logger, warn
from ..messages import CATALOG
from ..model.links import DocumentLink
from ..model.problems import InputError, Problem, Subtype, choices
from ..project.project import Project
from ..project.symbol_data import SymbolInfo
from ..releases.history import arrivals
from ..render.context import Context
from ..runner.messages import grouped, messages_in
from ..runner.run import DoxygenRun, Runner
from ..sources.download import fetch_tagfile
from ..sources.opening import Opener
from ..sources.source import Tools
from ..storage.cache import Cache, default_cache_folder, digest, write_atomically
from ..storage.files import image_uri, read_file
from .anchors import DomainIds

T = TypeVar("T")
NO_PROJECT = ""
SKIP_MEMBER = "doxygen-skip-member"
_BY_PATH = "path:"
_FILES_WORTH_A_FORK = 20
_LONG_AGO = 946_684_800  # The year 2000, in seconds.
_GENERATED_FILES = (".rst", ".rst.include", ".gitignore")

# These lead into the generated reference. That is a layer above, so it passes them in.
ListingLink = Callable[[Context, SymbolInfo], DocumentLink | None]
ListLink = Callable[[Context, str], DocumentLink | None]


class NoReferenceError(SphinxError):
    """Stops the build, which would otherwise replace the last site's reference with an empty one."""

    category = "Cannot generate the API reference"


class Session:
    def __init__(self, app: Sphinx, settings: Settings, listing_link: ListingLink, list_link: ListLink) -> None:
        self.settings = settings
        self.style = replace(
            settings.style, translatable=is_translating(app), release=str(app.config.release or app.config.version)
        )
        self.extensions = app.extensions
        self.listing_link = listing_link
        self.list_link = list_link
        self.config = app.config
        self.source_folder = Path(app.srcdir)
        self.image_folder = Path(app.doctreedir, "images", "doxygen")  # Beside those that Sphinx downloads.
        cache_dir = app.config.doxygen_cache_dir
        cache_folder = resolve_path(cache_dir, settings.conf_folder) if cache_dir else default_cache_folder()
        cache = Cache(cache_folder, lambda message: warn(Problem(Subtype.CACHE, message)))
        self.tools = Tools(cache, Graphviz(app.config.doxygen_graph_timeout), self._prefetch)
        self._jobs = app.parallel if parallel_available else 1
        self.domain_ids = DomainIds(app.config, cache)
        self.layouts = Layouts(self.tools)
        self.projects: dict[str, Project] = {}
        self._written = frozenset(folder.resolve() for folder in (Path(app.outdir), Path(app.doctreedir), cache_folder))
        executable = executable_path(app.config.doxygen_executable, settings.conf_folder)
        runner = Runner(executable, app.config.doxygen_run_timeout, settings.conf_folder, cache, self._jobs)
        self.opener = Opener(self.tools, runner, lambda: self._written.union(self._generated_files()), _report_run)
        self._events = app.events

    @property
    def default_project(self) -> str:
        """The one that conf.py names, or else the only project, or the only one that is more than a tag file."""
        explicit = [config for config in self.settings.projects.values() if not config.is_implicit]
        if len(explicit) > 1:
            explicit = [
                config for config in explicit if not config.tagfile_url and not (config.path and config.path.is_file())
            ]
        return self.settings.default_project or (explicit[0].name if len(explicit) == 1 else NO_PROJECT)

    def project(self, name: str) -> Project:
        """Each project is opened once. A forked reader inherits those that are open."""
        if name not in self.projects:
            self.projects[name] = self._open(name)
        return self.projects[name]

    def project_at(self, path: str) -> Project:
        folder = resolve_path(path, self.settings.conf_folder)
        same = folder, self.settings.anchor_prefix_of_paths
        named = (one.name for one in self.settings.projects.values() if (one.path, one.anchor_prefix) == same)
        return self.project(next(named, _BY_PATH + path))

    def image_uri(self, path: Path) -> str:
        """Sphinx notices a changed image only by its time, so give it a copy that is named after its content."""
        data = read_file(path)
        copy = self.image_folder / f"{digest(data)[:8]}-{path.stem}{path.suffix.lower()}".replace("*", "")
        if not copy.exists():
            write_atomically(copy, data)
            os.utime(copy, (_LONG_AGO, _LONG_AGO))  # Sphinx reads a page again if its image is newer.
        return image_uri(copy, self.source_folder)

    def close(self) -> None:
        self.tools.graphviz.close()
        cache = self.tools.cache
        counts = [cache.total(kind, hit=hit) for kind in ("file", "layout") for hit in (True, False)]
        if any(counts):
            logger.info("doxygen cache: files: %d hits, %d misses; layouts: %d hits, %d misses", *counts)
        cache.close(int(self.config.doxygen_cache_size * 2**20))

    def in_parallel(self, work: Callable[[list[str]], T], names: list[str], least_share: int) -> list[T]:
        """Share the names among as many processes as ``-j`` allows, each with at least `least_share` names."""
        jobs = min(self._jobs, len(names) // least_share)
        return self._in_forks(work, names, jobs) if jobs > 1 else [work(names)]

    def _in_forks(self, work: Callable[[list[str]], T], names: list[str], jobs: int) -> list[T]:
        use, results = self.tools.cache.use, []

        def receive(_: object, answer: tuple[T, dict[int, Any]]) -> None:
            results.append(answer[0])
            use.update(answer[1])

        tasks = ParallelTasks(jobs)
        for first in range(jobs):
            tasks.add_task(lambda share: (work(share), {os.getpid(): use[os.getpid()]}), names[first::jobs], receive)
        tasks.join()
        return results

    def _prefetch(self, parse: Callable[[str], object], names: list[str]) -> None:
        def parse_all(share: list[str]) -> None:
            for name in share:
                parse(name)

        jobs = min(self._jobs, len(names) // _FILES_WORTH_A_FORK)
        if jobs > 1:
            self._in_forks(parse_all, names, jobs)

    def _open(self, name: str) -> Project:
        config = self.settings.projects.get(name) or ProjectConfig(name)
        if name.startswith(_BY_PATH) and name not in self.settings.projects:
            path = resolve_path(name.removeprefix(_BY_PATH), self.settings.conf_folder)
            config = replace(config, path=path, anchor_prefix=self.settings.anchor_prefix_of_paths)
        config = replace(config, **self.settings.every_project)
        try:
            project = self._open_config(config)
        except InputError as error:
            project = Project(config, self.tools, None, error.problem)
            if config.api:
                raise NoReferenceError(f"project {name!r}: {error}") from None
            # For any other project, the directives that use it will warn.
            if config.url or config.runs_doxygen:
                warn(Problem(error.problem.subtype, f"project {name!r}: {error}"))
        for problem in (*(project.source.problems if project.source else ()), *arrivals(project).problems):
            warn(problem)
        for pattern in project.public.idle_includes:
            warn(Problem(Subtype.PATTERN, f"project {name!r}: the pattern {pattern!r} of 'include' matches nothing"))
        for remark in project.public.remarks():
            logger.info("project %r: %s", name, remark)
        if project.source and (old := project.source.leftovers()):
            logger.info("not reading %d pages that Doxygen's site no longer links to, such as %s", len(old), old[0])
        return project

    def _open_config(self, config: ProjectConfig) -> Project:
        if config.tagfile_url:
            return Project(config, self.tools, fetch_tagfile(config.tagfile_url, self.tools, self.config))
        if config.runs_doxygen or config.path:
            skips = (
                partial(self._events.emit_firstresult, SKIP_MEMBER) if listeners(self._events, SKIP_MEMBER) else None
            )
            project = Project(
                config, self.tools, self.opener.source(config), history=self.opener.history(config), skips=skips
            )
            if config.api and not project.whole_index.symbols:
                raise InputError("Doxygen found nothing to document", Subtype.PROJECT)
            return project
        names = [other.name for other in self.settings.projects.values() if not other.is_implicit]
        if config.name:
            raise InputError(f"no project is named {config.name!r}; {choices(config.name, names)}", Subtype.PROJECT)
        remedy = "add :project:, or set doxygen_default_project" if names else "add one to doxygen_projects in conf.py"
        raise InputError(f"there is no default project; {remedy}", Subtype.PROJECT)

    def _generated_files(self) -> Iterator[Path]:
        """Only our own files, since an `api` folder may hold the user's headers and images too."""
        for config in self.settings.projects.values():
            if config.api:
                paths = (self.source_folder / config.api.folder).resolve().rglob("*")
                yield from (path for path in paths if path.name.endswith(_GENERATED_FILES))


def _report_run(config: ProjectConfig, run: DoxygenRun) -> None:
    logger.info("project %r: the settings of Doxygen's run are in %s", config.name, run.settings_file)
    shown = run.warnings if config.doxygen_warnings_as_info else list(grouped(run.warnings, run.log_file))
    for place, message in shown:
        if config.doxygen_warnings_as_info:
            logger.info("Doxygen: %s", message, location=place or None)
        else:
            warn(Problem(Subtype.RUN, f"Doxygen: {message}"), place or None)
    for place, message in run.warnings if len(shown) < len(run.warnings) else ():
        logger.verbose("%s: Doxygen: %s", place, message)
    for place, message in messages_in(run.notes.guesses, run.working_folder):
        warn(Problem(Subtype.RUN, message), place)
    for remark in run.notes.remarks:
        logger.info("project %r: %s", config.name, remark)
    for problem in run.problems:
        if config.api:
            raise InputError(problem.message, problem.subtype)
        warn(problem)
    if run.why_not_kept:
        logger.info("the next build will run Doxygen again: %s", run.why_not_kept)


def is_translating(app: Sphinx) -> bool:
    """Whether the build extracts or uses translations. Only then do we take the time to mark comments."""
    return isinstance(app.builder, I18nBuilder) or any(
        (folder / app.config.language).is_dir() for folder in _locale_folders(app)
    )


def load_catalogs(app: Sphinx) -> str:
    """Load the user's translations of our own words, and return a hash of them."""
    folders = _locale_folders(app)
    for folder in folders:
        app.add_message_catalog(CATALOG, str(folder))
    files = (path for folder in folders for path in sorted(folder.glob(f"*/LC_MESSAGES/{CATALOG}.mo")))
    return digest(*(path.read_bytes() for path in files))


def _locale_folders(app: Sphinx) -> list[Path]:
    return [Path(app.srcdir, folder) for folder in app.config.locale_dirs]
