"""What a page read from a project, so that it is read again only when some of that has changed.

A page learns of a project only through tracked functions. It keeps each call's arguments and a hash of the result.
When the project changes the calls are repeated, and the page is stale if a hash differs. It also keeps which files
they read, since nothing need be repeated while those and the project's outline are the same.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Concatenate, Generic, NamedTuple, ParamSpec, TypeVar

from ..model.graph import GraphRequest
from ..model.problems import InputError
from ..storage.cache import digest_of
from .project import Project

T = TypeVar("T")
P = ParamSpec("P")


@dataclass(frozen=True)
class Tracked(Generic[P, T]):
    """A function of a project and of the arguments that a `Call` can hold. Calling it directly records nothing."""

    function: Callable[Concatenate[Project, P], T]
    name: str
    reads_disk: bool

    def __call__(self, project: Project, /, *arguments: P.args, **keywords: P.kwargs) -> T:
        return self.function(project, *arguments, **keywords)


class Call(NamedTuple):
    project: str
    function: str
    arguments: tuple[str | GraphRequest, ...]


_BY_NAME: dict[str, Tracked[..., Any]] = {}


def tracked(function: Callable[Concatenate[Project, P], T]) -> Tracked[P, T]:
    """For a function whose result can only change with the project's outline and with `Project.files_read`."""
    return _register(function, reads_disk=False)


def tracked_on_disk(function: Callable[Concatenate[Project, P], T]) -> Tracked[P, T]:
    """For a function that reads other files too, and so is called again at every build."""
    return _register(function, reads_disk=True)


def _register(function: Callable[Concatenate[Project, P], T], *, reads_disk: bool) -> Tracked[P, T]:
    name = f"{function.__module__}.{function.__name__}"
    registered = Tracked(function, name, reads_disk)
    _BY_NAME[name] = registered
    return registered


class FilesRead(NamedTuple):
    """What the calls of one page read of one project."""

    project: str
    names: list[str]
    version: str

    @classmethod
    def of(cls, project: Project, names: Iterable[str]) -> "FilesRead":
        ordered = sorted(names)
        return cls(project.name, ordered, project.version(ordered))


class Dependencies:
    """The calls that one page made, each with the hash of its result."""

    def __init__(self) -> None:
        self.on_projects: dict[Call, str] = {}
        self.on_disk: dict[Call, str] = {}
        self._files: dict[Project, set[str]] = defaultdict(set)

    def call(self, function: Tracked[..., T], project: Project, arguments: tuple[Any, ...]) -> T:
        hashes = self.on_disk if function.reads_disk else self.on_projects
        call = Call(project.name, function.name, arguments)
        project.files_read = self._files[project]
        try:
            result = function.function(project, *arguments)
        except InputError as error:
            hashes[call] = digest_of(error.problem)
            raise
        if call not in hashes:
            hashes[call] = digest_of(result)
        return result

    def calls_to_keep(self) -> list[tuple[Call, str]]:
        """An id spells out a name, and people upload the environment with the site."""
        masks = {project.name: project.masked for project in self._files}
        return [
            (Call(name, function, tuple(map(masks[name], arguments))), result)
            for (name, function, arguments), result in self.on_projects.items()
        ]

    def files_read(self) -> list[FilesRead]:
        return [FilesRead.of(project, names) for project, names in self._files.items()]


def repeat(call: Call, project: Project) -> tuple[str, set[str]]:
    """Make a call again. Returns the hash of its result, and the names of the files that it read."""
    project.files_read = set()
    try:
        return digest_of(_BY_NAME[call.function](project, *map(project.unmasked, call.arguments))), project.files_read
    except InputError as error:
        return digest_of(error.problem), project.files_read
