"""What a project's ``history`` tells of its current release. Each comparison is cached by the content of its sides."""

from itertools import pairwise
from weakref import WeakKeyDictionary

from msgspec import Struct

from ..model.problems import InputError, Problem
from ..project.dependencies import tracked
from ..project.project import Project
from ..sources.opening import EarlierRelease
from .changes import Differences
from .declarations import Release
from .differences import differences
from .reading import release_in, release_key, release_of

CURRENT = ""  # In place of a release's name.


class Arrivals(Struct, array_like=True):
    releases: dict[str, str]  # By id, for each symbol that the oldest release lacks, the one that brought it.
    problems: list[Problem]


_ARRIVALS: WeakKeyDictionary[Project, Arrivals] = WeakKeyDictionary()


def between(project: Project, old: str, new: str = CURRENT) -> Differences:
    project.read_whole()
    earlier = {past.name: past for past in project.history}

    def release(name: str) -> Release:
        return release_of(project) if name == CURRENT else _read(earlier[name])

    key = f"{earlier[old].fingerprint} {release_key(project) if new == CURRENT else earlier[new].fingerprint}"
    return project.tools.cache.remember("changes", key, Differences, lambda: differences(release(old), release(new)))


def arrivals(project: Project) -> Arrivals:
    if not project.history or project.source is None:
        return Arrivals({}, [])
    project.read_whole()
    if project not in _ARRIVALS:
        # Messages name files, so the paths count too.
        key = project.fingerprint + repr((project.config.history, project.config.implementation_suffixes))
        _ARRIVALS[project] = project.tools.cache.remember("arrivals", key, Arrivals, lambda: _arrivals(project))
    return _ARRIVALS[project]


@tracked
def added_in(project: Project, item_id: str) -> str | None:
    return arrivals(project).releases.get(item_id)


def _arrivals(project: Project) -> Arrivals:
    try:
        release_of(project)
    except InputError as error:
        message = f"project {project.name!r} cannot be compared with its history: {error}"
        return Arrivals({}, [Problem(error.problem.subtype, message)])
    lacking: dict[str, set[str]] = {}  # By the name of each release that can be read.
    problems: list[Problem] = []
    for past in project.history:
        try:
            problems += _read(past).problems
            lacking[past.name] = set(between(project, past.name).new_ids)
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


def _read(past: EarlierRelease) -> Release:
    try:
        if isinstance(past.source, Problem):
            raise InputError(past.source.message, past.source.subtype)
        return release_in(past.source)
    except InputError as error:
        raise InputError(f"release {past.name!r} of 'history': {error}", error.problem.subtype) from None
