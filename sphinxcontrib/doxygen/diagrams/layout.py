"""Laying graphs out, once each."""

import re
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property

from msgspec import Struct

from ..graphviz_workers.pool import GraphvizError, Output
from ..model.graph import Graph, GraphOptions
from ..sources.source import Tools
from ..storage.cache import digest
from .arrangement import Form, in_form
from .boxes import SMALL_FONT_SIZE
from .dot import write_dot
from .trim import shortened

# The layout of this graph is in every key of the cache, since it changes with Graphviz and with the installed fonts.
_PROBE = 'digraph { a [fontname=Helvetica label=<Wig<b>Wig</b>>]; b [label="Wig"]; a -> b }'
# The text area of A4 and US Letter, less room for a caption.
_PAGE_WIDTH, _PAGE_HEIGHT = 465, 600
_SMALLEST_TEXT = 6
# Between these estimates of the pages needed, only a layout can tell.
_SURELY_FITS, _MAY_FIT = 0.5, 1.5
_PART_MAY_FIT = 1.1  # A wrong guess about a part costs only a few of its nodes.


class Job(Struct, frozen=True, array_like=True):
    dot: str
    image_folder: str = ""
    image_digest: str = ""


class Layouts:
    def __init__(self, tools: Tools) -> None:
        self._tools = tools
        self._drawn: set[str] = set()  # The keys of all that this build has asked for.
        self._not_cached: dict[str, Output | GraphvizError] = {}
        self.pictures: set[str] = set()  # The names of the pictures that this build has saved.
        self.pages_to_retry: set[str] = set()  # Pages with a diagram that could not be drawn this time.

    def missing(self, jobs: Iterable[Job], output_format: str) -> list[Job]:
        try:
            return [
                job for job in dict.fromkeys(jobs) if not self._tools.cache.has("layout", self._key(job, output_format))
            ]
        except GraphvizError:
            return []  # Each diagram will report it.

    def lay_out(self, jobs: list[Job], output_format: str, processes: int) -> Iterator[Job]:
        """Fill the cache, yielding each job when it is done. Each thread waits for one process of Graphviz."""

        def attempt(job: Job) -> Output | GraphvizError:
            try:
                return self._tools.graphviz.draw(job.dot, output_format, job.image_folder)
            except GraphvizError as error:
                return error

        with ThreadPoolExecutor(processes) as threads:
            for job, outcome in zip(jobs, threads.map(attempt, jobs), strict=True):
                key = self._key(job, output_format)
                self._drawn.add(key)
                if isinstance(outcome, GraphvizError) or not self._tools.cache.put("layout", key, outcome):
                    self._not_cached[key] = outcome
                yield job

    def get(self, job: Job, output_format: str) -> Output:
        key = self._key(job, output_format)
        output = self._not_cached.get(key) or self._tools.cache.get("layout", key, Output)
        if isinstance(output, GraphvizError):
            raise output
        if output is None:
            output = self._tools.graphviz.draw(job.dot, output_format, job.image_folder)
            self._tools.cache.put("layout", key, output)
        elif key not in self._drawn:
            self._tools.cache.count("layout", hit=True)
        self._drawn.add(key)
        return output

    def fits_on_page(self, job: Job) -> bool:
        size = re.search(rb'<svg width="([\d.]+)pt" height="([\d.]+)pt"', self.get(job, "svg").data)
        return size is None or _pages_needed(float(size[1]), float(size[2])) <= 1

    def part_for_page(self, graph: Graph, options: GraphOptions, form: Form) -> tuple[Graph, Job]:
        """As much of the graph as a printed page holds."""
        count, may_fit = len(graph.nodes), _MAY_FIT
        while True:
            part = shortened(graph, count)
            arrangement = in_form(part, options, form)
            estimate = _pages_needed(*arrangement.size)
            if estimate <= may_fit or count == 1:
                job = Job(write_dot(part, arrangement))
                if count == 1 or estimate < _SURELY_FITS or self.fits_on_page(job):
                    return part, job
            count, may_fit = max(1, int(count * min(0.85, 2 / estimate))), _PART_MAY_FIT

    @cached_property
    def has_fonts(self) -> bool:
        """Without any font, Graphviz draws every letter of a PDF or PNG as an empty box, and says nothing."""
        return b"/FontName" in self._tools.graphviz.draw(_PROBE, "pdf").data

    def _key(self, job: Job, output_format: str) -> str:
        return digest(self._probe, job.dot, job.image_digest, output_format)

    @cached_property
    def _probe(self) -> bytes:
        return self._tools.graphviz.draw(_PROBE, "svg").data


def _pages_needed(width: float, height: float) -> float:
    """At most 1 if a drawing fits on a page when it is shrunk as far as it stays readable."""
    return max(width / _PAGE_WIDTH, height / _PAGE_HEIGHT) * _SMALLEST_TEXT / SMALL_FONT_SIZE
