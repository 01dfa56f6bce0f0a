"""What is known of the pages already read, kept out of the environment until the last parallel reader is done.

Each reader is forked with the environment, and sends the whole of it back. With the contents of all earlier pages in
it, a cold build would grow with the square of their number, and a small edit would cost seconds.
"""

from collections.abc import Iterable, MutableMapping
from typing import Any


class HeldRows:
    def __init__(self) -> None:
        self._waiting: list[tuple[MutableMapping[str, Any], dict[str, Any]]] = []

    def hold(self, table: MutableMapping[str, Any], docnames: Iterable[str]) -> None:
        self._waiting.append((table, {name: table.pop(name) for name in docnames if name in table}))

    def release(self) -> None:
        for table, rows in self._waiting:
            table.update(rows)
        self._waiting.clear()
