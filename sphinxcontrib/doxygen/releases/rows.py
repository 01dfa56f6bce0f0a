"""Collecting what a comparison finds, so that one cause is one row and no row names what is not published."""

from collections import defaultdict
from collections.abc import Iterator, Set
from functools import cached_property
from typing import NamedTuple

from ..messages import N_
from ..model.containers import group_by_key
from ..model.entities import qualified
from ..model.kinds import Kind
from ..model.names import outwards, spelled, split_scope
from .changes import Change, ChangeType, Level, Reason, breaking, risky, signature
from .declarations import Declaration
from .sides import Sides


class _Row(NamedTuple):
    type: ChangeType
    reasons: tuple[Reason, ...]
    subject: Declaration
    old: Declaration | None
    new: Declaration | None


class Rows:
    def __init__(self, sides: Sides) -> None:
        self._old, self._new = sides.old, sides.new
        self._rows: list[_Row] = []
        self.explained: set[str] = set()  # The ids of new declarations that the row of an old one shows.

    def changes(self, successors: Set[str]) -> list[Change]:
        """`successors` are the ids of new declarations that stand for old ones, and so are not additions."""
        found = map(self._change, self._causes(successors))
        distinct = {(c.subject.name, c.before or c.after, c.type, c.reasons): c for c in found}.values()
        return sorted(distinct, key=lambda c: (-c.level, c.scope, c.subject.full_name, c.before or c.after))

    def note(self, change: ChangeType, reasons: list[Reason], old: Declaration | None, new: Declaration | None) -> None:
        subject = old or new
        assert subject is not None
        if subject.access == "private":
            # Subclasses may override a private function, but its name is not ours to publish.
            holder = (self._old if old else self._new).holder(subject)
            if holder is None or all(reason.level is not Level.BREAKING for reason in reasons):
                return
            message = (
                N_("overrides of a private function no longer match")
                if old
                else N_("subclasses must implement a new private function")
            )
            change, reasons, subject, old, new = ChangeType.CHANGED, [breaking(message)], holder, holder, holder
        # A tag file may not know the header.
        if subject.is_published and (subject.file or new is None or new.is_published):
            self._rows.append(_Row(change, tuple(dict.fromkeys(reasons)), subject, old, new))

    def _causes(self, successors: Set[str]) -> Iterator[_Row]:
        """A type that comes or goes is one row with its friends and values, and a function with its overrides."""
        whole = {(row.type, row.subject.symbol.name) for row in self._rows if row.type is not ChangeType.CHANGED}
        renamed = {row.new.symbol.name for row in self._rows if row.type is ChangeType.REMOVED and row.new}
        whole |= {(ChangeType.ADDED, name) for name in renamed}
        virtuals = {
            (row.subject.scope, row.subject.name, row.type, row.reasons) for row in self._rows if row.subject.is_virtual
        }
        by_namespace = defaultdict(list)
        for row in self._rows:
            subject = row.subject
            enum = qualified(subject.scope, subject.enum) if subject.enum else None
            owner = subject.scope if subject.kind == Kind.FRIEND else enum
            is_known = row.type is ChangeType.ADDED and (
                subject.id in successors or subject.id in self.explained or subject.symbol.name in renamed
            )
            kind = ChangeType.REMOVED if row.type is ChangeType.CHANGED else row.type
            holder = self._old.holder(subject) if row.old and subject.is_virtual else None
            bases = self._old.known_ancestors(holder) if holder else ()
            if not (
                is_known
                or (kind, owner) in whole
                or any((base.symbol.name, subject.name, row.type, row.reasons) in virtuals for base in bases)
            ):
                by_namespace[self._lost_namespace(row)].append(row)
        yield from by_namespace.pop("", ())
        for key, rows in by_namespace.items():
            found = [f for f in self._old.named(*split_scope(key)) if f.kind == Kind.NAMESPACE and f.is_published]
            heir = self._heir_of_namespace(key)
            if not found or (len(rows) == 1 and not heir):
                yield from rows
                continue
            reason = breaking(N_("is now called {}"), heir) if heir else breaking(N_("is gone"))
            if heir and not self._new.text.is_known:
                reason = risky(N_("is now called {}, unless an alias keeps the old name"), heir)
            yield _Row(ChangeType.REMOVED, (reason,), found[0], found[0], None)

    def _lost_namespace(self, row: _Row) -> str:
        """The outermost namespace round a removed declaration that is gone with all that it held."""
        scopes = outwards(self._old.key(row.subject.scope))[:-1] if row.type is ChangeType.REMOVED else []
        gone = [key for key in scopes if key not in self._new.inner_scopes.get(split_scope(key)[0], ())]
        is_namespace = bool(gone) and not (self._old.class_named(gone[-1]) or self._new.named(*split_scope(gone[-1])))
        return gone[-1] if is_namespace and not self._new.text.imported(*split_scope(gone[-1])) else ""

    def _heir_of_namespace(self, key: str) -> str:
        names = self._old.members.get(key, {}).keys()
        holders = min((self._new_namespaces.get(name, []) for name in names), key=len, default=[])
        return min((scope for scope in holders if names <= self._new.members[scope].keys()), default="")

    @cached_property
    def _new_namespaces(self) -> dict[str, list[str]]:
        """By each name that they hold."""
        scopes = self._new.members.keys() - self._old.members.keys() - self._new.types.keys()
        return group_by_key((name, scope) for scope in scopes for name in self._new.members[scope])

    def _change(self, row: _Row) -> Change:
        subject, new = row.subject, row.new
        scope = split_scope(subject.symbol.scope)[0] if subject.enum else subject.symbol.scope
        before, after = (
            signature(found, [base.name for base in api.ancestors(found) if base.is_hidden]) if found else ""
            for api, found in ((self._old, row.old), (self._new, new))
        )
        file = (new if new and new.is_published else subject).file
        successor = new.symbol if new and new.is_published else None
        return Change(
            row.type, row.reasons, subject.symbol, successor, spelled(scope, subject.language), file, before, after
        )
