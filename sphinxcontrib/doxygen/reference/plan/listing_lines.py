"""The lines of a file's source listing."""

from contextlib import suppress
from weakref import WeakKeyDictionary

from ...model.kinds import LABEL_KINDS
from ...model.problems import InputError
from ...model.prose import Content, Tag, walk
from ...project.project import Project
from ...project.symbols import Symbol

_MENTIONS: WeakKeyDictionary[Project, dict[str, dict[str, int]]] = WeakKeyDictionary()


def listing_lines(project: Project, file: Symbol) -> dict[int, tuple[Content, ...]]:
    """By number, in order.

    Doxygen may join a line that begins with a comment to the line before. If an entry links there, it stays, empty.
    """
    lines: dict[int, tuple[Content, ...]] = {}
    for position, line in enumerate(project.listing(file), 1):
        number = line.get("number")
        lines[int(number) if number.isdecimal() else position] = line.children
    for symbol in project.index.by_file.get(file.name, ()) if lines else ():
        with suppress(InputError):
            if symbol.kind not in LABEL_KINDS and (declared_at := project.entity(symbol).line):
                lines.setdefault(declared_at, ())
    return dict(sorted(lines.items()))


def first_mention(project: Project, file: Symbol, item_id: str) -> int:
    """Doxygen's HTML gives no line for a mere declaration, but its listing links the name there. 0 if it does not."""
    project.files_read.add(file.source)  # Also when the answer is at hand.
    by_file = _MENTIONS.setdefault(project, {})
    if file.id not in by_file:
        lines = reversed(listing_lines(project, file).items())
        by_file[file.id] = {item.get("id"): at for at, line in lines for item in walk(line) if item.tag is Tag.REF}
    return by_file[file.id].get(item_id, 0)
