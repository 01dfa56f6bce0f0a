"""What rendering needs from Sphinx, and what it leaves behind for the rest of the build."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum
from pathlib import Path
from typing import NamedTuple, TypeVar

from docutils import nodes
from sphinx import addnodes

from ..diagrams.layout import Job
from ..model.problems import Problem
from ..model.text import Ref
from ..project import questions
from ..project.cache import digest
from ..project.project import Project
from ..project.questions import Answers, Card
from .nodes import Link

T = TypeVar("T")


class Rank(IntEnum):
    """Of all the places that show a symbol, the lowest rank is its home. Ties go by document name."""

    NAMED = 0
    IN_CLASS = 1
    IN_GROUP = 2
    IN_NAMESPACE = 3
    IN_FILE = 4
    OUTLINE = 5
    GENERATED = 6
    BORROWED = 7  # Under a class that only inherits it.


class Claim(NamedTuple):
    """A node that offers to be a symbol's anchor."""

    project: str
    id: str
    rank: Rank
    node: nodes.Element
    old_anchor: str = ""  # Its fragment in Doxygen's own HTML, on a page that keeps old links working.


@dataclass
class Page:
    """The document that is being read."""

    docname: str
    answers: Answers = field(default_factory=Answers)
    links: dict[Link, Link] = field(default_factory=dict)
    claims: list[Claim] = field(default_factory=list)
    jobs: list[Job] = field(default_factory=list)
    reported: set[Problem] = field(default_factory=set)
    sections: list[tuple[nodes.section, str]] = field(default_factory=list)  # Each with the id that it would like.
    last_graph: frozenset[object] = frozenset()  # What the diagram above says.
    _serial: int = 0

    def unique_id(self, prefix: str) -> str:
        """Unique across documents too, which singlehtml joins."""
        self._serial += 1
        return f"{prefix}-{digest(self.docname)[:8]}-{self._serial}"


@dataclass(frozen=True)
class Style:
    macro_bodies: bool = True
    enumerator_values: bool = True
    includes: bool = True
    parameters_first: bool = False
    line_length: int | None = None
    in_contents: bool = True
    qualified_in_contents: bool = False


@dataclass(frozen=True)
class Context:
    """One directive's view of the build."""

    page: Page
    project: Project
    style: Style
    rank: Rank | None  # None for a directive that makes no link targets.
    warn: Callable[[Problem], None]
    parse_rst: Callable[[str, str], list[nodes.Node]]  # Text, and the scope that its roles start from.
    image_uri: Callable[[Path], str]
    source: tuple[str, int]
    is_generated: bool = False  # Its page stands in for one of Doxygen's site.
    subject_id: str = ""  # The symbol that the directive names.

    def ask(self, question: Callable[..., T], *arguments: str) -> T:
        return self.page.answers.ask(question, self.project, *arguments)

    def card(self, item_id: str) -> Card | None:
        return self.ask(questions.card, item_id)

    def report(self, problem: Problem) -> None:
        """Warn, once on each page."""
        if problem not in self.page.reported:
            self.page.reported.add(problem)
            self.warn(problem)

    def link(self, item_id: str = "", *, name: str = "", role: str = "", scope: str = "", url: str = "") -> Link:
        link = Link(self.project.name, item_id, name, role, scope, url)
        return self.page.links.setdefault(link, link)

    def link_to(self, ref: Ref, role: str = "") -> Link:
        url = ref.url or (self.ask(questions.tagged_address, ref.tagfile, ref.id) if ref.tagfile else "")
        return self.link(ref.id, role=role, url=url)

    def reference(self, link: Link, *content: nodes.Node) -> nodes.Element:
        child = (
            content[0]
            if len(content) == 1 and isinstance(content[0], nodes.Element)
            else nodes.inline("", "", *content)
        )
        return addnodes.pending_xref(
            "", child, refdomain="doxygen", reftype="link", reftarget=link.id, refdoc=self.page.docname, link=link
        )

    def claim(self, item_id: str, node: nodes.Element, *, borrowed: bool = False) -> None:
        if self.rank is None:
            return
        rank = Rank.NAMED if item_id == self.subject_id and self.rank < Rank.OUTLINE else self.rank
        old_anchor = self.ask(questions.old_anchor, item_id) if self.is_generated else ""
        self.page.claims.append(
            Claim(self.project.name, item_id, Rank.BORROWED if borrowed else rank, node, old_anchor)
        )

    def section(self, title: list[nodes.Node], content: list[nodes.Node], anchor: str = "") -> nodes.section:
        node = nodes.section("", nodes.title("", "", *title), *content)
        self.page.sections.append((node, anchor))
        return node

    def target(self, item_id: str, *, borrowed: bool = False) -> list[nodes.Element]:
        """An anchor, for a symbol that has no signature here."""
        if self.rank is None or not item_id:
            return []
        node = nodes.target()
        self.claim(item_id, node, borrowed=borrowed)
        return [node]
