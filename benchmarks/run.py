"""Build the same pages with this extension, with a peer and with no content, and print the ratios.

pages   a page for each class, beside Breathe
site    the whole generated reference under Furo, beside Exhale
loop    rebuilds of a reference from `sources`, beside their floors; the library is a folder of headers
large   the same for a very large library, beside an earlier commit of this extension
growth  the whole reference of synthetic libraries, and of ones ten times as large
"""

import argparse
import compileall
import filecmp
import shutil
import statistics
import sys
from pathlib import Path

import inputs
from measuring import Table, build, median, median_build, peer_python, release_python

NO_SIDEBAR = "html_sidebars = {'**': []}\n"
FURO = "html_theme = 'furo'\n"


def ours(xml, **keys):
    return f"extensions = ['sphinxcontrib.doxygen']\ndoxygen_projects = {{'p': {{'path': {str(xml)!r}, **{keys}}}}}\n"


def breathe(xml, *extensions):
    projects = f"breathe_projects = {{'p': {str(xml)!r}}}\nbreathe_default_project = 'p'\n"
    return f"extensions = {list(extensions)}\n{projects}"


def pages(xml, work, peers, runs):
    table, wanted = Table(), inputs.class_pages(xml)
    source = inputs.project(work / "ours", ours(xml) + NO_SIDEBAR, wanted)
    cold = table.add("ours", median_build(source, runs))
    for path in xml.iterdir():
        path.touch()
    table.add("ours, after Doxygen reran with no change", build(source))
    if peers:
        theirs = inputs.project(work / "breathe", breathe(xml, "breathe") + NO_SIDEBAR, wanted)
        peer = table.add("Breathe", build(theirs, python=peer_python(peers, "breathe", "breathe")))
        table.ratio("Breathe to ours", peer, cold)
    if runs > 1:
        empty = inputs.project(work / "empty", NO_SIDEBAR, dict.fromkeys(wanted, ""))
        table.ratio("Ours to empty pages", cold, table.add("empty pages", median_build(empty, runs)))
        table.ratio("-j1 to -j2", cold, table.add("ours, -j2", build(source, jobs=2, name="parallel")))
        different = differing(work / "ours-build/html", work / "ours-parallel/html")
        print(f"Files that differ between -j1 and -j2: {different}")
        moved = inputs.project(work / "moved", breathe(xml, "sphinxcontrib.doxygen") + NO_SIDEBAR, wanted)
        table.ratio("Breathe's settings to ours", table.add("ours, Breathe's settings and anchors", build(moved)), cold)


def loop(headers, work, runs):
    """The floor of a rebuild is Sphinx's for as many empty pages. That of an edit adds a plain run of Doxygen."""
    table, include = Table(), shutil.copytree(headers, work / "include")
    projects = {"p": {"sources": [str(include)], "api": "api"}}
    conf = f"extensions = ['sphinxcontrib.doxygen']\ndoxygen_projects = {projects}\n"
    source = inputs.project(work / "ours", conf + FURO, {"api/index": None})
    table.add("ours, cold", build(source))
    names = (f"page{number}" for number, _ in enumerate((source / "api").rglob("*.rst")))
    empty = inputs.project(work / "empty", FURO + NO_SIDEBAR, dict.fromkeys(names, ""))
    build(empty)
    floors, idles, edits, doxygens = [], [], [], []
    for number in range(2 * runs - 1):
        floors.append(build(empty))
        idles.append(build(source))
        inputs.edit_one_header(include, number)
        edits.append(build(source))
        doxygens.append(inputs.seconds_of_doxygen(include, work / "plain"))
    floor, doxygen = table.add("empty pages, nothing changed", median(floors)), statistics.median(doxygens)
    idle, edit = table.add("ours, nothing changed", median(idles)), table.add("ours, one comment edited", median(edits))
    print(f"Nothing changed, to its floor: {idle.seconds / floor.seconds:.2f}")
    edit_ratio = edit.seconds / (floor.seconds + doxygen)
    print(f"One comment edited, to its floor with Doxygen's {doxygen:.2f} s: {edit_ratio:.2f}")


def site(xml, work, peers, runs):
    table = Table()
    source = inputs.project(work / "ours", ours(xml, api="api") + FURO, {"api/index": None})
    cold = table.add("ours", median_build(source, runs))
    table.add("ours, nothing changed", build(source))
    if peers:
        arguments = {"containmentFolder": "./api", "rootFileName": "index.rst", "doxygenStripFromPath": ".."}
        conf = f"{breathe(xml, 'breathe', 'exhale')}{FURO}exhale_args = {arguments | {'rootFileTitle': 'API'}}\n"
        theirs = inputs.project(work / "exhale", conf, {"api/index": None})
        peer = table.add("Exhale", build(theirs, python=peer_python(peers, "exhale", "exhale", "furo")))
    inputs.edit_one_comment(xml)
    table.add("ours, one comment edited", build(source))
    if peers:
        table.ratio("Exhale to ours", peer, cold)


def large(xml, work, earlier, runs):
    """`earlier` is the Python of the commit to compare with."""
    table, conf = Table(), ours(xml, api="api") + FURO
    pythons = {"ours": sys.executable} | ({"earlier": earlier} if earlier else {})
    sources = {side: inputs.project(work / side, conf, {"api/index": None}) for side in pythons}

    def measure(step):
        rows = [
            table.add(f"{side}, -j2, {step}", build(sources[side], python=pythons[side], jobs=2)) for side in pythons
        ]
        if earlier:
            table.ratio(f"Earlier to ours, {step}", rows[1], rows[0])
        return rows[0]

    cold = measure("cold")
    if runs > 1:
        table.ratio("-j1 to -j2", table.add("ours, -j1, cold", build(sources["ours"], name="serial")), cold)
        print(
            f"Files that differ between -j1 and -j2: {differing(work / 'ours-serial/html', work / 'ours-build/html')}"
        )
    idle = measure("nothing changed")
    inputs.edit_one_comment(xml)
    table.difference("An edit over no edit", measure("one comment edited"), idle)


def differing(one, other):
    names = [path.relative_to(one) for path in one.rglob("*") if path.is_file()]
    _, different, missing = filecmp.cmpfiles(one, other, names, shallow=False)
    return len(different) + len(missing)


def growth(size, work):
    table = Table()

    def measure(make, *arguments):
        label = " ".join(map(str, arguments))
        folder = work / label.replace(" ", "-")
        source = inputs.project(folder / "ours", ours(make(folder, *arguments), api="api") + FURO, {"api/index": None})
        return table.add(label, build(source))

    usual, extreme = inputs.synthetic_library, inputs.extreme_library
    table.ratio("Ten times the classes", measure(usual, 10 * size, 0), measure(usual, size, 0))
    table.ratio("Ten times the functions of one namespace", measure(usual, 1, 50 * size), measure(usual, 1, 5 * size))
    for shape, count in {"depth": size // 10, "macros": 25 * size, "subclasses": 5 * size // 2}.items():
        table.ratio(f"Ten times the {shape}", measure(extreme, shape, 10 * count), measure(extreme, shape, count))


def main(argv=None):
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("benchmark", choices=["pages", "site", "loop", "large", "growth"])
    parser.add_argument("library", help="a folder of Doxygen's XML, or the number of classes of a synthetic library")
    parser.add_argument("--work", type=Path, default=Path("build/benchmarks"), help="where to build")
    parser.add_argument("--runs", type=int, default=3, help="of each short build; 1 also leaves out the side rows")
    parser.add_argument("--no-peer", action="store_true", help="measure only this extension")
    parser.add_argument("--against", default="95de9f6", help="the commit that `large` compares with")
    arguments = parser.parse_args(argv)
    compileall.compile_dir(Path(__file__).parents[1] / "sphinxcontrib", quiet=1)  # As pip does for the peers.
    peers = arguments.work.resolve()
    work = peers / arguments.benchmark
    shutil.rmtree(work, ignore_errors=True)
    if arguments.benchmark == "growth":
        growth(int(arguments.library), work)
        return
    if arguments.benchmark == "loop":
        loop(Path(arguments.library), work, arguments.runs)
        return
    if arguments.library.isdecimal():
        xml = inputs.synthetic_library(work, int(arguments.library), 5 * int(arguments.library))
    else:
        xml = inputs.repaired_copy(Path(arguments.library), work)
    if arguments.benchmark == "large":
        large(xml, work, None if arguments.no_peer else release_python(peers, arguments.against), arguments.runs)
        return
    {"pages": pages, "site": site}[arguments.benchmark](xml, work, None if arguments.no_peer else peers, arguments.runs)


if __name__ == "__main__":
    main()
