"""Dividing names by their first letters, and by as many more as it takes."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")
_SIGNS = "#"  # Stands for any first character that is no Latin letter.
_LONGEST_SLUG = 40


class Span(NamedTuple, Generic[T]):
    label: str  # "A", or "git_b to git_d" with a dash.
    slug: str  # For a page's name or an anchor. No other span has it.
    items: list[T]


class _Named(NamedTuple, Generic[T]):
    key: str
    name: str
    weight: int
    item: T


class _Run(NamedTuple, Generic[T]):
    """Names that follow each other in the alphabet, with the beginnings of the first and the last."""

    first: str
    last: str
    named: list[_Named[T]]
    weight: int


def by_letter(items: Iterable[T], name: Callable[[T], str], weight: Callable[[T], int], limit: int) -> list[Span[T]]:
    """Letters are never joined, so that a span keeps its slug as names come and go."""
    named = [_Named(_key(text := name(item)), text, weight(item), item) for item in items]
    named.sort(key=lambda one: (one.key, one.name))
    spans: list[Span[T]] = []
    slugs: set[str] = set()
    for letter, group in groupby(named, lambda one: one.key[0]):
        runs = list(_joined(_runs(list(group), 1, limit), limit))
        for run in runs:
            label = run.first if run.first == run.last else f"{run.first} \N{EN DASH} {run.last}"
            slug = stem = _slug(run.first if run is not runs[0] else letter)
            number = 1
            while slug in slugs:
                number += 1
                slug = f"{stem}-{number}"
            slugs.add(slug)
            spans.append(Span(label if len(runs) > 1 else letter.upper(), slug, [one.item for one in run.named]))
    return spans


def _key(name: str) -> str:
    """The letter that a name is filed under, and then the name. A destructor stands after its constructor."""
    folded = name.lower()
    folded = f"{folded[1:]}~" if folded.startswith("~") else folded
    return (folded[0] if "a" <= folded[:1] <= "z" else _SIGNS) + folded


def _runs(named: list[_Named[T]], depth: int, limit: int) -> Iterator[_Run[T]]:
    """Split names that share `depth` characters of their keys, until each run is within the limit."""
    weight = sum(one.weight for one in named)
    beginning = named[0].name[: max(depth - 1, 1)]
    if weight <= limit or len(named) == 1:
        yield _Run(beginning, beginning, named, weight)
    elif named[0].key == named[-1].key:  # Overloads.
        yield from (_Run(one.name, one.name, [one], one.weight) for one in named)
    else:
        while named[0].key[:depth] == named[-1].key[:depth]:
            depth += 1
        for _, group in groupby(named, lambda one: one.key[:depth]):
            yield from _runs(list(group), depth, limit)


def _joined(runs: Iterator[_Run[T]], limit: int) -> Iterator[_Run[T]]:
    current = next(runs)
    for run in runs:
        if current.weight + run.weight > limit:
            yield current
            current = run
        else:
            current.named.extend(run.named)
            current = _Run(current.first, run.last, current.named, current.weight + run.weight)
    yield current


def _slug(beginning: str) -> str:
    return re.sub(r"[^a-z0-9_]", "0", beginning.lower()[:_LONGEST_SLUG]) or "0"
