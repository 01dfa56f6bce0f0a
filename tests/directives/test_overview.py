"""``doxygensummary``."""

import pytest

from regenerate import FIXTURES
from support import SHAPES, Docs, edit, spaced

MOVES = ["geo::Shape::move(const Point &offset)", "geo::Shape::move(double dx, double dy)"]
NAMES = {
    "Circle\n   geo::Shape::move\n   geo::Circle": ["geo::Circle", *MOVES],
    "geo::Shape::move(double, double)": MOVES[1:],
    ":nosignatures:\n\n   ~geo::Shape::move": ["move"],
    "geo::C*": ["geo::Callback", "geo::Canvas", "geo::Circle", "geo::Color"],
    "*::area": ["geo::Circle::area() const", "geo::Polygon::area() const", "geo::Shape::area() const"],
    "geo::Shape::[ot]*": ["geo::Shape::operator==(const Shape &left, const Shape &right)"],
    "SHAPES_*": ["SHAPES_SQUARE(x)", "SHAPES_VERSION"],
    "geo::d*": ["geo::distance(Point from, Point to)"],
    "measuring\n   detail/*.hpp": ["Measuring figures", "detail/point.hpp"],
}


def directive(lines):
    return f".. doxygensummary::\n{'' if lines.startswith(':') else chr(10)}   {lines}"


def table(result, page="index"):
    return {spaced(name): spaced(brief) for name, brief in result.body(page).xpath(".//tr")}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    docs = Docs(tmp_path_factory.mktemp("overview")).use(SHAPES / "xml", exclude=["*::detail"])
    docs.pages(
        **{f"case{number}": directive(lines) for number, lines in enumerate(NAMES)},
        scoped=f".. cpp:namespace:: geo::Canvas\n\n{directive('*')}",
        home=".. doxygenclass:: geo::Circle",
    )
    result = docs.build()
    assert result.warnings == []
    return result


@pytest.mark.parametrize(("number", "names"), list(enumerate(NAMES.values())), ids=list(NAMES))
def test_names_and_patterns(site, number, names):
    assert list(table(site, f"case{number}")) == names


def test_a_row_is_a_link_and_a_brief(site):
    assert table(site, "case0")["geo::Circle"] == "A round figure."
    assert site.links("case0") == {"geo::Circle": "home.html#classgeo_1_1Circle"}


def test_a_pattern_starts_in_the_scope_of_the_page(site):
    assert [name.partition("(")[0] for name in table(site, "scoped")] == ["geo::Canvas::cursor", "geo::Canvas::draw"]


def test_a_wrong_line_costs_only_its_row(shapes):
    shapes.page("index", directive("geo::Cirlce\n   geo::X*\n   geo::Canvas"))
    result = shapes.build()
    misspelt, unmatched = result.warnings
    assert "geo::Circle" in misspelt
    assert "matches 'geo::X*'" in unmatched
    assert list(table(result)) == ["geo::Canvas"]


def test_the_signs_of_operators_and_pointers_are_no_wildcards(docs):
    xml = docs.copy(SHAPES / "xml")
    edit(xml / "classgeo_1_1Shape.xml", "<name>sparkle</name>", "<name>operator*</name>")
    edit(xml / "classgeo_1_1Shape.xml", "<name>count</name>", "<name>operator*=</name>")
    for line in ("geo::Shape::operator*", "geo::*::operator*"):
        assert list(table(docs.use(xml).show(directive(line)))) == ["geo::Shape::operator*()"]


def test_each_struct_of_c_has_one_row(docs):
    rows = docs.use(FIXTURES / "plainc").show(directive("*")).body().xpath(".//tr/td[1]")
    assert len(set(map(spaced, rows))) == len(rows) > 5


def test_only_a_change_of_its_rows_updates_the_page(docs):
    xml = docs.copy(SHAPES / "xml")
    docs.use(xml).show(directive("geo::C*"))
    edit(xml / "classgeo_1_1Circle.xml", "Measures the disc.", "Measures it.")
    assert docs.build().read == set()
    edit(xml / "classgeo_1_1Circle.xml", "A round figure.", "A disc.")
    assert table(docs.build())["geo::Circle"] == "A disc."
