"""``cpp:alias`` and ``c:alias``, which also repeat the signatures of our symbols."""

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.directives import ObjectDescription

from ..internals.domains import extend_directive
from ..links.domain import DoxygenDomain
from ..model.entities import Compound, Entity, Member
from ..model.problems import MAX_ENTRY_DEPTH, InputError
from ..project import symbol_data
from ..project.dependencies import tracked
from ..project.project import Project
from ..project.symbol_data import SymbolInfo, info_of
from ..project.written_names import parse_name
from ..render.context import Context
from ..render.selection import MemberOrder, in_order, inner_compounds, known_symbols
from ..render.signatures.declarations import declaration
from ..render.signatures.tree import signature_node
from .host import DirectiveHost


@tracked
def aliased(project: Project, text: str, scope: str) -> list[SymbolInfo]:
    found = project.whole_index.find_in_scope(parse_name(text), scope, None)
    return [info_of(symbol) for symbol in found if not symbol.alias_of]


def extend_alias_directives(app: Sphinx) -> None:
    for domain in ("cpp", "c"):
        extend_directive(app, domain, "alias", _Alias)


class _Alias(ObjectDescription[str]):
    def run(self) -> list[nodes.Node]:
        found = super().run()
        entry = found[0]
        assert isinstance(entry, addnodes.desc)
        # Sphinx has left a placeholder for each name, which it would later look up in its own tree.
        for text, placeholder in zip(self.get_signatures(), list(entry.children), strict=False):
            if signatures := self._ours(text):
                entry.replace(placeholder, signatures)
        return found

    def _ours(self, text: str) -> list[nodes.Node]:
        session = DoxygenDomain.of(self.env).session
        names = [name for name, config in session.settings.projects.items() if not config.is_implicit]
        for name in sorted(names, key=lambda name: name != session.default_project):
            context = DirectiveHost(self).context(session.project(name), None)
            scope = context.page_scopes[self.domain or "cpp"]
            try:
                if found := context.ask(aliased, text, scope):
                    return [node for info in found for node in self._tree(context, info, scope, 1)]
            except InputError as error:
                context.report(error.problem)
        return []

    def _tree(self, context: Context, info: SymbolInfo, scope: str, depth: int) -> list[nodes.Node]:
        entity = context.ask(symbol_data.entity, info.id)
        goes_deeper = depth < (self.options.get("maxdepth", 1) or MAX_ENTRY_DEPTH)
        children = _children(context, entity) if goes_deeper else []
        below = [node for child in children for node in self._tree(context, child, child.scope, depth + 1)]
        if depth == 1 and "noroot" in self.options:
            return below
        signature = signature_node(declaration(context, info, entity, scope, context.link(info.id)))
        nested = addnodes.desc("", *below, domain=self.domain, objtype="alias", desctype="alias", **{"no-index": True})
        return [signature, addnodes.desc_content("", nested)] if below else [signature]


def _children(context: Context, entity: Entity) -> list[SymbolInfo]:
    """The members that ``:members:`` would show."""
    if isinstance(entity, Member):
        return known_symbols(context, (value.id for value in entity.enumerators))
    assert isinstance(entity, Compound)
    members = known_symbols(context, (member for section in entity.sections for member in section.members))
    listed = [*(info for info in members if info.documented), *inner_compounds(context, entity)]
    return in_order(
        context,
        [info for info in listed if info.access == "public" and not context.is_gone(info)],
        MemberOrder.BYSOURCE,
    )
