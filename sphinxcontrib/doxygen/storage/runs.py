"""Keeping what Doxygen wrote in the cache, with what it read."""

import shutil
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from .cache import Cache, digest
from .files import file_digests


class FilterCall(Struct, frozen=True, array_like=True, order=True):
    command: str
    file: str


class RunTrace(Struct, frozen=True):
    """Names only, with paths from Doxygen's working folder, so that it holds in another checkout too."""

    inputs: tuple[str, ...] = ()
    includes: tuple[str, ...] = ()  # As the directives spell them, found or not.
    quotations: tuple[str, ...] = ()  # What commands such as \include and \snippet name, found or not.
    variables: tuple[str, ...] = ()
    filter_calls: tuple[FilterCall, ...] = ()
    shows_date: bool = False


class RunRecord(Struct, frozen=True):
    trace: RunTrace
    key: str  # Of the settings, the trace, and the state of what they name.
    output: str  # The digest of the output, which is also the name of its folder.
    log: str


class RunOutput(NamedTuple):
    folder: Path
    digests: dict[str, str]  # By file.

    @classmethod
    def of(cls, folder: Path) -> "RunOutput":
        names = sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
        return cls(folder, file_digests(folder, names))

    @property
    def name(self) -> str:
        """Its folder in the cache has this name, which shows any damage."""
        return digest(*chain.from_iterable(self.digests.items()))


class RunStore:
    """The runs with one set of settings. Other projects may have the same, so each folder has its own trace."""

    def __init__(self, cache: Cache, settings_key: str, working_folder: Path) -> None:
        self._cache = cache
        self._trace_keys = (digest(settings_key, str(working_folder)), settings_key)

    def traces(self) -> list[RunTrace]:
        """What earlier runs read: the last one here, and the last in any checkout."""
        return list(dict.fromkeys(filter(None, (self._cache.get("trace", key, RunTrace) for key in self._trace_keys))))

    def find(self, key: str) -> tuple[RunRecord, RunOutput] | None:
        record = self._cache.get("run", key, RunRecord)
        output = self._stored(record.output) if record else None
        return (record, output) if record and output else None

    def publish(self, folder: Path) -> RunOutput:
        output = RunOutput.of(folder)
        return self._stored(output.name) or output._replace(folder=self._cache.keep_folder(output.name, folder))

    def keep(self, record: RunRecord) -> None:
        for key in self._trace_keys:
            self._cache.put("trace", key, record.trace)
        self._cache.put("run", record.key, record)

    def _stored(self, name: str) -> RunOutput | None:
        folder = self._cache.held_folder(name)
        if folder and (output := RunOutput.of(folder)).name == name:
            return output
        if folder:
            shutil.rmtree(folder, ignore_errors=True)
        return None
