"""A store that several builds may share. A key holds the digest of all that its value was made from."""

import functools
import hashlib
import os
import re
import shutil
import tempfile
import time
import uuid
import zlib
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import platformdirs

from ..log import logger
from .locks import delete_unless_held, hold

T = TypeVar("T")
_ENTRY_NAME = re.compile(r"[0-9a-f]{16,32}(\.\w+\.tmp)?")
_FULL_SHARE = 0.8  # A cache that is too large is cut to this much of its limit, so that it is not cut at every build.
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
    temporary = path.with_name(f"{path.name}.{uuid.uuid4().hex[:8]}.tmp")
    try:
        with temporary.open("wb") as file:
            file.writelines(parts)
        replace_patiently(temporary, path)
    except OSError:
        temporary.unlink(missing_ok=True)
        raise


def replace_patiently(new: Path, old: Path) -> None:
    """Windows refuses while another build, a watcher or a virus scanner has the old file open."""
    for pause in _RETRY_PAUSES:
        with suppress(PermissionError):
            new.replace(old)
            return
        time.sleep(pause)
    new.replace(old)


def default_cache_folder() -> Path:
    return platformdirs.user_cache_path("sphinxcontrib-doxygen", appauthor=False)


class Cache:
    def __init__(self, folder: Path, warn: Callable[[str], None]) -> None:
        self.folder = folder
        # Hits and misses by process, since parallel readers hand theirs back separately.
        self.use: dict[int, Counter[tuple[str, bool]]] = defaultdict(Counter)
        self._warn = warn
        self._said: set[Callable[[str], None]] = set()
        self._used: set[str] = set()
        self._held = ExitStack()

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
        self._say_once(self._warn, f"the cache entry {path} is damaged; making it again")
        return None

    def has(self, kind: str, key: str) -> bool:
        return os.access(self._path(kind, key), os.R_OK)

    def put(self, kind: str, key: str, value: object) -> bool:
        path, data = self._path(kind, key), msgspec.msgpack.encode(value)
        self.count(kind, hit=False)
        try:
            self._make_folder()
            write_atomically(path, self._checksum(path, data), data)
            self._note_growth(len(data) + 4)
        except OSError as error:
            self._say_unwritable(error)
            return False
        return True

    def held_folder(self, name: str) -> Path | None:
        """A folder that `keep_folder` stored. No build deletes it until this one has closed the cache."""
        folder = self._folder_path(name)
        if not hold(folder, self._held):
            return None
        self._used.add(str(folder))
        return folder

    def scratch_folder(self) -> Path:
        """It lasts until the cache is closed. Inside the cache, `keep_folder` need not copy it."""
        folder = self._folder_path(uuid.uuid4().hex)
        try:
            self._make_folder()
            folder.mkdir(parents=True)
        except OSError as error:
            self._say_unwritable(error)
            return self.temporary_folder()
        self._held.callback(shutil.rmtree, folder, ignore_errors=True)
        hold(folder, self._held)
        return folder

    def temporary_folder(self) -> Path:
        """Outside the cache. It lasts until that is closed."""
        return Path(self._held.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))

    def keep_folder(self, name: str, folder: Path) -> Path:
        """Move it into the cache. Returns where it is now, which is where it was if the name is taken."""
        with suppress(OSError):
            size = _size(folder)
            replace_patiently(folder, self._folder_path(name))
            self.count("folder", hit=False)
            self._note_growth(size)
            return self.held_folder(name) or folder
        return folder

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

    def close(self, max_bytes: int) -> None:
        self._held.close()
        if not any(not hit for counts in self.use.values() for _, hit in counts):
            return  # A build that added nothing changes no time, which a watcher would take for an edit.
        with suppress(OSError, ValueError):
            for used in filter(os.path.exists, self._used):
                os.utime(used)
            # Measuring a cache that many projects share would cost seconds, so each build notes what it adds.
            first, *sizes = self._tally.read_bytes().split()
            if first != b"=" or sum(map(int, sizes)) > max_bytes:
                write_atomically(self._tally, b"= %d\n" % self._prune(max_bytes))

    def _prune(self, max_bytes: int) -> int:
        """Delete the least recently used entries, and return the size of the rest. Other files are never touched."""
        entries = []
        for path in self.folder.glob("entries/*/*"):
            with suppress(OSError):
                entries += [(path.stat().st_mtime, _size(path), path)] if _ENTRY_NAME.fullmatch(path.name) else []
        total = sum(size for _, size, _ in entries)
        for _, size, path in sorted(entries) if total > max_bytes else ():
            if total > max_bytes * _FULL_SHARE and delete_unless_held(path):
                total -= size
        return total

    @property
    def _tally(self) -> Path:
        return self.folder / "entries" / "sizes"

    def _note_growth(self, size: int) -> None:
        with self._tally.open("ab") as file:
            file.write(b"%d\n" % size)

    def _make_folder(self) -> None:
        self.folder.mkdir(0o700, parents=True, exist_ok=True)  # It holds code that the site does not publish.

    def _folder_path(self, name: str) -> Path:
        """Short, since Doxygen's own names take up to 140 of the 260 characters that Windows allows."""
        return self.folder / "entries" / "xml" / name[:16]

    def _path(self, kind: str, key: str) -> Path:
        return self.folder / f"entries/{kind}/{digest(code_version(), key)}"

    @staticmethod
    def _checksum(path: Path, data: bytes | memoryview) -> bytes:
        return zlib.crc32(data, zlib.crc32(path.name.encode())).to_bytes(4)

    def _say_unwritable(self, error: OSError) -> None:
        """No warning, since it costs only time."""
        self._say_once(
            logger.info, f"cannot write to the cache in {self.folder} ({error.strerror}); see doxygen_cache_dir"
        )

    def _say_once(self, say: Callable[[str], None], message: str) -> None:
        if say not in self._said:
            self._said.add(say)
            say(message)


def _size(path: Path) -> int:
    return sum(file.stat().st_size for file in (path.rglob("*") if path.is_dir() else [path]))
