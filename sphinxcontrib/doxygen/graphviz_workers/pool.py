"""The build's side of the Graphviz subprocesses."""

import json
import os
import re
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

_ABOUT_FONTS = re.compile(r"Fontconfig|\(\S+\): Pango-|\s*$")  # Those are about the machine, not the graph.


class GraphvizError(Exception):
    """Graphviz refused a graph, crashed or ran out of time."""


class Output(NamedTuple):
    data: bytes
    complaint: str  # What Graphviz said although it drew the graph.


class Graphviz:
    """Long-lived workers, started when needed. Threads may share it, and a forked process gets its own."""

    def __init__(self, time_limit: float) -> None:
        self._time_limit = time_limit
        self._idle: dict[int, list[subprocess.Popen[bytes]]] = defaultdict(list)

    def parse(self, source: str) -> Any:
        return self._ask("parse", source)[0]

    def draw(self, source: str, output_format: str, image_folder: str = "") -> Output:
        drawing, complaint = self._ask("draw", source, output_format, image_folder)
        return Output(drawing.encode("latin-1"), complaint)

    def close(self) -> None:
        for worker in self._idle.pop(os.getpid(), []):
            _stop(worker)

    def _ask(self, operation: str, *arguments: str) -> tuple[Any, str]:
        idle = self._idle[os.getpid()]
        try:
            worker = idle.pop()
        except IndexError:
            worker = _start()
        assert worker.stdin is not None
        assert worker.stdout is not None
        started = time.monotonic()
        try:
            worker.stdin.write(json.dumps([operation, arguments, self._time_limit]).encode() + b"\n")
            worker.stdin.flush()
            result, said = json.loads(worker.stdout.readline())
        except (OSError, ValueError):
            last_words = _stop(worker)
            if time.monotonic() - started >= self._time_limit and not last_words:
                raise GraphvizError(
                    f"Graphviz took longer than doxygen_graph_timeout ({self._time_limit:g} s)"
                ) from None
            raise GraphvizError(f"Graphviz crashed ({last_words or f'status {worker.returncode}'})") from None
        # Graphviz keeps state after an error, such as its line count and the warnings it has given.
        complaint = " ".join(line.strip() for line in said.splitlines() if not _ABOUT_FONTS.match(line))
        if complaint or result is None:
            _stop(worker)
        else:
            idle.append(worker)
        if result is None:
            raise GraphvizError(f"Graphviz refused the graph ({complaint or 'it is not DOT'})")
        return result, complaint


def _start() -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        [sys.executable, "-P", str(Path(__file__).with_name("worker.py"))],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    )


def _stop(worker: subprocess.Popen[bytes]) -> str:
    """End a worker, and return the last line that Python printed if it failed to start."""
    worker.kill()
    said = b""
    # On Windows, a process that a library has started may hold the pipes open.
    with suppress(OSError, subprocess.TimeoutExpired):
        said = worker.communicate(timeout=2)[1]
    return said.decode(errors="replace").strip().rpartition("\n")[2]
