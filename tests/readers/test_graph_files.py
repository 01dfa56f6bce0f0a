"""DOT, SVG and map files as sources."""

import shutil

import pytest

from regenerate import FIXTURES, HTML_SETTINGS, run_doxygen
from sphinxcontrib.doxygen.diagrams.sentences import sentences
from sphinxcontrib.doxygen.model.addresses import name_from_id
from sphinxcontrib.doxygen.model.graph import GraphKind
from sphinxcontrib.doxygen.readers.graphs.dot import read_dot
from sphinxcontrib.doxygen.readers.graphs.drawing import kind_from_name
from sphinxcontrib.doxygen.readers.graphs.svg import read_svg
from support import SHAPES

HTML = SHAPES / "html"
TRIANGLE = {
    "geo::Triangle inherits geo::Polygon< 3 >",
    "geo::Polygon< 3 > inherits geo::Shape",
    "geo::Polygon< 3 > instantiates geo::Polygon< N, Coord > (< 3 >)",
    "geo::Polygon< N, Coord > inherits geo::Shape",
}


def loose(docs, *files):
    for file in files:
        shutil.copy(file, docs.source)
    return f".. doxygengraph::\n   :file: {files[0].name}\n\n"


@pytest.mark.parametrize("suffixes", [[".dot"], [".svg"], [".map", ".dot"], [".map", ".svg"]])
def test_a_file_needs_no_project_and_no_dot(docs, suffixes, monkeypatch):
    monkeypatch.setenv("PATH", "")
    result = docs.show(loose(docs, *(HTML / f"classgeo_1_1Triangle__inherit__graph{suffix}" for suffix in suffixes)))
    assert set(result.sentences()) == TRIANGLE
    assert result.body().xpath("//svg//a") == []
    (focus,) = result.body().find_class("doxygen-focus")
    assert focus.findtext("title") == "geo::Triangle\nA polygon with three corners."


def test_links_lead_to_our_pages_or_else_to_the_projects_url(docs):
    docs.use(SHAPES, url="https://example.org/doc/")
    result = docs.show(loose(docs, HTML / "classgeo_1_1Circle__inherit__graph.svg") + ".. doxygenclass:: Shape")
    assert set(result.body().xpath("//svg//a/@href")) == {
        "#classgeo_1_1Shape",
        "https://example.org/doc/structgeo_1_1Named.html",
    }


def test_a_lone_map_shows_its_names_and_no_edge(docs):
    result = docs.show(loose(docs, FIXTURES / "pictures" / "canvas_8hpp__incl.map"))
    assert [item.text_content() for item in result.body().xpath(".//li")] == ["canvas.hpp", "shapes.hpp", "point.hpp"]
    assert "2 more boxes are nameless" in result.text()
    assert "includes" not in result.text()


def test_a_map_with_its_picture_is_clickable(shapes):
    files = [FIXTURES / "pictures" / f"canvas_8hpp__incl{suffix}" for suffix in (".map", ".png")]
    body = shapes.show(loose(shapes, *files) + ".. doxygenfile:: point.hpp").body()
    assert body.xpath("//img/@usemap") == ["#" + name for name in body.xpath("//map/@name")] != []
    assert body.xpath("//area/@href") == ["#point_8hpp"]


@pytest.mark.parametrize(
    ("page", "name"),
    [
        ("_b_float16_8hpp", "BFloat16.hpp"),
        ("classify_8h", "classify.h"),
        ("d1/d2f/structa_1_1Vec_3_01T_01_5_00_012_01_4", "a::Vec< T *, 2 >"),
        ("classgr_xC3_xB6_xC3_x9Fe__x", "größe_x"),
    ],
)
def test_page_names_decode(page, name):
    assert name_from_id(page) == name


def test_a_renamed_file_is_told_by_its_content(graphviz):
    for path in HTML.glob("*.dot"):
        named, renamed = (read_dot(path.read_bytes(), graphviz, kind) for kind in (kind_from_name(path.name), None))
        assert sentences(renamed) == sentences(named), path.name


@pytest.mark.doxygen
@pytest.mark.parametrize(
    "extra", ["", "UML_LOOK = YES", "INTERACTIVE_SVG = YES\nCREATE_SUBDIRS = YES\nDOT_GRAPH_MAX_NODES = 3"]
)
def test_the_svg_and_the_dot_read_as_the_same_graph(tmp_path, graphviz, extra):
    library = FIXTURES.parents[1] / "example_docs/library/cpp"
    output = run_doxygen(
        library, tmp_path, f"{HTML_SETTINGS}CALL_GRAPH = YES\nCALLER_GRAPH = YES\nTEMPLATE_RELATIONS = YES\n{extra}"
    )
    said, kinds = set(), set()
    for path in output.glob("html/**/*.dot"):
        if kind := kind_from_name(path.name):
            graph = read_dot(path.read_bytes(), graphviz, kind)
            assert read_svg(path.with_suffix(".svg").read_bytes(), kind) == graph, path.name
            said.update(sentences(graph))
            kinds.add(kind)
    assert kinds == set(GraphKind)
    assert {
        "chime::Effect inherits chime::Node",
        "chime::loudness calls chime::rms",
        "Signal processing contains Levels",
    } <= said
    assert "chime::Filter uses chime::Parameter (cutoff, resonance)" in said
    assert {"chime contains core", "dsp depends on core (2)"} <= said
