"""Walking two releases scope by scope."""

from collections.abc import Iterator

from ..messages import N_
from ..model.entities import qualified
from ..model.kinds import CLASS_KINDS, Kind
from ..model.names import leaf, spelled, split_scope, without_templates
from .changes import Change, ChangeType, Differences, Reason, breaking, harmless, signature
from .class_rules import is_still_implicit, judge_contents, unimplemented, was_copyable
from .declarations import Declaration, Release
from .function_rules import Special, has_word, is_deleted, is_pure, is_virtual, overrides_something, special
from .lookup import Members, narrowness
from .matching import counterparts, is_same_thing, successors, with_specialisations_renamed
from .rules import is_newly_deprecated, judge
from .sides import Sides


def differences(old: Release, new: Release) -> Differences:
    return _Walk(Sides(old, new)).run()


class _Walk:
    def __init__(self, sides: Sides) -> None:
        self._sides, self._old, self._new = sides, sides.old, sides.new
        self._changes: list[tuple[Declaration, Change]] = []
        self._new_ids: list[str] = []
        self._visited: set[tuple[str, str]] = set()

    def run(self) -> Differences:
        self._scope("", "")
        changes = list(self._without_consequences())
        distinct = {(c.subject.name, c.before or c.after, c.type, c.reasons): c for c in changes}.values()
        ordered = sorted(distinct, key=lambda c: (not c.is_breaking, c.scope, c.subject.full_name, c.before or c.after))
        return Differences(ordered, sorted(set(self._new_ids)))

    def _scope(self, old_key: str, new_key: str) -> None:
        if (old_key, new_key) in self._visited:
            return
        self._visited.add((old_key, new_key))
        before, after = self._old.members.get(old_key, {}), self._new.members.get(new_key, {})
        if leaf(old_key) != leaf(new_key):
            after = _with_constructors_renamed(after, leaf(new_key), leaf(old_key))
        after = with_specialisations_renamed(after, before)
        holders = self._old.class_named(old_key), self._new.class_named(new_key)
        for name in before | after:
            self._name(before.get(name, []), after.get(name, []), *holders)
        # Classes are entered when they are paired.
        inner = self._old.inner_scopes.get(old_key, set()) | self._new.inner_scopes.get(new_key, set())
        for name in sorted({split_scope(key)[1] for key in inner}):
            keys = qualified(old_key, name), qualified(new_key, name)
            if not (self._old.class_named(keys[0]) or self._new.class_named(keys[1])):
                self._scope(*keys)

    def _name(
        self,
        before: list[Declaration],
        after: list[Declaration],
        old_holder: Declaration | None,
        new_holder: Declaration | None,
    ) -> None:
        if self._sides.are_xml:  # Other formats do not let us recognise them all.
            before, after = ([found for found in named if not found.is_repeat] for named in (before, after))
        pairs = list(counterparts(self._sides, before, after))
        old_ids, new_ids = {old.id for old, _ in pairs}, {new.id for _, new in pairs}
        gained = [new for new in after if new.id not in new_ids]
        lost = [old for old in before if old.id not in old_ids and old.is_api and not is_deleted(old)]
        lost = [
            old
            for old in lost
            if self._sides.new_would_list(old) and not (new_holder and self._is_supplied(old, new_holder))
        ]
        changed = list(successors(self._sides, lost, gained, [new for _, new in pairs])) if lost else []
        judged = set()
        for old, new in (*pairs, *changed):
            # Outside XML, a private member and its public repeat are one.
            if old.id not in judged and (old.is_api or not any(found.is_repeat for found in before)):
                judged.add(old.id)
                self._pair(old, new)
            new_ids.add(new.id)
        for old in lost:
            if old.id not in judged:
                self._removed(old)
        for new in gained:
            if new.id not in new_ids and new.is_api and self._sides.old_would_list(new):
                self._added(new, old_holder, is_overload=any(old.is_api and not is_deleted(old) for old in before))

    def _pair(self, old: Declaration, new: Declaration) -> None:
        if old.is_repeat or new.is_repeat:
            return
        if not old.is_api:
            if new.is_api and not is_deleted(new) and (new.kind not in CLASS_KINDS or self._new.shows_private):
                self._note(ChangeType.ADDED, [harmless(N_("is now {}"), new.access)], None, new)
                self._note_new(new)
            return
        if old.kind == Kind.NAMESPACE:
            self._namespace(old, new)
            return
        reasons = judge(self._sides, old, new)
        if old.kind in CLASS_KINDS and new.is_api:
            target = new if new.kind in CLASS_KINDS else self._new.class_meant(new.symbol.name, "")
            if target is not None:
                reasons += judge_contents(self._sides, old, target)
                self._scope(self._old.key(old.symbol.name), self._new.key(target.symbol.name))
        if reasons:
            self._note(ChangeType.CHANGED, reasons, old, new)
        if new.is_api and is_newly_deprecated(self._sides, old, new):
            self._note(ChangeType.DEPRECATED, [harmless(N_("is now deprecated"))], old, new)

    def _namespace(self, old: Declaration, new: Declaration) -> None:
        siblings = (found for named in self._new.members[self._new.place(new)[0]].values() for found in named)
        is_lost = self._sides.are_xml and "inline" in old.specifiers and "inline" not in new.specifiers
        if is_lost and not any(found.kind == Kind.NAMESPACE and "inline" in found.specifiers for found in siblings):
            self._note(ChangeType.CHANGED, [breaking(N_("is no longer {}"), "inline")], old, new)

    def _is_supplied(self, old: Declaration, holder: Declaration) -> bool:
        """Whether a base or the compiler gives the class a member that it no longer declares. Notes that change."""
        sides = self._sides
        name = self._old.place(old)[1]
        # Some output repeats what a class inherits, or names in a using-declaration.
        is_copy = not sides.are_made_alike
        if member := special(old):
            if not is_still_implicit(self._new, holder, member):
                return False
            if is_virtual(old) and not overrides_something(self._new, old):
                self._note(ChangeType.CHANGED, [breaking(N_("is no longer {}"), "virtual")], old, None)
            elif not is_copy:
                self._note(ChangeType.CHANGED, [harmless(N_("is now implicit"))], old, None)
            return True
        for ancestor, found in self._new.inherited(holder, name):
            if is_same_thing(sides, old, found) and max(map(narrowness, (ancestor.access, found.access))) <= narrowness(
                old.access
            ):
                reasons = [reason for reason in judge(sides, old, found) if reason.is_breaking]
                is_old_news = is_copy and bool(self._old.named(*self._new.place(found)))
                if reasons or not is_old_news:
                    moved = harmless(N_("is now inherited from {}"), ancestor.name)
                    self._note(ChangeType.CHANGED, [*reasons, moved], old, found)
                return True
        has_unknown_base = any(ancestor.declaration is None for ancestor in self._new.ancestors(holder))
        if has_unknown_base and old.is_function and has_word(old, "override"):
            self._note(ChangeType.CHANGED, [harmless(N_("is no longer overridden here"))], old, None)
            return True
        primary = without_templates(self._new.key(holder.symbol.name))
        return is_copy and "<" in holder.name and bool(self._new.named(primary, name))

    def _removed(self, old: Declaration) -> None:
        if old.kind != Kind.NAMESPACE:
            self._note(ChangeType.REMOVED, [breaking(N_("is gone"))], old, None)

    def _added(self, new: Declaration, holder: Declaration | None, *, is_overload: bool) -> None:
        if not self._sides.are_made_alike and self._is_no_news(new, holder):
            return
        self._note_new(new)
        if new.kind in {Kind.NAMESPACE, Kind.FILE}:
            return
        reason = harmless(N_("is a new overload") if is_overload and new.is_function else N_("is new"))
        if is_deleted(new):
            reason = self._deletion(new, holder, is_overload=is_overload)
        elif holder and is_pure(new) and not self._was_required(new, holder, is_overload=is_overload):
            reason = breaking(N_("is a new pure virtual function, which subclasses must implement"))
        self._note(ChangeType.ADDED, [reason], None, new)

    def _is_no_news(self, new: Declaration, holder: Declaration | None) -> bool:
        """Only some output lists an empty namespace, or what a using-declaration takes from a base."""
        if new.kind == Kind.NAMESPACE:
            return self._new.key(new.symbol.name) not in self._new.inner_scopes[self._new.key(new.scope)]
        inherited = self._old.inherited(holder, self._new.place(new)[1]) if holder and not is_virtual(new) else ()
        return not is_deleted(new) and any(is_same_thing(self._sides, found, new) for _, found in inherited)

    def _was_required(self, new: Declaration, holder: Declaration, *, is_overload: bool) -> bool:
        return not is_overload and new.name in unimplemented(self._old, holder)

    def _deletion(self, new: Declaration, holder: Declaration | None, *, is_overload: bool) -> Reason:
        member = special(new)
        if member is None or holder is None:
            return Reason(is_overload, N_("is a new deleted overload") if is_overload else N_("is new"))
        # Where private members are not listed, it may have been one.
        was_implicit = self._old.shows_private and (
            was_copyable(self._old, holder)
            if member in {Special.COPY, Special.MOVE}
            else is_still_implicit(self._old, holder, member)
        )
        return breaking(N_("was implicit, and is now deleted")) if was_implicit else harmless(N_("is now deleted"))

    def _note(
        self, change: ChangeType, reasons: list[Reason], old: Declaration | None, new: Declaration | None
    ) -> None:
        subject = old or new
        assert subject is not None
        # A tag file may not know the header.
        if subject.is_published and (subject.file or new is None or new.is_published):
            signatures = (signature(found) if found else "" for found in (old, new))
            place = spelled(subject.scope, subject.language), (new or subject).file
            row = Change(
                change, tuple(dict.fromkeys(reasons)), subject.symbol, new.symbol if new else None, *place, *signatures
            )
            self._changes.append((subject, row))

    def _note_new(self, new: Declaration) -> None:
        self._new_ids.append(new.id)
        if new.kind in CLASS_KINDS:
            for named in self._new.members_of(new).values():
                for member in named:
                    self._note_new(member)

    def _without_consequences(self) -> Iterator[Change]:
        """A class or enum that comes or goes is one row, with its friends, its values and its header."""
        whole = {
            (change.type, change.subject.name)
            for _, change in self._changes
            if change.subject.kind in CLASS_KINDS | {Kind.ENUM} and not (change.before and change.after)
        }
        lost = [subject for subject, change in self._changes if change.type is ChangeType.REMOVED]
        emptied = {found.file.rpartition("/")[2] for found in lost if found.kind != Kind.FILE}
        headers = [{f.name for f in api.release.declarations if f.kind == Kind.FILE} for api in (self._old, self._new)]
        for subject, change in self._changes:
            if subject.kind == Kind.FILE:
                if subject.name not in emptied and headers[0] & headers[1]:
                    yield change
            elif subject.kind == Kind.FRIEND:
                if (change.type, subject.scope) not in whole:
                    yield change
            elif not (subject.enum and (change.type, qualified(subject.scope, subject.enum)) in whole):
                yield change


def _with_constructors_renamed(members: Members, name: str, former_name: str) -> Members:
    """For a class that keeps its former name as an alias."""
    renamed = {name: former_name, f"~{name}": f"~{former_name}"}
    return {renamed.get(key, key): named for key, named in members.items()}
