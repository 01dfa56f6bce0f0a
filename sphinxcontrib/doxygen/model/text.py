"""Source text that keeps Doxygen's links."""

from collections.abc import Iterable

from msgspec import Struct


class Ref(Struct, frozen=True, array_like=True, gc=False):
    """A name that Doxygen linked."""

    text: str
    id: str = ""
    tagfile: str = ""  # Base name of the tag file, for an item of another project.
    url: str = ""  # Full address, where the source gives one.


Linked = tuple[str | Ref, ...]


def plain(text: Linked) -> str:
    return "".join([part if isinstance(part, str) else part.text for part in text])


def linked(parts: Iterable[str | Ref]) -> Linked:
    """Join neighbouring strings and trim both ends."""
    joined: list[str | Ref] = []
    for part in parts:
        if isinstance(part, str) and joined and isinstance(joined[-1], str):
            joined[-1] += part
        else:
            joined.append(part)
    if joined and isinstance(joined[0], str):
        joined[0] = joined[0].lstrip()
    if joined and isinstance(joined[-1], str):
        joined[-1] = joined[-1].rstrip()
    return tuple(part for part in joined if part != "")


def cut(text: Linked, start: int, end: int | None = None) -> Linked:
    """Slice by character positions in ``plain(text)``. A link that is cut through becomes text."""
    parts: list[str | Ref] = []
    position = 0
    for part in text:
        whole = part if isinstance(part, str) else part.text
        kept = whole[max(start - position, 0) : None if end is None else max(end - position, 0)]
        parts.append(part if kept == whole else kept)
        position += len(whole)
    return linked(parts)
