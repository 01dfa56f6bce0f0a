"""The text inside an entry, parsed as under a hand-written ``cpp:function``.

That is ``embed:rst`` in a comment, which is reStructuredText whatever the page is written in, and a directive's body.
"""

import copy
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from typing import Any

from docutils import nodes
from docutils.parsers.rst import states
from docutils.statemachine import StringList, string2lines
from sphinx import addnodes
from sphinx.util.docfields import DocFieldTransformer
from sphinx.util.docutils import LoggingReporter, SphinxDirective
from sphinx.util.nodes import traverse_parent

from ..environment.definitions import note_definitions
from ..internals.domains import NativeScope, describing
from ..internals.lending import lend
from ..links.language_domains import JOINED, SCOPE_ATTRIBUTE
from ..model.entities import Member
from ..model.kinds import SCOPE_KINDS, Kind, object_type
from ..project import symbol_data
from ..project.symbol_data import SymbolInfo
from ..render.comments.places import place_in_header
from ..render.context import Context, DeclaredName
from ..render.signatures.declarations import template_parameters

_PARAMETER_TYPES = {"functionParam", "templateParam"}


def parse_comment(directive: SphinxDirective, context: Context, text: str, scope: str) -> list[nodes.Node]:
    return _in_entry(directive, context, scope, lambda: _parse_rst(directive, context, text), is_comment=True)


def parse_body(directive: SphinxDirective, context: Context, info: SymbolInfo | None) -> list[nodes.Node]:
    if not directive.content:
        return []
    scope = "" if info is None else info.name if info.kind in SCOPE_KINDS else info.scope
    parse = partial(directive.parse_content_to_nodes, allow_section_headings=True)
    return _in_entry(directive, replace(context, described=info), scope, parse, is_comment=False)


def group_fields(directive: SphinxDirective, domain: str, fields: nodes.field_list) -> None:
    """``:param x:`` and its kin, as the domain's own directive for a function treats them."""
    domain = domain if domain in JOINED else "cpp"
    declared: Any = directive.env.domains[domain].directive("function")
    native = declared(
        "function", [], {}, StringList(), directive.lineno, 0, "", directive.state, directive.state_machine
    )
    native.domain, native.objtype = domain, "function"
    DocFieldTransformer(native).transform(fields)


def _in_entry(
    directive: SphinxDirective, context: Context, scope: str, parse: Callable[[], list[nodes.Node]], *, is_comment: bool
) -> list[nodes.Node]:
    env, info = directive.env, context.described
    if info and info.kind == Kind.ENUM and not info.anonymous:
        scope = info.name
    own_domain = object_type(info.kind, info.language, in_class=info.in_class)[0] if info else "cpp"
    names = {"cpp": scope, "c": scope if own_domain == "c" else ""}
    natives = [
        NativeScope(env, domain, name or context.page_scopes.get(domain, ""), detached=is_comment)
        for domain, name in names.items()
    ]
    holder = addnodes.desc_content()
    holder.document = directive.state.document
    with ExitStack() as stack:
        for native in natives:
            stack.enter_context(native.entered())
        stack.enter_context(describing(env, info.full_name if info else ""))
        lend(stack, env.ref_context, {SCOPE_ATTRIBUTE: scope})
        holder += parse()
        for fields in [child for child in holder.children if isinstance(child, nodes.field_list)]:
            group_fields(directive, own_domain, fields)
    _point_references(context, holder, natives, scope)
    if is_comment and context.priority is not None:
        priority = context.priority_of(info.id if info else "")
        context.page.declared += (
            DeclaredName(native.domain, objtype, name, anchor, priority, objtype not in _PARAMETER_TYPES)
            for native in natives
            for name, objtype, anchor in native.declarations()
        )
    context.page.parsed_markup += holder.children
    return holder.children


def keep_from_smart_quotes(rendered: list[nodes.Node], parsed: list[nodes.Node]) -> None:
    """Doxygen has already made the dashes and quotes that the author meant, except in what we `parsed`."""
    around = {id(outer) for node in parsed for outer in traverse_parent(node.parent) if node.parent is not None}
    exempt, pending = set(map(id, parsed)), list(rendered)
    while pending:
        node = pending.pop()
        if id(node) in around and not isinstance(node, nodes.TextElement):
            pending += node.children
        elif id(node) not in exempt and isinstance(node, nodes.Element):
            node["support_smartquotes"] = False


def _point_references(context: Context, holder: nodes.Element, natives: list[NativeScope], scope: str) -> None:
    """Each role gets the scope that it was written in, and one that names a parameter leads to the signature."""
    references = [node for node in holder.findall(addnodes.pending_xref) if "link" not in node]
    parameters = _parameters(context) if references else {}
    for node in references:
        written_in = max((native.attach(node) for native in natives), key=len)
        node[SCOPE_ATTRIBUTE] = written_in or scope
        is_code = node["refdomain"] in JOINED or node["reftype"] == "any"
        if is_code and (owner := parameters.get(node["reftarget"])):
            node.attributes |= {"refdomain": "doxygen", "reftype": "link", "link": context.link_on_page(owner)}


def _parameters(context: Context) -> dict[str, str]:
    """The parameters that a comment can name, each with the id of the symbol that declares it."""
    info = context.described
    if info is None:
        return {}
    entity = context.ask(symbol_data.entity, info.id)
    params = entity.params if isinstance(entity, Member) else None
    return template_parameters(context, info, entity) | {param.name: info.id for param in params or ()}


def _parse_rst(directive: SphinxDirective, context: Context, text: str) -> list[nodes.Node]:
    document, page = directive.state.document, context.page
    # A shallow copy shares the page's tables of ids, names and footnotes, so references work both ways.
    scratch = copy.copy(document)
    scratch.children, scratch.transformer = [], document.transformer
    scratch.reporter = LoggingReporter.from_reporter(document.reporter)
    # A repeat is known by its text, since Doxygen copies comments to overriding functions and by \copydoc.
    repeats = page.parsed_comments[text]
    page.parsed_comments[text] += 1
    equations = {}
    if repeats:
        # `names` is new in docutils 0.23.
        vars(scratch).update(names={}, nameids={}, nametypes={}, substitution_defs={})
        # Other ids are chosen to be free, but an equation's comes straight from its label.
        equations = {name: document.ids.pop(name) for name in list(document.ids) if name.startswith("equation-")}
    lines = string2lines(text, document.settings.tab_width, convert_whitespace=True)
    # A file that a directive names is still looked for beside the page.
    vars(scratch)["note_source"] = lambda source, offset: None
    states.RSTStateMachine(states.state_classes, "Body").run(StringList(lines, items=_places(context, lines)), scratch)
    del vars(scratch)["note_source"]
    for node in scratch.findall():
        node.document = document
    note_definitions(directive.env, context, scratch, is_repeat=bool(repeats))
    if repeats:
        _drop_names(document, scratch, f"-{repeats}")
        document.ids |= equations
    return scratch.children


def _places(context: Context, lines: list[str]) -> list[tuple[str, int]]:
    """The file of each line and its number from 0, for warnings."""
    info = context.described
    if info and info.file:
        source, first, is_exact = context.ask(place_in_header, info.id, "\n".join(lines))
    else:
        (source, first), is_exact = context.source, False
    return [(source, max(first - 1, 0) + offset * is_exact) for offset in range(len(lines))]


def _drop_names(document: nodes.document, repeated: nodes.Element, suffix: str) -> None:
    """The first copy of a comment on a page keeps its names. Each copy has its own footnotes."""
    footnotes = {name for node in repeated.findall(nodes.footnote) for name in node["names"]}
    for node in list(repeated.findall(nodes.Element)):
        if isinstance(node, nodes.footnote):
            node["names"] = [name + suffix for name in node["names"]]
            document.note_explicit_target(node)
        elif isinstance(node, nodes.footnote_reference) and (name := node.get("refname")) in footnotes:
            document.footnote_refs[name].remove(node)
            document.refnames[name].remove(node)
            node["refname"] = name + suffix
            document.note_footnote_ref(node)
        elif isinstance(node, nodes.citation):
            document.citations.remove(node)
            label = nodes.paragraph("", f"[{node[0].astext()}]")
            node.parent.replace(node, nodes.container("", label, *node.children[1:]))
        elif isinstance(node, nodes.math_block):
            node["label"] = node["number"] = None
        elif isinstance(node, nodes.target) and any(name.startswith("equation-") for name in node["ids"]):
            node.parent.remove(node)
        elif isinstance(node, nodes.target) and node["names"] and node not in document.indirect_targets:
            node.parent.replace(node, node.children)
        else:
            node["names"] = []
