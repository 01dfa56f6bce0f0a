"""What the author wrote, as Doxygen's own site shows it."""

import base64
import re

import pytest
from lxml import html

from regenerate import run_doxygen
from sphinxcontrib.doxygen.readers.blocks import plain_title
from support import edit, spaced

PNG = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="
)
COMMENT = r"""
/** \file */
/** Word1.
 * \pre Word2.
 * \param w Word3.
 * \tparam T Word4.
 * \return Word5.
 * \remark Word6.
 * \remark Word7.
 *
 * \remark Word8.
 *
 * Word9.
 * \param h Word10.
 * \note Word11.
 * \throws int Word12.
 * \par Word13
 * Word14.
 * \since Word15.
 */
template <class T> int open(int w, int h);
"""


def from_doxyfile(docs, files, settings="", **keys):
    for name, text in files.items():
        docs.write(f"../{name}", text)
    docs.write("../Doxyfile", f"INPUT = src\nWARN_IF_UNDOCUMENTED = NO\nCASE_SENSE_NAMES = YES\n{settings}\n")
    docs.settings["doxygen_projects"] = {"p": {"doxyfile": "../Doxyfile", **keys}}
    return docs


@pytest.mark.slow_doxygen
def test_a_comment_keeps_its_order_and_remarks_share_a_box(docs):
    library = docs.doxygen({"a.hpp": COMMENT})
    pages = run_doxygen(library, docs.root, "GENERATE_HTML = YES") / "html"
    (by_doxygen,) = html.parse(pages / "a_8hpp.html").getroot().find_class("memdoc")
    result = docs.show(".. doxygenfunction:: open")
    assert re.findall(r"Word\d+", result.text()) == re.findall(r"Word\d+", spaced(by_doxygen))
    assert [spaced(box) for box in result.body().find_class("doxygen-remark")] == ["Remarks Word6. Word7. Word8."]


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("Using <tt>baz<T></tt> <em>now</em>", "Using baz<T> now"),
        ("<strong>All <em>of</em> it</strong>", "All of it"),
        (r"The `a*b*c` *set* of \c x and <tt>a\::b</tt>", "The a*b*c set of x and a::b"),
        ('Kiln <a href="x"><img src="y.svg"/></a>', "Kiln"),
        ("vector<b> and pair<i, a>", "vector<b> and pair<i, a>"),
        ("char *a, char *b and 2 * 3 * 4", "char *a, char *b and 2 * 3 * 4"),
    ],
)
def test_markup_in_a_title(written, shown):
    assert plain_title(written) == shown


@pytest.mark.doxygen
def test_no_title_shows_its_markup(docs):
    guide = "# Using `baz<T>` *now*\n\nSee @ref part.\n\n"
    guide += "## A `foo` **part** {#part}\n\n## Plain `x`\n\nEnd."
    header = "/** @defgroup io The `io` group\n @{ */\n"
    header += "/** @name Set `one`\n @{ */\n/** A. */\nvoid f();\n/** @} */\n/** @} */"
    docs.doxygen({"guide.md": guide, "a.h": header}, "GENERATE_TAGFILE = kiln.tag")
    result = docs.show(".. doxygenpage:: guide.md\n\n.. doxygengroup:: io")
    assert result.text() == (
        "Index Using baz<T> now See A foo part. A foo part Plain x End. group The io group Set one void f() A."
    )
    assert [spaced(code) for code in result.body().xpath(".//h3/code")] == ["foo", "x"]
    docs.use(docs.root / "library/kiln.tag", url="https://example.org")
    assert list(docs.show(":doxygen:`Using baz<T> now` :doxygen:`io`").links()) == ["Using baz<T> now", "The io group"]


@pytest.mark.slow_doxygen
def test_pages_and_topics_from_html_keep_their_order(docs):
    titles = ["Unpacking", "Firing", "Advanced"]
    comments = (
        f"/** @{kind} {kind[0]}{title} {title}\n Text. */\n" for kind in ("page", "defgroup") for title in titles
    )
    library = docs.doxygen({"a.dox": "".join(comments)}, "GENERATE_HTML = YES")
    result = docs.use(library / "html", api="api").show(".. toctree::\n\n   api/index")
    for page in ("api/pages", "api/topics"):
        assert sorted(titles, key=result.text(page).index) == titles


@pytest.mark.slow_doxygen
def test_warnings_name_the_line_of_the_header(docs):
    block = "/** Brief.\n *\n * \\rst\n * Text.\n *\n * .. nothing::\n *\n * See :ref:`nowhere`.\n * \\endrst\n */\n"
    docs.write("../src/a.hpp", f"{block}struct A {{}};\n{block.replace('Brief', 'Other')}struct B {{}};\n")
    docs.write("../src/c.hpp", "\n/** See \\image html gone.png */\nstruct C {};\n")
    docs.settings["doxygen_projects"] = {"p": {"sources": ["../src"], "api": "api"}}
    docs.page("index", ".. toctree::\n\n   api/index")

    def places(words):
        return [re.search(r"src.(\w+\.hpp:\d+): ", line)[1] for line in warnings if words in line]

    warnings = docs.build().warnings
    assert places("Unknown directive") == ["a.hpp:6", "a.hpp:17"]
    assert places("undefined label") == ["a.hpp:8", "a.hpp:19"]
    assert places("gone.png: the file does not exist") == ["c.hpp:3"]
    edit(docs.root / "src/a.hpp", "/** Other", "\n\n/** Other")
    warnings = docs.build().warnings
    assert places("Unknown directive") == ["a.hpp:19"]


MACROS = r"""
% \newcommand{\R}{wrong}
\newcommand{\R}{\ensuremath{\mathbb{R}}}
\newcommand*\vnorm[1]{\lVert#1\rVert}
\renewcommand{\pow}[2][2]{#2^{#1}} % Squares, unless told otherwise.
\DeclareMathOperator*{\argmax}{arg\,max}
\def\pair#1#2{(#1, \vnorm{#2})}
\newcommand{\loop}{\loop\loop}
"""


@pytest.mark.slow_doxygen
def test_macros_of_the_formula_file(docs):
    formulas = r"\f$\vnorm x \in \R \Rightarrow y\f$ \f$\pow{a} \pow[3]{b}\f$ \f[\argmax \pair{a_{1}}{b}\f]"
    header = f"/** {formulas} */\nstruct A {{}};\n/** \\f$\\loop\\f$ */\nstruct B {{}};"
    from_doxyfile(docs, {"macros.tex": MACROS, "src/a.h": header}, "FORMULA_MACROFILE = macros.tex")
    assert [spaced(formula) for formula in docs.show(".. doxygenstruct:: A").body().find_class("math")] == [
        r"\(\lVert x\rVert \in {\mathbb{R}} \Rightarrow y\)",
        r"\(a^{2} b^{3}\)",
        r"\[\operatorname*{arg\,max} (a_{1}, \lVert b\rVert)\]",
    ]
    edit(docs.root / "macros.tex", "mathbb", "mathbf")
    assert r"\mathbf{R}" in docs.build().text()
    assert r"\loop of FORMULA_MACROFILE expands without end" in docs.warning(".. doxygenstruct:: B")


ART = '/** @page art Artwork\n * <img src="logo.png"> <a href="my%20notes.txt#top">Notes</a> */'
EXTRA = 'HTML_EXTRA_FILES = art/logo.png "my notes.txt" unlinked.css'


def with_extra_files(docs, **keys):
    from_doxyfile(
        docs, {"src/art.dox": ART, "my notes.txt": "Old", "unlinked.css": "", "art/logo.png": ""}, EXTRA, **keys
    )
    (docs.root / "art/logo.png").write_bytes(PNG)
    return docs


@pytest.mark.slow_doxygen
def test_extra_files_stand_beside_the_generated_pages(docs):
    result = with_extra_files(docs, api="api").show(".. toctree::\n\n   api/index\n\n.. doxygenpage:: art")
    api = result.out / "api"
    assert (result.links()["Notes"], result.links("api/art")["Notes"]) == (
        "api/my%20notes.txt#top",
        "../api/my%20notes.txt#top",
    )
    assert [(api / source).read_bytes() for source in result.body("api/art").xpath(".//img/@src")] == [PNG]
    assert [(api / name).read_bytes() for name in ("logo.png", "my notes.txt", "unlinked.css")] == [PNG, b"Old", b""]
    docs.write("../my notes.txt", "New")
    edit(docs.root / "Doxyfile", " unlinked.css", "")
    assert docs.build().file("api/my notes.txt") == "New"
    assert not (api / "unlinked.css").exists()


@pytest.mark.slow_doxygen
def test_without_a_reference_an_extra_file_is_a_download(docs):
    result = with_extra_files(docs).show(".. doxygenpage:: art")
    assert result.file(result.links()["Notes"].replace("%20", " ")) == "Old"
    assert list(result.out.rglob("*unlinked.css")) == []


@pytest.mark.slow_doxygen
def test_output_from_elsewhere_cannot_publish_a_file_outside_its_project(docs):
    docs.write("../private.txt", "Private")
    library = docs.doxygen({"art.dox": "/** @page art Art\n Text. */"}, "HTML_EXTRA_FILES = ../private.txt src/art.dox")
    result = docs.use(library, api="api").show(".. toctree::\n\n   api/index")
    assert [path.name for path in result.out.glob("api/*") if path.suffix != ".html"] == ["art.dox"]
