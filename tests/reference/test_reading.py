"""How the generated pages read as they come."""

import re

import pytest
from lxml import html

from link_check import faults
from sphinxcontrib.doxygen.reference.pages import hierarchy_page
from sphinxcontrib.doxygen.reference.plan import division
from support import Docs, spaced

pytestmark = pytest.mark.slow_doxygen
ROOT = ".. toctree::\n\n   api/index"
BELL = "api/classchime_1_1Bell"
GUIDES = r"""
    /** \mainpage Bells and whistles
        Welcome. */
    /** \page unpacking Unpacking
        Text. */
    /** \page advanced Advanced use
        Text. */
    /** \defgroup towers Towers
        \brief Of height \f$h^2\f$. */
    /** \defgroup ropes Ropes */
"""
BELLS = f"""
    /// Sound.
    namespace chime {{
    /// \\brief Rings.
    ///
    /// {"It is cast in bronze. " * 30}
    class Bell {{
    public:
        /// \\brief A silent one.
        Bell();
        /// \\brief Strikes it.
        /// \\deprecated Pull the rope.
        void clang();
        /// \\brief One of a pitch.
        /// \\param hertz Which.
        Bell(double hertz);
        /// \\brief One from a file.
        /// \\param path Which.
        Bell(const char *path);
        /// \\brief Taps it.
        [[deprecated]] void tap();
    }};
    /// \\brief Casts one.
    Bell cast();
    /// \\brief Tunes it.
    /// \\param bell Which.
    void tune(Bell &bell);
    /// \\brief Compares them.
    bool operator==(const Bell &, const Bell &);
    /// \\brief Takes anything.
    template <class Bell> void hang(Bell thing);
    namespace detail {{ void crack(Bell &bell); }}
    }}
"""
ROPES = (
    "/// \\addtogroup ropes\n///@{\n/// A handle.\ntypedef struct rope_s *rope;\n"
    "/// A knot.\ntypedef struct knot { int loops; } knot;\n/// The most.\n#define ROPE_MAX 9\n"
    "int knot_new(knot **out, rope on);\n"
    + "".join(f"void knot_pull{number}(const knot *it);\n" for number in range(30))
    + "///@}\n"
)


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    docs = Docs(tmp_path_factory.mktemp("reading"))
    files = {"guides.dox": GUIDES, "include/chime/bell.hpp": BELLS, "include/rope.h": ROPES}
    settings = "EXTRACT_ALL = YES\nCASE_SENSE_NAMES = YES\nGENERATE_HTML = YES\nHAVE_DOT = NO\n"
    output = docs.doxygen(files, settings + "STRIP_FROM_INC_PATH = src/include")
    docs.use(output / "xml", api="api", internal="detail").settings |= {"html_theme": "furo"}
    return docs


@pytest.fixture(scope="module")
def site(library):
    return library.show(ROOT)


def test_a_class_says_what_it_is_first_and_at_once_leads_to_its_members(site):
    text = site.text(BELL)
    assert "Rings. Public Functions Free Functions Member Details It is cast" in text
    assert text.rindex("bronze") < text.index("A silent one")
    assert faults(site.out) == []


def test_overloads_are_one_set_and_one_line(site):
    lines = [spaced(link) for link in site.document(BELL).find_class("toc-tree")[0].iter("a")]
    assert [line for line in lines if "()" in line] == ["Bell()", "clang()", "tap()"]
    rows = [spaced(row[0]) for row in site.body(BELL).xpath(".//*[@id='pub-methods']//tr")]
    assert [row.partition("(")[0].split()[-1] for row in rows] == ["Bell", "Bell", "Bell", "clang", "tap"]
    (overloads,) = site.body(BELL).find_class("doxygen-overloads")
    assert len(overloads.findall("dl")) == 2


def test_what_is_deprecated_is_marked_in_the_summary(site):
    marks = site.body(BELL).find_class("doxygen-deprecated-mark")
    assert [spaced(mark.getparent()) for mark in marks] == ["Deprecated Strikes it.", "Deprecated Taps it."]


def test_a_type_leads_to_the_published_functions_that_use_it(site):
    (uses,) = site.body(BELL).find_class("doxygen-uses")
    assert re.findall(r"Returned by|Operators|Taken by|\w+=*(?=\()", spaced(uses)) == [
        *("Returned by", "cast", "Operators", "operator==", "Taken by", "tune")
    ]
    (uses,) = site.body("api/structknot").find_class("doxygen-uses")
    assert spaced(uses).startswith(
        "Returned by int knot_new(knot **out, rope on) Taken by Ropes: knot_pull0, knot_pull1,"
    )
    assert "A handle. Taken by knot_new." in site.text("api/group__ropes")


def test_what_is_outside_a_class_names_its_header_but_on_that_headers_page(site):
    (entry,) = site.body("api/namespacechime").xpath(".//dl[dt[contains(., 'tune')]]")
    assert spaced(entry[1]).startswith("#include <chime/bell.hpp> Tunes it.")
    assert "The most. #include <rope.h>" in site.text("api/group__ropes")
    assert "#include" not in site.text("api/bell_8hpp")


def test_lists_keep_doxygens_order_their_formulas_and_the_main_title(site, library):
    for name in ("pages", "topics"):
        theirs = html.parse(library.root / f"library/html/{name}.html").xpath("//table[@class='directory']//a[@href]")
        ours = site.body(f"api/{name}").xpath(".//ul[contains(@class, 'doxygen-tree')]//a")
        assert list(map(spaced, ours)) == list(map(spaced, theirs)) != sorted(map(spaced, theirs))
    assert list(map(spaced, site.body("api/topics").find_class("math"))) == [r"\(h^2\)"]
    assert site.text("api/index").startswith("API reference Bells and whistles Welcome.")


def test_the_messages_of_comments_are_placed_in_their_page_and_not_in_our_template(library):
    places = re.findall(r"^#: (.*):\d+$", library.build("gettext", folder="messages").file("api.pot"), re.MULTILINE)
    assert {place.rpartition("/")[0].rpartition("/")[2] for place in places} == {"api"}


def test_a_book_has_the_guides_first_and_a_chapter_for_each_list(library):
    chapters = re.findall(r"\\chapter\{(.*)\}", library.show(ROOT, "latex").file("test.tex"))
    assert chapters == [
        *("API reference", "Unpacking", "Advanced use", "Topics", "Namespaces", "Classes", "Files", "Deprecated List")
    ]


def test_many_subclasses_get_pages_of_their_own(docs, monkeypatch):
    monkeypatch.setattr(division, "_MOST_RELATIVES", 5)
    monkeypatch.setattr(hierarchy_page, "_LARGEST_TREE", 600)
    header = "struct base {};\n" + "".join(f"struct heir{number} : base {{}};\n" for number in range(6))
    docs.use(docs.doxygen({"a.h": header}), api="api").settings["doxygen_default_options"] = {"graphs": ""}
    result = docs.show(ROOT)
    assert "heir" not in result.text("api/structbase")
    assert result.links("api/structbase")["See them all"] == "structbase-subclasses.html"
    assert {f"heir{number}" for number in range(6)} <= set(result.links("api/structbase-subclasses"))
    assert result.links("api/hierarchy")["(6 subclasses)"].startswith("structbase.html")


def test_under_exhales_settings_the_root_has_its_headings_and_a_specialisation_its_members(docs):
    header = """
        template <class T> struct Spool { /** Winds it. */ void wind(); };
        template <> struct Spool<bool> { /** Flips it. */ void flip(); };
        struct Shuttle : Spool<bool> {};
        void oil(Shuttle &it);
    """
    xml = docs.doxygen({"a.hpp": header}, "EXTRACT_ALL = YES\nCASE_SENSE_NAMES = YES") / "xml"
    arguments = {"containmentFolder": "api", "rootFileName": "root.rst", "doxygenStripFromPath": ".."}
    docs.settings |= {"doxygen_projects": {}, "breathe_projects": {"p": str(xml)}, "breathe_default_project": "p"}
    docs.settings["exhale_args"] = arguments | {"rootFileTitle": "Looms", "fullApiSubSectionTitle": "Every Thread"}
    result = docs.show(".. toctree::\n   :maxdepth: 2\n\n   api/root\n\n:cpp:func:`Spool\\<bool>::wind`")
    assert list(result.links())[:4] == ["Looms", "Class Hierarchy", "File Hierarchy", "Every Thread"]
    assert any("wind()" in signature for signature in result.signatures("api/structSpool_3_01bool_01_4"))
    assert "oil" not in result.text("api/structShuttle")
