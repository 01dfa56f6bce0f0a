"""Content decides which pages are read again, and which are written again."""

import functools
import time
from collections.abc import Mapping, Set
from dataclasses import replace
from pathlib import Path
from typing import Any

from sphinx.builders import Builder
from sphinx.environment import BuildEnvironment

from ..internals.application import built_file
from ..project.dependencies import FilesRead, repeat
from ..storage.cache import digest, write_atomically
from ..storage.files import modified
from .records import PackedRecord
from .session import Session

Verdicts = dict[str, list[FilesRead] | None]  # For each page that was in doubt, what it reads now. None if it is stale.
_PAGES_WORTH_A_FORK = 250


def stale_pages(session: Session, stored: dict[str, Any], wording: str, known: Set[str]) -> list[str]:
    """The pages to read beyond the `known` ones. `stored` is our domain's data, which is brought up to date."""
    pages = {name: record for name, record in stored["pages"].items() if name not in known}
    style, conventions = session.style, sorted(one.name for one in session.style.conventions)
    # Sphinx compares settings before other extensions have made their late changes.
    manner = digest(wording, repr(replace(style, attribute_words=frozenset(), conventions=frozenset())), *conventions)
    stale = list(pages)
    if manner == stored["manner"]:
        verdicts = _check_pages(session, pages, stored["fingerprints"])
        stale = [docname for docname, files in verdicts.items() if files is None]
        stored["pages"] |= {name: pages[name].with_files(files) for name, files in verdicts.items() if files}
    stored["manner"] = manner
    stored["fingerprints"] = {name: project.fingerprint for name, project in session.projects.items()}
    return stale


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


def stale_output(builder: Builder, stored: dict[str, tuple[str, int]], wanted: Mapping[str, str]) -> list[str]:
    """The pages to write. Sphinx would miss those whose links lead somewhere else, or whose neighbours have changed.

    `wanted` has a hash of that for each page. `stored` keeps it with the time of its last change, so that a file from
    before then is known to be old, whether another builder ran in between, or the build was killed or named one file.
    """
    now = time.time_ns()
    changed = {docname for docname, key in wanted.items() if docname not in stored or stored[docname][0] != key}
    for docname in stored.keys() - wanted.keys():
        del stored[docname]
    stored |= {docname: (wanted[docname], now) for docname in changed}
    files = ((docname, built_file(builder, docname), since) for docname, (_, since) in stored.items())
    return sorted(docname for docname, file, since in files if docname in changed or (file and modified(file) < since))


class UnsavedPages:
    """A build that is killed while it reads leaves doctrees that the saved environment does not describe."""

    def __init__(self, env: BuildEnvironment) -> None:
        self._path = Path(env.doctreedir, "doxygen-unsaved")

    def load(self) -> list[str]:
        return self._path.read_text("utf-8", "replace").split("\n") if self._path.exists() else []

    def save(self, docnames: list[str]) -> None:
        write_atomically(self._path, "\n".join(docnames).encode(errors="replace"))

    def clear(self) -> None:
        self._path.unlink(missing_ok=True)
