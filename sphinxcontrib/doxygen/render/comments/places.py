"""Where a comment stands in its header, for warnings. Doxygen records only the line of the declaration."""

from contextlib import suppress
from typing import NamedTuple

from ...model.kinds import UNSCOPED_KINDS
from ...model.problems import InputError
from ...project.dependencies import tracked
from ...project.project import Project
from ...project.symbol_data import required
from ...storage.files import read_file
from ..entry_data import location


class HeaderLine(NamedTuple):
    file: str
    line: int
    is_exact: bool = False  # Otherwise the line is that of the declaration.


@tracked
def place_in_header(project: Project, item_id: str, text: str) -> HeaderLine:
    """Where some text of a symbol's comment begins. The comment may be at the declaration or the definition."""
    symbol = required(project, item_id)
    declared, defined = location(project, item_id), project.entity(symbol).body
    wanted = [line.removeprefix("\\ ").strip() for line in text.splitlines()]
    places = []
    for name, near in [declared, *([defined[:2]] if defined else [])]:
        path = project.source.header_path(name) if project.source else None
        places.append(HeaderLine(str(path or name), near or 1))
        with suppress(InputError):
            lines = read_file(path).decode(errors="replace").split("\n") if path and any(wanted) else []
            if starts := _starts(wanted, lines):
                # The comment of a declaration is above it, and the text of a page below its command.
                is_below = symbol.kind in UNSCOPED_KINDS
                start = min(starts, key=lambda start: ((start > near) != is_below, abs(start - near)))
                return HeaderLine(str(path), start, is_exact=True)
    return places[0]


def _starts(wanted: list[str], lines: list[str]) -> list[int]:
    """The numbers of the lines at which the best matches of `wanted` begin."""
    first = next((offset for offset, line in enumerate(wanted) if line), 0)
    scores = {
        start + 1: sum(one in line for one, line in zip(wanted, lines[start : start + len(wanted)], strict=False))
        for start in range(len(lines) - first)
        if wanted[first] in lines[start + first]
    }
    best = max(scores.values(), default=0)
    return [start for start, score in scores.items() if score == best and score * 2 > len(wanted)]
