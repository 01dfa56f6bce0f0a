"""Opening Doxygen's output outside a Sphinx build."""

import argparse
import multiprocessing
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TypeAlias

from sphinx.errors import ConfigError

from ..config.projects import ProjectConfig
from ..config.settings import SETTINGS, executable_path, project_config, resolve_path
from ..graphviz_workers.pool import Graphviz
from ..internals.application import conf_py_names
from ..model.problems import InputError, Subtype, choices
from ..project.project import Project
from ..runner.run import DoxygenRun, Runner
from ..sources.opening import Opener, open_source
from ..sources.source import Tools
from ..storage.cache import Cache, default_cache_folder

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"
_GRAPH_TIME_LIMIT = 30
_FILES_WORTH_A_FORK = 200
_MOST_PARSERS = 8


def complain(message: str) -> None:
    print(f"sphinx-doxygen: {message}", file=sys.stderr)


def add_project_arguments(command: argparse.ArgumentParser) -> None:
    command.add_argument("path", type=Path, help="Doxygen's XML or HTML folder, or a tag file")
    command.add_argument("-p", "--project", help="the name of the project in conf.py")


@contextmanager
def opened_tools(
    cache_folder: Path | None = None, cache_size: float = SETTINGS["doxygen_cache_size"].default
) -> Iterator[Tools]:
    tools = Tools(Cache(cache_folder or default_cache_folder(), complain), Graphviz(_GRAPH_TIME_LIMIT), _prefetch)
    try:
        yield tools
    finally:
        tools.graphviz.close()
        tools.cache.close(int(cache_size * 2**20))


@contextmanager
def opened_project(path: Path) -> Iterator[Project]:
    with opened_tools() as tools:
        source = open_source(path, tools)
        for problem in source.problems:
            complain(problem.message)
        yield Project(ProjectConfig("", shows_all_of_xml=True), tools, source)


@contextmanager
def opened_revisions(docs: Path, old: str, new: str | None, project: str | None) -> Iterator[tuple[Project, Project]]:
    """Two git revisions of a project in ``conf.py``, under its present settings. None is the working tree."""
    folder = docs.resolve()
    try:
        conf = {name: one.default for name, one in SETTINGS.items()} | conf_py_names(folder)
        projects = {
            str(name): project_config(str(name), keys, folder) for name, keys in conf["doxygen_projects"].items()
        }
    except ConfigError as error:
        raise InputError(f"{folder / 'conf.py'}: {error}", Subtype.PROJECT) from None
    running = [name for name, config in projects.items() if config.runs_doxygen] or list(projects)
    name = project or conf["doxygen_default_project"] or (running[0] if len(running) == 1 else "")
    if name not in projects:
        raise InputError(f"{folder / 'conf.py'} has no project {name!r}; with --project, {choices(name, projects)}")
    cache_folder = resolve_path(conf["doxygen_cache_dir"], folder) if conf["doxygen_cache_dir"] else None
    with opened_tools(cache_folder, conf["doxygen_cache_size"]) as tools:
        executable = executable_path(conf["doxygen_executable"], folder)
        opener = Opener(
            tools, Runner(executable, conf["doxygen_run_timeout"], folder, tools.cache), report=_refuse_failed_run
        )
        # The two sides differ in nothing but their files.
        config = replace(projects[name], history=(), options={**projects[name].options, "XML_PROGRAMLISTING": "YES"})
        yield Project(config, tools, opener.source(config, old)), Project(config, tools, opener.source(config, new))


def _refuse_failed_run(config: ProjectConfig, run: DoxygenRun) -> None:
    if run.problems:
        raise InputError(run.problems[0].message, run.problems[0].subtype)


def _prefetch(parse: Callable[[str], object], names: list[str]) -> None:
    """What a worker fails to leave in the cache is parsed again by this process, which reports the cause."""

    def parse_all(share: list[str]) -> None:
        for name in share:
            parse(name)

    jobs = min(os.cpu_count() or 1, _MOST_PARSERS, len(names) // _FILES_WORTH_A_FORK)
    if jobs > 1 and sys.platform == "linux":  # A fork is not safe on macOS.
        forking = multiprocessing.get_context("fork")
        workers = [forking.Process(target=parse_all, args=(names[first::jobs],)) for first in range(jobs)]
        for worker in workers:
            worker.start()
        for worker in workers:
            worker.join()
