"""Opening Doxygen's output outside a Sphinx build."""

import argparse
import multiprocessing
import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeAlias

from ..config.projects import ProjectConfig
from ..graphviz_workers.pool import Graphviz
from ..project.project import Project
from ..sources.opening import open_source
from ..sources.source import Tools
from ..storage.cache import Cache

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
def opened_tools() -> Iterator[Tools]:
    graphviz = Graphviz(_GRAPH_TIME_LIMIT)
    try:
        with tempfile.TemporaryDirectory() as scratch:
            yield Tools(Cache(Path(scratch), complain), graphviz, _prefetch)
    finally:
        graphviz.close()


@contextmanager
def opened_project(path: Path) -> Iterator[Project]:
    with opened_tools() as tools:
        source = open_source(path, tools)
        for problem in source.problems:
            complain(problem.message)
        yield Project(ProjectConfig(""), tools, source)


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
