"""The members that a class gets from its bases."""

from collections import deque
from dataclasses import replace
from typing import NamedTuple

from ..model.entities import Section
from ..model.kinds import Kind
from ..project.dependencies import tracked
from ..project.project import Project
from ..project.symbol_data import SymbolInfo, info_of, required
from ..project.symbols import Symbol, Withheld
from ..project.written_names import parameter_key, qualifier_key
from .context import Context
from .selection import MemberGroup, Selection, member_groups

# Without a limit, the pages of a chain of classes would grow with the square of its length.
NEAR_LEVELS = 6
_ACCESS_ORDER = "public package protected private"


class Inherited(NamedTuple):
    base: SymbolInfo
    sections: list[Section] | None  # None for a base so far up that we only link to its page.


class Inheritance(NamedTuple):
    """What a page shows of one base."""

    base: SymbolInfo
    groups: list[MemberGroup] | None

    @property
    def size(self) -> int:
        return sum(len(group.members) for group in self.groups or ())


def inheritances(context: Context, heir: SymbolInfo, selection: Selection) -> list[Inheritance]:
    """Nearest base first. Only the generated reference cuts the list, as it has pages for the far bases."""
    access = selection.access | (set() if selection.names else {"public"})
    selection = replace(selection, access=access, member_groups="")
    found = []
    for base, sections in context.ask(nearly_inherited if context.is_generated else inherited, heir.id):
        # Callers can use the members of an internal base, so show them as if a directive had named the base.
        asking = replace(context, subject_id=base.id) if base.withheld == Withheld.INTERNAL else context
        if base.access in access:
            groups = None if sections is None else member_groups(asking, sections, selection, in_class=True)
            found.append(Inheritance(base, groups))
    return [one for one in found if one.size or one.groups is None]


@tracked
def inherited(project: Project, class_id: str) -> list[Inherited]:
    return _inherited(project, class_id, None)


@tracked
def nearly_inherited(project: Project, class_id: str) -> list[Inherited]:
    return _inherited(project, class_id, NEAR_LEVELS)


def _inherited(project: Project, class_id: str, levels: int | None) -> list[Inherited]:
    """Each ancestor, with the members that the class gets from it and does not override."""
    index, heir = project.whole_index, required(project, class_id)
    own = index.members.get(class_id, ())
    seen = {class_id, *(member.id for member in own)}
    overridden = set(map(_overload_key, own))
    found = []
    waiting = deque([(heir, "public", 0)])
    while waiting:
        derived, access, level = waiting.popleft()
        for relation, base in index.bases(derived):
            # What a base inherits privately goes no further.
            if base.id in seen or not base.is_compound or (relation.access == "private" and derived is not heir):
                continue
            seen.add(base.id)
            reach = max(access, relation.access, key=_ACCESS_ORDER.find)
            if levels is not None and level >= levels and not base.withheld:
                found.append(Inherited(info_of(base)._replace(access=reach), None))
                continue
            waiting.append((base, reach, level + 1))
            if base.withheld not in {Withheld.NO, Withheld.INTERNAL} and base.withheld > heir.withheld:
                continue
            sections = []
            for section in project.compound(base).sections:
                members = [m for m in index.known(section.members) if m.access != "private" and m.kind != Kind.FRIEND]
                kept = [m.id for m in members if m.id not in seen and _overload_key(m) not in overridden]
                seen.update(kept)
                sections.append(Section(section.kind, tuple(kept), section.title))
            overridden.update(map(_overload_key, index.members.get(base.id, ())))
            found.append(Inherited(info_of(base)._replace(access=reach), sections))
    return found


def _overload_key(member: Symbol) -> object:
    """As on Doxygen's pages, only a function overrides: a field that a subclass hides is still inherited."""
    return (
        member.leaf if member.is_function else member.id,
        parameter_key(member.arguments),
        qualifier_key(member.arguments),
    )
