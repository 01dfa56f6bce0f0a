"""Keeping the addresses, document names and labels that another tool published, or that pages had before."""

import re
from contextlib import ExitStack
from html import escape
from pathlib import Path

from sphinx.builders.html import StandaloneHTMLBuilder
from sphinx.environment import BuildEnvironment

from ...config.projects import FormerSite
from ...internals.lending import lend, lend_labels
from ...links.hrefs import href
from ...links.resolver import Resolver, Target
from ...messages import _
from ...project.project import Project
from ...project.symbols import Symbol, Withheld
from ..plan.document_filter import ignores_case
from ..plan.plan import Plan, plan_of

_PATH_ESCAPE = re.compile(r"(^|/)\.\.(/|$)|[\\\0]")
# The script keeps the reader's fragment, unless the new page cannot have it.
_REDIRECT = """\
<!DOCTYPE html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="robots" content="noindex">
<title>{title}</title>
<link rel="canonical" href="{address}">
<script>
const to = new URL(document.querySelector("link").href);
if (location.hash && !/{lost}/.test(location.hash)) to.hash = location.hash;
location.replace(to);
</script>
<meta http-equiv="refresh" content="0; url={address}">
</head>
<body class="doxygen-page"><p role="main">{moved} <a href="{address}">{title}</a></p></body>
</html>
"""


class FormerAddresses:
    def __init__(self, env: BuildEnvironment, resolver: Resolver, plans: list[Plan]) -> None:
        self.documents: dict[str, Target] = {}  # By each old name that is not a document of this site.
        self.labels: dict[str, Target] = {}
        self._lost_fragments = "^$"
        self._env = env
        self._resolver = resolver
        self._pages = {docname.casefold() for docname in env.all_docs} if plans and ignores_case(env.srcdir) else set()
        for plan in plans:
            for old, docname in plan.moved.items():
                if old not in env.all_docs and docname in env.all_docs:
                    self.documents[old] = Target(docname, title=plan.pages[docname].title)
            if plan.api.former and plan.root.docname in env.all_docs:
                self._add_project(resolver.session.project(plan.project_name), plan.api.former)

    def publish(self, undo: ExitStack) -> None:
        """Lend Sphinx the old names, for ``:ref:`` and for projects that link here through ``objects.inv``."""
        lend_labels(undo, self._env, {name: (to.docname, to.anchor, to.title) for name, to in self.labels.items()})
        documents = {("doc", name): (to.docname, to.anchor) for name, to in self.documents.items()}
        lend(undo, self._env.domains.standard_domain.objects, documents)

    def redirects(self, builder: StandaloneHTMLBuilder) -> dict[Path, str]:
        return {
            Path(builder.get_outfilename(old)): _REDIRECT.format(
                language=escape(builder.config.language),
                title=escape(target.title or target.docname),
                address=escape(href(builder, old, target)),
                lost=self._lost_fragments,
                moved=escape(_("This page has moved:")),
            )
            for old, target in self.documents.items()
            if old.casefold() not in self._pages  # Where case is ignored, the redirect would overwrite that page.
        }

    def _add_project(self, project: Project, former: FormerSite) -> None:
        plan = plan_of(project)
        root = Target(plan.root.docname, title=plan.root.title)
        self._lost_fragments = former.own_fragments
        self._add_document(plan, plan.api.orphan_list, root)
        for symbol in (one for one in project.whole_index.symbols.values() if one.withheld < Withheld.INTERNAL):
            if symbol.id == plan.root.subject:
                self.labels[former.label(project, symbol).lower()] = root
            for page in former.pages(project, symbol):
                listing = plan.listing_of.get(symbol.id) if page.is_listing else None
                target = Target(listing) if listing else self._nearest(project, symbol) or root
                self.labels.setdefault(page.label.lower(), target._replace(title=symbol.full_name))
                self._add_document(plan, page.name, target._replace(title=symbol.full_name))

    def _add_document(self, plan: Plan, name: str, target: Target) -> None:
        docname = f"{plan.api.folder}/{name}"
        # The name comes from Doxygen's output, so it is not trusted to be a path.
        if docname not in self._env.all_docs and not _PATH_ESCAPE.search(name):
            self.documents.setdefault(docname, target)

    def _nearest(self, project: Project, symbol: Symbol) -> Target | None:
        """Where a symbol is shown, or else what holds it."""
        if docname := plan_of(project).docname_of.get(symbol.id):
            return Target(docname)
        holders = project.index.known(symbol.parents)
        targets = (self._resolver.symbol_target(project, shown) for shown in (symbol, *holders))
        return next((target for target in targets if target and target.docname), None)
