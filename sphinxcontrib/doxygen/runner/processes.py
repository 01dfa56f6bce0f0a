"""Calling a program so that nothing that it started outlives a time-out."""

import os
import signal
import subprocess
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path


def call(
    command: str | list[str],
    folder: Path,
    time_limit: float,
    given: bytes = b"",
    variables: Mapping[str, str] | None = None,
) -> subprocess.CompletedProcess[bytes]:
    """A string is a line for the shell. Lines of the output end in a line feed on every system."""
    pipe = subprocess.PIPE
    with subprocess.Popen(
        command,
        shell=isinstance(command, str),
        cwd=folder,
        env={**os.environ, **(variables or {})},
        stdin=pipe,
        stdout=pipe,
        stderr=pipe,
        start_new_session=True,
    ) as process:
        try:
            output, errors = process.communicate(given, time_limit)
        except BaseException:  # Also Ctrl-C, which does not reach another session.
            _end_with_children(process)
            raise
    return subprocess.CompletedProcess(
        command, process.returncode, output.replace(b"\r\n", b"\n"), errors.replace(b"\r\n", b"\n")
    )


def _end_with_children(process: subprocess.Popen[bytes]) -> None:
    with suppress(OSError):
        if sys.platform == "win32":
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True, check=False)
        else:
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
