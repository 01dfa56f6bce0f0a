"""Our domain. It keeps what each page used, and resolves the links that are ours alone."""

from collections.abc import Iterable, Iterator, Set
from functools import cached_property
from typing import Any, ClassVar

from docutils import nodes
from sphinx.addnodes import pending_xref
from sphinx.builders import Builder
from sphinx.domains import Domain, ObjType
from sphinx.environment import BuildEnvironment
from sphinx.errors import NoUri

from ..environment.definitions import best_definitions
from ..environment.records import Anchor, PackedRecord
from ..environment.session import Session
from ..log import warn
from ..model.kinds import OTHER_TYPES, UNSCOPED_KINDS
from ..model.links import AnyLink, DomainLink, LabelLink, Link, RoleLink
from ..model.problems import Problem, Subtype
from ..render.context import DomainTable, PageState
from ..storage.cache import code_version, digest, digest_of
from .foreign_names import ForeignNames
from .hrefs import reference
from .objects import IndexEntry, Label, Object, index_entries, labels, objects_by_domain
from .resolver import Match, Resolver


class DoxygenDomain(Domain):
    name = "doxygen"
    label = "Doxygen"
    object_types: ClassVar[dict[str, ObjType]] = {kind: ObjType(kind, "doxygen") for kind in sorted(OTHER_TYPES)}
    initial_data: ClassVar[dict[str, Any]] = {
        "pages": {},
        "fingerprints": {},
        "manner": "",
        "output": {},
        "destinations": {},
        "cache_use": {},
    }
    data_version = int(code_version()[:8], 16)  # An extension's env_version would show in every site's search index.

    # Domains are not pickled with the environment, so the model stays out of it.
    session: Session

    def __init__(self, env: BuildEnvironment) -> None:
        super().__init__(env)
        self.open_pages: dict[str, PageState] = {}
        self.anchors: dict[str, list[Anchor]] = {}

    @classmethod
    def of(cls, env: BuildEnvironment) -> "DoxygenDomain":
        domain = env.domains[cls.name]
        assert isinstance(domain, cls)
        return domain

    @property
    def pages(self) -> dict[str, PackedRecord]:
        pages: dict[str, PackedRecord] = self.data["pages"]
        return pages

    def page(self, docname: str) -> PageState:
        return self.open_pages.setdefault(docname, PageState(docname))

    @cached_property
    def resolver(self) -> Resolver:
        natives = {name: self.env.domains[name].native_objects for name in ("cpp", "c", "py")}  # type: ignore[attr-defined]
        records = {docname: stored.unpack_record() for docname, stored in self.pages.items()}
        return Resolver(self.session, records, ForeignNames(self.env, natives))

    @cached_property
    def objects(self) -> dict[str, list[Object]]:
        return objects_by_domain(self.resolver)

    @cached_property
    def labels(self) -> dict[str, Label]:
        return labels(self.resolver)

    @cached_property
    def case_twins(self) -> set[str]:
        """The labels that differ only in case from the label of another symbol."""
        return {name for name, label in self.labels.items() if self.labels.get(name.lower(), label) != label}

    @cached_property
    def index_entries(self) -> dict[str, list[IndexEntry]]:
        return index_entries(self.resolver)

    @cached_property
    def definitions(self) -> dict[DomainTable, dict[str, Any]]:
        records = self.resolver.records
        return best_definitions(
            definition for docname in sorted(records) for definition in records[docname].definitions
        )

    def objects_of(self, domain: str) -> list[Object]:
        """Empty if another extension asks before our settings are final."""
        return self.objects[domain] if hasattr(self, "session") else []

    def destination_digests(self, docnames: Iterable[str]) -> dict[str, str]:
        """For each page, a hash of where its links lead. The last build's is kept if its inputs are the same."""
        resolver, stored = self.resolver, self.data["destinations"]
        projects = resolver.projects
        shown = [(docname, self.pages[docname].record) for docname in sorted(self.pages)]
        common = digest_of(([project.version() for project in projects], shown, resolver.foreign.version()))
        # Only the tooltips of diagrams show other symbols' briefs.
        briefs = digest(*(project.fingerprint for project in projects))
        found = {}
        for docname in docnames:
            record = resolver.records.get(docname)
            basis = digest(common, str(self.env.all_docs[docname]), briefs if record and record.has_diagrams else "")
            is_known = docname in stored and stored[docname][0] == basis
            found[docname] = stored[docname] if is_known else (basis, digest_of(self._destinations(docname)))
        self.data["destinations"] = found
        return {docname: leads for docname, (_, leads) in found.items()}

    def _destinations(self, docname: str) -> list[object]:
        """Where each link of a page leads."""
        record = self.pages.get(docname)
        return [
            self._label(link.label) if isinstance(link, LabelLink) else self.resolver.target(link)
            for link in (record.unpack_links() if record else ())
        ]

    def forget_links(self) -> None:
        for name in ("resolver", "objects", "labels", "case_twins", "index_entries", "definitions"):
            self.__dict__.pop(name, None)

    def clear_doc(self, docname: str) -> None:
        self.pages.pop(docname, None)
        self.open_pages.pop(docname, None)

    def begin_forked_reading(self) -> None:
        """Drop other pages' records in a parallel reader, which would send them all back to the main process."""
        self.data.update(pages={}, output={}, destinations={})

    def merge_domaindata(self, docnames: Set[str], otherdata: dict[str, Any]) -> None:
        self.pages.update(
            {docname: otherdata["pages"][docname] for docname in docnames if docname in otherdata["pages"]}
        )
        for name in ("fingerprints", "cache_use"):
            self.data[name].update(otherdata[name] | self.data[name])

    def get_objects(self) -> Iterator[Object]:
        return iter(self.objects_of(self.name))

    def resolve_xref(
        self,
        env: BuildEnvironment,
        fromdocname: str,
        builder: Builder,
        typ: str,
        target: str,
        node: pending_xref,
        contnode: nodes.Element,
    ) -> nodes.reference:
        link: Link | None = node.get("link")
        if link is None:
            raise NoUri(target, typ)  # A translator's link that the original lacks, of which Sphinx has warned.
        if isinstance(link, RoleLink):
            match = self.resolver.match(link)
            if problem := self._fault(link, match):
                warn(problem, node)
            if match and match.symbols[0].title and not node["refexplicit"]:
                contnode = nodes.inline("", match.symbols[0].title)
        found = reference(builder, fromdocname, self.resolver.target(link), contnode)
        if found is None:
            raise NoUri(target, typ)  # Sphinx then shows the plain text, and -n gives no warning.
        return found

    def resolve_any_xref(
        self,
        env: BuildEnvironment,
        fromdocname: str,
        builder: Builder,
        target: str,
        node: pending_xref,
        contnode: nodes.Element,
    ) -> list[tuple[str, nodes.reference]]:
        # The standard domain answers for documents and ids, and a second answer would be an ambiguity.
        if target in env.all_docs or target.lower() in env.domains.standard_domain.anonlabels:
            return []
        return self.resolve_any(self.name, AnyLink(target), fromdocname, builder, contnode)

    def resolve_any(
        self, domain: str, link: AnyLink | DomainLink, docname: str, builder: Builder, content: nodes.Element
    ) -> list[tuple[str, nodes.reference]]:
        """Answer only if the symbol belongs to `domain`, or else ``:any:`` would find it several times."""
        target = self.resolver.target(link)
        if target is None or target.object_type[0] != domain:
            return []
        objtype = target.object_type[1]
        if not content.astext():  # A MyST link with no text of its own.
            content = (nodes.inline if domain == self.name and objtype in UNSCOPED_KINDS else nodes.literal)(
                "", target.title
            )
        found = reference(builder, docname, target, content)
        return [(f"{domain}:{self.env.domains[domain].role_for_objtype(objtype) or objtype}", found)] if found else []

    def _label(self, name: str) -> object:
        in_comment = self.definitions[DomainTable.LABELS].get(name) or self.definitions[
            DomainTable.ANONYMOUS_LABELS
        ].get(name)
        return in_comment or self.labels.get(name)

    def _fault(self, link: RoleLink, match: Match | None) -> Problem | None:
        if match is None:
            projects = [self.session.project(link.project)] if link.project else self.resolver.projects
            nearest = [name for project in projects for name in project.whole_index.nearest(link.name, None)][:3]
            advice = f"; the nearest are {', '.join(nearest)}" if nearest else ""
            return Problem(Subtype.LOOKUP, f"cannot find {link.name!r} to link to{advice}")
        target, index = self.resolver.target(link), match.project.whole_index
        if target is None:
            message = f"no page shows {match.symbols[0].full_name}; add a directive for it, or give its project a 'url'"
            return Problem(Subtype.LOOKUP, message)
        # Our pages show overloads side by side, but an outside site need not.
        overloads = len({symbol.arguments for symbol in match.symbols}) > 1
        if (overloads and target.url) or index.is_ambiguous(match.symbols):
            candidates = " | ".join(map(index.spelling, match.symbols))
            return Problem(Subtype.AMBIGUOUS, f"{link.name!r} is ambiguous, so it links to the first of: {candidates}")
        return None
