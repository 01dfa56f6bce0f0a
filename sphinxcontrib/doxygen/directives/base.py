"""What all our directives share: the project, the default options, look-up and warnings."""

import re
from functools import cached_property
from typing import Any, ClassVar

from docutils import nodes
from sphinx import addnodes
from sphinx.util.docutils import SphinxDirective

from ..environment.session import Session
from ..links.domain import DoxygenDomain
from ..log import warn
from ..model.kinds import Kind
from ..model.problems import InputError, Problem, Subtype
from ..project import symbol_data
from ..project.dependencies import tracked
from ..project.project import Project
from ..project.symbol_data import SymbolInfo, info_of
from ..project.written_names import parse_name
from ..render.context import Context, Priority
from .embedded_rst import keep_from_smart_quotes
from .host import DirectiveHost
from .options import OptionSpec, entry_options, with_defaults


@tracked
def find(project: Project, text: str, scope: str, preferred_kind: Kind, *kinds: Kind) -> list[SymbolInfo]:
    """One symbol, or the overloads of one function."""
    index = project.whole_index
    found = (scope and index.find_in_scope(parse_name(text), scope, kinds)) or index.find(text, kinds)
    if len({symbol.key for symbol in found}) == 1:
        found = [symbol for symbol in found if symbol.kind == preferred_kind] or found
    if index.is_ambiguous(found):
        candidates = " | ".join(sorted(map(index.spelling, found)))
        raise InputError(f"{text!r} is ambiguous; write one of: {candidates}", Subtype.AMBIGUOUS)
    if found:
        return list(map(info_of, found))
    raise InputError(f"cannot find {preferred_kind or 'symbol'} {text!r} in project {project.name!r}", Subtype.LOOKUP)


class DoxygenDirective(SphinxDirective):
    final_argument_whitespace = True
    option_spec: ClassVar[OptionSpec]
    takes_class_defaults: ClassVar[bool] = False
    project_prefixes: ClassVar[tuple[str, ...]] = ("", "auto:")

    def render(self) -> list[nodes.Node]:
        raise NotImplementedError

    def run(self) -> list[nodes.Node]:
        settings = self.session.settings
        defaults = (settings.default_class_options if self.takes_class_defaults else {}) | settings.default_options
        self.written_options = self.options
        self.options: dict[str, Any] = with_defaults(self.options, defaults, self.option_spec.names)
        page = DoxygenDomain.of(self.env).page(self.env.docname)
        already_parsed = len(page.parsed_markup)
        try:
            rendered = self.render()
        except InputError as error:
            self.warn(error.problem)
            return []
        keep_from_smart_quotes(rendered, page.parsed_markup[already_parsed:])
        if "no-typesetting" in self.options:
            page.untypeset += (entry for node in rendered for entry in node.findall(addnodes.desc))
        return rendered

    @property
    def session(self) -> Session:
        return DoxygenDomain.of(self.env).session

    @cached_property
    def project(self) -> Project:
        if "path" in self.options and "project" not in self.options:
            return self.session.project_at(self.options["path"])
        name = self.options.get("project") or self.session.default_project
        known = (prefix + name for prefix in self.project_prefixes if prefix + name in self.session.settings.projects)
        return self.session.project(next(known, name))

    @property
    def can_hold_sections(self) -> bool:
        return isinstance(self.state_machine.node, nodes.section | nodes.document)

    def warn(self, problem: Problem) -> None:
        warn(problem, self.get_location())

    def context(self, priority: Priority, subject_id: str = "", *, needs_project: bool = True) -> Context:
        priority = Priority.OUTLINE if "outline" in self.options else priority
        has_targets = "no-link" not in self.options and "no-index" not in self.options
        context = DirectiveHost(self).context(
            self.project, priority if has_targets else None, subject_id, entry_options(self.options)
        )
        if (failure := context.ask(symbol_data.failure)) and needs_project:
            raise InputError(failure.message, failure.subtype)
        return context

    def find(self, preferred_kind: Kind, kinds: frozenset[Kind], name: str = "") -> list[SymbolInfo]:
        text = " ".join((name or self.arguments[0]).split())
        if self.config.strip_signature_backslash:
            text = re.sub(r"\\(.)", r"\1", text)
        try:
            context = self.context(Priority.NAMED)
            scope = context.page_scopes["cpp"] or context.page_scopes["c"]
            return context.ask(find, text, scope, preferred_kind, *sorted(kinds))
        except InputError as error:
            if error.problem.subtype is not Subtype.LOOKUP:
                raise
            # The advice is no dependency of the page: other names coming and going leave the page as it is.
            raise InputError(f"{error}{self._advice(text, kinds)}", Subtype.LOOKUP) from None

    def _advice(self, text: str, kinds: frozenset[Kind]) -> str:
        index = self.project.whole_index
        advice = [f"it is a {other.kind}" for other in index.find(text)[:1]]
        if nearest := index.nearest(text, kinds):
            advice.append(f"the nearest {'is' if len(nearest) == 1 else 'are'} {' | '.join(nearest)}")
        return "; " + "; ".join(advice or ["check the name, and that Doxygen documents it"])
