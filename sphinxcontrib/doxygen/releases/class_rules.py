"""What a change of a class or enum does to code that makes, copies, converts or derives from it."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from itertools import pairwise

from ..messages import N_
from ..model.kinds import CLASS_KINDS, Kind
from ..model.names import leaf, squeeze
from ..model.type_words import Words, is_number, type_words
from .abilities import NOBODY, PROTECTED, PUBLIC, Ability, Reach, special
from .changes import Reason, breaking, harmless, risky, some_of
from .conversions import Argument, Fit, is_floating, is_pointer
from .declarations import Declaration, Format, Listed
from .lookup import Ancestor, Api, narrowness
from .sides import Sides

# Such as integral_constant<bool, is_same<A, B>::value>. Only a compiler can tell whether two of them differ.
_COMPUTED = re.compile(r"> ?::(?:value|type)\b|_[vt] ?<|\b(?:decltype|sizeof)\b")
# These are meant to change from one release to the next.
COUNTER = re.compile(
    r"(?i:version|revision)|(?:\b|_|[a-z])(?:COUNT|Count|MAX|Max|LAST|Last|END|End)_?$|\b(?:count|NUM_\w+)$"
)
_LOSSES = {
    Ability.DESTROY: N_("can no longer be destroyed"),
    Ability.CREATE: N_("can no longer be made without arguments"),
    Ability.COPY: N_("can no longer be copied"),
    Ability.MOVE: N_("can no longer be moved"),
    Ability.ASSIGN: N_("can no longer be assigned"),
    Ability.MOVE_ASSIGN: N_("can no longer be assigned"),
}
Element = tuple[str, Words]  # Of an aggregate: its name, and its expanded type.


def judge_class(sides: Sides, old: Declaration, new: Declaration) -> Iterator[Reason]:
    if (old.kind == Kind.UNION) != (new.kind == Kind.UNION):
        yield (breaking if new.kind == Kind.UNION else risky)(N_("is now a {}"), new.kind)
    was, now = (not {"final", "sealed"}.isdisjoint(found.specifiers) for found in (old, new))
    if was != now and not sides.has_tag_file:
        gained = breaking if sides.old.can_be_derived_from(old) else harmless
        yield gained(N_("is now {}"), "final") if now else harmless(N_("is no longer {}"), "final")
    yield from _bases(sides, old, new)


def judge_contents(sides: Sides, old: Declaration, new: Declaration) -> Iterator[tuple[Declaration, Reason]]:
    """What a class loses through private, inherited or implicit members. Each reason is for `new`, or a field."""
    if not (sides.old.shows_private and sides.new.shows_private) or old.language not in {"C", "C++"}:
        return
    reasons = [*_lost_abilities(sides, old, new), *_inherited_duties(sides, old, new)]
    if sides.are_xml:
        reasons += _ambiguities(sides, old, new)
        if is_aggregate(sides.old, old) and (before := _elements(sides.old, old, sides.carried)):
            if is_aggregate(sides.new, new):
                yield from _shifted_elements(sides, old, new, before)
            else:
                reasons.append(_lost_aggregate(sides, old, new, before))
    yield from ((new, reason) for reason in reasons)


def shifted_values(sides: Sides, old: Declaration, new: Declaration) -> Iterator[tuple[Declaration, Reason]]:
    """An enumerator that states no value counts on from the one before. Each reason is for `new`, or a new value."""
    if not sides.are_xml:
        return
    before, after = _counted(sides.old, old), _counted(sides.new, new)
    causes: list[Declaration] = []  # The new values since the last one that is stated.
    for name, (found, start, steps) in after.items():
        causes = [] if found.value else causes
        if name not in before:
            causes.append(found)
        elif (
            not (found.value and before[name][0].value)
            and before[name][1:] != (start, steps)
            and not COUNTER.search(name)
        ):
            is_removal = not causes and before.keys() - after.keys()
            is_restated = not causes and any(
                v[0].value and v[1] == start and before.get(n, v)[1:] != v[1:] for n, v in after.items() if n != name
            )
            for cause in causes:
                yield cause, risky(N_("is new, and changes the values after it"))
            if not (causes or is_removal or is_restated):
                yield new, risky(N_("has other values, first for {}"), name)
            return


def _counted(api: Api, enum: Declaration) -> dict[str, tuple[Declaration, str, int]]:
    """By name: the last expression that was stated, and the steps from it. A number is steps from nothing."""
    counted, start, steps = {}, "", -1
    for found in api.values.get(api.key_of(enum), ()):
        steps += 1
        if re.fullmatch(r"-?(?:0|[1-9]\d{0,20}|0[xX][\da-fA-F]{1,16})", found.value):
            start, steps = "", int(found.value, 0)
        elif found.value:
            start, steps = squeeze(found.value), 0
        counted[found.name] = found, start, steps
    return counted


def _lost_abilities(sides: Sides, old: Declaration, new: Declaration) -> Iterator[Reason]:
    before, after = sides.old_abilities.of(old), sides.new_abilities.of(new)
    declared = {ability for ability, found in sides.old_abilities.declared(old).items() if any(f.is_api for f in found)}
    # Only subclasses make objects of an abstract class.
    widest = PROTECTED if sides.old_abilities.unimplemented(old) else PUBLIC
    narrowest = NOBODY if sides.old.can_be_derived_from(old) else PROTECTED
    causes = []
    for ability, reach in after.items():
        if min(reach.narrowness, narrowest) <= max(before[ability].narrowness, widest) or reach.cause in causes:
            continue
        causes.append(reach.cause)
        function = reach.cause if isinstance(reach.cause, Declaration) and reach.cause.is_function else None
        has_own_row = function is not None and (ability in declared or special(function) in declared - {Ability.CREATE})
        if isinstance(reach.cause, Declaration) and not function:
            has_own_row = any(
                f.is_api and f.text != reach.cause.text for f in sides.old.members_of(old).get(reach.cause.name, ())
            )
        if has_own_row or _is_consequence(sides, old, reach, ability):
            continue
        is_sure = before[ability].is_sure and (widest == PUBLIC or ability in {Ability.CREATE, Ability.DESTROY})
        reason = breaking if is_sure else risky
        yield reason(_LOSSES[ability])
        if function is None:
            yield reason(N_("a base prevents it") if isinstance(reach.cause, str) else N_("a field prevents it"))
    if before[Ability.COPY].is_sure and not after[Ability.COPY].is_sure and not before[Ability.COPY].narrowness:
        had = {found.name for found in sides.old.contents(old)}
        if any(found.is_macro_call and found.name not in had for found in sides.new.contents(new)):
            yield risky(N_("has a new macro that Doxygen did not expand"))


def _is_consequence(sides: Sides, old: Declaration, reach: Reach, ability: Ability) -> bool:
    """Whether an old base or field lost the ability. The change is then reported for that class instead."""
    now = reach.through
    was = sides.old.class_named(sides.new.key_of(now)) if now else None
    if was is None or now is None or not (was.is_published and was.is_api):
        return False
    if sides.new_abilities.of(now)[ability].narrowness <= sides.old_abilities.of(was)[ability].narrowness:
        return False
    if isinstance(reach.cause, Declaration):
        return any(found.text == reach.cause.text for found in sides.old.fields(old))
    return any(base.declaration is was for base in sides.old.ancestors(old))


def _inherited_duties(sides: Sides, old: Declaration, new: Declaration) -> Iterator[Reason]:
    required = sides.old_abilities.unimplemented(old)
    known = {ancestor.declaration.name for ancestor in sides.old.ancestors(old) if ancestor.declaration}
    for name, function in sides.new_abilities.unimplemented(new).items():
        holder = sides.new.holder(function)
        if name in required or holder is None or holder is new or not holder.is_published:
            continue
        # If the function is new in a base that it had, that base has the row.
        if holder.name not in known:
            yield breaking(N_("inherits a pure virtual function from {}, which subclasses must implement"), holder.name)


def is_aggregate(api: Api, holder: Declaration) -> bool:
    """By the rules of C++20, in which any declared constructor ends it."""
    bases = api.ancestors(holder)
    classes = (holder, *(base.declaration for base in bases if base.declaration))
    return not (
        any(base.depth == 1 and (base.access != "public" or base.is_virtual or not base.declaration) for base in bases)
        or any(found.is_virtual for owner in classes for found in api.contents(owner))
        or any(found.is_macro_call for found in api.contents(holder))
        or api.constructors(holder)
        or any(found.access != "public" for found in api.fields(holder))
    )


def _elements(api: Api, holder: Declaration, expand: Callable[[Words, Declaration], Words]) -> list[Element]:
    """What an initialiser fills in turn. It may leave out the braces round a base that has elements."""
    elements: list[Element] = []
    for base in (base.declaration for base in api.ancestors(holder) if base.depth == 1 and base.declaration):
        is_open = base is not holder and all(a.declaration is not holder for a in api.ancestors(base))
        inner = _elements(api, base, expand) if is_open and is_aggregate(api, base) else []
        elements += inner or [(f":{base.name}", (f"::{api.key_of(base)}",))]
    fields = api.fields(holder)[: 1 if holder.kind == Kind.UNION else None]
    return elements + [(found.name, expand(type_words(found.type_text), found)) for found in fields]


def _lost_aggregate(sides: Sides, old: Declaration, new: Declaration, before: list[Element]) -> Reason:
    conversions = sides.conversions(old)
    for found in sides.new.constructors(new):
        if found.access == "public" and found.required_arguments <= len(before) <= len(found.parameters):
            types = (sides.new.expanded(parameter.type, found) for parameter in found.parameters)
            if all(
                conversions.fit(Argument.of(was), now) < Fit.NONE for (_, was), now in zip(before, types, strict=False)
            ):
                return risky(N_("is no longer an aggregate, so its fields cannot be initialised by name"))
    is_sure = not any(found.is_macro_call for found in sides.new.contents(new))
    return (breaking if is_sure else risky)(
        N_("is no longer an aggregate, so its fields cannot be initialised in braces")
    )


def _shifted_elements(
    sides: Sides, old: Declaration, new: Declaration, before: list[Element]
) -> Iterator[tuple[Declaration, Reason]]:
    after = _elements(sides.new, new, sides.new.expanded)
    was, now = ({name: place for place, (name, _) in enumerate(elements)} for elements in (before, after))
    kept = [name for name in was if name in now]
    is_reordered = kept != sorted(kept, key=now.__getitem__)
    last = max((now[name] for name in kept if now[name] > was[name]), default=0)
    if old.kind == Kind.UNION and after and before[0][0] != after[0][0]:
        is_reordered = any(found.name == before[0][0] for found in sides.new.fields(new))
    if not (is_reordered or last):
        return
    fields = {found.name: found for found in sides.new.fields(new)}
    # The fields of an unnamed union count as one.
    is_sure = all(found.listed is not Listed.UNRELIABLY for found in (*sides.old.fields(old), *fields.values()))
    fails = any(not _initialises(sides, old, a, b) for (_, a), (_, b) in zip(before, after, strict=False))
    fails |= is_reordered and old.language == "C++" and old.kind != Kind.UNION  # Designators must be in order.
    reason = breaking if fails and is_sure else risky
    if is_reordered:
        yield new, reason(N_("has its fields in another order, which initialisers depend on"))
        return
    inserted: list[str] = []
    for earlier, later in pairwise(["", *(name for name in kept if now[name] <= last)]):
        # As many as went from between two fields may take their places.
        replaced = was[later] - was.get(earlier, -1)
        inserted += (name for name, _ in after[now.get(earlier, -1) + replaced : now[later]])
    for name in inserted:
        if name in fields and not sides.old.members_of(old).get(name):
            yield fields[name], reason(N_("is new, and shifts the fields after it in initialisers"))
        else:
            yield new, reason(N_("has a base that shifts its fields in initialisers"))


def _initialises(sides: Sides, old: Declaration, value: Words, field: Words) -> bool:
    conversions = sides.conversions(old)
    inner = conversions.declared(field)
    is_nested = field[-1:] == ("]",) or bool(
        inner and inner.kind in CLASS_KINDS and sides.new.fields(inner) and is_aggregate(sides.new, inner)
    )
    if is_nested and (is_number(value) or value[-1:] == ("]",)):
        return True  # The braces may be left out.
    is_narrowed = is_number(field) and (is_pointer(value) or (is_floating(value) and not is_floating(field)))
    return conversions.fit(Argument.of(value), field) is not Fit.NONE and not (is_narrowed and old.language == "C++")


def _ambiguities(sides: Sides, old: Declaration, new: Declaration) -> Iterator[Reason]:
    if len(new.bases) > 1:
        twice = _repeated_bases(sides.new, new) - _repeated_bases(sides.old, old)
        had = {
            base.declaration.name for base in sides.old.ancestors(old) if base.declaration and base.access == "public"
        }
        names = _ambiguous_names(sides.new, new) - _ambiguous_names(sides.old, old)
        if twice & had:
            yield breaking(N_("has {} as a base twice, so it no longer converts to it"), some_of(twice & had))
        elif used := [name for name in names if any(found.is_api for found in sides.old.inherited(old, name))]:
            yield breaking(N_("inherits {} from two bases, which is ambiguous"), some_of(used))


def _direct_bases(api: Api, heir: Declaration) -> list[tuple[Ancestor, Declaration]]:
    return [(base, base.declaration) for base in api.ancestors(heir) if base.depth == 1 and base.declaration]


def _repeated_bases(api: Api, heir: Declaration) -> set[str]:
    counts: Counter[str] = Counter()
    shared = set()
    for base, declaration in _direct_bases(api, heir):
        for found in (base, *api.ancestors(declaration)):
            if found.declaration and not found.declaration.templates:
                shared |= {found.declaration.name} if found.is_virtual else set()
                counts[found.declaration.name] += not found.is_virtual
    return {name for name, count in counts.items() if count + (name in shared) > 1}


def _ambiguous_names(api: Api, heir: Declaration) -> set[str]:
    owners: dict[str, dict[str, Declaration]] = defaultdict(dict)
    for _, base in _direct_bases(api, heir):
        nearest: dict[str, Declaration] = {}
        for owner in (base, *api.known_ancestors(base)):
            nearest = dict.fromkeys(api.members_of(owner), owner) | nearest
        for name, owner in nearest.items():
            owners[name][owner.id] = owner
    # A member hides that of a base of its own class on every path.
    return {
        name
        for name, found in owners.items()
        if len(found) > 1
        and name not in api.members_of(heir)
        and name != "operator="
        and not api.text.imported(api.key_of(heir), name)
        if not any(
            a.declaration and a.declaration.id in found for owner in found.values() for a in api.ancestors(owner)
        )
    }


def _nameable_bases(api: Api, heir: Declaration) -> list[Ancestor]:
    """The direct bases of a class. One that is not published is replaced by its own bases."""
    ancestors = api.ancestors(heir)
    shown = [base for base in ancestors if not base.is_hidden]
    further = {a.name for base in shown if base.declaration for a in api.ancestors(base.declaration)}
    has_hidden = len(shown) < len(ancestors)
    return [base for base in shown if base.depth == 1 or (has_hidden and base.name not in further)]


def _bases(sides: Sides, old: Declaration, new: Declaration) -> Iterator[Reason]:
    before, after = sides.old.ancestors(old), sides.new.ancestors(new)
    gained = [base for base in after if not any(_same_base(sides, other, base, old, new) for other in before)]
    # Without a diagram, HTML shows a private base like a public one.
    knows_access = sides.old.format is not Format.HTML or sides.new.format is Format.HTML
    for base in (base for base in _nameable_bases(sides.old, old) if base.access != "private"):
        now = [other for other in after if _same_base(sides, base, other, old, new)]
        access = min((other.access for other in now), key=narrowness, default="")
        if not now:
            if _would_show(sides, base, sides.new, sides.new_would_list) and _is_read_alike(sides, base, old):
                yield from _lost_base(sides, base, gained)
        elif knows_access and narrowness(access) > narrowness(base.access):
            yield breaking(N_("its base {} is now {}"), base.name, access)
        elif sides.are_xml and base.depth == now[0].depth == 1 and base.is_virtual != now[0].is_virtual:
            yield risky(N_("its base {} is now {}"), base.name, "virtual" if now[0].is_virtual else "non-virtual")
    for base in (base for base in _nameable_bases(sides.new, new) if any(base is other for other in gained)):
        is_known = _would_show(sides, base, sides.old, sides.old_would_list) and _is_read_alike(sides, base, new)
        if is_known and base.access != "private" and sides.old.format is sides.new.format:
            yield harmless(N_("now derives from {}"), base.name)


def _lost_base(sides: Sides, base: Ancestor, gained: list[Ancestor]) -> Iterator[Reason]:
    is_gone = base.declaration is not None and sides.old.key_of(base.declaration) not in sides.new.types
    if (
        is_gone
        and base.declaration
        and not any(
            found.type and found.name != "operator=" and found.is_api for found in sides.old.contents(base.declaration)
        )
    ):
        return  # The base gave the class nothing to use, and is reported by itself.
    if sides.old.format is Format.HTML:
        yield risky(N_("no longer derives from {}, which may have been a private base"), base.name)
    else:
        # A base from another library may derive from it.
        may_remain = base.declaration is None and any(
            other.declaration is None and not other.name.startswith("std::") for other in gained
        )
        yield (risky if may_remain else breaking)(N_("no longer derives from {}"), base.name)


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
    is_exact = sides.are_xml and before.depth == after.depth == 1
    is_computed = all(_COMPUTED.search(base.name) for base in (before, after))
    if (is_computed or not is_exact) and leaf(before.name) == leaf(after.name):
        return True
    meant = sides.new.class_meant(before.name, old.scope) if "<" not in before.name else None
    is_aliased = meant is not None and meant is after.declaration
    return is_aliased or sides.same_type(type_words(before.name), type_words(after.name), old, new)
