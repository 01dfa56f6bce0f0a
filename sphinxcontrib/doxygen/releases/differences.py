"""Walking two releases scope by scope, to pair their declarations and have each pair judged."""

from collections.abc import Iterator
from typing import NamedTuple

from ..messages import N_
from ..model.entities import qualified
from ..model.kinds import CLASS_KINDS, Kind
from ..model.names import leaf, split_scope, without_templates
from .abilities import special
from .calls import Calls, Overloads, stand_in
from .changes import ChangeType, Differences, Level, Reason, breaking, harmless, risky
from .class_rules import judge_contents, shifted_values
from .declarations import Declaration, Format, Release
from .function_rules import judge_result, overrides_something
from .headers import Headers
from .lookup import Api, Members, narrowness
from .rows import Rows
from .rules import can_stand_for, judge, judge_addition
from .sides import Rivals, Sides, family, likest, with_specialisations_renamed


class _Scopes(NamedTuple):
    old: str
    new: str
    alias: Declaration | None = None  # The name under which callers know a class that is not published.


def differences(old: Release, new: Release) -> Differences:
    return _Walk(Sides(old, new)).run()


class _Walk:
    def __init__(self, sides: Sides) -> None:
        self._sides, self._old, self._new = sides, sides.old, sides.new
        self._calls = Calls(sides)
        self._headers = Headers(sides.old.release, sides.new.release, sides.old.text, sides.new.text)
        self._rows = Rows(sides)
        self._new_ids: set[str] = set()
        self._successors: set[str] = set()  # The ids of new declarations that stand for old ones.
        self._shifts: dict[str, Reason] = {}  # By id, what a new field or enumerator does to those after it.
        self._waiting = [_Scopes("", "")]

    def run(self) -> Differences:
        visited = set()
        while self._waiting:
            scopes = self._waiting.pop()
            if (key := (scopes.old, scopes.new, scopes.alias and scopes.alias.id)) not in visited:
                visited.add(key)
                self._scope(scopes)
        for old, new, reasons in self._headers.changes(self._is_lost_import):
            if reasons and self._sides.new_would_list(old):
                self._rows.note(ChangeType.CHANGED if new else ChangeType.REMOVED, reasons, old, new)
        return Differences(self._rows.changes(self._successors), sorted(self._new_ids - self._successors))

    def _scope(self, scopes: _Scopes) -> None:
        before, after = self._old.surface(scopes.old), self._new.surface(scopes.new)
        if scopes.alias:
            before, after = (_shown(api, scopes.alias, own) for api, own in ((self._old, before), (self._new, after)))
        former, name = leaf(scopes.old), leaf(scopes.new)
        if former != name:  # A class that keeps its former name as an alias.
            after = {{name: former, f"~{name}": f"~{former}"}.get(key, key): named for key, named in after.items()}
        after = with_specialisations_renamed(after, before)
        for name in before | after:
            sorts = [[found for found in own.get(name, ()) if found.kind != Kind.FILE] for own in (before, after)]
            self._name(scopes, name, *sorts)
        # Classes are entered when they are paired.
        inner = self._old.inner_scopes.get(scopes.old, set()) | self._new.inner_scopes.get(scopes.new, set())
        for name in sorted({split_scope(key)[1] for key in inner}):
            old_key, new_key = qualified(scopes.old, name), qualified(scopes.new, name)
            is_new = old_key not in self._old.inner_scopes.get(scopes.old, ())
            if not (self._old.class_named(old_key) or (is_new and self._new.class_named(new_key))):
                is_gone = new_key not in self._new.inner_scopes.get(scopes.new, ())
                aliases = self._new.text.imported(scopes.new, name) if is_gone else []
                self._waiting.append(
                    _Scopes(old_key, self._new.scope_meant(aliases[0], scopes.new) if aliases else new_key)
                )

    def _name(self, scopes: _Scopes, name: str, before: list[Declaration], after: list[Declaration]) -> None:
        sides = self._sides
        if sides.are_xml:  # Other formats do not let us recognise them all.
            before, after = ([found for found in named if not found.is_repeat] for named in (before, after))
        pairs = list(sides.counterparts(before, after))
        old_ids, new_ids = {old.id for old, _ in pairs}, {new.id for _, new in pairs}
        gained = [new for new in after if new.id not in new_ids]
        lost = [old for old in before if old.id not in old_ids and old.is_api and not old.is_deleted]
        lost = [old for old in lost if sides.new_would_list(old) and not self._is_implicit(old, scopes)]
        elsewhere = self._elsewhere(scopes, name, after) if lost else []
        elsewhere += self._values_through_alias(lost)
        overloads = Overloads(self._calls, [*after, *elsewhere])
        has_repeat = any(found.is_repeat for found in before)  # Outside XML, a private member and its repeat are one.
        for old, new in {old.id: (old, new) for old, new in reversed(pairs) if old.is_api or not has_repeat}.values():
            self._pair(old, new, overloads)
            self._successors |= {new.id} if old.is_api and scopes.old != scopes.new else set()
        moved = {old.id: new for old, new in sides.counterparts(lost, elsewhere) if new.is_api} if elsewhere else {}
        successors = overloads.successors([old for old in lost if old.is_function and old.id not in moved], gained)
        others, away = Rivals([*gained, *elsewhere]), {found.id for found in elsewhere}
        for old in lost:
            now = moved.get(old.id) or successors.get(old.id)
            if old.is_function and self._has_stand_in(old, scopes, overloads):
                continue
            now = now or likest(old, (found for found in others.near(old) if self._may_become(old, found, scopes)))
            if now is None:
                self._removed(old, scopes, is_overload=old.is_function and any(new.is_api for new in after))
            elif now.id in away:
                self._moved(old, now, overloads)
            else:
                self._pair(old, now, overloads, is_merged=now.id in new_ids)
                self._successors.add(now.id)
        harms = overloads.harms(pairs, [new for new in gained if sides.old_would_list(new)], self._successors)
        is_overload = any(old.is_api and not old.is_deleted for old in before)
        for new in after:
            if new.id in harms and (new.id in new_ids or new.id in self._successors or not new.is_api):
                self._rows.note(ChangeType.CHANGED, [harms[new.id].reason], harms[new.id].victim, None)
            elif new.id not in new_ids and new.id not in self._successors and new.is_api and sides.old_would_list(new):
                harm = harms[new.id].reason if new.id in harms else None
                self._added(new, scopes, harm, is_overload=is_overload and new.is_function)
        if after and not before:
            self._hidden(scopes, name, after, overloads)

    def _elsewhere(self, scopes: _Scopes, name: str, own: list[Declaration]) -> list[Declaration]:
        """What else callers find under a name: in a base, through ``using``, or as the value of an enum."""
        found = self._new.imported(scopes.new, name)
        if holder := self._new.class_named(scopes.new):
            # A member hides those of the bases, unless there is a using-declaration that we cannot see.
            found += [] if own and self._new.text.is_known else self._new.inherited(holder, name)
            if not self._sides.are_made_alike and "<" in holder.name:  # Some output copies from the primary template.
                found += self._new.named(without_templates(scopes.new), name)
            if name == leaf(scopes.old):
                bases = self._new.known_ancestors(holder)
                inherited = (base for base in bases if self._new.text.imported(scopes.new, base.name))
                found += (each for base in inherited for each in self._new.constructors(base))
        return found + [value for value in self._new.values.get(scopes.new, ()) if value.name == name]

    def _values_through_alias(self, lost: list[Declaration]) -> Iterator[Declaration]:
        """Callers name the values of a scoped enum through it, so those may go wherever it is an alias for."""
        for old in (old for old in lost if old.enum):
            was, now = (api.type_meant(old.enum, old.scope) for api in (self._old, self._new))
            if was and now and was.has("class") and self._new.key(now.scope) != self._old.key(old.scope):
                yield from (f for f in self._new.named(self._new.key(now.scope), old.name) if f.enum == now.name)

    def _may_become(self, old: Declaration, new: Declaration, scopes: _Scopes) -> bool:
        if new.is_deleted or not new.is_api or (old.is_function and new.is_function):
            return False
        if new.kind == Kind.ENUMVALUE and self._new.key(new.scope) == scopes.new:
            # The value of a scoped enum is nothing without its enum, or an alias of that.
            before = self._old.type_meant(old.enum, old.scope) if old.enum else None
            after = self._new.type_meant(new.enum, new.scope) if new.enum else None
            is_same = after is not None and bool(old.enum) and after is self._new.type_meant(old.enum, old.scope)
            if not is_same and any(enum is not None and enum.has("class") for enum in (before, after)):
                return False
        return family(old) == family(new) or can_stand_for(old, new)

    def _pair(
        self, old: Declaration, new: Declaration, overloads: Overloads, *more: Reason, is_merged: bool = False
    ) -> None:
        if old.is_repeat or new.is_repeat:
            return
        if not old.is_api:
            if new.is_api and not new.is_deleted and (new.kind not in CLASS_KINDS or self._new.shows_private):
                self._rows.note(ChangeType.ADDED, [harmless(N_("is now {}"), new.access)], None, new)
                self._note_new(new)
            return
        if old.kind == new.kind == Kind.NAMESPACE:
            self._namespace(old, new)
            return
        reasons = judge(self._calls, old, new, overloads.near(old, new) if old.text != new.text else [new])
        if is_merged and not any(reason.level is Level.BREAKING for reason in reasons):
            reasons = [(harmless if old.is_constructor else risky)(N_("is gone, and another overload takes its calls"))]
        if new.is_api:
            reasons += self._contents(old, new)
            if old.is_published and not old.in_class and old.kind not in {Kind.ENUMVALUE, Kind.FRIEND, Kind.NAMESPACE}:
                self._headers.note(old, new)
        if reasons or more:
            self._rows.note(ChangeType.CHANGED, [*reasons, *more], old, new)
        if new.is_api and new.is_deprecated and not old.is_deprecated and self._old.format is not Format.TAG_FILE:
            self._rows.note(ChangeType.DEPRECATED, [harmless(N_("is now deprecated"))], old, new)

    def _contents(self, old: Declaration, new: Declaration) -> Iterator[Reason]:
        """Queues the members of a type, and gives what they do to the type itself."""
        before, after = (
            api.type_meant(found.type_text, found.scope) if found.kind == Kind.TYPEDEF else found
            for api, found in ((self._old, old), (self._new, new))
        )
        if (
            before is None
            or after is None
            or (old.kind == new.kind == Kind.TYPEDEF and (before.is_published or not old.is_published))
        ):
            return
        # Doxygen lists a template that is only declared as an empty class.
        is_emptied = after.templates and self._old.members_of(before) and not self._new.members_of(after)
        if (
            is_emptied
            and after.name.isidentifier()
            and self._new.text.is_known
            and after.name not in self._new.text.defined
        ):
            yield risky(N_("has no definition in the files that Doxygen read"))
            return
        if before.kind in CLASS_KINDS and after.kind in CLASS_KINDS | {Kind.NAMESPACE}:
            is_named_so = before is old and after.is_published == old.is_published
            self._waiting.append(
                _Scopes(self._old.key_of(before), self._new.key_of(after), None if is_named_so else old)
            )
        if family(before) == family(after) and family(before) in {Kind.CLASS, Kind.ENUM}:
            for subject, reason in (shifted_values if before.kind == Kind.ENUM else judge_contents)(
                self._sides, before, after
            ):
                if subject is after:
                    yield reason
                else:
                    self._shifts[subject.id] = reason

    def _is_lost_import(self, scope: str, name: str) -> bool:
        """Whether a namespace has lost a name that ``using`` or an alias brought in. Doxygen has no entity for it."""
        holders = self._old.named(*split_scope(scope))
        is_open = not scope or any(found.kind == Kind.NAMESPACE and found.is_published for found in holders)
        is_declared = any(api.named(scope, name) for api in (self._old, self._new))
        return is_open and not is_declared and not self._new.text.imported(scope, name)

    def _namespace(self, old: Declaration, new: Declaration) -> None:
        if old.value and new.value and old.value != new.value:
            self._rows.note(ChangeType.CHANGED, [risky(N_("is now an alias of {}"), new.value)], old, new)
        if self._sides.are_xml and old.has("inline") and not new.has("inline"):
            siblings = (found for named in self._new.members[self._new.place(new)[0]].values() for found in named)
            is_replaced = any(found.kind == Kind.NAMESPACE and found.has("inline") for found in siblings)
            self._rows.note(
                ChangeType.CHANGED, [(risky if is_replaced else breaking)(N_("is no longer {}"), "inline")], old, new
            )

    def _moved(self, old: Declaration, new: Declaration, overloads: Overloads) -> None:
        self._successors.add(new.id)
        # Some output repeats what a class inherits, or names in a using-declaration.
        is_old_news = not self._sides.are_made_alike and bool(self._old.named(*self._new.place(new)))
        if is_old_news or not new.is_published:
            self._pair(old, new, overloads)
        else:
            self._pair(
                old,
                new,
                overloads,
                harmless(
                    N_("is now inherited from {}") if new.in_class else N_("is now taken from {}"), new.symbol.scope
                ),
            )
        if self._old.named(*self._new.place(new)) == [] and new.in_class:
            self._successors.discard(new.id)  # It is new in its base.

    def _is_implicit(self, old: Declaration, scopes: _Scopes) -> bool:
        """Whether the compiler supplies a member that the class no longer declares. Notes that change."""
        ability, holder = special(old), self._new.class_named(scopes.new)
        if ability is None or holder is None or ability in self._sides.new_abilities.declared(holder):
            return False
        if self._sides.new_abilities.of(holder)[ability].narrowness > narrowness(old.access):
            return False
        if old.is_virtual and not overrides_something(self._new, old):
            reason = breaking if self._old.can_be_derived_from(holder) else harmless
            self._rows.note(ChangeType.CHANGED, [reason(N_("is no longer {}"), "virtual")], old, None)
        elif self._sides.are_made_alike:
            self._rows.note(ChangeType.CHANGED, [harmless(N_("is now implicit"))], old, None)
        return True

    def _has_stand_in(self, old: Declaration, scopes: _Scopes, overloads: Overloads) -> bool:
        """Whether a function of another name or scope takes its calls. Notes that change."""
        found = stand_in(self._calls, old, scopes.new)
        if found is None or self._calls.level(old, overloads.near(old)) is not Level.BREAKING:
            return False
        reason, new = found
        self._successors.add(new.id)
        results = judge_result(self._sides, old, new) if old.name == new.name else ()
        self._rows.note(ChangeType.CHANGED, [reason, *results], old, new)
        return True

    def _removed(self, old: Declaration, scopes: _Scopes, *, is_overload: bool) -> None:
        if old.kind == Kind.NAMESPACE and not old.value:
            if old.has("inline"):  # Any other namespace is gone only if its contents are.
                self._rows.note(ChangeType.REMOVED, [risky(N_("is gone"))], old, None)
            return
        if old.kind in CLASS_KINDS and not old.is_published:  # A pattern may still name one of its members.
            self._waiting.append(_Scopes(self._old.key_of(old), qualified(scopes.new, old.name)))
        if not (old.kind == Kind.DEFINE and old.name in self._old.text.undefined):
            reason, new = self._why_gone(old, scopes)
            if is_overload and reason.message == "is gone":
                reason = Reason(reason.level, N_("this overload is gone"))
            self._rows.note(ChangeType.REMOVED, [reason], old, new)

    def _why_gone(self, old: Declaration, scopes: _Scopes) -> tuple[Reason, Declaration | None]:
        holder, key = self._new.class_named(scopes.new), self._old.key_of(old)
        if targets := self._new.text.imported(scopes.new, old.name):
            return risky(N_("is now taken from {}"), split_scope(targets[0])[0]), None
        if old.language == "C++" and not self._new.text.is_known and (home := self._sides.moved_nearby(old)):
            return risky(N_("moved to {}, and only source listings would show an alias"), home), None
        if old.kind in CLASS_KINDS | {Kind.ENUM} and (name := self._sides.renamed.get(key)):
            return breaking(N_("is now called {}"), self._new.types[name].symbol.full_name), self._new.types[name]
        if old.kind in CLASS_KINDS and (primary := self._new.class_named(without_templates(key))):
            names = {found.name for found in self._old.contents(old) if found.is_api and found.type}
            if names and names <= self._new.members_of(primary).keys():
                return risky(N_("is gone, so the primary template serves its arguments")), None
        if old.kind in CLASS_KINDS and not old.scope and old.name in self._new.text.tags:
            return breaking(N_("is now an opaque type")), None
        if holder and (foreign := {base.name for base in self._new.ancestors(holder) if base.declaration is None}):
            was = self._old.holder(old)
            if old.has("override"):
                return harmless(N_("is no longer overridden here")), None
            if was and foreign - {base.name for base in self._old.ancestors(was)} and old.type:
                return risky(N_("is gone, unless a new base from another library has it")), None
        # A file such as an .inl may be included inside a namespace, and Doxygen reads it on its own too.
        is_fragment = not old.scope and old.file.endswith((".inl", ".ipp", ".tpp", ".tcc", ".txx"))
        if is_fragment or old.is_macro_call or (old.kind == Kind.DEFINE and not old.value and old.params is None):
            return risky(N_("is gone")), None
        was = self._old.holder(old)
        is_out_of_reach = was is not None and old.access != "public" and not self._old.can_be_derived_from(was)
        return (harmless if is_out_of_reach else breaking)(N_("is gone")), None

    def _added(self, new: Declaration, scopes: _Scopes, harm: Reason | None, *, is_overload: bool) -> None:
        holder = self._old.class_named(scopes.old)
        if not self._sides.are_made_alike and self._is_no_news(new, holder):
            return
        self._note_new(new)
        if new.kind == Kind.NAMESPACE:
            return
        is_taken_away = holder is not None and special(new) is not None and (new.is_deleted or new.access != "public")
        if is_taken_away and self._old.shows_private and self._new.shows_private:
            return  # If the class lost something, its own row says so.
        reason = harm or self._shifts.get(new.id) or judge_addition(self._sides, new, scopes.old)
        plain = harmless(N_("is a new overload") if is_overload else N_("is new"))
        self._rows.note(ChangeType.ADDED, [reason or plain], None, new)

    def _is_no_news(self, new: Declaration, holder: Declaration | None) -> bool:
        """Only some output lists an empty namespace, or what a using-declaration takes from a base."""
        if new.kind == Kind.NAMESPACE:
            return self._new.key_of(new) not in self._new.inner_scopes[self._new.key(new.scope)]
        inherited = self._old.inherited(holder, self._new.place(new)[1]) if holder and not new.is_virtual else []
        return not new.is_deleted and any(self._sides.is_same_thing(f, new) for f in Rivals(inherited).near(new))

    def _hidden(self, scopes: _Scopes, name: str, after: list[Declaration], overloads: Overloads) -> None:
        """A new member hides all that its class inherited under that name."""
        old, new = self._old.class_named(scopes.old), self._new.class_named(scopes.new)
        if not (old and new and self._sides.are_xml and old.language == "C++") or name == "operator=":
            return
        pairs = self._sides.counterparts(self._old.inherited(old, name), self._new.inherited(new, name))
        for found, _ in (
            pair for pair in pairs if pair[0].is_api and pair[0].access != "private" and not pair[0].is_deleted
        ):
            if found.is_function and self._calls.level(found, overloads.near(found)) is not Level.BREAKING:
                continue
            if not self._new.text.imported(scopes.new, name):
                is_sure = self._new.text.is_known and (
                    found.is_function or family(found) != family(after[0]) or not after[0].is_api
                )
                reason = (breaking if is_sure else risky)(N_("is hidden by a new member of the same name"))
                shown = self._old.shown_in(scopes.alias or old, [found])[0]
                self._rows.note(ChangeType.CHANGED, [reason], shown, after[0] if after[0].is_api else None)
                self._rows.explained.add(after[0].id)
                return

    def _note_new(self, new: Declaration) -> None:
        waiting = [new]
        while waiting:
            self._new_ids.add((found := waiting.pop()).id)
            waiting += self._new.contents(found) if found.kind in CLASS_KINDS else ()


def _shown(api: Api, alias: Declaration, members: Members) -> Members:
    return {name: api.shown_in(alias, named) for name, named in members.items()}
