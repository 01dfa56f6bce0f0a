"""What the tests of the HTML reader share: opening a folder, and comparing two readings of one library."""

import re

from sphinxcontrib.doxygen.graphviz_workers.pool import Graphviz
from sphinxcontrib.doxygen.model.addresses import compound_of
from sphinxcontrib.doxygen.model.entities import Member
from sphinxcontrib.doxygen.model.graph import Verb
from sphinxcontrib.doxygen.model.kinds import FUNCTION_KINDS
from sphinxcontrib.doxygen.model.names import squeeze
from sphinxcontrib.doxygen.model.prose import Tag
from sphinxcontrib.doxygen.model.text import Ref, plain
from sphinxcontrib.doxygen.project.indexing import build_index
from sphinxcontrib.doxygen.sources.opening import open_source
from sphinxcontrib.doxygen.sources.source import Tools
from sphinxcontrib.doxygen.storage.cache import Cache


class Library:
    """All that a folder holds, with the copy of each member that the catalog would choose."""

    def __init__(self, folder, cache_folder):
        self.warnings = []
        self.tools = Tools(Cache(cache_folder, self.warnings.append), Graphviz(30))
        try:
            self.source = open_source(folder, self.tools)
            found = list(self.source.compounds())
        finally:
            self.tools.graphviz.close()
        self.symbols = {symbol.id: symbol for symbol in build_index(found, lambda entity: entity.language).symbols}
        names = dict.fromkeys(name for name, _ in found)
        self.problems = [*self.source.problems, *(p for name in names for p in self.source.reading(name).problems)]
        self.entities = {compound.id: compound for _, compound in found}
        members = [
            (compound_of(member.id) == compound.id, member) for _, compound in found for member in compound.members
        ]
        for _, member in sorted(members, key=lambda pair: pair[0]):
            self.entities.update({member.id: member} | {value.id: value for value in member.enumerators})

    def __getitem__(self, name):
        (entity,) = (self.entities[key] for key in self.entities if self.symbols[key].name == name)
        return entity

    def bases(self, name):
        return [relation for relation in self[name].relations if relation.verb is Verb.INHERITS]


def differences(xml, html):
    """Each is a qualified name and a field, with both values."""
    found = {}
    for key in xml.entities.keys() | html.entities.keys():
        symbol = xml.symbols.get(key) or html.symbols[key]
        if key not in xml.entities:
            found[symbol.name, "extra"] = key
        elif key not in html.entities:
            found[symbol.name, "absent"] = key
        else:
            ours, theirs = (_view(library, key, xml, html) for library in (xml, html))
            found.update(
                {(symbol.name, field): (ours[field], theirs[field]) for field in ours if ours[field] != theirs[field]}
            )
    return found


def flat(content):
    """Prose as text with tags. Only the XML tells a picture's format and a listing's language."""
    parts = []
    for item in content:
        if isinstance(item, str):
            parts.append(item)
        else:
            unknown = {"format", "file"} if item.tag is Tag.LISTING else {"format"}
            attributes = "".join(
                f" {key}={value}" for key, value in sorted(item.attributes.items()) if key not in unknown
            )
            parts.append(f"<{item.tag}{attributes}>{flat(item.children)}</>")
    return re.sub(r"\s+", " ", "".join(parts)).strip()


def _code(text):
    return squeeze(plain(text))


def _params(params):
    return params and [(_code(p.type), p.name, _code(p.after), _code(p.default), p.keyword) for p in params]


def _view(library, key, xml, html):
    def shared(ids):
        return [item for item in ids if item in xml.entities and item in html.entities]

    def related(verb):
        return [relation for relation in entity.relations if relation.verb is verb]

    entity, symbol = library.entities[key], library.symbols[key]
    callees = shared(relation.target.id for relation in related(Verb.CALLS))
    view = {
        "kind": entity.kind,
        "name": symbol.name,
        "access": entity.access,
        "specifiers": entity.specifiers,
        "templates": _params(entity.templates),
        "requires": _code(entity.requires),
        "initializer": _code(entity.initializer),
        # A table of enumerators does not say where a brief ends.
        "brief": "" if entity.kind == "enumvalue" else flat(entity.brief),
        "details": flat((*entity.brief, *entity.details) if entity.kind == "enumvalue" else entity.details),
        "file": "" if entity.kind in {"namespace", "dir", "page", "group", "example", "module"} else entity.file,
        "bases": sorted(relation.target.id or relation.target.text for relation in related(Verb.INHERITS)),
        "base access": sorted(relation.access for relation in related(Verb.INHERITS)),
        "distant bases": [relation.target.text for relation in entity.relations if relation.indirect],
        "uses": sorted((r.target.id or r.target.text, r.labels) for r in symbol.relations if r.verb is Verb.USES),
        "includes": [(r.target.text, r.target.id, r.local) for r in related(Verb.INCLUDES)],
        "calls": sorted(callee for callee in callees if xml.entities[callee].kind in FUNCTION_KINDS),
    }
    if isinstance(entity, Member):
        return view | {
            "type": _code(entity.type),
            "type links": [part.id for part in entity.type if isinstance(part, Ref)],
            "params": _params(entity.params),
            "after": _code(entity.after),
            "enumerators": [value.id for value in entity.enumerators],
            "overrides": entity.overrides,
        }
    # The page of a file also lists what its namespaces hold.
    own = {member.id for member in xml.entities[key].members} if entity.kind == "file" else xml.entities
    sections = (
        (s.kind, s.title, flat(s.description), shared(m for m in s.members if m in own)) for s in entity.sections
    )
    return view | {
        "title": entity.title,
        "header": entity.header and entity.header.target,
        "inner": sorted(shared(symbol.inner)),
        "exports": [export.text for export in entity.exports],
        "sections": sorted(section for section in sections if section[-1]),
    }
