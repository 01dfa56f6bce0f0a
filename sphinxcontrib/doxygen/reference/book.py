"""The chapters of a PDF. A toctree alone would make the whole reference one chapter, with the guides near its end."""

from docutils import nodes
from sphinx import addnodes

from .plan.plan import Plan

_CHAPTERS = ("topics", "modules", "namespaces", "concepts", "annotated", "hierarchy", "files", "examples")
_DOXYGENS_OWN_PAGES = frozenset({"deprecated", "todo", "bug", "test", "citelist"})


def lift_chapters(book: nodes.document, plan: Plan) -> None:
    """The guides, and then the lists below the root, come to stand beside the root. It keeps the list of guides."""
    wanted = {plan.root.docname, *plan.root.children}
    files = {file["docname"]: file for file in book.findall(addnodes.start_of_file) if file["docname"] in wanted}
    root = files.get(plan.root.docname)
    if root is None:  # It is not in this book, or it is the book's title and its lists are chapters already.
        return
    lists = {plan.pages[name].subject: files[name] for name in plan.below(plan.root) if name in files}
    pages = [] if "pages" not in lists else _files_below(lists["pages"], plan)
    guides = [file for file in pages if plan.pages[file["docname"]].subject not in _DOXYGENS_OWN_PAGES]
    chapters = [*guides, *(lists[name] for name in _CHAPTERS if name in lists)]
    for file in (*chapters, *(file for file in pages if file not in guides)):
        file.parent.remove(file)
        root.append(file)


def _files_below(file: nodes.Element, plan: Plan) -> list[addnodes.start_of_file]:
    below = {name for name in plan.below(plan.pages[file["docname"]]) if not plan.pages[name].is_part}
    return [inner for inner in file.findall(addnodes.start_of_file) if inner["docname"] in below]
