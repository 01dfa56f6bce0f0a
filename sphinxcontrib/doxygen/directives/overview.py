"""The ``doxygensummary`` directive."""

from collections.abc import Iterator
from dataclasses import replace
from fnmatch import fnmatchcase
from typing import NamedTuple

from docutils import nodes

from ..model.kinds import Kind
from ..model.names import outwards, scopes, split_operator, squeeze, top_level
from ..model.problems import InputError, Subtype, choices
from ..model.prose import Content
from ..project.dependencies import tracked
from ..project.patterns import Patterns
from ..project.project import Project
from ..project.public import DECLARED_KINDS, Visibility
from ..project.symbol_data import SymbolInfo, info_of, required
from ..project.symbols import Symbol, Withheld
from ..releases.history import CURRENT
from ..render import entry_data
from ..render.changes import changes_between
from ..render.comments.prose import ProseRenderer
from ..render.comments.tables import build_table
from ..render.context import Context, Priority
from .base import DoxygenDirective
from .options import OptionSpec

_LISTED_KINDS = DECLARED_KINDS | {Kind.NAMESPACE}


class _Row(NamedTuple):
    info: SymbolInfo
    title: str


class SummaryDirective(DoxygenDirective):
    has_content = True
    option_spec = OptionSpec("project", "path", "nosignatures")

    def render(self) -> list[nodes.Node]:
        self.assert_has_content()
        context = self.context(Priority.NAMED)
        rows: dict[str, _Row] = {}
        for line in filter(None, map(str.strip, self.content)):
            try:
                for row in self._rows(context, line):
                    # Without their parameters, overloads would look alike.
                    rows.setdefault(row.info.name if "nosignatures" in self.options else row.info.id, row)
            except InputError as error:
                self.warn(error.problem)
        cells = [self._cells(context, row) for row in rows.values()]
        if not cells:
            return []
        table = build_table(cells)
        # Themes that style the tables of autosummary then style ours.
        table["classes"] += ["autosummary", "doxygen-overview", "longtable"]
        return [table]

    def _rows(self, context: Context, line: str) -> list[_Row]:
        text = line.removeprefix("~")
        if _is_pattern(text):
            found = context.ask(matching, text, context.page_scopes["cpp"] or context.page_scopes["c"])
        else:
            found = self.find(Kind.UNKNOWN, frozenset(Kind), text)
        return [_Row(info, info.full_name if text == line else info.short_name) for info in found]

    def _cells(self, context: Context, row: _Row) -> list[nodes.entry]:
        info = row.info
        title = (nodes.inline if info.kind in {Kind.GROUP, Kind.PAGE} else nodes.literal)("", row.title)
        name = nodes.paragraph("", "", context.reference(context.link(info.id), title))
        if "nosignatures" not in self.options and (arguments := context.ask(arguments_of, info.id)):
            name += nodes.inline("", arguments, classes=["doxygen-arguments"])
        # An anchor inside the brief belongs to the entry.
        prose = ProseRenderer(replace(context, priority=None), scope=info.scope)
        brief = prose.inlines(context.ask(brief_of, info.id))
        return [nodes.entry("", name), nodes.entry("", nodes.paragraph("", "", *brief))]


def _is_pattern(text: str) -> bool:
    """The signs of an operator, and those among parameters or template arguments, are no wildcards."""
    has_brackets = any(mark[0] in "(<" for mark in top_level(text))
    head, operator = split_operator(text)
    return any(sign in head for sign in "*?[") and (bool(operator) or not has_brackets)


@tracked
def matching(project: Project, pattern: str, scope: str) -> list[SymbolInfo]:
    visibility = Visibility(project)
    for tier in _tiers(project, pattern, scope):
        if found := [symbol for symbol in tier if visibility.is_public(symbol) and symbol.withheld < Withheld.INTERNAL]:
            return [info_of(symbol) for symbol in sorted(found, key=lambda s: (s.full_name.casefold(), s.arguments))]
    raise InputError(f"no public symbol of project {project.name!r} matches {pattern!r}", Subtype.LOOKUP)


def _tiers(project: Project, pattern: str, scope: str) -> Iterator[list[Symbol]]:
    """From the closest reading to the loosest: a name in the page's scope, the end of a name, and a file's path."""
    parts = scopes(pattern.removeprefix("::").replace(".", "::"))
    candidates = [
        symbol
        for name, symbols in project.whole_index.by_leaf.items()
        if _fits(name, parts[-1])
        for symbol in symbols
        if symbol.kind in _LISTED_KINDS and not symbol.alias_of
    ]
    for outer in [""] if pattern.startswith("::") else outwards(scope):
        full = (*(scopes(outer) if outer else ()), *parts)
        yield [symbol for symbol in candidates if any(_all_fit(name, full) for name in _names(symbol))]
    if not pattern.startswith("::"):
        yield [s for s in candidates if any(_all_fit(name[-len(parts) :], parts) for name in _names(s))]
    if "::" not in pattern and ("/" in pattern or "." in pattern):
        paths = Patterns((pattern,), ())
        yield list(filter(paths.accepts, project.whole_index.by_kind.get(Kind.FILE, ())))


def _names(symbol: Symbol) -> list[tuple[str, ...]]:
    """With and without inline namespaces. The values of an enum are only found inside it."""
    keys = (symbol.key, symbol.short_key) if symbol.short_key and symbol.kind != Kind.ENUMVALUE else (symbol.key,)
    return [scopes(key) for key in keys]


def _all_fit(name: tuple[str, ...], pattern: tuple[str, ...]) -> bool:
    """So a wildcard does not cross ``::``."""
    return len(name) == len(pattern) and all(map(_fits, name, pattern))


def _fits(part: str, pattern: str) -> bool:
    return part == squeeze(pattern) if split_operator(pattern)[1] else fnmatchcase(part, pattern)


@tracked
def arguments_of(project: Project, item_id: str) -> str:
    return required(project, item_id).arguments


@tracked
def brief_of(project: Project, item_id: str) -> tuple[Content, ...]:
    """In C, the comment of a struct may be its typedef's."""
    ids = (item_id, *(alias.id for alias in entry_data.typedefs_of(project, item_id)))
    return next(filter(None, (entry_data.summary_row(project, one).lead for one in ids)), ())


class ChangesDirective(DoxygenDirective):
    required_arguments = 1
    option_spec = OptionSpec("project", "to")

    def render(self) -> list[nodes.Node]:
        context = self.context(Priority.NAMED)
        names = [past.name for past in self.project.history]
        old, new = self.arguments[0], self.options.get("to", CURRENT)
        if new not in names and new == context.style.release:
            new = CURRENT
        if not names:
            raise InputError(f"project {self.project.name!r} has no 'history' in conf.py", Subtype.PROJECT)
        for name in (old, new):
            if name != CURRENT and name not in names:
                message = f"the 'history' of project {self.project.name!r} has no release {name!r}"
                raise InputError(f"{message}; {choices(name, names)}", Subtype.LOOKUP)
        if new != CURRENT and names.index(new) <= names.index(old):
            raise InputError(f":to: must come after {old!r} in 'history', and {new!r} does not", Subtype.LOOKUP)
        return changes_between(context, old, new)
