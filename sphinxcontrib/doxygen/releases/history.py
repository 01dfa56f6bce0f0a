"""What a project's ``history`` tells of its current release. Each comparison is cached by the content of its sides."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from weakref import WeakKeyDictionary

from msgspec import Struct

from ..model.problems import InputError, Problem
from ..project.dependencies import tracked
from ..project.project import Project
from .changes import Differences
from .declarations import Release
from .differences import differences

CURRENT = ""  # In place of a release's name.


class Arrivals(Struct, array_like=True):
    releases: dict[str, str]  # By id, for each symbol that the oldest release lacks, the one that brought it.
    problems: list[Problem]


_ARRIVALS: WeakKeyDictionary[Project, Arrivals] = WeakKeyDictionary()


def between(project: Project, old: str, new: str = CURRENT) -> Differences:
    project.read_whole()
    return _compared(project, old, new)[0]


def arrivals(project: Project) -> Arrivals:
    if not project.history or project.source is None:
        return Arrivals({}, [])
    project.read_whole()
    if project not in _ARRIVALS:
        # Messages name files, so the paths count too.
        key = project.fingerprint + repr((project.config.history, _settings(project)))
        _ARRIVALS[project] = project.tools.cache.remember("arrivals", key, Arrivals, lambda: _arrivals(project))
    return _ARRIVALS[project]


@tracked
def added_in(project: Project, item_id: str) -> str | None:
    return arrivals(project).releases.get(item_id)


def _arrivals(project: Project) -> Arrivals:
    try:
        current = Release(project)
    except InputError as error:
        message = f"project {project.name!r} cannot be compared with its history: {error}"
        return Arrivals({}, [Problem(error.problem.subtype, message)])
    lacking: dict[str, set[str]] = {}  # By the name of each release that can be read.
    problems: list[Problem] = []
    for past in project.history:
        try:
            found, recovered = _compared(project, past.name, CURRENT, current)
            lacking[past.name] = set(found.new_ids)
            problems += recovered
        except InputError as error:
            problems.append(Problem(error.problem.subtype, f"project {project.name!r}: {error}"))
    names = [past.name for past in project.history]
    releases: dict[str, str] = {}
    # What went and came back counts from its return.
    for name, following in pairwise([*names, CURRENT]):
        releases |= dict.fromkeys(sorted(lacking.get(name, set()) & lacking.get(names[0], set())), following)
    # A release that cannot be read may have lacked a symbol too.
    known = {item_id: name for item_id, name in releases.items() if name == CURRENT or name in lacking}
    return Arrivals(known, problems)


def _compared(
    project: Project, old: str, new: str, current: Release | None = None
) -> tuple[Differences, list[Problem]]:
    sides = {name: project if name == CURRENT else _earlier(project, name) for name in (old, new)}

    def release(name: str) -> Release:
        with _naming(name):
            return current if current and name == CURRENT else Release(sides[name])

    def compare() -> tuple[Differences, list[Problem]]:
        before = release(old)
        return differences(before, release(new)), before.problems

    fingerprints = [side.fingerprint_without_history for side in sides.values()]
    key = repr((fingerprints, dict(project.config.history)[old], _settings(project)))
    return project.tools.cache.remember("changes", key, tuple[Differences, list[Problem]], compare)


def _settings(project: Project) -> object:
    return (
        project.config.implementation_suffixes,
        project.config.include,
        project.config.exclude,
        project.config.internal,
    )


def _earlier(project: Project, name: str) -> Project:
    """An earlier release, read by the project's present settings."""
    source = next(past.source for past in project.history if past.name == name)
    with _naming(name):
        if isinstance(source, Problem):
            raise InputError(source.message, source.subtype)
        return Project(project.config, project.tools, source, skips=project.skips)


@contextmanager
def _naming(release: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        place = f"release {release!r} of 'history': " if release != CURRENT else ""
        raise InputError(f"{place}{error}", error.problem.subtype) from None
