"""The generated reference's part in each step of a build."""

import re
from collections import Counter
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder
from sphinx.environment import BuildEnvironment
from sphinx.environment.adapters.toctree import document_toc
from sphinx.util import docname_join
from sphinx.util.logging import suppress_logging

from ..internals.application import read_again
from ..internals.lending import lend
from ..links.domain import DoxygenDomain
from ..links.hrefs import is_site_of_pages, reference
from ..log import logger, warn
from ..model.links import SamePageLink
from ..model.problems import Problem, Subtype
from ..storage.cache import digest, digest_of
from ..storage.files import write_if_changed
from ..writers.finishing import make_html_ahead
from ..writers.html import MADE_AHEAD
from ..writers.html_diagram import BEFORE_USERS_STYLES
from .html.built_files import delete_old_images, delete_old_pages
from .html.former_addresses import FormerAddresses
from .html.general_index import GeneralIndex
from .html.local_contents import add_rows
from .html.moved_anchors import anchor_lists, keep_moved_anchors
from .html.sidebar import Sidebar
from .html.tag_file import write_tag_files
from .pages.directive import TEMPLATE_FAULT
from .plan.document_filter import DocumentFilter
from .plan.page_names import LONGEST_NAME
from .plan.plan import Plan, make_plan
from .section_labels import lend_section_labels, suspend_section_labels
from .stubs.source_folder import SourceFolder
from .stubs.stubs import DIRECTIVE, is_stub

_STYLED = re.compile(r"doxygen-(?:jumps|overload|deprecated-mark|own-header|use)")
_FROM_TEMPLATE = "doxygen-template-toctree"  # A key of a page's metadata: what the toctrees of its template list.
# Sphinx indents wrapped parameters with a definition list that has no terms, which screen readers would announce.
_WRAPPED_PARAMETERS = ("</span>\n\n<dl>\n<dd>", '</span>\n\n<dl role="presentation">\n<dd>')
_CHAPTERS = ("topics", "modules", "namespaces", "concepts", "annotated", "hierarchy", "files", "examples")
_DOXYGENS_OWN_PAGES = frozenset({"deprecated", "todo", "bug", "test", "citelist"})


class GeneratedReference:
    """One for each application. `Build` calls its public methods, in this order."""

    _sidebar: Sidebar

    def __init__(self) -> None:
        self._plans: list[Plan] = []
        self._read_as: dict[Path, str] = {}
        self._folders: set[str] = set()
        self._former: FormerAddresses | None = None
        self._general_index = GeneralIndex()
        self._undo_for_page = ExitStack()

    def update_sources(
        self, app: Sphinx, added: set[str], changed: set[str], removed: set[str], undo: ExitStack
    ) -> None:
        """Write the stubs, and correct the sets that Sphinx made before they were there."""
        env = app.env
        session = DoxygenDomain.of(env).session
        projects = [session.project(name) for name, config in session.settings.projects.items() if config.api]
        self._plans = [make_plan(project, DocumentFilter(env)) for project in projects]
        for plan in self._plans:
            plan.template_folders = [Path(app.confdir, name) for name in app.config.templates_path]
        self._find_placed_pages(env)  # By the last build's toctrees. `settle_tree` corrects this later.
        found_before, is_fresh = set(env.found_docs), added >= env.found_docs
        folder = SourceFolder(env, self._plans)
        folder.update(undo)
        self._read_as, self._folders = folder.read_as, folder.names
        if folder.has_changed:
            env.find_files(app.config, app.builder)
            # Any other new file may be a stub of another build's.
            env.found_docs.intersection_update(found_before | self._docnames())
        env.found_docs.difference_update(folder.hidden)
        gone, new = found_before - env.found_docs, env.found_docs - found_before
        added.difference_update(gone)
        changed.difference_update(gone)
        removed.difference_update(new)
        # In a fresh checkout the stubs are new, but a restored environment has their pages.
        added.update(new if is_fresh else (name for name in new if not self.is_generated(env, name)))
        removed.update(gone & env.all_docs.keys())
        if folder.has_changed:
            changed.update(env.get_outdated_files(config_changed=False)[1] - added)
            # A stub has an old date, so Sphinx misses one that has just replaced a file of the user's.
            changed.update(name for name in folder.written - added if not self.is_generated(env, name))

    def read_stub(self, app: Sphinx, docname: str, source: list[str]) -> None:
        if plan := self._plan_with(docname):
            source[0] = self._read_as.get(Path(app.env.doc2path(docname)), source[0])
            if plan.api.page_header and is_stub(source[0]):
                source[0] = f"{plan.api.page_header}\n\n{source[0]}"

    def read_include(self, app: Sphinx, path: Path, docname: str, source: list[str]) -> None:
        source[0] = self._read_as.get(Path(app.srcdir, path), source[0])

    def begin_collecting(self, app: Sphinx) -> None:
        """Before Sphinx and other extensions collect the labels and contents of a page that has been read."""
        if self.is_generated(app.env, app.env.docname):
            suspend_section_labels(app.config, self._undo_for_page)

    def end_collecting(self, app: Sphinx, document: nodes.document) -> None:
        """Add summary rows to an author's page's contents. Generated pages get theirs when written, to save memory."""
        self.end_page()
        env = app.env
        if (plan := self._plan_with(env.docname)) and self.is_generated(env, env.docname):
            ours = Counter(plan.below(plan.pages[env.docname]))
            if others := Counter(env.toctree_includes.get(env.docname, ())) - ours:
                env.metadata[env.docname][_FROM_TEMPLATE] = list(others.elements())
        shown = DoxygenDomain.of(env).anchors.get(env.docname)
        if shown and not self.is_generated(env, env.docname):
            anchors = {(one.project, one.id): one.anchor for one in shown}
            env.toc_num_entries[env.docname] += add_rows(
                env.tocs[env.docname], document, lambda link: anchors.get((link.project, link.id), "")
            )

    def settle_tree(self, app: Sphinx) -> None:
        """Take the generated pages that the author's toctrees list out of ours, by reading their parents again."""
        env = app.env
        self._find_placed_pages(env)
        for plan in self._plans:
            for docname, page in plan.pages.items():
                if page.children and self.is_generated(env, docname):
                    wanted = [*env.metadata[docname].get(_FROM_TEMPLATE, ()), *plan.below(page)]
                    if sorted(env.toctree_includes.get(docname, ())) != sorted(wanted):
                        with suppress_logging():  # The first reading has given the page's warnings.
                            read_again(app, docname)
        faults = {metadata[TEMPLATE_FAULT] for metadata in env.metadata.values() if TEMPLATE_FAULT in metadata}
        for fault in sorted(faults):
            logger.error("%s; our own template is used instead", fault, type="doxygen", subtype=Subtype.SITE.value)
            app.statuscode = 1

    def surroundings(self, app: Sphinx) -> dict[str, str]:
        """For each document, a hash of what it shows of generated pages that its own records do not tell."""
        self._sidebar = Sidebar(app.env, self._plans, app.config.doxygen_sidebar_limit)
        self._former = FormerAddresses(app.env, DoxygenDomain.of(app.env).resolver, self._plans)
        around = self._sidebar.surroundings()
        if self._former.labels or self._former.documents:
            # Any page of the user's may link to one of these.
            targets = digest_of((self._former.labels, self._former.documents))
            for docname in app.env.all_docs.keys() - self._docnames():
                around[docname] = digest(around.get(docname, ""), targets)
        return around

    def prepare_writing(self, app: Sphinx, undo: ExitStack) -> None:
        if self._former:
            self._former.publish(undo)
        lend_section_labels(app.env, self._docnames(), undo)
        if _web_builder(app):
            self._sidebar.prune(undo)

    def link_to_former_page(
        self, app: Sphinx, env: BuildEnvironment, node: addnodes.pending_xref, content: nodes.Element
    ) -> nodes.reference | None:
        if not self._former or (node.get("refdomain"), node["reftype"]) != ("std", "doc"):
            return None
        target = self._former.documents.get(docname_join(node["refdoc"], node["reftarget"]))
        if target and not node["refexplicit"]:
            content = nodes.inline("", target.title, classes=["doc"])
        return reference(app.builder, node["refdoc"], target, content)

    def arrange_book(self, app: Sphinx, document: nodes.document) -> None:
        for plan in self._plans if app.builder.format == "latex" else ():
            if not plan.api.former:
                _lift_chapters(document, plan)

    def make_ahead(self, app: Sphinx, document: nodes.document, docname: str) -> None:
        """With ``-j2`` Sphinx has one writing process. Make some HTML here, instead of waiting for that process."""
        if app.parallel == 2 and self.is_generated(app.env, docname) and (builder := _web_builder(app)):
            make_html_ahead(builder, document, docname)
            if self._plan_with(docname):
                document[MADE_AHEAD] = self._local_contents(builder, docname, document)

    def prepare_page(
        self, app: Sphinx, docname: str, template: str, context: dict[str, Any], document: nodes.document | None
    ) -> str | None:
        self.end_page()
        builder, plan = _web_builder(app), self._plan_with(docname)
        if _STYLED.search(context.get("body", "")):
            app.add_css_file("doxygen-reference.css", priority=BEFORE_USERS_STYLES)
        if builder and self._plans and template == "genindex.html" and docname == "genindex":
            return self._general_index.divide(builder, context)
        if plan and self.is_generated(app.env, docname):
            # Themes make "View page source" and "Edit on GitHub" of these, which would lead to the stub.
            context |= {"sourcename": "", "show_source": False, "page_source_suffix": ""}
            context |= dict.fromkeys(("display_github", "display_gitlab", "display_bitbucket"), False)
            context["theme_use_edit_page_button"] = False
            if "body" in context:
                context["body"] = context["body"].replace(*_WRAPPED_PARAMETERS)
        if plan and builder and document and docname in app.env.tocs:
            keep_moved_anchors(app, builder, plan, docname, context["body"])
            contents, markup = document.get(MADE_AHEAD) or self._local_contents(builder, docname, document)
            self._sidebar.reveal(docname, contents, self._undo_for_page)
            # Sphinx rendered the local contents too early, while they were still pruned.
            context["toc"] = markup or context["toc"]
        return None

    def index_pages(self, app: Sphinx) -> Iterable[tuple[str, dict[str, Any], str]]:
        builder = _web_builder(app)
        return self._general_index.pages(builder) if builder else ()

    def end_page(self) -> None:
        self._undo_for_page.close()

    def finish(self, app: Sphinx) -> None:
        kept: set[Path] = set()
        if self._former and (builder := _web_builder(app)):
            redirects = self._former.redirects(builder)
            for path, text in redirects.items():
                try:
                    write_if_changed(path, text.encode())
                except OSError as error:
                    problem = Problem(Subtype.SITE, f"cannot write {path} ({error.strerror})")
                    if len(path.relative_to(builder.outdir).as_posix()) > LONGEST_NAME:  # Too long for Windows.
                        logger.info("%s, so that address does not redirect", problem.message)
                    else:
                        warn(problem)
            write_tag_files(builder, DoxygenDomain.of(app.env).resolver)
            kept = {*redirects, *(Path(builder.get_outfilename(name)) for name in self._general_index.page_names)}
            kept.update(path for plan in self._plans for path in anchor_lists(builder, plan))
        delete_old_pages(app.builder, self._folders, kept)
        delete_old_images(app.builder, DoxygenDomain.of(app.env).session.image_folder)

    def is_generated(self, env: BuildEnvironment, docname: str) -> bool:
        """Whether a page was made from a stub. A file of the user's may stand in for a planned page."""
        return DIRECTIVE in env.metadata.get(docname, ())

    def is_in_general_index(self, docname: str) -> bool:
        """Whether a page belongs to Sphinx's general index, in a site with a generated reference."""
        return docname.partition("-")[0] == "genindex" and any(plan.pages for plan in self._plans)

    def _find_placed_pages(self, env: BuildEnvironment) -> None:
        listed = {
            name
            for docname, below in (env.toctree_includes.items() if self._plans else ())
            for name in (env.metadata[docname].get(_FROM_TEMPLATE, ()) if self.is_generated(env, docname) else below)
        }
        for plan in self._plans:
            plan.placed_by_author = (listed & plan.pages.keys()) - {plan.root.docname}

    def _local_contents(
        self, builder: StandaloneHTMLBuilder, docname: str, document: nodes.document
    ) -> tuple[nodes.bullet_list | None, str]:
        """A page's local contents, as nodes and as HTML."""
        env, resolver = builder.env, DoxygenDomain.of(builder.env).resolver

        def anchor_of(link: SamePageLink) -> str:
            target = resolver.target(link)
            return target.anchor if target and target.docname == docname else ""

        is_generated = self.is_generated(env, docname)
        contents = self._sidebar.own_contents(docname, is_generated=is_generated)
        if contents is None:
            return None, ""
        if is_generated:
            add_rows(contents, document, anchor_of)
        with ExitStack() as undo:
            lend(undo, env.tocs, {docname: contents})
            return contents, builder.render_partial(document_toc(env, docname, builder.tags))["fragment"]

    def _plan_with(self, docname: str) -> Plan | None:
        return next((plan for plan in self._plans if docname in plan.pages), None)

    def _docnames(self) -> set[str]:
        return {docname for plan in self._plans for docname in plan.pages}


def _web_builder(app: Sphinx) -> StandaloneHTMLBuilder | None:
    builder = app.builder
    return builder if is_site_of_pages(builder) and isinstance(builder, StandaloneHTMLBuilder) else None


def _lift_chapters(book: nodes.document, plan: Plan) -> None:
    """Make each guide and each list a chapter of the PDF, with the guides first.

    A toctree alone would make the whole reference one chapter, with the guides near its end.
    """
    wanted = {plan.root.docname, *plan.root.children}
    files = {file["docname"]: file for file in book.findall(addnodes.start_of_file) if file["docname"] in wanted}
    root = files.get(plan.root.docname)
    if root is None:  # The root is not in this book, or it is the book's title and its lists are chapters already.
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
