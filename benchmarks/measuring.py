"""Running one build and measuring it. This needs a POSIX system."""

import os
import re
import subprocess
import sys
from dataclasses import astuple, dataclass
from pathlib import Path

import sphinx

# A process starts with its parent's peak memory, so the build gets a small parent.
LAUNCHER = """
import resource, subprocess, sys, time
started = time.perf_counter()
subprocess.run(sys.argv[1:], check=True)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(time.perf_counter() - started, usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
"""


@dataclass
class Measurement:
    seconds: float
    cpu_seconds: float
    megabytes: float  # The peak of the largest process.
    warnings: int
    output_megabytes: float
    largest_page_megabytes: float
    pages_read: int


def peer_python(work, name, *packages):
    """An environment of the peer's own, with the same Sphinx as ours."""
    folder = work / f"env-{name}"
    if not (folder / "ready").exists():
        subprocess.run([sys.executable, "-m", "venv", "--clear", folder], check=True)
        subprocess.run([folder / "bin/pip", "install", "-q", f"sphinx=={sphinx.__version__}", *packages], check=True)
        (folder / "ready").touch()
    return folder / "bin/python"


def release_python(work, commit):
    """An environment with this extension as it was at a commit."""
    archive = work / f"{commit}.tar.gz"
    root = Path(__file__).parents[1]
    subprocess.run(["git", "archive", "--prefix=release/", "-o", archive, commit], cwd=root, check=True)
    return peer_python(work, commit, archive, "furo")


def build(source, *, python=sys.executable, jobs=1, name="build"):
    folder = source.with_name(f"{source.name}-{name}")
    log = folder.with_name(f"{folder.name}.log")
    arguments = ["--no-color", "-j", str(jobs), "-d", folder / "doctrees", source, folder / "html"]
    isolated = [] if python == sys.executable else ["-I"]  # Or it would import this checkout from the current folder.
    with log.open("w") as output:
        command = [sys.executable, "-c", LAUNCHER, python, *isolated, "-m", "sphinx", *arguments]
        variables = os.environ | {"XDG_CACHE_HOME": str(folder / "cache")}  # So that a new folder is a cold build.
        if subprocess.run(command, stdout=output, stderr=subprocess.STDOUT, env=variables, check=False).returncode:
            sys.exit(f"The build failed; see {log}")
    printed = log.read_text(errors="replace")
    seconds, cpu_seconds, peak = map(float, printed.split()[-3:])
    sizes = {path: path.stat().st_size / 2**20 for path in Path(folder, "html").rglob("*") if path.is_file()}
    added, changed = re.search(r"(\d+) added, (\d+) changed", printed).groups()
    return Measurement(
        seconds,
        cpu_seconds,
        peak / (2**20 if sys.platform == "darwin" else 2**10),
        len(re.findall(r"\b(?:WARNING|ERROR|CRITICAL): ", printed)),
        sum(sizes.values()),
        max(size for path, size in sizes.items() if path.suffix == ".html"),
        int(added) + int(changed),
    )


def median(runs):
    return sorted(runs, key=lambda run: run.seconds)[len(runs) // 2]


def median_build(source, count):
    """Of several cold builds, since a short one feels the machine's noise more than a peer's long one does."""
    return median([build(source, name=name) for name in (*map(str, range(1, count)), "build")])


class Table:
    """Prints each row as it is measured."""

    def __init__(self):
        titles = ("seconds", "CPU s", "peak MB", "warnings", "output MB", "page MB", "pages read")
        print(" " * 44, *(f"{title:>10}" for title in titles))

    def add(self, label, row):
        figures = (f"{value:10.2f}" if isinstance(value, float) else f"{value:10}" for value in astuple(row))
        print(f"{label:44}", *figures, flush=True)
        return row

    def ratio(self, label, one, other):
        fields = {"time": "seconds", "CPU time": "cpu_seconds", "memory": "megabytes", "output": "output_megabytes"}
        ratios = (f"{getattr(one, field) / getattr(other, field):.2f} the {name}" for name, field in fields.items())
        print(f"{label}: {', '.join(ratios)}", flush=True)

    def difference(self, label, one, other):
        print(f"{label}: {one.seconds - other.seconds:+.2f} s")
