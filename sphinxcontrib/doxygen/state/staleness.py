"""Content decides which pages are read again, and which are written again."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

import msgspec

from ..project.cache import digest, write_atomically
from ..project.questions import current_hash, project_of
from .records import Stored
from .session import Session


def pages_to_read(session: Session, pages: Mapping[str, Stored], fingerprints: Mapping[str, str]) -> Iterator[str]:
    """`fingerprints` are those of the projects when the pages were last checked."""
    changed = {name for name, before in fingerprints.items() if session.project(name).fingerprint != before}
    current: dict[str, str] = {}

    def differs(key: str, before: str) -> bool:
        if key not in current:
            current[key] = current_hash(key, session.project(project_of(key)))
        return current[key] != before

    for docname, stored in pages.items():
        answers = stored.unpack_answers() if changed else {}
        doubtful = ((key, before) for key, before in answers.items() if project_of(key) in changed)
        if any(differs(*answer) for answers in (stored.file_answers.items(), doubtful) for answer in answers):
            yield docname


class Journal:
    """A small file in the doctree folder that outlives a killed build. Damage to it only costs work."""

    def __init__(self, folder: Path, *name: str) -> None:
        self._path = folder / f"{name[0]}-{digest(*name)[:8]}"

    def load(self) -> dict[str, str]:
        with suppress(OSError, msgspec.DecodeError):
            return msgspec.msgpack.decode(self._path.read_bytes(), type=dict[str, str])
        return {}

    def save(self, entries: dict[str, str]) -> None:
        if entries != self.load():
            write_atomically(self._path, msgspec.msgpack.encode(entries))
