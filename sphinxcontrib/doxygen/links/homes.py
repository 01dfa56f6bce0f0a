"""The one home of each symbol that is shown."""

from collections.abc import Mapping
from typing import NamedTuple

from ..state.records import Record


class Home(NamedTuple):
    """Of two that compete, the lesser wins, so reading order plays no part."""

    rank: int
    docname: str
    anchor: str


def find_homes(records: Mapping[str, Record]) -> dict[tuple[str, str], Home]:
    """By project and id."""
    homes: dict[tuple[str, str], Home] = {}
    for docname in sorted(records):
        for showing in records[docname].showings:
            key = showing.project, showing.id
            if key not in homes or showing.rank < homes[key].rank:
                homes[key] = Home(showing.rank, docname, showing.anchor)
    return homes
