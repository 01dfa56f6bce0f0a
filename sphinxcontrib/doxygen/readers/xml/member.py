"""``memberdef`` elements."""

import re
from itertools import pairwise

from msgspec.structs import replace

from ...model.entities import Member, Param, Relation
from ...model.graph import Verb
from ...model.kinds import FUNCTION_KINDS, Kind
from ...model.names import split_scope
from ...model.prose import Markup, Prose, Tag, blocks, markup, one_line, walk
from ...model.text import Linked, linked, plain
from ..declarations import (
    after_parameters,
    clean_scope,
    finish_member,
    make_param,
    make_template_param,
    member_name,
    with_exceptions,
)
from ..documents import Element, whole_number
from ..languages import property_attributes
from .prose import XmlProseReader
from .text import read_linked, read_ref, text_in

_FLAG_SPECIFIERS = {
    **{word: word for word in ("static", "extern", "explicit", "inline", "mutable", "thread_local")},
    **{word: word for word in ("constexpr", "consteval", "constinit", "sealed", "new", "optional", "required")},
    "nodiscard": "[[nodiscard]]",
    "strong": "class",
}
_NOEXCEPT = re.compile(r"(?<=\)) noexcept\(.*\)$")
_DIRECTION = re.compile(r"\[ *(?:in|out)(?:[ ,]*(?:in|out))? *\]")
_ACCESSORS = {
    "gettable": "get;",
    "protectedgettable": "protected get;",
    "privategettable": "private get;",
    "settable": "set;",
    "protectedsettable": "protected set;",
    "privatesettable": "private set;",
}


def read_member(element: Element, prose: XmlProseReader, language: str) -> Member:
    parts = {child.tag: child for child in element}
    kind = Kind(element.get("kind", ""))
    name = text_in(parts.get("name"))
    arguments = text_in(parts.get("argsstring"))
    definition = text_in(parts.get("definition"))
    params = None
    if (kind in FUNCTION_KINDS and arguments.startswith("(")) or (kind == Kind.DEFINE and "param" in parts):
        params = read_params(element, language)
        arguments = after_parameters(arguments)
    elif kind == Kind.TYPEDEF and arguments and "noexcept" not in arguments and (end := _NOEXCEPT.search(definition)):
        arguments += end[0]  # In newer versions only the definition has the noexcept.
    file, line = read_location(parts.get("location"))
    type_text, details = read_linked(parts.get("type")), prose.description(parts.get("detaileddescription"))
    is_property = kind == Kind.PROPERTY and language == "Objective-C"
    member = Member(
        id=element.get("id", ""),
        kind=kind,
        name=member_name(name),
        invented_name=name if name.startswith("@") else "",
        scope=_scope(text_in(parts.get("qualifiedname")), definition, name, language),
        language=language,
        access=element.get("prot", "public"),
        specifiers=_specifiers(element, kind, definition, language),
        templates=read_templates(parts.get("templateparamlist")),
        requires=read_linked(parts.get("requiresclause")),
        type=type_text,
        attributes=_property_attributes(element, type_text) if is_property else (),
        is_scope_written=f"::{name}" in definition if definition and name else None,
        params=params,
        after=_after(element, parts, arguments, language),
        initializer=read_linked(parts.get("initializer")),
        enumerators=tuple(_enumerator(value, prose, language) for value in element.iterchildren("enumvalue")),
        overrides=tuple(base.get("refid", "") for base in element.iterchildren("reimplements")),
        overridden_by=tuple(other.get("refid", "") for other in element.iterchildren("reimplementedby")),
        relations=tuple(Relation(Verb.CALLS, read_ref(callee)) for callee in element.iterchildren("references")),
        brief=prose.description(parts.get("briefdescription")),
        details=(
            *details,
            *prose.description(parts.get("inbodydescription")),
            *(_parameter_notes(element, prose, details, "param") if params else ()),
            *(read_template_notes(element, prose, details) if "templateparamlist" in parts else ()),
            *read_requirements(element),
        ),
        file=file,
        line=line,
        body=_body(parts.get("location")) if kind in FUNCTION_KINDS else None,
    )
    return member if language == "VHDL" else finish_member(member)


def read_location(location: Element | None) -> tuple[str, int]:
    if location is None:
        return "", 0
    prefix = "decl" if location.get("declfile") else ""
    return location.get(prefix + "file", "").replace("\\", "/"), whole_number(location.get(prefix + "line"))


def _body(location: Element | None) -> tuple[str, int, int] | None:
    if location is None or not (last := whole_number(location.get("bodyend"))):
        return None
    return location.get("bodyfile", "").replace("\\", "/"), whole_number(location.get("bodystart")), last


def read_params(parent: Element, language: str) -> tuple[Param, ...]:
    params = []
    for element in parent.iterchildren("param"):
        parts = {child.tag: child for child in element}
        type_text, attributes = read_linked(parts.get("type")), text_in(parts.get("attributes"))
        if attributes and language != "Objective-C":
            type_text = linked((attributes, " ", *type_text))
        name = text_in(parts.get("declname")) or text_in(parts.get("defname"))
        param = make_param(type_text, name, text_in(parts.get("array")), read_linked(parts.get("defval")), language)
        if "typeconstraint" in parts:
            bound = linked((" ", "extends ", *read_linked(parts["typeconstraint"])))
            param = replace(param, after=bound)
        if param != Param():
            params.append(replace(param, keyword=attributes.strip("[]")) if language == "Objective-C" else param)
    return tuple(params)


def read_templates(element: Element | None) -> tuple[Param, ...] | None:
    return None if element is None else tuple(map(make_template_param, read_params(element, "")))


def read_template_notes(element: Element, prose: XmlProseReader, details: Prose) -> Prose:
    templates = element.find("templateparamlist")
    return () if templates is None else _parameter_notes(templates, prose, details, "templateparam")


def read_requirements(element: Element) -> Prose:
    notes = []
    for group in element.iterchildren("satisfies", "verifies"):
        ids = [requirement.get("refid", "") for requirement in group]
        links = (markup(Tag.REF, [item_id.rpartition("_1")[2]], id=item_id) for item_id in ids)
        notes.append(markup(Tag.NOTE, (markup(Tag.PARAGRAPH, [link]) for link in links), kind=group.tag))
    return tuple(notes)


def _scope(qualified_name: str, definition: str, name: str, language: str) -> str:
    """Before 1.9.3 the qualified name is only in the definition."""
    if qualified_name:
        scope = qualified_name.removesuffix(name) if qualified_name.endswith(name) else split_scope(qualified_name)[0]
    else:
        match = re.search(r"(?:^|[\s*&(])(\w[\w:]*)$", definition.rpartition("::" + name)[0])
        scope = match[1] if match else ""
    if language in {"Python", "Java", "C#", "JavaScript", "D"}:
        scope = scope.replace(".", "::")
    return clean_scope(scope.replace("\\", "::").removesuffix("::"))


def _specifiers(element: Element, kind: Kind, definition: str, language: str) -> tuple[str, ...]:
    words = [_FLAG_SPECIFIERS[flag] for flag, value in element.items() if value == "yes" and flag in _FLAG_SPECIFIERS]
    words += [text_in(qualifier) for qualifier in element.iterchildren("qualifier")]
    if element.get("virt", "non-virtual") != "non-virtual":
        words.append("virtual")
    if language == "PHP" and element.get("final") == "yes":  # In C++ it is among the qualifiers.
        words.append("final")
    if kind == Kind.TYPEDEF:
        words.append("using" if definition.startswith("using ") else "typedef")
    elif kind == Kind.FRIEND:
        words.append("friend")
    return tuple(words)


def _after(element: Element, parts: dict[str, Element], arguments: str, language: str) -> Linked:
    # Since 1.11 the condition is an attribute of its own, and ``noexcept(false)`` has only that.
    condition = element.get("noexceptexpression")
    if condition or (element.get("noexcept") == "yes" and "noexcept" not in arguments):
        specification = f"noexcept({condition})" if condition else "noexcept"
        if arguments.startswith(("(", ")")):  # A pointer to a function, whose parameters come first.
            arguments += f" {specification}"
        else:
            arguments = plain(with_exceptions((arguments,), (specification,)))
    after: list[str] = [arguments]
    if "bitfield" in parts:
        after.append(f" : {text_in(parts['bitfield'])}")
    if element.get("kind") == Kind.PROPERTY and language != "Objective-C":
        after += [f" {tag.upper()} {text_in(parts[tag])}" for tag in ("read", "write") if text_in(parts.get(tag))]
        if accessors := [text for flag, text in _ACCESSORS.items() if element.get(flag) == "yes"]:
            after.append(f" {{ {' '.join(accessors)} }}")
    exceptions = read_linked(parts.get("exceptions"))
    if language != "Objective-C" and plain(exceptions) not in arguments:
        return linked((*after, " ", *exceptions))
    return linked(after)


def _enumerator(element: Element, prose: XmlProseReader, language: str) -> Member:
    return Member(
        id=element.get("id", ""),
        kind=Kind.ENUMVALUE,
        name=text_in(element.find("name")),
        language=language,
        initializer=read_linked(element.find("initializer")),
        brief=prose.description(element.find("briefdescription")),
        details=prose.description(element.find("detaileddescription")),
    )


def _property_attributes(element: Element, type_text: Linked) -> tuple[str, ...]:
    words = {element.get("accessor", ""), "readonly" if element.get("writable") == "no" else ""}
    return property_attributes(words, type_text, text_in(element.find("read")), text_in(element.find("write")))


def _parameter_notes(element: Element, prose: XmlProseReader, details: Prose, kind: str) -> Prose:
    """Comments beside parameters, but for those that Doxygen has already put in the description."""
    parts: list[Markup] = []
    for note in element.iterfind("param/briefdescription"):
        name = text_in(note.find("../declname")) or text_in(note.find("../defname")) or text_in(note.find("../type"))
        if kind == "templateparam":
            name = name.rpartition(" ")[2]  # Doxygen leaves the name of ``class T`` in the type.
        direction, text = _split_direction(prose.description(note))
        said = (block.children for block in walk(details) if block.tag is Tag.FIELDS)
        if text and not any(
            one_line(pair) == one_line((name, " ", *text)) for items in said for pair in pairwise(items)
        ):
            parts += [markup(Tag.TERM, [name], direction=direction), Markup(Tag.ITEM, text)]
    return (markup(Tag.FIELDS, parts, kind=kind),) if parts else ()


def _split_direction(note: Prose) -> tuple[str, Prose]:
    opening, *rest = (note[0].children if note else ()) or ("",)
    match = _DIRECTION.match(opening) if isinstance(opening, str) else None
    if match is None:
        return "", note
    direction = "".join(word for word in ("in", "out") if word in match[0])
    return direction, (*blocks((match.string[match.end() :], *rest)), *note[1:])
