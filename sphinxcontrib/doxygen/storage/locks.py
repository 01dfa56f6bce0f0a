"""Telling whether another build is using the source folder, without leaving a file there."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from ..log import logger

_TRIES, _PAUSE = 100, 0.05


@contextmanager
def joining_builds(folder: Path, until: ExitStack) -> Iterator[bool | None]:
    """Yields whether this build is the only one, or None where folders cannot be locked.

    While the only build is inside the block, others wait at their start. It then counts as a user of the folder
    until `until` is closed.
    """
    if sys.platform == "win32":
        yield None
        return
    import fcntl

    handle = os.open(folder, os.O_RDONLY)
    until.callback(os.close, handle)

    def lock(mode: int) -> bool | None:
        try:
            fcntl.flock(handle, mode | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        except OSError:  # A network file system.
            return None
        return True

    is_alone = lock(fcntl.LOCK_EX)
    if not is_alone and lock(fcntl.LOCK_SH) is False:
        logger.info("waiting for another build, which is writing generated pages in %s", folder)
        # The wait ends, since the holder may be a script that runs this very build under flock(1).
        for _ in range(_TRIES):
            time.sleep(_PAUSE)
            if lock(fcntl.LOCK_SH) is not False:
                break
    yield is_alone
    lock(fcntl.LOCK_SH)
