"""Where the site that Doxygen made from the same sources has a symbol. Ids alone do not always tell."""

from ..model.addresses import anchor_of, doxygens_id, guess_address, is_member_id, page_of
from ..model.graph import Verb
from ..model.kinds import CLASS_KINDS, LABEL_KINDS, SCOPE_KINDS, Kind
from ..sources.source import Source
from .symbol_index import SymbolIndex
from .symbols import Symbol


def site_address(symbol: Symbol, index: SymbolIndex, source: Source) -> str:
    owner = index.symbols[symbol.owner]
    host = _host(owner, index, source)
    item_id = doxygens_id(symbol.id)
    if host is owner and is_member_id(item_id):
        return guess_address(item_id, source.page_extension)
    page = page_of(host.id) + source.page_extension
    if not symbol.is_compound:
        return f"{page}#{symbol.name if symbol.kind in LABEL_KINDS else anchor_of(item_id, owner.id)}"
    if host is owner:
        return page
    return f"{page}#{symbol.name if symbol.kind == Kind.PAGE else symbol.id.rpartition('/')[2]}"


def _host(compound: Symbol, index: SymbolIndex, source: Source) -> Symbol:
    """The compound whose page holds this one. Mostly that is itself."""
    parents = index.known(compound.parents)
    groups = [parent for parent in parents if parent.kind == Kind.GROUP]
    if compound.kind == Kind.PAGE:
        return next((group for group in groups if compound.id.startswith(f"{group.id}_")), compound)
    if compound.kind not in CLASS_KINDS:
        return compound
    if groups and source.is_on("INLINE_GROUPED_CLASSES"):
        return groups[0]
    if source.is_on("INLINE_SIMPLE_STRUCTS") and _is_simple(compound, index):
        scopes = [parent for parent in parents if parent.kind in SCOPE_KINDS]
        files = [parent for parent in parents if parent.kind == Kind.FILE]
        for outer in (groups or scopes or files)[:1]:
            return _host(outer, index, source) if outer.name != compound.name else outer
    return compound


def _is_simple(compound: Symbol, index: SymbolIndex) -> bool:
    return (
        not any(index.bases(compound))
        and not any(relation.verb is Verb.INHERITS for _, relation in index.incoming.get(compound.id, ()))
        and all(
            member.kind in {Kind.VARIABLE, Kind.TYPEDEF} and member.access == "public" and not member.is_static
            for member in index.members.get(compound.id, ())
        )
    )
