"""What a generated page asks about the reference round it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple
from weakref import WeakKeyDictionary

from ...messages import N_
from ...model.entities import Section
from ...model.graph import Verb
from ...model.kinds import SCOPE_KINDS, Kind
from ...model.problems import InputError, Subtype
from ...model.prose import Content, Markup, Tag, markup, text_of, walk
from ...project.dependencies import tracked
from ...project.project import Project
from ...project.symbol_data import required
from ...project.symbols import Symbol
from ...render.entry_data import location, summary_row
from .division import listing_lines
from .plan import MAIN_PAGE, Plan, PlannedPage, Role, plan_of

FREE_KINDS = {
    Kind.NAMESPACE: N_("Namespaces"),
    Kind.CLASS: N_("Classes"),
    Kind.STRUCT: N_("Structures"),
    Kind.ENUM: N_("Enums"),
    Kind.UNION: N_("Unions"),
    Kind.FUNCTION: N_("Functions"),
    Kind.VARIABLE: N_("Variables"),
    Kind.DEFINE: N_("Macros"),
    Kind.TYPEDEF: N_("Typedefs"),
}
_MOST_PAGES_IN_ONE = 1000
_MENTIONS: WeakKeyDictionary[Project, dict[str, dict[str, int]]] = WeakKeyDictionary()


class TreeBranch(NamedTuple):
    docname: str
    name: str
    kind: Kind
    brief: tuple[Content, ...]  # Text, and formulas.
    branches: list["TreeBranch"]


@tracked
def planned_page(project: Project, docname: str) -> PlannedPage:
    page = plan_of(project).pages.get(docname) if project.config.api else None
    if page is None:
        raise InputError(
            f"this is a copy of a stub, and project {project.name!r} has no page here; delete the file", Subtype.SITE
        )
    return page


@tracked
def has_page(project: Project, item_id: str) -> bool:
    return item_id in plan_of(project).docname_of


@tracked
def page_of(project: Project, item_id: str) -> str:
    return plan_of(project).docname_of.get(item_id, "")


@tracked
def is_small(project: Project) -> bool:
    """Whether one page has room for the trees of all its pages."""
    return len(plan_of(project).docname_of) <= _MOST_PAGES_IN_ONE


@tracked
def main_title(project: Project) -> str:
    """The title of the main page. Empty if it is only Doxygen's default."""
    symbol = project.index.symbols.get(MAIN_PAGE)
    return symbol.title if symbol and symbol.title not in {"My Project", "notitle"} else ""


@tracked
def lists(project: Project) -> dict[str, PlannedPage]:
    """The pages directly below the root, without their own children."""
    plan = plan_of(project)
    return {page.subject: replace(page, children=[]) for page in children(plan, plan.root)}


@tracked
def free_symbols(project: Project) -> dict[Kind, list[tuple[str, str]]]:
    """The names and ids of the types, and of whatever else is outside a class."""
    unlisted = plan_of(project).api.unlisted_names
    found = {
        kind: sorted(
            (symbol.full_name, symbol.id)
            for symbol in project.index.by_kind.get(kind, ())
            if symbol.key and not symbol.alias_of and (symbol.is_compound or not symbol.in_class)
            if not any(re.match(pattern, symbol.name) for pattern in unlisted)
        )
        for kind in FREE_KINDS
    }
    return {kind: symbols for kind, symbols in found.items() if symbols}


@tracked
def trail(project: Project, docname: str) -> list[tuple[str, str]]:
    """The names and documents from the root down to a page's parent. A class is reached through its scopes."""
    plan = plan_of(project)
    steps: list[tuple[str, str]] = []
    page = plan.pages[docname]
    while page.parent and len(steps) < 20:
        page = plan.pages[_scope_page(project, plan, page) or page.parent]
        symbol = project.index.symbols.get(page.subject) if page.role is Role.COMPOUND else None
        steps.append((symbol.short_name if symbol else page.label or page.title, page.docname))
    return steps[::-1]


class PartLink(NamedTuple):
    docname: str
    label: str
    kind: Kind
    enum_id: str
    verb: Verb | None
    size: int


@tracked
def part_links(project: Project, docname: str) -> list[PartLink]:
    """The parts of a divided page. Empty for any other page."""
    plan = plan_of(project)
    parts = ((name, plan.parts[name]) for name in plan.parts_of.get(docname, ()))
    return [PartLink(name, part.label, part.kind, part.enum_id, part.verb, len(part.ids)) for name, part in parts]


@tracked
def moved_members(project: Project, docname: str) -> dict[str, str]:
    """By id, the part that holds each member that has left this page."""
    plan = plan_of(project)
    names = (name for name in plan.parts_of.get(docname, ()) if not plan.parts[name].verb)
    return {item_id: name for name in names for item_id in plan.parts[name].ids}


@tracked
def part_contents(project: Project, docname: str) -> tuple[list[Section], list[str]]:
    """The sections of a compound with only the members that this part holds, and the ids of what no section lists."""
    plan = plan_of(project)
    ids = plan.parts[docname].ids
    wanted = set(ids)
    sections = [
        Section(section.kind, members, section.title, section.description)
        for section in project.compound(required(project, plan.pages[docname].subject)).sections
        if (members := tuple(filter(wanted.__contains__, section.members)))
    ]
    listed = {member for section in sections for member in section.members}
    return sections, [item_id for item_id in ids if item_id not in listed]


@tracked
def scope_page(project: Project, docname: str) -> str:
    """The page of the namespace or class that encloses a page's compound."""
    plan = plan_of(project)
    return _scope_page(project, plan, plan.pages[docname])


@tracked
def includers(project: Project, file_id: str) -> list[tuple[str, str]]:
    """The names and ids of the files that include this one."""
    incoming = project.index.incoming.get(file_id, ())
    return sorted({(file.name, file.id) for file, relation in incoming if relation.verb is Verb.INCLUDES})


@tracked
def tree(project: Project, docname: str) -> list[TreeBranch]:
    """What a list shows. Classes and concepts stand under their namespaces.

    A part has its own pages, under those that hold them. The page above the parts has only namespaces and folders.
    """
    plan = plan_of(project)
    tops: list[TreeBranch] = []
    made: dict[str, TreeBranch | None] = {}

    def branch_of(page: PlannedPage) -> TreeBranch | None:
        if page.docname not in made:
            made[page.docname] = None
            parent = plan.pages.get(page.parent)
            is_nested = parent is not None and parent.role is Role.COMPOUND
            holder = parent if is_nested else plan.pages.get(_scope_page(project, plan, page))
            above = branch_of(holder) if holder else None
            if not (is_nested and above is None) and not any(re.match(n, page.title) for n in plan.api.unlisted_names):
                symbol = project.whole_index.symbols[page.subject]
                new = TreeBranch(page.docname, symbol.short_name, symbol.kind, _brief(project, symbol), [])
                made[page.docname] = new
                (above.branches if above else tops).append(new)
        return made[page.docname]

    def holders(branches: list[TreeBranch]) -> list[TreeBranch]:
        kept = (branch for branch in branches if branch.branches and branch.kind in {Kind.NAMESPACE, Kind.DIR})
        return [branch._replace(branches=holders(branch.branches)) for branch in kept]

    if plan.pages[docname].is_part:
        listed = [plan.pages[plan.docname_of[key]] for key in plan.parts[docname].ids if key in plan.docname_of]
    else:
        listed = list(pages_below(plan, plan.pages[docname]))
    for page in listed:
        branch_of(page)
    return holders(tops) if plan.parts_of.get(docname) else tops


class Definition(NamedTuple):
    file_id: str = ""
    listing: str = ""  # Its document.
    line: int = 0


@tracked
def definition(project: Project, item_id: str) -> Definition:
    """Where a symbol is defined. The line is given only with a listing, so other pages do not depend on it."""
    plan, symbol = plan_of(project), required(project, item_id)
    file = symbol if symbol.kind == Kind.FILE else next(iter(project.whole_index.find(symbol.file, {Kind.FILE})), None)
    if file is None:
        return Definition()
    listing = plan.listing_of.get(file.id, "")
    line = (location(project, item_id)[1] or _first_mention(project, file, item_id)) if listing else 0
    parts = (name for name in plan.parts_of.get(listing, ()) if line <= plan.parts[name].lines[1])
    return Definition(file.id, next(parts, listing), line)


@tracked
def listing_page(project: Project, file_id: str) -> str:
    return plan_of(project).listing_of.get(file_id, "")


@tracked
def has_listings(project: Project) -> bool:
    return bool(plan_of(project).listing_of)


@tracked
def listing(project: Project, docname: str) -> Markup | None:
    """The lines that this page holds."""
    plan = plan_of(project)
    lines = listing_lines(project, required(project, plan.pages[docname].subject))
    first, last = plan.parts[docname].lines if docname in plan.parts else (0, max(lines, default=0))
    kept = [markup(Tag.LINE, line, number=str(number)) for number, line in lines.items() if first <= number <= last]
    return markup(Tag.LISTING, kept) if kept else None


def children(plan: Plan, page: PlannedPage) -> list[PlannedPage]:
    """The pages directly below one, without its source listing and its parts."""
    below = (plan.pages[name] for name in page.children if name in plan.pages)
    return [child for child in below if child.role is not Role.SOURCE and not child.is_part]


def pages_below(plan: Plan, page: PlannedPage) -> Iterator[PlannedPage]:
    for child in children(plan, page):
        yield child
        yield from pages_below(plan, child)


def _brief(project: Project, symbol: Symbol) -> tuple[Content, ...]:
    """The index has briefs as plain text. The symbol's file is read only if the brief may hold a formula."""
    text = project.brief(symbol)
    with suppress(InputError):
        lead = summary_row(project, symbol.id).lead if re.search(r"[\\^_{=+<]", text) else ()
        if any(item.tag is Tag.MATH for item in walk(lead)):
            return tuple(_text_and_formulas(lead))
    return (text,) if text else ()


def _text_and_formulas(content: tuple[Content, ...]) -> Iterator[Content]:
    for item in content:
        if isinstance(item, str) or item.tag is Tag.MATH:
            yield item
        elif any(inner.tag is Tag.MATH for inner in walk(item.children)):
            yield from _text_and_formulas(item.children)
        else:
            yield text_of([item])


def _scope_page(project: Project, plan: Plan, page: PlannedPage) -> str:
    symbol = project.index.symbols.get(page.subject) if page.role is Role.COMPOUND and not page.is_part else None
    if symbol is None or symbol.kind not in SCOPE_KINDS | {Kind.CONCEPT} or not symbol.scope:
        return ""
    scopes = (parent for parent in project.index.known(symbol.parents) if parent.kind in SCOPE_KINDS)
    return next(
        (plan.docname_of[scope.id] for scope in scopes if scope.id in plan.docname_of and scope.name == symbol.scope),
        "",
    )


def _first_mention(project: Project, file: Symbol, item_id: str) -> int:
    """Doxygen's HTML gives no line for a mere declaration, but its listing links the name there. 0 if it does not."""
    project.files_read.add(file.source)  # Also when the answer is at hand.
    by_file = _MENTIONS.setdefault(project, {})
    if file.id not in by_file:
        lines = reversed(listing_lines(project, file).items())
        by_file[file.id] = {item.get("id"): at for at, line in lines for item in walk(line) if item.tag is Tag.REF}
    return by_file[file.id].get(item_id, 0)
