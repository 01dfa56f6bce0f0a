"""Whether code that uses a class or derives from it still compiles."""

import re
from collections.abc import Callable, Iterator

from ..messages import N_
from ..model.kinds import VARIABLE_KINDS, Kind
from ..model.names import leaf, squeeze
from ..model.type_words import type_words
from .changes import Reason, breaking, harmless
from .declarations import Declaration, Format
from .function_rules import Special, is_constructor, is_deleted, is_pure, special
from .lookup import Ancestor, Api, narrowness, parameters_of
from .sides import Sides

_UNCOPYABLE = re.compile(r"\bstd::(?:unique_ptr|\w*mutex|atomic\w*|j?thread|condition_variable|[io]?fstream)\b[^*&]*$")
# Such as integral_constant<bool, is_same<A, B>::value>. Only a compiler can tell whether two of them differ.
_COMPUTED = re.compile(r"> ?::(?:value|type)\b|_[vt] ?<|\b(?:decltype|sizeof)\b")


def judge_class(sides: Sides, old: Declaration, new: Declaration) -> Iterator[Reason]:
    if (old.kind == Kind.UNION) != (new.kind == Kind.UNION):
        yield breaking(N_("is now a {}"), new.kind)
    if not sides.has_tag_file:
        was, now = (not {"final", "sealed"}.isdisjoint(found.specifiers) for found in (old, new))
        if was != now:
            yield breaking(N_("is now {}"), "final") if now else harmless(N_("is no longer {}"), "final")
    yield from _bases(sides, old, new)


def judge_contents(sides: Sides, old: Declaration, new: Declaration) -> Iterator[Reason]:
    """What a class loses through members that have no row: private, inherited or implicit ones."""
    if not (sides.old.shows_private and sides.new.shows_private) or old.language != "C++":
        return
    before, after = _functions(sides.old, old), _functions(sides.new, new)
    constructors = [found for found in after if is_constructor(found)]
    had_implicit_constructor = not any(map(is_constructor, before)) and not _has_macro_calls(before)
    if had_implicit_constructor and constructors and not any(map(_needs_no_argument, constructors)):
        yield breaking(N_("lost its implicit default constructor"))
    declared = set(map(special, before))
    if Special.COPY not in declared and was_copyable(sides.old, old):
        copies = [found for found in after if special(found) is Special.COPY]
        is_moved_only = not copies and Special.MOVE in map(special, after)
        if is_moved_only or any(found.access == "private" for found in copies):
            yield breaking(N_("can no longer be copied"))
    required = unimplemented(sides.old, old)
    known = {ancestor.declaration.name for ancestor in sides.old.ancestors(old) if ancestor.declaration}
    for name, function in unimplemented(sides.new, new).items():
        holder = sides.new.holder(function)
        if name in required or holder is None:
            continue
        if holder is new and not function.is_api:
            yield breaking(N_("subclasses must implement a new private function"))
        elif holder is not new and holder.name not in known:
            yield breaking(N_("inherits a new pure virtual function from {}"), holder.name)


def unimplemented(api: Api, heir: Declaration) -> dict[str, Declaration]:
    """By name, the pure virtual functions that a subclass must implement."""
    nearest: dict[tuple[str, int], Declaration] = {}
    for holder in (heir, *(ancestor.declaration for ancestor in api.ancestors(heir) if ancestor.declaration)):
        for function in _functions(api, holder):
            key = function.name, len(function.params or ())
            if key not in nearest or (is_pure(function) and nearest[key].scope == function.scope):
                nearest[key] = function
    return {found.name: found for found in nearest.values() if is_pure(found) and not found.name.startswith("~")}


def was_copyable(api: Api, holder: Declaration) -> bool:
    """Unless the class, a base or a field is seen to forbid it."""
    for ancestor in (Ancestor(holder.name, "public", holder), *api.ancestors(holder)):
        if ancestor.declaration is None:
            if "copyable" in ancestor.name.lower():
                return False
            continue
        members = [found for named in api.members_of(ancestor.declaration).values() for found in named]
        copies = [found for found in members if special(found) is Special.COPY]
        if any(is_deleted(found) or found.access == "private" for found in copies):
            return False
        fields = (found for found in members if found.kind in VARIABLE_KINDS and "static" not in found.specifiers)
        if not copies and (
            Special.MOVE in map(special, members) or any(_UNCOPYABLE.search(f.type_text) for f in fields)
        ):
            return False
    return True


def is_still_implicit(api: Api, holder: Declaration, member: Special) -> bool:
    """Whether the compiler supplies a special member that the class no longer declares."""
    functions = _functions(api, holder)
    if member is Special.DEFAULT_CONSTRUCTOR:
        return not any(map(is_constructor, functions))
    if member is Special.DESTRUCTOR:
        return True
    return was_copyable(api, holder) or (member is Special.MOVE and not any(map(special, functions)))


def _functions(api: Api, holder: Declaration) -> list[Declaration]:
    return [found for named in api.members_of(holder).values() for found in named if found.is_function]


def _needs_no_argument(constructor: Declaration) -> bool:
    return all(parameter.default or "..." in parameter.type for parameter in parameters_of(constructor))


def _has_macro_calls(functions: list[Declaration]) -> bool:
    """Doxygen takes a macro that declares members for a function."""
    return any(function.name.isupper() and not function.type for function in functions)


def _bases(sides: Sides, old: Declaration, new: Declaration) -> Iterator[Reason]:
    before, after = sides.old.ancestors(old), sides.new.ancestors(new)
    # Without a diagram, HTML shows a private base like a public one.
    knows_access = sides.old.format is not Format.HTML or sides.new.format is Format.HTML
    for base in before[: len(old.bases)]:
        now = [other.access for other in after if _same_base(sides, base, other, old, new)]
        if base.access == "private":
            continue
        if not now:
            if _would_show(sides, base, sides.new, sides.new_would_list) and _is_read_alike(sides, base, old):
                if sides.old.format is Format.HTML:
                    yield harmless(N_("no longer derives from {}, which may have been a private base"), base.name)
                else:
                    yield breaking(N_("no longer derives from {}"), base.name)
        elif knows_access and min(map(narrowness, now)) > narrowness(base.access):
            yield breaking(N_("its base {} is now {}"), base.name, min(now, key=narrowness))
    for base in after[: len(new.bases)]:
        is_known = _would_show(sides, base, sides.old, sides.old_would_list) and _is_read_alike(sides, base, new)
        is_new = not any(_same_base(sides, other, base, old, new) for other in before)
        if is_new and is_known and base.access != "private" and sides.old.format is sides.new.format:
            yield harmless(N_("now derives from {}"), base.name)


def _would_show(sides: Sides, base: Ancestor, api: Api, would_list: Callable[[Declaration], bool]) -> bool:
    """Whether `api` would name this base if the class had it."""
    if base.declaration is None:
        return api.format is Format.XML or sides.are_made_alike
    # A tag file leaves out a base that is not in it.
    is_elsewhere = api.format is Format.TAG_FILE and not api.class_meant(base.declaration.symbol.name, "")
    return would_list(base.declaration) and not is_elsewhere


def _is_read_alike(sides: Sides, base: Ancestor, heir: Declaration) -> bool:
    """Each format and version of Doxygen has its own name for a base that depends on template arguments."""
    is_dependent = bool(heir.templates) or "<" in heir.scope
    return sides.are_made_alike or not (is_dependent or ("<" in base.name and not sides.are_xml))


def _same_base(sides: Sides, before: Ancestor, after: Ancestor, old: Declaration, new: Declaration) -> bool:
    if squeeze(before.name) == squeeze(after.name):
        return True
    # Only a direct base in XML has its template arguments as the source has them.
    is_direct = all(any(b.target.text == base.name for b in heir.bases) for base, heir in ((before, old), (after, new)))
    is_computed = all(_COMPUTED.search(base.name) for base in (before, after))
    if (is_computed or not (sides.are_xml and is_direct)) and leaf(before.name) == leaf(after.name):
        return True
    if (
        after.declaration
        and "<" not in before.name
        and sides.new.class_meant(before.name, old.scope) is after.declaration
    ):
        return True
    return sides.same_type(type_words(before.name), type_words(after.name), old, new)
