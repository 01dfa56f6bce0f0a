"""What becomes of the calls of a function: we write them down, and resolve each among the overloads of a release."""

import re
from collections.abc import Iterable, Iterator, Set
from enum import Enum, auto
from typing import NamedTuple

from ..messages import N_
from ..model.names import leaf, outwards, split_operator, squeeze
from ..model.type_words import Words, adjusted, is_name, is_number, peeled, type_words
from .abilities import special
from .changes import Level, Reason, breaking, risky
from .conversions import NULL, STRINGS, TEXT, Argument, Fit, is_deduced, is_pointer
from .declarations import TEMPLATE_PARAMETER_LIKE, Declaration, Format
from .lookup import narrowness
from .sides import Pair, Rivals, Sides, likeness

_OTHER_NUMBERS = (("int",), ("int", "long"), ("double",))


class CalledOn(Enum):
    OBJECT = auto()
    CONST_OBJECT = auto()
    TEMPORARY = auto()
    NOTHING = auto()  # As a static or free function is.


class Overload(NamedTuple):
    function: Declaration
    parameters: tuple[Words, ...]
    pack: Words | None  # What takes any further arguments.
    required: int
    objects: frozenset[CalledOn]


class Use(NamedTuple):
    """One call. It is not ordinary if it passes a null pointer, or a number of another type."""

    called_on: CalledOn
    arguments: tuple[Argument, ...]
    is_ordinary: bool


class Outcome(NamedTuple):
    level: Level
    found: list[Declaration]  # Several if the call is ambiguous.
    is_converted: bool = False  # An argument goes through a conversion of the language, such as pointer to bool.


class _Cost(NamedTuple):
    fit: Fit
    is_loose: bool | None  # Whether a reference adds const, or holds a temporary by const &. None for a value.
    target: Words


class Calls:
    def __init__(self, sides: Sides) -> None:
        self.sides = sides
        self._overloads: dict[tuple[str, str, bool, bool], Overload] = {}

    def outcomes(
        self, old: Declaration, candidates: Iterable[Declaration], *, as_operator: bool = False
    ) -> list[tuple[Use, Outcome]]:
        """The plainest call comes first. `as_operator`, the object of a member function is its first argument."""
        own = self._overload(old, is_old=True, as_operator=as_operator)
        overloads = [
            self._overload(new, is_old=False, as_operator=as_operator) for new in candidates if new.is_function
        ]
        # A friend is declared twice, and Doxygen may list a definition as well.
        overloads = list({(o.parameters, o.objects, o.function.templates): o for o in reversed(overloads)}.values())
        return [(use, self._resolved(old, use, overloads)) for use in self._uses(own)]

    def level(self, old: Declaration, candidates: Iterable[Declaration]) -> Level:
        outcomes = self.outcomes(old, candidates)
        levels = (found.level if use.is_ordinary else min(found.level, Level.RISKY) for use, found in outcomes)
        level = max(levels, default=Level.COMPATIBLE)
        # We cannot tell which types a constraint let in.
        return min(level, Level.RISKY) if old.constraints and any(found.found for _, found in outcomes) else level

    def fit(self, before: Words, after: Words, old: Declaration, new: Declaration) -> Fit:
        """How a parameter takes the ordinary arguments of another."""
        was, now = self._old_type(before, old), _without_pack(self._new_type(after, new))
        conversions = self.sides.conversions(old)
        return max((conversions.fit(argument, now) for argument in self._arguments(was, old)), default=Fit.UNKNOWN)

    def takes_calls_of(self, function: Declaration, other: Declaration) -> bool:
        """Whether `function` accepts the arguments of `other`. Both are of the new release."""
        given, taken = (
            self._overload(found, is_old=False, as_operator=False).parameters for found in (other, function)
        )
        return Fit.NONE not in map(self.sides.conversions(function).fit, map(Argument.of, given), taken)

    def _old_type(self, words: Words, old: Declaration) -> Words:
        """An old parameter's type in the new release. The function's own template parameters become unknown types."""
        carried = adjusted(self.sides.carried(words, old))
        return tuple("$any" if word == "auto" else word.replace("$0.", "$any.") for word in carried)

    def _new_type(self, words: Words, new: Declaration) -> Words:
        expanded = adjusted(self.sides.new.expanded(words, new))
        if self.sides.new.format is not Format.TAG_FILE:
            return expanded
        # A tag file does not have the template parameters of functions.
        return tuple(f"$0.{w}" if w[0] != "$" and TEMPLATE_PARAMETER_LIKE.fullmatch(w) else w for w in expanded)

    def _overload(self, function: Declaration, *, is_old: bool, as_operator: bool) -> Overload:
        key = function.id, function.access, is_old, as_operator
        if key not in self._overloads:
            read = self._old_type if is_old else self._new_type
            types = [read(parameter.type, function) for parameter in function.parameters]
            pack = _without_pack(types.pop()) if types and types[-1][-1:] == ("...",) else None
            overload = Overload(function, tuple(types), pack, function.required_arguments, _objects(function))
            if as_operator and function.in_class:
                is_const = "const" in function.qualifiers.of_object
                own = (*read((f"::{function.scope}",), function), *["const"] * is_const, "&")
                overload = Overload(function, (own, *types), pack, overload.required + 1, frozenset(CalledOn))
            self._overloads[key] = overload
        return self._overloads[key]

    def _arguments(self, parameter: Words, user: Declaration) -> list[Argument]:
        words = peeled(parameter)[0]
        values = [Argument(words, is_temporary=False), Argument(words, True, False), Argument(words)]
        values += [Argument(TEXT)] if words in STRINGS else []
        is_forwarded = parameter[0].startswith("$any") and parameter[1:] == ("&&",)
        conversions = self.sides.conversions(user)
        return [value for value in values if is_forwarded or conversions.fit(value, parameter) < Fit.UNKNOWN]

    def _uses(self, overload: Overload) -> Iterator[Use]:
        """Each number of arguments, each kind of argument and each kind of object, but not all their combinations."""
        choices = [
            self._arguments(parameter, overload.function) or [Argument.of(parameter)]
            for parameter in overload.parameters
        ]
        plain = tuple(values[0] for values in choices)
        first, *other_objects = (
            [CalledOn.NOTHING]
            if CalledOn.NOTHING in overload.objects
            else [o for o in CalledOn if o in overload.objects]
        )
        lists = [tuple(values[min(turn, len(values) - 1)] for values in choices) for turn in range(4)]
        lists += [plain[:count] for count in range(overload.required, len(plain))]
        if overload.pack is not None:
            lists += [(*plain, *[Argument(("int",))] * count) for count in (1, 2)]
        yield from (Use(first, arguments, True) for arguments in dict.fromkeys(lists))
        yield from (Use(other, plain, True) for other in other_objects)
        bound = [peeled(parameter) for parameter in overload.parameters]
        for number in _OTHER_NUMBERS:
            unusual = tuple(
                value
                if reference == "&" and not is_const
                else Argument(number)
                if is_number(words)
                else Argument(NULL)
                if is_pointer(words)
                else value
                for value, (words, reference, is_const) in zip(plain, bound, strict=True)
            )
            if unusual != plain:
                yield Use(first, unusual, False)

    def _resolved(self, old: Declaration, use: Use, overloads: list[Overload]) -> Outcome:
        viable = [(found.function, costs) for found in overloads if (costs := self._costs(old, use, found))]
        sure = [(function, costs) for function, costs in viable if all(cost.fit < Fit.UNKNOWN for cost in costs)]
        if not sure:
            usable = [function for function, _ in viable if _is_usable(function, old)]
            return Outcome(Level.RISKY if usable else Level.BREAKING, usable[:1])
        best = sure[0]
        for candidate in sure:
            best = candidate if _is_better(candidate, best) else best
        tied = [best, *(other for other in sure if other is not best and not _is_better(best, other))]
        found = [function for function, _ in tied]
        converted = [
            value
            for _, costs in tied
            for value, cost in zip(use.arguments, costs[1:], strict=True)
            if cost.fit is Fit.STANDARD
        ]
        if any(function.templates or function.requires for function in found):
            # Constraints and the ordering of templates decide, which takes a compiler.
            usable = [function for function in found if _is_usable(function, old)]
            return Outcome(Level.COMPATIBLE if usable else Level.RISKY, (usable or found)[:1])
        if len(found) > 1:  # Of two bases the nearer wins, and we do not measure that.
            return Outcome(Level.BREAKING if all(is_number(value.type) for value in converted) else Level.RISKY, found)
        return Outcome(Level.COMPATIBLE if _is_usable(found[0], old) else Level.BREAKING, found, bool(converted))

    def _costs(self, old: Declaration, use: Use, overload: Overload) -> list[_Cost] | None:
        count, further = len(use.arguments), len(use.arguments) - len(overload.parameters)
        if use.called_on not in overload.objects or count < overload.required or (further > 0 and not overload.pack):
            return None
        is_const = "const" in overload.function.qualifiers.of_object
        is_loose = (
            None if CalledOn.NOTHING in overload.objects else is_const and use.called_on is not CalledOn.CONST_OBJECT
        )
        costs = [_Cost(Fit.EXACT, is_loose, ())]
        conversions = self.sides.conversions(old)
        deduced: dict[Words, Words] = {}
        for position, argument in enumerate(use.arguments):
            is_in_pack = position >= len(overload.parameters)
            parameter = (overload.pack or ()) if is_in_pack else overload.parameters[position]
            target, reference, is_const = peeled(parameter)
            fit = conversions.fit(argument, parameter)
            if len(target) == 1 and target != ("auto",) and is_deduced(target) and not is_in_pack:
                earlier = deduced.setdefault(target, argument.type)
                fit = fit if conversions.may_be_same(earlier, argument.type) else Fit.NONE
            if fit is Fit.NONE:
                return None
            costs.append(_Cost(fit, (is_const and not argument.is_const) if reference else None, target))
        return costs


def _objects(function: Declaration) -> frozenset[CalledOn]:
    words = function.qualifiers.of_object
    if (
        not function.in_class
        or (not function.type_text and not function.name.startswith("operator"))
        or function.has("static")
    ):
        return frozenset(CalledOn)
    if "&&" in words:
        return frozenset({CalledOn.TEMPORARY})
    if "const" in words:
        return frozenset(CalledOn) - {CalledOn.NOTHING}
    return frozenset({CalledOn.OBJECT} if "&" in words else {CalledOn.OBJECT, CalledOn.TEMPORARY})


def _without_pack(words: Words) -> Words:
    return words[:-1] if len(words) > 1 and words[-1] == "..." else words


def _is_usable(found: Declaration, old: Declaration) -> bool:
    return not found.is_deleted and narrowness(found.access) <= narrowness(old.access)


def _is_better(one: tuple[Declaration, list[_Cost]], other: tuple[Declaration, list[_Cost]]) -> bool:
    orders = {_order(mine, theirs) for mine, theirs in zip(one[1], other[1], strict=True)}
    return 1 not in orders and (-1 in orders or (bool(other[0].templates) and not one[0].templates))


def _order(one: _Cost, other: _Cost) -> int:
    if one.fit != other.fit:
        return -1 if one.fit < other.fit else 1
    if one.is_loose is None or other.is_loose is None or (one.target != other.target and one.fit is not Fit.EXACT):
        return 0
    return one.is_loose - other.is_loose


class Harm(NamedTuple):
    victim: Declaration
    reason: Reason


class Overloads:
    """The functions of one name in the new release."""

    def __init__(self, calls: Calls, functions: list[Declaration]) -> None:
        self._calls, self._sides, self._rivals = calls, calls.sides, Rivals(functions)

    def near(self, old: Declaration, *more: Declaration) -> list[Declaration]:
        return [*self._rivals.near(old), *more]

    def successors(self, lost: list[Declaration], gained: list[Declaration]) -> dict[str, Declaration]:
        """By the id of each function that is gone: the one that gets its calls, or else the new one most like it."""
        found = {}
        for old in lost:
            outcome = self._calls.outcomes(old, self.near(old))[0][1]
            if outcome.found and (outcome.level is not Level.BREAKING or len(outcome.found) > 1):
                found[old.id] = outcome.found[0]
        taken = {new.id for new in found.values()}
        fresh = Rivals(
            [
                new
                for new in gained
                if new.is_function and new.is_api and not new.is_deleted and self._sides.old_would_list(new)
            ]
        )
        pairs = [(old, new) for old in lost if old.id not in found for new in fresh.near(old) if _is_revision(old, new)]
        for old, new in sorted(pairs, key=lambda pair: -likeness(*pair)):
            if old.id not in found and new.id not in taken:
                found[old.id] = new
                taken.add(new.id)
        return found

    def harms(self, pairs: list[Pair], gained: list[Declaration], successors: Set[str]) -> dict[str, Harm]:
        """By id, what a new overload, or a new default, does to the calls of the functions that stayed."""
        intruders = {new.id for new in gained} | {n.id for o, n in pairs if n.required_arguments < o.required_arguments}
        harms: dict[str, Harm] = {}
        kept = [
            (old, new)
            for old, new in pairs
            if old.is_function and old.is_api and not new.is_deleted and not old.is_deleted
        ]
        for old, own in kept if intruders else ():
            near = self.near(old, own)
            rivals = {new.id: new for new in near if new.id in intruders and new is not own and new.is_function}
            if not rivals:
                continue
            before = self._calls.outcomes(old, [new for new in near if new.id not in rivals])
            for (use, outcome), (_, was) in zip(self._calls.outcomes(old, near), before, strict=True):
                level = outcome.level if use.is_ordinary else min(outcome.level, Level.RISKY)
                for rival in (new for new in outcome.found if new.id in rivals and was.level is Level.COMPATIBLE):
                    if rival.id in successors and not use.is_ordinary:
                        continue  # The overload that it replaces may have been in the way too.
                    if len(outcome.found) > 1:
                        reason = Reason(level, N_("a new overload makes some calls ambiguous"))
                    elif level or (outcome.is_converted and use.is_ordinary):
                        reason = Reason(max(level, Level.RISKY), N_("a new overload takes some calls away"))
                    else:
                        continue
                    if rival.id not in harms or harms[rival.id].reason.level < reason.level:
                        harms[rival.id] = Harm(old, reason)
            for rival in (new for new in rivals.values() if new.is_deleted and not special(new)):
                is_same_count = old.required_arguments <= len(rival.parameters) <= len(old.parameters)
                if is_same_count and (rival.templates or self._calls.takes_calls_of(own, rival)):
                    harms[rival.id] = Harm(old, breaking(N_("a new deleted overload rejects some calls")))
            for rival in rivals.values():
                if own.is_constructor and rival.parameters and rival.parameters[0].type[0] == "std::initializer_list":
                    harms.setdefault(rival.id, Harm(old, risky(N_("a new overload takes the calls that have braces"))))
        return harms


def stand_in(calls: Calls, old: Declaration, scope: str) -> tuple[Reason, Declaration] | None:
    """An operator may move into or out of its class, C++20 derives comparisons, and a conversion can construct."""
    api, name = calls.sides.new, squeeze(old.name)
    if old.is_constructor and len(old.parameters) == 1:
        source = api.class_meant(old.parameters[0].type[0], old.scope)
        for found in api.conversions(source) if source else ():
            if found.is_api and leaf(found.name.removeprefix("operator ")) == old.name:
                return risky(N_("is gone, but a conversion operator stands in for it")), found
    if old.name.startswith("operator ") and not old.parameters and (owner := api.class_named(scope)):
        wanted = calls.sides.carried(type_words(old.name.removeprefix("operator ")), old)
        for found in (found for found in api.conversions(owner) if found.is_api and not found.has("explicit")):
            given = api.expanded(type_words(found.name.removeprefix("operator ")), found)
            if (
                found.name != old.name
                and calls.sides.conversions(old).fit(Argument.of(given), wanted, True) is not Fit.NONE
            ):
                return risky(N_("is gone, but a conversion operator stands in for it")), found
    if not re.fullmatch(r"operator\W+", name):
        return None
    if old.in_class:
        holder = api.class_named(scope)
    else:
        first = old.parameters[0].type[0] if old.parameters else ""
        holder = api.class_meant(first, old.scope)
    sources = {"operator!=": "operator==", "operator==": "operator<=>"}.get(
        name, "operator<=>" if name[8:] in {"<", ">", "<=", ">="} else ""
    )
    for sign in filter(None, (name, sources, "operator<=>" * (name == "operator!="))):
        owners = [holder, *(base.declaration for base in api.ancestors(holder))] if holder else []
        places = [*(api.key_of(owner) for owner in owners if owner), *outwards(scope)]
        near = (found for place in dict.fromkeys(places) for found in calls.sides.rivals(place, sign).near(old))
        candidates = [found for found in near if sign != name or found.in_class != old.in_class]
        outcomes = [outcome for use, outcome in calls.outcomes(old, candidates, as_operator=True) if use.is_ordinary]
        if all(outcome.level is not Level.BREAKING for outcome in outcomes):
            new = outcomes[0].found[0]
            if sign != name:
                return risky(N_("is gone, but since C++20 {} stands in for it"), sign), new
            return risky(N_("is now a member") if new.in_class else N_("is no longer a member")), new
    return None


def _is_revision(old: Declaration, new: Declaration) -> bool:
    if special(old) != special(new) and all(special(found) and found.params for found in (old, new)):
        return False
    # The operators of a namespace have only their sign in common.
    if split_operator(old.name)[1] and not old.in_class:
        names = [{word for each in found.parameters for word in each.type if is_name(word)} for found in (old, new)]
        return any(not name.startswith("std::") for name in names[0] & names[1])
    return True
