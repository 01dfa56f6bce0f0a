"""Keeping what Doxygen wrote: unpacked for this build folder, and packed in the cache for others."""

import os
import shutil
import tempfile
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain
from pathlib import Path

from msgspec import Struct

from .cache import Cache, digest
from .files import file_digests, inside

_SCRATCH = "scratch-"
_ABANDONED_AFTER = 24 * 3600  # Seconds.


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


class RunStore:
    """The runs of one project. Each output's folder is named by the digest of its files, which shows any damage."""

    def __init__(self, folder: Path, cache: Cache, settings_key: str) -> None:
        self.folder = folder
        self._cache = cache
        self._settings_key = settings_key
        # The shared cache may be full or read-only, and the last run must outlast that.
        self._own_cache = cache.beside(folder)
        self._last = self._own_cache.get("run", "last", RunRecord)
        self.digests: dict[str, str] = {}  # By file, of the output that `find` or `publish` last gave.

    def traces(self) -> list[RunTrace]:
        """What earlier runs read: the last one here, and the last with these settings in the shared cache."""
        own = self._last.trace if self._last else None
        return list(dict.fromkeys(filter(None, (own, self._cache.get("trace", self._settings_key, RunTrace)))))

    def find(self, key: str) -> RunRecord | None:
        if self._last and self._last.key == key and self._is_whole(self._last.output):
            return self._last
        if packed := self._cache.get("run", key, tuple[RunRecord, dict[str, bytes]]):
            record, files = packed
            with self.scratch() as output:
                for name, data in files.items():
                    inside(output, name).parent.mkdir(parents=True, exist_ok=True)
                    inside(output, name).write_bytes(zlib.decompress(data))
                if self.publish(output) == record.output:
                    self._own_cache.put("run", "last", record)
                    return record
        return None

    @contextmanager
    def scratch(self) -> Iterator[Path]:
        self.folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=_SCRATCH, dir=self.folder, ignore_cleanup_errors=True) as scratch:
            Path(scratch, "output").mkdir()
            yield Path(scratch, "output")

    def publish(self, output: Path) -> str:
        """Move an output to its place, and give its name there."""
        digests = _digests_in(output)
        name = _name_for(digests)
        target = self.folder / name
        if not self._is_whole(name):
            shutil.rmtree(target, ignore_errors=True)
            try:
                output.rename(target)
            except OSError:
                if not self._is_whole(name):  # Or else another build was quicker.
                    raise
            self._delete_old(name)
        self.digests = digests
        return name

    def keep(self, record: RunRecord) -> None:
        output = self.folder / record.output
        files = {name: zlib.compress((output / name).read_bytes(), 1) for name in self.digests}
        self._own_cache.put("run", "last", record)
        self._cache.put("trace", self._settings_key, record.trace)
        self._cache.put("run", record.key, (record, files))

    def _is_whole(self, name: str) -> bool:
        self.digests = _digests_in(self.folder / name)
        return _name_for(self.digests) == name

    def _delete_old(self, name: str) -> None:
        """The output before this one stays, since another build may still be reading it."""
        with suppress(OSError):
            others = (path for path in self.folder.glob("[0-9a-f]" * len(name)) if path.name != name)
            old = sorted(others, key=lambda path: path.stat().st_mtime_ns)[:-1]
            scratches = self.folder.glob(f"{_SCRATCH}*")
            old += (path for path in scratches if time.time() - path.stat().st_mtime > _ABANDONED_AFTER)
            for path in old:
                shutil.rmtree(path, ignore_errors=True)


def _digests_in(output: Path) -> dict[str, str]:
    names: list[str] = []
    for parent, _, files in os.walk(output):
        folder = Path(parent).relative_to(output)
        names += (f"{folder.as_posix()}/{file}".removeprefix("./") for file in files)
    return file_digests(output, sorted(names))


def _name_for(digests: dict[str, str]) -> str:
    return digest(*chain.from_iterable(digests.items()))
