"""What can go wrong with an input, and how much input is too much."""

import difflib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from enum import StrEnum

from msgspec import Struct

MAX_FILE_BYTES = 128 * 2**20
MAX_GRAPH_FILE_BYTES = 8 * 2**20
MAX_NESTING = 60
MAX_ENTRY_DEPTH = 20
MAX_GRAPH_NODES = 5_000
MAX_GRAPH_EDGES = 20_000


class Subtype(StrEnum):
    """The subtypes of our warnings, as in ``suppress_warnings = ["doxygen.lookup"]``."""

    LOOKUP = "lookup"
    AMBIGUOUS = "ambiguous"
    PROJECT = "project"
    FILE = "file"
    MALFORMED = "malformed"
    ELEMENT = "element"
    GRAPH = "graph"
    RUN = "run"
    FETCH = "fetch"
    CACHE = "cache"
    SITE = "site"
    IGNORED = "ignored"
    UNSHOWN = "unshown"
    EXAMPLE = "example"
    PATTERN = "pattern"


# For the manual: the cause of each, and the way out.
EXPLANATIONS = {
    Subtype.LOOKUP: (
        "No symbol has that name, or no page shows what a role names",
        "Take one of the nearest names; add a directive, or the project's `url`",
    ),
    Subtype.AMBIGUOUS: ("Several symbols have that name", "Paste one of the candidates"),
    Subtype.PROJECT: (
        "The project is unknown, or its folder holds no output of Doxygen",
        "Correct the name or path; run Doxygen",
    ),
    Subtype.FILE: ("A file is missing, empty, of the wrong kind or past a limit", "Run Doxygen again"),
    Subtype.MALFORMED: (
        "XML is not well formed, or a comment is not UTF-8. What could be recovered is shown.",
        "Mend the comment, or set `INPUT_ENCODING`",
    ),
    Subtype.ELEMENT: ("XML has an element that we do not know. Its text is shown.", "Upgrade, or report it"),
    Subtype.GRAPH: ("A diagram lacks data, or could not be drawn", "The message names the setting or option"),
    Subtype.RUN: ("Doxygen warned, failed, hung or is not installed", "Mend what Doxygen names; install it"),
    Subtype.FETCH: ("A tag file could not be fetched. The cached copy is used.", "Check the address and the network"),
    Subtype.CACHE: ("A cache entry is damaged. The work is done again.", "Check the disk, if it recurs"),
    Subtype.SITE: (
        "A generated page could not be written, or your own file has its name",
        "The message names the file to move or delete",
    ),
    Subtype.IGNORED: ("A setting of a tool that we replace has no effect", "Remove it"),
    Subtype.EXAMPLE: ("An example in a comment does not compile", "Mend it, or mark it to be skipped"),
    Subtype.PATTERN: ("A pattern of `include` matches nothing", "Correct or remove it"),
    Subtype.UNSHOWN: (
        "No page shows a documented public symbol, and `doxygen_warn_unshown` is on",
        "Add the directive that the message gives, or an `exclude` pattern",
    ),
}


class Problem(Struct, frozen=True, array_like=True):
    """A fault that is reported later, so that a cached result can repeat it."""

    subtype: Subtype
    message: str


class InputError(Exception):
    """An input cannot be used. That causes one warning, and the build goes on."""

    def __init__(self, message: str, subtype: Subtype = Subtype.FILE) -> None:
        super().__init__(message)
        self.problem = Problem(subtype, message)


@contextmanager
def naming_in_errors(place: object) -> Iterator[None]:
    """Begin the message of any `InputError` with the file, or other place, that it is about."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}", error.problem.subtype) from None


def choices(wrong: object, right: Iterable[str]) -> str:
    """The end of a message about a misspelling."""
    right = sorted(map(str, right))
    nearest = difflib.get_close_matches(str(wrong), right, n=1, cutoff=0.5)
    return (
        f"did you mean {nearest[0]!r}?" if nearest else f"choose from {', '.join(right) or 'none, as there are none'}"
    )
