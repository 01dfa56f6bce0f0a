"""Reading input files within limits."""

import os
from pathlib import Path, PureWindowsPath

from ..model.problems import MAX_FILE_BYTES, InputError


def read_file(path: Path, max_bytes: int = MAX_FILE_BYTES) -> bytes:
    try:
        if not path.is_file():
            raise InputError("it is not a file" if path.exists() else "the file does not exist")
        if (size := path.stat().st_size) > max_bytes:
            raise InputError(f"the file has {size / 2**20:.0f} MiB, and the limit is {max_bytes // 2**20} MiB")
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"the file cannot be read ({error.strerror})") from None


def inside(folder: Path, name: str) -> Path:
    """The file that an artifact names. No name in an artifact may lead out of its folder."""
    relative = PureWindowsPath(name)
    if relative.anchor or ".." in relative.parts or "\0" in name:
        raise InputError(f"the name leads outside {folder}")
    return folder / relative.as_posix()


def beside(path: Path, suffix: str) -> Path | None:
    """The file with the same stem and this suffix, in either letter case."""
    candidates = (path.with_suffix(suffix), path.with_suffix(suffix.upper()))
    return next((candidate for candidate in candidates if os.access(candidate, os.F_OK)), None)
