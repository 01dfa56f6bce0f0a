"""The findings of a comparison, and their report as text, Markdown or JSON."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from enum import StrEnum
from itertools import zip_longest

from ..model.containers import group_by_key


class Category(StrEnum):
    PAGES = "pages"
    ANCHORS = "anchors"
    INVENTORY = "inventory"
    LINKS = "links"
    WORDS = "words"


class Excuse(StrEnum):
    """Why something that is gone is counted apart, and not as a loss."""

    OLDER_IDS = "older versions of Sphinx's C++ ids"
    NUMBERED = "ids and names that Sphinx or Doxygen numbers by itself"
    DEAD = "links and inventory entries whose anchor the old site lacked too"
    HEADING_IDS = "ids of the old extension's own headings"
    PARAMETERS = "inventory entries of parameters"
    SELF_LINKS = "links from a signature to itself or its parameters, and from a name to its scopes"
    NAVIGATION = "links in the old extension's lists of pages, whose targets are kept"
    ERRORS = "passages of the old extension's error messages"
    WORDING = "passages in the old extension's own wording"


_TITLES = {
    Category.PAGES: "Pages",
    Category.ANCHORS: "Anchors",
    Category.INVENTORY: "Inventory entries",
    Category.LINKS: "Links",
    Category.WORDS: "Passages of words",
}
_ADDED = "Passages added"
_EXAMPLE_WIDTH = 240


class Findings:
    def __init__(self) -> None:
        self.lost: dict[Category, list[str]] = {category: [] for category in Category}
        self.apart: dict[Excuse, list[str]] = {reason: [] for reason in Excuse}
        self.checked: Counter[Category] = Counter()  # What was kept or lost, without what is counted apart.
        self.added: list[str] = []  # The passages that only the new site shows.
        self.unread: list[str] = []  # The old pages in whose body nothing was found.

    @property
    def has_losses(self) -> bool:
        return any(self.lost.values())

    def keep(self, category: Category, reason: Excuse | None = None) -> None:
        if reason is None:
            self.checked[category] += 1

    def miss(self, category: Category, item: str, reason: Excuse | None = None) -> None:
        if reason:
            self.apart[reason].append(item)
        else:
            self.checked[category] += 1
            self.lost[category].append(item)


def as_json(findings: Findings) -> str:
    checked = {category: findings.checked[category] for category in Category}
    apart = {reason.name.lower(): items for reason, items in findings.apart.items()}
    lost = {category.value: items for category, items in findings.lost.items()}
    others = {"added": findings.added, "unread": findings.unread, "checked": checked, "apart": apart}
    return json.dumps({**lost, **others}, indent=2)


def as_text(findings: Findings, examples: int) -> str:
    lists = {
        f"{_TITLES[category]}: {len(lost):,} lost of {findings.checked[category]:,}": lost
        for category, lost in findings.lost.items()
    }
    lists[f"{_ADDED}: {len(findings.added):,}"] = findings.added
    lines = []
    for title, items in lists.items():
        lines += [title, *(f"    {line}" for line in (*_examples(items, examples), *_rest(items, examples)))]
    if apart := list(_apart(findings)):
        lines += ["", "Counted apart:", *(f"    {line}" for line in apart)]
    return "\n".join([*lines, "", _verdict(findings, examples)])


def as_markdown(findings: Findings, examples: int) -> str:
    lines = [_verdict(findings, examples), "", "| | Checked | Lost |", "|---|--:|--:|"]
    for category, lost in findings.lost.items():
        lines.append(f"| {_TITLES[category]} | {findings.checked[category]:,} | {len(lost):,} |")
    lists = {_TITLES[category]: lost for category, lost in findings.lost.items()}
    lists[_ADDED] = findings.added
    for title, items in lists.items():
        if items:
            listed = (*map(markdown_code, _examples(items, examples)), *_rest(items, examples))
            lines += ["", f"## {title}", "", *(f"- {line}" for line in listed)]
    if apart := list(_apart(findings)):
        lines += ["", "## Counted apart", "", *(f"- {line}" for line in apart)]
    return "\n".join(lines)


def _verdict(findings: Findings, examples: int) -> str:
    if not findings.has_losses:
        return "No loss was found, but some pages had nothing to compare." if findings.unread else "Nothing was lost."
    is_cut = any(len(lost) > examples for lost in findings.lost.values())
    return "Something was lost." + (" To see more of it, add --examples N or --format json." if is_cut else "")


def _rest(items: list[str], shown: int) -> list[str]:
    return [f"and {len(items) - shown:,} more"] if len(items) > shown else []


def _apart(findings: Findings) -> Iterator[str]:
    return (f"{len(items):,} {reason}" for reason, items in findings.apart.items() if items)


def _examples(items: list[str], count: int) -> list[str]:
    """From as many pages, or types of inventory entry, as possible."""
    groups = group_by_key((re.split(r"[# ]", item, maxsplit=1)[0], item) for item in items)
    mixed = [item for row in zip_longest(*(group[:count] for group in groups.values())) for item in row if item]
    return sorted(_shortened(item) for item in mixed[:count])


def _shortened(item: str) -> str:
    """An id may be longer than a line, and what was lost comes after it."""
    item = "".join(sign if sign.isprintable() else " " for sign in item)
    half = _EXAMPLE_WIDTH // 2
    return item if len(item) <= _EXAMPLE_WIDTH else f"{item[:half]} ... {item[-half:]}"


def markdown_code(text: str) -> str:
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    return f"{fence} {text} {fence}" if "`" in text else f"`{text}`"
