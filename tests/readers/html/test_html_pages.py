"""Directives on Doxygen's HTML, through whole builds."""

import shutil

import pytest

from regenerate import HTML_SETTINGS, run_doxygen
from support import SHAPES, spaced

HTML = SHAPES / "html"
CLASS = (
    ".. doxygenclass:: geo::Circle\n   :members:\n   :protected-members:\n   :undoc-members:\n   :inherited-members:"
)


@pytest.mark.parametrize("directive", ["class:: Shape\n   :members:", "group:: measuring\n   :inner:", "enum:: Color"])
def test_a_page_from_html_equals_the_one_from_xml(docs, directive):
    from_xml, from_html = (
        docs.use(SHAPES / source).show(f".. doxygen{directive}").text() for source in ("xml", "html")
    )
    assert from_html == from_xml


def test_a_single_page_with_its_inherited_members(docs):
    (docs.root / "loose").mkdir()
    shutil.copy(HTML / "classgeo_1_1Circle.html", docs.root / "loose")
    result = docs.use(docs.root / "loose", url="https://example.org/doc").show(CLASS)
    assert "Point centre The middle." in result.text()
    assert [spaced(fold) for fold in result.body().xpath("//summary")] == [
        "Inherited from geo::Shape (11)",
        "Inherited from geo::Named (1)",
    ]
    assert "Counts the living figures." in result.text()
    assert result.links()["Point"] == "https://example.org/doc/structgeo_1_1Point.html"


def test_graphs_are_redrawn_from_the_files_that_pages_embed(docs):
    sentences = docs.use(HTML).show(".. doxygengraph:: Triangle\n\n.. doxygengraph::\n   :kind: groups").sentences()
    assert "geo::Polygon<3> instantiates geo::Polygon<N, Coord> (< 3 >)" in sentences
    assert "Measuring figures contains Scaling figures" in sentences


@pytest.mark.doxygen
def test_with_only_pictures_a_graph_is_derived_or_else_shown_with_our_links(docs):
    settings = f"{HTML_SETTINGS}DOT_IMAGE_FORMAT = png\nDOT_CLEANUP = YES\nGENERATE_XML = NO\nCALL_GRAPH = YES\n"
    docs.use(
        run_doxygen(SHAPES, docs.root / "doxygen", settings + "REFERENCES_RELATION = NO\nREFERENCED_BY_RELATION = NO")
    )
    result = docs.show(".. doxygengraph:: Circle\n\n.. doxygengraph:: scale\n\n.. doxygenfunction:: length")
    assert "geo::Circle inherits geo::Shape" in result.sentences()
    assert result.body().xpath("//area/@href") == ["#" + result.body().xpath("//dt/@id")[0]]


def test_a_folder_with_no_doxygen_output_says_what_was_expected(docs):
    docs.write("other/page.html", "<html><body>Hello</body></html>")
    assert "expected index.xml (GENERATE_XML), HTML pages" in docs.use("other").warning(".. doxygenclass:: A")


@pytest.mark.doxygen
def test_an_email_address_loses_its_disguise(docs):
    output = docs.doxygen({"a.h": "/** Ask ada.lovelace@example.org first. */\nstruct A {};"}, "GENERATE_HTML = YES")
    result = docs.use(output / "html").show(".. doxygenstruct:: A")
    assert result.links() == {"ada.lovelace@example.org": "mailto:ada.lovelace%40example.org"}
