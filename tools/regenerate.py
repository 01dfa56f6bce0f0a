"""Rewrite the Doxygen output that the example and the tests ship: python tools/regenerate.py

It needs dot and the Doxygen named by $DOXYGEN, or else the one on the path. It also rewrites the template of our
message catalog; with --messages it does only that.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

ROOT = Path(__file__).resolve().parents[1]
FIXTURES = ROOT / "tests" / "fixtures"
CASES = ROOT / "tests" / "cases"
EXAMPLE = ROOT / "example_docs"
TEMPLATE = ROOT / "sphinxcontrib" / "doxygen" / "locales" / "sphinxcontrib.doxygen.pot"
DOXYGEN = os.environ.get("DOXYGEN", "doxygen")
COMMON_SETTINGS = """\
INPUT = src
STRIP_FROM_PATH = src
STRIP_FROM_INC_PATH = src
RECURSIVE = YES
GENERATE_XML = YES
GENERATE_HTML = NO
GENERATE_LATEX = NO
XML_PROGRAMLISTING = NO
HAVE_DOT = YES
QUIET = YES
"""
HTML_SETTINGS = """\
GENERATE_HTML = YES
SEARCHENGINE = NO
DOT_CLEANUP = NO
DOT_IMAGE_FORMAT = svg
GENERATE_LEGEND = NO
"""
CASE_SETTINGS = """\
INPUT = .
RECURSIVE = YES
GENERATE_XML = YES
GENERATE_HTML = NO
GENERATE_LATEX = NO
HAVE_DOT = NO
QUIET = YES
"""
UNREAD_ELEMENT = re.compile(rb" *<(listofallmembers|inheritancegraph|incdepgraph|invincdepgraph)>.*?</\1>\n", re.DOTALL)
OPTION = re.compile(rb" *<option +id='(\w+)'.*?</option>\n", re.DOTALL)
# Doxygen's own scripts, styles and schemas are of no use to us.
KEPT_SUFFIXES = {".xml", ".html", ".dot", ".svg", ".map", ".png"}


def doxygen_version():
    printed = subprocess.run([DOXYGEN, "--version"], check=True, capture_output=True, text=True).stdout
    return tuple(map(int, printed.split()[0].split(".")))


def run_doxygen(library, output, settings=""):
    """Document `library`, a folder with ``src`` and ``Doxyfile.extra``, into `output`."""
    text = f'{COMMON_SETTINGS}{(library / "Doxyfile.extra").read_text()}{settings}\nOUTPUT_DIRECTORY = "{output}"\n'
    output.mkdir(parents=True, exist_ok=True)
    subprocess.run([DOXYGEN, "-"], input=text.encode(), cwd=library, check=True, capture_output=True)
    return output


def ship(library, output, settings=""):
    for folder in ("xml", "html"):
        shutil.rmtree(output / folder, ignore_errors=True)
    run_doxygen(library, output, settings)
    for path in [*output.glob("xml/*"), *output.glob("html/*")]:
        if path.suffix not in KEPT_SUFFIXES or path.name == "doxygen.svg" or path.stem.endswith("-members"):
            path.unlink()
        elif path.suffix != ".png":
            path.write_bytes(path.read_bytes().replace(os.fsencode(ROOT) + b"/", b""))


def run_case(folder, settings=""):
    """Document a case into its own ``xml`` folder."""
    text = CASE_SETTINGS + (folder / "Doxyfile.extra").read_text() + settings
    subprocess.run([DOXYGEN, "-"], input=text.encode(), cwd=folder, check=True, capture_output=True)


def ship_case(case):
    """Of Doxyfile.xml, only the case's own settings are kept."""
    shutil.rmtree(case / "xml", ignore_errors=True)
    run_case(case, "\nXML_PROGRAMLISTING = NO\n")
    own_settings = re.findall(rb"^\w+", (case / "Doxyfile.extra").read_bytes(), re.MULTILINE)
    for path in list(case.glob("xml/*")):
        if path.suffix in {".xsd", ".xslt"} or (path.name == "Doxyfile.xml" and not own_settings):
            path.unlink()
        elif path.suffix == ".xml":
            data = UNREAD_ELEMENT.sub(b"", path.read_bytes().replace(os.fsencode(case) + b"/", b""))
            path.write_bytes(OPTION.sub(lambda option: option[0] if option[1] in own_settings else b"", data))


def own_messages():
    catalog = Catalog()
    for message in sorted(
        {found[2] for found in extract_from_dir(TEMPLATE.parents[1], keywords={"_": None, "N_": None})}
    ):
        catalog.add(message)
    return catalog


def write_template():
    """What a translator of our headings starts from."""
    with TEMPLATE.open("wb") as file:
        file.write(b'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n')
        write_po(file, own_messages(), omit_header=True, width=120)


def main():
    write_template()
    if "--messages" in sys.argv:
        return
    for case in CASES.iterdir():
        ship_case(case)
    shapes = FIXTURES / "shapes"
    ship(shapes, shapes, f"{HTML_SETTINGS}XML_PROGRAMLISTING = YES\nGENERATE_TAGFILE = shapes.tag")
    for name in ("modern", "plainc", "polyglot", "prose"):
        ship(FIXTURES / name, FIXTURES / name)
    with tempfile.TemporaryDirectory() as scratch:
        pictures = run_doxygen(shapes, Path(scratch), f"{HTML_SETTINGS}DOT_IMAGE_FORMAT = png") / "html"
        for suffix in (".map", ".png"):
            shutil.copy(pictures / f"canvas_8hpp__incl{suffix}", FIXTURES / "pictures")
        graphs = run_doxygen(EXAMPLE / "library" / "cpp", Path(scratch), HTML_SETTINGS) / "html"
        shutil.copy(graphs / "classchime_1_1Oscillator__coll__graph.dot", EXAMPLE / "doxygen")
        shutil.copy(graphs / "classchime_1_1Echo__inherit__graph.svg", EXAMPLE / "doxygen")
        maps = (
            run_doxygen(EXAMPLE / "library" / "cpp", Path(scratch), f"{HTML_SETTINGS}DOT_IMAGE_FORMAT = png") / "html"
        )
        for suffix in (".map", ".png"):
            shutil.copy(maps / f"classchime_1_1Player__inherit__graph{suffix}", EXAMPLE / "doxygen")
    ship(ROOT / "docs" / "extras", ROOT / "docs" / "extras")
    for name in ("cpp", "c"):
        ship(EXAMPLE / "library" / name, EXAMPLE / "doxygen" / name)


if __name__ == "__main__":
    main()
