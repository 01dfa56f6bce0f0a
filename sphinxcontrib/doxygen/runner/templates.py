"""A Doxyfile that CMake or configure would fill in."""

import os
import re
from collections.abc import Callable, Mapping
from pathlib import Path

from ..storage.files import relative_path

_PLACE = re.compile(r"@(\w+)@|\$\{(\w+)\}")
_LINE = re.compile(r"^(?:.*\\[ \t\r]*\n)*.*", re.MULTILINE)  # With the lines that continue it.
_COMMENT = re.compile(r"^[ \t]*#.*", re.MULTILINE)


def filled_in(
    template: str, values: Mapping[str, str | Path], folder: Path, can_do_without: Callable[[str], bool]
) -> str:
    """A setting with a place that has no value is left out if it can be. Each line keeps its number."""
    missing: dict[str, str] = {}

    def value(place: re.Match[str]) -> str:
        found = values.get(place[1] or place[2], place[0])
        return relative_path(Path(os.path.realpath(found)), folder) if isinstance(found, Path) else found

    def line(found: re.Match[str]) -> str:
        setting = re.match(r"\s*(@?\w+)\s*\+?=", found[0])
        name = setting[1] if setting else ""
        # In the command of a filter, ${NAME} may be for the shell.
        places = (first or ("" if "FILTER" in name else second) for first, second in _PLACE.findall(found[0]))
        unknown = [place for place in places if place and place not in values]
        if unknown and name and can_do_without(name):
            return "\n" * found[0].count("\n")
        missing.update({place: name or "a line of its own" for place in unknown if place not in missing})
        return _PLACE.sub(value, found[0])

    text = _LINE.sub(line, _COMMENT.sub("", template))
    if missing:
        listed = ", ".join(f"@{place}@ (in {setting})" for place, setting in missing.items())
        example = ", ".join(f'"{place}": ...' for place in missing)
        raise ValueError(f'the Doxyfile has no value for {listed}; add "substitutions": {{{example}}} to the project')
    return text
