"""Reading input files within limits."""

import os
import stat
from pathlib import Path

from ..model.problems import MAX_FILE_BYTES, InputError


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
