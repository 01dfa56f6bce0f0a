"""Roles, homes, and our part in Sphinx's indexes."""

import json
import posixpath

import pytest
from sphinx.util.inventory import InventoryFile

from link_check import faults
from regenerate import FIXTURES
from support import SHAPES, Docs, spaced

SHAPE = "classgeo_1_1Shape"
API = ".. doxygennamespace:: geo\n   :members:\n\n.. doxygenfile:: shapes.hpp\n\n.. doxygengroup:: measuring"


def inventory(result):
    with (result.out / "objects.inv").open("rb") as file:
        return {kind: set(names) for kind, names in InventoryFile.load(file, "", posixpath.join).items()}


def target_signature(result, link_text, page="guide"):
    document, anchor = result.links(page)[link_text].split("#")
    (signature,) = result.body(document.removesuffix(".html")).xpath(f"//dt[@id='{anchor}' or span/@id='{anchor}']")
    return spaced(signature)


@pytest.mark.parametrize(
    ("role", "text", "signature"),
    [
        (":doxygen:`geo::Shape::area`", "geo::Shape::area", "virtual double area() const = 0"),
        (":doxygen:`Shape`", "Shape", "class Shape"),
        (":doxygen:`~geo::Shape::move(double, double)`", "move(double, double)", "void move(double dx, double dy)"),
        (
            ":doxygen:`Polygon<3>`",
            "Polygon<3>",
            "template<int N, class Coord = double> class Polygon : public geo::Shape",
        ),
        (
            ":doxygen:`three <Polygon<3>>`",
            "three",
            "template<int N, class Coord = double> class Polygon : public geo::Shape",
        ),
        (":doxygen:`p:Circle::count`", "Circle::count", "static int count()"),
        (":doxygen:`measuring`", "Measuring figures", "group Measuring figures"),
        (":cpp:class:`geo::Point`", "geo::Point", "struct Point"),
        (
            ":cpp:func:`geo::Shape::move(double, double)`",
            "geo::Shape::move(double, double)",
            "void move(double dx, double dy)",
        ),
        (":cpp:enumerator:`geo::Light::Red`", "geo::Light::Red", "enumerator Red"),
        (":cpp:type:`geo`", "geo", "namespace geo"),
        (":cpp:expr:`geo::Path`", "Path", "typedef std::vector<Point> Path"),
        (".. cpp:namespace:: geo::Shape\n\n:cpp:func:`count`", "count()", "static int count()"),
        (":c:macro:`SHAPES_VERSION`", "SHAPES_VERSION", "SHAPES_VERSION 3"),
        (":any:`geo::pi`", "geo::pi", "constexpr double pi = 3.14159"),
        (":any:`SHAPES_VERSION`", "SHAPES_VERSION", "SHAPES_VERSION 3"),
        (f":ref:`{SHAPE}`", "geo::Shape", "class Shape"),
        (f":ref:`it <{SHAPE.upper()}>`", "it", "class Shape"),
    ],
)
def test_roles(shapes, role, text, signature):
    shapes.pages(api=API, guide=role)
    result = shapes.build()
    assert result.warnings == []
    assert target_signature(result, text) == signature


def test_myst_links(shapes):
    shapes.settings["extensions"].append("myst_parser")
    shapes.pages(api=API)
    shapes.write(
        "guide.md", f"# Guide\n\n[](#geo::Point), [a shape](#{SHAPE}), {{doxygen}}`Canvas`, {{cpp:class}}`geo::Bits`"
    )
    result = shapes.build()
    assert result.warnings == []
    assert [target_signature(result, text) for text in ("geo::Point", "a shape", "Canvas", "geo::Bits")] == [
        *("struct Point", "class Shape", "class Canvas", "union Bits")
    ]


def test_pages_and_sections(docs):
    docs.use(FIXTURES / "prose").pages(api=".. doxygenpage:: guide", other=":doxygen:`grinding` :doxygen:`guide`")
    assert docs.build().links("other") == {"Grinding": "api.html#guide_1grinding", "Miller's guide": "api.html#guide"}


def test_c_symbols_are_c_objects_that_both_domains_reach(docs):
    roles = ":c:func:`queue_push` :cpp:func:`again <queue_push>` :c:member:`queue.used` :c:enumerator:`STATUS_OK`"
    docs.use(FIXTURES / "plainc").pages(api=".. doxygenfile:: queue.h", guide=roles)
    result = docs.build()
    assert result.warnings == []
    assert result.links("guide")["queue_push()"] == result.links("guide")["again"]
    objects = inventory(result)
    assert objects["c:struct"] == {"queue", "stats"}
    assert objects["c:function"] == {"queue_push", "stats"}
    assert {"STATUS_OK", "status.STATUS_OK"} <= objects["c:enumerator"]
    assert not [kind for kind in objects if kind.startswith("cpp")]


def test_the_language_key_decides(docs):
    assert "cpp:function" in inventory(docs.use(FIXTURES / "plainc", language="c++").show(".. doxygenfunction:: stats"))


def test_other_languages_are_linkable(docs):
    roles = ":py:meth:`larder.Tin.empty` :doxygen:`Garden.sow` :any:`Cart` :cpp:class:`Kitchen::Oven`"
    docs.use(FIXTURES / "polyglot").pages(api=".. doxygenindex::", guide=roles)
    result = docs.build()
    assert result.warnings == []
    assert len(result.links("guide")) == 4
    assert "larder.Tin" in inventory(result)["py:class"]


def test_symbols_are_in_search_the_index_the_contents_and_the_inventory(shapes):
    shapes.pages(api=API)
    shapes.page("index", ".. toctree::\n\n   api")
    result = shapes.build()
    objects = inventory(result)
    assert {"geo::Shape", "geo::Point"} <= objects["cpp:class"]
    assert {"geo::scale", "geo::Shape::area"} <= objects["cpp:function"]
    assert "geo" in objects["cpp:type"]
    assert SHAPE.lower() in objects["std:label"]
    search = json.loads(result.file("searchindex.js").removeprefix("Search.setIndex(").removesuffix(")"))
    assert "geo::Shape::area" in {entry[-1] for entry in search["objects"][""]}
    assert result.file("genindex.html").count(">geo::scale (C++ function)<") == 1
    assert result.links()["geo::Canvas"] == "api.html#classgeo_1_1Canvas"
    assert "geo::Canvas::draw()" in result.links()


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({}, ["Point"]),
        ({"toc_object_entries_show_parents": "all"}, ["geo::Point"]),
        ({"toc_object_entries": False}, []),
    ],
)
def test_the_contents_follow_sphinxs_settings(shapes, settings, expected):
    shapes.settings |= settings
    shapes.pages(api=".. doxygenstruct:: Point")
    assert list(shapes.build().links()) == ["Api", *expected]


@pytest.mark.parametrize(("first", "second"), [("a", "z"), ("z", "a")])
def test_the_home_is_the_most_specific_showing_whatever_the_order(shapes, first, second):
    shapes.pages(**{first: ".. doxygenfunction:: scale", second: API, "guide": ":cpp:func:`geo::scale`"})
    result = shapes.build()
    assert result.warnings == []
    assert result.links("guide")["geo::scale()"].startswith(f"{first}.html#")


@pytest.mark.parametrize("builder", ["html", "dirhtml", "singlehtml"])
def test_no_link_is_dead(shapes, builder):
    shapes.page("index", ".. toctree::\n\n   deep/down/api\n   guide")
    shapes.page("deep/down/api", API)
    shapes.page("guide", ".. doxygenclass:: Circle\n   :summary:\n   :graphs: collaboration\n\n:doxygen:`Shape`")
    result = shapes.build(builder)
    assert result.warnings == []
    # Sphinx's own sidebar has addresses with two "#" on a single page.
    assert [fault for fault in faults(result.out) if "#document-" not in fault] == []
    page = result.body({"html": "guide", "dirhtml": "guide/index", "singlehtml": "index"}[builder])
    prefix = {"html": "deep/down/api.html", "dirhtml": "../deep/down/api/", "singlehtml": ""}[builder]
    assert f"{prefix}#{SHAPE}" in page.xpath("//svg//a/@href")


def test_the_link_check_notices_a_dead_link(docs):
    result = docs.show("`a <gone.html>`_ `b <#gone>`_")
    assert [fault.partition(": ")[2] for fault in faults(result.out)] == ["dead anchor #gone", "dead link gone.html"]


def test_what_no_page_shows_links_to_the_projects_url(docs):
    result = docs.use(SHAPES, url="https://example.org/doc").show(".. doxygenclass:: Circle\n\n:doxygen:`Point::x`")
    assert result.links()["geo::Shape"] == f"https://example.org/doc/{SHAPE}.html"
    assert result.links()["Point::x"].startswith("https://example.org/doc/structgeo_1_1Point.html#a")


@pytest.mark.parametrize(
    ("role", "message"),
    [(":doxygen:`Circel`", "the nearest are geo::Circle"), (":doxygen:`Circle`", "no page shows geo::Circle")],
)
def test_a_role_that_leads_nowhere_warns(shapes, role, message):
    assert message in shapes.warning(role)


def test_projects_with_clashing_ids(docs):
    docs.settings["doxygen_projects"] = {"one": str(SHAPES), "two": str(SHAPES / "html")}
    page = "".join(
        f".. doxygen{what}\n   :project: {name}\n\n"
        for name in ("one", "two")
        for what in ("struct:: Point", "typedef:: Path")
    )
    result = docs.show(page)
    assert result.body().xpath("//dt//a[span='Point']/@href") == ["#structgeo_1_1Point", "#two-structgeo_1_1Point"]
    assert "add :project:" in docs.warning(".. doxygenstruct:: Point")


def test_declarations_written_by_hand_link_both_ways(shapes):
    page = ".. cpp:type:: long int64_t\n\n.. cpp:function:: void paint(geo::Shape::Id)\n\n"
    page += ".. doxygennamespace:: geo\n   :members:"
    links = shapes.show(page).links()
    assert links["int64_t"] == "#_CPPv47int64_t"
    assert links["Id"].startswith(f"#{SHAPE}_1")


def test_intersphinx_in_both_directions(shapes, tmp_path):
    standard = Docs(tmp_path / "standard").show(".. cpp:type:: long int64_t")
    shapes.settings["extensions"].append("sphinx.ext.intersphinx")
    shapes.settings["intersphinx_mapping"] = {"std": ("https://example.org/std", str(standard.out / "objects.inv"))}
    ours = shapes.show(".. doxygenclass:: Shape\n   :members:")
    assert ours.links()["int64_t"] == "https://example.org/std/index.html#_CPPv47int64_t"

    user = Docs(tmp_path / "user")
    user.settings |= {"extensions": ["sphinx.ext.intersphinx"]}
    user.settings["intersphinx_mapping"] = {"geo": ("https://example.org/geo", str(ours.out / "objects.inv"))}
    links = user.show(f":cpp:class:`geo::Shape` :ref:`by id <{SHAPE}>`").links()
    assert set(links.values()) == {f"https://example.org/geo/index.html#{SHAPE}"}
    assert len(links) == 2


def test_autodoc_and_graphviz_work_beside_us(shapes):
    shapes.settings["extensions"] += ["sphinx.ext.autodoc", "sphinx.ext.graphviz"]
    page = ".. autofunction:: textwrap.dedent\n\n:py:func:`textwrap.dedent`\n\n"
    page += ".. graphviz::\n\n   digraph { a }\n\n.. doxygengraph:: Named"
    text = shapes.show(page, "text").file("index.txt")
    assert "textwrap.dedent(text)" in text
    assert "[graph]" in text
    assert "geo::Circle inherits geo::Named" in text
