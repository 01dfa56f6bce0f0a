"""The ``doxygen-examples`` builder."""

import json
import tempfile
from collections import Counter
from collections.abc import Iterator, Set
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from sphinx.application import Sphinx
from sphinx.builders import Builder
from sphinx.environment import BuildEnvironment
from sphinx.util.display import status_iterator

from ..links.domain import DoxygenDomain
from ..log import logger, warn
from ..model.problems import InputError, Problem, Subtype
from ..project.project import Project
from ..sources.tag_source import TagSource
from .compiler import CompilerStopped
from .finding import Example, blocks_of
from .judging import Judge, Result, Trials, Verdict
from .library import CheckedLibrary, NotJudged
from .units import Errors, TrialUnit, compile_units

_MOST_IN_A_BATCH = 64

Answer = Verdict | NotJudged | None


class ExampleRow(NamedTuple):
    symbol: str
    file: str
    line: int
    result: Result
    message: str


class ExamplesBuilder(Builder):
    name = "doxygen-examples"
    epilog = "The results are in %(outdir)s/examples.txt and examples.json."

    def __init__(self, app: Sphinx, env: BuildEnvironment) -> None:
        super().__init__(app, env)
        self._application = app

    def get_outdated_docs(self) -> str:
        return "the examples in Doxygen's comments"

    def get_target_uri(self, docname: str, typ: str | None = None) -> str:
        return ""

    def write_documents(self, docnames: Set[str]) -> None:
        """The examples come from Doxygen's output, so no page is loaded."""

    def finish(self) -> None:
        rows: dict[str, list[ExampleRow]] = {}
        self._problems: list[str] = []
        for project in self._projects():
            rows[project.name] = []
            try:
                rows[project.name] = self._check(project)
            except InputError as error:
                self._refuse(f"cannot check the examples of project {project.name!r}: {error}")
        if not any(rows.values()) and not self._problems:
            self._refuse("found no C or C++ example in the comments of any project")
        as_json = {name: [row._asdict() for row in found] for name, found in rows.items()}
        (self.outdir / "examples.json").write_text(json.dumps(as_json, indent=2) + "\n", "utf-8")
        (self.outdir / "examples.txt").write_text(_as_text(rows, self._problems), "utf-8")
        for name, found in rows.items():
            logger.info("%s: %s", name, _totals(found))

    def _projects(self) -> Iterator[Project]:
        """The projects to check: not those that are only there to be linked to."""
        domain = DoxygenDomain.of(self.env)
        shown = {name for name, _ in domain.resolver.homes}
        for name, config in domain.session.settings.projects.items():
            project = domain.session.project(name)
            is_own = name in shown or config.runs_doxygen or config.compile_commands
            is_tag_file = isinstance(project.source, TagSource) or config.tagfile_url
            if not is_tag_file and (is_own or not (config.url or config.is_implicit)):
                yield project

    def _check(self, project: Project) -> list[ExampleRow]:
        if project.failure:
            raise InputError(project.failure.message)
        blocks = list(blocks_of(project))
        if not blocks:
            return []
        with tempfile.TemporaryDirectory(prefix="doxygen-examples-") as folder:
            library = CheckedLibrary(project, blocks, Path(folder))
            answers = self._judge_all(library)
        rows, stopped = [], []
        for example, answer in zip(library.examples, answers, strict=True):
            if isinstance(answer, NotJudged):
                stopped.append(answer)
            elif answer:
                rows.append(self._report(example, answer, library.short_names.get(example.file, example.file)))
        if stopped:
            self._refuse(_why_not_judged(project, stopped))
        return rows

    def _judge_all(self, library: CheckedLibrary) -> list[Answer]:
        examples, jobs = library.examples, max(self._application.parallel, 1)
        size = max(min(_MOST_IN_A_BATCH, -(-len(examples) // jobs)), 1)
        batches = [examples[start : start + size] for start in range(0, len(examples), size)]
        threads = ThreadPoolExecutor(jobs)
        try:
            answers = chain.from_iterable(threads.map(lambda batch: _judge(batch, library), batches))
            names = (example.symbol.full_name for example in examples)
            progress = status_iterator(
                names, "compiling examples... ", "darkgreen", len(examples), self._application.verbosity
            )
            return [answer for _, answer in zip(progress, answers, strict=True)]
        finally:
            threads.shutdown(cancel_futures=True)

    def _report(self, example: Example, verdict: Verdict, file: str) -> ExampleRow:
        row = ExampleRow(example.symbol.full_name, file, example.lines[verdict.line], verdict.result, verdict.message)
        if row.result is Result.FAIL or (row.result is Result.FRAGMENT and self.config.doxygen_examples_strict):
            what = "does not compile" if row.result is Result.FAIL else "is a fragment"
            message = f"an example of {row.symbol} {what}: {row.message}"
            warn(Problem(Subtype.EXAMPLE, message), f"{example.path or file}:{row.line}")
            self._application.statuscode = 1
        return row

    def _refuse(self, message: str) -> None:
        warn(Problem(Subtype.EXAMPLE, message))
        self._problems.append(message)
        self._application.statuscode = 1


def _judge(examples: list[Example], library: CheckedLibrary) -> list[Answer]:
    """The examples go through their trials in step, so that each round can be compiled as one."""
    answers: list[Answer] = [None] * len(examples)
    trials: list[Trials] = [Judge(example, library).trials() for example in examples]
    replies: dict[int, Errors | None] = dict.fromkeys(range(len(examples)))
    while replies:
        units: dict[int, TrialUnit] = {}
        for number, errors in replies.items():
            if isinstance(errors, CompilerStopped):
                answers[number] = Verdict(Result.FAIL, examples[number].first_line, str(errors))
                continue
            try:
                units[number] = next(trials[number]) if errors is None else trials[number].send(errors)
            except StopIteration as end:
                answers[number] = end.value
            except NotJudged as reason:
                answers[number] = reason
        replies = dict(zip(units, compile_units(list(units.values())), strict=True))
    return answers


def _why_not_judged(project: Project, reasons: list[NotJudged]) -> str:
    start = f"cannot check {len(reasons)} of the examples of project {project.name!r}"
    of_headers = list(dict.fromkeys(str(reason) for reason in reasons if reason.is_of_header))
    if not of_headers:
        return f"{start}: {reasons[0]}"
    more = f" (and {len(of_headers) - 1} more)" if len(of_headers) > 1 else ""
    remedy = "mend them, or give what they need in 'compile_commands' or 'example_prelude'"
    return f"{start}, as the headers do not compile by themselves: {of_headers[0]}{more}; {remedy}"


def _as_text(rows: dict[str, list[ExampleRow]], problems: list[str]) -> str:
    lines = [*problems, ""] if problems else []
    for name, found in rows.items():
        lines += [f"Project {name}: {_totals(found)}", ""]
        for row in sorted(found, key=lambda row: -list(Result).index(row.result)):
            lines.append(f"{row.file}:{row.line}: {row.result}: {row.symbol}{f': {row.message}' * bool(row.message)}")
        lines.append("")
    return "\n".join(lines)


def _totals(rows: list[ExampleRow]) -> str:
    counts = Counter(row.result for row in rows)
    return f"{len(rows)} examples ({', '.join(f'{result}: {counts[result]}' for result in Result)})"
