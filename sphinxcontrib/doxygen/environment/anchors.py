"""Giving ids to the nodes of a page, once all its directives have run."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import msgspec
import sphinx
from docutils import nodes
from sphinx import addnodes
from sphinx.config import Config

from ..config.style import Convention
from ..model.entities import qualified
from ..model.kinds import UNSCOPED_KINDS, Kind
from ..model.problems import InputError
from ..render.context import AnchorOffer, DeclaredName, PageState
from ..render.signatures.domain_names import DomainFacts, DomainName, PlainDeclaration, domain_facts, domain_names
from ..storage.cache import Cache, digest, digest_of
from .cpp_ids import ComposedIds, CppName
from .records import Anchor

_INVENTED_NAME = re.compile(r"@\d")


def settle_anchors(page: PageState, document: nodes.document, ids: "DomainIds") -> list[Anchor]:
    """Give each symbol's id to the node with the best priority, of all that show the symbol on this page."""
    for offer in page.offers:
        if (provisional := offer.context.anchor_of(offer.id)) in offer.node["ids"]:
            offer.node["ids"].remove(provisional)
    offers = sorted((offer for offer in page.offers if _is_in(document, offer.node)), key=lambda offer: offer.priority)
    own_ids = []
    best = {(offer.context.project.name, offer.id): offer for offer in reversed(offers)}
    for offer in page.offers:
        key = offer.context.project.name, offer.id
        if best.get(key) is offer:
            own_ids.append((offer, _give_own_id(document, offer)))
    page.declared += ids.declare(document, offers)
    anchors = [_anchor(offer, own_id) for offer, own_id in own_ids]
    for offer in page.offers:
        if isinstance(offer.node, nodes.target) and not offer.node["ids"] and offer.node.parent:
            offer.node.parent.remove(offer.node)
            offer.node.parent = None
    for section, wish in page.sections:
        if not section["ids"] and not _give(document, section, wish or nodes.make_id(section[0].astext())):
            _give(document, section, page.unique_id("section"))
    for node, name in page.spare_ids:
        if _is_in(document, node):
            _give(document, node, name)
    for entry in page.untypeset:
        if _is_in(document, entry):
            _leave_only_ids(document, entry)
    return anchors


class _Wanted(NamedTuple):
    offer: AnchorOffer
    name: DomainName
    facts: DomainFacts | None  # If None, the name is declared but gets no id.


class DomainIds:
    """The ids of ``doxygen_domain_anchors``, and the names that come with them."""

    def __init__(self, config: Config, cache: Cache) -> None:
        self._cpp = ComposedIds(config)
        self._cache = cache
        self._parser = digest_of(
            (sphinx.__version__, list(config.cpp_id_attributes), list(config.cpp_paren_attributes))
        )

    def declare(self, document: nodes.document, offers: list[AnchorOffer]) -> Iterator[DeclaredName]:
        wanted = list(_wanted_names(offers))
        in_cpp = [(name.scope, facts.declaration) for _, name, facts in wanted if facts and name.domain == "cpp"]
        cpp_names = iter(self._cpp_names(in_cpp))
        spelled = []
        for offer, name, facts in wanted:
            own_spelling = spelling = qualified(name.scope, name.name)
            domain_id = ""
            if name.domain != "cpp":
                own_spelling = spelling = spelling.replace("::", ".")
                domain_id = f"c.{spelling}" if name.domain == "c" else spelling
            elif facts and (found := next(cpp_names)):
                domain_id, spelling = found
            is_given = facts and name.has_id and _give(document, offer.node, domain_id)
            if is_given and isinstance(offer.node, addnodes.desc_signature) and _is_permalink(offer, name):
                offer.node["ids"].insert(0, offer.node["ids"].pop())
            spelled.append((offer, name, facts, spelling, own_spelling))
        for offer, name, facts, spelling, own_spelling in spelled:
            if not offer.node["ids"] or _INVENTED_NAME.search(spelling):
                continue
            anchor, priority = offer.node["ids"][0], offer.priority.value
            if not name.is_own or spelling != own_spelling:
                yield DeclaredName(name.domain, name.objtype, spelling, anchor, priority)
            if facts and name.domain != "py":
                inside = spelling + ("::" if name.domain == "cpp" else ".")
                for parameter in facts.parameter_names:
                    yield DeclaredName(name.domain, "functionParam", inside + parameter, anchor, priority)
                for parameter in facts.template_names:
                    yield DeclaredName(name.domain, "templateParam", inside + parameter, anchor, priority)

    def _cpp_names(self, declarations: list[tuple[str, PlainDeclaration]]) -> list[CppName | None]:
        if not declarations:
            return []
        return self._cache.remember(
            "ids",
            digest(self._parser, msgspec.msgpack.encode(declarations)),
            list[CppName | None],
            lambda: [self._cpp.of(scope, declaration) for scope, declaration in declarations],
        )


def _wanted_names(offers: list[AnchorOffer]) -> Iterator[_Wanted]:
    for offer in offers:
        context = offer.context
        info = context.info(offer.id) if context.style.domain_anchors or any(context.page_scopes.values()) else None
        if info is None or info.kind in UNSCOPED_KINDS:
            continue
        try:
            facts = context.ask(domain_facts, info.id, offer.holder) if context.style.domain_anchors else None
        except InputError:
            continue  # The symbol's entry has reported the error.
        is_unnamed = info.anonymous or info.short_name == "[anonymous]"
        if not is_unnamed or (facts and info.kind == Kind.ENUM and facts.declaration.name):
            yield from (_Wanted(offer, name, facts) for name in domain_names(offer, info, facts))


def _is_permalink(offer: AnchorOffer, name: DomainName) -> bool:
    """A project that moved over from another tool keeps the permalinks that the tool gave it."""
    return name.is_own or offer.context.style.follows(Convention.MORE_NAMES)


def _give_own_id(document: nodes.document, offer: AnchorOffer) -> str:
    context = offer.context
    anchor = context.anchor_of(offer.id)
    while not _give(document, offer.node, anchor):  # Another project has the same id.
        anchor = f"{nodes.make_id(context.project.name)}-{anchor}"
    _give(document, offer.node, offer.old_anchor)
    return anchor


def _anchor(offer: AnchorOffer, own_id: str) -> Anchor:
    """Links lead to the first id of a signature, since themes highlight only the element that has it."""
    context = offer.context
    anchor = offer.node["ids"][0] if isinstance(offer.node, addnodes.desc_signature) else own_id
    in_index = not context.entry_options.no_index_entry
    return Anchor(context.project.name, offer.id, anchor, offer.priority.value, in_index)


def _leave_only_ids(document: nodes.document, entry: addnodes.desc) -> None:
    target = nodes.target(ids=[name for node in entry.findall(nodes.Element) for name in node["ids"]])
    document.ids |= dict.fromkeys(target["ids"], target)
    entry.parent.replace(entry, [target] if target["ids"] else [])


def _give(document: nodes.document, node: nodes.Element, name: str) -> bool:
    if not name or name in document.ids:
        return False
    node["ids"].append(name)
    document.ids[name] = node
    return True


def _is_in(document: nodes.document, node: nodes.Element) -> bool:
    """Whether a node is still in the document. An enclosing directive may have thrown it away."""
    while node.parent is not None:
        node = node.parent
    return node is document
