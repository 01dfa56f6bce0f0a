"""Which pages a generated reference has, and how they nest."""

from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple
from weakref import WeakKeyDictionary

from ...config.projects import ApiConfig
from ...messages import N_, _
from ...model.containers import closure
from ...model.graph import Verb
from ...model.kinds import CLASS_KINDS, PAGE_KINDS, PROSE_SUFFIXES, SCOPE_KINDS, Kind
from ...project.project import Project
from ...project.public import without_withheld
from ...project.symbols import Symbol, Withheld
from ...render.type_uses import use_table
from ...storage.cache import digest
from .division import Divisions, NameIndex, Part, divide, divided_tree
from .document_filter import DocumentFilter
from .page_names import TakenNames, doxygen_name, readable_names, shortened

MAIN_PAGE = "indexpage"


class Role(Enum):
    ROOT = auto()
    TREE = auto()
    HIERARCHY = auto()
    COMPOUND = auto()
    SOURCE = auto()
    INDEXES = auto()  # The page above all INDEX pages.
    INDEX = auto()


class PageList(NamedTuple):
    """A page below the root."""

    title: str
    about: str
    kinds: frozenset[Kind] = frozenset()  # Those whose pages hang under it.
    title_for_c: str = ""


LISTS = {
    "topics": PageList(N_("Topics"), N_("the library by subject"), frozenset({Kind.GROUP})),
    "modules": PageList(N_("Modules"), N_("what each module exports"), frozenset({Kind.MODULE})),
    "namespaces": PageList(
        N_("Namespaces"), N_("functions, types and constants by scope"), frozenset({Kind.NAMESPACE})
    ),
    "concepts": PageList(N_("Concepts"), N_("what templates ask of their arguments"), frozenset({Kind.CONCEPT})),
    "annotated": PageList(N_("Classes"), N_("each type and its members"), CLASS_KINDS, N_("Data structures")),
    "hierarchy": PageList(N_("Class hierarchy"), N_("what derives from what, in diagrams")),
    "files": PageList(N_("Files"), N_("what each file declares"), frozenset({Kind.DIR, Kind.FILE}), N_("Headers")),
    "pages": PageList(N_("Pages"), N_("guides and lists"), frozenset({Kind.PAGE})),
    "examples": PageList(N_("Examples"), N_("programs that use the library"), frozenset({Kind.EXAMPLE})),
}
_ORDER_FOR_C = ("topics", "files", "annotated", "pages", "examples", "modules", "namespaces", "concepts", "hierarchy")
_DEEPEST = 12
_INDEX_TITLES = {
    NameIndex.CLASSES: N_("Classes"),
    NameIndex.FUNCTIONS: N_("Functions"),
    NameIndex.MACROS: N_("Macros"),
    NameIndex.TYPES: N_("Enums and typedefs"),
    NameIndex.VARIABLES: N_("Variables and constants"),
    NameIndex.MEMBERS: N_("Class members"),
}
_INDEX_TITLES_FOR_C = _INDEX_TITLES | {NameIndex.CLASSES: N_("Data structures"), NameIndex.MEMBERS: N_("Fields")}
_PART_TITLES = {
    Kind.CLASS: N_("Classes"),
    Kind.NAMESPACE: N_("Namespaces"),
    Kind.CONCEPT: N_("Concepts"),
    Kind.FILE: N_("Files"),
    Kind.DIR: N_("Directories"),
    Kind.GROUP: N_("Topics"),
    Kind.FUNCTION: N_("Functions"),
    Kind.VARIABLE: N_("Variables"),
    Kind.TYPEDEF: N_("Typedefs"),
    Kind.ENUM: N_("Enums"),
    Kind.DEFINE: N_("Macros"),
}


@dataclass
class PlannedPage:
    docname: str
    role: Role
    title: str
    subject: str = ""  # The id of its compound, its key in LISTS, or its NameIndex.
    label: str = ""  # A shorter title, for where the page above it is in sight.
    anchor_words: str = ""  # What the anchor of a translated title is made from, in every language.
    is_part: bool = False  # It holds some of its parent's content, and has that page's role and subject.
    parent: str = ""
    children: list[str] = field(default_factory=list)


class Plan:
    """The pages of one project's generated reference. There are none for a project without ``api``."""

    def __init__(self, project: Project, documents: DocumentFilter | None) -> None:
        self.project_name = project.name
        self.api = project.config.api or ApiConfig("")
        self.template_folders: list[Path] = []
        self.placed_by_author: set[str] = set()  # In a toctree of the author's, and so in none of ours.
        self.moved: dict[str, str] = {}  # By Doxygen's name for a page, its docname, where they differ.
        self.pages: dict[str, PlannedPage] = {}
        self.docname_of: dict[str, str] = {}  # By the id of a compound.
        self.listing_of: dict[str, str] = {}  # By the id of a file.
        self.parts: dict[str, Part] = {}  # By docname. An index that is not divided is its own part.
        self.parts_of: dict[str, list[str]] = {}  # By the docname of a divided page.
        self.root = PlannedPage("", Role.ROOT, "")
        if project.config.api:
            self._add_pages(project, documents)

    def below(self, page: PlannedPage) -> list[str]:
        """The documents that a page's toctree lists."""
        if self.api.has_own_root and page.role is Role.ROOT:
            return []
        return [name for name in page.children if name not in self.placed_by_author]

    def _add_pages(self, project: Project, documents: DocumentFilter | None) -> None:
        # The tool that we replace gave private classes their pages too.
        self._index = without_withheld(project.whole_index, Withheld.INTERNAL) if self.api.former else project.index
        self._shows_namespaces = project.public.is_on("SHOW_NAMESPACES")
        ignores_case = documents is not None and documents.ignores_case
        self._names = TakenNames(ignores_case=ignores_case or self.api.has_readable_names)
        self._doxygens_names = TakenNames(ignores_case=ignores_case)
        self._doxygens_name_of: dict[str, str] = {}
        compounds = self._compounds()
        reserved = (*LISTS, "index_all", *(f"index_{name}" for name in NameIndex))
        readable = readable_names(compounds.values(), reserved) if self.api.has_readable_names else {}
        if not self.api.former:
            use_table(project)
        languages = {symbol.language for symbol in compounds.values() if symbol.kind in CLASS_KINDS | {Kind.FILE}}
        self.is_c = "C" in languages and not languages - {"C", "Markdown"}
        title = _("API reference") if self.api.title == ApiConfig.title else self.api.title
        self.root = self._add(self.api.root, Role.ROOT, title, MAIN_PAGE if MAIN_PAGE in self._index.symbols else "")
        self.root.anchor_words = self.api.title
        for symbol in compounds.values():
            title = symbol.short_name if symbol.kind in {Kind.FILE, Kind.DIR} else symbol.full_name
            page = self._add(project.public_id(symbol.id), Role.COMPOUND, title, symbol.id, readable.get(symbol.id, ""))
            self.docname_of[symbol.id] = page.docname
        for name in _ORDER_FOR_C if self.is_c else LISTS:
            self._add_list(project, name, compounds)
        divisions = project.tools.cache.remember(
            "divisions",
            digest(project.fingerprint, str(bool(self.api.former)), *compounds),
            Divisions,
            lambda: divide(project, compounds),
        )
        project.add_to_outline(divisions)
        for symbol in compounds.values():
            page = self.pages[self.docname_of[symbol.id]]
            self._add_parts(page, divisions.compounds.get(symbol.id, []))
            if symbol.has_listing and project.public.lists(symbol):
                self._add_listing(page, symbol, divisions.listings.get(symbol.id, []))
        has_class_index = project.public.is_on("ALPHABETICAL_INDEX")
        self._add_indexes(
            {name: parts for name, parts in divisions.indexes.items() if has_class_index or name != NameIndex.CLASSES}
        )
        if documents:
            self._leave_out({docname for docname in self.pages if not documents.accepts(docname)})
        self.moved = {
            f"{self.api.folder}/{name}": docname
            for docname in self.pages
            for name in (self._doxygens_name_of[docname], shortened(self._doxygens_name_of[docname]))
            if name not in self._names
        }

    def _add_listing(self, page: PlannedPage, file: Symbol, parts: list[Part]) -> None:
        title = _("Source of {file}").format(file=file.short_name)
        listing = self._add(f"{file.id}_source", Role.SOURCE, title, file.id, f"{self._stem(page)}_source")
        listing.anchor_words = f"Source of {file.short_name}"
        self._hang(listing, page)
        self.listing_of[file.id] = listing.docname
        if parts:
            self.parts[listing.docname] = parts[0]
            self.parts_of[listing.docname] = [listing.docname]
            self._add_parts(listing, parts[1:])

    def _add_indexes(self, indexes: dict[NameIndex, list[Part]]) -> None:
        if not indexes:
            return
        above = self._add("index_all", Role.INDEXES, _("A to Z"))
        above.anchor_words = "A to Z"
        self._hang(above, self.root)
        for name, parts in indexes.items():
            label = _((_INDEX_TITLES_FOR_C if self.is_c else _INDEX_TITLES)[name])
            page = self._add(f"index_{name}", Role.INDEX, _("{names} from A to Z").format(names=label), name)
            page.label, page.anchor_words = label, f"{name} from A to Z"
            self._hang(page, above)
            if parts[0].slug:
                self._add_parts(page, parts)
            else:
                self.parts[page.docname] = parts[0]

    def _add_parts(self, page: PlannedPage, parts: list[Part]) -> None:
        for part in parts:
            sort, sort_title = "", ""
            if enum := self._index.symbols.get(part.enum_id):
                sort, sort_title = enum.leaf or "values", _("Values of {enum}").format(enum=enum.short_name)
            elif part.verb is Verb.INHERITS:
                sort, sort_title = "subclasses", _("Subclasses")
            elif part.verb:
                sort, sort_title = "includers", _("Included by")
            elif page.role is Role.COMPOUND:
                sort, sort_title = part.kind.value, _(_PART_TITLES.get(part.kind, N_("Members")))
            label = ", ".join(filter(None, (sort_title, part.label)))
            name, readable = (
                "-".join(filter(None, (stem, sort, part.slug)))
                for stem in (self._doxygens_name_of[page.docname], self._stem(page))
            )
            added = self._add(name, page.role, f"{page.label or page.title}: {label}", page.subject, readable)
            added.label, added.anchor_words, added.is_part = label, name, True
            self._hang(added, page)
            self.parts[added.docname] = part
            self.parts_of.setdefault(page.docname, []).append(added.docname)

    def _leave_out(self, docnames: set[str]) -> None:
        """Remove pages. The children of each take its place, but its parts are removed with it."""
        docnames |= {part for docname in docnames for part in self.parts_of.get(docname, ())}

        def kept(children: list[str]) -> list[str]:
            return [
                name
                for child in children
                for name in (kept(self.pages[child].children) if child in docnames else [child])
            ]

        for page in self.pages.values():
            page.parent = ""
        for page in self.pages.values():
            if page.docname not in docnames:
                page.children = kept(page.children)
                for child in page.children:
                    self.pages[child].parent = page.docname
        self.pages = {name: page for name, page in self.pages.items() if name not in docnames}
        self.docname_of = {key: name for key, name in self.docname_of.items() if name not in docnames}
        self.parts_of = {key: [name for name in names if name not in docnames] for key, names in self.parts_of.items()}
        self.listing_of = {key: name for key, name in self.listing_of.items() if name not in docnames}

    def _compounds(self) -> dict[str, Symbol]:
        """The compounds that get a page. A namespace or folder needs something in it, or a description."""
        index = self._index
        candidates = [
            symbol
            for kind in sorted(PAGE_KINDS)
            for symbol in index.by_kind.get(kind, ())
            if symbol.is_compound and not symbol.anonymous and symbol.id != MAIN_PAGE
        ]

        def holders(item_id: str) -> list[str]:
            parents = index.known(index.symbols[item_id].parents)
            return [one.id for one in parents if one.kind in {Kind.NAMESPACE, Kind.DIR} and not one.anonymous]

        kept = closure((symbol.id for symbol in candidates if self._stands_alone(symbol)), holders)
        ordered = sorted(
            candidates, key=lambda symbol: (symbol.kind != Kind.DIR, symbol.full_name.casefold(), symbol.id)
        )
        return {symbol.id: symbol for symbol in ordered if symbol.id in kept}

    def _stands_alone(self, symbol: Symbol) -> bool:
        if symbol.kind == Kind.NAMESPACE and symbol.id in self._index.members:
            return True
        is_prose_file = symbol.kind == Kind.FILE and symbol.name.lower().endswith(PROSE_SUFFIXES)
        needs_description = symbol.kind in {Kind.NAMESPACE, Kind.DIR} or is_prose_file
        return symbol.documented or not needs_description or self.api.former is not None

    def _add_list(self, project: Project, name: str, compounds: dict[str, Symbol]) -> None:
        title, _about, kinds, title_for_c = LISTS[name]
        if not self._shows_namespaces:  # Doxygen then lists namespaces only among the classes.
            kinds = {"namespaces": frozenset({Kind.UNKNOWN}), "annotated": SCOPE_KINDS}.get(name, kinds)
        listed = {symbol.id: symbol for symbol in compounds.values() if symbol.kind in kinds}
        bases = (
            relation for symbol in compounds.values() for relation in symbol.relations if relation.verb is Verb.INHERITS
        )
        if not (listed if kinds else any(bases)):
            return
        title = title_for_c if self.is_c and title_for_c else title
        page = self._add(name, Role.TREE if kinds else Role.HIERARCHY, _(title), name)
        page.anchor_words = title
        self._hang(page, self.root)
        is_in_authors_order = name in {"pages", "topics"}
        if is_in_authors_order:  # Doxygen's index has them in that order.
            listed = {one.id: one for kind in kinds for one in self._index.by_kind[kind] if one.id in listed}
        position = {item_id: number for number, item_id in enumerate(listed)}
        # Start with those that have no parent. Any other stands at the top only if it is in a cycle.
        tops = sorted(listed.values(), key=lambda symbol: any(parent in listed for parent in symbol.parents))
        if name == "pages" and self.root.subject:
            first = self._index.symbols[MAIN_PAGE].inner
            tops.sort(key=lambda symbol: first.index(symbol.id) if symbol.id in first else len(first))
        for top in tops:
            waiting = [(top.id, page, 0)]
            while waiting:
                item_id, parent, depth = waiting.pop()
                child = self.pages[self.docname_of[item_id]]
                if not child.parent:
                    self._hang(child, parent)
                    inner = [other for other in listed[item_id].inner if other in listed]
                    inner = inner if is_in_authors_order else sorted(inner, key=position.__getitem__)
                    waiting += ((other, child if depth < _DEEPEST else parent, depth + 1) for other in reversed(inner))
        self._add_parts(page, divided_tree(project, list(listed.values())))

    def _add(self, name: str, role: Role, title: str, subject: str = "", readable: str = "") -> PlannedPage:
        """`name` is Doxygen's name for the page, and `readable` the one for ``page_names = "readable"``."""
        doxygens = self._doxygens_names.take(doxygen_name(name))
        stem = self._names.take(shortened((readable or name) if self.api.has_readable_names else doxygens))
        page = PlannedPage(f"{self.api.folder}/{stem}", role, title, subject)
        self.pages[page.docname] = page
        self._doxygens_name_of[page.docname] = doxygens
        return page

    def _stem(self, page: PlannedPage) -> str:
        return page.docname.removeprefix(f"{self.api.folder}/")

    @staticmethod
    def _hang(page: PlannedPage, parent: PlannedPage) -> None:
        page.parent = parent.docname
        parent.children.append(page.docname)


_PLANS: WeakKeyDictionary[Project, Plan] = WeakKeyDictionary()


def make_plan(project: Project, documents: DocumentFilter | None) -> Plan:
    _PLANS[project] = Plan(project, documents)
    return _PLANS[project]


def plan_of(project: Project) -> Plan:
    return _PLANS.get(project) or make_plan(project, None)
