"""Look-up forgives spelling, and says what to write when it cannot."""

import re

import pytest
from lxml import etree

from regenerate import FIXTURES


@pytest.mark.parametrize(
    ("library", "directive", "expected"),
    [
        (
            "shapes",
            "function:: geo :: Shape :: move ( double , double )",
            ["void geo::Shape::move(double dx, double dy)"],
        ),
        ("shapes", "function:: move(geo::Point const& where)", ["void geo::Shape::move(const Point &offset)"]),
        (
            "shapes",
            "function:: void geo::Shape::move(const double a, double b = 1);",
            ["void geo::Shape::move(double dx, double dy)"],
        ),
        (
            "shapes",
            "function:: length(const vector<Point>&)",
            ["inline double geo::length(const std::vector<geo::Point> &path)"],
        ),
        (
            "shapes",
            "function:: Shape::move",
            ["void geo::Shape::move(const Point &offset)", "void geo::Shape::move(double dx, double dy)"],
        ),
        ("shapes", "function:: Shape::~Shape", ["virtual geo::Shape::~Shape()"]),
        ("shapes", "function:: Circle::touch", ["void geo::Shape::touch()"]),
        ("shapes", "function:: Shape::area() const", ["virtual double geo::Shape::area() const = 0"]),
        ("shapes", "class:: Point", ["struct geo::Point"]),
        (
            "shapes",
            "class:: Polygon<N, Coord>",
            ["template<int N, class Coord = double> class geo::Polygon : public geo::Shape"],
        ),
        ("shapes", "enumvalue:: geo::Light::Red", ["enumerator geo::Light::Red"]),
        ("shapes", "enumvalue:: geo::Solid", ["enumerator geo::Fill::Solid"]),
        ("shapes", "define:: SHAPES_SQUARE(x)", ["SHAPES_SQUARE(x) ((x) * (x))"]),
        ("modern", "struct:: Box<T*,2>", ["template<class T> struct neo::Box<T *, 2>"]),
        ("modern", "function:: Box<T*,2>::deref", ["T &neo::Box<T *, 2>::deref()"]),
        ("modern", "function:: Box::operator <", ["bool neo::Box::operator<(const Box &other) const"]),
        ("modern", "function:: Box::operator<<(const T&)", ["Box &neo::Box::operator<<(const T &item)"]),
        ("modern", "function:: Box::operator const T*", ["neo::Box::operator const T *() const"]),
        ("modern", "function:: Box::operator->()", ["T *neo::Box::operator->()"]),
        (
            "modern",
            "function:: fill(int(&)[N], char[2][3], ...)",
            ["template<int N> void neo::fill(int (&cells)[N], char grid[2][3], ...)"],
        ),
        ("modern", "function:: idle()", ["void neo::idle(void)"]),
        ("modern", "function:: neo::current", ["void neo::v1::current()"]),
        ("modern", "function:: neo::print", ["void neo::print(const Slider &slider)"]),
        ("modern", "variable:: Variant::number", ["int neo::Variant::number"]),
        ("plainc", "function:: stats", ["int stats(struct stats *out)"]),
        ("plainc", "variable:: queue.used", ["size_t queue.used"]),
        ("polyglot", "class:: larder.Tin", ["class larder.Tin(larder.Holder)"]),
        ("polyglot", "interface:: org.yard.Thirsty", ["public interface org.yard.Thirsty"]),
        (
            "polyglot",
            "function:: Lamp::setColor:level:",
            ["- (BOOL)Lamp::setColor:(NSColor *)color level:(float)level"],
        ),
    ],
)
def test_spellings(docs, library, directive, expected):
    assert docs.use(FIXTURES / library).show(f".. doxygen{directive}").signatures() == expected


@pytest.mark.parametrize("path", ["point.hpp", "detail/point.hpp", r"detail\point.hpp", "include/detail/point.hpp"])
def test_a_file_is_found_by_the_end_of_its_path(shapes, path):
    assert "Positions." in shapes.show(f".. doxygenfile:: {path}").text()


def test_an_unknown_name_warns_once_at_its_line_with_the_nearest_names(shapes):
    shapes.page("index", "Before.\n\n.. doxygenclass:: geo::Circel\n\n.. doxygenstruct:: Point")
    result = shapes.build()
    (warning,) = result.warnings
    assert "index.rst:6: WARNING: cannot find class 'geo::Circel'" in warning
    assert "geo::Circle" in warning
    assert warning.endswith("[doxygen.lookup]")
    assert result.signatures() == ["struct geo::Point"]


def test_wrong_parameters_list_the_overloads(shapes):
    warning = shapes.warning(".. doxygenfunction:: Shape::move(int)")
    assert "geo::Shape::move(const Point &offset) | geo::Shape::move(double dx, double dy)" in warning


def test_a_name_of_another_kind_says_so(shapes):
    assert "it is a typedef" in shapes.warning(".. doxygenclass:: geo::Path")


@pytest.mark.parametrize(
    ("library", "directive", "name", "briefs"),
    [
        ("shapes", "enumvalue", "Red", ["The colour of errors.", "Stop and wait."]),
        (
            "shapes",
            "function",
            "area",
            ["Measures the disc.", "Measures by the shoelace rule.", "Measures the inside."],
        ),
        ("plainc", "function", "helper", ["Wraps the queue's cursor.", "Grows the stack."]),
    ],
)
def test_the_candidates_of_an_ambiguity_can_be_pasted_back(docs, library, directive, name, briefs):
    warning = docs.use(FIXTURES / library).warning(f".. doxygen{directive}:: {name}")
    candidates = warning.partition("write one of: ")[2].removesuffix(" [doxygen.ambiguous]").split(" | ")
    for candidate, brief in zip(candidates, briefs, strict=True):
        text = docs.show(f".. doxygen{directive}:: {candidate}").text()
        assert [other for other in briefs if other in text] == [brief]


@pytest.mark.doxygen
def test_a_function_declared_and_defined_is_one_function(docs):
    docs.doxygen({"a.h": "/** Says hello. */\nvoid greet(int n);", "a.c": '#include "a.h"\nvoid greet(int times) {}'})
    assert len(docs.show(".. doxygenfunction:: greet").signatures()) == 1


@pytest.mark.doxygen
def test_every_class_is_found_by_the_name_in_the_index(docs):
    source = (
        "namespace { struct Hidden {}; }\nstruct A { struct { union { int a; int b; }; struct { int c; } in; } s; };"
    )
    xml = docs.doxygen({"a.hpp": source}, "EXTRACT_ALL = YES\nEXTRACT_ANON_NSPACES = YES") / "xml"
    listed = etree.parse(xml / "index.xml").xpath("compound[@kind='struct' or @kind='union']")
    result = docs.show("".join(f".. doxygen{item.get('kind')}:: {item.findtext('name')}\n" for item in listed))
    assert {item.get("refid") for item in listed} <= set(result.body().xpath(".//@id"))
    assert not re.search(r"unnamed|@|\]\.", result.text())


@pytest.mark.doxygen
def test_const_tells_overloads_apart(docs):
    docs.doxygen({"a.hpp": "struct A { int get(); int get() const; void set(unsigned); void set(long int); };"})
    page = "".join(
        f".. doxygenfunction:: A::{name}\n" for name in ("get()", "get() const", "set(unsigned int)", "set(long)")
    )
    assert docs.show(page).signatures() == [
        "int A::get()",
        "int A::get() const",
        "void A::set(unsigned)",
        "void A::set(long int)",
    ]


@pytest.mark.doxygen
def test_absolute_paths_lose_what_they_share(docs):
    docs.doxygen({"a/x.h": "int x;", "b/y.h": '#include "../a/x.h"'}, "EXTRACT_ALL = YES\nSTRIP_FROM_PATH = /nowhere")
    assert docs.show(".. doxygengraph:: y.h").sentences() == ["b/y.h includes a/x.h"]
