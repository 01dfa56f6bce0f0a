"""What rendering needs from Sphinx, and what it leaves behind for the rest of the build."""

from collections import Counter
from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass, field
from enum import IntEnum, StrEnum, auto
from pathlib import Path
from typing import NamedTuple, ParamSpec, Protocol, TypeVar, cast

from docutils import nodes
from msgspec import Struct
from sphinx import addnodes

from ..config.style import Style
from ..diagrams.layout import Job
from ..model.links import DocumentLink, IdLink, Link, NameLink, SamePageLink, Wanted
from ..model.problems import Problem
from ..model.text import Ref
from ..project import symbol_data
from ..project.dependencies import Dependencies, Tracked
from ..project.project import Project
from ..project.symbol_data import SymbolInfo
from ..project.symbols import Withheld
from ..storage.cache import digest

T = TypeVar("T")
P = ParamSpec("P")
L = TypeVar("L", bound=Link)


class Priority(IntEnum):
    """Of all the places that show a symbol, the one with the lowest number is its home. Ties go by document name."""

    NAMED = 0
    IN_CLASS = 1
    IN_GROUP = 2
    IN_NAMESPACE = 3
    IN_FILE = 4
    OUTLINE = 5
    GENERATED = 6
    BORROWED = 7  # Shown in passing, as under a class that only inherits it.


class AnchorOffer(NamedTuple):
    """A node that offers to be a symbol's anchor. The best offer on a page gets the id."""

    context: "Context"
    id: str
    priority: Priority
    node: nodes.Element
    old_anchor: str = ""  # The symbol's fragment in Doxygen's own HTML, if the page keeps such links working.
    holder: str = ""  # The class that lists the symbol, if that is not its scope.


class DeclaredName(Struct, frozen=True, array_like=True, gc=False):
    """A name in one of Sphinx's domains that the project's index does not have.

    Such are a declaration in a comment, a parameter, and a symbol under ``c:namespace``.
    """

    domain: str
    objtype: str
    name: str
    anchor: str
    priority: int
    is_searched: bool = False


class DomainTable(StrEnum):
    """The tables of Sphinx's domains in which reStructuredText defines a name."""

    LABELS = auto()
    ANONYMOUS_LABELS = auto()
    CITATIONS = auto()
    EQUATIONS = auto()


class CommentDefinition(Struct, frozen=True, array_like=True, gc=False):
    """A row that a comment adds to a `DomainTable`. Several pages may show the comment, so we pick one later."""

    table: DomainTable
    name: str
    value: tuple[str | int | None, ...]
    priority: int


@dataclass
class PageState:
    """The document that is being read."""

    docname: str
    dependencies: Dependencies = field(default_factory=Dependencies)
    links: dict[Link, Link] = field(default_factory=dict)
    offers: list[AnchorOffer] = field(default_factory=list)
    declared: list[DeclaredName] = field(default_factory=list)
    comment_labels: dict[str, Priority] = field(default_factory=dict)
    definitions: list[CommentDefinition] = field(default_factory=list)
    parsed_comments: Counter[str] = field(default_factory=Counter)
    parsed_markup: list[nodes.Node] = field(default_factory=list)  # From embed:rst and from directives' bodies.
    untypeset: list[addnodes.desc] = field(default_factory=list)
    jobs: list[Job] = field(default_factory=list)
    reported: set[Problem] = field(default_factory=set)
    sections: list[tuple[nodes.section, str]] = field(default_factory=list)  # Each with the id that it would like.
    # Further ids for nodes, given only if still free.
    spare_ids: list[tuple[nodes.Element, str]] = field(default_factory=list)
    added_types: set[tuple[str, str, str]] = field(default_factory=set)  # Project, id, and the release that brought it.
    unanchored: set[tuple[str, str]] = field(default_factory=set)  # Project and id of what is shown without a target.
    last_graph: frozenset[object] = frozenset()  # The edges of the last diagram, so that the next does not repeat it.
    _serial: int = 0

    def unique_id(self, prefix: str) -> str:
        """An id that is unique across documents too, since singlehtml joins them."""
        self._serial += 1
        return f"{prefix}-{digest(self.docname)[:8]}-{self._serial}"


@dataclass(frozen=True)
class EntryOptions:
    """The options that Sphinx's own entries have, for all the entries of one directive."""

    no_index_entry: bool = False
    no_contents_entry: bool = False
    no_typesetting: bool = False
    single_line_parameter_list: bool = False
    tparam_line_spec: bool = False


class Host(Protocol):
    """The directive that is running, for what only Sphinx's parser and events can do."""

    is_markdown: bool

    def parse_comment(self, context: "Context", text: str, scope: str) -> list[nodes.Node]: ...

    def warn(self, context: "Context", problem: Problem) -> None: ...

    def finish_entry(self, node: addnodes.desc, name: str) -> None: ...

    def version_added(self, version: str, name: str) -> list[nodes.Node]: ...

    def listing_link(self, context: "Context", info: SymbolInfo) -> DocumentLink | None: ...

    def list_link(self, context: "Context", page_id: str) -> DocumentLink | None: ...


@dataclass(frozen=True)
class Context:
    """One directive's view of the build."""

    page: PageState
    project: Project
    style: Style
    priority: Priority | None  # None for a directive that makes no link targets.
    host: Host
    image_uri: Callable[[Path], str]
    source: tuple[str, int]
    is_generated: bool = False  # The page belongs to the generated reference.
    subject_id: str = ""  # The symbol that the directive names.
    extensions: Container[str] = ()  # The Sphinx extensions that are loaded.
    entry_options: EntryOptions = EntryOptions()
    page_scopes: Mapping[str, str] = field(default_factory=dict)  # What cpp:namespace and c:namespace have set.
    doubled_scope: str = ""  # With Convention.FLAT_CONTENT, a class is also named with this before its full name.
    described: SymbolInfo | None = None  # Whose comment is being rendered.

    def parse_rst(self, text: str, scope: str) -> list[nodes.Node]:
        return self.host.parse_comment(self, text, scope)

    def finish_entry(self, node: addnodes.desc, info: SymbolInfo) -> None:
        """Emit the event that lets other extensions change an entry, as Sphinx does for its own."""
        self.host.finish_entry(node, info.full_name)

    def scope_on_page(self, language: str) -> str:
        return self.page_scopes.get("c" if language == "C" else "cpp", "")

    def ask(self, function: Tracked[P, T], /, *arguments: P.args, **_keywords: P.kwargs) -> T:
        """Call a tracked function on the project, and make the page depend on the result."""
        return self.page.dependencies.call(function, self.project, arguments)

    def info(self, item_id: str) -> SymbolInfo | None:
        return self.ask(symbol_data.info, item_id)

    def skips(self, info: SymbolInfo, *, skip: bool) -> bool:
        """Handlers of ``doxygen-skip-member`` have the last word."""
        has_handlers = self.ask(symbol_data.has_skip_handlers)
        return self.ask(symbol_data.is_skipped, info.id, "skip" if skip else "show") if has_handlers else skip

    def is_gone(self, info: SymbolInfo) -> bool:
        """Whether `internal` or `exclude` hides a symbol. They do not inside a hidden one that the directive names."""
        if info.withheld < Withheld.INTERNAL:
            return False
        subject = self.info(self.subject_id) if self.subject_id else None
        return subject is None or subject.withheld < info.withheld

    def shows(self, setting: str) -> bool:
        """Whether to show what a setting such as SHOW_HEADERFILE controls. Only generated pages follow those."""
        return not self.is_generated or self.ask(symbol_data.is_on, setting)

    def report(self, problem: Problem) -> None:
        """Warn, once on each page."""
        if problem not in self.page.reported:
            self.page.reported.add(problem)
            self.host.warn(self, problem)

    def note_link(self, link: L) -> L:
        """Note a link, so that the page is written again when the link leads somewhere else."""
        return cast(L, self.page.links.setdefault(link, link))

    def link(self, item_id: str, *, url: str = "", with_brief: bool = False, is_type: bool = False) -> IdLink:
        return self.note_link(IdLink(self.project.name, item_id, url, with_brief, is_type))

    def link_to(self, ref: Ref, *, with_brief: bool = False, is_type: bool = False) -> IdLink:
        url = ref.url or (self.ask(symbol_data.tagged_address, ref.tagfile, ref.id) if ref.tagfile else "")
        return self.link(ref.id, url=url, with_brief=with_brief, is_type=is_type)

    def link_on_page(self, item_id: str) -> SamePageLink:
        return self.note_link(SamePageLink(self.project.name, item_id, self.page.docname))

    def link_to_name(self, name: str, scope: str = "", wanted: Wanted = Wanted.TYPE) -> NameLink:
        return self.note_link(NameLink(self.project.name, name, scope, wanted))

    def reference(self, link: Link, *content: nodes.Node) -> nodes.Element:
        child = (
            content[0]
            if len(content) == 1 and isinstance(content[0], nodes.Element)
            else nodes.inline("", "", *content)
        )
        return addnodes.pending_xref(
            "",
            child,
            refdomain="doxygen",
            reftype="link",
            reftarget=link.id if isinstance(link, IdLink) else "",
            refdoc=self.page.docname,
            link=link,
        )

    def priority_of(self, item_id: str) -> Priority:
        if self.priority is None:
            return Priority.BORROWED
        return Priority.NAMED if item_id == self.subject_id and self.priority < Priority.OUTLINE else self.priority

    def offer_anchor(self, item_id: str, node: nodes.Element, *, borrowed: bool = False, holder: str = "") -> None:
        if self.priority is None:
            self.page.unanchored.add((self.project.name, item_id))
            return
        priority = Priority.BORROWED if borrowed else self.priority_of(item_id)
        old_anchor = self.ask(symbol_data.old_anchor, item_id) if self.is_generated else ""
        self.page.offers.append(AnchorOffer(self, item_id, priority, node, old_anchor, holder))
        if isinstance(node, addnodes.desc_signature):
            # Handlers of object-description-transform expect an id. A better offer on the page takes it away.
            node["ids"].append(self.anchor_of(item_id))

    def anchor_of(self, item_id: str) -> str:
        return self.project.config.anchor_prefix + "-".join(self.project.public_id(item_id).split())

    def section(self, title: list[nodes.Node], content: list[nodes.Node], anchor: str = "") -> nodes.section:
        node = nodes.section("", nodes.title("", "", *title), *content)
        self.page.sections.append((node, anchor))
        return node

    def target(self, item_id: str) -> list[nodes.Element]:
        """An anchor, for a symbol that has no signature here."""
        if not item_id:
            return []
        node = nodes.target()
        self.offer_anchor(item_id, node)
        return [] if self.priority is None else [node]
