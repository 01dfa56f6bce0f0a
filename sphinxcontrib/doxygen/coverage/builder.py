"""The ``doxygen-coverage`` builder, and the warnings of ``doxygen_warn_unshown``."""

import json
from collections.abc import Iterator, Set
from itertools import groupby

from sphinx.application import Sphinx
from sphinx.builders import Builder
from sphinx.environment import BuildEnvironment

from ..links.domain import DoxygenDomain
from ..log import logger, warn
from ..model.problems import InputError, Problem, Subtype
from ..releases.declarations import recovered_problems
from .survey import Finding, Survey, surveys


class CoverageBuilder(Builder):
    name = "doxygen-coverage"
    epilog = "The lists are in %(outdir)s/coverage.txt and coverage.json."
    has_failed = False

    def get_outdated_docs(self) -> str:
        return "the coverage of Doxygen's symbols"

    def get_target_uri(self, docname: str, typ: str | None = None) -> str:
        return ""

    def write_documents(self, docnames: Set[str]) -> None:
        """The records of the pages tell all, so none is loaded."""

    def finish(self) -> None:
        domain = DoxygenDomain.of(self.env)
        found = list(surveys(domain.resolver))
        projects = map(domain.session.project, domain.session.settings.projects)
        faults = [(project.name, project.failure) for project in projects if project.failure]
        faults += ((survey.project.name, fault) for survey in found if (fault := _fault(survey)))
        for name, fault in faults:
            warn(Problem(fault.subtype, f"no coverage of project {name!r}: {fault.message}"))
        if not (found or faults):
            warn(Problem(Subtype.PROJECT, "no coverage: no project is documented here"))
        self.has_failed = bool(faults) or not found
        found = [survey for survey in found if survey.project.name not in dict(faults)]
        (self.outdir / "coverage.txt").write_text(as_text(found), "utf-8")
        (self.outdir / "coverage.json").write_text(as_json(found), "utf-8")
        for survey in found:
            logger.info("%s: %s", survey.project.name, totals(survey.findings))


def setup(app: Sphinx) -> None:
    app.add_builder(CoverageBuilder)
    app.connect("build-finished", _set_status)
    app.connect("env-get-updated", _warn_of_unshown)  # The one event after reading that every build has.


def _fault(survey: Survey) -> Problem | None:
    """A problem that would make the figures look better than they are."""
    try:
        for problem in recovered_problems(survey.project):
            warn(problem)
    except InputError as error:
        return error.problem
    return None if survey.findings else Problem(Subtype.PROJECT, "it has no public symbol")


def _set_status(app: Sphinx, error: Exception | None) -> None:
    if isinstance(app.builder, CoverageBuilder) and app.builder.has_failed:
        app.statuscode = 2


def _warn_of_unshown(app: Sphinx, env: BuildEnvironment) -> list[str]:
    for survey in surveys(DoxygenDomain.of(env).resolver) if app.config.doxygen_warn_unshown else ():
        for symbol, is_documented, is_shown in survey.findings:
            if is_documented and not is_shown:
                directive = " with ".join(f'"{line.strip()}"' for line in survey.directive(symbol))
                header = f" of {symbol.file}" if symbol.file else ""
                message = f"no page shows the {symbol.kind} {symbol.full_name}{header}; add {directive}"
                warn(Problem(Subtype.UNSHOWN, f"{message}, or a pattern to the project's 'exclude'"))
    return []


def as_json(surveys: list[Survey]) -> str:
    projects = {
        survey.project.name: {
            **_counted(survey.findings),
            "headers": {header: _counted(findings) for header, findings in _by_header(survey)},
        }
        for survey in surveys
    }
    return json.dumps(projects, indent=2) + "\n"


def as_text(surveys: list[Survey]) -> str:
    lines = []
    for survey in surveys:
        lines += [*_title(f"Project {survey.project.name}", "="), totals(survey.findings), "", *_table(survey), ""]
        for header, findings in _by_header(survey):
            undocumented = [found.symbol for found in findings if not found.is_documented]
            unshown = [found.symbol for found in findings if not found.is_shown]
            if undocumented or unshown:
                lines += _title(header, "-")
            if undocumented:
                lines += ["No comment:", "", *(f"   {s.kind} {s.full_name}{s.arguments}" for s in undocumented), ""]
            if unshown:
                directives = (f"   {line}" for symbol in unshown for line in survey.directive(symbol))
                lines += ["No page shows these. To show one, add its directive:", "", *directives, ""]
    return "\n".join(lines)


def totals(findings: list[Finding]) -> str:
    return "{:,} public symbols, {} documented, {} shown".format(len(findings), *_shares(findings))


def _counted(findings: list[Finding]) -> dict[str, object]:
    return {
        "total": len(findings),
        "undocumented": [found.symbol.full_name for found in findings if not found.is_documented],
        "unshown": [found.symbol.full_name for found in findings if not found.is_shown],
    }


def _by_header(survey: Survey) -> Iterator[tuple[str, list[Finding]]]:
    for header, findings in groupby(survey.findings, key=lambda found: found.symbol.file):
        yield header or "(unknown header)", list(findings)


def _table(survey: Survey) -> list[str]:
    rows = [("Header", "Symbols", "Documented", "Shown")]
    rows += ((header, f"{len(findings):,}", *_shares(findings)) for header, findings in _by_header(survey))
    width = max(len(row[0]) for row in rows)
    return [f"{header:<{width}}{count:>9}{documented:>12}{shown:>8}" for header, count, documented, shown in rows]


def _shares(findings: list[Finding]) -> tuple[str, str]:
    def share(count: int) -> str:
        # Rounded down, so that 100% means all.
        return f"{1000 * count // len(findings) / 10 if findings else 100:.1f}%"

    return share(sum(found.is_documented for found in findings)), share(sum(found.is_shown for found in findings))


def _title(text: str, line: str) -> list[str]:
    return [text, line * len(text), ""]
