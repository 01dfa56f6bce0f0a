"""Whole sites whose pages mislead: by their names, their trails, or by being left from an earlier run."""

import shutil

import pytest

from regenerate import HTML_SETTINGS
from support import SHAPES, edit
from support.html_comparison import Library, differences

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
