"""Each builder that Sphinx ships, on the example and on a real library; and what a PDF needs."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest
from lxml import etree
from sphinx.application import builtin_extensions

from regenerate import EXAMPLE
from sphinxcontrib.doxygen.readers.xml.prose import HANDLERS, character
from support import Docs, squash

# Of libstdc++, which comes with g++ and whose comments are written for Doxygen.
HEADERS = ("stl_stack.h", "unique_lock.h")
MACROS = (
    "__cplusplus=201703L _GLIBCXX_HAS_GTHREADS _GLIBCXX_VISIBILITY(x)= "
    "_GLIBCXX_BEGIN_NAMESPACE_VERSION= _GLIBCXX_END_NAMESPACE_VERSION="
)
# Each builder, with the files that must name a symbol.
BUILDERS = {
    **dict.fromkeys(("html", "dirhtml", "singlehtml", "htmlhelp", "qthelp", "devhelp", "applehelp"), "*.html"),
    "epub": "*.xhtml",
    "json": "*.fjson",
    "pickle": "*.fpickle",
    "latex": "*.tex",
    "texinfo": "*.texi",
    "text": "*.txt",
    "man": "*.1",
    "xml": "*.xml",
    "pseudoxml": "*.pseudoxml",
    "gettext": "*.pot",
    **dict.fromkeys(("changes", "dummy", "linkcheck"), ""),
}
SETTINGS = """
version = copyright = "1"
html_theme, html_theme_options = "alabaster", {}  # Furo fails with applehelp.
applehelp_bundle_id, applehelp_disable_external_tools = "org.example", True
linkcheck_ignore = [".*"]
"""


def test_no_builder_is_missing():
    modules = {name.rpartition(".")[2] for name in builtin_extensions if name.startswith("sphinx.builders.")}
    assert {{"epub3": "epub", "manpage": "man"}.get(name, name) for name in modules} <= BUILDERS.keys()


@pytest.fixture(scope="module", params=["example", "libstdc++"])
def project(request, tmp_path_factory):
    """With some words from one of its comments. The builders share what the first has read."""
    docs = Docs(tmp_path_factory.mktemp(request.param))
    if request.param == "example":
        shutil.copytree(EXAMPLE, docs.source, dirs_exist_ok=True, ignore=shutil.ignore_patterns("_build", "api"))
        docs.extra_conf = (EXAMPLE / "conf.py").read_text() + SETTINGS
        return docs, "samples"
    folder = max(Path("/usr/include/c++").glob("*/bits"))
    files = {name: (folder / name).read_bytes() for name in HEADERS}
    docs.use(docs.doxygen(files, f"MACRO_EXPANSION = YES\nPREDEFINED = {MACROS}"), api="api")
    docs.page("index", ".. doxygenclass:: std::stack\n   :members:\n\n.. toctree::\n\n   api/index")
    docs.extra_conf = SETTINGS
    return docs, "FILO"


@pytest.mark.slow_doxygen
def test_every_builder(project):
    docs, words = project
    for builder, pattern in BUILDERS.items():
        result = docs.build(builder, folder="messages" if builder == "gettext" else "build")
        assert result.warnings == [], builder
        files = [path.read_bytes() for path in result.out.rglob(pattern)] if pattern else []
        assert not pattern or any(words.encode() in data for data in files), builder
        if builder == "singlehtml":
            ids = result.body().xpath(".//@id")
            addresses = {href.partition("#")[2] for href in result.body().xpath(".//a[starts-with(@href, '#')]/@href")}
            assert addresses - {"", "document-index"} <= set(ids)
        if builder == "latex":
            labels, links = (
                set(re.findall(rf"\\{command}\\detokenize{{(.*?)}}".encode(), files[0]))
                for command in ("label{", r"hyperref\[")
            )
            assert links
            assert links - labels == set()


LONG = """
namespace geo { namespace algorithms { namespace interpolation { namespace scattered_data {
/** Holds points. */
struct Cloud {
    /** Near ones. */ void near(int one, int two);
    /** As IWorkloadFactory::CreateTensor()/IWorkloadFactory::CreateSubtensorHandleForAllOfThem() does. */
    std::unordered_map<std::string, std::vector<std::pair<double, Cloud>>> neighbours_by_name(int first_end) const;
};
/** Weights. */
std::unordered_map<std::string, std::vector<double>> compute_weights_for_cells(const Cloud &second_end);
/** More. */
std::unordered_map<std::string, std::vector<double>> compute_weights_for_edges(const Cloud &cloud, int third_end);
/** One word. */
void %s(int fourth_end);
}}}}
""" % ("very_long_name_" * 8)


@pytest.mark.latex
def test_a_pdf_has_long_signatures_and_every_entity_on_the_paper(docs):
    schema = etree.parse(docs.doxygen({"a.h": "int a;"}) / "xml/compound.xsd")
    names = schema.xpath("//*[@name='docTitleCmdGroup']//*[local-name()='element']/@name")
    signs = sorted({character(name) for name in names if name not in HANDLERS})
    assert len(signs) > 200
    page = "/** @page signs Signs \N{GREEK SMALL LETTER ALPHA}\n" + " x ".join(signs)
    page += " @emoji smile\n@code\na \N{LESS-THAN OR EQUAL TO} b\n@endcode\n*/"
    docs.use(docs.doxygen({"geo.hpp": LONG, "signs.dox": page}), api="api")
    docs.page("index", ".. doxygenfunction:: compute_*\n\n.. doxygenstruct:: Cloud\n\n.. toctree::\n\n   api/index")
    result = docs.build("latex")
    assert result.warnings == []
    for _ in range(2):
        done = subprocess.run(["pdflatex", "-interaction=nonstopmode", "test.tex"], cwd=result.out, capture_output=True)
    log = done.stdout.decode(errors="replace")
    assert re.findall(r"^! .*", log, re.M) == []
    assert "undefined" not in log
    assert max(map(float, re.findall(r"Overfull \\hbox \(([\d.]+)pt", log)), default=0) < 30
    text = subprocess.check_output(["pdftotext", result.out / "test.pdf", "-"], encoding="utf-8")
    assert "one,int" not in text
    ends = ["first_end", "second_end", "third_end", "fourth_end", "a\N{LESS-THAN OR EQUAL TO}b", "[smilingface"]
    assert [end for end in ends if end not in squash(text)] == []
