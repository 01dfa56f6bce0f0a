"""What Doxygen adds to a description: graphs, and sentences about definitions and relations."""

import re
from dataclasses import dataclass, field

from ...model.addresses import compound_of
from ...model.graph import EmbeddedGraph, GraphKind, Picture
from ...model.kinds import Kind
from ...model.names import leaf
from ...model.text import Ref
from ..documents import Element
from ..graphs.drawing import kind_from_name
from ..graphs.imagemap import read_areas
from .document import Links, classes, matching, remove, select, source_line, words
from .records import Sentence, SentenceKind, SourceRef
from .titles import OPAQUE_NAME, decoded_name

_KIND_BY_MAP = {"_inherit__map": GraphKind.INHERITANCE, "_coll__map": GraphKind.COLLABORATION}


@dataclass
class Notices:
    """Each method takes what it reads out of the page, which leaves the author's own words."""

    links: Links
    definitions: dict[str, SourceRef] = field(default_factory=dict)
    sentences: list[Sentence] = field(default_factory=list)

    def take_definition(self, description: Element, subject: str) -> None:
        for paragraph in list(select(description, "p", "definition")):
            if len(found := paragraph.findall("a")) > 0:
                file = min(found, key=source_line)
                self.definitions[subject] = SourceRef(self.links.ref(file), max(map(source_line, found)))
            for source in matching(paragraph, "following-sibling::div[@class='fragment']"):  # INLINE_SOURCES
                remove(source)
            remove(paragraph)

    def take_relations(self, description: Element, subject: str, name: str) -> None:
        for paragraph in description.findall("p"):
            if "reference" in classes(paragraph):
                self.take_sentence(paragraph, SentenceKind.CALLS, subject)
            elif self._names_overrides(paragraph, name):
                self.take_sentence(paragraph, SentenceKind.OVERRIDES, subject)

    def take_sentence(self, paragraph: Element, topic: SentenceKind, subject: str) -> None:
        found = paragraph.findall("a")
        wording = (paragraph.text or "").strip() or "".join(link.tail or "" for link in found[-1:])
        targets = tuple(SourceRef(self.links.ref(link), source_line(link)) for link in found)
        self.sentences.append(Sentence(topic, subject, wording, targets))
        remove(paragraph)

    def take_graphs(self, parent: Element, kinds: tuple[GraphKind, ...]) -> tuple[EmbeddedGraph, ...]:
        """`kinds` are those that Doxygen shows here, in its order. They stand in where file names tell nothing."""
        graphs: list[EmbeddedGraph] = []
        for frame in list(select(parent, "div", "dyncontent")):
            image = next(frame.iter("img", "iframe", "object", "embed"), None)
            if image is not None and (address := image.get("src") or image.get("data")):
                file, map_name = self.links.file(address), image.get("usemap", "")
                by_map = next((kind for ending, kind in _KIND_BY_MAP.items() if map_name.endswith(ending)), None)
                kind = kind_from_name(file) or by_map or kinds[min(len(graphs), len(kinds) - 1)]
                graphs.append(EmbeddedGraph(kind, Picture("", read_areas(frame.iter("area"), ""), file)))
            remove(frame)
        for heading in list(select(parent, "div", "dynheader")):
            remove(heading)
        return tuple(graphs)

    def _names_overrides(self, paragraph: Element, name: str) -> bool:
        """Each link leads to a member but bears the name of its class."""
        refs = [self.links.ref(link) for link in paragraph if link.get("class") in {"el", "elRef"}]
        return (
            0 < len(refs) == len(paragraph)
            and is_generated(paragraph)
            and all(_bears_class_name(ref, name) for ref in refs)
        )


def is_generated(paragraph: Element) -> bool:
    """Doxygen's own sentences have no markup but links, and no space after their full stop."""
    ending = (paragraph[-1].tail if len(paragraph) else paragraph.text) or ""
    is_plain = all(child.tag == "a" for child in paragraph) and not classes(paragraph)
    return is_plain and bool(words(paragraph)) and ending != "" and not ending[-1].isspace()


def _bears_class_name(ref: Ref, member_name: str) -> bool:
    page, anchor = compound_of(ref.id), ref.id.rpartition("_1")[2]
    if not page or not re.fullmatch(r"g?a[0-9a-f]{32}", anchor):
        return False
    shown = leaf(ref.text.replace(".", "::").strip("<>") if ref.text.startswith("<") else ref.text.replace(".", "::"))
    if OPAQUE_NAME.search(page) or anchor.startswith("g"):
        return shown != member_name and "(" not in ref.text
    return shown == leaf(decoded_name(page, Kind.CLASS)).partition("-")[0]
