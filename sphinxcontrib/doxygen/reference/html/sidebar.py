"""Keeping a large reference out of the sidebar, which themes render anew for every page."""

from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import replace
from functools import lru_cache

from docutils import nodes
from sphinx import addnodes
from sphinx.environment import BuildEnvironment

from ...internals.lending import lend, lend_toctrees
from ...messages import _
from ...model.names import scopes
from ...storage.cache import digest
from ..pages.parts import hidden_toctree
from ..plan.plan import Plan, Role

_NEIGHBOURS = 5  # On each side of the open page.
_WINDOW = 2 * _NEIGHBOURS + 1


class Sidebar:
    """Only Sphinx's tables of contents are cut, and not the documents, so books and "next" keep every page."""

    def __init__(self, env: BuildEnvironment, plans: list[Plan], limit: int) -> None:
        self._env = env
        below = {docname: plan.below(page) for plan in plans for docname, page in plan.pages.items()}
        above = {name: docname for docname, names in below.items() for name in names}
        self._pages = {  # As our toctrees have them.
            docname: replace(page, parent=above.get(docname, ""), children=below[docname])
            for plan in plans
            for docname, page in plan.pages.items()
        }
        # These pages are in an author's toctree, which shows their headings as it does for the author's own.
        self._with_headings = {name for plan in plans for name in plan.placed_by_author}
        self._with_headings |= {plan.root.docname for plan in plans if plan.api.former}
        self._places = {name: place for page in self._pages.values() for place, name in enumerate(page.children)}
        self._whole: dict[str, nodes.bullet_list] = {}
        self._hidden: set[str] = set()  # The pages whose toctrees are ours, and are left out.
        self._includes: dict[str, list[str]] = {}  # What the other toctrees list.
        self._cut: set[str] = set()  # The pages whose children are left out.
        self._is_large = False
        # Neighbours are written one after another, and show each other's titles.
        self._title = lru_cache(8 * _WINDOW)(lambda docname: self._title_above(docname, []))
        for plan in plans:
            pages = [self._pages[name] for name in plan.pages]
            aside = [page for page in pages if page.role in {Role.SOURCE, Role.INDEX} or page.is_part]
            is_large = sum(page.role is not Role.INDEXES for page in pages) - len(aside) > limit
            self._is_large |= is_large
            self._cut |= {page.parent for page in (pages if is_large else aside)} - {plan.root.docname, ""}

    def prune(self, undo: ExitStack) -> None:
        """Cut our pages' contents to their titles. Sphinx copies them for each page, whatever the theme shows."""
        pruned = {
            name: self._contents_above(name, [] if name in self._cut else page.children)
            for name, page in self._pages.items()
            if page.parent not in self._cut and self._is_as_planned(name)
        }
        self._whole = {name: self._env.tocs[name] for name in pruned}
        lend(undo, self._env.tocs, pruned)
        self._hidden = set(filter(self._is_as_planned, self._cut))
        self._includes = {name: below for name, below in self._env.toctree_includes.items() if name not in self._hidden}

    def own_contents(self, docname: str, *, is_generated: bool) -> nodes.bullet_list | None:
        """A copy of a page's full contents, with its children in the sidebar. None if the user wrote the page."""
        tocs = self._env.tocs
        if not self._is_as_planned(docname):
            return tocs[docname].deepcopy() if is_generated else None  # Its template has a toctree, which stays.
        own = _without_toctrees(self._whole.get(docname, tocs[docname]))
        self._add_below(own, docname, self._shown_below(docname), is_open=True)
        return own

    def reveal(self, docname: str, own: nodes.bullet_list | None, undo: ExitStack) -> None:
        """Put back a page's own contents, its neighbours, and the branch that leads to it."""
        tocs, page = self._env.tocs, self._pages[docname]
        is_cut = docname in self._cut and self._is_as_planned(docname)
        branch = self._titles(self._shown_below(docname)) if is_cut else {}
        shown = self._neighbours(docname)
        while page.parent in self._cut and page.parent in tocs:
            branch |= self._titles([name for name in shown if name != page.docname])
            branch[page.parent] = self._title_above(page.parent, shown)
            page = self._pages[page.parent]
            shown = [page.docname]
        lend(undo, tocs, branch if own is None else branch | {docname: own})
        lend_toctrees(undo, self._env, self._includes_for(docname))

    def _shown_below(self, docname: str) -> list[str]:
        return self._pages[docname].children[: _WINDOW + 1 if docname in self._cut else None]

    def surroundings(self) -> dict[str, str]:
        """For each document, a hash of the generated titles that its sidebar and its next-page links show."""
        pages = self._pages
        shown = (
            f"{page.parent} {name} {page.title} {self._count(name)}"
            for name, page in pages.items()
            if page.parent not in self._cut
        )
        sidebar = digest(*shown)
        found = {}
        for docname, around in self._env.collect_relations().items() if pages else ():
            near = [*self._neighbours(docname), *pages[docname].children[: _WINDOW + 1]] if docname in pages else []
            found[docname] = digest(
                sidebar,
                *(str(len(pages[name].children)) for name in self._branch(docname)),
                *(f"{other} {pages[other].title}" for other in (*around, *near) if other in pages),
            )
        return found

    def _count(self, docname: str) -> int:
        """The count for the "... N more" line under a closed list. Other pages get 0, and so no such line."""
        page = self._pages[docname]
        return len(page.children) if docname in self._cut and page.role is Role.TREE and self._is_large else 0

    def _branch(self, docname: str) -> Iterator[str]:
        while docname in self._pages:
            yield docname
            docname = self._pages[docname].parent

    def _includes_for(self, docname: str) -> dict[str, list[str]]:
        """Sphinx searches every toctree for a page's ancestors, so of ours give it only this page's branch."""
        includes = dict(self._includes)
        while parent := self._pages[docname].parent:
            if parent in self._hidden:
                includes[parent] = [docname]
            docname = parent
        return dict(sorted(includes.items()))

    def _neighbours(self, docname: str) -> list[str]:
        """The page and its nearest siblings."""
        parent = self._pages.get(self._pages[docname].parent)
        if parent is None:
            return []
        first = max(min(self._places[docname] - _NEIGHBOURS, len(parent.children) - _WINDOW), 0)
        return parent.children[first : first + _WINDOW]

    def _is_as_planned(self, docname: str) -> bool:
        """Whether a page lists the planned children. A page of the user's in its place may list others."""
        env = self._env
        return docname in env.tocs and env.toctree_includes.get(docname, []) == self._pages[docname].children

    def _titles(self, docnames: list[str]) -> dict[str, nodes.bullet_list]:
        return {name: self._title(name) for name in docnames if name in self._env.tocs}

    def _contents_above(self, docname: str, children: list[str]) -> nodes.bullet_list:
        if docname not in self._with_headings:
            return self._title_above(docname, children)
        contents = _without_toctrees(self._env.tocs[docname])
        self._add_below(contents, docname, children)
        return contents

    def _title_above(self, docname: str, children: list[str]) -> nodes.bullet_list:
        """Contents that hold only a page's title, and these pages below it."""
        link = nodes.reference("", self._env.titles[docname].astext(), internal=True, refuri=docname, anchorname="")
        if number := self._env.toc_secnumbers.get(docname, {}).get(""):
            link["secnumber"] = number
        contents = nodes.bullet_list("", nodes.list_item("", addnodes.compact_paragraph("", "", link)))
        self._add_below(contents, docname, children)
        return contents

    def _add_below(
        self, contents: nodes.bullet_list, docname: str, children: list[str], *, is_open: bool = False
    ) -> None:
        """List `children` in the contents. If the page has more, a last line counts them and leads to the page."""
        toctree = hidden_toctree(docname, children, self._labels(docname, children))
        rest = len(self._pages[docname].children) - len(children)
        more = _("\N{HORIZONTAL ELLIPSIS} {count} more")
        if rest and is_open:  # The reader is on the page already, so that line leads to the first of the rest.
            toctree["entries"][-1] = more.format(count=rest + 1), children[-1]
        elif rest and (children or self._count(docname)):
            toctree["entries"].append((more.format(count=rest), "self"))
        if toctree["entries"] and contents.children and isinstance(item := contents[0], nodes.list_item):
            if isinstance(below := item[-1], nodes.bullet_list):
                below += toctree
            else:
                item += nodes.bullet_list("", toctree)

    def _labels(self, docname: str, children: list[str]) -> list[str | None]:
        pages, titles = [self._pages[name] for name in children], self._env.titles
        labels = _short_names([page.label or page.title for page in pages], self._pages[docname].title)
        return [
            label if page.docname in titles and titles[page.docname].astext() == page.title != label else None
            for page, label in zip(pages, labels, strict=True)
        ]


def _short_names(names: list[str], above: str) -> list[str]:
    """The names without their parent's as a scope, or else without the scope that most of them share."""
    prefixes = Counter(prefix for name in names for prefix in _prefixes(name))
    common = [prefix for prefix, count in prefixes.items() if 2 * count > len(names)]
    inside = [prefix for prefix in prefixes if prefix == f"{above}::"]
    prefix = max(inside or common, key=len, default="")
    taken = set(names)
    return [name if name.removeprefix(prefix) in taken else name.removeprefix(prefix) for name in names]


def _prefixes(name: str) -> list[str]:
    parts = scopes(name)
    return ["::".join((*parts[:depth], "")) for depth in range(1, len(parts))]


def _without_toctrees(contents: nodes.bullet_list) -> nodes.bullet_list:
    contents = contents.deepcopy()
    for toctree in list(contents.findall(addnodes.toctree)):
        node: nodes.Element = toctree
        while len(node.parent) == 1 and node.parent is not contents:
            node = node.parent
        node.parent.remove(node)
    return contents
