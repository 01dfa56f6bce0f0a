"""The parts of an entry that come from the model rather than from the author's comment."""

from collections.abc import Iterable, Sequence

from docutils import nodes
from sphinx import addnodes

from ..messages import N_, _
from ..model.entities import Compound, Entity, Member, Relation
from ..model.kinds import CLASS_KINDS, FUNCTION_KINDS, Kind
from ..model.prose import Markup, Tag, markup, walk
from ..model.text import cut, plain
from ..project.dependencies import tracked
from ..project.project import Project
from ..project.symbol_data import SymbolInfo, info_of, required
from ..project.symbols import Symbol
from ..releases.history import CURRENT, added_in
from . import entry_data
from .comments.code import code_block
from .context import Context
from .inheritance import NEAR_LEVELS
from .nodes import Token, folded, packed_code
from .signatures.syntax import direct_bases
from .type_uses import USE_TITLES, user_lines, users_of

Named = tuple[str, str]  # A full name and an id.
_OTHERS: Named = ("", "")
MOST_OVERRIDERS = 200
_LONGEST_OPEN_USERS = 8
_LONGEST_OPEN_LIST = 40
_VALUE_LABELS = {Kind.DEFINE: N_("Expands to:"), Kind.CONCEPT: N_("Definition:")}


def include_line(context: Context, header: Relation | None) -> list[nodes.Node]:
    if header is None:
        return []
    opening, closing = '""' if header.local else "<>"
    link = context.link_to(header.target) if header.target.id else None
    tokens: list[Token] = [
        ("cp", "#include", None),
        ("", f" {opening}", None),
        ("", header.target.text, link),
        ("", closing, None),
    ]
    return [nodes.paragraph("", "", packed_code.of(tokens), classes=["doxygen-include"])]


def own_header(context: Context, info: SymbolInfo) -> list[nodes.Node]:
    """What to include for a function, macro, variable or type that is in no class."""
    if info.language not in {"C", "C++"} or not context.shows("SHOW_HEADERFILE"):
        return []
    lines = include_line(context, context.ask(entry_data.header_of, info.file, *context.ask(entry_data.include_roots)))
    for line in lines:
        assert isinstance(line, nodes.Element)
        line["classes"] += ["doxygen-own-header", "no-search"]
    return lines


def long_initializer(context: Context, info: SymbolInfo, entity: Entity) -> list[nodes.Node]:
    """A value that is too long for the signature, or the body of a function."""
    is_hidden = (info.kind == Kind.DEFINE and not context.style.macro_bodies) or (
        info.kind == Kind.ENUMVALUE and not context.style.enumerator_values
    )
    if context.is_generated and info.kind in FUNCTION_KINDS and (body := context.ask(entry_data.body_code, info.id)):
        return [code_block(context, body, info.language)]
    if is_hidden or not entry_data.has_long_initializer(entity):
        return []
    value = cut(entity.initializer, 1) if plain(entity.initializer).startswith("=") else entity.initializer
    content = [part if isinstance(part, str) else markup(Tag.REF, [part.text], id=part.id) for part in value]
    label = nodes.strong("", _(_VALUE_LABELS.get(info.kind) or N_("Value:")))
    code = code_block(context, Markup(Tag.LISTING, tuple(content)), info.language)
    return [nodes.paragraph("", "", label, classes=["doxygen-value-label"]), code]


def relatives(context: Context, info: SymbolInfo, entity: Entity, *, with_subclasses: bool = True) -> list[nodes.Node]:
    """Links to subclasses, overrides, a module's exports, examples, and the functions that use a handle."""
    lists: dict[str, Sequence[Named]] = {}
    if isinstance(entity, Compound) and info.kind in CLASS_KINDS:
        if info.language == "C":  # A C declaration has no base clause for what \extends names.
            lists[_("Extends")] = [(base.target.text, base.target.id) for base in direct_bases(entity)]
        heading = _("Extended by") if info.language == "C" else _("Subclassed by")
        lists[heading] = context.ask(entry_data.subclasses, info.id) if with_subclasses else []
    elif isinstance(entity, Compound):
        lists[_("Exports")] = [(module.text, module.id) for module in entity.exports]
    elif isinstance(entity, Member) and info.in_class and entity.params is not None:
        lists[_("Overrides")], lists[_("Overridden by")] = context.ask(override_relatives, info.id)
    if examples := context.ask(examples_using, info.id):
        lists[_("Examples:")] = examples
    found = [linked_names(context, opening, names) for opening, names in lists.items() if names]
    return found + _users_of_handle(context, info) if info.kind == Kind.TYPEDEF else found


def _users_of_handle(context: Context, info: SymbolInfo) -> list[nodes.Node]:
    api, found = context.project.config.api, list[nodes.Node]()
    for use, groups in (
        context.ask(users_of, info.id).items() if context.is_generated and api and not api.former else ()
    ):
        ids = {function.short_name: function.id for group in groups for function in reversed(group.functions)}
        if len(ids) <= _LONGEST_OPEN_USERS:
            found.append(linked_names(context, _(USE_TITLES[use]), sorted(ids.items())))
        else:
            title = nodes.paragraph("", f"{_(USE_TITLES[use])} ({len(ids)})")
            found.append(folded("", title, *user_lines(context, groups), classes=["doxygen-relatives", "no-search"]))
    return found


@tracked
def override_relatives(project: Project, item_id: str) -> tuple[list[Named], list[Named]]:
    """What a member overrides, and what overrides it, also through other classes as on Doxygen's pages."""
    index = project.index_around(required(project, item_id))
    overriders: dict[str, Symbol] = {}
    level = [item_id]
    for _level in range(NEAR_LEVELS + 1):
        below = (symbol for above in level for symbol in index.overriders.get(above, ()))
        new = {symbol.id: symbol for symbol in below if symbol.id not in overriders and symbol.id != item_id}
        overriders |= new
        level = list(new)
    # Readers find the other overriders through those shown, or through the list of subclasses.
    shown = _named(overriders.values())[:MOST_OVERRIDERS]
    is_cut = len(shown) < len(overriders) or any(above in index.overriders for above in level)
    return _named(index.known(required(project, item_id).overrides)), [*sorted(shown), *([_OTHERS] if is_cut else [])]


@tracked
def examples_using(project: Project, item_id: str) -> list[Named]:
    return sorted(_named(project.index.known(required(project, item_id).examples)))


@tracked
def cited_work(project: Project, label_id: str) -> str:
    return "".join(map(project.brief, project.whole_index.known([label_id])))


@tracked
def markdown_pages(project: Project, file_id: str) -> list[SymbolInfo]:
    """Doxygen leaves a Markdown file empty, and makes a page of its text."""
    file = required(project, file_id)
    if file.language != "Markdown" and not file.name.endswith((".md", ".markdown")):
        return []
    return [
        info_of(symbol) for symbol in project.index_around(file).by_file.get(file.name, ()) if symbol.kind == Kind.PAGE
    ]


def _named(symbols: Iterable[Symbol]) -> list[Named]:
    return [(symbol.full_name, symbol.id) for symbol in symbols]


def linked_names(context: Context, opening: str, names: Sequence[Named]) -> nodes.Node:
    """A line of links after some opening words. A long one is folded."""
    tokens: list[Token] = []
    for name, item_id in names:
        if (name, item_id) != _OTHERS:
            tokens += [("", name, context.link(item_id) if item_id else None), ("", ", ", None)]
    end = nodes.Text(_(", and others in further subclasses.") if names[-1] == _OTHERS else ".")
    if len(names) <= _LONGEST_OPEN_LIST:
        return nodes.paragraph("", f"{opening} ", packed_code.of(tokens[:-1]), end, classes=["doxygen-relatives"])
    listed = nodes.paragraph("", "", packed_code.of(tokens[:-1]), end)
    return folded("", nodes.paragraph("", f"{opening} ({len(tokens) // 2})"), listed, classes=["doxygen-relatives"])


def release_name(context: Context, release: str) -> str:
    """The name to show. The current release is "next" while ``conf.py`` still has the name of an earlier one."""
    if release != CURRENT:
        return release
    name = context.style.release
    return name if name and name not in dict(context.project.config.history) else _("next")


def version_note(
    context: Context, info: SymbolInfo, entity: Entity, description: Iterable[nodes.Node] = ()
) -> list[nodes.Node]:
    """The "Added in" note. None if the author wrote one, or the enclosing class or enum has just said the same."""
    release = context.ask(added_in, info.id) if context.project.history else None
    if release is None:
        return []
    said, project = context.page.added_types, context.project.name
    if info.kind in CLASS_KINDS or info.kind == Kind.ENUM:
        said.add((project, info.id, release))
    if any((project, parent, release) in said for parent in info.parents) or _is_dated(entity, description):
        return []
    return context.host.version_added(release_name(context, release), info.full_name)


def _is_dated(entity: Entity, description: Iterable[nodes.Node]) -> bool:
    by_hand = (note["type"] for node in description for note in node.findall(addnodes.versionmodified))
    notes = (item for item in walk((*entity.brief, *entity.details)) if item.tag is Tag.NOTE)
    return "versionadded" in by_hand or any(note.get("kind") == "since" for note in notes)
