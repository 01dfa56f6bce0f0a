"""Telling whether another build is using a folder, without leaving a file there."""

import os
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from ..log import logger

_TRIES, _PAUSE = 100, 0.05
_LONGEST_BUILD = 6 * 3600  # Seconds. Where folders cannot be locked, one that is younger may be in use.


class _FolderLock:
    """`take` gives None where folders cannot be locked: on Windows, and on some network file systems."""

    def __init__(self, folder: Path, until: ExitStack) -> None:
        if sys.platform != "win32":
            self._handle = os.open(folder, os.O_RDONLY)
            until.callback(os.close, self._handle)

    def take(self, *, alone: bool) -> bool | None:
        if sys.platform == "win32":
            return None
        import fcntl

        try:
            fcntl.flock(self._handle, (fcntl.LOCK_EX if alone else fcntl.LOCK_SH) | fcntl.LOCK_NB)
        except OSError as error:
            return False if isinstance(error, BlockingIOError) else None
        return True


@contextmanager
def joining_builds(folder: Path, until: ExitStack) -> Iterator[bool | None]:
    """Yields whether this build is the only one, or None where folders cannot be locked.

    While the only build is inside the block, others wait at their start. It then counts as a user of the folder
    until `until` is closed.
    """
    lock = _FolderLock(folder, until)
    is_alone = lock.take(alone=True)
    if not is_alone and lock.take(alone=False) is False:
        logger.info("waiting for another build, which is writing generated pages in %s", folder)
        # The wait ends, since the holder may be a script that runs this very build under flock(1).
        for _ in range(_TRIES):
            time.sleep(_PAUSE)
            if lock.take(alone=False) is not False:
                break
    yield is_alone
    lock.take(alone=False)


def hold(folder: Path, until: ExitStack) -> bool:
    """Keep `delete_unless_held` from a folder. False if it is gone."""
    with suppress(OSError):
        is_held = _FolderLock(folder, until).take(alone=False)
        if is_held is None:
            os.utime(folder)
        return is_held is not False and folder.is_dir()
    return False


def delete_unless_held(path: Path) -> bool:
    with suppress(OSError), ExitStack() as until:
        if not path.is_dir():
            path.unlink()
            return True
        is_alone = _FolderLock(path, until).take(alone=True)
        if is_alone or (is_alone is None and time.time() - path.stat().st_mtime > _LONGEST_BUILD):
            shutil.rmtree(path)
            return True
    return False
