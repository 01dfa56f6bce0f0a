"""The files that static/doxygen-symbols.js loads. They are scripts, since a page on file:// may fetch nothing else.

index        what the other files are
start-N      the best suggestions for each query of one or two characters that starts with character number N
names        every name, scope, rank and base class, for longer queries
details-N    the whole suggestions, in runs of the alphabet
"""

import heapq
import json
import re
import string
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from ..storage.cache import digest
from .suggestions import Suggestion

LISTED = 12
_RUN_LENGTH = 64
_LOOSE_SPACE = re.compile(r" (?=[!-/:-@\[-^{-~])|(?<=[!-/:-@\[-^{-~]) ")  # Beside punctuation.


def index_files(
    suggestions: Sequence[Suggestion], settings: Mapping[str, object], bases: Sequence[tuple[str, str]] = ()
) -> dict[str, bytes]:
    """By file name. `settings` is passed on to the scripts. `bases` pairs the scope of a class with that of a base."""
    starts = _starts(suggestions)
    parts: dict[str, object] = {f"start-{ord(initial)}": start for initial, start in starts.items()}
    for number, first in enumerate(range(0, len(suggestions), _RUN_LENGTH)):
        parts[f"details-{number}"] = suggestions[first : first + _RUN_LENGTH]
    files = {f"{name}.js": _script(name, part) for name, part in {**parts, "names": _names(suggestions, bases)}.items()}
    index = {
        **settings,
        "version": digest(b"".join(files.values()))[:12],
        "initials": list(starts),
        "listed": LISTED,
        "runLength": _RUN_LENGTH,
    }
    return {**files, "index.js": _script("index", index)}


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for path in folder.glob("*.js"):
        if path.name not in files:
            path.unlink()
    for name, data in files.items():
        path = folder / name
        if not path.exists() or path.read_bytes() != data:
            path.write_bytes(data)


def _script(name: str, part: object) -> bytes:
    """Plain ASCII, so that no encoding of a server or page matters."""
    return f'DoxygenSymbols.receive("{name}",{json.dumps(part, separators=(",", ":"))});\n'.encode()


def _starts(suggestions: Sequence[Suggestion]) -> dict[str, list[Suggestion]]:
    by_prefix: dict[str, list[Suggestion]] = defaultdict(list)
    for suggestion in suggestions:
        name = suggestion.name.lower()
        for prefix in dict.fromkeys((name[:1], name[:2])):
            by_prefix[prefix].append(suggestion)
    starts: dict[str, dict[Suggestion, None]] = defaultdict(dict)
    for prefix, found in by_prefix.items():
        if prefix and prefix.isascii():
            starts[prefix[0]].update(dict.fromkeys(_best(prefix, found)))
    return {initial: list(start) for initial, start in starts.items()}


def _best(prefix: str, found: list[Suggestion]) -> list[Suggestion]:
    return heapq.nsmallest(LISTED, found, key=lambda one: (len(one.name) > len(prefix), one.rank, len(one.name)))


def _names(suggestions: Sequence[Suggestion], bases: Sequence[tuple[str, str]]) -> dict[str, object]:
    """Long strings, which a browser reads much sooner than as many short ones."""
    scopes: dict[str, int] = {}
    scope_numbers = [scopes.setdefault(suggestion.scope, len(scopes)) for suggestion in suggestions]
    pairs = [[scopes.setdefault(scope, len(scopes)) for scope in pair] for pair in sorted(set(bases))]
    return {
        "bases": pairs,
        "names": _LOOSE_SPACE.sub("", "".join(f"{suggestion.name}\n" for suggestion in suggestions)),
        "scopes": _LOOSE_SPACE.sub("", "\n".join(scopes)),
        "scopeNumbers": json.dumps(scope_numbers, separators=(",", ":")),
        "ranks": "".join(string.ascii_lowercase[suggestion.rank] for suggestion in suggestions),
    }
