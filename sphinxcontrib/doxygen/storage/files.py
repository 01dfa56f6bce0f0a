"""Reading input files within limits."""

import ntpath
import os
import posixpath
import stat
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path, PurePath, PureWindowsPath

from ..model.problems import MAX_FILE_BYTES, InputError
from .cache import digest, write_atomically


def read_file(path: Path, max_bytes: int = MAX_FILE_BYTES) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise InputError("it is not a file")
        if status.st_size > max_bytes:
            raise InputError(
                f"the file has {status.st_size / 2**20:.0f} MiB, and the limit is {max_bytes // 2**20} MiB"
            )
        return path.read_bytes()
    except (FileNotFoundError, ValueError):
        raise InputError("the file does not exist") from None
    except OSError as error:
        raise InputError(f"the file cannot be read ({error.strerror})") from None


def file_digests(folder: Path, names: Iterable[str]) -> dict[str, str]:
    """The digest of each file's content, or why it has none."""

    def one(name: str) -> str:
        try:
            return digest(read_file(inside(folder, name)))
        except InputError as error:
            return f"unreadable: {error}"

    return {name: one(name) for name in names}


def modified(path: Path) -> int:
    """In nanoseconds, and 0 for a file that is absent."""
    with suppress(OSError):
        return path.stat().st_mtime_ns
    return 0


def write_if_changed(path: Path, data: bytes) -> None:
    """A watcher such as sphinx-autobuild takes any write for an edit."""
    if not is_file(path) or path.read_bytes() != data:
        write_atomically(path, data)


def is_file(path: Path) -> bool:
    """Unlike pathlib's, also of a name that is too long or in a forbidden folder."""
    return os.path.isfile(path)  # noqa: PTH113


def inside(folder: Path, name: str) -> Path:
    """The file that an artifact names. No name in an artifact may lead out of its folder."""
    relative = name.replace("\\", "/")
    if relative.startswith("/") or relative[1:2] == ":" or ".." in relative.split("/") or "\0" in name:
        raise InputError(f"the name leads outside {folder}")
    return folder / relative


def beside(path: Path, suffix: str) -> Path | None:
    """The file with the same stem and this suffix, in either letter case."""
    candidates = (path.with_suffix(suffix), path.with_suffix(suffix.upper()))
    return next((candidate for candidate in candidates if os.access(candidate, os.F_OK)), None)


def relative_path(path: PurePath, start: PurePath) -> str:
    """With forward slashes. No relative path leads to another drive of Windows, so that one stays absolute."""
    if path.drive.casefold() != start.drive.casefold():
        return path.as_posix()
    rules = ntpath if isinstance(path, PureWindowsPath) else posixpath
    return type(path)(rules.relpath(path, start)).as_posix()


def image_uri(path: PurePath, source_folder: PurePath) -> str:
    """To Sphinx a leading slash means the source folder, and a drive an absolute path."""
    name = relative_path(path, source_folder)
    return name if type(path)(name).drive else f"/{name}"
