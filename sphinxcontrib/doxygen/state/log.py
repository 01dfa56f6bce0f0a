"""Our warnings."""

import difflib
from collections.abc import Iterable

from docutils import nodes
from sphinx.util import logging

from ..model.problems import Problem

logger = logging.getLogger("sphinxcontrib.doxygen")


def warn(problem: Problem, location: nodes.Node | str | None = None) -> None:
    logger.warning("%s", problem.message, type="doxygen", subtype=problem.subtype.value, location=location)


def choices(wrong: object, right: Iterable[str]) -> str:
    """The end of a message about a misspelling."""
    right = sorted(map(str, right))
    nearest = difflib.get_close_matches(str(wrong), right, n=1, cutoff=0.5)
    return (
        f"did you mean {nearest[0]!r}?" if nearest else f"choose from {', '.join(right) or 'none, as there are none'}"
    )
