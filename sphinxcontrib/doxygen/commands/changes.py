"""``sphinx-doxygen changes``."""

import argparse
import re
from pathlib import Path

from ..config.projects import ProjectConfig
from ..model.kinds import PATTERN_KINDS
from ..model.problems import InputError
from ..project.project import Project
from ..releases.declarations import Release
from ..releases.differences import differences
from ..releases.report import as_json, as_markdown, as_text
from ..sources.opening import open_source
from .projects import Commands, complain, opened_tools

_FORMATS = {"text": as_text, "markdown": as_markdown, "json": as_json}


def add_to(commands: Commands) -> None:
    command = commands.add_parser(
        "changes",
        help="list what changed in the API between two releases",
        description="Lists what was added, removed, changed and deprecated in the public and protected API. "
        "A change is breaking if callers' source may no longer compile; binary compatibility is not judged. "
        "Exits with 1 if a change is breaking, and with 2 on bad input.",
    )
    command.add_argument("old", type=Path, help="the earlier release: Doxygen's XML or HTML folder, or a tag file")
    command.add_argument("new", type=Path, help="the later release, in any of these forms")
    command.add_argument("--format", choices=_FORMATS, default="text")
    for option, effect in (("--include", "report only"), ("--exclude", "leave out")):
        command.add_argument(
            option,
            action="append",
            default=[],
            metavar="PATTERN",
            help=f"{effect} a name such as '*::detail', a path such as 'impl/' or a kind such as kind:define",
        )
    command.set_defaults(run=_run, status_of_bad_input=2)


def _run(arguments: argparse.Namespace) -> int:
    for pattern in (*arguments.include, *arguments.exclude):
        if re.match(r"kind:(?!:)", pattern) and pattern.removeprefix("kind:") not in PATTERN_KINDS:
            raise InputError(f"unknown kind in {pattern!r}; choose from {', '.join(sorted(PATTERN_KINDS))}")
    # With one cache for both, a file that did not change is parsed once.
    with opened_tools() as tools:
        sources = [open_source(path, tools) for path in (arguments.old, arguments.new)]
        config = ProjectConfig("", include=tuple(arguments.include), exclude=tuple(arguments.exclude))
        old, new = (Release(Project(config, tools, source)) for source in sources)
    for problem in dict.fromkeys((*old.problems, *new.problems)):
        complain(problem.message)
    changes = differences(old, new).changes
    versions = old.doxygen_version, new.doxygen_version
    if changes and all(versions) and versions[0] != versions[1]:
        complain(
            f"{arguments.old} is from Doxygen {versions[0]} and {arguments.new} from {versions[1]}; "
            "what only one of them can parse looks added or removed"
        )
    print(_FORMATS[arguments.format](changes))
    return int(any(change.is_breaking for change in changes))
