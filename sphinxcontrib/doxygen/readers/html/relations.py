"""Bases, used types, overrides and calls, from the graphs, lists and sentences of a site."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from ...model.addresses import compound_of, id_from_address, is_absolute
from ...model.containers import closure
from ...model.entities import Compound, Entity, Relation
from ...model.graph import EmbeddedGraph, Graph, GraphKind, Verb
from ...model.names import leaf, squeeze, tidy
from ...model.text import Ref
from ..graphs.drawing import kind_from_name
from .records import HtmlPage, ScannedSource, Sentence, SentenceKind

GraphLoader = Callable[[str, GraphKind | None], Graph | None]

_VERBS = {GraphKind.INHERITANCE: Verb.INHERITS, GraphKind.COLLABORATION: Verb.USES, GraphKind.CALLS: Verb.CALLS}
_SIBLING_KINDS = ({GraphKind.INHERITANCE, GraphKind.COLLABORATION}, {GraphKind.INCLUDES, GraphKind.INCLUDED_BY})


class Relations(Struct, frozen=True):
    """Each table is keyed by the id of an entity."""

    outgoing: dict[str, list[Relation]] = {}
    overrides: dict[str, list[str]] = {}
    overridden_by: dict[str, list[str]] = {}
    graphs: dict[str, tuple[EmbeddedGraph, ...]] = {}  # Graphs whose kind was corrected by their content.


class RelationFinder:
    def __init__(
        self, pages: dict[str, HtmlPage], heads: dict[str, Compound], sources: dict[str, ScannedSource]
    ) -> None:
        self._found = Relations()
        self._pages = pages
        self._heads = heads
        self._sources = sources
        self._by_id = {page.compound.id: page for page in pages.values() if page.compound is not None}
        # Since 1.13 Doxygen can take the name in a function's definition for a call.
        self._doubts_recursion = any(page.version >= (1, 13) for page in pages.values())
        self._members = {member.id: member for page in pages.values() for member in page.described}

    def find(self, load: GraphLoader) -> Relations:
        """Read all the evidence, from the most exact to the least."""
        self._read_graphs(load)
        self._read_hierarchy()
        self._read_base_sentences()
        self._read_inherited_tables()
        for class_id in self._by_id.keys() & self._found.outgoing.keys():
            self._found.outgoing[class_id] = [
                self._as_declared(class_id, each) for each in self._found.outgoing[class_id]
            ]
        self._read_override_sentences()
        self._read_call_sentences()
        return self._found

    def _read_graphs(self, load: GraphLoader) -> None:
        entities: list[Entity] = [*self._heads.values(), *self._members.values()]
        for entity in entities:
            for embedded in self._with_true_kinds(entity, load):
                graph = load(embedded.picture.file, embedded.kind) if embedded.kind in _VERBS else None
                self._add(entity.id, _from_focus(graph, _VERBS[embedded.kind], entity.id) if graph else ())

    def _read_hierarchy(self) -> None:
        trees = (page for name, page in self._pages.items() if id_from_address(name) == "hierarchy")
        rows: dict[str, dict[str, list[Ref]]] = defaultdict(lambda: defaultdict(list))
        for entry in (entry for tree in trees for entry in tree.entries if entry.ref.id in self._by_id):
            rows[entry.ref.id][squeeze(entry.ref.text)] += [entry.parent] if entry.parent else []
        for class_id, bases_by_label in rows.items():
            # The instances of a template link to its page, but their bases are not its own.
            title = squeeze(self._by_id[class_id].title)
            label = next((label for label in bases_by_label if label in title), next(iter(bases_by_label)))
            self._add(class_id, map(_base, bases_by_label[label]))

    def _read_base_sentences(self) -> None:
        def is_upward(sentence: Sentence) -> int:
            known = {*self._ancestors(sentence.subject), *(ref.id for ref in self._by_id[sentence.subject].ancestors)}
            return sum(target.ref.id in known for target in sentence.targets)

        for sentence, is_forward in self._directed(SentenceKind.BASES, is_upward):
            if is_forward:
                self._add(sentence.subject, (_base(target.ref) for target in sentence.targets))

    def _read_inherited_tables(self) -> None:
        """Tables of inherited members name bases at any distance, so they count only for bases not yet known."""
        for class_id, page in sorted(self._by_id.items(), key=lambda item: len(item[1].ancestors)):
            known = self._ancestors(class_id)
            others = {ref.id: ref for ref in page.ancestors if ref.id not in known}
            further = {ancestor for base_id in others for ancestor in self._ancestors(base_id)}
            nearest = [ref for ref in others.values() if ref.id not in further]
            is_lone = len(nearest) == 1 and not self._bases(class_id)
            self._add(class_id, (replace(_base(ref), indirect=not is_lone) for ref in nearest))

    def _as_declared(self, class_id: str, relation: Relation) -> Relation:
        """A base with its access: from the source, or else from what its public members become in the subclass."""
        if relation.verb is not Verb.INHERITS or relation.indirect:
            return relation
        head, base = self._heads[class_id], self._by_id.get(relation.target.id)
        source = self._sources.get(head.file, ScannedSource())
        if declared := source.bases.get(f"{leaf(head.name)}:{leaf(relation.target.text)}"):
            return replace(relation, access=declared[0], virtual=declared[1])
        members = base.compound.members if base and base.compound and relation.access == "public" else ()
        anchors = (member.id.rpartition("_1")[2] for member in members if member.access == "public")
        accesses = (self._by_id[class_id].restricted.get(anchor) for anchor in anchors)
        return replace(relation, access=next(filter(None, accesses), relation.access))

    def _read_override_sentences(self) -> None:
        def is_upward(sentence: Sentence) -> int:
            owner, others = compound_of(sentence.subject), [compound_of(each.ref.id) for each in sentence.targets]
            return sum((other in self._ancestors(owner)) - (owner in self._ancestors(other)) for other in others)

        for sentence, is_forward in self._directed(SentenceKind.OVERRIDES, is_upward):
            lists = self._found.overrides if is_forward else self._found.overridden_by
            lists[sentence.subject] = [target.ref.id for target in sentence.targets]

    def _read_call_sentences(self) -> None:
        def is_outgoing(sentence: Sentence) -> int:
            # Variables and types are used, and do not use.
            used = sum(not re.search(r"\)$|\boperator\b", target.ref.text) for target in sentence.targets)
            return -1 if self._members[sentence.subject].params is None else used

        at_line = {
            (place.ref.id, place.line, self._members[item_id].name): item_id
            for page in self._pages.values()
            for item_id, place in page.definitions.items()
            if item_id in self._members
        }
        for sentence, is_forward in self._directed(SentenceKind.CALLS, is_outgoing):
            for target in sentence.targets:
                name = target.ref.text.removesuffix("()")
                other = at_line.get((target.ref.id, target.line, leaf(name)), "") if target.line else target.ref.id
                if is_forward and (other or name != target.ref.text):
                    self._add(sentence.subject, [Relation(Verb.CALLS, Ref(name, other, url=target.ref.url))])
                elif not is_forward and other in self._members:
                    self._add(
                        other, [Relation(Verb.CALLS, Ref(self._members[sentence.subject].name, sentence.subject))]
                    )

    def _directed(self, topic: SentenceKind, evidence: Callable[[Sentence], int]) -> Iterator[tuple[Sentence, bool]]:
        """Each sentence, and whether its wording is the forward one. A subject with both has the forward first."""
        sentences = [
            sentence for page in self._pages.values() for sentence in page.sentences if sentence.topic is topic
        ]
        votes: Counter[str] = Counter()
        for _, group in groupby(sentences, lambda sentence: sentence.subject):
            forward, *converses = group
            votes[forward.wording] += 1 if converses else max(-1, min(evidence(forward), 1))
            votes.subtract(sentence.wording for sentence in converses)
        return ((sentence, votes[sentence.wording] > 0) for sentence in sentences if votes[sentence.wording])

    def _with_true_kinds(self, entity: Entity, load: GraphLoader) -> tuple[EmbeddedGraph, ...]:
        """Under SHORT_NAMES, a page's only graph may be of either kind that the page can show, so look inside it."""
        if len(entity.graphs) == 1 and kind_from_name((lone := entity.graphs[0]).picture.file) is None:
            graph = load(lone.picture.file, None)
            if graph and graph.kind and {graph.kind, lone.kind} in _SIBLING_KINDS:
                self._found.graphs[entity.id] = (replace(lone, kind=graph.kind),)
        return self._found.graphs.get(entity.id, entity.graphs)

    def _add(self, subject: str, relations: Iterable[Relation]) -> None:
        """Add what is not yet known."""
        known = {_identity(relation) for relation in self._found.outgoing.get(subject, ())}
        if self._doubts_recursion:
            known.add((Verb.CALLS, subject))
        if new := [relation for relation in dict.fromkeys(relations) if _identity(relation) not in known]:
            self._found.outgoing.setdefault(subject, []).extend(new)

    def _bases(self, class_id: str) -> list[str]:
        return [each.target.id for each in self._found.outgoing.get(class_id, ()) if each.verb is Verb.INHERITS]

    def _ancestors(self, class_id: str) -> set[str]:
        return closure(self._bases(class_id), self._bases)


def _identity(relation: Relation) -> tuple[Verb, str]:
    return relation.verb, relation.target.id or leaf(relation.target.text)


def _base(ref: Ref) -> Relation:
    return Relation(Verb.INHERITS, replace(ref, text=tidy(ref.text)))


def _from_focus(graph: Graph, verb: Verb, subject: str) -> Iterator[Relation]:
    nodes = {node.key: node for node in graph.nodes}
    for edge in graph.edges:
        if edge.verb is verb and nodes[edge.source].focus:
            node = nodes[edge.target]
            url = node.url if is_absolute(node.url) else ""
            target = Ref(tidy(node.label), subject if node.focus else node.ref, node.tagfile, url)
            yield Relation(verb, target, tuple(sorted(set(edge.labels) - {"..."})), edge.access)
