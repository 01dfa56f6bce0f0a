"""Our warnings."""

from docutils import nodes
from sphinx.util import logging

from .model.problems import Problem

logger = logging.getLogger("sphinxcontrib.doxygen")


def warn(problem: Problem, location: nodes.Node | str | None = None) -> None:
    logger.warning("%s", problem.message, type="doxygen", subtype=problem.subtype.value, location=location)
