"""Running one build and measuring it. This needs a POSIX system."""

import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import sphinx

# A process starts with its parent's peak memory, so the build gets a small parent.
LAUNCHER = """
import resource, subprocess, sys, time
started = time.perf_counter()
subprocess.run(sys.argv[1:], check=True)
print(time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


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
    arguments = ["--no-color", "-j", str(jobs), "-d", folder / "doctrees", source, folder / "html"]
    with log.open("w") as output:
        command = [sys.executable, "-c", LAUNCHER, python, "-m", "sphinx", *arguments]
        if subprocess.run(command, stdout=output, stderr=subprocess.STDOUT, check=False).returncode:
            sys.exit(f"The build failed; see {log}")
    printed = log.read_text(errors="replace")
    seconds, peak = map(float, printed.split()[-2:])
    added, changed = re.search(r"(\d+) added, (\d+) changed", printed).groups()
    return Measurement(
        seconds,
        peak / (2**20 if sys.platform == "darwin" else 2**10),
        len(re.findall(r"\b(?:WARNING|ERROR|CRITICAL): ", printed)),
        sum(path.stat().st_size for path in Path(folder, "html").rglob("*") if path.is_file()) / 2**20,
        int(added) + int(changed),
    )


def median_build(source):
    """Of three cold builds, since a short one feels the machine's noise more than a peer's long one does."""
    runs = [build(source, name=name) for name in ("first", "second", "build")]
    return sorted(runs, key=lambda run: run.seconds)[1]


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
        seconds, memory = one.seconds / other.seconds, one.megabytes / other.megabytes
        print(f"{label}: {seconds:.1f} times the time, {memory:.1f} times the memory")

    def difference(self, label, one, other):
        print(f"{label}: {one.seconds - other.seconds:+.2f} s")
