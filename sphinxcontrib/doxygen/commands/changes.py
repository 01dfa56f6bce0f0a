"""``sphinx-doxygen changes``, and its report as text, Markdown or JSON."""

import argparse
import json
import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterator
from contextlib import contextmanager
from pathlib import Path

from ..comparison.report import markdown_code
from ..config.projects import ProjectConfig
from ..model.kinds import PATTERN_KINDS, Kind
from ..model.names import outwards, spelled
from ..model.problems import InputError
from ..project.patterns import Pattern, Patterns
from ..project.project import Project
from ..releases.changes import LIMIT, Change, ChangeType, Level, parts, signatures
from ..releases.declarations import Release
from ..releases.differences import differences
from ..sources.opening import open_source
from .projects import Commands, complain, opened_revisions, opened_tools

_FAILING = {"breaking": {Level.BREAKING}, "risky": {Level.BREAKING, Level.RISKY}, "never": set()}
# GitHub refuses a comment of more than 65,536 characters.
_LONGEST_COMMENT = 60_000


def add_to(commands: Commands) -> None:
    command = commands.add_parser(
        "changes",
        help="list what changed in the API between two releases",
        description="Lists what was added, removed, changed and deprecated in the public and protected API. "
        "A change is breaking if ordinary callers no longer compile, and risky if they may mean something else, "
        "if unusual ones break, or if Doxygen's output cannot tell. Binary compatibility is not judged. "
        "Exits with 1 if a change is breaking, and with 2 on bad input.",
    )
    command.add_argument(
        "old", help="the earlier release: Doxygen's XML or HTML folder, a tag file, or with --docs a git revision"
    )
    command.add_argument("new", nargs="?", help="the later release; with --docs, the working tree if left out")
    command.add_argument("--docs", type=Path, metavar="DIR", help="compare git revisions of the project in DIR/conf.py")
    command.add_argument("-p", "--project", help="with --docs, the name of the project, if conf.py has several")
    command.add_argument("--format", choices=_FORMATS, default="text")
    command.add_argument("--fail-on", choices=_FAILING, default="breaking", help="the mildest level that exits with 1")
    command.add_argument(
        "--accept", type=Path, metavar="FILE", help="a name or pattern on each line, whose rows fail nothing"
    )
    command.add_argument(
        "--internal", action="append", default=[], metavar="NAME", help="a namespace of details, such as detail"
    )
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
    excuses = _read_excuses(arguments.accept) if arguments.accept else []
    names = arguments.old, arguments.new or "the working tree"
    with _opened(arguments) as projects:
        patterns = Patterns(tuple(arguments.include), tuple(arguments.exclude))
        old, new = (_release(name, project, patterns) for name, project in zip(names, projects, strict=True))
        _refuse_nothing_to_judge(old, new, arguments.include)
        changes = differences(old, new).changes
    for problem in dict.fromkeys((*old.problems, *new.problems)):
        complain(problem.message)
    versions = old.doxygen_version, new.doxygen_version
    if changes and all(versions) and versions[0] != versions[1]:
        complain(
            f"{names[0]} is from Doxygen {versions[0]} and {names[1]} from {versions[1]}; "
            "what only one of them can parse looks added or removed"
        )
    accepted = set()
    for excuse, matched in _matches(excuses, changes):
        accepted |= matched
        if not matched:
            complain(f"{arguments.accept}: {excuse!r} matches no change")
    print(_FORMATS[arguments.format](changes, accepted))
    failing = _FAILING[arguments.fail_on]
    return int(any(change.level in failing and change.subject.full_name not in accepted for change in changes))


@contextmanager
def _opened(arguments: argparse.Namespace) -> Iterator[tuple[Project, ...]]:
    if arguments.docs and not arguments.internal:
        with opened_revisions(arguments.docs, arguments.old, arguments.new, arguments.project) as projects:
            yield projects
    elif arguments.docs:
        raise InputError("with --docs, the project's key 'internal' takes the place of --internal")
    elif arguments.new is None or arguments.project:
        raise InputError("give two releases, or --docs DIR and a git revision")
    else:
        config = ProjectConfig("", internal=tuple(arguments.internal), shows_all_of_xml=True)
        with opened_tools() as tools:
            sources = [open_source(Path(path), tools) for path in (arguments.old, arguments.new)]
            yield tuple(Project(config, tools, source) for source in sources)


def _release(name: str, project: Project, patterns: Patterns) -> Release:
    try:
        return Release(project, patterns)
    except InputError as error:
        raise InputError(str(error) if str(error).startswith(name) else f"{name}: {error}") from None


def _refuse_nothing_to_judge(old: Release, new: Release, include: list[str]) -> None:
    declared = [found for release in (old, new) for found in release.declarations if found.is_api]
    for pattern in include:
        if not any(map(Pattern(pattern).matches, (found.symbol for found in declared))):
            raise InputError(f"--include {pattern!r} matches nothing in either release")
    if not any(found.is_published and found.kind not in {Kind.FILE, Kind.NAMESPACE} for found in declared):
        raise InputError(
            "there is nothing to compare: 'include', 'exclude' and 'internal' leave out all that is public"
        )


def _read_excuses(path: Path) -> list[str]:
    lines = path.read_text("utf-8-sig", errors="replace").splitlines()
    return [text for line in lines if (text := line.partition("#")[0].strip())]


def _matches(excuses: list[str], changes: list[Change]) -> Iterator[tuple[str, set[str]]]:
    """Each line of ``--accept`` with the names of the rows that it covers. A name covers its members too."""
    by_name = defaultdict(set)
    for subject in (change.subject for change in changes):
        for name in (subject.full_name, *(spelled(scope, subject.language) for scope in outwards(subject.scope))):
            by_name[name].add(subject.full_name)
    for excuse in excuses:
        # A name as a row prints it comes first, since operator* would be a pattern too.
        rest = () if excuse in by_name or re.fullmatch(r"(?!kind:\w)[\w:]+", excuse) else changes
        pattern = Pattern(excuse)
        yield excuse, by_name.get(excuse) or {row.subject.full_name for row in rest if pattern.matches(row.subject)}


def _as_json(changes: list[Change], accepted: Container[str]) -> str:
    rows = [
        {
            "name": change.subject.full_name,
            "change": change.type,
            "level": str(change.level),
            "breaking": change.level is Level.BREAKING,
            "accepted": change.subject.full_name in accepted,
            "why": change.why,
            "kind": change.subject.kind,
            "file": change.file,
            "old": change.before or None,
            "new": change.after or None,
        }
        for change in changes
    ]
    return json.dumps(rows, indent=2)


def _as_text(changes: list[Change], accepted: Container[str]) -> str:
    lines = []
    for title, part in parts(changes):
        lines.append(f"{title}:")
        for change in part:
            lines.append(f"  {change.type:<10} {change.subject.full_name}: {_why(change, accepted)}")
            lines += (f"{'':<13}{sign} {signature}" for sign, signature in signatures(change))
        lines.append("")
    return "\n".join([*lines, _summary(changes, accepted), LIMIT])


def _as_markdown(changes: list[Change], accepted: Container[str]) -> str:
    lines = ["### API changes", "", f"**{_summary(changes, accepted)}**", ""]
    room = _LONGEST_COMMENT
    for title, part in parts(changes):
        rows = []
        for change in part:
            code = "<br>".join(_code(f"{sign} {signature}".strip()) for sign, signature in signatures(change))
            row = f"| {_code(change.subject.full_name)} | {change.type} | {_escaped(_why(change, accepted))} | {code} |"
            room -= len(row.encode()) + 1
            if room > 0:
                rows.append(row)
        table = ["| Name | Change | Why | Declaration |", "|---|---|---|---|", *rows, ""] if rows else []
        if len(rows) < len(part):
            table += [f"{len(part) - len(rows):,} more do not fit in a comment. `--format text` lists them all.", ""]
        if part[0].level:
            lines += [f"#### {title}", "", *table]
        else:
            lines += [f"<details><summary>{title} ({len(part):,})</summary>", "", *table, "</details>", ""]
    return "\n".join([*lines, LIMIT])


def _why(change: Change, accepted: Container[str]) -> str:
    return change.why + " (accepted)" * (change.subject.full_name in accepted)


def _summary(changes: list[Change], accepted: Container[str]) -> str:
    if not changes:
        return "The API has not changed."
    counts = Counter(change.type for change in changes)
    total = ", ".join(f"{counts[kind]:,} {kind}" for kind in ChangeType if counts[kind])
    levels = Counter(change.level for change in changes)
    passed = sum(change.subject.full_name in accepted for change in changes)
    harm = f"{levels[Level.BREAKING]:,} breaking, {levels[Level.RISKY]:,} risky"
    return f"{total}; {harm}{f', {passed:,} accepted' if passed else ''}."


def _code(text: str) -> str:
    return markdown_code(text.replace("|", r"\|"))


def _escaped(text: str) -> str:
    return re.sub(r"[\\`*_<>\[\]|&~@#$!]", r"\\\g<0>", text)


_FORMATS = {"text": _as_text, "markdown": _as_markdown, "json": _as_json}
