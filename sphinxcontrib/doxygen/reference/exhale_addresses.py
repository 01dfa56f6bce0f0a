"""Keeping the addresses, document names and labels that Exhale published."""

import re
from contextlib import ExitStack

from sphinx.environment import BuildEnvironment

from ..internals.lending import lend
from ..links.resolver import Resolver, Target
from ..project.exhale_names import exhale_label, exhale_pages
from ..project.project import Project
from ..project.symbols import Symbol
from .plan.plan import Plan, plan_of

_PATH_ESCAPE = re.compile(r"(^|/)\.\.(/|$)|[\\\0]")


class ExhaleAddresses:
    def __init__(self, env: BuildEnvironment, resolver: Resolver, plans: list[Plan]) -> None:
        self.documents: dict[str, Target] = {}  # Only those that are no documents of this site.
        self.labels: dict[str, Target] = {}
        self._env = env
        self._resolver = resolver
        for plan in plans:
            if plan.api.replaces_exhale and plan.root.docname in env.all_docs:
                self._add_project(resolver.session.project(plan.project_name))

    def publish(self, undo: ExitStack) -> None:
        """For ``:ref:``, and for other projects that link here through ``objects.inv``."""
        standard = self._env.domains.standard_domain
        labels = {name: to for name, to in self.labels.items() if name not in standard.anonlabels}
        lend(undo, standard.labels, {name: (to.docname, to.anchor, to.title) for name, to in labels.items()})
        lend(undo, standard.anonlabels, {name: (to.docname, to.anchor) for name, to in labels.items()})
        lend(undo, standard.objects, {("doc", name): (to.docname, to.anchor) for name, to in self.documents.items()})

    def _add_project(self, project: Project) -> None:
        plan = plan_of(project)
        root = Target(plan.root.docname, title=plan.root.title)
        self._add_document(plan, plan.api.orphan_list, root)
        for symbol in project.index.symbols.values():
            if symbol.id == plan.root.subject:
                self.labels[exhale_label(project, symbol).lower()] = root
            for page in exhale_pages(project, symbol):
                listing = plan.listing_of.get(symbol.id) if page.is_listing else None
                target = Target(listing) if listing else self._nearest(project, symbol) or root
                self.labels.setdefault(page.label.lower(), target._replace(title=symbol.full_name))
                self._add_document(plan, page.name, target._replace(title=symbol.full_name))

    def _add_document(self, plan: Plan, name: str, target: Target) -> None:
        docname = f"{plan.api.folder}/{name}"
        # The name comes from an artifact, so it is not trusted to be a path.
        if docname not in self._env.all_docs and not _PATH_ESCAPE.search(name):
            self.documents.setdefault(docname, target)

    def _nearest(self, project: Project, symbol: Symbol) -> Target | None:
        """Where a symbol is shown, or else what holds it."""
        if docname := plan_of(project).docname_of.get(symbol.id):
            return Target(docname)
        holders = project.index.known(symbol.parents)
        targets = (self._resolver.symbol_target(project, shown) for shown in (symbol, *holders))
        return next((target for target in targets if target and target.docname), None)
