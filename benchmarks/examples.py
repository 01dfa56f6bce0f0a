"""Time the doxygen-examples builder beside compiling each example alone, and count what a rerun compiles.

The peer gives each example only its own header, which is the least that it could need. This needs a POSIX system.
"""

import argparse
import json
import os
import resource
import shlex
import shutil
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

from lxml import etree

import inputs


def timed(work):
    """Seconds, and the processor seconds of the programs that it ran."""

    def now():
        return time.perf_counter(), sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    before = now()
    work()
    return tuple(end - start for start, end in zip(before, now(), strict=True))


def listings(xml):
    """The header and the text of each code block."""
    found = set()
    for path in xml.glob("*.xml"):
        for listing in etree.parse(path).xpath("//detaileddescription//programlisting"):
            for space in listing.iter("sp"):
                space.text = " "
            header = listing.xpath("string(ancestor::*[location][1]/location/@file)")
            found.add((header, "\n".join("".join(line.itertext()) for line in listing)))
    return sorted(found)


def compile_alone(compiler, include, blocks):
    for header, code in blocks:
        text = f'#include "{header}"\nvoid example() {{\n{code}\n}}\n'
        command = [*compiler, "-std=gnu++20", "-fsyntax-only", "-I", include, "-x", "c++", "-"]
        subprocess.run(command, input=text.encode(), capture_output=True, check=False)


def main(argv=None):
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("xml", type=Path, help="Doxygen's XML of a C++ library, with paths from the include folder")
    parser.add_argument("include", type=Path, help="that include folder")
    parser.add_argument("--work", type=Path, default=Path("build/benchmarks"), help="where to build")
    arguments = parser.parse_args(argv)
    xml, include, work = arguments.xml.resolve(), arguments.include.resolve(), arguments.work.resolve() / "examples"
    shutil.rmtree(work, ignore_errors=True)
    keys = {"path": str(xml), "compile_commands": "../compile_commands.json"}
    conf = f"extensions = ['sphinxcontrib.doxygen']\ndoxygen_projects = {{'p': {keys}}}\n"
    source = inputs.project(work / "docs", f"{conf}doxygen_cache_dir = '../cache'\n", {})
    compiler, counting, starts = shlex.split(os.environ.get("CXX", "c++")), work / "counting", work / "starts"
    counting.write_text(f'#!/bin/sh\necho >>{shlex.quote(str(starts))}\nexec {shlex.join(compiler)} "$@"\n')
    counting.chmod(0o755)
    entry = {"directory": ".", "file": "a.cpp", "arguments": [str(counting), "-std=gnu++20", f"-I{include}"]}
    (work / "compile_commands.json").write_text(json.dumps([entry]))

    def ours():
        starts.write_text("")
        command = [sys.executable, "-m", "sphinx", "-b", "doxygen-examples", source, work / "out"]
        with (work / "build.log").open("w") as log:
            subprocess.run(command, stdout=log, stderr=subprocess.STDOUT, check=False)

    def show(label, times, count):
        print(f"{label:32}{times[0]:10.2f}{times[1]:10.2f}{count:18}", flush=True)
        return times

    print(f"{'':32}{'seconds':>10}{'CPU s':>10}{'compiler starts':>18}")
    cold = show("ours", timed(ours), len(starts.read_text()))
    rows = json.loads((work / "out/examples.json").read_text())["p"]
    if not rows:
        sys.exit(f"No example was checked; see {work / 'build.log'}")
    show("ours, nothing changed", timed(ours), len(starts.read_text()))
    blocks = listings(xml)
    alone = show("each alone", timed(lambda: compile_alone(compiler, include, blocks)), len(blocks))
    print(f"Ours to each alone: {cold[0] / alone[0]:.2f} the time, {cold[1] / alone[1]:.2f} the CPU time")
    print(f"Results: {dict(Counter(row['result'] for row in rows))}")


if __name__ == "__main__":
    main()
