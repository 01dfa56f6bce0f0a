"""The changes between two releases, as part of a page."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import groupby
from typing import NamedTuple

from docutils import nodes

from ..messages import N_, _
from ..model.kinds import SCOPE_KINDS, TYPE_KINDS
from ..project.dependencies import tracked
from ..project.project import Project
from ..project.symbols import Symbol
from ..project.written_names import WrittenName, parse_name
from ..releases.changes import LIMIT, Change, Level, parts, signatures
from ..releases.history import CURRENT, between
from .context import Context
from .notes import release_name

_WORD = re.compile(r"\w+(?:::\w+)*|\s+|.")
_SIGNS = {"-": "doxygen-removed", "+": "doxygen-added"}
_GLOBAL_SCOPE = N_("Global scope")


class ChangeRow(NamedTuple):
    """The ids are those of the current release, and are empty for a symbol that it no longer has."""

    change: Change
    id: str
    scope_id: str
    type_ids: dict[str, str]  # By the words of the signatures.


@tracked
def change_rows(project: Project, old: str, new: str) -> list[ChangeRow]:
    rows = []
    for change in between(project, old, new).changes:
        subject = change.subject
        words = sorted(
            {word for _sign, text in signatures(change) for word in _WORD.findall(text)} - {subject.short_name}
        )
        types = {word: _type_id(project, word, subject.scope) for word in words if word[0].isidentifier()}
        now = change.successor
        item_id = "" if now is None else now.id if new == CURRENT else _current_id(project, now)
        scope = project.index.find_exact(parse_name(change.scope), SCOPE_KINDS) if change.scope else []
        rows.append(ChangeRow(change, item_id, scope[0].id if scope else "", types))
    return rows


def _type_id(project: Project, name: str, scope: str) -> str:
    found = project.index.find_in_scope(WrittenName(name, ""), scope, TYPE_KINDS)
    return found[0].id if found else ""


def _current_id(project: Project, past: Symbol) -> str:
    """The id of a past symbol in the current release: the same overload if it is still there, or another."""
    for written in (WrittenName(past.key, past.arguments), WrittenName(past.key, "")):
        if found := project.index.find_exact(written, {past.kind}):
            return found[0].id
    return ""


def changes_between(context: Context, old: str, new: str) -> list[nodes.Node]:
    rows = {id(row.change): row for row in context.ask(change_rows, old, new)}
    changes = [row.change for row in rows.values()]
    names = {"old": old, "new": release_name(context, new)}
    if not changes:
        return [nodes.paragraph("", _("The API did not change from version {old} to {new}.").format(**names))]
    counts = {"count": len(changes), "breaking": sum(change.level is Level.BREAKING for change in changes)}
    opening = _("Changes from version {old} to {new} that can break callers: {breaking} of {count}.")
    found: list[nodes.Node] = [nodes.paragraph("", f"{opening.format(**names, **counts)} {_(LIMIT)}")]
    for title, part in parts(changes):
        scopes = (
            _scope(context, [rows[id(change)] for change in group])
            for _name, group in groupby(part, key=lambda change: change.scope)
        )
        classes = ["doxygen-changes", f"doxygen-{part[0].level!s}"]
        found += [nodes.rubric("", _(title)), nodes.definition_list("", *scopes, classes=classes)]
    return found


def _scope(context: Context, rows: list[ChangeRow]) -> nodes.definition_list_item:
    scope = rows[0].change.scope
    name = _linked(context, rows[0].scope_id, nodes.literal("", scope)) if scope else nodes.Text(_(_GLOBAL_SCOPE))
    items = nodes.bullet_list("", *(_item(context, row) for row in rows), bullet="*")
    return nodes.definition_list_item("", nodes.term("", "", name), nodes.definition("", items))


def _item(context: Context, row: ChangeRow) -> nodes.list_item:
    change, subject = row.change, row.change.subject
    text = subject.full_name.removeprefix(change.scope).lstrip(":.\\") if change.scope else subject.full_name
    name = _linked(context, row.id, nodes.literal("", text))
    sentence = nodes.paragraph("", "", name, nodes.Text(f" \N{EN DASH} {change.why}"))
    lines = [node for line in _lines(context, row) for node in (nodes.Text("\n"), *line)]
    # Sphinx keeps the markup of a block only if its raw source is not its text.
    code = nodes.literal_block(change.why, "", *lines[1:], classes=["doxygen-diff"])
    return nodes.list_item("", sentence, code, classes=[f"doxygen-change-{change.type}"])


def _lines(context: Context, row: ChangeRow) -> Iterator[list[nodes.Node]]:
    """Of two signatures, the words that the other lacks are marked."""
    lines = signatures(row.change)
    for (sign, text), (_sign, other) in zip(lines, reversed(lines), strict=True):
        line: list[nodes.Node] = [nodes.Text(f"{sign} ")] if sign in _SIGNS else []
        for is_shared, words in _runs(text, other, is_old=sign == "-"):
            content = _with_types_linked(context, row, words)
            line += content if is_shared else [nodes.strong("", "", *content, classes=[_SIGNS[sign]])]
        yield line


def _runs(text: str, other: str, *, is_old: bool) -> Iterator[tuple[bool, list[str]]]:
    """The pieces of `text`, and whether `other` has each. Spacing is no difference."""
    own, others = ([word for word in _WORD.finditer(line) if not word[0].isspace()] for line in (text, other))
    sides = [[word[0] for word in words] for words in ((own, others) if is_old else (others, own))]
    position = 0
    for tag, *bounds in SequenceMatcher(None, sides[0], sides[1], autojunk=False).get_opcodes():
        start, end = bounds[:2] if is_old else bounds[2:]
        if tag != "equal" and start < end:
            yield True, _WORD.findall(text, position, own[start].start())
            position = own[end - 1].end()
            yield False, _WORD.findall(text, own[start].start(), position)
    yield True, _WORD.findall(text, position)


def _with_types_linked(context: Context, row: ChangeRow, words: list[str]) -> list[nodes.Node]:
    runs = groupby(words, key=lambda word: row.type_ids.get(word, ""))
    return [_linked(context, item_id, nodes.Text("".join(run))) for item_id, run in runs]


def _linked(context: Context, item_id: str, content: nodes.Node) -> nodes.Node:
    return context.reference(context.link(item_id), content) if item_id else content
