"""Whole sites whose pages mislead: by their names, their trails, or by being left from an earlier run."""

import shutil

import pytest

from regenerate import HTML_SETTINGS
from sphinxcontrib.doxygen.model.prose import text_of
from support import SHAPES, edit
from support.html_comparison import Library, differences, flat

NO_DOT = f"{HTML_SETTINGS}HAVE_DOT = NO\n"
LAMP = r"""
    /** \file */
    /** \defgroup kit The kit */
    /** Gives light. */ class Lamp { public:
        /** On. */ virtual void on(); /** For a while. \anchor timer */ void on(int seconds);
        /** Modes. */ enum Mode { dim /**< Low. */ }; /** Fits. \ingroup kit */ void fit(); void bare(); };
    /** Rings. */ struct Alarm { /** On. */ virtual void on(); };
    /** Both. */ class Beacon : public Lamp, public Alarm { public: /** On. */ void on() override; };
    /** Holds. */ template <int N> struct Pool { /** Takes. */ void take(); };
    /** Parts. \ingroup kit */ enum Part { screw /**< Small. */ };
    /** Rooms. */ namespace room { /** See \ref timer and Lamp::dim. */ void air(); /** Big. \ingroup kit */ int size; }
"""
# The standard library and Eigen name their headers so.
WITHOUT_EXTENSION = ("exception", "classic", "sub/concepts", "Core")


def read(library, tmp_path):
    return [Library(library / form, tmp_path / "cache") for form in ("xml", "html")]


@pytest.mark.doxygen
@pytest.mark.parametrize("settings", ["SEPARATE_MEMBER_PAGES = YES", "CASE_SENSE_NAMES = NO\nSOURCE_BROWSER = YES"])
def test_files_with_names_like_classes_and_members_with_pages_of_their_own(docs, tmp_path, settings):
    sources = {name: rf"/** \file */ /** Held. */ struct In{name[-4:]} {{}};" for name in WITHOUT_EXTENSION}
    sources |= {"lamp.h": LAMP, "sub/sub/bare.h": "/** In an undocumented file. */ class DataSource {};"}
    library = docs.doxygen(sources, f"{NO_DOT}FILE_PATTERNS = *\nEXTENSION_MAPPING = no_extension=C++\n{settings}")
    xml, html = read(library, tmp_path)
    assert differences(xml, html) == {}
    assert (html["DataSource"].file, html["classic"].kind) == ("sub/sub/bare.h", "file")
    assert html.source.leftovers() == []
    for form in (xml, html):
        overridden = form.symbols[form["Beacon::on"].id].overrides
        assert sorted(form.symbols[item].name for item in overridden) == ["Alarm::on", "Lamp::on"]
        assert form["Lamp::fit"].id in {item for section in form["Lamp"].sections for item in section.members}


@pytest.mark.doxygen
def test_pages_of_an_earlier_run_are_not_read(docs, tmp_path):
    old = r"""/** \file */ /** \page notes Notes */ /** \defgroup spares Spares */
        /** Old. */ namespace attic {
        /** Burns. \ingroup spares */ class Candle : public Lamp { /** Wax. */ int wax; }; }"""
    settings = f"{NO_DOT}SEPARATE_MEMBER_PAGES = YES"
    lamp = LAMP.replace(r"\ingroup kit", "").replace(r"\defgroup kit", "")
    docs.doxygen({"lamp.h": lamp.replace("void bare();", "/** Off. */ void off();"), "attic/old.h": old}, settings)
    xml, html = read(docs.doxygen({"lamp.h": lamp}, settings), tmp_path)
    assert differences(xml, html) == {}
    assert {"classattic_1_1Candle.html", "group__spares.html", "notes.html"} < set(html.source.leftovers())


class TestAPageThatNoListNames:
    @pytest.fixture
    def site(self, docs):
        site = docs.copy(SHAPES / "html")
        old = shutil.copy(site / "classgeo_1_1Canvas.html", site / "classgeo_1_1Easel.html")
        edit(old, "Canvas", "Easel")
        docs.use(site)
        return site

    def test_is_left_out_and_named_in_the_log(self, docs, site):
        result = docs.show(".. doxygennamespace:: geo\n   :members:")
        assert ("Canvas" in result.text(), "Easel" in result.text()) == (True, False)
        assert "no longer links to, such as classgeo_1_1Easel.html" in result.log

    def test_is_read_if_the_list_is_absent(self, docs, site):
        (site / "annotated.html").unlink()
        assert "class geo::Easel" in docs.show(".. doxygenclass:: Easel").signatures()

    def test_is_read_if_the_list_is_cut_short(self, site, tmp_path):
        page = (site / "annotated.html").read_text("utf-8")
        (site / "annotated.html").write_text(page[: page.index("<tr", page.index("classgeo_1_1Canvas"))], "utf-8")
        assert Library(site, tmp_path / "cache")["geo::Easel"].kind == "class"


@pytest.mark.slow_doxygen
def test_an_authors_link_to_one_of_doxygens_lists_leads_to_ours(docs):
    comment = r"""/** \mainpage Home
        See the <a href="modules.html">parts</a> and the <a href="classes.html">types</a>. */"""
    library = docs.doxygen({"lamp.h": LAMP + comment}, NO_DOT)
    for form in ("xml", "html"):
        links = docs.use(library / form, api="api").show(".. toctree::\n\n   api/index").links("api/index")
        assert (links["parts"], links["types"]) == ("topics.html", "annotated.html")


DECLARATIONS = r"""/** \file */
#define API
#define WRAP(x) \
    { x; }
class Oven;
struct Part { void fit(); };
struct Tool { void use(); };
namespace shop {
class API Oven final : protected Part, virtual Tool {
public:
    Oven(int heat = limit(3)) : heat(heat), fans{2} { fire(1); }
    ~Oven();
    // void fire(int);
    void fire(const char *name = "a;{b");
    void fire(char *const name, int times);
    void fire(int degrees) const;
    Oven &operator=(const Oven &);
    bool operator()(int a) const;
    using Part::fit;
    void (*on_done)(int code);
    enum Mode { low, high };
    int heat,
        fans[2];
};
template <class T> struct Box { void open(); };
template <> struct Box<bool> : private Part {
    void open();
};
struct Part *make(int size);
}
"""


@pytest.mark.doxygen
def test_a_source_page_gives_the_lines_of_declarations_and_the_access_of_bases(docs, tmp_path):
    library = docs.doxygen({"oven.h": DECLARATIONS}, f"{NO_DOT}EXTRACT_ALL = YES")
    html = Library(library / "html", tmp_path / "cache")
    lines = sorted((one.line, one.name) for one in html.entities.values() if one.line and one.name != "fit")
    assert lines == [
        *((2, "API"), (3, "WRAP"), (6, "Part"), (7, "Tool"), (7, "use"), (9, "Oven"), (11, "Oven"), (12, "~Oven")),
        *((14, "fire"), (15, "fire"), (16, "fire"), (17, "operator="), (18, "operator()"), (20, "on_done")),
        *((21, "Mode"), (22, "heat"), (23, "fans"), (25, "Box"), (25, "open"), (26, "Box<bool>"), (27, "open")),
        (29, "make"),
    ]
    fires = {one.params[-1].name: one.line for one in html.entities.values() if one.name == "fire"}
    assert fires == {"name": 14, "times": 15, "degrees": 16}
    bases = [*html.bases("shop::Oven"), *html.bases("shop::Box<bool>")]
    assert [(base.target.text, base.access, base.virtual) for base in bases] == [
        *(("Part", "protected", False), ("Tool", "private", True), ("Part", "private", False))
    ]
    (library / "html/oven_8h_source.html").unlink()
    assert Library(library / "html", tmp_path / "cache").bases("shop::Oven")[0].access == "protected"


@pytest.mark.doxygen
def test_a_title_with_code_or_emphasis_shows_no_tags(docs, tmp_path):
    guide = "# Using `Oven<T>` *with* **care**\n\nText.\n\n## Call `fire` {#call}\n\nMore.\n"
    comments = r"""/** \defgroup kit The <tt>kit</tt> of <em>parts</em> */
        /** \page sums Sums of a*b and c*d in \c long
        See \ref kit. */"""
    library = docs.doxygen({"guide.md": guide, "a.h": comments}, NO_DOT)
    html = Library(library / "html", tmp_path / "cache")
    pages = {one.title: one for one in html.entities.values() if one.kind in {"page", "group"}}
    assert set(pages) >= {"Using Oven<T> with care", "The kit of parts", "Sums of a*b and c*d in long"}
    assert "Call <code>fire</>" in flat(pages["Using Oven<T> with care"].details)
    assert text_of(html["sums"].details).strip() == "See The kit of parts."
