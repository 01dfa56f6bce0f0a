"""From a project's settings to its source."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from ..config.projects import ProjectConfig
from ..model.problems import InputError, Problem, Subtype, naming_in_errors
from ..runner.revisions import Revision
from ..runner.run import DoxygenRun, Runner
from ..storage.files import read_file
from .html_source import open_html
from .source import Source, Tools
from .tag_source import TagSource
from .xml_source import XmlSource


def open_source(path: Path, tools: Tools) -> Source:
    """An XML folder, an HTML folder, the parent of both, or a tag file. XML wins."""
    try:
        if path.is_file():
            with naming_in_errors(path):
                data = read_file(path)
            return TagSource(data, str(path), tools)
        if not path.is_dir():
            raise InputError(f"{path} does not exist; run Doxygen first, or correct the path", Subtype.PROJECT)
        for folder in (path, path / "xml"):
            if (folder / "index.xml").exists():
                return XmlSource(folder, tools, lambda pages: open_html(pages, tools))
        source = open_html(path / "html", tools) or open_html(path, tools)
    except OSError as error:
        raise InputError(f"cannot read {path} ({error.strerror})", Subtype.PROJECT) from None
    if source is None:
        raise InputError(
            f"{path} holds no output of Doxygen: expected index.xml (GENERATE_XML), HTML pages that Doxygen wrote, "
            "or either in a folder named xml or html",
            Subtype.PROJECT,
        )
    return source


class EarlierRelease(NamedTuple):
    name: str
    source: Source | Problem

    @property
    def fingerprint(self) -> str:
        if isinstance(self.source, Problem):
            return self.source.message
        return self.source.fingerprint() + str(self.source.is_c)


@dataclass(frozen=True)
class Opener:
    """Opens whatever a project's settings name, inside a build or outside one."""

    tools: Tools
    runner: Runner
    written: Callable[[], frozenset[Path]] = frozenset  # The files and folders of the build, which are no input.
    report: Callable[[ProjectConfig, DoxygenRun], None] = lambda *_: None

    def source(self, config: ProjectConfig, revision: str | None = None) -> Source:
        checkout = None
        if revision is not None:
            # Not in the cache, whose path may match one of the user's EXCLUDE_PATTERNS.
            checkout = Revision(
                revision, self.runner.conf_folder, self.tools.cache.temporary_folder(), self.runner.time_limit
            )
        if config.runs_doxygen:
            run = self.runner.run(config, self.written(), checkout)
            if checkout is None:
                self.report(config, run)
            elif run.problems:
                raise InputError(run.problems[0].message, run.problems[0].subtype)
            source: Source = XmlSource(run.xml_folder, self.tools, lambda _: None, run)
        elif config.path:
            existing = (path for path in (config.path, config.fallback_path) if path and os.access(path, os.F_OK))
            path = next(existing, config.path)
            if checkout and checkout.path(path) == path:
                raise InputError(
                    f"git has no {path} at {revision!r}; give the project 'sources' or a 'doxyfile'", Subtype.PROJECT
                )
            source = open_source(checkout.path(path) if checkout else path, self.tools)
        else:
            raise InputError(f"project {config.name!r} has no files in the repository", Subtype.PROJECT)
        if isinstance(source, XmlSource):
            source.hides_inner_comments = config.hides_inner_comments
        return source

    def history(self, config: ProjectConfig) -> list[EarlierRelease]:
        def release(place: Path | str) -> Source | Problem:
            try:
                return self.source(config, place) if isinstance(place, str) else open_source(place, self.tools)
            except InputError as error:
                return error.problem

        return [EarlierRelease(name, release(place)) for name, place in config.history]
