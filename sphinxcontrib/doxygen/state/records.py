"""What the environment keeps of each page: hashes, links and anchors, but nothing of the model."""

import zlib
from typing import NamedTuple

import msgspec
from docutils import nodes

from ..diagrams.layout import Job
from ..render.context import Claim, Page
from ..render.nodes import Link
from .session import Session


class Showing(msgspec.Struct, array_like=True, gc=False):
    project: str
    id: str
    anchor: str
    rank: int


class Record(msgspec.Struct, array_like=True):
    showings: list[Showing]
    links: list[Link]
    jobs: list[Job]


class Stored(NamedTuple):
    """Bytes, since Sphinx pickles the whole environment for every chunk of a parallel build."""

    record: bytes
    project_answers: bytes
    file_answers: dict[str, str]

    @classmethod
    def of(cls, page: Page, showings: list[Showing]) -> "Stored":
        record = Record(showings, list(page.links), page.jobs)
        packed = (zlib.compress(msgspec.msgpack.encode(part), 1) for part in (record, page.answers.of_projects))
        return cls(next(packed), next(packed), page.answers.of_files)

    def unpack_record(self) -> Record:
        return msgspec.msgpack.decode(zlib.decompress(self.record), type=Record)

    def unpack_answers(self) -> dict[str, str]:
        return msgspec.msgpack.decode(zlib.decompress(self.project_answers), type=dict[str, str])


def settle_anchors(page: Page, document: nodes.document, session: Session) -> list[Showing]:
    """Give each symbol's id to its best claim on the page."""
    best: dict[tuple[str, str], Claim] = {}
    for claim in page.claims:
        key = claim.project, claim.id
        if (key not in best or claim.rank < best[key].rank) and _is_in(document, claim.node):
            best[key] = claim
    showings = []
    for claim in best.values():
        anchor = session.project(claim.project).config.anchor_prefix + "-".join(claim.id.split())
        while anchor in document.ids:  # Another project has the same id.
            anchor = f"{nodes.make_id(claim.project)}-{anchor}"
        for name in (anchor, claim.old_anchor):
            if name and name not in document.ids:
                claim.node["ids"].append(name)
                document.ids[name] = claim.node
        showings.append(Showing(claim.project, claim.id, anchor, claim.rank.value))
    for claim in page.claims:
        if isinstance(claim.node, nodes.target) and not claim.node["ids"] and claim.node.parent:
            claim.node.parent.remove(claim.node)
    for section, wish in page.sections:
        if not section["ids"]:
            anchor = wish or nodes.make_id(section[0].astext())
            section["ids"].append(anchor if anchor and anchor not in document.ids else page.unique_id("section"))
            document.ids[section["ids"][0]] = section
    return showings


def _is_in(document: nodes.document, node: nodes.Element) -> bool:
    """What a directive rendered may have been thrown away."""
    while node.parent is not None:
        node = node.parent
    return node is document
