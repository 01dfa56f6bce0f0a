"""Running one build and measuring it. This needs a POSIX system."""

import os
import re
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import sphinx


@dataclass
class Measurement:
    seconds: float
    megabytes: float  # The peak of the largest process.
    warnings: int
    output_megabytes: float
    pages_read: int


def peer_python(work, *packages):
    """An environment of the peer's own, with the same Sphinx as ours."""
    folder = work / f"env-{packages[0]}"
    if not (folder / "ready").exists():
        subprocess.run([sys.executable, "-m", "venv", "--clear", folder], check=True)
        subprocess.run([folder / "bin/pip", "install", "-q", f"sphinx=={sphinx.__version__}", *packages], check=True)
        (folder / "ready").touch()
    return folder / "bin/python"


def build(source, *, python=sys.executable, jobs=1, name="build"):
    folder = source.with_name(f"{source.name}-{name}")
    log = folder.with_name(f"{folder.name}.log")
    command = [
        python,
        "-m",
        "sphinx",
        "--no-color",
        "-j",
        str(jobs),
        "-d",
        folder / "doctrees",
        source,
        folder / "html",
    ]
    with log.open("w") as output:
        started = time.perf_counter()
        process = subprocess.Popen(command, stdout=output, stderr=subprocess.STDOUT)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
    process.returncode = status
    if status:
        sys.exit(f"The build failed; see {log}")
    printed = log.read_text(errors="replace")
    added, changed = re.search(r"(\d+) added, (\d+) changed", printed).groups()
    return Measurement(
        seconds,
        usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10),
        len(re.findall(r"\b(?:WARNING|ERROR|CRITICAL): ", printed)),
        sum(path.stat().st_size for path in Path(folder, "html").rglob("*") if path.is_file()) / 2**20,
        int(added) + int(changed),
    )


class Table:
    """Prints each row as it is measured."""

    def __init__(self):
        print(f"{'':44} {'seconds':>8} {'peak MB':>8} {'warnings':>8} {'output MB':>9} {'pages read':>10}")

    def add(self, label, row):
        figures = (
            f"{row.seconds:8.2f} {row.megabytes:8.0f} {row.warnings:8} {row.output_megabytes:9.1f} {row.pages_read:10}"
        )
        print(f"{label:44} {figures}", flush=True)
        return row

    def ratio(self, label, one, other):
        print(
            f"{label}: {one.seconds / other.seconds:.1f} times the time, {one.megabytes / other.megabytes:.1f} times the memory"
        )

    def difference(self, label, one, other):
        print(f"{label}: {one.seconds - other.seconds:+.2f} s")
