"""The ``doxygensummary`` and ``doxygenchanges`` directives."""

from dataclasses import replace
from typing import NamedTuple

from docutils import nodes

from ..model.kinds import Kind
from ..model.problems import InputError, Subtype, choices
from ..model.prose import Content
from ..project.dependencies import tracked
from ..project.project import Project
from ..project.public import DECLARED_KINDS
from ..project.symbol_data import SymbolInfo, required
from ..releases.history import CURRENT
from ..render import entry_data
from ..render.changes import changes_between
from ..render.comments.prose import ProseRenderer
from ..render.comments.tables import build_table
from ..render.context import Context, Priority
from .base import DoxygenDirective
from .options import OptionSpec
from .patterns import is_pattern, matching

_LISTED_KINDS = DECLARED_KINDS | {Kind.NAMESPACE, Kind.FILE}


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
        if is_pattern(text):
            found = context.ask(
                matching, text, context.page_scopes["cpp"] or context.page_scopes["c"], *sorted(_LISTED_KINDS)
            )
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
        prose = ProseRenderer(replace(context, priority=None, described=info), scope=info.scope)
        brief = prose.inlines(context.ask(brief_of, info.id))
        return [nodes.entry("", name), nodes.entry("", nodes.paragraph("", "", *brief))]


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
