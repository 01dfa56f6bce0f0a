"""What each option of the directives shows."""

import re

import pytest

from support import SHAPES, spaced


def names(result):
    return [spaced(name) for name in result.body().xpath("//dt//span[@class='sig-name descname']")]


def directive(line, *options):
    return "\n   ".join([f".. doxygen{line}", *options])


PUBLIC = ["sparkle", "Id", "Shape", "~Shape", "area", "move", "move", "count", "operator==", "Bounds", "low", "high"]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ((), ["Shape"]),
        ((":members:",), ["Shape", *PUBLIC]),
        ((":members: move, touch, undocumented",), ["Shape", "move", "move", "touch", "undocumented"]),
        ((":protected-members:",), ["Shape", "touch", "origin"]),
        ((":private-members:",), ["Shape", "id_"]),
        ((":members:", ":membergroups: Fancy things"), ["Shape", "sparkle"]),
        ((":members:", ":members-only:"), [*PUBLIC[1:], "sparkle"]),
    ],
)
def test_members_of_a_class(shapes, options, expected):
    assert names(shapes.show(directive("class:: Shape", *options))) == expected


def test_undoc_members(shapes):
    assert "undocumented" in names(shapes.show(directive("class:: Shape", ":members:", ":undoc-members:")))


@pytest.mark.parametrize(
    ("option", "advice"), [(":members: aera", "'area'"), (":membergroups: Fancy", "'Fancy things'")]
)
def test_a_choice_that_matches_nothing_warns(shapes, option, advice):
    assert f"did you mean {advice}?" in shapes.warning(directive("class:: Shape", option))


def test_a_union_shows_its_members_unasked(shapes):
    assert names(shapes.show(directive("union:: Bits"))) == ["Bits", "real", "whole"]


def test_show_header_file(shapes):
    assert "#include" not in shapes.show(directive("class:: Shape")).text()
    assert "#include <shapes.hpp>" in shapes.show(directive("class:: Shape", ":show: header-file")).text()


def test_outline_drops_descriptions(shapes):
    assert (
        shapes.show(directive("struct:: Point", ":members:", ":outline:")).text()
        == "Index struct geo::Point Public Members double x double y"
    )


def test_no_link_makes_no_target(shapes):
    result = shapes.show(directive("struct:: Point", ":members:", ":no-link:"))
    assert result.body().xpath("//dt/@id") == []
    assert "geo::Point" not in result.file("genindex.html")


def test_a_namespace_shows_grouped_members_but_not_those_of_its_classes(shapes):
    shown = names(shapes.show(directive("namespace:: geo")))
    assert {"geo", "Path", "Color", "Red", "distance", "scale", "pi", "Shape", "detail", "Pool"} <= set(shown)
    assert "area" not in shown


def test_namespace_options(shapes):
    assert names(shapes.show(directive("namespace:: geo", ":desc-only:"))) == ["geo"]
    content = shapes.show(directive("namespace:: geo", ":content-only:"))
    assert "geo" not in names(content)
    assert "Geometry in the plane" not in content.text()
    ordered = names(shapes.show(directive("namespace:: geo", ":sort:")))
    assert ordered.index("Callback") < ordered.index("Path")


def test_group_options(shapes):
    plain = shapes.show(directive("group:: measuring"))
    assert names(plain) == ["Measuring figures", "distance", "length"]
    assert "inline double geo::distance(Point from, Point to)" in plain.signatures()
    assert names(shapes.show(directive("group:: measuring", ":inner:")))[-2:] == ["Scaling figures", "scale"]
    untitled = shapes.show(directive("group:: measuring", ":no-title:")).text()
    assert "Lengths and areas." in untitled
    assert "Measuring figures" not in untitled


def test_a_file_shows_what_it_declares_and_nothing_else(shapes):
    shown = names(shapes.show(directive("file:: shapes.hpp")))
    assert {"SHAPES_VERSION", "distance", "Shape", "touch", "undocumented"} <= set(shown)
    assert shown.count("Bounds") == 1
    assert not {"Canvas", "Point", "detail", "id_"} & set(shown)
    assert names(shapes.show(directive("file:: canvas.hpp"))) == ["geo", "Canvas", "draw", "cursor"]


@pytest.mark.parametrize("name", ["file:: shapes.hpp", "index::"])
def test_whole_files_and_projects_take_the_member_options(shapes, name):
    def shown(*options):
        return {"area", "touch", "id_", "undocumented"}.intersection(names(shapes.show(directive(name, *options))))

    assert shown() == {"area", "touch", "undocumented"}
    assert shown(":private-members:", ":no-protected-members:") == {"area", "id_", "undocumented"}
    assert shown(":no-undoc-members:") == {"area", "touch"}
    shapes.settings["breathe_projects"] = {"p": shapes.settings.pop("doxygen_projects")["p"]["path"]}
    assert "id_" in shown()
    assert "id_" not in shown(":no-private-members:")


def test_sections_choose_and_order_the_parts_of_a_file(shapes):
    result = shapes.show(directive("file:: shapes.hpp", ":sections: define briefdescription incdepgraph"))
    assert names(result) == ["SHAPES_VERSION", "SHAPES_SQUARE"]
    assert re.search(r"Squares a number.*Plane figures.*shapes.hpp includes vector", result.text())


def test_allow_dot_graphs(shapes):
    assert (
        "geo::Circle inherits geo::Shape" in shapes.show(directive("class:: Circle", ":allow-dot-graphs:")).sentences()
    )


def test_the_index_shows_each_thing_once(shapes):
    text = shapes.show(directive("index::")).text()
    assert [text.count(brief) for brief in ("Measures a straight line.", "A round figure.", "Squares a number.")] == [
        1,
        1,
        1,
    ]


def test_a_summary_says_a_brief_only_member_once_and_still_links_to_it(shapes):
    result = shapes.show(directive("class:: Shape", ":summary:") + "\n\n:cpp:func:`geo::Shape::count`")
    assert result.text().count("Counts the living figures.") == 1
    assert result.text().count("Measures the inside.") == 2
    (row,) = result.body().xpath(f"//tr[.//*[@id='{result.links()['geo::Shape::count()'][1:]}']]")
    assert spaced(row) == "static int count() Counts the living figures."


def test_inherited_members_are_folded_under_their_base(shapes):
    body = shapes.show(directive("class:: Triangle", ":members:", ":inherited-members:")).body()
    folds = {spaced(fold.find("summary")): spaced(fold) for fold in body.xpath("//details")}
    assert list(folds) == ["Inherited from geo::Polygon (3)", "Inherited from geo::Shape (7)"]
    assert "Measures by the shoelace rule." in folds["Inherited from geo::Polygon (3)"]
    assert not re.search("area|touch|secret", folds["Inherited from geo::Shape (7)"])


@pytest.mark.doxygen
def test_a_hidden_field_is_still_inherited_but_an_overridden_function_is_not(docs):
    docs.doxygen(
        {"a.hpp": "struct A { static int key; virtual void f(); }; struct B : A { static int key; void f(); };"}
    )
    body = docs.show(directive("struct:: B", ":inherited-members:", ":undoc-members:")).body()
    assert [spaced(row) for row in body.xpath("//details//tr")] == ["static int key"]


def test_default_options_and_undoing_them(shapes):
    shapes.settings["doxygen_default_options"] = {"members": True, "graphs": ["inheritance"], "depth": 1}
    assert names(shapes.show(directive("struct:: Named"))) == ["Named", "label"]
    result = shapes.show(directive("struct:: Named", ":no-members:", ":no-graphs:"))
    assert (names(result), result.sentences()) == (["Named"], [])


def test_path_needs_no_project(docs):
    xml = docs.copy(SHAPES / "xml")
    assert names(docs.show(directive("struct:: Point", f":path: ../{xml.name}"))) == ["Point"]


@pytest.mark.parametrize(
    ("option", "advice"),
    [(":memebers:", "did you mean 'members'?"), (":graphs: inheritence", "did you mean 'inheritance'?")],
)
def test_a_wrong_option_is_named_with_the_nearest(shapes, option, advice):
    shapes.page("index", directive("class:: Shape", option))
    assert advice in " ".join(shapes.build().warnings)
