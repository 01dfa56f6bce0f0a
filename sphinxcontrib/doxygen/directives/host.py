"""A running directive, as rendering sees it: what only Sphinx's parser and events can do."""

from docutils import nodes
from docutils.parsers.rst.states import RSTState
from docutils.statemachine import StringList
from sphinx import addnodes
from sphinx.domains.changeset import VersionChange
from sphinx.util.docutils import SphinxDirective

from ..internals.domains import current_scope, describing
from ..links.domain import DoxygenDomain
from ..log import warn
from ..model.links import DocumentLink
from ..model.problems import Problem
from ..project.project import Project
from ..project.symbol_data import SymbolInfo
from ..render.comments.places import place_in_header
from ..render.context import Context, EntryOptions, Priority
from .embedded_rst import group_fields, parse_comment


class DirectiveHost:
    def __init__(self, directive: SphinxDirective) -> None:
        self._directive = directive
        self._env = directive.env
        self._domain = DoxygenDomain.of(directive.env)
        self.is_markdown = not isinstance(directive.state, RSTState)

    def context(
        self, project: Project, priority: Priority | None, subject_id: str = "", options: EntryOptions | None = None
    ) -> Context:
        session = self._domain.session
        source, line = self._directive.get_source_info()
        return Context(
            self._domain.page(self._env.docname),
            project,
            session.style,
            priority,
            self,
            session.image_uri,
            (source or "", line or 0),
            subject_id=subject_id,
            extensions=session.extensions,
            entry_options=options or EntryOptions(),
            page_scopes={domain: current_scope(self._env, domain) for domain in ("cpp", "c")},
        )

    def warn(self, context: Context, problem: Problem) -> None:
        """Nobody wrote a generated page, so there a fault in a comment is reported at its header."""
        location, info = self._directive.get_location(), context.described
        if context.is_generated and info and info.file:
            file, line, _is_exact = context.ask(place_in_header, info.id, "")
            location = f"{file}:{line}"
        warn(problem, location)

    def parse_comment(self, context: Context, text: str, scope: str) -> list[nodes.Node]:
        return parse_comment(self._directive, context, text, scope)

    def finish_entry(self, node: addnodes.desc, name: str) -> None:
        content = node[-1]
        assert isinstance(content, addnodes.desc_content)
        node.document = self._directive.state.document
        finished = _field_lists(content)
        with describing(self._env, name):
            self._env.events.emit("object-description-transform", node["domain"], node["objtype"], content)
            for fields, size in _field_lists(content).items():
                if finished.get(fields) != size:  # A handler has added fields.
                    group_fields(self._directive, node["domain"], fields)

    def version_added(self, version: str, name: str) -> list[nodes.Node]:
        """From Sphinx's own directive, so that its ``changes`` builder lists the note too."""
        outer = self._directive
        directive = VersionChange(
            "versionadded", [version], {}, StringList(), outer.lineno, 0, "", outer.state, outer.state_machine
        )
        with describing(self._env, name):
            return directive.run()

    def listing_link(self, context: Context, info: SymbolInfo) -> DocumentLink | None:
        return self._domain.session.listing_link(context, info)

    def list_link(self, context: Context, page_id: str) -> DocumentLink | None:
        return self._domain.session.list_link(context, page_id)


def _field_lists(content: addnodes.desc_content) -> dict[nodes.field_list, int]:
    return {child: len(child) for child in content.children if isinstance(child, nodes.field_list)}
