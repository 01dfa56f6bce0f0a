"""Keeping a large reference out of the sidebar, which themes render anew for every page."""

from collections.abc import Iterable
from contextlib import ExitStack

from docutils import nodes
from sphinx import addnodes
from sphinx.environment import BuildEnvironment

from ..links.publishing import lend
from ..project.cache import digest
from .plan import SOURCE, Plan


def cut_pages(plans: Iterable[Plan], limit: int) -> set[str]:
    """The pages whose children the sidebar leaves out."""
    cut = set()
    for plan in plans:
        listings = {page.parent for page in plan.pages.values() if page.role == SOURCE}
        is_large = len(plan.pages) - len(listings) > limit
        cut |= {name for name, page in plan.pages.items() if page.children and page.parent} if is_large else listings
    return cut


def prune_sidebar(env: BuildEnvironment, plans: list[Plan], cut: set[str], undo: ExitStack) -> None:
    """The toctrees stay in the documents, so books and next-page links keep every page."""
    pruned = {}
    reached = {name for plan in plans for name, page in plan.pages.items() if page.parent not in cut}
    for docname in cut & reached & env.tocs.keys():
        pruned[docname] = toc = env.tocs[docname].deepcopy()
        for toctree in list(toc.findall(addnodes.toctree)):
            holder = toctree.parent
            holder.remove(toctree)
            if isinstance(holder, nodes.bullet_list) and not holder.children and holder.parent:
                holder.parent.remove(holder)
    lend(undo, env.tocs, pruned)


def surroundings(env: BuildEnvironment, plans: list[Plan], cut: set[str]) -> dict[str, str]:
    """For each document, a hash of the generated titles that its sidebar and its next-page links show."""
    pages = {docname: page for plan in plans for docname, page in plan.pages.items()}
    sidebar = digest(*(f"{page.parent} {name} {page.title}" for name, page in pages.items() if page.parent not in cut))
    return {
        docname: digest(sidebar, *(f"{other} {pages[other].title}" for other in around if other in pages))
        for docname, around in env.collect_relations().items()
    }
