"""A Doxygen tag file with the addresses of this site, for the projects that link to it with TAGFILES."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from lxml import etree
from sphinx.builders.html import StandaloneHTMLBuilder

from ...links.resolver import Resolver
from ...log import warn
from ...model.entities import Member
from ...model.graph import Verb
from ...model.kinds import CLASS_KINDS, LABEL_KINDS, PAGE_KINDS, SCOPE_KINDS, Kind
from ...model.problems import InputError, Problem, Subtype
from ...model.text import plain
from ...project.project import Project
from ...project.symbols import Symbol
from ...readers.documents import Element
from ...storage.cache import digest, digest_of
from ...storage.files import write_if_changed
from ..plan.plan import MAIN_PAGE
from ..stubs.stubs import opening_text

_OPENING = (
    '<?xml version="1.0" encoding="UTF-8"?>\n<!-- Written by sphinxcontrib-doxygen at each build. -->\n<tagfile>\n'
)
_INNER_TAGS = {
    **dict.fromkeys(CLASS_KINDS, "class"),
    **{kind: kind.value for kind in (Kind.NAMESPACE, Kind.CONCEPT)},
}
Place = tuple[str, str]  # A page, from the root of the site, and an anchor.


def write_tag_files(builder: StandaloneHTMLBuilder, resolver: Resolver) -> None:
    """Projects with the same ``tag_file`` share the file. A file that no project names any more is deleted."""
    session, out = resolver.session, Path(builder.outdir)
    texts: dict[Path, str] = defaultdict(str)
    for config in session.settings.projects.values():
        if config.tag_file:
            texts[out / config.tag_file] += _compounds(builder, resolver, session.project(config.name))
    files = (path for path in out.glob("*") if path.suffix != builder.out_suffix) if session.projects else ()
    ours = {path for path in files if opening_text(path).startswith(_OPENING)}
    for path in ours - texts.keys():
        path.unlink(missing_ok=True)
    for path, text in texts.items():
        if path in ours or not path.exists():
            write_if_changed(path, f"{_OPENING}{text}</tagfile>\n".encode())
        else:
            warn(Problem(Subtype.SITE, f"we did not write {path}, so it stays; delete it, or change 'tag_file'"))


def _compounds(builder: StandaloneHTMLBuilder, resolver: Resolver, project: Project) -> str:
    pages = {name: builder.get_target_uri(name) for name in resolver.records}
    # Doxygen would add ".html" to the folders of dirhtml.
    pages |= {name: f"{uri}index{builder.out_suffix}" for name, uri in pages.items() if uri[-1:] in {"", "/"}}
    # Old versions of Doxygen drop the suffix of an address that has another dot.
    pages = {name: uri.replace(".", "%2E", uri.count(".") - 1) for name, uri in pages.items()}
    places = {
        symbol.id: (pages[home.docname], home.anchor)
        for symbol in project.index.symbols.values()
        if symbol.key and not symbol.alias_of and (home := resolver.homes.get((project.name, symbol.id)))
    }
    key = digest(project.fingerprint, digest_of(places))
    return project.tools.cache.remember("tags", key, str, lambda: "".join(_TagWriter(project, places).compounds()))


class _TagWriter:
    def __init__(self, project: Project, places: dict[str, Place]) -> None:
        self._project = project
        self._index = project.index
        self._places = places

    def compounds(self) -> Iterator[str]:
        """Doxygen finds a name only inside its namespace, class or file, so those are written even without a page."""
        index = self._project.whole_index
        scopes = {one.name: one for kind in sorted(SCOPE_KINDS) for one in index.by_kind.get(kind, ()) if one.key}
        files = {one.name: one for one in index.by_kind.get(Kind.FILE, ())}
        held: dict[str, list[Symbol]] = defaultdict(list)
        waiting = self._index.known(self._places)
        for symbol in waiting:  # The list grows, by the holders that no page shows.
            if symbol.kind in PAGE_KINDS:
                held.setdefault(symbol.id, [])
            if symbol.kind in LABEL_KINDS:
                owner = index.symbols[symbol.owner]
                holder = owner if owner.id in self._places else None
            elif symbol.kind == Kind.ENUMVALUE or (symbol.kind in PAGE_KINDS and symbol.kind not in _INNER_TAGS):
                holder = None
            else:
                holder = scopes.get(symbol.scope) or files.get(symbol.file) or index.symbols[symbol.owner]
            if holder and holder.id != symbol.id:
                if holder.id not in self._places:
                    self._places[holder.id] = self._places[symbol.id][0], ""
                    waiting.append(holder)
                held[holder.id].append(symbol)
            for parent in self._index.known(symbol.parents) if symbol.is_function else ():
                if parent.kind in CLASS_KINDS and parent.id in self._places and holder and parent.id != holder.id:
                    held[parent.id].append(symbol)  # A related function, or one that a specialisation has too.
        for item_id, inside in held.items():
            yield etree.tostring(self._compound(index.symbols[item_id], inside), encoding="unicode", pretty_print=True)

    def _compound(self, symbol: Symbol, inside: list[Symbol]) -> Element:
        element = etree.Element("compound", kind="page" if symbol.kind == Kind.EXAMPLE else symbol.kind.value)
        page, anchor = self._places[symbol.id]
        if symbol.kind == Kind.FILE:
            _add(element, name=symbol.short_name, path=symbol.name.removesuffix(symbol.short_name))
        else:
            is_made_of_path = symbol.kind == Kind.PAGE and symbol.name.startswith("md_")
            name = self._project.public_id(symbol.id) if is_made_of_path else symbol.name
            _add(element, name="index" if symbol.id == MAIN_PAGE else name)
        if symbol.kind in {Kind.PAGE, Kind.GROUP, Kind.EXAMPLE}:
            _add(element, title=symbol.full_name)
        _add(element, filename=page)
        if symbol.kind in CLASS_KINDS:
            _add(element, anchor=anchor)
            self._add_class_head(element, symbol)
        for item in inside:
            if item.kind in LABEL_KINDS:
                # Doxygen links to a label by its name, which only the generated pages have as an anchor.
                titled = {"title": item.title} if item.title else {}
                etree.SubElement(element, "docanchor", {"file": self._places[item.id][0], **titled}).text = item.name
            elif item.kind in _INNER_TAGS:
                kind = {"kind": item.kind.value} if item.kind in CLASS_KINDS else {}
                etree.SubElement(element, _INNER_TAGS[item.kind], kind).text = item.name
            else:
                with suppress(InputError):  # Its page has said what is wrong.
                    self._add_member(element, item)
        return element

    def _add_class_head(self, element: Element, symbol: Symbol) -> None:
        with suppress(InputError):
            for param in self._project.entity(symbol).templates or ():
                _add(element, templarg=f"{plain(param.type)} {param.name}".strip())
        for base in (relation for relation in symbol.relations if relation.verb is Verb.INHERITS):
            manner = {"protection": base.access, "virtualness": "virtual" if base.virtual else "non-virtual"}
            known = self._index.symbols.get(base.target.id)
            name = known.name if known and "<" not in base.target.text else base.target.text
            if base.access != "private":
                etree.SubElement(element, "base", manner).text = name

    def _add_member(self, compound: Element, symbol: Symbol) -> None:
        member = self._project.entity(symbol)
        if not isinstance(member, Member):
            return
        element = self._member(compound, symbol, plain(member.type), symbol.arguments or plain(member.after))
        for value in self._index.members.get(symbol.id, ()):
            if value.id in self._places and symbol.is_transparent:
                self._member(compound, value, "", "")
            elif value.id in self._places:
                page, anchor = self._places[value.id]
                etree.SubElement(element, "enumvalue", file=page, anchor=anchor).text = value.leaf

    def _member(self, compound: Element, symbol: Symbol, type_text: str, arguments: str) -> Element:
        element = etree.SubElement(compound, "member", kind="enumeration" if symbol.kind == Kind.ENUM else symbol.kind)
        element.set("protection", symbol.access)
        element.set("static", "yes" if symbol.is_static else "no")
        element.set("virtualness", "virtual" if symbol.is_virtual else "non-virtual")
        page, anchor = self._places[symbol.id]
        type_text = "#define" if symbol.kind == Kind.DEFINE else type_text
        _add(element, type=type_text, name=symbol.short_name, anchorfile=page, anchor=anchor, arglist=arguments)
        return element


def _add(element: Element, **texts: str) -> None:
    for tag, text in texts.items():
        etree.SubElement(element, tag).text = text
