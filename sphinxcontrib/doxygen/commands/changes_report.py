"""What ``sphinx-doxygen changes`` prints: text, Markdown or JSON."""

import json
import re
from collections import Counter
from collections.abc import Container

from ..releases.changes import LIMIT, Change, ChangeType, Level, parts, signatures

# GitHub refuses a comment of more than 65,536 characters.
_LONGEST_COMMENT = 60_000


def as_json(changes: list[Change], accepted: Container[str]) -> str:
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


def as_text(changes: list[Change], accepted: Container[str]) -> str:
    lines = []
    for title, part in parts(changes):
        lines.append(f"{title}:")
        for change in part:
            lines.append(f"  {change.type:<10} {change.subject.full_name}: {_why(change, accepted)}")
            lines += (f"{'':<13}{sign} {signature}" for sign, signature in signatures(change))
        lines.append("")
    return "\n".join([*lines, _summary(changes, accepted), LIMIT])


def as_markdown(changes: list[Change], accepted: Container[str]) -> str:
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
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    text = text.replace("|", r"\|")
    return f"{fence} {text} {fence}" if "`" in text else f"`{text}`"


def _escaped(text: str) -> str:
    return re.sub(r"[\\`*_<>\[\]|&~@#$!]", r"\\\g<0>", text)
