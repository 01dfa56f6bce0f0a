"""Content decides which pages are read again, and which are written again."""

import functools
from collections.abc import Iterable, Mapping, Set
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec
from sphinx.builders import Builder

from ..project.dependencies import FilesRead, repeat
from ..storage.cache import digest, write_atomically
from .records import PackedRecord
from .session import Session

T = TypeVar("T")
Verdicts = dict[str, list[FilesRead] | None]  # For each page that was in doubt, what it reads now. None if it is stale.
_PAGES_WORTH_A_FORK = 250


def stale_pages(session: Session, stored: dict[str, Any], wording: str, known: Set[str]) -> list[str]:
    """The pages to read beyond the `known` ones. `stored` is our domain's data, which is brought up to date."""
    pages = {name: record for name, record in stored["pages"].items() if name not in known}
    # Sphinx compares settings before other extensions have made their late changes.
    manner = digest(wording, repr(replace(session.style, attribute_words=frozenset())))
    stale = list(pages)
    if manner == stored["manner"]:
        verdicts = _check_pages(session, pages, stored["fingerprints"])
        stale = [docname for docname, files in verdicts.items() if files is None]
        stored["pages"] |= {name: pages[name].with_files(files) for name, files in verdicts.items() if files}
    stored["manner"] = manner
    stored["fingerprints"] = {name: project.fingerprint for name, project in session.projects.items()}
    return [*stale, *unfinished_reading(session).load()]


def _check_pages(session: Session, pages: Mapping[str, PackedRecord], fingerprints: Mapping[str, str]) -> Verdicts:
    """`fingerprints` are those of the projects when the pages were last checked."""
    changed = {name for name, before in fingerprints.items() if session.project(name).fingerprint != before}
    repeated = functools.cache(lambda call: repeat(call, session.project(call.project)))

    def is_doubtful(files: FilesRead) -> bool:
        return files.project in changed and session.project(files.project).version(files.names) != files.version

    def check(record: PackedRecord) -> list[FilesRead] | None:
        """The same result may now come from other files."""
        before = record.unpack_files()
        names: dict[str, set[str]] = {files.project: set() for files in before if is_doubtful(files)}
        for call, result in record.unpack_calls():
            if call.project in names:
                if repeated(call)[0] != result:
                    return None
                names[call.project] |= repeated(call)[1]
        now = [FilesRead.of(session.project(name), read) for name, read in names.items()]
        return now + [files for files in before if files.project not in names]

    doubtful = [name for name, record in pages.items() if changed and any(map(is_doubtful, record.unpack_files()))]
    verdicts: Verdicts = {}
    for share in session.in_parallel(
        lambda names: {name: check(pages[name]) for name in names}, doubtful, _PAGES_WORTH_A_FORK
    ):
        verdicts |= share
    for docname, record in pages.items():
        if any(repeated(call)[0] != result for call, result in record.disk_calls.items()):
            verdicts[docname] = None
    return verdicts


class StateFile(Generic[T]):
    """A small file in the doctree folder that outlives a killed build. Damage to it only costs work."""

    def __init__(self, path: Path, value_type: type[T]) -> None:
        self._path = path
        self._type = value_type

    def load(self) -> T:
        with suppress(OSError, msgspec.DecodeError):
            return msgspec.msgpack.decode(self._path.read_bytes(), type=self._type)
        return self._type()

    def save(self, value: T) -> None:
        if value != self.load():
            write_atomically(self._path, msgspec.msgpack.encode(value))


def unfinished_reading(session: Session) -> StateFile[list[str]]:
    """A build that is killed while it reads leaves doctrees that the saved environment does not describe."""
    return StateFile(session.folder / "reading", list[str])


class PageOutput(msgspec.Struct, frozen=True, array_like=True):
    digest: str  # Of when the page was read, and where its links led. Empty if the output may be in any state.
    is_generated: bool


class OutputFolder:
    """What each page of one builder's output was made from. Sphinx would only compare times."""

    def __init__(self, session: Session, builder: Builder, wanted: dict[str, PageOutput]) -> None:
        name = f"output-{digest(builder.name, str(builder.outdir))[:8]}"
        self._file = StateFile(session.folder / name, dict[str, PageOutput])
        self._wanted = wanted
        written = self._file.load()
        self.stale = sorted(docname for docname, page in wanted.items() if written.get(docname) != page)
        self.abandoned = [
            docname for docname, page in written.items() if page.is_generated and docname not in builder.env.found_docs
        ]

    def begin_writing(self) -> None:
        self._save(self.stale)

    def end_writing(self, to_retry: set[str]) -> None:
        """The pages in `to_retry` lack something that the next build may manage, so it writes them again."""
        self._save(to_retry & self._wanted.keys())

    def _save(self, unfinished: Iterable[str]) -> None:
        unknown = {docname: PageOutput("", self._wanted[docname].is_generated) for docname in unfinished}
        self._file.save(self._wanted | unknown)
