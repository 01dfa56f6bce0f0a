"""A compound's XML file."""

import re
from collections import Counter

import msgspec

from ...model.addresses import overload_id
from ...model.entities import Compound, Member, Reading, Relation, Section
from ...model.graph import Verb
from ...model.kinds import CLASS_KINDS, PATH_KINDS, UNSCOPED_KINDS, Kind
from ...model.names import tidy
from ...model.problems import InputError, Problem, Subtype
from ...model.prose import Markup, Prose, Tag, blocks, markup, one_line
from ...model.text import Linked, Ref, cut, plain
from ..blocks import plain_title
from ..declarations import compound_name, has_invented_part, with_distinct_ids
from ..documents import Element, parse_xml, whole_number
from ..languages import design_unit, language_of
from .member import read_location, read_member, read_requirements, read_template_notes, read_templates
from .prose import XmlProseReader
from .text import read_linked, read_ref, text_in

_REPLACEMENT = "\N{REPLACEMENT CHARACTER}".encode()
_COMPOUND_KINDS = {"enum": Kind.CLASS, "requirements": Kind.PAGE, "requirement": Kind.PAGE}


def read_compound_file(data: bytes) -> Reading:
    data = _without_source_listing(data)
    problems: list[Problem] = []
    prose = XmlProseReader(problems)
    members: dict[Element, Member] = {}
    root = parse_xml(data, "doxygen", problems, "memberdef", lambda part: members.update({part: _member(part, prose)}))
    members = dict(zip(members, with_distinct_ids(members.values()), strict=True))
    compounds = tuple(_compound(element, prose, members) for element in root.iterchildren("compounddef"))
    if not compounds:
        raise InputError("the file holds no <compounddef>")
    if not data.isascii() and _REPLACEMENT not in data and _REPLACEMENT in msgspec.json.encode(compounds):
        message = "a comment holds bytes that are not UTF-8; set Doxygen's INPUT_ENCODING to that of the source"
        problems.append(Problem(Subtype.MALFORMED, message))
    return Reading(compounds, tuple(problems))


def _without_source_listing(data: bytes) -> bytes:
    """Cut out the listing, which is most of a header's XML. Its indentation tells it from code in a comment."""
    end = data.rfind(b"\n    </programlisting>")
    start = data.rfind(b"\n    <programlisting>", 0, max(end, 0))
    if start < 0 or data.find(b"<codeline", start, end) < 0 or data.find(b"</programlisting>", start, end) >= 0:
        return data
    return data[:start] + b"<programlisting><codeline/>" + data[end:]


def _member(element: Element, prose: XmlProseReader) -> Member:
    if element.find("references") is not None:
        _drop_doubtful_recursion(element)
    # A group has no language of its own, and neither has a package of VHDL.
    language = next((compound.get("language", "") for compound in element.iterancestors("compounddef")), "")
    if language in {"", "Unknown"}:
        language = language_of(read_location(element.find("location"))[0])
    return read_member(element, prose, language)


def _drop_doubtful_recursion(member: Element) -> None:
    """Since 1.13 Doxygen can take the name in a function's definition for a call; 1.18 always does."""
    version = member.getroottree().getroot().get("version", "")
    if tuple(map(whole_number, version.split(".")[:2])) >= (1, 13):
        for call in member.findall("references"):
            if call.get("refid") == member.get("id"):
                member.remove(call)


def _compound(element: Element, prose: XmlProseReader, read_members: dict[Element, Member]) -> Compound:
    written_kind, language = element.get("kind", ""), element.get("language", "")
    kind = _COMPOUND_KINDS.get(written_kind) or Kind(written_kind)
    file, line = read_location(element.find("location"))
    if language == "Unknown" and language_of(file) == "VHDL":
        language = "VHDL"
    written = text_in(element.find("compoundname"))
    scope, name, anonymous = "", written, False
    if kind not in UNSCOPED_KINDS:
        scope, name, anonymous = compound_name(name)
    elif kind == Kind.FILE:
        name = file or name
    sections, members = _sections(element, prose, read_members)
    includes = [
        Relation(Verb.INCLUDES, read_ref(include), local=include.get("local") == "yes")
        for include in element.iterchildren("includes")
    ]
    bases = [
        Relation(
            Verb.INHERITS,
            Ref(tidy(text_in(base)), base.get("refid", "")),
            access=base.get("prot", "public"),
            virtual=base.get("virt", "non-virtual") != "non-virtual",
        )
        for base in element.iterchildren("basecompoundref")
    ]
    compound = Compound(
        id=element.get("id", ""),
        kind=kind,
        name=name.replace("\\", "/") if kind in PATH_KINDS else name,
        scope=scope,
        anonymous=anonymous,
        invented_name=written if kind not in UNSCOPED_KINDS and has_invented_part(written) else "",
        title=plain_title(one_line(prose.phrase(element.find("title")))),
        language=language,
        access=element.get("prot", "public"),
        specifiers=(
            *(word for word in ("inline", "abstract", "sealed", "final") if element.get(word) == "yes"),
            *(text_in(qualifier) for qualifier in element.iterchildren("qualifier")),
            *(["enum"] if written_kind == Kind.ENUM else []),
        ),
        templates=read_templates(element.find("templateparamlist")),
        requires=read_linked(element.find("requiresclause")),
        initializer=_constraint(read_linked(element.find("initializer"))),
        header=includes[0] if includes and kind != Kind.FILE else None,
        relations=(*bases, *_used_types(element), *(includes if kind == Kind.FILE else ())),
        inner=tuple(child.get("refid", "") for child in element if str(child.tag).startswith("inner")),
        sections=sections,
        members=members,
        exports=tuple(map(read_ref, element.iterfind("exports/export"))),
        brief=prose.description(element.find("briefdescription")),
        details=_details(element, prose),
        file=file,
        line=line,
        has_listing=element.find("programlisting/codeline") is not None,
    )
    return design_unit(compound) if language == "VHDL" and kind == Kind.CLASS else compound


def _sections(
    element: Element, prose: XmlProseReader, read_members: dict[Element, Member]
) -> tuple[tuple[Section, ...], tuple[Member, ...]]:
    sections, members = [], []
    for section in element.iterchildren("sectiondef"):
        ids = []
        times_listed: Counter[str] = Counter()
        for child in section.iterchildren("memberdef", "member"):
            if child.tag == "member":
                member_id = child.get("refid", "")
                ids.append(overload_id(member_id, times_listed[member_id]))
                times_listed[member_id] += 1
                continue
            member = read_members[child]
            if member.kind != Kind.VARIABLE or member.name or member.after or member.brief or member.details:
                ids.append(member.id)
                members.append(member)
        title = plain_title(text_in(section.find("header")))
        description = prose.description(section.find("description"))
        sections.append(Section(section.get("kind", ""), tuple(dict.fromkeys(ids)), title, description))
    return tuple(sections), tuple(members)


def _details(element: Element, prose: XmlProseReader) -> Prose:
    contents = [_contents(table) for table in element.iterchildren("tableofcontents")]
    concept_notes = (block for part in element.iterfind("conceptparts/docpart") for block in prose.description(part))
    details = prose.description(element.find("detaileddescription"))
    return (
        *contents,
        *details,
        *read_template_notes(element, prose, details),
        *concept_notes,
        *read_requirements(element),
        *_requirement_list(element, prose),
    )


def _contents(table: Element) -> Markup:
    depths = (len(list(entry.iterancestors("tocsect"))) + 1 for entry in table.iter("tocsect"))
    return markup(Tag.CONTENTS, depth=str(max(depths, default=0)))


def _requirement_list(element: Element, prose: XmlProseReader) -> Prose:
    parts = []
    for requirement in element.iterfind("requirementslist/requirement"):
        item_id = requirement.get("refid", "")
        title = prose.phrase(requirement.find("title")) or (item_id,)
        notes = [
            markup(Tag.NOTE, blocks([markup(Tag.REF, [text_in(by)], id=by.get("refid"))]), kind=by.tag)
            for by in requirement.iterchildren("satisfiedby", "verifiedby")
        ]
        parts += [markup(Tag.TERM, [markup(Tag.REF, title, id=item_id)]), markup(Tag.ITEM, notes)]
    return (markup(Tag.DEFINITIONS, parts),) if parts else ()


def _constraint(definition: Linked) -> Linked:
    """A concept's initializer repeats its whole declaration."""
    match = re.search(r"\bconcept\s+[\w:]+\s*=", plain(definition))
    return cut(definition, match.end()) if match else definition


def _used_types(element: Element) -> list[Relation]:
    """The usage edges from this class in Doxygen's own graph, which also knows undocumented types."""
    if element.get("kind") not in CLASS_KINDS:
        return []
    nodes = {node.get("id"): node for node in element.iterfind("collaborationgraph/node")}
    own = [node for node in nodes.values() if _links_to(node, element)]
    focus = nodes.get("1") if nodes.get("1") in own else next(iter(own), None)
    relations = []
    for edge in () if focus is None else focus.iterfind("childnode[@relation='usage']"):
        used = nodes.get(edge.get("refid"))
        if used is not None:
            link = used.find("link")
            target = Ref("") if link is None else read_ref(link)
            labels = tuple(sorted(text_in(label).lstrip("+#-~") for label in edge))  # UML_LOOK adds the access.
            relations.append(
                Relation(Verb.USES, Ref(tidy(text_in(used.find("label"))), target.id, target.tagfile), labels)
            )
    return relations


def _links_to(node: Element, compound: Element) -> bool:
    return any(link.get("refid") == compound.get("id") for link in node.iterchildren("link"))
