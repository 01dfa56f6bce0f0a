"""The changes as text, Markdown or JSON."""

import json
import re
from collections import Counter
from collections.abc import Iterator

from ..messages import N_
from .changes import Change, ChangeType

LIMIT = N_("This judges whether callers' source still compiles. It does not judge binary compatibility.")
# GitHub refuses a comment of more than 65,536 characters.
_LONGEST_COMMENT = 60_000


def as_json(changes: list[Change]) -> str:
    rows = [
        {
            "name": change.subject.full_name,
            "change": change.type,
            "breaking": change.is_breaking,
            "why": change.why,
            "kind": change.subject.kind,
            "file": change.file,
            "old": change.before or None,
            "new": change.after or None,
        }
        for change in changes
    ]
    return json.dumps(rows, indent=2)


def as_text(changes: list[Change]) -> str:
    lines = []
    for title, part in parts(changes):
        lines.append(f"{title}:")
        for change in part:
            lines.append(f"  {change.type:<10} {change.subject.full_name}: {change.why}")
            lines += (f"{'':<13}{sign} {signature}" for sign, signature in signatures(change))
        lines.append("")
    return "\n".join([*lines, _summary(changes), LIMIT])


def as_markdown(changes: list[Change]) -> str:
    lines = ["### API changes", "", f"**{_summary(changes)}**", ""]
    room = _LONGEST_COMMENT
    for title, part in parts(changes):
        rows = []
        for change in part:
            code = "<br>".join(_code(f"{sign} {signature}".strip()) for sign, signature in signatures(change))
            row = f"| {_code(change.subject.full_name)} | {change.type} | {_escaped(change.why)} | {code} |"
            room -= len(row.encode()) + 1
            if room > 0:
                rows.append(row)
        table = ["| Name | Change | Why | Declaration |", "|---|---|---|---|", *rows, ""] if rows else []
        if len(rows) < len(part):
            table += [f"{len(part) - len(rows):,} more do not fit in a comment. `--format text` lists them all.", ""]
        if part[0].is_breaking:
            lines += [f"#### {title}", "", *table]
        else:
            lines += [f"<details><summary>{title} ({len(part):,})</summary>", "", *table, "</details>", ""]
    return "\n".join([*lines, LIMIT])


def signatures(change: Change) -> list[tuple[str, str]]:
    """Each after its sign in a diff."""
    if change.before == change.after or change.type is ChangeType.DEPRECATED:
        return [(" ", change.after)]
    return [(sign, text) for sign, text in (("-", change.before), ("+", change.after)) if text]


def parts(changes: list[Change]) -> Iterator[tuple[str, list[Change]]]:
    for title, is_breaking in ((N_("Breaking changes"), True), (N_("Other changes"), False)):
        if part := [change for change in changes if change.is_breaking == is_breaking]:
            yield title, part


def _summary(changes: list[Change]) -> str:
    if not changes:
        return "The API has not changed."
    counts = Counter(change.type for change in changes)
    total = ", ".join(f"{counts[kind]:,} {kind}" for kind in ChangeType if counts[kind])
    broken = sum(change.is_breaking for change in changes)
    return f"{total}; {f'{broken:,}' if broken else 'none'} breaking."


def _code(text: str) -> str:
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    text = text.replace("|", r"\|")
    return f"{fence} {text} {fence}" if "`" in text else f"`{text}`"


def _escaped(text: str) -> str:
    return re.sub(r"[\\`*_<>\[\]|&~@#$!]", r"\\\g<0>", text)
