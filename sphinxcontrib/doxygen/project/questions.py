"""Everything that a page learns of a project is the answer to a question, and the page keeps each answer's hash.

A page is stale exactly when one of its questions now has another answer.
"""

import operator
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace

from ..model.addresses import anchor_of
from ..model.entities import Compound, Entity
from ..model.graph import Verb
from ..model.problems import InputError, Problem
from .cache import digest_of
from .project import Project
from .symbols import Symbol

T = TypeVar("T")
Question = TypeVar("Question", bound=Callable[..., Any])
_SEPARATOR = "\0"
_QUESTIONS: dict[str, Callable[..., Any]] = {}
_READ_FILES: set[str] = set()


def question(function: Question) -> Question:
    """Register a function of a project and strings, whose answer follows from the project's fingerprint."""
    _QUESTIONS[function.__name__] = function
    return function


def file_question(function: Question) -> Question:
    """Register one that reads other files too, and so is asked again at every build."""
    _READ_FILES.add(function.__name__)
    return question(function)


class Answers:
    """The hashes of one page's answers."""

    def __init__(self) -> None:
        self.of_projects: dict[str, str] = {}
        self.of_files: dict[str, str] = {}

    def ask(self, function: Callable[..., T], project: Project, *arguments: str) -> T:
        hashes = self.of_files if function.__name__ in _READ_FILES else self.of_projects
        key = _SEPARATOR.join((project.name, function.__name__, *arguments))
        try:
            answer = function(project, *arguments)
        except InputError as error:
            hashes[key] = digest_of(error.problem)
            raise
        if key not in hashes:
            hashes[key] = digest_of(answer)
        return answer


def project_of(key: str) -> str:
    return key.partition(_SEPARATOR)[0]


def current_hash(key: str, project: Project) -> str:
    _, name, *arguments = key.split(_SEPARATOR)
    try:
        return digest_of(_QUESTIONS[name](project, *arguments))
    except InputError as error:
        return digest_of(error.problem)


class Card(NamedTuple):
    """What decides whether and where a symbol is shown."""

    id: str
    kind: str
    name: str
    scope: str
    full_name: str
    short_name: str
    language: str
    file: str
    access: str
    documented: bool
    anonymous: bool
    owner: str
    parents: tuple[str, ...]
    alias_of: str
    in_class: bool
    template_names: tuple[str, ...]


_CARD_FIELDS = operator.attrgetter(*Card._fields)


def card_of(symbol: Symbol) -> Card:
    return Card._make(_CARD_FIELDS(symbol))


def required(project: Project, item_id: str) -> Symbol:
    symbol = project.index.symbols.get(item_id)
    if symbol is None:
        raise InputError(f"the id {item_id} leads nowhere in project {project.name!r}; rerun Doxygen")
    return symbol


@question
def failure(project: Project) -> Problem | None:
    return project.failure


@question
def card(project: Project, item_id: str) -> Card | None:
    symbol = project.index.symbols.get(item_id)
    return None if symbol is None else card_of(symbol)


@question
def entity(project: Project, item_id: str) -> Entity:
    """Without line numbers, which an edit anywhere above it in its header would change."""
    return _as_shown(project.entity(required(project, item_id)))


@question
def tagged_address(project: Project, tagfile: str, item_id: str) -> str:
    return project.tagged_address(tagfile, item_id)


@question
def old_anchor(project: Project, item_id: str) -> str:
    symbol = project.index.symbols.get(item_id)
    return "" if symbol is None or symbol.is_compound else anchor_of(symbol.id, symbol.owner)


@question
def file_problems(project: Project, item_id: str) -> list[Problem]:
    return project.problems(required(project, item_id))


def _as_shown(found: Entity) -> Entity:
    if isinstance(found, Compound):
        bases = tuple(relation for relation in found.relations if relation.verb is not Verb.USES)
        return replace(found, line=0, graphs=(), members=(), relations=bases)
    return replace(found, line=0, graphs=(), relations=())
