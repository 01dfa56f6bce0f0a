"""Keeping a large reference out of the sidebar, which themes render anew for every page."""

from contextlib import ExitStack

from docutils import nodes
from sphinx import addnodes
from sphinx.environment import BuildEnvironment

from ..links.publishing import lend
from ..project.cache import digest
from .parts import hidden_toctree
from .plan import SOURCE, Plan


class Sidebar:
    """The toctrees stay in the documents, so books and next-page links keep every page."""

    def __init__(self, env: BuildEnvironment, plans: list[Plan], limit: int) -> None:
        self._env = env
        self._pages = {docname: page for plan in plans for docname, page in plan.pages.items()}
        self._cut: set[str] = set()  # The pages whose children are left out.
        for plan in plans:
            listed_files = {page.parent for page in plan.pages.values() if page.role == SOURCE}
            parents = {name for name, page in plan.pages.items() if page.children and page.parent}
            self._cut |= parents if len(plan.pages) - len(listed_files) > limit else listed_files

    def prune(self, undo: ExitStack) -> None:
        reached = (name for name in self._cut if self._pages[name].parent not in self._cut)
        lend(undo, self._env.tocs, {name: self._childless(name) for name in reached if name in self._env.tocs})

    def reveal(self, docname: str, undo: ExitStack) -> None:
        """Put back the one branch that leads to this page, so that themes show where the reader is."""
        tocs, page = self._env.tocs, self._pages.get(docname)
        branch = {docname: self._childless(docname)} if docname in self._cut and docname in tocs else {}
        while page and page.parent in self._cut and self._env.toc_num_entries.get(page.parent):
            title = next(tocs[page.parent].findall(addnodes.compact_paragraph)).deepcopy()
            below = nodes.bullet_list("", hidden_toctree(page.parent, [page.docname]))
            branch[page.parent] = nodes.bullet_list("", nodes.list_item("", title, below))
            page = self._pages[page.parent]
        lend(undo, tocs, branch)

    def surroundings(self) -> dict[str, str]:
        """For each document, a hash of the generated titles that its sidebar and its next-page links show."""
        pages = self._pages
        shown = (f"{page.parent} {name} {page.title}" for name, page in pages.items() if page.parent not in self._cut)
        sidebar = digest(*shown)
        return {
            docname: digest(sidebar, *(f"{other} {pages[other].title}" for other in around if other in pages))
            for docname, around in (self._env.collect_relations().items() if pages else ())
        }

    def _childless(self, docname: str) -> nodes.bullet_list:
        toc = self._env.tocs[docname].deepcopy()
        for toctree in list(toc.findall(addnodes.toctree)):
            holder = toctree.parent
            holder.remove(toctree)
            if isinstance(holder, nodes.bullet_list) and not holder.children and holder.parent:
                holder.parent.remove(holder)
        return toc
