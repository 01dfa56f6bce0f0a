"""A store that several builds may share. A key holds the digest of all that its value was made from."""

import functools
import hashlib
import os
import re
import time
import uuid
import zlib
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec

T = TypeVar("T")
_ENTRY_NAME = re.compile(r"[0-9a-f]{32}(\.[0-9a-f]{32}\.tmp)?")
_RETRY_PAUSES = (0.01, 0.05, 0.2, 0.5)  # Seconds.


def digest(*parts: bytes | str) -> str:
    hashed = hashlib.sha256()
    for part in parts:
        data = part.encode(errors="replace") if isinstance(part, str) else part
        hashed.update(len(data).to_bytes(8))
        hashed.update(data)
    return hashed.hexdigest()[:32]


def digest_of(value: Any) -> str:
    return digest(msgspec.msgpack.encode(value))[:16]


@functools.cache
def code_version() -> str:
    """Stands for this release of the extension, so that what another release stored is never used."""
    return digest(*(path.read_bytes() for path in sorted(Path(__file__).parents[1].rglob("*.py"))))


def write_atomically(path: Path, *parts: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f"{path.name}.{uuid.uuid4().hex}.tmp")
    try:
        with temporary.open("wb") as file:
            file.writelines(parts)
        _replace(temporary, path)
    except OSError:
        temporary.unlink(missing_ok=True)
        raise


def _replace(new: Path, old: Path) -> None:
    """Windows refuses while another build, a watcher or a virus scanner has the old file open."""
    for pause in _RETRY_PAUSES:
        with suppress(PermissionError):
            new.replace(old)
            return
        time.sleep(pause)
    new.replace(old)


class Cache:
    def __init__(self, folder: Path, warn: Callable[[str], None]) -> None:
        self.folder = folder
        # Hits and misses by process, since parallel readers hand theirs back separately.
        self.use: dict[int, Counter[tuple[str, bool]]] = defaultdict(Counter)
        self._warn = warn
        self._warned: set[str] = set()
        self._used: set[str] = set()

    def beside(self, folder: Path) -> "Cache":
        """Another store, whose faults are reported in the same way."""
        return Cache(folder, self._warn)

    def get(self, kind: str, key: str, value_type: type[T]) -> T | None:
        path = self._path(kind, key)
        try:
            entry = memoryview(path.read_bytes())  # Slices of bytes would be copies.
        except OSError:
            return None
        with suppress(msgspec.DecodeError):
            # Most flipped bits would decode without an error.
            if entry[:4] == self._checksum(path, entry[4:]):
                value = msgspec.msgpack.decode(entry[4:], type=value_type)
                self._used.add(str(path))
                return value
        self._warn_once("damaged", f"the cache entry {path} is damaged; making it again")
        return None

    def has(self, kind: str, key: str) -> bool:
        return os.access(self._path(kind, key), os.R_OK)

    def put(self, kind: str, key: str, value: object) -> bool:
        path, data = self._path(kind, key), msgspec.msgpack.encode(value)
        self.count(kind, hit=False)
        try:
            write_atomically(path, self._checksum(path, data), data)
        except OSError as error:
            self._warn_once(
                "unwritable",
                f"cannot write to the cache in {self.folder} ({error.strerror}); "
                "set doxygen_cache_dir to a writable folder",
            )
            return False
        return True

    def remember(self, kind: str, key: str, value_type: type[T], compute: Callable[[], T]) -> T:
        value = self.get(kind, key, value_type)
        if value is None:
            value = compute()
            self.put(kind, key, value)
        else:
            self.count(kind, hit=True)
        return value

    def count(self, kind: str, *, hit: bool, times: int = 1) -> None:
        self.use[os.getpid()][kind, hit] += times

    def total(self, kind: str, *, hit: bool) -> int:
        return sum(counts[kind, hit] for counts in self.use.values())

    def prune(self, max_bytes: int) -> None:
        """Delete the least recently used entries. Files that are not entries are never touched."""
        if not any(not hit for counts in self.use.values() for _, hit in counts):
            return  # A build that added nothing changes no time, which a watcher would take for an edit.
        for used in self._used:
            with suppress(OSError):
                os.utime(used)
        entries = []
        for path in self.folder.glob("entries/*/*"):
            if _ENTRY_NAME.fullmatch(path.name):
                with suppress(OSError):
                    status = path.stat()
                    entries.append((status.st_mtime, status.st_size, path))
        kept = 0
        for _, size, path in sorted(entries, reverse=True):
            kept += size
            if kept > max_bytes:
                with suppress(OSError):
                    path.unlink()

    def _path(self, kind: str, key: str) -> Path:
        return self.folder / f"entries/{kind}/{digest(code_version(), key)}"

    @staticmethod
    def _checksum(path: Path, data: bytes | memoryview) -> bytes:
        return zlib.crc32(data, zlib.crc32(path.name.encode())).to_bytes(4)

    def _warn_once(self, cause: str, message: str) -> None:
        if cause not in self._warned:
            self._warned.add(cause)
            self._warn(message)
